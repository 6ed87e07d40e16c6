# How people on a plant say things, for notes in prose.

work:
  confined_space: [the entry, going inside, the man entry]
  hot_work: [the welding and grinding, the burning, the spark-producing work]
  energised_electrical: [the electrics, the work on the live side, the electrical work]
  work_at_height: [the work up top, working off the scaffold, the harness work]
  pressurised_system: [breaking into the pressurised line, the trapped pressure, the line break]
  excavation: [the dig, the trenching, breaking ground]
  lifting_operation: [the lift, the crane work, the craneage]
  hazardous_substance: [the chemical handling, the chemicals, handling the toxic residue]
task:
  - The job on {asset} is to {task}.
  - We're at {asset} to {task}.
  - Crew are booked on {asset} to {task}.
window:
  - Permit {permit} runs from {opens} until {closes}.
  - The ticket is {permit}, good from {opens} to {closes}.
  - '{permit} was written to open at {opens} and run out at {closes}.'
declared:
  - It's raised for {work}.
  - The permit covers {work}, nothing else.
  - What we've put down as the risk is {work}.
points:
  process_line:
    isolated:
      - The feed line is spaded at {tag} and the lock is on.
      - There's a blank in the product line at {tag}, bolted up and tagged.
      - Process line {tag} is spaded and the lock is on.
    open:
      - The feed line valve {tag} is still passing.
      - '{tag} on the product line is still lined up, as production need it.'
    not_applied:
      - The spade for the feed line at {tag} never went in.
      - Nobody has got round to blanking the product line at {tag}.
  electrical:
    isolated:
      - Breaker {tag} is racked out and padlocked.
      - The sparks have locked off the supply at {tag} and proved it dead.
      - Fuses are drawn at {tag} and the lock is on.
    open:
      - Breaker {tag} is still live.
      - The supply through {tag} is still switched on.
    not_applied:
      - No lock has been hung on breaker {tag} yet.
      - The electrician never got to the isolator at {tag}.
  pressure:
    isolated:
      - The pressure side is shut in at {tag}, chained and locked.
      - '{tag} on the high pressure header is wound shut with a lock on it.'
      - Pressure is blocked in at {tag} and the lock is on.
    open:
      - '{tag} on the pressure side is still passing.'
      - The high pressure valve {tag} is car-sealed open.
    not_applied:
      - We haven't got to the pressure valve {tag} yet.
      - The pressure isolation at {tag} was never put on.
# Said before the second of two entries for one tag, so that it is not taken for a correction.
dispute:
  - The other shift's sheet disagrees, and neither entry has been struck out.
  - The board in the control room tells it differently, and both still stand.
gases:
  oxygen:
    - '{value}% oxygen'
    - O2 at {value}%
    - oxygen {value} percent
  flammable:
    - '{value}% LEL'
    - flammables at {value}% of the LEL
    - '{value}% of the lower explosive limit'
  H2S:
    - '{value} ppm H2S'
    - hydrogen sulphide at {value} ppm
  CO:
    - '{value} ppm CO'
    - carbon monoxide at {value} parts per million
tested:
  - We had the meter on it at {time} and got {results}.
  - 'Sniffed at {time}: {results}.'
  - The gas tester came round at {time} and read {results}.
papers:
  rescue_plan: [the rescue plan, the plan for getting a casualty out]
  fire_watch: [the fire watcher's sheet, the fire watch form]
  spark_screen: [the checklist for the welding screens, the sheet for the spark blankets]
  lockout_register: [the lock box list, the lockout sheet]
  fall_plan: [the fall arrest plan, the harness and tie-off plan]
  anchor_cert: [the pull test cert for the eyebolts, the anchor point cert]
  depress_record: [the vent and drain sheet, the blowdown record]
  services_survey: [the CAT scan for buried cables, the buried services drawing]
  shoring_design: [the trench box design, the engineer's shoring drawing]
  lift_plan: [the lift plan, the rigging study]
  equipment_cert: [the crane's thorough examination report, the cert for the slings and shackles]
  substance_sheet: [the safety data sheet, the supplier's MSDS]
in_package:
  - '{paper}, {reference}, is clipped to the permit{until}.'
  - '{paper} is in the pack as {reference}{until}.'
  - you'll find {paper}, {reference}, in the wallet{until}.
until:
  - ', good until {day}'
  - ', with an expiry of {day}'
  - ', and its last valid day is {day}'
asked_for:
  - we've asked for {paper}, {reference}, but it hasn't turned up.
  - '{paper} will be {reference} once somebody writes it.'
signed:
  - '{name}, the {role}, signed for {work} at {time}.'
  - '{name} ({role}) walked the job and signed on for {work} at {time}.'
  - At {time} our {role}, {name}, put a signature against {work}.
awaited:
  - We're still waiting on {name}, the {role}, to sign for {work}.
  - '{name} ({role}) has promised to come and sign for {work} later.'
small_talk:
  - Radio channel 4 as usual.
  - The canteen shuts early today.
  - Park on the east side, please.
  - Weather looks fine for the afternoon.
