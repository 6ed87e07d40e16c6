# AUTH-*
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
  signed:
    expect:
      AUTH-PS: {verdict: SATISFIED, why: "A. Signer signed for pressurised system at 09:30."}

  signed at the very start:
    reading:
      signoffs:
        - {name: A. Signer, authorised_for: [pressurised_system], signed_at: 2026-09-17T10:00:00Z}
    expect:
      AUTH-PS: {verdict: SATISFIED, why: "at 10:00"}

  no signature:
    without: [signoffs]
    expect:
      AUTH-PS: {verdict: MISSING, why: "Nobody has signed the package."}

  signed for another hazard:
    reading:
      signoffs:
        - {name: A. Signer, authorised_for: [hot_work], signed_at: 2026-09-17T09:30:00Z}
    expect:
      AUTH-PS: {verdict: INCONSISTENT, why: "A. Signer signed, but not for pressurised system."}

  signed for nothing:
    reading:
      signoffs:
        - {name: A. Signer, authorised_for: [], signed_at: 2026-09-17T09:30:00Z}
    expect:
      AUTH-PS: {verdict: INCONSISTENT, why: "signed, but not for"}

  signed after the start:
    reading:
      signoffs:
        - {name: A. Signer, authorised_for: [pressurised_system], signed_at: 2026-09-17T10:00:01Z}
    expect:
      AUTH-PS: {verdict: INCONSISTENT, why: "at 10:00:01, after the start at 10:00."}

  one covers it and another is in time:
    reading:
      signoffs:
        - {name: A. Signer, authorised_for: [pressurised_system], signed_at: 2026-09-17T11:00:00Z}
        - {name: B. Other, authorised_for: [hot_work], signed_at: 2026-09-17T09:30:00Z}
    expect:
      AUTH-PS: {verdict: INCONSISTENT, why: "B. Other signed, but not for"}

  one good signature is enough:
    reading:
      signoffs:
        - {name: A. Signer, authorised_for: [pressurised_system], signed_at: 2026-09-17T09:30:00Z}
        - {name: B. Other, authorised_for: [pressurised_system], signed_at: 2026-09-17T11:00:00Z}
    expect:
      AUTH-PS: {verdict: SATISFIED, why: "A. Signer signed"}
