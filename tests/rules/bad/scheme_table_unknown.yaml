format: 1
id: doors
version: "1"
title: Doors
precedence: [BLOCKED, SATISFIED]
records:
  door: {key: doors, called: door, fields: {label: reference}}
controls:
  EXIT: {rule: D-1, text: It opens., least_widht: 1}
tables:
  least_width: {columns: {control: control, width: number}}

# ---- error
# `least_widht` is not a table about controls
#  --> doors/scheme.yaml:9:38
# 9 |   EXIT: {rule: D-1, text: It opens., least_widht: 1}
#   |                                      ^^^^^^^^^^^
# help: did you mean `least_width`?
