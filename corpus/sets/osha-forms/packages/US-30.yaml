# PermitPost record export
plant: Windlass Prairie Grain Cooperative, Elevator B
time_zone: America/Chicago
ticket_no: WP-8390
work_category: Cold Work
ticket_status: Open
asset_name: Bin B-12
job_summary: Climb inside the bin through the side hatch and re-hang the temperature cable
effective: "2026-11-05 09:00"
expiration: "2026-11-05 15:00"
team:
  - employee: Dale Huskerby
    duty: Mechanic
pre_job_checks:
  job_briefing_held: true
  hand_tools_in_good_condition: true
authorization:
  signed_by: Lowell Siloway
  title: Superintendent
  signed_time: "2026-11-05 09:10"
notes: null
