<?xml version="1.0" encoding="UTF-8"?>
<JobWarrant no="GT/5919" station="Merrow Gas Treatment">
  <Plant>Dosing pump DP-28</Plant>
  <Undertaking>Swap the motor in the ammonia enclosure</Undertaking>
  <Currency from="2027-09-23T12:30:00+01:00" until="2027-09-23T17:00:00+01:00"/>
  <RiskHeads>
    <Head>ElectricalWork</Head>
    <Head>DangerousChemical</Head>
  </RiskHeads>
  <Severances>
  </Severances>
  <Atmosphere>
    <Probe seeking="Toxic NH3" in="ppm" made="2027-09-23T10:42:00+01:00">0</Probe>
  </Atmosphere>
  <Dossier>
    <Paper id="L-1358" held="Bound in">LockoutLedger</Paper>
    <Paper id="C-1579" held="Bound in">ChemicalDataSheet</Paper>
  </Dossier>
  <Assents>
    <Assent signed="yes">
      <Who rank="Site Custodian">Edwina Jessop</Who>
      <Regarding>ElectricalWork</Regarding>
      <Dated>2027-09-23T11:05:00+01:00</Dated>
    </Assent>
    <Assent signed="yes">
      <Who rank="Duty Officer">Mirela Rasmussen</Who>
      <Regarding>DangerousChemical</Regarding>
      <Dated>2027-09-23T10:57:00+01:00</Dated>
    </Assent>
  </Assents>
  <Aside>Second of three planned visits.</Aside>
</JobWarrant>
