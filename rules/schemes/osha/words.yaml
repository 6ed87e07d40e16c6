# What people call each field and value. docs/reference/words.md explains the layout.
# Case, plurals, -ize, camelCase and snake_case make no difference. `a|b c` is "a c" or "b c"; `a + b` is both, in one text.
format: 2
period: [valid_from, valid_to]
job_suggests: [mentioned, involves]
date_order: month_first
implied: {substance: toxic}
zones: {CST: ["-6"], AST: ["-4"]}
usual_units: {oxygen: pct, flammable: pctLEL, toxic: ppm, nominal_voltage: V, incident_energy: cal, arc_rating: cal}
limits: {record: own_limit, field: side, upper: most, lower: least, strict: {edge: edge_fails}}
figures:
  thousands: [lb, V]
  written:
    "208": [120/208, 208/120, 208Y/120]
    "240": [120/240, 240/120]
    "480": [277/480, 480/277, 480Y/277]
    "600": [347/600, 600/347, 600Y/347]
ranked: [isolation_method]

whole:
  isolation_state: {clears: isolated, denied: not_applied}
  permit_status: {clears: active}

records:
  permit_id:
    sections: [permit, ptw, ticket, ref, reference, number, "no", id, work|entry|hot_work|cold_work permit, loto|lockout|certificate|sheet|authorisation|clearance number|no|id, permit|serial ref|reference|number|no]
    nouns: [permit, ptw, job, work, entry]
  valid_from:
    sections:
      [from, start, starting, starting from, started, begin, effective, commence, not before, valid|good|effective|authorised from, entry|lockout time, time of entry,
       permit|work|entry|job|lockout|planned|scheduled start|begin, window open, applied, applied on|at, date|time applied|locked_out]
  valid_to:
    sections:
      [to, until, window close, through, end, finish, expire, expiration, expiry, not after, void after, valid|good|effective|authorised to|until|through|thru,
       permit|work|entry|job end|expire|expiration|expiry, expected|estimated|planned|scheduled completion|finish|end|removal|release]
  status:
    sections: [status, state, permit|ticket status|state]
  extension:
    sections: [extension, renewal, revalidation]
    labels:
      until: [extended to|until, extension to|until, new expiration|expiry|end, until]
      name: [extension| approved|authorised|granted by, extended by]
  handover:
    sections: [handover, shift handover|change|turnover, oncoming|incoming entry|shift| supervisor, handed over to]
    labels:
      name: [oncoming|incoming entry|shift| supervisor, handed over to]
      taken_over_at: [handover|turnover time, time of handover]
  declared:
    sections: [type, permit|form|document|work type|kind|class|category|title, template, type|kind of work|permit|hot_work, permit for, issued|raised for, form, title]
  place:
    sections:
      [equipment, space, asset, machine, object, vessel, tank, item, location, where, job|work site|area|location, confined|permit space, exact location, working on, name of| space, site location and description, area and| equipment,
       equipment|space|asset|machine|vessel tag|description|location|identification, space|vessel|tank to be entered, item|equipment|object to_be|being| worked|serviced|locked on|out|,
       location|description of the| space|work|confined_space, object of hot| work, equipment to be restarted|isolated,
       circuit, circuit or| equipment, equipment or| circuit]
  gas_reading:
    sections: [gas|air|atmosphere|atmospheric test|testing|check|reading|monitoring|log|sample, atmosphere, test, reading, monitoring, retest]
    labels:
      analyte: [gas, test, parameter, substance, contaminant, analyte]
      value: [value, reading, result, actual, measured, level, concentration]
      unit: [unit, uom]
      taken_at: [time, test|sample time, time of test, tested|taken|sampled at|]
      tester:
        [tester, gas|atmospheric|air tester|technician, tested|sampled|taken|monitored|measured by, by, initial, init, tester initial|signature,
         test|testing|monitoring performed|conducted|done by]
      place: [location, where, spot, position, point, level, depth, sample|sampling|test point|location|position|level]
    nouns: [gas, test, air]
  isolation:
    sections: [isolation, lockout, loto, blind list, clearance point, isolation|lockout|lock|isolating point|device|list, energy isolation|control]
    labels:
      tag: [tag, point, device, valve, breaker, isolation|lockout|isolating|energy_isolating point|device|location, device|point|valve tag|location]
      state: [state, status, position, condition, as left, isolated, actual|final|valve|locked|isolated position|state]
      method: [method, how, means, control, how isolated|secured, secured with|by, isolation|lockout|control method|type, method|means|type of isolation|lockout, lockout|lock device]
      description: [description, service, energy, energy source|type, type of energy, source, device|point description|name|type]
      locked_by: [locked|applied|hung|installed|placed|isolated|tagged|blinded by, lock owner, owner, lock applied|hung by]
      lock_number: [lock, padlock, lock|padlock no|number|id, lock tag, lock tag no|number]
      verified_by: [verified|checked by, verifier]
    filled_means:
      locked: [lock, padlock, lock no|number|id, locked by]
    nouns: [point, line, supply, feed, inlet, outlet, circuit]
  verification:
    sections: [zero energy check|test|verification, energy|isolation|lockout verification, try out|step, tryout]
    labels:
      verified_at: [time verified|tried, verified|checked|tried at, verification|tryout time, time of verification]
  lock_box:
    sections: [group| lockbox|lock_box no|number|id|]
  person:
    sections: [personnel, people, crew, team, worker, staff, roster]
    labels:
      name: [name, person, employee, worker, full name, print|printed name]
      role: &role [role, assignment, position, title, job title, capacity, function, duty]
    filled_means:
      "yes": [personal lock, lock, padlock, lock no|number|id]
  signoff:
    sections:
      [authorisation, approval, acceptance, sign off|on, signoff, signature, approver,
       permit|entry|hot_work| approved|authorised|issued|accepted|reviewed|prepared by,
       primary|lead|principal authorised employee|person, lockout|loto leader|supervisor|coordinator, independent verifier]
    labels:
      name: [name, by, full name, print|printed name, print, signer]
      role: *role
      signed_at: [signed|approved|authorised at|on, date|time signed]
      standing: [signature, signed, sign, sig, e signature, signed by]
  ground_support:
    sections:
      [protective|protection|support system used|selected|type|, cave in protection, type|method of protective_system|cave_in_protection, slope, side|wall slope,
       slope ratio|used|angle, sloping|benching ratio]
  linked_permit:
    sections: [permit, sheet, certificate, other|additional|associated|related|linked permit]
    labels:
      number: [number, "no", id, ref, reference, permit]

values:
  hazard:
    confined_space:
      [confined space, confined space entry, permit required confined| space, permit space, prcs, cse, entry permit, cs entry,
       tank|vessel|manhole|space|silo|vault|sewer entry]
    hot_work: [hot work, hotwork, hw, welding, cutting and welding, burning, brazing, burn|flame|cutting permit, open flame]
    lockout:
      [lockout, lock out, loto, lototo, tagout, tag out, energy control|isolation, hazardous energy, isolation permit|certificate|record, lock and tag]
    restart:
      [restart, re start, startup, start up, return|returning|release to service|operation|production, re energisation|energise|energising,
       reenergisation, reenergise, energisation, de isolation, deisolation, recommissioning, restoration, restore|restoring to| service|energy|power|equipment,
       release from lockout|loto, lockout|loto|tagout|lock|lock_out|tag_out removal|release, removal of lockout|loto|lock, pssr]
    cold_work: [cold work, coldwork, general work|maintenance, safe work, line break|breaking|opening permit]
    excavation:
      [excavating, trenching, dig|digging|trench|excavation work| permit, ground disturbance|penetration, permit to dig|excavate]
    work_at_height: [work|working at|from height, height|elevated|roof work, fall protection work| permit|plan, roof access permit]
    energised_electrical:
      [energised|live electrical| work, energised electrical, eewp, electrical hot work, hot electrical work, live working]
    unclear: [de energised electrical| work, de energised electrical, radiography, diving, non permit confined|required space, hot work operator]
  activity:
    # These are read from a permit's kind of work, and never from its words.
    unclear: [entry, ignition, servicing, starting up, other work, digging, overhead work, live work]
  permit_status:
    active: [active, issued, live, open, approved, authorised, valid, current, released, accepted, granted, in force|progress|effect|use, effective, signed, ready]
    draft: [draft, requested, submitted, prepared, proposed, planned, pending, under review, unapproved, awaiting|pending approval|issue|signature, not yet| issued|approved|authorised]
    suspended: [suspended, "on hold", hold, paused, stopped, halted, inactive]
    cancelled: [cancelled, canceled, void, voided, revoked, withdrawn, rejected, denied, rescinded, superseded, terminated]
    closed: [closed, closed out, complete, completed, finished, handed back, surrendered, archived, expired]
  isolation_state:
    isolated:
      [isolated, locked, locked|lock|tagged|tag out|off, lockout, tagout, loto, lock, padlock, lock|chain|locked|chained and lock|tag|locked|tagged, tagged, secured, blinded, blanked, blind, blank,
       installed, in place, applied, disconnected, closed, shut, "off", de energised, deenergised, racked out, blocked, pinned, capped, spool removed, double block and bleed]
    open: [open, "on", in service, live, energised, passing, leaking, running, unlocked, removed, restored, racked in]
    not_applied: [not applied|done|installed|hung, pending, to be applied|installed|hung]
    unclear: [blind|blank|padlock off|out, locked on]
  isolation_method:
    blind: [blind, blinded, blank, blanked, spade, spaded, skillet, spectacle|paddle|slip blind, blind flange]
    disconnected: [disconnected, disconnection, misaligned, air gap, spool removed, remove spool]
    double_block: [dbb, double block and bleed, double block]
    lockout: [locked, lock, lockout, padlock, loto, lock|locked out|off, chain|chained|hasp|cable and| lock|locked|padlock]
    tagout: [tag, tagged, tagout, tag|tagged out, danger tag]
    closed_only: [closed only, no lock, not locked, stop|push button]
  analyte:
    oxygen: [oxygen, o2, o 2, oxy]
    flammable:
      [flammable, flam, flammability, combustible gas|gases|vapor, comb gas|, explosive, explosivity, lel, lfl, l e l, l f l, methane, ch4,
       flammable|explosive gas|gases|vapor|vapour, lower explosive|flammable|flammability|explosion limit, combustible]
    toxic: [toxic, tox, toxicity, toxic gas|gases|vapor|contaminant|air_contaminant]
    unclear: [combustible|flammable material|liquid|floor|dust|wall|solid|storage|construction|covering|within, explosive atmosphere|proof]
  substance:
    H2S: [h2s, h 2 s, hydrogen sulfide|sulphide]
    CO: [co, carbon monoxide]
    CO2: [co2, carbon dioxide]
    SO2: [so2, sulfur|sulphur dioxide]
    NH3: [nh3, ammonia]
    Cl2: [cl2, chlorine]
    ClO2: [clo2, chlorine dioxide]
    NO2: [no2, nitrogen dioxide]
    HCN: [hcn, hydrogen cyanide]
    HCl: [hcl, hydrogen chloride]
    HF: [hf, hydrogen fluoride]
    CS2: [cs2, carbon disulfide]
    PH3: [ph3, phosphine]
    O3: [o3, ozone]
    VOC: [voc, vocs, tvoc, volatile organic compound|, aromatic hydrocarbon]
  unit:
    pct: ["%", pct, percent, per cent, percentage, "%|pct|percent vol|volume|v_v|by_volume|by_vol", "vol|volume %|pct|percent"]
    pctLEL:
      [lel, lfl, l e l, l f l, lower explosive|flammable|flammability|explosion limit,
       "%|pct|percent of|of_the| lel|lfl|l_e_l|l_f_l|lower_explosive_limit|lower_flammable_limit", "lel|lfl %|pct|percent"]
    ppm: [ppm, ppmv, part per million]
    # Known to be units, and kept as written.
    unclear: [ppb, mg, mg m3|l, ug m3]
  stage:
    before: [before|pre|prior_to|without isolation_and| ventilation|ventilating|vent|purge|purging|blower, unventilated]
    after: [after|post|following|with isolation_and|isolation|purge_and| ventilation|ventilating|vent|purge|purging|blower, ventilated]
    unclear: [before, after]
  position:
    inside: [inside, through|via the| roof|top hatch|manway|vent|nozzle, interior, internal, within|in the| tank|vessel|drum|container|space|pipe|line, vapor|head space, headspace]
    outside:
      [outside, exterior, external, above, around, surrounding, ambient, near, beside, adjacent, work area, general area, atop, on top of, over the tank,
       street|ground level, grade, topside, roof, platform, deck, inside the| dike|berm|building|shop|room|barricade]
  relation:
    connected: [piped to, connects, tied in, upstream, downstream, feeds]
    adjacent: [next to, near, nearby, beside, neighbour|neighbor]
  side:
    least: [min, minimum, at least, not|no less than, not below|under, or more|above|greater|higher|over]
    most: [max, maximum, at most, not|no more|greater than, not to exceed, not exceed|exceeding|above|over, up to, or less|below|lower|under]
  meter_check:
    calibration: [calibration, calibrated, last| calibration|cal date, last calibration|calibrated|cal, date calibrated|of_calibration]
    bump_test: [bump, bump test|tested|check, bump test| date, last bump test|]
    unclear: [calibration|cal|bump|bump_test due|expires|expiry|expiration|good|valid, next calibration|cal|bump, due|good|valid + calibration|cal]
  thing:
    toxic_air:
      [toxic, toxic gas|vapor|vapour|atmosphere, toxicity, poison, poisonous, fume, vapor, vapour, chemical, solvent, sour, sewer gas, sewage, sludge, residue,
       exhaust, fumigant, acid, caustic, corrosive, asphyxiant, idlh, contaminant, hydrocarbon, unknown, other]
    other_danger: [oxygen deficiency|deficient|enrichment, low oxygen, engulfment, entrapment, drowning, heat stress, noise]
    public_number: ["911", 9 1 1]
    rescuers: [fire department|dept|rescue|brigade|company|district, technical|site|plant|confined_space rescue, rescue team|squad|service|crew|contractor, ert, emergency response, team, brigade, squad]
    control_device: [push button, pushbutton, start|stop button|station, start stop, e stop, estop, emergency stop, selector, hoa, hand off auto, interlock, light curtain, plc, hmi]
    automatic_valve: [control|check|solenoid|relief|non_return valve]
    hand_valve: [block|isolation|isolating|manual|hand|gate|ball|shutoff valve, bypass, upstream|downstream of]
    switchgear: [breaker, disconnect, mcc, cb, fuse, switchgear, safety|knife switch]
    restraint: [blocking|locking|safety pin, chock, die|safety block]
    bleeder: [bleed, bleeder, telltale]
    electrical: [electrical, electric, electricity, volt, vac, vdc, motor, power]
    hydraulic: [hydraulic, hpu]
    pneumatic: [pneumatic, air]
    steam: [steam]
    nitrogen: [nitrogen, n2, argon, inert gas]
    fuel_gas: [gas, propane, hydrogen, methane]
    chemical: [chemical, process, product, acid, caustic]
    water: [water]
    radiation: [radiation, radioactive, nuclear]
    stored_energy: [thermal, gravity, spring]
  measure_unit:
    ft: [ft, feet, foot]
    m: [m, meter, metre]
    minutes: [minute, min, mins]
    hours: [hour, hr, hrs, h]
    inches: [in, inch]
    lb: [lb, lbs, lbf, pound, lb|lbs|pound per person|worker|employee]
    kN: [kn, kilonewton]
    degrees: [deg, degree]
    V: [v, volt, vac, vdc, v|volt ac|dc]
    kV: [kv, kilovolt]
    cal: [cal, cal|calorie per| cm2|cm²|sq_cm]
  # A ratio is horizontal to vertical. It may have its angle after it.
  support:
    no_system: [none, no protective system, unprotected, none|not required|needed]
    sloping: [sloping, sloped, slope, slope|sloped|sloping back|at|to]
    benching: [benching, benched, bench]
    shoring: [shoring, shored, aluminum|aluminium| hydraulic shoring|shore, timber shoring, speed shore, sheet pile|piling, support system, slide rail]
    shield: [shield, shielding, shielded, steel|aluminum| trench box|shield]
    vertical: [vertical side|wall|cut|]
    half_to_one: [1_2|0_5|½ to| 1 63_degree|63|, 1_2h|0_5h 1v, 63 degree|deg]
    three_quarters_to_one: [3_4|0_75|¾ to| 1 53_degree|53|, 3_4h|0_75h 1v, 53 degree|deg]
    one_to_one: [1 to| 1 45_degree|45|, 1h 1v, 45 degree|deg]
    one_and_a_half_to_one: [1_5|1_1_2|1½ to| 1 34_degree|34|, 1_5h 1v, 34 degree|deg]
    two_to_one: [2|3|4 to| 1, 2h|3h|4h 1v, 27 degree|deg]
    # Which way round, or which figure, is not plain.
    unclear: [1 1 5, 1 2|3|4, 0 1|2|3|4 1, 1 3|4 1, degree|deg from|off the| vertical]
  event:
    locate_expiry: [ticket|locate|811|one_call + expire|expiry|expiration|valid_until|valid_through|valid_to|good_until|good_through]
    harness_inspection: [harness|lanyard|srl + inspection|inspected]
    glove_test: [glove + test|tested|dielectric]
    unclear: [harness|lanyard|srl|glove + due|next|expire|expiry|expiration + inspection|test|retest|date]
  role:
    entrant: [entrant, going in, authorised|confined_space entrant, entry personnel|crew|team, person|people|personnel|worker|employee entering]
    attendant: [attendant, standby, stand by, standby|stand_by safety| person|personnel, hole|manhole watch, holewatch, outside|confined_space|entry attendant]
    entry_supervisor: [entry supervisor, supervisor authorising entry, entry authorised|approved by, supervisor in charge of entry, confined space supervisor]
    tester: [tester, gas|atmospheric|air tester|technician, authorised gas tester]
    hot_work_authoriser: [permit authorising individual, pai, hot work permit| authoriser|supervisor|issuer, fire safety supervisor|officer, fire marshal]
    fire_watch: [fire watch, firewatch, fire watcher|guard]
    welder: [welder, hot work operator|worker|performed_by|done_by|by, cutter, person doing|performing the| hot work]
    worker: [authorised employee|worker|personnel, lock holder, loto, lockout, lockout tagout, loto authorised employee]
    lock_owner: [lock owner, lockout leader, locked|locked_out by, lock|lockout|loto applied|hung|placed|performed by, isolating authority, primary|lead|principal authorised employee|person]
    permit_receiver: [permit receiver|holder|acceptor|recipient, performing authority]
    verifier: [verifier, independent|second|isolation|lockout verifier|verification|checker]
    competent_person: [competent person, excavation|trench|fall_protection competent person]
    electrical_worker: [qualified electrical worker|person, electrically qualified person|worker, qualified electrician, qew]
    other:
      [oncoming|incoming|relief|backup|back_up|alternate attendant|hole_watch|fire_watch|entry_supervisor|supervisor,
       supervisor, foreman, manager, superintendent, engineer, operator, coordinator, issuer, approver, inspector, representative, operations,
       unit|shift|area|operations|maintenance|production|plant|safety|ehs supervisor|manager|lead|foreman|owner|operator|representative|coordinator]
    unclear: [other, worker]
  item:
    purpose:
      [purpose, job, task, work, activity, scope, description, desc, summary, what, reason, short text]
    entrant_roster: [entrant roster|log, entry log|roster, sign in sheet|log]
    space_hazards: [hazard, risk, hazard of|in the| permit|confined| space, space|known|potential|identified|anticipated|expected hazard, hazard identified|present]
    isolation_measures: [isolation|control measure, measure + isolate, how + isolated, isolation and preparation, hazard control, measure used|taken to isolate, space preparation|isolation, isolation method]
    acceptable_conditions: [acceptable|permissible|safe entry|atmospheric| condition, entry condition|criteria]
    rescue_service: [rescue, rescue service|team|plan|procedure|provider|method, emergency service|response|procedure, rescue and emergency service|]
    rescue_summons:
      [rescue, rescue service|team|plan|procedure|provider|method, emergency service|response|procedure, rescue and emergency service|,
       rescue|emergency + contact|line|phone|number|call|telephone|summon|summoned|summoning|notification, summon, summoned, summoning,
       rescue|emergency + called|reach, how to call|reach]
    communication: [communication, communicate, comms, entrant|attendant + contact|communication, entrant contact, contact method, communication procedure|method|plan|system|means|equipment, method|means of communication]
    equipment:
      [equipment, ppe, gear, protection, personal protective equipment, ppe and equipment, protective equipment|clothing, safety|rescue|entry|retrieval|special equipment|gear,
       equipment provided|needed|issued|to_be_provided]
    energy_sources: [energy source present|involved|identified|, energy present|type, hazardous energy source|type|present, source|type of energy]
    last_contents: [previous|prior|last|former content|product|material, last held|contained, previously held|contained]
    locate_ticket: [811|one_call|locate|utility_locate|dig_alert|dig_safe|miss_utility ticket|reference|confirmation|request, ticket number + 811|one_call|locate]
    soil_type: [soil, soil type|class|classification, type|class of soil]
    glove_class: [glove class|rating, class of glove, insulating|rubber|voltage_rated glove class|rating]
    arc_category: [arc_flash| ppe category|cat|level, hazard risk category, hrc, arc flash category]
    unclear: [fire|fall protection, soil test|analysis|sample|condition, justification]
  question:
    unclear: [precaution]

# What the rest of a row says that a point is.
contexts:
  electrical: {says: [[breaker, disconnect, switch, mcc, electrical, fuse, starter, panel, cb]], unless: [valve]}
  bleed: {says: [[bleed, bleeder, telltale]]}
  vent: {says: [[vent, drain]], unless: [header, sewer, line, inlet, flare]}

values_for:
  # A valve cuts the energy off when it is closed, and a breaker when it is open.
  electrical: {isolation_state: {isolated: [open, opened], open: [closed]}}
  bleed: {isolation_state: {isolated: [open, opened], unclear: [closed, shut]}}
  vent: {isolation_state: {isolated: [open, opened]}}
  confined_space:
    role: {entry_supervisor: [job supervisor, authorising supervisor]}
  hot_work:
    role:
      hot_work_authoriser: [authoriser, permit authoriser, authorised by, authorising individual|person|supervisor, issuer, issued by, permit issuer, issuing authority]
      welder: [operator, craftsman, craftsmen, craftsperson, work| performed|done by, person doing the| work]
  lockout:
    role:
      {worker: [worker, crew, crew member, employee, work crew, worker sign on, group|personal lock, authorised person],
       verifier: [isolation|lockout| verified by], permit_issuer: [issuer, permit issuer, issuing authority, permit| issued by]}
  excavation:
    role:
      design_engineer: [registered| professional engineer, pe|rpe|engineer name, design engineer]
      crew_member: &crew [worker, crew, employee, work crew, laborer, equipment|excavator operator, authorised worker|user|climber]
      permit_issuer: &issuer [issuer, permit issuer, issuing authority, permit| issued|approved|authorised by, approver, approving|authorising manager|supervisor]
    quantity:
      excavation_depth: [depth, deep, max|maximum|planned|actual|greatest|measured|estimated|anticipated| trench|excavation| depth, depth of the| trench|excavation|dig|cut]
      slope_angle: [slope, slope angle, angle of| slope|repose|]
      egress_distance: [lateral travel, travel distance, distance|travel|farthest|furthest + ladder|egress|exit|ramp|stair, ladder|egress within]
      spoil_setback: [spoil, spoil pile| setback|distance|set_back, setback, spoil + edge|distance|setback]
      line_distance: &line_distance [overhead|power line + distance|clearance, distance|clearance + overhead]
      unclear:
        [utility|pipe|cable|line|water|cover|burial|bench|shield|box|rated|test|sample depth, depth of|to the| utility|pipe|cable|line|water|cover|groundwater, depth rating,
         spoil pile| height, height of the| spoil pile|]
    item:
      engineered_design: [pe|rpe|engineer design|stamp|approval|drawing, engineered design]
      egress_means: [egress, means of access_and| egress|exit, access and| egress, entry|entrance and| exit means|]
    event:
      excavation_inspection: [daily| inspection date|time|date_and_time|date_time|, date of| inspection, date| inspected on|at|]
      unclear: [next inspection, inspection due]
  work_at_height:
    role:
      crew_member: *crew
      permit_issuer: *issuer
      other: [ground watch|person|man|attendant, spotter]
    quantity:
      work_height: [height, max|maximum| work|working|fall|roof|platform| height, height of the| work, height above the| ground|grade|lower_level, work|working elevation]
      anchor_strength: [anchor|anchorage + rating|rated|capacity|strength|load]
      free_fall: [free fall, freefall, max|maximum| free_fall|freefall distance]
      clearance_needed: [clearance + required|needed|calculated|minimum, total fall distance]
      clearance_below: [clearance + available|actual|measured, distance to the| lower|next level|obstruction]
      rail_height: [guardrail|guard_rail|top_rail|toprail|rail|handrail + height]
      net_drop: [net + below|distance|drop]
      line_distance: *line_distance
      unclear: [anchor|anchorage|anchor_point|worker|d_ring|toeboard|toe_board|parapet|ladder|midrail|line height, height of the| anchor|anchorage|worker|d_ring|parapet]
    item:
      fall_protection: [fall protection system|method|equipment|type|used|selected|, fall protection system|method used|selected|to_be_used, type|method|means of fall protection, fall control|prevention method|,
        body support|wear]
      anchorage: [anchor|anchorage point|location|type|description|, tie off point|location]
  energised_electrical:
    role:
      crew_member: *crew
      permit_issuer:
        [issuer, permit issuer, issuing authority, permit| issued|approved|authorised by, approver, approving|authorising manager|supervisor, electrical manager|superintendent]
      electrical_worker: [qualified person|worker|employee|personnel, electrician, qualified person|worker doing|performing the| work]
    quantity:
      nominal_voltage: [voltage, volt, nominal|system|operating|maximum|max|circuit| voltage level|exposure|]
      approach_boundary: [restricted, restricted approach| boundary|distance|]
      working_distance: [closest|minimum|planned approach distance|, approach distance]
      incident_energy: [incident energy, available|calculated| incident energy]
      arc_rating: [arc rating, atpv, ppe|clothing|suit arc| rating, arc rating of the| ppe|clothing]
      unclear: [glove|tool|meter|tester|test|rated|control voltage, voltage rating|rated, limited|prohibited approach boundary|distance|, absence of voltage]
    item:
      justification:
        [justification, reason|why + energised|live|deenergised|shut_down|shutdown, justification + energised|live|deenergised, justification of|for why the| circuit|equipment|,
         what would be lost]
      ladder: [ladder, ladder type|material|used, type of ladder]
      equipment: [shock|arc_flash|electrical|required ppe|protection, shock|arc_flash protective|protection equipment, ppe and tool]
  engineered_design:
    thing:
      engineers_design: [pe, p e, rpe, professional|registered|licensed engineer, engineer stamped|sealed, stamped|sealed design|drawing|plan]
      lay_design: [foreman, supervisor, superintendent, competent person, operator, crew, no|not|without a| pe|engineer|stamp|stamped|sealed]
      unclear: [pe pipe|line|main, pending, awaiting, to follow, requested, unstamped, draft]
  egress_means:
    thing:
      way_out: [ladder, stepladder, stair, stairway, staircase, step, ramp]
      no_way_out: [bucket, rope, rope ladder, sling, cross brace, strut, spreader, no ladder|ramp|stair]
  ladder:
    thing:
      nonconductive_ladder: [fiberglass, fibreglass, fiber|fibre glass, frp, grp, wood, wooden, nonconductive, non conductive|metallic]
      conductive_ladder: [aluminum, aluminium, metal, metallic, steel, magnesium, conductive]
  purpose:
    thing:
      repair: [replace, replacing, install, installing, repair, repairing, tighten, torque, retorque, terminate, splice, rewire, swap, change out, pull cable|wire]
  last_contents:
    thing:
      fuel:
        [flammable, combustible, fuel, gasoline, petrol, diesel, kerosene, naphtha, crude, oil, solvent, thinner, paint, resin, alcohol, ethanol, methanol,
         acetone, toluene, xylene, benzene, styrene, hexane, propane, butane, lpg, natural gas, methane, hydrogen, hydrocarbon, asphalt, turpentine]
      unclear: [non|not flammable|combustible, nonflammable, hydrogen peroxide]
  soil_type:
    thing: {stable_rock: [stable|solid rock], type_a: [type|class|soil a], type_b: [b], type_c: [c, c 60|80]}
  fall_protection:
    thing:
      guardrail: [guardrail, guard rail, handrail, edge protection]
      safety_net: [net, netting]
      fall_arrest: [fall arrest, pfas, srl, self retracting, retractable, shock|energy absorbing]
      harness: [harness, tie|tied off, lanyard]
      restraint_line: [restraint]
      positioning: [positioning]
      warning_line: [warning line]
      safety_monitor: [monitor, monitoring]
      body_belt: &belt [body|safety|waist belt]
      no_protection: [none, no fall protection]
      unclear: [tool lanyard, debris net|netting, no|without guardrail|net|harness]
  anchorage:
    thing:
      weak_anchor: [guardrail, guard rail, handrail, railing, top|mid rail, conduit, cable tray, sprinkler|vent|pvc pipe|line, vent, duct, ductwork, gutter, hoist, light fixture,
        rung, pvc, plastic, downspout, antenna, lightning rod, fence, ceiling grid, unistrut, drain|steel|copper|water|gas|steam|process pipe|piping]
      sound_anchor:
        [anchor, anchorage, beam, girder, column, truss, joist, rafter, steel, steelwork, structural, concrete, davit, tripod, d ring, eye bolt, eyebolt, pad eye, padeye,
         lifeline, life line, hll, rigid rail|track, tie off point|lug, steel| pipe rack, boom|aerial|scissor lift, manlift, mewp]
  rescue_service:
    thing:
      rescue_gear: [lift, aerial, mewp, ladder, self rescue, rescue kit|pole, descent, winch]
  justification:
    thing:
      greater_hazard:
        [life support|safety, emergency|fire|gas alarm|lighting|detection|system|power, alarm system, ventilation, illumination, fire pump|protection|suppression, patient care|monitor|ventilator,
         safety system|interlock, scrubber, flare, exhaust fan, reactor|emergency cooling, runaway, toxic release]
      bare_claim: [greater|additional|increased|added hazard|risk, infeasible, infeasibility, not feasible, unfeasible, by design]
      infeasibility:
        [equipment design, operational limitation, continuous industrial|chemical| process, no disconnect|disconnecting_means, battery bank|string|terminal]
      live_testing:
        [testing, troubleshooting, troubleshoot, diagnostic, voltage|current|load|live reading|test|check|measurement, measure voltage|current, phasing, thermography,
         thermographic, infrared]
      convenience:
        [convenience, convenient, inconvenient, inconvenience, cost, costly, expensive, money, revenue, production, schedule, deadline, downtime, overtime, faster, quicker, quick,
         save time, no time, too long|slow, takes time|longer, delay, rush, hurry, hassle, output target, sales, shipment, prefer, want, customer|tenant|client|owner request|complaint]
      unclear: [no|not greater|additional|increased|added hazard|risk, not infeasible]
  equipment:
    thing:
      harness: [harness, pfas, fall arrest]
      body_belt: *belt
      insulating_gloves: [insulating|insulated|rubber|voltage_rated|v_rated|dielectric glove]
      insulated_tools: [insulated|insulating|voltage_rated|v_rated hand| tool]
      gloves_00: [class 00]
      gloves_0: [class 0]
      gloves_1: [class 1]
      gloves_2: [class 2]
      gloves_3: [class 3]
      gloves_4: [class 4]
      arc_category_1: [category|cat|hrc 1]
      arc_category_2: [category|cat|hrc 2]
      arc_category_3: [category|cat|hrc 3]
      arc_category_4: [category|cat|hrc 4]
      unclear: [class 1|2|3 vest|div|division|harness|hi_vis]
  glove_class:
    thing: {gloves_00: ["00"], gloves_0: ["0"], gloves_1: ["1"], gloves_2: ["2"], gloves_3: ["3"], gloves_4: ["4"]}
  arc_category:
    thing: {arc_category_1: ["1"], arc_category_2: ["2"], arc_category_3: ["3"], arc_category_4: ["4"]}

cues:
  hazard:
    confined_space:
      [enter, entering, entry into, man|personnel entry, go|going|climb|climbing|crawl|get in|into|inside the| tank|vessel|pit|drum|silo|manhole|vault|tower|boiler,
       climb|climbing|crawl|crawling|go|going|get inside, climb|climbing|crawl|crawling in|into|down_into, lower|lowered|lowering + into_the_tank|into_the_pit|into_the_vessel|into_the_silo|into_the_bin,
       internal|internally|interior visual|shell|tank|vessel|drum|boiler|floor| inspection|inspect|examination|clean|cleaning|repair|coating|lining,
       inspect|clean|examine|repair|coat|reline the| internally|interior|inside|internals, from inside|within, tank|vessel|drum|silo interior|internal,
       inside of| the| tank|vessel|drum|silo|manhole|vault|tower|column|boiler|reactor|pit|sump|digester|hopper|bin|wet_well|sewer]
    hot_work:
      [weld, welded, welder, reweld, tack weld|, grind, grinding, grinder, torch, torching, braze, solder, soldering, gouge, gouging, oxy fuel|acetylene|cut|cutting, oxyacetylene,
       plasma cut|cutter|cutting, flame cut|cutting, burn off|out, heat gun, hot air gun, chop|abrasive saw, cut off|cutoff wheel|saw, cutoff wheel, arc air,
       air arc, sweat|sweating|sweated + copper|joint|pipe|fitting|line, spark producing, tig, mig, smaw, gtaw, propane heater|burner, hot tap|tapping, cadweld, thermite, rosebud]
    restart:
      [put|bring|place|return|returned|restore + back_in_service|back_online|back_on_line|to_service|into_service|to_operation, energise, recommission, start the| pump|compressor|motor|unit|conveyor|up]
    excavation: [dig, dug, excavate, trench for|to|across|along, cut|open a| new| trench, backhoe, excavator, potholing, hydrovac, hydro excavation, auger|augering + hole]
    work_at_height:
      [at height, roofing, reroof, re roof, roof|leading|unprotected edge, steel erection, rope access, erect|erecting|dismantle|dismantling the|a| scaffold|scaffolding,
       from|off|on the|a| boom_lift|manlift|man_lift|aerial_lift|bosun_chair|swing_stage, climb|climbing the| stack|mast|pole]
    energised_electrical:
      [live|energised 480v|480_v|240v|208v|120v|600v| panel|circuit|bus|busbar|switchgear|mcc|conductor|part|bucket|breaker|terminal, while|with_it energised|live, work|working|worked live,
       with the| power on]
    unclear:
      [weld seam|inspection|map|joint_inspection, inspect|inspection_of|examine|check|test|ut|paint|coat|ndt the| weld|floor_weld|shell_weld|seam_weld, welding shop|bay|helmet|hood|glove|blanket|screen|curtain,
       de energised 480v|480_v|240v|208v|120v|600v| panel|circuit|bus|busbar|switchgear|mcc|conductor|part|bucket|breaker|terminal, excavator|backhoe bucket|boom|arm|track,
       dig|digging out the| sludge|sediment|residue|material|catalyst|scale|solid|ash|grain,
       de energise, go|going|get inside the| building|shop|office|gate|fence, cold cut|cutting, enter n_a|the_time|the_date|name|reading|initial, non entry, meat|coffee grinder, grinder pump, before|prior_to|after|until restart|startup|start_up, unexpected|accidental startup|start_up|energisation]
  activity:
    machine_servicing:
      [unjam, unjamming, clear|clearing|free|remove the|a| jam, remove|removing|pull|take_off the| machine|belt|chain|coupling| guard,
       replace|replacing|change|changing|rebuild the| drive|conveyor|pump|fan| motor|belt|gearbox|bearing|impeller|sprocket|pulley|blade]
    outdoors: [outdoor, out of doors, open air]
    bad_ground: [landfill, contaminated soil|ground, gas leak, leaking gas]
    low_roof: [low slope|sloped roof, flat roof + roofing|reroof|membrane]
    flammable_materials:
      [resin, solvent, styrene, acetone, mek, toluene, xylene, thinner, naphtha, mineral spirit, fiberglass|frp layup|lay_up|repair|lining|lamination, vinyl ester,
       flammable material|liquid|coating|paint|adhesive|cleaner|primer, lacquer, contact cement, spray paint|painting, isopropyl, methanol wash]
    opened_equipment:
      [line break|breaking|opening, break|breaking|open|opening|unbolt|crack the| line|flange|containment|piping, first break, open ended|flange|line,
       relief_valve|psv|prv|safety_valve|rupture_disc|rupture_disk|spool|pressure_safety_valve + remove|removed|removal|removing|pull|pulled|replace|replacement|out|off|overhaul|recertification|recertify]
    container: [tank, reservoir, drum, vessel, barrel, tote, tanker, separator, reactor, silo, tower, column, digester, receiver, railcar, rail car, exchanger, reboiler, pipeline, flowline,
       gas|fuel|propane|diesel|gasoline|solvent|crude|product|process|oil|hydrogen|naphtha|ethanol|methanol|lpg|flare|hydrocarbon line|pipe|piping|main|header,
       distillation|stripper|stripping|absorber|fractionation|scrubber|process|crude|vacuum column]
    unclear:
      [cooling tower, steel|support|structural|building|pipe_rack column, column line|base|footing, brake|winch|conveyor drum, solvent free, container,
       # A place that is named after a container. A part of one, such as its roof or ladder, still counts.
       tank|drum|barrel|tote|tanker|vessel|reactor|silo|tower|reservoir|railcar|rail_car|pipeline|digester
         farm|warehouse|store|storage_area|yard|shed|house|penthouse|building|room|shop|dock|office|road|street|avenue|lane|lot|crane,
       # A building's grid. A tag, as in "column C-101", is never part of such a phrase.
       column a|b|c|d|e|f|g|h|j|k|l|m|n]
  item:
    rescue_service: [fire department|dept|rescue|brigade, rescue, ert, emergency response, ems, team, brigade, squad, fire company]
    rescue_summons: [radio, channel, ch, dial, call, ext, phone, horn, alarm, "911"]
    energy_sources: [electrical, pneumatic, hydraulic, mechanical, thermal, gravity, chemical, steam, water]
    communication: [radio, voice, visual, hand|line signal, intercom, communication]
    equipment: [harness, tripod, winch, lifeline, retrieval, scba, respirator, gas|personal monitor|meter|detector, glove, hard hat, hoisting,
       glasses, goggle, boot, helmet, hood, face shield, coverall, clothing, suit, apron, sleeve, vest, mask, wader, ear plug|muff, earplug,
       eye|face|hand|foot|head|hearing|respiratory protection]

terms:
  [valve, blind, blank, spade, spool, flange, breaker, disconnect, switch, starter, fuse, panel, bucket, cubicle, mcc, plug, handwheel, hasp, chain, pin, block,
   suction, discharge, inlet, outlet, feed, supply, return, bypass, drain, vent, bleed, bleeder, line, header, nozzle, manway, main, local, control, recycle, overflow,
   upstream, downstream, top, middle, bottom, inside, outside, north, south, east, west, upper, lower, isolation, gate, ball, butterfly, manual, cover, wall, level, room, at,
   motor, pump, fan, blower, compressor, agitator, mixer, conveyor, drive, heater, tank, vessel, drum, cylinder, accumulator, hopper, chute, damper,
   electrical, electric, hydraulic, pneumatic, mechanical, chemical, thermal, gravity, spring, process, steam, water, air, gas, oil, fuel, nitrogen, cooling, condensate, product, fluid, liquid, vac, vdc, lb, abc, co2, dry chemical, ear plug|muff, volt, psi,
   harness, full body, tripod, davit, winch, lifeline, retrieval, scba, respirator, monitor, meter, detector, four, glove, hard hat, goggle, safety, glasses, face shield, boot, light, lighting, ladder,
   work, area, point, floor, ground, far, near, nearest, side, end, sump, pit, entrance, plant, ert, rescue, team, service,
   fire department|dept|rescue|brigade|blanket, dry chem, hearing protection, coverall, radio, two way, channel, ch, voice, visual, hand signal, phone, ext, dial, call, horn,
   actuator, aerator, auger, baler, belt, bin, blender, boiler, booster, burner, centrifuge, chiller, clarifier, column, condenser, cooler, crane, crusher, cyclone,
   digester, dryer, ejector, elevator, engine, evaporator, exchanger, extruder, feeder, filter, furnace, gearbox, generator, hoist, impeller, kettle, kiln, lift, mill,
   oven, packer, press, pulper, ram, reactor, receiver, regulator, robot, roll, roller, rotor, screen, screw, scrubber, separator, shaft, shredder, silo, skimmer, stack,
   strainer, table, tower, transformer, trap, turbine, unit, vfd, arm, boom, brake, clamp, coil, counterweight, die, flywheel, guard, jacket, platen, prop, seal,
   backwash, blowdown, branch, circuit, circulation, coolant, crossover, dosing, dump, effluent, exhaust, fill, flush, influent, injection, intake, lube, makeup, manifold,
   purge, recirculation, relief, sample, shutoff, sluice, transfer, utility, wash, pipe, piping, hose, duct, riser, tie, cord, cable, battery, capacitor, power, bus,
   acid, ammonia, brine, caustic, chlorine, diesel, glycol, grit, liquor, natural, propane, pulp, slurry, sludge, stock, hot|cold|chilled water|oil|air, compressed, instrument,
   potable, raw, high|low pressure|voltage, primary, secondary, auxiliary, left|right hand|side, front, rear, center|centre, mid, base, deck, door, edge, grade, hatch,
   manhole, opening, entry, overhead, perimeter, platform, roof, trench, upwind, downwind, breathing zone, zone, surface, bay, dock, rack, ft, feet, kv,
   air mover, apron, barricade, barrier, cone, face piece, flashlight, gfci, headlamp, helmet, hi vis, hood, intrinsically safe, lamp, lanyard, led, mask, dust mask, personal,
   portable, rope, sign, sleeve, srl, stretcher, suit, vest, wader, first aid kit, extinguisher, lock, tag, lockbox, emergency response, line of sight, cell, intercom, whistle,
   type, class, category, cat, stable rock, stairway, ramp, extension, guardrail, net, pfas, fall arrest|restraint, system, shock absorbing, self retracting,
   cladding, lagging, siding, decking, grating, ducting, scaffolding, fiberglass, wood, aluminum, stepladder,
   body belt, beam, strap, anchor, structural, steel, rubber, insulating, insulated, leather protector, tool, arc rated|flash, balaclava, shirt, pant]

# What a line of a form amounts to. For each value, the first that fits holds.
wordings:
  - gives: {quantity: watch_after}
    says: [&watch [fire watch, firewatch, watch, minute, min], &after [after, afterward, post, following, duration, remain, stay, continue]]
    unless: [retest, test, tested, break, stoppage, reading, monitoring, monitor, ventilation, blower, air mover, fan, purge]
    units: &times [minutes, hours]
    printed: true
  - {gives: {quantity: retest_every}, says: [[retest, re test, test, tested, reading, retested, monitoring], [every, interval]], units: *times, printed: true}
  - {gives: {quantity: retest_every}, says: [[test, tested, reading], [within], [before, prior, of starting|entry]], units: *times, printed: true}
  - gives: {quantity: longest_window}
    says: [[permit, valid, validity, good for], [maximum, max, not exceed, not to exceed, no more than, up to, valid for, good for, limited to]]
    unless: [test, retest, reading, watch]
    units: *times
    printed: true
  - {gives: {quantity: combustible_distance}, says: [&fuel [combustible, flammable material|liquid], &far [distance, nearest, closest, clearance]]}
  - {gives: {quantity: opening_distance}, says: [&gap [opening, penetration], *far]}

  - {gives: {item: acceptable_conditions}, says: [[acceptable|permissible|safe|entry limit|range|level|condition, acceptable]], unless: [certify, are acceptable], printed: true}
  - {gives: {item: acceptable_conditions}, says: [[limit], [oxygen, o2]], printed: true}
  - {gives: {item: acceptable_conditions}, says: [["19 5"], ["23 5", oxygen, o2]], printed: true}
  - {gives: {item: rescue_summons}, says: [[emergency, rescue], [call, dial]], unless: [who, how], printed: true}

  - {gives: {question: watch_stays}, says: [[fire watch, firewatch], *after], only: "no"}
  - gives: {question: watch_required}
    says: [[fire watch, firewatch]]
    unless: [trained, training, supplied, equipped, extinguisher, posted, provided, assigned, adjoining, adjacent, additional, signature, after, remain, stay, briefed]
  - gives: {question: sprinklers_working}
    says: [&sprinklers [sprinkler, fire suppression|protection, deluge], [impaired, impairment, out of service, disabled, shut off|down]]
    unless: [not impaired]
    reversed: true
  - {gives: {question: sprinklers_working}, says: [*sprinklers], unless: [head]}
  - {gives: {question: extinguisher_ready}, says: [[extinguisher, extinguishing, fire hose, charged hose]], unless: [trained, training], described: true}

  - gives: {question: combustibles_covered}
    says: [*fuel, &covered [covered, cover, protected, shielded, guarded, wet, wetted, blanket, tarp]]
    unless: [atmosphere, gas, vapor, lel, container, other|opposite side, construction]
  - {gives: {question: guards_up}, says: [[fire|welding|flameproof blanket|tarp|tarpaulin|curtain, spark containment|guard|shield]], unless: [opening, drain, sewer]}
  - gives: {question: combustibles_cleared}
    says: [*fuel, [removed, moved, relocated, cleared, back], &radius ["35", 35ft, "50", 11 m]]
    unless: [covered, cover, protected, shielded, guarded, wet, wetted, blanket, tarp, lint, oily, where possible, floor]
  - gives: {question: combustibles_near}
    says: [*fuel, *radius]
    unless: [removed, moved, relocated, cleared, back, clear, free, "no", swept, covered, cover, protected, shielded, wet, wetted, more than, beyond, distance]
  - {gives: {question: openings_near}, says: [*gap, *radius], unless: [covered, cover, sealed, protected, plugged, closed, "no", distance]}
  - gives: {question: atmosphere_safe}
    says: [&fumes [explosive|flammable|combustible|hazardous atmosphere, flammable|explosive|combustible vapor|gas|fume], [eliminated, tested, checked, free, "no"]]
    unless: [container]
  - {gives: {question: atmosphere_safe}, says: [*fumes, [present]], unless: [container], reversed: true}
  - gives: {question: area_inspected}
    says: [[area, site, location, worksite, jobsite], [inspected, inspection, examined, checked, walked, walkdown]]
    unless: [final, after, post, tool, adjacent, adjoining, must, shall, will, until]
    printed: true

  - {gives: {question: container_cleaned}, says: [&container [container, tank, drum, vessel, enclosed equipment, equipment drained], [cleaned, purged, steamed, gas freed]]}
  - {gives: {question: container_blanked}, says: [*container, &blanked [blanked, blinded, disconnected]]}
  - {gives: {question: container_blanked}, says: [[its line], *blanked]}
  - {gives: {question: used_container}, says: [[held, contained], [flammable, combustible, fuel]], unless: [cleaned, purged, never, not, "no", spark]}
  - {gives: {question: used_container}, says: [*container, [used, previously, held, work on]], unless: [cleaned, purged, blanked, blinded, disconnected]}

  - {gives: {question: removal_procedure}, says: [[absent, abandoned, unavailable], [lock], [procedure]]}
  - {gives: {question: employees_notified}, says: [[affected, employee, personnel, operator, control room], [notified, informed, told, notification]], unless: [rescue, fire, emergency]}
  - {gives: {question: retrieval_ready}, says: [[retrieval, lifeline]], unless: [trained, training, edge, abrasion, horizontal, vertical]}
  - {gives: {question: locks_removed}, says: [&lock [lock, padlock, lockout device], [removed]], unless: [tool, supervisor, cut]}
  - {gives: {question: personal_locks}, says: [[personal|individual|own lock|padlock, each|every|all + lock]], unless: [removed, removal, point, device, source]}
  - {gives: {question: stored_energy_released}, says: [&stored [stored, residual, trapped], [present, remaining]], reversed: true}
  - {gives: {question: stored_energy_released}, says: [*stored, [released, relieved, dissipated, bled, drained, discharged, restrained, blocked, controlled]]}
  - {gives: {question: stored_energy_released}, says: [[pressure, air, capacitor, spring, accumulator], [bled, relieved, discharged, released]]}
  - {gives: {question: isolation_verified}, says: [[start attempted, attempted start, try start|out|step|test, tryout, tried, test start, zero energy|voltage|verified, absence of voltage]]}
  - {gives: {question: isolation_verified}, says: [[isolation, lockout, loto, de energised], [verified, verification, proved]], unless: [removed]}
  - {gives: {question: tools_removed}, says: [[tool], [removed, cleared, accounted for]]}
  - {gives: {question: people_clear}, says: [[employee, personnel, people, everyone, worker], [clear, cleared, safely positioned]], unless: [lock]}

  - gives: {question: space_isolated}
    says: [[pump, line, piping, header, space, source, energy, valve, conveyor, agitator, mixer, fan], [blinded, blanked, disconnected, blocked, isolated, locked]]
    unless: [removed, stored, residual]
  - {gives: {question: space_isolated}, says: [[lockout, loto, blinding, blanking]], unless: [removed, verified, notified, procedure, permit, personal]}
  - {gives: {question: ventilated}, says: [[ventilation, ventilated, blower, forced air, air mover]], unless: [natural, test, retest], only: "yes"}
  - {gives: {question: trained}, says: [[trained, training]]}
  - gives: {hazard: hot_work}
    says: [[hot work, welding], [involved, performed, planned, inside, in space|the_space, will, required]]
    unless: [precaution, equipment, watch, area, screen, shield, hood, helmet, ppe, "no", not]
  - {gives: {hazard: confined_space}, says: [[confined space]], unless: [trained, training, sign, posted, "no", not]}
  - {gives: {question: precaution}}

wordings_for:
  excavation:
    - gives: {question: utilities_located}
      says:
        - [utility, underground, buried, subsurface, locate, "811", one call, dig alert|safe]
        - [located, marked, identified, verified, complete, completed, contacted, notified, called, cleared, scanned, determined, valid, current]
      unless: [overhead, hand, pothole, exposed, within]
    # A "no" to this waives most of the rules, so it fits only the plain question.
    - gives: {question: excavation_entered}
      says:
        - [employee|worker|personnel|anyone|people will|to|be| enter|entering the| excavation|trench, employee|worker|personnel entry required|planned]
      unless: [before, prior, until, unless, when, while, without, if, confined, "no", not, permit, other, unauthorised, untrained, outside, deeper, over]
    - {gives: {question: excavation_inspected}, says: [[i have, i], [inspected, examined]], unless: [must, shall, will, not, after, final], printed: true}
    - gives: {question: excavation_inspected}
      says: [[inspected, inspection], [competent person, daily, excavation, trench], [excavation, trench, before, prior, daily, today, shift, start, completed, done]]
      unless: [ladder, ppe, tool, box, shield, shoring, must, shall, will, final]
    - {gives: {question: ground_sound}, says: [&distress [crack, cracking, fissure, sloughing, spalling, bulging, raveling, distress], ["no", free]]}
    - {gives: {question: ground_sound}, says: [*distress, [sign, evidence, indication, present, observed, visible]], unless: [checked, inspected], reversed: true}
    - gives: {question: engineer_approved}
      says: [[engineer, engineered, pe, rpe], [design, designed, approved, approval, stamped, sealed]]
      unless: [or, required, needed, adjacent, adjoining, structure, foundation]
    - gives: {question: cave_in_protected}
      says: [[protective system, cave in protection, shoring + sloping, sloped + shored], [in place, installed, provided, used, in use, selected, adequate, protected]]
      unless: [engineer, pe, tabulated, adjacent, adjoining]
    - gives: {question: cave_in_protected}
      says: [[shoring, shored, sloping, sloped, benched, trench box|shield], [in place, installed, provided, used, in use, back]]
      unless: [engineer, pe, tabulated, adjacent, adjoining, face, "no", not]
      only: "yes"
    - {gives: {question: egress_ready}, says: [[ladder, ramp, stairway, stair, egress, exit], ["25", 25ft, egress, access, provided, in place]], unless: [equipment, vehicle]}
    - {gives: {question: spoil_back}, says: [[spoil, excavated material|soil], ["2", 2ft, two, "24", "3", back, setback, edge]]}
    - {gives: {question: spoil_retained}, says: [[retaining device, spoil + retained]], unless: [or]}
    - gives: {question: air_tested}
      says: [&trench_air [atmosphere, atmospheric, air, gas, oxygen], [tested, monitored, performed, completed, conducted, done]]
      unless: [calibrated, bump, line, main, locate, rescue]
    - gives: {question: bad_air_expected}
      says: [&bad_air [hazardous atmosphere, atmospheric hazard, oxygen deficiency, landfill, contaminated soil], ["no", not]]
      unless: [rescue]
      reversed: true
    - gives: {question: bad_air_expected}
      says: [*bad_air, [expected, possible, potential, suspected, exist, present, anticipated, likely, could, "?"]]
      unless: [tested, checked, monitored, rescue, precaution, ventilation, free]
    - {gives: {question: bad_air_expected}, says: [*trench_air, [test|testing|monitoring is| required|needed]], unless: [if, where, when]}
    - {gives: {question: air_tested}, says: [[atmosphere|atmospheric|air|gas test|testing|monitoring]], unless: [required, needed, calibrated, bump, equipment]}
    - gives: {question: water_controlled}
      says: [&water [water, groundwater, seepage, dewatering], [controlled, control, precaution, removed, removal, pump, pumped, protected, diverted, free, "no"]]
      unless: [required, needed, water line|main, utility]
    - gives: {question: water_present}
      says: [*water, [accumulation, accumulated, accumulating, standing, present, seepage, in the| excavation|trench]]
      unless: [controlled, control, precaution, removed, removal, pump, pumped, protected, diverted, free, "no", water line|main, utility, checked]
    - gives: {question: structures_supported}
      says: [&structure [structure, building, foundation, footing, retaining wall, sidewalk], [supported, support, underpinned, braced, shored, stable, protected]]
    - {gives: {question: structures_at_risk}, says: [*structure, [endangered, undermine, undermined, at risk, affected]], unless: [supported, protected, "no", not]}
    - &lines_guarded {gives: {question: lines_guarded}, says: [&lines [overhead line, power line, powerline], [de energised, deenergised, insulated, grounded]], unless: [or]}
    - &lines_clear {gives: {question: lines_clear}, says: [*lines, [clear, clearance, maintained, away, "no", at least, safe distance]]}
    - &lines_near {gives: {question: lines_near}, says: [*lines, [within]], unless: [clear, clearance, maintained, "no", de energised, insulated, checked]}

  work_at_height:
    - {gives: {question: fall_rescue_ready}, says: [[rescue], [plan, procedure, prompt, in place, available, ready, arranged]], unless: [required, needed, trained]}
    - {gives: {question: anchor_engineered}, says: [&anchor [anchor, anchorage, tie off point], [engineered, designed]], unless: [or, "5000", 5 000]}
    - gives: {question: anchor_rated}
      says: [*anchor, ["5000", 5 000, 5000lb, 22 2, rated, certified, capable, adequate, approved, verified, suitable]]
    - gives: {question: gear_inspected}
      says: [[harness, lanyard, srl, pfas, fall protection|arrest equipment|gear|system], [inspected, inspection, checked, good condition]]
      unless: [annual, annually, clearance]
    - {gives: {question: gear_inspected}, says: [[inspected before|prior_to each| use, pre use inspection|check]], unless: [ladder, scaffold, lift, tool, platform, anchor, net, guardrail, mewp]}
    - {gives: {question: fall_is_short}, says: [[clearance, free fall, freefall, fall distance]], unless: [overhead line, power line, powerline]}
    - {gives: {question: fall_protected}, says: [[guardrail|guard_rail|net + or + harness|arrest|pfas]]}
    - {gives: {question: fall_protected}, says: [[fall protection], [in place, provided, installed, in use, used]], unless: [plan, training, trained, inspected, "no", not]}
    - gives: {question: guardrails_up}
      says: [[guardrail, guard rail, edge protection]]
      unless: [or, "no", not, never, without, anchor, anchorage, attached, tie, hole, opening, skylight, removed, removal, missing, required, needed]
    - {gives: {question: net_rigged}, says: [[safety net]], unless: [or, "no", not, required, needed]}
    - gives: {question: harness_worn}
      says: [&harness [harness, personal fall arrest, pfas, tie|tied off]]
      unless: [guardrail, net, "no", not, training, trained, rescue, point, anchor, anchorage, annual, inspected, inspection]
    - {gives: {question: harness_worn}, says: [*harness, [worn, tied off], [inspected]], unless: [guardrail, net, "no", not]}
    - gives: {question: holes_covered}
      says: [&hole [hole, skylight, floor|roof opening, opening], [covered, cover, guarded, protected, barricaded, "no"]]
    - {gives: {question: holes_present}, says: [*hole, [present, any, "?"]], unless: [covered, cover, guarded, protected, barricaded, "no"]}
    - gives: {question: objects_controlled}
      says: [[toeboard, toe board, canopy, drop|exclusion zone, area below|beneath + barricaded|barricade|cordoned|taped|secured, falling|dropped object + protection|protected|controlled|prevented]]
    - {gives: {question: people_below}, says: [[people|personnel|worker|other|anyone working|passing| below]], unless: [protected, barricaded, "no", warned, notified, clear]}
    - {gives: {question: over_machinery}, says: [[above|over dangerous equipment|machinery]], unless: ["no", not, guarded]}
    - {gives: {question: low_slope_roof}, says: [[low slope|sloped roof]], unless: [warning line, monitor]}
    - *lines_guarded
    - *lines_clear
    - *lines_near

  energised_electrical:
    - gives: {quantity: nominal_voltage}
      says: [[v, vac, vdc, volt, kv, 120v, 208v, 240v, 277v, 480v, 600v, 4160v]]
      unless: [glove, tool, meter, tester, rated, rating, class, if, permit, required]
      units: [V, kV]
    - gives: {question: must_stay_live}
      says: [[infeasible, infeasibility, not feasible, greater|additional|increased hazard|risk]]
      only: "yes"
    - {gives: {question: must_stay_live}, says: [[can|could], [be de_energised|deenergised|shut_down|locked_out]], unless: [not, why], reversed: true}
    - gives: {question: workers_qualified}
      says: [[qualified], [worker, person, personnel, employee, electrician]]
      unless: [unqualified, non, second, standby, agree, signature, briefing]
    - {gives: {question: ladder_nonconductive}, says: [[ladder], [nonconductive, non conductive, fiberglass, fibreglass, no metal|conductive|aluminum]]}
    - {gives: {question: gloves_worn}, says: [[glove], [insulating, insulated, rubber, voltage rated, dielectric, class]]}
    - {gives: {question: tools_insulated}, says: [[tool], [insulated, insulating, voltage rated]]}
    - {gives: {question: shock_protected}, says: [[shock ppe, shock protection|protective equipment|ppe]]}
    - {gives: {question: arc_protected}, says: [[arc rated, arc flash ppe|suit|clothing, flash suit]]}
