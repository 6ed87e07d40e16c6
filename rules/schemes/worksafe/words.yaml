# What people call each field and value. docs/reference/words.md explains the layout.
# Case, plurals, -ize, camelCase and snake_case make no difference. `a|b c` is "a c" or "b c"; `a + b` is both, in one title.
format: 2
period: [valid_from, valid_to]
job_suggests: mentioned
implied: {substance: toxic}
usual_units: {oxygen: pct, flammable: pctLEL, toxic: ppm}

whole:
  isolation_state: {clears: isolated, denied: not_applied}
  permit_status: {clears: active}

records:
  permit_id:
    sections:
      [permit, ptw, clearance, licence, license, serial, ref, reference, number, "no", nr, id, certificate, authority, authorisation,
       permit|ptw|clearance|licence|license|serial|certificate|authority|authorisation|wp|pack|package|document|doc|job|ticket|card|ref no|number|nr|num|id|ref|reference|serial|identifier|code|key]
    nouns: [permit, ptw, clearance, licence, license, package, job, work]
  valid_from:
    sections:
      [from, fr, frm, eff, go time, turn on, beg, kick off, kickoff, launch, taken up, on from|at, live from|at, enters|comes|goes into|in force|effect, opened, began, started, inception, outset, since, start, begin, can start|begin, it start|begin, no earlier than, activation, valid as of, first, time issued, issue time, beginning, open, opening, commence, commencement, commencing, starting, effective, not before, earliest,
       valid|effective|good|live|in_force|active|runs|authorised|permitted|applies from|fr|frm|since|start|after,
       start|begin|beginning|commencement of| validity|permit|window, starts|begins|opens at|on, takes effect, comes into force,
       validity|window|permit|period start|begin|open|from, validfrom, time on, onset]
  valid_to:
    sections:
      [to, until, till, til, exp, quit, return due|by, drop dead, fin, cutoff, cut off time, knock off, shut, sunset, spent, off by|at, given up by, hand back by, goes out of force, out of force, ended, dies, dead after, runout, curtain, upto, finishes, last, thru, through, end, ending, finish, close, closing, expire, expiry, expiration, lapse, cease, stop,
       not after, latest, finish by, no later than, valid upto, good till, runs out, terminates, termination, deadline, up to, time off, void after, validto, validuntil,
       valid|effective|good|live|in_force|active|runs|authorised|permitted|applies to|until|till|thru|through|end|up_to,
       end|expiry|close of| validity|permit|window, ends|closes|expires|lapses at|on,
       validity|window|permit|period end|close|to|expiry|expire|until|finish]
  status:
    sections: [status, state, stage, phase, lifecycle, status code|id|text|name, permit|ptw|lifecycle|workflow|current|system|user|record|overall status|state|stage|phase]
  declared:
    sections:
      [hazard, risk, danger, job category, high risk activity|work, hazardous work|activity|operation, high risk, type|class|kind|nature|category of work|permit|hazard|risk,
       work|permit|job|activity type|class|category|classification|kind|code, classification, raised|issued for, permit for|covers,
       hazard|risk identification|screening|assessment|checklist|register|class|category|type|code, haz, additional|other|extra|further hazard|risk|danger, dangerous|risky|special|controlled work|activity, exposure, peril, threat, critical|major|fatal|special risk|work|activity|hazard,
       does the|this job|work|task involve|include, job|work|task involves|includes, work|job nature|flag|profile]
  isolation:
    sections:
      [isolation, isolate, iso, isol, isolator, lockout, lock out|off, loto, lototo, tagout, tag out, energy control|source|isolation, blind, blinding,
       blanking, shut off, shutoff, lockoff, cut off, safe off, separation, disconnection, tagging, hold card|tag, danger tag, blocking, locking, isolated, blockage, spade, spading, barrier, securing, safeguarding, valve, lock, de energisation, zero energy, icc, made|making safe,
       isolation|lockout|loto|lock point|schedule|certificate|list|plan|sheet|detail, point of isolation, blind|spade|valve list]
    labels:
      tag:
        [tag, point, marking, designation code, tech object, mark, device, valve, isolator, ident, identifier, identification, kks, pos, asset, component, breaker, blind, barrier,
         tag|point|device|valve|equipment|plant|asset|item|isolation|isolator|pos|position|component|blind|iso id|no|nr|number|tag|ref|code,
         isolation|lockout|lock point, isolating|isolation device, functional location, floc, tag|point name]
      kind:
        [kind, type, class, category, sort, energy, medium, discipline, system, source, nature, isolation of, hazard, what,
         energy|isolation|source|system|service|iso type|class|kind|category|source|form, type of energy|isolation]
      state:
        [state, status, condition, position, standing, situation, result, outcome, finding, left, actual, compliance, how left, checked|confirmed|proved|set|verified as, setting, done, left as, as left|found, found, confirmation, verification,
         field|point|isolation|current|actual|present|lock|final|confirmed state|status|position|condition]
    nouns: [point, line, supply, feed, feeder, inlet, outlet, circuit]
  gas_reading:
    sections:
      [gas, gases, gastest, atmosphere, atmospheric, atmos, atm, air, sample, sampling, reading, measurement, test, testing, monitoring, analysis,
       gas|air|atmosphere|atmospheric test|testing|check|reading|monitoring|measurement|log|sample|result|quality|survey|detection|analysis,
       retest, re test, sniff, gas check|det|detector result, meter|detector|monitor reading]
    labels:
      analyte:
        [gas, analyte, species, substance, channel, component, sensor, parameter, check, test, agent, contaminant, compound, type, kind, what,
         measurand, constituent, quantity, characteristic, gas|sensor|test|analyte|measurement type|name|tested|code, tested|test for]
      value:
        [value, val, result, reading, level, amount, concentration, conc, figure, measured, measurement, actual, found, observed, magnitude,
         measured|meter|test|actual value|reading|result]
      unit: [unit, in, measure, uom, scale, measured in, unit of measure|measurement, engineering unit, eu, dimension]
      taken_at:
        [time, date, when, at, "on", hour, hrs, clock, timestamp, stamp, ts, datetime, day, taken, tested, sampled, drawn, logged, recorded, read,
         date and| time, taken|tested|sampled|measured|drawn|logged|recorded|read|checked|captured|observed at|on|time|date,
         test|sample|reading time|date, time|date of| test|sample|reading|taken|tested]
      place: [place, location, where, position, point, spot, depth, sample|sampling|test point|location|position|place]
    nouns: [gas, test, air]
  attachment:
    sections:
      [attachment, attach, att, document, doc, documentation, paper, paperwork, enclosure, annex, annexes, annexure, appendix, appendices, certificate, cert,
       evidence, file, pack, packet, folder, binder, wallet, back up, backup, supporting|attached|linked|related|required|associated|referenced document|doc|paper|paperwork|record|documentation|evidence|certificate,
       record attached|held|enclosed, document|doc register|list|control|checklist, plan, exhibit, dossier, attached, enclosed]
    labels:
      kind:
        [kind, type, title, name, class, category, nature, sort, document, doc, paper, what, attachment, subject, enclosure, record, certificate, designation,
         doc|document|attachment|record|paper type|title|name|class|kind|category|description, type of document]
      reference:
        [reference, ref, number, "no", nr, num, id, serial, identifier, doc|document|control|cert|certificate|serial|ref|record|reg|file|dms|attachment no|number|nr|num|id|ref|reference,
         watcher, person]
      valid_until:
        [expiry, expire, expiration, exp, expiring, until, till, thru, through, to, validity, valid, lapse, due, end, runs out, use by, not after,
         last day, upto, life, lasts, lasting, usable, fine, sunset, spent, dies, cutoff, deadline, shelf life, best before, keeps, holds, durable, validity till|until|to|end, good, valid|good|in_date|current|in_force|ok|runs|effective to|until|till|thru|through|up_to|upto, last valid day|date, expiry|exp|expiration|end|due|renewal|review|lapse date,
         expires|lapses on, date of expiry, next due|inspection|examination|exam|test|review, review|renew|retest|reinspect|renewal|inspection by|due|before, expired, ran out]
      standing:
        [status, state, held, received, present, attached, enclosed, included, available, provided, supplied, seen, sighted, standing, lifecycle, current,
         in pack|package|file|folder|place, on file|site|hand, condition, availability, verified, checked, presence, filed, lodged, uploaded, disposition,
         delivered, situation, submission, presented, produced, shown, filing, submitted, handed in, whether, where held, whereabouts, receipt, in hand]
    nouns: [plan, record, sheet, paper, log, design, drawing, form, report, copy]
  signoff:
    sections:
      [signature, signoff, sign off|on, sign, signing, signed, signatory, signer, sig, approval, approver, approved, authorisation, authorised, authoriser, auth, authority,
       endorsement, endorsed, release, acceptance, sanction, consent, validation, okayed, granted, cleared by, clearance given, go ahead, leave to proceed, permission, issuer, giver, grantor, endorser, acceptor, appointee, approving, sanctioned, go ahead by, countersignature, attestation, attest, assent, agreed, agreement by, inked, vouch, signed|approved|authorised|endorsed|released|issued by]
    labels:
      name:
        [name, by, who, person, signee, granted|cleared|okayed|accepted by, user, username, signer, signatory, approver, authoriser, endorser, issuer, actor, employee, officer,
         full|print|printed|display|user|signer|approver|signatory|person name, signed|approved|authorised|endorsed|released|issued|given by]
      role: [role, title, position, post, function, capacity, designation, rank, job, job title|role, as, acting|signing|signed as, authority, office, grade, appointment, occupation, trade, discipline, task, duty, responsibility]
      authorised_for: [for, to, scope, cover, covering, covered, coverage, hazard, risk, danger, approves, authorises, accepts, endorses, applies to, remit, permit|work type|class,
         authorised|signing|signed|sign|approved|approval|approving|valid|responsible|authority|competent|released|endorsed|authorisation for|scope,
         hazard|risk accepted|covered|scope|signed_for|approved|authorised|code, for risk|hazard|work, in respect of, extent, activity, category, class, approving, authorising, endorsing, activity|work approved|authorised|covered|permitted, concerns, regarding, relates to, activity, which,
         cleared|granted|given|okayed|accepted for, work type|category, permit type]
      signed_at:
        [time, date, when, at, "on", hour, hrs, timestamp, stamp, ts, datetime, day, dated, date and| time,
         signed|approved|authorised|actioned|endorsed|completed|decided|given|signature|sign|approval|released at|on|time|date|hour|when, time|date signed|approved]
      standing: [signature, signed, sign, sig, status, state, outcome, decision, result, action, approved, approval, e signature|sign, mark, initial, response]
    nouns:
      [issuer, authority, supervisor, manager, engineer, foreman, superintendent, controller, coordinator, officer, lead, leader, chief, chargehand,
       inspector, electrician, marshal, owner, master, head, responsible, appointed|authorised|competent person, in charge, technician, holder]

values:
  permit_status:
    active: [active, activated, started, ongoing, running, in work|execution, confirmed, issued, live, open, approved, authorised, valid, current, released, accepted, granted, in force|progress|effect|use, effective, ready, endorsed, signed]
    draft: [draft, drafted, requested, submitted, prepared, proposed, planned, pending, new, in preparation|review, under review, unapproved,
            awaiting|pending approval|issue|authorisation|review|signature, not yet| issued|approved|authorised|released]
    suspended: [suspended, suspend, susp, "on hold", hold, held, paused, frozen, stopped, halted, parked, inactive]
    cancelled: [cancelled, canceled, canc, void, voided, revoked, withdrawn, rejected, rescinded, aborted, superseded, deleted]
    closed: [closed, complete, completed, finished, handed back, surrendered, returned, archived, expired, lapsed, signed off, terminated]
  isolation_kind:
    process_line:
      [process, proc, process line|pipe|piping|pipework|flow|fluid|feed|valve|stream|flow_line, pipe, piping, pipework, pipeline, line, product, media, medium, fluid, liquid, product|feed|fluid|flow|media line]
    electrical: [electrical, electric, electricity, elec, elect, el, power, voltage, hv, lv, mv, power|electrical supply|line|circuit|feed, high|low voltage, circuit, breaker]
    pressure:
      [pressure, press, pres, pressurised, stored pressure, hydraulic, pneumatic, compressed air|gas,
       pressure|pressurised|hydraulic|pneumatic line|system|source|pipe|piping|pipework|energy|supply|fluid]
    other: [other, instrument, mechanical, mech, gravity, gravitational, kinetic, thermal, radiation, radioactive, nucleonic, rotating, spring, misc]
  isolation_state:
    isolated:
      [isolated, iso, isol, locked, locked off|out|shut|closed, lock|locks|padlock on|applied|fitted|hung|in_place, lockout, loto, padlocked, secured, secure, made safe, safe, blocked, blocked in,
       blanked, blanked off, blinded, blind|blank flanged, flanged off, spaded, spaded off, blind_flange|blank_flange|slip_plate|blind|blank|spade|spectacle|plate|isolation in|installed|fitted|placed|inserted|in_place|applied|set|swung, applied, installed, fitted,
       inserted, in place, closed, shut, shut off|in, valved off|out, closed off, blanked out, sealed off, severed, broken out, removed from service, out of service, immobilised, disabled, made dead,
       safed, made off, stopped off, shut down, killed, dropped out, dogged, wired shut|closed, lashed, clipped, bolted, slip plated, bunged, nailed down, secured|locked against reopening|opening|switch_on|switching_on|reconnection|restart|re_energisation|operation|reclosing, safe off, stopped and locked, clamped, pinned, key held|trapped|in_lockbox, lock and tag, lototo, locked tagged and tried, lock hung, cleared and tagged, separated, chained, capped, plugged, disconnected, air gapped, spool removed|out|dropped, double block|blocked and bleed|bled, double block|blocked|isolation, dbb,
       de energised, deenergised, dead, proved|proven|tested dead, zero energy, cut off, "off", switched off, racked out, established, effected, done, complete, completed,
       verified, confirmed, locked|isolated|closed and| checked, locked and tagged, sealed, separated, positive, in position, lock and tag on|applied|fitted, proved, proven, tagged out|off, holding, tight, positive|positively isolation|isolated, car sealed closed|shut]
    open:
      [open, in line, opened, reopened, in service|use|operation, live, alive, energised, re energised, passing, leaking, weeping, letting by, running, flowing, online, on line, lined up,
       car sealed open, cso, locked|chained|left|stuck|tagged open, deferred, de isolated, deisolated, restored, reinstated, returned to service, unlocked, pressurised,
       lock|blind|spade|blank|isolation removed|pulled|lifted|taken_off, blind|spade|blank out|off, unchained, unblinded, unblanked, not closed|shut, not holding|tight, bypassed, racked in, connected, reconnected, switched on]
    not_applied:
      [not applied|done|fitted|installed|started|hung, never applied|done|fitted|installed|isolated, unapplied, planned, pending, outstanding, requested, proposed, awaiting, awaited, to do, todo,
       to be applied|done|fitted|installed|isolated|locked|hung, planned not done, omitted, missed, unisolated, no lock|isolation|blind|spade]
    unclear: [lock|padlock|isolation|tag|chain|hasp off|cut|cut_off|disabled|severed, held, checked, cut, removed, lifted, released, cleared, normal, suspended]
  analyte:
    oxygen: [oxygen, o2, oxygen content|level|concentration, o 2, oxy, ox]
    flammable:
      [flammable, burnable, flam, flamm, inflammable, flammability, combustible, comb, explosive, explosivity, explosibility, ex, lel, lfl, l e l, l f l, methane, ch4, hydrocarbon, hc,
       flammable|combustible|explosive gas|gases|vapour|vapor|atmosphere, lower explosive|flammable limit]
    toxic: [toxic, tox, amine, mercaptan, phenol, acetone, ethylene oxide, vinyl chloride, isocyanate, arsine, bromine, fluoride, nitric oxide, peroxide, diesel fume, toxicity, poisonous, toxic|poison|harmful gas|gases|vapour|vapor|fume]
  substance:
    H2S: [h2s, h 2 s, hydrogen sulphide|sulfide, sour gas]
    CO: [co, carbon monoxide, monoxide]
    CO2: [co2, carbon dioxide]
    SO2: [so2, sulphur|sulfur dioxide]
    NH3: [nh3, ammonia]
    Cl2: [cl2, chlorine]
    ClO2: [clo2, chlorine dioxide]
    NO2: [no2, nox, nitrogen dioxide]
    HCN: [hcn, hydrogen cyanide, cyanide]
    HCl: [hcl, hydrogen chloride]
    HF: [hf, hydrogen fluoride]
    CS2: [cs2, carbon disulphide|disulfide]
    PH3: [ph3, phosphine]
    O3: [o3, ozone]
    VOC: [voc, tvoc, volatile organic, solvent vapour|vapor]
  unit:
    pct: ["%", pct, pc, percent, per cent, percentage, "%|pct|percent|per_cent vol|volume|v_v|by_volume|by_vol|o2|oxygen", "vol|volume %|pct|percent", v v]
    pctLEL:
      [lel, lfl, pctlel, "%|pct|pc|percent|per_cent of|of_the| lel|lfl|l_e_l|l_f_l|lower_explosive_limit|lower_flammable_limit", "lel|lfl %|pct|percent"]
    ppm: [ppm, ppmv, p p m, part per million]
    # Known to be units, and kept as written.
    unclear: [ppb, mg, mg m3|l, ug m3, g m3, kpa, mbar, bar, mmhg, ml m3]
  attachment_kind:
    rescue_plan: [rescue, rescue plan, retrieval|extraction|extrication|recovery|escape + plan|procedure|arrangement, emergency response| plan]
    fire_watch: [firewatch, firewatcher, fireguard, spark watch|watcher|spotter, fire|flame|hot_work supervision|surveillance|vigilance|duty|post|watch|watching|guarding|lookout|minder|monitor|marshal|watcher|watchman|watchperson|guard|sentry|warden|spotter|picket|observer|patrol|standby|lookout|attendant]
    spark_screen:
      [spark, screen, screening, hoarding, weld|welding|fire|flame|hot_work|flash + curtain|blanket|shield|barrier|habitat|containment|enclosure|sheeting|tent|mat|cloth|tarp|cover]
    lockout_register:
      [lockout, loto, lototo, tagout, lock out|off|box, lockbox, lock|padlock|locking|lockoff|danger_tag|hold_card|tag_out + register|log|list|record|sheet|board|roster|book|schedule|card|registry|logbook|tally|ledger|form|journal, isolation register|log]
    fall_plan:
      [fall|falling|height|wah + plan|planning|procedure|method|arrangement|strategy|scheme|programme|program|concept|instruction, fall protection|prevention|arrest plan]
    anchor_cert:
      [anchor|anchorage|anchoring|eyebolt|eye_bolt|tie_off|lifeline|fastening_point|attachment_point|static_line|fixing_point|hook_on_point|clip_on_point|mansafe|strong_point|strongpoint|davit|clip_point|securing_point|harness_point|hard_point|padeye
       + cert|certificate|certification|recertification|recert|inspection|test|testing|report|examination|exam|record|tag|proof|check|approval|verification|declaration|protocol|attestation|statement|log|letter|stamp]
    depress_record:
      [depress, depressurisation, depressurised, depressurise, depressurising, depressuring, depressure, de pressurisation|pressurised, blowdown, blow|bleed|let|drain down, blow off, bleed off, bleeddown,
       pressure free|release|relief|bleed|letdown|dump, de pressure|pressuring, decompression, unpressurised, pressureless, zero energy|gauge, zero pressure, vent|venting|vented|bleed|bled + drain|draining|drained|record|log|certificate|cert,
       drain|draining|drained|drainage|emptying|purge|venting + record|log|certificate|cert|sheet|confirmation|form|note|report|slip|declaration|checklist|ticket]
    services_survey:
      [buried|underground|subsurface|utility|service|cable|pipeline + survey|mapping|scan|sweep|locate|location|locating|marking|markout|tracing|enquiry|search|drawing|clearance|map|detection|plan|report|ticket|mark_out|check|trace,
       cat scan|survey, cat and genny, gpr, dial before you dig, before you dig, dbyd, byda, one call, locate, locating, "811", service|utility|cable search|location|locate|mark_out]
    shoring_design:
      [shoring, battering, batter, benching, sloping, trench box|shield, temporary works design,
       earth retaining|retention, retaining + design|calculation|drawing, sheet pile|piling, shore|strutting|propping|timbering + design|calculation|plan|scheme|drawing,
       trench|excavation|ground|earth|side|wall|pit|slope|cave_in + support|protection|protective|sheeting|bracing|stability|shielding|shield|retention|stabilisation|lining|design]
    lift_plan: [lift|lifting|hoisting|hoist|rigging|crane|craneage|cranage|pick + plan|concept|planning|study|method|procedure|scheme|schedule]
    equipment_cert:
      [loler, thorough examination, equipment cert|certificate,
       lifting|lift|crane|hoist|hoisting|rigging|sling|tackle|shackle|winch|chain_block|gear|hiab|forklift|telehandler|gantry|derrick|spreader
       + cert|certificate|certification|recertification|inspection|examination|exam|test|testing|approval|protocol|coc|proof_load]
    substance_sheet:
      [sds, msds, datasheet, data sheet, coshh, substance|chemical|material|product|hazchem|hazmat|safety_information|safety_data + sheet|card|dossier|information|leaflet|bulletin|page|brief|note|slip]
    # These make a title something other than the document that it names.
    unclear: [operator, driver, training, competence, competency, request, application, quote, quotation, invoice, blank form, drill]
  hazard:
    confined_space:
      [confined, entering, cse entry, tank|vessel|silo|sewer|pit|chamber|bin|hold|drum entry, inside tank|vessel, narrow|tight|cramped space, permit required space, conf space|sp, cse, prcs, cs, enclosed, entry, void entry|space, tank|vessel work, work in tank|vessel, confined|enclosed|restricted|closed|permit|narrow space|room|area, vessel|tank|manhole|man|personnel|space entry, confinedspace]
    hot_work:
      [hot, open|naked fire|light, work with fire, with fire, fire using|use, fire permit|job, spark producing|potential, gas cutting, torch, torching, thermal work|cutting, heat work, hot work|job, hotwork, hw, welding, weld, burning, grinding, brazing, soldering, gouging, cutting, flame, naked|open flame, spark, ignition, ignition source, fire hazardous|work|risk]
    energised_electrical:
      [wiring, switchgear, switchboard, electrical, electric, electricity, elec, elect, ee, live line|electric|apparatus|plant|equipment, energised, live work|working|part|conductor|circuit, high|low voltage, voltage, hv, lv, arc flash, shock, electrocution, switching]
    work_at_height: [height, high place|position|altitude|up|work, altitude, wah, fall protection|arrest|hazard|risk, above ground|grade, climbing, ladder, mast, up high, leading edge, aerial, ewp, wh, elevated, elevation, aloft, fall, falling, roof, roofwork, scaffold, scaffolding, high level, rope access, mewp, overside, over side]
    pressurised_system:
      [pressure, charged system|line|plant, high|residual|stored pressure, pressurised, pressured, pressurisation, press, first break, flange break|breaking, pipe opening|break|breaking, system opening, opening of line|equipment|system, compressed, compressed air|gas, hydraulic, pneumatic, line break|breaking|opening, linebreak, equipment opening,
       breaking|break|broken containment, containment break|breaking|breach, steam]
    excavation: [excavation, pit digging, drilling into ground, penetration, soil disturbance|work, break ground, potholing, excavating, excav, exc, dig, digging, trench, trenching, earthwork, groundwork, earth moving|work, ground disturbance|breaking|penetration|opening|work, breaking ground]
    lifting_operation: [lift, lifting, craning, jacking, winching, load handling, heavy load, critical pick, gantry, davit, crane, cranage, craneage, hoist, hoisting, rigging, slinging, sling, suspended load]
    hazardous_substance:
      [substance, noxious, hazardous|toxic|harmful|dangerous|flammable solvent|liquid|fluid|gas|chemical|dust|fume|coating|paint|media|medium|cargo|stuff|vapour,
       solvent, acid, caustic, ammonia, chlorine, cyanide, ghs, hsno, fumigant, pesticide, sour service|gas, controlled product, h2s hazard|exposure|risk|service|area|work, poison, poisonous, reagent, chemical, chem, coshh, hazchem, hazmat, hazcom, hazsub, whmis, toxic, corrosive, hazardous|dangerous|harmful|haz|toxic material|good|product|agent|sub|subst|mat]
    # Hazards that this scheme has no controls for.
    unclear:
      [radiation, radiography, radioactive, ionising, x ray, asbestos, diving, explosive, blasting, biological, biohazard, laser, noise, demolition, traffic, lone working|work,
       cold work, manual handling|lifting, hot surface|weather, falling|dropped object, water jetting, pressure washing, data entry]

values_for:
  # A valve cuts the energy off when it is closed, and a breaker when it is open.
  electrical:
    isolation_state:
      isolated:
        [locked|padlocked|tagged|secured open, open|opened and| locked|padlocked|tagged|racked_out|locked_out|locked_off, withdrawn, earthed, grounded,
         fuse removed|pulled|out|drawn|withdrawn]
      open: ["on", closed and| live|energised]
      unclear: [closed, shut, locked closed|shut|on, inserted, installed, fitted]

cues:
  hazard:
    confined_space: [enter, entering, entered, go|goes|going|went|climb|climbing|get|getting|work|working in|into|inside, from inside, head in,
                     internal|internally shell|tank|vessel|drum|boiler|floor| inspection|inspect|examination|clean|cleaning, inspect|clean|examine internally]
    hot_work: [burnt, burned, burn off|out, flame cut, cut with, heat it|them|the, solder, sparks,  welded, welder, reweld, grind, grinder, torch, burn, braze, oxy, gas axe|cutting, cut off|out, disc cutter, heat gun, blowlamp]
    energised_electrical: [megger, live testing|test]
    work_at_height: [ladder, cherry picker, scissor lift, manlift]
    excavation: [excavate, excavator, digger, dug, backhoe]
    lifting_operation: [craned, hiab, chain block|hoist, sling, telehandler]
    hazardous_substance: [acid, caustic, solvent]
  isolation_kind:
    process_line: [spade, spaded, blind, blinded, blanked, penstock]
    electrical: [fuse, mcb, mccb, switch, disconnect, isolator, incomer, motor, racked out, dead]
    pressure: [steam, nitrogen, accumulator]
  attachment_kind:
    rescue_plan: [tripod, rescuer, stretcher, retrieval, casualty, emergency, man down, get|getting|haul|hauling|pull|pulling him|her|them out]
    fire_watch: [on watch, the watch, extinguisher, watcher, watchman, sentry]
    spark_screen: [curtain, blanket, habitat]
    lockout_register: [keyholder, key|lock|padlock + register|schedule|list|log|book]
    fall_plan: [fall plan|protection|arrest, harness + plan|method, lanyard]
    lift_plan: [slinging, radius]
    substance_sheet: [safety|hazard sheet]
    anchor_cert: [anchor, anchorage, eyebolt, eye bolt, lifeline, tie off, safety line|wire, clip|hook on|onto, beam clamp, harness + cert|certificate]
    depress_record: [emptied, blown|let down, drained, vented, bled, bleed, drain, on the gauge|clock, gauge]
    services_survey: [buried, underground, locate, scan, utility]
    shoring_design: [sloped, battered, prop, propping, temporary works, trench sheet|support]
    equipment_cert: [examination, shackle, sling, tackle, lifting gear|equipment]

roles:
  context: [equipment, asset, plant item, location, installation, object, where, works, machine]
  job: [title, operation]

terms: [valve, blind, spade, breaker, isolator, inlet, outlet, feed, suction, discharge, drain, vent, bleed, line, supply, motor, pump]
