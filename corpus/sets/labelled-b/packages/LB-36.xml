<?xml version="1.0" encoding="UTF-8"?>
<workOrderPermit>
  <heading>
    <plant>Vindafjell Aluminium AS</plant>
    <permitId>AT-27-6636</permitId>
    <phase>Activated</phase>
    <location>Anode plant pitch tank</location>
    <workText>Enter and inspect heating coil</workText>
    <utcOffset>+01:00</utcOffset>
  </heading>
  <period>
    <begins>10.03.2027 08:00</begins>
    <ceases>10.03.2027 16:00</ceases>
  </period>
  <workTypes>
    <workType>Entry in tank or closed room</workType>
  </workTypes>
  <securingList>
    <securing>
      <objectNo>PV-220</objectNo>
      <objectText>Pitch inlet</objectText>
      <energyForm>Process medium</energyForm>
      <condition>Blind flange fitted</condition>
    </securing>
  </securingList>
  <gasMeasurements>
    <measurement>
      <component>O2</component>
      <figure>20,9</figure>
      <unit>vol%</unit>
      <measuredAt>10.03.2027 10:30</measuredAt>
    </measurement>
    <measurement>
      <component>Explosive gas</component>
      <figure>0</figure>
      <unit>%LEL</unit>
      <measuredAt>10.03.2027 10:30</measuredAt>
    </measurement>
    <measurement>
      <component>CO</component>
      <figure />
      <unit>ppm</unit>
      <measuredAt />
    </measurement>
  </gasMeasurements>
  <appendices>
    <appendix>
      <title>Rescue plan</title>
      <archiveNo>RP-27-0033</archiveNo>
      <durableTo>31.12.2027</durableTo>
      <availability>Delivered</availability>
    </appendix>
  </appendices>
  <acceptances>
    <acceptance>
      <person>Ingvild Sætre</person>
      <function>Area Responsible</function>
      <appliesTo>Entry in tank or closed room</appliesTo>
      <signedAt>10.03.2027 10:40</signedAt>
    </acceptance>
  </acceptances>
  <freeText>Photos for the report go in the project folder.</freeText>
</workOrderPermit>
