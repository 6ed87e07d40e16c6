# What each fault sends the desk to get, and who signs for it. A step that is not listed fails the case.
format: 1
start: 2026-09-17T10:00:00Z
reading:
  valid_from: 2026-09-17T08:00:00Z
  valid_to: 2026-09-17T18:00:00Z
  declared_hazards: [confined_space]
  isolations:
    - {tag: SP-1, kind: process_line, state: isolated}
  gas_readings:
    - &oxygen {analyte: oxygen, value: 20.9, unit: pct, taken_at: 2026-09-17T09:30:00Z}
    - &flammable {analyte: flammable, value: 0, unit: pctLEL, taken_at: 2026-09-17T09:30:00Z}
    - {analyte: toxic, value: 0, unit: ppm, taken_at: 2026-09-17T09:30:00Z}
  attachments:
    - {kind: rescue_plan, reference: RP-1, valid_until: 2026-09-17}
  signoffs:
    - {name: A. Signer, authorised_for: [confined_space], signed_at: 2026-09-17T09:40:00Z}

cases:
  nothing but the hazard:
    without: [valid_from, valid_to, isolations, gas_readings, attachments, signoffs]
    expect:
      WIN-VALID: {verdict: MISSING, cure: [its full validity window. (the permit issuer)]}
      ATM-INIT:
        verdict: MISSING
        cure: ["new oxygen test, no more than 120 min before the start. (the gas tester)", new flammable, new toxic]
      ISO-PROC: {verdict: MISSING, cure: [every process line isolation that the job needs]}
      ATT-RESCUE: {verdict: MISSING, cure: [Get an in-date rescue plan for this space. (the rescue lead)]}
      AUTH-CS: {verdict: MISSING, cure: [signed for before the start. (someone authorised for confined space)]}

  no hazard:
    without: [declared_hazards, isolations, gas_readings, attachments]
    expect:
      DEC-CONS: {verdict: MISSING, cure: [hazards assessed]}

  a suspended permit that has also run out:
    reading: {status: suspended, valid_to: 2026-09-17T09:00:00Z}
    expect:
      WIN-VALID: {verdict: INCONSISTENT, cure: [one that is suspended, a new permit issued that covers the start]}

  an empty window that is not open yet:
    reading: {valid_from: 2026-09-17T18:00:00Z}
    expect:
      WIN-VALID: {verdict: INCONSISTENT, cure: [ends after it begins, "Wait for the window to open at 18:00"]}

  only what failed is sent for:
    reading:
      isolations:
        - {tag: SP-1, kind: process_line, state: isolated}
        - {tag: SP-2, kind: process_line, state: open}
        - {tag: DB-1, kind: electrical, state: open}
      attachments:
        - {kind: rescue_plan, reference: RP-1, valid_until: 2026-09-17}
        - {kind: rescue_plan, reference: RP-2, valid_until: 2026-09-16}
        - {kind: rescue_plan, reference: RP-3}
    expect:
      DEC-CONS: {verdict: INCONSISTENT, cure: [reassessed for the hazard that this evidence points to]}
      ISO-PROC: {verdict: INCONSISTENT, cure: [Get SP-2 isolated and proved at the plant. (the isolating authority)]}
      ATT-RESCUE: {verdict: INCONSISTENT, cure: [to supersede RP-2. (the rescue lead), to supersede RP-3]}

  a fresh test in another unit:
    reading:
      gas_readings: [*oxygen, *flammable, {analyte: toxic, value: 1, unit: mg/m3, taken_at: 2026-09-17T09:00:00Z}]
    expect:
      ATM-INIT: {verdict: INCONSISTENT, cure: ["a meter that reads in ppm. The first test counts until 11:00"]}

  a stale failure:
    reading:
      gas_readings: [*oxygen, *flammable, {analyte: toxic, value: 40, unit: ppm, taken_at: 2026-09-17T06:00:00Z}]
    expect:
      ATM-INIT:
        verdict: INCONSISTENT
        cure: ["toxic 40 ppm at 06:00, then get a retest in the same place. (the gas tester)", new toxic test]

  a figure that settles nothing:
    reading:
      gas_readings: [*oxygen, *flammable, {analyte: toxic, value: "<20", unit: ppm, taken_at: 2026-09-17T09:30:00Z}]
    expect:
      ATM-INIT: {verdict: UNDETERMINED, cure: [repeated with an exact figure]}

  a test and a signature timed after the start:
    reading:
      gas_readings: [*oxygen, *flammable, {analyte: toxic, value: 0, unit: ppm, taken_at: 2026-09-17T10:20:00Z}]
      signoffs:
        - {name: A. Signer, authorised_for: [confined_space], signed_at: 2026-09-17T10:50:00Z}
        - {name: B. Signer, authorised_for: [confined_space], signed_at: 2026-09-17T10:30:00Z}
    expect:
      ATM-INIT: {verdict: INCONSISTENT, cure: ["toxic test timed at 10:20 is really done"]}
      AUTH-CS: {verdict: INCONSISTENT, cure: ["signature timed at 10:30 is really given"]}

  what is absent may be in the doubted passage:
    without: [signoffs]
    reading:
      doubts: [{quote: Bob was happy with it, reason: Not understood., record: signoff}]
    expect:
      AUTH-CS: {verdict: UNDETERMINED, cure: [Find out from its writer]}
