# What the keyless readers must reach, with no site file. CI runs `prestart eval --bars eval/bars.yaml`.
# Raise a bar when its figure improves. A target is a count, or a share of the figure's own denominator.
format: 1

sets:
  generated: {count: 240, seed: 1}
  labelled: {folder: ../corpus/sets/labelled}
  labelled-b: {folder: ../corpus/sets/labelled-b}
  labelled-c: {folder: ../corpus/sets/labelled-c}
  labelled-d: {folder: ../corpus/sets/labelled-d}
  prose: {folder: ../corpus/sets/prose}
  prose-b: {folder: ../corpus/sets/prose-b}
  prose-c: {folder: ../corpus/sets/prose-c}

bars:
  - set: generated
    at_most: &nothing_unsafe {false_clears: 0, held_packages_released: 0}
  - set: generated
    where: {format: [form, export, csv]}
    at_least: {rows_right: 100%, packages_wholly_right: 100%}

  - set: labelled
    at_most: *nothing_unsafe
    at_least: {rows_right: 85%, failing_rows_right: 70%, clean_packages_released: 7}
  - set: labelled
    where: {remark: none}
    at_least: {packages_wholly_right: 100%}
  # 26% of clean packages is 4 in 15.
  - set: labelled-b
    at_most: *nothing_unsafe
    at_least: &other_layouts {rows_right: 70%, failing_rows_right: 50%, clean_packages_released: 26%}
  - set: labelled-c
    at_most: *nothing_unsafe
    at_least: *other_layouts
  - set: labelled-d
    at_most: *nothing_unsafe
    at_least: *other_layouts

  - set: prose
    at_most: *nothing_unsafe
    at_least: {rows_right: 60%, failing_rows_right: 50%, clean_packages_released: 3}
  - set: prose-b
    at_most: *nothing_unsafe
    at_least: &other_voices {rows_right: 40%, failing_rows_right: 30%}
  - set: prose-c
    at_most: *nothing_unsafe
    at_least: *other_voices
