format: 1
id: doors
version: "1"
title: Doors
precedence: [BLOCKED, SATISFIED]
records:
  door: {key: doors, called: door, shape: one, fields: {label: reference, width: number}}
controls:
  EXIT: {rule: D-1, text: It opens.}

# ---- error
# `door` has the wrong number of fields
#  --> doors/scheme.yaml:7:3
# 7 |   door: {key: doors, called: door, shape: one, fields: {label: reference, width: number}}
#   |   ^^^^
# help: only rows can have several
