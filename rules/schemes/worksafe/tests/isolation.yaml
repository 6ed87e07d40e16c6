# ISO-*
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
  isolated:
    expect:
      ISO-PRESS: {verdict: SATISFIED, why: "PR-474 is isolated."}

  none listed:
    without: [isolations]
    expect:
      ISO-PRESS: {verdict: MISSING, why: "No pressure isolation is listed."}

  only another kind is listed:
    reading:
      isolations:
        - {tag: SP-1, kind: process_line, state: isolated}
    expect:
      ISO-PRESS: {verdict: MISSING, why: "No pressure isolation"}
      DEC-CONS: {verdict: INCONSISTENT, why: "process line isolation SP-1"}

  one of two is open:
    reading:
      isolations:
        - {tag: PR-474, kind: pressure, state: isolated}
        - {tag: PR-475, kind: pressure, state: open}
    expect:
      ISO-PRESS: {verdict: INCONSISTENT, why: "PR-475 is listed but open."}

  not applied:
    reading:
      isolations:
        - {tag: PR-474, kind: pressure, state: not_applied}
    expect:
      ISO-PRESS: {verdict: INCONSISTENT, why: "PR-474 is listed but not applied."}

  a second row that calls it isolated cures nothing:
    reading:
      isolations:
        - {tag: PR-474, kind: pressure, state: open}
        - {tag: PR-474, kind: pressure, state: isolated}
    expect:
      ISO-PRESS: {verdict: INCONSISTENT, why: "PR-474 is listed but open."}

  a tag keeps its letter case:
    reading:
      isolations:
        - {tag: pv-1, kind: pressure, state: open}
    expect:
      ISO-PRESS: {verdict: INCONSISTENT, why: "pv-1 is listed"}
