# What sets an automation off, as Home Assistant has it.
set_off:
  it: Sie
  that_automation: Diese Automation
  at: "{it} läuft {times}{ending}."
  when: "{it} läuft, wenn {events}{ending}."
  at_and_when: "{it} läuft {times} oder wenn {events}{ending}."
  if_conditions: ", sofern ihre Bedingungen erfüllt sind"
  as_at: ", so wie {moment}"
  as_with: ", so wie {moment} mit {reading}"
  others: Sie hat noch weitere Auslöser.

  at_clock: "um {time}{o_clock}"
  at_sun: "bei {point}"
  before_sun: "{length} vor {point}"
  after_sun: "{length} nach {point}"
  at_helper: "zu der Zeit, die {point} angibt"
  before_helper: "{length} vor der Zeit, die {point} angibt"
  after_helper: "{length} nach der Zeit, die {point} angibt"
  sunrise: Sonnenaufgang
  sunset: Sonnenuntergang
  dawn: Beginn der Morgendämmerung
  dusk: Ende der Abenddämmerung
  every: "alle {length}"
  every_1: jede Sekunde
  every_60: jede Minute
  every_3600: jede Stunde
  every_86400: einmal am Tag

  all_left: alle das Haus verlassen haben
  all_left_held: "{length} lang niemand zu Hause ist"
  first_home: die erste Person nach Hause kommt
  first_home_held: "{length} lang jemand zu Hause ist"
  start: Home Assistant startet
  changes: "{name} sich ändert"
  changes_held: "{name} {length} lang unverändert ist"
  from_to: "{name} von „{before}“ auf „{state}“ wechselt"
  state_held: "{name} {length} lang {state} ist"
  level: "{name} {limits} liegt"
  level_held: "{name} {length} lang {limits} liegt"
  elevation: "die Sonnenhöhe {limits} liegt"
  elevation_held: "die Sonnenhöhe {length} lang {limits} liegt"
  current_temperature: "{name} eine Temperatur {limits} misst"
  current_temperature_held: "{name} {length} lang eine Temperatur {limits} misst"
  current_humidity: "{name} eine Luftfeuchtigkeit {limits} misst"
  current_humidity_held: "{name} {length} lang eine Luftfeuchtigkeit {limits} misst"
  current_position: "{name} eine Position {limits} hat"
  current_position_held: "{name} {length} lang eine Position {limits} hat"
  a_while: eine Weile
  above: "über {above}"
  below: "unter {below}"
  between: "zwischen {above} und {below}"
  value_of: "dem Wert, den {name} angibt,"
