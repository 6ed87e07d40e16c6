Plant: Al Marwa Desalination
No Objection Certificate: RO/8775
Time Reference: UTC+03:00
Tagged Unit: Warehouse 10
Required Job: Reseal rooflights
Commencement: 17 May 2027 12:00
Cessation: 17 May 2027 20:00
Job Categories:
  Closed Space: Not Applicable
  Thermal Cutting and Welding: Not Applicable
  Electrical Hazard: Not Applicable
  Elevated Position: Applicable
  High Pressure: Not Applicable
  Soil Excavation: Not Applicable
  Load Hoisting: Not Applicable
  Dosing Chemicals: Not Applicable
De-energisation List: []
Gas Clearance: []
Supporting Proofs:
- Proof: Fall Arrest Method
  Serial: FAM-3627
  Availability: Available
  Honoured Until: null
- Proof: Anchorage Third-Party Certificate
  Serial: ATP-8626
  Availability: Available
  Honoured Until: 13 December 2027
No Objection From:
- Staff: Wanda Rasmussen
  Grade: Operations Head
  Regarding:
  - Elevated Position
  Signature: Signed
  Dated: 17 May 2027 13:57
Special Mention: No hot work is involved in this job.
