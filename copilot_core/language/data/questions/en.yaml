# What the words of a question do. A key is one or more tags, some with a value; docs/questions.md says how
# they combine. In a phrase, (a|b) stands for either, and ~ for any German adjective ending. A phrase may
# stand under several keys. The names of things and places are in the lexicon.
en:
  # The measure
  count: >-
    how (often|frequently), (how many|number of|no of|amount of|count of) (times|occasions|cycles|runs|events|triggers),
    (only|just|more than) once, twice, how many time, count, counts, counted, tally, frequency, times
  duration: >-
    how (long|lng), how much time, how many (hours|minutes|seconds|mins|hrs), (number|amount) of (hours|minutes|time),
    duration, runtime, uptime, (run|running|total|usage|operating|burn|screen|viewing|overall|cumulative) time,
    length of time, (total|operating) (hours|minutes), time spent, how much of the time
  duration state=on: on time, ontime
  duration state=open: open time
  when: >-
    when, (what|which) time, at what (point|hour), how late, how early, time of, timestamp,
    what date, on what date
  when last how_long_ago: how long ago, how long since, how long (has it been|is it|it has been|it s been) since
  since_when: since when, since what time
  first: first, earliest, first time, very first, initially
  last: last, latest, last time, (most|more) recent, most recently, lastly, final, final time, very last
  min: >-
    minimum, min, lowest, smallest, low point, minimal, bottom out, bottomed out, trough,
    (drop|dropped|fall|fell|fallen|dip|dipped|sink|sank|decrease|decreased) to, (get|cool|cooled) down to
  max: >-
    maximum, max, highest, peak, peaked, biggest, largest, greatest, high point, maximal, top,
    strongest, spike, top out, topped out, (climb|climbed|rise|rose|risen|jump|jumped|increase|increased) to,
    (max|maxed) out, (shoot|shot|go|went|get|got|warm|warmed) up to
  min if_past: how low, low
  max if_past: how high, high
  min kind=temperature: coldest, coolest, chilliest, nippiest, frostiest, how cold did it get, freeze, froze
  max kind=temperature: warmest, hottest, toastiest, how (hot|warm) did it get
  max kind=humidity: most humid, dampest, steamiest, wettest, muggiest
  min kind=humidity: driest, least humid
  max kind=illuminance: brightest
  min kind=illuminance: darkest
  max kind=sound: loudest, noisiest
  min kind=sound: quietest
  max kind=carbon_dioxide: stuffiest
  worst: worst, at its worst
  trend=up: >-
    rise, rose, risen, rising, increase, increased, climb, climbed, jump, jumped
  trend=down: >-
    fall, fell, fallen, falling, drop, dropped, dropping, decrease, decreased, sink, sank
  trend=up kind=temperature: (warm|warmed) up
  trend=down kind=temperature: (cool|cooled) (down|off)
  trend: change, changed
  adjusts=down dims: dim, dims, dimmed, dimmed down, (get|got|go|went|become|became) (dimmer|dark)
  adjusts=up dims: brighten, brightens, brightened, dimmed up
  adjusts=down: turned down
  adjusts=up: turned up
  adjusts: adjusted
  by_how_much: how far, how many degrees
  reached: get, got, reach, reached, hit
  mean: average, averaging, averaged, averaged out, avg, mean, on average
  kind=temperature: how many degrees, how (warm|hot|toasty|mild|boiling), toasty, warm, hot, degrees, degree, celsius, fahrenheit
  kind=temperature downward: how (cold|cool|chilly|nippy|parky|frosty|freezing|fresh), nippy, cold, chilly
  kind=humidity: how (humid|damp|dry|muggy|steamy|clammy|sticky|moist), damp
  kind=illuminance: how bright, brightness, light (intensity|reading), illumination
  kind=illuminance downward: how dark
  kind=carbon_dioxide: how (stuffy|stale)
  kind=sound: how (loud|noisy)
  kind=battery: how charged, charge, charge level, state of charge
  kind=power: watts, in watts, how many watts
  kind=energy: in kwh
  kind=motion: >-
    sign of life, signs of life, footfall, foot traffic, stirred, stirring, wandered, activity, move, moved, moving, moves, walk, walked, walks, walking, (walked|walk) (through|past|by)
  consumption: >-
    consumption, consume, consumes, consumed, consuming, usage, get through, got through, getting through, guzzle, guzzled, gobble, gobbled, (chew|chewed|burn|burned|burnt|blow|blew|run|ran) through,
    (eat|ate|suck|sucked|rack|racked|clock|clocked|use|used) up, (go|went|gone) through
  use: >-
    use, uses, used, using, draw, draws, drew, drawn, drawing, burn, burned, burnt, pull, pulls, pulled, pulling,
    take, took
  use adds=solar: produce, produced, producing, generate, generated, generating
  use adds=export: exported, (feed|fed) (in|back)
  how_much: how much, how many (litres|liters|cubic metres|cubic meters|cubic feet|gallons|units), amount of
  how_much kind=energy: how many (kwh|kilowatt hours)
  how_many: how many, number of
  meter_level: meter reading, meter readings
  total: total, in total, altogether, overall, in all, combined, sum, all in all, cumulative, added up, all told
  stays: stay, stays, stayed, remain, remains, remained
  whole: all, whole, entire
  days: how many days, number of days
  when until: (until|till) (when|what time)
  throughout: all (day|day long), the (whole|entire) time, throughout, constantly, nonstop

  # Comparing and ranking
  more: more, higher, greater, bigger, busier
  less: less, fewer, lower, smaller
  more count: more (often|frequently|times)
  less count: less (often|frequently), fewer times
  more duration: longer, more (time|hours)
  less duration: shorter, less (time|long), fewer hours
  more kind=temperature: warmer, hotter
  less kind=temperature: colder, cooler, chillier
  more kind=humidity: more humid, damper
  less kind=humidity: drier, less humid
  more kind=illuminance: brighter
  less kind=illuminance: darker
  more kind=sound: louder, noisier
  less kind=sound: quieter
  most: most
  most which: top (3|5|10|three|five|ten), rank, ranking
  least: least, fewest
  most count: most (often|frequently|times), most number of times, busiest, most active
  least count: least (often|frequently), fewest times
  most duration: longest, most (time|hours)
  least duration: shortest, least time, fewest hours
  than: than, vs, versus, (compared|relative|opposed) (to|with), in comparison (to|with), against
  or: or
  compare: compare, compared, compares, comparison, difference, differ, stack up
  which_day: (which|what) day
  rate=day: per day, daily, each day, every day
  rate=week: (per|each|every) week, weekly, (a|an|the) (typical|normal|average) week
  rate=month: (per|each|every) month, monthly, (a|an|the) (typical|normal|average) month
  may_mean_per: a
  unsupported: >-
    except, excluding, without, apart from, other than, besides, unless, median, percentage of,
    per (quarter|hour|year|night|morning|evening|weekend), hourly, (which|what) (week|month|hour),
    (second|third|next) (to last|last|time|highest|lowest|longest|most), than (usual|normal|average),
    at (once|the same time), simultaneously, manually, automatically, by hand, in a row, should, by (itself|themselves),
    quarter (of an|) hour, day of the week, (which|what) weekday, (after|before) (leaving|having|making)
  excepts article: but (the|for|my|our)
  money: cost, costs, price, euros, dollars, pounds, money, bill, pay, paid

  # Other kinds of question
  why: >-
    why, how come, reason, cause, caused, what (caused|made|turned|switched|opened|closed|triggered|started),
    what set off, because of what
  who: who, whom
  where: where, whereabouts
  where indoors: (in which|in what) (room|area)
  list: (run|take|talk|walk) me through, rundown, roll call, list, show, enumerate, name, overview, display, inventory
  which: which, which one, which ones, which of
  what: what, whats, how
  exists: there, have, own
  plural: are, were, aren, weren
  which places: (which|what) (room|rooms|area|areas)
  places: rooms, areas
  floors: floors, storeys, zones
  things: device, devices, things, thing, entities, entity, everything, stuff, gadgets, equipment, appliance, appliances, kit, gear
  every: all, every, each, both, all of them, all of the
  together: both, together
  anything: anything, something
  any: any, anything, something, some, either, any of
  habit: >-
    usually, usual, typically, typical, normally, generally, habit, habits, routine, routines, pattern, patterns, tend,
    tends, mostly, regularly, commonly, as a rule, most of the time
  effect: happens, follows, comes next, happen next, afterwards
  precedes: what (turns|switches|triggers|causes|makes|opens|closes|starts), leads to, precedes
  agency: turns, switches, triggers, causes, makes, opens, closes, starts
  happened: happened, going on, went on in, been happening
  enter: enter, entering, (walk|go|come|step) into
  uses: depend, depends, rely, relies, control, controls, controlling, involve, involves, reference, references, affect, affects, linked, refer, refers
  mood: mood, vibe, atmosphere
  liking: prefer, prefers, preference, preferences, favourite, favorite, do (i|we) like, good for, suits, fits, remember
  suggestion: >-
    suggest, suggests, suggestion, suggestions, recommend, recommendation, recommendations, (any|automation) (ideas|tips),
    (can|could|should) (i|we|you) automate, (can|could|should) be automated, worth automating
  checkup: >-
    (anything|something|what s|what is|whats) (wrong|broken|amiss), (everything|all) (ok|okay|fine|alright|all right|good|well|working|in order),
    (any|are there) (problems|issues|findings|faults|trouble), check up, checkup, health check, (needs|need) (my|our|) attention,
    broken, (gone|went|fallen) (silent|quiet), stopped (working|reporting), not working
  document: >-
    manual, manuals, instructions, handbook, warranty, guarantee, document, documents, documentation, invoice, receipt,
    error code, what does
  document how_to: how (do|can|should) (i|you|we), how to
  future: will, tomorrow, forecast, next (week|month|year|weekend), going to be, gonna, predict
  order: >-
    turn, switch, set, open, close, shut, lock, unlock, dim, brighten, start, stop, play, pause, resume, raise, lower,
    activate, deactivate, enable, disable, toggle, put, make, increase, decrease, add, remind, arm, disarm, mute, run, cancel
  courtesy: >-
    please, pls, hey, hi, hello, ok, okay, (can|could|would|will) you, kindly, thanks, thank you, cheers, copilot,
    i should (like|love|be grateful|be glad|be obliged), (i d|i would) (appreciate it|be grateful|be glad|be obliged),
    (would you|) be so (kind|good) as to, if you (could|would|told me),
    home assistant, assistant, good (morning|evening|afternoon), um, uh, erm, hmm, oh, yo, sorry

  # States
  state=on: lit, lit up, light up, alight, burning, blazing, shining, glowing, armed, powered, powered up, enabled, activated, active, activation, activations, (switched|turned|came|come|comes|turn|turns|switch|put|flicked|flipped) on, switch ons
  state=on weak: on
  state=off: off, disarmed, disabled, deactivated, inactive, (went|go|goes|gone|turned|turn|switched|put) out, shut (off|down), powered down
  state=running: >-
    run, runs, ran, running, operate, operated, operating, in use, in operation, going, start, started, starts, began, begin, (kick|kicked|fire|fired) (in|up), watch, watched, watching, loads, cycles,
    whirr, whirring, whirred, humming, chug, chugging, spin, spinning, blaring, on the go, fired up, stuck on
  state=stopped: stop, stopped, stops, finish, finished, done, end, ended, idle
  state=open: open, opened, opens, opening, openings, ajar, raised, raise, aired, tilted, cracked, wide open, on the latch, (swung|swing|swings) open, (pulled|rolled|wound) up
  state=closed: closed, close, closes, closing, closings, shut, lowered, drawn, (pulled|rolled|wound) down
  state=open weak: up
  state=closed weak: down
  state=locked: locked, locking
  state=unlocked: unlock, unlocked, unlocks, unlocking
  state=playing: play, plays, played, playing
  state=paused: pause, paused
  state=docked: dock, docks, docked, (in|on|at) (the|its) (dock|base), (return|returned|go|went|back) to (the|its|) (dock|base)
  mode=heating: heat
  mode=cooling: cool
  state=heating: heated
  state=cooling: cooled, cooling

  state=triggered: >-
    trigger, triggers, triggered, triggering, detect, detects, detected, detection, detections, fire off, fired, trip, tripped,
    (pick|picked|picks) (up|anything up|something up|anyone up), sensed, sense, registered, register, notice, noticed, spotted, ring, rang, rung, press, pressed,
    presses, pushed, set off
  state=went_off: (go|goes|went|gone|going) off
  state=home: >-
    at home, (come|came|get|got|comes|gets|arrive|arrived|return|returned) (home|back|back home), (get|got|come|came|be|was|is) back, arrive, arrived, arrives, return, returned, present
  state=home weak preposition: (walk|walked|get|got|roll|rolled) in
  state=home weak: home, from (work|school|uni|college|shopping|the shops|the store|practice)
  state=away: >-
    away, absent, not (at|) home, away from home, out of the house, (leave|left|leaves|leaving) (home|the house),
    (leave|left|leaves|leaving|set off|set out) for (work|school|uni|college), (go|goes|went|head|headed|drive|drove) (off|out|) to (work|school|uni|college),
    depart, departed,
    (head|headed|pop|popped|nip|nipped|step|stepped) out, (head|headed|go|went) out (of|) the door, (head|headed) off, out and about
  departs: go, went, set off
  state=away weak: out, gone, leave, left, leaves
  state=unavailable: unavailable, offline, unreachable, disconnected, (drop|dropped) out, dropouts, outages
  state=changed: change, changed, changes, toggled, state changes
  state=sets weak: set
  state=up: rise, rose, (came|come) up
  state=down means=sun of_the_sun: sunset, sundown
  state=up means=sun of_the_sun: sunrise
  means=switch: switch
  means=lock: lock
  means=doorbell instead_of=door: ring, rang, rung
  state=open means=window: aired, (air|aired) (the|my|our) (room|flat|apartment|house), ventilate, ventilated
  means=heating: heated, heat
  means=TV: watch, watched, watching
  state=running means=washing_machine: wash, washes, washed, (loads|load) of (laundry|washing), (do|did|done) (the|) (laundry|washing)
  state=running means=vacuum: vacuumed, hoovered, vacuuming, hoovering
  state=running means=vacuum done_by=vacuum: clean, cleans, cleaned, cleaning, mop, mopped, mopping
  state=running means=sprinkler done_by=sprinkler: watered, irrigated, water the (lawn|garden)
  state=running means=dryer done_by=dryer: dried, drying
  means=media_player playback: music, (listen|listened|listening) (to|) (music|)
  state=running means=mower: mow, mowed, mown, mowing
  state=running means=coffee: brew, brewed
  people=any: anyone, anybody, someone, somebody, people, any one, some one, a soul
  people=none: nobody, no one, noone, no body, (house|home) (was|is|stood|) empty, empty (house|home)
  people=every: everyone, everybody, all of us, whole family
  us: we, us, our
  me: i, me, i mean, im, ive, myself
  possessive: its
  because: since
  amends: i (mean|meant), no wait, wait no, or rather, make that, i only care about, scratch that
  from_then=after: after that, afterwards, later on
  from_then=since: since then, since that
  they: he, she, they
  remark: because, cause, cos, cuz, as i, if (that|it|you|possible), or am i, just in case
  negation: no, not, t, never, didnt, wasnt, isnt, werent, arent, hasnt
  above: above, over, (more|higher|greater) than, exceed, exceeded, exceeds, exceeding, in excess of, beyond
  below: below, under, (less|lower) than, beneath
  above kind=temperature: (warmer|hotter) than
  below kind=temperature: (colder|cooler) than
  below=0 limit_unit=°C kind=temperature: (below|under) freezing (point|), sub zero, subzero, frost
  minus: minus
  measure_unit: ppm, percent, lx, db, degrees, degree
  measure_unit=°C: c, celsius
  measure_unit=°F: f, fahrenheit
  measure_unit=W: w, watts
  measure_unit=kW: kw, kilowatts
  measure_unit=kWh kind=energy: kwh
  measure_unit=m³: m3, cubic (metres|meters)
  measure_unit=L: l, litres, liters
  measure_unit=gal: gal, gallons
  measure_unit=ft³: ft3, cubic feet
  in_unit=L: (how many|in|) (litres|liters)
  in_unit=gal: (how many|) gallons
  in_unit=m³: m3, (how many|) cubic (metres|meters)
  in_unit=ft³: ft3, (how many|) cubic feet
  in_unit=kWh: (how many|in|) kwh, how many kilowatt hours
  in_unit=°C: celsius
  in_unit=°F: fahrenheit
  while: while, whilst, whenever, as long as, during the time, at a time when, at times when, if
  absence: absence
  joins: when, with, during
  change: >-
    opened, turned, switched, flicked, went, came, started, triggered, detected, rang, (switched|turned|put|flicked) on,
    (went|turned|switched|put) out, went off
  occasion: (first|last) time, at the time
  nearly: just, right, shortly, soon, immediately, directly, straight

  # Time
  day=0: today, todays, this day
  day=-1: yesterday, yesterdays, yday
  day=-2: day before yesterday, day before last
  day=0 part=tonight: tonight
  day=-1 part=night: last night, (this|the) past night
  part=night loose overnight: overnight, over night
  day=-2 part=night: night before last
  now: now, right now, these days, as we speak, at the mo, as of now, at this point, currently, current, at the moment, at present, presently, atm, this (very|) (moment|minute|instant|second), just now
  ever: ever, all time, of all time, on record, in history, since records began, since the beginning of (the|) (data|record|recording)
  lately: recently, lately, of late, (last|past) (few|couple of|several) days
  part=forenoon: morning
  part=noon: lunchtime, lunch time
  part=afternoon: afternoon
  part=evening: evening
  part=forenoon loose: in the morning
  part=afternoon loose: in the afternoon
  part=evening loose: in the evening
  part=night maybe_name: night
  part=night loose: at night, night time, nighttime
  part=daytime loose: daytime, during the day, day time
  part=forenoon recurring: mornings
  part=afternoon recurring: afternoons
  part=evening recurring: evenings
  part=night recurring: nights
  clock=720: noon, midday
  clock=1440: midnight
  half_day=0: am, a m
  half_day=12: pm, p m
  o_clock: o clock, oclock, sharp, ish
  side=1: past, after
  side=-1: to, before
  then: that (day|night|morning|evening|week), then, at the time, back then
  minutes=30: half past
  minutes=15: (a|) quarter (past|after)
  minutes=-15: (a|) quarter to
  weekday=0: monday, mon
  weekday=1: tuesday, tue, tues
  weekday=2: wednesday, wed, weds
  weekday=3: thursday, thu, thur, thurs
  weekday=4: friday, fri
  weekday=5: saturday, sat
  weekday=6: sunday
  weekdays=0: mondays, (every|each) monday
  weekdays=1: tuesdays, (every|each) tuesday
  weekdays=2: wednesdays, (every|each) wednesday
  weekdays=3: thursdays, (every|each) thursday
  weekdays=4: fridays, (every|each) friday
  weekdays=5: saturdays, (every|each) saturday
  weekdays=6: sundays, (every|each) sunday
  weekdays=01234: weekdays, workdays, working days, a weekday, weekday
  weekdays=56: weekends
  unit=minute: minute, minutes, min, mins
  unit=hour: hour, hours, hr, hrs, h
  unit=day: day, days, d
  unit=week: week, weeks, wk
  unit=fortnight: fortnight
  unit=weekend: weekend, wknd
  unit=month: month, months
  unit=quarter: quarter
  unit=year: year, years
  quarter=1: q1, (first|1st) quarter
  quarter=2: q2, (second|2nd) quarter
  quarter=3: q3, (third|3rd) quarter
  quarter=4: q4, (fourth|4th) quarter
  this unit=week: (this|the|) week to date
  this unit=month: (this|the|) month to date, mtd
  this unit=year: (this|the|) year to date, ytd
  # By the month in which it begins in the north.
  season=3: spring, springtime
  season=6: summer, summertime
  season=9: autumn, fall
  season=12: winter, wintertime
  half: half
  into: into
  same_time: this time, same time
  week_of: week (of|commencing|beginning|starting)
  calendar_week: calendar week, cw, week number
  earlier: last, previous, prior, preceding
  rolling: past, (in|over|during|within|for) the last
  this: this, current, present
  before_last: before last
  preceding=day: day before, previous day
  preceding=week: week before
  preceding=weekend: weekend before
  preceding=month: month before
  preceding=year: year before
  ago: ago, back
  part_of: (end|middle|rest) of, mid
  end_of: end of
  start_of: start of, beginning of
  link=since: since, starting, starting from, ever since, as of
  link=between: between
  link=from: from
  link=to: to, until, till, til, through, thru, up (to|until), up to and including, up till
  up_to: until, till, til, up (until|till)
  link=and: and
  link=after: after, later than
  link=before: before, prior to, earlier than
  at: at, around, about, approximately, roughly, round, circa
  number=0: zero
  number=2: couple of
  number=100: (a|one|) hundred
  number=1000: (a|one|) thousand
  number=1.5: one and a half
  number=0.5: half an, half a, half
  date=12-24: christmas eve
  date=12-25: christmas day
  date=12-31: new year s eve, new years eve
  date=1-1: new year s day, new years day
  date=12-26: boxing day
  date=2-14: (st|) (valentine s|valentines) (day|)
  date=3-17: st (patrick s|patricks) day
  date=10-31: halloween
  doubtful_month: may
  after_a_modal: i, we, you, have, be, not, just, well

  # Words that hold a sentence together
  article: the, my, our, this, that, these, those, its, their, his, her, your
  article one: a, an
  preposition: in, on, at, of, for, by, with, from, during, into, onto, within, inside, near, across, over, about, around, to, per
  asks: is, are, was, were, did, does, do, has, have, had, isn, aren, wasn, weren, didn, hasn, haven, doesn, whether, if
  copula: is, are, was, were, isn, aren, wasn, weren, been, s
  did: did, didn
  past: was, were, did, had, wasn, weren, didn, been, went, came, got, ran, stayed, used, consumed, drew
  ongoing: has, have, hasn, is, are, s
  continues: and, what about, how about, also, same for, and what about, and how about
  pronoun: it, that, they, them, that one
  yes: yes, yeah, yep, yup, sure, correct, exactly, right, indeed
  no: no, nope, none, neither, never mind, nevermind, cancel, forget it
  indoors: indoors, indoor, inside
  reading: level, levels, value, values, reading, readings
  setting: set (to|at), set point, setpoint, target, setting
  maybe_name: right, left, back, side, main, little, big, reading, top, lower
  filler: >-
    s, d, ll, ve, m, re, be, being, there, here, you, tell, know, let, give, find, find out, check, look, look up, see, saw, seen,
    say, says, said, want, wanted, wanna, like, love, need, wonder, wondering, wondered, curious, curiosity, interested, idea,
    any idea, happen to, remind me, do you remember, recall,
    (can t|cant|cannot|don t|dont|do not) (remember|recall|know), not sure, no idea, any chance, quick, real quick, quickly, question, just, so, so far, thus far, to date, up to now,
    until now, yet, already, still, again, actually, really, exactly, precisely, even, only, then, well, but, as, too, very, quite,
    anyway, honestly, basically, maybe, perhaps, possibly, probably, mate, buddy, dude, by the way, btw, at all, once, out of (curiosity|interest),
    by any chance, in the end, end up, ended up, (add|adds|added) up to, work out, worked out, figure out, calculate, according to,
    can, could, would, might, go, goes, get, gets, getting, gotten, come, comes, stay, stays, staying, remain, remained, keep, kept,
    stand, stood, standing, sit, sitting, spend, spent, turn, turning, turned, switched, switching, flick, flicked, flip, flipped,
    put, set, shows, showed, shown, showing, read, reads, report, reports, reported, record, recorded, log, logged, measure,
    measured, measures, measurement, measurements, readings, value, values, level, levels, state, status, position, figure, number,
    amount, concentration, relative, data, history, time, point, moment, period, whole, entire, full, complete, course, alone,
    earlier, house, household, flat, apartment, place, smart, located, installed, available, assigned, belong, belongs, belonging,
    exist, own, known, set up, air, lasted, occur, occurred, happen, event, events, instances, in (minutes|hours|seconds|litres|liters),
    inclusive, included, including, forget, forgot, accidentally, one, ones, he, she, mine, ours, bit, kind of, sort of, help, able,
    reckon, fancy, bother, trouble, bloody, damn, darn, blooming, flipping, stupid, silly, old, good, nice, great, alright, cool, ta,
    literally, totally, definitely, certainly, surely, truly, seriously, frankly, simply, properly, finally, eventually, originally,
    apparently, supposedly, obviously, anyhow, though, either way, lol, plz, thx, u, ur, ya, innit, eh, huh, gimme, lemme, gotta, kinda,
    ask, asking, answer, info, information, details, stats, statistics, numbers, figures, score, verdict, result, results, ballpark,
    pull up, dig up, dig out, fetch, grab, confirm, double check, verify, settle, spit out, got, sure, make sure, manage, managed, seem,
    seems, hovering, hover, hovered, leaving, having, making, made, clocked, logging, recording, reporting, measuring, saying, lying,
    hanging, everywhere, anywhere, somewhere, round here, stretch, span, window of time, separate, individual, different, actual,
    exact, precise, grand, lot, lots, pretty, fairly, rather, absolute, absolutely, outright, such, percentage, counting back (from now|), one more (thing|question), another (thing|question), as in,
    yourself, thingy, howd, wise, hog, hooked up, wired up, plugged in, rigged up, at any one moment, clothes,
    or (not|no|what), just gone, just past, gone by, think, guess, thought, mind, telling, knowing, much, many, doing, looking, ambient, date, long, hit, mark, worth, way
