<?xml version="1.0" encoding="UTF-8"?>
<safeJob>
  <elevator>Redvers Junction Grain</elevator>
  <slipNo>EL-4937</slipNo>
  <leg>Starter panel SP-47</leg>
  <plan>Replace the contactor</plan>
  <goTime>2027-03-17T09:00:00-06:00</goTime>
  <quitTime>2027-03-17T17:00:00-06:00</quitTime>
  <couldHurtUs>
    <item present="false">Bin entry</item>
    <item present="false">Spark-producing work</item>
    <item present="true">Electrical servicing</item>
    <item present="false">Work off the ground</item>
    <item present="false">Compressed air or steam</item>
    <item present="false">Trench digging</item>
    <item present="false">Boom truck lift</item>
    <item present="false">Fumigants and chemicals</item>
  </couldHurtUs>
  <zeroEnergy>
    <spot>
      <stencil>CB-456</stencil>
      <source>Electrical</source>
      <runs>main feeder</runs>
      <leftHow>Locked and bump-tested</leftHow>
    </spot>
    <spot>
      <stencil>CB-459</stencil>
      <source>Electrical</source>
      <runs>heater supply</runs>
      <leftHow>Locked and bump-tested</leftHow>
    </spot>
  </zeroEnergy>
  <monitor>
  </monitor>
  <clipboard>
    <sheet called="Lockout sign-in sheet" no="LSI-8555" handIn="Turned in"/>
  </clipboard>
  <okays>
    <okay from="Jonah Garrity" job="Terminal manager" onWhat="Electrical servicing" pen="Signed" when="2027-03-17T11:40:00-06:00"/>
  </okays>
  <tailgateTalk>Park vans behind the stores.</tailgateTalk>
</safeJob>
