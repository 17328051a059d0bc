# The keys are those of the English file.
general:
  name: "„{name}“"
  home: Das Zuhause
  someone: Jemand
  hidden_name: Person

weekdays: {0: montags, 1: dienstags, 2: mittwochs, 3: donnerstags, 4: freitags, 5: samstags, 6: sonntags}

duration:
  seconds: ["einer Sekunde", "{count} Sekunden"]
  minutes: ["einer Minute", "{count} Minuten"]
  hours: ["einer Stunde", "{count} Stunden"]
  days: ["einem Tag", "{count} Tagen"]
  weeks: ["einer Woche", "{count} Wochen"]
  times: [einmal, "{count}-mal"]

times:
  morning: morgens
  day: tagsüber
  evening: abends
  night: nachts
  weekday: werktags
  weekend: am Wochenende

moods: {relax: Entspannen, focus: Konzentration, active: Aktiv, sleep: Schlafen, away: Abwesend}

mood_evidence:
  in_use: "{name} ist in Gebrauch."
  nobody_home: Niemand ist zu Hause, und seit zehn Minuten hat sich nichts bewegt.
  moving_about: In den letzten zehn Minuten gab es viel Bewegung.
  dark_and_still: Es ist Nacht, keine Lampe und kein Bildschirm ist in Gebrauch, und seit 20 Minuten wurde keine Bewegung gesehen.
  set_by_user: Jemand hat diese Stimmung in der letzten Stunde eingestellt.

capabilities:
  dimmable: dimmbar
  color_temp: Farbtemperatur
  color: Farbe
  position: Position
  power_metering: Leistungsmessung

states:
  armed: scharf
  running: in Betrieb
  not_running: nicht in Betrieb
  finished: fertig
  motion.on: ausgelöst
  motion.off: ruhig
  occupancy.on: belegt
  occupancy.off: frei
  presence.on: belegt
  presence.off: frei
  door.on: offen
  door.off: geschlossen
  window.on: offen
  window.off: geschlossen
  opening.on: offen
  opening.off: geschlossen
  garage_door.on: offen
  garage_door.off: geschlossen
  moisture.on: nass
  moisture.off: trocken
  on: an
  off: aus
  open: offen
  opening: beim Öffnen
  closed: geschlossen
  closing: beim Schließen
  locked: abgeschlossen
  unlocked: aufgeschlossen
  playing: in Wiedergabe
  paused: pausiert
  idle: untätig
  standby: im Standby
  cleaning: beim Reinigen
  docked: in der Station
  home: zu Hause
  not_home: unterwegs
  above_horizon: aufgegangen
  below_horizon: untergegangen
  armed: scharf
  armed_home: scharf (zu Hause)
  armed_away: scharf (abwesend)
  armed_night: scharf (Nacht)
  armed_vacation: scharf (Urlaub)
  disarmed: unscharf
  jammed: blockiert
  triggered: ausgelöst
  heat: auf Heizen
  cool: auf Kühlen
  pressed: gedrückt
  unavailable: nicht verfügbar
  unknown: unbekannt

triggers:
  moisture.on: "{name} Nässe meldet"
  smoke.on: "{name} Rauch meldet"
  run_ended: "{name} fertig ist"
  motion.on: "{name} Bewegung meldet"
  motion.off: "{name} keine Bewegung mehr meldet"
  occupancy.on: "{name} jemanden erkennt"
  occupancy.off: "{name} niemanden mehr erkennt"
  presence.on: "{name} jemanden erkennt"
  presence.off: "{name} niemanden mehr erkennt"
  door.on: "{name} geöffnet wird"
  door.off: "{name} geschlossen wird"
  window.on: "{name} geöffnet wird"
  window.off: "{name} geschlossen wird"
  opening.on: "{name} geöffnet wird"
  opening.off: "{name} geschlossen wird"
  garage_door.on: "{name} geöffnet wird"
  garage_door.off: "{name} geschlossen wird"
  on: "{name} angeht"
  off: "{name} ausgeht"
  open: "{name} geöffnet wird"
  opening: "{name} sich zu öffnen beginnt"
  closed: "{name} geschlossen wird"
  closing: "{name} sich zu schließen beginnt"
  locked: "{name} abgeschlossen wird"
  unlocked: "{name} aufgeschlossen wird"
  playing: "{name} zu spielen beginnt"
  paused: "{name} pausiert wird"
  home: "{name} nach Hause kommt"
  not_home: "{name} das Haus verlässt"
  above_horizon: die Sonne aufgeht
  below_horizon: die Sonne untergeht
  pressed: "{name} gedrückt wird"
  event: "{name} „{state}“ meldet"
  other: "{name} auf „{state}“ wechselt"

actions:
  run_begun: gestartet
  on: eingeschaltet
  off: ausgeschaltet
  open: geöffnet
  opening: geöffnet
  closed: geschlossen
  closing: geschlossen
  locked: abgeschlossen
  unlocked: aufgeschlossen
  playing: gestartet
  paused: pausiert
  cleaning: gestartet
  heat: auf Heizen gestellt
  cool: auf Kühlen gestellt
  other: auf „{state}“ gestellt

orders:
  adjust: "{name} auf {settings} stellen"
  docked: "{name} zur Station schicken"
  on: "{name} einschalten"
  off: "{name} ausschalten"
  open: "{name} öffnen"
  closed: "{name} schließen"
  playing: "{name} starten"
  paused: "{name} pausieren"
  cleaning: "{name} starten"
  heat: "{name} auf Heizen stellen"
  cool: "{name} auf Kühlen stellen"
  other: "{name} auf „{state}“ stellen"

settings:
  value: "{value}"
  brightness: "{value} % Helligkeit"
  color_temp_kelvin: "{value} K"
  temperature: "{value}°"
  target_temp_low: "mindestens {value}°"
  target_temp_high: "höchstens {value}°"
  humidity: "{value} % Luftfeuchte"
  current_position: "{value} % offen"
  percentage: "{value} % Geschwindigkeit"
  volume_level: "{value} % Lautstärke"

looks: {hue_0: rot, hue_30: orange, hue_55: gelb, hue_120: grün, hue_180: türkis, hue_240: blau, hue_280: lila, hue_320: pink,
        flash_1: blinkend}

habit:
  exact_clock: "Um {time}{o_clock}"
  exact_sun: "Bei {sun}"
  exact_before_sun: "{duration} vor {sun}"
  exact_after_sun: "{duration} nach {sun}"
  retold_sequence: "Wenn {trigger}, wird {device} von {automation} {action}{conditions}."
  retold_routine: "{moment} wird {device} von {automation} {action}{conditions}."
  its_conditions: ", sofern deren Bedingungen gelten"
  passes_above: "{name} über {above} steigt"
  passes_below: "{name} unter {below} fällt"
  passes_above_or_at: "{name} auf {above} steigt"
  passes_below_or_at: "{name} auf {below} fällt"
  stayed_above_or_at: "{name} seit {duration} bei mindestens {above} liegt"
  stayed_below_or_at: "{name} seit {duration} bei höchstens {below} liegt"
  passes_within: "{name} zwischen {above} und {below} kommt"
  stayed_above: "{name} seit {duration} über {above} liegt"
  stayed_below: "{name} seit {duration} unter {below} liegt"
  stayed_within: "{name} seit {duration} zwischen {above} und {below} liegt"
  adjusted: "auf {settings} gestellt"
  attribute_of: "{attribute} von {name}"
  attribute_current_temperature: die Temperatur
  attribute_current_humidity: die Luftfeuchte
  attribute_temperature: die eingestellte Temperatur
  attribute_humidity: die eingestellte Luftfeuchte
  attribute_current_position: die Stellung
  sequence: "Wenn {trigger}, wird {device} meist innerhalb von {window} {action}{conditions}."
  routine: "{moment} wird {device} meist {action}{conditions}."
  lasted: "{name} seit {duration} {state} ist"
  clock: "Gegen {time}{o_clock}"
  at_sun: "Gegen {sun}"
  before_sun: "Mit etwa {duration} Abstand vor {sun}"
  after_sun: "Mit etwa {duration} Abstand nach {sun}"
  sunrise: Sonnenaufgang
  sunset: Sonnenuntergang
  with_settings: "{action} ({settings})"
  conditions: ", aber nur {conditions}"
  between: "zwischen {after} und {before}{o_clock}"
  on_days: "{days}"
  in_state: "wenn {name} {state} ist"
  below: "wenn {name} unter {below} liegt"
  above: "wenn {name} über {above} liegt"
  below_or_at: "wenn {name} bei höchstens {below} liegt"
  above_or_at: "wenn {name} bei mindestens {above} liegt"
  within: "wenn {name} zwischen {above} und {below} liegt"
  tally: "Das war in {hits} von {chances} Fällen so."
  faded: In letzter Zeit geschieht das nicht mehr.
  automated: Das erledigt inzwischen eine Automation.
  watched: Es gibt noch zu wenige Fälle, um sicher zu sein.
  unconfirmed: Diese Regel wurde importiert, und dein Verlauf bestätigt sie noch nicht.

preference:
  preferred: "{user} bedient {name} oft: {count}-mal, und meist wird dabei {action}."
  avoided: "{user} hat es {count}-mal rückgängig gemacht, wenn eine Automation {name} {action} hatte."

learning:
  retold: ["Eine weitere ist das Werk deiner Automationen.", "{count} weitere sind das Werk deiner Automationen."]
  not_yet: Es wurde noch nichts gelernt, weil noch kein Lernlauf stattgefunden hat.
  found: ["In {days} Tagen mit {changes} Änderungen wurde eine Gewohnheit gefunden.",
          "In {days} Tagen mit {changes} Änderungen wurden {count} Gewohnheiten gefunden."]
  none: "In {days} Tagen mit {changes} Änderungen wurde noch keine Gewohnheit gefunden."
  actions: "Geräte wurden {by_hand}-mal von Hand und {automated}-mal von Automationen oder Programmen bedient."
  unknown_actions: "Bei {count} Aktionen sagt der Verlauf nicht, wer sie ausgeführt hat."
  ignored: "Ausgelassen: {count} Aktionen von Konten, von denen nicht gelernt werden soll."
  mirrored: "Ausgelassen: {count} Änderungen von Gruppen und Spiegelungen."
  away: "Ausgelassen: {days} Tage, an denen niemand zu Hause war."
  not_listening: "Für {days} Tage dazwischen gibt es keine Daten."
  no_actions: Kein Licht, Schalter oder anderes Gerät wurde bedient, daher gibt es nichts zu lernen.
  needed: ["Eine tägliche Gewohnheit braucht noch etwa einen Tag, um sich zu zeigen.",
           "Eine tägliche Gewohnheit braucht noch etwa {count} Tage, um sich zu zeigen."]
  watching: ["Eine mögliche Gewohnheit wird beobachtet.", "{count} mögliche Gewohnheiten werden beobachtet."]

suggestion:
  alias_of_several: "{first}, und mehr"
  and_later: "{order} und nach {rest} {closing}"
  or: " oder "
  one_of_others: "eines von {count} weiteren"
  other_devices: "{count} weitere"
  time_comes: "es so weit ist ({moment})"
  arrival: die erste Person nach Hause kommt
  arrival_lasted: "seit {duration} jemand zu Hause ist"
  departure: die letzte Person das Haus verlässt
  departure_lasted: "seit {duration} niemand zu Hause ist"
  somebody_home: wenn jemand zu Hause ist
  nobody_home: wenn niemand zu Hause ist
  notice: "eine Nachricht {where} senden"
  notice_of_reading: "eine Nachricht mit dem Wert von {name} {where} senden"
  notice_saying: "die Nachricht „{message}“ {where} senden"
  announcement: "„{message}“ über {speaker} durchsagen"
  date_locale: de
  in_season: "vom {first} bis {last}"
  once_a_day: einmal am Tag
  in_months: "im {listed}"
  on_days: "am {listed}. des Monats"
  to_phones: "an {phones}"
  in_home_assistant: in Home Assistant
  happened: "Du wolltest wissen, wenn {trigger}."
  happened_while: "Du wolltest wissen, {condition}."
  reminder: Das ist deine Erinnerung.
  replay_runs: "Sie wäre in {period} {runs} gelaufen."
  replay_told: "Das hätte dir in {period} {runs} Bescheid gegeben."
  no_record: Es gibt noch keinen Verlauf, an dem sie sich durchspielen ließe.
  missing: ["Bisher war das in {hits} von {chances} Fällen so, an {days} Tagen. Etwa ein weiterer solcher Tag würde es belegen.",
            "Bisher war das in {hits} von {chances} Fällen so, an {days} Tagen. Etwa {count} weitere solche Tage würden es belegen."]
  no_phone: Ich kenne kein Handy, an das ich die Nachricht senden könnte.
  may_exist: "{automation} erledigt das vielleicht schon."
  saving_window_open: "In {period} hat {name} {hours} Stunden geheizt, während im Raum ein Fenster offen war."
  saving_house_empty: "In {period} lief die Heizung {hours} Stunden, in denen sie so abgesenkt gewesen wäre, weil niemand zu Hause war."
  saving_standby: "In {period} war {name} in diesen Nächten {hours} Stunden ungenutzt im Standby."
  saving_dear_hours: "In {period} lief {name} nach Starts in dieser Zeit {hours} Stunden."
  saving_own: "Das waren {amount}."
  saving_own_priced: "Das waren {amount} für {cost}."
  saving_house: "In diesen Stunden hat das Haus {amount} Gas verbraucht."
  saving_house_priced: "In diesen Stunden hat das Haus {amount} Gas für {cost} verbraucht."
  saving_unmetered: Kein Zähler sagt, wie viel das verbraucht hat.
  saving_cheaper: "Mit Start um {time}{o_clock} hätten dieselben Läufe {cheaper} gekostet."
  cheaper_notice: "Ab {time} Uhr ist der Strom meist günstiger."
  sequence: "Wenn {trigger}: {order}{conditions}."
  routine: "{moment} {order}{conditions}."
  delayed: "nach {delay} {order}"
  replay: "Sie wäre in {period} {runs} gelaufen; {hits} hast du {same} getan, {misses} nicht."
  replay_all: "Sie wäre in {period} {runs} gelaufen, und jedes Mal hast du {same} getan."
  same: dasselbe
  same_within: "innerhalb von {window} dasselbe"
  replay_none: "Sie wäre in {period} nicht gelaufen."
  trial_begun: Die Probe hat gerade erst begonnen.
  origin: Vorgeschlagen von Home CoPilot.
  new: Home CoPilot hat einen neuen Vorschlag.
  trial_over: Die Probe eines Vorschlags ist zu Ende.
  fights: "Sie würde gegen {automation} arbeiten: Diese hat {device} um solche Momente {times} anders gestellt."
  shares_device: "Auch {automation} steuert {device}. Prüfe, ob beide zusammenpassen."
  loop: "Sie würde mit {automation} eine Schleife bilden: Jede könnte die andere auslösen."
  loop_of_suggestions: Sie würde mit einem anderen Vorschlag eine Schleife bilden. Nimm nur einen an oder prüfe beide.
  undone_by_suggestion: "Zusammen mit einem anderen Vorschlag würde sie {device} sofort zurückschalten. Nimm nur einen an."
  cause_unknown: Der importierte Verlauf sagt nicht, wer das getan hat. Prüfe, ob es schon eine Automation erledigt.
  none_proven: Keine Gewohnheit geschieht von Hand und ist zugleich gut genug belegt für einen Vorschlag.
  none_open: Kein Vorschlag wartet auf eine Entscheidung.
  none_of_status: Kein Vorschlag hat diesen Status.

result:
  entity: "{name} ist {state}."
  entity_in_area: "{name} ({area}) ist {state}."
  thing_on: "{name} läuft."
  thing_off: "{name} läuft nicht."
  no_state: "Von {name} ist kein Zustand aufgezeichnet."
  reads: "{automation} liest {name}."
  controls: "{automation} steuert {name}."
  chain: "{first} Daraus folgt weiter: {rest}"
  context: "{place} {time}: {things}."

note:
  nothing_found: Dazu passt in diesem Zuhause nichts gut genug.
  no_habits: Es wurde noch keine Gewohnheit gelernt.
  no_matching_habit: Eine solche Gewohnheit wurde nicht beobachtet.
  nothing_for_mood: Mit dieser Stimmung ist hier noch nichts verknüpft.

aspect_words:
  running: läuft, laufen, Betrieb
  use: Verbrauch
  using: verbraucht, verbrauchen, braucht, brauchen, nutzt, nutzen
  cost: Kosten
  price: Preis
  set_point: Sollwert, Soll
