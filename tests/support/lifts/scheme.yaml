format: 1
id: lifts
version: 1.0.0
title: Loads on a hoist
precedence: [MISSING, INCONSISTENT, SATISFIED]
doubts_fall_to: TOTAL
vocabularies:
  unit: [kg, lb]
  bound: {exact: "", below: under, above: over}
records:
  load:
    key: loads
    called: load
    says: "{item} of {bound} {value} {unit}[ slung by {slinger}]"
    fields:
      item: text
      value: {type: number, unit: unit, bound: bound}
      unit: unit
      bound: {type: bound, default: exact}
      slinger: {type: name, optional: true}
tables:
  heaviest:
    columns: {control: control, weight: amount}
controls:
  SIZE: {rule: R-1, text: No load may be too heavy., heaviest: 500 kg}
  TOTAL: {rule: R-2, text: "A lift has one to three loads, of 900 kg in all."}
