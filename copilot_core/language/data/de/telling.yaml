# The keys are those of the English file.
month_names: {1: Januar, 2: Februar, 3: März, 4: April, 5: Mai, 6: Juni, 7: Juli, 8: August, 9: September,
              10: Oktober, 11: November, 12: Dezember}
day_names: {0: Montag, 1: Dienstag, 2: Mittwoch, 3: Donnerstag, 4: Freitag, 5: Samstag, 6: Sonntag}

lengths:
  seconds: ["1 Sekunde", "{count} Sekunden"]
  minutes: ["1 Minute", "{count} Minuten"]
  hours: ["1 Stunde", "{count} Stunden"]
  days: ["1 Tag", "{count} Tage"]

reported:
  set_to: "eingestellt auf {settings}"
  current_temperature: "gemessen {value}°"
  current_humidity: "gemessen {value} % Luftfeuchte"
  app: "in der App {name}"
  missing: Der gefragte Wert ist nicht aufgezeichnet.

modes:
  heat: im Heizmodus
  cool: im Kühlmodus
  heat_cool: im Heiz- und Kühlmodus
  auto: im Automatikmodus
  dry: im Entfeuchtungsmodus
  fan_only: im Lüftermodus

activities:
  heating: beim Heizen
  preheating: beim Vorheizen
  cooling: beim Kühlen
  defrosting: beim Abtauen
  drying: beim Entfeuchten
  humidifying: beim Befeuchten
  fan: beim Lüften
  idle: im Leerlauf
  "off": im Leerlauf

spoken:
  home: das Haus
  sun: die Sonne
  either: "{most} oder {last}"
  more: "{count} weitere"
  one_person: jemand
  any_person: jemand
  each_person: jeder
  none_person: niemand
  neither: "weder {first} noch {last}"
  the_set: "die {count} {nouns} {place}"
  of_named: "{one} von {names}"
  of_counted: "{one} der {count} {nouns}"
  in_place: "in {place}"
  placed: "{name} in {place}"
  labelled: "mit dem Label {label}"
  date: "{day}. {month} {year}"
  today: heute
  yesterday: gestern
  on_day: "am {weekday}, {date}"
  in_month: "im {month}"
  at: "{day} um {time}{o_clock}"
  point: "{day}, {time}{o_clock}"
  since: "seit {start}"
  days: "vom {first} bis {last}"
  points: "von {first} bis {last}"
  on_trips: auf Reisen
  except: "außer {times}"
  times: "{number}-mal"
  first: zum ersten Mal
  last: zuletzt
  # It stands with the time of day.
  usually: ""
  never: nie
  throughout: durchgehend
  not: "nicht {state}"
  while: ", während {conditions}"
  holding: ["{name} {state} war", "{name} {state} waren"]
  nobody_home: niemand zu Hause war
  nothing_was: etwas so war, das es nicht gibt

articles_after_of: {der: dem, die: der, das: dem, jemand: jemandem}
pronouns: {one: mindestens eines, any: eines, each: jedes, none: keines, one.f: mindestens eine, any.f: eine,
           each.f: jede, none.f: keine, one.m: mindestens einer, any.m: einer, each.m: jeder, none.m: keiner}
articles: {any: irgendein, any.f: irgendeine, any.m: irgendein,
           one: mindestens ein, each: jedes, none: kein, one.f: mindestens eine, each.f: jede, none.f: keine,
           one.m: mindestens ein, each.m: jeder, none.m: kein, which_one: welches, which_one.f: welche,
           which_one.m: welcher, which: welche, how_many: wie viele}

# Those without a gender are neuter.
set_nouns:
  device: [Gerät, Geräte]
  battery: [Batterie, Batterien, f]
  light: [Licht, Lichter]
  switch: [Schalter, Schalter, m]
  plug: &plug [Steckdose, Steckdosen, f]
  outlet: *plug
  door: [Tür, Türen, f]
  window: [Fenster, Fenster]
  blind: &blind [Rollladen, Rollläden, m]
  cover: *blind
  lock: [Schloss, Schlösser]
  fan: [Lüfter, Lüfter, m]
  thermostat: &thermostat [Thermostat, Thermostate]
  climate: *thermostat
  tv: [Fernseher, Fernseher, m]
  speaker: [Lautsprecher, Lautsprecher, m]
  media_player: [Mediaplayer, Mediaplayer, m]
  motion: &motion [Bewegungsmelder, Bewegungsmelder, m]
  occupancy: *motion
  motion_sensor: *motion
  sensor: &sensor [Sensor, Sensoren, m]
  binary_sensor: *sensor
  automation: [Automation, Automationen, f]
  script: [Skript, Skripte]
  scene: [Szene, Szenen, f]
  person: [Person, Personen, f]
  room: [Raum, Räume, m]

by:
  hand: von Hand
  automation: von einer Automation
  unknown: aus unbekannter Ursache
  named: "von {name}"

aspect_nouns:
  reading: Messung
  attribute.temperature: Solltemperatur
  attribute.humidity: Sollfeuchte
  temperature: Temperatur
  current_temperature: Temperatur
  humidity: Luftfeuchtigkeit
  current_humidity: Luftfeuchtigkeit
  set_point: Solltemperatur
  power: Leistung
  level: Ladestand
  battery: Batterie
  battery_low: Batterie
  battery_change: Batterie
  battery_days: Batterielaufzeit
  brightness: Helligkeit
  position: Position
  current_position: Position
  volume_level: Lautstärke
  percentage: Geschwindigkeit
  door: Tür
  switch: Schalter
  mode: Modus
  app: App

wholes:
  electricity.use: der Stromverbrauch
  electricity.import: der Netzbezug
  electricity.export: die Einspeisung
  electricity.solar: der Solarertrag
  electricity.charge: die Speicherladung
  electricity.discharge: die Speicherentladung
  electricity.untracked: der Restverbrauch
  electricity.power: die Hausleistung
  electricity.grid_power: die Netzleistung
  electricity.solar_power: die Solarleistung
  electricity.battery_power: die Speicherleistung
  electricity.price: der Strompreis
  electricity.level: der Ladestand des Hausspeichers
  electricity.base_load: die Grundlast
  electricity.self_sufficiency: die Autarkie
  electricity.solar_share: der Solaranteil
  electricity.solar_self_use: der Eigenverbrauch
  gas.use: der Gasverbrauch
  gas.price: der Gaspreis
  water.use: der Wasserverbrauch
  water.price: der Wasserpreis
  outdoors.temperature: die Außentemperatur
  outdoors.humidity: die Außenluftfeuchtigkeit
  outdoors.weather: das Wetter

beings:
  above: "über {limit}"
  at_least: "auf {limit} oder mehr"
  at_most: "auf {limit} oder weniger"
  below: "unter {limit}"
  between: "zwischen {limit} und {upper}"
  changes.any: in Gebrauch
  changes.up: im Steigen
  changes.down: im Fallen
  pressed: in Gebrauch
  hvac_action.on: in Betrieb
  hvac_action.off: nicht in Betrieb
  running.on: in Betrieb
  running.off: nicht in Betrieb
  speaker.running.on: in Wiedergabe
  speaker.running.off: nicht in Wiedergabe
  heating.on: beim Heizen
  heating.off: nicht beim Heizen
  cooling.on: beim Kühlen
  cooling.off: nicht beim Kühlen
  charging.on: beim Laden
  charging.off: nicht beim Laden
  door.on: offen
  door.off: geschlossen
  motion_sensor.occupied.on: ausgelöst
  motion_sensor.occupied.off: ruhig
  error: gestört
  sunny: sonnig
  cloudy: bewölkt
  partlycloudy: teilweise bewölkt
  clear-night: klar
  fog: neblig
  windy: windig
  snowy: verschneit
  rainy: &rainy regnerisch
  pouring: sehr regnerisch
  lightning: gewittrig
  lightning-rainy: gewittrig
  snowy-rainy: nasskalt
  among.pouring: *rainy
  among.lightning-rainy: *rainy
  among.snowy-rainy: *rainy
  occupied.on: belegt
  occupied.off: frei
  home.on: zu Hause
  home.off: unterwegs
  household.home.off: leer
  online.on: online
  online.off: offline
  battery_low.on: schwach
  battery_low.off: in Ordnung
  update.on: bereit für ein Update
  update.off: aktuell
  automation.on: aktiviert
  automation.off: deaktiviert

event_forms:
  statement: "{name} <0> <3> {order} {period} {times} {never} <1>"
  question: "<0> <3> {name} {period} {order} {times} {never} <1>"
  clause: "<3> {name} {order} {period} {times} {never} <2>"

# The verb, what ends the sentence, both as they end a clause, and a reflexive pronoun.
events:
  motion.on: &motion_seen hat|Bewegung gemeldet|Bewegung meldete
  motion_sensor.occupied.on: *motion_seen
  occupancy.on: &detected hat|jemanden erkannt|jemanden erkannte
  presence.on: *detected
  door.on: &opened wurde|geöffnet|geöffnet wurde
  door.off: &closed wurde|geschlossen|geschlossen wurde
  window.on: *opened
  window.off: *closed
  opening.on: *opened
  opening.off: *closed
  garage_door.on: *opened
  garage_door.off: *closed
  open: *opened
  closed: *closed
  on: ging|an|anging
  off: ging|aus|ausging
  locked: &made "wurde|{state}|{state} wurde"
  unlocked: *made
  playing: &played hat|zu spielen begonnen|zu spielen begann
  speaker.running.on: *played
  media_player.idle: hat|zu spielen aufgehört|zu spielen aufhörte
  running.on: ist|gestartet|startete
  running.off: hat|zu laufen aufgehört|zu laufen aufhörte
  running.runs.off: wurde|fertig|fertig wurde
  heating.on: hat|zu heizen begonnen|zu heizen begann
  heating.off: hat|zu heizen aufgehört|zu heizen aufhörte
  cooling.on: hat|zu kühlen begonnen|zu kühlen begann
  cooling.off: hat|zu kühlen aufgehört|zu kühlen aufhörte
  charging.on: hat|zu laden begonnen|zu laden begann
  charging.off: hat|zu laden aufgehört|zu laden aufhörte
  cleaning: hat|zu reinigen begonnen|zu reinigen begann
  home: &came kam|nach Hause|nach Hause kam
  not_home: &left ging|aus dem Haus|aus dem Haus ging
  home.on: *came
  home.off: *left
  household.home.off: wurde|leer zurückgelassen|leer zurückgelassen wurde
  online.on: ging|online|online ging
  online.off: ging|offline|offline ging
  occupied.on: *made
  occupied.off: *made
  battery_low.on: *made
  battery_low.off: &was "war|{state}|{state} war"
  update.on: hat|ein Update angeboten bekommen|ein Update angeboten bekam
  update.off: wurde|aktualisiert|aktualisiert wurde
  automation.on: *made
  automation.off: *made
  above_horizon: ging|auf|aufging
  below_horizon: ging|unter|unterging
  armed: *made
  disarmed: *made
  triggered: *made
  paused: *made
  pressed: wurde|gedrückt|gedrückt wurde
  automation.pressed: &ran lief||lief
  script.pressed: *ran
  ring.pressed: &rang hat|geklingelt|klingelte
  doorbell.pressed: *rang
  battery_change.pressed: wurde|gewechselt|gewechselt wurde
  moisture.on: *made
  moisture.off: *made
  smoke.on: hat|Rauch gemeldet|Rauch meldete
  error: hat|einen Fehler gemeldet|einen Fehler meldete
  made.on: wurde|eingeschaltet|eingeschaltet wurde
  made.off: wurde|ausgeschaltet|ausgeschaltet wurde
  made.running.on: &started wurde|gestartet|gestartet wurde
  made.running.off: wurde|gestoppt|gestoppt wurde
  made.playing: *started
  made.automation.pressed: *started
  made.script.pressed: *started
  made.changes.any: wurde|verstellt|verstellt wurde
  made.changes.up: wurde|höher gestellt|höher gestellt wurde
  made.changes.down: wurde|niedriger gestellt|niedriger gestellt wurde
  changes.any: hat|geändert|änderte|sich
  changes.up: ist|gestiegen|stieg
  changes.down: ist|gesunken|sank
  above: "stieg|{state}|{state} stieg"
  below: "fiel|{state}|{state} fiel"
  no_longer: "hat|aufgehört, {state} zu sein|aufhörte, {state} zu sein"
  other: *was

verdict:
  yes: Ja.
  no: Nein.
  partly: Nein, nur teilweise.
  unsure_yes: Ja, soweit die Daten reichen.
  unsure_no: Nein, soweit die Daten reichen.

figure:
  state: "{name} ist {period} {amount}"
  state_then: "{name} war {period} {amount}"
  reading: "{name} liegt {period} bei {amount}"
  reading_then: "{name} lag {period} bei {amount}"
  duration: "{name} war {period} {amount} {state}"
  share: "{name} war {period} {amount} der Zeit {state}"
  lasted: "{name} war {period} {state}"
  never_lasted: "{name} war {period} nie {state}"
  never_all: "es gab {period} keine Zeit, in der {name} {state} war"
  never_all_came: "es gab {period} keinen Zeitpunkt, ab dem {name} {state} war"
  since: "{name} ist {period} schon {amount} {state}"
  longest: "Am längsten war {name} {period} {amount} am Stück {state}"
  usual: "{name} war {period} meist {amount} am Stück {state}"
  between: "Nachdem {first}, dauerte es {period} {amount}, bis {second}"
  never_between: "Es kam {period} nie vor, dass {first} und danach {second}"
  minimum: "Der niedrigste Wert von {of_name} war {period} {amount}"
  maximum: "Der höchste Wert von {of_name} war {period} {amount}"
  mean: "{name} lag {period} im Mittel bei {amount}"
  median: "Der Median von {of_name} lag {period} bei {amount}"
  change: "{name} hat sich {period} um {amount} geändert"
  rose: "{name} stieg {period} um {amount}"
  fell: "{name} fiel {period} um {amount}"
  level: "{name} lag {period} am Ende so hoch wie am Anfang"
  level_at: "{name} lag {period} am Anfang wie am Ende bei {amount}"
  not_now: "{name} ist gerade nicht {state}"
  found_so: "{name} war {moment} bereits {state}; der Wechsel selbst wurde nicht aufgezeichnet"
  always: "{name} ist {state}, so weit die Aufzeichnung zurückreicht"

metered:
  amount: "{name} hat {period} {amount} gezählt"
  amount.energy: "{name} hat {period} {amount} verbraucht"
  amount.electricity.use: "das Haus hat {period} {amount} verbraucht"
  amount.electricity.import: "das Haus hat {period} {amount} aus dem Netz bezogen"
  amount.electricity.export: "das Haus hat {period} {amount} eingespeist"
  amount.electricity.solar: "das Haus hat {period} {amount} Solarstrom erzeugt"
  amount.electricity.charge: "der Hausspeicher hat {period} {amount} geladen"
  amount.electricity.discharge: "der Hausspeicher hat {period} {amount} abgegeben"
  amount.electricity.untracked: "das Haus hat {period} {amount} verbraucht, die kein Gerät erfasst"
  amount.gas.use: "das Haus hat {period} {amount} Gas verbraucht"
  amount.water.use: "das Haus hat {period} {amount} Wasser verbraucht"
  share: "{name} hat {period} {amount} des Hausverbrauchs ausgemacht"
  share.energy: "{name} hat {period} {amount} des Stromverbrauchs ausgemacht"
  share.electricity.export: "das Haus hat {period} {amount} des Solarstroms eingespeist"
  share.electricity.import: "das Haus hat {period} {amount} seines Stroms aus dem Netz bezogen"
  share.electricity.solar: "die Solaranlage hat {period} {amount} des Stromverbrauchs erzeugt"
  share.electricity.discharge: "der Hausspeicher hat {period} {amount} des Stromverbrauchs gedeckt"
  cost: "{name} hat {period} {amount} gekostet"
  cost.electricity.use: "der Strom hat {period} {amount} gekostet"
  cost.electricity.import: "der Strom aus dem Netz hat {period} {amount} gekostet"
  cost.gas.use: "das Gas hat {period} {amount} gekostet"
  cost.water.use: "das Wasser hat {period} {amount} gekostet"
  cost.electricity.export: "die Einspeisung hat {period} {amount} eingebracht"

amounts:
  above: "mehr als {limit}"
  below: "weniger als {limit}"
  within: "zwischen {limit} und {upper}"
  around: "meist gegen {time}{o_clock}"
  usually: "meist {amount}"
  on_average: "im Mittel jeweils {amount}"
  from_to: "{said}, von {first} auf {last}"
  since: "{said}, seit {start}"
  starting: "{said}, beginnend {moment}"
  mean_weekday: "im Mittel {amount}"
  mean_hour: "im Mittel {amount} am Tag"
  together: "{names} zusammen"

added:
  converted: "Das sind {amount}."
  ago: "Das ist {amount} her."
  range: "Die Werte reichten von {low} bis {high}."
  mostly: "Meist waren es {low} bis {high}."
  mostly_at: "Die meisten Male lagen zwischen {after} und {before}{o_clock}."
  then: "Das war {moment}."
  in_hour: "Das war in der Stunde, die {moment} begann."
  all_times: "Das war {moments}."
  last_times: "Die letzten Male waren {moments}."
  before_that: "Das letzte Mal davor war {moment}."
  last_known: "Der letzte bekannte Zustand, {state}, wurde {moment} gemeldet."
  so_since: "Das ist seit {start} so."
  run_ended: "Der letzte Lauf endete {moment}."

stretch:
  highest: "Am längsten war {name} {period} {amount} am Stück {state}"
  lowest: "Am kürzesten war {name} {period} {amount} am Stück {state}"
  earliest: "{period} beim ersten Mal"
  latest: "{period} beim letzten Mal"

compared:
  more: "Ersteres ist {amount} mehr."
  less: "Ersteres ist {amount} weniger."
  same: Das ist gleich viel.
  same_part: "Im gleichen Teil beider Zeiträume sind es {first} gegenüber {second}."
  per_day: "Pro Tag mit Daten sind es {first} gegenüber {second}."

grouped:
  highest: "Das ist {period} der höchste Wert von {groups}."
  lowest: "Das ist {period} der niedrigste Wert von {groups}."
  highest_thing: "Das ist der höchste Wert aller {nouns}."
  lowest_thing: "Das ist der niedrigste Wert aller {nouns}."
  before: ["Davor kam {names}.", "Davor kamen {names}."]
  but: "{said}, aber nicht {names}"
  level: ["Gleichauf liegt {names}.", "Gleichauf liegen {names}."]
  next: ["Danach kommt {names}.", "Danach kommen {names}."]
  with: "{name} ({amount})"
  entry: "{name}: {amount}"
  by_mean: "{by}, im Mittel"
  list: "{by}: {entries}."
  named: "{said}: {names}"
  further: "Weitere: {count}."
  many_level: "{count} weitere liegen gleichauf."
  by_highest: "{by}, die höchsten Werte"
  by_latest: "{by}, die letzten"
  hour: "{after}–{before}{o_clock}"
  weekday_date: "{weekday}, {date}"
  week: "die Woche ab {date}"
  mean: "Im Mittel {amount} {per} {of}."
  median: "Der Median ist {amount} {per} {of}."
  minimum: "Am wenigsten waren es {amount} {per} {of}."
  maximum: "Am meisten waren es {amount} {per} {of}."
  sum: "Zusammen sind das {amount} {of}."
  kept: "Gezählt sind nur die {count}, bei denen es {amount} waren."

figure_of_each:
  minimum: (niedrigster Wert)
  maximum: (höchster Wert)
  mean: (Mittelwert)
  median: (Median)
  change: (Änderung)
  longest: (längste Dauer)
  usual: (übliche Dauer)

groups:
  hour: [einer Tagesstunde, "{count} Tagesstunden"]
  weekday: [einem Wochentag, "{count} Wochentagen"]
  day: [einem Tag, "{count} Tagen"]
  week: [einer Woche, "{count} Wochen"]
  month: [einem Monat, "{count} Monaten"]
  year: [einem Jahr, "{count} Jahren"]
  thing: [einem, "{count}"]
  room: [einem Raum, "{count} Räumen"]
  cause: [einer Ursache, "{count} Ursachen"]
  stretch: [einem Fall, "{count} Fällen"]

some_groups:
  day: &on_some "an {count} von {groups}"
  weekday: *on_some
  other: &in_some "in {count} von {groups}"
  stretch: *in_some

per_group: {hour: je Tagesstunde, weekday: je Wochentag, day: am Tag, week: pro Woche, month: pro Monat,
            year: pro Jahr, thing: je Gerät, room: je Raum, cause: je Ursache, stretch: pro Mal}
by_group: {hour: Nach Uhrzeit, weekday: Nach Wochentag, day: Nach Tagen, week: Nach Wochen, month: Nach Monaten,
           year: Nach Jahren, thing: Im Einzelnen, room: Nach Räumen, cause: Nach Ursache, stretch: Jedes Mal}

reservation:
  gap: "Für {length} dieser Zeit gibt es keine Daten."
  record_begins: "Die Aufzeichnung beginnt erst {start}."
  record_ends: "Die Aufzeichnung endet {end}."
  rough: Das ist geschätzt, weil von dieser Zeit nur Zusammenfassungen aufbewahrt werden.
  estimate: Das ist geschätzt.
  left_out: ["Ein unplausibler Messwert wurde ausgelassen.", "{count} unplausible Messwerte wurden ausgelassen."]
  from_power: Das ist aus der gemessenen Leistung aufsummiert.
  unfinished: Einer der beiden Zeiträume ist noch nicht zu Ende.
  others_unknown: ["Für ein weiteres gibt es keine Daten.", "Für {count} weitere gibt es keine Daten."]

untold:
  household: den Bewohnern
  nothing: Ich kenne kein Gerät, um das es dabei gehen könnte.
  cannot_tell: "Das kann ich an {name} nicht ablesen."
  never_recorded: "Von {of_name} habe ich keinen Verlauf."
  no_history: "Von {of_name} habe ich {period} keine Daten."
  record: "Die Aufzeichnung reicht vom {first} bis zum {last}."
  no_cause: Der Verlauf sagt nicht, wer oder was das getan hat.
  never_held: "Es gab {period} keine Zeit{meanwhile}."
  no_price: Dafür kenne ich keine Preise.
  too_short: Für ein solches Mittel ist die Zeit zu kurz.
  presence: Ich kann nicht sagen, wer zu Hause war.
  no_usual: Dafür sehe ich keine übliche Zeit.
  mixed_units: Sie werden in verschiedenen Einheiten gemessen, daher kann ich sie nicht zusammen auswerten.
  cannot_answer: Das kann ich nicht ausrechnen. Kannst du nach weniger oder nach einer kürzeren Zeit fragen?
  no_trip: "Ich kenne {period} keine Zeit, in der alle etwa einen Tag oder länger weg waren."
  which_time: "{counted} Meinst du das erste oder das letzte Mal?"

asks:
  state: "wie ist der Zustand von {of_name}"
  state_then: "wie war {period} der Zustand von {of_name}"
  reading: "wie hoch ist {name} {period}"
  reading_then: "wie hoch war {name} {period}"
  tested: "ist {name} {state}"
  tested_then: "war {name} {period} {state}"
  count: "wie oft {event}"
  first: &when "wann {event}"
  last: *when
  usual_time: *when
  age: "vor wie langer Zeit {event}"
  duration: "wie lange war {name} {period} {state}"
  share: "wie viel Prozent der Zeit war {name} {period} {state}"
  since: "wie lange ist {name} schon {state}"
  since_time: "seit wann ist {name} {state}"
  longest: "wie lange war {name} {period} am längsten {state}"
  usual: "wie lange war {name} {period} normalerweise {state}"
  between: "wie lange, nachdem {first}, {second}"
  minimum: "was war {period} der niedrigste Wert von {of_name}"
  maximum: "was war {period} der höchste Wert von {of_name}"
  minimum_time: "wann war {name} {period} am niedrigsten"
  maximum_time: "wann war {name} {period} am höchsten"
  mean: "was war {period} der Mittelwert von {of_name}"
  median: "was war {period} der Median von {of_name}"
  change: "um wie viel hat sich {name} {period} geändert"
  amount: "wie hoch war {period} der Verbrauch von {of_name}"
  amount.energy: "wie viel Energie hat {name} {period} verbraucht"
  amount.electricity.use: "wie viel Strom haben wir {period} verbraucht"
  amount.electricity.import: "wie viel Strom haben wir {period} aus dem Netz bezogen"
  amount.electricity.export: "wie viel Strom haben wir {period} eingespeist"
  amount.electricity.solar: "wie viel Solarstrom haben wir {period} erzeugt"
  amount.electricity.charge: "wie viel Energie hat der Hausspeicher {period} geladen"
  amount.electricity.discharge: "wie viel Energie hat der Hausspeicher {period} entladen"
  amount.electricity.untracked: "wie viel nicht erfassten Strom haben wir {period} verbraucht"
  amount.gas.use: "wie viel Gas haben wir {period} verbraucht"
  amount.water.use: "wie viel Wasser haben wir {period} verbraucht"
  share_of_use: "wie viel Prozent des Hausverbrauchs hat {name} {period} verbraucht"
  share_of_use.electricity.export: "wie viel Prozent des Solarstroms haben wir {period} eingespeist"
  share_of_use.electricity.import: "wie viel Prozent des Stroms haben wir {period} aus dem Netz bezogen"
  cost: "wie viel hat {name} {period} gekostet"
  nothing: welches Gerät meinst du
  on_average: im Durchschnitt
  in_unit: "in {unit}"
  among: "von {names}"
  kept: "bei {amount}"
  compared: "versus {other}"
  past: "in den letzten {amount}"
  ago: "vor {amount}"
  on_weekday: "am {weekday}"
  last_trip: während unserer letzten Reise
  all_trip: während unserer Reisen
  before_a_clause: ","
  at_event: "als {event}"
  since_event: "seit {event}"
  after_event: "nachdem {event}"
  before_event: "bevor {event}"

ask_cores:
  tested: ["ist {name} {extent} {state}", "{name} ist {extent} {state}"]
  tested_then: ["war {name} {period} {extent} {state}", "{name} war {period} {extent} {state}"]
  reading: ["ist {name} {extent}", "{name} ist bei der {what} {extent}"]
  reading_then: ["war {name} {period} {extent}", "{name} war {period} bei der {what} {extent}"]
  duration: ["war {name} {period} {extent} {state}", "{name} war {period} {extent} {state}"]
  amount: ["hat {name} {period} {extent} verbraucht", "{name} hat {period} {extent} Energie verbraucht"]
  amount.electricity.use: ["haben wir {period} {extent} Strom verbraucht", "{name} hat {period} {extent} Strom verbraucht"]
  amount.electricity.import: ["haben wir {period} {extent} Strom bezogen", "{name} hat {period} {extent} bezogen"]
  amount.electricity.export: ["haben wir {period} {extent} Strom eingespeist", "{name} hat {period} {extent} eingespeist"]
  amount.electricity.solar: ["haben wir {period} {extent} Solarstrom erzeugt", "{name} hat {period} {extent} erzeugt"]
  amount.gas.use: ["haben wir {period} {extent} Gas verbraucht", "{name} hat {period} {extent} Gas verbraucht"]
  amount.water.use: ["haben wir {period} {extent} Wasser verbraucht", "{name} hat {period} {extent} Wasser verbraucht"]
  share: ["war {name} {period} {extent} {state}", "{name} war {period} {extent} {state}"]
  cost: ["hat {name} {period} {extent} gekostet", "{name} hat {period} {extent} gekostet"]
  other: ["war {name} {period} {extent} {figure}", "{name} war {period} bei der {what} {extent} {figure}"]

superlatives:
  highest: am höchsten
  lowest: am niedrigsten
  earliest: zuerst
  latest: zuletzt
  count.highest: am häufigsten
  count.lowest: am seltensten
  duration.highest: am längsten
  duration.lowest: am kürzesten
  amount.highest: &most am meisten
  amount.lowest: &least am wenigsten
  cost.highest: *most
  cost.lowest: *least

which_one_groups: {hour: zu welcher Stunde, weekday: an welchem Wochentag, day: an welchem Tag, week: in welcher Woche,
                   month: in welchem Monat, year: in welchem Jahr, room: in welchem Raum, cause: aus welcher Ursache,
                   stretch: bei welchem Mal}
which_groups: {hour: zu welchen Stunden, weekday: an welchen Wochentagen, day: an welchen Tagen, week: in welchen Wochen,
               month: in welchen Monaten, year: in welchen Jahren, room: in welchen Räumen, cause: aus welchen Ursachen,
               stretch: bei welchen Malen}
how_many_groups: {hour: in wie vielen Tagesstunden, weekday: an wie vielen Wochentagen, day: an wie vielen Tagen,
                  week: in wie vielen Wochen, month: in wie vielen Monaten, year: in wie vielen Jahren,
                  room: in wie vielen Räumen, cause: aus wie vielen Ursachen, stretch: wie oft}
asked_by_group: {hour: nach Stunden, weekday: je Wochentag, day: nach Tagen, week: nach Wochen, month: nach Monaten,
                 year: nach Jahren, thing: nach Geräten, room: nach Räumen, cause: nach Ursache, stretch: jedes Mal}
asked_stretch: {highest: am längsten, lowest: am kürzesten, earliest: beim ersten Mal, latest: beim letzten Mal}
asked_across: {mean: "im Durchschnitt {per}", median: "im Median {per}", minimum: "mindestens {per}",
               maximum: "höchstens {per}", sum: "insgesamt {per}", count: "{per}"}

relative_periods: {now: jetzt, today: heute, yesterday: gestern, this_week: diese Woche, last_week: letzte Woche,
                   this_weekend: dieses Wochenende, last_weekend: letztes Wochenende, this_month: diesen Monat,
                   last_month: letzten Monat, this_quarter: dieses Quartal, last_quarter: letztes Quartal,
                   this_year: dieses Jahr, last_year: letztes Jahr}
counted_units:
  minute: [1 Minute, "{count} Minuten"]
  hour: [1 Stunde, "{count} Stunden"]
  day: [1 Tag, "{count} Tagen"]
  week: [1 Woche, "{count} Wochen"]
  weekend: [1 Wochenende, "{count} Wochenenden"]
  month: [1 Monat, "{count} Monaten"]
  quarter: [1 Quartal, "{count} Quartalen"]
  year: [1 Jahr, "{count} Jahren"]
