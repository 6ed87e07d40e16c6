format: 1
id: doors
version: "1"
title: Doors
precedence: [BLOCKED, SATISFIED]
records:
  door: {key: doors, called: door, fields: {label: reference}}
controls:
  EXIT: {rule: D-1, text: It opens., least_width: .nan}
tables:
  least_width: {columns: {control: control, width: number}}

# ---- error
# “.nan” is not a finite number
#  --> doors/scheme.yaml:9:51
# 9 |   EXIT: {rule: D-1, text: It opens., least_width: .nan}
#   |                                                   ^^^^
