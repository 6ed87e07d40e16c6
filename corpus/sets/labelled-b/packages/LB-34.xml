<?xml version="1.0" encoding="UTF-8"?>
<workOrderPermit>
  <heading>
    <plant>Vindafjell Aluminium AS</plant>
    <permitId>AT-27-6337</permitId>
    <phase>Activated</phase>
    <location>Quay road, culvert 4</location>
    <workText>Dig for new drain pipe</workText>
    <utcOffset>+01:00</utcOffset>
  </heading>
  <period>
    <begins>28.01.2027 07:00</begins>
    <ceases>28.01.2027 15:00</ceases>
  </period>
  <workTypes>
    <workType>Digging work</workType>
  </workTypes>
  <securingList>
    <securing>
      <objectNo>K4-F2</objectNo>
      <objectText>Road lighting cable</objectText>
      <energyForm>Electric</energyForm>
      <condition>Disconnected and earthed</condition>
    </securing>
  </securingList>
  <gasMeasurements />
  <appendices>
    <appendix>
      <title>Cable and pipe detection</title>
      <archiveNo>KP-27-0021</archiveNo>
      <durableTo>25.02.2027</durableTo>
      <availability>Delivered</availability>
    </appendix>
    <appendix>
      <title>Trench securing plan</title>
      <archiveNo>GP-27-0009</archiveNo>
      <availability>Ordered</availability>
    </appendix>
  </appendices>
  <acceptances>
    <acceptance>
      <person>Solveig Brattås</person>
      <function>Civil Works Leader</function>
      <appliesTo>Digging work</appliesTo>
      <signedAt>28.01.2027 07:40</signedAt>
    </acceptance>
  </acceptances>
  <freeText />
</workOrderPermit>
