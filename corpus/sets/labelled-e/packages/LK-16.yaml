factory: Shinano Battery Materials
application_no: "644752"
facility: Waste water pit
work_content: Dig and set pump well
permitted_period: {from: 2027-06-01T07:30:00+09:00, to: null}
dangerous_work: [digging work, crane and sling work]
energy_cutoff: []
concentration_measurement: []
attached_sheets:
  - {name: "buried object survey", no: "BOS-1693", valid_until: "2027-12-30", situation: "attached"}
  - {name: "earth retaining design", no: "ERD-3550", situation: "attached"}
  - {name: "lifting plan", no: "LP-9541", situation: "attached"}
  - {name: "crane inspection certificate", no: "CIC-3596", valid_until: "2028-01-14", situation: "attached"}
approval_stamps:
  - {name: "Haruka Morioka", post: "Section Chief", scope: ["digging work"], stamped: "2027-06-01T14:08:00+09:00"}
  - {name: "Kenji Tsuda", post: "Work Leader", scope: ["crane and sling work"], stamped: "2027-06-01T14:15:00+09:00"}
special_mention: >
  Visitors come at 15:00.
