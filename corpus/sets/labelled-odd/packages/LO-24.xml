<?xml version="1.0" encoding="UTF-8"?>
<safeJob>
  <elevator>Redvers Junction Grain</elevator>
  <slipNo>EL-9548</slipNo>
  <leg>Wet well 18</leg>
  <plan>Enter and sling out the screen basket</plan>
  <goTime>2027-04-22T11:00:00-06:00</goTime>
  <quitTime>2027-04-22T20:00:00-06:00</quitTime>
  <couldHurtUs>
    <item present="true">Bin entry</item>
    <item present="false">Spark-producing work</item>
    <item present="false">Electrical servicing</item>
    <item present="false">Work off the ground</item>
    <item present="false">Compressed air or steam</item>
    <item present="false">Trench digging</item>
    <item present="true">Boom truck lift</item>
    <item present="false">Fumigants and chemicals</item>
  </couldHurtUs>
  <zeroEnergy>
    <spot>
      <stencil>SP-343</stencil>
      <source>Process line</source>
      <runs>feed inlet</runs>
      <leftHow>Locked and bump-tested</leftHow>
    </spot>
    <spot>
      <stencil>SP-346</stencil>
      <source>Process line</source>
      <runs>bottom outlet</runs>
      <leftHow>Locked and bump-tested</leftHow>
    </spot>
  </zeroEnergy>
  <monitor>
    <pull what="Oxygen" showed="20.9 % vol" when="2027-04-22T13:43:00-06:00"/>
    <pull what="Combustible" showed="0 %LEL" when="2027-04-22T13:43:00-06:00"/>
  </monitor>
  <clipboard>
    <sheet called="Bin rescue plan" no="BRP-6928" handIn="Turned in" staleAfter="2027-06-20"/>
    <sheet called="Lift worksheet" no="LW-2573" handIn="Turned in"/>
    <sheet called="Boom truck and rigging certificate" no="BTA-6790" handIn="Turned in" staleAfter="2027-07-04"/>
  </clipboard>
  <okays>
    <okay from="Thea Fenwick" job="Terminal manager" onWhat="Bin entry + Boom truck lift" pen="Signed" when="2027-04-22T14:55:00-06:00"/>
  </okays>
</safeJob>
