format: 1
cases:
  no load:
    reading: {}
    expect:
      TOTAL: {verdict: MISSING}
  two loads of one weight both count:
    reading:
      loads: [{item: pump, value: 460, unit: kg}, {item: motor, value: 460, unit: kg}]
    expect:
      TOTAL: {verdict: INCONSISTENT, why: 2 loads weigh 920 kg}
  one name for what may be two loads:
    reading:
      loads: [{item: pump, value: 460, unit: kg}, {item: pump, value: 470, unit: kg}]
    expect:
      TOTAL: {verdict: UNDETERMINED, why: pump has two weights}
  a heavy load:
    reading:
      loads: [{item: pump, value: 500, unit: kg, bound: above, slinger: Ann Lee}]
    expect:
      SIZE: {verdict: INCONSISTENT, why: pump of over 500 kg slung by Ann Lee is over 500 kg.}
      TOTAL: {verdict: UNDETERMINED}
  another unit:
    reading:
      loads: [{item: pump, value: 20, unit: lb}]
    expect:
      SIZE: {verdict: UNDETERMINED, why: is not in kg}
      TOTAL: {verdict: UNDETERMINED}
