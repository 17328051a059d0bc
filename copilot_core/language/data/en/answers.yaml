# Answers to questions. A slot may be empty.
month_names: {1: January, 2: February, 3: March, 4: April, 5: May, 6: June, 7: July, 8: August, 9: September,
              10: October, 11: November, 12: December}
day_names: {0: Monday, 1: Tuesday, 2: Wednesday, 3: Thursday, 4: Friday, 5: Saturday, 6: Sunday}

lengths:
  seconds: ["1 second", "{count} seconds"]
  minutes: ["1 minute", "{count} minutes"]
  hours: ["1 hour", "{count} hours"]
  days: ["1 day", "{count} days"]

spoken:
  house: the house
  yes: Yes.
  no: No.
  partly: Only partly.
  either: "{most} or {last}"
  more: "{count} more"
  one_person: someone
  each_person: everyone
  none_person: nobody
  household: the household
  one_of: "at least one of {names}"
  none_of: "none of {names}"
  each_of: "each of {names}"
  date: "{day} {month} {year}"
  today: today
  yesterday: yesterday
  on_day: "on {weekday}, {date}"
  at: "{day} at {time}"
  point: "{day}, {time}"
  since: "since {start}"
  days: "from {first} to {last}"
  points: "from {first} to {last}"
  times: "{number} times"
  first: first
  last: last
  never: never
  not: "not {state}"
  in_use: in use
  above: "above {limit}"
  below: "below {limit}"
  between: "between {limit} and {upper}"
  while: ", while {name} was {state}"
  while_empty: ", while nobody was home"

# Looked up as device class.state, then domain.state, then state.
events:
  motion.on: "{name} {never} {order} detected motion {times} {period}"
  occupancy.on: &detected "{name} {never} {order} detected someone {times} {period}"
  presence.on: *detected
  door.on: &opened "{name} was {never} {order} opened {times} {period}"
  door.off: &closed "{name} was {never} {order} closed {times} {period}"
  window.on: *opened
  window.off: *closed
  opening.on: *opened
  opening.off: *closed
  garage_door.on: *opened
  garage_door.off: *closed
  open: *opened
  closed: *closed
  on: "{name} {never} {order} turned on {times} {period}"
  off: "{name} {never} {order} turned off {times} {period}"
  locked: "{name} was {never} {order} locked {times} {period}"
  unlocked: "{name} was {never} {order} unlocked {times} {period}"
  playing: "{name} {never} {order} started playing {times} {period}"
  media_player.idle: "{name} {never} {order} stopped playing {times} {period}"
  running: "{name} {never} {order} started {times} {period}"
  finished: "{name} {never} {order} finished {times} {period}"
  cleaning: "{name} {never} {order} started cleaning {times} {period}"
  home: "{name} {never} {order} came home {times} {period}"
  not_home: "{name} {never} {order} left {times} {period}"
  everyone.not_home: "the home was {never} {order} left empty {times} {period}"
  everyone.home: "the household was {never} {order} all back {times} {period}"
  above_horizon: "the sun {never} {order} rose {times} {period}"
  below_horizon: "the sun {never} {order} set {times} {period}"
  armed: &became "{name} was {never} {order} {state} {times} {period}"
  disarmed: *became
  triggered: *became
  paused: *became
  pressed: "{name} was {never} {order} pressed {times} {period}"
  run: "{name} {never} {order} ran {times} {period}"
  changed: "{name} {never} {order} changed {times} {period}"
  above: &crossed "{name} {never} {order} went {state} {period} {times}"
  below: *crossed
  other: "{name} {never} {order} became {state} {times} {period}"

figure:
  duration: "{name} was {state} for {amount} {period}"
  no_duration: "{name} was never {state} {period}"
  none_lasted: "{name} was {state} {period}"
  reading: "{name} read {amount} {period}"
  converted: "That is {amount}."
  ago: "That was {amount} ago."
  minimum: "The lowest reading of {name} {period} was {amount}"
  maximum: "The highest reading of {name} {period} was {amount}"
  mean: "{name} averaged {amount} {period}"
  used: "{name} counted {amount} {period}"
  house_use: "{name} used {amount} {period}"
  house_import: "{name} took {amount} from the grid {period}"
  house_export: "{name} fed {amount} into the grid {period}"
  house_solar: "{name} produced {amount} of solar power {period}"
  range: "It ranged from {low} to {high}."
  then: "That was {moment}."
  in_hour: "That was in the hour that began {moment}."
  last_time: ["That was {moment}.", "The last time was {moment}."]
  all_times: "That was {moments}."
  last_times: "The last times were {moments}."
  before_that: "The last time before that was {moment}."
  state_then: "{name} was {state} {moment}."
  last_known: "Its last known state, {state}, was reported {moment}."
  since: "{name} has been {state} for {amount}, since {start}"
  not_now: "{name} is not {state} at present"
  found_so: "{name} was found {state} {moment}; the change itself was not recorded"
  always: "{name} has been {state} for as long as the record goes back"

stretch:
  mean: "{name} was {state} for {amount} at a time on average {period}"
  most: "The longest that {name} was {state} {period} was {amount}, starting {moment}"
  least: "The shortest that {name} was {state} {period} was {amount}, starting {moment}"
  first: "The first time, starting {moment}, {name} was {state} for {amount}"
  last: "The last time, starting {moment}, {name} was {state} for {amount}"

compared:
  more: "The first is {amount} more."
  less: "The first is {amount} less."
  same: That is the same.
  winner: ["That is {name}.", "{name} are level."]
  next: "Next comes {name}, with {amount}."
  none: "That happened with none of them {period}."
  highest_day: "{period}, the highest figure of {name} was {day}: {amount}"
  lowest_day: "{period}, the lowest figure of {name} was {day}: {amount}"
  on_days: ["on 1 day", "on {count} days"]
  per_day: "On average {amount} a day."
  per_week: "On average {amount} a week."
  per_month: "On average {amount} a month."

change:
  up: "{name} rose by {amount} {period}, from {first} to {last}"
  down: "{name} fell by {amount} {period}, from {first} to {last}"
  level: "{name} began and ended at {first} {period}"

in_state:
  some_now: ["{names} is {state}", "{count} of {total} are {state}: {names}"]
  some_past: ["{names} was {state} {period}", "{count} of {total} were {state} {period}: {names}"]
  changed_past: "These changed {period}: {names}"
  all_now: "All are {state}"
  all_past: "All were {state} {period}"
  none_now: "None is {state}"
  none_past: "None was {state} {period}"
  nobody_now: "Nobody is {state}"
  nobody_past: "Nobody was {state} {period}"
  all_but: "That does not hold for {names}."

cause:
  only_sensed: Its sensor cannot tell who or what did that.
  unknown: The history does not say who or what did that.
  certain: "That was {by}."
  probable: "That was probably {by}."
  by_user: someone, through Home Assistant
  by_named_user: "{name}, through Home Assistant"
  by_automation: an automation
  by_named_automation: "the automation {name}"
  by_script: a script
  by_named_script: "the script {name}"
  by_device: done at the device itself, such as by its switch
  by_unknown: not recorded
  via: "{by}, by way of {name}"
  set_off: "It runs when {trigger}, as at {time}."
  set_off_earlier: "It runs when {trigger}, as {moment}."
  set_off_by_reading: "It was set off when {name} read {reading}, {moment}."
  set_off_by_outage: "It was set off when {name} became unavailable, {moment}."
  probably_set_off: "It probably runs when {trigger}, as {moment}."
  set_off_by: "{name} set it off."
  started_by: "{name} started it."
  adjusted: "{name} was set from {before} to {after} {moment}"
  no_adjustment: "No such change of {name} is recorded {period}."

reported:
  set_to: "set to {settings}"
  current_temperature: "measuring {value}°"
  current_humidity: "measuring {value}% humidity"
  app: "in the app {name}"
  missing: The value that you asked for is not recorded.

modes:
  heat: in heat mode
  cool: in cool mode
  heat_cool: in heat and cool mode
  auto: in automatic mode
  dry: in dry mode
  fan_only: in fan mode

activities:
  heating: heating
  preheating: preheating
  cooling: cooling
  defrosting: defrosting
  drying: drying
  humidifying: humidifying
  fan: running its fan
  idle: idle
  "off": idle

trigger_kinds:
  time: It ran at its set time.
  time_pattern: It ran at its set time.
  sun: It ran by the position of the sun.
  start: It ran when Home Assistant started.

structure:
  listing: ["There is one: {names}.", "There are {count}: {names}."]
  in_place: ["{place} has one: {names}.", "{place} has {count}: {names}."]
  where: "{name} is in {area}."
  nowhere: "{name} is not assigned to an area."
  and_more: "Further ones: {count}."
  no_places: I know of none in this home.
  no_users: "I know of no automation, script or scene that uses {names}."

usual:
  hours: "on {hits} of {total} days between {after} and {before}"
  times: "I know no habit for that, but {name} is mostly put to use {time}: {hits} of {total} times."
  fits: "It fits a habit: {habit}"
  mood: "{place} seems to be in the mood “{mood}”."
  mood_set: "{place} was set to the mood “{mood}”."
  noted: "I noted: {text}"
  suits: "These go with it: {names}."
  findings: ["I found one thing.", "I found {count} things."]
  suggestions: ["One habit could be automated.", "{count} habits could be automated."]
  inbox: The list of suggestions has the details.
  nothing_wrong_there: I have found nothing wrong there.

caveat:
  gap: "There is no data for {length} of that time."
  record_begins: "The record only begins {start}."
  record_ends: "The record ends {end}."
  rough: This is an estimate, as only summaries are kept of that time.
  left_out: ["One implausible reading was left out.", "{count} implausible readings were left out."]
  from_power: This is added up from its power readings.
  only_now: That is how things stand now.
  unfinished: One of the two periods is not over yet.
  others_unknown: ["One other has no data.", "{count} others have no data."]
  mismatch: I could not confirm this answer.

declined:
  scope: I can only answer questions about this home and its past.
  order: I do not operate devices.
  future: I only know what has been, not what will be.
  money: I know no prices.
  withdrawn: All right.
  presence: I cannot tell who was at home.
  no_such_thing: "I know nothing here like {words}."
  no_things: I know of no device that this could be about.
  no_meter: I know of no meter for that.
  cannot_tell: "I cannot tell that from {name}."
  never_recorded: "I have no history of {name}."
  no_history: "I have no data of {name} {period}. Its record runs from {first} to {last}."
  never_held: "There was no time {period}{meanwhile}."
  mixed_units: Those are measured in different units, so I cannot rank them.
  too_short: That is too little time for such a mean.
  no_suggestions: I have no suggestion for that at present.
  past_mood: I only know the present mood.
  no_mood: "{place} shows no clear mood at present."
  no_documents: No manual or other document has been added.
  mismatch: I could not work out an answer that holds.

asking:
  within_a_day: I can compare days, but not the hours of one day. Can you ask about a week or a month?
  use_in_a_period: A meter tells what was used over a period, not at one moment. Which period do you mean?
  which: "Which one do you mean: {choices}?"
  which_of_many: "There are {count}. Which one do you mean, for instance {choices}?"
  all: All of them
  several: "{count} devices fit."
  which_device: Which device do you mean?
  which_limit: "{name} gives readings. Above or below which value do you mean?"
  unclear: "I did not understand {words}. Can you put it another way?"
  the_condition: the condition
  by_whom: I do not count by person. You can ask who did it.
  at_an_event: I cannot relate that to another event. Can you name the time?
  which_time: "{counted} Do you mean the first time or the last?"
  no_such_rate: I can tell how often, how long or how much per day, week or month. Can you ask for that?
  negated: I can only tell what did happen. Can you ask for that?
  with_what: What should I compare it with? Please ask again with both.
  one_at_a_time: Please ask for one thing at a time.
  no_period: No period was named.
  which_period: For which period?
  periods: today, yesterday, last week
  did_you_mean: "Did you mean {choices}?"
  do_you_mean: "Do you mean: {question}"

assumed:
  spelling: "I read “{said}” as “{meant}”."
  period: "Period: {period}."
  whole_record: "Period: the whole record."
  entity: "Of several that fit, {name} is the closest."
  skipped: "I passed over {words}, which I did not understand."
  by_model: The language model read the question.

sample:
  count: "How often was {name} {state} {period}?"
  duration: "How long was {name} {state} {period}?"
  last_time: "When was {name} last {state} {period}?"
  maximum: "What was the highest reading of {name} {period}?"
  minimum: "What was the lowest reading of {name} {period}?"
  mean: "What was the average of {name} {period}?"
  used: "What was the consumption of {name} {period}?"
  state: "What is the state of {name} {period}?"
  why: "Why was {name} {state} {period}?"
  habits: What usually happens in the evening?
  findings: Is anything wrong?
  place: "What is in {name}?"

intents:
  total: What happened in a period
  count: How often
  duration: How long
  minimum: The lowest reading
  maximum: The highest reading
  mean: The mean reading
  used: How much was used
  comparison: A comparison
  ranking: Which comes first
  best_day: Which day stands out
  days: On how many days
  rate: The mean a day, week or month
  change: How far it rose or fell
  stretch: How long at a time
  time_of: When a reading was reached
  when: When it happened
  since: Since when
  state: The state at a moment
  in_state: Which are in a state
  why: Why it happened
  list: What there is
  where: Where it is
  places: Which places there are
  uses: What uses what
  habits: What usually happens
  mood: The mood
  liking: What is liked or fits
  findings: What is wrong
  suggestions: What could be automated
  documents: What the documents say
  order: An order to a device
  unknown: Not recognised

stage:
  0: Reading the question
  1: Weighing the question
  2: Choosing where to look
  3: Looking it up
  4: Putting the answer together
  5: Checking the answer
  understood: Question read
  agent_done: "{agent}: done"
  agent_failed: "{agent}: failed"
  agent_timed_out: "{agent}: out of time"

agents: {history: History, causes: Causes, graph: Set-up, habits: Habits, moods: Moods, checkup: Check-up,
         semantic: Search by meaning, documents: Documents, suggestions: Suggestions}

mismatch:
  agent: The leading agent failed.
  scope: The answer involves something that is not there for the asker.
  sources: The answer has no source.
  entity: The answer is about another device than the question.
  kind: The answer is not the kind of value that was asked for.
  evidence: The value is not the one in the evidence.
  range: The value is impossible for that period.
  period: The time lies outside the period that was asked about.

warning:
  agent_failed: "The {agent} agent failed; the sidecar's log has the details."
  agent_timed_out: "The {agent} agent ran out of time."
  model_failed: "I answered without the language model. {reason}"
  model_slow: It took too long.
  model_nonsense: Its reply made no sense.
  model_wording: The language model's wording did not match the evidence, so I used my own.
