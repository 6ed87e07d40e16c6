# Figures at the ends of what can be measured, and figures with < or > that fall on a limit.
format: 1
start: 2026-09-17T10:00:00Z
reading:
  valid_from: 2026-09-17T08:00:00Z
  valid_to: 2026-09-17T18:00:00Z
  declared_hazards: [confined_space]
  isolations:
    - {tag: SP-1, kind: process_line, state: isolated}
  gas_readings:
    - &oxygen {analyte: oxygen, value: 20.9, unit: pct, taken_at: 2026-09-17T09:30:00Z}
    - &flammable {analyte: flammable, value: 0, unit: pctLEL, taken_at: 2026-09-17T09:30:00Z}
    - &toxic {analyte: toxic, value: 0, unit: ppm, taken_at: 2026-09-17T09:30:00Z}
  attachments:
    - {kind: rescue_plan, reference: RP-1, valid_until: 2027-01-01}
  signoffs:
    - {name: A. Signer, authorised_for: [confined_space], signed_at: 2026-09-17T09:30:00Z}

cases:
  pure oxygen is a measurement:
    reading:
      gas_readings: [*flammable, *toxic, {analyte: oxygen, value: 100, unit: pct, taken_at: 2026-09-17T09:30:00Z}]
    expect:
      ATM-INIT: {verdict: INCONSISTENT, why: over the limit of 23.5}

  more than pure oxygen is not:
    reading:
      gas_readings: [*flammable, *toxic, {analyte: oxygen, value: 101, unit: pct, taken_at: 2026-09-17T09:30:00Z}]
    expect:
      ATM-INIT: {verdict: UNDETERMINED, why: not a possible reading}

  a million parts in a million is a measurement:
    reading:
      gas_readings: [*oxygen, *flammable, {analyte: toxic, value: 1000000, unit: ppm, taken_at: 2026-09-17T09:30:00Z}]
    expect:
      ATM-INIT: {verdict: INCONSISTENT, why: over the limit of 10}

  one part more is not:
    reading:
      gas_readings: [*oxygen, *flammable, {analyte: toxic, value: 1000001, unit: ppm, taken_at: 2026-09-17T09:30:00Z}]
    expect:
      ATM-INIT: {verdict: UNDETERMINED, why: not a possible reading}

  # An old failure would give way to any doubt, so these show that the figure raises none.
  an old figure above the upper limit itself is a failure:
    reading:
      gas_readings: [*oxygen, *flammable, {analyte: toxic, value: ">10", unit: ppm, taken_at: 2026-09-17T07:00:00Z}]
    expect:
      ATM-INIT: {verdict: INCONSISTENT, why: is over the limit of 10. No retest replaces it.}

  an old figure below the lower limit itself is a failure:
    reading:
      gas_readings: [*flammable, *toxic, {analyte: oxygen, value: "<19.5", unit: pct, taken_at: 2026-09-17T07:00:00Z}]
    expect:
      ATM-INIT: {verdict: INCONSISTENT, why: is under the limit of 19.5. No retest replaces it.}

  an old figure above both limits is a failure:
    reading:
      gas_readings: [*flammable, *toxic, {analyte: oxygen, value: ">25", unit: pct, taken_at: 2026-09-17T07:00:00Z}]
    expect:
      ATM-INIT: {verdict: INCONSISTENT, why: is over the limit of 23.5. No retest replaces it.}

  an old figure in another unit is held to neither limit:
    reading:
      gas_readings: [*flammable, *toxic, {analyte: oxygen, value: "<30", unit: kPa, taken_at: 2026-09-17T07:00:00Z}]
    expect:
      ATM-INIT: {verdict: INCONSISTENT, why: the unit of its limit}

  an old pass in another place takes nothing from a fresh one:
    reading:
      gas_readings:
        [*oxygen, *flammable, *toxic, {analyte: toxic, value: 0, unit: ppm, taken_at: 2026-09-17T07:00:00Z, place: sump}]
    expect:
      ATM-INIT: {verdict: SATISFIED, why: 30 min old}
