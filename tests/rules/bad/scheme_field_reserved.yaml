format: 1
id: doors
version: "1"
title: Doors
precedence: [BLOCKED, SATISFIED]
records:
  door: {key: doors, called: door, fields: {id: reference}}
controls:
  EXIT: {rule: D-1, text: It opens.}

# ---- error
# `id` is reserved
#  --> doors/scheme.yaml:7:45
# 7 |   door: {key: doors, called: door, fields: {id: reference}}
#   |                                             ^^
# help: rename the field
