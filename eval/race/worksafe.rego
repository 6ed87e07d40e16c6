# The worksafe rulebook, for the benchmark. It decides readings with no doubt, bound or impossible figure.
# Times and days are seconds from the start, and values are millionths, so that every number is a whole one.
package worksafe

verdicts := object.union(
	{"WIN-VALID": window, "DEC-CONS": declaration},
	{need.control: verdict(need, hazard) | some hazard in input.hazards; some need in data.needs[hazard]},
)

window := "MISSING" if {
	count(input.window) < 2
} else := "INCONSISTENT" if {
	input.window[1] <= input.window[0]
} else := "INCONSISTENT" if {
	input.window[0] > 0
} else := "INCONSISTENT" if {
	input.status != "active"
} else := "EXPIRED" if {
	input.window[1] <= 0
} else := "SATISFIED"

declaration := "MISSING" if {
	count(input.hazards) == 0
} else := "INCONSISTENT" if {
	used := {kind | some hazard in input.hazards; some kind in data.uses[hazard]}
	some kind, _ in input.evidence
	not used[kind]
} else := "SATISFIED"

verdict(need, hazard) := attachment(need) if {
	need.sort == "attachment"
} else := signature(hazard) if {
	need.sort == "signature"
} else := isolation(need) if {
	need.sort == "isolation"
} else := atmosphere(need)

attachment(need) := "MISSING" if {
	not input.evidence[need.kind]
} else := "INCONSISTENT" if {
	need.dated
	null in input.evidence[need.kind]
} else := "EXPIRED" if {
	some day in input.evidence[need.kind]
	day != null
	day < 0
} else := "SATISFIED"

signature(hazard) := "SATISFIED" if {
	some signed in input.signatures
	signed.at <= 0
	hazard in signed.hazards
} else := "MISSING" if {
	count(input.signatures) == 0
} else := "INCONSISTENT"

isolation(need) := "MISSING" if {
	not input.evidence[need.kind]
} else := "INCONSISTENT" if {
	some state in input.evidence[need.kind]
	state != "isolated"
} else := "SATISFIED"

atmosphere(need) := "MISSING" if {
	some limit in need.limits
	not input.evidence[limit.analyte]
} else := "INCONSISTENT" if {
	some limit in need.limits
	tests := input.evidence[limit.analyte]
	some test in tests
	not passes(test, limit)
	not replaced(test, tests, need.oldest)
} else := "EXPIRED" if {
	some limit in need.limits
	not any_fresh(input.evidence[limit.analyte], need.oldest)
} else := "SATISFIED"

passes(test, limit) if {
	test.value <= limit.most
	test.value >= limit.least
	test.unit == limit.unit
	test.at <= 0
}

replaced(test, tests, oldest) if {
	test.at < oldest
	some later in tests
	later.at > test.at
	later.of == test.of
}

any_fresh(tests, oldest) if {
	some test in tests
	test.at >= oldest
}
