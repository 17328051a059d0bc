# Answers to questions. A slot may be empty.

cause:
  only_sensed: Its sensor cannot tell who or what did that.
  unknown: The history does not say who or what did that.
  certain: "That was {by}."
  probable: "That was probably {by}."
  by_user: someone, through Home Assistant
  by_named_user: "{name}, through Home Assistant"
  by_automation: an automation
  by_named_automation: "the automation {name}"
  by_script: a script
  by_named_script: "the script {name}"
  by_device: done at the device itself, such as by its switch
  by_unknown: not recorded
  via: "{by}, by way of {name}"
  set_off: "It runs when {trigger}, as at {time}."
  set_off_earlier: "It runs when {trigger}, as {moment}."
  set_off_by_reading: "It was set off when {name} read {reading}, {moment}."
  set_off_by_outage: "It was set off when {name} became unavailable, {moment}."
  probably_set_off: "It probably runs when {trigger}, as {moment}."
  set_off_by: "{name} set it off."
  started_by: "{name} started it."
  adjusted: "{name} was set from {before} to {after} {moment}"
  no_adjustment: "No such change of {name} is recorded {period}."
  others: "Before that it was {others}."
  other: "{name} {moment}"
  other_that_day: "{name} at {time}"
  not_now: "{name} is not {state} at present"
  by_hand: someone at the device

trigger_kinds:
  time: It ran at its set time.
  time_pattern: It ran at its set time.
  sun: It ran by the position of the sun.
  start: It ran when Home Assistant started.

structure:
  listing: ["There is one: {names}.", "There are {count}: {names}."]
  in_place: ["{place} has one: {names}.", "{place} has {count}: {names}."]
  where: "{name} is in {area}."
  nowhere: "{name} is not assigned to an area."
  and_more: "Further ones: {count}."
  no_places: I know of none in this home.
  no_users: "I know of no automation, script or scene that uses {names}."

usual:
  times: "I know no habit for that, but {name} is mostly put to use {time}: {hits} of {total} times."
  fits: "It fits a habit: {habit}"
  mood: "{place} seems to be in the mood “{mood}”."
  mood_set: "{place} was set to the mood “{mood}”."
  noted: "I noted: {text}"
  suits: "These go with it: {names}."
  findings: ["I found one thing.", "I found {count} things."]
  suggestions: ["One automation is suggested.", "{count} automations are suggested."]
  inbox: The list of suggestions has the details.
  nothing_wrong_there: I have found nothing wrong there.

caveat:
  only_now: That is how things stand now.
  mismatch: I could not confirm this answer.

declined:
  no_suggestions: I have no suggestion for that at present.
  past_mood: I only know the present mood.
  no_mood: "{place} shows no clear mood at present."
  no_documents: No manual or other document has been added.
  mismatch: I could not work out an answer that holds.

wish:
  # "Never leave it on for more than an hour" is read with these.
  "off": turn off
  after: after
  # And an arrow with this.
  then: ", then "
  read: "I would set this up:"
  reminder: "Reminder: {text}"
  yours_to_create: Nothing is created until you confirm it under Suggestions.
  for_an_admin: Nothing is created until an admin confirms it under Suggestions.
  exists: "The automation {name} does that already."
  too_many: "{count} wishes are waiting already. An admin has to create or dismiss some under Suggestions."

refused:
  which_action: What should happen then?
  which_moment: When should that happen? Say the whole wish again, with a time or with what sets it off.
  which_room: In which room? Say the whole wish again, with the room.
  no_voice: Home Assistant has no text-to-speech service, which an announcement needs.
  which_level: "To what should {name} be set? Say the whole wish again, with the value."
  which_way_back: What should it be set to afterwards? Say the whole wish again, with both.
  too_long: "An automation can wait from a second to a week, and not {words}."
  too_much: That is more than 20 rules or 100 devices. Please ask for less at a time.
  cannot_operate: "I know no way for an automation to do that with {name}."
  cannot_watch: "I know no way for an automation to tell that of {name}."
  cannot_wait: I know no way for an automation to tell how long that has lasted.
  safety: I do not write automations that operate locks, alarms, valves, gates or garage doors. I can tell you when one is open.
  one_off: "An automation runs again and again, so I cannot make one for {words}."
  which_device: Which device do you mean?
  which_limit: "{name} gives readings. Above or below which value do you mean?"
  which_limit_bare: Above or below which value do you mean?
  which_period: For which period?
  which_measure: What would you like to know about it, such as how often, how long or when?
  unclear: "I did not understand {words}. Can you put it another way?"
  unclear_bare: I did not quite understand that. Can you put it another way?
  one_at_a_time: Please ask for one thing at a time.
  with_what: What should I compare it with? Please ask again with both.
  unknown_name: &unknown "I know nothing here like {words}."
  unknown_thing: *unknown
  unknown_name_bare: &nothing I know of no device that this could be about.
  unknown_thing_bare: *nothing
  no_meter: I know of no meter for that.
  cannot_tell: "I cannot tell that from {name}."
  cannot_tell_bare: I cannot tell that from what is recorded here.
  presence: I cannot tell who was at home.
  no_automation: I can tell why an automation did not act, but I found none that fits this. Name the device or the automation.
  scope: I can only answer questions about this home and its past.
  language: Sorry, I only understand English and German.
  future: I only know what has been, not what will be.
  order: I do not operate devices.
  withdrawn: All right.
  thanks: You're welcome.
  greeting: Hello! Ask me about this home and what has happened in it.

asking:
  which: "Which one do you mean: {choices}?"
  which_of_many: "There are {count}. Which one do you mean, for instance {choices}?"
  all: All of them
  several: "{count} devices fit."
  no_period: No period was named.
  periods: today, yesterday, last week
  did_you_mean: "Did you mean {choices}?"
  do_you_mean: "Do you mean: {question}"

assumed:
  spelling: "I read “{said}” as “{meant}”."
  period: "Period: {period}."
  whole_record: "Period: the whole record."
  entity: "Of several that fit, {name} is the closest."
  skipped: "I passed over {words}."
  by_model: The language model read the question.

sample:
  why: "Why was {name} {state} {period}?"
  habits: What usually happens in the evening?
  findings: Is anything wrong?
  place: "What is in {name}?"

intents:
  figure: What happened
  state: The state at a moment
  count: How often
  duration: How long
  share: What share of the time
  first: When it first happened
  last: When it happened
  since: Since when
  usual_time: When it usually happens
  longest: How long at a time
  usual: How long it usually takes
  between: The time between two events
  amount: How much was used
  cost: What it cost
  minimum: The lowest reading
  maximum: The highest reading
  mean: The mean reading
  median: The median reading
  change: How far it rose or fell
  comparison: A comparison
  ranking: Which comes first
  best_time: Which time stands out
  grouped: A figure for each of several times
  in_state: Which are in a state
  cause: Why it happened
  wish: A new automation
  why_not: Why it did not happen
  inventory: What there is
  location: Where it is
  areas: &places Which places there are
  floors: *places
  automations: What uses what
  habits: What usually happens
  mood: The mood
  liking: What is liked or fits
  findings: What is wrong
  suggestions: What could be automated
  documents: What the documents say
  order: An order to a device
  unknown: Not recognised

# The words that a language model may neither add to an answer nor leave out, beside numbers, days and months.
# "On" is not among them, as it also stands in "on Monday".
facts:
  not: not, t, never, none, nobody, nothing, neither, without
  no: no
  yes: yes
  partly: partly
  off: off
  open: open, opened
  closed: closed, shut
  locked: locked
  unlocked: unlocked
  running: running, ran, started
  finished: finished, stopped, done
  playing: playing
  paused: paused
  away: away, left
  home: home
  offline: offline, unavailable
  today: today
  yesterday: yesterday
  tomorrow: tomorrow
  second: second(|s)
  minute: minute(|s)
  hour: hour(|s)
  day: day(|s)
  week: week(|s)
  month: month(|s)
  year: year(|s)
  once: once
  twice: twice
  first: first
  last: last
  lowest: lowest, minimum, least, shortest, coldest
  highest: highest, maximum, most, longest, warmest
  mean: average, averaged, mean
  more: more, higher, longer, above, rose, warmer
  less: less, fewer, lower, shorter, below, fell, colder
  probably: probably

stage:
  0: Reading the question
  1: Weighing the question
  2: Choosing where to look
  3: Looking it up
  4: Putting the answer together
  5: Checking the answer
  understood: Question read
  agent_done: "{agent}: done"
  agent_failed: "{agent}: failed"
  agent_timed_out: "{agent}: out of time"

agents: {history: History, causes: Causes, graph: Set-up, habits: Habits, moods: Moods, checkup: Check-up,
         semantic: Search by meaning, documents: Documents, suggestions: Suggestions, misses: Automations, wishes: Wishes}

mismatch:
  agent: The leading agent failed.
  scope: The answer involves something that is not there for the asker.
  sources: The answer has no source.
  entity: The answer is about another device than the question.
  kind: The answer is not the kind of value that was asked for.
  evidence: The value is not the one in the evidence.
  query: The query leaves out a part of the question.
  verdict: The answer does not say yes or no.
  range: The value is impossible for that period.
  period: The time lies outside the period that was asked about.

warning:
  agent_failed: "The {agent} agent failed; the sidecar's log has the details."
  agent_timed_out: "The {agent} agent ran out of time."
  model_failed: "I answered without the language model. {reason}"
  model_slow: It took too long.
  model_nonsense: Its reply made no sense.
  model_wording: The language model's wording did not match the evidence, so I used my own.
