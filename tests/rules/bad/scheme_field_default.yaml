format: 1
id: doors
version: "1"
title: Doors
precedence: [BLOCKED, SATISFIED]
records:
  door: {key: doors, called: door, fields: {state: {type: state, default: claer}}}
controls:
  EXIT: {rule: D-1, text: It opens.}
vocabularies:
  state: [clear, locked]

# ---- error
# `claer` is not a known state
#  --> doors/scheme.yaml:7:75
# 7 |   door: {key: doors, called: door, fields: {state: {type: state, default: claer}}}
#   |                                                                           ^^^^^
# help: did you mean `clear`?
