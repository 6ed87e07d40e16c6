<?xml version="1.0" encoding="UTF-8"?>
<workOrderPermit>
  <heading>
    <plant>Vindafjell Aluminium AS</plant>
    <permitId>AT-26-5924</permitId>
    <phase>Activated</phase>
    <location>Potroom B, busbar trench</location>
    <workText>Weld flexible to riser 41</workText>
    <utcOffset>+01:00</utcOffset>
  </heading>
  <period>
    <begins>24.11.2026 07:00</begins>
    <ceases>24.11.2026 15:00</ceases>
  </period>
  <workTypes>
    <workType>Hot work</workType>
    <workType>Work on electrical installation</workType>
  </workTypes>
  <securingList>
    <securing>
      <objectNo>RB-41</objectNo>
      <objectText>Riser section</objectText>
      <energyForm>Electric</energyForm>
      <condition>Disconnected and earthed</condition>
    </securing>
  </securingList>
  <gasMeasurements>
    <measurement>
      <component>Explosive gas</component>
      <figure>1</figure>
      <unit>%LEL</unit>
      <measuredAt>24.11.2026 08:00</measuredAt>
    </measurement>
  </gasMeasurements>
  <appendices>
    <appendix>
      <title>Fire guard form</title>
      <archiveNo>BV-26-0931</archiveNo>
      <availability>Delivered</availability>
    </appendix>
    <appendix>
      <title>Spark shielding control</title>
      <archiveNo>GS-26-0402</archiveNo>
      <availability>Delivered</availability>
    </appendix>
    <appendix>
      <title>Lock list</title>
      <archiveNo>LL-26-1177</archiveNo>
      <availability>Delivered</availability>
    </appendix>
  </appendices>
  <acceptances>
    <acceptance>
      <person>Ingvild Sætre</person>
      <function>Area Responsible</function>
      <appliesTo>Hot work</appliesTo>
      <signedAt>24.11.2026 08:20</signedAt>
    </acceptance>
    <acceptance>
      <person>Torbjørn Myklebust</person>
      <function>Switching Leader</function>
      <appliesTo>Work on electrical installation</appliesTo>
      <signedAt>24.11.2026 08:30</signedAt>
    </acceptance>
  </acceptances>
  <freeText>Leave watches and bank cards in the locker because of the magnetic field.</freeText>
</workOrderPermit>
