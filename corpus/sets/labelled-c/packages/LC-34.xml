<?xml version="1.0" encoding="utf-8"?>
<WORK_APPROVAL>
  <HEADER>
    <PLANT>Ras Dhaflah Aluminium</PLANT>
    <APPROVAL_NO>47001645</APPROVAL_NO>
    <FUNC_LOC_TEXT>Anode yard storm drain</FUNC_LOC_TEXT>
    <SHORT_TEXT>Excavate for a new catch pit</SHORT_TEXT>
    <VALID_FROM>2027-01-14T05:00:00+04:00</VALID_FROM>
    <VALID_TO>2027-01-14T14:00:00+04:00</VALID_TO>
  </HEADER>
  <WORK_CATEGORIES>
    <CATEGORY>
      <NAME>Excavation / Civil</NAME>
    </CATEGORY>
  </WORK_CATEGORIES>
  <TAGGING_LIST/>
  <GAS_MEASUREMENTS/>
  <DOCUMENT_LINKS>
    <ITEM>
      <DOC_DESCR>Underground Services Clearance Survey</DOC_DESCR>
      <DOC_NO>10008197</DOC_NO>
      <EXPIRY_DATE>2027-08-18</EXPIRY_DATE>
      <DOC_STATUS>Released</DOC_STATUS>
    </ITEM>
    <ITEM>
      <DOC_DESCR>Shoring / Benching Design</DOC_DESCR>
      <DOC_NO>10002370</DOC_NO>
      <EXPIRY_DATE/>
      <DOC_STATUS>Released</DOC_STATUS>
    </ITEM>
  </DOCUMENT_LINKS>
  <SIGN_OFFS>
    <ITEM>
      <FULL_NAME>Maricel Abad</FULL_NAME>
      <FUNCTION>Permit Issuer</FUNCTION>
      <FOR_CATEGORY>Excavation / Civil</FOR_CATEGORY>
      <DECISION>Approved</DECISION>
      <SIGN_TIME>2027-01-14T07:10:00+04:00</SIGN_TIME>
    </ITEM>
  </SIGN_OFFS>
  <LONG_TEXT/>
</WORK_APPROVAL>
