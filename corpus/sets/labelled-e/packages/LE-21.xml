<?xml version="1.0" encoding="UTF-8"?>
<depotPermit depot="Ballyroan Traincare" number="RD-3156">
  <worksite>Train wash recycling tank</worksite>
  <task>Enter and desludge</task>
  <period><begins>2027-01-27T07:00:00Z</begins><ends>2027-01-27T18:30:00Z</ends></period>
  <riskTypes>
    <riskType>Confined Space</riskType>
  </riskTypes>
  <lockOff>
    <asset>WV444</asset>
    <supply>Process Line</supply>
    <position>Valved Off and Locked</position>
  </lockOff>
  <lockOff>
    <asset>WV447</asset>
    <supply>Process Line</supply>
    <position>Valved Off and Locked</position>
  </lockOff>
  <monitorReading time="2027-01-27T10:20:00Z">
    <gas>Oxygen</gas>
    <figure units="%">20.6</figure>
  </monitorReading>
  <monitorReading time="2027-01-27T10:20:00Z">
    <gas>Flammable</gas>
    <figure units="%LEL">0.5</figure>
  </monitorReading>
  <monitorReading time="2027-01-27T10:20:00Z">
    <gas>Hydrogen Sulphide</gas>
    <figure units="ppm">2</figure>
  </monitorReading>
  <paperwork status="Held">
    <description>Rescue Arrangements</description>
    <number>RA-27-914</number>
    <renewalDue>2027-03-06</renewalDue>
  </paperwork>
  <signatory>
    <name>Niamh Costigan</name>
    <grade>Depot Engineer</grade>
    <accepts>Confined Space</accepts>
    <signed>2027-01-27T10:41:00Z</signed>
  </signatory>
  <freeText>Unit 2814 is stabled on road 6 until evening.</freeText>
</depotPermit>
