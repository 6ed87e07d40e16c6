<?xml version="1.0"?>
<formData company="Batangas Coconut Oils">
  <table name="Permit">
    <row>
      <field name="Control No">575494</field>
      <field name="Area">Boiler stack</field>
      <field name="Scope of Work">Replace flue gas probe</field>
      <field name="Effectivity Start">2027-02-24 07:30 +0800</field>
      <field name="Effectivity End">2027-02-24 18:00 +0800</field>
      <field name="Remarks">Wear long sleeves.</field>
    </row>
  </table>
  <table name="Work Classification">
    <row>
      <field name="Class">Working at Heights</field>
    </row>
    <row>
      <field name="Class">Chemical Handling</field>
    </row>
  </table>
  <table name="Energy Isolation">
  </table>
  <table name="Gas Testing">
    <row>
      <field name="Parameter">Carbon Monoxide</field>
      <field name="Reading">2</field>
      <field name="Unit">ppm</field>
      <field name="Date Tested">2027-02-24 13:10 +0800</field>
    </row>
  </table>
  <table name="Requirements">
    <row>
      <field name="Document">Fall Protection Plan</field>
      <field name="Ref No">BCO-FPP-504</field>
      <field name="Valid Until"></field>
      <field name="Status">Submitted</field>
    </row>
    <row>
      <field name="Document">Anchorage Certificate</field>
      <field name="Ref No">BCO-AC-188</field>
      <field name="Valid Until">2027-11-01</field>
      <field name="Status">Submitted</field>
    </row>
    <row>
      <field name="Document">SDS</field>
      <field name="Ref No">BCO-SDS-114</field>
      <field name="Valid Until"></field>
      <field name="Status">Submitted</field>
    </row>
  </table>
  <table name="Approvers">
    <row>
      <field name="Name">Rowena Dimaano</field>
      <field name="Position">Area Owner</field>
      <field name="Approved For">Working at Heights</field>
      <field name="Date Signed">2027-02-24 13:25 +0800</field>
    </row>
    <row>
      <field name="Name">Paolo Ilagan</field>
      <field name="Position">Safety Officer</field>
      <field name="Approved For">Chemical Handling</field>
      <field name="Date Signed">2027-02-24 13:27 +0800</field>
    </row>
  </table>
</formData>
