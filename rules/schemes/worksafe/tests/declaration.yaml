# DEC-CONS
format: 1
start: 2026-09-17T10:00:00Z
reading:
  valid_from: 2026-09-17T08:00:00Z
  valid_to: 2026-09-17T18:00:00Z
  declared_hazards: [pressurised_system]
  isolations:
    - {tag: PR-474, kind: pressure, state: isolated}
  attachments:
    - {kind: depress_record, reference: DP-1}
  signoffs:
    - {name: A. Signer, authorised_for: [pressurised_system], signed_at: 2026-09-17T09:30:00Z}

cases:
  everything is accounted for:
    expect:
      DEC-CONS: {verdict: SATISFIED, why: "account for every isolation, test and document"}

  no hazard is declared, which outranks the strays:
    reading:
      declared_hazards: []
    expect:
      DEC-CONS: {verdict: MISSING, why: "No hazard is declared."}

  a stray isolation:
    reading:
      isolations:
        - {tag: PR-474, kind: pressure, state: isolated}
        - {tag: MCC-4, kind: electrical, state: isolated}
    expect:
      DEC-CONS: {verdict: INCONSISTENT, why: "No declared hazard calls for the electrical isolation MCC-4."}

  an isolation of another kind is always stray:
    reading:
      isolations:
        - {tag: PR-474, kind: pressure, state: isolated}
        - {tag: X-1, kind: other, state: isolated}
    expect:
      DEC-CONS: {verdict: INCONSISTENT, why: "The isolation X-1 is of a kind that no declared hazard calls for."}

  a stray test:
    reading:
      gas_readings:
        - {analyte: flammable, value: 0, unit: pctLEL, taken_at: 2026-09-17T09:30:00Z}
    expect:
      DEC-CONS: {verdict: INCONSISTENT, why: "No declared hazard calls for the flammable test at 09:30."}

  a stray document:
    reading:
      attachments:
        - {kind: depress_record, reference: DP-1}
        - {kind: fire_watch, reference: FW-1}
    expect:
      DEC-CONS: {verdict: INCONSISTENT, why: "No declared hazard calls for the fire watch FW-1."}

  a signature for more than is declared is not stray:
    reading:
      signoffs:
        - {name: A. Signer, authorised_for: [pressurised_system, hot_work], signed_at: 2026-09-17T09:30:00Z}
    expect:
      DEC-CONS: {verdict: SATISFIED, why: "account for"}

  a mentioned hazard requires nothing:
    reading:
      mentions: [hot_work]
    expect:
      DEC-CONS: {verdict: SATISFIED, why: "account for"}
