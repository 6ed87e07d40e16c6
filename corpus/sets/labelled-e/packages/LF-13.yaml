# Aarefeld Pharma AG, ePermit
permit_no: WP-2026-1434
installation: Reactor R-410
work_order_text: Enter for enamel spark test
release_period:
  begin: '2026-05-26T08:00:00+01:00'
  end: '2026-05-26T16:30:00+01:00'
special_hazards:
  vessel_entry: true
  hot_work: false
  electrical_intervention: false
  work_at_height: false
  pressurised_equipment: false
  earthworks: false
  lifting: false
  hazardous_substances: true
securing_measures:
  HV-784:
    type: process_line
    location: Fill line
    actual: blind_flanged
  HV-787:
    type: process_line
    location: Bottom connection
    actual: blind_flanged
clearance_measurements:
- measured_at: '2026-05-26T08:30:00+01:00'
  values:
    O2: 20.7 vol%
    flammable vapour: 0.5 %LEL
    methanol (toxic): 0.2 ppm
referenced_documents:
- title: Rescue concept
  id: 26/8703
  status: released
  valid_through: '2027-01-07'
- title: Safety data sheet
  id: 26/4473
  status: released
e_signatures:
- signer: Beat Zgraggen
  function: Site Safety
  scope:
  - vessel_entry
  timestamp: '2026-05-26T08:39:00+01:00'
- signer: Nico Ferrari
  function: Shift Chemist
  scope:
  - hazardous_substances
  timestamp: '2026-05-26T08:48:00+01:00'
annotation: Visitor badges must be returned at the porter's lodge.
