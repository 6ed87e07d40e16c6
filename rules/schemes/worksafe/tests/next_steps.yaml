# Cures and advice.
format: 1
start: 2026-09-17T10:00:00Z
reading:
  valid_from: 2026-09-17T08:00:00Z
  valid_to: 2026-09-17T18:00:00Z
  declared_hazards: [energised_electrical]
  isolations:
    - {tag: MCC-4, kind: electrical, state: isolated}
  attachments:
    - {kind: lockout_register, reference: LR-1}
  signoffs:
    - {name: A. Signer, authorised_for: [energised_electrical], signed_at: 2026-09-17T09:30:00Z}

cases:
  the package names the desk's asset:
    asset: MCC-4
    advice: []
    expect: {}

  the package does not name the desk's asset:
    asset: MCC-7
    advice: [which this document does not name]
    expect: {}

  an open point is cured at the plant:
    reading:
      isolations: [{tag: MCC-4, kind: electrical, state: open}]
    expect:
      ISO-ELEC: {verdict: INCONSISTENT, why: MCC-4 is listed but open., cure: [Get MCC-4 isolated]}
