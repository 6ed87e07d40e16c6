<?xml version="1.0" encoding="UTF-8"?>
<workRelease no="PW2705385" works="Rheinau Glassworks" object="Cullet yard" activity="Dig foundation and set hopper">
  <period begin="2027-05-05T06:00:00+01:00" end="2027-05-05T17:00:00+01:00"/>
  <dangers>
    <danger name="narrow-space entry" relevant="no"/>
    <danger name="fire work" relevant="no"/>
    <danger name="electrical work" relevant="no"/>
    <danger name="fall risk" relevant="no"/>
    <danger name="pressure equipment" relevant="no"/>
    <danger name="earthworks" relevant="yes"/>
    <danger name="crane work" relevant="yes"/>
    <danger name="hazardous materials" relevant="no"/>
  </dangers>
  <disconnections>
  </disconnections>
  <clearanceMeasurements>
  </clearanceMeasurements>
  <records>
    <record kind="underground line plan" no="RG-ULP-947" validTo="2027-10-18" state="present"/>
    <record kind="trench shoring statics" no="RG-TSS-288" state="present"/>
    <record kind="lifting concept" no="RG-LC-303" state="present"/>
    <record kind="lifting gear inspection" no="RG-LGI-163" validTo="2027-10-29" state="present"/>
  </records>
  <releases>
    <release by="Katrin Obermeier" function="Plant supervisor" for="earthworks" signed="2027-05-05T11:25:00+01:00"/>
    <release by="Jens Vollbrecht" function="Coordinator" for="crane work" signed="2027-05-05T11:28:00+01:00"/>
  </releases>
  <hint text="Works management has put this permit on ice until the wall has been looked at. Nobody starts."/>
</workRelease>
