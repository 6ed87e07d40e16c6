format: 1
id: doors
version: "1"
title: Doors
precedence: [BLOCKED, SATISFIED]
records:
  door: {key: doors, called: door, fields: {label: reference}}
controls:
  EXIT: {text: It opens.}

# ---- error
# `controls.EXIT.rule` is missing
#  --> doors/scheme.yaml:9:3
# 9 |   EXIT: {text: It opens.}
#   |   ^^^^
