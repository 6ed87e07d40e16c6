<?xml version="1.0" encoding="utf-8"?>
<WORK_APPROVAL>
  <HEADER>
    <PLANT>Ras Dhaflah Aluminium</PLANT>
    <APPROVAL_NO>47001855</APPROVAL_NO>
    <FUNC_LOC_TEXT>Alumina ship unloader</FUNC_LOC_TEXT>
    <SHORT_TEXT>Lift suction nozzle and bolt it on at the boom tip</SHORT_TEXT>
    <VALID_FROM>2027-03-03T14:00:00+04:00</VALID_FROM>
    <VALID_TO>2027-03-03T21:00:00+04:00</VALID_TO>
  </HEADER>
  <WORK_CATEGORIES>
    <CATEGORY>
      <NAME>Working at Height</NAME>
    </CATEGORY>
    <CATEGORY>
      <NAME>Crane Lifting</NAME>
    </CATEGORY>
  </WORK_CATEGORIES>
  <TAGGING_LIST/>
  <GAS_MEASUREMENTS/>
  <DOCUMENT_LINKS>
    <ITEM>
      <DOC_DESCR>Fall Protection Plan</DOC_DESCR>
      <DOC_NO>10008560</DOC_NO>
      <EXPIRY_DATE/>
      <DOC_STATUS>Released</DOC_STATUS>
    </ITEM>
    <ITEM>
      <DOC_DESCR>Anchor Point Third Party Certificate</DOC_DESCR>
      <DOC_NO>10007936</DOC_NO>
      <EXPIRY_DATE>2027-11-07</EXPIRY_DATE>
      <DOC_STATUS>Released</DOC_STATUS>
    </ITEM>
    <ITEM>
      <DOC_DESCR>Lift Plan</DOC_DESCR>
      <DOC_NO>10008556</DOC_NO>
      <EXPIRY_DATE/>
      <DOC_STATUS>Released</DOC_STATUS>
    </ITEM>
    <ITEM>
      <DOC_DESCR>Crane Third Party Certificate</DOC_DESCR>
      <DOC_NO>10009029</DOC_NO>
      <EXPIRY_DATE>2027-04-19</EXPIRY_DATE>
      <DOC_STATUS>Requested</DOC_STATUS>
    </ITEM>
  </DOCUMENT_LINKS>
  <SIGN_OFFS>
    <ITEM>
      <FULL_NAME>Khalid Al Mazrouei</FULL_NAME>
      <FUNCTION>Area Superintendent</FUNCTION>
      <FOR_CATEGORY>Crane Lifting</FOR_CATEGORY>
      <DECISION>Approved</DECISION>
      <SIGN_TIME>2027-03-03T14:30:00+04:00</SIGN_TIME>
    </ITEM>
    <ITEM>
      <FULL_NAME>Joseph Kurien</FULL_NAME>
      <FUNCTION>Senior Engineer</FUNCTION>
      <FOR_CATEGORY>Working at Height</FOR_CATEGORY>
      <DECISION>Pending</DECISION>
      <SIGN_TIME/>
    </ITEM>
  </SIGN_OFFS>
  <LONG_TEXT>Berth is free until Friday.</LONG_TEXT>
</WORK_APPROVAL>
