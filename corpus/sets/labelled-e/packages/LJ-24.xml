<?xml version="1.0"?>
<formData company="Batangas Coconut Oils">
  <table name="Permit">
    <row>
      <field name="Control No">666750</field>
      <field name="Area">Copra yard</field>
      <field name="Scope of Work">Dig and hoist catch basin</field>
      <field name="Effectivity Start">2027-07-25 07:30 +0800</field>
      <field name="Effectivity End">2027-07-25 16:00 +0800</field>
      <field name="Remarks"></field>
    </row>
  </table>
  <table name="Work Classification">
    <row>
      <field name="Class">Excavation Works</field>
    </row>
    <row>
      <field name="Class">Lifting Works</field>
    </row>
  </table>
  <table name="Energy Isolation">
  </table>
  <table name="Gas Testing">
  </table>
  <table name="Requirements">
    <row>
      <field name="Document">Underground Utility Scan</field>
      <field name="Ref No">BCO-UUS-852</field>
      <field name="Valid Until">2028-05-09</field>
      <field name="Status">Submitted</field>
    </row>
    <row>
      <field name="Document">Shoring Plan</field>
      <field name="Ref No">BCO-SP-424</field>
      <field name="Valid Until"></field>
      <field name="Status">Submitted</field>
    </row>
    <row>
      <field name="Document">Lifting Plan</field>
      <field name="Ref No">BCO-LP-320</field>
      <field name="Valid Until"></field>
      <field name="Status">Submitted</field>
    </row>
    <row>
      <field name="Document">Crane Load Test Certificate</field>
      <field name="Ref No">BCO-CLT-331</field>
      <field name="Valid Until">2027-10-25</field>
      <field name="Status">Submitted</field>
    </row>
    <row>
      <field name="Document">Fire Watcher Log</field>
      <field name="Ref No">BCO-FWL-555</field>
      <field name="Valid Until"></field>
      <field name="Status">Submitted</field>
    </row>
  </table>
  <table name="Approvers">
    <row>
      <field name="Name">Rowena Dimaano</field>
      <field name="Position">Area Owner</field>
      <field name="Approved For">Excavation Works</field>
      <field name="Date Signed">2027-07-25 09:27 +0800</field>
    </row>
    <row>
      <field name="Name">Paolo Ilagan</field>
      <field name="Position">Safety Officer</field>
      <field name="Approved For">Lifting Works</field>
      <field name="Date Signed">2027-07-25 09:28 +0800</field>
    </row>
  </table>
</formData>
