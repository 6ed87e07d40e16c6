# WIN-VALID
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
  open at the start:
    expect:
      WIN-VALID: {verdict: SATISFIED, why: "The window, 08:00 to 18:00, is open at the start, 10:00."}

  the start is the moment that it opens:
    start: 2026-09-17T08:00:00Z
    reading:
      signoffs:
        - {name: A. Signer, authorised_for: [pressurised_system], signed_at: 2026-09-17T07:50:00Z}
    expect:
      WIN-VALID: {verdict: SATISFIED, why: "open at the start, 08:00"}

  a second before it closes:
    start: 2026-09-17T17:59:59Z
    expect:
      WIN-VALID: {verdict: SATISFIED, why: "17:59:59"}

  no beginning:
    without: [valid_from]
    expect:
      WIN-VALID: {verdict: MISSING, why: "The permit does not say when it begins."}

  no end:
    without: [valid_to]
    expect:
      WIN-VALID: {verdict: MISSING, why: "The permit does not say when it ends."}

  an absent beginning outranks a past end:
    without: [valid_from]
    reading:
      valid_to: 2026-09-17T09:00:00Z
    expect:
      WIN-VALID: {verdict: MISSING, why: "when it begins"}

  it ends as it begins:
    reading:
      valid_to: 2026-09-17T08:00:00Z
    expect:
      WIN-VALID: {verdict: INCONSISTENT, why: "ends at 08:00, which is not after its beginning at 08:00"}

  it ends before it begins, which outranks being past:
    reading:
      valid_to: 2026-09-17T07:00:00Z
    expect:
      WIN-VALID: {verdict: INCONSISTENT, why: "ends at 07:00, which is not after"}

  not open yet:
    reading:
      valid_from: 2026-09-17T10:00:01Z
    expect:
      WIN-VALID: {verdict: INCONSISTENT, why: "The start, 10:00, is before the window opens at 10:00:01."}

  an active permit:
    reading:
      status: active
    expect:
      WIN-VALID: {verdict: SATISFIED, why: "is open"}

  a draft permit:
    reading:
      status: draft
    expect:
      WIN-VALID: {verdict: INCONSISTENT, why: "The permit is a draft."}

  a suspended permit:
    reading:
      status: suspended
    expect:
      WIN-VALID: {verdict: INCONSISTENT, why: "The permit is suspended."}

  a cancelled permit:
    reading:
      status: cancelled
    expect:
      WIN-VALID: {verdict: INCONSISTENT, why: "The permit is cancelled."}

  a closed permit:
    reading:
      status: closed
    expect:
      WIN-VALID: {verdict: INCONSISTENT, why: "The permit is closed."}

  the start is the moment that it closes:
    start: 2026-09-17T18:00:00Z
    expect:
      WIN-VALID: {verdict: EXPIRED, why: "The window closed at 18:00; the start is 18:00."}

  the start is a day late:
    start: 2026-09-18T10:00:00Z
    expect:
      WIN-VALID: {verdict: EXPIRED, why: "closed at 18:00 on 17 Sep 2026; the start is 10:00"}

  a start in another zone is the same moment:
    start: 2026-09-17T13:30:00-05:00
    expect:
      WIN-VALID: {verdict: EXPIRED, why: "closed at 18:00; the start is 18:30"}

  the permit number decides nothing:
    reading:
      permit_id: CANCELLED
    expect:
      WIN-VALID: {verdict: SATISFIED, why: "is open"}
