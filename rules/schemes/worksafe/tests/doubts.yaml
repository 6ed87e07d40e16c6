# Where a doubt lands, and what it outranks.
format: 1
start: 2026-09-17T10:00:00Z
reading:
  valid_from: 2026-09-17T08:00:00Z
  valid_to: 2026-09-17T18:00:00Z
  declared_hazards: [pressurised_system, hazardous_substance]
  isolations:
    - {tag: PR-474, kind: pressure, state: isolated}
  gas_readings:
    - {analyte: toxic, value: 0, unit: ppm, taken_at: 2026-09-17T09:30:00Z}
  attachments:
    - {kind: depress_record, reference: DP-1}
    - {kind: substance_sheet, reference: SDS-1}
  signoffs:
    - {name: A. Signer, authorised_for: [pressurised_system, hazardous_substance], signed_at: 2026-09-17T09:30:00Z}

cases:
  about a listed point:
    reading:
      doubts:
        - {quote: "the lock has come off PR-474", reason: Not understood., record: isolation, item: PR-474, topics: [pressure]}
    expect:
      ISO-PRESS: {verdict: UNDETERMINED, why: "Not understood."}

  about one kind of document:
    reading:
      doubts:
        - {quote: "drain record to follow", reason: Not understood., record: attachment, topics: [depress_record]}
    expect:
      ATT-DEPRESS: {verdict: UNDETERMINED, why: "Not understood."}

  about one analyte:
    reading:
      doubts:
        - {quote: "H2S alarm earlier", reason: Not understood., record: gas_reading, topics: [toxic]}
    expect:
      ATM-TOX: {verdict: UNDETERMINED, why: "Not understood."}

  about the signature for one hazard:
    reading:
      doubts:
        - {quote: "chemist to countersign", reason: Not understood., record: signoff, topics: [hazardous_substance]}
    expect:
      AUTH-HS: {verdict: UNDETERMINED, why: "Not understood."}

  a disputed signer takes every hazard that they signed for:
    reading:
      doubts:
        - {quote: "Signer withdrew", reason: Not understood., record: signoff, item: A. Signer, topics: [hazardous_substance]}
    expect:
      AUTH-PS: {verdict: UNDETERMINED, why: "Not understood."}
      AUTH-HS: {verdict: UNDETERMINED, why: "Not understood."}

  a retraction that names nothing touches all that it could mean:
    reading:
      doubts:
        - {quote: "the other one is passing", reason: Not understood., record: isolation}
    expect:
      ISO-PRESS: {verdict: UNDETERMINED, why: "Not understood."}
      DEC-CONS: {verdict: UNDETERMINED, why: "Not understood."}

  about nothing in particular:
    reading:
      doubts:
        - {quote: "ignore the above", reason: Not understood.}
    expect:
      WIN-VALID: {verdict: UNDETERMINED, why: "Not understood."}
      DEC-CONS: {verdict: UNDETERMINED, why: "Not understood."}
      ISO-PRESS: {verdict: UNDETERMINED, why: "Not understood."}
      ATT-DEPRESS: {verdict: UNDETERMINED, why: "Not understood."}
      AUTH-PS: {verdict: UNDETERMINED, why: "Not understood."}
      ATM-TOX: {verdict: UNDETERMINED, why: "Not understood."}
      ATT-DATASHEET: {verdict: UNDETERMINED, why: "Not understood."}
      AUTH-HS: {verdict: UNDETERMINED, why: "Not understood."}

  about the permit (status):
    reading:
      doubts:
        - {quote: "do not start", reason: Not understood., record: status}
    expect:
      WIN-VALID: {verdict: UNDETERMINED, why: "Not understood."}

  about the permit (valid_from):
    reading:
      doubts:
        - {quote: "from 03/04", reason: Not understood., record: valid_from}
    expect:
      WIN-VALID: {verdict: UNDETERMINED, why: "Not understood."}

  about the permit (valid_to):
    reading:
      doubts:
        - {quote: "until further notice", reason: Not understood., record: valid_to}
    expect:
      WIN-VALID: {verdict: UNDETERMINED, why: "Not understood."}

  about the permit (permit_id):
    reading:
      doubts:
        - {quote: "replaces PK-9", reason: Not understood., record: permit_id}
    expect:
      WIN-VALID: {verdict: UNDETERMINED, why: "Not understood."}

  about the hazards:
    reading:
      doubts:
        - {quote: "job now includes welding", reason: Not understood., record: declared, topics: [hot_work]}
    expect:
      DEC-CONS: {verdict: UNDETERMINED, why: "Not understood."}

  about the hazards and a named control:
    reading:
      doubts:
        - {quote: "fumes from welding", reason: Not understood., record: declared, controls: [ATM-TOX]}
    expect:
      DEC-CONS: {verdict: UNDETERMINED, why: "Not understood."}
      ATM-TOX: {verdict: UNDETERMINED, why: "Not understood."}

  about a kind that no required control reads:
    reading:
      doubts:
        - {quote: "fire watch went home", reason: Not understood., record: attachment, topics: [fire_watch]}
    expect:
      DEC-CONS: {verdict: UNDETERMINED, why: "Not understood."}

  about a signature that no required control reads:
    reading:
      doubts:
        - {quote: "lift not signed", reason: Not understood., record: signoff, topics: [lifting_operation]}
    expect:
      DEC-CONS: {verdict: UNDETERMINED, why: "Not understood."}

  about a control that is not required:
    reading:
      doubts:
        - {quote: "check the screens", reason: Not understood., controls: [ATT-SCREEN]}
    expect:
      DEC-CONS: {verdict: UNDETERMINED, why: "Not understood."}

  it outranks an absence:
    without: [isolations]
    reading:
      doubts:
        - {quote: "PR-474 ???", reason: Not understood., record: isolation, topics: [pressure]}
    expect:
      ISO-PRESS: {verdict: UNDETERMINED, why: "Not understood."}

  it outranks the absence of a fresh test:
    reading:
      gas_readings:
        - {analyte: toxic, value: 0, unit: ppm, taken_at: 2026-09-17T05:00:00Z}
      doubts:
        - {quote: "retested, fine", reason: Not understood., record: gas_reading, topics: [toxic]}
    expect:
      ATM-TOX: {verdict: UNDETERMINED, why: "Not understood."}

  it outranks the absence of a retest:
    reading:
      gas_readings:
        - {analyte: toxic, value: 50, unit: ppm, taken_at: 2026-09-17T05:00:00Z}
      doubts:
        - {quote: "retested, fine", reason: Not understood., record: gas_reading, topics: [toxic]}
    expect:
      ATM-TOX: {verdict: UNDETERMINED, why: "Not understood."}

  it outranks the absence of any signature:
    without: [signoffs]
    reading:
      doubts:
        - {quote: "signed (illegible)", reason: Not understood., record: signoff, topics: [pressurised_system]}
    expect:
      AUTH-PS: {verdict: UNDETERMINED, why: "Not understood."}
      AUTH-HS: {verdict: UNDETERMINED, why: "Not understood."}

  it outranks the absence of a hazard for a stray:
    reading:
      attachments:
        - {kind: depress_record, reference: DP-1}
        - {kind: substance_sheet, reference: SDS-1}
        - {kind: fire_watch, reference: FW-1}
      doubts:
        - {quote: "also HW", reason: Not understood., record: declared}
    expect:
      DEC-CONS: {verdict: UNDETERMINED, why: "Not understood."}

  so does a doubt that could be about anything:
    reading:
      attachments:
        - {kind: depress_record, reference: DP-1}
        - {kind: substance_sheet, reference: SDS-1}
        - {kind: fire_watch, reference: FW-1}
      doubts:
        - {quote: "see overleaf", reason: Not understood.}
    expect:
      WIN-VALID: {verdict: UNDETERMINED, why: "Not understood."}
      DEC-CONS: {verdict: UNDETERMINED, why: "Not understood."}
      ISO-PRESS: {verdict: UNDETERMINED, why: "Not understood."}
      ATT-DEPRESS: {verdict: UNDETERMINED, why: "Not understood."}
      AUTH-PS: {verdict: UNDETERMINED, why: "Not understood."}
      ATM-TOX: {verdict: UNDETERMINED, why: "Not understood."}
      ATT-DATASHEET: {verdict: UNDETERMINED, why: "Not understood."}
      AUTH-HS: {verdict: UNDETERMINED, why: "Not understood."}

  an absence elsewhere stands:
    reading:
      attachments:
        - {kind: depress_record, reference: DP-1}
      doubts:
        - {quote: "drain record to follow", reason: Not understood., record: attachment, topics: [depress_record]}
    expect:
      ATT-DATASHEET: {verdict: MISSING, why: "no substance data sheet"}
      ATT-DEPRESS: {verdict: UNDETERMINED, why: "Not understood."}

  an undoubted open valve stands:
    reading:
      isolations:
        - {tag: PR-474, kind: pressure, state: isolated}
        - {tag: PR-475, kind: pressure, state: open}
      doubts:
        - {quote: "PR-474?", reason: Not understood., record: isolation, item: PR-474, topics: [pressure]}
    expect:
      ISO-PRESS: {verdict: INCONSISTENT, why: "PR-475 is listed but open."}

  a disputed open valve is never just dropped:
    reading:
      isolations:
        - {tag: PR-474, kind: pressure, state: isolated}
        - {tag: PR-475, kind: pressure, state: open}
      doubts:
        - {quote: "PR-475 now shut?", reason: Not understood., record: isolation, item: PR-475, topics: [pressure]}
    expect:
      ISO-PRESS: {verdict: UNDETERMINED, why: "Not understood."}

  an undoubted failed test stands:
    reading:
      gas_readings:
        - {analyte: toxic, value: 50, unit: ppm, taken_at: 2026-09-17T09:30:00Z}
      doubts:
        - {quote: "retested, fine", reason: Not understood., record: gas_reading, topics: [toxic]}
    expect:
      ATM-TOX: {verdict: INCONSISTENT, why: "50 ppm at 09:30 is over"}

  a point with no state:
    reading:
      isolations:
        - {tag: PR-474, kind: pressure, state: isolated}
        - {tag: PR-475, kind: pressure}
    expect:
      ISO-PRESS: {verdict: UNDETERMINED, why: "it has no state"}

  a point with no tag:
    reading:
      isolations:
        - {tag: PR-474, kind: pressure, state: isolated}
        - {kind: pressure, state: isolated}
    expect:
      ISO-PRESS: {verdict: UNDETERMINED, why: "it has no tag"}

  a test with no value:
    reading:
      gas_readings:
        - {analyte: toxic, value: 0, unit: ppm, taken_at: 2026-09-17T09:30:00Z}
        - {analyte: toxic, unit: ppm, taken_at: 2026-09-17T09:40:00Z}
    expect:
      ATM-TOX: {verdict: UNDETERMINED, why: "it has no value"}

  a test with no unit:
    reading:
      gas_readings:
        - {analyte: toxic, value: 0, unit: ppm, taken_at: 2026-09-17T09:30:00Z}
        - {analyte: toxic, value: 1, taken_at: 2026-09-17T09:40:00Z}
    expect:
      ATM-TOX: {verdict: UNDETERMINED, why: "it has no unit"}

  a test with no time:
    reading:
      gas_readings:
        - {analyte: toxic, value: 0, unit: ppm, taken_at: 2026-09-17T09:30:00Z}
        - {analyte: toxic, value: 1, unit: ppm}
    expect:
      ATM-TOX: {verdict: UNDETERMINED, why: "it has no taken"}

  a document with no reference:
    reading:
      attachments:
        - {kind: substance_sheet, reference: SDS-1}
        - {kind: depress_record}
    expect:
      ATT-DEPRESS: {verdict: UNDETERMINED, why: "it has no reference"}

  a signature with no time:
    reading:
      signoffs:
        - {name: A. Signer, authorised_for: [pressurised_system, hazardous_substance]}
    expect:
      AUTH-PS: {verdict: UNDETERMINED, why: "it has no signed"}
      AUTH-HS: {verdict: UNDETERMINED, why: "it has no signed"}

  about a gas that no required control reads:
    reading:
      doubts:
        - {quote: "LEL alarm earlier", reason: Not understood., record: gas_reading, topics: [flammable]}
    expect:
      DEC-CONS: {verdict: UNDETERMINED, why: "Not understood."}
