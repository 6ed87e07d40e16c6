<?xml version="1.0" encoding="UTF-8"?>
<JobWarrant no="GT/6739" station="Merrow Gas Treatment">
  <Plant>Conveyor frame CV-13</Plant>
  <Undertaking>Crane in and weld a new leg</Undertaking>
  <Currency from="2027-01-21T10:00:00+01:00" until="2027-01-21T18:00:00+01:00"/>
  <RiskHeads>
    <Head>FlameWork</Head>
    <Head>Hoisting</Head>
  </RiskHeads>
  <Severances>
  </Severances>
  <Atmosphere>
    <Probe seeking="Flammables" in="%LEL" made="2027-01-21T12:41:00+01:00">1</Probe>
  </Atmosphere>
  <Dossier>
    <Paper id="F-3834" held="Bound in">FireGuardLog</Paper>
    <Paper id="S-4743" held="Bound in">SparkHabitatCheck</Paper>
    <Paper id="H-9889" held="Bound in">HoistPlan</Paper>
    <Paper id="H-6549" held="Bound in" runsTo="2027-05-09">HoistGearCertificate</Paper>
  </Dossier>
  <Assents>
    <Assent signed="yes">
      <Who rank="Site Custodian">Dev Tolland</Who>
      <Regarding>FlameWork</Regarding>
      <Dated>2027-01-21T13:02:00+01:00</Dated>
    </Assent>
    <Assent signed="yes">
      <Who rank="Duty Officer">Jonah Garrity</Who>
      <Regarding>Hoisting</Regarding>
      <Dated>2027-01-21T12:58:00+01:00</Dated>
    </Assent>
  </Assents>
  <Aside>Photos wanted for the maintenance file.</Aside>
</JobWarrant>
