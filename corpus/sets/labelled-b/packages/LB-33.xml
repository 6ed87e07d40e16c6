<?xml version="1.0" encoding="UTF-8"?>
<workOrderPermit>
  <heading>
    <plant>Vindafjell Aluminium AS</plant>
    <permitId>AT-27-6211</permitId>
    <phase>Activated</phase>
    <location>Casthouse hydraulic unit 3</location>
    <workText>Change tilt cylinder hose</workText>
    <utcOffset>+01:00</utcOffset>
  </heading>
  <period>
    <begins>07.01.2027 07:00</begins>
    <ceases>07.01.2027 19:00</ceases>
  </period>
  <workTypes>
    <workType>Pressurized equipment</workType>
  </workTypes>
  <securingList>
    <securing>
      <objectNo>HV-731</objectNo>
      <objectText>Pressure line</objectText>
      <energyForm>Pressure</energyForm>
      <condition>Closed and secured</condition>
    </securing>
    <securing>
      <objectNo>HV-735</objectNo>
      <objectText>Accumulator line</objectText>
      <energyForm>Pressure</energyForm>
      <condition>Closed and secured</condition>
    </securing>
  </securingList>
  <gasMeasurements />
  <appendices>
    <appendix>
      <title>Pressure relief and draining form</title>
      <archiveNo>TA-27-0016</archiveNo>
      <availability>Delivered</availability>
    </appendix>
  </appendices>
  <acceptances>
    <acceptance>
      <person>Eirik Haugland</person>
      <function>Operations Leader</function>
      <appliesTo>Pressurized equipment</appliesTo>
      <signedAt>07.01.2027 09:20</signedAt>
    </acceptance>
  </acceptances>
  <freeText>At 10:05 the gauge is climbing again. HV-735 does not hold tight and oil comes through.</freeText>
</workOrderPermit>
