# Aarefeld Pharma AG, ePermit
permit_no: WP-2027-4094
installation: Tank farm access
work_order_text: Dig for drain repair
release_period:
  begin: '2027-06-10T14:45:00+01:00'
  end: '2027-06-10T16:00:00+01:00'
special_hazards:
  vessel_entry: false
  hot_work: false
  electrical_intervention: false
  work_at_height: false
  pressurised_equipment: false
  earthworks: true
  lifting: false
  hazardous_substances: false
securing_measures: {}
clearance_measurements: []
referenced_documents:
- title: Underground utilities survey
  id: 27/5021
  status: released
  valid_through: '2027-11-19'
- title: Trench shoring calculation
  id: 27/8283
  status: released
e_signatures:
- signer: Regula Amstutz
  function: Plant Manager
  scope:
  - earthworks
  timestamp: '2027-06-10T13:22:00+01:00'
annotation: ''
