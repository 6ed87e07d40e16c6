format: 1
values:
  party:
    owner: [owner]
    nobody: [others, NIC, not included]
  aspect:
    lock: [electrified| lock, electric strike]
    power: [power supply|]
  work:
    provide: [provide, furnish and install]
statements:
  numbers: ["## ## ##"]
  sections: {division_08: ["08"], division_28: ["28"]}
  roles:
    group: [division]
    subject: [door, opening]
