# Advice, which changes no verdict.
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
  the description suggests a hazard that is not declared:
    reading:
      mentions: [confined_space, pressurised_system]
    expect: {}
    advice: [suggests confined space]

  the document does not name the desk's asset:
    asset: Receiver AR-4
    expect: {}
    advice: ["“Receiver AR-4”, which this document does not name"]

  it names the asset:
    asset: Valve PR-474
    expect: {}
    advice: []
