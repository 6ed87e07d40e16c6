<?xml version="1.0" encoding="UTF-8"?>
<safeJob>
  <elevator>Redvers Junction Grain</elevator>
  <slipNo>EL-6995</slipNo>
  <leg>Guard rail, bay 6</leg>
  <plan>Cut off and re-weld a post</plan>
  <goTime>2027-10-17T11:00:00-06:00</goTime>
  <quitTime>2027-10-17T21:00:00-06:00</quitTime>
  <couldHurtUs>
    <item present="false">Bin entry</item>
    <item present="true">Spark-producing work</item>
    <item present="false">Electrical servicing</item>
    <item present="false">Work off the ground</item>
    <item present="false">Compressed air or steam</item>
    <item present="false">Trench digging</item>
    <item present="false">Boom truck lift</item>
    <item present="false">Fumigants and chemicals</item>
  </couldHurtUs>
  <zeroEnergy>
  </zeroEnergy>
  <monitor>
    <pull what="Combustible" showed="8 %LEL" when="2027-10-17T08:55:00-06:00"/>
    <pull what="Combustible" showed="0.5 %LEL" when="2027-10-17T13:06:00-06:00"/>
  </monitor>
  <clipboard>
    <sheet called="Spark watch (fire watch) log" no="SWF-2166" handIn="Turned in"/>
    <sheet called="Fire blanket and screen check" no="FBA-5601" handIn="Turned in"/>
  </clipboard>
  <okays>
    <okay from="Edwina Nakamoto" job="Terminal manager" onWhat="Spark-producing work" pen="Signed" when="2027-10-17T13:13:00-06:00"/>
  </okays>
</safeJob>
