# Words that are the same for every scheme and site, in lower case. Those that a site can add to are in extract/english.yaml.

# ---- People's names
titles: [mr, mrs, ms, miss, mx, dr, prof, sir, capt]
generations: [jr, sr, ii, iii, iv]
# They stay in lower case within a name.
particles: [van, von, der, den, de, del, della, di, da, dos, du, la, le, bin, al, el, ter]

# ---- Places and plant
# Two names of a place do not differ by these.
small_words: [the, of, at, in, on, to, by, and, no, nr, number]
# With a number, these name a part of the site or a size, which many pieces of plant share.
not_equipment: [unit, area, bay, level, lvl, zone, deck, floor, room, rm, bldg, plant, site, train, or, is, as, ft, mm, st, nd, rd, th, dn]
# They look like equipment numbers.
formulas: [h2s, h2o, co2, so2, no2, nh3, cl2, clo2, n2, o2, h2]
kinds_of_equipment: [tank, vessel, pump, boiler, column, drum, exchanger, reactor, silo]
# They say where in a space a test was taken.
spots: [top, middle, mid, centre, center, bottom, upper, lower, level, inside]
# What follows one of these is only a landmark.
before_a_landmark:
  [outside, exterior, external, near, nearby, next, beside, adjacent, adj, alongside, opposite, behind, between, around, under,
   underneath, beneath, below, above, over, by, from, off, feeding, serving, upstream, downstream, not, except, excluding]
# So is what follows one of these and "of".
directions: [north, south, east, west, left, right, front]
before_a_whole: [of, on, in, at, to, for]
areas: [unit, area, bay, zone, plant, site, train, building, bldg]

# ---- Words that may stand beside a value in a slot
beside_any_value: [and, the, of, with, by, for, number]
beside_a_time: [at, on, local]
beside_a_period: [from, to, until, till, through, thru]

# ---- Teaching a form
not_in_slot_names: [a, an, the, of, to, be, is, are, and, or, has, have, been, for, in, at, by, on]
# A label that shares only these with a meaning is no more likely to have that meaning.
too_common_in_labels: [that, this, with, from, does, have, permit, work, before, start]

# ---- What people call each column of a desk file. `day` is the start's date, where that has a column to itself.
desk.id: [id, package, package id, permit, permit id, permit no, permit number, permit ref, ptw, ptw no, ptw number, ref, reference]
desk.file: [file, file name, path, file path, document, permit file, package file]
desk.asset:
  [asset, asset tag, asset id, asset no, asset number, asset name, equipment, equipment tag, equipment id, equipment no,
   equipment number, tag, tag no, tag number, plant item, location, functional location]
desk.job:
  [job, job description, description, work, work description, description of work, work to be done, task, task description, scope,
   scope of work, activity]
desk.work_start:
  [work start, start, starts, start time, start date time, start date and time, work start time, planned start, scheduled start,
   job start, time]
desk.day: [date, start date, work date, work start date]

# Common ones only. Any other middle word of a register's name is doubted, unless something shows it to be a name.
given_names:
  [abdul, adam, ahmad, ahmed, alan, albert, alberto, alexander, alfred, ali, alice, allen, ana, andrew, ann, anna, anne,
   anthony, antonio, arthur, benjamin, beth, brian, carl, carlos, carmen, carol, catherine, charles, christine,
   christopher, claire, daniel, david, dawn, dean, devi, douglas, earl, edward, elaine, elena, elizabeth, ellen, emily,
   emma, eric, eugene, faith, frances, francis, francisco, frank, frederick, george, grace, hassan, helen, henry, hope,
   hussein, ian, ibrahim, irene, isabel, jack, jacob, james, jane, javier, jay, jean, jesus, joan, john, jose, joseph,
   joy, juan, june, katherine, kaur, kay, keith, kenneth, kim, kumar, lee, leigh, lewis, louis, louise, luis, lynn, mae,
   manuel, margaret, maria, marie, mark, martin, mary, matthew, may, michael, michelle, miguel, mohamed, mohammed,
   muhammad, nicholas, nicole, patricia, patrick, paul, peter, philip, pierre, ray, renee, richard, robert, rose, roy,
   ruth, ryan, samuel, sarah, scott, singh, stephen, steven, sue, susan, teresa, thi, thomas, timothy, van, victoria,
   wayne, wei, william]
