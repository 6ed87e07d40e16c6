company: Nordhavn Aquafeed AS
work permit:
  where: Fish oil tank 6
  what: Enter and inspect heating coil
  period:
    from: '2026-05-21 08:00:00+02:00'
    to: '2026-05-21 18:00:00+02:00'
  number: AT-2026-1040
risk areas:
- entry of tanks and enclosed spaces
isolation plan:
  V-6010:
    equipment: oil filling line
    isolates: process line
    state: set and locked
  V-6022:
    equipment: transfer line
    isolates: process line
    state: set and locked
gas checks:
- measured: '2026-05-21 09:15:00+02:00'
  oxygen: 20.6 vol%
  flammable gas: 0 %LEL
  H2S: 3 ppm
documentation:
- type: rescue plan for entry
  archive no: D-26-5423
  valid through: 2027-02-26
  availability: enclosed
signed off by:
- person: Ingrid Sæther
  position: area responsible
  applies to:
  - entry of tanks and enclosed spaces
  when: '2026-05-21 09:42:00+02:00'
message to crew: V-6022 is leaking through. Oil is still running into the tank, so it cannot
  be counted as isolated until a blind is in.
