<?xml version="1.0" encoding="utf-8"?>
<WORK_APPROVAL>
  <HEADER>
    <PLANT>Ras Dhaflah Aluminium</PLANT>
    <APPROVAL_NO>47002095</APPROVAL_NO>
    <FUNC_LOC_TEXT>Paste plant hot oil line</FUNC_LOC_TEXT>
    <SHORT_TEXT>Cut out and reweld a drain nipple</SHORT_TEXT>
    <VALID_FROM>2027-04-19T19:00:00+04:00</VALID_FROM>
    <VALID_TO>2027-04-20T07:00:00+04:00</VALID_TO>
  </HEADER>
  <WORK_CATEGORIES>
    <CATEGORY>
      <NAME>Hot Work - Open Flame</NAME>
    </CATEGORY>
    <CATEGORY>
      <NAME>Pressure System Opening</NAME>
    </CATEGORY>
  </WORK_CATEGORIES>
  <TAGGING_LIST/>
  <GAS_MEASUREMENTS>
    <ITEM>
      <CHARACTERISTIC>LEL</CHARACTERISTIC>
      <MEAS_VALUE>0</MEAS_VALUE>
      <MEAS_UNIT>%LEL</MEAS_UNIT>
      <MEAS_TIME>2027-04-19T21:45:00+04:00</MEAS_TIME>
    </ITEM>
  </GAS_MEASUREMENTS>
  <DOCUMENT_LINKS>
    <ITEM>
      <DOC_DESCR>Welding Habitat / Spark Screen Inspection</DOC_DESCR>
      <DOC_NO>10006278</DOC_NO>
      <EXPIRY_DATE/>
      <DOC_STATUS>Released</DOC_STATUS>
    </ITEM>
    <ITEM>
      <DOC_DESCR>Depressurization and Drain Certificate</DOC_DESCR>
      <DOC_NO>10002437</DOC_NO>
      <EXPIRY_DATE/>
      <DOC_STATUS>Released</DOC_STATUS>
    </ITEM>
  </DOCUMENT_LINKS>
  <SIGN_OFFS>
    <ITEM>
      <FULL_NAME>Maricel Abad</FULL_NAME>
      <FUNCTION>Permit Issuer</FUNCTION>
      <FOR_CATEGORY>Hot Work - Open Flame</FOR_CATEGORY>
      <FOR_CATEGORY>Pressure System Opening</FOR_CATEGORY>
      <DECISION>Approved</DECISION>
      <SIGN_TIME>2027-04-19T22:18:00+04:00</SIGN_TIME>
    </ITEM>
  </SIGN_OFFS>
  <LONG_TEXT>Lighting tower is booked for the night.</LONG_TEXT>
</WORK_APPROVAL>
