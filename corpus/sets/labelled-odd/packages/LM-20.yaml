base: Nordhavn Service Port
work_pass: NH-3860
component: Dosing pump DP-22
assignment: Swap the motor in the ammonia enclosure
usable:
  earliest: '2027-03-14T10:00:00+02:00'
  latest: '2027-03-14T20:00:00+02:00'
watch_out_for:
- electrical intervention
- chemical contact
safeguards:
  energy_stops:
  - at: MCC-864
    stops: electrical
    name: main feeder
    currently: blocked and locked
  breathing_air:
  - checked_for: toxic (NH3)
    got: 2
    scale: ppm
    moment: '2027-03-14T12:55:00+02:00'
  binder:
  - paper: lock log
    no.: LL-9737
    availability: on hand
green_lights:
- from: Wanda Ackroyd
  acting_as: work leader
  concerning:
  - electrical intervention
  mark: signed
  moment: '2027-03-14T13:20:00+02:00'
- from: Piers Jessop
  acting_as: site coordinator
  concerning:
  - chemical contact
  mark: signed
  moment: '2027-03-14T13:14:00+02:00'
by_the_way: Visitors on site after lunch.
