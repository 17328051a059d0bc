# The keys are those of the English file. Compounds such as Montagabend need not be listed.

slashed_dates: first

phrases_times:
  back=0: heute, heut, heutig~, heutig~ tag, vorhin
  back=1: gestern, gestrig~, gestrig~ tag
  back=2: vorgestern, vorgestrig~
  back=3: vorvorgestern
  role=lately: in (letzter|der letzten|jüngster) zeit, neulich, kürzlich, letztens, vor kurzem, dieser tage,
    (letzten|vergangenen) (paar|) (tage|tagen), vor (ein paar|einigen|paar) tagen, seit (ein paar|einigen) tagen
  weekday=0: montag, (am|) mo
  weekday=1: dienstag, (am|) di
  weekday=2: mittwoch, (am|) mi
  weekday=3: donnerstag, (am|) do
  weekday=4: freitag, (am|) fr
  weekday=5: samstag, sonnabend, (am|) sa
  weekday=6: sonntag, (am|) so
  is_short: mo, di, mi, do, fr, sa, so, jan, mär
  weekdays=0: montags, (an|an den|) montagen
  weekdays=1: dienstags, (an|an den|) dienstagen
  weekdays=2: mittwochs, (an|an den|) mittwochen
  weekdays=3: donnerstags, (an|an den|) donnerstagen
  weekdays=4: freitags, (an|an den|) freitagen
  weekdays=5: samstags, sonnabends, (an|an den|) samstagen
  weekdays=6: sonntags, (an|an den|) sonntagen
  weekdays=01234: werktags, wochentags, (an|an den|) (werktagen|wochentagen|arbeitstagen), werktag(e|), arbeitstag(e|),
    an einem wochentag, unter der woche
  weekdays=56: (an|an den|) wochenenden, wochenends
  month=1: januar, jänner, jan
  month=2: februar, feber, feb
  month=3: märz, mär, mrz
  month=4: april, apr
  month=5: mai
  month=6: juni, jun
  month=7: juli, jul
  month=8: august, aug
  month=9: september, sep, sept
  month=10: oktober, okt
  month=11: november, nov
  month=12: dezember, dez
  quarter=1: q1
  quarter=2: q2
  quarter=3: q3
  quarter=4: q4
  season=3: frühling(s|), frühjahr(s|)
  season=6: sommer(s|)
  season=9: herbst(es|)
  season=12: winter(s|)
  feast=01-01: (an|zu|) neujahr, neujahrstag
  feast=01-06: dreikönig, dreikönigstag, heilig~ drei könige
  feast=02-14: valentinstag
  feast=05-01: tag der arbeit, maifeiertag
  feast=10-03: tag der (deutschen|) einheit
  feast=10-31: (an|zu|) halloween
  feast=11-01: (an|zu|) allerheiligen
  feast=12-06: (an|zu|) nikolaus, nikolaustag
  feast=12-24: (an|zu|) heiligabend, heilig~ abend
  feast=12-24 days=3: (an|zu|) weihnachten, (weihnachts|)feiertage(n|), weihnachtstage(n|)
  feast=12-24 days=14: (in den|während der) weihnachtsferien
  feast=12-25: christtag
  feast=12-25 stride=1: weihnachtstag, weihnachtsfeiertag
  feast=12-26: stefanitag, stephanstag
  feast=12-27 days=5: zwischen den jahren
  feast=12-31: (an|zu|) (silvester|sylvester)
  feast=advent offset=-21 days=22 stride=7: advent, adventszeit, adventssonntag
  feast=easter offset=-48: rosenmontag
  feast=easter offset=-2 days=4: (an|zu|) ostern, osterwochenende, osterfeiertage(n|), ostertage(n|)
  feast=easter offset=-2: (an|) karfreitag
  feast=easter: ostersonntag
  feast=easter offset=1: ostermontag
  feast=easter offset=39: (an|zu|) (christi|) himmelfahrt, vatertag
  feast=easter offset=49 days=2: (an|zu|) pfingsten
  feast=easter offset=49: pfingstsonntag
  feast=easter offset=50: pfingstmontag
  feast=easter offset=60: (an|zu|) fronleichnam
  trip=last: (im|in unserem|in meinem|während des|während unseres|während meines|während dem) (letzten|) urlaub(s|),
    (auf|während|bei) (der|unserer|meiner) (letzten|) reise, (in|während) (den|der|unseren|unserer) (letzten|) ferien,
    (als|während) (wir|ich) (im urlaub|in urlaub|verreist|in den ferien|auf reisen) (waren|war)
  trip=all: (in|während) (den|unseren|unserer) (urlauben|urlaube), auf (unseren|) reisen,
    wenn (wir|ich) (im urlaub|verreist) (sind|bin)
  is_doubtful: morgen, früh, frühe, august, juli, nächte(n|)

  unit=minute: minute, minuten, min
  unit=hour: stunde, stunden, std, h
  unit=day: tag, tage, tagen, tages, vortag(es|s|)
  unit=week: woche, wochen, kalenderwoche, vorwoche, in der woche, wochenbeginn, wochenanfang
  unit=weekend: wochenende(s|), wochenenden
  unit=month: monat(e|en|s|), kalendermonat, vormonat(s|), monatsbeginn, monatsanfang, monatsersten
  unit=quarter: quartal(s|e|en|), vierteljahr, vorquartal
  unit=year: jahr(e|en|es|), vorjahr(es|s|), jahresbeginn, jahresanfang
  shift=-1: vortag(es|s|), vorwoche, vormonat(s|), vorquartal, vorjahr(es|s|)
  # It may also ask for a rate, so it is read only where a week was spoken of.
  shift=0: in der woche
  unit=day shift=0: an (dem|diesem|jenem) tag
  unit=day shift=1: folgetag, am (nächsten|folgenden) tag
  unit=year shift=-1: vorjahreszeitraum, vorjahresmonat
  unit=week role=week_of: (in der|) woche (vom|ab dem|des)
  unit=week role=week_number: kw
  unit=year step=0: heuer
  count=1: ein(e|er|em|en), ne, ner, nem
  count=2: beiden
  count=3: (ein|) paar, einigen
  count=0.5: (einer|eine|einem|ner|ne|) halbe(n|)
  count=0.75: (einer|eine|ner|ne) dreiviertel
  count=0.25: (einer|eine|ner|ne|) viertel
  step=0: dies~, laufend~, aktuell~
  step=1: letzt~, vergangen~, vorig~, zurückliegend~
  step=2: vorletzt~
  step=1 shift=-1: vorherig~, vorangegangen~
  step=0 shift=0: jene(r|m|n|)
  step=0 shift=1: folgend~, darauffolgend~
  same=time: (um|zu|) (diese|dieser|die gleiche|die selbe|dieselbe) (zeit|uhrzeit), (gleiche|gleichen|selben) (zeit|uhrzeit),
    damals, (zu|in) der zeit, in dieser zeit, zu (dem|diesem) zeitpunkt
  same=day: (gleichen|selben) tag
  same=period: (gleichen|selben) (zeitraum|monat), in (dem|diesem) zeitraum
  role=ago link=before: vor
  role=earlier: davor, zuvor, vorher, früher
  role=later: danach, darauf, drauf, später
  role=half: hälfte
  role=start: anfang, beginn, (wochen|monats|jahres)(beginn|anfang), monatsersten
  role=middle: mitte, späte(n|), frühen
  role=end: ende
  role=so_far: bisher, bislang, bis (jetzt|dato)

  part=morning: morgen, früh, frühe, morgens, frühmorgens, in der (früh|frühe), frühen morgen
  part=small_hours: frühen morgenstunden
  part=forenoon: vormittag(s|)
  part=noon: mittag(s|), mittagszeit
  part=afternoon: nachmittag(s|)
  part=evening: abend(s|), spätabends
  part=daytime: tagsüber, untertags
  part=daytime back=0: heute am tag
  part=daytime back=1: gestern am tag
  part=evening shift=-1: vorabend
  part=night: nacht, nachts, nächte(n|), über nacht, (in|während|mitten in) der nacht
  part=night shift=-1: >-
    (in der|) nacht (auf|zum|zu), vornacht,
    (in der nacht|nacht|) von (montag|dienstag|mittwoch|donnerstag|freitag|samstag|sonntag|gestern) auf
  may_be_evening: nacht, nächte(n|)
  is_loose: nachts, tagsüber, untertags, über nacht, (in|während|mitten in) der nacht
  is_recurring: morgens, frühmorgens, vormittags, mittags, nachmittags, abends, nachts, nächte(n|), tagsüber, untertags
  clock=1440: mitternacht
  role=o_clock: uhr, h
  minutes=-30: halb, halbi
  minutes=15: viertel nach
  minutes=-15: viertel vor, dreiviertel

  link=since: seit, seitdem
  link=starting: ab
  link=from: von, vom
  link=between: zwischen
  link=until: bis, bis (zum|zur|zu|einschließlich)
  link=and: und, sowie
  link=after: nach
  joint=than: als, (im vergleich|verglichen) (zu|zum|zur|mit), gegenüber, versus, vs
  joint=or: oder
  joint=except: außer, ausgenommen, ohne, abgesehen (von|vom), (aber|nur) nicht, mit ausnahme (von|vom|des|der)
  joint=instead: ich (meine|meinte), besser gesagt, (oder|nein) (besser|eher), (äh|ähm|ach) nein, nein (warte|doch)

  # "An" and "zu" may be states, so they stand only in phrases.
  role=article: der, die, das, den, dem, des, ein(e|er|em|en)
  role=preposition: im, am, während, innerhalb, über, übers, an (dem|den|einem), im laufe, zur, zum
  count=1 role=preposition: an einem
  leads_a_day: am
  role=in: in
  role=of: für, fürs, von, vom
  role=at: um, gegen, ca, circa, etwa, ungefähr, punkt, so (gegen|um)
  role=into: auf
  role=every: jede(n|s|m|r|), immer
  role=whole: ganz~, gesamt~
  role=filler: ist, war, waren, hat, haben, es, wir, ich, sie, er, noch

  role=measure: "%, °, €, $, £, prozent, grad, c, celsius, w, watt, kwh, wh, kilowatt, kilowattstunden, ppm, lx, lux, db, l, liter(n|),
    m3, kubikmeter, bar, hpa, v, volt, ampere, km, mal, sekunden, cent, euro, kelvin"
  role=limit: unter, oberhalb, unterhalb
  role=noun: modus, betrieb, programm, routine, tarif, absenkung
  role=no_time: gute(n|) (morgen|tag|abend|nacht), (pro|je) (nacht|abend|morgen|wochenende), nächst~ (woche|monat|jahr|wochenende),
    morgen (früh|vormittag|mittag|nachmittag|abend|nacht)
