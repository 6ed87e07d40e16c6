# What specifications call each party, aspect and product. docs/reference/specifications.md says what each key is for.
format: 2

values:
  party:
    division_08:
      - door|finish| hardware supplier|contractor|subcontractor|installer|vendor|distributor|provider|section
      - door supplier|contractor|subcontractor
      - division eight
    division_28:
      - security|access_control contractor|subcontractor|integrator|vendor|installer|supplier|provider|section
      - security|access_control system contractor|subcontractor|integrator|vendor|installer|supplier|provider
      - electronic security contractor
      - system| integrator
    division_26: [electrical contractor|subcontractor|trade|installer|division, electrician, EC, E.C.]
    division_27: [communications|telecommunications|telecom|cabling contractor|subcontractor]
    owner:
      - owner|tenant|landlord
      - owner's own| forces|vendor|contractor|staff
      - owner's security|access_control|IT vendor|contractor|integrator|department
    general_contractor: [general|prime contractor, GC, G.C., construction manager]
    another_trade:
      - elevator|storefront|glazing|fire_alarm|low_voltage|carpentry contractor|subcontractor|installer|supplier
      - door|frame|storefront|entrance manufacturer
      - frame supplier
    nobody:
      - others
      - another section|trade|contractor|division|contract|party
      - other sections|trades|contractors|divisions|parties
      - NIC
      - N.I.C.
      - not in| contract|scope
      - not in the contract
      - not included
      - not included in|under this section|division|contract|work|scope
      - not included in|under the work|scope of this section|division
      - not included in the contract|work
      - excluded|exclusion
      - excluded from this section|division|contract|work|scope
      - excluded from the work|scope of this section|division
      - outside the scope|work of this section|division
      - elsewhere|separately
      - specified elsewhere
  aspect:
    lock:
      - lock
      - locking device|hardware|mechanism
      - lock hardware
      - electrified|electric|electronic|electrical locking device|hardware|
      - electrified|electromechanical door| hardware
      - door lock
    power:
      - power
      - power supply|source|connection|wiring|circuit|feed
      - power supply unit
      - electrical|electric|operating|line|door power
      - door power supply
      - branch circuit
      - PSU
      - transformer
    rough_in:
      - rough in|ins
      - roughin
      - roughing in
      - electrical rough in|ins
      - conduit|raceway|pathway|backbox|box|boxes|EMT
      - back|junction|outlet|device|pull|mortar|j box
      - conduit stub|stub_up|run|sleeve
      - stub up|ups
      - pull string|wire|cord|line
      - frame|door prep|preparation
      - door and frame prep|preparation
  product:
    electrified_lock:
      - electrified|electric|electrically_operated|electrically_controlled|electromechanical|electro_mechanical|electronic|solenoid door|storeroom| lock|lockset
    mortise_lock:
      - electrified|electric|electrically_operated|electrically_controlled|electromechanical|electronic mortise lock|lockset|
    cylindrical_lock:
      - electrified|electric|electrically_operated|electrically_controlled|electromechanical|electronic cylindrical|bored lock|lockset
    electric_strike: [electric|electrified|electrical|electronic door| strike|release, elec strike]
    magnetic_lock:
      - magnetic|electromagnetic|electro_magnetic|mag|shear door| lock
      - maglock
    exit_device:
      - electrified|electric|motorized exit|panic device|hardware|bar
      - electric|electrified|motorized latch retraction
      - exit|panic device with electric|motorized latch retraction
    electric_bolt: [electric|electrified|solenoid bolt|deadbolt|drop_bolt]
    supply_12v: [12v|12vdc|12_v|12_vdc|12_volt|12_volt_dc|12v_dc lock| power supply|]
    supply_24v: [24v|24vdc|24_v|24_vdc|24_volt|24_volt_dc|24v_dc lock| power supply|]
    power_over_ethernet: [power over ethernet, PoE|POE power|injector|]
  work:
    provide: [provide, carry, receive, equip, responsible for, is|are|be responsible for, perform]
    furnish: [furnish, supply]
    install: [install]

# Too loose to read an aspect from, but enough to doubt it.
cues:
  aspect:
    lock: [lockset, strike, magnet, mortise|cylindrical lock|lockset, locking, latch retraction, electrified, electrify]
    power: [powered, energize|energized, voltage]
    rough_in: [prepare, prepared, roughed in, sleeve]

statements:
  numbers: ["## ## ##.## ##", "## ## ##.##", "## ## ##", "#####"]
  sections:
    division_08: ["08"]
    division_28: ["28"]
    division_26: ["26"]
    division_27: ["27"]
    another_division: [""]
  home: ["08 00", "08 06 7", "08 7", "28 00", "28 1"]
  products:
    lock: [electrified_lock, mortise_lock, cylindrical_lock, electric_strike, magnetic_lock, exit_device, electric_bolt]
    power: [supply_12v, supply_24v, power_over_ethernet]
  done:
    provide: [provided, equipped, fitted]
    furnish: [furnished, supplied]
    install: [installed]
  doing:
    provide: [provision, providing]
    furnish: [furnishing, supplying, supply of]
    install: [installation, installing]
  roles:
    group: [division, div]
    section: [CSI]
    abbreviation: [div]
    own: [this division, work of this division]
    subject: [door, opening, electrified door|opening]
    qualifies:
      - access controlled|control
      - access control system|device|equipment|hardware
      - electronic access control
      - card access|controlled
      - controlled|secured
    qualified:
      - with|having|receiving|requiring electronic| access control
      - scheduled|indicated|designated for|with access control
      - scheduled|indicated|designated| to receive access control
    marks: [card|credential|proximity|badge reader, reader, keypad]
    title:
      - door|finish hardware
      - electronic| access control system|
      - access control hardware|devices
      - electronic safety and security
      - security
      - electrical
      - openings
      - communications
    sweeping: [hardware, door|finish hardware, equipment, everything, accessories, component, device]
    other:
      - hinge|closer|stop|holder|threshold|gasket|gasketing|seal|sweep|silencer|astragal|coordinator|pivot|viewer
      - door closer|stop|holder|sweep|bottom|pull|viewer|operator|contact|controller|frame|leaf|schedule
      - weatherstrip|weatherstripping|cylinder|core|key|keying|latchset|signage|sign|glazing|louver|frame|lever
      - kick|push|armor|mop|protection|strike plate
      - flush bolt
      - continuous|butt|electric|electrified hinge
      - surface|overhead|concealed closer|stop
      - wall|floor stop
      - hollow_metal|wood|aluminum|steel door|frame
      - mechanical|passage|privacy|storeroom|classroom|office|keyed lock|lockset|latchset|set
      - electric| power transfer hinge|
      - door| position switch|sensor
      - request to exit device|sensor|switch|button|
      - REX|DPS|EPT
      - controller|credential|card|software|server|workstation|license|camera|intercom|battery|enclosure|programming
      - control|access_control panel|software|server|controller
      - automatic|power door| operator
      - magnetic door| holder|hold_open
      - low_voltage|control|data|network|reader| wiring|cable|cabling|wire
      - fire alarm interface|relay|system|
      - key|knox|lock box|cabinet
    filler:
      - fail safe|secure
      - failsafe|failsecure
      - heavy|standard duty
      - grade 1|2
      - UL listed
      - low|line voltage
      - regulated|filtered|dedicated|empty|recessed|centralized|central|local|DC|AC|monitored
      - surface|flush|frame mounted
      - with| battery backup|back_up
      - for a complete opening
      - commercial|rim|mortised|rigid|flexible|metal|metallic
      - fire rated
      - wall|ceiling mounted
      - class 2
      - in wall|frame
    body: [ANSI, ASCE, ASHRAE, ASME, ASTM, AWS, BHMA, CSA, DHI, HMMA, ICC, IEC, IEEE, ISO, NAAMM, NECA, NEMA, NFPA, SDI, TIA, UL, ULC, WDMA]
    maker:
      [HES, Von Duprin, Schlage, Securitron, Altronix, Sargent, Corbin Russwin, Folger Adam, Adams Rite, Dormakaba,
       Trine, SDC, RCI, LifeSafety Power]
