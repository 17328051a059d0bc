# Model-written and model-labelled. Each entity has its name, area and device class, then questions about it.
entities:
  light.reading: [Reading light, Lounge, null, [switch on the reading lamp, Leselampe an, is the readng light on]]
  light.pendant: [Pendant, Dining room, null, [light over the dining table, mach das Licht im Esszimmer heller, pendant]]
  light.worktop: [Worktop strip, Kitchen, null, [dim the kitchen lights, Küchenbeleuchtung aus, it is too dark for cooking]]
  light.mirror: [Spiegelleuchte, Bad, null, [bathroom mirror light, ist die Spiegelleuchte noch an, Badlicht]]
  light.stairs: [Stair spots, Stairs, null, [Treppenlicht einschalten, are the lights on the stairs still on]]
  switch.espresso: [Gaggia, Kitchen, outlet, [gaggia, is the Gaggia warmed up, Steckdose in der Küche]]
  switch.kettle: [Kettle, Kitchen, null, [boil some water, Wasserkocher, is the ketle on]]
  switch.pond: [Teichpumpe, Garten, null, [pond pump, läuft die Pumpe im Teich, Teich]]
  switch.blanket: [Electric blanket, Bedroom, null, [warm up my blanket, Heizdecke, electric blanket off]]
  switch.aquarium: [Aquarium filter, Lounge, null, [Aquariumfilter, is the fish tank filter running, aquarium]]
  cover.awning: [Markise, Terrasse, awning, [roll out the awning, fahr die Markise ein, Sonnenschutz auf der Terrasse]]
  cover.nursery: [Nursery shutter, Nursery, shutter, [Rollladen im Kinderzimmer runter, close the blinds in the kids room]]
  climate.bath: [Handtuchheizkörper, Bad, null, [heating in the bathroom, im Bad ist es kalt, Handtuchheizkoerper]]
  climate.study: [Study radiator, Study, null, [set the office to 21 degrees, Heizung im Arbeitszimmer, radiator study]]
  fan.hood: [Cooker hood, Kitchen, null, [Dunstabzug an, turn on the extractor, hood]]
  lock.side: [Side entrance, Utility room, null, [did I lock the side entrance, Seiteneingang abschließen]]
  media_player.sonos: [Sonos Era, Kitchen, speaker, [play music in the kitchen, Sonos leiser, kitchen speaker]]
  media_player.lg: [LG OLED, Lounge, tv, [is the telly on, Fernseher aus, oled]]
  vacuum.dusty: [Dusty, Hall, null, [send Dusty home, Staubsauger starten, start the robot vacuum]]
  binary_sensor.skylight: [Skylight, Attic, window, [did we leave the attic window open, Dachfenster, skylight]]
  binary_sensor.letterbox: [Letterbox, null, opening, [has the post come, Briefkasten, was the mailbox opened]]
  binary_sensor.leak: [Washer leak, Utility room, moisture, [is there water under the washing machine, Leck in der Waschküche]]
  binary_sensor.drive: [Driveway PIR, Driveway, motion, [any movement on the driveway, Bewegungsmelder Einfahrt]]
  sensor.cellar_humidity: [Keller Feuchte, Keller, humidity, [how damp is the basement, Luftfeuchtigkeit im Keller]]
  sensor.outdoor: [Outdoor temperature, null, temperature, [how cold is it outside, Außentemperatur, outdoor temp]]
  sensor.freezer: [Freezer temperature, Keller, temperature, [is the freezer cold enough, Temperatur der Gefriertruhe]]
  sensor.co2: [Bedroom CO2, Bedroom, carbon_dioxide, [is the bedroom stuffy, CO2 im Schlafzimmer]]
  sensor.solar: [PV power, null, power, [how much is the solar producing right now, Leistung der Photovoltaik]]
  sensor.ebike: [E-bike battery, Garage, battery, [is my bike charged, Akku vom Fahrrad, ebike battery level]]
  sensor.gas: [Gaszähler, Keller, gas, [gas meter reading, Gasverbrauch]]
unanswerable:
  - what is the capital of Peru
  - wie spät ist es in Tokio
  - tell me a joke
  - Rezept für Linsensuppe
  - order a pizza
  - turn on the sauna
  - Whirlpool einschalten
  - open the garage door
  - bedroom ceiling light
  - Licht in der Garage
  - pool temperature
  - is the dishwasher finished
  - Rauchmelder im Flur
  - who is at the front door
  - when is the next train
  - Fenster im Bad
