# The kinds of thing. Their names are in the language packs, and the rules that are named here in rules.yaml.
#
#   like       a group, from which it takes all that it does not give itself. Aspects are added to the group's.
#   aspects    for each, its rules. The first rule that finds a source counts.
#   is         an entity that settles the kind, whatever the device is called. The first kind counts.
#   suggests   an entity that gives the kind when no name does. The first kind counts.
#   by_name    whether a name can give the kind. One of its aspects must have a source then, beside its health.
#   shown_by   or else it must have such an entity
#   vague      whether it says so little that the name of a product counts for more
#   prevails   whether its name counts before any other beside it, as in "TV lamp" and "car heater"
#   varied     whether its names mean different things, such as an iron and a toaster, which then never join
#   joins      the kind of thing that it can be a part of: its own, for a washer and its plug.
#   carries    whether its entities may stand for other things, as a power strip's do.
#   gathers    it runs when this aspect of any other thing is on
#   operation  `attended`: somebody is with it while it runs. `started`: and then left. `automatic`: it needs nobody.
#   runs       for a thing with runs, what is usual: the fields of `RunPriors` in runs/model.py.
#   levels     the same, for a thing that has no runs and is only on or off by its power.

# Of every device.
health:
  online: [connectivity, availability]
  battery: [battery_level, battery_low]
  update: [update]

groups:
  device: {}
  plug:
    carries: true
    aspects: &metered
      switch: [relay]
      power: [power, phase_power]
      energy: [energy, split_energy, period_energy]
  machine:
    by_name: true
    joins: same
    aspects: &machine
      <<: *metered
      running: [operation, own_status, main_status, own_running, power, phase_power, untried_status, helper_running, switched_relay]
  appliance:
    by_name: true
    joins: same
    aspects:
      <<: *machine
      door: [door]
  climate:
    by_name: true
    operation: automatic
    joins: same
    aspects: &climate
      <<: *metered
      running: [climate_action, flame, compressor, own_running, power, phase_power, switched_relay]
      heating: [heating_action]
      cooling: [cooling_action]
      temperature: [climate_temperature]
      humidity: [climate_humidity]
      set_point: [set_point]
      mode: [climate_mode]
  supply: {by_name: true, carries: true, joins: same, operation: automatic}
  whole: {operation: automatic}
  # A home has just one, whose id is its kind.
  single: {operation: automatic}

kinds:
  person: {like: whole, is: [{domain: person}], aspects: {home: [person]}}
  vacuum:
    like: machine
    operation: started
    is: [{domain: vacuum}]
    aspects: {running: [robot]}
    runs: {shortest_minutes: 2, pause_minutes: 5, is_announced: true}
  mower:
    like: machine
    operation: automatic
    is: [{domain: lawn_mower}]
    aspects: {running: [robot, operation, own_status]}
    runs: {shortest_minutes: 2, pause_minutes: 5, is_announced: true}
  car:
    like: machine
    operation: automatic
    prevails: true
    shown_by: [{domain: [climate, lock, device_tracker]}]
    is: [{domain: sensor, own: odometer, not_own: car}]
    aspects: {running: [], switch: [], power: [], energy: [], level: [state_of_charge], battery: [], charging: [charging, tried_charging_status, charging_status]}

  washer:
    like: appliance
    operation: started
    suggests: [{own: spin}]
    aspects: &laundry
      running: [operation, own_status, main_status, own_running, power, untried_status, helper_running, vibration, switched_relay]
    runs: &programme
      least_work_watts: 60
      most_standby_watts: 15
      resting_share: 0.005
      pause_minutes: 3
      shortest_minutes: 10
      least_kwh: 0.025
      programme_minutes: 60
      soak_minutes: 30
      turning_share: 0.25
      loosening_minutes: 20
      is_announced: true
  dryer:
    like: appliance
    operation: started
    aspects: *laundry
    runs:
      <<: *programme
      least_work_watts: 100
      resting_share: 0.02
      shortest_minutes: 8
      least_kwh: 0.06
      programme_minutes: 45
      soak_minutes: 10
      turning_share: 0.75
      loosening_minutes: 0
  dishwasher:
    like: appliance
    operation: started
    runs:
      <<: *programme
      pause_minutes: 5
      least_kwh: 0.05
      soak_minutes: 45
      drying_minutes: 75
      turning_share: 0
      loosening_minutes: 0
  oven:
    like: appliance
    runs: &heats {shortest_minutes: 3, pause_minutes: 10, least_work_watts: 300, resting_share: 0.1, is_announced: true}
  hob:
    like: machine
    runs: {<<: *heats, shortest_minutes: 1, pause_minutes: 5, least_work_watts: 150, resting_share: 0.04}
  microwave:
    like: appliance
    runs: {<<: *heats, shortest_minutes: 0.2, pause_minutes: 1}
  coffee_machine:
    like: machine
    runs: {<<: *heats, shortest_minutes: 0.3, pause_minutes: 3, most_standby_watts: 40, least_kwh: 0.005}
  kettle:
    like: machine
    runs: {<<: *heats, shortest_minutes: 0.3, pause_minutes: 0.5}
  small_appliance:
    like: machine
    varied: true
    runs: {shortest_minutes: 0.5, pause_minutes: 3, least_work_watts: 20, is_announced: true}
  appliance:
    like: appliance
    operation: started
    by_name: false
    vague: true
    joins: null
    suggests: [{domain: sensor, class: enum, own: [operation, program], beside: [{own: [door, program]}]}]
    runs: {shortest_minutes: 1, pause_minutes: 5, least_work_watts: 20, is_announced: true}
  printer_3d:
    like: machine
    operation: started
    suggests: [{own: nozzle}]
    runs: {shortest_minutes: 5, pause_minutes: 5, least_work_watts: 30, resting_share: 0.15, is_announced: true}
  car_charger:
    like: machine
    operation: automatic
    aspects: {running: [tried_charging_status, charging, power, phase_power, charging_status]}
    runs: {shortest_minutes: 2, pause_minutes: 15, least_work_watts: 700, most_standby_watts: 150, is_announced: true}
  charger:
    like: machine
    operation: automatic
    varied: true
    runs: {shortest_minutes: 5, pause_minutes: 10, most_standby_watts: 10, resting_share: 0.1, is_announced: true}
  pump:
    like: machine
    operation: automatic
    varied: true
    runs: {shortest_minutes: 0.1, pause_minutes: 0.5, least_work_watts: 10, resting_share: 0.1}
  irrigation: {like: machine, operation: automatic, aspects: {running: [own_running, valve, switched_relay]}}
  sauna: &bath
    like: machine
    levels: &heavy {least_work_watts: 200, most_standby_watts: 200, resting_share: 0.08}
    aspects: {running: [climate_action, own_running, power, switched_relay], temperature: [climate_temperature]}
  hot_tub: {<<: *bath, operation: automatic}
  pool_heater: {<<: *bath, operation: automatic}

  fridge:
    like: appliance
    operation: automatic
    levels: &compressor {least_work_watts: 20, resting_share: 0.35, pause_minutes: 1, shortest_minutes: 2}
    aspects: {running: [compressor, power], temperature: [fridge_temperature, inside_temperature, added_temperature]}
  freezer: {like: appliance, operation: automatic, aspects: {running: [compressor, power], temperature: [inside_temperature, added_temperature]}, levels: *compressor}
  dehumidifier:
    like: machine
    operation: automatic
    suggests: [{domain: humidifier, class: dehumidifier}]
    aspects: &humidifying
      running: [humidifier_action, own_running, power, humidifier_state, switched_relay]
      humidity: [humidifier_humidity]
  humidifier: {like: machine, operation: automatic, suggests: [{domain: humidifier}], aspects: *humidifying}
  purifier: {like: machine, operation: automatic, suggests: [{domain: fan, beside: [{class: [pm25, aqi]}]}], aspects: {running: [fan, power, switched_relay]}}
  heater: {like: climate, varied: true, aspects: {heating: [heating_action], cooling: []}}
  heat_pump:
    like: climate
    levels: *heavy
    suggests: [{domain: binary_sensor, own: compressor}]
    aspects:
      running: [compressor, own_running, climate_action, power, phase_power]
      heating: [heating_status, heating_active, heating_action, compressor, power, phase_power]
      cooling: [cooling_action]
  boiler:
    like: climate
    suggests: [{domain: binary_sensor, own: flame}]
    aspects:
      running: [flame, own_running, heating_active, climate_action, switched_relay]
      heating: [heating_active, flame, heating_status, heating_action, own_running]
  air_conditioner: {like: climate, varied: true, aspects: {cooling: [cooling_action, cooling_power]}, levels: {least_work_watts: 60, most_standby_watts: 60}}
  thermostat:
    like: climate
    suggests: [{domain: climate}]
    aspects: {running: [climate_action, heating_demand], heating: [heating_action, heating_demand]}
  water_heater:
    like: machine
    operation: automatic
    levels: *heavy
    suggests: [{domain: water_heater}]
    aspects:
      running: [own_running, compressor, power, phase_power, switched_relay]
      temperature: [water_heater_temperature, inside_temperature, added_temperature]
      set_point: [water_heater_set_point]

  tv:
    like: machine
    levels: {least_work_watts: 20, most_standby_watts: 45, resting_share: 0.15, shortest_minutes: 2}
    suggests: [{domain: media_player, class: tv}]
    aspects: {running: [screen, player_on, power, switched_relay], app: [app]}
  tv_box: {like: machine, joins: tv, aspects: {running: [player_on, power], app: [app]}}
  console: {like: machine, varied: true, aspects: {running: [player_on, own_running, power, switched_relay], app: [app]}}
  speaker: {like: machine, varied: true, suggests: [{domain: media_player}], aspects: {running: [playing, power], app: [app]}}
  computer: {like: machine, varied: true, levels: {least_work_watts: 8, most_standby_watts: 15, shortest_minutes: 2}}
  printer: {like: machine, suggests: [{own: toner}]}
  router:
    like: machine
    operation: automatic
    joins: null
    suggests: [{class: [connectivity, data_rate], own: internet}]
    aspects: {running: []}
  server: {like: machine, operation: automatic, joins: null, shown_by: [{own: processor, on_device: true}], aspects: {running: []}}
  aquarium: {like: machine, operation: automatic, aspects: {running: [], temperature: [inside_temperature, added_temperature]}}

  home_battery:
    like: supply
    suggests: [{class: energy, own: discharge, beside: [{class: battery}], lacks: [{own: [production, solar]}]}]
    aspects:
      level: [state_of_charge]
      battery: []
      charge: [battery_charge]
      discharge: [battery_discharge]
  solar:
    like: supply
    suggests: [{class: [energy, power], own: solar, not_named: not_measured, lacks: [{own: import}]}]
    aspects: {solar: [solar_production, inverter_energy], power: [solar_power, inverter_power], battery: []}
  electricity_meter:
    like: supply
    suggests: [{class: energy, own: import, lacks: [{domain: [switch, light]}]}]
    shown_by: [{class: [power, energy]}]
  gas_meter: {like: supply, suggests: [{class: gas}], aspects: {gas: [gas]}}
  water_meter: {like: supply, suggests: [{class: water}], aspects: {water: [water]}}

  weather:
    like: device
    suggests: [{domain: weather}, {class: [wind_speed, precipitation, precipitation_intensity]}]
  leak_sensor: {like: device, is: [{domain: binary_sensor, class: moisture, lacks: [&doing {class: [power, energy, enum, water, running]}, {class: [wind_speed, precipitation]}]}]}
  smoke_alarm: {like: device, is: [{domain: binary_sensor, class: [smoke, carbon_monoxide, gas], lacks: [*doing]}]}
  doorbell: {like: device, is: [{class: doorbell}], aspects: {ring: [ring]}}
  camera: {like: device, is: [{domain: camera, lacks: [*doing, {own: nozzle}]}]}
  alarm: {like: device, is: [{domain: alarm_control_panel}]}
  lock: {like: device, is: [{domain: lock, main: true}], suggests: [{domain: lock}], aspects: {door: [door]}}
  gate: {like: device, is: [{domain: cover, class: [garage, gate, door]}, {domain: cover, class: "", named: [gate, door]}], aspects: {position: [position]}}
  blind: {like: device, is: [{domain: cover}], aspects: {position: [position]}}
  fan: {like: machine, joins: null, suggests: [{domain: fan}], aspects: {running: [fan, power, relay]}}
  lamp:
    like: device
    prevails: true
    by_name: true
    is: [{domain: light, main: true, lacks: [{domain: fan}]}]
    suggests: [{domain: light}]
    aspects: {<<: *metered, running: [light, relay], brightness: [brightness]}
  motion_sensor:
    like: device
    is: [{domain: binary_sensor, class: [motion, occupancy, presence], lacks: [*doing, {domain: [climate, switch, media_player]}]}]
    aspects: {occupied: [presence, motion]}
  window: {like: device, suggests: [{domain: binary_sensor, class: window}, {class: [opening, door], named: window}], aspects: {door: [contact]}}
  door: {like: device, suggests: [{domain: binary_sensor, class: [door, garage_door]}, {class: opening, named: door}], aspects: {door: [contact]}}
  contact: {like: device, suggests: [{domain: binary_sensor, class: opening}], aspects: {door: [contact]}}
  phone: {like: device, shown_by: [{class: battery}], vague: true, by_name: true, suggests: [{domain: device_tracker, beside: [{class: battery}]}], aspects: {charging: [charging]}}
  plug:
    like: plug
    suggests: [{class: [power, energy], not_named: not_measured, lacks: [{class: price}]}, {domain: switch, class: outlet}]
    aspects: {running: [power, phase_power, relay]}
  switch: {like: plug, vague: true, suggests: [{domain: switch, lacks: [{class: humidity}]}], aspects: {running: [relay]}}
  room_sensor: {like: device, carries: true, suggests: [{class: [temperature, humidity, carbon_dioxide], not_own: processor}], aspects: {temperature: [own_temperature], humidity: [own_humidity]}}
  button: {like: device, suggests: [{domain: event, class: button}, {domain: event, beside: [{class: battery}]}]}
  device: {like: device, carries: true, vague: true}

  room:
    like: whole
    aspects:
      temperature: [room_average, room_climate_sensor, room_sensor, cold_room_sensor, room_thermostat_sensor, room_thermostat, indoor_station, other_room_sensor]
      humidity: [room_humidity, room_thermostat_humidity, indoor_station_humidity, other_room_humidity, room_humidifier]
      occupied: [room_occupancy]
  outdoors:
    like: single
    aspects:
      temperature: [station_outdoor_sensor, outdoor_sensor, garden_sensor, machine_outdoor_sensor, weather_sensor, weather_temperature]
      humidity: [outdoor_humidity, garden_humidity, weather_sensor_humidity, weather_humidity]
      weather: [weather]
  internet: {like: single, aspects: {online: [internet, router_connection, internet_status]}}
  household: {like: single, aspects: {home: [people, trackers]}}
  heating: {like: single, gathers: heating, aspects: {running: []}}
  cooling: {like: single, gathers: cooling, aspects: {running: []}}
  electricity:
    like: single
    aspects:
      import: [grid_import, meter_use, named_electricity]
      export: [grid_export, meter_production]
      solar: [solar_production, inverter_energy]
      charge: [battery_charge]
      discharge: [battery_discharge]
      use: [house_use, named_use]
      power: [house_power, named_power]
      grid_power: [grid_power, meter_power]
      solar_power: [solar_power, inverter_power]
      battery_power: []
      level: [home_battery_level]
      price: [electricity_price]
      cost: [electricity_cost]
  gas: {like: single, aspects: {import: [house_gas], price: [gas_price], cost: [gas_cost]}}
  water: {like: single, aspects: {import: [house_water], price: [water_price], cost: [water_cost]}}
