factory: Shinano Battery Materials
application_no: "424636"
facility: Ammonia header
work_content: Exchange regulator
permitted_period: {from: 2026-10-13T07:00:00+09:00, to: 2026-10-13T17:00:00+09:00}
dangerous_work: [high-pressure gas work, specified chemical work]
energy_cutoff:
  - {no: "IV162", name: "Upstream block", class: "pressure", situation: "cut off and locked"}
  - {no: "IV250", name: "Downstream block", class: "pressure", situation: "cut off and locked"}
concentration_measurement:
  - {item: "NH3", value: 2, unit: "ppm", measured: "2026-10-13T12:45:00+09:00"}
attached_sheets:
  - {name: "depressurization record", no: "DR-1080", situation: "under request"}
  - {name: "SDS", no: "SDS-5559", situation: "attached"}
approval_stamps:
  - {name: "Haruka Morioka", post: "Section Chief", scope: ["high-pressure gas work", "specified chemical work"], stamped: "2026-10-13T12:55:00+09:00"}
