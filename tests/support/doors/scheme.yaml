format: 1
id: doors
version: 1.0.0
title: A tiny scheme for tests, with its own verdicts and a row for each door
precedence: [BLOCKED, OVERDUE, SATISFIED]
row_order: worst_first

vocabularies:
  door_state: [clear, locked]

records:
  door:
    key: doors
    called: door
    identity: label
    topic: state
    fields:
      label: reference
      state: door_state
      width: number
      inspected: {type: date, optional: true}

tables:
  least_width:
    columns: {control: control, width: number}

controls:
  EXIT: {rule: D-1, text: A door must open and be in date.}
  WIDTH: {rule: D-2, text: A door must be wide enough., least_width: 0.75}
