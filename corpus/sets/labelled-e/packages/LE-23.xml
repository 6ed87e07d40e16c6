<?xml version="1.0" encoding="UTF-8"?>
<depotPermit depot="Ballyroan Traincare" number="RD-4241">
  <worksite>Bogie drop air main</worksite>
  <task>Weld new bracket and branch</task>
  <period><begins>2027-07-01T08:00:00Z</begins><ends>2027-07-01T17:00:00Z</ends></period>
  <riskTypes>
    <riskType>Hot Works</riskType>
    <riskType>Air or Hydraulic Pressure</riskType>
  </riskTypes>
  <lockOff>
    <asset>AC523</asset>
    <supply>Pressure</supply>
    <position>Isolated</position>
  </lockOff>
  <lockOff>
    <asset>AC526</asset>
    <supply>Pressure</supply>
    <position>Isolated</position>
  </lockOff>
  <monitorReading time="2027-07-01T11:50:00Z">
    <gas>Flammable</gas>
    <figure units="%LEL">0</figure>
  </monitorReading>
  <paperwork status="Held">
    <description>Fire Watch Record</description>
    <number>FWR-27-488</number>
  </paperwork>
  <paperwork status="Held">
    <description>Welding Curtain Check</description>
    <number>WCC-27-263</number>
  </paperwork>
  <paperwork status="Held">
    <description>Pressure Release and Drain Record</description>
    <number>PRA-27-620</number>
  </paperwork>
  <signatory>
    <name>Declan Furey</name>
    <grade>Duty Manager</grade>
    <accepts>Hot Works</accepts>
    <signed>2027-07-01T12:07:00Z</signed>
  </signatory>
  <signatory>
    <name>Niamh Costigan</name>
    <grade>Depot Engineer</grade>
    <accepts>Air or Hydraulic Pressure</accepts>
    <signed>2027-07-01T12:20:00Z</signed>
  </signatory>
  <freeText>The man down for fire watch was sent to a failure at the junction and nobody is covering, so FWR-27-488 is cancelled.</freeText>
</depotPermit>
