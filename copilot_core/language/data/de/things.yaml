# Words for things. As in English, and an entry of five letters or more is also found inside a compound.
# So is a shorter one with a star, at the beginning (gas*) or the end (*ofen).

thing_kinds:
  washer: Waschmaschine, WaMa, Waschtrockner, Waschautomat, Waschi
  dryer: Trockner, Wäschetrockner, Tumbler
  dishwasher: Spülmaschine, Geschirrspüler, Geschirrspülmaschine, Spüler, Abwaschmaschine, SpüMa, Spüli, GSP
  oven: Backofen, Ofen, Backrohr, Dampfgarer
  hob: Herd, Kochfeld
  microwave: Mikrowelle
  coffee_machine: Kaffeemaschine, Kaffeevollautomat, Kaffee, Siebträger, Espressomaschine, Kaffeeautomat, Vollautomat
  kettle: Wasserkocher
  small_appliance: >-
    Kleingerät, Toaster, Fritteuse, Reiskocher, Brotbackautomat, Küchenmaschine, Bügeleisen, Bügelstation, Föhn,
    Haartrockner, Schuhtrockner, Glätteisen, Laufband, Dörrautomat, Lötstation, Flaschenwärmer, Heizdecke
  appliance: Hausgerät
  printer_3d: 3D-Drucker
  vacuum: Saugroboter, Staubsauger, Sauger, Wischroboter, Staubi, Saugi
  mower: Mähroboter, Rasenmäher, Mäher, Rasenroboter
  car_charger: Wallbox, Ladestation, Ladesäule, Ladepunkt
  charger: Ladegerät, E-Bike, Pedelec
  pump: Pumpe, Hebeanlage, Hauswasserwerk, Zirkulation, Warmwasserpumpe, Poolfilter
  irrigation: Bewässerung, Sprenger
  sauna: Sauna
  hot_tub: Whirlpool
  pool_heater: Poolheizung, Poolwärmepumpe
  fridge: Kühlschrank, Eiskasten, Eisschrank, Kühl-Gefrierkombination, Kühl-Gefrier-Kombi, Kühlkombi, Kühli, Frigo
  freezer: Gefrierschrank, Gefriertruhe, Tiefkühl, Kühltruhe, Truhe, Gefrierfach, Gefrierer, Froster, TK, Tiefkühltruhe,
    Gefriere
  dehumidifier: Luftentfeuchter, Entfeuchter, Bautrockner, Trocknungsgerät, Raumentfeuchter
  humidifier: Luftbefeuchter, Befeuchter
  purifier: Luftreiniger
  fan: Lüfter, Ventilator, Lüftung, Abluft, Dunstabzug, KWL
  heater: Heizlüfter, Heizstrahler, Infrarotheizung, Handtuchtrockner, Frostwächter, Kamin, Heizmatte
  water_heater: Warmwasser, Warmwasserspeicher, Warmwasserboiler, Durchlauferhitzer, Brauchwasserwärmepumpe, Heizstab, Brauchwasser
  thermostat: Thermostat, Heizkörper, Fußbodenheizung, FBH, Stellantrieb
  boiler: Heizkessel, Therme, Kessel, Brenner, Gasheizung, Ölheizung, Pelletheizung, Zentralheizung, Heizungsanlage
  heat_pump: Wärmepumpe, WP, LWP
  air_conditioner: Klimaanlage, Klimagerät
  tv: Fernseher, Fernsehgerät, Glotze, Beamer
  tv_box: Streaming-Box, TV-Box
  speaker: Lautsprecher, Stereoanlage, Verstärker
  console: Spielkonsole, Konsole
  computer: Computer, Rechner
  printer: Drucker
  server: Server, Netzwerk, USV, Netzwerkschrank, Serverschrank
  router: Router, WLAN-Router
  aquarium: Aquarium, Terrarium
  car: Auto, Fahrzeug, E-Auto, Elektroauto
  solar: Solaranlage, PV-Anlage, Photovoltaikanlage, Photovoltaik, Wechselrichter, Balkonkraftwerk, BKW, Solar, WR
  home_battery: Hausspeicher, Batteriespeicher, Stromspeicher, Hausakku, Hausbatterie, Heimspeicher, PV-Speicher
  electricity_meter: Stromzähler, Hausanschluss, Lesekopf, Hauptzähler, Energiezähler
  gas_meter: Gaszähler, Gasuhr
  water_meter: Wasserzähler, Wasseruhr
  lamp: Lampe, Licht, Leuchte, Beleuchtung, Strahler, Lichterkette, Weihnachtsbaum, Christbaum
  blind: Rollladen, Rolladen, Rollo, Jalousie, Raffstore, Vorhang, Markise
  gate: Tor, Garagentor
  door: Tür, *tür
  window: Fenster
  contact: Kontaktsensor
  lock: Schloss
  motion_sensor: Bewegungsmelder, Präsenzmelder, BWM
  room_sensor: Sensor, Thermometer, Fühler, Raumklima
  leak_sensor: Wassermelder, Wassersensor, Leck*, Wasseralarm
  smoke_alarm: Rauchmelder
  doorbell: Klingel
  button: Taster, Fernbedienung
  camera: Kamera
  alarm: Alarmanlage
  phone: Handy
  plug: Steckdose, Zwischenstecker, Stecker
  switch: Schalter, Relais
  weather: Wetter, Wetterstation
  device: Gerät
  person: Person
  room: Raum, *raum, raum*, Zimmer, Keller
  outdoors: Draußen, Außen, Garten, Terrasse, Balkon, Hof, Einfahrt, Veranda
  heating: Heizung, Heizen, Heizbetrieb, Heizkreis
  cooling: Kühlung, Kühlen
  electricity: Strom
  gas: Gas, gas*, Gasverbrauch
  water: Wasser
  internet: Internet, DSL, google.de
  household: Haushalt

thing_terms:
  power: Leistung, Wirkleistung, Leistungsaufnahme
  energy: Energie, Wirkenergie
  temperature: Temperatur
  humidity: Luftfeuchtigkeit, Luftfeuchte, Feuchtigkeit, Feuchte
  battery: Batterie, Akku, akku*, Speicher
  level: Ladezustand, Ladestand, Füllstand, Stand
  electrical: Spannung, Stromstärke, Leistungsfaktor, Frequenz, Signal
  motion: Bewegung
  occupancy: Anwesenheit, Präsenz, Belegung, belegt
  vibration: Erschütterung
  filler: aktuell, momentan, derzeitig, gemessen, Ist, Luft, Klima, der, die, das, im, vom, lokale, Kontakt, Öffnung,
    Fenster-Tür ist offen, Fenster-Tür ist geöffnet
  inside: innen
  ambient: Umgebung
  without: ohne, abzüglich
  average: Mittelwert, Durchschnitt
  total: gesamt, Summe, Zählerstand, Zähler, insgesamt
  period: heute, täglich, Tag, tages*, Stunde, stündlich, Woche, wöchentlich, Monat, Jahr, Jahres, jährlich, diese
  past: gestern, letzte, Vortag, Vormonat, Vorjahr, vorherig
  not_measured: >-
    Prognose, Vorhersage, geschätzt, morgen, verbleibend, Soll, soll*, Ziel, ziel*, Grenze, maximal, minimal,
    Scheinleistung, Blindleistung, Kapazität, Differenz, Taupunkt, gefühlt, absolut, nächste, Nennleistung, thermisch,
    Wärmemenge, Überschuss, Heizleistung
  tariff: Tarif, HT, NT, Hochtarif, Niedertarif, Nacht, 1.8.1, 1.8.2, 2.8.1, 2.8.2
  phase: Phase
  string: Strang
  use: Verbrauch, Gasverbrauch, Last, *last
  load: Last
  house: Haus, haus*
  grid: Netz, netz*
  import: Bezug, bezogen, Netzbezug, Import, aus dem Netz, vom Netz, 1.8.0, 1.8.1, 1.8.2
  export: Einspeisung, eingespeist, Netzeinspeisung, Lieferung, Export, ins Netz, 2.8.0, 2.8.1, 2.8.2
  production: Erzeugung, erzeugt, Ertrag, Produktion
  charge: Ladung, Laden, geladen, lädt, lade*
  discharge: Entladung, Entladen, Entlade
  self_use: Eigenverbrauch, Direktverbrauch
  price: Preis
  cost: Kosten
  operation: Betriebszustand, Betriebsstatus, Maschinenstatus, Gerätestatus
  status: Status, Zustand
  program: Programm
  running: läuft, aktiv, in Betrieb, Betrieb, an
  flame: Flamme
  compressor: Verdichter, Kompressor
  odometer: Kilometerstand, Reifendruck, Reichweite
  spin: Schleuder
  nozzle: Düse, Düsen
  toner: Tinte, Patrone
  processor: Prozessor, Festplatte
  probe: >-
    Vorlauf, Rücklauf, Rohr, Puffer, Bodentemperatur, Bodenfeuchte, Pflanze, pool*, Teich, Estrich, Zuluft, Fortluft,
    Außenwand, Abgas, Sole, Kollektor, Schrank, Hochbeet, Gewächshaus, Stall, intern, Zisterne
  unheated: Garage, Keller, Dachboden, Schuppen, Gartenhaus, Werkstatt, Wintergarten, Speisekammer, Vorrat
  bed: Bett
  connection: Verbindung, verbunden, erreichbar

thing_states:
  working: >-
    an, ein, läuft, aktiv, in Betrieb, wäscht, Waschen, Vorwäsche, Hauptwäsche, Spülen, spült, Schleudern,
    Trocknen, trocknet, Abpumpen, Einweichen, Aufheizen, druckt, saugt, mäht
  pausing: Pause, pausiert, unterbrochen, Fehler, Störung
  resting: aus, bereit, fertig, Ende, beendet, inaktiv, Leerlauf, nicht, kein, wartet, Startvorwahl, Knitterschutz, abgeschlossen
  charging: lädt, Laden, Ladevorgang
  heating: Heizen, heizt, Heizbetrieb, Heizung
  cooling: Kühlen, kühlt, Kühlbetrieb
  hot_water: Warmwasser, Brauchwasser
  connected: verbunden
