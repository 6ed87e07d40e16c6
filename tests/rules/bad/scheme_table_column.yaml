format: 1
id: doors
version: "1"
title: Doors
precedence: [BLOCKED, SATISFIED]
records:
  door: {key: doors, called: door, fields: {label: reference}}
controls:
  EXIT: {rule: D-1, text: It opens.}
tables:
  widths: {columns: {width: float}}

# ---- error
# `float` is not a known type
#   --> doors/scheme.yaml:11:29
# 11 |   widths: {columns: {width: float}}
#    |                             ^^^^^
# help: choose from control, date, hazard, minutes, number, record_type, text, time, verdict
