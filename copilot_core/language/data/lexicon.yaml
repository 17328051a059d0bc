# The words that people use about a home. Regular plurals and endings are found without being listed.
#
# A concept has its names in `en` and `de`, the usual one first. `of` lists the entities that it
# describes, as domain, domain.device_class or *.device_class. `hints` point to it without naming it.
kinds:
  light:
    of: light
    en: light, lamp, lighting, bulb, spotlight, spot, downlight, chandelier, led, lts
    de: Licht, Lampe, Leuchte, Leuchten, Beleuchtung, Strahler, Birne, Funzel, Lämpchen, Luster, Liecht
    hints: >-
      brightness, bright, brighter, brighten, dim, dimmer, dimmed, dark, darker, colour, color, white, red,
      green, blue, yellow, orange, purple, pink, kelvin, Helligkeit, hell, heller, dunkel, dunkler, dimmen,
      abdunkeln, Farbe, färben, weiß, rot, grün, blau, gelb, lila, rosa
  switch:
    of: switch, input_boolean
    en: switch, relay, toggle
    de: Schalter, Relais
  outlet:
    of: "*.outlet, *.plug"
    en: outlet, plug, socket
    de: Steckdose, Stecker
  fan:
    of: fan
    en: fan, ventilation, ventilator, extractor, exhaust, vent
    de: Ventilator, Lüfter, Abluft, Miefquirl, Lüftung, Gebläse
    hints: speed, oscillate, breeze, Geschwindigkeit, Drehzahl, Stufe
  climate:
    of: climate
    en: thermostat, heating, central heating, furnace, heater, radiator, climate, hvac, air conditioner, air conditioning, aircon, ac
    de: Thermostat, Heizung, Heizkörper, Klimaanlage, Klima
    hints: >-
      temperature, degree, warm, warmer, cold, colder, hot, cool, cooler, heat, freezing, chilly, Temperatur,
      Grad, kalt, kälter, heiß, heizen, kühlen, kühl, frieren
  cover:
    of: cover
    en: cover
    de: Abdeckung, Beschattung
    hints: >-
      open, close, closed, position, raise, lower, shut, öffnen, schließen, geschlossen, geöffnet, offen,
      fahren, hochfahren, runterfahren, herunterfahren
  blind:
    of: cover.blind, cover.shade, cover.shutter
    en: blind, shade, shutter, roller
    de: Rollladen, Rolladen, Rollo, Jalousie, Raffstore, Plissee, Storen, Rouleau, Rollbalken
  curtain:
    of: cover.curtain
    en: curtain, drape
    de: Vorhang, Gardine
  awning:
    of: cover.awning
    en: awning
    de: Markise
  door:
    of: "*.door, *.garage, *.garage_door"
    en: door
    de: Tür
  gate:
    of: "*.gate, *.garage, *.garage_door"
    en: gate
    de: Tor
  window:
    of: "*.window"
    en: window, skylight
    de: Fenster
  lock:
    of: lock, binary_sensor.lock
    en: lock, deadbolt
    de: Schloss, Riegel, Verriegelung
    hints: >-
      locked, unlock, unlocked, abschließen, aufschließen, zuschließen, abgeschlossen, aufgeschlossen,
      verriegeln, entriegeln, verriegelt, entriegelt, absperren, aufsperren, zusperren, sperren, abgesperrt,
      entsperren, verschlossen
  media_player:
    of: media_player
    en: media player, player, media
    de: Mediaplayer, Medien, Wiedergabe
    hints: >-
      volume, loud, louder, quiet, quieter, mute, unmute, play, playing, pause, paused, resume, skip, track,
      song, music, listen, Lautstärke, laut, lauter, leise, leiser, stumm, spielen, abspielen, pausieren,
      fortsetzen, Lied, Titel, Musik, hören
  tv:
    of: media_player.tv
    en: TV, television, telly, gogglebox, goggle box, idiot box, boob tube, flatscreen
    de: Fernseher, Fernsehen, Glotze, Flimmerkiste, Flimmerkasten, Glotzkasten, Mattscheibe, Fernsehgerät
    hints: movie, film, watch, channel, Sender
  speaker:
    of: media_player.speaker, media_player.receiver
    en: speaker, stereo, soundbar, receiver, radio
    de: Lautsprecher, Stereoanlage, Box
    hints: music, song, Musik, Lied
  vacuum:
    of: vacuum
    en: vacuum, hoover, vacuum cleaner, robot vacuum, robot vacuum cleaner, robot hoover, robovac
    de: Staubsauger, Staubsaugerroboter, Staubsaugroboter, Saugroboter, Sauger
    hints: clean, cleaning, dock, base, mop, saugen, staubsaugen, reinigen, putzen, Basis, Ladestation
  lawn_mower:
    of: lawn_mower
    en: lawn mower, mower
    de: Rasenmäher, Mähroboter, Mäher
    hints: mow, mowing, mähen
  valve:
    of: valve
    en: valve, tap, shutoff, stopcock
    de: Ventil, Hahn, Absperrung
  water_heater:
    of: water_heater
    en: water heater, boiler, hot water
    de: Warmwasser, Durchlauferhitzer, Therme
  humidifier:
    of: humidifier
    en: humidifier, dehumidifier
    de: Luftbefeuchter, Luftentfeuchter, Befeuchter, Entfeuchter
  camera:
    of: camera
    en: camera, cam, webcam
    de: Kamera
  alarm:
    of: alarm_control_panel, siren
    en: alarm, siren
    de: Alarmanlage, Sirene
    hints: arm, armed, disarm, scharf, unscharf
  person:
    of: person
    en: person, people, who, anyone, anybody, someone, everyone, nobody
    de: Person, Leute, wer, jemand, niemand
    hints: where, wo
  tracker:
    of: device_tracker
    en: tracker
    de: Ortung
  weather:
    of: weather
    en: weather, forecast
    de: Wetter, Vorhersage
    hints: rain, raining, snow, sunny, Regen, regnet, Schnee, sonnig
  sun:
    of: sun
    en: sun, sunrise, sunset
    de: Sonne, Sonnenaufgang, Sonnenuntergang
  scene:
    of: scene
    en: scene
    de: Szene
  script:
    of: script
    en: script
    de: Skript
    hints: run, execute, ausführen
  automation:
    of: automation
    en: automation
    de: Automation, Automatisierung
  list:
    of: todo
    en: list, todo, task
    de: Liste, Aufgabe
    hints: add, buy, item, hinzufügen, kaufen, Zettel
  calendar:
    of: calendar
    en: calendar, schedule, agenda
    de: Kalender
    hints: appointment, meeting, event, Termin
  timer:
    of: timer
    en: timer
    de: Timer, Wecker
  button:
    of: button, input_button, event
    en: button, remote
    de: Taste, Taster, Knopf, Fernbedienung
    hints: press, drücken
  update:
    of: update, binary_sensor.update
    en: update, firmware
    de: Aktualisierung
  motion:
    of: "*.motion, *.occupancy, *.presence, *.moving"
    en: motion, movement, PIR, occupancy, presence, occupied
    de: Bewegung, Präsenz, Anwesenheit, belegt
  temperature:
    of: "*.temperature"
    en: temperature, thermometer, temp
    de: Temperatur
    hints: degree, warm, cold, hot, Grad, kalt, heiß
  humidity:
    of: "*.humidity"
    en: humidity, humid, hygrometer, hum, RH
    de: Luftfeuchtigkeit, Luftfeuchte, Feuchtigkeit, Feuchte, rF, rLF, LF
    hints: damp, muggy, feucht, schwül
  moisture:
    of: "*.moisture"
    en: leak, moisture, flood, wet
    de: Leck, Nässe, nass, Überschwemmung
    hints: water, dry, Wasser, trocken
  illuminance:
    of: "*.illuminance, binary_sensor.light"
    en: illuminance, lux, light level
    de: Beleuchtungsstärke, Lichtstärke
    hints: bright, dark, brightness, hell, dunkel, Helligkeit
  battery:
    of: "*.battery, *.battery_charging"
    en: battery, batteries
    de: Batterie, Akku
    hints: charge, charged, charging, laden, geladen, lädt, Ladestand
  power:
    of: "*.power"
    en: power, watt, wattage
    de: Leistung
    hints: electricity, consumption, Strom, Verbrauch
  energy:
    of: "*.energy"
    en: energy, kWh, electricity, electric, leccy, juice, kilowatt hour
    de: Energie, Strom, Elektrizität
    hints: consumption, usage, Verbrauch
  gas: {of: "*.gas", en: gas, de: Gas}
  water: {of: "*.water", en: water, de: Wasser}
  smoke: {of: "*.smoke", en: "smoke, fire", de: "Rauch, Feuer, Brand"}
  carbon_monoxide: {of: "*.carbon_monoxide", en: "carbon monoxide, co", de: "Kohlenmonoxid, Kohlenstoffmonoxid"}
  carbon_dioxide:
    of: "*.carbon_dioxide"
    en: CO2, CO 2, CO two, CO zwei, carbon dioxide
    de: Kohlendioxid, Kohlenstoffdioxid
    hints: air quality, stuffy, Luftqualität, stickig
  particles:
    of: "*.pm1, *.pm10, *.pm25, *.aqi"
    en: air quality, dust, particulate
    de: Luftqualität, Feinstaub
  pressure: {of: "*.pressure, *.atmospheric_pressure", en: "pressure, barometer", de: "Druck, Luftdruck"}
  voltage: {of: "*.voltage", en: "voltage, volt", de: Spannung}
  sound: {of: "*.sound, *.sound_pressure", en: "noise, sound", de: "Geräusch, Lärm"}
  vibration: {of: "*.vibration", en: "vibration, vibrating", de: "Erschütterung, vibriert"}
  connectivity: {of: "*.connectivity", en: "connection, connected, online, connectivity", de: "Verbindung, verbunden"}
  problem: {of: "*.problem", en: "problem, fault, error", de: "Störung, Fehler"}
  wind: {of: "*.wind_speed", en: wind, de: Wind}
  rain: {of: "*.precipitation, *.precipitation_intensity", en: "rain, precipitation", de: "Regen, Niederschlag"}
  sensor:
    of: sensor, binary_sensor
    en: sensor, detector
    de: Sensor, Melder, Fühler

places:
  kitchen: {en: "kitchen, kitchenette", de: "Küche, Kuchl, Chuchi, Kombüse"}
  living_room: {en: "living room, lounge, sitting room, front room, family room, den, parlour, living", de: "Wohnzimmer, Stube, Wohnstube, Wozi, WZ, Wohnbereich, Wohnraum"}
  bedroom: {en: "bedroom, bed room", de: "Schlafzimmer, Schlafraum, Schlafstube, Schlafgemach, Schlazi, SZ"}
  bathroom: {en: "bathroom, bath, ensuite, washroom", de: "Badezimmer, Bad"}
  toilet: {en: "toilet, WC, loo, restroom, lav, lavatory, bog, cloakroom, powder room", de: "Toilette, Klo, Häusl, Lokus, Abort, Örtchen, stilles Örtchen"}
  hall: {en: "hall, hallway, corridor, landing, passage", de: "Flur, Diele, Gang, Korridor, Vorzimmer, Vorraum, Hausflur"}
  entrance: {en: "entrance, entry, entryway, foyer, porch", de: "Eingang, Windfang"}
  office: {en: "office, study, home office, workroom", de: "Büro, Arbeitszimmer, Homeoffice"}
  dining_room: {en: "dining room, dining", de: "Esszimmer, Essbereich"}
  nursery: {en: "nursery, kids room, children's room, playroom", de: "Kinderzimmer, Spielzimmer, Kizi"}
  guest: {en: guest, de: "Gast, Gäste"}
  garage: {en: "garage, carport", de: Garage}
  garden: {en: "garden, yard, backyard, lawn", de: "Garten, Hof, Rasen", hints: "outside, outdoor, draußen, außen"}
  porch: {en: porch, de: "Veranda, Vorbau"}
  terrace: {en: "terrace, patio, deck", de: "Terrasse, Veranda", hints: "outside, outdoor, draußen, außen"}
  conservatory: {en: "conservatory, sunroom, winter garden", de: Wintergarten}
  summer_house: {en: "summer house, summerhouse", de: "Gartenhaus, Sommerhaus"}
  balcony: {en: balcony, de: Balkon}
  basement: {en: "basement, cellar", de: "Keller, Untergeschoss"}
  attic: {en: "attic, loft", de: "Dachboden, Dachgeschoss, Speicher, Estrich"}
  stairs: {en: "stair, staircase, stairway", de: "Treppe, Treppenhaus, Stiege, Stiegenhaus"}
  laundry: {en: "laundry, utility room", de: "Waschküche, Hauswirtschaftsraum, Wäsche, HWR"}
  pantry: {en: "pantry, storage, closet", de: "Speisekammer, Abstellraum, Kammer"}
  workshop: {en: "workshop, shed", de: "Werkstatt, Schuppen"}
  gym: {en: "gym, fitness", de: Fitnessraum}
  driveway: {en: driveway, de: "Einfahrt, Auffahrt"}
  outside: {en: "outside, outdoor, exterior", de: "draußen, außen"}
  inside: {en: "inside, indoor", de: "drinnen, innen"}
  # Which storey is the first depends on the country.
  downstairs: {en: "downstairs, ground floor, main floor", de: "Erdgeschoss, EG, Parterre, unteres Stockwerk, untere Etage", hints: "unten, first floor"}
  upstairs: {en: "upstairs, upper floor, top floor", de: "Obergeschoss, OG, oberes Stockwerk, obere Etage, oberer Stock", hints: "oben, first floor, second floor"}
  first_floor: {en: "first floor, 1st floor", de: "erster Stock, erste Etage, 1. Stock", hints: "Obergeschoss, Erdgeschoss"}
  second_floor: {en: "second floor, 2nd floor", de: "zweiter Stock, zweite Etage, 2. Stock", hints: Obergeschoss}

things:
  room: {en: room, de: "Zimmer, Raum"}
  ceiling: {en: "ceiling, overhead", de: Decke}
  floor: {en: "floor, standard, standing", de: "Boden, Fußboden"}
  wall: {en: wall, de: Wand}
  roof: {en: roof, de: Dach}
  table: {en: table, de: Tisch}
  desk: {en: desk, de: Schreibtisch}
  bed: {en: bed, de: Bett}
  bedside: {en: "bedside, nightstand", de: Nachttisch}
  sofa: {en: "sofa, couch", de: Sofa}
  cabinet: {en: "cabinet, cupboard, wardrobe", de: Schrank}
  shelf: {en: "shelf, shelves", de: Regal}
  counter: {en: "countertop, counter, worktop", de: "Arbeitsplatte, Arbeitsfläche, Theke"}
  mirror: {en: mirror, de: Spiegel}
  shower: {en: shower, de: Dusche}
  fireplace: {en: fireplace, de: Kamin}
  reading: {en: reading, de: "Lese, lesen"}
  strip: {en: strip, de: "Streifen, Leiste"}
  left: {en: left, de: "links, linke"}
  right: {en: right, de: "rechts, rechte"}
  front: {en: front, de: "vorne, vorn, Vorder, vordere"}
  back: {en: "back, rear", de: "hinten, Hinter, hintere"}
  side: {en: side, de: Seite}
  main: {en: "main, master", de: Haupt}
  sliding: {en: sliding, de: Schiebe}
  big: {en: "big, large", de: groß}
  small: {en: "small, little", de: klein}
  north: {en: north, de: Nord}
  south: {en: south, de: Süd}
  east: {en: east, de: Ost}
  west: {en: west, de: West}
  coffee: {en: "coffee, espresso", de: Kaffee}
  machine: {en: "machine, maker", de: "Maschine, Automat, Vollautomat"}
  kettle: {en: kettle, de: Wasserkocher}
  fridge: {en: "fridge, refrigerator", de: "Kühlschrank, Eiskasten, Eisschrank"}
  freezer: {en: "freezer, deep freeze", de: "Gefrierschrank, Gefriertruhe, Tiefkühler"}
  oven: {en: oven, de: "Backofen, Ofen"}
  stove: {en: "stove, hob, cooker, cooktop", de: "Herd, Kochfeld"}
  hood: {en: hood, de: "Dunstabzug, Dunstabzugshaube"}
  microwave: {en: microwave, de: Mikrowelle}
  dishwasher: {en: dishwasher, de: "Spülmaschine, Geschirrspüler, Geschirrspülmaschine, Spüler, Abwaschmaschine"}
  washer: {en: "washing machine, washer", de: "Waschmaschine, WaMa"}
  dryer: {en: "dryer, tumble dryer, drier, tumble drier", de: "Trockner, Wäschetrockner, Tumbler"}
  computer: {en: "computer, PC, laptop", de: Rechner}
  monitor: {en: "monitor, screen, display", de: Bildschirm}
  projector: {en: projector, de: Beamer}
  printer: {en: printer, de: Drucker}
  phone: {en: "phone, smartphone, mobile", de: "Handy, Telefon"}
  doorbell: {en: "doorbell, bell", de: "Klingel, Türklingel"}
  opener: {en: "opener, buzzer, strike", de: "Öffner, Türöffner, Türsummer"}
  mailbox: {en: "mailbox, letterbox", de: Briefkasten}
  car: {en: "car, vehicle", de: "Auto, Fahrzeug"}
  charger: {en: "charger, wallbox", de: Ladegerät}
  pump: {en: pump, de: Pumpe}
  pool: {en: pool, de: Schwimmbad}
  sprinkler: {en: "sprinkler, irrigation, watering", de: "Bewässerung, Sprenger"}
  plant: {en: plant, de: Pflanze}
  purifier: {en: "air purifier, purifier", de: Luftreiniger}
  solar: {en: "solar, PV, production, generation, yield", de: "Photovoltaik, Erzeugung, Ertrag, Produktion"}
  export: {en: "export, feed in", de: Einspeisung}
  meter: {en: meter, de: Zähler}
  shopping: {en: "shopping, grocery, groceries", de: Einkauf}
  christmas: {en: "Christmas, xmas", de: "Weihnacht, Weihnachten"}
  tree: {en: tree, de: Baum}
  dimmable: {en: dimmable, de: dimmbar}

moods:
  relax:
    en: relax, relaxing, relaxed, cosy, cozy, chill, unwind, wind down, comfy, snug
    de: entspannen, entspannt, Entspannung, gemütlich, chillen, ausruhen, Feierabend, kuschelig
  focus:
    en: focus, concentrate, concentration, work, working, homework, productive
    de: Konzentration, konzentrieren, konzentriert, Fokus, arbeiten, Arbeit, lernen, Hausaufgaben
  active:
    en: active, cook, cooking, exercise, workout, chores, party
    de: aktiv, kochen, Sport, Training, trainieren, Hausarbeit, feiern
  sleep:
    en: sleep, sleeping, sleepy, asleep, bedtime, nap, tired, good night, go to bed, going to bed
    de: schlafen, Schlaf, einschlafen, müde, gute Nacht, ins Bett, Nickerchen
  away:
    en: away, holiday, vacation, going out, leave the house, leaving the house, nobody home, nobody is home, no one home
    de: abwesend, Abwesenheit, unterwegs, Urlaub, verreist, außer Haus, Haus verlassen, niemand zu Hause, keiner zu Hause

times:
  morning: {en: "morning, breakfast, wake up", de: "morgens, am Morgen, früh, Frühstück, aufstehen"}
  day: {en: "daytime, during the day, noon, midday, afternoon, lunch", de: "tagsüber, Mittag, Nachmittag, Vormittag"}
  evening: {en: "evening, dinner, tonight", de: "Abend, Abendessen"}
  night: {en: "night, midnight, overnight", de: "Nacht, Mitternacht"}
  weekday: {en: "weekday, workday", de: "Werktag, Wochentag, Arbeitstag, unter der Woche"}
  weekend: {en: "weekend, Saturday, Sunday", de: "Wochenende, Samstag, Sonntag"}

# These say what kind of answer is wanted, not what it is about.
cues:
  effect:
    en: happen, trigger, follow, afterwards, lead to, leads to, set off, sets off
    de: passiert, löst, geschieht, folgt, danach, führt zu
  cause:
    en: why, what causes, what caused, what triggers, what makes, what turns, what leads to, before
    de: warum, wieso, weshalb, wodurch, Auslöser, Ursache, bevor
  habit:
    en: habit, routine, pattern, usually, typical, typically, normally
    de: Gewohnheit, Muster, meist, meistens, normalerweise, üblich, üblicherweise, typisch, gewöhnlich
  preference:
    en: prefer, preference, like it, do I like, do we like, favourite, favorite, dislike
    de: bevorzugt, mag, mögen, Vorliebe, Lieblings, am liebsten
  enter:
    en: enter, entering, walk into, go into, come into, step into, walk in, arrive, come home, get home
    de: betrete, betritt, betreten, komme, kommt, gehe, reinkomme, heimkomme, ankomme
  leave:
    en: leave, leaving, exit
    de: verlasse, verlässt, verlassen, rausgehe, weggehe
  uses:
    en: use, uses, control, controls, read, reads, belong, related, connected to
    de: nutzt, nutzen, benutzt, verwendet, verwenden, steuert, steuern, gehört, gehören

# Compounds whose parts are not their literal translation.
paraphrases:
  Haustür: front door
  Wohnungstür: front door
  Eingangstür: front door
  Stehlampe: floor lamp
  Stehleuchte: floor lamp
  Lichterkette: string light

# Words that say whether something starts or ends. They are too common to search for.
polarity:
  start: on, open, opens, opened, start, starts, an, ein, auf, angeht, einschalte, anschalte, anmache, öffne, aufgeht,
    offen, geöffnet, eingeschaltet, running
  end: off, close, closes, closed, stop, stops, aus, ausgeht, ausschalte, ausmache, schließe, zugeht, geschlossen,
    ausgeschaltet
  # These are also prepositions or articles, and count only where no time or place follows.
  doubtful: on, an, ein, auf, aus

articles: the, a, my, our, dem, der, den, einem, einer
# A question that opens with one of these and names a state wants what is in that state.
listing: which, what, any, welche, welcher, welches, was

# The t is what is left of don't and can't.
negations: not, no, never, t, without, hate, dislike, nicht, kein, keine, keinen, nie, niemals, ohne, hasse

fillers:
  en: >-
    a, about, activate, after, all, am, an, and, any, anything, are, around, as, at, be, been, being, by, can,
    change, check, could, current, currently, deactivate, decrease, device, devices, did, disable, do, does, down,
    during, each, enable, entities, entity, ever, every, everything, find, for, from, get, give, go, goes, going, got,
    had, has, have, here, home, house, how, i, if, in, increase, into, is, it, its, just, know, last, let, level, like, look,
    make, many, max, maximum, me, min, minimum, much, my, need, no, not, now, of, off, on, or, our, out, percent,
    please, put, s, set, should, show, so, some, something, start, state, status, still, stop, t, tell, than, that,
    the, their, them, then, there, these, they, thing, things, this, time, to, today, too, turn, turned, turns, up, us,
    value, very, want, was, we, were, what, when, whether, which, while, will, with, would, you, your
  de: >-
    ab, aktiviere, aktivieren, aktuell, aktuelle, alle, allen, alles, als, am, an, anmachen, anschalten, auch,
    auf, aus, ausgeschaltet, ausmachen, ausschalten, bei, beim, bin, bitte, da, dann, das, dass, deaktiviere,
    deaktivieren, dem, den, denn, der, des, die, diese, dieser, doch, dreh, drehe, du, ein, eine, einem, einen,
    einer, eingeschaltet, einschalten, einstellen, es, etwas, für, geht, gerade, Gerät, Geräte, gibt, hab, habe,
    haben, hat, Haus, Hause, heute, hier, hoch, ich, im, in, ins, irgendein, irgendeine, irgendwelche, ist, jetzt, kann,
    kannst, lass, lasse, mach, mache, machen, mal, man, mein, meine, meinem, meinen, meiner, mich, mir, mit,
    möchte, nach, nicht, noch, ob, oder, Prozent, runter, sag, schalt, schalte, schalten, setz, setze, setzen,
    sich, sie, sind, so, soll, starte, starten, stell, stelle, stellen, stoppe, Uhr, um, und, uns, unser, unsere,
    viel, viele, vom, von, vor, wann, war, was, welche, welcher, welches, wenn, werden, Wert, wie, will, wir, wird,
    wurde, zeig, zeige, zu, zuhause, zum, zur, Zustand, ändere, ändern

# These only say which one of a kind: "the front or the back door".
qualifiers: front, back, left, right, side, main, big, small, north, south, east, west, ceiling, floor, wall, desk, bedside

# In a name, these tell it from no other: the "Total energy meter" is what people call the electricity.
neutral: >-
  sensor, meter, total, household, grid, mains, consumption, usage, use, contact, switch, plug, smart, daily, room,
  gesamt, Haushalt, Netz, Netzbezug, Bezug, Verbrauch, Hausverbrauch, Kontakt
