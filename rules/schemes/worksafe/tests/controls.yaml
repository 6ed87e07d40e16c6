# Every hazard at once: what each control reads.
format: 1
start: 2026-09-17T10:00:00Z
reading:
  valid_from: 2026-09-17T08:00:00Z
  valid_to: 2026-09-17T18:00:00Z
  declared_hazards:
    - confined_space
    - hot_work
    - energised_electrical
    - work_at_height
    - pressurised_system
    - excavation
    - lifting_operation
    - hazardous_substance
  isolations:
    - {tag: V-1, kind: process_line, state: isolated}
    - {tag: V-2, kind: electrical, state: isolated}
    - {tag: V-3, kind: pressure, state: isolated}
  gas_readings:
    - {analyte: oxygen, value: 20.9, unit: pct, taken_at: 2026-09-17T09:30:00Z}
    - {analyte: flammable, value: 0, unit: pctLEL, taken_at: 2026-09-17T09:30:00Z}
    - {analyte: toxic, value: 0, unit: ppm, taken_at: 2026-09-17T09:30:00Z}
  attachments:
    - {kind: rescue_plan, reference: D-1, valid_until: 2027-01-01}
    - {kind: fire_watch, reference: D-2, valid_until: 2027-01-01}
    - {kind: spark_screen, reference: D-3, valid_until: 2027-01-01}
    - {kind: lockout_register, reference: D-4, valid_until: 2027-01-01}
    - {kind: fall_plan, reference: D-5, valid_until: 2027-01-01}
    - {kind: anchor_cert, reference: D-6, valid_until: 2027-01-01}
    - {kind: depress_record, reference: D-7, valid_until: 2027-01-01}
    - {kind: services_survey, reference: D-8, valid_until: 2027-01-01}
    - {kind: shoring_design, reference: D-9, valid_until: 2027-01-01}
    - {kind: lift_plan, reference: D-10, valid_until: 2027-01-01}
    - {kind: equipment_cert, reference: D-11, valid_until: 2027-01-01}
    - {kind: substance_sheet, reference: D-12, valid_until: 2027-01-01}
  signoffs:
    - name: A. Signer
      signed_at: 2026-09-17T09:30:00Z
      authorised_for: [confined_space, hot_work, energised_electrical, work_at_height,
                       pressurised_system, excavation, lifting_operation, hazardous_substance]

cases:
  all is in place:
    expect:
      DEC-CONS: {verdict: SATISFIED, why: "account for"}

  no isolations:
    without: [isolations]
    expect:
      ISO-PROC: {verdict: MISSING, why: "No process line isolation"}
      ISO-ELEC: {verdict: MISSING, why: "No electrical isolation"}
      ISO-PRESS: {verdict: MISSING, why: "No pressure isolation"}

  no tests:
    without: [gas_readings]
    expect:
      ATM-INIT: {verdict: MISSING, why: "no oxygen reading"}
      ATM-FLAM: {verdict: MISSING, why: "no flammable reading"}
      ATM-TOX: {verdict: MISSING, why: "no toxic reading"}

  no documents:
    without: [attachments]
    expect:
      ATT-RESCUE: {verdict: MISSING, why: "no rescue plan"}
      ATT-FIREWATCH: {verdict: MISSING, why: "no fire watch"}
      ATT-SCREEN: {verdict: MISSING, why: "no spark screen record"}
      ATT-LOTO: {verdict: MISSING, why: "no lockout register"}
      ATT-FALLPLAN: {verdict: MISSING, why: "no fall plan"}
      ATT-ANCHOR: {verdict: MISSING, why: "no anchor certificate"}
      ATT-DEPRESS: {verdict: MISSING, why: "no depressurisation record"}
      ATT-SERVICES: {verdict: MISSING, why: "no buried services survey"}
      ATT-SHORING: {verdict: MISSING, why: "no shoring design"}
      ATT-LIFTPLAN: {verdict: MISSING, why: "no lift plan"}
      ATT-EQCERT: {verdict: MISSING, why: "no lifting equipment certificate"}
      ATT-DATASHEET: {verdict: MISSING, why: "no substance data sheet"}

  only four kinds need a date:
    reading:
      attachments:
        - {kind: rescue_plan, reference: D-1}
        - {kind: fire_watch, reference: D-2}
        - {kind: spark_screen, reference: D-3}
        - {kind: lockout_register, reference: D-4}
        - {kind: fall_plan, reference: D-5}
        - {kind: anchor_cert, reference: D-6}
        - {kind: depress_record, reference: D-7}
        - {kind: services_survey, reference: D-8}
        - {kind: shoring_design, reference: D-9}
        - {kind: lift_plan, reference: D-10}
        - {kind: equipment_cert, reference: D-11}
        - {kind: substance_sheet, reference: D-12}
    expect:
      ATT-RESCUE: {verdict: INCONSISTENT, why: "no expiry date"}
      ATT-ANCHOR: {verdict: INCONSISTENT, why: "no expiry date"}
      ATT-SERVICES: {verdict: INCONSISTENT, why: "no expiry date"}
      ATT-EQCERT: {verdict: INCONSISTENT, why: "no expiry date"}

  each signature control asks for its own hazard:
    reading:
      signoffs:
        - {name: A. Signer, authorised_for: [], signed_at: 2026-09-17T09:30:00Z}
    expect:
      AUTH-CS: {verdict: INCONSISTENT, why: "not for confined space"}
      AUTH-HW: {verdict: INCONSISTENT, why: "not for hot work"}
      AUTH-EE: {verdict: INCONSISTENT, why: "not for energised electrical"}
      AUTH-WH: {verdict: INCONSISTENT, why: "not for work at height"}
      AUTH-PS: {verdict: INCONSISTENT, why: "not for pressurised system"}
      AUTH-EX: {verdict: INCONSISTENT, why: "not for excavation"}
      AUTH-LO: {verdict: INCONSISTENT, why: "not for lifting operation"}
      AUTH-HS: {verdict: INCONSISTENT, why: "not for hazardous substance"}

  hot work at its edges:
    reading:
      gas_readings:
        - {analyte: oxygen, value: 20.9, unit: pct, taken_at: 2026-09-17T09:30:00Z}
        - {analyte: toxic, value: 0, unit: ppm, taken_at: 2026-09-17T09:30:00Z}
        - {analyte: flammable, value: 1.0, unit: pctLEL, taken_at: 2026-09-17T09:00:00Z}
    expect:
      ATM-FLAM: {verdict: SATISFIED, why: "1 %LEL at 09:00"}

  hot work has a lower limit than entry:
    reading:
      gas_readings:
        - {analyte: oxygen, value: 20.9, unit: pct, taken_at: 2026-09-17T09:30:00Z}
        - {analyte: toxic, value: 0, unit: ppm, taken_at: 2026-09-17T09:30:00Z}
        - {analyte: flammable, value: 1.1, unit: pctLEL, taken_at: 2026-09-17T09:00:00Z}
    expect:
      ATM-FLAM: {verdict: INCONSISTENT, why: "over the limit of 1."}

  hot work has a shorter window than entry:
    reading:
      gas_readings:
        - {analyte: oxygen, value: 20.9, unit: pct, taken_at: 2026-09-17T09:30:00Z}
        - {analyte: toxic, value: 0, unit: ppm, taken_at: 2026-09-17T09:30:00Z}
        - {analyte: flammable, value: 0, unit: pctLEL, taken_at: 2026-09-17T08:59:00Z}
    expect:
      ATM-FLAM: {verdict: EXPIRED, why: "only 60 min"}

  a failure ages out for one control before another:
    reading:
      gas_readings:
        - {analyte: oxygen, value: 20.9, unit: pct, taken_at: 2026-09-17T09:30:00Z}
        - {analyte: toxic, value: 0, unit: ppm, taken_at: 2026-09-17T09:30:00Z}
        - {analyte: flammable, value: 9, unit: pctLEL, taken_at: 2026-09-17T08:30:00Z}
        - {analyte: flammable, value: 0, unit: pctLEL, taken_at: 2026-09-17T09:30:00Z}
    expect:
      ATM-INIT: {verdict: INCONSISTENT, why: "9 %LEL at 08:30"}

  a substance test at its edges:
    reading:
      gas_readings:
        - {analyte: oxygen, value: 20.9, unit: pct, taken_at: 2026-09-17T09:30:00Z}
        - {analyte: flammable, value: 0, unit: pctLEL, taken_at: 2026-09-17T09:30:00Z}
        - {analyte: toxic, value: 10, unit: ppm, taken_at: 2026-09-17T06:00:00Z}
    expect:
      ATM-TOX: {verdict: SATISFIED, why: "10 ppm at 06:00"}
      ATM-INIT: {verdict: EXPIRED, why: "240 min old"}

  a substance test a minute too old:
    reading:
      gas_readings:
        - {analyte: oxygen, value: 20.9, unit: pct, taken_at: 2026-09-17T09:30:00Z}
        - {analyte: flammable, value: 0, unit: pctLEL, taken_at: 2026-09-17T09:30:00Z}
        - {analyte: toxic, value: 10, unit: ppm, taken_at: 2026-09-17T05:59:00Z}
    expect:
      ATM-TOX: {verdict: EXPIRED, why: "only 240 min"}
      ATM-INIT: {verdict: EXPIRED, why: "241 min old"}

  a substance test over its limit:
    reading:
      gas_readings:
        - {analyte: oxygen, value: 20.9, unit: pct, taken_at: 2026-09-17T09:30:00Z}
        - {analyte: flammable, value: 0, unit: pctLEL, taken_at: 2026-09-17T09:30:00Z}
        - {analyte: toxic, value: 10.1, unit: ppm, taken_at: 2026-09-17T09:30:00Z}
    expect:
      ATM-TOX: {verdict: INCONSISTENT, why: "limit of 10."}
      ATM-INIT: {verdict: INCONSISTENT, why: "limit of 10."}
