# What the built-in readers must reach under worksafe, with no model and no site file.
# Raise a target when its figure improves. A target is a count, or a share of the figure's own denominator.
format: 1

# The readers were tuned on the first three. Look only at the totals of a held-out set.
sets:
  generated: {count: 240, seed: 1}
  forms: {folder: ../corpus/sets/worksafe-forms}
  notes: {folder: ../corpus/sets/worksafe-notes}
  forms-held-out: {folder: ../corpus/sets/worksafe-forms-held-out}
  notes-held-out: {folder: ../corpus/sets/worksafe-notes-held-out}

# No form here is taught and no note is released, so the accuracy targets are on provisional rows.
targets:
  - set: generated
    at_most: {false_clears: 0, held_packages_released: 0}
  - set: generated
    where: {format: [form, export, csv]}
    at_most: {provisional_false_clears: 0}
    at_least: {rows_right_or_provisional: 100%}
  - set: forms
    at_most: {false_clears: 0, held_packages_released: 0, provisional_false_clears: 5}
    at_least: {rows_right_or_provisional: 91%, failing_rows_right_or_provisional: 84%}
  - set: forms-held-out
    at_most: {false_clears: 0, held_packages_released: 0, provisional_false_clears: 5}
    at_least: {rows_right_or_provisional: 87%, failing_rows_right_or_provisional: 80%}
  - set: notes
    at_most: {false_clears: 0, held_packages_released: 0, provisional_false_clears: 0}
    at_least: {rows_right_or_provisional: 93%}
  - set: notes-held-out
    at_most: {false_clears: 0, held_packages_released: 0, provisional_false_clears: 6}
    at_least: {rows_right_or_provisional: 91%}
