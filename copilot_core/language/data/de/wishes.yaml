# Die Wörter eines Wunsches nach einer Automation. Die englische Datei erklärt sie.
phrases_wishes:
  joint=when: wenn, sobald, falls, immer wenn, immer dann wenn, jedes mal wenn, jedesmal wenn, sowie
  joint=when delays: nachdem
  joint=when may_be_timed: bei
  joint=when negates: ohne
  joint=if_only: (aber|) nur (dann|) (wenn|falls|solange|bei), sofern, vorausgesetzt (dass|)
  joint=while: solange, während
  joint=unless: (außer|ausser) (wenn|falls), es sei denn, (aber|) nicht (wenn|falls|solange|während)
  joint=until may_be_timed: bis
  link=and: und, aber, und dann, und auch, und danach
  link=or: oder
  then: dann, danach, heißt
  therefore: also, deshalb, darum, daher, deswegen
  purpose: damit, weil, sonst, denn, sodass, so dass, bevor

  orders: >-
    schalt, schalte, mach, mache, stell, stelle, dreh, drehe, fahr, fahre, setz, setze, lass, lasse, schick, schicke, sende, gib, gebe,
    regel, regle, zieh, ziehe, halte, bring, bringe
  does=on particle: an, ein
  does=off particle: aus, ab
  does=open particle: auf
  does=close particle: zu
  does=up particle: hoch, rauf, herauf, höher, wärmer, heller
  does=down particle: runter, herunter, zurück, niedriger, kälter, dunkler, leiser
  does=on: (an|ein)(machen|schalten|gehen|stellen|geschaltet|gemacht), aktivieren, leuchten, brennen, angeht, brennt, (nach|weiter)laufen, an(lassen|bleiben)
  does=off: (aus|ab)(machen|schalten|gehen|stellen|drehen|geschaltet|gemacht), deaktivieren, zudrehen, ausgeht
  does=open: öffnen, (auf)(machen|gehen|fahren), geöffnet
  does=close: schließen, (zu)(machen|gehen|fahren|ziehen), geschlossen
  does=up: (hoch|rauf)(fährt|geht), (hoch|rauf|herauf)(fahren|drehen|gehen|stellen|regeln|ziehen|heizen|machen), aufdrehen, erhöhen, (auf|vor|)heizen
  does=down: (runter|herunter)(fährt|geht), (runter|herunter|zurück)(fahren|drehen|gehen|stellen|regeln|lassen|machen|schalten), (ab|)senken, reduzieren
  does=dim: dimmen, gedimmt, (runter|herunter)dimmen
  does=start: starten, laufen, losfahren, (ab|)spielen, saugen, laufen lassen, losschicken, losfährt, startet, losgehen
  does=start particle: los
  does=stop: stoppen, anhalten, beenden
  does=pause: pausieren, auf pause, pause
  does=dock: (zurück|) (zur|in die) (station|ladestation|basis)
  does=guard: >-
    (ab|auf|zu)(schließen|sperren|geschlossen), verriegeln, entriegeln, scharf, unscharf, scharf(schalten|stellen), entschärfen, verriegle
  does=on orders: aktiviere, (weck|wecke) mich
  does=off orders: deaktiviere
  does=open orders: öffne
  does=close orders: schließ, schließe
  does=up orders: erhöhe, heiz, heize
  does=down orders: senk, senke, reduziere
  does=dim orders: dimm, dimme
  does=start orders: starte, spiel, spiele
  does=stop orders: stopp, stoppe, beende
  does=pause orders: pausiere
  modal: >-
    soll, sollen, sollte, sollten, muss, müssen, (ich|wir) (will|möchte|hätte gern|hätte gerne|wollen|möchten|brauche|brauchen),
    (will|möchte|hätte|brauche) ich, (wollen|möchten) wir, sorg dafür, sorge dafür
  modal wishful: (es|) wäre (echt|ganz|) (schön|toll|gut|super|praktisch|cool|nett), (schön|toll|gut|super|praktisch) wäre (es|)
  forbids: (darf|dürfen|soll|sollen) (nicht|nie|niemals), (ich|wir) (will|möchte|wollen|möchten) nicht
  polite: (kann|könnte) ich, (kannst|könntest|würdest) du, (kann|könnte) man, können wir
  polite filler: bitte
  filler: >-
    hey, hallo, ok, okay, danke, mal, doch, auch, automatisch, von (selbst|allein|alleine), sofort, gleich, direkt, nur, aber nur, einfach, kurz,
    ganz, komplett, schon, sich, werden, schalten, stellen, machen, gehen, fahren, setzen, drehen, einstellen, regeln, gestellt, lassen,
    bekommen, kriegen, haben, gern, gerne, schicken, senden, geben, erstelle eine automation, eigentlich, pünktlich, reicht, reichen, wird geschaltet, ja, bekäme, bekomme, kriege, bitte schön, daran, dran, für mich,
    würde, würden, sein, natürlich, erst, kann, können
  filler recurs: immer, ab (jetzt|sofort), in zukunft, künftig, jedes jahr, jeden tag, täglich, jemals, irgendwann
  likewise: auch, ebenfalls, genauso, (dasselbe|das gleiche) (für|mit|beim)
  filler both: beide, beiden
  looks: prüf, prüfe, überprüfe, schau, kontrolliere, check
  same_days: an (diesen|den|solchen) tagen
  narrows: nur, aber nur, höchstens, maximal, nicht, nie, außer, wiederholen
  orders undoes: >-
    (wieder|) wie vorher, zurück auf den (alten|vorherigen) wert,
    zurück auf (die einstellung|den wert) von vorher
  vague: (ein|) bisschen, etwas, (eine|) weile, ein paar, langsam, allmählich, ganz schwach, sanft, leicht, zufällig, manchmal, bald
  again: wieder, dann wieder
  levels: (runter|hoch|zurück|) auf, mit
  relative: um
  percent=50: halb (auf|zu|runter|offen), (auf|zur) (die|) hälfte, halbe helligkeit
  percent=100: (volle|voller) helligkeit, voll auf, (ganz|voll) hell
  "look=hue:0": (auf|in|) rot
  "look=hue:30": (auf|in|) orange
  "look=hue:55": (auf|in|) gelb
  "look=hue:120": (auf|in|) grün
  "look=hue:180": (auf|in|) türkis
  "look=hue:240": (auf|in|) blau
  "look=hue:280": (auf|in|) lila, violett
  "look=hue:320": (auf|in|) pink, rosa
  "look=color_temp_kelvin:2700": (auf|in|) (warmweiß|warmweiss)
  "look=color_temp_kelvin:5000": (auf|in|) (kaltweiß|kaltweiss)
  "look=flash:1": blinken, aufblinken, blinken lassen
  but_for: außer, ausser, bis auf, mit ausnahme von, ausgenommen

  tells: >-
    bescheid, bescheid (sagen|geben), sag, sage, sagen, warn, warne, warnen, gewarnt, benachrichtige, benachrichtigen, benachrichtigt,
    informiere, informier, informieren, informiert, alarmiere, meld (dich|), melde (dich|), melden, schreib, schreibe, schreiben, (das|es|bescheid|) wissen, (gib|gebe) laut,
    (eine|ne|einen|) (kurze|) (nachricht|benachrichtigung|meldung|warnung|info|mitteilung|push|pushnachricht|push nachricht|hinweis)
  tells recipient=us: alle (benachrichtigen|informieren|warnen|alarmieren), (benachrichtige|informiere|warne|warn|alarmiere) alle
  tells reports recipient=me: (schick|schicke|sende|schreib|schreibe) mir
  tells reminds: erinnere, erinner, erinnern, erinnert, (eine|) erinnerung
  tells speaks: durchsagen, ansagen, (eine|) (durchsage|ansage), ausgeben
  with_reading: mit dem (wert|aktuellen wert|messwert)
  phone: handy, (aufs|auf das|an das) handy, telefon
  recipient=them: er, ihr, ihm, ihn, ihnen
  recipient=me: mir, (an|) mich, (aufs|auf mein|an mein|auf meinem) (handy|telefon), (auf|an) (meine|meiner) uhr
  recipient=us: (an|) uns, allen, an alle, (an|) uns (allen|alle|beide|beiden), (an|) uns (alle|allen) (drei|vier|fünf), (auf|an) (alle|unsere) handys
  says: dass, mit dem text
  present: ist, sind, bin, hat, habe, wird, steht, stehen, läuft, liegt, bleibt, gibt, brennt
  happens: angeht, ausgeht, startet, losfährt, brennt, (hoch|rauf|runter|herunter)(fährt|geht), steigt, fällt, sinkt, geht, kommt, erreicht
  past: war, waren, wurde, wurden, ging, lief, kam, gestern, vorgestern, hätte (angehen|ausgehen)

  negates: nicht, nie, niemals, kein, keine, keinen, nicht mehr
  same_room: >-
    sein, seine, deren, dessen, dort, da, drin, (in dem|in diesem|im selben|im gleichen|im jeweiligen|im betreffenden) (raum|zimmer),
    (jeweilig|zugehörig|dazugehörig|entsprechend)~
  finished: fertig, durch, (auf|voll|fertig |voll |)geladen, durchgelaufen
  reaches=either: erreicht
  reaches=up: steigt, klettert, gestiegen
  reaches=down: fällt, sinkt, gefallen, gesunken
  supposes: sollte, sollten, öffnet, klingelt, meldet, startet, regnet
  still lasting: noch
  still: immer noch, noch immer
  sun=sunset: (bei|zum|mit|mit dem|dem|) (sonnenuntergang), (bei|in der|mit der) (dämmerung|abenddämmerung), (bei|) einbruch der dunkelheit
  sun=sunrise: (bei|zum|mit|mit dem|dem|) sonnenaufgang, (bei|) tagesanbruch
  side=before: vor
  side=after delays may_be_timed: nach
  side=after delays: nach dem (einschalten|anschalten|anmachen)
  other: sie, er
  lasting: für, seit, lang, (länger|mehr) als, über, mindestens, am stück, etwa, ca
  delays: in, später
  speaker pronoun: ich, wir, er, man
  speaker: es, sie, mein, meine, unser, unsere
  owns: ihr~, sein~
  mine: mein~
  motion: bewegung
  half_day=0: aufstehe, aufstehen, frühstück, dusche, duschen
  half_day=12: bett, schlafen, einschlafen, abendessen
  generic: licht, lichter, lampen, beleuchtung, rollo, rollos, heizung, heizungen, thermostate
  once: heute, übermorgen, (heute|morgen) (früh|abend|nacht|mittag), nächste woche, morgen um
  once_a_day: (aber|) (nur|höchstens|maximal|) einmal (am|pro) tag (reicht|), (aber|) (nur|höchstens|maximal) einmal täglich
  monthly: (jedes|jeden|eines jeden|des) (monats|monat), im monat
  weekdays=01236: vor schultagen
  weekdays=01234: an schultagen

wish_rewordings:
  morgens: jeden morgen, immer morgens
  niemand zu hause ist: >-
    (keiner|niemand) (mehr|von uns|) (da|daheim|im haus|in der wohnung) ist, (keiner|niemand) von uns (zu hause|zuhause) ist, (keiner|keiner mehr|niemand mehr) (zu hause|zuhause) ist,
    (der|die) letzte (das haus verlässt|aus dem haus geht|aus dem haus ist|geht|weg ist|gegangen ist)
  die erste person nach hause kommt: (der|die) erste (heimkommt|wiederkommt|zurückkommt|nach hause kommt|heim kommt|zu hause ist)
  das haus verlasse: aus dem haus (geh|gehe), (weggeh|weggehe|rausgeh|rausgehe|losfahre)
  allein zu hause: als (einzige|einziger) (zu hause|zuhause|daheim|da)
  die pv mehr als: die sonne (mehr als|über)
  dunkel wird: dämmert
  dass ich: das ich
  wenn meine: wenn ich meine
  sobald meine: sobald ich meine
  regnet: (anfängt|beginnt) zu regnen, zu regnen (anfängt|beginnt)
  nach hause kommt: heim(komm|komme|kommt|kommen), nach hause komm, nach hause (komme|kommen), (zu hause|zuhause|daheim) (ankommt|ankomme), heim (komme|kommt)
  bewegung ist: >-
    (jemand|man|ich) (rein|herein|vorbei|durch)(kommt|komme|geht|gehe|läuft), sich (jemand|was|etwas) bewegt, (jemand|man|ich) (sich|) bewegt,
    (was|etwas) bewegt
  keine bewegung ist: sich (nichts|niemand|keiner) (mehr|) bewegt (hat|), (niemand|keiner) (mehr|) (drin|im raum) (ist|war)
  minuten: min
  drückt: drücke, drücken
  nachttisch knopf: (knopf|taster|schalter) am bett
  nach sonnenuntergang: (zwischen|von) sonnenuntergang (und|bis) sonnenaufgang, nach sonnenuntergang und vor sonnenaufgang, im dunkeln, bei dunkelheit
  helligkeit unter: dunkler als
  helligkeit über: heller als
  ein leck ist: wasser (ausläuft|austritt), (ausläuft|undicht ist)
  schick mir eine nachricht: (schick|schicke|sende) mir (was|etwas)
  montag bis freitag: mo fr, mo bis fr
  15 minuten: (eine|einer|) viertelstunde
  sie zu hause ist: (sie|er) (da|daheim) ist
  zu hause bin: (da|daheim) (bin|sind)
  kw liefert: (kw|kilowatt) (macht|bringt|schafft)
  watt liefert: (w|watt) (macht|bringt|schafft)
  deckenlampe: (groß|grosse|große|grosses|großes) licht
