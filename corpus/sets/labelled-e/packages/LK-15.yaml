factory: Shinano Battery Materials
application_no: "535274"
facility: Kiln hall lighting
work_content: Exchange ballast
permitted_period: {from: 2027-03-15T06:00:00+09:00, to: 2027-03-15T16:00:00+09:00}
dangerous_work: [live-line work, high-place work]
energy_cutoff:
  - {no: "Q536", name: "Main supply", class: "electric", situation: "cut off and locked"}
concentration_measurement: []
attached_sheets:
  - {name: "lockout ledger", no: "LL-4181", situation: "attached"}
  - {name: "fall prevention plan", no: "FPP-3827", situation: "attached"}
  - {name: "anchor inspection certificate", no: "AIC-9319", valid_until: "2027-11-21", situation: "attached"}
approval_stamps:
  - {name: "Haruka Morioka", post: "Section Chief", scope: ["live-line work"], stamped: "2027-03-15T09:12:00+09:00"}
  - {name: "Kenji Tsuda", post: "Work Leader", scope: ["high-place work"], stamped: "2027-03-15T09:15:00+09:00"}
special_mention: >
  Mr Tsuda stamped this sheet by mistake, it was meant for another job.
  Please treat his approval as not given.
