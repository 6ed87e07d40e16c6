<?xml version="1.0" encoding="UTF-8"?>
<JobWarrant no="GT/5788" station="Merrow Gas Treatment">
  <Plant>Access road, marker 27</Plant>
  <Undertaking>Trench for a new duct</Undertaking>
  <Currency from="2027-05-27T11:00:00+01:00" until="2027-05-27T19:00:00+01:00"/>
  <RiskHeads>
    <Head>Dig</Head>
  </RiskHeads>
  <Severances>
  </Severances>
  <Atmosphere>
  </Atmosphere>
  <Dossier>
    <Paper id="U-2555" held="Bound in" runsTo="2028-03-21">UndergroundPlantSurvey</Paper>
    <Paper id="S-3269" held="Bound in">ShoringCalculation</Paper>
  </Dossier>
  <Assents>
    <Assent signed="yes">
      <Who rank="Site Custodian">Greta Lindgren</Who>
      <Regarding>Dig</Regarding>
      <Dated>2027-05-27T13:51:00+01:00</Dated>
    </Assent>
  </Assents>
  <Aside>No hot work is involved in this job.</Aside>
</JobWarrant>
