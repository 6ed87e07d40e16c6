# PermitPost record export
plant: Windlass Prairie Grain Cooperative, Elevator B
time_zone: America/Chicago
ticket_no: WP-8052
work_category: Lockout/Tagout
ticket_status: Open
asset_name: Drag conveyor DC-4
job_summary: Replace worn paddles and tension the chain
effective: "2026-07-30 07:00"
expiration: "2026-07-30 17:00"
team:
  - employee: Pru Barleyman
    duty: Authorized Employee
    personal_lock_no: G-17
  - employee: Orrin Chaffee-Bell
    duty: Authorized Employee
    personal_lock_no: G-22
energy_controls:
  - device: DS-DC4
    energy: Electrical, 480 V drive
    control: Locked out
    lock_owner: Pru Barleyman
  - device: AV-41
    energy: Air to slide gate
    control: Closed and locked
    lock_owner: Pru Barleyman
pre_job_checks:
  operators_notified: true
  stored_energy_relieved: true
  zero_energy_verified: true
authorization:
  signed_by: Lowell Siloway
  title: Superintendent
  signed_time: "2026-07-30 07:30"
notes: Parts are on the shop bench.
