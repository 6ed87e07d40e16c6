format: 1
id: doors
version: "1"
title: Doors
precedence: [BLOCKED, SATISFIED]
records:
  door: {key: doors, called: door, fields: {label: reference}}
controls:
  EXIT: {rule: D-1, text: It opens., least_width: }
tables:
  least_width: {columns: {control: control, width: number}}

# ---- error
# `least_width` is blank
#  --> doors/scheme.yaml:9:38
# 9 |   EXIT: {rule: D-1, text: It opens., least_width: }
#   |                                      ^^^^^^^^^^^
# help: give it a value, or remove it
