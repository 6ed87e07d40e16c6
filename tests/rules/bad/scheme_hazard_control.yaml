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
  fire: [EXITS]

# ---- error
# `EXITS` is not a known control
#   --> doors/scheme.yaml:11:10
# 11 |   fire: [EXITS]
#    |          ^^^^^
# help: did you mean `EXIT`?
