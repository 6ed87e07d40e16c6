format: 1
id: doors
version: "1"
title: Doors
precedence: [BLOCKED, SATISFIED]
records:
  door: {key: doors, called: door, topic: label, fields: {label: reference, state: state}}
controls:
  EXIT: {rule: D-1, text: It opens.}
vocabularies:
  state: [clear, locked]

# ---- error
# `label` is not a field with a closed vocabulary
#  --> doors/scheme.yaml:7:43
# 7 |   door: {key: doors, called: door, topic: label, fields: {label: reference, state: state}}
#   |                                           ^^^^^
# help: choose from state
