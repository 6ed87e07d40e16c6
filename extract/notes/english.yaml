# The plain English that proposals need, beyond the scheme's words. `a|b c` is "a c" or "b c".
roles:
  today: [today, this morning|afternoon|evening, tonight]
  tomorrow: [tomorrow, next|following day|morning]
  yesterday: [yesterday, last night|evening, day|night before]
  # What leads up to each end of a period.
  opens: [from, between, start, starting, begin, began, open, opened, commence]
  closes: [to, until, till, til, through, thru, end, ending, closing, finish, close, expire, shut, lapse, run|ran out, up to]
  signing: [signed, sign, signature, signoff, countersigned, initialled, put his|her|their name to, authorised|approved|endorsed by]
  unsigning: [his|her|their name off]
  present: [attached, enclosed, pinned, stapled, clipped to|behind, in|with|on the pack|packet|package|folder|file|permit]
  # A sentence with one of these says what a list holds.
  listing: [declared, declare, ticked, raised|issued|down for, permit covers]
  every: [both, all, the lot, everything]
  # What makes a figure a limit, and no measurement.
  limit: [limit, max, maximum, min, minimum, threshold, alarm at, set point, no|not more|less than]
  dating: [date, dated, undated, expiry, expiration, validity]
  # Cautions on a form that are only grammar in a sentence.
  grammar:
    [was, were, until, when, once, if, but, though, although, however, about, half, earlier, yesterday, tomorrow, later, due, bar,
     expired, lapsed, ran|run out, out of date, nothing in, down to nothing, "?", n, "0", x, instead, actually, in fact, gone, nothing else|besides|more|further, no other|others]
  # What a statement goes on about, in the next sentence.
  pronoun: [it, its, they, them, both, that, his, her, he, she, one, the latter|former|document]
  one: [one]
  now: [now, since, no longer]
  linking: [is, are]
  # Only after one of these is a word as short as "on" a state.
  before_a_short_state: [is, was, still, left, back, switched]
  first: [first, 1st, former]
  last: [second, 2nd, third, 3rd, last, latter, other]
  # Capitalised, and no part of a name.
  no_name:
    [the, a, an, i, we, our, your, his, her, he, she, it, and, but, so, then, for, by, at, "on", in, "no", "yes", dear, later, also, both,
     mr, mrs, ms, dr, capt, shri, smt, monday, tuesday, wednesday, thursday, friday, saturday, sunday, utc, gmt, ps]
