# What is said of a thing, and who is meant. Compounds of these words and the lexicon's need not be listed.
phrases_subjects:
  # States
  state=on: >-
    brennt, brennen, brannte, brannten, gebrannt, brennend~, leuchtet, leuchtete, leuchteten, geleuchtet, aktiv~, angelassen, brannt,
    gefunzelt, angewesen, anhatten, angehabt, einschaltzeit, brenndauer, leuchtdauer, eingesteckt, angeblieben
  state=on change: >-
    eingeschaltet~, angeschaltet~, angemacht, angegangen, angeknipst, einschalten, anschalten, anmachen, einschalt, einschaltung,
    einschaltungen, einschaltvorgänge, angeht, angehen, anging, angingen, aktivierungen, aufgedreht, angedreht, angestellt
  state=on weak: an, ein
  state=off: deaktiviert~, inaktiv~, erloschen
  state=off change: >-
    ausgeschaltet~, abgeschaltet, ausgemacht, ausgegangen, ausgeknipst, ausschalten, ausmachen, ausschalt, ausschaltung, ausgeht,
    ausgehen, ausging, ausgingen, ausgestellt, abgestellt, gelöscht, abgedreht, ausgedreht, zugedreht
  state=off weak: aus
  state=running: >-
    laufen, in betrieb, gerödelt, gerattert, gebrummt, geflimmert, flimmerte, ratterte, rödelte, brummte, dudelte, gedudelt, gebollert,
    im einsatz, in gebrauch, am laufen, gänge, läufe, durchlauf, durchläufe, durchgang, durchgänge, zyklus, zyklen, ladungen, laufzeit,
    betriebszeit, betriebsstunden, nutzungszeit, arbeitet, gearbeitet, laufen (lassen|gelassen)
  state=running runs: läuft, lief, liefen, gelaufen, ausgeführt
  state=running change: >-
    gestartet, startete, startet, angefangen, begonnen, angesprungen, sprang, springt, angelaufen, angeworfen, angeschmissen, getaktet
  state=stopped change: fertig, beendet, gestoppt, aufgehört, durchgelaufen
  state=stopped weak: durch
  state=open: offen~, gekippt, auf kipp, offengestanden, aufgestanden, aufgelassen, sperrangelweit, öffnungszeit, öffnungsdauer, offenzeit
  state=open change: >-
    ausgefahren,
    geöffnet~, öffnete, öffnet, öffnen, öffnung, öffnungen, aufgemacht, aufmachen, aufgegangen, aufgeht, aufging, hochging, hochgingen,
    hochgefahren, hochgezogen, hochgemacht, raufgefahren, aufgefahren, aufgerissen
  state=closed: geschlossen~, zugezogen
  state=closed change: >-
    eingefahren,
    schloss sich, schließt, schließen, schließungen, zugemacht, zumachen, zugegangen, zugeht, zuging, runterging, runtergingen,
    runtergefahren, heruntergefahren, runtergelassen, heruntergelassen, runtergemacht, zugefahren
  state=open weak: auf
  state=closed weak: zu
  state=up weak: hoch, rauf
  state=down weak: runter, herunter, unter
  state=up weak or_place: oben
  state=down weak or_place: unten
  state=down change: untergegangen, untergeht, unterging
  state=locked implies=lock: abgeschlossen, verriegelt, abgesperrt, zugesperrt, verschlossen, zugeschlossen, gesperrt, versperrt
  state=unlocked implies=lock: aufgeschlossen, entriegelt, aufgesperrt, entsperrt, unverschlossen
  state=playing: spielt, spielte, gespielt, abgespielt, gestreamt
  state=paused: pausiert
  state=docked: angedockt, (in|an|auf) (der|seiner) (ladestation|station|basis)
  state=stuck: >-
    festgefahren, (stecken|hängen) geblieben, steckengeblieben, hängengeblieben, festgesteckt, feststeckt, festgehangen, verklemmt, blockiert,
    (steckt|steckte|hing|hängt) fest, fest, verfangen
  state=heating implies=heating: geheizt, heizt, heizte, heizten, heizen, beheizt
  state=cooling implies=cooling: gekühlt, kühlt, kühlte, kühlen
  state=armed: scharf, scharfgeschaltet, scharfgestellt, scharf (geschaltet|gestellt)
  state=disarmed: unscharf, entschärft, unscharf (geschaltet|gestellt)
  state=armed literal=armed_away: scharf (auf|) abwesend, abwesend scharf
  state=armed literal=armed_home: scharf (auf|) zuhause, zuhause scharf
  state=charging: geladen, aufgeladen, lädt, laden, aufladen, lud, ladevorgang, ladevorgänge, nachgeladen
  state=discharging: entladen, entlädt, abgegeben
  state=triggered change: >-
    auslösen, auslösung, auslösungen, erkannt, erkennt, erkannte, erkennungen, registriert, registrierte, gemeldet,
    meldet, meldete, meldungen, angeschlagen, schlug, erfasst, festgestellt, bemerkt, detektiert,
    gedrückt, betätigt, angesprochen, wahrgenommen, losgegangen, losging, alarm (geschlagen|gegeben)
  state=triggered change runs: ausgelöst, löste, löst, getriggert, aktiviert
  state=wet implies=moisture only_it: undicht, ausgelaufen, überschwemmt
  state=occupied: belegt, besetzt, in benutzung
  state=empty: leer~, unbesetzt, leergelaufen, leer (gelaufen|geworden)
  state=full: voll, vollgeladen, voll (geladen|aufgeladen)
  state=low: (gewechselt|getauscht|ausgetauscht|ersetzt|geladen) werden, schwach~, niedrig~, (fast|bald|beinahe) (leer|alle), zur neige
  state=high: zu hoch, erhöhte
  state=dead: tot
  state=offline: nicht (verfügbar|erreichbar|verbunden), offline, unerreichbar, getrennt, ausfallzeit, unzuverlässig~, gestört, down
  state=offline change: >-
    ausgefallen, ausfall, ausfälle, ausfällen, ausfällt, fällt, fiel, fallen, fielen, aussetzer, abbrüche, verbindungsabbrüche, abgebrochen,
    (die|) verbindung verloren, (verliert|verlieren|verlor) (die|) verbindung
  state=online: online, erreichbar
  state=pending aspect=update: veraltet~, aktualisiert werden
  state=pending weak: ausstehend~, anstehend~, fällig~, verfügbar~
  state=home: zu hause, zuhause, zu haus, daheim, dahoam, dihei, daheime, anwesend
  state=home change: >-
    nach hause, nachhause, heim, heimgekommen, angekommen, zurückgekommen, heimkam, heimkommt, (nach hause|heim) (gekommen|gefahren|gegangen), ankunft, zurückkam
  state=home weak: da, zurück, im haus, (von|aus) der (arbeit|schule|uni|kita), vom (einkaufen|sport|training)
  state=away: nicht (da|zu hause|zuhause|daheim), abwesend, abwesenheit, unterwegs, außer haus, fort, weg
  state=away change: >-
    aus dem haus, (das|die) (haus|wohnung) verlassen, (verließ|verlässt) (das haus|die wohnung|), weggegangen, wegging, verlassen,
    losgefahren, weggefahren, aufgebrochen, rausgegangen, zur (arbeit|schule|uni) (gefahren|gegangen|los|aufgebrochen)
  state=away weak change: gegangen, raus, zur (arbeit|schule|uni), los, gefahren, fuhr, ging, geht
  state=used: benutzt, benutzen, benutzte, genutzt, nutzt, nutzen, nutzung, verwendet, verwenden

  # Changes of a level
  changes=any: >-
    geändert, verändert, gewechselt, umgeschaltet, änderung, änderungen, veränderung, zustandswechsel, verstellt, umgestellt, angepasst,
    getauscht, ausgetauscht, ersetzt, erneuert, ändert, änderte, gedreht
  changes=any devices: passierte, geschah, geschehen, getan, (ist|war) los, (ist|war) passiert
  changes=up: >-
    hochgedreht, hochgeregelt, hochgestellt, angehoben, erhöht, höher (gestellt|gedreht), gestiegen, stieg, angestiegen, anstieg, geklettert, kletterte, zugenommen
  changes=down: >-
    runtergedreht, heruntergedreht, runtergeregelt, heruntergeregelt, runtergestellt, abgesenkt, gesenkt, niedriger (gestellt|gedreht),
    gefallen, gesunken, sank, abgesunken, abgefallen, abgenommen, zurückgegangen, rückgang
  changes=up aspect=temperature: erwärmt, aufgeheizt, aufgewärmt
  changes=down aspect=temperature: abgekühlt, ausgekühlt
  changes=down aspect=brightness implies=light: gedimmt, dimmte, dimmt, abgedunkelt, runtergedimmt, heruntergedimmt
  changes=up aspect=brightness implies=light: hochgedimmt, aufgehellt
  weak: muss, müssen
  acts: geschaltet, schaltete, schaltet, gemacht, machte, drehte, stellte

  # Aspects
  aspect=set_point: eingestellt~, gestellt, soll, sollwert, solltemperatur, zieltemperatur, wunschtemperatur, ziel
  aspect=power: (aktuell~|momentan~) verbrauch, momentanverbrauch
  aspect=mode: modus, betriebsart
  aspect=brightness: helligkeit
  aspect=volume: lautstärke
  aspect=position: stufe, position, stellung
  aspect=app: app, apps
  aspect=battery: ladestand, ladezustand, akkustand, batteriestand
  aspect=battery_days: hält, halten, restlaufzeit, als (nächstes|nächste) leer
  aspect=battery_change: batteriewechsel, neue (batterie|batterien)
  aspect=import: bezogen, bezug, netzbezug, beziehen, gekauft, zugekauft, importiert, (aus dem|vom) netz
  aspect=export: >-
    eingespeist, einspeisung, netzeinspeisung, einspeisen, speisen, speist, verkauft, exportiert, ins netz, verdient, einspeisevergütung
  aspect=solar: gebracht, erzeugt, erzeugen, erzeugte, produziert, produzieren, produzierte, geerntet, geliefert, liefert
  aspect=base_load: grundlast, grundverbrauch, (standby|stand by) (verbrauch|last), standbyverbrauch, ruheverbrauch
  aspect=self_sufficiency: autarkie, autarkiegrad, autarkiequote, autark, selbstversorgung
  aspect=solar_share: solaranteil, (solar|pv) anteil, gedeckt, (von|aus) der (sonne|pv|solaranlage) (gedeckt|)
  aspect=solar_self_use: eigenverbrauch, eigenverbrauchsquote, eigenverbrauchsanteil, selbst (verbraucht|genutzt)
  aspect=untracked: nicht (erfasst~|zugeordnet~), unerfasst~
  aspect=reading: zählerstand, zählerstände
  consumes: >-
    verbrauch, verbraucht, verbrauchte, verbrauchten, verbrauchen, verbrauchs, gefressen, verheizt, verbraten, verballert, verpulvert, verjubelt,
    verschlungen, geschluckt, draufgegangen, drauf, durchgegangen, durchgejagt, verfeuert, verbrannt, verprasst, vertan, aufnahme,
    gebraucht, braucht, brauchte, brauchen, zog, gezogen, benötigt, frisst, geflossen, fresser
  consumes ongoing: zieht, ziehen
  is_level: wert, werte, messwert, pegel, niveau
  ongoing: verbrauchen, beziehen, speisen, speist, erzeugen, produzieren, liefert

  # Verbs and nouns that tell the thing
  state=running implies=tv: ferngesehen, ferngeschaut, ferngeguckt, geschaut, geguckt, fern (gesehen|geschaut)
  state=running implies=washer: (wäsche|) gewaschen, waschgang, waschgänge, waschladungen, (ladungen|maschinen) wäsche, wäscht, waschen
  implies=vacuum noun: roboter, robi
  implies=internet noun: wlan, wifi
  implies=washer noun: wäsche
  state=running implies=dishwasher: (geschirr|) gespült, spülgang, spülgänge, spült
  state=running implies=vacuum: gesaugt, gestaubsaugt, saugt, saugte, saugen
  state=running implies=vacuum only_it literal=cleaning: gereinigt, reinigt, reinigte, geputzt, putzt, gewischt
  state=running implies=irrigation only_it: bewässert, gewässert, gesprengt, gegossen
  state=running implies=dryer only_it: getrocknet, trocknet
  state=running implies=mower: (rasen|) gemäht, mäht, mähte
  state=running implies=coffee_machine: (kaffee|) gebrüht, kaffee (gekocht|gemacht)
  state=running implies=oven: gebacken
  state=playing implies=speaker: musik, musik gehört
  state=triggered change implies=doorbell instead_of=door: geklingelt, klingelte, klingelt, geläutet, geschellt
  state=open implies=window: gelüftet, lüften, lüftete
  implies=motion: >-
    bewegt, bewegte, aktivität, gelaufen durch, vorbeigelaufen, gelatscht, gerührt, geregt, herumgelaufen, rumgelaufen, betreten
  state=down change implies=sun only_it: sonnenuntergang, (einbruch der|) dunkelheit, dämmerung
  state=down implies=sun only_it: (draußen|) dunkel
  state=up change implies=sun only_it: sonnenaufgang, tagesanbruch
  state=up implies=sun only_it: tageslicht, draußen hell
  state=weather implies=weather noun literal=rainy+pouring+lightning-rainy+snowy-rainy gauge=rain: >-
    regen, regnet, regnete, geregnet, regnerisch, niederschlag, genieselt, geschüttet
  state=weather implies=weather noun literal=snowy+snowy-rainy: schnee, schneit, schneite, geschneit
  state=weather implies=weather literal=sunny: sonnig, sonnenschein, sonne geschienen, (schien|scheint) die sonne
  state=weather implies=weather literal=cloudy+partlycloudy: bewölkt, bedeckt, wolkig
  state=weather implies=weather literal=fog: nebel, neblig
  state=weather implies=weather literal=hail: hagel, gehagelt
  state=weather implies=weather literal=lightning+lightning-rainy: gewitter, gewittert

  # People
  people=any: eine person, jemand, jemanden, wen, irgendjemand, irgendwer, einer von uns
  people=any plural: leute
  people=none: niemand, niemandem, keine sau, keine menschenseele, keiner (von uns|), kein mensch
  people=none state=home: (haus|wohnung) (leer|unbewohnt), leere~ (haus|wohnung)
  people=every: wir alle, wir beide, alle bewohner, ganze familie
  people=we: wir, uns, die familie
  people=me: ich, mir
  state=away people=me: meiner abwesenheit
  state=away people=we: unserer abwesenheit
  people=they: er
  owner=me: mein~
  owner=they: seine, seinen, seiner, seinem, ihre, ihren, ihrer, ihrem, dessen, deren, s
  alone: allein, alleine
  alone weak: nur

  # Causes
  by=hand: von hand, per hand, mit der hand, manuell, händisch, am schalter
  by=automation: automatisch, (von|durch|per) (einer|eine|der|die|) (automation|automatisierung|automatik), von (selbst|allein|alleine)
  agent: von, durch, vom
  instead: statt, anstatt, und nicht, anstelle (von|)

  # Sets
  devices: gerät, alles, technik, verbraucher, ding
  devices plural: geräte, geräten, dinge, sachen, entitäten
  devices appliances: haushaltsgerät, hausgerät
  devices appliances plural: haushaltsgeräte, hausgeräte
  devices of_set=any: irgendwas, irgendetwas, etwas
  devices of_set=none: nichts
  of_set=all: all~, jed~, sämtlich~, beid~, zusammen, gemeinsam, gleichzeitig
  of_set=any: irgendein~, irgendwelch~, irgendwo
  of_set=none: kein~, weder
  refers: es, sie, er, ihn, dessen, deren
  negates: nicht, nie, niemals
  plural: sind, waren, wurden, stehen, standen, brennen, brannten, gingen, liefen
  indoors: drinnen, innen, im haus, in der wohnung
  joins=and: und, sowie
  joins=or: oder
  article: ein, der, die, das, den, dem, des, mein~, unser~, dies~, dein~
  article of_set=any weak: eine, einen, einem, einer, eines, ne, nen, nem
  preposition: in, im, am, an, auf, aus, bei, beim, für, von, vom, zu, zum, zur, mit, ins, durch, über, unter, vorm, hinterm, aufm
  passive: wurde, wurden, wird, werden, worden
