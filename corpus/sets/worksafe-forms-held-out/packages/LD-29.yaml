company: Nordhavn Aquafeed AS
work permit:
  where: Silage acid station
  what: Change formic acid pump hose
  period:
    from: '2027-03-04 12:00:00+01:00'
    to: '2027-03-04 20:00:00+01:00'
  number: AT-2027-1876
risk areas:
- hazardous chemicals
isolation plan: {}
gas checks:
- measured: '2027-03-03 12:30:00+01:00'
  formic acid vapour: 1 ppm
documentation: []
signed off by:
- person: Ingrid Sæther
  position: area responsible
  applies to:
  - hazardous chemicals
  when: '2027-03-04 12:42:00+01:00'
message to crew: Canteen closes early today.
