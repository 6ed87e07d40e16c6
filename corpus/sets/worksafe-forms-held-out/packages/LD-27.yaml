company: Nordhavn Aquafeed AS
work permit:
  where: Extruder 2 steam conditioner
  what: Weld leaking steam nozzle
  period:
    from: '2026-10-15 10:00:00+02:00'
    to: '2026-10-15 19:00:00+02:00'
  number: AT-2026-1441
risk areas:
- hot work class A
- pressurised systems
isolation plan:
  SV-2203:
    equipment: steam supply
    isolates: pressure
    state: set and locked
gas checks:
- measured: '2026-10-15 12:50:00+02:00'
  flammable gas: 0 %LEL
documentation:
- type: fire guard checklist
  archive no: D-26-3323
  availability: enclosed
- type: spark cover checklist
  archive no: D-26-8429
  availability: enclosed
- type: bleed-off and draining report
  archive no: D-26-2462
  availability: enclosed
signed off by:
- person: Ingrid Sæther
  position: area responsible
  applies to:
  - hot work class A
  - pressurised systems
  when: '2026-10-15 12:12:00+02:00'
