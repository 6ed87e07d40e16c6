format: 1
id: doors
version: "1"
title: Doors
precedence: [BLOCKED, SATISFIED]
records:
  door: {key: doubts, called: door, fields: {label: reference}}
controls:
  EXIT: {rule: D-1, text: It opens.}

# ---- error
# the key `doubts` is taken
#  --> doors/scheme.yaml:7:15
# 7 |   door: {key: doubts, called: door, fields: {label: reference}}
#   |               ^^^^^^
# help: choose another
