# The words of a wish for an automation. parsing/phrases.py explains the format, and parsing/automating/marks.py the fields.
# What a wish waits for is read with the words of questions.
phrases_wishes:
  # Between clauses
  joint=when: >-
    when, whenever, as soon as, (every|each|any) time, anytime, once, the (moment|minute|second), in case, in (the|) (event|case) of, wen
  joint=when may_ask: if
  joint=when may_be_timed delays: after, (just|right) after
  joint=when negates: without, (of|with) no, without any
  joint=if_only: (but|) only (if|when|while|once), provided (that|), but just (if|when), assuming
  joint=while: while, whilst, (for|) as long as
  joint=unless: unless, except (if|when|while), (but|) not (if|when|while), (but|) skip (it|that|) (if|when)
  joint=until may_be_timed: until, till, til
  link=and: and, but, plus, as well as, and also, and then
  link=or: or
  then: then, means
  purpose therefore: so
  therefore: therefore, that s why, thats why
  purpose: so that, because, cause, cos, coz, cuz, bc, b c, since, as i, as we, to save, to stop, before (mum|mom|dad|anyone|i forget), to keep, in order to, otherwise, before it

  # What is done
  orders: turn, switch, put, set, flip, flick, change, keep, bring, have, get, leave, pull, roll, send, stick, pop, knock, let, give, power, wake, make, trun, swich
  does=on particle: on
  does=off particle: off, out
  does=up particle: up
  does=down particle: down
  does=on: (come|go|came|went|stay|comes|turns|switches) on, light up, running
  does=off: (go|goes|went) (off|out), (turns|switches) off
  does=down: (go|come|went|came) down
  does=up: (go|come|went|came) up
  does=on orders: activate, enable, power (on|up), fire up
  does=off orders: deactivate, disable, kill, cut, cut (the|) power to, shut (off|down), power (off|down), cut off
  does=open orders: open
  does=close orders: close, shut, draw
  does=up orders: raise, increase, brighten, boost, bump, bump up, warm, warm up, heat, heat up, preheat, crank (up|)
  does=down orders: lower, drop, reduce, decrease
  does=dim orders: dim
  does=start orders: start, run, play, resume, kick off
  does=stop orders: stop
  does=pause orders: pause
  does=dock: (back|) to (the|its) (dock|base|station), home
  does=dock orders: dock
  does=guard orders: lock, unlock, arm, disarm, lock up
  modal pronoun: (i|we) (want|need|wanna), (i d|we d|i would|we would|id) (like|love)
  modal: >-
    should, must, (needs|need|has|have|ought) to, make sure (that|), set (up|) (a|the) timer so (that|)
  modal wishful: >-
    (it d|it would|would|itd) be (really|so|) (nice|great|good|handy|cool|lovely|useful|helpful|brilliant|awesome) (if|to), i wish,
    (i d|i would) (like|love) it if
  forbids: (don t|dont|do not|never) (let|leave|keep), (shouldn t|shouldnt|should not|should never|mustn t|must not|must never), (i|we) don t want
  polite: >-
    (can|could|would|will) (you|u|we|the house), (can|could|may) i (please|) (get|have), is it possible to, is there (a|any) way (to|you can|you could),
    any chance (you can|you could|of), would you mind
  polite filler: please, pls, plz
  filler: >-
    hey, hi, hello, ok, okay, thanks, thank you, thx, cheers, just, also, automatically, by itself, by themselves, on its own, for (me|us),
    (straight|right) away, immediately, at once, only, but only, actually, maybe, oh, completely, properly, already, be, to be, copilot, of course, obviously, itself, themselves, would,
   
    (create|make|add|set up|write) (an|a|) (automation|rule) (that|to|which|for|), new (automation|rule), automation, i mean, sharp, for good, like, lol, haha, for once, each time, every time, either way,
    tho, though, pleease, pleeease, please and thank you, whatever (the|) time (it is|), right now, mate, about it, instantly, quickly, always just, simply
  filler recurs: always, from now on, (every|each) year, in (the|) future, every (single|) day, each day, daily, everyday, ever, at any (time|point), automatically
  likewise: too, also, (the|) same (for|with|goes for)
  filler likewise: as well
  filler both: both, both of
  looks: check, check on, look at, keep an eye on, watch, monitor
  same_days: on (those|these|such) days
  narrows: only, but only, just, at most, at the most, no more than, max, not, never, except, repeat, keep
  orders undoes: >-
    (put|set|turn|switch|change) (it|them|everything) back (to what it was|to how it was|as it was|to normal|how it was), undo (it|that),
    restore (it|them)
  vague: >-
    a (bit|little|while|moment|tad|touch), a few, a couple (of|), briefly, slowly, gradually, fade, fading, dimly, softly, faintly, gently, slightly,
    whichever (is|comes) (later|last), randomly, random, sometimes, occasionally, soon, shortly
  again: again, back, back again
  levels: to, on, down to, up to, back (down|up|) to
  relative: by
  levels may_be_timed: at
  percent=50: half, halfway, half way, half (brightness|open|speed)
  percent=100: full, full (brightness|speed|volume|blast|whack), (max|maximum) (brightness|speed|), all the way up
  filler levels: (brightness|volume|speed) (of|to|at), with
  "look=hue:0": (in|to|) red
  "look=hue:30": (in|to|) orange
  "look=hue:55": (in|to|) yellow
  "look=hue:120": (in|to|) green
  "look=hue:180": (in|to|) turquoise
  "look=hue:240": (in|to|) blue
  "look=hue:280": (in|to|) purple, violet
  "look=hue:320": (in|to|) pink
  "look=color_temp_kelvin:2700": (in|to|) warm white
  "look=color_temp_kelvin:5000": (in|to|) (cool|cold|bright) white
  "look=flash:1 orders": flash, blink
  but_for: except, except for, apart from, but not, other than, excluding, besides

  # Notices
  tells: >-
    notify, msg, warn, alert, ping, text, message, buzz, nudge, nag, inform, shout, yell, (a|an) (quick|phone|push|) (notification|notif|message|alert|warning|ping|text|heads up|push|notice),
    notification, (to|) (be|get) (told|notified|warned|alerted|informed|pinged), (to|) hear about it, let (me|us) know (about it|), to know, give (me|us) a (shout|buzz|nudge)
  tells may_ask: tell, lmk, let (me|us) know, know
  tells recipient=me: (go|come|be sent) (straight|right|) to my phone
  tells reports recipient=me: (send|text|message) me
  tells reminds: remind, a reminder, reminder, be reminded
  tells speaks: announce, say, read out, (play|make) an announcement, an announcement
  with_reading: with the (reading|value|current value|current reading)
  phone: (to|on|) (the|) phone, phones, mobile, s phone
  recipient=them: her, him, them
  recipient=me: me, (to|on) my (phone|watch|mobile), my phone
  recipient=us: us, everyone, everybody, (to|on|) (our|all|all our|both|everyone s|everybody s) phones, both of us, all of us, (all|the) (three|four|five|3|4|5) of us, us (all|both), the two of us, the family
  says: that, saying, to say, with the (text|message)
  present: is, are, s, re, m, has, ve, (is|are|s|gets|been) set, it s, (is|are|has|have|s) been, been, isn t, aren t, hasn t, haven t, there s
  present filler: theres
  present negates: isnt, arent, hasnt, havent, (isn|aren|hasn|haven) t, (doesn|don) t, doesnt
  happens: (comes|turns|switches) on, (goes|turns|switches) off, goes out, gets, goes, drops, falls, rises, climbs, exceeds, reaches, hits, stays, becomes, dips, passes, comes, leaves, starts, stops
  past: was, were, did, didn t, wasn t, came, went, ran, rang, began, rose, fell, got, (should|must) (have|ve), yesterday, ago, last (night|week|month)
  participle: left, shut, set, hit, lit

  # What it waits for
  negates: stop (turning|switching|putting|opening|closing|dimming|telling|sending|notifying|reminding|warning), no, not, no more, no longer, never
  same_room: >-
    its, their, its own, their own, (in|for|of) (that|the same|the respective|that same) room, that room s, in there, the (matching|corresponding)
  finished: done, finished, finishes, ready, through, charged, fully charged, (done|finished|finishes) charging
  reaches=either: reaches, hits, (gets|goes) to, has (reached|hit), (warms|heats|cools|goes|gets) (up|down|) past, passes, crosses, past
  reaches=up: (rises|climbs|creeps) (up|) (to|past), (is|s|gets|goes|warms|heats) up to, (warms|heats) (up|) past, is charged to
  reaches=down: (drops|falls|dips|sinks) (down|) (to|past), (is|s|gets|goes|cools|runs) down to, cools (down|) past
  supposes: >-
    should, opening, closing, shutting, unlocking, locking, arming, disarming, leaving, coming, arriving, getting, starting, pausing,
    turning, switching, ringing, a (ring|press), someone, somebody, anyone, anybody
  still: still
  sun=sunset: (at|around|by|) (sunset|sundown|dusk|nightfall)
  sun=sunrise: (at|around|by|) (sunrise|dawn|daybreak)
  side=before: before, ahead of
  side=after delays may_be_timed joint=when: after
  side=after delays: after (switching|turning) (it|) on
  other: he, she, (he|she) s
  lasting: for, (more|longer) than, over, at least, or (more|longer), straight, in a row, about, around
  delays: in, later, afterwards, within
  speaker pronoun: i, we, he, she, they, i ll
  speaker pronoun present: that (s|ll), thats, im, ive, i (m|am|ve), (he|she) s, hes, shes
  speaker: it, that, this, my, our, its, there, nobody, it s
  owns: her, his
  mine: my
  motion: motion, movement
  half_day=0: get up, wake up, waking up, getting up, breakfast, shower
  half_day=12: bed, bedtime, dinner, asleep
  generic: light, lights, lamps, lighting, blind, blinds, radiator, radiators, heating, fans, thermostats, speakers, plugs
  once: tomorrow, tonight, today, next (week|monday|tuesday|wednesday|thursday|friday|saturday|sunday|weekend), this (evening|afternoon|weekend)
  once_a_day: >-
    (but|) (only|just|at most|no more than|max|) once (a|per) day (is plenty|is enough|at most|max|only|)
  monthly: of (every|each|the) month, (every|each) month
  weekdays=01234 half_day=0: (on|) (school|work) mornings, (every|each) school morning
  weekdays=01236 half_day=12: (on|) (school|work|week) nights, (on|) weeknights, (every|each) (weeknight|school night)

# Each phrase is read as the words of its key.
wish_rewordings:
  there is motion: >-
    (someone|somebody|anyone|anybody|i|we|you) (walks|walk|comes|come|goes|go|steps|step) (in|in there|through|past|by),
    (someone|somebody|anyone|anybody) (moves|is moving|s moving|is in there|s in there), it (sees|detects|senses) (someone|somebody|motion|movement)
  there is motion in: >-
    (someone|somebody|anyone|anybody|i|we|you) (walks|walk|comes|come|goes|go|steps|step) (into|onto|in to|on to|across|along),
    (someone|somebody|anyone|anybody|i|we|you) (enters|enter), (someone|somebody|anyone|anybody) (moves|is moving|s moving) (in|on)
  solar power is: (the|our|) (solar|) panels (are|have been|) (making|producing|generating|make|produce|generate), (we re|we are) (making|producing|generating)
  when motion: (on|with|upon) (motion|movement)
  no motion: the last (motion|movement), (it s|it has|its) been (still|quiet), it (goes|is) (still|quiet), (nobody|no one|nothing) (has|s|) moved, (nobody|no one) (has|s) been (in there|there), (nobody|no one) (is|s) (in there|there)
  15 minutes: (a|) quarter of an hour
  90 minutes: (an|one) hour and a half
  when i press the: pressing the, a press (of|on) the
  can you make the: (can|could) the
  been no motion: been none
  nobody: none of us, neither of us
  turn on: wake me (up|) with
  comes home: (is|s) back home
  the led strip: the strip
  my led strip: my strip
  minutes: min, minuts, minites, minuets
  everyone is: everyones, everybodys
  everyone is out: (everyone|everybody) (s|is|has) gone out
  nobody is: nobodys, noones, no ones
  someone is: someones, somebodys
  after sunset: (between|from) (sunset|dusk) (and|to|until|till) (sunrise|dawn), after dark, in the dark
  before sunset: (between|from) (sunrise|dawn) (and|to|until|till) (sunset|dusk), in daylight
  only if nobody is home: with (nobody|no one) (at|) home, with (nobody|no one) in
  doorbell rings: doorbell goes, bell goes
  ceiling: big, overhead
  ceiling light: main light
  i leave: i (go|head|pop|step) out, i m leaving
  we leave: we (all|) (go|head) out, we all leave
  send me a message: send me (something|a line|a note), drop me a (line|note)
  monday to friday: mon fri, m f
  power is below 1 W: >-
    (stops|stopped) (using|drawing|pulling) (any|) (power|electricity), (uses|draws|is using|is drawing) no (power|electricity), (loses|has no) power
  when: if and when, the (instant|very moment)
  is: stays, remains, stands, sits
  is below: (is|s|goes|gets|drops|falls) back (under|below|down to)
  is above: (is|s|goes|gets|rises|climbs) back (over|above|up to)
  is armed away: (is|s|gets|has been) (set|switched|put) to away (mode|)
  is armed home: (is|s|gets|has been) (set|switched|put) to home (mode|)
  is armed night: (is|s|gets|has been) (set|switched|put) to night (mode|)
  the first person: the first (of us|one)
  home first: (back|home) to an empty house
  the last person leaves: the last (of us|one) (leaves|goes out|has left|is out|has gone)
  level: percentage
  i am not home: i (m|am) not there (myself|), im not there
  the tv is playing: (a|the) (film|movie) (s|is) playing
  is not armed: (isn t|isnt|is not|s not) set
  put it: (it|they) can go
  without motion: of (no one|nobody|nothing) moving
  message her: send her
  message him: send him
  send it home: send (him|her) (home|back)
  nobody is home: (we re|we are) all (out|away)
  home alone: the only one (at|) home, the only one in (the house|)
  it closes: (he|she|i|we|they|someone|somebody) (shuts|closes|shut|close) it
  it opens: (he|she|i|we|they|someone|somebody) (opens|open) it
  stop: stop (whatever|what|anything) (s|is|that s|) playing on
  playing on: >-
    (a|the) (film|movie|show|video) (starts|begins|plays|is playing|starts playing) on,
    (i|we|someone|somebody) (start|starts|play|plays|watch|put|puts|start watching) (something|anything|a film|a movie) on
  after: give it, wait
  remind me at: (set|set up|create|add|make) a reminder for
  remind me: (set|set up|create|add|make) a reminder
  please turn: how about (turning|switching|putting|having)
  someone comes home: (coming|arriving|getting) home
  can you make my: (can|could) my
  "1:30": half (one|1)
  "2:30": half (two|2)
  "3:30": half (three|3)
  "4:30": half (four|4)
  "5:30": half (five|5)
  "6:30": half (six|6)
  "7:30": half (seven|7)
  "8:30": half (eight|8)
  "9:30": half (nine|9)
  "10:30": half (ten|10)
  "11:30": half (eleven|11)
  "12:30": half (twelve|12)
