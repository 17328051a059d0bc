# The fields are those of the English file. Compounds of these words and of the lexicon's need not be listed.
participles: \w*ge\w{2,}(t|en)|(ver|be|er|ent)\w{3,}t
afternoon_until: "00:00"
compounds:
  never_parts: der, die, das, den, dem, des, ein, eine, einen, mein, auf, aus, bei, für, von, vom, zum, zur, mit, ins, durch, über, ist, war, hat, hab, gab, sie, ihn, und, ich, wir, uns, man, mal, her, hin, was, wie, wer, sommer, winter, vor, nach, als, ans, stand
  always_apart: zählerstand, verbrauch, verbrauchs, kosten, preis, rechnung
phrases_asking:
  # Question words
  asks=what: wie, wie hoch, wie (sieht|sah) es (aus|), wie siehts
  asks=what may_pick: was
  asks=which: welch~, was für (ein~|)
  asks=who: wer von (uns|den kindern|euch), welches kind, wer, wem, wessen
  asks=where: wo
  asks=why: warum, wieso, weshalb, weswegen, wodurch, grund, ursache, auslöser, wie kommt es, aus welchem grund
  asks=when: wann, (um|) (wie viel|wieviel) uhr, (um|zu|) (welche|welcher) (uhrzeit|zeit), uhrzeit, zeitpunkt, (zu|) welchem zeitpunkt, wie (spät|früh)
  asks=since: seit wann
  asks=until: bis wann, bis (wie viel|wieviel) uhr
  asks=ago: wie viele (tage|stunden|minuten) (ist es|ists) (schon|) her, wie lange (ist es|ist das|ists) (schon|) her, vor wie (vielen|viel) (tagen|stunden|minuten)
  asks=how_much: (um|) (wie viel|wieviel), menge, (um|) wie (weit|stark|sehr)
  asks=how_much quantity=energy unit=kWh: (wie viele|wieviele|wie viel|wieviel) (kwh|kilowattstunden)
  asks=how_much quantity=volume unit=L: (wie viele|wieviele|wie viel|wieviel) liter
  asks=how_much quantity=volume unit=m³: (wie viele|wieviele|wie viel|wieviel) (kubikmeter|kubik|m3)
  asks=how_much unit=km: (wie viele|wieviele|wie viel|wieviel) (km|kilometer)
  asks=how_much quantity=power unit=W: (wie viele|wieviele|wie viel|wieviel) watt
  asks=how_much quantity=temperature: (um|) (wie viele|wieviele|wie viel|wieviel) grad
  asks=what quantity=temperature reached: auf (wie viele|wieviele|wie viel|wieviel) grad
  asks=what leaning=highest reached did past: wie hoch (ging|stieg|kam|kletterte)
  asks=what reached: auf welchen wert, auf was, worauf, auf (wie viel|wieviel)
  asks=what harmless: wie groß
  asks=how_many: wie viele, wieviele, wie vielen, zahl
  asks=list: zähl (mir|uns) (mal|doch mal|bitte|) auf, liste, zeige, zeig, zeigen, nenne, nenn, auflisten, übersicht, aufzählen, anzeigen, auflistung

  # Measures
  measure=count: >-
    wie (oft|häufig), wieoft, (wie viele|wieviele|wie viel|wieviel) (mal|male), wievielmal, nur einmal, zweimal, anzahl, häufigkeit, zähle, zähl,
    gezählt
  measure=duration: >-
    wie (lange|lang), wielange, (wie viel|wieviel) zeit, (wie viele|wieviele|wie viel|wieviel) (stunden|minuten|sekunden),
    dauer, gesamtzeit, zeitdauer, stunden, wie (bald|schnell)
  measure=duration names: laufzeit, betriebszeit, betriebsstunden, brenndauer, leuchtdauer, nutzungszeit, einschaltzeit, öffnungszeit, öffnungsdauer, offenzeit
  measure=share: (wie viele|wieviele|wie viel|wieviel) prozent, (welchen|welcher|) anteil (der zeit|), (wie viel|wieviel|wie viele) prozent (der zeit|des tages|der woche), zeitanteil, zu (wie viel|wieviel) prozent
  measure=cost: kosten, kostet, kostete, gekostet, geld, bezahlt, gezahlt, zahlen wir, ausgegeben, wie teuer, in euro, (wie viel|wieviel|wie viele) euro
  measure=cost names: verdient, eingenommen
  measure=cost extreme=highest: teuerst~
  measure=cost extreme=lowest: billigst~, günstigst~
  measure=cost more=more: teurer
  measure=cost more=less: billiger, günstiger
  measure=state: (zustand|status) (von|vom|des|der)
  measure=state names: zählerstand, zählerstände
  typical=mean reached: (minimum|min) und (maximum|max), (maximum|max) und (minimum|min)
  typical=mean: durchschnitt, durchschnittlich~, schnitt, mittel, mittelwert, mittler~, gemittelt, durchschnitts
  typical=median: median
  typical=usual: >-
    meist, meistens, normalerweise, normal, üblich~, üblicherweise, typisch~, typischerweise, gewöhnlich, gewohnheit, gewohnheiten, muster,
    routine, routinen, in der regel, regelmäßig, immer, für gewöhnlich
  order=first adjective: frühest~
  order=last adjective: spätest~
  order=first: (zum|das|) erst~ mal, erstmals, erstmalig, zuerst, erst(e|en|er|es|em), allererst~, als (erstes|erster|erste)
  order=last: zuletzt, (zum|das|) letzt~ mal, letztmals, letztmalig, letzt~, als (letztes|letzter), jüngst~, neuest~

  # Highest and lowest
  extreme=lowest: minimum, minimal~, min, niedrigst~, tiefst~, geringst~, kleinst~, mindest, mindestens, tiefpunkt, tiefststand, wenigst~, schwächst~
  extreme=highest: >-
    maximum, maximal~, max, höchst~, höchstens, größt~, spitze, spitzen, peak, stärkst~, höhepunkt, höchststand, meiste, meisten,
    best(e|en|er|es), schlimmst~
  extreme=highest measure=count: häufigst~, öftest~, meisten (los|betrieb)
  extreme=lowest measure=count: seltenst~
  extreme=highest measure=duration: längst(e|en|er|es)
  extreme=lowest measure=duration: kürzest~
  extreme=highest top=3: top (3|drei), drei größten
  extreme=highest top=5: top (5|fünf), rangliste, fünf größten
  extreme=highest top=10: top (10|zehn)
  extreme=lowest adjective quantity=temperature: kältest~, kühlst~
  extreme=highest adjective quantity=temperature: wärmst~, heißest~
  extreme=highest adjective quantity=humidity: feuchtest~
  extreme=lowest adjective quantity=humidity: trockenst~
  extreme=highest adjective quantity=illuminance: hellst~
  extreme=lowest adjective quantity=illuminance: dunkelst~
  extreme=highest adjective quantity=sound: lautest~
  extreme=lowest adjective quantity=sound: leisest~
  extreme=lowest adjective quantity=battery: am leersten, leerst~
  extreme=highest adjective quantity=battery: am vollsten, vollst~
  extreme=highest adjective quantity=carbon_dioxide: stickigst~
  asks=what leaning=lowest: wie (tief|niedrig)
  reached harmless: geworden, erreicht, erreichte, wurde es

  # Quantities
  quantity=temperature: wie (warm|heiß|mollig|mild), warm, heiß, grad
  quantity=temperature leaning=lowest: wie (kalt|kühl|frisch|frostig|eisig|zapfig), kalt
  quantity=humidity: wie (feucht|schwül|klamm|dampfig), feucht
  quantity=humidity leaning=lowest: wie trocken
  quantity=illuminance: wie hell, lichtwert, lichtpegel, lichtlevel, lichtniveau
  quantity=illuminance leaning=lowest: wie dunkel
  quantity=carbon_dioxide: wie (stickig|muffig|dick)
  quantity=sound: wie laut
  quantity=battery: ladestand, ladezustand, wie voll
  quantity=price: preis, preise, tarif, (pro|je|die|eine) (kwh|kilowattstunde)
  quantity=power unit=W: (in|) watt
  quantity=power unit=kW: in (kw|kilowatt)
  quantity=energy unit=kWh: (in|) (kwh|kilowattstunden)
  quantity=volume unit=L: liter, in litern
  quantity=volume unit=m³: m3, kubikmeter, kubik, in kubikmetern
  quantity=temperature unit=°C: (in|) celsius
  quantity=temperature unit=°F: (in|) fahrenheit

  # Rising and falling. These verbs may also tell a state, so they go on to the subject.
  trend=up names: gestiegen, stieg, angestiegen, anstieg, geklettert, kletterte, zugenommen, erhöht
  trend=down names: gefallen, fiel, gesunken, sank, abgesunken, abgefallen, abgenommen, zurückgegangen, rückgang
  trend=up names quantity=temperature: erwärmt, aufgeheizt, aufgewärmt
  trend=down names quantity=temperature: abgekühlt, ausgekühlt
  trend=any names: geändert, verändert, veränderung, änderung

  # Comparing
  more=more: mehr, höher~, größer~
  more=less: weniger, niedriger~, geringer~, tiefer~
  more=more measure=count: öfter, häufiger, öfters
  more=less measure=count: seltener, weniger oft
  more=more measure=duration: länger
  more=less measure=duration: kürzer, weniger (lang|lange)
  more=more adjective quantity=temperature: wärmer, heißer
  more=less adjective quantity=temperature: kälter, kühler
  more=more adjective quantity=humidity: feuchter
  more=less adjective quantity=humidity: trockener
  more=more adjective quantity=illuminance: heller
  more=less adjective quantity=illuminance: dunkler
  more=more adjective quantity=sound: lauter
  more=less adjective quantity=sound: leiser
  compares joint=than: als, vs, versus, (im vergleich|verglichen) (zu|zur|zum|mit), gegenüber
  compares: vergleich, vergleiche, vergleichen, verglichen, unterschied, differenz
  than_usual: als (sonst|üblich|normal|gewöhnlich|normalerweise|im schnitt)

  # Groups
  group=day grouped=rate: (pro|je|am) tag, täglich~, (pro|je) (nacht|abend), an einem (normalen|typischen|einzigen|) tag
  group=week grouped=rate: (pro|je|in der|die) woche, wöchentlich~
  group=month grouped=rate: (pro|je|im) monat, monatlich~
  group=year grouped=rate: (pro|je|im) jahr, jährlich~
  group=stretch grouped=rate: (pro|je) (lauf|durchgang|durchlauf|ladung|zyklus|mal), am stück, jedes mal, jeweils am stück
  group=day grouped=every: (an|) (jeden|jedem) (einzelnen|) tag
  group=week grouped=every: jede woche
  group=month grouped=every: jeden monat
  group=day grouped=each: an den einzelnen tagen, nach tagen, tageweise, tag für tag, für jeden tag
  group=week grouped=each: in (jeder|den einzelnen) (woche|wochen), nach wochen, wochenweise, für jede woche
  group=month grouped=each: in (jedem|den einzelnen) (monat|monaten), nach monaten, monatsweise, für jeden monat
  group=year grouped=each: in (jedem|den einzelnen) (jahr|jahren), nach jahren, für jedes jahr
  group=hour grouped=each: (pro|je) stunde, stündlich~, nach (stunden|uhrzeit), stundenweise, für jede stunde
  group=weekday grouped=each: (pro|je|nach) (wochentag|wochentagen), (an jedem|für jeden) wochentag
  group=room grouped=each: (pro|je|nach|in jedem|für jeden) (raum|zimmer), nach (räumen|zimmern), in den einzelnen (räumen|zimmern)
  group=thing grouped=each: (pro|je|nach|für jedes) gerät, nach geräten
  group=cause grouped=each: (pro|je|nach) (ursache|auslöser)
  group=stretch grouped=each: für jeden (lauf|durchgang)
  group=day grouped=best: (an|) (welchem|welcher|welchen) tag, tag
  group=week grouped=best: (in|) (welcher|welche) woche
  group=month grouped=best: (in|) (welchem|welcher) monat
  group=year grouped=best: (in|) (welchem|welches) jahr
  group=hour grouped=best: (in|zu|) (welcher|welche) (stunde|tageszeit) (des tages|)
  group=weekday grouped=best: (an|) (welchem|welcher) wochentag, wochentag
  group=room grouped=best: (in|) (welchem|welcher|welches|welchen) (raum|zimmer|bereich)
  group=day grouped=listed: (an|in|) (welchen|welche) (tagen|tage|nächten)
  group=week grouped=listed: in welchen wochen
  group=month grouped=listed: in welchen monaten
  group=hour grouped=listed: (in|zu) welchen stunden
  group=weekday grouped=listed: an welchen wochentagen
  group=room grouped=listed plural: (in|) (welche|welchen) (räume|räumen|zimmer|zimmern|bereiche)
  group=day grouped=counted: (in|) (wie vielen|wie viele) (nächten|nächte), (an|) (wie vielen|wievielen|wie viele|wieviele) (tage|tagen)
  group=week grouped=counted: in wie vielen wochen
  group=month grouped=counted: in wie vielen monaten
  whole harmless: ganz~, gesamt~
  throughout: blieb, blieben, geblieben, durchgehend, die ganze zeit, ununterbrochen, dauerhaft, den ganzen tag, durchgängig
  negated: nicht, nie, niemals, noch nie, gar nicht, überhaupt nicht, kein einziges mal
  repeatedly: ständig, dauernd, immer wieder, andauernd, oft, häufig
  unsupported: außer, ohne, ausgenommen, abgesehen, vorletzt~ mal, zweit~ mal, dritt~ mal, zweithöchst~, zweitlängst~, hintereinander, sollte, bis auf, als früher

  # Limits
  limit=above: über, oberhalb, oberhalb von, (mehr|höher|größer|länger|öfter|häufiger) als
  limit=below: unter, unterhalb, unterhalb von, (weniger|niedriger|kürzer|seltener) als
  limit=above quantity=temperature: (wärmer|heißer) als
  limit=below quantity=temperature: (kälter|kühler) als
  limit=below count=0 limit_unit=°C quantity=temperature: unter (dem|den) gefrierpunkt, frost, minusgrade, gefroren
  limit=at_least: mindestens, wenigstens
  limit=at_most: höchstens, nicht mehr als
  limit=at_least link=or: oder (mehr|länger|höher|wärmer)
  limit=at_most link=or: oder (weniger|kürzer|kälter)
  count=1 limit_unit=times: einmal
  count=2 limit_unit=times: zweimal
  count=3 limit_unit=times: dreimal
  count=4 limit_unit=times: viermal
  count=5 limit_unit=times: fünfmal
  count=10 limit_unit=times: zehnmal
  count=1: eine, einen, einer, ein
  count=0.5: (eine|einer|ne) (halbe|halben)
  count=-1: minus
  limit_unit=times: mal, male
  limit_unit=s: sekunden, sekunde
  limit_unit=min: minuten, minute
  limit_unit=h: stunden, stunde, std, h
  limit_unit=d: tage, tag
  limit_unit=money: €, euro
  limit_unit=°: °, grad
  limit_unit=°C: c, celsius
  limit_unit=°F: f, fahrenheit
  limit_unit=%: "%, prozent"
  limit_unit=ppm: ppm
  limit_unit=lx: lx, lux
  limit_unit=dB: db
  limit_unit=W: w, watt
  limit_unit=kW: kw, kilowatt
  limit_unit=kWh: kwh, kilowattstunden, kilowattstunde
  limit_unit=m³: m3, kubikmeter
  limit_unit=L: l, liter

  # Other kinds of question
  topic=automations: >-
    steuert, steuern, betrifft, betreffen, abhängig, verknüpft, beteiligt, greifen, reagieren, reagiert,
    (automationen|automatisierungen|automation|automatisierung) (nutzen|nutzt|benutzen|benutzt|verwenden|verwendet)
  topic=areas: (wie viele|wieviele) (räume|zimmer|bereiche), räume, bereiche
  topic=floors: etagen, stockwerke, zonen
  topic=mood: stimmung, atmosphäre
  topic=liking: bevorzugt, bevorzuge, vorliebe, vorlieben, mag, mögen, am liebsten, passt, passen, gemerkt
  topic=suggestions: >-
    schlägst,
    vorschlag, vorschläge, vorschlagen, schlägst du, schlägst du (mir|uns|) vor, empfiehlst, empfehlen, empfehlung, empfehlungen,
    automatisieren, automatisierungsvorschläge, automatisierungsideen
  topic=findings: >-
    stimmt (etwas|was|irgendwas|irgendetwas) nicht, was stimmt nicht, alles (in ordnung|ok|okay|gut|klar), nicht in ordnung,
    (gibt es|gibts|irgendwelche) (probleme|störungen|auffälligkeiten|befunde), kaputt, defekt~, check up, checkup,
    funktioniert alles, funktioniert (etwas|was|irgendwas) nicht, verstummt, läuft (etwas|was) (schief|falsch)
  topic=documents: >-
    anleitung, anleitungen, bedienungsanleitung, handbuch, garantie, gewährleistung, dokument, dokumente, unterlagen, rechnung,
    fehlercode, bedeutet, bedeutung
  topic=documents how_to: wie (kann|soll|muss) (ich|man)
  effect harmless: geschieht, folgt, passiert, passierte, geschah, geschehen
  effect harmless past: ist (passiert|geschehen), passierte, geschah
  agency names: schaltet, löst, macht, öffnet, schließt
  agency: steuert, steuern
  agency harmless: führt dazu
  future: übermorgen, vorhersage, prognose, nächst~ (woche|monat|jahr|wochenende), wird es, wird das wetter
  orders=first: >-
    schalte, schalt, mach, mache, stell, stelle, setz, setze, öffne, schließe, schließ, dimme, dimm, starte, stoppe, stopp, spiele,
    spiel, pausiere, fahr, fahre, dreh, drehe, aktiviere, deaktiviere, sperre, sperr, erhöhe, senke, verringere, füge, erinnere
  orders=last: >-
    einschalten, ausschalten, anschalten, anmachen, ausmachen, öffnen, schließen, aufmachen, zumachen, starten, stoppen, dimmen,
    stellen, abschließen, aufschließen, hochfahren, runterfahren, aktivieren, deaktivieren

  run: waschgang, spülgang, trockengang, ladung, durchgang, durchlauf, lauf, zyklus, programm, ladevorgang, wäsche, maschine wäsche, gang

  # Joints between clauses
  joint=while: während, währenddessen, solange, solang, derweil, obwohl, in der zeit (als|wo|in der)
  joint=when: wenn, sobald
  joint=with: bei, mit
  joint=at: um, zum, gegen
  joint=since: seit, seitdem
  joint=after: (kurz|direkt|gleich|sofort|unmittelbar|) (nach|nachdem)
  joint=before: (kurz|direkt|unmittelbar|) (bevor|vor), ehe
  joint=between harmless: zwischen, von, vom
  ends_a_gap: bis, bis (zum|zur)
  at_the_end: ende
  link=and: und, aber
  link=or: oder
  event: sonnenuntergang, sonnenaufgang, einbruch der dunkelheit, dämmerung

  # What holds a sentence together
  opens harmless: is, isch, san, ist, sind, war, waren, wars, hat, hats, haben, habe, hab, hatte, hatten, wurde, wurden, gab, gabs, gibt, gibts, ging, gingen, geht, stand, standen, steht, stehen, lag, liegt, kam
  opens: lief, liefen, läuft, laufen, brennt, brennen, brannte, brannten, blieb, blieben, heizt, regnet, fiel
  whether harmless: ob
  may_be_when: als
  copula: ist, sind, war, waren, wars, gewesen, steht, stehen, stand, standen, brennt, brannte, brannten, leuchtete
  did: wurde, wurden, ging, gingen, hat, haben, habe, hab, kam
  does: dauert, braucht, geht, kommt, gehen, kommen, verbraucht es, verbrauchen, kostet, verlässt, fährt, schalten
  past: >-
    war, waren, wurde, wurden, gab, gabs, wars, ging, gingen, stand, standen, lief, liefen, lag, lagen, betrug, hatte, hatten, blieb, blieben,
    gewesen, worden, kam, kamen, gebraucht, gelaufen, gedauert, dauerte, gekostet, kostete, brannte, zeigte, (an|aus|auf|zu)ging
  ongoing: ist, sind, steht, stehen, brennt, läuft
  plural: sind, waren, wurden, stehen, standen, brennen, brannten, geräte, verbraucher
  now harmless: jetzt, gerade, grad eben, grade, aktuell~, momentan~, im moment, derzeit, derzeitig~, zurzeit, zur zeit, im augenblick, gegenwärtig
  ever harmless: schon (mal|einmal), jemals, je, aller zeiten, seit beginn der (aufzeichnung|aufzeichnungen), irgendwann
  total harmless: bis jetzt, bisher, bislang, insgesamt, gesamt~, summe, in summe, zusammengerechnet, alles in allem, total, zusammengenommen, aufsummiert
  of_set=any: irgendein~, irgendwelch~, irgendwas, irgendetwas, etwas, irgendwo, jemand, ein, eine
  of_set=all: all~, jed~, sämtlich~, beid~
  article harmless: der, die, das, den, dem, des, dies~, dein~, ein, eine, einen, einer, einem, eines, ne, nen, nem, sein~, ihr~
  article personal: mein~, unser~
  preposition harmless: in, im, am, an, auf, aus, bei, beim, für, von, vom, zu, zum, zur, mit, ins, durch, über, innerhalb, um, laut, vorm, hinterm, übers, aufm, gegen
  preposition: nach, vor
  pronoun harmless: es, sie, er, das, ihn, dessen, deren
  personal: ich, wir, uns
  continues harmless: was ist mit, wie (ist|war) es mit, und was ist mit, wie sieht es mit
  continues: und
  amends harmless: ich meinte, ich meine, besser gesagt, (äh|ach|oder) (nein|nee), nee warte, nein warte, mich interessiert nur
  onward harmless: danach, endlich, schließlich, anschließend, hinterher, seither
  remarks harmless: weil, wegen, falls, damit, nämlich, oder (bilde|täusche|irre)
  reply=yes harmless: ja, genau, richtig, jawohl, jep, klar, stimmt, gerne
  reply=no: nein, nee, nö, abbrechen, vergiss es, egal, keins, keines
  courtesy=thanks harmless: danke, dankeschön, danke (schön|dir|sehr), vielen dank, merci, super, prima, perfekt
  courtesy=greeting harmless: hey, hi, hallo, moin, moin moin, servus, grüezi, hoi, sali, grüß (gott|dich), guten (morgen|abend|tag)
  courtesy=other harmless: >-
    beide tage (eingeschlossen|inklusive),
    (ich|) weiß nicht (warum|wieso),
    (und|) wenn ja, mit (uhrzeit|datum), und wann (war das|genau), (gern|) mit (einer|zwei) (nachkommastelle|nachkommastellen), mich würde interessieren,
    entschuldige (die störung|), geh, schau (bitte|mal|) nach, stimmt es,
    bitte, ey, mensch, oida, alter, gell, ok, okay, tschüss, (kannst|könntest|würdest) du, copilot, home assistant,
    (wären|seien) sie (bitte|) so (freundlich|nett|gut|lieb) (und|), (wärst du|sei) so (freundlich|nett|gut|lieb) (und|),
    (dürfte|darf|könnte) ich (bitte|) (erfahren|fragen|wissen), ich (würde|möchte|wüsste|will|wollte|hätte) (gern|gerne|mal|nur|) (erfahren|wissen|), (würde|möchte|wüsste) (gern|gerne),
    (ich|) weiß (ich|) nicht (mehr|), (ich bin|bin|) (mir|) nicht (mehr|) sicher, (ich|) frage mich, weißt du, sag (mal|mir),
    äh, ähm, hm, hmm, ach, na, tja, entschuldigung, sorry
  harmless: >-
    gar,
    lassen, sitzt, genug, möchte, will, wollte, wüsste,
    endgültig, ewig, plötzlich, leider, hoffentlich, angeblich, anscheinend, offenbar, scheinbar, wahrscheinlich, vermutlich,
    bestimmt, natürlich, immerhin, sowieso, ohnehin, jetzt mal, nun, nun mal, gefälligst, schlussendlich, im endeffekt, im grunde, an sich, überschlägig, grob,
    in etwa, so etwa, plus minus, genauer, dringend, versehentlich, aus versehen, extra, selber, brav, ordentlich, schön, hübsch, arg, fürs, ans, aufs, überm, unterm,
    zum teufel, zum kuckuck, verflixt~, verflucht~, dämlich~, deppert~, leicht, eigentlich so, nix, gell, oida, bitt, gesehen, betrachtet, dafür, damals, dazu, prozentpunkte,
    s, du, mir, mich, man, sich, dir, sag, sage, sagen, sagst, sagt, verrat, verrate, verraten, gib, weißt, weiß, wissen, hätte, gern,
    interessiert, interessieren, interesse, interessehalber, neugier, neugierig, frage, fragen, schau,
    schauen, guck, gucken, nachsehen, nachschauen, nachgucken, prüfe, prüf, prüfen, check, checken, rausfinden, herausfinden,
    ausrechnen, rechne, berechne, kurz, kurze, schnell, mal, einmal, nochmal, noch, schon, bereits, denn, doch, eigentlich, überhaupt, so,
    also, eben, halt, bloß, wohl, etwa, ungefähr, circa, ca, exakt, wirklich, tatsächlich, vielleicht, zufällig, übrigens, einfach, auch, dann,
    dort, hier, drin, wieder, immer noch, noch immer, bisher, bisherig~, bislang, bis jetzt, soweit, dass, kann, kannst, könnte, können, wird, werden,
    hast, ists, gehen, gegeben, kommt, kommen, gekommen, kamen, gestanden, gewesen, bleibt, gelassen, gemacht, gehabt, dauert, dauerte, gedauert,
    geschaltet, schaltete, schalten, gefahren, fuhr, fuhren, lagen, gelegen, beträgt, betrug, betragen, zeigt, zeigte, angezeigt, gemessen~, misst,
    aufgezeichnet~, verzeichnet, gestellt, herrschte, herrscht, wert, werte, werts, wertes, messwert, level,
    messung, pegel, niveau, gehalt, konzentration, zustand, status, stellung, relativ~, zeit, zeitraum, verlauf, im laufe, ganz~,
    komplett~, lang, lange, haus, hause, haushalt, wohnung, smart~, befindet, befinden, vorhanden~, installiert, verbaut,
    zugeordnet, gehört, gehören, hängt, hängen, kennst, bekannt~, luft, in (minuten|stunden|sekunden), einschließlich, inklusive,
    keine ahnung, glaub, glaube, frag, bin, jeweils, da, bei uns,
    oder nicht, vor sich hin, bräuchte, bräucht, brauch, bitteschön, auskunft, info, infos, zahlen, statistik, ergebnis, antwort,
    bescheid, nachfragen, raussuchen, such, suche, finde, wissen wollen, ehrlich, gesagt, quasi, sozusagen, praktisch, irgendwie,
    echt, ziemlich, recht, sehr, blöd~, doof~, verdammt~, oll~, gut~, lieb~, nett, eigentl, eig, mol, amal, no, scho, net, nu, eh, fei,
    gleich, erst, sogar, jedenfalls, trotzdem, eventuell, womöglich, sicher, sicherheitshalber, konkret, unterm strich, am ende,
    letztlich, letztendlich, rund, knapp, pi mal daumen, ham, hamma, hammer, haste, kannste, weißte, gsi, gwesen, worden, dran, drüber,
    überall, einzeln~, verschieden~, angesammelt, zusammengekommen, angefallen, vorgekommen, kam vor, meint, geschafft,
    rumsteht, rumhängt, herumsteht, noch eine frage, im besten fall, vergessen, her, hin, hinweg, herum, viel, viele, davon, dabei, vorgänge, ereignisse, tages, sieht, ahnung, überschritten, unterschritten
  event lasting: dunkelheit
  exactly: auf, bei
  takes: braucht, brauchte, brauchen, gebraucht, benötigt, benötigte
  again: wieder
  limit=above count=0 limit_unit=°C quantity=temperature: über (dem|den) gefrierpunkt, frostfrei
  limit_unit=cent: cent, ct
  owner: er, sein~, ihr~
  reports: sagt, meint, behauptet, schwört, glaubt, hoffe
  tag: oder, ja, stimmt das, stimmts, hat (er|sie) recht, gell, nicht wahr
  shows: zeigt, steht
  there: dort, da
  member=room: raum, zimmer
  member=thing: gerät, geräte, verbraucher, stromfresser
  peak: spitze, spitzen, peak
  names asks=what: (wie viel|wieviel|wie viele) bar
  together: gleichzeitig, zur (gleichen|selben) zeit
  may_be_any: was, wer, wer von (uns|euch)
  limit=below count=0: negativ
  asks=when order=first: ab wann
  asks=how_much quantity=power unit=kW: (wie viele|wie viel|wieviel) (kw|kilowatt)
  asks=how_much quantity=carbon_dioxide: (wie viel|wieviel|wie viele) ppm
  asks=how_much quantity=illuminance: (wie viel|wieviel|wie viele) lux
  leaves: gelassen, angelassen, lassen, vergessen
  then harmless: da, dann, damals, in dem moment, zu dem zeitpunkt
