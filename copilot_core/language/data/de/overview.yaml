time_names:
  morning: Morgen
  day: Tag
  evening: Abend
  night: Nacht
  weekday: Werktage
  weekend: Wochenende
  sunrise: Sonnenaufgang
  sunset: Sonnenuntergang

clock:
  am: "{time} AM"
  pm: "{time} PM"
  # What follows a time on the 24-hour clock.
  o_clock: " Uhr"

node_counts:
  area: ["1 Bereich", "{count} Bereiche"]
  entity: ["1 Entität", "{count} Entitäten"]
  automation: ["1 Automation", "{count} Automationen"]
  pattern: ["1 Gewohnheit", "{count} Gewohnheiten"]
  device: ["1 Gerät", "{count} Geräte"]
  document: ["1 Dokument", "{count} Dokumente"]
  event: ["1 Ereignis", "{count} Ereignisse"]

edge_titles:
  belongs_to: "{source} gehört zu {target}."
  has_cap: "{source} hat die Fähigkeit {target}."
  has_tag: "{source} hat das Label {target}."
  active_during: "{source} ist meist {target} aktiv."
  relates_mood: "{source} passt zur Stimmung {target}."
  preferred_by: "{source} wird von {target} bevorzugt."
  avoided_by: "{source} wird von {target} gemieden."
  controls: "{source} steuert {target}."
  reads: "{source} liest {target}."
  documents: "{source} beschreibt {target}."

automation_use:
  both: "{name} liest {reads} und steuert {controls}."
  reads: "{name} liest {reads}."
  controls: "{name} steuert {controls}."
  neither: "Es ist keine Entität bekannt, die {name} liest oder steuert."
  more: "{count} weitere"

evidence:
  days: ["Das war an einem Tag zu sehen.", "Das war an {count} Tagen zu sehen."]
  expected: "Durch Zufall geschähe es in etwa {percent} % der Fälle."
  delay: "Meist folgt es nach {delay}."
  by_hand: ["Einmal geschah es von Hand.", "{count}-mal geschah es von Hand."]
  by_hand_always: Es geschah immer von Hand.
  automated: ["Einmal tat es eine Automation.", "{count}-mal tat es eine Automation."]
  automated_always: Es geschah immer durch eine Automation.
  habit_times: "Es geschieht meist {times}."
  habit_of: "Die Gewohnheit für {name}"
  thing: "Es gehört zum Ding {name} ({kind})."
  source_of: "Es ist eine Quelle für {name}."
  in_habits: ["Kommt in einer Gewohnheit vor.", "Kommt in {count} Gewohnheiten vor."]
  in_no_habit: Kommt bisher in keiner Gewohnheit vor.
  no_history: Dazu ist noch kein Verlauf gespeichert.
  only_statistics: Das ist eine Reihe stündlicher Statistiken, zu der es in Home Assistant keine Entität gibt.
  not_streamed: Das ist eine Einstellung oder ein Diagnosewert, daher wird kein Verlauf gespeichert.
  gathers: "Damit verbunden: {things}."
  gathers_nothing: Damit ist noch nichts verbunden.
  habits_here: ["Hier wirkt eine Gewohnheit.", "Hier wirken {count} Gewohnheiten."]
  no_habit_here: Hier wurde bisher keine Gewohnheit gefunden.
  uses: "{uses} von {total} Nutzungen waren {time}."
  share: "{percent} % der Fälle liegen {time}."
  operates: "{user} hat {name} {count}-mal bedient."
  undoes: "{user} hat {count}-mal zurückgenommen, was eine Automation mit {name} getan hat."
  accepted: "{user} hat den Vorschlag angenommen."
  dismissed: "{user} hat den Vorschlag verworfen."
  via: "Die Konfiguration nennt die Entität {ways}."
  document: Das Dokument ist dort abgelegt.
  own_zone: Die Zone wurde in Home CoPilot angelegt.
  set_up: So ist das Zuhause eingerichtet.

reached_via:
  entity: direkt
  device: über ihr Gerät
  area: über ihren Bereich
  floor: über ihre Etage
  label: über ein Label
  template: in einem Template
  other: indirekt

mood_reasons:
  label: Das ist aus einem Label geschlossen.
  name: Das ist aus dem Namen geschlossen.
  kind: Das ist aus der Art des Geräts geschlossen.
  kind_and_room: Das ist aus der Art des Geräts und seinem Ort geschlossen.
  habit: Das Gerät wird in einer Gewohnheit genutzt, die zu dieser Stimmung passt.
  taught: Das Gerät war in Gebrauch, als jemand diese Stimmung eingestellt hat.
  remembered: Eine gemerkte Vorliebe nennt das Gerät mit dieser Stimmung.
  leaving: Die Gewohnheit folgt, wenn jemand das Haus verlässt.
  devices: Die Geräte der Gewohnheit passen zu dieser Stimmung.
  use: Dafür sprechen die Gewohnheiten der Zone und die dort eingestellten Stimmungen.

seen_so_far:
  history: ["Bisher gesehen: {entities} und {events} in {days} Tag.", "Bisher gesehen: {entities} und {events} in {days} Tagen."]
  first_hour: "Bisher gesehen: {entities} und {events}."
  habits: ["Eine Gewohnheit wurde gefunden.", "{count} Gewohnheiten wurden gefunden."]

still_missing:
  home: Das Zuhause ist noch nicht beschrieben. Das geschieht, sobald Home Assistant sich verbindet.
  history: Es ist noch kein Verlauf angekommen. Er wird aus dem Recorder gelesen und danach laufend ergänzt.
  days: ["Eine tägliche Gewohnheit zeigt sich in etwa einem Tag.", "Eine tägliche Gewohnheit zeigt sich in etwa {count} Tagen."]
  run: Es wurde noch nicht gelernt. Das geschieht jede Nacht oder wenn du die Schaltfläche zum Lernen drückst.
  actions: Es gibt keinen Verlauf eines Lichts, Schalters oder anderen Geräts, also nichts zu lernen.
  repetition: Nichts hat sich oft und regelmäßig genug wiederholt, um als Gewohnheit zu gelten.
  sensors: Kein Bewegungs-, Präsenz- oder Türsensor meldet sich. Mit einem können Gewohnheiten dem folgen, wo jemand ist.
  areas: ["Ein Gerät hat keinen Bereich und fehlt daher in Räumen und Zonen.",
          "{count} Geräte haben keinen Bereich und fehlen daher in Räumen und Zonen."]
  causes: Der Verlauf sagt meist nicht, wer gehandelt hat. Was eine Automation tut, kann daher wie eine Gewohnheit aussehen.
