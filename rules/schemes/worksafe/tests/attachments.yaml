# ATT-*
format: 1
start: 2026-09-17T10:00:00Z
reading:
  valid_from: 2026-09-17T08:00:00Z
  valid_to: 2026-09-17T18:00:00Z
  declared_hazards: [work_at_height]
  attachments:
    - {kind: fall_plan, reference: FP-1}
    - {kind: anchor_cert, reference: AC-1, valid_until: 2026-09-17}
  signoffs:
    - {name: A. Signer, authorised_for: [work_at_height], signed_at: 2026-09-17T09:30:00Z}

cases:
  valid through its last day:
    expect:
      ATT-ANCHOR: {verdict: SATISFIED, why: "The anchor certificate AC-1 is in the package, valid through 17 Sep 2026."}
      ATT-FALLPLAN: {verdict: SATISFIED, why: "The fall plan FP-1 is in the package."}

  none of the kind:
    reading:
      attachments:
        - {kind: fall_plan, reference: FP-1}
    expect:
      ATT-ANCHOR: {verdict: MISSING, why: "The package has no anchor certificate."}

  a dated kind with no date:
    reading:
      attachments:
        - {kind: fall_plan, reference: FP-1}
        - {kind: anchor_cert, reference: AC-1}
    expect:
      ATT-ANCHOR: {verdict: INCONSISTENT, why: "The anchor certificate AC-1 shows no expiry date."}

  an undated copy beside a good one:
    reading:
      attachments:
        - {kind: fall_plan, reference: FP-1}
        - {kind: anchor_cert, reference: AC-1, valid_until: 2027-01-01}
        - {kind: anchor_cert, reference: AC-2}
    expect:
      ATT-ANCHOR: {verdict: INCONSISTENT, why: "AC-2 shows no expiry date"}

  no date outranks a past date:
    reading:
      attachments:
        - {kind: fall_plan, reference: FP-1}
        - {kind: anchor_cert, reference: AC-1, valid_until: 2026-01-01}
        - {kind: anchor_cert, reference: AC-2}
    expect:
      ATT-ANCHOR: {verdict: INCONSISTENT, why: "AC-2 shows no expiry date"}

  it ran out the day before:
    reading:
      attachments:
        - {kind: fall_plan, reference: FP-1}
        - {kind: anchor_cert, reference: AC-1, valid_until: 2026-09-16}
    expect:
      ATT-ANCHOR: {verdict: EXPIRED, why: "AC-1 ran out on 16 Sep 2026; the start is on 17 Sep 2026."}

  a lapsed copy beside a good one:
    reading:
      attachments:
        - {kind: fall_plan, reference: FP-1}
        - {kind: anchor_cert, reference: AC-1, valid_until: 2027-01-01}
        - {kind: anchor_cert, reference: AC-2, valid_until: 2026-09-16}
    expect:
      ATT-ANCHOR: {verdict: EXPIRED, why: "AC-2 ran out"}

  a kind that needs no date can still run out:
    reading:
      attachments:
        - {kind: fall_plan, reference: FP-1, valid_until: 2026-09-16}
        - {kind: anchor_cert, reference: AC-1, valid_until: 2027-01-01}
    expect:
      ATT-FALLPLAN: {verdict: EXPIRED, why: "FP-1 ran out"}

  the day is over in the package's zone, though not in UTC:
    start: 2026-09-17T22:00:00Z
    reading:
      valid_from: 2026-09-18T06:00:00+10:00
      valid_to: 2026-09-18T18:00:00+10:00
      signoffs:
        - {name: A. Signer, authorised_for: [work_at_height], signed_at: 2026-09-18T07:00:00+10:00}
    expect:
      ATT-ANCHOR: {verdict: EXPIRED, why: "the start is on 18 Sep 2026"}

  the day is over in UTC, though not in the package's zone:
    start: 2026-09-18T02:00:00Z
    reading:
      valid_from: 2026-09-17T18:00:00-05:00
      valid_to: 2026-09-18T06:00:00-05:00
      signoffs:
        - {name: A. Signer, authorised_for: [work_at_height], signed_at: 2026-09-17T19:00:00-05:00}
    expect:
      ATT-ANCHOR: {verdict: SATISFIED, why: "valid through 17 Sep 2026"}
