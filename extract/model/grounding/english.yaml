# The English by which a quote can give a day, a time or a zone without writing it out.

# The first and last day that each can mean, counted from the document's own.
relative_days:
  day before yesterday: [-2, -2]
  day after tomorrow: [2, 2]
  yesterday: [-1, -1]
  tomorrow: [1, 1]
  last evening: [-1, -1]
  last night: [-1, 0]
  tonight: [0, 1]
  today: [0, 0]
  this morning: [0, 0]
  this afternoon: [0, 0]
  this evening: [0, 0]
  last week: [-13, -1]
  next week: [1, 13]

# Minutes in "half past", and a share of the unit in "half an hour".
amounts: {half: 30, quarter: 15, half an: 0.5, quarter of an: 0.25, an: 1}

# As in "Eastern time". The first that fits is taken.
zones:
  central european: Europe/Paris
  eastern: America/New_York
  central: America/Chicago
  mountain: America/Denver
  pacific: America/Los_Angeles
  british: Europe/London
  uk: Europe/London
  greenwich: UTC
