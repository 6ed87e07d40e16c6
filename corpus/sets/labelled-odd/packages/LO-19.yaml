Plant: Al Marwa Desalination
No Objection Certificate: RO/2020
Time Reference: UTC+03:00
Tagged Unit: Dosing bund 46
Required Job: Grind off a bracket beside the ammonia tank
Commencement: 14 August 2027 10:00
Cessation: 14 August 2027 19:00
Job Categories:
  Closed Space: Not Applicable
  Thermal Cutting and Welding: Applicable
  Electrical Hazard: Not Applicable
  Elevated Position: Not Applicable
  High Pressure: Not Applicable
  Soil Excavation: Not Applicable
  Load Hoisting: Not Applicable
  Dosing Chemicals: Applicable
De-energisation List: []
Gas Clearance:
- Element: Combustible Gas
  Recorded: 0.5
  Expressed In: '%LEL'
  Witnessed: 14 August 2027 11:21
- Element: Toxic Gas NH3
  Recorded: 0
  Expressed In: ppm
  Witnessed: 14 August 2027 11:21
Supporting Proofs:
- Proof: Fire Standby Form
  Serial: FSF-4341
  Availability: Available
  Honoured Until: null
- Proof: Spark Enclosure Form
  Serial: SEF-3996
  Availability: Available
  Honoured Until: null
- Proof: Material Safety Sheet
  Serial: MSS-3681
  Availability: Available
  Honoured Until: null
No Objection From:
- Staff: Alma Ackroyd
  Grade: Operations Head
  Regarding:
  - Thermal Cutting and Welding
  - Dosing Chemicals
  Signature: Signed
  Dated: 14 August 2027 11:33
Special Mention: Stores gave us the blurb for the floor cleaner, not for what is actually in there. Right
  one to follow.
