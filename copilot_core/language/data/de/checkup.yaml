finding:
  new: Home CoPilot hat einen neuen Befund.
  none: Der Check-up hat nichts Auffälliges gefunden.
  none_in_scope: An dem, was ich hier sehen darf, hat der Check-up nichts Auffälliges gefunden. Die ganze Liste steht im Panel von Home CoPilot.
  no_history: Es gibt noch keinen Verlauf, der sich prüfen ließe.
  none_of_status: Kein Befund hat diesen Status.
  waiting: ["Ein weiterer Befund wartet.", "{count} weitere Befunde warten."]
  dismissed: ["Ein Befund ist verworfen.", "{count} Befunde sind verworfen."]
  history_ends: "Der Verlauf endet am {date}; dies ist der Stand von damals."
  others: "{count} weitere"
  rhythm: "Sonst endeten Pausen fast immer nach spätestens {longest}."

  undone_title: "{automation} wird immer wieder rückgängig gemacht."
  undone: "{automation} hat {device} {runs}-mal {action}, und {reversals}-mal ({percent} %) hat das jemand rückgängig gemacht, meist nach {delay}."
  undone_mostly: "Das geschieht nicht immer, sondern vor allem {conditions}."
  undone_advice: Ändere, wann sie läuft oder was sie tut, oder schalte sie aus.
  undone_restrict: "Setze sie aus, und zwar {conditions}. Das hätte dir {prevented} der {reversals} unerwünschten Läufe erspart und {lost} gekostet."
  undone_lost: ["einen unbeanstandeten Lauf", "{count} unbeanstandete Läufe"]
  undone_lost_none: keinen der übrigen
  change_wait: "Lass sie erst nach {after} statt nach {before} handeln."
  change_above: "Setze ihre Grenze von {before} auf {after} herauf. Gemeint ist {name}."
  change_below: "Setze ihre Grenze von {before} auf {after} herab. Gemeint ist {name}."
  change_time: "Ändere ihre Uhrzeit von {before} auf {after}."
  change_spares: "Nachgespielt hat dir das {prevented} der {reversals} unerwünschten Läufe erspart und {lost} gekostet."
  change_spares_all: "Nachgespielt hat dir das alle {reversals} unerwünschten Läufe erspart und {lost} gekostet."
  turned_up: höher gestellt
  turned_down: niedriger gestellt

  opposed_title: "{automations} arbeiten gegeneinander."
  opposed: "{second} hat {times} zurückgenommen, was {first} an {devices} geändert hatte, meist nach {delay}."
  opposed_advice: Entscheide, welche der beiden Vorrang hat, und gib der anderen eine Bedingung, die sie dann zurückhält.
  loop_title: "{automations} lösen sich gegenseitig aus."
  loop: "{automations} haben sich {times} in einer Schleife gegenseitig ausgelöst und dabei {devices} hin- und hergeschaltet."
  loop_advice: Gib einer von ihnen eine Bedingung, die die Schleife beendet, oder fasse sie zu einer Automation zusammen.

  dormant_title: "{automation} läuft nicht mehr."
  dormant: "{automation} ist seit {duration} nicht gelaufen."
  quiet_trigger: "Auch ihr Auslöser {trigger} ist verstummt."
  live_trigger: "Ihr Auslöser {trigger} ändert sich weiterhin."
  quiet_trigger_advice: "Prüfe, ob {trigger} noch funktioniert."
  live_trigger_advice: Prüfe, ob ihre Bedingungen und der Zustand oder Grenzwert, auf den sie wartet, noch eintreten können.
  no_trigger_advice: Prüfe ihren Auslöser und ihre Bedingungen. Hat sie nur gerade keine Saison, verwirf diesen Befund.

  gone_title: ["{automations} verwendet {name}, aber das gibt es nicht mehr.", "{automations} verwenden {name}, aber das gibt es nicht mehr."]
  down_title: ["{automations} verwendet {name}, aber das ist nicht verfügbar.", "{automations} verwenden {name}, aber das ist nicht verfügbar."]
  silent_title: ["{names} ist verstummt.", "{names} sind verstummt."]
  gone: "{name} gibt es nicht mehr, oder es ist deaktiviert."
  down: "{name} ist seit {duration} nicht verfügbar."
  quiet: "{name} hat seit {duration} nichts Neues gemeldet."
  unavailable: Inzwischen ist der Sensor nicht verfügbar.
  along: ["Auch {names} ist ausgefallen.", "Auch {names} sind ausgefallen."]
  used_by: "Das betrifft {automations}."
  habits: ["Eine Gewohnheit hängt davon ab: {rule}", "{count} Gewohnheiten hängen davon ab, etwa: {rule}"]
  device_advice: Prüfe Batterie oder Stromversorgung des Geräts und seine Verbindung.
  hub_advice: Mehrere Geräte sind zugleich ausgefallen. Prüfe den Hub, das Netz oder die Integration, die sie gemeinsam nutzen.
  gone_advice: Wähle stattdessen eine andere Entität, oder entferne den Schritt, der sie verwendet.
  renamed: "{old} heißt jetzt {new} ({new_id}): Trage das stattdessen ein."
  similar_name: "Dem Namen nach ist {new} ({new_id}) wohl der Ersatz für {old}. Wenn ja, trage das stattdessen ein."
  took_over: "{new} ({new_id}) ist neu im selben Bereich und wohl der Ersatz für {old}. Wenn ja, trage das stattdessen ein."

finding_paths:
  template: in einem Template
  area: über einen Bereich
  floor: über eine Etage
  label: über ein Label
  device: über das Gerät
  group: über eine Gruppe
