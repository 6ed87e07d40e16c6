# Aarefeld Pharma AG, ePermit
permit_no: WP-2027-4738
installation: Roof air handler 3
work_order_text: Hoist out fan motor
release_period:
  begin: '2027-09-10T07:00:00+01:00'
  end: '2027-09-10T18:30:00+01:00'
special_hazards:
  vessel_entry: false
  hot_work: false
  electrical_intervention: true
  work_at_height: true
  pressurised_equipment: false
  earthworks: false
  lifting: true
  hazardous_substances: false
securing_measures:
  Q655:
    type: electrical
    location: Local isolator
    actual: planned
clearance_measurements: []
referenced_documents:
- title: LOTO list
  id: 27/7943
  status: released
- title: Fall protection concept
  id: 27/7805
  status: released
- title: Anchor device test certificate
  id: 27/5178
  status: released
  valid_through: '2028-03-25'
- title: Lifting plan
  id: 27/5565
  status: released
- title: Hoist test certificate
  id: 27/2517
  status: released
  valid_through: '2028-05-12'
e_signatures:
- signer: Nico Ferrari
  function: Shift Chemist
  scope:
  - electrical_intervention
  timestamp: '2027-09-10T09:37:00+01:00'
- signer: Regula Amstutz
  function: Plant Manager
  scope:
  - work_at_height
  - lifting
  timestamp: '2027-09-10T09:48:00+01:00'
annotation: 'Update 09:50: the electrician has now switched off Q655, locked it and verified absence of
  voltage.'
