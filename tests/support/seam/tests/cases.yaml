format: 1
reading:
  sections: [{number: 08 71 00, party: division_08}, {number: 28 13 00, party: division_28}]
  doors: [{label: "101"}]
  statements:
    - {source: division_08, party: division_08, aspect: lock, subjects: ["101"]}
    - {source: division_08, party: owner, aspect: power}
cases:
  all is carried:
    expect: {}
  one division alone:
    reading:
      sections: [{number: 08 71 00, party: division_08}]
    expect:
      LOCK/101: {verdict: UNDETERMINED, why: Division 28 was not supplied}
      POWER/101: {verdict: UNDETERMINED}
