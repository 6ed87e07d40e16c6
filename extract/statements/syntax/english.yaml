# The English of statements in numbered sections, whatever the trade. docs/reference/specifications.md says what each role is for.

# Where the subjects are named makes no difference, so the patterns leave them out.
patterns:
  - things served?
  - party? shall? not? do things? served? by? party?
  - party? shall? do not things served?
  - party is not? do things served?
  - party shall things?
  - is done things served?
  - is done things done by party
  - party? shall? do party done things served?
  - party? shall? do things served? is? done by party
  - party? shall? do things served? not by party
  - not? things? served? shall? not? is? not? done by? party?
  - not? things? served? shall? not? is? not? by party
  - things served done by party is done? by party
  - things? served? is? party done?
  - party for? things served?
  - party done things served?
  - for? doing of? things? served? is? not? by party
  - things served? doing is? not? by party
  - party? shall? not? do doing of things served?
  - for? things? served? is? see party
  - see party for things served?

roles:
  section: [section, sec, sect, spec section, specification section]
  part: [part]
  article: [article, clause]
  beside: [preceding, previous, foregoing, prior, last, above, next, following, below]
  end: [end of section, end section, end of document, end of specification, e n d, addendum, addenda]
  contents: [table of contents, contents, index of sections, list of sections]
  withheld:
    - not used|issued|included|attached|available|supplied
    - not yet issued|available
    - be issued
    - to follow
    - reserved
    - omitted
    - deleted
    - intentionally blank|left
  page: [page, sheet]
  abbreviation: [no, nos, sec, sect, spec, mfr, approx, min, max, dia, ea, incl, inc, co, ft, e.g, i.e, vs, para]

  every: [all, each, every, all of, each of, any]
  rest: [all other, every other, each other, all remaining, remaining, the other, all the other]
  same: [this, that, these, those, same, the same, said, such]
  following: [following, as follows, below, listed below, as listed below]
  through: [through, thru, to]
  except: [except, except for|at, excepting, excluding, other than, with the exception of, exception, but not at|for, save]
  number: ["no", nos, number, mark, numbered, tag]
  at: [at, "on", in, to, location, located at]
  for: [for, between, serving, to serve, associated with, required for|by, needed for, to support]
  of: [of]
  and: [and, but, while, whereas, as well as, plus]
  with: [with, including, complete with, together with, along with]
  which: [which, where]
  it: [it, this|that|such work, they, them, their, its]
  is: [is, are, be, shall|will|must be, is|are to be, to be, remain]
  shall: [shall, will, must, is|are to, do, does]
  not: [not, "no", never, neither]
  only: [only]
  omits: [exclude]
  without: [without, non, none, nothing, nobody, decline|declined, refuse|refused, unable]
  by:
    - by
    - under
    - under the work|scope of
    - responsibility of|
    - responsible party
    - part of
    - part of the| work|scope of
    - as part of
    - as part of the| work|scope of
    - as| work of
    - in|within|under the| scope|work of
    - included in|under|with
    - included in|under the| work|scope of
    - covered in|under|by
    - carried in|under|by
    - assigned to
    - performed by|under
    - within
  see:
    - see
    - refer to
    - reference
    - specified in|under
    - as specified in|under
    - described in
  per: [per, in accordance with, according to, complying with, conforming to, in compliance with]
  lists: [include, consist of, comprise, cover, specifies, include but is|are not limited to, included, include in the bid|price|base_bid]
  own:
    - this section|contract|contractor|subcontractor|trade|specification
    - this specification|spec section
    - work of this section
    - contractor
    - installer
    - herein
  trade: [contractor, subcontractor, sub, installer, supplier, vendor, trade, forces, section, specification, work, scope]
  whole: [work, item, product, scope, scope of work, material, general, summary, description, requirement, base bid]
  filler:
    - the
    - a
    - an
    - also
    - both
    - new
    - complete
    - one|two|three|four
    - ea
    - qty
    - inclusive
    - required
    - necessary
    - associated
    - related
    - entirely|solely|fully
    - hereby
    - specifically
    - as specified|required|necessary|needed
    - as| specified herein
    - as| required| for a complete installation|system
    - as| required| for a complete and operational|operable|functional|working installation|system
    - with|having the following features|characteristics|functions
    - or equal|equivalent
    - or approved|accepted equal|equivalent|substitute
    - under| separate contract
    - under a separate contract
    - typical|typ
    - continued
    - and connect|connected|wire|wired|terminate|terminated|test|tested|adjust|adjusted|commission|commissioned
    - and| fully| operational|functional|operable
    - integral|integrated|matching|compatible|approved|appropriate|individual|single|separate|additional|specified
    - in place
    - in its|their entirety
    - at no additional|extra cost
    - all| labor|labour and material|equipment for|to
    - and| all other|associated|related|required|necessary accessories|appurtenances|fittings|supports
    - "note"
  loose:
    - as|where scheduled|indicated|shown|noted|listed
    - as|where scheduled|indicated|shown|noted|listed on|in the| drawings|schedule|plans
    - where required|specified|needed|applicable
    - scheduled|indicated
    - unless otherwise| noted|indicated|specified|shown otherwise|
  unit: [v, vdc, vac, volt, amp, ampere, inch, mm, lb, lbs, pound, lbf, hz, year, hour, day, percent, feet, foot, ft, gauge]
  ordinary:
    - submit|submittal|submitted
    - product data
    - shop drawing
    - wiring|riser diagram
    - diagram|template|sample|manual|instruction|certificate|certification|documentation|report|calculation
    - warranty|warrant|warranted|guarantee
    - finish|finished|color|colour|paint|painted|painting
    - quality assurance|control
    - qualification|experience
    - deliver|delivery|delivered|store|storage|handling|protect|protection|package|packaged
    - coordinate|coordination|coordinated|verify|confirm|examine|examination|review|meeting|conference
    - test|tested|testing|inspect|inspected|inspection|commission|commissioning
    - adjust|adjusting|adjustment|clean|cleaning|demonstrate|demonstration|train|training|closeout
    - maintenance|maintain|spare
    - extra material|stock
    - attic stock
    - manufacturer|manufactured|source
    - listed|labeled|labelled|label|rated|certified|comply|compliant|conform|standard|code|definition
    - plumb|level|neat|workmanlike|until|before|prior
    - stainless|steel|brass|bronze|zinc|keyed|sized|capable|compatible|suitable|minimum|maximum|handed
    - operate|release|unlock|function|mount|mounted|locate|located|conceal|concealed
  hedge:
    - if
    - unless
    - may|might|could
    - either
    - alternate|alternative|option|optional|allowance
    - future|existing|temporary
    - provided that
    - subject to
    - to be determined|confirmed|decided
    - tbd|tbc|pending
    - "?"
  retraction:
    - delete|deleted|deletion|omit|omitted|remove|removed|void|voided|cancel|cancelled|canceled|withdrawn|withdraw
    - supersede|superseded|revise|revised|rescinded|disregard|stricken|struck
    - notwithstanding
    - instead
    - in lieu of
    - no longer
    - not apply|applicable|required|needed
    - reassigned|transferred|moved|changed
    - addendum
  above: [above, foregoing, preceding, previous, paragraph, article, clause]
  related: [related section|requirement|work|document, work specified elsewhere, related work specified elsewhere]

# Single rules of the grammar look for these exact words.
joins_verbs: [",", and, "&", /]
joins_things: [and, "&", /, +, plus, as well as, ",", (, ), ":"]
joins_denials: [or, nor]
# Between two names for one party, as in "the contractor under Section 12".
between_names: [under, of, in]
# No sentence or title ends with one.
never_last: [the, or, not, a]
# What follows one and its "to" is a time, and is not what a thing is for.
of_time: [prior, before]
numerals: {one: 1, two: 2, three: 3, four: 4, i: 1, ii: 2, iii: 3, iv: 4}
