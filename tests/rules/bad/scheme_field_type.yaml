format: 1
id: doors
version: "1"
title: Doors
precedence: [BLOCKED, SATISFIED]
records:
  door: {key: doors, called: door, fields: {width: numbr}}
controls:
  EXIT: {rule: D-1, text: It opens.}

# ---- error
# `numbr` is not a type that fits
#  --> doors/scheme.yaml:7:52
# 7 |   door: {key: doors, called: door, fields: {width: numbr}}
#   |                                                    ^^^^^
# help: did you mean `number`?
