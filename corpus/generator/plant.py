"""The invented plant: its sites, people, jobs and numbering."""

SPACE, HOT, LIVE, HEIGHT = "confined_space", "hot_work", "energised_electrical", "work_at_height"
PRESSURE, DIG, LIFT, SUBSTANCE = "pressurised_system", "excavation", "lifting_operation", "hazardous_substance"

# The asset, the task, and the hazards that the task really has.
TASKS = (
    ("Tank T-{}", "Enter and inspect the floor plates", (SPACE,)),
    ("Sump S-{}", "Enter and clear the silt", (SPACE,)),
    ("Conveyor C-{}", "Weld a new guard bracket", (HOT,)),
    ("Hopper H-{}", "Grind back the cracked lip", (HOT,)),
    ("Motor M-{}", "Replace the terminal box", (LIVE,)),
    ("Switchboard SB-{}", "Change the feeder contactor", (LIVE,)),
    ("Warehouse W-{}", "Renew the roof gutter", (HEIGHT,)),
    ("Air receiver AR-{}", "Change the relief valve", (PRESSURE,)),
    ("Yard drain D-{}", "Dig down to the cracked joint", (DIG,)),
    ("Gearbox G-{}", "Crane the old unit onto a trailer", (LIFT,)),
    ("Dosing skid DS-{}", "Change the caustic hose", (SUBSTANCE,)),
    ("Mixer MX-{}", "Enter and weld the baffle", (SPACE, HOT)),
    ("Reactor R-{}", "Enter and remove the spent catalyst", (SPACE, SUBSTANCE)),
    ("Agitator AG-{}", "Enter and replace the blades", (SPACE, LIVE)),
    ("Pipe rack PR-{}", "Weld a support on the top tier", (HOT, HEIGHT)),
    ("Steam main SM-{}", "Cut out and weld in a new spool", (HOT, PRESSURE)),
    ("Mast L-{}", "Rewire the floodlights", (LIVE, HEIGHT)),
    ("Compressor K-{}", "Overhaul the second stage", (LIVE, PRESSURE)),
    ("Cable route CR-{}", "Dig out and joint the feeder", (LIVE, DIG)),
    ("Cooling tower CT-{}", "Lift out the fan stack", (HEIGHT, LIFT)),
    ("Chiller CH-{}", "Replace the ammonia strainer", (PRESSURE, SUBSTANCE)),
    ("Water main WM-{}", "Dig out and replace the tee", (PRESSURE, DIG)),
    ("Culvert CV-{}", "Dig the bed and crane in the sections", (DIG, LIFT)),
    ("Column CL-{}", "Enter and weld the tray supports", (SPACE, HOT, SUBSTANCE)),
    ("Boiler B-{}", "Enter the drum and weld a tube plug", (SPACE, HOT, PRESSURE)),
    ("Pump P-{}", "Disconnect and lift out the pump set", (LIVE, PRESSURE, LIFT)),
    ("Stack ST-{}", "Burn off and lift down the top section", (HOT, HEIGHT, LIFT)),
)
SITES = ("Aldwick Works", "Brennock Terminal", "Corvale Mill", "Dunmarrow Refinery", "Ellerby Quay", "Fenwray Plant")
FORENAMES = (
    "Aisha", "Callum", "Dorota", "Emeka", "Fiona", "Gareth", "Hana", "Imran", "Joanne", "Kofi", "Lucia", "Niall",
)  # fmt: skip
SURNAMES = (
    "Ashgrove", "Brankley", "Castellan", "Dunmore", "Eastlake", "Farrowby", "Greyling", "Holloway", "Inchbald",
    "Jessop", "Kettering", "Larkham", "Mbeki", "Novak", "O'Dowd",
)  # fmt: skip
ROLES = ("Area Authority", "Shift Supervisor", "Permit Issuer", "Operations Manager", "Plant Engineer")
HOURS_FROM_UTC = (0, 0, 0, 1, 2, 10, -5)

TAG_PREFIXES = {"process_line": ("SP", "XV", "LV"), "electrical": ("CB", "MCC", "SW"), "pressure": ("HV", "PV", "BV")}
REFERENCE_PREFIXES = {
    "rescue_plan": "RP", "fire_watch": "FW", "spark_screen": "SS", "lockout_register": "LR", "fall_plan": "FP",
    "anchor_cert": "AC", "depress_record": "DP", "services_survey": "BS", "shoring_design": "SD", "lift_plan": "LP",
    "equipment_cert": "EC", "substance_sheet": "SDS",
}  # fmt: skip
TOXIC_GASES = ("H2S", "H2S", "CO")
