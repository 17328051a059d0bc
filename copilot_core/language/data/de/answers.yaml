# The keys are those of the English file.
cause:
  only_sensed: Wer oder was das war, kann der Sensor nicht erkennen.
  unknown: Der Verlauf sagt nicht, wer oder was das getan hat.
  certain: "Das war {by}."
  probable: "Das war vermutlich {by}."
  by_user: jemand über Home Assistant
  by_named_user: "{name} über Home Assistant"
  by_automation: eine Automation
  by_named_automation: "die Automation {name}"
  by_script: ein Skript
  by_named_script: "das Skript {name}"
  by_device: am Gerät selbst, etwa an seinem Schalter
  by_unknown: nicht aufgezeichnet
  via: "{by}, über {name}"
  set_off: "Sie läuft, wenn {trigger}, so wie um {time}{o_clock}."
  set_off_earlier: "Sie läuft, wenn {trigger}, so wie {moment}."
  set_off_by_reading: "Sie wurde ausgelöst, als {name} {moment} {reading} meldete."
  set_off_by_outage: "Sie wurde ausgelöst, als {name} {moment} ausfiel."
  probably_set_off: "Sie läuft vermutlich, wenn {trigger}, so wie {moment}."
  set_off_by: "{name} hat sie ausgelöst."
  started_by: "{name} hat es gestartet."
  adjusted: "{name} wurde {moment} von {before} auf {after} gestellt"
  no_adjustment: "Für {name} ist {period} keine solche Änderung aufgezeichnet."
  others: "Davor: {others}."
  other: "{name} {moment}"
  other_that_day: "{name} um {time}{o_clock}"
  not_now: "{name} ist gerade nicht {state}"
  by_hand: jemand am Gerät

trigger_kinds:
  time: Sie lief zur eingestellten Zeit.
  time_pattern: Sie lief zur eingestellten Zeit.
  sun: Sie lief nach dem Sonnenstand.
  start: Sie lief beim Start von Home Assistant.

structure:
  listing: ["Es gibt eins: {names}.", "Es gibt {count}: {names}."]
  in_place: ["In {place} gibt es eins: {names}.", "In {place} gibt es {count}: {names}."]
  where: "{name} ist im Bereich {area}."
  nowhere: "{name} ist keinem Bereich zugeordnet."
  and_more: "Weitere: {count}."
  no_places: Ich kenne in diesem Zuhause keine.
  no_users: "Ich kenne keine Automation, kein Skript und keine Szene, die {names} verwendet."

usual:
  times: "Eine Gewohnheit kenne ich dazu nicht, aber {name} wird meist {time} benutzt: in {hits} von {total} Fällen."
  fits: "Das passt zu einer Gewohnheit: {habit}"
  mood: "{place} scheint in der Stimmung „{mood}“ zu sein."
  mood_set: "{place} wurde auf die Stimmung „{mood}“ gestellt."
  noted: "Ich habe mir gemerkt: {text}"
  suits: "Dazu passt: {names}."
  findings: ["Mir ist eine Sache aufgefallen.", "Mir sind {count} Dinge aufgefallen."]
  suggestions: ["Eine Automation wird vorgeschlagen.", "{count} Automationen werden vorgeschlagen."]
  inbox: Näheres steht in der Liste der Vorschläge.
  nothing_wrong_there: Dort ist mir nichts aufgefallen.

caveat:
  only_now: Das ist der jetzige Stand.
  mismatch: Ich konnte diese Antwort nicht bestätigen.

declined:
  no_suggestions: Dazu habe ich gerade keinen Vorschlag.
  past_mood: Ich kenne nur die jetzige Stimmung.
  no_mood: "{place} zeigt gerade keine klare Stimmung."
  no_documents: Es wurde noch keine Anleitung und kein anderes Dokument hinzugefügt.
  mismatch: Ich konnte keine stimmige Antwort finden.

wish:
  "off": deaktiviere
  after: nach
  then: ", dann "
  read: "Das würde ich einrichten:"
  reminder: "Erinnerung: {text}"
  yours_to_create: Angelegt wird sie erst, wenn du sie unter Vorschläge bestätigst.
  for_an_admin: Angelegt wird sie erst, wenn ein Admin sie unter Vorschläge bestätigt.
  exists: "Das erledigt schon die Automation {name}."
  too_many: "Es warten schon {count} Wünsche. Ein Admin muss unter Vorschläge erst einige anlegen oder verwerfen."

refused:
  which_action: Was soll dann geschehen?
  which_moment: Wann soll das geschehen? Sag den ganzen Wunsch noch einmal, mit einer Uhrzeit oder dem Auslöser.
  which_room: In welchem Raum? Sag den ganzen Wunsch noch einmal, mit dem Raum.
  no_voice: Home Assistant hat keinen Text-zu-Sprache-Dienst, den eine Durchsage braucht.
  which_level: "Worauf soll {name} gestellt werden? Sag den ganzen Wunsch noch einmal, mit dem Wert."
  which_way_back: Worauf soll es danach gestellt werden? Sag den ganzen Wunsch noch einmal, mit beidem.
  too_long: "Eine Automation kann von einer Sekunde bis zu einer Woche warten, aber nicht {words}."
  too_much: Das sind mehr als 20 Regeln oder 100 Geräte. Bitte wünsch dir weniger auf einmal.
  cannot_operate: "Ich weiß nicht, wie eine Automation {name} so steuern könnte."
  cannot_watch: "Ich weiß nicht, woran eine Automation das erkennen könnte ({name})."
  cannot_wait: Ich weiß nicht, woran eine Automation erkennen könnte, wie lange das schon dauert.
  safety: Ich schreibe keine Automationen, die Schlösser, Alarmanlagen, Ventile oder Tore bedienen. Ich kann dir Bescheid geben, wenn etwas offen ist.
  one_off: "Eine Automation läuft immer wieder, daher kann ich keine für {words} anlegen."
  which_device: Welches Gerät meinst du?
  which_limit: "{name} liefert Messwerte. Über oder unter welchem Wert meinst du?"
  which_limit_bare: Über oder unter welchem Wert meinst du?
  which_period: Für welchen Zeitraum?
  which_measure: Was möchtest du darüber wissen, etwa wie oft, wie lange oder wann?
  unclear: "Ich habe {words} nicht verstanden. Kannst du es anders sagen?"
  unclear_bare: Das habe ich nicht ganz verstanden. Kannst du es anders sagen?
  one_at_a_time: Frag bitte eins nach dem anderen.
  with_what: Womit soll ich es vergleichen? Frag bitte noch einmal mit beidem.
  unknown_name: &unknown "Ich kenne hier nichts wie {words}."
  unknown_thing: *unknown
  unknown_name_bare: &nothing Ich kenne kein Gerät, um das es dabei gehen könnte.
  unknown_thing_bare: *nothing
  no_meter: Dafür kenne ich keinen Zähler.
  cannot_tell: "Das kann ich an {name} nicht ablesen."
  cannot_tell_bare: Das kann ich an dem, was hier aufgezeichnet wird, nicht ablesen.
  presence: Ich kann nicht sagen, wer zu Hause war.
  no_automation: Ich kann sagen, warum eine Automation nichts getan hat, finde aber keine passende. Nenne das Gerät oder die Automation.
  scope: Ich kann nur Fragen zu diesem Zuhause und seiner Vergangenheit beantworten.
  language: Ich verstehe leider nur Deutsch und Englisch.
  future: Ich weiß nur, was war, und nicht, was kommt.
  order: Ich bediene keine Geräte.
  withdrawn: In Ordnung.
  thanks: Gern geschehen.
  greeting: Hallo! Frag mich nach diesem Zuhause und dem, was darin geschehen ist.

asking:
  which: "Was meinst du: {choices}?"
  which_of_many: "Es gibt {count}. Was meinst du, zum Beispiel {choices}?"
  all: Alle
  several: "{count} Geräte passen."
  no_period: Es wurde kein Zeitraum genannt.
  periods: heute, gestern, letzte Woche
  did_you_mean: "Meintest du {choices}?"
  do_you_mean: "Meinst du: {question}"

assumed:
  spelling: "Ich habe „{said}“ als „{meant}“ gelesen."
  period: "Zeitraum: {period}."
  whole_record: "Zeitraum: die ganze Aufzeichnung."
  entity: "Von mehreren passt {name} am besten."
  skipped: "{words} habe ich übergangen."
  by_model: Das Sprachmodell hat die Frage gelesen.

sample:
  why: "Warum war {name} {period} {state}?"
  habits: Was passiert abends meistens?
  findings: Stimmt etwas nicht?
  place: "Was gibt es in {name}?"

intents:
  figure: Was geschah
  state: Der Zustand zu einem Zeitpunkt
  count: Wie oft
  duration: Wie lange
  share: Welcher Anteil der Zeit
  first: Wann es zuerst geschah
  last: Wann es geschah
  since: Seit wann
  usual_time: Wann es meistens geschieht
  longest: Wie lange am Stück
  usual: Wie lange es meistens dauert
  between: Die Zeit zwischen zwei Ereignissen
  amount: Wie viel verbraucht wurde
  cost: Was es gekostet hat
  minimum: Der niedrigste Wert
  maximum: Der höchste Wert
  mean: Der Mittelwert
  median: Der Median
  change: Wie weit es stieg oder fiel
  comparison: Ein Vergleich
  ranking: Was vorn liegt
  best_time: Welche Zeit heraussticht
  grouped: Ein Wert für jede von mehreren Zeiten
  in_state: Was in einem Zustand ist
  cause: Warum es geschah
  wish: Eine neue Automation
  why_not: Warum es nicht geschah
  inventory: Was es gibt
  location: Wo es ist
  areas: &places Welche Bereiche es gibt
  floors: *places
  automations: Was wovon verwendet wird
  habits: Was meistens geschieht
  mood: Die Stimmung
  liking: Was gefällt oder passt
  findings: Was nicht stimmt
  suggestions: Was sich automatisieren ließe
  documents: Was in den Dokumenten steht
  order: Ein Befehl an ein Gerät
  unknown: Nicht erkannt

facts:
  not: nicht, nie, niemals, kein~, keins, niemand, nichts, ohne
  no: nein
  yes: ja
  partly: teilweise
  off: aus, ausgeschaltet
  open: offen, geöffnet
  closed: geschlossen
  locked: abgeschlossen, verriegelt
  unlocked: aufgeschlossen, entriegelt
  running: läuft, lief, gestartet
  finished: fertig, beendet, gestoppt
  playing: spielt, wiedergabe
  paused: pausiert
  away: weg, abwesend, unterwegs, gegangen
  home: hause, zuhause, daheim
  offline: offline
  today: heute
  yesterday: gestern
  before_yesterday: vorgestern
  tomorrow: morgen
  second: sekunde(|n)
  minute: minute(|n)
  hour: stunde(|n)
  day: tag(|e|en)
  week: woche(|n)
  month: monat(|e|en)
  year: jahr(|e|en)
  once: einmal
  twice: zweimal
  first: zuerst, erst(e|en|er|es)
  last: zuletzt, letzt~
  lowest: niedrigst~, tiefst~, minimum, wenigst~, kürzest~, kältest~
  highest: höchst~, maximum, meist~, längst~, wärmst~
  mean: durchschnitt, durchschnittlich~, schnitt, mittel, mittelwert
  more: mehr, höher, länger, öfter, stieg, gestiegen, wärmer
  less: weniger, niedriger, kürzer, seltener, unter, fiel, gefallen, kälter
  probably: vermutlich, wahrscheinlich

stage:
  0: Frage lesen
  1: Frage einschätzen
  2: Quellen wählen
  3: Nachsehen
  4: Antwort zusammenstellen
  5: Antwort prüfen
  understood: Frage gelesen
  agent_done: "{agent}: fertig"
  agent_failed: "{agent}: fehlgeschlagen"
  agent_timed_out: "{agent}: Zeit abgelaufen"

agents: {history: Verlauf, causes: Ursachen, graph: Aufbau, habits: Gewohnheiten, moods: Stimmungen, checkup: Check-up,
         semantic: Suche nach Bedeutung, documents: Dokumente, suggestions: Vorschläge, misses: Automationen, wishes: Wünsche}

mismatch:
  agent: Der führende Agent ist fehlgeschlagen.
  scope: Die Antwort betrifft etwas, das es für die fragende Person nicht gibt.
  sources: Die Antwort hat keine Quelle.
  entity: Die Antwort gilt einem anderen Gerät als die Frage.
  kind: Die Antwort ist nicht die Art von Wert, nach der gefragt wurde.
  evidence: Der Wert ist nicht der aus den Belegen.
  query: Die Abfrage lässt einen Teil der Frage aus.
  verdict: Die Antwort sagt weder ja noch nein.
  range: Der Wert ist für diesen Zeitraum unmöglich.
  period: Der Zeitpunkt liegt außerhalb des gefragten Zeitraums.

warning:
  agent_failed: "Der Agent {agent} ist fehlgeschlagen; Näheres steht im Protokoll des Sidecars."
  agent_timed_out: "Dem Agenten {agent} ist die Zeit abgelaufen."
  model_failed: "Ich habe ohne das Sprachmodell geantwortet. {reason}"
  model_slow: Es brauchte zu lange.
  model_nonsense: Seine Antwort ergab keinen Sinn.
  model_wording: Die Formulierung des Sprachmodells passte nicht zu den Belegen, daher steht hier meine eigene.
