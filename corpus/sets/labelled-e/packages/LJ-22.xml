<?xml version="1.0"?>
<formData company="Batangas Coconut Oils">
  <table name="Permit">
    <row>
      <field name="Control No">461783</field>
      <field name="Area">Deodorizer steam line</field>
      <field name="Scope of Work">Weld elbow</field>
      <field name="Effectivity Start">2026-11-23 07:30 +0800</field>
      <field name="Effectivity End">2026-11-23 18:00 +0800</field>
      <field name="Remarks"></field>
    </row>
  </table>
  <table name="Work Classification">
    <row>
      <field name="Class">Hot Works</field>
    </row>
    <row>
      <field name="Class">Pressurized Line</field>
    </row>
  </table>
  <table name="Energy Isolation">
    <row>
      <field name="Tag No">16-GV-121</field>
      <field name="Description">Header valve</field>
      <field name="Energy">Pressure</field>
      <field name="Status">Isolated</field>
    </row>
    <row>
      <field name="Tag No">16-GV-439</field>
      <field name="Description">Bypass</field>
      <field name="Energy">Pressure</field>
      <field name="Status">Isolated</field>
    </row>
  </table>
  <table name="Gas Testing">
    <row>
      <field name="Parameter">Combustible Gas</field>
      <field name="Reading">0</field>
      <field name="Unit">ppm</field>
      <field name="Date Tested">2026-11-23 09:00 +0800</field>
    </row>
  </table>
  <table name="Requirements">
    <row>
      <field name="Document">Fire Watcher Log</field>
      <field name="Ref No">BCO-FWL-247</field>
      <field name="Valid Until"></field>
      <field name="Status">Submitted</field>
    </row>
    <row>
      <field name="Document">Spark Barrier Checklist</field>
      <field name="Ref No">BCO-SBC-540</field>
      <field name="Valid Until"></field>
      <field name="Status">Submitted</field>
    </row>
    <row>
      <field name="Document">Depressurizing Checklist</field>
      <field name="Ref No">BCO-DC-649</field>
      <field name="Valid Until"></field>
      <field name="Status">Submitted</field>
    </row>
  </table>
  <table name="Approvers">
    <row>
      <field name="Name">Rowena Dimaano</field>
      <field name="Position">Area Owner</field>
      <field name="Approved For">Hot Works; Pressurized Line</field>
      <field name="Date Signed">2026-11-23 09:24 +0800</field>
    </row>
  </table>
</formData>
