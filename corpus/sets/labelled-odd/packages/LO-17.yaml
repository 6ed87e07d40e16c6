Plant: Al Marwa Desalination
No Objection Certificate: RO/3134
Time Reference: UTC+03:00
Tagged Unit: Boiler drum B-5
Required Job: Internal inspection
Commencement: 24 June 2027 09:00
Cessation: 24 June 2027 17:00
Job Categories:
  Closed Space: Applicable
  Thermal Cutting and Welding: Not Applicable
  Electrical Hazard: Not Applicable
  Elevated Position: Not Applicable
  High Pressure: Applicable
  Soil Excavation: Not Applicable
  Load Hoisting: Not Applicable
  Dosing Chemicals: Not Applicable
De-energisation List:
- Tag: V-831
  Stream: Process Line
  Duty: feed inlet
  Site Condition: Secured by Lock
- Tag: V-834
  Stream: Process Line
  Duty: bottom outlet
  Site Condition: Secured by Lock
- Tag: HV-380
  Stream: Pressure
  Duty: upstream block
  Site Condition: Not Implemented
- Tag: HV-383
  Stream: Pressure
  Duty: bypass
  Site Condition: Secured by Lock
Gas Clearance:
- Element: Oxygen
  Recorded: 20.8
  Expressed In: '%'
  Witnessed: 24 June 2027 11:21
- Element: Combustible Gas
  Recorded: 0
  Expressed In: '%LEL'
  Witnessed: 24 June 2027 11:21
- Element: Toxic Gas H2S
  Recorded: 1
  Expressed In: ppm
  Witnessed: 24 June 2027 11:21
Supporting Proofs:
- Proof: Emergency Retrieval Plan
  Serial: ERP-8606
  Availability: Available
  Honoured Until: 06 September 2027
- Proof: Pressure Relief and Drain Form
  Serial: PRA-6917
  Availability: Available
  Honoured Until: null
No Objection From:
- Staff: Jonah Corrigan
  Grade: Operations Head
  Regarding:
  - Closed Space
  Signature: Signed
  Dated: 24 June 2027 11:49
- Staff: Cosima Rasmussen
  Grade: HSE Engineer
  Regarding:
  - High Pressure
  Signature: Signed
  Dated: 24 June 2027 11:48
Special Mention: Waste goes in the blue skip.
