site: Bayou Corvane Terminal
permit_no: BCT-26-1472
category: Hot Work
state: Active
effective: 2026-08-25 08:00 CDT
expiration: 2026-08-25 16:00 CDT
equipment: Diesel day tank TK-18
scope_of_work: Weld ladder clip to outside of shell
crew:
  welder: Alcide Fontreaux
  fire_watch: June Merriwick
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
    time: 2026-08-25 08:25 CDT
    lel_pct: 0
    oxygen_pct: 20.9
    tester: Odile Sarpentier
  - location: work area, outside tank
    time: 2026-08-25 08:30 CDT
    lel_pct: 0
    oxygen_pct: 20.9
    tester: Odile Sarpentier
authorization:
  issuer: Marcus Thibbodale
  e_signed: 2026-08-25 08:42 CDT
remarks: Water cooler is at the truck rack.
