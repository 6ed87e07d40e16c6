<?xml version="1.0" encoding="UTF-8"?>
<workOrderPermit>
  <heading>
    <plant>Vindafjell Aluminium AS</plant>
    <permitId>AT-26-6046</permitId>
    <phase>Activated</phase>
    <location>Dry scrubber duct 2</location>
    <workText>Replace sample probe</workText>
    <utcOffset>+01:00</utcOffset>
  </heading>
  <period>
    <begins>15.12.2026 08:00</begins>
    <ceases>15.12.2026 16:00</ceases>
  </period>
  <workTypes>
    <workType>Dangerous chemicals</workType>
  </workTypes>
  <securingList />
  <gasMeasurements>
    <measurement>
      <component>SO2</component>
      <figure>4</figure>
      <unit>mg/m3</unit>
      <measuredAt>15.12.2026 12:10</measuredAt>
    </measurement>
  </gasMeasurements>
  <appendices>
    <appendix>
      <title>Safety datasheet</title>
      <archiveNo>SD-0048</archiveNo>
      <availability>Delivered</availability>
    </appendix>
  </appendices>
  <acceptances>
    <acceptance>
      <person>Ingvild Sætre</person>
      <function>Area Responsible</function>
      <appliesTo>Dangerous chemicals</appliesTo>
      <signedAt>15.12.2026 12:30</signedAt>
    </acceptance>
  </acceptances>
  <freeText />
</workOrderPermit>
