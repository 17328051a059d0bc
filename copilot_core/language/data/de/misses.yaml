# Why something did not happen. parsing/miss_clauses.py explains the fields of the phrases.
phrases_misses:
  why: >-
    warum, wieso, weshalb, weswegen, woran (liegt|lag) (das|es|s), woran (liegts|lags), wie (kommt|kam|kann) (das|es|s), wie kommts, grund,
    aus welchem grund, was (ist|war) (da|denn|) (los|passiert|schiefgelaufen|schiefgegangen) (mit|), was (ist|war) mit, was lief (da|) schief,
    was ist (da|) schief, erklär, erkläre, erklären, eine (idee|ahnung), was hat sich (da|) (geändert|verändert),
    ist (da|) (was|etwas|irgendwas) kaputt
  why no: was (hat|hatte) (das|es|) (verhindert|blockiert)
  no often: nie, niemals, nicht immer, nur manchmal
  often: manchmal, oft, öfter, öfters, ab und zu, hin und wieder
  no: nicht, null, nicht mehr, kein~, nichts, nix, gar (nicht|nichts), ausgeblieben, übersprungen, fehlt
  no past: nichts passiert, passierte nichts, nichts getan, vergessen zu, (niemand|keiner) (hat|bekam) (eine|ne), (hat|bekam) (niemand|keiner) (eine|ne)
  past kept: hat, haben, hatte, ist, sind, war, waren, wurde, wurden, ging, gingen, kam, kamen, lief, fuhr, fuhren, gab, habe, hab
  house kept: (das|unser) haus, (die|unsere) wohnung
  another kept: (der|die|das) (im|in|am|an|zum|zur|auf|vom)
  sought past: wo (blieb|war) (meine|unsere|die|das)
  sought: wo (bleibt|ist) (meine|unsere|die)
  absent: kein~
  wants=licht: dunkel, stockdunkel, finster, im dunkeln
  wants=heizung of_a_room: kalt, eiskalt, kühl, warm
  broken no: >-
    (funktioniert|funktionieren|klappt|reagiert|reagieren) nicht (mehr|), nicht (mehr|) (funktioniert|funktionieren|geklappt|reagiert), kaputt, defekt,
    spinnt, streikt, versagt
  broken: funktioniert, funktionieren, funktionierte, klappt, geklappt, reagiert, reagierte
  stays: noch, immer noch, noch immer, blieb, blieben, bleibt, bleiben, geblieben, weiter, weiterhin
  stays kept: angeblieben, offengeblieben, aufgeblieben, weitergelaufen
  no kept: noch (nicht|kein|keine), immer noch (nicht|kein|keine)
  expected: sollte, sollten, soll, sollen, hätte, hätten, müsste, müssten, müssen, erwartet
  usually: sonst, normalerweise, normal, immer, früher, eigentlich, wie (immer|sonst), jeden (tag|morgen|abend), jede nacht
  automation: >-
    automation, automationen, automatisierung, automatisierungen, automatik, routine, zeitplan, regel, automatisch, von selbst, (von|) (allein|alleine)
  notice: >-
    benachrichtigung, benachrichtigungen, benachrichtigt, nachricht, nachrichten, meldung, meldungen, mitteilung, warnung, warnungen, gewarnt,
    erinnerung, erinnert, hinweis, bescheid, push, durchsage, ansage, info, informiert, (aufs|auf dem|auf mein|am) handy
  no past notice: (niemand|keiner) (hat|) (mir|uns) bescheid, hat (mir|uns) (niemand|keiner) bescheid
  joint: >-
    als, wenn, obwohl, aber, weil, nachdem, während, trotzdem, dabei, sobald, dass, und (ich|wir|es|dann|jetzt|trotzdem|das|der|die), sondern
  why joint: (und|aber|also) (warum|wieso|weshalb)
  joint no: (und|aber) (nichts|kein~|nicht)
  # A "not" that is not about the home.
  kept: keine ahnung, (weiß|verstehe|versteh|kapiere) (ich|) nicht, nicht sicher, keiner

miss:
  switched_off: "Die Automation {automation} war {span} ausgeschaltet."
  switched_off_still: "Die Automation {automation} ist {span} ausgeschaltet."
  switched_off_by: "Deaktiviert hat sie {name}."
  not_loaded: "Die Automation {automation} war {span} nicht verfügbar: Home Assistant hatte sie nicht geladen."
  not_loaded_still: "Die Automation {automation} ist {span} nicht verfügbar: Home Assistant konnte sie nicht laden."
  no_record: "Es wurde {span} nichts aufgezeichnet. Home Assistant lief da wohl nicht."
  gone: ["Die Automation {automation} verwendet {names}, und diese Entität existiert nicht.", "Die Automation {automation} verwendet {names}, und diese Entitäten existieren nicht."]
  sensor_down: "{name} war {span} nicht verfügbar und konnte die Automation {automation} nicht auslösen."
  sensor_down_still: "{name} ist {span} nicht verfügbar und kann die Automation {automation} nicht auslösen."
  battery: "Die Batterie stand zuletzt bei {level} %."
  battery_low: Die Batterie ist schwach.
  silent: "{name} hat seit {start} nichts mehr gemeldet."

  condition: "Die Automation {automation} wurde {moments} ausgelöst, aber eine Bedingung hat sie gestoppt: {reason}."
  left_out: "Die Automation {automation} ist {moments} gelaufen, hat {name} aber wegen einer Bedingung ausgelassen: {reason}."
  already_running: "Die Automation {automation} wurde {moments} ausgelöst, aber sie lief noch {since}. Der Auslöser wurde deshalb ignoriert."
  error: "Die Automation {automation} lief {moments}, endete aber {step} mit einem Fehler: {error}. Näheres steht in ihrer Ablaufverfolgung."
  would_fail: "Die Automation {automation} ist {moments} gelaufen. Heute würde sie {step} scheitern: {error}."
  error_missing_action: Sie verwendet eine Aktion, die es nicht gibt
  error_template: Ein Template ist fehlgeschlagen
  error_other: Die Aktion ist fehlgeschlagen
  step_for: "an einem Schritt ({names})"
  step_of_notice: an ihrer Nachricht
  device_unavailable: "Die Automation {automation} ist {moments} gelaufen, aber {name} war nicht verfügbar."
  outage: "Das Gerät war {span} offline."
  outage_still: "Das Gerät ist {span} offline."
  device_down: "{name} war {span} nicht verfügbar."
  device_down_still: "{name} ist {span} nicht verfügbar."
  not_followed: "Die Automation {automation} ist {moments} gelaufen und hat ihren Befehl gegeben, aber {name} hat nicht reagiert und blieb {state}."
  went_wrong: "Die Automation {automation} ist {moments} gelaufen und hat ihren Befehl gegeben, aber {name} hat ihn nicht ausgeführt und war danach {state}."
  ran_in_vain: "Die Automation {automation} ist {moments} gelaufen, aber {name} hat sich nicht geändert."
  already_so: "Die Automation {automation} wurde {moments} ausgelöst, aber {name} war schon {state}."
  restarted: "Die Automation {automation} lief {moments}, wurde aber erneut ausgelöst und begann von vorn, bevor sie zu diesem Schritt kam."
  waiting: "Die Automation {automation} wurde {moments} ausgelöst und wartet noch."
  cut_short: "Die Automation {automation} lief {moments}, wurde aber beendet, bevor sie zu diesem Schritt kam."
  ran: "Die Automation {automation} ist {moments} gelaufen."
  did_happen: Doch.
  so_throughout: "{name} war {span} die ganze Zeit {state}."
  no_automation: "{name} wird von keiner Automation gesteuert, die ich kenne."
  only_others: "Keine Automation tut das. {name} wird nur von {automations} gesteuert."

  not_triggered: &not_triggered "Die Automation {automation} wurde {span} nicht ausgelöst."
  not_triggered_still: *not_triggered
  other_runs: &other_runs "Die Automation {automation} wurde {span} dafür nicht ausgelöst."
  other_runs_still: *other_runs
  highest: "{name} erreichte nur {value}, und zwar {moment}."
  lowest: "{name} sank nur auf {value}, und zwar {moment}."
  too_short: "Das hielt höchstens {length} an, und zwar {moment}. Das ist nicht lange genug."
  so_far: "Das begann {moment} und hält erst {length} an."
  beyond_already: "{name} lag {since} schon jenseits dieser Grenze, und die Automation reagiert nur, wenn die Grenze überschritten oder unterschritten wird."
  so_already: "{name} war schon seit {start} {state} und hat sich nicht geändert."
  other_origin: "{name} war vor dem Wechsel {moment} {before}, und darauf reagiert die Automation nicht."
  was_set_to: "{name} stand auf {times}."
  unchanged: "{name} hat sich nicht geändert."
  stayed: "{name} blieb {state}."
  was_only: "{name} war nur {state}."
  last_before: "Davor war das Gerät zuletzt {moment} {state}."
  only_later: "Das Gerät war erst {moment} {state}."
  that_was: "Das war ein {weekday}."
  stayed_home: "{name} war laut Home Assistant die ganze Zeit zu Hause."
  never_empty: Es war die ganze Zeit jemand zu Hause.
  was_empty: In dieser Zeit war niemand zu Hause.

  was: "{name} war {state}"
  read: "{name} lag bei {state}"
  not_above: "{name} lag bei {state} und damit nicht über {limit}"
  not_below: "{name} lag bei {state} und damit nicht unter {limit}"
  too_recent: "{name} war erst {length} {state}"
  depends_on: "Es geht um ein Gerät ({name})"
  in_another_zone: "{name} war in einer anderen Zone, und das gilt für diese Bedingung nicht als abwesend"
  in_mode: "Das Attribut „{attribute}“ von {name} war „{mode}“"
  other_attribute: "Das Attribut „{attribute}“ von {name} hatte nicht den verlangten Wert"
  template: Ihr Template war nicht wahr
  template_with: "Ihr Template war nicht wahr, und {facts}"
  was_home: "{name} war zu Hause"
  nobody_home: Niemand war zu Hause
  only_on: "Sie läuft nur {days}, und das war ein {weekday}"
  only_at: "Sie läuft nur {limits}"
  after: "nach {point}"
  before: "vor {point}"
  clock: "{time}{o_clock}"
  by_the_sun: "{time} (je nach {sun})"
  wrong_time: Sie läuft nur an anderen Tagen oder zu anderen Zeiten
  other_condition: Welche, kann ich nicht sagen

  since: "seit {start}"
  many_times: "{times}, zuletzt {moment},"
  unexplained: "Die Automation {automation} hätte {moments} ausgelöst werden müssen, aber es ist kein Lauf aufgezeichnet. Warum, kann ich nicht sagen."
  other_zone: "Sie reagiert nur, wenn {name} vorher in keiner Zone war. Der direkte Weg aus einer Zone wie der Arbeit zählt nicht, und solche Zonen zeichne ich nicht auf."
  cannot_tell: &cannot_tell "Die Automation {automation} ist {span} nicht gelaufen. Ob sie ausgelöst wurde, kann ich nicht sagen."
  cannot_tell_still: *cannot_tell
  no_history: &no_history "Von der Automation {automation} ist {span} nichts aufgezeichnet."
  no_history_still: *no_history
  replayed: Ich habe die Automation so nachgespielt, wie sie jetzt eingerichtet ist.
