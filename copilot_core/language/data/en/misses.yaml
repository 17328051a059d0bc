# Why something did not happen. parsing/miss_clauses.py explains the fields of the phrases.
phrases_misses:
  why: >-
    why, how come, y, how so, reason, what (happened|happens|gives|went wrong|has happened|is going on|s going on|is up|s up|was that about),
    what (is|s|was) (wrong|the matter|the problem|the deal|the story|the issue) (with|), whats (wrong|up|going on) (with|),
    what (is|s) up with, what (happened|went wrong) (to|with), explain, any (idea|ideas|clue), how did that happen, wtf,
    what (has|s|) changed, is (something|anything) (broken|wrong)
  why no: what (stopped|prevented|blocked|kept|is stopping|s stopping|is blocking|s blocking)
  no: >-
    not, no, nothing, none of, neither, no longer, (isn|aren|doesn|don|won|wouldn|couldn) t, isnt, arent, doesnt, dont, wont, wouldnt,
    (fail|fails|refuse|refuses|refusing|failing) to, skip, skips, skipping, missing, (don t|dont|do not) think
  no past: >-
    (didn|wasn|weren|hasn|haven|hadn) t, didnt, wasnt, werent, hasnt, havent, (did|was|were|has|have) not, (got|had|was|were) no,
    (failed|refused|forgot) to, skipped, missed, nothing happened, did nothing, (just|) sat (there|idle), (nobody|no one|none of us|neither of us) (got|received)
  no before_a_verb: stopped, stop, stops, quit, given up, gave up
  no past often: never
  why no past: why (did|has) (nobody|no one)
  no past notice: (never|not|didn t|didnt) (told|tell) (me|us), (nobody|no one|nothing) (told|warned|reminded|notified|alerted) (me|us)
  house kept: (the|our|my) (house|home|place|flat|apartment)
  another: the (one|ones), the other (one|ones)
  sought past: where (was|were) (my|our|the)
  sought: where (s|is) (my|our|the), wheres (my|our|the)
  expected no: shouldn t, shouldnt
  no often: not always, only sometimes, (doesn t|doesnt|don t|dont) always, hardly ever
  often: sometimes, often, half the time, now and then, some (days|nights|mornings|evenings)
  absent: no, (got|had|was|were) no
  wants=light: dark, pitch (black|dark), in the dark
  wants=heating of_a_room: cold, freezing, chilly, warm, (warm|warmed) up
  broken no: >-
    not (working|work|responding|reacting|respond|react), (doesn|isn|aren|don|won) t (work|working|react|respond), (doesnt|isnt|dont) (work|working),
    (stopped|stop|quit) (working|reacting|responding), broken, playing up, acting up, fail, do nothing, does nothing, doing nothing
  broken no past: (didn t|didnt|did not) (work|react|respond|do anything), failed
  stays: still, stay, stays, stayed, staying, remain, remains, remained, kept, keep, keeps
  stays kept: left (on|open|unlocked|running)
  expected: >-
    should, should (have|ve), (supposed|meant|expected) to, ought to, expected, expecting, (is|s|are) (supposed|meant) to
  expected past: (was|were) (supposed|meant) to
  usually: usually, normally, always, used to, worked, works, fine, as usual, like it should, every (day|night|morning|evening)
  automation: automation, automations, routine, schedule, rule, thing, thingy, automatic, automatically, auto, by (itself|themselves), on (its|their) own
  notice: >-
    notification, notifications, notify, notified, alert, alerts, alerted, warning, warnings, warn, warned, reminder, reminders, remind,
    reminded, message, messages, ping, pinged, push, announcement, announce, announced, heads up, nag, nagged, buzzed, (phone|watch) (buzz|beep|go off),
    (get|got|been|be|we|i) told, (house|it|anything|anyone|nobody|phone) (tell|told) (me|us), (on|to) (my|our) (phone|phones)
  joint: >-
    when, while, but, though, although, even (though|when|after), because, cos, so, yet, despite, and (i|we|it|then|now|yet|nothing|there|the),
    if, until, as soon as, once (i|we), after (i|we|he|she|they|everyone|everybody|the), like (it|they)
  why joint: (and|but|so) why
  joint no: and (no|nothing), but (no|nothing|not)
  # A "not" that is not about the home.
  kept: no idea, not sure, (don t|dont|do not|can t|cant) (know|understand|see|tell|work out|figure out), (don t|dont) get (it|why), no one, no motion

miss:
  switched_off: "The automation {automation} was switched off {span}."
  switched_off_still: "The automation {automation} is switched off, and has been {span}."
  switched_off_by: "It was disabled by {name}."
  not_loaded: "The automation {automation} was unavailable {span}: Home Assistant had not loaded it."
  not_loaded_still: "The automation {automation} has been unavailable {span}: Home Assistant could not load it."
  no_record: "Nothing was recorded {span}, so Home Assistant was probably not running then."
  gone: ["The automation {automation} uses {names}, which does not exist.", "The automation {automation} uses {names}, which do not exist."]
  sensor_down: "{name} was unavailable {span}, so it could not trigger the automation {automation}."
  sensor_down_still: "{name} has been unavailable {span}, so it cannot trigger the automation {automation}."
  battery: "Its battery was last at {level}%."
  battery_low: Its battery is low.
  silent: "{name} has not reported anything since {start}."

  condition: "The automation {automation} was triggered {moments}, but a condition stopped it: {reason}."
  left_out: "The automation {automation} ran {moments}, but a condition made it leave out {name}: {reason}."
  already_running: "The automation {automation} was triggered {moments}, but it was already running {since}, so that trigger was ignored."
  error: "The automation {automation} ran {moments}, but ended in an error {step}: {error}. Its trace in Home Assistant has the details."
  would_fail: "The automation {automation} did run {moments}. Today it would fail {step}: {error}."
  error_missing_action: it uses an action that does not exist
  error_template: a template failed
  error_other: the action failed
  step_for: "at its step for {names}"
  step_of_notice: at its message
  device_unavailable: "The automation {automation} ran {moments}, but {name} was unavailable."
  outage: "It was offline {span}."
  outage_still: "It has been offline {span}."
  device_down: "{name} was unavailable {span}."
  device_down_still: "{name} has been unavailable {span}."
  not_followed: "The automation {automation} ran {moments} and gave its order, but {name} did not follow and stayed {state}."
  went_wrong: "The automation {automation} ran {moments} and gave its order, but {name} did not carry it out and was then {state}."
  ran_in_vain: "The automation {automation} did run {moments}, but {name} did not change."
  already_so: "The automation {automation} was triggered {moments}, but {name} was {state} already."
  restarted: "The automation {automation} ran {moments}, but was triggered again and started over before it came to that step."
  waiting: "The automation {automation} was triggered {moments}, and is still waiting."
  cut_short: "The automation {automation} ran {moments}, but was stopped before it came to that step."
  ran: "The automation {automation} did run {moments}."
  did_happen: It did happen.
  so_throughout: "{name} was {state} the whole time {span}."
  no_automation: "I know of no automation that controls {name}."
  only_others: "No automation does that with {name}, which only {automations} controls."

  not_triggered: "The automation {automation} was not triggered {span}."
  other_runs: "The automation {automation} was not triggered for that {span}."
  not_triggered_still: "The automation {automation} has not been triggered {span}."
  other_runs_still: "The automation {automation} has not been triggered for that {span}."
  highest: "{name} only reached {value}, {moment}."
  lowest: "{name} only fell to {value}, {moment}."
  too_short: "That lasted for only {length} at most, {moment}, which is not long enough."
  so_far: "That began {moment}, and has lasted for only {length} so far."
  beyond_already: "{name} had already been past that limit {since}, and the automation only reacts when the limit is crossed."
  so_already: "{name} had already been {state} since {start}, and did not change."
  other_origin: "{name} was {before} just before it changed {moment}, and the automation does not react to that."
  was_set_to: "{name} was set to {times}."
  unchanged: "{name} did not change."
  stayed: "{name} stayed {state}."
  was_only: "{name} was only {state}."
  last_before: "Before that, it was last {state} {moment}."
  only_later: "It was not {state} until later, {moment}."
  that_was: "That was a {weekday}."
  stayed_home: "{name} was shown as at home the whole time."
  never_empty: Somebody was at home the whole time.
  was_empty: Nobody was at home in that time.

  was: "{name} was {state}"
  read: "{name} was at {state}"
  not_above: "{name} was at {state}, which is not above {limit}"
  not_below: "{name} was at {state}, which is not below {limit}"
  too_recent: "{name} had been {state} for only {length}"
  depends_on: "it is about {name}"
  in_another_zone: "{name} was in a zone other than home, and this condition does not count that as away"
  in_mode: "the attribute “{attribute}” of {name} was “{mode}”"
  other_attribute: "the attribute “{attribute}” of {name} did not have the value that it asks for"
  template: its template was not true
  template_with: "its template was not true, while {facts}"
  was_home: "{name} was at home"
  nobody_home: nobody was at home
  only_on: "it only runs {days}, and that was a {weekday}"
  only_at: "it only runs {limits}"
  after: "after {point}"
  before: "before {point}"
  clock: "{time}"
  by_the_sun: "{time}, which goes by the time of {sun}"
  wrong_time: it only runs on other days or at other times
  other_condition: I cannot say which

  since: "since {start}"
  many_times: "{times}, last {moment}"
  unexplained: "The automation {automation} should have been triggered {moments}, but no run is recorded, and I cannot tell why."
  other_zone: "It only reacts when {name} was in no zone before. Coming straight from a zone such as Work does not count, and I do not record those zones."
  cannot_tell: "The automation {automation} did not run {span}. I cannot tell whether it was triggered."
  cannot_tell_still: "The automation {automation} has not run {span}. I cannot tell whether it was triggered."
  no_history: &no_history "I have no record of the automation {automation} {span}."
  no_history_still: *no_history
  replayed: I replayed the automation as it is set up now.
