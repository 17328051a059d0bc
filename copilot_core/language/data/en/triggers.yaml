# What sets an automation off, as Home Assistant has it.
set_off:
  it: It
  that_automation: That automation
  at: "{it} runs {times}{ending}."
  when: "{it} runs when {events}{ending}."
  at_and_when: "{it} runs {times}, or when {events}{ending}."
  if_conditions: ", if its conditions hold"
  as_at: ", as {moment}"
  as_with: ", as {moment} with {reading}"
  others: Something else can set it off too.

  at_clock: "at {time}"
  at_sun: "at {point}"
  before_sun: "{length} before {point}"
  after_sun: "{length} after {point}"
  at_helper: "at the time set in {point}"
  before_helper: "{length} before the time set in {point}"
  after_helper: "{length} after the time set in {point}"
  sunrise: sunrise
  sunset: sunset
  dawn: dawn
  dusk: dusk
  every: "every {length}"
  every_1: every second
  every_60: every minute
  every_3600: every hour
  every_86400: once a day

  all_left: everybody has left
  all_left_held: "everybody has been away for {length}"
  first_home: the first person comes home
  first_home_held: "somebody has been at home for {length}"
  start: Home Assistant starts
  changes: "{name} changes"
  changes_held: "{name} has not changed for {length}"
  from_to: "{name} changes from {before} to {state}"
  state_held: "{name} has been {state} for {length}"
  level: "{name} goes {limits}"
  level_held: "{name} has been {limits} for {length}"
  elevation: "the sun's height goes {limits}"
  elevation_held: "the sun's height has been {limits} for {length}"
  current_temperature: "the temperature at {name} goes {limits}"
  current_temperature_held: "the temperature at {name} has been {limits} for {length}"
  current_humidity: "the humidity at {name} goes {limits}"
  current_humidity_held: "the humidity at {name} has been {limits} for {length}"
  current_position: "the position of {name} goes {limits}"
  current_position_held: "the position of {name} has been {limits} for {length}"
  a_while: a while
  above: "above {above}"
  below: "below {below}"
  between: "between {above} and {below}"
  value_of: "the value of {name}"
