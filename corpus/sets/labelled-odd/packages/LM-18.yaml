base: Nordhavn Service Port
work_pass: NH-5956
component: Conveyor frame CV-43
assignment: Crane in and weld a new leg
usable:
  earliest: '2027-02-25T12:00:00+02:00'
  latest: '2027-02-25T21:00:00+02:00'
watch_out_for:
- sparks and flame
- crane operation
safeguards:
  energy_stops: []
  breathing_air:
  - checked_for: flammable
    got: 0.5
    scale: '%LEL'
    moment: '2027-02-25T13:37:00+02:00'
  binder:
  - paper: fire guard record
    no.: FGR-5680
    availability: on hand
  - paper: spark blanket check
    no.: SBC-9383
    availability: on hand
  - paper: lift procedure
    no.: LP-1930
    availability: on hand
  - paper: lifting accessories certificate
    no.: LAC-8445
    availability: on hand
    fine_until: '2027-10-28'
green_lights:
- from: Edwina Eastlake
  acting_as: work leader
  concerning:
  - sparks and flame
  mark: signed
  moment: '2027-02-25T13:59:00+02:00'
- from: Alma Holloway
  acting_as: site coordinator
  concerning:
  - crane operation
  mark: signed
  moment: '2027-02-25T14:00:00+02:00'
by_the_way: The shackle dropped into the empty tank alongside, so Mick will climb in through the manway
  for it first.
