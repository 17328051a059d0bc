# The keys are those of the English file.
lexicon:
  kinds:
    light: Licht, Lampe, Leuchte, Leuchten, Beleuchtung, Strahler, Birne, Funzel, Lämpchen, Luster, Liecht, Pendel,
      Pendelleuchte, Fluter
    switch: Schalter, Relais
    outlet: Steckdose, Stecker, Messsteckdose, Messstecker, Zwischenstecker, Schaltsteckdose, Funksteckdose
    fan: Ventilator, Lüfter, Abluft, Miefquirl, Lüftung, Gebläse
    climate: Thermostat, Heizung, Heizkörper, Klimaanlage, Klima, Radiator, Raumregler, RTR
    cover: Abdeckung, Beschattung
    blind: Rollladen, Rolladen, Rollo, Jalousie, Raffstore, Plissee, Storen, Rouleau, Rollbalken, Raffstoren,
      Lamellenstoren
    curtain: Vorhang, Gardine
    awning: Markise
    door: Tür
    gate: Tor
    window: Fenster
    lock: Schloss, Riegel, Verriegelung
    media_player: Mediaplayer, Medien, Wiedergabe
    tv: Fernseher, Fernsehen, Glotze, Flimmerkiste, Flimmerkasten, Glotzkasten, Mattscheibe, Fernsehgerät, Fernseh
    speaker: Lautsprecher, Stereoanlage, Box
    vacuum: Staubsauger, Staubsaugerroboter, Staubsaugroboter, Saugroboter, Sauger, Staubi, Saugi
    lawn_mower: Rasenmäher, Mähroboter, Mäher, Rasenroboter, Rasenmähroboter
    valve: Ventil, Hahn, Absperrung
    water_heater: Warmwasser, Durchlauferhitzer, Therme
    humidifier: Luftbefeuchter, Luftentfeuchter, Befeuchter, Entfeuchter
    camera: Kamera
    alarm: Alarmanlage, Sirene
    person: Person, Leute, wer, jemand, niemand
    tracker: Ortung
    weather: Wetter, Vorhersage
    sun: Sonne, Sonnenaufgang, Sonnenuntergang
    scene: Szene
    script: Skript
    automation: Automation, Automatisierung
    list: Liste, Aufgabe
    calendar: Kalender
    timer: Timer, Wecker
    button: Taste, Taster, Knopf, Fernbedienung
    update: Aktualisierung
    motion: Bewegung, Präsenz, Anwesenheit, belegt
    temperature: Temperatur
    humidity: Luftfeuchtigkeit, Luftfeuchte, Feuchtigkeit, Feuchte, rF, rLF, LF
    moisture: Leck, Nässe, nass, Überschwemmung
    illuminance: Beleuchtungsstärke, Lichtstärke
    battery: Batterie, Akku
    power: Leistung
    energy: Energie, Strom, Elektrizität
    gas: Gas
    water: Wasser
    smoke: Rauch, Feuer, Brand
    carbon_monoxide: Kohlenmonoxid, Kohlenstoffmonoxid
    carbon_dioxide: Kohlendioxid, Kohlenstoffdioxid
    particles: Luftqualität, Feinstaub
    pressure: Druck, Luftdruck
    voltage: Spannung
    sound: Geräusch, Lärm
    vibration: Erschütterung, vibriert
    connectivity: Verbindung, verbunden
    problem: Störung, Fehler
    wind: Wind, windig, Windgeschwindigkeit, Windstärke
    rain: Regen, Niederschlag
    sensor: Sensor, Melder, Fühler

  places:
    kitchen: Küche, Kuchl, Chuchi, Kombüse
    living_room: Wohnzimmer, Stube, Wohnstube, Wozi, WZ, Wohnbereich, Wohnraum, Wohnen
    bedroom: Schlafzimmer, Schlafraum, Schlafstube, Schlafgemach, Schlazi, SZ, Elternschlafzimmer, Elternzimmer, unser
      Zimmer, unserem Zimmer
    bathroom: Badezimmer, Bad, Duschbad
    toilet: Toilette, Klo, Häusl, Lokus, Abort, Örtchen, stilles Örtchen
    hall: Flur, Diele, Gang, Korridor, Vorzimmer, Vorraum, Hausflur
    entrance: Eingang, Windfang
    office: Büro, Arbeitszimmer, Homeoffice, Arbeitsraum
    dining_room: Esszimmer, Essbereich, Esstisch
    nursery: Kinderzimmer, Spielzimmer, Kizi, Jugendzimmer, Babyzimmer
    guest: Gast, Gäste
    garage: Garage
    garden: Garten, Hof, Rasen
    porch: Veranda, Vorbau, Vordach, vor der Haustür, vor der Tür, vor dem Haus
    terrace: Terrasse, Veranda, Sitzplatz
    conservatory: Wintergarten
    summer_house: Gartenhaus, Sommerhaus
    balcony: Balkon, Loggia
    basement: Keller, Untergeschoss, KG, UG
    attic: Dachboden, Dachgeschoss, Speicher, Estrich, DG, Spitzboden
    stairs: Treppe, Treppenhaus, Stiege, Stiegenhaus
    laundry: Waschküche, Hauswirtschaftsraum, Wäsche, HWR
    pantry: Speisekammer, Abstellraum, Kammer, Speis, Vorratsraum, Vorratskammer, Vorrat
    workshop: Werkstatt, Schuppen, Schopf
    gym: Fitnessraum
    driveway: Einfahrt, Auffahrt
    outside: draußen, außen, Aussenbereich
    inside: drinnen, innen
    downstairs: Erdgeschoss, EG, Parterre, unteres Stockwerk, untere Etage
    upstairs: Obergeschoss, OG, oberes Stockwerk, obere Etage, oberer Stock
    first_floor: erster Stock, erste Etage, 1. Stock
    second_floor: zweiter Stock, zweite Etage, 2. Stock
    greenhouse: Gewächshaus, Treibhaus, Glashaus
    plant_room: Technikraum, Heizungsraum, Heizraum, Heizungskeller

  things:
    room: Zimmer, Raum
    ceiling: Decke
    floor: Boden, Fußboden
    wall: Wand
    roof: Dach
    table: Tisch
    desk: Schreibtisch
    bed: Bett
    bedside: Nachttisch
    sofa: Sofa
    cabinet: Schrank
    shelf: Regal
    counter: Arbeitsplatte, Arbeitsfläche, Theke
    mirror: Spiegel
    shower: Dusche
    fireplace: Kamin
    reading: Lese, lesen
    strip: Streifen, Leiste
    left: links, linke
    right: rechts, rechte
    front: vorne, vorn, Vorder, vordere
    back: hinten, Hinter, hintere
    side: Seite
    main: Haupt
    sliding: Schiebe
    big: groß
    small: klein
    north: Nord
    south: Süd
    east: Ost
    west: West
    coffee: Kaffee
    machine: Maschine, Automat, Vollautomat
    kettle: Wasserkocher
    fridge: Kühlschrank, Eiskasten, Eisschrank
    freezer: Gefrierschrank, Gefriertruhe, Tiefkühler
    oven: Backofen, Ofen
    stove: Herd, Kochfeld
    hood: Dunstabzug, Dunstabzugshaube
    microwave: Mikrowelle
    dishwasher: Spülmaschine, Geschirrspüler, Geschirrspülmaschine, Spüler, Abwaschmaschine
    washer: Waschmaschine, WaMa
    dryer: Trockner, Wäschetrockner, Tumbler
    computer: Rechner
    monitor: Bildschirm
    projector: Beamer
    printer: Drucker
    phone: Handy, Telefon
    doorbell: Klingel, Türklingel
    opener: Öffner, Türöffner, Türsummer
    waste: Müll, Abfall, Mülltonne, Tonne, Müllabfuhr
    mailbox: Briefkasten
    car: Auto, Fahrzeug
    charger: Ladegerät
    pump: Pumpe
    circulation: Zirkulation, Umwälz
    pool: Schwimmbad
    sprinkler: Bewässerung, Sprenger
    plant: Pflanze
    purifier: Luftreiniger
    solar: Photovoltaik, Erzeugung, Ertrag, Produktion
    export: Einspeisung
    meter: Zähler
    shopping: Einkauf
    christmas: Weihnacht, Weihnachten
    tree: Baum
    star: Stern
    iron: Bügeleisen
    mode: Modus
    dimmable: dimmbar
    corner: Ecke
    lid: Deckel
    liquor: Schnaps, Spirituosen
    pet_door: Haustierklappe, Katzenklappe, Hundeklappe, Katzentür, Hundetür, Katzentürchen
    cat: Katze, Kater, Mieze, Büsi, Haustier
    dog: Hund, Hündin, Haustier
    child: Kinder
    child_lock: Kindersicherung, Tastensperre
    tank: Tank, Zisterne, Regentonne, Regenwassertank, Wassertank, Regenfass
    compressor: Verdichter, Kompressor
    heating_rod: Heizstab, Zusatzheizung, Heizpatrone, Zuheizer
    defrost: Abtauen, Abtauung, Enteisung, Abtaubetrieb, abgetaut, abtaut, enteist
    flow: Vorlauf
    gust: Böe, Böen, Windböe, Windböen, Bö
    odometer: Kilometerstand, Tachostand, Laufleistung
    range: Reichweite
    standing_charge: Grundpreis, Grundgebühr
    signal: Signal, Empfang
    string: Kette

  moods:
    relax: entspannen, entspannt, Entspannung, gemütlich, chillen, ausruhen, Feierabend, kuschelig
    focus: Konzentration, konzentrieren, konzentriert, Fokus, arbeiten, Arbeit, lernen, Hausaufgaben
    active: aktiv, kochen, Sport, Training, trainieren, Hausarbeit, feiern
    sleep: schlafen, Schlaf, einschlafen, müde, gute Nacht, ins Bett, Nickerchen
    away: abwesend, Abwesenheit, unterwegs, Urlaub, verreist, außer Haus, Haus verlassen, niemand zu Hause, keiner zu
      Hause

  times:
    morning: morgens, am Morgen, früh, Frühstück, aufstehen
    day: tagsüber, Mittag, Nachmittag, Vormittag
    evening: Abend, Abendessen
    night: Nacht, Mitternacht
    weekday: Werktag, Wochentag, Arbeitstag, unter der Woche
    weekend: Wochenende, Samstag, Sonntag

  cues:
    effect: passiert, löst, geschieht, folgt, danach, führt zu
    cause: warum, wieso, weshalb, wodurch, Auslöser, Ursache, bevor
    habit: Gewohnheit, Muster, meist, meistens, normalerweise, üblich, üblicherweise, typisch, gewöhnlich
    preference: bevorzugt, mag, mögen, Vorliebe, Lieblings, am liebsten
    enter: betrete, betritt, betreten, komme, kommt, gehe, reinkomme, heimkomme, ankomme
    leave: verlasse, verlässt, verlassen, rausgehe, weggehe
    uses: nutzt, nutzen, benutzt, verwendet, verwenden, steuert, steuern, gehört, gehören

  hints:
    light: Helligkeit, hell, heller, dunkel, dunkler, dimmen, abdunkeln, Farbe, färben, weiß, rot, grün, blau, gelb,
      lila, rosa
    fan: Geschwindigkeit, Drehzahl, Stufe
    climate: Temperatur, Grad, kalt, kälter, heiß, heizen, kühlen, kühl, frieren
    cover: öffnen, schließen, geschlossen, geöffnet, offen, fahren, hochfahren, runterfahren, herunterfahren
    lock: abschließen, aufschließen, zuschließen, abgeschlossen, aufgeschlossen, verriegeln, entriegeln, verriegelt,
      entriegelt, absperren, aufsperren, zusperren, sperren, abgesperrt, entsperren, verschlossen
    media_player: Lautstärke, laut, lauter, leise, leiser, stumm, spielen, abspielen, pausieren, fortsetzen, Lied,
      Titel, Musik, hören
    tv: Sender
    speaker: Musik, Lied
    vacuum: saugen, staubsaugen, reinigen, putzen, Basis, Ladestation
    lawn_mower: mähen
    sprinkler: gießen, gegossen, bewässern, bewässert, gesprengt
    mailbox: Post, Brief, Paket
    charger: Auto, laden, geladen, aufgeladen
    doorbell: klingeln, geklingelt, klingelte, geläutet, Paketbote, Postbote
    washer: Wäsche, waschen
    alarm: scharf, unscharf
    person: wo
    weather: Regen, regnet, Schnee, sonnig
    script: ausführen
    list: hinzufügen, kaufen, Zettel
    calendar: Termin
    button: drücken
    temperature: Grad, kalt, heiß
    humidity: feucht, schwül
    moisture: Wasser, trocken
    illuminance: hell, dunkel, Helligkeit
    battery: laden, geladen, lädt, Ladestand
    power: Strom, Verbrauch
    energy: Verbrauch
    carbon_dioxide: Luftqualität, stickig
    garden: draußen, außen
    terrace: draußen, außen
    downstairs: unten
    upstairs: oben
    first_floor: Obergeschoss, Erdgeschoss
    second_floor: Obergeschoss

  paraphrases:
    Haustür: front door
    Wohnungstür: front door
    Eingangstür: front door
    Stehlampe: floor lamp
    Stehleuchte: floor lamp
    Lichterkette: string light

  stock: Fenster Tür ist offen, Fenster Tür ist geöffnet
  of_a_child: Kind, Kinder, Baby, Babyphone, Wickeltisch
  stores: Speicher

  start: an, ein, auf, angeht, einschalte, anschalte, anmache, öffne, aufgeht, offen, geöffnet, eingeschaltet
  end: aus, ausgeht, ausschalte, ausmache, schließe, zugeht, geschlossen, ausgeschaltet
  doubtful: an, ein, auf, aus

  articles: dem, der, den, einem, einer
  listing: welche, welcher, welches, was
  negations: nicht, kein, keine, keinen, nie, niemals, ohne, hasse
  neutral: gesamt, Haushalt, Netz, Netzbezug, Bezug, Verbrauch, Hausverbrauch, Kontakt

  fillers: ab, aktiviere, aktivieren, aktuell, aktuelle, alle, allen, alles, als, am, an, anmachen, anschalten, auch,
    auf, aus, ausgeschaltet, ausmachen, ausschalten, bei, beim, bin, bitte, da, dann, das, dass, deaktiviere,
    deaktivieren, dem, den, denn, der, des, die, diese, dieser, doch, dreh, drehe, du, ein, eine, einem, einen, einer,
    eingeschaltet, einschalten, einstellen, es, etwas, für, geht, gerade, Gerät, Geräte, gibt, hab, habe, haben, hat,
    Haus, Hause, heute, hier, hoch, ich, im, in, ins, irgendein, irgendeine, irgendwelche, ist, jetzt, kann, kannst,
    lass, lasse, mach, mache, machen, mal, man, mein, meine, meinem, meinen, meiner, mich, mir, mit, möchte, nach,
    nicht, noch, ob, oder, Prozent, runter, sag, schalt, schalte, schalten, setz, setze, setzen, sich, sie, sind, so,
    soll, starte, starten, stell, stelle, stellen, stoppe, Uhr, um, und, uns, unser, unsere, viel, viele, vom, von,
    vor, wann, war, was, welche, welcher, welches, wenn, werden, Wert, wie, will, wir, wird, wurde, zeig, zeige, zu,
    zuhause, zum, zur, Zustand, ändere, ändern

probes:
  - fahr die Markise ein: Markise, Terrasse, Beschattung
  - wie voll ist der Akku vom Tablet: Tablet Akku, Büro, Batterie
  - dreh die Heizung im Bad auf: Heizkörper, Badezimmer, Thermostat
