company: Nordhavn Aquafeed AS
work permit:
  where: Seawater intake pipe
  what: Uncover pipe at the shore manhole
  period:
    from: '2027-05-12 05:00:00+02:00'
    to: '2027-05-12 15:00:00+02:00'
  number: AT-2027-2063
risk areas:
- digging
isolation plan:
  +A3-Q17:
    equipment: intake pump breaker
    isolates: electrical
    state: set and locked
gas checks: []
documentation:
- type: cable and pipe detection
  archive no: D-27-2438
  valid through: 2027-08-11
  availability: enclosed
- type: trench shoring plan
  archive no: D-27-7008
  availability: enclosed
signed off by:
- person: Torstein Vågen
  position: shift manager
  applies to:
  - digging
  when: '2027-05-12 07:25:00+02:00'
message to crew: Put the gravel on the north side.
