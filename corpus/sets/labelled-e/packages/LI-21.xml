<?xml version="1.0" encoding="UTF-8"?>
<workRelease no="PW2609676" works="Rheinau Glassworks" object="Batch silo 3" activity="Weld wear liner inside">
  <period begin="2026-09-18T07:00:00+01:00" end="2026-09-18T16:00:00+01:00"/>
  <dangers>
    <danger name="narrow-space entry" relevant="yes"/>
    <danger name="fire work" relevant="yes"/>
    <danger name="electrical work" relevant="no"/>
    <danger name="fall risk" relevant="no"/>
    <danger name="pressure equipment" relevant="no"/>
    <danger name="earthworks" relevant="no"/>
    <danger name="crane work" relevant="no"/>
    <danger name="hazardous materials" relevant="no"/>
  </dangers>
  <disconnections>
    <point id="XV-696A" text="Fill pipe" kind="media line" condition="secured against reopening"/>
    <point id="XV-863A" text="Transfer pipe" kind="media line" condition="in operation"/>
  </disconnections>
  <clearanceMeasurements>
    <m gas="O2" val="20.8" unit="Vol.-%" at="2026-09-18T10:05:00+01:00"/>
    <m gas="Ex" val="0" unit="% LEL" at="2026-09-18T10:05:00+01:00"/>
    <m gas="SO2" val="0" unit="ppm" at="2026-09-18T10:05:00+01:00"/>
  </clearanceMeasurements>
  <records>
    <record kind="rescue concept" no="RG-RC-331" validTo="2027-03-10" state="present"/>
    <record kind="fire post protocol" no="RG-FPP-547" state="present"/>
    <record kind="spark protection check" no="RG-SPC-155" state="present"/>
  </records>
  <releases>
    <release by="Katrin Obermeier" function="Plant supervisor" for="narrow-space entry" signed="2026-09-18T10:23:00+01:00"/>
    <release by="Jens Vollbrecht" function="Coordinator" for="fire work"/>
  </releases>
</workRelease>
