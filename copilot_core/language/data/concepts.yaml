# What holds of the lexicon's concepts in any language. Their words are in each language's lexicon.yaml.

# The entities that a kind describes, as domain, domain.device_class or *.device_class.
kinds:
  light: light
  switch: switch, input_boolean
  outlet: "*.outlet, *.plug"
  fan: fan
  climate: climate
  cover: cover
  blind: cover.blind, cover.shade, cover.shutter
  curtain: cover.curtain
  awning: cover.awning
  door: "*.door, *.garage, *.garage_door"
  gate: "*.gate, *.garage, *.garage_door"
  window: "*.window"
  lock: lock, binary_sensor.lock
  media_player: media_player
  tv: media_player.tv
  speaker: media_player.speaker, media_player.receiver
  vacuum: vacuum
  lawn_mower: lawn_mower
  valve: valve
  water_heater: water_heater
  humidifier: humidifier
  camera: camera
  alarm: alarm_control_panel, siren
  person: person
  tracker: device_tracker
  weather: weather
  sun: sun
  scene: scene
  script: script
  automation: automation
  list: todo
  calendar: calendar
  timer: timer
  button: button, input_button, event
  update: update, binary_sensor.update
  motion: "*.motion, *.occupancy, *.presence, *.moving"
  temperature: "*.temperature"
  humidity: "*.humidity"
  moisture: "*.moisture"
  illuminance: "*.illuminance, binary_sensor.light"
  battery: "*.battery, *.battery_charging"
  power: "*.power"
  energy: "*.energy"
  gas: "*.gas"
  water: "*.water"
  smoke: "*.smoke"
  carbon_monoxide: "*.carbon_monoxide"
  carbon_dioxide: "*.carbon_dioxide"
  particles: "*.pm1, *.pm10, *.pm25, *.aqi"
  pressure: "*.pressure, *.atmospheric_pressure"
  voltage: "*.voltage"
  sound: "*.sound, *.sound_pressure"
  vibration: "*.vibration"
  connectivity: "*.connectivity"
  problem: "*.problem"
  wind: "*.wind_speed"
  rain: "*.precipitation, *.precipitation_intensity"
  sensor: sensor, binary_sensor

# These only say which one of a kind: "the front or the back door".
qualifiers: front, back, left, right, side, main, big, small, north, south, east, west, ceiling, floor, wall, desk,
  bedside
