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
  door: {columns: {label: text}}

# ---- error
# `door` is already declared
#   --> doors/scheme.yaml:11:3
# 11 |   door: {columns: {label: text}}
#    |   ^^^^
# help: rename it
