<?xml version="1.0" encoding="utf-8"?>
<wp:Export xmlns:wp="urn:fjellvik-aluminium:workpermit">
  <wp:Permit id="AT-26-1525" validFrom="2026-06-08T08:00:00+01:00" validTo="2026-06-08T16:30:00+01:00">
    <wp:Place>Fume scrubber compartment 6</wp:Place>
    <wp:WorkDescription>Enter and change filter bags</wp:WorkDescription>
    <wp:Categories>
      <wp:Category code="ENTRY_CONFINED_SPACE" selected="true"/>
      <wp:Category code="HOT_WORK" selected="false"/>
      <wp:Category code="WORK_ON_ELECTRICAL" selected="false"/>
      <wp:Category code="WORK_AT_HEIGHT" selected="false"/>
      <wp:Category code="PRESSURISED_SYSTEM" selected="false"/>
      <wp:Category code="DIGGING" selected="false"/>
      <wp:Category code="CRITICAL_LIFT" selected="false"/>
      <wp:Category code="DANGEROUS_CHEMICALS" selected="true"/>
    </wp:Categories>
    <wp:IsolationPlan>
      <wp:Step tag="HV851" energy="processLine">blinded</wp:Step>
      <wp:Step tag="HV854" energy="processLine">blinded</wp:Step>
    </wp:IsolationPlan>
    <wp:GasMeasurements>
      <wp:Round performed="2026-06-08T12:20:00+01:00">
        <wp:Value gas="O2" unit="vol%">20.8</wp:Value>
        <wp:Value gas="Flammable" unit="%LEL">0.5</wp:Value>
        <wp:Value gas="HF" unit="ppm">2</wp:Value>
      </wp:Round>
    </wp:GasMeasurements>
    <wp:Appendices>
      <wp:Appendix type="RescuePlan" docId="D722819" state="attached" expiryDate="2026-08-23"/>
      <wp:Appendix type="SafetyDataSheet" docId="D591339" state="attached"/>
    </wp:Appendices>
    <wp:Approvals>
      <wp:Approval person="Ingvild Haugen" role="Area Responsible" categories="ENTRY_CONFINED_SPACE DANGEROUS_CHEMICALS" signedTime="2026-06-08T12:36:00+01:00"/>
    </wp:Approvals>
    <wp:Log>Leave watches and bank cards outside the potroom.</wp:Log>
  </wp:Permit>
</wp:Export>
