site: Bayou Corvane Terminal
permit_no: BCT-26-1488
category: Hot Work
state: Active
effective: 2026-08-27 08:30 CDT
expiration: 2026-08-27 16:30 CDT
equipment: Slop tank TK-31
scope_of_work: Weld repad on outside of shell at nozzle N2
crew:
  welder: Alcide Fontreaux
  fire_watch: Tran Belloway
container:
  previously_held_product: yes
  cleaned_and_gas_freed: yes
  all_lines_blinded: yes
precautions:
  job_site_inspected: yes
  extinguisher_staged: yes
  sprinklers_in_service: n/a
  drains_covered: yes
  post_work_fire_watch_minutes: 45
max_allowed_lel_pct: 5
gas_checks:
  - location: inside tank
    time: 2026-08-27 08:55 CDT
    lel_pct: 14
    oxygen_pct: 20.6
    tester: Odile Sarpentier
  - location: work area, outside tank
    time: 2026-08-27 09:00 CDT
    lel_pct: 0
    oxygen_pct: 20.9
    tester: Odile Sarpentier
authorization:
  issuer: Marcus Thibbodale
  e_signed: 2026-08-27 09:12 CDT
remarks: Contractor truck parks at gate 2.
