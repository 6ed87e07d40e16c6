base: Nordhavn Service Port
work_pass: NH-2642
component: Access road, marker 3
assignment: Trench for a new duct
usable:
  earliest: '2027-05-15T12:00:00+02:00'
  latest: '2027-05-15T22:00:00+02:00'
watch_out_for:
- trenching
safeguards:
  energy_stops: []
  breathing_air: []
  binder:
  - paper: buried cable survey
    no.: BCS-9509
    availability: on hand
    fine_until: '2027-11-03'
  - paper: trench wall support design
    no.: TWS-7171
    availability: on hand
green_lights:
- from: Lorcan Ackroyd
  acting_as: work leader
  concerning:
  - trenching
  mark: signed
  moment: '2027-05-15T14:20:00+02:00'
by_the_way: No hot work is involved in this job.
