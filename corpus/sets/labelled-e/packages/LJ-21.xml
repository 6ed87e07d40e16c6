<?xml version="1.0"?>
<formData company="Batangas Coconut Oils">
  <table name="Permit">
    <row>
      <field name="Control No">346224</field>
      <field name="Area">Extractor</field>
      <field name="Scope of Work">Enter and replace chain sensor</field>
      <field name="Effectivity Start">2026-07-13 07:00 +0800</field>
      <field name="Effectivity End">2026-07-13 16:00 +0800</field>
      <field name="Remarks">Typhoon signal has been lifted.</field>
    </row>
  </table>
  <table name="Work Classification">
    <row>
      <field name="Class">Confined Space</field>
    </row>
    <row>
      <field name="Class">Electrical Works</field>
    </row>
  </table>
  <table name="Energy Isolation">
    <row>
      <field name="Tag No">16-BV-669</field>
      <field name="Description">Fill pipe</field>
      <field name="Energy">Process Line</field>
      <field name="Status">Isolated</field>
    </row>
    <row>
      <field name="Tag No">16-BV-753</field>
      <field name="Description">Transfer pipe</field>
      <field name="Energy">Process Line</field>
      <field name="Status">Isolated</field>
    </row>
    <row>
      <field name="Tag No">16-DS-948</field>
      <field name="Description">Incomer</field>
      <field name="Energy">Electrical</field>
      <field name="Status">Isolated</field>
    </row>
  </table>
  <table name="Gas Testing">
    <row>
      <field name="Parameter">Oxygen</field>
      <field name="Reading">20.6</field>
      <field name="Unit">%</field>
      <field name="Date Tested">2026-07-13 11:35 +0800</field>
    </row>
    <row>
      <field name="Parameter">Combustible Gas</field>
      <field name="Reading">0.5</field>
      <field name="Unit">%LEL</field>
      <field name="Date Tested">2026-07-13 11:35 +0800</field>
    </row>
    <row>
      <field name="Parameter">Carbon Monoxide</field>
      <field name="Reading">1</field>
      <field name="Unit">ppm</field>
      <field name="Date Tested">2026-07-13 11:35 +0800</field>
    </row>
  </table>
  <table name="Requirements">
    <row>
      <field name="Document">Rescue Plan</field>
      <field name="Ref No">BCO-RP-724</field>
      <field name="Valid Until">2027-05-07</field>
      <field name="Status">To Follow</field>
    </row>
    <row>
      <field name="Document">LOTO Logbook</field>
      <field name="Ref No">BCO-LL-763</field>
      <field name="Valid Until"></field>
      <field name="Status">Submitted</field>
    </row>
  </table>
  <table name="Approvers">
    <row>
      <field name="Name">Rowena Dimaano</field>
      <field name="Position">Area Owner</field>
      <field name="Approved For">Confined Space; Electrical Works</field>
      <field name="Date Signed">2026-07-13 11:53 +0800</field>
    </row>
  </table>
</formData>
