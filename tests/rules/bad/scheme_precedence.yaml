format: 1
id: doors
version: "1"
title: Doors
precedence: [SATISFIED, BLOCKED]
records:
  door: {key: doors, called: door, fields: {label: reference}}
controls:
  EXIT: {rule: D-1, text: It opens.}

# ---- error
# `precedence`: list each verdict once, worst first, ending with SATISFIED and without UNDETERMINED
#  --> doors/scheme.yaml:5:1
# 5 | precedence: [SATISFIED, BLOCKED]
#   | ^^^^^^^^^^
