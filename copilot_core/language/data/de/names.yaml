# How spoken names are put together. The article would depend on gender and case, so names keep their quotation marks.
naming:
  of_kind: "{kind} {name}"
  in_place: "{name} {place}"
  of_person: "{name} {person}"
  measured: "{name} {what}"
  compound: "{name} {what}"
  detector: "{name}"
  marked: "{name} ({mark})"

kind_nouns:
  lamp: Licht
  blind.curtain: Vorhang
  blind.awning: Markise
  blind.shutter: Rollladen
  blind.shade: Rollo
  blind.window: Fenster
  blind.damper: Klappe
  gate.garage: Garagentor
  gate.gate: Tor
  gate.None: Tor
  gate.door: Tür
  door.garage_door: Garagentor
  smoke_alarm.carbon_monoxide: CO-Melder
  smoke_alarm.gas: Gasmelder
  speaker.None: Mediaplayer

measured:
  power: Leistung
  energy: Energie
  temperature: Temperatur
  humidity: Luftfeuchtigkeit
  battery: Batterie
  illuminance: Helligkeit
  carbon_dioxide: CO2
  pressure: Druck
  voltage: Spannung
  current: Stromstärke
  connectivity: Verbindung
  door: Tür
  update: Update
  outlet: Steckdose
  switch: Schalter

name_grammar:
  article: ""
  # No name here is known to be in the plural, but a list of names is.
  plural_verbs: ist/sind, war/waren, hat/haben, wurde/wurden, ging/gingen, kam/kamen, lief/liefen, lag/lagen, liegt/liegen, stieg/stiegen, fiel/fielen

name_words:
  # These serve the capitals and the article.
  common: ""
  proper: ""
  acronyms: ""
  determiners: ""
  verbal: ""
  singular: ""
  positions: >-
    Zimmer, Decke, Boden, Wand, Dach, Tisch, Esstisch, Schreibtisch, Bett, Nachttisch, Sofa, Couch, Schrank, Regal,
    Arbeitsplatte, Spiegel, Dusche, Insel, Ecke, links, rechts, vorne, vorn, hinten, oben, unten, Mitte, Nord, Süd, Ost, West
  sensing: Sensor, Kontakt, Öffnung, Kontaktsensor
  climate: Klima, Raumklima, Luft, Thermometer, Fühler
  detected: Bewegung, Anwesenheit, Präsenz, Belegung, Leck, Rauch, Erschütterung
