format: 1
id: doors
version: "1"
title: Doors
precedence: [BLOCKED, SATISFIED]
records:
  door: {key: doors, called: door, fields: {label: reference}}
controls:
  EXIT: {rule: D-1, text: It opens.}
words_from: worksaef

# ---- error
# `worksaef` is not a shipped scheme
#   --> doors/scheme.yaml:10:13
# 10 | words_from: worksaef
#    |             ^^^^^^^^
# help: did you mean `worksafe`?
