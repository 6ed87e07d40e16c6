<?xml version="1.0" encoding="utf-8"?>
<WORK_APPROVAL>
  <HEADER>
    <PLANT>Ras Dhaflah Aluminium</PLANT>
    <APPROVAL_NO>47001281</APPROVAL_NO>
    <FUNC_LOC_TEXT>Casthouse furnace 4 door frame</FUNC_LOC_TEXT>
    <SHORT_TEXT>Weld cracked door guide</SHORT_TEXT>
    <VALID_FROM>2026-10-27T08:00:00+04:00</VALID_FROM>
    <VALID_TO>2026-10-27T16:00:00+04:00</VALID_TO>
  </HEADER>
  <WORK_CATEGORIES>
    <CATEGORY>
      <NAME>Hot Work - Open Flame</NAME>
    </CATEGORY>
  </WORK_CATEGORIES>
  <TAGGING_LIST/>
  <GAS_MEASUREMENTS>
    <ITEM>
      <CHARACTERISTIC>LEL</CHARACTERISTIC>
      <MEAS_VALUE>0</MEAS_VALUE>
      <MEAS_UNIT>%LEL</MEAS_UNIT>
      <MEAS_TIME>2026-10-27T07:00:00+04:00</MEAS_TIME>
    </ITEM>
  </GAS_MEASUREMENTS>
  <DOCUMENT_LINKS>
    <ITEM>
      <DOC_DESCR>Fire Watcher Checklist</DOC_DESCR>
      <DOC_NO>10005931</DOC_NO>
      <EXPIRY_DATE/>
      <DOC_STATUS>Released</DOC_STATUS>
    </ITEM>
    <ITEM>
      <DOC_DESCR>Welding Habitat / Spark Screen Inspection</DOC_DESCR>
      <DOC_NO>10007786</DOC_NO>
      <EXPIRY_DATE/>
      <DOC_STATUS>Released</DOC_STATUS>
    </ITEM>
  </DOCUMENT_LINKS>
  <SIGN_OFFS>
    <ITEM>
      <FULL_NAME>Maricel Abad</FULL_NAME>
      <FUNCTION>Permit Issuer</FUNCTION>
      <FOR_CATEGORY>Hot Work - Open Flame</FOR_CATEGORY>
      <DECISION>Approved</DECISION>
      <SIGN_TIME>2026-10-27T10:05:00+04:00</SIGN_TIME>
    </ITEM>
  </SIGN_OFFS>
  <LONG_TEXT>Flammable gas test repeated at the door frame at 10:10 today, result 0 %LEL. The tablet was offline so it is not in the measurement list.</LONG_TEXT>
</WORK_APPROVAL>
