company: Nordhavn Aquafeed AS
work permit:
  where: Quay unloader tower
  what: Lift down the wear bend and unbolt it from the top platform
  period:
    from: '2026-08-13 07:00:00+02:00'
    to: '2026-08-13 14:00:00+02:00'
  number: AT-2026-1288
risk areas:
- work in the height
- crane and lifting
isolation plan: {}
gas checks: []
documentation:
- type: fall protection plan
  archive no: D-26-6944
  availability: enclosed
- type: certificate for anchor points
  archive no: D-26-5576
  valid through: 2026-08-13
  availability: enclosed
- type: lifting plan
  archive no: D-26-8325
  availability: enclosed
- type: certificate for lifting gear
  archive no: D-26-7683
  valid through: 2027-02-24
  availability: enclosed
signed off by:
- person: Torstein Vågen
  position: shift manager
  applies to:
  - work in the height
  - crane and lifting
  when: '2026-08-13 08:40:00+02:00'
message to crew: The next raw material boat is expected on Sunday.
