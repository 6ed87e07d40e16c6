format: 1
id: seam
version: 0.1.0
title: Who carries the lock and its power
vocabularies:
  party: {division_08: Division 08, division_28: Division 28, owner: the Owner, nobody: nobody}
  aspect: {lock: the lock, power: the power}
  work: [provide]
records:
  section:
    key: sections
    called: section
    fields: {number: reference, party: party}
  subject:
    key: doors
    called: door
    fields: {label: reference}
  statement:
    key: statements
    called: statement
    fields:
      source: party
      party: party
      aspect: aspect
      subjects: {type: reference, many: true}
      excepted: {type: reference, many: true}
precedence: [CIRCULAR, UNASSIGNED, DUPLICATED, SATISFIED]
row_order: worst_first
severities: {CIRCULAR: high, UNASSIGNED: high, DUPLICATED: medium}
terms: {cure: Question, who: Ask, caution: An estimator must confirm this report.}
tables:
  covers:
    columns: {control: control, aspect: aspect}
  faces:
    columns: {side: party, other: party}
    rows: {division_08: division_28, division_28: division_08}
controls:
  LOCK: {rule: S-1, text: One party must carry the lock., covers: lock}
  POWER: {rule: S-2, text: One party must carry the power., covers: power}
