# PermitPost record export
plant: Windlass Prairie Grain Cooperative, Elevator B
time_zone: America/Chicago
ticket_no: WP-7714
work_category: Confined Space Entry
ticket_status: Cancelled
asset_name: Boot pit BP-2
job_summary: Shovel out spilled corn
effective: "2026-03-26 08:00"
expiration: "2026-03-26 14:00"
team:
  - employee: Orrin Chaffee-Bell
    duty: Entrant
  - employee: Maisie Threshwell
    duty: Attendant
  - employee: Lowell Siloway
    duty: Entry Supervisor
space_entry:
  hazards_present: [grain dust, low oxygen, carbon monoxide, moving leg belt]
  entry_criteria: O2 19.5-23.5%, LEL under 10%, CO under 35 ppm
  gear: [harness, lifeline, tripod, dust mask, gas monitor]
  comms: Voice and hand radio
  rescue_by: Windlass Volunteer Fire Department
  rescue_phone: 911
energy_controls:
  - device: DS-LEG2
    energy: Electrical, leg drive
    control: Locked out
    lock_owner: Orrin Chaffee-Bell
air_tests:
  - time: "2026-03-26 08:15"
    oxygen_pct: 20.8
    lel_pct: 0
    co_ppm: 3
    tester: Maisie Threshwell
pre_job_checks:
  crew_training_current: true
  opening_guarded: true
authorization:
  signed_by: Lowell Siloway
  title: Entry Supervisor
  signed_time: "2026-03-26 08:25"
notes: Crew moved to rail loadout.
