# The invented plant: its jobs, sites, people and numbering.

# The asset, the task, and the hazards that the task really has.
tasks:
  - ['Tank T-{}', Enter and inspect the floor plates, [confined_space]]
  - ['Sump S-{}', Enter and clear the silt, [confined_space]]
  - ['Conveyor C-{}', Weld a new guard bracket, [hot_work]]
  - ['Hopper H-{}', Grind back the cracked lip, [hot_work]]
  - ['Motor M-{}', Replace the terminal box, [energised_electrical]]
  - ['Switchboard SB-{}', Change the feeder contactor, [energised_electrical]]
  - ['Warehouse W-{}', Renew the roof gutter, [work_at_height]]
  - ['Air receiver AR-{}', Change the relief valve, [pressurised_system]]
  - ['Yard drain D-{}', Dig down to the cracked joint, [excavation]]
  - ['Gearbox G-{}', Crane the old unit onto a trailer, [lifting_operation]]
  - ['Dosing skid DS-{}', Change the caustic hose, [hazardous_substance]]
  - ['Mixer MX-{}', Enter and weld the baffle, [confined_space, hot_work]]
  - ['Reactor R-{}', Enter and remove the spent catalyst, [confined_space, hazardous_substance]]
  - ['Agitator AG-{}', Enter and replace the blades, [confined_space, energised_electrical]]
  - ['Pipe rack PR-{}', Weld a support on the top tier, [hot_work, work_at_height]]
  - ['Steam main SM-{}', Cut out and weld in a new spool, [hot_work, pressurised_system]]
  - ['Mast L-{}', Rewire the floodlights, [energised_electrical, work_at_height]]
  - ['Compressor K-{}', Overhaul the second stage, [energised_electrical, pressurised_system]]
  - ['Cable route CR-{}', Dig out and joint the feeder, [energised_electrical, excavation]]
  - ['Cooling tower CT-{}', Lift out the fan stack, [work_at_height, lifting_operation]]
  - ['Chiller CH-{}', Replace the ammonia strainer, [pressurised_system, hazardous_substance]]
  - ['Water main WM-{}', Dig out and replace the tee, [pressurised_system, excavation]]
  - ['Culvert CV-{}', Dig the bed and crane in the sections, [excavation, lifting_operation]]
  - ['Column CL-{}', Enter and weld the tray supports, [confined_space, hot_work, hazardous_substance]]
  - ['Boiler B-{}', Enter the drum and weld a tube plug, [confined_space, hot_work, pressurised_system]]
  - ['Pump P-{}', Disconnect and lift out the pump set, [energised_electrical, pressurised_system, lifting_operation]]
  - ['Stack ST-{}', Burn off and lift down the top section, [hot_work, work_at_height, lifting_operation]]
sites: [Aldwick Works, Brennock Terminal, Corvale Mill, Dunmarrow Refinery, Ellerby Quay, Fenwray Plant]
forenames: [Aisha, Callum, Dorota, Emeka, Fiona, Gareth, Hana, Imran, Joanne, Kofi, Lucia, Niall]
surnames: [Ashgrove, Brankley, Castellan, Dunmore, Eastlake, Farrowby, Greyling, Holloway, Inchbald, Jessop, Kettering,
  Larkham, Mbeki, Novak, O'Dowd]
roles: [Area Authority, Shift Supervisor, Permit Issuer, Operations Manager, Plant Engineer]
tag_prefixes:
  process_line: [SP, XV, LV]
  electrical: [CB, MCC, SW]
  pressure: [HV, PV, BV]
reference_prefixes:
  rescue_plan: RP
  fire_watch: FW
  spark_screen: SS
  lockout_register: LR
  fall_plan: FP
  anchor_cert: AC
  depress_record: DP
  services_survey: BS
  shoring_design: SD
  lift_plan: LP
  equipment_cert: EC
  substance_sheet: SDS
toxic_gases: [H2S, H2S, CO]
