# Words for things. An entry is found as a whole word, also in the plural or written without its spaces.
# Where entries overlap the longest counts, so "hair dryer" is no dryer.

# The first is what we call the kind.
thing_kinds:
  washer: washing machine, washer, washer dryer, clothes washer, laundry machine, front load washer, top load washer
  dryer: dryer, drier, tumble dryer, tumble drier, clothes dryer
  dishwasher: dishwasher, dish washer, dishy
  oven: oven, range, cooker, wall oven, steam oven
  hob: hob, cooktop, stove, stovetop
  microwave: microwave, microwave oven
  coffee_machine: coffee machine, coffee maker, coffee, coffee pot, espresso, espresso machine
  kettle: kettle
  small_appliance: >-
    small appliance, toaster, toaster oven, air fryer, fryer, slow cooker, crock pot, rice cooker, instant pot,
    bread maker, sous vide, grill, smoker, iron, hair dryer, straightener, curling iron, boot dryer, shoe dryer,
    filament dryer, pressure washer, treadmill, vacuum sealer, electric blanket, heated blanket, dehydrator, bottle warmer,
    soldering iron, air compressor, dust collector, ice maker
  appliance: appliance
  printer_3d: 3D printer
  vacuum: vacuum, vacuum cleaner, robot vacuum, robovac, hoover
  mower: mower, lawn mower
  car_charger: car charger, EV charger, wallbox, wall connector, EVSE, charge point, charging station, EV charging, Tesla charger
  charger: charger, bike charger, ebike, e bike
  pump: pump, sump, sump pump, well pump, pool pump, pool filter, circulation pump, recirculation pump
  irrigation: irrigation, sprinkler, watering
  sauna: sauna
  hot_tub: hot tub, spa, jacuzzi, spa heat
  pool_heater: pool heater, pool heat, pool heat pump
  fridge: fridge, refrigerator, fridge freezer, kegerator, cooler
  freezer: freezer, deep freeze, deep freezer
  dehumidifier: dehumidifier, dehum, dehu
  humidifier: humidifier
  purifier: air purifier, purifier
  fan: fan, extractor, ventilation, exhaust, hood, range hood, cooker hood, HRV, ERV, MVHR
  heater: heater, space heater, fan heater, towel rail, towel warmer, towel dryer, pellet stove, wood stove, fireplace, heat mat, heat tape
  water_heater: water heater, hot water, hot water heater, hot water tank, immersion, immersion heater, geyser, DHW, hot
    water cylinder, hot water system
  thermostat: thermostat, TRV, radiator, radiator valve, underfloor heating, floor heating
  boiler: boiler, furnace, burner, central heating, air handler
  heat_pump: heat pump, ASHP, GSHP
  air_conditioner: air conditioner, air conditioning, aircon, air con, AC, A C, mini split, condenser
  tv: TV, television, telly, projector
  tv_box: streaming box, TV box, set top box, TV stick, streamer
  speaker: speaker, soundbar, sound bar, stereo, receiver, amplifier, AVR, subwoofer, radio
  console: games console, game console, gaming console
  computer: computer, PC, desktop, laptop, workstation, gaming rig
  printer: printer
  server: server, NAS, rack, network, UPS, homelab
  router: router, modem, wifi router, wireless router
  aquarium: aquarium, fish tank, terrarium, vivarium, aquarium heater, aquarium pump, aquarium filter
  car: car, vehicle, EV, truck, minivan
  solar: solar system, solar, PV, inverter, solar panel, photovoltaic
  home_battery: home battery, house battery, battery storage, solar battery, storage battery
  electricity_meter: >-
    electricity meter, electric meter, energy meter, power meter, smart meter, grid meter, energy monitor, mains,
    main panel, whole house, whole home
  gas_meter: gas meter
  water_meter: water meter
  lamp: >-
    light, lamp, lighting, bulb, LED, backlight, ambilight, spot, spotlight, sconce, chandelier, pendant,
    nightlight, light strip, Christmas tree, xmas tree
  blind: blind, shade, shutter, curtain, awning
  gate: garage door, gate
  door: door
  window: window
  contact: contact sensor
  lock: lock, deadbolt
  motion_sensor: motion sensor, presence sensor, PIR
  room_sensor: sensor, thermometer, hygrometer
  leak_sensor: leak sensor, leak, flood, water sensor, water leak
  smoke_alarm: smoke alarm, smoke detector
  doorbell: doorbell
  button: button, remote
  camera: camera, cam
  alarm: alarm
  phone: phone, tablet
  plug: plug, smart plug, outlet, socket, power strip
  switch: switch, relay
  weather: weather, weather station
  device: device, range extender
  person: person
  room: room
  outdoors: >-
    outdoors, outdoor, outside, exterior, external temp, garden, yard, backyard, patio, terrace, porch, deck,
    balcony, driveway, lawn, carport
  heating: heating, heat
  cooling: cooling, cool
  electricity: electricity, electric, hydro
  gas: gas
  water: water
  internet: internet, WAN, broadband, 8.8.8.8, 8.8.4.4, 1.1.1.1, 9.9.9.9, google.com, Google DNS, Cloudflare
  household: household

# Other words in names that the rules look for.
thing_terms:
  power: power, watt, wattage, W, demand
  energy: energy, kWh, Wh
  temperature: temperature, temp, probe
  humidity: humidity, hum, RH, relative humidity
  battery: battery, batt, battery import, battery export, battery in, battery out
  level: level, state of charge, SOC, charge level, percent, percentage
  electrical: voltage, power factor, frequency, amps, signal, signal strength, RSSI, linkquality, firmware, update
  motion: motion, movement
  occupancy: occupancy, presence, occupied
  vibration: vibration
  filler: current, active, actual, measured, now, instant, instantaneous, real, air, s, the, of, in, my, our, smart,
    climate, local, calibrated, is, detected, detection, contact, minute average, wired, window door is open
  inside: indoor, inside
  ambient: ambient
  without: without, excluding, except, minus
  average: average, avg, mean, combined
  total: total, lifetime, summation, cumulative, sum, overall, accumulated, counter, reading, meter
  period: >-
    today, daily, day, hourly, hour, weekly, week, monthly, month, yearly, year, annual, quarterly, this, 1D, 1MON,
    billing cycle
  past: yesterday, last, previous, seven days, days, 24 hours, session
  not_measured: >-
    forecast, estimate, estimated, prediction, predicted, tomorrow, remaining, target, setpoint, set point, limit,
    max, maximum, min, minimum, highest, lowest, offset, threshold, apparent, reactive, capacity, difference, delta,
    saved, dew point, feels like, heat index, wind chill, absolute, next, rated, trend, surplus, excess
  tariff: tariff, tarif, rate 1, rate 2, peak, off peak, on peak, mid peak, night, low, high, normal, T1, T2, T3
  phase: phase, L1, L2, L3, leg, phase A, phase B, phase C, channel A, channel B, channel C
  string: string, MPPT, DC, PV1, PV2, PV3, PV4, panel
  use: consumption, consumed, use, used, usage, load, load import
  load: load
  house: house, home
  grid: grid, utility, net, site
  import: import, imported, from grid, delivered, purchased, bought, grid consumption, grid in, total in, absorbed
  export: export, exported, to grid, feed in, returned, return to grid, received, sold, grid out, total out, supplied, metering total yield
  production: production, produced, generation, generated, yield, solar export
  charge: charge, charged, charging, battery in, battery import
  discharge: discharge, discharged, discharging, battery out, battery export
  self_use: self consumption, self consumed, self use, direct
  price: price, rate
  cost: cost, bill
  operation: operation state, operating state, operational state, machine state, run state, machine mode, operation
  status: status, state, job state, activity, cycle, charger status
  program: program, programme, program phase
  running: running, in use, working, on, printing, brewing
  flame: flame
  compressor: compressor
  odometer: odometer, mileage, tire pressure, tyre pressure
  spin: spin, spin speed
  nozzle: nozzle, hotend, extruder
  toner: toner, ink, cartridge
  processor: CPU, processor, GPU, disk, core, chip
  # A thermometer there does not tell the air of a room.
  probe: >-
    flow, return, supply, pipe, tank, cylinder, buffer, soil, plant, pool, pond, floor temperature, floor temp, slab,
    outside wall, exterior wall, duct, vent, coil, meat, BBQ, cabinet, enclosure, compost, incubator, humidor, coop, greenhouse, internal, engine
  unheated: garage, basement, cellar, attic, loft, shed, crawl space, workshop, conservatory, sunroom, pantry
  bed: bed, mattress, chair, seat, sofa
  connection: connection, connected, connectivity, online, link, ping, reachable

# What devices report of their work.
thing_states:
  working: >-
    on, run, running, in use, active, working, busy, wash, washing, prewash, main wash, rinse, rinsing, spin,
    spinning, dry, drying, drain, draining, soak, soaking, detecting, sensing, weight sensing, cooling, cool down,
    steam, heating, preheat, preheating, cooking, baking, brewing, printing, cleaning, mowing, watering
  pausing: pause, paused, hold, action required, error, failure, interrupted, aborting, returning, stuck
  resting: >-
    off, idle, ready, standby, stop, stopped, end, ended, finish, finished, done, complete, completed, inactive,
    none, initial, sleep, clean, dirty, empty, docked, not, delay, delayed, delayed start, reserved, programmed, scheduled, waiting,
    wrinkle, anti crease, operational, power off, disconnected, failed, cancelled, program selected,
    connect cable
  charging: charging
  heating: heating, heat, preheating
  cooling: cooling, cool
  hot_water: hot water, DHW
  connected: on, connected, online, up
