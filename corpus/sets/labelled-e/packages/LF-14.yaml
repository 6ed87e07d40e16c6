# Aarefeld Pharma AG, ePermit
permit_no: WP-2026-2449
installation: Nitrogen line, building 12
work_order_text: Orbital weld of new branch
release_period:
  begin: '2026-10-18T07:00:00+01:00'
  end: '2026-10-18T18:30:00+01:00'
special_hazards:
  vessel_entry: false
  hot_work: true
  electrical_intervention: false
  work_at_height: false
  pressurised_equipment: true
  earthworks: false
  lifting: false
  hazardous_substances: false
securing_measures:
  PV-591:
    type: pressure
    location: Upstream
    actual: closed_locked
  PV-594:
    type: pressure
    location: Downstream
    actual: closed_locked
clearance_measurements:
- measured_at: '2026-10-18T09:55:00+01:00'
  values:
    flammable vapour: 0 ppm
referenced_documents:
- title: Fire watch protocol
  id: 26/9353
  status: released
- title: Spark shielding checklist
  id: 26/7675
  status: released
- title: Depressurisation and emptying protocol
  id: 26/7881
  status: requested
e_signatures:
- signer: Beat Zgraggen
  function: Site Safety
  scope:
  - hot_work
  timestamp: '2026-10-18T10:23:00+01:00'
- signer: Nico Ferrari
  function: Shift Chemist
  scope:
  - pressurised_equipment
  timestamp: '2026-10-18T10:36:00+01:00'
annotation: ''
