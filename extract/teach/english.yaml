# Stop words, in lower case.
not_in_slot_names: [a, an, the, of, to, be, is, are, and, or, has, have, been, for, in, at, by, "on"]
# A label that shares only these with a meaning is no more likely to have that meaning.
too_common: [that, this, with, from, does, have, permit, work, before, start]
