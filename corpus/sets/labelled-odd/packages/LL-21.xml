<?xml version="1.0" encoding="UTF-8"?>
<JobWarrant no="GT/7276" station="Merrow Gas Treatment">
  <Plant>Settling tank ST-33</Plant>
  <Undertaking>Enter and hose down</Undertaking>
  <Currency from="2027-10-23T08:00:00+01:00" until="2027-10-23T16:00:00+01:00"/>
  <RiskHeads>
    <Head>ManEntry</Head>
  </RiskHeads>
  <Severances>
    <Severance of="SP-279" system="ProcessLine" role="feed inlet">ProvedIsolated</Severance>
    <Severance of="SP-282" system="ProcessLine" role="bottom outlet">ProvedIsolated</Severance>
  </Severances>
  <Atmosphere>
    <Probe seeking="Oxygen" in="% vol" made="2027-10-23T09:56:00+01:00">20.6</Probe>
    <Probe seeking="Flammables" in="%LEL" made="2027-10-23T09:56:00+01:00">0.5</Probe>
    <Probe seeking="Toxic CO" in="ppm" made="2027-10-23T09:56:00+01:00">4</Probe>
  </Atmosphere>
  <Dossier>
    <Paper id="E-8163" held="Bound in" runsTo="2028-01-04">EntryRescueProcedure</Paper>
  </Dossier>
  <Assents>
    <Assent signed="yes">
      <Who rank="Site Custodian">Farid Ostrow</Who>
      <Regarding>ManEntry</Regarding>
      <Dated>2027-10-23T10:19:00+01:00</Dated>
    </Assent>
  </Assents>
  <Aside>Everything on this one is parked until the manager has been down for a look.</Aside>
</JobWarrant>
