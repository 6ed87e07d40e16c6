<?xml version="1.0" encoding="utf-8"?>
<wp:Export xmlns:wp="urn:fjellvik-aluminium:workpermit">
  <wp:Permit id="AT-27-4136" validFrom="2027-06-16T08:00:00+01:00" validTo="2027-06-16T17:00:00+01:00">
    <wp:Place>Tapping air header</wp:Place>
    <wp:WorkDescription>Weld new outlet</wp:WorkDescription>
    <wp:Categories>
      <wp:Category code="ENTRY_CONFINED_SPACE" selected="false"/>
      <wp:Category code="HOT_WORK" selected="true"/>
      <wp:Category code="WORK_ON_ELECTRICAL" selected="false"/>
      <wp:Category code="WORK_AT_HEIGHT" selected="false"/>
      <wp:Category code="PRESSURISED_SYSTEM" selected="true"/>
      <wp:Category code="DIGGING" selected="false"/>
      <wp:Category code="CRITICAL_LIFT" selected="false"/>
      <wp:Category code="DANGEROUS_CHEMICALS" selected="false"/>
    </wp:Categories>
    <wp:IsolationPlan>
      <wp:Step tag="PV665" energy="pressure">lockedClosed</wp:Step>
      <wp:Step tag="PV668" energy="pressure">lockedClosed</wp:Step>
      <wp:Step tag="PV668" energy="pressure">inOperation</wp:Step>
    </wp:IsolationPlan>
    <wp:GasMeasurements>
      <wp:Round performed="2027-06-16T14:00:00+01:00">
        <wp:Value gas="Flammable" unit="%LEL">0</wp:Value>
      </wp:Round>
    </wp:GasMeasurements>
    <wp:Appendices>
      <wp:Appendix type="FireGuardChecklist" docId="D402318" state="attached"/>
      <wp:Appendix type="SparkCoverChecklist" docId="D266786" state="attached"/>
      <wp:Appendix type="DepressurisedAndDrainedForm" docId="D678016" state="attached"/>
    </wp:Appendices>
    <wp:Approvals>
      <wp:Approval person="Torbjørn Lie" role="Shift Leader" categories="HOT_WORK" signedTime="2027-06-16T15:20:00+01:00"/>
      <wp:Approval person="Marit Sæther" role="HSE Coordinator" categories="PRESSURISED_SYSTEM" signedTime="2027-06-16T14:31:00+01:00"/>
    </wp:Approvals>
    <wp:Log></wp:Log>
  </wp:Permit>
</wp:Export>
