# Plain English that any scheme's documents use. docs/reference/words.md says what each role is for.
format: 2
roles:
  # ---- Labels. They only propose what a slot is for.
  remark:
    [remark, note, comment, observation, memo, narrative, addendum, amendment, nb, free text, anything else, instruction,
     handover|shift|general|additional|further|other|special|issuer|supervisor|permit text|note|comment|remark|instruction, additional|further|other info|information,
     special|additional|other condition|precaution]
  job:
    [job, task, work, activity, scope, description, desc, summary, what, purpose, reason, short text,
     why + needed, job|task|work description|desc|scope|detail|summary|title|text|activity|performed|done,
     description|scope|nature|detail|purpose of| work|job|task|entry|hot_work|cold_work, reason for entry|lockout|work|restart,
     hot_work|cold_work activity| description, describe the| work|job|task, work|job planned|content, work|job|task to be done|performed|carried_out]
  context:
    [site, plant, facility, company, contractor, employer, client, department, dept, trade, craft, project, shift, unit, area, building,
     cost centre|center, work|purchase order, wo, po, priority, revision, rev, version, page, form, template, schema, procedure, badge,
     instrument, meter, monitor, detector, make, model, serial, lock box, lockbox, lock, energy, ignition source, magnitude,
     crew, process, drawing, muster|assembly point, gender, skillset, ppe, personal protective equipment]
  asset:
    [asset, equipment, plant item, location, space, vessel, tank, machine, work|job location,
     asset|equipment|space|vessel|tank tag|no|number|id|name]
  detail: [description, desc, detail, text, location, service, duty, function, size]
  limit:
    [limit, acceptable, permissible, allowed, allowable, range, threshold, criteria, max, maximum, min, minimum, pel,
     normal|required|planned|target|safe state|position|status|condition|level]
  period:
    [valid, validity, window, period, duration, in force, effective, timeframe, schedule, hours, good for,
     valid|validity|permit|work|time|working|authorised period|window|hours|duration|time, period of validity,
     valid|validity from to|until, from to|until, valid for|between]
  issue: [issue, issued, issuance]
  day: [date, day, dated, permit|work|shift|job|issue|entry date, date|day of work|permit|issue|job|entry, date issued, valid on]
  when: [date, time, datetime, timestamp, when, day, dated, hour, date and| time]
  zone: [zone, tz, timezone, time zone, clock, utc|tz|time|zone offset, times shown|given|are| in, all times in|]
  who:
    [by, name, who, initial, init, signature, signed, person, print, representative, employee, notified, told, informed, lead, leader,
     foreman, controller, holder, issuer]
  where: [area, unit, building, floor, room, bay, deck, site, plant, facility, department]
  # Like a `firm`, it has a name of its own, which no list can know.
  named: [trade, craft, skill, skillset, work group, project, instrument, meter, monitor, detector, make, model, serial, area]
  contact: [phone, telephone, tel, ext, extension, cell, mobile, contact, call, calling, emergency, radio, channel]
  # What a title calls the paper.
  document: [permit, permit to work, ptw, certificate, clearance, licence, license, form, sheet, record, checklist, authorisation, procedure]
  checklist: [checklist, check list, precaution, requirement, safeguard, preparation, step]
  # The part that is filled in when the work is over.
  afterwards:
    [cancellation, cancelled, canceled, closeout, close out, closed out|by|at, closure, permit closed, termination, terminated, hand back, handback,
     work|job|entry complete|completed|finished, time completed|finished, final area| check|inspection, post work|job|entry, debrief,
     return to service, restoration, restored, end of job|work, after the job|work, work|watch ended|stopped, all out, lock|locks removed|removal]
  again: [retest, re test, recheck, resample, repeat, periodic, follow up, continuous, extra, additional]
  # The columns of a long table: what kind of row it is, which one, which field, and its value.
  group: [section, part, block, tab, group, category, table, record, record|row|line type, section name|title, title, heading]
  index: ["no", number, nr, num, seq, sequence, row, line, index, idx, sn, s n, step, item, entry, instance, id, ref, line|row|item|entry|record no|number|nr|id]
  field_name: [field, key, name, label, question, prompt, attribute, property, parameter, item, check, text, requirement, field|question|item name|label|text]
  field_value: [value, val, answer, response, entry, result, reply, checked, selected, field|answer|response value|text]
  # Words that can be added to a label without changing what it labels.
  qualifier:
    [date, time, datetime, timestamp, hour, hrs, day, utc, gmt, local, name, print, printed, number, "no", id, s, "?",
     required, applicable, how, means, check|mark|tick all that apply]

  # ---- Answers. A slot of the right kind accepts these whole.
  affirmative: ["yes", "y", "true", x, "1", ✓, ✔, checked, done, complete, completed, confirmed, verified, ok, pass, passed]
  negative: ["no", "n", "false", "0", unchecked, fail, failed, not done]
  not_applicable: [n a, na, not applicable|required|needed, does not apply]
  blank:
    [nil, none, "null", blank, empty, nothing, left blank, not used|tested|measured|taken|recorded|stated|given, nt,
     no expiry|remark|comment|note, none listed|recorded|required|needed, nothing further|to_report|to_add,
     dd mm yyyy|yy, mm dd yyyy|yy, yyyy mm dd, hh mm]
  everything: [all, all of the above, all hazard|risk|work, all listed|declared|above hazard|risk]
  in_place:
    ["yes", "y", "true", x, "1", ✓, ✔, ok, attached, enclosed, included, present, provided, supplied, received, held, filed, lodged,
     uploaded, available, seen, sighted, checked, verified, confirmed, current, valid, in date|force|place|hand, active, issued,
     final, complete, approved, accepted, on file|site|record|hand, in|with the| pack|package|file|folder|binder|wallet|permit]
  signed:
    ["yes", "y", "true", x, ✓, ✔, ok, sgd, signed, e signed, esigned, countersigned, approved, accepted, authorised, endorsed, granted,
     confirmed, complete, completed, electronically|digitally signed, signed off|electronically|digitally,
     e|electronic|digital|wet signature, signature| on file]
  absent:
    ["no", "n", "false", "0", ✗, ✘, absent, missing, requested, ordered, on|under order|request, promised, awaited, awaiting, not yet, asked for, not here|arrived|in|back|available yet|,
     pending, outstanding, still to follow|come, to follow|come, to|will be supplied|submitted|uploaded|delivered|enclosed|provided|issued|attached|signed|confirmed|sent|obtained|arranged,
     tba, tbc, tbd, in preparation|progress|review, being prepared|written, under review|preparation, draft, expected, chased,
     superseded, replaced, obsolete, withdrawn, void, voided, cancelled, canceled, revoked, rescinded, recalled, retracted,
     removed, deleted, archived, unsigned, waiting, applied for, unavailable, struck out|off, queued, invited, due,
     awaiting|pending signature|approval|upload|issue|receipt|copy|sign_off|review, signature awaited|pending]
  # Capitals do not make these a person.
  not_a_name:
    [unknown, someone, anyone, whoever, various, self, same, see, above, below, later, vacant, unassigned, name, signature, sign,
     tbd, tba, na, verbal, verbally, phone, per, is, was, are, has, at, to, in, "on", for, until, away, lunch, sick, off, out, left,
     contractor, crew, team, staff, operator, operations, supervisor, security, shift, stop, permit]

  # These make a statement of a caption or a name: pronouns, prepositions, auxiliaries, counts, and words for a state.
  statement:
    [a, an, the, this, that, these, those, i, we, you, he, she, it, they, me, him, her, them, my, our, your, his, their, who, which, what,
     someone, somebody, anyone, everyone, something, other, another, some, any, all, both, each, few, several, many, more, less, only, too, very,
     one, two, three, four, five, six, seven, eight, nine, ten, men, guy, people,
     at, in, "on", to, for, from, by, with, w o, w out, as, or, so, because, since, while, after, before, during, into, per, via, than, "off", out, away,
     is, are, am, be, been, being, has, have, had, do, does, did, can, may, need, want, get, got, go, goes, went, come, came, said, say, see, ask, keep, use,
     himself, herself, themselves, nearby, elsewhere, early, part time, sometimes, occasionally,
     now, then, still, yet, again, already, former, formerly, just, soon, today, tonight, here, there, please, same, ditto, various,
     done, gone, left, found, seen, felt, fell, fallen, broke, broken, stuck, torn, worn, burnt, blown, bent, taken, overcome, hurt, spilt,
     offsite, absent, late, sick, ill, busy, dizzy, unwell, unconscious, asleep, alone, loose, bad, ok, okay, unsafe, leak, smell, odor, odour]
  # Cautions that, before another word of a caption, only say which thing it is: a draft fan.
  modifier: [draft, template, example, specimen, dummy, placeholder, temporary, half, bar, stop, exit, alarm, open, live, left]
  # What stands where a person should be named.
  no_person:
    [nr, nk, nd, nt, unk, req, ops, sec, ert, ehs, hse, fw, ccr, patrol, roving, rover, control, room, personnel, employee, worker, helper, trainee,
     apprentice, temp, relief, volunteer, visitor, vendor, owner, manager, officer, duty, tech, technician, medic, detector,
     attendant, entrant, firewatch, standby, group, service, solution, industrial,
     industry, mechanical, electrical, construction, contracting, welding, fabrication, works, safety, fire, rescue, brigade, remote, automatic,
     available, onsite, assigned, provided, required, needed, rotating, shared, everybody, unattended, unmanned, home, break, vacation, leave]
  # Labels of a name that is no person's.
  firm: [contractor, subcontractor, company, employer, firm, client, vendor, supplier, agency, department, dept, site, plant, facility, manufacturer]
  # Parts of a plant. They are no person's name, and no verb.
  thing:
    [building, piping, tubing, ducting, wiring, bearing, housing, casing, coupling, fitting, lining, opening, landing, ceiling, railing, grating, spring,
     scaffolding, engineering, roof, yard, dock, door, shop, store, warehouse, office, station, platform, maintenance, department, system, camera, cctv]

  # ---- Words that carry no meaning of their own
  filler:
    [a, an, the, of, and, or, for, in, "on", at, to, by, with, is, are, be, as, this, that, it, its, each, any, from, per, s,
     has, have, been, all, both, also, fully, now, here, below, above, please, part, section]

  # ---- Words that stop a statement from being taken at face value
  negation: [not, exclusion, exclude, restriction, limitation, barred, prohibited, denied, "no", never, none, nobody, nothing, neither, nor, without, un, except, excepting, excluding, excl,
             excluded, other than, apart from, bar, no longer, not yet, yet to, unable, lacking, isnt, wasnt, hasnt, dont, cant]
  hedge:
    [should, shall, will, would, could, may be, might, must, maybe, perhaps, probably, possibly, apparently, supposedly,
     presumably, reportedly, believed, believe, assumed, assume, think, thought, reckon, seem, appear, said to, supposed, meant to,
     unsure, uncertain, unclear, unknown, unconfirmed, unverified, unchecked, untested, unproven, query, "?", tbc, tba, tbd,
     to be, to follow|come, going to, about to, due, planned, proposed, scheduled, intended, expected, promised, pending,
     awaiting, awaited, waiting, outstanding, requested, ordered, on order, later, tomorrow, once, when, if, unless, until,
     provided that, subject to, conditional, provisional, temporary, partial, partly, partially, half, nearly, almost,
     about, approx, approximately, estimated, roughly, but, though, although, however, yesterday, last week|month|year|time|shift,
     previous, previously, earlier, was, were, used to, draft, template, example, specimen, e g, sample only, placeholder, dummy]
  retraction:
    [scrubbed, binned, scored off|out, torn up, lost, mislaid, forged, stale, no longer stand|apply|count, not happy|content|satisfied, changed his|her|their mind,
     withdrawn, withdraw, withdrew, withdrawal, retracted, retract, rescinded, revoked, recalled, void, voided, invalid,
     invalidated, cancelled, canceled, superseded, replaced by, obsolete, scrapped, scrap that, scratch, struck, strike,
     crossed out|off|through, deleted, ignore, disregard, correction, corrected, amended, amendment, error, mistake,
     mistaken, mistakenly, wrong, wrongly, incorrect, incorrectly, typo, misread, mistyped, miskeyed, transposed, actually, in fact,
     should read, should have, take|takes|taken|took|taking back|off|out|away|down, taken|took it|that|them|his|her|their,
     pulled, removed, no longer, not valid|true|right|correct|so|done|there|here|ready|yet, no good, out of date, expired,
     lapsed, ran|run out, refused, declined, rejected, failed, fail, faulty, defective, condemned, quarantined, changed, reversed, undone,
     too soon|early, prematurely, in advance, pre filled|ticked|signed, prefilled, copied, carried over, belongs to, missing,
     instead, in place of, turns|turned out, come|came off|out, gone, went home|back|off, never, stood down, called away,
     sent back|home|away, left site, "off hire", second thoughts, does not apply|count|stand|cover, backed out, unsigned]
  # A printed figure after one of these is where work stops, and not where it may go on.
  warning: [evacuate, stop, exit, alarm, cease, unsafe]
  # Phrases that hold a word from a list above, and mean nothing by it.
  harmless:
    [not before|after, no earlier|later than, void after, no smoking|parking|entry_sign|comment|remark|issue|problem|concern|expiry, valid|good|current|in_date|in_force until,
     signed|tested|verified|checked|applied when, non sparking|return|destructive|conductive, if any|applicable|required|needed,
     when finished|done|complete|completed|leaving, top copy, end of shift]

terms: [in house, mid, centre, center, deep, depth, or, x, 1st, 2nd, 3rd, first, second, third, day, night, box]

zones:
  {BST: ["+1"], WET: ["+0"], WEST: ["+1"], CET: ["+1"], CEST: ["+2"], MEZ: ["+1"], MESZ: ["+2"], EET: ["+2"], EEST: ["+3"],
   MSK: ["+3"], WAT: ["+1"], CAT: ["+2"], SAST: ["+2"], EAT: ["+3"], PKT: ["+5"], ICT: ["+7"], WIB: ["+7"], SGT: ["+8"],
   MYT: ["+8"], HKT: ["+8"], PHT: ["+8"], AWST: ["+8"], JST: ["+9"], KST: ["+9"], ACST: ["+9:30"], ACDT: ["+10:30"],
   AEST: ["+10"], AEDT: ["+11"], NZST: ["+12"], NZDT: ["+13"], BRT: ["-3"], NST: ["-3:30"], NDT: ["-2:30"], ADT: ["-3"],
   EST: ["-5"], EDT: ["-4"], CDT: ["-5"], MST: ["-7"], MDT: ["-6"], PST: ["-8"], PDT: ["-7"], AKST: ["-9"], AKDT: ["-8"],
   HST: ["-10"], CST: ["-6", "+8"], IST: ["+5:30", "+1", "+2"], AST: ["-4", "+3"], GST: ["+4"]}
