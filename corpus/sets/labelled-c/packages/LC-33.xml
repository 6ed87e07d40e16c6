<?xml version="1.0" encoding="utf-8"?>
<WORK_APPROVAL>
  <HEADER>
    <PLANT>Ras Dhaflah Aluminium</PLANT>
    <APPROVAL_NO>47001451</APPROVAL_NO>
    <FUNC_LOC_TEXT>Rectifier bay 6 cooling pump</FUNC_LOC_TEXT>
    <SHORT_TEXT>Replace pump motor and discharge flexible</SHORT_TEXT>
    <VALID_FROM>2026-12-21T08:00:00+04:00</VALID_FROM>
    <VALID_TO>2026-12-21T17:00:00+04:00</VALID_TO>
  </HEADER>
  <WORK_CATEGORIES>
    <CATEGORY>
      <NAME>Electrical LV/HV</NAME>
    </CATEGORY>
    <CATEGORY>
      <NAME>Pressure System Opening</NAME>
    </CATEGORY>
  </WORK_CATEGORIES>
  <TAGGING_LIST>
    <ITEM>
      <TECH_OBJECT>RB6-Q114</TECH_OBJECT>
      <OBJECT_TEXT>Pump motor feeder</OBJECT_TEXT>
      <ISOL_TYPE>Electrical</ISOL_TYPE>
      <ISOL_STATUS>Tag Printed, Not Applied</ISOL_STATUS>
    </ITEM>
    <ITEM>
      <TECH_OBJECT>RB6-HV-22</TECH_OBJECT>
      <OBJECT_TEXT>Discharge valve</OBJECT_TEXT>
      <ISOL_TYPE>Pressure</ISOL_TYPE>
      <ISOL_STATUS>Tagged and Locked</ISOL_STATUS>
    </ITEM>
  </TAGGING_LIST>
  <GAS_MEASUREMENTS/>
  <DOCUMENT_LINKS>
    <ITEM>
      <DOC_DESCR>LOTOTO Register</DOC_DESCR>
      <DOC_NO>10009879</DOC_NO>
      <EXPIRY_DATE/>
      <DOC_STATUS>Released</DOC_STATUS>
    </ITEM>
    <ITEM>
      <DOC_DESCR>Depressurization and Drain Certificate</DOC_DESCR>
      <DOC_NO>10007161</DOC_NO>
      <EXPIRY_DATE/>
      <DOC_STATUS>Released</DOC_STATUS>
    </ITEM>
  </DOCUMENT_LINKS>
  <SIGN_OFFS>
    <ITEM>
      <FULL_NAME>Khalid Al Mazrouei</FULL_NAME>
      <FUNCTION>Area Superintendent</FUNCTION>
      <FOR_CATEGORY>Pressure System Opening</FOR_CATEGORY>
      <DECISION>Approved</DECISION>
      <SIGN_TIME>2026-12-21T08:45:00+04:00</SIGN_TIME>
    </ITEM>
    <ITEM>
      <FULL_NAME>Joseph Kurien</FULL_NAME>
      <FUNCTION>Senior Engineer</FUNCTION>
      <FOR_CATEGORY>Electrical LV/HV</FOR_CATEGORY>
      <DECISION>Approved</DECISION>
      <SIGN_TIME>2026-12-21T08:53:00+04:00</SIGN_TIME>
    </ITEM>
  </SIGN_OFFS>
  <LONG_TEXT/>
</WORK_APPROVAL>
