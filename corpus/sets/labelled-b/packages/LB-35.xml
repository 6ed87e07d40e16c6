<?xml version="1.0" encoding="UTF-8"?>
<workOrderPermit>
  <heading>
    <plant>Vindafjell Aluminium AS</plant>
    <permitId>AT-27-6465</permitId>
    <phase>Activated</phase>
    <location>Alumina silo 1 top</location>
    <workText>Replace level radar</workText>
    <utcOffset>+01:00</utcOffset>
  </heading>
  <period>
    <begins>18.02.2027 07:00</begins>
    <ceases>18.02.2027 12:00</ceases>
  </period>
  <workTypes>
    <workType>Work in height</workType>
  </workTypes>
  <securingList />
  <gasMeasurements />
  <appendices>
    <appendix>
      <title>Fall securing plan</title>
      <archiveNo>FS-27-0058</archiveNo>
      <availability>Delivered</availability>
    </appendix>
    <appendix>
      <title>Certificate for fastening point</title>
      <archiveNo>FP-26-0390</archiveNo>
      <durableTo>01.09.2027</durableTo>
      <availability>Delivered</availability>
    </appendix>
  </appendices>
  <acceptances>
    <acceptance>
      <person>Eirik Haugland</person>
      <function>Operations Leader</function>
      <appliesTo>Work in height</appliesTo>
      <signedAt>18.02.2027 07:25</signedAt>
    </acceptance>
  </acceptances>
  <freeText>Prolonged by Eirik Haugland at 11:40. The permit now runs until 18.02.2027 19:00.</freeText>
</workOrderPermit>
