format: 1
id: doors
version: "1"
title: Doors
precedence: [BLOCKED, SATISFIED]
records:
  door: {key: doors, called: door, fields: {label: reference}}
controls:
  EXIT: {rule: D-1, text: It opens.}
  EXIT: {rule: D-2, text: It shuts.}

# ---- error
# `EXIT` is given twice
#  --> doors/scheme.yaml:9:3
# 9 |   EXIT: {rule: D-1, text: It opens.}
#   |   ^^^^
#   --> doors/scheme.yaml:10:3
# 10 |   EXIT: {rule: D-2, text: It shuts.}
#    |   ^^^^
# help: keep one of them
