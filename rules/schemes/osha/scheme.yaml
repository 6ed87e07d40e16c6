format: 1
id: osha
version: 2.0.0
title: US federal rules for confined spaces, hot work, lockout, excavation, work at height and live electrical work
notice: >-
  osha is a starting point. No safety professional has reviewed it, and it was not checked against the current official
  text of 29 CFR.

precedence: [MISSING, INCONSISTENT, EXPIRED, SATISFIED]

# A doubt lands on the rows whose clauses read its record, and otherwise here.
doubts_fall_to: DECLARED
job_features: activity

# What `prestart scheme new --extends osha` writes for a site to edit.
template: |
  controls:
    # The lines in force restate osha's own defaults. Those behind a # are examples: take it away to use one.
    GAS-AGE: {fresh_minutes: 120}
    GAS-TOXIC: {ppm_at_most: {H2S: 10, CO: 35}}
    GAS-METER: {good_for_days: {calibration: 180, bump_test: 1}}
    DURATION: {longest_hours: {confined_space: 24, hot_work: 24, energised_electrical: 24, work_at_height: 168, excavation: 336}}
    HW-WATCH-AFTER: {stays: {minutes: 30}}
    # Flammable gas for hot work, in %LEL. The default is 0, and with a figure here a tick no longer does for a test.
    # HW-LEL: {at_most: {flammable: 0}}
    # The gases to test.
    # CS-TEST: {must_test: [H2S, CO]}
    # HW-ATMOSPHERE: {must_measure: oxygen}
    # Who else must sign.
    # HW-SIGNED: {must_sign: [fire_watch, welder]}
    # ISSUED: {must_sign_for: {excavation: [competent_person]}}
    # Roles that one person may not combine.
    # ROLES: {keeps_apart: {attendant: [entry_supervisor]}}
    # Lines that may not be N/A, and lines that a kind of work must have answered yes.
    # NOT-APPLICABLE: {always_applies: [sprinklers_working], must_confirm_for: {work_at_height: [harness_worn]}}

vocabularies:
  permit_status:
    {active: active, draft: a draft, suspended: suspended, cancelled: cancelled, closed: closed}
  activity:
    entry: confined space entry
    ignition: hot work
    servicing: work under lockout
    starting_up: a restart
    other_work: cold work
    flammable_materials: work with flammable materials
    opened_equipment: work that opens up equipment
    container: work on a tank or other container
    machine_servicing: work on a machine's moving parts
    outdoors: work out of doors
    digging: excavation
    overhead_work: work at height
    live_work: work on live electrical parts
    bad_ground: digging in a landfill or contaminated ground, or at a gas leak
    low_roof: roofing on a low slope
  analyte: [oxygen, flammable, toxic]
  unit:
    open: true
    values: {pct: "%", pctLEL: "%LEL", ppm: ppm}
  substance:
    open: true
    values:
      {unnamed: "", H2S: H2S, CO: CO, CO2: CO2, SO2: SO2, NH3: ammonia, Cl2: chlorine, ClO2: ClO2, NO2: NO2, HCN: HCN,
       HCl: HCl, HF: HF, CS2: CS2, PH3: phosphine, O3: ozone, VOC: VOC, benzene: benzene, toluene: toluene, xylene: xylene,
       styrene: styrene, methanol: methanol, formaldehyde: formaldehyde, phosgene: phosgene, mercury: mercury}
  bound: {exact: "", below: under, above: over}
  side: {most: at most, least: at least}
  edge: {edge_passes: "", edge_fails: strictly}
  meter_check: {calibration: calibration, bump_test: bump test}
  # What the words of an entry, or of a point's description, speak of.
  thing:
    toxic_air: a toxic atmosphere
    other_danger: a danger that is not toxic
    public_number: the public emergency number
    rescuers: a rescue service
    control_device: a push button or other control device
    automatic_valve: a control, check or relief valve
    hand_valve: a hand valve
    switchgear: a breaker or disconnect
    restraint: a pin or block
    bleeder: a bleed
    electrical: electrical energy
    hydraulic: hydraulic energy
    pneumatic: compressed air
    steam: steam
    nitrogen: nitrogen
    fuel_gas: gas
    chemical: a chemical or process fluid
    water: water
    radiation: radiation
    fuel: something that burns
    stored_energy: heat, gravity or a spring
    stable_rock: stable rock
    type_a: Type A soil
    type_b: Type B soil
    type_c: Type C soil
    guardrail: guardrails
    safety_net: a safety net
    fall_arrest: a fall arrest system
    harness: a harness
    restraint_line: a restraint line
    positioning: a positioning device
    warning_line: a warning line
    safety_monitor: a safety monitor
    body_belt: a body belt
    no_protection: no fall protection
    weak_anchor: something too weak to tie off to
    sound_anchor: a rated anchorage
    way_out: a ladder, stairs or a ramp
    no_way_out: a bucket, a rope or the like
    engineers_design: a registered professional engineer's design
    lay_design: a design by somebody who is no engineer
    nonconductive_ladder: a ladder of fibreglass or wood
    conductive_ladder: a metal ladder
    repair: work that is more than a test
    live_testing: a test that needs the circuit live
    bare_claim: the bare words "infeasible" or "greater hazard"
    rescue_gear: a means of bringing someone down
    greater_hazard: a greater hazard in de-energising
    infeasibility: the infeasibility of de-energising
    convenience: cost or convenience
    insulating_gloves: insulating gloves
    insulated_tools: insulated tools
    gloves_00: class 00 gloves
    gloves_0: class 0 gloves
    gloves_1: class 1 gloves
    gloves_2: class 2 gloves
    gloves_3: class 3 gloves
    gloves_4: class 4 gloves
    arc_category_1: arc flash category 1
    arc_category_2: arc flash category 2
    arc_category_3: arc flash category 3
    arc_category_4: arc flash category 4
  # Slopes are horizontal to vertical.
  support:
    no_system: no protective system
    sloping: sloping
    benching: benching
    shoring: shoring
    shield: a trench shield
    vertical: vertical sides
    half_to_one: a slope of 1/2 to 1
    three_quarters_to_one: a slope of 3/4 to 1
    one_to_one: a slope of 1 to 1
    one_and_a_half_to_one: a slope of 1 1/2 to 1
    two_to_one: a slope of 2 to 1 or flatter
  event:
    locate_expiry: the end of the locate ticket
    excavation_inspection: the inspection of the excavation
    harness_inspection: the inspection of the fall protection gear
    glove_test: the electrical test of the gloves
  stage: {unstated: "", before: before ventilation, after: after ventilation}
  position: {unstated: "", inside: inside, outside: outside}
  isolation_method:
    unstated: a method that is not stated
    blind: a blind
    disconnected: disconnection
    double_block: double block and bleed
    bleed: a bleed secured open
    lockout: lockout
    tagout: tagout
    closed_only: closing it, with no lock or tag
  isolation_state: [isolated, open, not_applied]
  bleed_state: [unstated, open, closed]
  role:
    entrant: entrant
    attendant: attendant
    entry_supervisor: entry supervisor
    tester: gas tester
    hot_work_authoriser: hot work authoriser
    fire_watch: fire watch
    welder: hot work operator
    worker: authorised employee for lockout
    lock_owner: person who hung the locks
    verifier: verifier of the isolation
    competent_person: competent person
    design_engineer: professional engineer
    electrical_worker: qualified electrical worker
    crew_member: member of the crew
    permit_issuer: permit issuer
    permit_receiver: permit receiver
    other: signer
  reply: {"yes": "yes", "no": "no", not_applicable: not applicable, unstated: not stated}
  item:
    purpose: the purpose of the work
    entrant_roster: a roster of entrants
    space_hazards: the hazards of the space
    isolation_measures: the measures that isolate the space and control its hazards
    acceptable_conditions: the acceptable entry conditions
    rescue_service: the rescue service
    rescue_summons: a way to call the rescue service
    communication: a way for entrants and attendants to keep in contact
    equipment: the equipment to be provided
    energy_sources: the equipment's sources of energy
    last_contents: what the object last held
    locate_ticket: the utility locate ticket
    soil_type: the type of soil
    engineered_design: the engineer or the design of the protective system
    egress_means: the way out of the excavation
    fall_protection: the fall protection
    anchorage: what the harness is tied off to
    justification: why the parts cannot be de-energised
    glove_class: the class of the insulating gloves
    ladder: the ladder near live parts
    arc_category: the category of the arc flash clothing
  question:
    space_isolated: the space's pumps and lines are isolated
    ventilated: the space is ventilated by force
    equipment_ready: equipment is provided
    trained: the crew's training is complete and current
    combustibles_near: there are combustibles within 35 ft
    combustibles_cleared: all combustibles within 35 ft are removed
    combustibles_covered: combustibles within 35 ft are covered or removed
    openings_near: there are wall or floor openings within 35 ft
    fire_can_spread: sparks or heat can reach combustibles further off or behind a partition
    watch_required: a fire watch is required
    watch_stays: the fire watch stays for at least 30 minutes afterwards
    extinguisher_ready: an extinguisher is ready
    area_inspected: the area was inspected before the work was authorised
    sprinklers_working: the sprinklers are in service
    atmosphere_safe: the area is free of explosive atmospheres
    guards_up: guards or blankets confine the sparks
    retrieval_ready: each entrant has a retrieval line
    used_container: the work is on a container, line or equipment that has held flammables
    container_cleaned: the container is cleaned
    container_blanked: the container's lines are disconnected or blanked
    stored_energy_released: stored energy is released or restrained
    isolation_verified: the isolation was verified
    personal_locks: each worker has hung a personal lock
    tools_removed: tools are removed and the equipment is intact
    people_clear: everyone is clear of the equipment
    locks_removed: each lock was removed by its owner
    removal_procedure: an absent owner's lock was removed under the employer's procedure
    employees_notified: affected employees are notified
    utilities_located: underground utilities are located
    excavation_entered: someone will go into the excavation
    excavation_inspected: a competent person inspected the excavation before the work
    ground_sound: the ground shows no sign of caving in
    cave_in_protected: a protective system guards against cave-ins
    engineer_approved: a registered professional engineer approved the protective system
    egress_ready: a ladder or other way out is within 25 ft
    spoil_back: spoil and equipment are at least 2 ft from the edge
    spoil_retained: a retaining device holds the spoil back
    bad_air_expected: the air in the excavation could be hazardous
    air_tested: the air in the excavation was tested
    water_present: there is water in the excavation
    water_controlled: water is kept out or removed
    structures_at_risk: the excavation could undermine a structure
    structures_supported: nearby structures are supported, or an engineer found them safe
    lines_near: there are overhead power lines near the work
    lines_clear: the work stays 10 ft from overhead power lines
    lines_guarded: the overhead lines are de-energised and grounded, or insulated
    fall_protected: guardrails, a net or a harness protect everyone from falling
    guardrails_up: guardrails are in place
    net_rigged: a safety net is in place
    harness_worn: everyone at height is tied off in a harness
    low_slope_roof: the work is roofing on a low slope
    over_machinery: the work is above dangerous equipment
    anchor_rated: the anchorage is rated for its load
    anchor_engineered: a qualified person designed the anchorage with a safety factor of two
    fall_is_short: a fall would be stopped within 6 ft and short of any lower level
    gear_inspected: the harnesses and lanyards were inspected before use
    fall_rescue_ready: there is a plan for prompt rescue after a fall
    holes_present: there are holes or skylights where the work is
    holes_covered: holes and skylights are covered or guarded
    people_below: objects could fall on people below
    objects_controlled: toeboards, a canopy or a barricade guard against falling objects
    must_stay_live: de-energising is infeasible or a greater hazard
    workers_qualified: only qualified persons do the electrical work
    shock_protected: insulating gloves or tools protect against shock
    gloves_worn: insulating gloves are worn
    tools_insulated: insulated tools are used
    ladder_nonconductive: any ladder has side rails that do not conduct
    arc_protected: arc-rated clothing suits the incident energy
    precaution: a precaution on the permit is met
  quantity:
    combustible_distance: the distance to combustibles
    opening_distance: the distance to an opening
    watch_after: the fire watch's stay afterwards
    retest_every: the longest time that the permit allows between gas tests
    longest_window: the longest time that the permit may run
    excavation_depth: the depth
    slope_angle: the slope from the horizontal
    egress_distance: the travel to a way out
    spoil_setback: the spoil's distance from the edge
    line_distance: the distance to overhead power lines
    work_height: the height of the work
    anchor_strength: the anchorage's strength for each person
    free_fall: the free fall
    clearance_needed: the clearance that a fall needs
    clearance_below: the clearance that there is below
    rail_height: the height of the top rail
    net_drop: the drop to the net
    nominal_voltage: the voltage
    approach_boundary: the restricted approach boundary
    working_distance: the closest approach to live parts
    incident_energy: the incident energy
    arc_rating: the arc rating of the clothing
  measure_unit:
    {ft: ft, inches: in, m: m, minutes: min, hours: h, lb: lb, kN: kN, degrees: degrees, V: V, kV: kV, cal: cal/cm²}
  relation: [connected, adjacent]
  check:
    [issued, linked, where_spoken_of, overhead_lines,
     for_those_below, not_in_rock, locate, daily_inspection, cave_in, slope, deep_design, trench_air,
     for_those_aloft, for_arrest, for_restraint, for_any_harness, fall_system, clearance, fall_rescue,
     for_live_parts, voltage, justified, shock, approach, arc,
     window, declaration, asset, limits, toxics, own_limits, age, points, registered_points, checklist, people, conflicts,
     place_named, entrants, attendants, isolation_measures, entry_test, order, results, supervisor_signed, other_permits,
     authoriser_signed, hot_atmosphere, hot_limit, fire_watch, watch_after, container, inside_test,
     energy_isolated, lock_owners, personal_locks, rescue, entry_locks, contents, guards,
     duration, roles, not_applicable, meter]

records:
  permit_id:
    shape: one
    key: permit_id
    called: permit number
    fields: {number: {type: reference, names_a: tag}}
  valid_from:
    shape: one
    key: valid_from
    called: beginning of the validity window
    fields: {time: time}
  valid_to:
    shape: one
    key: valid_to
    called: end of the validity window
    fields: {time: time}
  status:
    shape: one
    key: status
    called: permit status
    optional: true
    fields: {status: permit_status}
  extension:
    key: extensions
    called: extension
    per_permit: true
    about: A later end that the permit was given after its issue.
    optional: true
    fields:
      until: time
      name: {type: name, names_a: person, optional: true, about: Who granted it.}
      signed_at: {type: time, optional: true}
  handover:
    key: handovers
    called: shift handover
    per_permit: true
    about: Somebody who takes over as entry supervisor or hot work authoriser after the permit's issue.
    optional: true
    fields:
      name: {type: name, names_a: person, about: Who takes over.}
      taken_over_at: {type: time, optional: true}
  close_out:
    per_permit: true
    key: close_outs
    called: close-out
    about: Only one that is filled in, once the work is over.
    optional: true
    says: "{name} closed it out[ at {closed_at}]"
    fields:
      name: {type: name, names_a: person, about: Who closed the permit.}
      closed_at: {type: time, optional: true}
  declared:
    shape: list
    key: declared_hazards
    on_the_permit: true
    doubts: {only: [DECLARED, CONFLICTS]}
    called: kind of work
    about: The kinds of work that the permit is raised for, by its title or its type.
    topic: hazard
    fields: {hazard: hazard}
  mentioned:
    shape: list
    key: mentions
    doubts: {only: [DECLARED, CONFLICTS]}
    called: kind of work in the job's description
    about: Kinds of work that the job's description implies, declared or not. Its precautions imply none.
    optional: true
    fields: {hazard: hazard}
  involves:
    shape: list
    key: involves
    doubts: {only: [DECLARED, CONFLICTS]}
    called: feature of the job
    about: >-
      Only whether the job brings in flammable materials, opens up equipment, is done on a container such as a tank,
      drum, vessel or process line, reaches a machine's moving parts, is out of doors, digs in bad ground, or is roofing
      on a low slope.
    optional: true
    fields: {activity: activity}
  place:
    shape: list
    key: places
    called: space or equipment
    about: The space to be entered, or the object or equipment to be worked on.
    fields: {name: {type: text, names_a: place}}
  particular:
    key: particulars
    called: entry on the permit
    about: >-
      An item that the permit gives in words, in a field, a sentence or, for acceptable conditions, its printed limits.
      A blank one, or one that says "none" or "to follow", is absent.
    topic: item
    fields:
      item: item
      text: text
      gases: {type: substance, many: true, optional: true, within: text, about: The toxic gases that it names.}
      things: {type: thing, many: true, optional: true, within: text, about: What else it names.}
  answer:
    key: answers
    called: checklist answer
    about: >-
      One ticked or answered line, or one plain statement, as the answer to the question that it amounts to. A blank
      one is absent. Any other precaution is `precaution`, with `yes` if it is met, whichever way its line is worded.
    topic: question
    doubts:
      spares: {DECLARED: [], CHECKLIST: [], GAS-AGE: [], ISO-REGISTER: []}
    fields:
      question: question
      reply: reply
      wording: {type: text, default: "", about: The line as the permit words it.}
  measure:
    key: measures
    called: distance, time or other figure
    says: "{quantity} is {bound} {value} {unit}"
    optional: true
    topic: quantity
    fields:
      quantity: quantity
      value: {type: number, unit: unit, bound: bound}
      unit: measure_unit
      bound: {type: bound, default: exact}
  dated:
    key: dates
    called: date of an inspection or a ticket
    optional: true
    topic: event
    fields: {event: event, day: date}
  ground_support:
    shape: list
    key: ground_support
    called: protective system of an excavation
    about: What keeps its sides from caving in, and their slope as horizontal to vertical.
    optional: true
    fields: {system: support}
  gas_reading:
    key: gas_readings
    called: gas test
    about: One for each gas, place and time. A printed limit is not a test.
    identity: analyte
    topic: analyte
    says: "{analyte} {substance} {bound} {value} {unit} {stage}[ ({place})][ at {taken_at}]"
    fields:
      analyte: {type: analyte, about: Any named toxic gas is `toxic`.}
      value: {type: number, unit: unit, bound: bound}
      unit: unit
      taken_at: {type: time, optional: true}
      tester: {type: name, names_a: person, optional: true, about: A name or initials.}
      bound: {type: bound, default: exact, about: "`below` for a figure such as <1, `above` for >100."}
      substance: {type: substance, default: unnamed, within: analyte}
      place: {type: text, default: ""}
      position: {type: position, default: unstated, within: place, about: Inside or outside the space or container.}
      stage: {type: stage, default: unstated}
  own_limit:
    key: own_limits
    called: limit that the permit sets
    about: A limit on a gas that the permit itself prints. A range gives one for each side.
    optional: true
    fields:
      analyte: analyte
      side: side
      value: {type: number, unit: unit}
      unit: unit
      substance: {type: substance, default: unnamed, within: analyte}
      edge: {type: edge, default: edge_passes, about: "`edge_fails` for a limit such as <10, which 10 itself breaks."}
  meter:
    key: meter_checks
    called: check of the gas meter
    optional: true
    topic: check
    fields: {check: meter_check, day: date}
  test_order:
    key: test_order
    called: order of testing
    about: Only where the permit says in which order the gases were tested. The order of its rows says nothing.
    optional: true
    topic: analyte
    fields: {analyte: analyte, turn: number}
  isolation:
    key: isolations
    called: isolation point
    about: Every listed point, isolated or not.
    identity: tag
    doubts: {spares: {DECLARED: []}}
    fields:
      tag: {type: reference, names_a: tag}
      state:
        type: isolation_state
        about: >-
          Whether the point is in its safe position, which for a bleed is open. `open` is in service or passing;
          `not_applied` was never done.
      method: {type: isolation_method, default: unstated}
      bleed: {type: bleed_state, default: unstated, about: Of a double block and bleed that is listed as one point.}
      locked_by: {type: name, names_a: person, optional: true}
      lock_number: {type: reference, optional: true, about: The number of the lock that is on it.}
      verified_by: {type: name, names_a: person, optional: true}
      description: {type: text, default: ""}
      things: {type: thing, many: true, optional: true, within: description, about: What it is and what it cuts off.}
  verification:
    key: verifications
    called: time of verifying the isolation
    about: When the equipment was tried, or tested for zero energy.
    optional: true
    fields: {verified_at: time}
  lock_box:
    shape: one
    key: lock_box
    called: group lock box
    optional: true
    fields: {number: reference}
  person:
    key: people
    called: named person
    about: One for each name and role. A signature is not needed.
    identity: name
    topic: role
    fields:
      name: {type: name, names_a: person}
      role: role
      has_lock: {type: reply, default: unstated, about: Whether the permit shows a personal lock of theirs.}
  signoff:
    key: signoffs
    on_the_permit: true
    called: signature
    about: Only signatures that were given. A blank, awaited or withdrawn one is absent.
    identity: name
    fields:
      name: {type: name, names_a: person}
      role: {type: role, default: other}
      signed_at: {type: time, optional: true}
  linked_permit:
    key: linked_permits
    called: other permit
    names_another: true
    about: Another permit that this one says was issued for the same job.
    optional: true
    fields:
      number: {type: reference, names_a: tag}
      hazard: {type: hazard, optional: true, about: The kind of work that it is for.}
  enclosed_permit:
    key: enclosed_permits
    called: enclosed permit or certificate
    about: One in the same package, with a number of its own.
    optional: true
    gathers:
      {number: permit_id.number, begins: valid_from.time, ends: valid_to.time, status: status.status,
       closed_by: close_out.name, closed_at: close_out.closed_at}
    fields:
      number: {type: reference, names_a: tag}
      begins: {type: time, optional: true}
      ends: {type: time, optional: true}
      status: {type: permit_status, optional: true}
      closed_by: {type: name, optional: true}
      closed_at: {type: time, optional: true}

registers:
  people:
    called: register of people
    columns:
      name: {type: name, names_a: person}
      role: role
      until: {type: date, about: The last day of the authorisation.}
    identity: [name, role]
    found_by: [name]
    headers:
      name: [person, employee, employee name, full name, worker]
      role: [authorised for, authorised as, authorisation, qualification, qualified as]
      until:
        [expires, expiry, expiry date, expiration, expiration date, valid until, valid to, valid through,
         authorised until, good until]
  points:
    called: register of isolation points
    columns:
      asset: {type: text, names_a: place}
      point: {type: reference, names_a: tag}
      description: {type: text, default: ""}
    identity: [asset, point]
    found_by: [asset]
    only_adds: true
    headers:
      asset: [equipment, equipment number, equipment tag, asset tag, asset id, space]
      point: [isolation point, tag, point tag, point id, valve]
      description: [what, service, details]
  links:
    called: register of connected and adjacent assets
    columns:
      asset: {type: text, names_a: place}
      other: {type: text, names_a: place}
      relation: relation
    identity: [asset, other, relation]
    found_by: [asset, other]
    only_adds: true
    follow: {relation: connected}
    headers:
      asset: [equipment, from, asset a, asset 1]
      other: [other asset, to, asset b, asset 2, linked to, neighbor, neighbour]
      relation: [relationship, link, link type, type]

# What each permit on a desk tells its neighbours.
shared:
  works_on: {columns: {place: text}}
  does: {columns: {activity: activity}}
  work_begins: {columns: {time: time}}
  work_ends: {columns: {time: time}}
  keeps_down: {columns: {place: text}}
  stands_as: {columns: {status: permit_status}}
  closed_out: {columns: {time: time}}
  numbered: {columns: {number: text}}
  refers_to: {columns: {number: text}}
  work_unclear: {}
  raised_on: {columns: {place: text}}
  raised_for: {columns: {hazard: hazard}}
  lists_lock_of: {columns: {name: text}}
  locked_by: {columns: {name: text}}
  in_force_from: {columns: {time: time}}
  in_force_until: {columns: {time: time}}

depends: {names: refers_to, number: numbered, place: raised_on, work: raised_for}

# How a permit stands, for the desk's board.
standing:
  status: status
  suspended: suspended
  closed: [closed, cancelled]
  closed_by: close_out
  isolation: isolation
  in_place: {state: isolated}
  window: [valid_from, last_moment]

# What each kind of work requires. Other controls are called for by what the package or the desk holds.
hazards:
  confined_space:
    [CS-SPACE, CS-PURPOSE, CS-ENTRANTS, CS-ATTENDANT, CS-SUPERVISOR, CS-HAZARDS, CS-ISOLATION, CS-CONDITIONS, CS-TEST,
     CS-ORDER, CS-RESULTS, CS-RESCUE, CS-COMMS, CS-EQUIPMENT, CS-PERMITS, CS-LOCKS, CS-SIGNED]
  hot_work:
    [HW-OBJECT, HW-ATMOSPHERE, HW-LEL, HW-WATCH, HW-WATCH-AFTER, HW-EXTINGUISHER, HW-SPRINKLERS, HW-GUARDS,
     HW-CONTENTS, HW-CONTAINER, HW-INSIDE, HW-INSPECTED, HW-SIGNED]
  lockout: [LO-ISOLATED, LO-OWNER, LO-STORED, LO-VERIFIED, LO-PERSONAL]
  restart: [RS-CLEAR, RS-LOCKS, RS-NOTICE]
  cold_work: [CW-PURPOSE]
  excavation:
    [EX-PLACE, EX-UTILITIES, EX-COMPETENT, EX-INSPECTED, EX-PROTECTION, EX-SLOPE, EX-ENGINEER, EX-EGRESS, EX-SPOIL, EX-AIR,
     EX-WATER, EX-STRUCTURES, POWER-LINES, ISSUED]
  work_at_height:
    [WH-PLACE, WH-PROTECTION, WH-GUARDRAIL, WH-NET, WH-ANCHOR, WH-RESTRAINT, WH-FALL, WH-GEAR, WH-RESCUE, WH-HOLES,
     WH-OBJECTS, POWER-LINES, ISSUED]
  energised_electrical: [EE-EQUIPMENT, EE-VOLTAGE, EE-JUSTIFIED, EE-QUALIFIED, EE-SHOCK, EE-APPROACH, EE-ARC, EE-LADDER, ISSUED]

tables:
  checks:
    columns: {control: control, check: check}
  states:
    columns: {control: control, item: item}
  names:
    columns: {control: control, role: role}
  confirms:
    columns: {control: control, question: question}
  # The permit need not ask these, but a "no" fails the control.
  refuses_no:
    columns: {control: control, question: question}
  # An N/A to these fails the control, though a figure or an entry would have met it.
  refuses_na:
    columns: {control: control, question: question}
  # The entries that a control holds to `fit_as` and `unfit_as`.
  judges:
    columns: {control: control, item: item}
  # Questions and kinds of record whose doubts land on a control, besides those that its clauses read.
  asks:
    columns: {control: control, question: question}
  reads:
    columns: {control: control, record: record_type}
  # A "yes" to this danger gives a row to a control that has `checks: where_spoken_of`.
  raised_by:
    columns: {control: control, question: question}
  applies_from:
    columns: {control: control, quantity: quantity, unit: measure_unit, edge: number}
  applies_over:
    columns: {control: control, quantity: quantity, unit: measure_unit, edge: number}
  no_less_than:
    columns: {control: control, quantity: quantity, unit: measure_unit, limit: number}
  no_more_than:
    columns: {control: control, quantity: quantity, unit: measure_unit, limit: number}
  # A least that stands even where another precaution makes up for `no_less_than`.
  never_less_than:
    columns: {control: control, quantity: quantity, unit: measure_unit, limit: number}
  high_over:
    columns: {control: control, volts: number}
  lasts_days:
    columns: {control: control, event: event, days: number}
  steepest:
    columns: {control: control, soil: thing, degrees: number}
  glove_volts:
    columns: {control: control, class: thing, volts: number}
  approach_over:
    columns: {control: control, volts: number, unit: measure_unit, distance: number}
  fresh_minutes:
    columns: {control: control, age: minutes}
  at_least:
    columns: {control: control, analyte: analyte, limit: number}
    unit_from: measured_in
  at_most:
    columns: {control: control, analyte: analyte, limit: number}
    unit_from: measured_in
  ppm_at_most:
    columns: {control: control, substance: substance, limit: number}
  # Limits for where the site has set none of its own.
  otherwise_at_most:
    columns: {control: control, analyte: analyte, limit: number}
    unit_from: measured_in
  exposure_limit:
    columns: {control: control, substance: substance, limit: number}
  inside_at_most:
    columns: {control: control, limit: number}
  longest_hours:
    columns: {control: control, hazard: hazard, hours: number}
  keeps_apart:
    columns: {control: control, role: role, other: role}
  may_combine:
    columns: {control: control, role: role, other: role}
  must_sign:
    columns: {control: control, role: role}
  must_sign_for:
    columns: {control: control, hazard: hazard, role: role}
  must_confirm_for:
    columns: {control: control, hazard: hazard, question: question}
  always_applies:
    columns: {control: control, question: question}
  good_for_days:
    columns: {control: control, check: meter_check, days: number}
  must_test:
    columns: {control: control, substance: substance}
  must_measure:
    columns: {control: control, analyte: analyte}
  within:
    columns: {control: control, unit: measure_unit, distance: number}
  stays:
    columns: {control: control, unit: measure_unit, time: number}
  lasts:
    columns: {unit: measure_unit, length: minutes}
    rows: {minutes: 1, hours: 60}
  # Work that has no control of its own to ask for a permit's dates.
  needs_no_dates:
    columns: {hazard: hazard}
    rows: [lockout, restart]
  # A job's description that implies one of these, undeclared, holds the job.
  must_be_declared:
    columns: {hazard: hazard}
    rows: [confined_space, hot_work, lockout, restart, excavation, work_at_height, energised_electrical]
  tested_for:
    columns: {hazard: hazard, analyte: analyte}
    rows: {confined_space: [oxygen, flammable, toxic], hot_work: flammable, excavation: [oxygen, flammable, toxic]}
  tested_before:
    columns: {first: analyte, then: analyte}
    rows: {oxygen: [flammable, toxic], flammable: toxic}
  measured_in:
    columns: {analyte: analyte, unit: unit}
    rows: {oxygen: pct, flammable: pctLEL, toxic: ppm}
  # A figure past these, or below zero, is a slip of the pen and not a measurement.
  highest_possible:
    columns: {unit: unit, value: number}
    rows: {pct: 100, ppm: 1000000}
  may_not_apply:
    columns: {question: question}
    rows: [sprinklers_working, stored_energy_released, locks_removed, spoil_back]
  # A "yes" to the second makes up for a "no" to the first.
  excused_by:
    columns: {question: question, instead: question}
    rows: {locks_removed: removal_procedure, spoil_back: spoil_retained, lines_clear: lines_guarded, anchor_rated: anchor_engineered}
  # Work for which the site takes a permit's silence to mean that nothing worked on has held flammables.
  silence_will_do:
    columns: {control: control, hazard: hazard}
  # Work on which a question need not be asked.
  not_asked_of:
    columns: {question: question, activity: activity}
    rows: {sprinklers_working: outdoors}
  # One shut valve does not keep these out of a space.
  leaks_past_a_valve:
    columns: {thing: thing}
    rows: [steam, nitrogen, fuel_gas]
  energies:
    columns: {thing: thing}
    rows: [electrical, hydraulic, pneumatic, steam, nitrogen, fuel_gas, chemical, water, radiation]
  # A ticked line that does as well as words.
  shown_by:
    columns: {item: item, question: question}
    rows: {equipment: equipment_ready}
  # A figure, or words, that do as well as a ticked line.
  figure_shows:
    columns: {quantity: quantity, question: question}
    rows: {egress_distance: egress_ready, spoil_setback: spoil_back, line_distance: lines_clear, anchor_strength: anchor_rated}
  entry_shows:
    columns: {item: item, question: question}
    rows:
      {locate_ticket: utilities_located, engineered_design: engineer_approved, egress_means: egress_ready,
       rescue_service: fall_rescue_ready, ladder: ladder_nonconductive}
  fit_as:
    columns: {item: item, thing: thing}
    rows: {anchorage: sound_anchor, egress_means: way_out, engineered_design: engineers_design, ladder: nonconductive_ladder}
  unfit_as:
    columns: {item: item, thing: thing}
    rows: {anchorage: weak_anchor, egress_means: no_way_out, engineered_design: lay_design, ladder: conductive_ladder}
  slope_degrees:
    columns: {slope: support, degrees: number}
    rows: {vertical: 90, half_to_one: 63, three_quarters_to_one: 53, one_to_one: 45, one_and_a_half_to_one: 34, two_to_one: 27}
  stops_a_fall:
    columns: {system: thing}
    rows: [guardrail, safety_net, fall_arrest, harness, restraint_line, positioning]
  ticked_as:
    columns: {system: thing, question: question}
    rows: {guardrail: guardrails_up, safety_net: net_rigged, harness: harness_worn}
  in_volts:
    columns: {unit: measure_unit, volts: number}
    rows: {V: 1, kV: 1000}
  usual_only_as_kilovolts:
    columns: {figure: number}
    rows: [46, 69, 138, 161, 345, 765]
  ground_to_stay_live:
    columns: {ground: thing}
    rows: [greater_hazard, infeasibility, live_testing]
  # The least rating of each of NFPA 70E's categories of clothing, in cal/cm².
  category_calories:
    columns: {category: thing, calories: number}
    rows: {arc_category_1: 4, arc_category_2: 8, arc_category_3: 25, arc_category_4: 40}
  calls_for_watch:
    columns: {question: question}
    rows: [combustibles_near, openings_near, fire_can_spread, watch_required]
  # Those who sign a permit to take it on, and so do not authorise it.
  crew:
    columns: {role: role}
    rows: [entrant, attendant, tester, fire_watch, welder, worker, lock_owner, electrical_worker, crew_member, permit_receiver]
  # The role that the register of people must give to someone who has this one on a permit.
  registered_as:
    columns: {role: role, needs: role}
    rows:
      {entrant: entrant, attendant: attendant, entry_supervisor: entry_supervisor, tester: tester, fire_watch: fire_watch,
       worker: worker, lock_owner: worker, competent_person: competent_person, electrical_worker: electrical_worker}
  counts_as:
    columns: {hazard: hazard, activity: activity}
    rows:
      {confined_space: entry, hot_work: ignition, lockout: servicing, restart: starting_up, cold_work: other_work,
       excavation: digging, work_at_height: overhead_work, energised_electrical: live_work}
  # Two permits' work that cannot go on at once, either way round. `connected` covers one asset too.
  incompatible:
    columns: {relation: relation, one: activity, another: activity}
    rows:
      connected:
        ignition: [entry, flammable_materials, opened_equipment]
        entry: [flammable_materials, opened_equipment]
        starting_up: [entry, ignition, servicing, opened_equipment, digging, overhead_work, live_work]
        live_work: [servicing, entry, flammable_materials, opened_equipment, overhead_work]
        digging: [overhead_work]
      adjacent:
        live_work: [flammable_materials, opened_equipment]
        digging: [overhead_work]
        ignition: [flammable_materials, opened_equipment]

controls:
  IN-FORCE:
    rule: R-GEN-01
    text: The permit must be in force when work starts, with its dates given.
    citation: 29 CFR 1910.146(f)(3), (e)(5); 1910.119(k)(2)
    basis: law
    checks: window
    reads: [permit_id, measure, person]
  DECLARED:
    rule: R-GEN-02
    text: The permit must be raised for every kind of work that the job involves.
    citation: 29 CFR 1910.146(d)(2), (e)(1); 1910.119(k)(1); 1910.147(c)(1)
    basis: law
    checks: declaration
  ASSET:
    rule: R-GEN-03
    text: The permit must be for the asset that the desk has it down for.
    citation: 29 CFR 1910.146(f)(1); 1910.119(k)(2); 1910.147(c)(4)(ii)
    basis: law
    only_when: the desk gives the job's asset
    checks: asset
  CONFLICTS:
    rule: R-GEN-04
    text: No other permit may have incompatible work, or keep equipment out of service, at the same place and time.
    citation: after 29 CFR 1910.146(d)(11), 1910.252(a)(2)(xiv)(C) and 1910.147(e)
    basis: policy
    only_when: the permit is checked together with others, and has not been closed out
    checks: conflicts
  PEOPLE:
    rule: R-GEN-05
    text: The site's register must show each person as authorised for their role on the day.
    citation: 29 CFR 1910.146(d)(8), (g); 1910.252(a)(2)(iii)(B), (a)(2)(xiii)(B); 1910.147(c)(7)
    basis: law
    only_when: the site keeps a register of people, and the permit has somebody in a role that it covers
    checks: people
    reads: person
  CHECKLIST:
    rule: R-GEN-06
    text: No precaution that the permit lists may be answered "no".
    citation: 29 CFR 1910.146(e)(1); 1910.119(k)(2)
    basis: law
    only_when: the permit answers a precaution that no other rule reads
    checks: checklist
    refuses_no: [precaution, trained, combustibles_covered, guards_up]
  DURATION:
    rule: R-GEN-07
    text: A permit may not run for longer than the site allows, with its extensions.
    citation: after 29 CFR 1910.146(e)(4), which sets no figure
    basis: policy
    only_when: the permit, or one enclosed with it, gives its dates and is for work that has a longest time
    checks: duration
    longest_hours: {confined_space: 24, hot_work: 24, energised_electrical: 24, work_at_height: 168, excavation: 336}
  ROLES:
    rule: R-GEN-08
    text: Nobody may combine roles that the site keeps apart, or extend a permit that they could not authorise.
    citation: after 29 CFR 1910.252(a)(2)(xiv)(D); 1910.146(b) lets the supervisor be an entrant, and 1910.147(d)(6) one person lock and verify
    basis: policy
    only_when: somebody has a role that the site keeps apart from another, or has extended the permit
    checks: roles
    keeps_apart:
      {welder: [hot_work_authoriser], entrant: [entry_supervisor], verifier: [lock_owner], electrical_worker: [permit_issuer],
       crew_member: [permit_issuer], permit_receiver: [permit_issuer, hot_work_authoriser]}
  NOT-APPLICABLE:
    rule: R-GEN-10
    text: A precaution that always applies may not be marked N/A, and nor may all of them.
    citation: after 29 CFR 1910.146(e)(1) and 1910.252(a)(2)(iv)
    basis: policy
    only_when: something is marked N/A, or the site has a line that this work must confirm
    checks: not_applicable
    always_applies: [area_inspected]
  LINKED:
    rule: R-GEN-11
    text: Each certificate or permit that this one names must be supplied, in force, for this equipment, and not held.
    citation: after 29 CFR 1910.146(f)(8), (f)(15) and 1910.147(d)
    basis: policy
    only_when: the permit names another that could be checked with it, or has one enclosed
    checks: linked
  GAS-LIMITS:
    rule: R-GAS-01
    text: No test may show a hazardous atmosphere, whatever work is declared.
    citation: 29 CFR 1910.146(b); 1910.252(a)(2)(vi)(C)
    basis: law
    only_when: the permit has a test for oxygen or flammable gas
    checks: limits
    at_least: {oxygen: 19.5}
    at_most: {oxygen: 23.5, flammable: 10}
  GAS-TOXIC:
    rule: R-GAS-02
    text: No test may show a toxic gas over the site's limit for it.
    citation: after 29 CFR 1910.146 Appendix E, which is not binding, and the exposure limits of Subpart Z
    basis: policy
    only_when: the permit has a test for a toxic gas
    checks: toxics
    ppm_at_most: {H2S: 10, CO: 35}
    # From 1910.1000 tables Z-1 and Z-2, and 1910.1028(c) for benzene: the 8-hour average, or else the ceiling.
    exposure_limit:
      {CO2: 5000, SO2: 5, NH3: 50, Cl2: 1, ClO2: 0.1, NO2: 5, HCN: 10, HCl: 5, HF: 3, CS2: 20, PH3: 0.3, O3: 0.1, benzene: 1,
       toluene: 200, xylene: 100, styrene: 100, methanol: 200, phosgene: 0.1}
  GAS-AGE:
    rule: R-GAS-03
    text: Each gas that the work needs tested must have been tested recently enough, at each place that was tested.
    citation: after 29 CFR 1910.146(d)(5)(ii), which sets no interval
    basis: policy
    only_when: the work needs a gas test, and the permit has one
    checks: age
    fresh_minutes: 120
    reads: measure
  GAS-PERMIT:
    rule: R-GAS-04
    text: No test may be past a limit that the permit itself sets.
    citation: 29 CFR 1910.146(d)(5)(i), (e)(5)(ii); 1910.252(a)(2)(iv)
    basis: law
    only_when: the permit sets a limit of its own for a gas that was tested
    checks: own_limits
  GAS-METER:
    rule: R-GAS-05
    text: The gas meter's calibration and bump test must be recent enough.
    citation: after 29 CFR 1910.146(d)(4)(i), which sets no interval
    basis: policy
    only_when: the permit dates a check of the gas meter
    checks: meter
    good_for_days: {calibration: 180, bump_test: 1}
  ISO-POINTS:
    rule: R-ISO-01
    text: Every listed point must be blinded, disconnected, locked or tagged out, or double blocked with its bleed open.
    citation: 29 CFR 1910.146(b); 1910.147(d)(3), (d)(4)
    basis: law
    only_when: the permit lists an isolation point, and is not just for a restart
    checks: points
  ISO-REGISTER:
    rule: R-ISO-02
    text: The permit must isolate every point that the site's register lists for the asset.
    citation: 29 CFR 1910.146(d)(3)(iii); 1910.252(a)(3)(i); 1910.147(d)(3)
    basis: law
    only_when: the work needs the asset isolated, and the site's register lists points for it
    checks: registered_points

  CS-SPACE:
    rule: R-CS-01
    text: The permit must identify the space to be entered.
    citation: 29 CFR 1910.146(f)(1)
    basis: law
    checks: place_named
  CS-PURPOSE:
    rule: R-CS-02
    text: The permit must give the purpose of the entry.
    citation: 29 CFR 1910.146(f)(2)
    basis: law
    states: purpose
  CS-ENTRANTS:
    rule: R-CS-03
    text: The permit must name the entrants, or the roster that does.
    citation: 29 CFR 1910.146(f)(4)
    basis: law
    checks: entrants
  CS-ATTENDANT:
    rule: R-CS-04
    text: The permit must name an attendant, who stays outside the space.
    citation: 29 CFR 1910.146(f)(5), (d)(6)
    basis: law
    checks: attendants
    names: attendant
  CS-SUPERVISOR:
    rule: R-CS-05
    text: The permit must name the entry supervisor.
    citation: 29 CFR 1910.146(f)(6)
    basis: law
    names: entry_supervisor
  CS-HAZARDS:
    rule: R-CS-06
    text: The permit must identify the hazards of the space.
    citation: 29 CFR 1910.146(f)(7)
    basis: law
    states: space_hazards
  CS-ISOLATION:
    rule: R-CS-07
    text: The permit must give the measures that isolate the space and control its hazards.
    citation: 29 CFR 1910.146(f)(8)
    basis: law
    checks: isolation_measures
    refuses_no: space_isolated
  CS-CONDITIONS:
    rule: R-CS-08
    text: The permit must give the acceptable entry conditions.
    citation: 29 CFR 1910.146(f)(9)
    basis: law
    states: acceptable_conditions
  CS-TEST:
    rule: R-CS-09
    text: The space must be tested for oxygen, flammable gas and its toxic gases, after any ventilation and before entry is authorised.
    citation: 29 CFR 1910.146(d)(5)(i), (j)(2)
    basis: law
    checks: entry_test
  CS-ORDER:
    rule: R-CS-10
    text: Oxygen must be tested first, then flammable gas, then toxic gas.
    citation: 29 CFR 1910.146(d)(5)(iii)
    basis: law
    checks: order
  CS-RESULTS:
    rule: R-CS-11
    text: Each test result must have its tester and its time.
    citation: 29 CFR 1910.146(f)(10)
    basis: law
    checks: results
  CS-RESCUE:
    rule: R-CS-12
    text: The permit must give the rescue service and the means of calling it.
    citation: 29 CFR 1910.146(f)(11), (k)(1), (k)(3)
    basis: law
    checks: rescue
    refuses_no: retrieval_ready
    states: [rescue_service, rescue_summons]
  CS-COMMS:
    rule: R-CS-13
    text: The permit must say how entrants and attendants keep in contact.
    citation: 29 CFR 1910.146(f)(12)
    basis: law
    states: communication
  CS-EQUIPMENT:
    rule: R-CS-14
    text: The permit must identify the equipment to be provided.
    citation: 29 CFR 1910.146(f)(13)
    basis: law
    states: equipment
    refuses_no: equipment_ready
  CS-PERMITS:
    rule: R-CS-15
    text: The permit must identify any other permit, such as for hot work, for work in the space.
    citation: 29 CFR 1910.146(f)(15)
    basis: law
    only_when: the job involves hot work, or the permit names another permit
    checks: other_permits
  CS-SIGNED:
    rule: R-CS-16
    text: The entry supervisor who is named on the permit must sign it before entry.
    citation: 29 CFR 1910.146(e)(2)
    basis: law
    checks: supervisor_signed
  CS-LOCKS:
    rule: R-CS-17
    text: Locks that protect entrants must have an owner or be traceable, or there must be a lock for each entrant.
    citation: 29 CFR 1910.147(c)(5)(ii)(D), (f)(3)
    basis: law
    only_when: an isolation point is held by a lock or a tag
    checks: entry_locks

  HW-OBJECT:
    rule: R-HW-01
    text: The permit must identify the object to be worked on.
    citation: 29 CFR 1910.119(k)(2)
    basis: law
    checks: place_named
  HW-ATMOSPHERE:
    rule: R-HW-02
    text: The permit must show, by a test or a check, that there is no explosive atmosphere.
    citation: 29 CFR 1910.252(a)(2)(vi)(C)
    basis: law
    checks: hot_atmosphere
    refuses_no: atmosphere_safe
    reads: person
  # Once a site sets its own `at_most` below that of GAS-LIMITS, a ticked box no longer does in place of a test.
  HW-LEL:
    rule: R-HW-03
    text: Flammable gas must be within the site's limit for hot work.
    citation: after 29 CFR 1910.252(a)(2)(vi)(C), which sets no figure
    basis: policy
    checks: hot_limit
    otherwise_at_most: {flammable: 0}
  HW-WATCH:
    rule: R-HW-04
    text: A fire watch must be named where combustibles or openings lie within 35 ft, or fire could otherwise spread.
    citation: 29 CFR 1910.252(a)(2)(iii)(A)
    basis: law
    checks: fire_watch
    within: {ft: 35, m: 10.7}
    reads: measure
  HW-WATCH-AFTER:
    rule: R-HW-05
    text: The fire watch must stay after the work for as long as the site sets, which by law is at least 30 minutes.
    citation: 29 CFR 1910.252(a)(2)(iii)(B)
    basis: law
    only_when: the permit does not rule out the need for a fire watch
    checks: watch_after
    stays: {minutes: 30}
    refuses_no: watch_stays
    reads: measure
  HW-EXTINGUISHER:
    rule: R-HW-06
    text: Extinguishing equipment must be ready for instant use.
    citation: 29 CFR 1910.252(a)(2)(ii)
    basis: law
    confirms: extinguisher_ready
  HW-SPRINKLERS:
    rule: R-HW-07
    text: A building's sprinklers must not be impaired.
    citation: 29 CFR 1910.252(a)(2)(vi)(B)
    basis: law
    confirms: sprinklers_working
  HW-CONTAINER:
    rule: R-HW-08
    text: A used container must be cleaned, and its lines disconnected or blanked.
    citation: 29 CFR 1910.252(a)(3)(i)
    basis: law
    only_when: the hot work is, or may be, on a used container
    checks: container
    confirms: container_cleaned
    refuses_no: container_blanked
    asks: used_container
  HW-INSIDE:
    rule: R-HW-09
    text: A used container must be shown, by a test inside it, to hold no flammable vapour.
    citation: 29 CFR 1910.252(a)(3)(i), (a)(2)(vi)(C)
    basis: law
    only_when: the hot work is, or may be, on a used container
    checks: inside_test
    inside_at_most: 0
    asks: used_container
  HW-INSPECTED:
    rule: R-HW-10
    text: The area must be inspected before hot work is authorised.
    citation: 29 CFR 1910.252(a)(2)(iv)
    basis: law
    confirms: area_inspected
  HW-SIGNED:
    rule: R-HW-11
    text: The person responsible must authorise the hot work before it starts.
    citation: 29 CFR 1910.252(a)(2)(iv); 1910.119(k)(1)
    basis: law
    checks: authoriser_signed
  HW-GUARDS:
    rule: R-HW-12
    text: Combustibles that stay within 35 ft must be covered or guarded.
    citation: 29 CFR 1910.252(a)(1)(ii), (a)(2)(vii)
    basis: law
    only_when: combustibles stay near the work
    checks: guards
  HW-CONTENTS:
    rule: R-HW-13
    text: The permit must say whether the work is on anything that has held flammables.
    citation: after 29 CFR 1910.252(a)(2)(vi)(C) and (a)(3)(i)
    basis: policy
    checks: contents

  LO-ISOLATED:
    rule: R-LO-01
    text: The equipment must be isolated from its energy sources, and each point locked or tagged.
    citation: 29 CFR 1910.147(d)(3), (d)(4)
    basis: law
    checks: energy_isolated
  LO-OWNER:
    rule: R-LO-02
    text: Each lock or tag must name the person who hung it.
    citation: 29 CFR 1910.147(c)(5)(ii)(D)
    basis: law
    checks: lock_owners
  LO-STORED:
    rule: R-LO-03
    text: Stored energy must be released or restrained.
    citation: 29 CFR 1910.147(d)(5)
    basis: law
    confirms: stored_energy_released
  LO-VERIFIED:
    rule: R-LO-04
    text: The isolation must be verified before work starts.
    citation: 29 CFR 1910.147(d)(6)
    basis: law
    confirms: isolation_verified
  LO-PERSONAL:
    rule: R-LO-05
    text: Each worker must have a personal lock.
    citation: 29 CFR 1910.147(f)(3)(ii)(D)
    basis: law
    checks: personal_locks
    refuses_no: personal_locks

  RS-CLEAR:
    rule: R-RS-01
    text: Before energy is restored, the equipment must be intact, with tools removed and everyone clear.
    citation: 29 CFR 1910.147(e)(1), (e)(2)
    basis: law
    confirms: [tools_removed, people_clear]
  RS-LOCKS:
    rule: R-RS-02
    text: Each lock must be removed by the person who hung it, or under the employer's procedure for an absent owner.
    citation: 29 CFR 1910.147(e)(3)
    basis: law
    confirms: locks_removed
  RS-NOTICE:
    rule: R-RS-03
    text: Affected employees must be told that the locks are off before the equipment is started.
    citation: 29 CFR 1910.147(e)(2)(ii)
    basis: law
    confirms: employees_notified

  CW-PURPOSE:
    rule: R-CW-01
    text: A permit for cold work must describe the job, so that a hazard that nobody declared can be noticed.
    citation: after 29 CFR 1910.119(f)(4)
    basis: policy
    states: purpose

  ISSUED:
    rule: R-GEN-20
    text: Somebody who is not doing the work must sign the permit before the start.
    citation: after 29 CFR 1910.119(f)(4)
    basis: policy
    checks: issued
    reads: [person, signoff]
  POWER-LINES:
    rule: R-GEN-21
    text: People and machines must stay 10 ft from overhead power lines, unless the lines are dead or insulated.
    citation: after 29 CFR 1910.333(c)(3)(i), (c)(3)(iii)
    basis: policy
    only_when: the permit speaks of overhead power lines
    checks: [where_spoken_of, overhead_lines]
    raised_by: lines_near
    confirms: lines_clear
    no_less_than: {line_distance: {ft: 10, inches: 120, m: 3.05}}

  EX-PLACE:
    rule: R-EX-01
    text: The permit must say where the digging is.
    citation: after 29 CFR 1926.651(b)(1)
    basis: policy
    checks: place_named
  EX-UTILITIES:
    rule: R-EX-02
    text: Underground utilities must be located before the ground is opened.
    citation: 29 CFR 1926.651(b)(1), (b)(2)
    basis: law
    checks: locate
    confirms: utilities_located
    refuses_na: utilities_located
  EX-COMPETENT:
    rule: R-EX-03
    text: The permit must name the competent person.
    citation: 29 CFR 1926.651(k)(1)
    basis: law
    only_when: somebody may go in
    checks: for_those_below
    names: competent_person
  EX-INSPECTED:
    rule: R-EX-04
    text: The competent person must inspect the excavation each day before work, and find no sign of a cave-in.
    citation: 29 CFR 1926.651(k)(1), (k)(2)
    basis: law
    only_when: somebody may go in
    checks: [for_those_below, daily_inspection]
    confirms: excavation_inspected
    refuses_na: excavation_inspected
    refuses_no: ground_sound
  EX-PROTECTION:
    rule: R-EX-05
    text: An excavation of 5 ft or more must be sloped, benched, shored or shielded, unless it is all in stable rock.
    citation: 29 CFR 1926.652(a)(1)
    basis: law
    only_when: somebody may go in, and the excavation may be deep enough and is not all in stable rock
    checks: [for_those_below, not_in_rock, cave_in]
    applies_from: {excavation_depth: {ft: 5, inches: 60, m: 1.52}}
    confirms: cave_in_protected
    refuses_na: cave_in_protected
  EX-SLOPE:
    rule: R-EX-06
    text: Sloped or benched sides must be no steeper than the soil allows, unless an engineer designed them.
    citation: 29 CFR 1926.652(b), and Appendix B to Subpart P
    basis: law
    only_when: somebody may go in, and the excavation may be deep enough and has sloped or benched sides in soil that no engineer approved
    checks: [for_those_below, not_in_rock, slope]
    applies_from: {excavation_depth: {ft: 5, inches: 60, m: 1.52}}
    steepest: {stable_rock: 90, type_a: 53, type_b: 45, type_c: 34}
  EX-ENGINEER:
    rule: R-EX-07
    text: A registered professional engineer must approve the protective system of an excavation over 20 ft deep.
    citation: 29 CFR 1926.652(b)(4), (c)(4), and Appendices B and F to Subpart P
    basis: law
    only_when: somebody may go in, and the excavation may be deep enough and is not all in stable rock
    checks: [for_those_below, not_in_rock, deep_design]
    applies_over: {excavation_depth: {ft: 20, inches: 240, m: 6.1}}
    confirms: engineer_approved
    refuses_na: engineer_approved
    judges: engineered_design
  EX-EGRESS:
    rule: R-EX-08
    text: A trench of 4 ft or more must have a ladder or other way out within 25 ft.
    citation: 29 CFR 1926.651(c)(2)
    basis: law
    only_when: somebody may go in, and the excavation may be deep enough
    checks: for_those_below
    applies_from: {excavation_depth: {ft: 4, inches: 48, m: 1.22}}
    confirms: egress_ready
    refuses_na: egress_ready
    judges: egress_means
    no_more_than: {egress_distance: {ft: 25, inches: 300, m: 7.62}}
  EX-SPOIL:
    rule: R-EX-09
    text: Spoil and equipment must be at least 2 ft from the edge, or be retained.
    citation: 29 CFR 1926.651(j)(2)
    basis: law
    only_when: somebody may go in
    checks: for_those_below
    confirms: spoil_back
    no_less_than: {spoil_setback: {ft: 2, inches: 24, m: 0.61}}
  EX-AIR:
    rule: R-EX-10
    text: The air in an excavation over 4 ft deep must be tested, unless it cannot be hazardous.
    citation: 29 CFR 1926.651(g)(1)(i)
    basis: law
    only_when: somebody may go in, and the excavation may be deep enough
    checks: [for_those_below, trench_air]
    applies_over: {excavation_depth: {ft: 4, inches: 48, m: 1.22}}
    refuses_no: air_tested
  EX-WATER:
    rule: R-EX-11
    text: Nobody may work in standing or rising water without precautions.
    citation: 29 CFR 1926.651(h)(1)
    basis: law
    only_when: somebody may go in, and the permit speaks of water
    checks: [for_those_below, where_spoken_of]
    raised_by: water_present
    confirms: water_controlled
  EX-STRUCTURES:
    rule: R-EX-12
    text: A structure that the digging could undermine must be supported, or be found safe by an engineer.
    citation: 29 CFR 1926.651(i)
    basis: law
    only_when: the permit speaks of a structure that the digging could undermine
    checks: where_spoken_of
    raised_by: structures_at_risk
    confirms: structures_supported

  WH-PLACE:
    rule: R-WH-01
    text: The permit must say where the work at height is.
    citation: after 29 CFR 1926.501(a)(2)
    basis: policy
    checks: place_named
  WH-PROTECTION:
    rule: R-WH-02
    text: At 6 ft or more, or above dangerous equipment, guardrails, a net or a harness must protect everyone.
    citation: 29 CFR 1926.501(b); 1926.502(d)
    basis: law
    only_when: the work may be high enough, or is above dangerous equipment
    checks: [for_those_aloft, fall_system]
    applies_from: {work_height: {ft: 6, inches: 72, m: 1.8}}
    confirms: fall_protected
    refuses_no: [guardrails_up, net_rigged, harness_worn]
  WH-GUARDRAIL:
    rule: R-WH-03
    text: A guardrail's top rail must be at least 39 in high. One over 60 in is taken for a slip.
    citation: 29 CFR 1926.502(b)(1)
    basis: law
    only_when: the permit gives the height of a guardrail
    checks: where_spoken_of
    no_less_than: {rail_height: {ft: 3.25, inches: 39, m: 1}}
    no_more_than: {rail_height: {ft: 5, inches: 60, m: 1.52}}
  WH-NET:
    rule: R-WH-04
    text: A safety net must be no more than 30 ft below the work.
    citation: 29 CFR 1926.502(c)(1)
    basis: law
    only_when: the permit gives the drop to a safety net
    checks: where_spoken_of
    no_more_than: {net_drop: {ft: 30, inches: 360, m: 9.1}}
  WH-ANCHOR:
    rule: R-WH-05
    text: An anchorage for fall arrest must hold 5,000 lb for each person, or be designed by a qualified person.
    citation: 29 CFR 1926.502(d)(15), (d)(23)
    basis: law
    only_when: the work relies on fall arrest
    checks: for_arrest
    confirms: anchor_rated
    refuses_na: anchor_rated
    judges: anchorage
    # Twice the 900 lb of the gentlest common energy absorber.
    never_less_than: {anchor_strength: {lb: 1800, kN: 8}}
    no_less_than: {anchor_strength: {lb: 5000, kN: 22.2}}
  WH-RESTRAINT:
    rule: R-WH-06
    text: An anchorage for positioning or restraint must hold 3,000 lb, with a free fall of at most 2 ft.
    citation: after 29 CFR 1926.502(e)(1), (e)(2), which are for positioning alone
    basis: policy
    only_when: the work relies on positioning or restraint, and not on fall arrest
    checks: for_restraint
    confirms: anchor_rated
    judges: anchorage
    never_less_than: {anchor_strength: {lb: 1000, kN: 4.4}}
    no_less_than: {anchor_strength: {lb: 3000, kN: 13.3}}
    no_more_than: {free_fall: {ft: 2, inches: 24, m: 0.6}}
  WH-FALL:
    rule: R-WH-07
    text: Nobody may be able to fall freely for more than 6 ft, or strike a lower level.
    citation: 29 CFR 1926.502(d)(16)(iii)
    basis: law
    only_when: the work relies on fall arrest, and the permit speaks of the length of a fall
    checks: [for_arrest, where_spoken_of, clearance]
    refuses_no: fall_is_short
    no_more_than: {free_fall: {ft: 6, inches: 72, m: 1.8}}
  WH-GEAR:
    rule: R-WH-08
    text: Harnesses and lanyards must be inspected before each use.
    citation: 29 CFR 1926.502(d)(21), (e)(9)
    basis: law
    only_when: the work relies on a harness
    checks: for_any_harness
    confirms: gear_inspected
    lasts_days: {harness_inspection: 365}
  WH-RESCUE:
    rule: R-WH-09
    text: There must be a way to rescue someone promptly after a fall.
    citation: 29 CFR 1926.502(d)(20)
    basis: law
    only_when: the work relies on fall arrest
    checks: [for_arrest, fall_rescue]
    confirms: fall_rescue_ready
    refuses_na: fall_rescue_ready
  WH-HOLES:
    rule: R-WH-10
    text: Holes and skylights must be covered or guarded.
    citation: 29 CFR 1926.501(b)(4); 1926.502(i)
    basis: law
    only_when: the permit speaks of holes or skylights
    checks: where_spoken_of
    raised_by: holes_present
    confirms: holes_covered
  WH-OBJECTS:
    rule: R-WH-11
    text: People below must be protected from falling objects.
    citation: 29 CFR 1926.501(c)
    basis: law
    only_when: the permit speaks of people below, or of falling objects
    checks: where_spoken_of
    raised_by: people_below
    confirms: objects_controlled

  EE-EQUIPMENT:
    rule: R-EE-01
    text: The permit must identify the circuit or equipment.
    citation: after 29 CFR 1910.333(a)
    basis: policy
    checks: place_named
  EE-VOLTAGE:
    rule: R-EE-02
    text: The permit must give the voltage, which the precautions must suit.
    citation: 29 CFR 1910.333(a)(2)
    basis: law
    checks: voltage
  EE-JUSTIFIED:
    rule: R-EE-03
    text: Parts at 50 V or more may stay live only if de-energising is infeasible or a greater hazard.
    citation: 29 CFR 1910.333(a)(1)
    basis: law
    only_when: the voltage may be high enough, or the permit gives an incident energy
    checks: [for_live_parts, justified]
    applies_from: {nominal_voltage: {V: 50}}
    refuses_no: must_stay_live
  EE-QUALIFIED:
    rule: R-EE-04
    text: Only qualified persons may work on live parts.
    citation: 29 CFR 1910.333(c)(2)
    basis: law
    confirms: workers_qualified
  EE-SHOCK:
    rule: R-EE-05
    text: Insulating gloves or tools that suit the voltage must protect against contact.
    citation: 29 CFR 1910.333(a)(2), (c)(2); 1910.335(a); 1910.137, Tables I-4 and I-5
    basis: law
    only_when: the voltage may be high enough, or the permit gives an incident energy
    checks: [for_live_parts, shock]
    applies_from: {nominal_voltage: {V: 50}}
    confirms: shock_protected
    refuses_no: [gloves_worn, tools_insulated]
    glove_volts: {gloves_00: 500, gloves_0: 1000, gloves_1: 7500, gloves_2: 17000, gloves_3: 26500, gloves_4: 36000}
    lasts_days: {glove_test: 184}
    high_over: 600
  EE-APPROACH:
    rule: R-EE-06
    text: Nobody who is not insulated may come closer to live parts than Table S-5 allows.
    citation: after 29 CFR 1910.333(c)(3)(ii), which is for overhead lines
    basis: policy
    only_when: the permit gives an approach distance, or the voltage is high
    checks: [where_spoken_of, approach]
    high_over: 600
    approach_over:
      300: {ft: 1, inches: 12, m: 0.3}
      750: {ft: 1.5, inches: 18, m: 0.46}
      2000: {ft: 2, inches: 24, m: 0.61}
      15000: {ft: 3, inches: 36, m: 0.91}
      37000: {ft: 3.5, inches: 42, m: 1.07}
      87500: {ft: 4, inches: 48, m: 1.22}
      121000: {ft: 4.5, inches: 54, m: 1.37}
  EE-ARC:
    rule: R-EE-07
    text: Clothing must be rated for the incident energy, and nobody may work live at over 40 cal/cm².
    citation: after 29 CFR 1910.335(a)(1)(i), which sets no figure
    basis: policy
    only_when: the permit speaks of an arc flash, or of protection from one
    checks: [where_spoken_of, arc]
    applies_over: {incident_energy: {cal: 1.2}}
    refuses_no: arc_protected
    no_more_than: {incident_energy: {cal: 40}}
  EE-LADDER:
    rule: R-EE-08
    text: A ladder near live parts must have side rails that do not conduct.
    citation: 29 CFR 1910.333(c)(7)
    basis: law
    only_when: the permit speaks of a ladder
    checks: where_spoken_of
    confirms: ladder_nonconductive
    judges: ladder
