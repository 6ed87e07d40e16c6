# ATM-*, by way of ATM-INIT. controls.yaml has the limits of the other two.
format: 1
start: 2026-09-17T10:00:00Z
reading:
  valid_from: 2026-09-17T08:00:00Z
  valid_to: 2026-09-17T18:00:00Z
  declared_hazards: [confined_space]
  isolations:
    - {tag: SP-1, kind: process_line, state: isolated}
  gas_readings:
    - {analyte: oxygen, value: 20.9, unit: pct, taken_at: 2026-09-17T09:30:00Z}
    - {analyte: flammable, value: 0, unit: pctLEL, taken_at: 2026-09-17T09:30:00Z}
    - {analyte: toxic, value: 0, unit: ppm, taken_at: 2026-09-17T09:30:00Z}
  attachments:
    - {kind: rescue_plan, reference: RP-1, valid_until: 2027-01-01}
  signoffs:
    - {name: A. Signer, authorised_for: [confined_space], signed_at: 2026-09-17T09:30:00Z}

cases:
  all three are fresh and within limits:
    expect:
      ATM-INIT: {verdict: SATISFIED, why: "Oxygen 20.9 % at 09:30 is within its limits and 30 min old; up to 120 min is allowed."}

  every edge passes:
    reading:
      gas_readings:
        - {analyte: oxygen, value: 19.5, unit: pct, taken_at: 2026-09-17T08:00:00Z}
        - {analyte: oxygen, value: 23.5, unit: pct, taken_at: 2026-09-17T10:00:00Z}
        - {analyte: flammable, value: 5.0, unit: pctLEL, taken_at: 2026-09-17T08:00:00Z}
        - {analyte: toxic, value: 10.0, unit: ppm, taken_at: 2026-09-17T08:00:00Z}
    expect:
      ATM-INIT: {verdict: SATISFIED, why: "Flammable 5 %LEL at 08:00 is within its limits and 120 min old"}

  one analyte has no reading:
    reading:
      gas_readings:
        - {analyte: oxygen, value: 20.9, unit: pct, taken_at: 2026-09-17T09:30:00Z}
        - {analyte: toxic, value: 0, unit: ppm, taken_at: 2026-09-17T09:30:00Z}
    expect:
      ATM-INIT: {verdict: MISSING, why: "There is no flammable reading."}

  an absent analyte outranks a failed one:
    reading:
      gas_readings:
        - {analyte: oxygen, value: 20.9, unit: pct, taken_at: 2026-09-17T09:30:00Z}
        - {analyte: flammable, value: 50, unit: pctLEL, taken_at: 2026-09-17T09:30:00Z}
    expect:
      ATM-INIT: {verdict: MISSING, why: "There is no toxic reading."}

  flammable over its limit:
    reading:
      gas_readings:
        - {analyte: oxygen, value: 20.9, unit: pct, taken_at: 2026-09-17T09:30:00Z}
        - {analyte: toxic, value: 0, unit: ppm, taken_at: 2026-09-17T09:30:00Z}
        - {analyte: flammable, value: 8.6, unit: pctLEL, taken_at: 2026-09-17T09:10:00Z}
    expect:
      ATM-INIT: {verdict: INCONSISTENT, why: "Flammable 8.6 %LEL at 09:10 is over the limit of 5."}

  over by less than a float would show:
    reading:
      gas_readings:
        - {analyte: oxygen, value: 20.9, unit: pct, taken_at: 2026-09-17T09:30:00Z}
        - {analyte: toxic, value: 0, unit: ppm, taken_at: 2026-09-17T09:30:00Z}
        - {analyte: flammable, value: 5.00000000000000000001, unit: pctLEL, taken_at: 2026-09-17T09:10:00Z}
    expect:
      ATM-INIT: {verdict: INCONSISTENT, why: "5.00000000000000000001 %LEL"}

  oxygen too low:
    reading:
      gas_readings:
        - {analyte: flammable, value: 0, unit: pctLEL, taken_at: 2026-09-17T09:30:00Z}
        - {analyte: toxic, value: 0, unit: ppm, taken_at: 2026-09-17T09:30:00Z}
        - {analyte: oxygen, value: 19.4, unit: pct, taken_at: 2026-09-17T09:30:00Z}
    expect:
      ATM-INIT: {verdict: INCONSISTENT, why: "Oxygen 19.4 % at 09:30 is under the limit of 19.5."}

  oxygen too high:
    reading:
      gas_readings:
        - {analyte: flammable, value: 0, unit: pctLEL, taken_at: 2026-09-17T09:30:00Z}
        - {analyte: toxic, value: 0, unit: ppm, taken_at: 2026-09-17T09:30:00Z}
        - {analyte: oxygen, value: 23.6, unit: pct, taken_at: 2026-09-17T09:30:00Z}
    expect:
      ATM-INIT: {verdict: INCONSISTENT, why: "is over the limit of 23.5."}

  toxic over its limit:
    reading:
      gas_readings:
        - {analyte: oxygen, value: 20.9, unit: pct, taken_at: 2026-09-17T09:30:00Z}
        - {analyte: flammable, value: 0, unit: pctLEL, taken_at: 2026-09-17T09:30:00Z}
        - {analyte: toxic, value: 10.1, unit: ppm, taken_at: 2026-09-17T09:30:00Z, substance: H2S}
    expect:
      ATM-INIT: {verdict: INCONSISTENT, why: "Toxic H2S 10.1 ppm at 09:30 is over the limit of 10."}

  another unit:
    reading:
      gas_readings:
        - {analyte: oxygen, value: 20.9, unit: pct, taken_at: 2026-09-17T09:30:00Z}
        - {analyte: flammable, value: 0, unit: pctLEL, taken_at: 2026-09-17T09:30:00Z}
        - {analyte: toxic, value: 1, unit: mg/m3, taken_at: 2026-09-17T09:30:00Z}
    expect:
      ATM-INIT: {verdict: INCONSISTENT, why: "Toxic 1 mg/m3 at 09:30 is not in ppm"}

  per cent by volume is not per cent of the LEL:
    reading:
      gas_readings:
        - {analyte: oxygen, value: 20.9, unit: pct, taken_at: 2026-09-17T09:30:00Z}
        - {analyte: toxic, value: 0, unit: ppm, taken_at: 2026-09-17T09:30:00Z}
        - {analyte: flammable, value: 1, unit: pct, taken_at: 2026-09-17T09:30:00Z}
    expect:
      ATM-INIT: {verdict: INCONSISTENT, why: "is not in %LEL"}

  timed after the start:
    reading:
      gas_readings:
        - {analyte: oxygen, value: 20.9, unit: pct, taken_at: 2026-09-17T09:30:00Z}
        - {analyte: toxic, value: 0, unit: ppm, taken_at: 2026-09-17T09:30:00Z}
        - {analyte: flammable, value: 0, unit: pctLEL, taken_at: 2026-09-17T09:30:00Z}
        - {analyte: flammable, value: 0, unit: pctLEL, taken_at: 2026-09-17T10:00:01Z}
    expect:
      ATM-INIT: {verdict: INCONSISTENT, why: "Flammable 0 %LEL at 10:00:01 is timed after the start."}

  a second too old:
    reading:
      gas_readings:
        - {analyte: oxygen, value: 20.9, unit: pct, taken_at: 2026-09-17T09:30:00Z}
        - {analyte: toxic, value: 0, unit: ppm, taken_at: 2026-09-17T09:30:00Z}
        - {analyte: flammable, value: 0, unit: pctLEL, taken_at: 2026-09-17T07:59:59Z}
    expect:
      ATM-INIT: {verdict: EXPIRED, why: "at 07:59:59 is 120 min 1 s old at the start; only 120 min is allowed."}

  a retest does not cure a failure that is still fresh:
    reading:
      gas_readings:
        - {analyte: oxygen, value: 20.9, unit: pct, taken_at: 2026-09-17T09:30:00Z}
        - {analyte: toxic, value: 0, unit: ppm, taken_at: 2026-09-17T09:30:00Z}
        - {analyte: flammable, value: 9, unit: pctLEL, taken_at: 2026-09-17T08:00:00Z}
        - {analyte: flammable, value: 0, unit: pctLEL, taken_at: 2026-09-17T09:30:00Z}
    expect:
      ATM-INIT: {verdict: INCONSISTENT, why: "9 %LEL at 08:00 is over"}

  a retest cures a failure that has aged out:
    reading:
      gas_readings:
        - {analyte: oxygen, value: 20.9, unit: pct, taken_at: 2026-09-17T09:30:00Z}
        - {analyte: toxic, value: 0, unit: ppm, taken_at: 2026-09-17T09:30:00Z}
        - {analyte: flammable, value: 9, unit: pctLEL, taken_at: 2026-09-17T07:59:00Z}
        - {analyte: flammable, value: 0, unit: pctLEL, taken_at: 2026-09-17T09:30:00Z}
    expect:
      ATM-INIT: {verdict: SATISFIED, why: "Flammable 0 %LEL at 09:30"}

  a stale failure with no retest:
    reading:
      gas_readings:
        - {analyte: oxygen, value: 20.9, unit: pct, taken_at: 2026-09-17T09:30:00Z}
        - {analyte: toxic, value: 0, unit: ppm, taken_at: 2026-09-17T09:30:00Z}
        - {analyte: flammable, value: 9, unit: pctLEL, taken_at: 2026-09-17T07:00:00Z}
    expect:
      ATM-INIT: {verdict: INCONSISTENT, why: "is over the limit of 5. No retest replaces it."}

  a stale failure with a stale retest:
    reading:
      gas_readings:
        - {analyte: oxygen, value: 20.9, unit: pct, taken_at: 2026-09-17T09:30:00Z}
        - {analyte: toxic, value: 0, unit: ppm, taken_at: 2026-09-17T09:30:00Z}
        - {analyte: flammable, value: 9, unit: pctLEL, taken_at: 2026-09-17T07:00:00Z}
        - {analyte: flammable, value: 0, unit: pctLEL, taken_at: 2026-09-17T07:30:00Z}
    expect:
      ATM-INIT: {verdict: EXPIRED, why: "0 %LEL at 07:30 is 150 min old"}

  a test at the same moment is no retest:
    reading:
      gas_readings:
        - {analyte: oxygen, value: 20.9, unit: pct, taken_at: 2026-09-17T09:30:00Z}
        - {analyte: toxic, value: 0, unit: ppm, taken_at: 2026-09-17T09:30:00Z}
        - {analyte: flammable, value: 9, unit: pctLEL, taken_at: 2026-09-17T07:00:00Z}
        - {analyte: flammable, value: 0, unit: pctLEL, taken_at: 2026-09-17T07:00:00Z}
    expect:
      ATM-INIT: {verdict: INCONSISTENT, why: "9 %LEL at 07:00 is over"}

  a failure outranks staleness elsewhere:
    reading:
      gas_readings:
        - {analyte: oxygen, value: 20.9, unit: pct, taken_at: 2026-09-17T07:00:00Z}
        - {analyte: toxic, value: 0, unit: ppm, taken_at: 2026-09-17T09:30:00Z}
        - {analyte: flammable, value: 9, unit: pctLEL, taken_at: 2026-09-17T09:30:00Z}
    expect:
      ATM-INIT: {verdict: INCONSISTENT, why: "is over the limit"}

  CO cures no H2S reading:
    reading:
      gas_readings:
        - {analyte: oxygen, value: 20.9, unit: pct, taken_at: 2026-09-17T09:30:00Z}
        - {analyte: flammable, value: 0, unit: pctLEL, taken_at: 2026-09-17T09:30:00Z}
        - {analyte: toxic, value: 40, unit: ppm, taken_at: 2026-09-17T07:00:00Z, substance: H2S}
        - {analyte: toxic, value: 0, unit: ppm, taken_at: 2026-09-17T09:30:00Z, substance: CO}
    expect:
      ATM-INIT: {verdict: INCONSISTENT, why: "H2S 40 ppm at 07:00 is over"}

  a test elsewhere cures nothing:
    reading:
      gas_readings:
        - {analyte: oxygen, value: 20.9, unit: pct, taken_at: 2026-09-17T09:30:00Z}
        - {analyte: toxic, value: 0, unit: ppm, taken_at: 2026-09-17T09:30:00Z}
        - {analyte: flammable, value: 9, unit: pctLEL, taken_at: 2026-09-17T07:00:00Z, place: sump}
        - {analyte: flammable, value: 0, unit: pctLEL, taken_at: 2026-09-17T09:30:00Z, place: manway}
    expect:
      ATM-INIT: {verdict: INCONSISTENT, why: "9 %LEL at 07:00 (sump) is over"}

  a retest in the same place does:
    reading:
      gas_readings:
        - {analyte: oxygen, value: 20.9, unit: pct, taken_at: 2026-09-17T09:30:00Z}
        - {analyte: toxic, value: 0, unit: ppm, taken_at: 2026-09-17T09:30:00Z}
        - {analyte: flammable, value: 9, unit: pctLEL, taken_at: 2026-09-17T07:00:00Z, place: sump}
        - {analyte: flammable, value: 0, unit: pctLEL, taken_at: 2026-09-17T09:30:00Z, place: sump}
    expect:
      ATM-INIT: {verdict: SATISFIED, why: "at 09:30 (sump)"}

  a bound that settles a pass:
    reading:
      gas_readings:
        - {analyte: oxygen, value: 20.9, unit: pct, taken_at: 2026-09-17T09:30:00Z}
        - {analyte: toxic, value: 0, unit: ppm, taken_at: 2026-09-17T09:30:00Z}
        - {analyte: flammable, value: "<5", unit: pctLEL, taken_at: 2026-09-17T09:30:00Z}
    expect:
      ATM-INIT: {verdict: SATISFIED, why: "Flammable under 5 %LEL"}

  a bound that settles a failure:
    reading:
      gas_readings:
        - {analyte: oxygen, value: 20.9, unit: pct, taken_at: 2026-09-17T09:30:00Z}
        - {analyte: toxic, value: 0, unit: ppm, taken_at: 2026-09-17T09:30:00Z}
        - {analyte: flammable, value: ">5", unit: pctLEL, taken_at: 2026-09-17T09:30:00Z}
    expect:
      ATM-INIT: {verdict: INCONSISTENT, why: "Flammable over 5 %LEL at 09:30 is over the limit"}

  a bound that settles too little oxygen:
    reading:
      gas_readings:
        - {analyte: flammable, value: 0, unit: pctLEL, taken_at: 2026-09-17T09:30:00Z}
        - {analyte: toxic, value: 0, unit: ppm, taken_at: 2026-09-17T09:30:00Z}
        - {analyte: oxygen, value: "<19.5", unit: pct, taken_at: 2026-09-17T09:30:00Z}
    expect:
      ATM-INIT: {verdict: INCONSISTENT, why: "Oxygen under 19.5 % at 09:30 is under the limit"}

  under a figure that is over the limit:
    reading:
      gas_readings:
        - {analyte: oxygen, value: 20.9, unit: pct, taken_at: 2026-09-17T09:30:00Z}
        - {analyte: toxic, value: 0, unit: ppm, taken_at: 2026-09-17T09:30:00Z}
        - {analyte: flammable, value: "<10", unit: pctLEL, taken_at: 2026-09-17T09:30:00Z}
    expect:
      ATM-INIT: {verdict: UNDETERMINED, why: "under 10 %LEL at 09:30 could be on either side of the limit of 5."}

  over a figure that is under the limit:
    reading:
      gas_readings:
        - {analyte: oxygen, value: 20.9, unit: pct, taken_at: 2026-09-17T09:30:00Z}
        - {analyte: toxic, value: 0, unit: ppm, taken_at: 2026-09-17T09:30:00Z}
        - {analyte: flammable, value: ">1", unit: pctLEL, taken_at: 2026-09-17T09:30:00Z}
    expect:
      ATM-INIT: {verdict: UNDETERMINED, why: "either side of the limit of 5."}

  oxygen under a passing figure:
    reading:
      gas_readings:
        - {analyte: flammable, value: 0, unit: pctLEL, taken_at: 2026-09-17T09:30:00Z}
        - {analyte: toxic, value: 0, unit: ppm, taken_at: 2026-09-17T09:30:00Z}
        - {analyte: oxygen, value: "<21", unit: pct, taken_at: 2026-09-17T09:30:00Z}
    expect:
      ATM-INIT: {verdict: UNDETERMINED, why: "either side of the limit of 19.5."}

  oxygen over a failing figure:
    reading:
      gas_readings:
        - {analyte: flammable, value: 0, unit: pctLEL, taken_at: 2026-09-17T09:30:00Z}
        - {analyte: toxic, value: 0, unit: ppm, taken_at: 2026-09-17T09:30:00Z}
        - {analyte: oxygen, value: ">19", unit: pct, taken_at: 2026-09-17T09:30:00Z}
    expect:
      ATM-INIT: {verdict: UNDETERMINED, why: "either side of the limit of 19.5."}

  oxygen over its lower limit may be over its upper one:
    reading:
      gas_readings:
        - {analyte: flammable, value: 0, unit: pctLEL, taken_at: 2026-09-17T09:30:00Z}
        - {analyte: toxic, value: 0, unit: ppm, taken_at: 2026-09-17T09:30:00Z}
        - {analyte: oxygen, value: ">19.5", unit: pct, taken_at: 2026-09-17T09:30:00Z}
    expect:
      ATM-INIT: {verdict: UNDETERMINED, why: "either side of the limit of 23.5."}

  a negative value:
    reading:
      gas_readings:
        - {analyte: oxygen, value: 20.9, unit: pct, taken_at: 2026-09-17T09:30:00Z}
        - {analyte: toxic, value: 0, unit: ppm, taken_at: 2026-09-17T09:30:00Z}
        - {analyte: flammable, value: -1, unit: pctLEL, taken_at: 2026-09-17T09:30:00Z}
    expect:
      ATM-INIT: {verdict: UNDETERMINED, why: "Flammable -1 %LEL at 09:30 is not a possible reading."}

  under nothing:
    reading:
      gas_readings:
        - {analyte: oxygen, value: 20.9, unit: pct, taken_at: 2026-09-17T09:30:00Z}
        - {analyte: toxic, value: 0, unit: ppm, taken_at: 2026-09-17T09:30:00Z}
        - {analyte: flammable, value: "<0", unit: pctLEL, taken_at: 2026-09-17T09:30:00Z}
    expect:
      ATM-INIT: {verdict: UNDETERMINED, why: "Flammable under 0 %LEL at 09:30 is not a possible reading."}

  more than all the air:
    reading:
      gas_readings:
        - {analyte: flammable, value: 0, unit: pctLEL, taken_at: 2026-09-17T09:30:00Z}
        - {analyte: toxic, value: 0, unit: ppm, taken_at: 2026-09-17T09:30:00Z}
        - {analyte: oxygen, value: 209, unit: pct, taken_at: 2026-09-17T09:30:00Z}
    expect:
      ATM-INIT: {verdict: UNDETERMINED, why: "Oxygen 209 % at 09:30 is not a possible reading."}

  an impossible retest clears nothing:
    reading:
      gas_readings:
        - {analyte: oxygen, value: 20.9, unit: pct, taken_at: 2026-09-17T09:30:00Z}
        - {analyte: toxic, value: 0, unit: ppm, taken_at: 2026-09-17T09:30:00Z}
        - {analyte: flammable, value: 9, unit: pctLEL, taken_at: 2026-09-17T07:00:00Z}
        - {analyte: flammable, value: -1, unit: pctLEL, taken_at: 2026-09-17T09:30:00Z}
    expect:
      ATM-INIT: {verdict: UNDETERMINED, why: "not a possible reading"}

  not a number:
    reading:
      gas_readings:
        - {analyte: oxygen, value: 20.9, unit: pct, taken_at: 2026-09-17T09:30:00Z}
        - {analyte: toxic, value: 0, unit: ppm, taken_at: 2026-09-17T09:30:00Z}
        - {analyte: flammable, value: 0, unit: pctLEL, taken_at: 2026-09-17T09:30:00Z}
        - {analyte: flammable, value: NaN, unit: pctLEL, taken_at: 2026-09-17T09:30:00Z}
    expect:
      ATM-INIT: {verdict: UNDETERMINED, why: "not a finite number"}
