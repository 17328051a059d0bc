# What is said of a thing, and who is meant. Compounds of these words and the lexicon's need not be listed.
phrases_subjects:
  # States
  state=on: >-
    brennt, brennen, brannte, brannten, gebrannt, brennend~, leuchtet, leuchtete, leuchteten, geleuchtet, aktiv~, angelassen, brannt, gefunzelt,
    angewesen, anhatten, angehabt, einschaltzeit, brenndauer, leuchtdauer, angeblieben, angeknipst~, erleuchtet, beleuchtet, eingeschalten,
    angeschalten, aufgedreht~, unter strom
  state=on change: >-
    eingeschaltet~, angeschaltet~, angemacht, angegangen, angeknipst, einschalten, anschalten, anmachen, einschalt, einschaltung, einschaltungen,
    einschaltvorgänge, angeht, angehen, anging, angingen, aktivierungen, aufgedreht, angedreht, angestellt, einschaltet, einschaltete,
    anschaltet, anschaltete, anmacht, anmachte, anknipsen, knipste, zugeschaltet, gebootet, anzuschalten, einzuschalten, angezündet
  state=on weak: an, ein
  state=off: deaktiviert~, inaktiv~, erloschen, stromlos, ausgewesen
  state=off change: >-
    ausgeschaltet~, abgeschaltet, ausgemacht, ausgegangen, ausgeknipst, ausschalten, ausmachen, ausschalt, ausschaltung, ausgeht, ausgehen,
    ausging, ausgingen, ausgestellt, abgestellt, gelöscht, abgedreht, ausgedreht, zugedreht, ausschaltet, ausschaltete, abschalten, abschaltet,
    abschaltete, abschaltung, abschaltungen, ausmacht, ausmachte, ausgeschalten, abgeschalten, ausknipsen, weggeschaltet, erlosch, abgelöscht
  state=off weak: aus
  state=running: >-
    laufen, in betrieb, gerödelt, gerattert, gebrummt, geflimmert, flimmerte, ratterte, rödelte, brummte, dudelte, gedudelt, gebollert,
    im einsatz, in gebrauch, am laufen, gänge, läufe, durchlauf, durchläufe, durchgang, durchgänge, zyklus, zyklen, ladungen, laufzeit,
    betriebszeit, betriebsstunden, nutzungszeit, arbeitet, gearbeitet, laufen (lassen|gelassen), rödelt, rattert, brummt, surrt, surrte, gesurrt,
    summt, gesummt, bollert, bollerte, werkelt, werkelte, gewerkelt, arbeitete, arbeiten, feuert, feuerte, gefeuert, pumpt, pumpte, gepumpt,
    orgelt, georgelt, geackert, ackert, rennt, gerannt, in aktion, in gang, am werk, zugange, betrieben, gedruckt, druckt, entfeuchtet,
    befeuchtet, geschleudert, schleudert, flimmert, dudelt, mitgelaufen, weitergelaufen, einsätze, einsatz, touren, fahrten
  state=running run=one: ladung, fuhre
  run=one: durchlauf, durchgang, zyklus, waschgang, spülgang, ladevorgang
  run=many: ladungen, gänge, läufe, durchläufe, durchgänge, zyklen, waschgänge, spülgänge, waschladungen, (ladungen|maschinen) wäsche
  state=running runs: läuft, lief, liefen, gelaufen, ausgeführt
  state=running change: >-
    gestartet, startete, startet, angefangen, begonnen, angesprungen, sprang, springt, angelaufen, angeworfen, angeschmissen, getaktet, starten,
    starteten, starts, anspringen, anspringt, ansprang, anläuft, anlief, anlaufen, losgelegt, loslegen, legte los, losgelaufen, loslief,
    gezündet, zündet, zündete, zündungen, taktet, taktete, takten, takte, taktungen, begann, beginnt, fing, anfing, anwerfen, anschmeißen,
    in (gang|betrieb) (gesetzt|genommen|gegangen)
  state=stopped change: >-
    fertig, beendet, gestoppt, aufgehört, durchgelaufen, stoppte, stoppt, stoppen, aufhören, aufhörte, hörte, endete, endet, geendet, zu ende,
    fertiggeworden, fertig geworden, angehalten, stehengeblieben, stehen geblieben, programmende, feierabend gemacht
  state=stopped: stillgestanden, stillstand, im leerlauf, untätig
  state=stopped weak: durch
  state=open: >-
    offen~, gekippt, auf kipp, offengestanden, aufgestanden, aufgelassen, sperrangelweit, öffnungszeit, öffnungsdauer, offenzeit, angelehnt,
    offenstand, offensteht, offenstehen, aufstand, offengelassen, offengeblieben, aufgeblieben, auf kippe, (einen|nen) spalt (offen|auf),
    aufgehabt, aufgewesen
  state=open change: >-
    ausgefahren, geöffnet~, öffnete, öffnet, öffnen, öffnung, öffnungen, aufgemacht, aufmachen, aufgegangen, aufgeht, aufging, hochging,
    hochgingen, hochgefahren, hochgezogen, hochgemacht, raufgefahren, aufgefahren, aufgerissen, öffneten, aufmacht, aufmachte, aufgehen,
    aufgingen, hochgegangen, hochgeht, hochgehen, hochfahren, hochfährt, hochfuhr, hochfuhren, raufgezogen, raufgemacht, raufgegangen,
    aufgezogen, aufgeschoben, aufgeklappt, aufgesprungen, aufgestoßen, aufgetan
  state=closed: geschlossen~, zugezogen, zugewesen, zugeblieben, zugelassen
  state=closed change: >-
    eingefahren, schloss sich, schließt, schließen, schließungen, zugemacht, zumachen, zugegangen, zugeht, zuging, runterging, runtergingen,
    runtergefahren, heruntergefahren, runtergelassen, heruntergelassen, runtergemacht, zugefahren, zumacht, zumachte, zugehen, zugingen,
    runtergegangen, runtergeht, runtergehen, runterfahren, runterfährt, runterfuhr, runterfuhren, herunterfahren, zufahren, runtergezogen,
    herabgelassen, zugefallen, zugeschlagen, zugeknallt, zugeklappt, zugeschoben, zugetan
  state=open weak: auf
  state=closed weak: zu
  state=up weak: hoch, rauf
  state=down weak: runter, herunter, unter
  state=up weak or_place: oben
  state=down weak or_place: unten
  state=down change: untergegangen, untergeht, unterging
  state=locked implies=lock: >-
    abgeschlossen, verriegelt, abgesperrt, zugesperrt, verschlossen, zugeschlossen, gesperrt, versperrt, zugeriegelt, abgeriegelt, abschließen,
    absperren, zusperren, zuschließen, verriegeln
  state=unlocked implies=lock: >-
    aufgeschlossen, entriegelt, aufgesperrt, entsperrt, unverschlossen, aufschließen, aufsperren, entriegeln, unversperrt, unverriegelt
  state=playing: spielt, spielte, gespielt, abgespielt, gestreamt, spielen, spielten, streamt, streamte, wiedergegeben
  state=paused: pausiert
  state=docked: >-
    angedockt, (in|an|auf) (der|seiner) (ladestation|station|basis), geparkt,
    (zur|in die|an die) (ladestation|station|basis) (zurück|zurückgekehrt|zurückgefahren|gefahren|)
  state=plugged: eingesteckt, angesteckt, angestöpselt, eingestöpselt, angeschlossen, am (kabel|ladekabel|stecker)
  state=plugged weak: steckt, steckte, hängt, hing
  state=unplugged: ausgesteckt, abgesteckt, abgestöpselt, ausgestöpselt
  state=stuck: >-
    festgefahren, (stecken|hängen) geblieben, steckengeblieben, hängengeblieben, festgesteckt, feststeckt, festgehangen, verklemmt, blockiert,
    (steckt|steckte|hing|hängt) fest, fest, verfangen, (mit einem|mit|einen|nen) fehler, (eine|ne) störung, festgefressen, verheddert, verhakt,
    eingeklemmt, gestrandet, liegengeblieben, liegen geblieben, festhing, festhängt, festsaß, festgesessen, klemmt, klemmte, geklemmt,
    aufgehängt
  state=heating implies=heating: >-
    geheizt, heizt, heizte, heizten, heizen, beheizt, eingeheizt, nachgeheizt, durchgeheizt, mitgeheizt, wärme (angefordert|verlangt), am heizen
  state=cooling implies=cooling: gekühlt, kühlt, kühlte, kühlen
  state=armed: scharf, scharfgeschaltet, scharfgestellt, scharf (geschaltet|gestellt)
  state=disarmed: unscharf, entschärft, unscharf (geschaltet|gestellt)
  state=armed literal=armed_away: scharf (auf|) abwesend, abwesend scharf
  state=armed literal=armed_home: scharf (auf|) zuhause, zuhause scharf
  state=charging: >-
    geladen, aufgeladen, lädt, laden, aufladen, lud, ladevorgang, ladevorgänge, nachgeladen, auflädt, auflud, lädt auf, nachladen, getankt,
    aufgetankt, am laden, eingespeichert, gespeichert
  implies=car_charger: ladevorgang, ladevorgänge
  state=discharging: entladen, entlädt, abgegeben, entnommen, ausgespeichert, entlud, entladung, rausgeholt
  state=triggered change: >-
    auslösen, auslösung, auslösungen, erkannt, erkennt, erkannte, erkennungen, registriert, registrierte, gemeldet, meldet, meldete, meldungen,
    angeschlagen, schlug, erfasst, festgestellt, bemerkt, detektiert, gedrückt, betätigt, angesprochen, wahrgenommen, losgegangen, losging,
    alarm (geschlagen|gegeben), anschlagen, anschlug, auslöste, auslöst, gepiept, piepte, piept, gepiepst, geheult, alarmiert, erfasste
  state=triggered change runs: ausgelöst, löste, löst, getriggert, aktiviert
  state=wet implies=moisture only_it: undicht, ausgelaufen, überschwemmt, nass, nass geworden, überflutet, übergelaufen, unter wasser, geleckt
  state=occupied: belegt, besetzt, in benutzung
  state=empty: leer~, unbesetzt, leergelaufen, leer (gelaufen|geworden), aufgebraucht, erschöpft, entleert
  state=full: voll, vollgeladen, voll (geladen|aufgeladen), randvoll, ganz voll, voll geworden, vollgelaufen
  state=low: >-
    (gewechselt|getauscht|ausgetauscht|ersetzt|geladen) werden, schwach~, niedrig~, (fast|bald|beinahe) (leer|alle), zur neige,
    (fast|bald) (am ende|platt|aufgebraucht), in den letzten zügen, schwächelt, schwächeln, (macht|machen) (bald|) schlapp
  state=low aspect=battery: >-
    
    (braucht|brauchen|bräuchte|bräuchten|benötigt|benötigen|will|wollen) (bald|mal|wieder|demnächst|dringend|) (eine|ne|einen|) (neu~|frisch~) (batterie|batterien|akku|akkus|knopfzelle)
  state=high: zu hoch, erhöhte
  state=dead: tot, gestorben, verreckt, abgeraucht, krepiert, den geist aufgegeben
  state=offline verbatim: nicht verfügbar
  state=offline: >-
    nicht (erreichbar|verbunden), offline, unerreichbar, getrennt, ausfallzeit, unzuverlässig~, gestört, down, ausgegraut,
    verschwunden, verschollen, verstummt, funkstille, außer (reichweite|betrieb), ohne (verbindung|empfang), keine verbindung (mehr|),
    nicht mehr (verfügbar|erreichbar|verbunden|gemeldet|gesendet|geantwortet|reagiert|online), nicht (ansprechbar|im netz|im wlan),
    (nichts|keine werte|keine daten) mehr (gesendet|geliefert)
  state=offline change: >-
    ausgefallen, ausfall, ausfälle, ausfällen, ausfällt, fällt, fiel, fallen, fielen, aussetzer, abbrüche, verbindungsabbrüche, abgebrochen,
    (die|) verbindung verloren, (verliert|verlieren|verlor) (die|) verbindung, ausfiel, ausfallen, abgestürzt, abgeschmiert, ausgestiegen,
    rausgeflogen, weggebrochen, abgerissen, ausgesetzt, (aus dem|vom) (wlan|netzwerk|mesh|wifi) (geflogen|gefallen|verschwunden|),
    offline (gegangen|ging|geht), funkabbrüche, verbindungsverlust, verbindungsverluste, (den|) kontakt verloren
  state=online: online, erreichbar, ansprechbar, im (wlan|netzwerk)
  state=online change: wieder (online|erreichbar|verfügbar|verbunden|aufgetaucht), online (gegangen|gekommen), neu verbunden
  signals: (meldet|melden|meldete|meldeten) sich, sich (meldet|gemeldet), sendet, senden, funkt, antwortet, antworten, reagiert, reagieren
  state=pending aspect=update: veraltet~, aktualisiert werden
  state=pending weak: ausstehend~, anstehend~, fällig~, verfügbar~, zu installieren, (steht|stehen) (an|aus)
  state=home: zu hause, zuhause, zu haus, daheim, dahoam, dihei, daheime, anwesend
  state=home change: >-
    nach hause, nachhause, heim, heimgekommen, angekommen, zurückgekommen, heimkam, heimkommt, (nach hause|heim) (gekommen|gefahren|gegangen),
    ankunft, zurückkam, heimkamen, heimkommen, heimgekehrt, heimkehr, heimgefahren, zurückkamen, zurückkommt, zurückkommen, zurückgekehrt,
    zurückkehrte, rückkehr, ankam, ankamen, ankommt, wiedergekommen, wiederkam, wiederkamen, eingetroffen, eintraf, eingetrudelt, reingekommen,
    hereingekommen, (heim|nach hause|zurück) (kam|kamen|kommt|kommen|gekommen), nach haus, hoam, hoamkemma, heicho, retour (gekommen|)
  state=home weak: da, zurück, im haus, in der wg
  state=away: >-
    nicht (da|zu hause|zuhause|daheim), abwesend, abwesenheit, unterwegs, außer haus, fort, weg, verreist, auswärts, ausgeflogen, aushäusig,
    auf achse, ausser haus, weggewesen, fortgewesen, nicht im haus
  state=away change: >-
    aus dem haus, (das|die) (haus|wohnung) verlassen, (verließ|verlässt) (das haus|die wohnung|), weggegangen, wegging, verlassen, losgefahren,
    weggefahren, aufgebrochen, rausgegangen, zur (arbeit|schule|uni) (gefahren|gegangen|los|aufgebrochen), weggingen, weggeht, weggehen, wegfuhr,
    wegfuhren, wegfahren, losfuhr, losfuhren, losfahren, losfährt, losgezogen, losgeradelt, abgefahren, abgereist, abreise, abfahrt, abgehauen,
    abgedüst, fortgegangen, fortgefahren, aufbrach, rausging, rausgingen, verließen, außer haus gegangen, auf den weg gemacht
  state=away weak change: gegangen, raus, zur (arbeit|schule|uni), los, gefahren, fuhr, ging, geht
  state=used: benutzt, benutzen, benutzte, genutzt, nutzt, nutzen, nutzung, verwendet, verwenden, benützt, benutzten, nutzte, nutzten, verwendete

  # Changes of a level
  changes=any: >-
    geändert, verändert, gewechselt, umgeschaltet, änderung, änderungen, veränderung, zustandswechsel, verstellt, umgestellt, angepasst,
    getauscht, ausgetauscht, ersetzt, erneuert, ändert, änderte, gedreht, rumgedreht, herumgedreht, rumgespielt, herumgespielt, rumgefummelt,
    gefummelt, verdreht, verstellte, verstellen, ändern, umstellen, angefasst, wechseln, tauschen, gesprungen, geflackert, flackerte, flackert,
    übersteuert
  changes=any devices: passierte, geschah, geschehen, getan, (ist|war) los, (ist|war) passiert
  changes=up: >-
    hochgedreht, hochgeregelt, hochgestellt, angehoben, erhöht, höher (gestellt|gedreht), gestiegen, stieg, angestiegen, anstieg, geklettert,
    kletterte, zugenommen, raufgedreht, raufgestellt, hochgesetzt, raufgesetzt, hochdrehen, hochgejagt, hochgeschraubt,
    wärmer (gestellt|gedreht|gemacht)
  changes=down: >-
    runtergedreht, heruntergedreht, runtergeregelt, heruntergeregelt, runtergestellt, abgesenkt, gesenkt, niedriger (gestellt|gedreht), gefallen,
    gesunken, sank, abgesunken, abgefallen, abgenommen, zurückgegangen, rückgang, zurückgedreht, runtergesetzt, herabgesetzt, runterdrehen,
    gedrosselt, reduziert, (kälter|kühler) (gestellt|gedreht|gemacht)
  changes=up aspect=temperature: erwärmt, aufgeheizt, aufgewärmt
  changes=down aspect=temperature: abgekühlt, ausgekühlt
  changes=down aspect=brightness implies=light: gedimmt, dimmte, dimmt, abgedunkelt, runtergedimmt, heruntergedimmt
  changes=up aspect=brightness implies=light: hochgedimmt, aufgehellt
  weak: muss, müssen
  acts: geschaltet, schaltete, schaltet, gemacht, machte, drehte, stellte, schalten, schalteten, gesetzt, setzte
  dials: >-
    steht, stand, stehen, standen, gestanden, gedreht, drehte, stellte, gesetzt, setzte, hochgedreht, runtergedreht, aufgedreht, hochgestellt,
    runtergestellt

  adjusts: >-
    hochgedreht, hochgeregelt, hochgestellt, raufgedreht, raufgestellt, hochgesetzt, raufgesetzt, hochdrehen, runtergedreht, heruntergedreht,
    runtergeregelt, heruntergeregelt, runtergestellt, zurückgedreht, runtergesetzt, herabgesetzt, runterdrehen, (höher|niedriger) (gestellt|gedreht)
  leaves: angelassen, laufen (lassen|gelassen), angeblieben
  fails: ausgefallen, ausfall, ausfälle, ausfällen, ausfällt, ausfiel, ausfallen, fiel, fällt, gestört, außer betrieb, ausgestiegen, ausfallzeit

  # Aspects
  aspect=switch state=off: ohne strom
  is_amount: niederschlag, niederschläge, regenmenge, niederschlagsmenge
  implies=pressure only_it: (wie viel|wieviel|wie viele) bar
  consumes devices: stromfresser, energiefresser, stromschlucker
  aspect=set_point: >-
    eingestellt~, gestellt, soll, sollwert, solltemperatur, zieltemperatur, wunschtemperatur, ziel, vorgabe, sollwerte, wunschwert, zielwert,
    programmiert
  aspect=power: (aktuell~|momentan~) verbrauch, momentanverbrauch
  aspect=mode: modus, betriebsart
  aspect=brightness: helligkeit
  aspect=volume: lautstärke
  aspect=position: stufe, position, stellung
  aspect=app: app, apps
  aspect=battery: ladestand, ladezustand, akkustand, batteriestand
  aspect=battery_days: hält, halten, restlaufzeit, als (nächstes|nächste) leer
  aspect=battery_change: batteriewechsel, neue (batterie|batterien)
  aspect=import: >-
    bezogen, bezug, netzbezug, beziehen, gekauft, zugekauft, importiert, (aus dem|vom) netz, zukauf, zukaufen, eingekauft, dazugekauft,
    strombezug, netzstrom, (aus dem|vom) (netz|stromnetz) (geholt|genommen|gezogen|gekommen|), vom (versorger|stromanbieter|netzbetreiber)
  aspect=export: >-
    eingespeist, einspeisung, netzeinspeisung, einspeisen, speisen, speist, verkauft, exportiert, ins netz, verdient, einspeisevergütung,
    (ans|an das|in das|ins) (netz|stromnetz) (abgegeben|geliefert|gegangen|geflossen|zurück|), verschenkt, verschenken, hergeschenkt,
    rückgespeist, zurückgespeist, rückspeisung, speiste, speisten, einspeist
  aspect=solar: >-
    gebracht, erzeugt, erzeugen, erzeugte, produziert, produzieren, produzierte, geerntet, geliefert, liefert, erzeugten, produzierten,
    erwirtschaftet, eingebracht, reingeholt, lieferte, bringt, brachte
  aspect=price: arbeitspreis, (pro|je) einheit
  aspect=base_load: grundlast, grundverbrauch, (standby|stand by) (verbrauch|last), standbyverbrauch, ruheverbrauch
  standby: im (standby|stand by|ruhezustand|ruhemodus|standbymodus|standbybetrieb)
  aspect=self_sufficiency: autarkie, autarkiegrad, autarkiequote, autark, selbstversorgung
  aspect=solar_share: solaranteil, (solar|pv) anteil, gedeckt, (von|aus) der (sonne|pv|solaranlage) (gedeckt|)
  aspect=solar_self_use: eigenverbrauch, eigenverbrauchsquote, eigenverbrauchsanteil, selbst (verbraucht|genutzt)
  aspect=untracked: nicht (erfasst~|zugeordnet~), unerfasst~
  aspect=reading: zählerstand, zählerstände
  consumes: >-
    verbrauch, verbraucht, verbrauchte, verbrauchten, verbrauchen, verbrauchs, gefressen, verheizt, verbraten, verballert, verpulvert, verjubelt,
    verschlungen, geschluckt, draufgegangen, drauf, durchgegangen, durchgejagt, verfeuert, verbrannt, verprasst, vertan, aufnahme, gebraucht,
    braucht, brauchte, brauchen, zog, gezogen, benötigt, frisst, geflossen, fresser, fraß, fressen, schluckt, schluckte, verschlingt, verschlang,
    weggezogen, gesoffen, säuft, genuckelt, verschwendet, vergeudet, brauchten, benötigte, benötigen, entfallen, entfiel, entfielen, entfällt,
    durchgeflossen, durchgerauscht
  takes: braucht, brauchte, brauchen, gebraucht, benötigt, benötigte
  consumes implies=energy: hausverbrauch, hausverbrauchs, haushaltsverbrauch, haushaltsstrom, hausstrom
  implies=water only_it: leitungswasser, trinkwasser, frischwasser, stadtwasser, hahnenwasser
  flow=out: aus
  flow=in: in, ins
  flows: kam, kamen, kommt, gekommen, ging, gingen, geht, gegangen, floss, flossen, fließt, geflossen, geholt, gewandert
  consumes ongoing: zieht, ziehen
  is_level: wert, werte, messwert, pegel, niveau
  ongoing: verbrauchen, beziehen, speisen, speist, erzeugen, produzieren, liefert

  # Verbs and nouns that tell the thing
  state=running implies=tv: >-
    ferngesehen, ferngeschaut, ferngeguckt, geschaut, geguckt, fern (gesehen|geschaut), geglotzt, glotzen, fernschauen, ferngeglotzt, gebingt,
    (fernsehen|tv) (geschaut|geguckt|gesehen)
  state=running implies=console: gezockt, zockt, zockte, zocken, gedaddelt, daddelt, daddeln, gegamet
  state=running implies=washer: (wäsche|) gewaschen, waschgang, waschgänge, waschladungen, (ladungen|maschinen) wäsche, wäscht, waschen, wusch, wuschen
  implies=vacuum noun: roboter, robi
  implies=internet noun: wlan, wifi
  implies=washer noun: wäsche
  state=running implies=dishwasher: (geschirr|) gespült, spülgang, spülgänge, spült, abgewaschen, spülte, spülen
  state=running implies=vacuum: gesaugt, gestaubsaugt, saugt, saugte, saugen, staubgesaugt, durchgesaugt, staubsaugt, staubsaugen, gekehrt
  state=running implies=vacuum only_it literal=cleaning: gereinigt, reinigt, reinigte, geputzt, putzt, gewischt
  state=running implies=irrigation only_it: bewässert, gewässert, gesprengt, gegossen, beregnet, bewässern, bewässerte, gießen
  state=running implies=dryer only_it: getrocknet, trocknet
  state=running implies=mower: (rasen|) gemäht, mäht, mähte
  state=running implies=coffee_machine: >-
    (kaffee|) gebrüht, kaffee (gekocht|gemacht), kaffees, tassen kaffee, (espresso|cappuccino) (gemacht|gezogen),
    kaffee (gezogen|rausgelassen|aufgebrüht)
  state=running implies=kettle: (wasser|tee) (gekocht|aufgesetzt)
  state=running implies=oven: gebacken, vorgeheizt, backen, backt
  state=running implies=toaster only_it: getoastet
  state=playing implies=speaker: musik, musik gehört
  state=triggered change implies=doorbell instead_of=door: >-
    geklingelt, klingelte, klingelt, geläutet, geschellt, läutete, läutet, schellte, gebimmelt, bimmelte, angeläutet
  state=open implies=window: >-
    gelüftet, lüften, lüftete, stoßgelüftet, durchgelüftet, quergelüftet, stoßlüften, durchlüften, querlüften, lüftet, lüfteten, ausgelüftet
  implies=motion: >-
    bewegt, bewegte, aktivität, gelaufen durch, vorbeigelaufen, gelatscht, gerührt, geregt, herumgelaufen, rumgelaufen, betreten,
    herumgegeistert, rumgegeistert, gegeistert, geschlichen, rumgeschlichen, herumgeschlichen, vorbeigegangen, vorbeigekommen, umhergelaufen,
    auf den beinen, getapst, rumgelatscht
  state=down change implies=sun only_it: sonnenuntergang, (einbruch der|) dunkelheit, dämmerung
  state=down implies=sun only_it: (draußen|) dunkel
  state=up change implies=sun only_it: sonnenaufgang, tagesanbruch
  state=up implies=sun only_it: tageslicht, draußen hell
  state=weather implies=weather noun literal=rainy+pouring+lightning-rainy+snowy-rainy gauge=rain: >-
    regen, regnet, regnete, geregnet, regnerisch, niederschlag, genieselt, geschüttet, regnen, nieselt, nieselte, schüttet, schüttete,
    getröpfelt, geschifft, gepladdert, regenmenge, niederschlagsmenge, niederschläge
  state=weather implies=weather noun literal=snowy+snowy-rainy: schnee, schneit, schneite, geschneit
  state=weather implies=weather literal=sunny: sonnig, sonnenschein, sonne geschienen, (schien|scheint) die sonne
  state=weather implies=weather literal=cloudy+partlycloudy: bewölkt, bedeckt, wolkig
  state=weather implies=weather literal=fog: nebel, neblig
  state=weather implies=weather literal=hail: hagel, gehagelt
  state=weather implies=weather literal=lightning+lightning-rainy: gewitter, gewittert

  # People
  people=any: >-
    eine person, jemand, jemanden, wen, irgendjemand, irgendwer, einer von uns, irgendwen, irgendjemanden, jemand von uns, eine von uns,
    ein mensch
  people=any plural: leute
  people=none: niemand, niemandem, keine sau, keine menschenseele, keiner (von uns|), kein mensch
  people=none state=home: (haus|wohnung) (leer|unbewohnt), leere~ (haus|wohnung)
  people=every: wir alle, wir beide, alle bewohner, ganze familie, wir (drei|vier|fünf), (ganze|gesamte|komplette) familie
  people=we: wir, uns, die familie, der haushalt, unsere familie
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
  may_be_one: sie
  negates: nicht, nie, niemals, nicht mehr, nichts mehr
  plural: sind, waren, wurden, stehen, standen, brennen, brannten, gingen, liefen
  indoors: drinnen, innen, im haus, in der wohnung
  joins=and: und, sowie
  joins=or: oder
  article: ein, der, die, das, den, dem, des, mein~, unser~, dies~, dein~
  article of_set=any weak: eine, einen, einem, einer, eines, ne, nen, nem
  preposition: in, im, am, an, auf, aus, bei, beim, für, von, vom, zu, zum, zur, mit, ins, durch, über, unter, vorm, hinterm, aufm
  passive: wurde, wurden, wird, werden, worden

nicknames:
  endings: i, y
  usual: >-
    josef sepp, johannes hannes hans, sebastian basti, thomas tom, matthias hias, elisabeth lisi liesl, magdalena lena leni, franziska franzi,
    andreas andi, charlotte lotte lotti, alexander sascha, wolfgang wolfi, theresa resi, ursula uschi, friedrich fritz

phrases_strangers:
  kin=one: >-
    mama, mami, mutti, mutter, papa, papi, vati, vater, oma, omi, opa, opi, grosi, frau, mann, partner, partnerin, freundin, freund, sohn,
    tochter, bruder, schwester, mitbewohner, mitbewohnerin
  kin=some: kinder, kids, jungs, mädels, mädchen, buben, kleinen, zwillinge, enkel, gäste
  kin=all: mama und papa, oma und opa, eltern, schwiegereltern, großeltern, mieter
  lead=from: von, vom, aus
  lead=to: zu, zum, zur, nach, ins
  lead=at: bei, beim, in, im, auf, am
  is_far: >-
    kneipe, wirtshaus, beiz, restaurant, kino, theater, konzert, party, feier, hochzeit, kirche, sport, training, fußball, chor, probe,
    einkaufen, einkauf, supermarkt, markt, stadt, see, meer, strand, bergen, flughafen, krankenhaus, spital, arzt, zahnarzt, urlaub, ferien,
    reise, dienstreise, ausflug, oma, opa, eltern, schwiegereltern, großeltern, freunden, yoga, schwimmen, tennis, turnen, verein, spielplatz,
    schicht, stammtisch
  is_far is_daily: arbeit, schule, uni, kita, kindergarten, hort
  lead=at is_far: einkaufen, shoppen, spazieren, wandern, skifahren, zelten, gassi
  is_occasion: (beim|bei dem|im|in dem) (sturm|unwetter), (bei|in) der (hitzewelle|kältewelle)
  is_near: >-
    bett, schlafen, schlaf, sofa, couch, tisch, schreibtisch, dusche, duschen, wanne, klo, toilette, frühstück, mittagessen, abendessen,
    abendbrot, essen, kochen, telefon, ruhe
