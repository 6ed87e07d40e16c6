format: 1
id: doors
version: "1"
title: Doors
precedence: [BLOCKED, SATISFIED]
records:
  door: {key: doors, called: door, fields: {label: reference}}
controls:
  EXIT: {rule: D-1, text: It opens.}
row_ordr: listed

# ---- error
# `row_ordr` is not a known key
#   --> doors/scheme.yaml:10:1
# 10 | row_ordr: listed
#    | ^^^^^^^^
# help: did you mean `row_order`?
