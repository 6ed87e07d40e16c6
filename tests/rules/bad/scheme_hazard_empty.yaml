format: 1
id: doors
version: "1"
title: Doors
precedence: [BLOCKED, SATISFIED]
records:
  door: {key: doors, called: door, fields: {label: reference}}
controls:
  EXIT: {rule: D-1, text: It opens.}
hazards:
  fire:

# ---- error
# `fire` is blank
#   --> doors/scheme.yaml:11:3
# 11 |   fire:
#    |   ^^^^
# help: give it a value, or remove it
