Plant: Al Marwa Desalination
No Objection Certificate: RO/6264
Time Reference: UTC+03:00
Tagged Unit: Pump motor M-47
Required Job: Disconnect and crane out the motor
Commencement: 25 June 2027 07:00
Cessation: 25 June 2027 17:00
Job Categories:
  Closed Space: Not Applicable
  Thermal Cutting and Welding: Not Applicable
  Electrical Hazard: Applicable
  Elevated Position: Not Applicable
  High Pressure: Not Applicable
  Soil Excavation: Not Applicable
  Load Hoisting: Applicable
  Dosing Chemicals: Not Applicable
De-energisation List:
- Tag: CB-294
  Stream: Electrical
  Duty: main feeder
  Site Condition: Secured by Lock
- Tag: CB-297
  Stream: Electrical
  Duty: heater supply
  Site Condition: Secured by Lock
Gas Clearance: []
Supporting Proofs:
- Proof: Third-Party Crane Certificate
  Serial: TPC-2429
  Availability: Superseded
  Honoured Until: 06 May 2027
- Proof: Lock and Tag Index
  Serial: LAT-1149
  Availability: Available
  Honoured Until: null
- Proof: Hoisting Study
  Serial: HS-1017
  Availability: Available
  Honoured Until: null
- Proof: Third-Party Crane Certificate
  Serial: TPC-6809
  Availability: Available
  Honoured Until: 10 October 2027
No Objection From:
- Staff: Jonah Rasmussen
  Grade: Operations Head
  Regarding:
  - Electrical Hazard
  - Load Hoisting
  Signature: Signed
  Dated: 25 June 2027 08:28
