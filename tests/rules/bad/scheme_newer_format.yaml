format: 2
id: doors
version: "1"
title: Doors
precedence: [BLOCKED, SATISFIED]
records:
  door: {key: doors, called: door, fields: {label: reference}}
controls:
  EXIT: {rule: D-1, text: It opens.}

# ---- error
# `format`: format 2 is not one that this release reads (it reads up to 1)
#  --> doors/scheme.yaml:1:9
# 1 | format: 2
#   |         ^
