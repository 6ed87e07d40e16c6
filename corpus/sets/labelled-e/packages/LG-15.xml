<?xml version="1.0" encoding="utf-8"?>
<wp:Export xmlns:wp="urn:fjellvik-aluminium:workpermit">
  <wp:Permit id="AT-26-2239" validFrom="2026-09-18T07:00:00+01:00" validTo="2026-09-18T16:00:00+01:00">
    <wp:Place>Pot tending crane 2</wp:Place>
    <wp:WorkDescription>Lift down hoist motor</wp:WorkDescription>
    <wp:Categories>
      <wp:Category code="ENTRY_CONFINED_SPACE" selected="false"/>
      <wp:Category code="HOT_WORK" selected="false"/>
      <wp:Category code="WORK_ON_ELECTRICAL" selected="true"/>
      <wp:Category code="WORK_AT_HEIGHT" selected="true"/>
      <wp:Category code="PRESSURISED_SYSTEM" selected="false"/>
      <wp:Category code="DIGGING" selected="false"/>
      <wp:Category code="CRITICAL_LIFT" selected="true"/>
      <wp:Category code="DANGEROUS_CHEMICALS" selected="false"/>
    </wp:Categories>
    <wp:IsolationPlan>
      <wp:Step tag="XQ762" energy="electrical">lockedOut</wp:Step>
    </wp:IsolationPlan>
    <wp:GasMeasurements>
    </wp:GasMeasurements>
    <wp:Appendices>
      <wp:Appendix type="LockRegister" docId="D859147" state="attached"/>
      <wp:Appendix type="FallProtectionPlan" docId="D336471" state="attached"/>
      <wp:Appendix type="AnchorPointCertificate" docId="D208235" state="attached" expiryDate="2027-06-05"/>
      <wp:Appendix type="LiftPlan" docId="D478871" state="attached"/>
      <wp:Appendix type="LiftingEquipmentCertificate" docId="D410006" state="attached" expiryDate="2027-05-15"/>
    </wp:Appendices>
    <wp:Approvals>
      <wp:Approval person="Marit Sæther" role="HSE Coordinator" categories="WORK_ON_ELECTRICAL WORK_AT_HEIGHT CRITICAL_LIFT" signedTime="2026-09-18T12:56:00+01:00"/>
    </wp:Approvals>
    <wp:Log>Correction: I typed the wrong expiry date for D410006. The paper itself says it ran out on 2026-03-12.</wp:Log>
  </wp:Permit>
</wp:Export>
