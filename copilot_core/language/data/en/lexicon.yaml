# The words that people use about a home, the usual one first. Regular plurals and endings are found without
# being listed. A home's names may be in any language, so they are looked up in the words of all.
lexicon:
  kinds:
    light: light, lamp, lighting, bulb, spotlight, spot, downlight, chandelier, led, lts, sconce, pendant, floodlight
    switch: switch, relay, toggle
    outlet: outlet, plug, socket, powerpoint, receptacle
    fan: fan, ventilation, ventilator, extractor, exhaust, vent
    climate: thermostat, heating, central heating, furnace, heater, radiator, climate, hvac, air conditioner, air
      conditioning, aircon, ac, TRV
    cover: cover
    blind: blind, shade, shutter, roller, venetian
    curtain: curtain, drape
    awning: awning
    door: door
    gate: gate
    window: window, skylight, velux
    lock: lock, deadbolt, latch
    media_player: media player, player, media
    tv: TV, television, telly, gogglebox, goggle box, idiot box, boob tube, flatscreen
    speaker: speaker, stereo, soundbar, receiver, radio
    vacuum: vacuum, hoover, vacuum cleaner, robot vacuum, robot vacuum cleaner, robot hoover, robovac, robot vac
    lawn_mower: lawn mower, mower, lawnmower, robot mower
    valve: valve, tap, shutoff, stopcock
    water_heater: water heater, boiler, hot water
    humidifier: humidifier, dehumidifier
    camera: camera, cam, webcam
    alarm: alarm, siren, burglar alarm
    person: person, people, who, anyone, anybody, someone, everyone, nobody
    tracker: tracker
    weather: weather, forecast
    sun: sun, sunrise, sunset
    scene: scene
    script: script
    automation: automation
    list: list, todo, task
    calendar: calendar, schedule, agenda
    timer: timer
    button: button, remote
    update: update, firmware
    motion: motion, movement, PIR, occupancy, presence, occupied
    temperature: temperature, thermometer, temp
    humidity: humidity, humid, hygrometer, hum, RH
    moisture: leak, moisture, flood, wet
    illuminance: illuminance, lux, light level
    battery: battery, batteries
    power: power, watt, wattage
    energy: energy, kWh, electricity, electric, hydro, leccy, juice, kilowatt hour
    gas: gas
    water: water
    smoke: smoke, fire
    carbon_monoxide: carbon monoxide, co
    carbon_dioxide: CO2, CO 2, CO two, CO zwei, carbon dioxide
    particles: air quality, dust, particulate
    pressure: pressure, barometer
    voltage: voltage, volt
    sound: noise, sound
    vibration: vibration, vibrating
    connectivity: connection, connected, online, connectivity
    problem: problem, fault, error
    wind: wind, windy
    rain: rain, precipitation
    sensor: sensor, detector, gauge

  places:
    kitchen: kitchen, kitchenette
    living_room: living room, lounge, sitting room, front room, family room, den, parlour, living, lounge room, great
      room, drawing room, parlor
    bedroom: bedroom, bed room, our room
    bathroom: bathroom, bath, ensuite, washroom, en suite, shower room, wet room
    toilet: toilet, WC, loo, restroom, lav, lavatory, bog, cloakroom, powder room, half bath, dunny
    hall: hall, hallway, corridor, landing, passage
    entrance: entrance, entry, entryway, foyer, porch, mudroom, mud room, vestibule
    office: office, study, home office, workroom
    dining_room: dining room, dining, dining table
    nursery: nursery, kids room, children's room, playroom, kids bedroom, children's bedroom, child's room, child's
      bedroom, baby room, baby's room, kid's room
    guest: guest, spare
    garage: garage, carport
    garden: garden, yard, backyard, lawn
    porch: porch, doorstep, front step, stoop
    terrace: terrace, patio, deck, veranda, verandah, decking
    conservatory: conservatory, sunroom, winter garden, sun room, orangery, sun lounge
    summer_house: summer house, summerhouse
    balcony: balcony
    basement: basement, cellar, crawl space, crawlspace
    attic: attic, loft
    stairs: stair, staircase, stairway
    laundry: laundry, utility room, utility
    pantry: pantry, storage, closet, larder
    workshop: workshop, shed
    gym: gym, fitness
    driveway: driveway
    outside: outside, outdoor, exterior, out of doors
    inside: inside, indoor
    # Which storey is the first depends on the country.
    downstairs: downstairs, ground floor, main floor
    upstairs: upstairs, upper floor, top floor
    first_floor: first floor, 1st floor
    second_floor: second floor, 2nd floor
    greenhouse: greenhouse, glasshouse, hothouse, polytunnel, green house
    plant_room: plant room, boiler room, furnace room, mechanical room

  things:
    room: room
    ceiling: ceiling, overhead
    floor: floor, standard, standing
    wall: wall
    roof: roof
    table: table
    desk: desk
    bed: bed
    bedside: bedside, nightstand
    sofa: sofa, couch
    cabinet: cabinet, cupboard, wardrobe, armoire
    shelf: shelf, shelves
    counter: countertop, counter, worktop
    mirror: mirror
    shower: shower
    fireplace: fireplace
    reading: reading
    strip: strip, WLED
    left: left
    right: right
    front: front
    back: back, rear
    side: side
    main: main, master, primary
    sliding: sliding, slider
    big: big, large
    small: small, little
    north: north
    south: south
    east: east
    west: west
    coffee: coffee, espresso
    machine: machine, maker
    kettle: kettle
    fridge: fridge, refrigerator
    freezer: freezer, deep freeze
    oven: oven
    stove: stove, hob, cooker, cooktop
    hood: hood
    microwave: microwave
    dishwasher: dishwasher
    washer: washing machine, washer
    dryer: dryer, tumble dryer, drier, tumble drier
    computer: computer, PC, laptop
    monitor: monitor, screen, display
    projector: projector
    printer: printer
    phone: phone, smartphone, mobile
    doorbell: doorbell, bell
    opener: opener, buzzer, strike
    waste: bin, bins, trash, rubbish, garbage, waste, recycling, wheelie bin
    mailbox: mailbox, letterbox, letter box, postbox, post box
    car: car, vehicle
    charger: charger, wallbox
    pump: pump
    circulation: circulation, recirculation, circulating
    pool: pool
    sprinkler: sprinkler, irrigation, watering
    plant: plant
    purifier: air purifier, purifier
    solar: solar, PV, production, generation, yield
    export: export, feed in
    meter: meter
    shopping: shopping, grocery, groceries
    christmas: Christmas, xmas
    tree: tree
    star: star
    iron: iron
    mode: mode
    dimmable: dimmable
    corner: corner
    lid: lid
    liquor: liquor, booze, drinks, alcohol
    pet_door: pet door, pet flap, cat flap, catflap, cat door, dog door, doggy door, doggie door, dog flap
    cat: cat, kitty, kitten, moggy
    dog: dog, doggy, doggie, puppy
    child: child, children, kid
    child_lock: child lock, child safety lock
    tank: tank, cistern, water butt, rain barrel, rainwater tank, water tank
    compressor: compressor
    heating_rod: heating rod, heating element, backup heater, auxiliary heat, aux heat, booster heater, immersion heater,
      immersion
    defrost: defrost, defrosted, defrosting
    flow: flow
    gust: gust
    odometer: odometer, mileage
    range: range
    standing_charge: standing charge, daily charge, supply charge
    signal: signal, RSSI
    string: string, fairy, festoon, twinkle

  moods:
    relax: relax, relaxing, relaxed, cosy, cozy, chill, unwind, wind down, comfy, snug
    focus: focus, concentrate, concentration, work, working, homework, productive
    active: active, cook, cooking, exercise, workout, chores, party
    sleep: sleep, sleeping, sleepy, asleep, bedtime, nap, tired, good night, go to bed, going to bed
    away: away, holiday, vacation, going out, leave the house, leaving the house, nobody home, nobody is home, no one
      home

  times:
    morning: morning, breakfast, wake up
    day: daytime, during the day, noon, midday, afternoon, lunch
    evening: evening, dinner, tonight
    night: night, midnight, overnight
    weekday: weekday, workday
    weekend: weekend, Saturday, Sunday

  # These say what kind of answer is wanted, not what it is about.
  cues:
    effect: happen, trigger, follow, afterwards, lead to, leads to, set off, sets off
    cause: why, what causes, what caused, what triggers, what makes, what turns, what leads to, before
    habit: habit, routine, pattern, usually, typical, typically, normally
    preference: prefer, preference, like it, do I like, do we like, favourite, favorite, dislike
    enter: enter, entering, walk into, go into, come into, step into, walk in, arrive, come home, get home
    leave: leave, leaving, exit
    uses: use, uses, control, controls, read, reads, belong, related, connected to

  # These point to a concept without naming it.
  hints:
    light: brightness, bright, brighter, brighten, dim, dimmer, dimmed, dark, darker, colour, color, white, red,
      green, blue, yellow, orange, purple, pink, kelvin
    fan: speed, oscillate, breeze
    climate: temperature, degree, warm, warmer, cold, colder, hot, cool, cooler, heat, freezing, chilly
    cover: open, close, closed, position, raise, lower, shut
    lock: locked, unlock, unlocked
    media_player: volume, loud, louder, quiet, quieter, mute, unmute, play, playing, pause, paused, resume, skip,
      track, song, music, listen
    tv: movie, film, watch, channel
    speaker: music, song
    vacuum: clean, cleaning, dock, base, mop
    lawn_mower: mow, mowing
    mailbox: mail, post, letter, parcel
    charger: car, charge, charged, charging
    doorbell: ring, rang, rung, ringing, chime, courier, postman
    washer: laundry, washing, wash
    alarm: arm, armed, disarm
    person: where
    weather: rain, raining, snow, sunny
    script: run, execute
    list: add, buy, item
    calendar: appointment, meeting, event
    button: press
    temperature: degree, warm, cold, hot
    humidity: damp, muggy
    moisture: water, dry
    illuminance: bright, dark, brightness
    battery: charge, charged, charging
    power: electricity, consumption
    energy: consumption, usage
    carbon_dioxide: air quality, stuffy
    garden: outside, outdoor
    terrace: outside, outdoor
    downstairs: first floor
    upstairs: first floor, second floor
    toilet: bathroom, ensuite, en suite, washroom

  # Compounds whose parts are not their literal translation.
  paraphrases:
    skylight: roof window

  # Integrations put these into every name of a kind. They tell nothing of the thing.
  stock: window door is open
  # In the names of its things, these tell a child's room.
  of_a_child: kid, kids, child, baby, crib, cot
  # Where hot water is kept.
  stores: cylinder

  # Words that say whether something starts or ends. They are too common to search for.
  start: on, open, opens, opened, start, starts, running
  end: off, close, closes, closed, stop, stops
  # These are also prepositions or articles, and count only where no time or place follows.
  doubtful: on

  articles: the, a, my, our
  # A question that opens with one of these and names a state wants what is in that state.
  listing: which, what, any
  # The t is what is left of don't and can't.
  negations: not, no, never, t, without, hate, dislike
  # In a name, these tell it from no other: the "Total energy meter" is what people call the electricity.
  neutral: sensor, meter, total, household, grid, mains, consumption, usage, use, contact, switch, plug, smart, daily,
    room

  fillers: a, about, activate, after, all, am, an, and, any, anything, are, around, as, at, be, been, being, by, can,
    change, check, could, current, currently, deactivate, decrease, device, devices, did, disable, do, does, down,
    during, each, enable, entities, entity, ever, every, everything, find, for, from, get, give, go, goes, going, got,
    had, has, have, here, home, house, how, i, if, in, increase, into, is, it, its, just, know, last, let, level,
    like, look, make, many, max, maximum, me, min, minimum, much, my, need, no, not, now, of, off, on, or, our, out,
    percent, please, put, s, set, should, show, so, some, something, start, state, status, still, stop, t, tell, than,
    that, the, their, them, then, there, these, they, thing, things, this, time, to, today, too, turn, turned, turns,
    up, us, value, very, want, was, we, were, what, when, whether, which, while, will, with, would, you, your

# Questions and the things that they are about. They show how far apart a model puts related and unrelated texts.
probes:
  - switch on the reading lamp: Reading lamp, Library, light
  - is the cellar window open: Cellar window, Cellar, window
  - how humid is the greenhouse: Greenhouse humidity, Garden, humidity
  - play some jazz on the stereo: Stereo, Lounge, speaker
  - has the dishwasher finished: Dishwasher, Kitchen, switch
