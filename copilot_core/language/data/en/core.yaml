# A list of two templates is [one, several], chosen by `count`.
general:
  name: "“{name}”"
  home: The home
  someone: Someone
  hidden_name: person

weekdays: {0: Mondays, 1: Tuesdays, 2: Wednesdays, 3: Thursdays, 4: Fridays, 5: Saturdays, 6: Sundays}

duration:
  seconds: ["1 second", "{count} seconds"]
  minutes: ["1 minute", "{count} minutes"]
  hours: ["1 hour", "{count} hours"]
  days: ["1 day", "{count} days"]
  weeks: ["1 week", "{count} weeks"]
  times: [once, "{count} times"]

times:
  morning: in the morning
  day: during the day
  evening: in the evening
  night: at night
  weekday: on workdays
  weekend: at weekends

moods: {relax: Relax, focus: Focus, active: Active, sleep: Sleep, away: Away}

mood_evidence:
  in_use: "{name} is in use."
  nobody_home: Nobody is at home, and nothing has moved for ten minutes.
  moving_about: There has been much movement in the last ten minutes.
  dark_and_still: It is night, no lamp or screen is in use, and no movement has been seen for 20 minutes.
  set_by_user: Someone set this mood within the last hour.

capabilities:
  dimmable: dimmable
  color_temp: colour temperature
  color: colour
  position: position
  power_metering: power metering

# The next four are looked up as device class.state, then domain.state, then state.
states:
  armed: armed
  not_running: not running
  motion.on: detecting motion
  motion.off: clear
  occupancy.on: occupied
  occupancy.off: clear
  presence.on: occupied
  presence.off: clear
  door.on: open
  door.off: closed
  window.on: open
  window.off: closed
  opening.on: open
  opening.off: closed
  garage_door.on: open
  garage_door.off: closed
  moisture.on: wet
  moisture.off: dry
  home: at home
  not_home: away
  above_horizon: up
  below_horizon: down
  standby: on standby
  armed_home: armed (home)
  armed_away: armed (away)
  armed_night: armed (night)
  armed_vacation: armed (holiday)
  heat: heating
  cool: cooling

triggers:
  moisture.on: "{name} gets wet"
  smoke.on: "{name} detects smoke"
  run_ended: "{name} has finished"
  motion.on: "{name} detects motion"
  motion.off: "{name} stops detecting motion"
  occupancy.on: "{name} detects someone"
  occupancy.off: "{name} no longer detects anyone"
  presence.on: "{name} detects someone"
  presence.off: "{name} no longer detects anyone"
  door.on: "{name} opens"
  door.off: "{name} closes"
  window.on: "{name} opens"
  window.off: "{name} closes"
  opening.on: "{name} opens"
  opening.off: "{name} closes"
  garage_door.on: "{name} opens"
  garage_door.off: "{name} closes"
  on: "{name} turns on"
  off: "{name} turns off"
  open: "{name} opens"
  opening: "{name} starts to open"
  closed: "{name} closes"
  closing: "{name} starts to close"
  locked: "{name} is locked"
  unlocked: "{name} is unlocked"
  playing: "{name} starts playing"
  paused: "{name} is paused"
  home: "{name} comes home"
  not_home: "{name} leaves"
  above_horizon: the sun rises
  below_horizon: the sun sets
  pressed: "{name} is pressed"
  event: "{name} reports “{state}”"
  other: "{name} changes to “{state}”"

actions:
  run_begun: started
  on: switched on
  off: switched off
  open: opened
  opening: opened
  closed: closed
  closing: closed
  locked: locked
  unlocked: unlocked
  playing: started
  paused: paused
  cleaning: started
  heat: set to heat
  cool: set to cool
  other: set to “{state}”

orders:
  adjust: "set {name} to {settings}"
  docked: "send {name} back to its dock"
  on: "switch on {name}"
  off: "switch off {name}"
  open: "open {name}"
  closed: "close {name}"
  playing: "start {name}"
  paused: "pause {name}"
  cleaning: "start {name}"
  heat: "set {name} to heat"
  cool: "set {name} to cool"
  other: "set {name} to “{state}”"

settings:
  value: "{value}"
  brightness: "{value}% brightness"
  color_temp_kelvin: "{value} K"
  temperature: "{value}°"
  target_temp_low: "at least {value}°"
  target_temp_high: "at most {value}°"
  humidity: "{value}% humidity"
  current_position: "{value}% open"
  percentage: "{value}% speed"
  volume_level: "{value}% volume"

looks: {hue_0: red, hue_30: orange, hue_55: yellow, hue_120: green, hue_180: turquoise, hue_240: blue, hue_280: purple, hue_320: pink,
        flash_1: flashing}

habit:
  exact_clock: "At {time}"
  exact_sun: "At {sun}"
  exact_before_sun: "{duration} before {sun}"
  exact_after_sun: "{duration} after {sun}"
  retold_sequence: "When {trigger}, {device} is {action} by {automation}{conditions}."
  retold_routine: "{moment}, {device} is {action} by {automation}{conditions}."
  its_conditions: ", if its conditions hold"
  passes_above: "{name} rises above {above}"
  passes_below: "{name} falls below {below}"
  passes_above_or_at: "{name} rises to {above}"
  passes_below_or_at: "{name} falls to {below}"
  stayed_above_or_at: "{name} has been at least {above} for {duration}"
  stayed_below_or_at: "{name} has been at most {below} for {duration}"
  passes_within: "{name} comes to be between {above} and {below}"
  stayed_above: "{name} has been above {above} for {duration}"
  stayed_below: "{name} has been below {below} for {duration}"
  stayed_within: "{name} has been between {above} and {below} for {duration}"
  adjusted: "set to {settings}"
  attribute_of: "{attribute} of {name}"
  attribute_current_temperature: the temperature
  attribute_current_humidity: the humidity
  attribute_temperature: the temperature setting
  attribute_humidity: the humidity setting
  attribute_current_position: the position
  sequence: "When {trigger}, {device} is usually {action} within {window}{conditions}."
  routine: "{moment}, {device} is usually {action}{conditions}."
  lasted: "{name} has been {state} for {duration}"
  clock: "Around {time}"
  at_sun: "Around {sun}"
  before_sun: "About {duration} before {sun}"
  after_sun: "About {duration} after {sun}"
  sunrise: sunrise
  sunset: sunset
  with_settings: "{action} ({settings})"
  conditions: ", but only {conditions}"
  between: "between {after} and {before}"
  on_days: "on {days}"
  in_state: "if {name} is {state}"
  below: "if {name} is below {below}"
  above: "if {name} is above {above}"
  below_or_at: "if {name} is at most {below}"
  above_or_at: "if {name} is at least {above}"
  within: "if {name} is between {above} and {below}"
  tally: "That happened {hits} of {chances} times."
  faded: This has stopped lately.
  automated: An automation does this now.
  watched: There are too few cases to be sure yet.
  unconfirmed: This rule was imported, and your history has not borne it out yet.

preference:
  preferred: "{user} often operates {name}: {count} times, and usually it is {action}."
  avoided: "{user} undid it {count} times when an automation had {action} {name}."

learning:
  retold: ["1 more is the work of your automations.", "{count} more are the work of your automations."]
  not_yet: Nothing has been learned yet, because no learning has run.
  found: ["Found 1 habit in {days} days with {changes} changes.",
          "Found {count} habits in {days} days with {changes} changes."]
  none: "Found no habit yet in {days} days with {changes} changes."
  actions: "Devices were operated {by_hand} times by hand and {automated} times by automations or programs."
  unknown_actions: "For {count} actions the history does not say who made them."
  ignored: "Left out: {count} actions of accounts that are not to be learned from."
  mirrored: "Left out: {count} changes of groups and mirrors."
  away: "Left out: {days} days when nobody was home."
  not_listening: "There is no data for {days} days in between."
  no_actions: No light, switch or other device was operated, so there is nothing to learn from.
  needed: ["A daily habit needs about 1 more day to show.", "A daily habit needs about {count} more days to show."]
  watching: ["1 possible habit is being watched.", "{count} possible habits are being watched."]

suggestion:
  alias_of_several: "{first}, and more"
  and_later: "{order}, and {rest} later {closing}"
  or: " or "
  one_of_others: "one of {count} others"
  other_devices: "{count} others"
  time_comes: "the time comes ({moment})"
  arrival: the first person comes home
  arrival_lasted: "somebody has been at home for {duration}"
  departure: the last person leaves
  departure_lasted: "nobody has been at home for {duration}"
  somebody_home: if somebody is at home
  nobody_home: if nobody is at home
  notice: "send a notice {where}"
  notice_of_reading: "send a notice with {name} {where}"
  notice_saying: "send the notice “{message}” {where}"
  announcement: "announce “{message}” on {speaker}"
  date_locale: en_GB
  in_season: "from {first} to {last}"
  once_a_day: once a day
  in_months: "in {listed}"
  on_days: "on day {listed} of the month"
  to_phones: "to {phones}"
  in_home_assistant: in Home Assistant
  happened: "{trigger}."
  happened_while: "You wanted to know {condition}."
  reminder: This is your reminder.
  replay_runs: "It would have run {runs} in {period}."
  replay_told: "This would have told you {runs} in {period}."
  no_record: There is no history yet to replay it on.
  missing: ["So far that happened {hits} of {chances} times, on {days} days. About 1 more day like these would prove it.",
            "So far that happened {hits} of {chances} times, on {days} days. About {count} more days like these would prove it."]
  no_phone: I know of no phone to send the notice to.
  may_exist: "{automation} may do this already."
  saving_window_open: "In {period}, {name} heated for {hours} hours while a window in that room was open."
  saving_house_empty: "In {period}, the heating ran for {hours} hours that this would have turned down, as nobody was at home."
  saving_standby: "In {period}, {name} stood by unused for {hours} hours of those nights."
  saving_dear_hours: "In {period}, {name} ran for {hours} hours from starts in that time."
  saving_own: "That took {amount}."
  saving_own_priced: "That took {amount}, which cost {cost}."
  saving_house: "In those hours the house used {amount} of gas."
  saving_house_priced: "In those hours the house used {amount} of gas, which cost {cost}."
  saving_unmetered: No meter tells what that took.
  saving_cheaper: "Started at {time}, the same runs would have cost {cheaper}."
  cheaper_notice: "Electricity is usually cheaper from {time}."
  sequence: "When {trigger}, {order}{conditions}."
  routine: "{moment}, {order}{conditions}."
  delayed: "{order} after {delay}"
  replay: "It would have run {runs} in {period}; {hits} you did {same}; {misses} not."
  replay_all: "It would have run {runs} in {period}, and each time you did {same}."
  same: the same
  same_within: "the same within {window}"
  replay_none: "It would not have run in {period}."
  trial_begun: The trial has only just begun.
  origin: Suggested by Home CoPilot.
  new: Home CoPilot has a new suggestion.
  trial_over: A suggestion's trial is over.
  fights: "It would fight {automation}, which has set {device} otherwise around these moments {times}."
  shares_device: "{automation} also controls {device}. Check that the two agree."
  loop: "It would form a loop with {automation}: each could set the other off."
  loop_of_suggestions: It would form a loop with another suggestion. Accept only one of them, or check both.
  undone_by_suggestion: "Together with another suggestion it would switch {device} straight back. Accept only one."
  cause_unknown: The imported history does not say who did this. Check that no automation does it already.
  none_proven: No habit is both done by hand and proven well enough to suggest.
  none_open: No suggestion is waiting for a decision.
  none_of_status: No suggestion has that status.

result:
  entity: "{name} is {state}."
  entity_in_area: "{name} ({area}) is {state}."
  thing_on: "{name} is running."
  thing_off: "{name} is not running."
  no_state: "No state of {name} is recorded."
  reads: "{automation} reads {name}."
  controls: "{automation} controls {name}."
  chain: "{first} That leads on: {rest}"
  context: "{place} {time}: {things}."

note:
  nothing_found: Nothing in this home matches that well enough.
  no_habits: No habit has been learned yet.
  no_matching_habit: No habit of that kind has been seen.
  nothing_for_mood: Nothing here is tied to that mood yet.

# What a thing with that aspect is also searched by.
aspect_words:
  running: running, run, cycle
  use: consumption, usage
  using: use, uses, using, consume, consumes, draw, draws
  cost: cost
  price: price
  set_point: set point, target
