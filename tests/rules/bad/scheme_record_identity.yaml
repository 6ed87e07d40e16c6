format: 1
id: doors
version: "1"
title: Doors
precedence: [BLOCKED, SATISFIED]
records:
  door: {key: doors, called: door, identity: lable, fields: {label: reference}}
controls:
  EXIT: {rule: D-1, text: It opens.}

# ---- error
# `lable` is not a needed field of `door`
#  --> doors/scheme.yaml:7:46
# 7 |   door: {key: doors, called: door, identity: lable, fields: {label: reference}}
#   |                                              ^^^^^
# help: did you mean `label`?
