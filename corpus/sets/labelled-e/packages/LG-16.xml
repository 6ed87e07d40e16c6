<?xml version="1.0" encoding="utf-8"?>
<wp:Export xmlns:wp="urn:fjellvik-aluminium:workpermit">
  <wp:Permit id="AT-27-3541" validFrom="2027-03-24T06:00:00+01:00" validTo="2027-03-24T16:30:00+01:00">
    <wp:Place>Quay storage area</wp:Place>
    <wp:WorkDescription>Dig for lighting foundation</wp:WorkDescription>
    <wp:Categories>
      <wp:Category code="ENTRY_CONFINED_SPACE" selected="false"/>
      <wp:Category code="HOT_WORK" selected="false"/>
      <wp:Category code="WORK_ON_ELECTRICAL" selected="false"/>
      <wp:Category code="WORK_AT_HEIGHT" selected="false"/>
      <wp:Category code="PRESSURISED_SYSTEM" selected="false"/>
      <wp:Category code="DIGGING" selected="true"/>
      <wp:Category code="CRITICAL_LIFT" selected="false"/>
      <wp:Category code="DANGEROUS_CHEMICALS" selected="false"/>
    </wp:Categories>
    <wp:IsolationPlan>
    </wp:IsolationPlan>
    <wp:GasMeasurements>
    </wp:GasMeasurements>
    <wp:Appendices>
      <wp:Appendix type="CableDetectionSurvey" docId="D640901" state="attached" expiryDate="2027-04-22"/>
      <wp:Appendix type="TrenchShoringDesign" docId="D789462" state="attached"/>
    </wp:Appendices>
    <wp:Approvals>
      <wp:Approval person="Torbjørn Lie" role="Shift Leader" categories="DIGGING" signedTime="2027-03-23T12:35:00+01:00"/>
    </wp:Approvals>
    <wp:Log>Alumina ship is expected on the weekend.</wp:Log>
  </wp:Permit>
</wp:Export>
