factory: Shinano Battery Materials
application_no: "331570"
facility: Reactor R-3
work_content: Weld baffle inside
permitted_period: {from: 2026-08-13T07:00:00+09:00, to: 2026-08-13T18:00:00+09:00}
dangerous_work: [tank entry, fire-using work]
energy_cutoff:
  - {no: "HV448", name: "Inlet line", class: "process piping", situation: "cut off and locked"}
  - {no: "HV444", name: "Outlet line", class: "process piping", situation: "cut off and locked"}
concentration_measurement:
  - {item: "O2", value: 20.6, unit: "vol%", measured: "2026-08-13T05:00:00+09:00"}
  - {item: "combustible", value: 8, unit: "%LEL", measured: "2026-08-13T05:00:00+09:00"}
  - {item: "NH3", value: 1, unit: "ppm", measured: "2026-08-13T05:00:00+09:00"}
  - {item: "O2", value: 20.6, unit: "vol%", measured: "2026-08-13T08:45:00+09:00"}
  - {item: "combustible", value: 0.5, unit: "%LEL", measured: "2026-08-13T08:45:00+09:00"}
  - {item: "NH3", value: 1, unit: "ppm", measured: "2026-08-13T08:45:00+09:00"}
attached_sheets:
  - {name: "rescue plan", no: "RP-8572", valid_until: "2027-03-07", situation: "attached"}
  - {name: "fire watcher record", no: "FWR-4584", situation: "attached"}
  - {name: "spark sheet check", no: "SSC-3608", situation: "attached"}
approval_stamps:
  - {name: "Haruka Morioka", post: "Section Chief", scope: ["tank entry"], stamped: "2026-08-13T08:57:00+09:00"}
  - {name: "Kenji Tsuda", post: "Work Leader", scope: ["fire-using work"], stamped: "2026-08-13T08:59:00+09:00"}
special_mention: >
  Morning exercise and pointing check were done.
