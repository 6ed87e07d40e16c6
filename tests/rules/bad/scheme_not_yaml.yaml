format: 1
id: doors
version: "1"
title: Doors
precedence: [BLOCKED, SATISFIED]
records:
  door: {key: doors, called: door, fields: {label: reference}}
controls:
  EXIT: {rule: D-1, text: It opens.}
tables: [unclosed

# ---- error
# doors/scheme.yaml: it is not valid YAML, or is cut short: did not find expected ',' or ']' at line 11
