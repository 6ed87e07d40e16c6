format: 1
id: doors
version: "1"
title: Doors
precedence: [BLOCKED, SATISFIED]
records:
  door: {key: doors, called: door, fields: {label: reference}}
controls:
  EXIT: {rule: D-1, text: It opens.}
vocabularies:
  number: [one, two]

# ---- error
# `number` is a built-in type
#   --> doors/scheme.yaml:11:3
# 11 |   number: [one, two]
#    |   ^^^^^^
# help: rename it
