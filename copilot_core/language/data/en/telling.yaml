# How figures are told. A slot may be empty.
month_names: {1: January, 2: February, 3: March, 4: April, 5: May, 6: June, 7: July, 8: August, 9: September,
              10: October, 11: November, 12: December}
day_names: {0: Monday, 1: Tuesday, 2: Wednesday, 3: Thursday, 4: Friday, 5: Saturday, 6: Sunday}

lengths:
  seconds: ["1 second", "{count} seconds"]
  minutes: ["1 minute", "{count} minutes"]
  hours: ["1 hour", "{count} hours"]
  days: ["1 day", "{count} days"]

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

spoken:
  home: the house
  sun: the sun
  either: "{most} or {last}"
  more: "{count} more"
  one_person: someone
  any_person: anyone
  each_person: everyone
  none_person: nobody
  neither: "neither {first} nor {last}"
  the_set: "the {count} {nouns} {place}"
  of_named: "{one} of {names}"
  of_counted: "{one} of the {count} {nouns}"
  in_place: "in {place}"
  placed: "{name} in {place}"
  labelled: "with the label {label}"
  date: "{day} {month} {year}"
  today: today
  yesterday: yesterday
  on_day: "on {weekday}, {date}"
  in_month: "in {month}"
  at: "{day} at {time}"
  point: "{day}, {time}"
  since: "since {start}"
  days: "from {first} to {last}"
  points: "from {first} to {last}"
  on_trips: during trips
  except: "except {times}"
  times: "{number} times"
  first: first
  last: last
  usually: usually
  never: never
  throughout: the whole time
  not: "not {state}"
  while: ", while {conditions}"
  holding: ["{name} was {state}", "{name} were {state}"]
  nobody_home: nobody was home
  nothing_was: something that is not there was so

articles_after_of: {}
pronouns: {one: at least one, any: any, each: each, none: none}
articles: {one: at least one, any: any, each: every, none: "no", which_one: which, which: which, how_many: how many}

# By kind of thing, device class or domain.
set_nouns:
  device: [device, devices]
  battery: [battery, batteries]
  light: [light, lights]
  switch: [switch, switches]
  plug: &plug [plug, plugs]
  outlet: *plug
  door: [door, doors]
  window: [window, windows]
  blind: &blind [blind, blinds]
  cover: *blind
  lock: [lock, locks]
  fan: [fan, fans]
  thermostat: &thermostat [thermostat, thermostats]
  climate: *thermostat
  tv: [TV, TVs]
  speaker: [speaker, speakers]
  media_player: [media player, media players]
  motion: &motion [motion sensor, motion sensors]
  occupancy: *motion
  motion_sensor: *motion
  sensor: &sensor [sensor, sensors]
  binary_sensor: *sensor
  automation: [automation, automations]
  script: [script, scripts]
  scene: [scene, scenes]
  person: [person, people]
  room: [room, rooms]

by:
  hand: by hand
  automation: by an automation
  unknown: by an unknown cause
  named: "by {name}"

# What of a thing or an entity is meant, where no verb says it.
aspect_nouns:
  reading: reading
  attribute.temperature: set point
  attribute.humidity: target humidity
  temperature: temperature
  current_temperature: temperature
  humidity: humidity
  current_humidity: humidity
  set_point: set point
  power: power
  level: charge level
  battery: battery
  battery_low: battery
  battery_change: battery
  battery_days: battery life
  brightness: brightness
  position: position
  current_position: position
  volume_level: volume
  percentage: speed
  door: door
  switch: switch
  mode: mode
  app: app

wholes:
  electricity.use: the electricity use
  electricity.import: the grid import
  electricity.export: the grid export
  electricity.solar: the solar yield
  electricity.charge: the home battery charge
  electricity.discharge: the home battery discharge
  electricity.untracked: the untracked electricity use
  electricity.power: the house power
  electricity.grid_power: the grid power
  electricity.solar_power: the solar power
  electricity.battery_power: the home battery power
  electricity.price: the electricity price
  electricity.level: the home battery level
  electricity.base_load: the base load
  electricity.self_sufficiency: the self-sufficiency
  electricity.solar_share: the solar share of the electricity used
  electricity.solar_self_use: the self-consumed share of the solar yield
  gas.use: the gas use
  gas.price: the gas price
  water.use: the water use
  water.price: the water price
  outdoors.temperature: the outdoor temperature
  outdoors.humidity: the outdoor humidity
  outdoors.weather: the weather

# To follow "was". These go before `states`, and are looked up as kind.aspect.state, aspect.state, or like those.
beings:
  above: "above {limit}"
  at_least: "up to {limit} or more"
  at_most: "down to {limit} or less"
  below: "below {limit}"
  between: "between {limit} and {upper}"
  changes.any: in use
  changes.up: rising
  changes.down: falling
  pressed: in use
  hvac_action.on: running
  hvac_action.off: not running
  running.on: running
  running.off: not running
  speaker.running.on: playing
  speaker.running.off: not playing
  heating.on: heating
  heating.off: not heating
  cooling.on: cooling
  cooling.off: not cooling
  charging.on: charging
  charging.off: not charging
  door.on: open
  door.off: closed
  motion_sensor.occupied.on: detecting motion
  motion_sensor.occupied.off: clear
  error: in error
  partlycloudy: partly cloudy
  clear-night: clear
  among.pouring: &rainy rainy
  among.lightning-rainy: *rainy
  among.snowy-rainy: *rainy
  occupied.on: occupied
  occupied.off: unoccupied
  home.on: at home
  home.off: away
  household.home.off: empty
  online.on: online
  online.off: offline
  battery_low.on: low
  battery_low.off: fine
  update.on: due for an update
  update.off: up to date
  automation.on: enabled
  automation.off: disabled

# The numbers stand for the parts of an event.
event_forms:
  statement: &statement "{name} <0> {never} {order} <1> {times} {period}"
  question: "<2> {name} {never} {order} <3> {times} {period}"
  clause: *statement

# Looked up like `beings`. The helping verb and the verb of a statement, and both of a question.
events:
  motion.on: &motion_seen "|detected motion|did|detect motion"
  motion_sensor.occupied.on: *motion_seen
  occupancy.on: &detected "|detected someone|did|detect someone"
  presence.on: *detected
  door.on: &opened was|opened|was|opened
  door.off: &closed was|closed|was|closed
  window.on: *opened
  window.off: *closed
  opening.on: *opened
  opening.off: *closed
  garage_door.on: *opened
  garage_door.off: *closed
  open: *opened
  closed: *closed
  on: "|turned on|did|turn on"
  off: "|turned off|did|turn off"
  locked: &made "was|{state}|was|{state}"
  unlocked: *made
  playing: &played "|started playing|did|start playing"
  speaker.running.on: *played
  media_player.idle: "|stopped playing|did|stop playing"
  running.on: "|started|did|start"
  running.off: "|stopped|did|stop"
  running.runs.off: "|finished|did|finish"
  heating.on: "|started heating|did|start heating"
  heating.off: "|stopped heating|did|stop heating"
  cooling.on: "|started cooling|did|start cooling"
  cooling.off: "|stopped cooling|did|stop cooling"
  charging.on: "|started charging|did|start charging"
  charging.off: "|stopped charging|did|stop charging"
  cleaning: "|started cleaning|did|start cleaning"
  home: &came "|came home|did|come home"
  not_home: &left "|left|did|leave"
  home.on: *came
  home.off: *left
  household.home.off: was|left empty|was|left empty
  online.on: "|came back online|did|come back online"
  online.off: "|went offline|did|go offline"
  occupied.on: &became "|became {state}|did|become {state}"
  occupied.off: *became
  battery_low.on: *became
  battery_low.off: *became
  update.on: "|got an update offered|did|get an update offered"
  update.off: was|updated|was|updated
  automation.on: *made
  automation.off: *made
  above_horizon: "|rose|did|rise"
  below_horizon: "|set|did|set"
  armed: *made
  disarmed: *made
  triggered: *made
  paused: *made
  pressed: was|pressed|was|pressed
  automation.pressed: &ran "|ran|did|run"
  script.pressed: *ran
  ring.pressed: &rang "|rang|did|ring"
  doorbell.pressed: *rang
  battery_change.pressed: was|replaced|was|replaced
  moisture.on: *became
  moisture.off: *became
  smoke.on: "|detected smoke|did|detect smoke"
  error: "|reported an error|did|report an error"
  made.on: was|turned on|was|turned on
  made.off: was|turned off|was|turned off
  made.running.on: was|started|was|started
  made.running.off: was|stopped|was|stopped
  made.playing: was|started|was|started
  made.automation.pressed: was|run|was|run
  made.script.pressed: was|run|was|run
  made.changes.any: was|changed|was|changed
  made.changes.up: was|turned up|was|turned up
  made.changes.down: was|turned down|was|turned down
  changes.any: "|changed|did|change"
  changes.up: "|went up|did|go up"
  changes.down: "|went down|did|go down"
  above: &crossed "|went {state}|did|go {state}"
  below: *crossed
  no_longer: "|stopped being {state}|did|stop being {state}"
  other: *became

verdict:
  yes: Yes.
  no: No.
  partly: No, only partly.
  unsure_yes: Yes, as far as the data goes.
  unsure_no: No, as far as the data goes.

# By measure. The amount may also be a limit, such as "more than 2 hours".
figure:
  state: "{name} is {amount} {period}"
  state_then: "{name} was {amount} {period}"
  reading: "{name} is {amount} {period}"
  reading_then: "{name} was {amount} {period}"
  duration: "{name} was {state} for {amount} {period}"
  share: "{name} was {state} {amount} of the time {period}"
  lasted: "{name} was {state} {period}"
  never_lasted: "{name} was never {state} {period}"
  never_all: "there was no time {period} when {name} was {state}"
  never_all_came: "there was no moment {period} from which {name} was {state}"
  since: "{name} has been {state} for {amount} {period}"
  longest: "The longest that {name} was {state} {period} was {amount}"
  usual: "{name} was usually {state} for {amount} at a time {period}"
  between: "{period}, it took {amount} from when {first} until {second}"
  never_between: "{period}, it never happened that {first} and then {second}"
  minimum: "The lowest reading of {of_name} {period} was {amount}"
  maximum: "The highest reading of {of_name} {period} was {amount}"
  mean: "{name} averaged {amount} {period}"
  median: "The median reading of {of_name} {period} was {amount}"
  change: "{name} changed by {amount} {period}"
  rose: "{name} rose by {amount} {period}"
  fell: "{name} fell by {amount} {period}"
  level: "{name} ended where it began {period}"
  level_at: "{name} began and ended at {amount} {period}"
  not_now: "{name} is not {state} at present"
  found_so: "{name} was found {state} {moment}; the change itself was not recorded"
  always: "{name} has been {state} for as long as the record goes back"

# By measure, thing and aspect.
metered:
  amount: "{name} counted {amount} {period}"
  amount.energy: "{name} used {amount} {period}"
  amount.electricity.use: "the house used {amount} {period}"
  amount.electricity.import: "the house took {amount} from the grid {period}"
  amount.electricity.export: "the house fed {amount} into the grid {period}"
  amount.electricity.solar: "the house produced {amount} of solar power {period}"
  amount.electricity.charge: "the home battery was charged with {amount} {period}"
  amount.electricity.discharge: "the home battery gave {amount} {period}"
  amount.electricity.untracked: "{amount} of the electricity used {period} is not tracked by any device"
  amount.gas.use: "the house used {amount} of gas {period}"
  amount.water.use: "the house used {amount} of water {period}"
  share: "{name} accounted for {amount} of the house's use {period}"
  share.energy: "{name} accounted for {amount} of the electricity used {period}"
  share.electricity.export: "{amount} of the solar power was fed into the grid {period}"
  share.electricity.import: "{amount} of the electricity used {period} came from the grid"
  share.electricity.solar: "solar production was {amount} of the electricity used {period}"
  share.electricity.discharge: "{amount} of the electricity used {period} came from the home battery"
  cost: "{name} cost {amount} {period}"
  cost.electricity.use: "electricity cost {amount} {period}"
  cost.electricity.import: "electricity from the grid cost {amount} {period}"
  cost.gas.use: "gas cost {amount} {period}"
  cost.water.use: "water cost {amount} {period}"
  cost.electricity.export: "electricity fed into the grid earned {amount} {period}"

# Within a sentence about a figure.
amounts:
  above: "more than {limit}"
  below: "less than {limit}"
  within: "between {limit} and {upper}"
  around: "around {time}"
  usually: "usually {amount}"
  on_average: "{amount} at a time on average"
  from_to: "{said}, from {first} to {last}"
  since: "{said}, since {start}"
  starting: "{said}, starting {moment}"
  mean_weekday: "{amount} on average"
  mean_hour: "{amount} a day on average"
  together: "{names} together"

# Sentences that follow it.
added:
  converted: "That is {amount}."
  ago: "That was {amount} ago."
  range: "It ranged from {low} to {high}."
  mostly: "Most lasted from {low} to {high}."
  mostly_at: "Most times it was between {after} and {before}."
  then: "That was {moment}."
  in_hour: "That was in the hour that began {moment}."
  all_times: "That was {moments}."
  last_times: "The last times were {moments}."
  before_that: "The last time before that was {moment}."
  last_known: "Its last known state, {state}, was reported {moment}."
  so_since: "That has been so since {start}."
  run_ended: "Its last run ended {moment}."

stretch:
  highest: "The longest that {name} was {state} {period} was {amount}"
  lowest: "The shortest that {name} was {state} {period} was {amount}"
  earliest: "the first time {period}"
  latest: "the last time {period}"

compared:
  more: "The first is {amount} more."
  less: "The first is {amount} less."
  same: That is the same.
  same_part: "Over the same part of both periods, it is {first} against {second}."
  per_day: "For each day with data, it is {first} against {second}."

grouped:
  highest: "That is the highest of {groups} {period}."
  lowest: "That is the lowest of {groups} {period}."
  highest_thing: "That is the highest of all {nouns}."
  lowest_thing: "That is the lowest of all {nouns}."
  before: ["Before that came {names}.", "Before that came {names}."]
  but: "{said}, but not {names}"
  level: ["{names} is level with that.", "{names} are level with that."]
  next: ["Next comes {names}.", "Next come {names}."]
  with: "{name} ({amount})"
  entry: "{name}: {amount}"
  by_mean: "{by}, on average"
  list: "{by}: {entries}."
  named: "{said}: {names}"
  further: "Further ones: {count}."
  many_level: "{count} others are level with that."
  by_highest: "{by}, the highest"
  by_latest: "{by}, the latest"
  hour: "{after}–{before}"
  weekday_date: "{weekday}, {date}"
  week: "the week of {date}"
  mean: "On average {amount} {per} {of}."
  median: "The median is {amount} {per} {of}."
  minimum: "The least was {amount} {per} {of}."
  maximum: "The most was {amount} {per} {of}."
  sum: "Together that is {amount} {of}."
  kept: "That counts only the {count} with {amount}."

# Which figure of each group it is, where its unit does not tell.
figure_of_each:
  minimum: (lowest reading)
  maximum: (highest reading)
  mean: (mean reading)
  median: (median reading)
  change: (change)
  longest: (longest stretch)
  usual: (usual stretch)

# How many there are, as after "of".
groups:
  hour: [1 hour of the day, "{count} hours of the day"]
  weekday: [1 day of the week, "{count} days of the week"]
  day: [1 day, "{count} days"]
  week: [1 week, "{count} weeks"]
  month: [1 month, "{count} months"]
  year: [1 year, "{count} years"]
  thing: [one, "{count}"]
  room: [1 room, "{count} rooms"]
  cause: [1 cause, "{count} causes"]
  stretch: [1 time, "{count} times"]

some_groups:
  day: &on_some "on {count} of {groups}"
  weekday: *on_some
  other: "in {count} of {groups}"
  stretch: "{count} of {groups}"

per_group: {hour: for an hour of the day, weekday: for a day of the week, day: a day, week: a week, month: a month,
            year: a year, thing: each, room: a room, cause: for a cause, stretch: at a time}
by_group: {hour: By hour, weekday: By day of the week, day: By day, week: By week, month: By month, year: By year,
           thing: In detail, room: By room, cause: By cause, stretch: Each time}

# What limits an answer.
reservation:
  gap: "There is no data for {length} of that time."
  record_begins: "The record only begins {start}."
  record_ends: "The record ends {end}."
  rough: This is an estimate, as only summaries are kept of that time.
  estimate: This is an estimate.
  left_out: ["One implausible reading was left out.", "{count} implausible readings were left out."]
  from_power: This is added up from its power readings.
  unfinished: One of the two periods is not over yet.
  others_unknown: ["One other has no data.", "{count} others have no data."]

untold:
  household: the household
  nothing: I know of no device that this could be about.
  cannot_tell: "I cannot tell that from {name}."
  never_recorded: "I have no history of {of_name}."
  no_history: "I have no data of {of_name} {period}."
  record: "The record runs from {first} to {last}."
  no_cause: The history does not say who or what did that.
  never_held: "There was no time {period}{meanwhile}."
  no_price: I know no prices for that.
  too_short: That is too little time for such a mean.
  presence: I cannot tell who was at home.
  no_usual: I see no usual time for that.
  mixed_units: Those are measured in different units, so I cannot put them together.
  cannot_answer: I cannot work that out. Can you ask for less, or about a shorter time?
  no_trip: "I know of no time {period} when everyone was away for a day or so."
  which_time: "{counted} Do you mean the first time or the last?"

# A query as a question, by measure, thing and aspect.
asks:
  state: "what is the state of {of_name}"
  state_then: "what was the state of {of_name} {period}"
  reading: "what is {name} {period}"
  reading_then: "what was {name} {period}"
  tested: "is {name} {state}"
  tested_then: "was {name} {state} {period}"
  count: "how often {event}"
  first: &when "when {event}"
  last: *when
  usual_time: *when
  age: "how long ago {event}"
  duration: "how long was {name} {state} {period}"
  share: "what share of the time was {name} {state} {period}"
  since: "how long has {name} been {state}"
  since_time: "since when has {name} been {state}"
  longest: "what is the longest that {name} was {state} {period}"
  usual: "how long was {name} usually {state} {period}"
  between: "how long after {first} {second}"
  minimum: "what was the lowest reading of {of_name} {period}"
  maximum: "what was the highest reading of {of_name} {period}"
  minimum_time: "when was {name} lowest {period}"
  maximum_time: "when was {name} highest {period}"
  mean: "what was the average of {of_name} {period}"
  median: "what was the median of {of_name} {period}"
  change: "how much did {name} change {period}"
  amount: "what was the consumption of {of_name} {period}"
  amount.energy: "how much energy did {name} use {period}"
  amount.electricity.use: "how much electricity did we use {period}"
  amount.electricity.import: "how much electricity did we import from the grid {period}"
  amount.electricity.export: "how much electricity did we export to the grid {period}"
  amount.electricity.solar: "how much solar power did we produce {period}"
  amount.electricity.charge: "how much energy went into the home battery {period}"
  amount.electricity.discharge: "how much did the home battery discharge {period}"
  amount.electricity.untracked: "how much untracked electricity did we use {period}"
  amount.gas.use: "how much gas did we use {period}"
  amount.water.use: "how much water did we use {period}"
  share_of_use: "what share of the house's use went on {name} {period}"
  share_of_use.electricity.export: "what share of the solar power did we export {period}"
  share_of_use.electricity.import: "what share of the electricity came from the grid {period}"
  cost: "how much did {name} cost {period}"
  nothing: which device do you mean
  on_average: on average
  in_unit: "in {unit}"
  among: "of {names}"
  kept: "where it was {amount}"
  compared: "versus {other}"
  past: "in the past {amount}"
  ago: "{amount} ago"
  on_weekday: "on {weekday}"
  last_trip: during our last trip
  all_trip: during our trips
  before_a_clause: ""
  at_event: "when {event}"
  since_event: "since {event}"
  after_event: "after {event}"
  before_event: "before {event}"

# What is asked of each group: after "on which day", and with "which light" as its name.
ask_cores:
  tested: ["is {name} {extent} {state}", "{name} is {extent} {state}"]
  tested_then: ["was {name} {extent} {state} {period}", "{name} was {extent} {state} {period}"]
  reading: ["is {name} {extent}", "{name} has {extent} {what}"]
  reading_then: ["was {name} {extent} {period}", "{name} had {extent} {what} {period}"]
  duration: ["was {name} {state} {extent} {period}", "{name} was {state} {extent} {period}"]
  amount: ["did {name} use {extent} {period}", "{name} used {extent} energy {period}"]
  amount.electricity.use: ["did we use {extent} electricity {period}", "{name} used {extent} electricity {period}"]
  amount.electricity.import: ["did we import {extent} electricity {period}", "{name} imported {extent} {period}"]
  amount.electricity.export: ["did we export {extent} electricity {period}", "{name} exported {extent} {period}"]
  amount.electricity.solar: ["did we produce {extent} solar power {period}", "{name} produced {extent} {period}"]
  amount.gas.use: ["did we use {extent} gas {period}", "{name} used {extent} gas {period}"]
  amount.water.use: ["did we use {extent} water {period}", "{name} used {extent} water {period}"]
  share: ["was {name} {state} {extent} {period}", "{name} was {state} {extent} {period}"]
  cost: ["did {name} cost {extent} {period}", "{name} cost {extent} {period}"]
  other: ["was {name} {extent} {figure} {period}", "{name} had {extent} {what} {figure} {period}"]

superlatives:
  highest: the highest
  lowest: the lowest
  earliest: first
  latest: last
  count.highest: most often
  count.lowest: least often
  duration.highest: the longest
  duration.lowest: the shortest
  amount.highest: &most the most
  amount.lowest: &least the least
  cost.highest: *most
  cost.lowest: *least

which_one_groups: {hour: at which hour of the day, weekday: on which day of the week, day: on which day, week: in which week,
                   month: in which month, year: in which year, room: in which room, cause: by which cause, stretch: which time}
which_groups: {hour: at which hours of the day, weekday: on which days of the week, day: on which days, week: in which weeks,
               month: in which months, year: in which years, room: in which rooms, cause: by which causes, stretch: which times}
how_many_groups: {hour: in how many hours of the day, weekday: on how many days of the week, day: on how many days,
                  week: in how many weeks, month: in how many months, year: in how many years, room: in how many rooms,
                  cause: by how many causes, stretch: how many times}
asked_by_group: {hour: by hour, weekday: by day of the week, day: by day, week: by week, month: by month, year: by year,
                 thing: by device, room: by room, cause: by cause, stretch: each time}
asked_stretch: {highest: the longest, lowest: the shortest, earliest: the first time, latest: the last time}
asked_across: {mean: "{per} on average", median: "{per} as a median", minimum: "{per} at the least",
               maximum: "{per} at the most", sum: "{per} in total", count: "{per}"}

relative_periods: {now: now, today: today, yesterday: yesterday, this_week: this week, last_week: last week,
                   this_weekend: this weekend, last_weekend: last weekend, this_month: this month, last_month: last month,
                   this_quarter: this quarter, last_quarter: last quarter, this_year: this year, last_year: last year}
# As after "ago" and "in the past".
counted_units:
  minute: [1 minute, "{count} minutes"]
  hour: [1 hour, "{count} hours"]
  day: [1 day, "{count} days"]
  week: [1 week, "{count} weeks"]
  weekend: [1 weekend, "{count} weekends"]
  month: [1 month, "{count} months"]
  quarter: [1 quarter, "{count} quarters"]
  year: [1 year, "{count} years"]
