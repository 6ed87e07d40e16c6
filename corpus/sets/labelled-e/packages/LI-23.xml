<?xml version="1.0" encoding="UTF-8"?>
<workRelease no="PW2703319" works="Rheinau Glassworks" object="Flue gas filter" activity="Replace sensor on the roof">
  <period begin="2027-03-18T06:30:00+01:00" end="2027-03-18T16:00:00+01:00"/>
  <dangers>
    <danger name="narrow-space entry" relevant="no"/>
    <danger name="fire work" relevant="no"/>
    <danger name="electrical work" relevant="no"/>
    <danger name="fall risk" relevant="yes"/>
    <danger name="pressure equipment" relevant="no"/>
    <danger name="earthworks" relevant="no"/>
    <danger name="crane work" relevant="no"/>
    <danger name="hazardous materials" relevant="yes"/>
  </dangers>
  <disconnections>
  </disconnections>
  <clearanceMeasurements>
    <m gas="SO2" val="10" unit="ppm" at="2027-03-18T09:00:00+01:00"/>
  </clearanceMeasurements>
  <records>
    <record kind="fall protection concept" no="RG-FPC-622" state="present"/>
    <record kind="anchor point inspection" no="RG-API-503" validTo="2027-11-11" state="present"/>
    <record kind="safety data sheet" no="RG-SDS-263" state="present"/>
  </records>
  <releases>
    <release by="Katrin Obermeier" function="Plant supervisor" for="fall risk; hazardous materials" signed="2027-03-18T12:42:00+01:00"/>
  </releases>
</workRelease>
