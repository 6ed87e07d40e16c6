format: 1
id: doors
version: "1"
title: Doors
precedence: [BLOCKED, SATISFIED]
records:
  door: {key: doors, called: door, fields: {width: {type: number, unit: units}, unit: text}}
controls:
  EXIT: {rule: D-1, text: It opens.}

# ---- error
# `units` is not a field of `door`
#  --> doors/scheme.yaml:7:73
# 7 |   door: {key: doors, called: door, fields: {width: {type: number, unit: units}, unit: text}}
#   |                                                                         ^^^^^
# help: did you mean `unit`?
