# How sources are found among a thing's entities, and how their states are read.
#
# A rule fits an entity when all its fields do. A field with a list asks for any one of it.
#   domain, class     as in Home Assistant, or as `classes` gives it. `not_domain` is the opposite.
#   unit              the unit that it converts to, or "" for none
#   named, also       a word of the language packs, in its name or its device's
#   own               the same, in what its name adds to its device's
#   ends              the same, among the last words of its name, back to the one for what it measures
#   not_named, not_own
#   only              what its name adds to its device's has no other words than these, fillers and its area's
#   all_words         the same for its whole name
#   main              whether it bears just its device's name
#   on_device         whether it has a device, unlike a helper
#   seen, not_seen    what its history has shown (behaviour.py)
#   of, not_of        the kind or group of its device
#   where             a word in the name of its area
#   beside, lacks     another entity of its device fits one of these; none does
# What a rule then gives:
#   attribute         that attribute in place of the state
#   phases            how the states are read as on, paused and off
#   take              `one`: the plainest (the default). `all`. `whole`: a total, or else its tariffs or phases.
#                     `sole`: the same, but nothing if two devices fit.

# For entities without a class. An export has nothing but ids, so the name may have to do.
classes:
  - {is: price, domain: [sensor, input_number], unit: [/kWh, /L]}
  - {is: power, domain: sensor, unit: W}
  - {is: energy, domain: sensor, unit: kWh}
  - {is: temperature, domain: sensor, unit: °C}
  - {is: humidity, domain: sensor, unit: "%", named: humidity}
  - {is: battery, domain: sensor, unit: "%", named: [battery, level], not_named: [toner, probe, water]}
  - {is: gas, domain: sensor, unit: L, named: [gas, gas_meter]}
  - {is: water, domain: sensor, unit: L, named: [water, water_meter]}
  - &bare {is: monetary, domain: sensor, unit: "", not_seen: words, ends: cost}
  - {<<: *bare, is: price, ends: price}
  - {<<: *bare, is: temperature, ends: temperature}
  - {<<: *bare, is: humidity, ends: humidity}
  - &counting {<<: *bare, is: gas, not_seen: [words, wavering], named: [gas, gas_meter], ends: [use, total, period, gas, gas_meter]}
  - {<<: *counting, is: water, named: [water, water_meter], ends: [use, total, period, water_meter]}
  - {<<: *counting, is: energy, named: [], ends: energy}
  - {<<: *counting, is: energy, named: power, ends: period}
  - {<<: *bare, is: power, ends: power}
  - {<<: *counting, is: energy, named: [], ends: [use, import, export, production, charge, discharge], seen: rising}
  - {<<: *bare, is: power, ends: use, seen: wavering}
  - {<<: *bare, is: battery, ends: battery}
  - {is: moisture, domain: binary_sensor, named: leak_sensor}
  - {is: smoke, domain: binary_sensor, named: smoke_alarm}
  - {is: battery, domain: binary_sensor, named: battery, not_named: charge}
  - {is: occupancy, domain: binary_sensor, named: occupancy}
  - {is: motion, domain: binary_sensor, named: [motion, motion_sensor]}
  - {is: vibration, domain: binary_sensor, named: vibration}
  - {is: connectivity, domain: binary_sensor, named: [connection, internet]}
  - {is: window, domain: binary_sensor, named: window, not_named: [lock, status]}
  - {is: door, domain: binary_sensor, named: door, not_named: [lock, status]}

# Words that tell what is measured of a thing, and not which thing it is.
measures: [power, energy, temperature, humidity, battery, level, electrical, filler, total, period, past, use, cost,
           operation, status, running, plug, switch, room_sensor, vibration, connection, tariff, phase]

# Words that tell the quantity.
quantities: [power, energy, temperature, humidity, battery, electrical, cost, price]

# Each list has states, or keys of `thing_states` in the language packs. The first of off, paused and on counts.
# A pause carries a run on, and begins none. Without `otherwise`, any other state tells nothing.
phases:
  switch: {on: ["on", open, opening, closing], off: ["off", closed]}
  work: {on: [working], paused: [pausing], off: [resting]}
  robot: {on: [cleaning, mowing], paused: [paused, returning, error], otherwise: "off"}
  charging: {on: [charging], off: [resting], otherwise: "off"}
  screen: {on: ["on", playing, paused, buffering, idle], otherwise: "off"}
  in_use: {on: ["on", playing, paused, buffering], otherwise: "off"}
  playing: {on: [playing, buffering], otherwise: "off"}
  acting: {on: [heating, cooling, drying, humidifying], otherwise: "off"}
  heating: {on: [heating], off: [hot_water, resting], otherwise: "off"}
  cooling: {on: [cooling], off: [resting], otherwise: "off"}
  demand: {off: ["0"], otherwise: "on"}
  home: {on: [home], otherwise: "off"}
  connected: {on: [connected], off: [resting], otherwise: "off"}
  # A Z-Wave device's status stays available, and says "dead".
  available: {off: [unavailable, dead], otherwise: "on"}

rules:
  connectivity: {domain: binary_sensor, class: connectivity, not_own: [internet, car_charger, charge], only: [connection, status], phases: switch}
  availability: {not_domain: [button, event, update, scene, device_tracker, notify], phases: available}
  battery_level: {domain: sensor, class: battery}
  battery_low: {domain: binary_sensor, class: battery, phases: switch}
  update: {domain: update, phases: switch, take: all}

  relay: {domain: switch, only: [switch, plug, power, status], phases: switch}
  switched_relay: {domain: switch, only: [switch, plug, power, status], seen: switched, phases: switch}
  power: {domain: sensor, class: power, not_named: &unreal [not_measured, past], not_own: [phase, export, period]}
  phase_power: {domain: sensor, class: power, not_named: *unreal, own: phase, take: whole}
  energy: &energy {domain: sensor, class: energy, not_named: *unreal, not_own: [period, phase, tariff, export, production, power, gas]}
  split_energy: {<<: *energy, not_own: [period, export, production, power, gas], take: whole}
  period_energy: {<<: *energy, not_own: [export, production, gas], take: whole}
  door: {domain: binary_sensor, class: [door, opening], phases: switch, take: all}
  contact: {domain: binary_sensor, class: [door, garage_door, window, opening], phases: switch}

  operation: &operation {domain: sensor, unit: "", own: operation, not_seen: [numbers, foreign], on_device: true, phases: work}
  own_status: {<<: *operation, own: status, only: [status, washer, dryer, dishwasher, oven, printer_3d, running], seen: working}
  main_status: {<<: *operation, own: [], class: enum, main: true, not_named: program}
  own_running: {domain: binary_sensor, class: [running, ""], own: running, only: [running, status], on_device: true, phases: switch}
  untried_status: {domain: [sensor, input_select], unit: "", named: [operation, status], only: [operation, status], not_seen: [numbers, foreign], phases: work}
  helper_running: {domain: [binary_sensor, input_boolean], class: [running, power, ""], all_words: [running, status, power], phases: switch}
  vibration: {domain: binary_sensor, class: [vibration, moving], phases: switch}
  robot: {domain: [vacuum, lawn_mower], phases: robot}
  valve: {domain: valve, phases: switch, take: all}
  charging: {domain: binary_sensor, class: [battery_charging, running, ""], own: charge, only: [charge, battery, status], phases: switch}
  charging_status: &charging {domain: sensor, unit: "", own: [status, operation], only: [status, operation, charge, car], not_seen: numbers, phases: charging}
  tried_charging_status: {<<: *charging, own: [status, operation, charge], seen: charging}
  state_of_charge: {domain: sensor, class: battery, not_named: *unreal}

  climate_action: &action {domain: climate, attribute: hvac_action, not_seen: no_action, phases: acting, take: all}
  heating_action: {<<: *action, not_named: &no_zone [probe, water_heater, fridge, freezer, aquarium, oven, sauna], not_seen: [no_action, only_cools], phases: heating}
  cooling_action: {<<: *action, not_named: *no_zone, seen: cools, phases: cooling}
  heating_demand: {domain: sensor, unit: "%", own: heating, phases: demand}
  heating_active: {domain: binary_sensor, own: [heating, boiler], only: [heating, boiler, running, status], phases: switch}
  heating_status: {domain: sensor, unit: "", own: [status, operation], seen: heating, phases: heating}
  cooling_power: {domain: sensor, class: power, not_named: *unreal, lacks: [{domain: climate, not_seen: only_cools}]}
  flame: {domain: binary_sensor, own: [flame, boiler], only: [flame, boiler, running, status], phases: switch}
  compressor: {domain: binary_sensor, own: compressor, only: [compressor, running, status], phases: switch}
  climate_temperature: {domain: climate, attribute: current_temperature, not_seen: no_temperature}
  climate_humidity: {domain: climate, attribute: current_humidity, seen: humidity}
  set_point: {domain: climate, attribute: temperature}
  climate_mode: {domain: climate}
  water_heater_temperature: {domain: water_heater, attribute: current_temperature, not_seen: no_temperature}
  water_heater_set_point: {domain: water_heater, attribute: temperature}
  humidifier_action: {domain: humidifier, attribute: action, seen: action, phases: acting}
  humidifier_state: {domain: humidifier, phases: switch}
  humidifier_humidity: &humidifier {domain: humidifier, attribute: current_humidity, seen: humidity}
  # A plug's own thermometer tells how warm the plug is.
  inside_temperature: &inside {domain: sensor, class: temperature, not_named: *unreal, not_own: [device, plug, processor, outdoors, ambient], lacks: [{domain: switch, only: [switch, plug]}]}
  own_temperature: {domain: sensor, class: temperature, not_named: *unreal}
  own_humidity: {domain: sensor, class: humidity, not_named: *unreal}
  added_temperature: {<<: *inside, on_device: false, lacks: []}
  fridge_temperature: {<<: *inside, not_own: [device, plug, processor, ambient, freezer]}

  screen: {domain: media_player, class: tv, of: tv, phases: screen, take: all}
  player_on: {domain: media_player, phases: in_use, take: all}
  playing: {domain: media_player, phases: playing, take: all}
  app: {domain: media_player, attribute: app_name, seen: app}
  fan: {domain: fan, phases: switch}
  light: {domain: light, phases: switch}
  brightness: {domain: light, attribute: brightness, seen: brightness}
  position: {domain: cover, attribute: current_position, seen: position}
  ring: {class: doorbell}
  presence: {domain: binary_sensor, class: [occupancy, presence], phases: switch}
  motion: {domain: binary_sensor, class: motion, phases: switch}
  person: {domain: person, phases: home}
  people: {domain: person, phases: home, take: all}
  trackers: {domain: device_tracker, of: phone, phases: home, take: all}

  room_sensor: &air
    domain: sensor
    class: temperature
    of: [room_sensor]
    only: &air_words [temperature, humidity, room_sensor, room, inside, ambient, average, motion_sensor, thermostat, button]
    not_named: &not_air [not_measured, past, period, probe, processor, outdoors, water, battery, heating, boiler, heat_pump,
                         water_heater, fridge, freezer, aquarium, server, printer_3d, oven, small_appliance, sauna, car, solar,
                         dryer, washer, dishwasher, hob, computer, router, heater]
    not_seen: [frozen, chilled, hot]
    lacks: [&plant {class: [moisture, conductivity]}]
  room_climate_sensor: {<<: *air, beside: [{class: humidity}]}
  room_average: {<<: *air, named: average}
  cold_room_sensor: {<<: *air, where: unheated, not_seen: frozen}
  room_thermostat_sensor: &by_thermostat
    <<: *air
    of: &zones [thermostat, air_conditioner, heater]
    not_named: [not_measured, past, period, probe, outdoors, water, fridge, freezer, aquarium]
  room_thermostat: {domain: climate, of: *zones, not_named: *no_zone, attribute: current_temperature, not_seen: no_temperature}
  other_room_sensor: &by_other {<<: *air, of: [motion_sensor, purifier, humidifier, dehumidifier, smoke_alarm, button], not_seen: [frozen, hot]}
  indoor_station: &console {<<: *air, of: weather, own: inside}
  indoor_station_humidity: {<<: *console, class: humidity}
  room_humidity: {<<: *air, class: humidity, of: [room_sensor, thermostat], lacks: [*plant, {class: temperature, seen: frozen}]}
  room_thermostat_humidity: {domain: climate, of: *zones, not_named: *no_zone, attribute: current_humidity, seen: humidity}
  other_room_humidity: {<<: *by_other, class: humidity}
  room_humidifier: *humidifier
  room_occupancy: {domain: binary_sensor, class: [motion, occupancy, presence], not_of: [car, phone, camera, doorbell, vacuum, mower, computer], not_named: [bed, outdoors, doorbell], phases: switch, take: all}

  outdoor_sensor: &outside
    domain: sensor
    class: temperature
    named: outdoors
    of: [room_sensor, weather]
    only: [temperature, humidity, room_sensor, outdoors, ambient, average]
    not_named: [not_measured, past, period, probe, water, unheated, sauna, freezer, fridge, inside]
    lacks: [*plant]
    on_device: true
  station_outdoor_sensor: {<<: *outside, own: outdoors, of: weather}
  garden_sensor: &garden {<<: *outside, named: [], where: outdoors, of: [room_sensor, weather, motion_sensor], on_device: null}
  machine_outdoor_sensor: {<<: *outside, of: [], not_of: [car], not_named: [not_measured, past, period, probe], on_device: null}
  weather_sensor: &station {<<: *outside, named: [], of: weather, only: [temperature, humidity]}
  weather_temperature: {domain: weather, attribute: current_temperature}
  outdoor_humidity: {<<: *outside, class: humidity, of: [], not_of: [car], on_device: null}
  garden_humidity: {<<: *garden, class: humidity}
  weather_sensor_humidity: {<<: *station, class: humidity}
  weather_humidity: {domain: weather, attribute: current_humidity}
  weather: {domain: weather}

  internet: {domain: binary_sensor, class: connectivity, named: internet, phases: switch}
  router_connection: {domain: binary_sensor, class: connectivity, of: router, own: connection, phases: switch}
  internet_status: {domain: sensor, unit: "", named: internet, also: [status, connection], seen: words, phases: connected}

  grid_import: &supply
    domain: sensor
    class: energy
    of: [supply, plug]
    named: import
    not_named: [not_measured, past, gas, gas_meter, water, export, self_use, charge, discharge, production]
    not_own: [solar, battery, load]
    lacks: [{domain: switch, main: true}]
    take: whole
  meter_use: {<<: *supply, of: electricity_meter, named: [], only: [energy, use, total, period, tariff, phase, electricity, grid, power], take: sole}
  named_electricity: {<<: *supply, named: [electricity, grid], also: [energy, use, total, period, tariff], all_words: [electricity, grid, house, energy, use, total, period, tariff], not_own: house}
  grid_export: {<<: *supply, named: export, not_named: [not_measured, past, gas, water, import, self_use, charge, discharge]}
  meter_production: {<<: *supply, of: electricity_meter, named: production, not_named: [not_measured, past, solar]}
  solar_production: &solar
    <<: *supply
    named: [solar, production]
    own: [solar, production]
    not_own: []
    not_named: [not_measured, past, string, use, import, export, grid, self_use, charge, discharge, battery]
    lacks: [{of: electricity_meter, own: [tariff, import]}]
  inverter_energy: {<<: *solar, of: solar, named: [], own: [], only: [energy, total, period, air_conditioner, solar], lacks: []}
  battery_charge: &charge {<<: *supply, named: charge, not_own: [], also: [battery, home_battery, solar], not_named: [not_measured, past, discharge, car, grid, import]}
  battery_discharge: {<<: *charge, named: discharge, also: [], not_named: [not_measured, past, car, grid, export]}
  home_battery_level: {domain: sensor, class: battery, of: [home_battery, solar], not_named: *unreal}
  house_use: &house
    <<: *supply
    named: use
    own: [use]
    not_own: [solar]
    of: [solar, home_battery]
    only: [use, house, energy, power, total, period]
    not_named: [not_measured, past, grid, self_use, battery]
  house_power: {<<: *house, class: power, only: [use, house, power, total]}
  named_use: &named {<<: *house, of: [supply, plug], on_device: false, only: [], also: [house, total], all_words: [use, house, total, electricity, energy, power], not_named: period}
  named_power: {<<: *named, class: power}
  grid_power: {<<: *supply, class: power, named: grid, only: [grid, power, total], not_of: solar, take: one}
  meter_power: {<<: *supply, class: power, of: electricity_meter, named: [], only: [power, total, phase, use, electricity], take: sole}
  solar_power: {<<: *solar, class: power, take: one}
  inverter_power: {<<: *solar, class: power, of: solar, named: [], own: [], only: [power, air_conditioner, solar], lacks: [], take: one}
  electricity_price: {class: price, unit: [/kWh, ""], not_named: [not_measured, past, average, period, gas, water, export, tariff, car, car_charger]}
  electricity_cost: &cost {domain: sensor, class: monetary, named: [electricity, electricity_meter, import], all_words: [electricity, electricity_meter, import, grid, energy, cost, total, period, use], take: whole}
  gas: {domain: sensor, class: gas, not_named: *unreal, take: whole}
  water: {domain: sensor, class: water, not_named: *unreal, take: whole}
  house_gas: {domain: sensor, class: gas, of: supply, not_named: *unreal, take: sole}
  house_water: {domain: sensor, class: water, of: supply, not_named: [not_measured, past, outdoors, probe], take: sole}
  gas_price: {class: price, named: [gas, gas_meter], not_named: *unreal}
  water_price: {class: price, named: [water, water_meter], not_named: *unreal}
  gas_cost: {<<: *cost, named: [gas, gas_meter], all_words: [gas, gas_meter, cost, total, period, use]}
  water_cost: {<<: *cost, named: [water, water_meter], all_words: [water, water_meter, cost, total, period, use]}
