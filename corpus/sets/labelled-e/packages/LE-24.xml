<?xml version="1.0" encoding="UTF-8"?>
<depotPermit depot="Ballyroan Traincare" number="RD-1294">
  <worksite>Fuel point apron</worksite>
  <task>Dig out diesel-soaked ballast</task>
  <period><begins>2026-05-06T06:00:00Z</begins><ends>2026-05-06T16:30:00Z</ends></period>
  <riskTypes>
    <riskType>Breaking Ground</riskType>
    <riskType>Chemical Agents</riskType>
  </riskTypes>
  <monitorReading time="2026-05-06T08:30:00Z">
    <gas>Hydrogen Sulphide</gas>
    <figure units="ppm">0.2</figure>
  </monitorReading>
  <paperwork status="Held">
    <description>CAT Scan Survey</description>
    <number>CSS-26-387</number>
    <renewalDue>2026-08-02</renewalDue>
  </paperwork>
  <paperwork status="Held">
    <description>Temporary Works Shoring Design</description>
    <number>TWS-26-689</number>
  </paperwork>
  <paperwork status="Held">
    <description>Safety Data Sheet</description>
    <number>SDS-26-162</number>
  </paperwork>
  <signatory>
    <name>Tomasz Bielak</name>
    <grade>Designated Person</grade>
    <accepts>Breaking Ground</accepts>
    <signed>2026-05-06T08:34:00Z</signed>
  </signatory>
  <freeText>Skip is booked for the afternoon.</freeText>
</depotPermit>
