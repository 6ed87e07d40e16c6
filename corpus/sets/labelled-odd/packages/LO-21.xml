<?xml version="1.0" encoding="UTF-8"?>
<safeJob>
  <elevator>Redvers Junction Grain</elevator>
  <slipNo>EL-7002</slipNo>
  <leg>Overhead air main AM-34</leg>
  <plan>Change a valve from the scaffold</plan>
  <goTime>2027-04-14T11:00:00-06:00</goTime>
  <quitTime>2027-04-14T21:00:00-06:00</quitTime>
  <couldHurtUs>
    <item present="false">Bin entry</item>
    <item present="false">Spark-producing work</item>
    <item present="false">Electrical servicing</item>
    <item present="true">Work off the ground</item>
    <item present="true">Compressed air or steam</item>
    <item present="false">Trench digging</item>
    <item present="false">Boom truck lift</item>
    <item present="false">Fumigants and chemicals</item>
  </couldHurtUs>
  <zeroEnergy>
    <spot>
      <stencil>PV-623</stencil>
      <source>Pressure</source>
      <runs>upstream block</runs>
      <leftHow>Locked and bump-tested</leftHow>
    </spot>
    <spot>
      <stencil>PV-626</stencil>
      <source>Pressure</source>
      <runs>bypass</runs>
      <leftHow>Locked and bump-tested</leftHow>
    </spot>
  </zeroEnergy>
  <monitor>
  </monitor>
  <clipboard>
    <sheet called="Fall protection plan" no="FPP-3613" handIn="Turned in"/>
    <sheet called="Anchor engineer's certificate" no="AES-1951" handIn="Turned in" staleAfter="2027-08-26"/>
    <sheet called="Blow-down and drain sheet" no="BDA-4493" handIn="Turned in"/>
  </clipboard>
  <okays>
    <okay from="Hamish Eastlake" job="Terminal manager" onWhat="Work off the ground" pen="Signed" when="2027-04-14T12:36:00-06:00"/>
    <okay from="Yusuf Winstanley" job="Millwright lead" onWhat="Compressed air or steam" pen="Signed" when="2027-04-14T12:30:00-06:00"/>
  </okays>
  <tailgateTalk>Having walked the line, Yusuf is no longer happy to stand behind the pressure side of this.</tailgateTalk>
</safeJob>
