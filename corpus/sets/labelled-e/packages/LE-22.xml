<?xml version="1.0" encoding="UTF-8"?>
<depotPermit depot="Ballyroan Traincare" number="RD-4367">
  <worksite>Road 3 roof gantry</worksite>
  <task>Swap extractor fan by crane</task>
  <period><begins>2027-07-19T06:00:00Z</begins><ends>2027-07-19T16:30:00Z</ends></period>
  <riskTypes>
    <riskType>Electrical Supply</riskType>
    <riskType>Work at Height</riskType>
    <riskType>Lifting Operations</riskType>
  </riskTypes>
  <lockOff>
    <asset>SW539</asset>
    <supply>Electrical</supply>
    <position>Live</position>
  </lockOff>
  <paperwork status="Held">
    <description>Padlock Register</description>
    <number>PR-27-079</number>
  </paperwork>
  <paperwork status="Held">
    <description>Fall Arrest Anchor Certificate</description>
    <number>FAA-27-877</number>
    <renewalDue>2027-09-20</renewalDue>
  </paperwork>
  <paperwork status="Held">
    <description>Lift Plan</description>
    <number>LP-27-314</number>
  </paperwork>
  <paperwork status="Held">
    <description>Lifting Equipment Examination Certificate</description>
    <number>LEE-27-412</number>
    <renewalDue>2027-10-28</renewalDue>
  </paperwork>
  <signatory>
    <name>Niamh Costigan</name>
    <grade>Depot Engineer</grade>
    <accepts>Electrical Supply</accepts>
    <signed>2027-07-19T10:55:00Z</signed>
  </signatory>
  <signatory>
    <name>Tomasz Bielak</name>
    <grade>Designated Person</grade>
    <accepts>Work at Height</accepts>
    <accepts>Lifting Operations</accepts>
    <signed>2027-07-19T11:07:00Z</signed>
  </signatory>
  <freeText></freeText>
</depotPermit>
