# The words of times. parsing/times/vocabulary.py says what the fields of a key mean.

# Which of 3/4 is the day: the `first`, or `either`.
slashed_dates: either

phrases_times:
  # Days
  back=0: today, todays, earlier today, earlier on today
  back=1: yesterday, yesterdays, yday, yest
  role=lately: recently, lately, of late, the other day, (the|) (last|past) (few|couple of|several) days, recent days,
    a few days (ago|back)
  weekday=0: monday, mon
  weekday=1: tuesday, tue, tues
  weekday=2: wednesday, wed, weds
  weekday=3: thursday, thu, thur, thurs
  weekday=4: friday, fri
  weekday=5: saturday, sat
  weekday=6: sunday, sun
  is_short: sun, jan, mar
  weekdays=0: mondays
  weekdays=1: tuesdays
  weekdays=2: wednesdays
  weekdays=3: thursdays
  weekdays=4: fridays
  weekdays=5: saturdays
  weekdays=6: sundays
  weekdays=01234: weekday(s|), workday(s|), (work|working|week|school) days, (work|working|school) day, during the week,
    weeknight(s|), (in|during) the (work|working) week
  weekdays=56: weekends, weekend days
  # The importers read these too, so they have no (a|b).
  month=1: january, jan
  month=2: february, feb
  month=3: march, mar
  month=4: april, apr
  month=5: may
  month=6: june, jun
  month=7: july, jul
  month=8: august, aug
  month=9: september, sep, sept
  month=10: october, oct
  month=11: november, nov
  month=12: december, dec
  quarter=1: q1
  quarter=2: q2
  quarter=3: q3
  quarter=4: q4
  season=3: spring, springtime
  season=6: summer, summertime
  season=9: autumn, fall
  season=12: winter, wintertime
  feast=01-01: new year, new years, new year s, new (year s|years) day
  feast=02-14: (st|) (valentine s|valentines) (day|)
  feast=03-17: st (patrick s|patricks) day
  feast=07-04: independence day
  feast=10-31: halloween
  feast=11-05: (bonfire|guy fawkes) night
  feast=thanksgiving: thanksgiving (day|)
  feast=thanksgiving offset=1: black friday
  feast=thanksgiving days=4: thanksgiving (weekend|break)
  feast=12-24: (christmas|xmas) eve
  feast=12-24 days=3: christmas, xmas
  feast=12-24 days=9: (christmas|xmas) (holidays|break|period), festive (period|season)
  feast=12-25: (christmas|xmas) day
  feast=12-26: boxing day
  feast=12-31: new (year s|years) eve, nye
  feast=easter offset=-2 days=4: easter, easter weekend
  feast=easter offset=-2: good friday
  feast=easter: easter (sunday|day)
  feast=easter offset=1: easter monday
  trip=last: (on|during|over|in|throughout) (our|my|the) (last|latest|recent|most recent|) (trip|holiday|holidays|vacation|getaway),
    during (holiday|vacation), (while|when|whilst) (we were|i was|) (away|) on (holiday|vacation|a trip|our trip),
    (while|when|whilst) (we were|i was) (travelling|traveling), (the|) last time we were (away|on holiday|on vacation)
  trip=all: (on|during) (our|my) (trips|vacations), when(ever|) (we are|we re|i am|i m) on (holiday|vacation),
    whenever (we were|i was) on (holiday|vacation)
  is_doubtful: may, april, june, august, spring, summer, autumn, fall, winter, half, nights
  may_name: morning, evening, night, weekend, spring, summer, autumn, fall, winter, christmas, xmas, easter, halloween,
    in the (morning|evening|night), daytime, nighttime, night time,
    (on|during|over|in) (our|my|the) (trip|holiday|vacation), during (holiday|vacation)

  # Units, and how they are counted
  unit=minute: minute, minutes, min, mins
  unit=hour: hour, hours, hr, hrs, h
  unit=day: day, days, d
  unit=week: week, weeks, wk, calendar week
  unit=fortnight: fortnight
  unit=weekend: weekend, weekends, wknd
  unit=month: month, months, calendar month
  unit=quarter: quarter, quarters
  unit=year: year, years, calendar year
  unit=week role=week_of: (during the|) week (of|commencing|beginning|starting)
  role=week_number: cw, week number
  unit=week step=0: week to date
  unit=month step=0: month to date, mtd
  unit=year step=0: year to date, ytd
  count=1: a, an
  count=2: (a|) couple (of|)
  count=3: (a|) few, several
  count=0.5: half (an|a), half
  count=0.25: (a|) quarter of an
  count=1.5: one and a half
  step=0: this, current, present, earlier this, first thing this
  step=1: last, (the|) last (full|whole|complete)
  step=1 is_rolling: (the|this|these|) past, (the|these) last, this last
  step=1 shift=-1: previous, prior, preceding
  step=0 shift=0: that, that same
  step=0 shift=1: following, the next
  same=time: (this|same) time (of day|), that time, back then, at the time
  same=day: same day, this day
  same=period: (same|that) (period|stretch), same (week|month)
  role=ago: ago, back
  role=before_last: before last
  role=earlier: before (that|then|it), earlier, prior, previously
  role=later: after (that|then|it), later, afterwards
  role=half: half
  role=start: (start|beginning) of, early
  role=middle: (middle|rest) of, mid
  role=end: end of, late
  role=so_far: so far, (until|till|up to|up until|to) now, to date, onward(s|), thus far

  # Hours
  part=forenoon: morning, mornings, in the (morning|mornings)
  part=morning: early (morning|mornings), breakfast time, at breakfast
  part=small_hours: (early|small|wee) hours
  part=noon: lunchtime, lunch time
  part=afternoon: afternoon, afternoons, in the (afternoon|afternoons)
  part=evening: evening, evenings, in the (evening|evenings), weeknight(s|), (dinner|supper|tea) time, dinnertime
  part=daytime: daytime, day time, (during|in) the (day|daytime)
  part=night: night, nights, at night, night time, nighttime, (during|in|through|throughout) the night, overnight, over night,
    (in the|) middle of the night
  part=tonight back=0: tonight, tonite
  part=night back=1: (this|the) past night
  may_be_evening: night, nights, (this|the) past night
  is_loose: in the (morning|afternoon|evening|night), at night, night time, nighttime, overnight, over night, daytime, day time,
    (during|in) the (day|daytime), (during|through|throughout) the night, (in the|) middle of the night
  is_recurring: (in the|) (mornings|afternoons|evenings), nights, early mornings, weeknight(s|)
  clock=720: (12|twelve|) (noon|midday)
  clock=1440: (12|twelve|) midnight
  half_day=0: am, a m
  half_day=12: pm, p m
  role=o_clock: o clock, oclock, sharp, ish, h
  minutes=30: half past, half
  minutes=15: (a|) quarter (past|after)
  minutes=-15: (a|) quarter (to|before)

  # Between times
  link=since: since, ever since, as of
  link=starting: starting, starting (from|at|on)
  link=from: from
  link=between: between
  link=to: to, through, thru, up to
  link=until: until, till, til, up (until|till), up to and including
  link=and: and, plus
  link=after: after, later than
  link=before: before, prior to, earlier than
  joint=than: than, (compared|in comparison|relative) (to|with), versus, vs, against
  joint=or: or
  joint=except: except, except for, excluding, without, apart from, other than, besides, but not, not (counting|including),
    ignoring, leaving out, aside from, outside of
  joint=instead: i (mean|meant), (or|no|) rather, make that, no (wait|sorry), wait no

  # Small words. "On" and "in" may be states.
  role=article: the, a, an
  role=preposition: during, within, throughout, across, over, back in
  role=in: in
  role=on: on
  role=of: of, for
  role=at latest=12: at, around, about, approximately, roughly, round, circa
  role=into: into
  role=every: every, each
  role=whole: all, whole, entire
  # As in "than it was yesterday".
  role=filler: is, was, were, did, do, does, had, has, have, been, it, we, i, they, he, she, there, used

  # What shows that a number or a word is no time
  role=measure: "%, °, €, $, £, percent, per cent, degrees, degree, deg, c, f, celsius, fahrenheit, w, watt(s|), kw, kwh, wh, ppm,
    lx, lux, db, l, litres, liters, gal, gallons, m3, cubic, bar, hpa, v, volts, amps, km, mph, times, seconds, cent(s|),
    euro(s|), dollars, pounds, kelvin"
  role=limit: above, below, under, reach(ed|), exceed(ed|)
  role=noun: mode, routine, program, programme, setting, preset, rate, tariff, setback
  role=no_time: good (morning|afternoon|evening|night), per (morning|evening|night|weekend), may (i|we), at (one point|all),
    next (week|month|year|weekend), tomorrow (morning|afternoon|evening|night), this (minute|very minute)
