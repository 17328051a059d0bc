kind_reasons:
  user: Ein Administrator hat angegeben, was es ist.
  dismissed: Ein Administrator hat angegeben, dass es nicht das ist, wofür es gehalten wurde.
  dismissed_whole: Ein Administrator hat angegeben, dass es das in diesem Zuhause nicht gibt.
  dashboard: Der Name im Energie-Dashboard sagt, was es ist.
  dashboard_supply: Das ist im Energie-Dashboard eingerichtet.
  entity: Die Entitäten sind die eines solchen Geräts.
  unknown: Weder der Name noch die Entitäten sagen, was es ist.
  unknown_load: Nichts sagt, was daran angeschlossen ist.
  name: Das wurde nur am Namen erkannt.
  name_room: Das ist kein Bereich in Home Assistant, sondern nur aus den Namen von Entitäten geschlossen.
  name_supply: Das ist nicht im Energie-Dashboard eingerichtet. Die Zähler sind daher nur nach Namen und Klassen gewählt.
  product: Hersteller und Modell sagen, was es ist.
  area: Das ist ein Bereich in Home Assistant.
  home: Das gilt für das ganze Zuhause und besteht aus den Entitäten, die etwas darüber sagen.
  gathered: Sie läuft, sobald eines ihrer Geräte oder eine ihrer Zonen läuft.
  guess_by_power: Der Name sagt es nicht, aber die Leistung sieht danach aus.
  guess_by_id: Der Name sagt es nicht, aber die ID einer der Entitäten.

source_reasons:
  user: Von einem Administrator gewählt
  dashboard: Im Energie-Dashboard eingetragen
  area: Als Sensor des Bereichs eingetragen
  power: Aus der Leistung ermittelt
  state: Vom Gerät selbst gemeldet
  switch: Nur der Schalter, da es nichts Besseres gibt
  availability: Ob diese Entität verfügbar ist
  room: Passt von den Sensoren des Raums am besten
  name: Aus dem Namen der Entität geschlossen
  class: Geräteklasse oder Einheit passt
  entity: Diese Art von Entität gibt das an

thing_questions:
  usual: Ist das {kind}?
  bare: "Stimmt das: {kind}?"

guessed_kinds:
  washer: eine Waschmaschine
  dryer: ein Trockner
  dishwasher: eine Spülmaschine
  oven: ein Backofen
  hob: ein Herd
  microwave: eine Mikrowelle
  coffee_machine: eine Kaffeemaschine
  kettle: ein Wasserkocher
  small_appliance: ein Kleingerät
  printer_3d: ein 3D-Drucker
  vacuum: ein Staubsauger
  mower: ein Mähroboter
  car_charger: eine Wallbox
  charger: ein Ladegerät
  pump: eine Pumpe
  fridge: ein Kühlschrank
  freezer: ein Gefrierschrank

aspect_names:
  running: Betrieb
  lamp.running: An
  switch: Schalter
  power: Leistung
  energy: Energiezähler
  door: Tür
  window.door: Fenster
  contact.door: Kontakt
  time.door: Offen
  heating: Heizen
  cooling: Kühlen
  temperature: Temperatur
  humidity: Luftfeuchte
  set_point: Solltemperatur
  mode: Modus
  level: Ladestand
  charging: Laden
  charge: Ladezähler des Speichers
  discharge: Entladezähler des Speichers
  solar: Solarzähler
  gas: Gaszähler
  water: Wasserzähler
  import: Bezugszähler
  gas.import: Zähler
  water.import: Zähler
  export: Einspeisezähler
  use: Verbrauchszähler
  grid_power: Netzleistung
  solar_power: Solarleistung
  battery_power: Leistung des Speichers
  price: Preis
  cost: Kostenzähler
  app: App
  position: Position
  brightness: Helligkeit
  ring: Klingeln
  occupied: Belegt
  weather: Wetter
  home: Zu Hause
  online: Verbindung
  battery: Batterie
  update: Update

aspect_states:
  "on": an
  "off": aus
  appliances.running.on: läuft
  appliances.running.off: läuft nicht
  climate.running.on: läuft
  climate.running.off: läuft nicht
  heating.on: heizt
  heating.off: heizt nicht
  cooling.on: kühlt
  cooling.off: kühlt nicht
  charging.on: lädt
  charging.off: lädt nicht
  door.on: offen
  door.off: geschlossen
  occupied.on: belegt
  occupied.off: frei
  home.on: zu Hause
  home.off: abwesend
  online.on: online
  online.off: offline
  battery.on: schwach
  battery.off: in Ordnung
  update.on: verfügbar
  update.off: aktuell

amount_names:
  use: Verbrauch
  import: Netzbezug
  export: Einspeisung
  solar: Solarertrag
  charge: In den Speicher
  discharge: Aus dem Speicher
  cost: Kosten
  earned: Vergütung
  net_cost: Kosten nach Vergütung
  self_sufficiency: Autarkie
  solar_share: Solaranteil
  solar_self_use: Eigenverbrauch
  untracked: Nicht erfasst
  base_load: Grundlast
