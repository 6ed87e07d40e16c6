# Each failure beside a doubt on its own row. One that the package shows stands; one that rests on absence gives way.
format: 1
start: 2026-09-17T10:00:00Z
reading:
  valid_from: 2026-09-17T08:00:00Z
  valid_to: 2026-09-17T18:00:00Z
  declared_hazards: [work_at_height]
  attachments:
    - &plan {kind: fall_plan, reference: FP-1}
    - &certificate {kind: anchor_cert, reference: AC-1, valid_until: 2027-01-01}
  signoffs:
    - {name: A. Signer, authorised_for: [work_at_height], signed_at: 2026-09-17T09:30:00Z}

cases:
  a window with neither end gives way:
    without: [valid_from, valid_to]
    reading:
      doubts: [&permit {quote: permit no. smudged, reason: Not understood., record: permit_id}]
    expect:
      WIN-VALID: {verdict: UNDETERMINED, why: Not understood.}

  an empty window stands:
    reading: {valid_to: 2026-09-17T08:00:00Z, doubts: [*permit]}
    expect:
      WIN-VALID: {verdict: INCONSISTENT, why: not after its beginning}

  a window that is not yet open stands:
    reading: {valid_from: 2026-09-17T11:00:00Z, doubts: [*permit]}
    expect:
      WIN-VALID: {verdict: INCONSISTENT, why: before the window opens}

  a suspension stands:
    reading: {status: suspended, doubts: [*permit]}
    expect:
      WIN-VALID: {verdict: INCONSISTENT, why: The permit is suspended.}

  a closed window stands:
    reading: {valid_to: 2026-09-17T09:00:00Z, doubts: [*permit]}
    expect:
      WIN-VALID: {verdict: EXPIRED, why: The window closed}

  no declared hazard gives way:
    without: [declared_hazards, attachments]
    reading:
      doubts: [{quote: the usual hazards, reason: Not understood., record: declared}]
    rows: [WIN-VALID, DEC-CONS]
    expect:
      DEC-CONS: {verdict: UNDETERMINED, why: Not understood.}

  a stray document stands while the hazards are not in doubt:
    reading:
      attachments: [*plan, *certificate, {kind: lift_plan, reference: LP-1}]
      doubts: [{quote: a valve somewhere, reason: Not understood., record: isolation}]
    expect:
      DEC-CONS: {verdict: INCONSISTENT, why: No declared hazard calls for the lift plan LP-1.}

  a document with no date gives way:
    reading:
      attachments: [*plan, {kind: anchor_cert, reference: AC-1}]
      doubts: [&anchor {quote: anchors re-examined, reason: Not understood., record: attachment, topics: [anchor_cert]}]
    expect:
      ATT-ANCHOR: {verdict: UNDETERMINED, why: Not understood.}

  a document that has run out stands:
    reading:
      attachments: [*plan, {kind: anchor_cert, reference: AC-1, valid_until: 2026-09-16}]
      doubts: [*anchor]
    expect:
      ATT-ANCHOR: {verdict: EXPIRED, why: ran out on 16 Sep 2026}

  a signature for something else gives way:
    reading:
      signoffs: [{name: A. Signer, authorised_for: [excavation], signed_at: 2026-09-17T09:30:00Z}]
      doubts: [&signature {quote: countersigned overleaf, reason: Not understood., record: signoff}]
    expect:
      AUTH-WH: {verdict: UNDETERMINED, why: Not understood.}

  a late signature gives way:
    reading:
      signoffs: [{name: A. Signer, authorised_for: [work_at_height], signed_at: 2026-09-17T10:30:00Z}]
      doubts: [*signature]
    expect:
      AUTH-WH: {verdict: UNDETERMINED, why: Not understood.}

  a missing gas test gives way:
    reading:
      declared_hazards: [hazardous_substance]
      attachments: [{kind: substance_sheet, reference: SDS-1}]
      signoffs: [{name: A. Signer, authorised_for: [hazardous_substance], signed_at: 2026-09-17T09:30:00Z}]
      doubts: [{quote: sniffed it earlier, reason: Not understood., record: gas_reading, topics: [toxic]}]
    expect:
      ATM-TOX: {verdict: UNDETERMINED, why: Not understood.}

  a doubt that names a required control has somewhere to land:
    reading:
      doubts: [{quote: see the rigger, reason: Not understood., record: mentioned, controls: [ATT-ANCHOR]}]
    expect:
      ATT-ANCHOR: {verdict: UNDETERMINED, why: Not understood.}

  a doubted test that nothing calls for lands on the declaration too:
    reading:
      doubts: [{quote: O2 checked, reason: Not understood., record: gas_reading, topics: [oxygen], controls: [WIN-VALID]}]
    expect:
      WIN-VALID: {verdict: UNDETERMINED, why: Not understood.}
      DEC-CONS: {verdict: UNDETERMINED, why: Not understood.}

  a doubted document of any kind lands on the declaration too:
    reading:
      doubts: [{quote: papers to follow, reason: Not understood., record: attachment}]
    expect:
      DEC-CONS: {verdict: UNDETERMINED, why: Not understood.}
      ATT-FALLPLAN: {verdict: UNDETERMINED, why: Not understood.}
      ATT-ANCHOR: {verdict: UNDETERMINED, why: Not understood.}
