base: Nordhavn Service Port
work_pass: NH-6987
component: Settling tank ST-20
assignment: Enter and hose down
usable:
  earliest: '2027-05-21T11:00:00+02:00'
  latest: '2027-05-21T21:00:00+02:00'
watch_out_for:
- tight space entry
safeguards:
  energy_stops:
  - at: SP-204
    stops: process line
    name: feed inlet
    currently: blocked and locked
  - at: SP-207
    stops: process line
    name: bottom outlet
    currently: blocked and locked
  breathing_air:
  - checked_for: oxygen
    got: 20.9
    scale: '%'
    moment: '2027-05-21T12:08:00+02:00'
  - checked_for: flammable
    got: 0
    scale: '%LEL'
    moment: '2027-05-21T12:08:00+02:00'
  - checked_for: toxic (H2S)
    got: 1
    scale: ppm
    moment: '2027-05-21T12:08:00+02:00'
  binder:
  - paper: evacuation and rescue plan
    no.: EAR-6970
    availability: on hand
    fine_until: '2027-05-20'
green_lights:
- from: Piers Dunmore
  acting_as: work leader
  concerning:
  - tight space entry
  mark: signed
  moment: '2027-05-21T12:33:00+02:00'
by_the_way: Canteen shuts early today.
