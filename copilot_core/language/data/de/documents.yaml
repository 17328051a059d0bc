documents:
  page: "{file}, Seite {page}"
  section: "{file}, Abschnitt {section}"
  quote: "{source}: „{quote}“"
  worded: "{answer} (Quelle: {source})"
  also_explained: "Dieser Code wird auch in {source} erklärt."
  not_found: Das steht nicht in den Dokumenten.
  no_documents: Es wurden noch keine Dokumente hinzugefügt.
  model_failed: Das Sprachmodell hat nicht geantwortet, deshalb wird die Textstelle zitiert.
  model_discarded: Die Antwort des Sprachmodells enthielt eine Zahl, die nicht in den Textstellen steht, deshalb wird zitiert.

criteria:
  no_passage: Dazu steht nichts in den Dokumenten.
  no_date: Es wurde kein Datum gefunden, nach dem sich das entscheiden ließe.
  no_number: Es wurde keine Zahl gefunden, nach der sich das entscheiden ließe.
  no_phrase: Keine der Formulierungen, die das entscheiden würden, wurde gefunden.
  needs_model: Dafür ist ein Sprachmodell nötig. Die Textstellen sind zum Nachlesen aufgeführt.
  model_failed: "Das Sprachmodell hat kein Urteil geliefert: {problem}"
  model_unfounded: Das Urteil des Sprachmodells ist durch die Textstellen nicht belegt und wurde verworfen.
  disagreement: "Die Dokumente widersprechen sich. {reasons} Grenze die Prüfung auf ein Gerät oder Dokument ein."
  ambiguous_date: "„{value}“ kann {meanings} bedeuten. Setze in der Regel date_order auf dmy oder mdy."
  ambiguous_number: "„{value}“ kann {meanings} bedeuten. Setze in der Regel decimal_mark."
  too_vague: "„{value}“ nennt keinen Tag, und auf den Tag kommt es an."
  day: "{day:%d.%m.%Y}"
  between: "{first} bis {second}"
  either: "{first} oder {second}"
  says: "In {source} steht „{value}“."
  says_negated: "In {source} wird „{value}“ verneint."
  plus: "Mit „{period}“ ergibt das den {date}."
  not_before: Das ist nicht vor dem {limit}.
  before: Das ist vor dem {limit}.
  not_after: Das ist nicht nach dem {limit}.
  after: Das ist nach dem {limit}.
  at_least: Das ist mindestens {limit}.
  below: Das ist weniger als {limit}.
  at_most: Das ist höchstens {limit}.
  above: Das ist mehr als {limit}.
  within: Das liegt zwischen {lowest} und {highest}.

document_words:
  stop_words: >-
    aber, alle, als, also, am, an, auch, auf, aus, bei, beim, bin, bis, da, damit, dann, darf, das, dass, dem, den, denn, der,
    deren, des, dessen, die, dies, diese, diesem, diesen, dieser, dieses, durch, ein, eine, einem, einen, einer,
    eines, er, es, für, gab, gibt, habe, haben, hat, hatte, hatten, ich, ihr, ihre, ihrem, ihren, ihrer, im, in, ist, kann,
    kein, keine, können, konnte, man, mein, meine, meinem, meinen, meiner, meines, mich, mir, mit, muss, müssen, nach, nicht, noch,
    ob, oder, sein, seine, seinem, seinen, seiner, sich, sie, sind, so, soll, sollte, über, um, und, uns, unser,
    unsere, unserer, unter, viel, viele, vom, von, vor, während, wann, war, waren, warum, was, welche, welchem, welchen,
    welcher, welches, wem, wen, wenn, wer, werden, wessen, wie, wieso, wieviel, will, wir, wird, wo, wodurch, wofür,
    woher, wohin, womit, woran, worauf, woraus, worin, wovon, wozu, wurde, wurden, zu, zum, zur, zwischen
  asking_words: >-
    anleitung, art, bedeuten, bedeutet, bedeutung, bedienungsanleitung, bitte, brauche, braucht, dokument, dokumente,
    dokumenten, erkläre, gebrauchsanleitung, geht, genannt, handbuch, heißt, lange, lautet, mache, machen, nennt, oft,
    passiert, sag, sagt, steht, tun, unterlagen, zeigt
  code_words: Fehler, Fehlercode, Fehlermeldung, Code, Störung, Störcode, Meldung, Anzeige
  contents_titles: Inhalt, Inhaltsverzeichnis, Stichwortverzeichnis, Tabellenverzeichnis, Abbildungsverzeichnis
  endings: e, en, er, ern, em, es, n, s, t, et, te, ten, ung, ungen
  negations: nicht, kein, keine, keinen, keiner, keinerlei, nie, ohne, weder, nein
  one: einem
  years: Jahr, Jahre, Jahren, Jahres, jährig, jährige, jährigen, jähriger
  months: Monat, Monate, Monaten, Monats, Mon, monatig, monatige, monatigen, monatiger
  weeks: Woche, Wochen, wöchig, wöchige, wöchigen
  days: Tag, Tage, Tagen, tägig, tägige, tägigen
  today: heute
  conjunctions: und, oder, mit, sowie
  range_words: bis, bis zum, bis einschließlich
  reference_words: Nr, Nummer
  denials: nein, kein, keine, nicht, nie
  open_answers: entfällt, nicht geprüft, nicht zutreffend, ja/nein

unit_spellings:
  euro: Euro
  pound: Pfund Sterling
  dollar: Dollar
  celsius: Grad, Grad Celsius
  cubic_metre: Kubikmeter, cbm
  square_metre: Quadratmeter, qm

appliances:
  dishwasher: Geschirrspüler, Spülmaschine, Geschirrspülmaschine
  washer: Waschmaschine, Waschautomat
  dryer: Trockner, Wäschetrockner, Wärmepumpentrockner
  oven: Backofen, Ofen, Herd
  hob: Kochfeld, Induktionskochfeld
  microwave: Mikrowelle
  fridge: Kühlschrank, Gefrierschrank, Gefriertruhe, Gefrierkombination
  hood: Dunstabzugshaube, Dunstabzug
  coffee_machine: Kaffeemaschine, Kaffeevollautomat, Espressomaschine
  kettle: Wasserkocher
  toaster: Toaster
  vacuum: Staubsauger, Saugroboter
  mower: Rasenmäher, Mähroboter
  heating: Heizung, Therme, Gastherme, Heizkessel, Brennwertgerät, Wärmepumpe, Heizungsanlage
  air_conditioner: Klimaanlage, Klimagerät
  air_purifier: Luftreiniger
  dehumidifier: Luftentfeuchter
  television: Fernseher
  router: Router
  printer: Drucker
  wallbox: Wallbox
  inverter: Wechselrichter
  smoke_alarm: Rauchmelder, Rauchwarnmelder
  car: PKW
  bicycle: Fahrrad

related_words:
  error: Fehler, Störung, Defekt
  warranty: Garantie, Gewährleistung
  purchase: Kauf, gekauft, Kaufdatum
  expiry: gültig, Ablauf, endet
  price: Preis, Kosten, gekostet, Betrag
  service: Wartung, gewartet, Inspektion
  support: Kundendienst, Kundenservice
  phone: Telefon, Telefonnummer, Rufnummer, anrufen
  repair: Reparatur, reparieren, beheben, Abhilfe
  clean: reinigen, säubern, putzen, sauber
  descale: entkalken, Kalk, entkalkt
  replace: wechseln, austauschen, tauschen, ersetzen, erneuern
  refill: nachfüllen, einfüllen, auffüllen, füllen
  empty: leeren, entleeren, abpumpen, ablassen
  reset: zurücksetzen, Werkseinstellungen, zurück
  install: installieren, montieren, aufstellen, einbauen
  connect: verbinden, anschließen, koppeln, Anschluss
  start: starten, einschalten
  stop: stoppen, abbrechen, unterbrechen, ausschalten
  open: öffnen, entriegeln, entsperren
  close: schließen, geschlossen
  remove: entfernen, entnehmen, herausnehmen, ausbauen
  adjust: einstellen, Einstellung, ändern
  dispose: entsorgen, wegwerfen, Altgerät
  transport: transportieren, Umzug
  blocked: verstopft, blockiert, klemmt
  leak: undicht, tropft, Leck
  noise: Geräusch, laut, Lautstärke, Lärm
  smell: Geruch, riecht, stinkt
  flash: blinken
  light: Licht, Lampe, Leuchte
  button: Taste, Knopf
  display: Anzeige, Bildschirm
  child_lock: Kindersicherung, Tastensperre
  filter: Sieb, Flusensieb
  hose: Schlauch, Rohr, Leitung
  seal: Dichtung
  door: Tür, Deckel
  tank: Behälter
  battery: Batterie, Akku
  charge: laden, aufladen
  detergent: Reiniger, Waschmittel, Spülmittel
  salt: Salz
  water: Wasser
  hardness: Härte, Wasserhärte
  pressure: Druck, Wasserdruck
  temperature: Temperatur, heiß, kalt, Grad
  frost: Frostschutz, einfrieren, Eis
  defrost: abtauen, auftauen
  programme: Programm, Modus, Betriebsart
  duration: Dauer, dauert, Laufzeit, Minuten
  interval: Intervall, regelmäßig
  size: Größe, Maße, Abmessungen, groß
  width: Breite, breit
  height: Höhe, hoch
  depth: Tiefe, tief
  weight: Gewicht, wiegt, schwer
  capacity: Fassungsvermögen, Beladung, Füllmenge, passt
  consumption: Verbrauch, verbraucht
  power: Leistung, Energie, Strom
  voltage: Spannung
  fuse: Sicherung, Absicherung
  network: WLAN, Netzwerk
  password: Passwort, Kennwort
  update: aktualisieren, Aktualisierung
  serial_number: Seriennummer, Typenschild
  maximum: maximal, höchstens
  minimum: minimal, mindestens
  brush: Bürste
  basket: Korb, Oberkorb, Unterkorb
  dishes: Geschirr
  cutlery: Besteck, Messer
  glass: Glas, Gläser
  tablet: Tablette, Tabs
  rinse_aid: Klarspüler
  softener: Weichspüler
  spray_arm: Sprüharm
  nozzle: Düse
  drawer: Schublade, Fach, Kammer
  drum: Trommel
  laundry: Wäsche
  spin: schleudern
  speed: Drehzahl, Geschwindigkeit, schnell
  dry: trocknen, trocken
  wet: nass, feucht
  dirt: Schmutz, verschmutzt, Flecken
  dust: Staub
  foam: Schaum
  pump: Pumpe
  valve: Ventil, Hahn
  radiator: Heizkörper
  bleed: entlüften
  burner: Brenner, Flamme
  ignition: Zündung, zünden
  fan: Lüfter, Gebläse
  oil: Öl, ölen, schmieren, Fett
  blade: Klinge
  wheel: Rad, Räder, Reifen
  belt: Riemen
  screw: Schraube
  cable: Kabel, Draht
  plug: Stecker
  socket: Steckdose, Buchse
  dock: Ladestation, Basisstation
  remote: Fernbedienung
  timer: Zeitvorwahl, Startzeit, Zeitplan
  clock: Uhr, Uhrzeit
  language: Sprache
  beep: Signalton, piept
  steam: Dampf
  milk: Milch
  grinder: Mahlwerk, Mahlgrad
  holiday: Urlaub, Ferien
  store: lagern, aufbewahren
  distance: Abstand, Platz
  spare_part: Ersatzteil, Zubehör
  safety: Sicherheit, Gefahr, Warnung
  invoice: Rechnung, Beleg, Quittung
  contract: Vertrag
  notice: kündigen, Kündigung
  insurance: Versicherung, versichert
