# What the built-in readers must reach with `--scheme osha`, with no model and no site file.
format: 1

# The readers were tuned on the first. Look only at the totals of a held-out set.
sets:
  forms: {folder: ../corpus/sets/osha-forms}
  forms-held-out: {folder: ../corpus/sets/osha-forms-held-out}

# No form here is taught, so the accuracy targets are on provisional rows.
targets:
  - set: forms
    at_most: {false_clears: 0, held_packages_released: 0, provisional_false_clears: 7}
    at_least: {rows_right_or_provisional: 90%, failing_rows_right_or_provisional: 74%}
  - set: forms-held-out
    at_most: {false_clears: 0, held_packages_released: 0, provisional_false_clears: 4}
    at_least: {rows_right_or_provisional: 88%, failing_rows_right_or_provisional: 75%}
