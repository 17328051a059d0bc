# The words that shape a question. parsing/phrases.py explains the format, and parsing/cues.py the fields.
# What marks a past participle, and up to which hour "at 3" is in the afternoon.
participles: \w+ed
afternoon_until: "06:59"
compounds:
  never_parts: the, our, this, that, its, his, her, for, with, from, into, over, are, was, were, did, has, had, hey, they, them, fall, spring, and, not, one, ten, all, any, you, can, see, out, off
  always_apart: consumption, usage, cost, costs
phrases_asking:
  # Question words
  asks=what: how, how (is|s|was) it looking
  asks=what may_pick: what, whats
  asks=which: which, which (one|ones|of)
  asks=who: which (one|) of (us|you|the kids|the children|the boys|the girls|the family), who of us, who, whom, whos
  asks=where: where, whereabouts
  asks=why: >-
    why, how come, reason, cause of, caused, because of what, for what reason,
    what (caused|made|triggered|set off), what s behind
  asks=when: >-
    when, (at|) (what|which) time, (at|) what (point|hour), how (late|early), time of, timestamp, (on|) what date,
    when exactly, what times
  asks=since: since (when|what time), how long (for|) now
  asks=until: how late (was|were|did), (until|till) (when|what time)
  asks=ago: how long ago, how long since, how long (has it been|is it|it has been|it s been) since, how many (days|hours|minutes) (ago|since)
  asks=how_much: how much, amount of, how far, how many units
  asks=how_much quantity=energy unit=kWh: how many (kwh|kilowatt hours)
  asks=how_much quantity=volume unit=L: how many (litres|liters)
  asks=how_much quantity=volume unit=gal: how many gallons
  asks=how_much quantity=volume unit=m³: how many (m3|cubic metres|cubic meters)
  asks=how_much quantity=volume unit=ft³: how many (ft3|cubic feet)
  asks=how_much quantity=volume unit=CCF: how many ccf
  asks=how_much unit=mi: how many miles
  asks=how_much unit=km: how many (km|kms|kilometres|kilometers)
  asks=how_much quantity=power unit=W: how many watts
  asks=how_much quantity=temperature: (by|) how many degrees
  asks=how_many: how many, number of
  asks=list: (run|take|talk|walk) me through, rundown, roll call, list, show, enumerate, overview, display, inventory

  # Measures
  measure=count: >-
    how (often|frequently), (how many|number of|no of|amount of|count of) (separate|different|) (times|time|occasions|events|triggers),
    (only|just) once, twice, count, counts, counted, tally, frequency, times
  measure=duration: >-
    length,
    how (long|lng), how much time, how many (hours|minutes|seconds|mins|hrs), (number|amount) of (hours|minutes|time),
    duration, uptime, (total|overall|cumulative) time, length of time, (total|operating) (hours|minutes), time spent, hours of,
    how (soon|quickly), hours, minutes
  measure=duration names: runtime, ontime, downtime, (run|running|usage|operating|burn|screen|viewing|on|open) time
  measure=share: >-
    what (percent|percentage), how many percent,
    (what|which|) (share|fraction|proportion|percentage|percent|part) of (the|) (time|day|week|month), how much of the (time|day|week|month),
    (what|which) (share|fraction|proportion), share of, duty cycle, (what|) (percentage|percent) of
  measure=cost: >-
    cost, costs, costing, (pay|paid|paying) (for|), bill, money, (spend|spent|spending) on, how (expensive|dear), in (euros|dollars|pounds),
    how many (euros|dollars|pounds), set (us|me) back
  measure=cost names: earn, earned, earnings
  measure=cost extreme=highest: most expensive, dearest, priciest, costliest
  measure=cost extreme=lowest: cheapest, least expensive
  measure=cost more=more: more expensive, dearer
  measure=cost more=less: cheaper
  measure=state: (state|status) of
  measure=state names: meter (reading|readings)
  typical=mean reached: (min|minimum|low|lowest|lows) and (max|maximum|high|highest|highs), (max|maximum|high|highest|highs) and (min|minimum|low|lowest|lows)
  typical=mean: average, averaging, averaged, averaged out, avg, mean, on average
  defines: mean, means, stand for
  typical=median: median
  typical=usual: >-
    usually, usual, typically, typical, normally, normal, generally, habit, habits, routines, pattern, patterns, tend,
    tends, mostly, regularly, commonly, as a rule, most of the time, most days, on most days
  order=first adjective: earliest
  order=last adjective: latest
  order=first: first, (for|) (the|) first time, very first, initially
  order=last: last, (for|) (the|) last time, (most|more) recent, most recently, lastly, final, final time, very last

  # Highest and lowest
  extreme=lowest: >-
    minimum, min, lowest, smallest, low point, minimal, bottom out, bottomed out, trough, least, fewest,
    (drop|dropped|fall|fell|fallen|dip|dipped|sink|sank|decrease|decreased) to, (get|cool|cooled) down to, the low
  extreme=highest: >-
    maximum, max, highest, peak, peaked, biggest, largest, greatest, high point, maximal, top, most, best, worst, at its worst, heaviest,
    strongest, spike, top out, topped out, (climb|climbed|rise|rose|risen|jump|jumped|increase|increased) to, the high,
    maxed out
  extreme=highest measure=count: most (often|frequently|frequent|times), most number of times, busiest, most active
  extreme=lowest measure=count: least (often|frequently), fewest times
  extreme=highest measure=duration: longest, most (time|hours)
  extreme=lowest measure=duration: shortest, least time, fewest hours, quickest
  extreme=highest top=3: top (3|three)
  extreme=highest top=5: top (5|five), rank, ranking
  extreme=highest top=10: top (10|ten)
  extreme=lowest adjective quantity=temperature: coldest, coolest, chilliest, nippiest, frostiest
  extreme=highest adjective quantity=temperature: warmest, hottest, toastiest
  extreme=highest adjective quantity=humidity: most humid, dampest, steamiest, wettest, muggiest
  extreme=lowest adjective quantity=humidity: driest, least humid
  extreme=highest adjective quantity=illuminance: brightest
  extreme=lowest adjective quantity=illuminance: darkest
  extreme=highest adjective quantity=sound: loudest, noisiest
  extreme=lowest adjective quantity=sound: quietest
  extreme=lowest adjective quantity=battery: emptiest, flattest, most (drained|depleted)
  extreme=highest adjective quantity=battery: fullest, most charged
  extreme=highest adjective quantity=carbon_dioxide: stuffiest
  leaning=lowest: how low
  leaning=highest: how high
  reached harmless: get, got, reach, reached, hit, gotten

  # Quantities
  quantity=temperature: how (warm|hot|toasty|mild|boiling), toasty, warm, hot, degrees, degree
  quantity=temperature leaning=lowest: how (cold|cool|chilly|nippy|parky|frosty|freezing|fresh), nippy, cold, chilly
  quantity=humidity: how (humid|damp|muggy|steamy|clammy|sticky|moist)
  quantity=humidity leaning=lowest: how dry
  quantity=illuminance: how bright, light (intensity|reading), illumination
  quantity=illuminance leaning=lowest: how dark
  quantity=carbon_dioxide: how (stuffy|stale)
  quantity=sound: how (loud|noisy)
  quantity=battery: how much (charge|battery|juice), how (charged|full), charge level, state of charge
  quantity=price: price, prices, tariff, rate, per (kwh|kilowatt hour)
  quantity=power unit=W: watts, in watts, wattage
  quantity=power unit=kW: in (kw|kilowatts)
  quantity=energy unit=kWh: (in|) kwh, (in|) kilowatt hours
  quantity=volume unit=L: (in|) (litres|liters)
  quantity=volume unit=gal: (in|) gallons
  quantity=volume unit=m³: (in|) m3, (in|) cubic (metres|meters)
  quantity=volume unit=ft³: (in|) ft3, (in|) cubic feet
  quantity=temperature unit=°C: (in|) celsius
  quantity=temperature unit=°F: (in|) fahrenheit

  # Rising and falling. These verbs may also tell a state, so they go on to the subject.
  trend=up names: rise, rose, risen, rising, increase, increased, climb, climbed, jump, jumped, (go|went|gone) up
  trend=down names: fall, fell, fallen, falling, drop, dropped, dropping, decrease, decreased, sink, sank, (go|went|gone) down
  trend=up names quantity=temperature: (warm|warmed|heat|heated) up
  trend=down names quantity=temperature: (cool|cooled) (down|off)
  trend=any names: change, changed

  # Comparing
  more=more: more, higher, greater, bigger, busier
  more=less: less, fewer, lower, smaller
  more=more measure=count: more (often|frequently|times)
  more=less measure=count: less (often|frequently), fewer times
  more=more measure=duration: longer, more (time|hours)
  more=less measure=duration: shorter, less (time|long), fewer hours
  more=more adjective quantity=temperature: warmer, hotter
  more=less adjective quantity=temperature: colder, cooler, chillier
  more=more adjective quantity=humidity: more humid, damper
  more=less adjective quantity=humidity: drier, less humid
  more=more adjective quantity=illuminance: brighter
  more=less adjective quantity=illuminance: darker
  more=more adjective quantity=sound: louder, noisier
  more=less adjective quantity=sound: quieter
  compares joint=than: than, vs, versus, (compared|relative|opposed) (to|with), in comparison (to|with), against
  compares: compare, compared, compares, comparison, difference, differ, stack up
  than_usual: (than|compared to|compared with) (usual|normal|normally|average), than we (usually|normally) do

  # Groups
  group=day grouped=rate: (per|a) day, daily, (on|) (a|an|the) (typical|normal|average) day, per (night|evening|morning), (in|on) (a|one) single day, in (a|one) day
  group=week grouped=rate: (per|a) week, weekly, (in|) (a|an|the) (typical|normal|average) week
  group=month grouped=rate: (per|a) month, monthly, (in|) (a|an|the) (typical|normal|average) month
  group=year grouped=rate: (per|a) year, yearly, annually
  group=stretch grouped=rate: (per|each|every) (run|cycle|load|use|session|time), at a (time|stretch), in one go, in a row
  group=day grouped=every: (on|) every (single|) day
  group=week grouped=every: every (single|) week
  group=month grouped=every: every (single|) month
  group=day grouped=each: (on|for|) each day, (by|day by) day, (broken down|split) by day
  group=week grouped=each: (in|for|) each week, (by|week by) week
  group=month grouped=each: (in|for|) each month, (by|month by) month
  group=year grouped=each: (in|for|) each year, (by|year by) year
  group=hour grouped=each: (in|for|) each hour, (by|hour by|by the|per) hour, hourly, by hour of (the|) day
  group=weekday grouped=each: (on|for|) each (weekday|day of the week), (by|per) (weekday|day of the week)
  group=room grouped=each: (in|for|) (each|every) room, (by|per|room by) room
  group=thing grouped=each: (by|per|for each) (device|appliance), for each, each of them
  group=cause grouped=each: (by|per|for each) cause
  group=stretch grouped=each: for each (run|cycle|stretch), (by|run by) run
  group=day grouped=best: (on|) (which|what) (day|date), day
  group=week grouped=best: (in|) (which|what) week
  group=month grouped=best: (in|) (which|what) month
  group=year grouped=best: (in|) (which|what) year
  group=hour grouped=best: (at|in|during|) (which|what) hour (of the day|), (at|) (which|what) time of (the|) day, hour of the day
  group=weekday grouped=best: (on|) (which|what) (weekday|day of the week), day of the week
  group=room grouped=best: (in|) (which|what) (room|area)
  group=day grouped=listed: (on|) (which|what) (days|dates|nights)
  group=week grouped=listed: (in|) (which|what) weeks
  group=month grouped=listed: (in|) (which|what) months
  group=hour grouped=listed: (at|in|during|) (which|what) hours
  group=weekday grouped=listed: (on|) (which|what) (weekdays|days of the week)
  group=room grouped=listed plural: (in|) (which|what) (rooms|areas)
  group=day grouped=counted: (on|) how many nights, (on|) how many days, number of days
  group=week grouped=counted: (in|) how many weeks
  group=month grouped=counted: (in|) how many months
  throughout: >-
    stay, stays, stayed, remain, remains, remained, all (day|day long), (for|) the (whole|entire) time, throughout, constantly, nonstop,
    continuously, all the time
  whole: all
  whole harmless: whole, entire
  negated: not, never, not (even|) once
  negated opens: (didn|wasn|isn|weren|aren|hasn|haven|doesn|don|won) t, didnt, wasnt, isnt, werent, arent, hasnt, havent, doesnt
  repeatedly: (keep|keeps|kept) (on|), repeatedly, again and again, often, frequently
  unsupported: >-
    to (get|drop|fall|rise|climb|come) (back|) (down|up|) (below|above|under|over),
    except, excluding, without, apart from, other than, besides, unless, should,
    (second|third|next) (to last|last|time|highest|lowest|longest|most), (after|before) (leaving|having|making), than it used to

  # Limits
  limit=above: above, over, (more|higher|greater|longer) than, exceed, exceeded, exceeds, exceeding, in excess of, beyond, (go|went|gone|get|got|rise|rose) (above|over|past)
  limit=below: below, under, (less|lower|fewer|shorter) than, beneath, (go|went|gone|get|got|drop|dropped|fall|fell|dip|dipped) (below|under)
  limit=above quantity=temperature: (warmer|hotter) than
  limit=below quantity=temperature: (colder|cooler) than
  limit=below count=0 limit_unit=°C quantity=temperature: (go|went|get|got|drop|dropped|fall|fell|dip|dipped|) (below|under) freezing (point|), sub zero, subzero, frost, freeze, froze
  lasting: for
  limit=at_least: (get|got) to, reach, reached, hit, (climb|climbed|rise|rose) to, at least
  limit=at_most: (drop|dropped|fall|fell|dip|dipped) to, (get|got|go|went|cool|cooled) down to, at most, no more than
  limit=at_least link=or: or (more|longer|higher|above|warmer)
  limit=at_most link=or: or (less|fewer|lower|below|colder)
  count=1 limit_unit=times: once
  count=2 limit_unit=times: twice
  count=1: a, an
  count=0.5: half (a|an)
  count=-1: minus
  limit_unit=times: times
  limit_unit=s: seconds, second
  limit_unit=min: minutes, minute, mins
  limit_unit=h: hours, hour, hrs, h
  limit_unit=d: days, day
  count=7 limit_unit=d: a week
  count=1 limit_unit=d: a day
  limit_unit=money: €, $, £, euros, euro, dollars, dollar, pounds, bucks
  limit_unit=°: °, degrees, degree
  limit_unit=°C: c, celsius
  limit_unit=°F: f, fahrenheit
  limit_unit=%: "%, percent, per cent"
  limit_unit=ppm: ppm
  limit_unit=lx: lx, lux
  limit_unit=dB: db
  limit_unit=W: w, watts
  limit_unit=kW: kw, kilowatts
  limit_unit=kWh: kwh, kilowatt hours
  limit_unit=m³: m3, cubic (metres|meters)
  limit_unit=L: l, litres, liters
  limit_unit=gal: gal, gallons
  limit_unit=ft³: ft3, cubic feet

  # Other kinds of question
  topic=automations: >-
    depend, depends, rely, relies, involve, involves, reference, references, affect, affects, linked, refer, refers,
    control, controls, controlling, automations (use|uses|using|that use|touch|are using), automation (uses|touches)
  topic=areas: how many (rooms|areas), rooms, areas
  topic=floors: floors, storeys, zones
  topic=mood: mood, vibe, atmosphere
  topic=liking: prefer, prefers, preference, preferences, favourite, favorite, do (i|we) like, good for, suits, fits, remember
  topic=suggestions: >-
    suggest, suggests, suggestion, suggestions, recommend, recommendation, recommendations, (any|automation) (ideas|tips),
    (can|could|should) (i|we|you) automate, (can|could|should) be automated, worth automating
  topic=findings: >-
    (anything|something|what s|what is|whats) (wrong|broken|amiss), (everything|all) (ok|okay|fine|alright|all right|good|well|working|in order),
    (any|are there) (problems|issues|findings|faults|trouble), check up, checkup, health check, (needs|need) (my|our|) attention,
    broken, (gone|went|fallen) (silent|quiet), stopped working, not working
  topic=documents: >-
    manual, manuals, instructions, handbook, warranty, guarantee, document, documents, documentation, invoice, receipt,
    error code
  topic=documents how_to: how (do|can|should) (i|you|we), how to
  effect harmless: happens, follows, comes next, happen next, happened, going on, went on in, been happening
  agency names: turns, switches, triggers, causes, makes, opens, closes, starts, controls
  agency harmless: leads to, precedes
  acts: turned, switched, opened, closed, started, shut, put, locked, unlocked, stopped, dimmed, woke, kicked, lowered, raised, changed, armed, disarmed, set
  future: will, tomorrow, forecast, next (week|month|year|weekend), going to (be|rain|snow), gonna, predict
  orders=first: >-
    turn, switch, set, open, close, shut, lock, unlock, dim, brighten, start, stop, play, pause, resume, raise, lower,
    activate, deactivate, enable, disable, toggle, put, make, increase, decrease, add, remind, arm, disarm, mute, run, cancel

  run: cycle, load, wash, run, programme, program, session, boil

  # Joints between clauses
  joint=while: while, whilst, whenever, as long as, during the time (that|when|), at (a time|times) when
  joint=when: when, if
  joint=when harmless: at the time (that|when|), the moment (that|when|)
  joint=when order=last: (the|) last time
  joint=when order=first: (the|) first time
  joint=with: with, during
  joint=at: at, around
  joint=since: since, ever since
  joint=after: (just|right|shortly|soon|immediately|directly|straight|) after
  joint=before: (just|right|shortly|immediately|directly|) before, prior to
  joint=between harmless: between, from
  ends_a_gap: to, until, till
  at_the_end: (at the|) end of
  link=and: and, but
  link=or: or
  event: sunset, sundown, sunrise, dusk, dawn
  event lasting: dark

  # What holds a sentence together
  opens harmless: is, are, was, were, did, does, do, has, have, had
  whether harmless: whether, if
  copula harmless: is, are, was, were, been, s, be
  copula: (isn|aren|wasn|weren) t
  did: did, didn t, didnt
  does: does, do
  past: was, were, did, had, (wasn|weren|didn|hasn|haven) t, didnt, wasnt, been, went, came, got, ran, stayed, used, consumed, drew, happened
  ongoing: has, have, is, are, s, has been, have been
  harmless ongoing opens copula: has been, have been
  plural: are, were, (aren|weren) t, devices, appliances, things
  now harmless: >-
    now, right now, these days, as we speak, at the mo, as of now, at this point, currently, current, at the moment, at present, presently, atm,
    this (very|) (moment|minute|instant|second), just now
  ever harmless: ever, (of|) all time, on record, in history, since records began, since the beginning of (the|) (data|record|recording)
  total harmless: so far, to date, total, in total, altogether, overall, in all, combined, sum, all in all, cumulative, added up, all told
  of_set=any: any, anything, something, some, either, any of, anyone, anybody, someone, somebody, a, an
  of_set=all: all, every, each, both, all of them, all of the, everything, everyone, everybody
  article harmless: the, this, that, these, those, its, their, his, her, your, a, an
  article: my, our
  preposition harmless: in, on, at, of, for, by, with, from, during, into, onto, within, near, across, over, about, around, to, per
  pronoun harmless: it, that, they, them, that one, he, she, its
  personal: i, me, we, us, my, our, im, ive, myself
  continues harmless: what about, how about, also, same for, and (what|how) about
  continues: and
  amends harmless: i (mean|meant), no wait, wait no, or rather, make that, i only care about, scratch that
  onward harmless: after that, finally, eventually, afterwards, later on, since (then|that)
  remarks harmless: because, cos, cuz, as i, if (that|it|you|possible), or am i, just in case
  reply=yes harmless: yes, yeah, yep, yup, sure, correct, exactly, right, indeed
  reply=no: no, nope, none, neither, never mind, nevermind, cancel, forget it
  courtesy=thanks harmless: thanks, thank you, cheers, ta, thx, many thanks, thanks a lot, great, perfect, brilliant, awesome
  courtesy=greeting harmless: hey, hi, hello, good (morning|evening|afternoon), yo
  courtesy=other harmless: >-
    both (days|ends|) (included|inclusive),
    (i|) (don t|dont) know why, not sure why,
    (and|) (if so|with the (date|time)), and when (it happened|was that|was it|that was), and which (hour|day) (was it|was that|), one more, quick one,
    to (one|two|1|2) decimal (place|places), be honest, (would|do) you mind (checking|telling me), if you would, so please, morning all,
    please, pls, plz, ok, okay, (can|could|would|will) you, kindly, copilot, may i ask, bye, goodbye, got it, i see,
    i should (like|love|be grateful|be glad|be obliged), (i d|i would) (appreciate it|be grateful|be glad|be obliged|like|love),
    (would you|) be so (kind|good) as to, if you (could|would|told me), (tell|show|give|remind) (me|us), let (me|us) know,
    do (you|we) (happen to|) know, (i|we) (want|wanted|need|wanna) (to|) know, (i|i m|i am|i was|just) (wonder|wondering|curious),
    (i|) (can t|cant|cannot|don t|dont|do not) (remember|recall|know), (i m|i am|) not sure, do you remember, any idea,
    home assistant, assistant, um, uh, erm, hmm, oh, sorry
  harmless: >-
    checking, completely, own,
    sweetheart, honey, darling, pal, bro, sir,
    actually, anymore, any more, ages, for ages, forever, at last, for good, after all, all right, somehow, somewhat, presumably, hopefully,
    luckily, unfortunately, suddenly, supposed, swear, suppose, believe, bet, hope, worried, concerned, kindly, man, guys, folks, dear, love,
    exactly, approx, ish, or so, more or less, give or take, overall, nowadays, normal, clearly, frankly, technically, essentially, effectively,
    stupidly, goddamn, freaking, friggin, frickin, ruddy, wretched, dang, heck, hell, on earth, the heck, the hell, in the world,
    managed to, able to, bothered to, remember to, remembered to, worth of, a total of, total of, left over, back then, over here, over there,
    us, me, ourselves, itself, themselves, himself, herself, him, been, get to, got to, gets to, points, percentage points,
    d, ll, ve, m, re, being, there, here, you, tell, know, let, give, find, find out, check, look, look up, see, saw, seen,
    say, says, said, want, wanted, wanna, like, love, need, wonder, wondering, wondered, curious, curiosity, interested, idea,
    happen to, recall, no idea, any chance, quick, real quick, quickly, question, just, so, so far, thus far, to date, up to now,
    until now, yet, already, still, again, actually, really, precisely, even, then, well, as, too, very, quite, roughly, approximately,
    anyway, honestly, basically, maybe, perhaps, possibly, probably, mate, buddy, dude, by the way, btw, at all, once, out of (curiosity|interest),
    by any chance, in the end, end up, ended up, (add|adds|added) up to, work out, worked out, figure out, calculate, according to,
    can, could, would, might, go, goes, gets, getting, come, comes, staying, went, came, take, takes, took, last for, lasted, lasts,
    stand, stood, standing, sit, sitting, spend, spent, turn, turning, turned, switched, switching, flick, flicked, flip, flipped,
    put, set, shows, showed, shown, showing, read, reads, report, reports, reported, record, recorded, log, logged, measure,
    measured, measures, measurement, measurements, reading, readings, value, values, level, levels, state, status, figure, number,
    amount, concentration, relative, data, history, time, point, moment, period, whole, entire, complete, course,
    earlier, house, household, flat, apartment, place, smart, located, installed, available, assigned, belong, belongs, belonging,
    exist, own, known, set up, air, occur, occurred, happen, event, events, instances, in (minutes|hours|seconds),
    inclusive, included, including, forget, forgot, accidentally, one, ones, mine, ours, bit, kind of, sort of, help, able,
    reckon, fancy, bother, trouble, bloody, damn, darn, blooming, stupid, silly, old, good, nice, alright, poor, little,
    literally, totally, definitely, certainly, surely, truly, seriously, frankly, simply, properly, originally,
    apparently, supposedly, obviously, anyhow, though, either way, lol, u, ur, ya, innit, eh, huh, gimme, lemme, gotta, kinda,
    ask, asking, answer, info, information, details, stats, statistics, numbers, figures, score, verdict, result, results, ballpark,
    pull up, dig up, dig out, fetch, grab, confirm, double check, verify, settle, spit out, make sure, manage, managed, seem,
    seems, hovering, hover, hovered, leaving, having, making, made, clocked, logging, recording, reporting, measuring, saying, lying,
    hanging, everywhere, anywhere, somewhere, round here, stretch, span, window of time, separate, individual, different, actual,
    exact, precise, grand, lot, lots, pretty, fairly, rather, absolute, absolutely, outright, such, percentage, counting back (from now|),
    (one more|another) (thing|question), as in, yourself, thingy, howd, wise, hooked up, wired up, rigged up, at any one moment, clothes,
    or (not|no|what), just gone, just past, gone by, think, guess, thought, mind, telling, knowing, much, many, doing, looking, ambient,
    date, long, mark, worth, way, name, single
  exactly: to, at
  again: again, back
  limit=above count=0 limit_unit=°C quantity=temperature: above freezing (point|), frost free
  limit_unit=cent: cent, cents, p, pence, ct
  takes: last
  owner: he, she, his, her
  reports: says, said, swears, claims, insists, thinks, reckons, hope, remember, (says|swears|claims|thinks) that
  tag harmless: right, is that (true|right|so), correct
  shows: read, reads, show, shows, say, says, showing, reading, at
  there: there, that
  member=room: room
  member=thing: device, appliance, consumer, gadget, devices, appliances, consumers, hog
  peak: peak, peaked
  names measure=cost: (feed in|export) (credit|credits|earnings|income|revenue|payment|payments)
  names asks=what: how many bar
  together: at the same time, simultaneously, at once
  of_set=any harmless: at (any|some) (point|time), any time
  leaning=highest reached limit=at_least: (shoot|shot|go|went|get|got|warm|warmed) up to
  limit=below count=0: (go|went|gone|) negative
  asks=how_much quantity=power unit=kW: how many (kw|kilowatts)
  leaves: leave, left, forget, forgot
  then harmless: then, at that (point|moment)
