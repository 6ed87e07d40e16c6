<?xml version="1.0" encoding="UTF-8"?>
<workRelease no="PW2612631" works="Rheinau Glassworks" object="Forming machine 2" activity="Exchange air valve block">
  <period begin="2026-12-01T06:30:00+01:00" end="2026-12-01T16:00:00+01:00"/>
  <dangers>
    <danger name="narrow-space entry" relevant="no"/>
    <danger name="fire work" relevant="no"/>
    <danger name="electrical work" relevant="yes"/>
    <danger name="fall risk" relevant="no"/>
    <danger name="pressure equipment" relevant="yes"/>
    <danger name="earthworks" relevant="no"/>
    <danger name="crane work" relevant="no"/>
    <danger name="hazardous materials" relevant="no"/>
  </dangers>
  <disconnections>
    <point id="SW-833A" text="Incomer" kind="electrical" condition="secured against switch-on"/>
    <point id="KV-194A" text="Header valve" kind="pressure" condition="secured against reopening"/>
    <point id="KV-686A" text="Bypass" kind="pressure" condition="secured against reopening"/>
  </disconnections>
  <clearanceMeasurements>
  </clearanceMeasurements>
  <records>
    <record kind="lockout list" no="RG-LL-130" state="present"/>
    <record kind="pressure relief protocol" no="RG-PRP-748" state="present"/>
  </records>
  <releases>
    <release by="Katrin Obermeier" function="Plant supervisor" for="electrical work" signed="2026-12-01T13:09:00+01:00"/>
    <release by="Jens Vollbrecht" function="Coordinator" for="pressure equipment" signed="2026-12-01T13:17:00+01:00"/>
  </releases>
  <hint text="Colour change on line 1 is planned for Friday."/>
</workRelease>
