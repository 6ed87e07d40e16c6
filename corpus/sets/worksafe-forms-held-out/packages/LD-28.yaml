company: Nordhavn Aquafeed AS
work permit:
  where: Hammer mill 1
  what: Change main contactor
  period:
    from: '2027-01-28 06:00:00+01:00'
    to: '2027-01-28 14:00:00+01:00'
  number: AT-2027-1693
risk areas:
- work on electrical systems
isolation plan:
  +A1-Q04:
    equipment: mill main breaker
    isolates: electrical
    state: set and locked
gas checks: []
documentation:
- type: lock-out list
  archive no: D-27-2432
  availability: enclosed
signed off by:
- person: Torstein Vågen
  position: shift manager
  applies to:
  - work on electrical systems
  when: '2027-01-28 07:55:00+01:00'
