# The tags are those of the English file. Compounds of these words and of the lexicon's need not be listed.
de:
  # The measure
  count: >-
    wie (oft|häufig), wieoft, (wie viele|wieviele|wie viel|wieviel) (mal|male), wievielmal, (nur|mehr als) einmal, zweimal, anzahl, häufigkeit, zähle, zähl,
    gezählt, (wie viele|wieviele) (durchgänge|durchläufe|zyklen|ladungen)
  duration: >-
    wie (lange|lang), wielange, (wie viel|wieviel) zeit, (wie viele|wieviele|wie viel|wieviel) (stunden|minuten|sekunden),
    dauer, laufzeit, gesamtzeit, betriebszeit, betriebsstunden, brenndauer, leuchtdauer, nutzungszeit, einschaltzeit, zeitdauer
  duration state=open: öffnungszeit, öffnungsdauer, offenzeit
  when: >-
    wann, (wie viel|wieviel) uhr, (welche|welcher) (uhrzeit|zeit), uhrzeit, zeitpunkt, welchem zeitpunkt, wie spät, wie früh
  when last how_long_ago: wie lange (ist es|ist das|ists) her
  since_when: seit wann
  first: erst~ mal, erstmals, erstmalig, zuerst, erst~, frühest~, allererst~, als erstes
  last: zuletzt, letzt~ mal, letztmals, letztmalig, letzt~, als letztes, jüngst~, neuest~, spätest~
  min: >-
    minimum, minimal~, min, niedrigst~, tiefst~, geringst~, kleinst~, mindest, mindestens, tiefpunkt, tiefststand
  min if_past: wie (tief|niedrig)
  max: >-
    maximum, maximal~, max, höchst~, höchstens, größt~, spitze, spitzen, peak, stärkst~, höhepunkt, höchststand
  min kind=temperature: kältest~, kühlst~, gefroren
  max kind=temperature: wärmst~, heißest~
  max kind=humidity: feuchtest~
  min kind=humidity: trockenst~
  max kind=illuminance: hellst~
  min kind=illuminance: dunkelst~
  max kind=sound: lautest~
  min kind=sound: leisest~
  worst: schlechtest~, schlimmst~
  reached: geworden, erreicht, erreichte, wurde es
  max reached: gestiegen, stieg, geklettert, kletterte
  min reached: gefallen, fiel, gesunken, sank, abgesunken
  trend=up: gestiegen, stieg, angestiegen, anstieg, geklettert, kletterte, zugenommen, erhöht
  trend=down: gefallen, fiel, gesunken, sank, abgesunken, abgefallen, abgenommen, zurückgegangen, rückgang
  trend=up kind=temperature: erwärmt, aufgeheizt, aufgewärmt
  trend=down kind=temperature: abgekühlt, ausgekühlt
  trend: geändert, verändert, veränderung, änderung
  adjusts=down dims: gedimmt, dimmte, dimmt, abgedunkelt, runtergedimmt, heruntergedimmt
  adjusts=up dims: hochgedimmt, aufgehellt
  adjusts=down: runtergedreht, heruntergedreht, runtergeregelt, heruntergeregelt, runtergestellt, abgesenkt, gesenkt
  adjusts=up: hochgedreht, hochgeregelt, hochgestellt, angehoben
  adjusts: verstellt
  by_how_much: wie (weit|stark|sehr), (wie viel|wieviel|wie viele) grad
  to_a_level: wie (hoch|tief), auf (wie viel|wieviel) (grad|), auf wie viele grad, auf welchen wert, auf was, worauf
  mean: durchschnitt, durchschnittlich~, schnitt, mittel, mittelwert, mittler~, gemittelt, durchschnitts
  kind=temperature: wie (warm|heiß|mollig|mild), warm, heiß, grad, celsius, (auf|) (wie viel|wieviel|wie viele) grad
  kind=temperature downward: wie (kalt|kühl|frisch|frostig|eisig|zapfig), kalt
  kind=humidity: wie (feucht|trocken|schwül|klamm|dampfig), feucht
  kind=illuminance: wie hell, helligkeit, lichtwert, lichtpegel, lichtlevel, lichtniveau
  kind=illuminance downward: wie dunkel
  kind=carbon_dioxide: wie (stickig|muffig|dick)
  kind=sound: wie laut, lautstärke
  kind=battery: ladestand, ladezustand
  kind=power: (wie viel|wieviel|wie viele) watt
  kind=motion: >-
    bewegt, bewegte, aktivität, gelaufen durch, durchgelaufen, vorbeigelaufen, gelatscht, gerührt, geregt, herumgelaufen, rumgelaufen
  consumption: >-
    verbrauch, verbraucht, verbrauchte, verbrauchten, verbrauchen, verbrauchs, gefressen, verheizt, verbraten, verballert, verpulvert, verjubelt, verschlungen, geschluckt, draufgegangen,
    drauf, durchgegangen, durchgejagt, weggegangen, verfeuert, verbrannt, verprasst, vertan, bezug, aufnahme
  use: >-
    benutzt, benutzen, benutzte, genutzt, nutzt, nutzen, nutzung, verwendet, verwenden, gebraucht, braucht, brauchte, brauchen, zieht, zog,
    gezogen, ziehen, benötigt, bezogen, frisst
  use adds=solar: erzeugt, erzeugen, produziert, produzieren
  use adds=export: eingespeist
  how_much: wie viel, wieviel, (wie viele|wieviele|wie viel|wieviel) (liter|kubikmeter|kubik), menge
  how_much kind=energy: (wie viele|wieviele|wie viel|wieviel) (kwh|kilowattstunden)
  kind=energy: kilowattstunden, kilowattstunde
  how_many: wie viele, wieviele, wie vielen, zahl
  meter_level: zählerstand, zählerstände
  total: insgesamt, gesamt~, zusammen, summe, in summe, zusammengerechnet, alles in allem, total, zusammengenommen, aufsummiert
  stays: blieb, blieben, bleibt, geblieben
  whole: ganze, ganzen
  days: (wie vielen|wievielen|wie viele|wieviele) (tage|tagen)
  when until: bis wann
  throughout: durchgehend, die ganze zeit, ununterbrochen, dauerhaft, den ganzen tag

  # Comparing and ranking
  more: mehr, höher~, größer~
  less: weniger, niedriger~, geringer~, tiefer~
  more count: öfter, häufiger, öfters
  less count: seltener, weniger oft
  more duration: länger
  less duration: kürzer, weniger (lang|lange)
  more kind=temperature: wärmer, heißer
  less kind=temperature: kälter, kühler
  more kind=humidity: feuchter
  less kind=humidity: trockener
  more kind=illuminance: heller
  less kind=illuminance: dunkler
  more kind=sound: lauter
  less kind=sound: leiser
  most: (am|die|den|das|der) (meisten|meiste), meiste, meisten
  least: wenigst~
  most count: häufigst~, öftest~
  least count: seltenst~
  most count kind=motion: am meisten (los|betrieb)
  least count kind=motion: am wenigsten (los|betrieb)
  most duration: längst~
  least duration: kürzest~
  than: als, vs, versus, (im vergleich|verglichen) (zu|zur|zum|mit), gegenüber
  or: oder
  compare: vergleich, vergleiche, vergleichen, verglichen, unterschied, differenz
  which_day: (welchem|welcher|welchen) tag
  rate=day: (pro|je|am) tag, täglich~, jeden tag
  rate=week: (pro|je|jede) woche, wöchentlich~
  rate=month: (pro|je|jeden) monat, monatlich~
  may_mean_per: im
  unsupported: >-
    außer, ohne, ausgenommen, abgesehen, median, anteil, (pro|je) (quartal|stunde|jahr|nacht|abend|wochenende),
    stündlich~, (welcher|welchem|welche) (woche|monat|stunde|wochentag),
    vorletzt~ mal, zweit~ mal, dritt~ mal,
    zweithöchst~, zweitlängst~, als (sonst|üblich|normal|gewöhnlich), gleichzeitig, manuell, automatisch, von hand,
    hintereinander, sollte, bis auf, von (selbst|allein|alleine)
  money: kosten, kostet, gekostet, preis, euro, geld, bezahlt

  # Other kinds of question
  why: warum, wieso, weshalb, weswegen, wodurch, grund, ursache, auslöser, wie kommt es, aus welchem grund
  who: wer, wem
  where: wo
  where indoors: in welchem (raum|zimmer|bereich) (ist|steht|hängt|befindet|liegt)
  list: zähl (mir|uns) (mal|doch mal|bitte|) auf, liste, zeige, zeig, zeigen, nenne, nenn, auflisten, übersicht, aufzählen, anzeigen, auflistung
  which: welch~, was für
  what: was, wie
  exists: gibt, gibts, haben, habe
  plural: sind, waren, wurden, stehen, standen, brennen, brannten
  which places: welch~ (raum|räume|räumen|zimmer|zimmern|bereich|bereiche)
  places: räume, bereiche
  floors: etagen, stockwerke, zonen
  things: gerät, geräte, geräten, dinge, sachen, entitäten, alles, technik, verbraucher
  every: all~, jed~, sämtlich~, beid~
  any: irgendein~, irgendwelch~, irgendwas, irgendetwas, etwas, irgendwo
  together: beide, zusammen, gemeinsam
  anything: irgendwas, irgendetwas, etwas
  habit: >-
    meist, meistens, normalerweise, üblich~, üblicherweise, typisch~, typischerweise, gewöhnlich, gewohnheit, gewohnheiten, muster,
    routine, routinen, in der regel, regelmäßig, immer, für gewöhnlich
  effect: passiert, geschieht, folgt, danach, anschließend
  precedes: bevor, davor, vorher, führt dazu, was (schaltet|löst|macht)
  agency: schaltet, löst, macht, öffnet, schließt
  happened: los, passierte, geschah, getan
  happened past: ist (passiert|geschehen)
  enter: betrete, betritt, betreten, reinkomme
  uses: steuert, steuern, betrifft, betreffen, abhängig, verknüpft, beteiligt, greifen, reagieren, reagiert
  mood: stimmung, atmosphäre
  liking: bevorzugt, bevorzuge, vorliebe, vorlieben, mag, mögen, am liebsten, passt, passen, gemerkt
  suggestion: >-
    vorschlag, vorschläge, vorschlagen, schlägst du, schlägst du (mir|uns|) vor, empfiehlst, empfehlen, empfehlung, empfehlungen,
    automatisieren, automatisierungsvorschläge, automatisierungsideen
  checkup: >-
    stimmt (etwas|was|irgendwas|irgendetwas) nicht, was stimmt nicht, alles (in ordnung|ok|okay|gut|klar), nicht in ordnung,
    (gibt es|gibts|irgendwelche) (probleme|störungen|auffälligkeiten|befunde), kaputt, defekt~, check up, checkup,
    funktioniert alles, funktioniert (etwas|was|irgendwas) nicht, verstummt, läuft (etwas|was) (schief|falsch)
  document: >-
    anleitung, anleitungen, bedienungsanleitung, handbuch, garantie, gewährleistung, dokument, dokumente, unterlagen, rechnung,
    fehlercode, bedeutet, bedeutung
  document how_to: wie (kann|soll|muss) (ich|man)
  future: übermorgen, vorhersage, prognose, nächst~ (woche|monat|jahr|wochenende), wird es, wird das wetter
  order: >-
    schalte, schalt, mach, mache, stell, stelle, setz, setze, öffne, schließe, schließ, dimme, dimm, starte, stoppe, stopp, spiele,
    spiel, pausiere, fahr, fahre, dreh, drehe, aktiviere, deaktiviere, sperre, sperr, erhöhe, senke, verringere, füge, erinnere
  order last_word: >-
    einschalten, ausschalten, anschalten, anmachen, ausmachen, öffnen, schließen, aufmachen, zumachen, starten, stoppen, dimmen,
    stellen, abschließen, aufschließen, hochfahren, runterfahren, aktivieren, deaktivieren
  courtesy: >-
    bitte, hey, hi, hallo, moin, moin moin, servus, grüezi, hoi, sali, grüß (gott|dich), ey, mensch, oida, alter, gell, merci, ok, okay, (kannst|könntest|würdest) du, danke, copilot, home assistant,
    (wären|seien) sie (bitte|) so (freundlich|nett|gut|lieb) (und|), (wärst du|sei) so (freundlich|nett|gut|lieb) (und|),
    (dürfte|darf|könnte) ich (bitte|) (erfahren|fragen|wissen), (ich|) (würde|möchte) (gern|gerne|) erfahren,
    guten (morgen|abend|tag), äh, ähm, hm, hmm, ach, na, tja, entschuldigung, sorry

  # States
  state=on: >-
    eingeschaltet~, angeschaltet~, angemacht, angegangen, angeknipst, einschalten, anschalten, anmachen, einschalt, einschaltung,
    einschaltungen, einschaltvorgänge, angeht, angehen, anging, brennt, brennen, brannte, brannten, gebrannt, brennend~, leuchtet, leuchtete,
    leuchteten, geleuchtet, aktiv~, aktiviert, aktivierungen, scharf, angelassen, aufgedreht, angedreht, brannt, gefunzelt, angewesen, angestellt, anhatten, angehabt
  state=on weak: an, ein
  state=off: >-
    ausgeschaltet~, abgeschaltet, ausgemacht, ausgegangen, ausgeknipst, ausschalten, ausmachen, ausschalt, ausschaltung, ausgeht,
    ausgehen, ausging, deaktiviert, inaktiv, ausgestellt, abgestellt, gelöscht, unscharf, erloschen, abgedreht, ausgedreht, zugedreht
  state=off weak: aus
  state=running: >-
    läuft, laufen, lief, liefen, gelaufen, in betrieb, gestartet, startete, angefangen, begonnen, angesprungen, sprang,
    geschaut, geguckt, angelaufen, angeworfen, angeschmissen, gerödelt, gerattert, gebrummt, geflimmert, flimmerte, ratterte, rödelte, brummte, dudelte, gedudelt, gebollert, im einsatz, in gebrauch, am laufen,
    gänge, läufe, durchläufe
  state=stopped: fertig, beendet, gestoppt, aufgehört
  state=open: >-
    offen~, geöffnet~, öffnete, öffnet, öffnen, öffnung, öffnungen, aufgemacht, aufmachen, aufgegangen, aufgeht, aufging, hochging, hochgingen, gekippt,
    auf kipp, hochgefahren, hochgezogen, hochgemacht, raufgefahren, offengestanden, aufgestanden, aufgefahren, aufgelassen, aufgerissen, sperrangelweit
  state=closed: >-
    geschlossen~, schloss sich, schließt, schließen, schließungen, zugemacht, zumachen, zugegangen, zugeht, zuging, runterging, runtergingen, zugezogen, runtergefahren,
    heruntergefahren, runtergelassen, heruntergelassen, runtergemacht, zugefahren
  state=open weak: auf, hoch, rauf
  state=open weak or_place: oben
  state=closed weak or_place: unten
  state=closed weak: zu, runter, herunter
  state=locked: abgeschlossen, verriegelt, abgesperrt, zugesperrt, verschlossen, zugeschlossen, gesperrt, versperrt
  state=unlocked: aufgeschlossen, entriegelt, aufgesperrt, entsperrt, unverschlossen
  state=playing: spielt, spielte, gespielt, abgespielt
  state=paused: pausiert
  state=docked: angedockt, (in|an|auf) der (ladestation|station|basis)
  state=heating: geheizt, heizt, heizte
  state=cooling: gekühlt, kühlt, kühlte
  state=triggered: >-
    ausgelöst, auslösen, auslösung, auslösungen, löste, löst, erkannt, erkennt, erkannte, erkennungen, registriert, registrierte, gemeldet,
    meldet, meldete, meldungen, angeschlagen, schlug, erfasst, festgestellt, bemerkt, detektiert, getriggert, geklingelt, klingelte,
    gedrückt, betätigt, angesprochen, wahrgenommen, losgegangen
  state=home: >-
    zu hause, zuhause, zu haus, daheim, dahoam, dihei, daheime, nach hause, nachhause, heim, heimgekommen, anwesend, angekommen, zurückgekommen, heimkam
  state=home weak: da, zurück, (von|aus) der (arbeit|schule|uni|kita), vom (einkaufen|sport|training)
  departs: los, losgegangen, gefahren, fuhr, ging
  state=away: >-
    nicht (da|zu hause|zuhause|daheim), weg, abwesend, unterwegs, außer haus, aus dem haus, (das|die) (haus|wohnung) verlassen, verließ, weggegangen, fort, verlassen,
    losgefahren, weggefahren, aufgebrochen, rausgegangen, zur (arbeit|schule|uni) (gefahren|gegangen|los|aufgebrochen)
  state=away weak: gegangen, raus, zur (arbeit|schule|uni)
  state=unavailable: nicht (verfügbar|erreichbar), offline, ausgefallen, ausfälle, unerreichbar
  state=changed: geändert, verändert, gewechselt, umgeschaltet, änderung, änderungen, zustandswechsel
  state=down: untergegangen, untergeht
  state=down weak: unter
  state=down means=sun of_the_sun: sonnenuntergang
  state=up means=sun of_the_sun: sonnenaufgang
  means=doorbell instead_of=door: geklingelt, klingelte
  means=heating: geheizt, heizte
  state=open means=window: gelüftet, lüften, lüftete
  state=running means=TV: ferngesehen, ferngeschaut
  state=running means=washing_machine: gewaschen, waschgang, waschgänge, wäsche gewaschen
  state=running means=dishwasher: gespült, spülgang, spülgänge
  state=running means=vacuum: gesaugt, gestaubsaugt, saugt, saugte, saugen
  state=running means=vacuum done_by=vacuum: gereinigt, reinigt, reinigte, geputzt, putzt, gewischt
  state=running means=sprinkler done_by=sprinkler: bewässert, gewässert, gesprengt, gegossen
  state=running means=dryer done_by=dryer: getrocknet
  means=media_player playback: musik
  state=running means=mower: gemäht
  state=running means=coffee: (kaffee|) gebrüht, kaffee gekocht
  people=any: jemand, jemanden, wen, irgendjemand, irgendwer, leute
  people=none: niemand, niemandem, keine sau, keine menschenseele, keiner, kein mensch, (haus|wohnung) leer
  people=every: wir alle, alle bewohner, ganze familie
  us: wir, uns, unser~
  me: ich, meiner, mir, mich
  possessive: dessen, deren
  amends: ich meinte, ich meine, besser gesagt, (äh|ach|oder) (nein|nee), nee warte, nein warte, mich interessiert nur
  from_then=after: danach, anschließend, hinterher
  from_then=since: seither, seitdem
  they: er
  remark: weil, wegen, falls, damit, nämlich, oder (bilde|täusche|irre)
  negation: nicht, nie, niemals, kein, keine, keinen, keinem
  above: über, oberhalb, oberhalb von, (mehr|höher|größer) als
  below: unter, unterhalb, unterhalb von, (weniger|niedriger) als
  above kind=temperature: wärmer als
  below kind=temperature: (kälter|kühler) als
  below=0 limit_unit=°C kind=temperature: unter (dem|den) gefrierpunkt, frost, minusgrade
  minus: minus
  measure_unit: ppm, prozent, lx, db, grad
  measure_unit=°C: c, celsius
  measure_unit=W: w, watt
  measure_unit=kW: kw, kilowatt
  measure_unit=kWh kind=energy: kwh, kilowattstunden
  measure_unit=m³: m3, kubikmeter
  measure_unit=L: l, liter
  in_unit=L: (wie viele|wieviele|wie viel|wieviel|) liter, in litern
  in_unit=m³: m3, (wie viele|wieviele|wie viel|wieviel|) (kubikmeter|kubik), in kubikmetern
  in_unit=kWh: (wie viele|wieviele|wie viel|wieviel|) (kwh|kilowattstunden), in kwh
  in_unit=°C: celsius
  in_unit=°F: fahrenheit
  while: während, währenddessen, solange, solang, derweil, dieweil, indes, wenn, in der zeit (als|wo|in der)
  absence: abwesenheit
  joins: als, bei, obwohl
  change: (an|aus|auf|zu|los)gegangen, (an|aus|auf|zu)ging, ausgelöst, gestartet, startete, angesprungen, gekommen, kam
  nearly: kurz, direkt, gleich, sofort, unmittelbar

  # Time
  day=0: heute, heut, heutig~
  day=-1: gestern, gestrig~
  day=0 part=daytime: heute am tag
  day=-1 part=daytime: gestern am tag
  day=-2: vorgestern, vorgestrig~
  day=-3: vorvorgestern
  day=-1 part=night: (letzt~|vergangen~|vorig~) nacht
  part=night loose overnight: über nacht
  day=-2 part=night: vorletzt~ nacht
  part=night eve: nacht (auf|zum|zu), nacht auf den
  now: jetzt, gerade, grad eben, grade, aktuell~, momentan~, im moment, derzeit, derzeitig~, zurzeit, zur zeit, im augenblick, gegenwärtig
  ever: jemals, je, aller zeiten, seit beginn der (aufzeichnung|aufzeichnungen)
  lately: in letzter zeit, neulich, kürzlich, (letzten|vergangenen) (paar|) (tage|tagen), dieser tage
  part=morning or_tomorrow: morgen
  part=morning: früh, frühe
  part=forenoon: vormittag
  part=noon: mittag, mittagszeit
  part=afternoon: nachmittag
  part=evening: abend
  part=night maybe_name: nacht
  part=morning recurring: morgens, frühmorgens
  part=forenoon recurring: vormittags
  part=noon recurring: mittags
  part=afternoon recurring: nachmittags
  part=evening recurring: abends
  part=night recurring loose: nachts
  part=daytime recurring loose: tagsüber
  clock=1440: mitternacht
  o_clock: uhr, h
  side=1: nach, ab
  side=-1: vor
  then: an dem tag, an diesem tag, damals, an jenem tag
  minutes=-30: halb, halbi
  minutes=15: viertel nach
  minutes=-15: viertel vor, dreiviertel
  weekday=0: am mo, montag
  weekday=1: am di, dienstag
  weekday=2: am mi, mittwoch
  weekday=3: am do, donnerstag
  weekday=4: am fr, freitag
  weekday=5: am sa, samstag, sonnabend
  weekday=6: am so, sonntag
  weekdays=0: jeden montag, montags, montagen
  weekdays=1: jeden dienstag, dienstags, dienstagen
  weekdays=2: jeden mittwoch, mittwochs
  weekdays=3: jeden donnerstag, donnerstags, donnerstagen
  weekdays=4: jeden freitag, freitags, freitagen
  weekdays=5: jeden samstag, samstags, samstagen
  weekdays=6: jeden sonntag, sonntags, sonntagen
  weekdays=01234: werktags, wochentags, werktagen, wochentagen, arbeitstagen, unter der woche
  weekdays=56: wochenenden, wochenends
  unit=minute: minute, minuten, min
  unit=hour: stunde, stunden, std, h
  unit=day: tag, tage, tagen, tages
  unit=week: woche, wochen, kalenderwoche
  unit=weekend: wochenende, wochenendes
  unit=month: monat, monate, monaten, monats, kalendermonat
  unit=quarter: quartal, quartals, vierteljahr
  quarter=1: q1, erst~ quartal, 1 quartal
  quarter=2: q2, zweit~ quartal, 2 quartal
  quarter=3: q3, dritt~ quartal, 3 quartal
  quarter=4: q4, viert~ quartal, 4 quartal
  season=3: frühling, frühjahr, frühlings, frühjahrs
  season=6: sommer, sommers
  season=9: herbst, herbstes
  season=12: winter, winters
  half: hälfte
  into: auf, zum, zu
  unit=year: jahr, jahre, jahren, jahres
  same_time: diese (zeit|uhrzeit), (gleiche|gleichen|selben) (zeit|uhrzeit)
  week_of: woche (vom|ab dem|des)
  calendar_week: kalenderwoche, kw
  earlier: letzt~, vergangen~, vorig~, vorherig~, zurückliegend~, vorangegangen~
  this unit=year: heuer
  this: dies~, laufend~, aktuell~
  twice_earlier: vorletzt~
  preceding=day: vortag, (am|) tag (davor|zuvor|vorher)
  preceding=week: vorwoche, woche (davor|zuvor|vorher)
  preceding=weekend: wochenende (davor|zuvor)
  preceding=month: vormonat, monat (davor|zuvor)
  preceding=year: vorjahr, jahr (davor|zuvor)
  ago_ahead link=before: vor
  part_of: ende, am ende (der|des), mitte
  end_of: ende, am ende (der|des)
  start_of: anfang, beginn
  start_of unit=week: wochenbeginn, wochenanfang
  start_of unit=month: monatsbeginn, monatsanfang, monatsersten
  start_of unit=year: jahresbeginn, jahresanfang
  link=since: seit, seitdem, ab
  link=between: zwischen
  link=from: von, vom
  link=to: bis, bis (zum|zur|einschließlich)
  up_to: bis, bis (zum|zur)
  link=and: und
  link=after: nach, nachdem
  link=before: bevor, ehe
  at: um, gegen, ca, circa, etwa, ungefähr, punkt
  number=0: null
  number=2: zwo, beiden
  number=100: (ein|)hundert
  number=1000: (ein|)tausend
  number=1.5: anderthalb, eineinhalb
  number=0.5: (einer|eine|ner|ne|) (halben|halbe)
  date=12-24: heiligabend, heilig~ abend
  date=12-25: (ersten|1) (weihnachtstag|weihnachtsfeiertag), christtag
  date=12-26: (zweiten|2) (weihnachtstag|weihnachtsfeiertag), stefanitag, stephanstag
  date=1-6: dreikönig, dreikönigstag, heilig~ drei könige
  date=2-14: valentinstag
  date=5-1: (am|) tag der arbeit, maifeiertag
  date=10-3: (am|) tag der (deutschen|) einheit
  date=11-1: allerheiligen
  date=12-31: silvester
  date=1-1: neujahr, neujahrstag
  date=10-31: halloween
  date=12-6: nikolaus, nikolaustag

  # Words that hold a sentence together
  article: der, die, das, den, dem, des, mein~, unser~, dies~, dein~
  article me: ich meine
  article one: ein~, ne, nen, nem
  preposition: in, im, am, an, auf, aus, bei, beim, für, von, vom, zu, zum, zur, mit, ins, durch, über, innerhalb, während, um, laut, vorm, hinterm, übers, aufm
  asks: is, isch, san, soll, muss, darf, ist, sind, war, waren, hat, haben, habe, hab, wurde, wurden, gab, gibt, ging, stand, lief, ob, steht, brennt, läuft
  copula: ist, sind, war, waren, gewesen, steht, stand, standen, brennt, brannte, brannten, leuchtete, lief
  did: wurde, wurden, ging, gingen
  past: >-
    war, waren, wurde, wurden, gab, gabs, wars, ging, gingen, stand, standen, lief, lag, lagen, betrug, hatte, hatten, blieb, blieben,
    gewesen, worden, kam, kamen, verbraucht, gebraucht, brannte, zeigte, (an|aus|auf|zu)ging
  ongoing: ist, sind, steht, stehen, brennt, läuft
  continues: und, was ist mit, wie (ist|war) es mit, und was ist mit, wie sieht es mit
  pronoun: es, sie, er, das, ihn
  yes: ja, genau, richtig, jawohl, jep, klar, stimmt, gerne
  no: nein, nee, nö, abbrechen, vergiss es, egal, keins, keines
  indoors: drinnen, innen
  reading: wert, werte, messwert, pegel, niveau, level
  setting: eingestellt, gestellt, soll, ziel, auf (wie viel|wieviel) grad
  filler: >-
    s, du, mir, mich, man, sich, ihr, dir, sag, sage, sagen, sagst, sagt, verrat, verrate, verraten, gib, weißt, weiß, wissen, wüsste, will,
    wollte, möchte, würde, hätte, gern, interessiert, interessieren, interesse, interessehalber, neugier, neugierig, frage, fragen, schau,
    schauen, guck, gucken, nachsehen, nachschauen, nachgucken, prüfe, prüf, prüfen, check, checken, rausfinden, herausfinden,
    ausrechnen, rechne, berechne, kurz, kurze, schnell, mal, einmal, nochmal, noch, schon, bereits, denn, doch, eigentlich, überhaupt, so,
    also, eben, halt, nur, bloß, wohl, etwa, genau, exakt, wirklich, tatsächlich, vielleicht, zufällig, übrigens, einfach, auch, aber, dann,
    dort, hier, drin, wieder, bisher, bisherig~, bislang, bis jetzt, soweit, irgendwann, dass, kann, kannst, könnte, können, wird, werden,
    sein, hast, hats, gibts, ists, geht, gehen, gegeben, kommt, gekommen, gestanden, geblieben, bleibt, gelassen, gemacht, gehabt,
    geschaltet, schaltete, schaltet, gefahren, fuhr, fuhren, liegt, gelegen, beträgt, betragen, zeigt, angezeigt, gemessen~, misst,
    aufgezeichnet~, verzeichnet, eingestellt, gestellt, herrschte, herrscht, wie hoch, wie groß, wie stark, wert, werte, werts, wertes, messwert,
    messung, pegel, niveau, gehalt, konzentration, zustand, status, position, stellung, relativ~, zeit, zeitraum, verlauf, im laufe, ganz~,
    komplett~, voll~, allein, lang, lange, haus, hause, haushalt, wohnung, smart~, befindet, befinden, vorhanden~, installiert, verbaut,
    zugeordnet, gehört, gehören, hängt, hängen, kennst, bekannt~, luft, in (minuten|stunden|sekunden|kwh|litern), einschließlich, inklusive,
    weiß (ich|) nicht (mehr|), nicht (mehr|) sicher, keine ahnung, glaub, glaube, frag, bin,
    oder nicht, vor sich hin, bräuchte, bräucht, brauch, bitteschön, dankeschön, auskunft, info, infos, zahlen, statistik, ergebnis, antwort,
    bescheid, nachfragen, nachgucken, raussuchen, such, suche, finde, wissen wollen, ehrlich, gesagt, quasi, sozusagen, praktisch, irgendwie,
    echt, ziemlich, recht, richtig, sehr, blöd~, doof~, verdammt~, oll~, gut~, lieb~, nett, eigentl, eig, mol, amal, no, scho, net, nu, eh, fei,
    grad, gleich, erst, sogar, jedenfalls, trotzdem, eventuell, womöglich, sicher, sicherheitshalber, konkret, unterm strich, am ende,
    letztlich, letztendlich, rund, knapp, pi mal daumen, ham, hamma, hammer, haste, kannste, weißte, gsi, gwesen, worden, dran, drüber,
    überall, einzeln~, verschieden~, angesammelt, zusammengekommen, angefallen, vorgekommen, kam vor, meint, gebracht, geschafft,
    rumsteht, rumhängt, herumsteht, noch eine frage, im besten fall, vergessen, her, hin, hinweg, herum, viel, viele, davon, dabei, vorgänge, ereignisse, tages, sieht, ahnung, überschritten, unterschritten
