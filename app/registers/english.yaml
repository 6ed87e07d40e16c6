# The words that a register is read with, besides its scheme's.

# Words in a title, a sheet's name or a footer that set no row aside. `a b|c` is "a b" or "a c".
neutral: [
  a, the, of, and, at, "on", by, for, as, per, all, our, s, with, their,
  register, list, listing, roster, roll, record, log, matrix, schedule, table, index, report, export, data, database,
  sheet, worksheet, tabelle, feuil, hoja, foglio, blad, planilha, file, document, doc, form, summary, overview,
  master, main, title, page, source, system, csv, xlsx, xls, rev, revision, version, issue, ref, reference, number,
  people, person, personnel, staff, employee, worker, workforce, contractor, crew, team, user, holder, owner,
  authorised, approved, trained, qualified, certified, competent, licensed, designated, appointed, nominated,
  registered, current, active, live, valid, in force, authority, authorisation, competence, competency,
  training record|matrix|register|log|list, required isolation|point, certification, connection, adjacency,
  updated, revised, printed, exported, generated, issued, prepared, reviewed, created, modified, checked, maintained,
  last updated|revised|reviewed|modified|printed|saved, next review, review date, date, time, controlled, copy,
  uncontrolled when|if printed, confidential, internal, internal use, internal use only,
  daily, weekly, monthly, quarterly, annual, week, month, quarter, year, shift, day, night,
  january, february, march, april, may, june, july, august, september, october, november, december,
  jan, feb, mar, apr, jun, jul, aug, sep, sept, oct, nov, dec, utc,
  unit, area, building, department, dept, train, block, north, south, east, west, central, port, tank farm, process,
  permit, permit to work, ptw, work, safety, health, hse, ehs, hr, maintenance, operations, engineering, production,
  energy, control, shutdown, turnaround, outage, desk,
]
# The name of a plant or a firm ends in one of these.
premises: [
  plant, site, works, refinery, terminal, mill, factory, facility, station, depot, yard, mine, platform, complex,
  brewery, chemical, chemicals, petrochemical, petrochemicals, power, energy, oil, gas, steel, paper, water, foods,
  industries, ltd, limited, inc, llc, plc, corp,
]
# In a heading's brackets, these only say how a cell is to be written.
cell_format: [
  s, day, month, year, date, iso, first, last, full, surname, given, print, "no", number, id, or, and, optional,
  required,
]

# Headings, in lower case and with no spaces.
given_name: [firstname, givenname, forename]
family_name: [lastname, familyname, surname]
# A column with one of these headings is read, so that no site need pass over the one that can say "revoked".
# Each has the values that keep a row in force.
in_force:
  status: [active, current, valid, inforce]
  active: ["yes", "y", "true"]

# In an asset's name that has no number, these point at another row, or at several.
pointing: [
  same, this, that, these, those, said, previous, prev, preceding, foregoing, following, latter, ditto, ibid, likewise,
  again, both, either, its, their, them, everything, everywhere, throughout,
]
# These name no asset by themselves, though "Common header" does.
vague: [
  common, shared, general, global, generic, universal, standard, default, typical, misc, miscellaneous, multiple,
  several, other, others, rest, next, last, whole, entire, unknown, none, tba, tbc, tbd, na, n/a, the, to, for, and, of,
  all, site, plant, unit, area, asset, assets, item, items, point, points, isolation, isolations, tag, tags, equipment,
]
