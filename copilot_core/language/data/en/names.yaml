# How spoken names are put together.
naming:
  of_kind: "{name} {kind}"
  in_place: "{place} {name}"
  of_person: "{person}'s {name}"
  measured: "{name}'s {what}"
  # Where a possessive would sound wrong, and for rooms.
  compound: "{name} {what}"
  # For a name that ends in what is detected: "Kitchen motion".
  detector: "{name} sensor"
  marked: "{name} ({mark})"

# Where a kind's usual name would say too little or too much. Looked up as kind.device class, then kind.
kind_nouns:
  blind.curtain: curtain
  blind.awning: awning
  blind.shutter: shutter
  blind.shade: shade
  blind.window: window
  blind.damper: damper
  gate.gate: gate
  gate.door: door
  gate.None: gate
  door.garage_door: garage door
  smoke_alarm.carbon_monoxide: CO alarm
  smoke_alarm.gas: gas alarm
  speaker.None: media player

measured:
  power: power
  energy: energy
  temperature: temperature
  humidity: humidity
  battery: battery
  # "The hall light level" would sound like a lamp's.
  illuminance: illuminance
  carbon_dioxide: CO2
  pressure: pressure
  voltage: voltage
  current: current
  connectivity: connection
  door: door
  update: update
  outlet: plug
  switch: switch

name_grammar:
  # A language without one here puts its names into quotation marks, and leaves their capitals alone.
  article: the
  # What follows a name, and what it becomes after one in the plural.
  plural_verbs: >-
    is/are, was/were, has/have, opens/open, closes/close, turns/turn, starts/start, stops/stop, changes/change,
    detects/detect, no longer detects/no longer detect, reports/report, still changes/still change,
    still works/still work, gives/give, goes/go, belongs/belong, comes/come, leaves/leave

name_words:
  # Beside the words for things and the lexicon's. They lose their capital in a sentence.
  common: >-
    accent, access, action, adapter, aid, alert, amp, angle, annex, appliance, area, arm, audio, auto, baby, bar, barn, base,
    beam, bench, bike, bin, block, board, book, bookcase, bookshelf, bottom, bowl, box, boost, boy, breakfast, bridge, brightness, bug, button,
    cable, candle, cat, centre, center, channel, check, child, children, chime, circuit, class, clock, cloud, code, cold, collection,
    comfort, console, controller, corner, cost, cot, count, cove, craft, crib, cup, data, date, desk, detector, dimmer, dioxide, direction,
    dish, disposal, distance, dock, dog, download, drawer, dresser, dressing, drive, duration, eco, edge, effect, end, event, extension, extra, fairy, family,
    feeder, fence, festoon, file, filter, finish, first, flap, flood, floodlight, food, fountain, frame, game, gaming, garbage, girl, glass, globe,
    group, gust, half, head, health, heated, holiday, hose, hub, ice, index, indicator, info, inner, input, island, job, key, keypad, kid, lantern,
    lava, library, lid, line, litter, lobby, location, log, lower, mail, man, map, mat, media, memory, middle, mileage, mode, mood, movie, mud, mudroom, multi,
    music, new, nook, number, old, opening, outer, output, ozone, pad, parent, path, pathway, pet, piano, picture, pin, play, plinth, point, port, post,
    program, programme, progress, purchase, quality, rail, ring, rubbish, safe, second, secondary, primary, security, service, session, setting, sewing, sideboard, sign, sink, size,
    soil, source, space, spare, speed, stand, star, station, step, storage, store, street, studio, summer, system, tamper, tap, task, test, theater, theatre,
    third, time, toothbrush, top, touch, towel, toy, track, trash, tub, type, under, unit, upload, uplight, upper, uptime, value, valve, vanity, video,
    voice, volume, walk, wardrobe, warning, wash, waste, watch, watermeter, way, well, wine, winter, wireless, work, zone
  # Also in those lists, but they keep their capital.
  proper: Christmas, Xmas, Max, Saturday, Sunday, Kelvin, Roomba
  acronyms: >-
    TV, PC, IP, CO, CO2, LED, WC, UPS, NAS, TRV, AC, EV, PV, CPU, GPU, PIR, USB, HVAC, UV, VOC, RGB, WAN, LAN, DHW, AVR, BBQ,
    3D, DC, HRV, ERV, MVHR, EVSE, SOC, RSSI, kWh, Wh, W, RH, PM2.5, PM10, L1, L2, L3, T1, T2, T3, PV1, PV2, PV3, PV4, MPPT
  # A name that begins with one of these takes no article.
  determiners: the, a, my, our, his, her, their, all, every, mum, mom, dad
  # A name with one of these is a statement or a phrase, and keeps its quotation marks.
  verbal: >-
    is, are, was, has, have, do, does, can, should, when, if, while, on, off, at, to, by, for, with, not, no, yes, open, up, down, out,
    running, charging, someone, anyone, anybody, nobody, everyone, away, asleep, low, full, empty, ready, done, due, active, online,
    today, yesterday, tomorrow, now, turn, set, enable, disable
  singular: gas, status, series, lens, christmas, xmas, downstairs, upstairs, outdoors, indoors, mains, news, sonos
  # They say where a thing is, and not what: "Living room ceiling" is a light.
  positions: >-
    room, ceiling, floor, wall, roof, table, desk, bed, bedside, nightstand, sofa, couch, cabinet, cupboard, wardrobe, shelf, counter,
    worktop, mirror, shower, island, corner, sink, left, right, front, back, rear, side, main, master, big, small, north, south,
    east, west, top, bottom, upper, lower, middle, reading, overhead, kids, spare, utility, game, indoor, outdoor
  # They add nothing to a door's or a window's name.
  sensing: sensor, contact, opening, magnet, reed
  # A sensor's name says these of what it measures.
  climate: climate, TH, air, thermometer, hygrometer
  # A name that ends in one of these is of what a sensor detects.
  detected: motion, movement, occupancy, presence, leak, moisture, flood, smoke, vibration
