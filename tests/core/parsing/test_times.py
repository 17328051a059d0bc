import random
from contextlib import suppress
from datetime import datetime
from zoneinfo import ZoneInfo

import msgspec
import pytest

from copilot_core.figures.calendar import Calendar
from copilot_core.figures.periods import spans_of
from copilot_core.figures.query import Period
from copilot_core.parsing.question import Doubt
from copilot_core.parsing.times import take_times
from copilot_core.parsing.words import cut, with_numbers
from copilot_core.times import from_datetime, to_datetime

# A Wednesday. The clocks went forward on Sunday, 29 March.
NOW = "2026-04-01T20:00"


def calendar_at(now=NOW, zone="Europe/Berlin"):
    zone = ZoneInfo(zone)
    now, since = (from_datetime(datetime.fromisoformat(each), zone) for each in (now, "2026-03-01"))
    return Calendar(zone, now, since)


def taken(text):
    """German begins with "de:". A bar stands where a compound falls apart."""
    language, text = ("de", text[3:]) if text.startswith("de:") else ("en", text)
    return take_times(with_numbers(cut(text), language), language)


def read(text, now=NOW, zone="Europe/Berlin", **how):
    times, rest = taken(text)
    assert not [word.text for word in rest if word.text not in ("in", "all", "ganze", "die")]
    return times.read(calendar_at(now, zone), **how)


def short(period):
    """Such as "monday..friday 17:00-23:00 mo,tu", with days of this year as 03-24."""
    days = period.relative or (
        f"{period.start or ''}..{period.end or ''}" if period.start or period.end else ""
    )
    parts = [
        period.start if period.start and period.start == period.end else days,
        "-".join(period.hours or ()),
        ",".join(day[:2] for day in period.weekdays),
        *(f"@{at}" for at in [getattr(period, "at", None)] if at),
        *(f"trip={trip}" for trip in [getattr(period, "trip", None)] if trip),
        *(f"-({short(each)})" for each in getattr(period, "except_", ())),
    ]
    return " ".join(filter(None, parts)).replace("2026-", "")


def shorts(found):
    return " / ".join(map(short, found.periods))


def table(text):
    """A line has expressions, parted by semicolons, and after => what all of them mean."""
    rows = (line.rsplit(" => ", 1) for line in text.strip().splitlines())
    return [(each.strip(), meant) for said, meant in rows for each in said.split(";")]


SPANS = """
yesterday => 31 00:00, 01 00:00
de:vorgestern => 30 00:00, 31 00:00
on Sunday => 29 00:00, 30 00:00
last Wednesday; de:heute vor einer Woche => 25 00:00, 26 00:00
de:Dienstag letzte Woche; on March 24th; on the 24th => 24 00:00, 25 00:00
de:am 24.3.; on 2026-03-24; on 3/24 => 24 00:00, 25 00:00
de:Di, 24.3. letzte Woche => 24 00:00, 25 00:00
last week; de:in KW 13; in the week of the 25th; in week 13 => 23 00:00, 30 00:00
this week; since Monday; de:seit Wochenbeginn => 30 00:00, 01 20:00
de:am Wochenende; last weekend; Sat\u2013Sun; de:Sa und So letzte Woche => 28 00:00, 30 00:00
in the last 7 days => 25 19:00, 01 20:00
de:in den letzten zwei Stunden => 01 18:00, 01 20:00
3 days ago => 29 00:00, 30 00:00
from 24 to 28 March; de:zwischen dem 24.3. und dem 28.3.; March 24 - March 28 => 24 00:00, 29 00:00
from the twenty fourth to the twenty eighth => 24 00:00, 29 00:00
from Monday to Wednesday last week; Mon-Wed last week => 23 00:00, 26 00:00
de:seit gestern 18 Uhr => 31 18:00, 01 20:00
yesterday between 3 and 5 pm => 31 15:00, 31 17:00
yesterday from 9 to 5 => 31 09:00, 31 17:00
de:am Montag von 22 bis 6 Uhr => 30 22:00, 31 06:00
de:gestern nach halb acht abends => 31 19:30, 01 00:00
today before noon => 01 00:00, 01 12:00
de:Montag bis Dienstag Mittag => 30 00:00, 31 12:00
de:in den letzten anderthalb Stunden => 01 18:30, 01 20:00
de:Montag|abend => 30 17:00, 30 23:00
de:heute Nacht; overnight => 31 23:00, 01 05:00
de:in der Nacht auf Sonntag => 28 23:00, 29 05:00
de:in der Nacht von Samstag auf Sonntag; overnight on Saturday => 28 23:00, 29 05:00
de:in der Nacht vom 28. auf den 29. März => 28 23:00, 29 05:00
last night between 10 and 2 => 31 22:00, 01 02:00
overnight on March 30th between 12am and 6am => 30 00:00, 30 06:00
on Monday and Tuesday last week => 23 00:00, 25 00:00
month to date; in Q2 => 01 00:00, 01 20:00
in the last 3 days of March => 29 00:00, 01 00:00
in the last week of last month => 25 00:00, 01 00:00
in the second half of March => 16 00:00, 01 00:00
on the last day of March => 31 00:00, 01 00:00
de:in der vierten März|woche => 22 00:00, 29 00:00
de:Mo.-Fr. letzte Woche => 23 00:00, 28 00:00
de:Montag-Dienstag => 30 00:00, 01 00:00
March-April; this spring => 01 00:00, 01 20:00
de:KW 12-13; de:KW 12 - KW 13 => 16 00:00, 30 00:00
3/10 to 3/24 => 10 00:00, 25 00:00
yesterday noon-6pm => 31 12:00, 31 18:00
yesterday 10pm-midnight => 31 22:00, 01 00:00
de:seit einer halben Stunde => 01 19:30, 01 20:00
from Monday 8 pm to yesterday 6 am => 30 20:00, 31 06:00
at 3 => 01 03:00, 01 03:00
at 9 pm => 31 21:00, 31 21:00
last night at 11 => 31 23:00, 31 23:00
yesterday at quarter to 8 in the evening => 31 19:45, 31 19:45
yesterday at ten past four => 31 04:10, 31 04:10
yesterday at twenty to midnight => 31 23:40, 31 23:40
two hours ago => 01 18:00, 01 18:00
on Sunday at 3:30 => 29 03:30, 29 03:30
"""


@pytest.mark.parametrize(("text", "meant"), table(SPANS))
def test_the_start_and_the_end(text, meant):
    calendar = calendar_at()
    ((start, end),) = spans_of(*read(text).periods, calendar).until(calendar.now)
    assert ", ".join(f"{to_datetime(at, calendar.zone):%d %H:%M}" for at in (start, end)) == meant


PERIODS = """
today; earlier today; so far today; de:heute; de:bisher heute; de:am heutigen Tag => today
a day ago; yesterday's; de:am Vortag; the previous day => yesterday
the day before yesterday; two days ago; a couple of days ago; de:vor zwei Tagen => 2_days_ago
a week ago today; this day last week; last Wednesday; de:letzten Mittwoch => 7_days_ago
de:gestern vor einer Woche => 8_days_ago
on Friday; last Friday; this past Friday; de:am Freitag; de:vergangenen Freitag; de:am Fr => friday
the Friday before last; de:vorletzten Freitag => 12_days_ago
on Tuesday last week; last week on Tuesday => tuesday_last_week
Tuesday of last week; de:Dienstag vor einer Woche => tuesday_last_week
a week ago; de:in der letzten Woche; de:vorige Woche; de:in der Vorwoche; last week's => last_week
the week before last; two weeks ago; a fortnight ago; de:vorletzte Woche => 2_weeks_ago
all week; this week so far; earlier this week; de:die ganze Woche; de:seit Anfang der Woche => this_week
so far this month; since the start of the month; de:seit Monatsanfang; de:im laufenden Monat => this_month
de:im Vormonat; de:im letzten Monat; last calendar month => last_month
year to date; since the beginning of the year; de:heuer; de:seit Jahresbeginn => this_year
at the weekend; over the weekend; on the weekend; de:übers Wochenende => this_weekend
the weekend before last; two weekends ago; de:vorletztes Wochenende => 2_weekends_ago
the past week; over the last week; lately => past_7_days
in the last few days; de:in letzter Zeit; de:seit einer Woche => past_7_days
in the last two weeks; the past fortnight => past_14_days
de:in den letzten 14 Tagen; de:die letzten beiden Wochen => past_14_days
in the last 24 hours; over the past day; de:innerhalb der letzten 24 Stunden => past_24_hours
in the last hour; the past 60 minutes; de:in der letzten Stunde => past_1_hour
in the last half hour; de:in der letzten halben Stunde => past_30_minutes
in the past year; the last 12 months => past_12_months
since 2 hours ago; de:seit zwei Stunden; in the last couple of hours => past_2_hours
half an hour ago; de:vor einer halben Stunde => @30_minutes_ago
a quarter of an hour ago; de:vor einer Viertel|stunde => @15_minutes_ago
since Monday; from Monday until now; from Monday onwards; de:ab Montag => monday..
since last week => last_week..
after Sunday => monday..
before Monday; until Sunday => ..sunday
since March; since the start of March; de:seit Anfang März; de:seit dem 1. März => 03-01..
since 8 this morning; since 8 am; de:seit heute früh um 8; de:seit 8 Uhr morgens => 04-01T08:00..
since last night => 03-31T23:00..
in March; in the month of March; last March; March 2026; de:im März; de:im Monat März => 03-01..03-31
in May; May; de:im Mai letzten Jahres; in May last year => 2025-05-01..2025-05-31
on the 3rd of March; March the third; on 3 March; de:am 3. März; de:am dritten März; de:am 03.03.2026 => 03-03
March 3-9; from the 3rd to the 9th of March; de:vom 3. bis 9. März; de:3.-9.3. => 03-03..03-09
in 2025; de:im Jahr 2025; for 2025 => 2025-01-01..2025-12-31
in the fourth quarter; Q4 2025; de:im 4. Quartal; de:im vierten Quartal => 2025-10-01..2025-12-31
last winter; de:im Winter => 2025-12-01..02-28
last spring => 2025-03-01..2025-05-31
in the fall => 2025-09-01..2025-11-30
summer 2024 => 2024-06-01..2024-08-31
de:im Sommer => 2025-06-01..2025-08-31
from 25 December 2024 to 25 December 2025 => 2024-12-25..2025-12-25
from 20 December to 10 January; from 20 December to 10 January 2026 => 2025-12-20..01-10
de:am Valentinstag => 02-14
on Boxing Day; the day after Christmas Day; de:am 2. Weihnachtstag => 2025-12-26
over Christmas; at Christmas => 2025-12-24..2025-12-26
last Christmas; de:an den Feiertagen; de:zu Weihnachten => 2025-12-24..2025-12-26
since Christmas; de:seit Heiligabend => 2025-12-24..
between Christmas and New Year; de:zwischen Weihnachten und Neujahr => 2025-12-24..01-01
in the week before Christmas; de:in der Woche vor Weihnachten => 2025-12-17..2025-12-23
over Easter; de:an Ostern; Easter 2025 => 2025-04-18..2025-04-21
de:am Pfingstmontag => 2025-06-09
de:am 2. Advent; de:am zweiten Advent => 2025-12-07
this morning; in the morning; de:heute Vormittag => today 05:00-12:00
de:heute Morgen; de:heute früh => today 05:00-10:00
tonight => today 17:00-05:00
yesterday evening; de:gestern Abend; de:gestern abends => yesterday 17:00-23:00
last night; during the night; all night => yesterday 23:00-05:00
de:letzte Nacht; de:gestern Nacht; de:über Nacht => yesterday 23:00-05:00
the night before last; two nights ago; de:vorletzte Nacht => 2_days_ago 23:00-05:00
Friday night; de:Freitag|nacht; de:in der Nacht zum Samstag; Friday night into Saturday => friday 23:00-05:00
the last three nights; de:in den letzten drei Nächten => 3_days_ago..yesterday 23:00-05:00
the last 3 weekends => 3_weekends_ago..last_weekend sa,su
at night last week; de:letzte Woche nachts => last_week 23:00-05:00
in the evenings; every evening; de:abends; de:jeden Abend => 17:00-23:00
on weekday mornings; de:werktags vormittags => 05:00-12:00 mo,tu,we,th,fr
at weekends; on Saturdays and Sundays; de:an den Wochenenden; de:samstags und sonntags => sa,su
on a weekday; during the week; de:an einem Werktag; de:unter der Woche => mo,tu,we,th,fr
on a Sunday; on Sundays; de:sonntags; de:an einem Sonntag => su
on weekdays last week => last_week mo,tu,we,th,fr
every Wednesday in March => 03-01..03-31 we
Monday to Friday in March => 03-01..03-31 mo,tu,we,th,fr
between 10 and 11 in March => 03-01..03-31 10:00-11:00
from Monday to Wednesday at night => monday..wednesday 23:00-05:00
in the evenings since Monday => monday.. 17:00-23:00
on Friday and Monday => friday..monday mo,fr
last night and the night before => 2_days_ago..yesterday 23:00-05:00
yesterday from 6pm => yesterday 18:00-24:00
before March => ..02-28
de:von gestern Abend bis heute früh => 03-31T17:00..04-01T10:00
from 10 last night to 6 this morning => 03-31T22:00..04-01T06:00
Mon-Wed between 9 and 5; de:von Montag bis Mittwoch von 9 bis 17 Uhr => monday..wednesday 09:00-17:00
since Monday after 10pm => monday.. 22:00-24:00
the first weekend in March => 03-07..03-08
on the last Sunday in March; de:am letzten Sonntag im März => 03-29
de:am 15. => 03-15
on weekend mornings => 05:00-12:00 sa,su
early this morning => today 05:00-12:00
de:gestern am späten Abend => yesterday 17:00-23:00
in the early hours => today 00:00-05:00
de:um 7h => today @07:00
de:letzte KW; the last full week => last_week
yesterday and today => yesterday..today
in January and March => 01-01..03-31 -(02-01..02-28)
yesterday after 10pm; de:gestern ab 22 Uhr => yesterday 22:00-24:00
de:gestern nach 22:00; after 10 yesterday evening => yesterday 22:00-24:00
before 6 yesterday; yesterday until 6; de:gestern vor 6; de:gestern bis 6 Uhr => yesterday 00:00-06:00
last night after 11 => yesterday 23:00-05:00
last night after midnight; after midnight => today 00:00-05:00
this morning after 8 => today 08:00-12:00
yesterday 6-9pm => yesterday 18:00-21:00
yesterday after 6pm and before 9pm; de:gestern zwischen 18 und 21 Uhr => yesterday 18:00-21:00
de:gestern Abend zwischen 6 und 9 => yesterday 18:00-21:00
de:gestern 18-21 Uhr; yesterday from 18:00 to 21:00 => yesterday 18:00-21:00
last night at 2; at 2 am; at 2 in the morning; de:heute Nacht um 2; de:um 2 Uhr nachts => today @02:00
Friday night at 2; de:in der Nacht auf Samstag um 2 => saturday @02:00
at half past seven; at seven thirty; at about 7.30 => today @07:30
de:um halb acht; de:gegen 7 Uhr 30; at 07:30 => today @07:30
at 7:30 p.m.; de:um 19.30 Uhr; de:heute Abend um halb acht => today @19:30
de:um fünf vor halb acht => today @07:25
de:um ein Uhr mittags; at one o'clock in the afternoon => today @13:00
at midnight; yesterday at midnight; last night at 12 => today @00:00
on Wednesday at 9 pm => 7_days_ago @21:00
this time yesterday; de:gestern um diese Zeit => yesterday @20:00
this time last week => 7_days_ago @20:00
yesterday, I mean Monday; yesterday, no wait, Monday; de:gestern, äh nein, Montag => monday
yesterday, I mean in the evening => yesterday 17:00-23:00
last week except on Monday; de:letzte Woche außer Montag; except on Monday last week => last_week -(mo)
this month, not counting the weekend; de:diesen Monat ohne die Wochenenden => this_month -(sa,su)
in the evening except on Sundays => 17:00-23:00 -(su)
de:außer sonntags; apart from Sundays => -(su)
last week except Monday and Friday => last_week -(mo) -(fr)
this week excluding today; de:diese Woche ohne heute => this_week -(today)
yesterday, but not in the morning => yesterday -(05:00-12:00)
yesterday except between 2 and 4 pm => yesterday -(14:00-16:00)
on our last trip; during the holidays => trip=last
while we were on vacation; de:im Urlaub; de:als wir verreist waren => trip=last
at night during our trip => 23:00-05:00 trip=last
"""


@pytest.mark.parametrize(("text", "meant"), table(PERIODS))
def test_equal_meanings_give_equal_periods(text, meant):
    assert shorts(read(text)) == meant


@pytest.mark.parametrize(
    ("now", "text", "meant"),
    [
        ("04-01T02:00", "last night", "yesterday 23:00-05:00"),
        ("04-01T02:00", "tonight", "yesterday 17:00-05:00"),
        ("04-01T02:00", "this evening", "yesterday 17:00-23:00"),
        ("04-01T04:00", "this morning", "today 00:00-12:00"),
        ("04-01T12:00", "de:heute Nacht", "yesterday 23:00-05:00"),
        ("04-01T12:00", "this evening", "today 17:00-23:00"),
        ("04-01T12:00", "in the evening", "yesterday 17:00-23:00"),
        ("04-01T23:30", "de:heute Nacht", "today 23:00-05:00"),
        ("04-01T23:30", "overnight", "yesterday 23:00-05:00"),
        ("03-29T12:00", "last weekend", "last_weekend"),
        ("03-28T12:00", "last Friday", "friday"),
        ("03-27T12:00", "Friday night", "7_days_ago 23:00-05:00"),
    ],
)
def test_it_depends_on_when_it_is_asked(now, text, meant):
    assert shorts(read(text, f"2026-{now}")) == meant


@pytest.mark.parametrize(
    ("text", "start"),
    table("""
last night; de:letzte Nacht; de:heute Nacht => yesterday 17:00-05:00
tonight => today 17:00-05:00
Friday night => friday 17:00-05:00
overnight; during the night; at night; de:gestern nachts => yesterday 23:00-05:00
"""),
)
def test_a_night_may_begin_with_its_evening(text, start):
    assert shorts(read(text, with_evening=True)) == start


@pytest.mark.parametrize(
    ("text", "meant"),
    table("""
this month than last; de:diesen Monat als im Vormonat; than last month; last month => this_month / last_month
de:diesen Monat als letzten; this month compared to the month before => this_month / last_month
last week than the week before; de:letzte Woche als in der Woche davor => last_week / 2_weeks_ago
this week; this week than it was last week => this_week / last_week
this week and last week; this week vs last => this_week / last_week
than yesterday; de:heute im Vergleich zu gestern => today / yesterday
yesterday at 1 pm than today => yesterday @13:00 / today @13:00
than this time yesterday => @now / yesterday @20:00
on Monday than the day before => monday / sunday
this weekend than last => this_weekend / 2_weekends_ago
in March than last year; in March than the same time last year => 03-01..03-31 / 2025-03-01..2025-03-31
this month than the same time last year; than the same time last year => this_month / 12_months_ago
this winter than last => 2025-12-01..02-28 / 2024-12-01..2025-02-28
last night than the night before => yesterday 23:00-05:00 / 2_days_ago 23:00-05:00
in the last 7 days than the 7 days before => past_7_days / 03-18T19:00..03-25T19:00
on weekdays than at the weekend => mo,tu,we,th,fr / sa,su
in the morning than in the evening yesterday => yesterday 05:00-12:00 / yesterday 17:00-23:00
at night than during the day => 23:00-05:00 / 10:00-17:00
the past week than the previous 7 days => past_7_days / 03-18T19:00..03-25T19:00
in January than in February => 01-01..01-31 / 02-01..02-28
"""),
)
def test_two_periods_are_compared(text, meant):
    found = read(text, compares=True)
    assert (shorts(found), found.is_either) == (meant, False)


def test_every_is_told_from_any():
    texts = ("every night last week", "de:jeden Montag", "at night last week")
    assert [taken(text)[0].says_every for text in texts] == [True, True, False]


def test_a_choice_of_days():
    found = read("on Monday or Tuesday")
    assert (shorts(found), found.is_either) == ("monday / tuesday", True)


def test_the_times_of_two_clauses_are_joined():
    times = taken("this week")[0] + taken("last week")[0]
    assert shorts(times.read(calendar_at(), compares=True)) == "this_week / last_week"
    assert (times.has_day, taken("at 3")[0].has_day, bool(taken("the lamp")[0])) == (True, False, False)


@pytest.mark.parametrize(
    ("text", "meant"),
    table("""
on Monday, the day before; on Monday, de:am Tag davor => sunday
on Monday, the day after; on Monday, de:einen Tag später => tuesday
on Monday, that day => monday
on Monday, in the evening; on Monday, that evening; Monday morning, de:abends => monday 17:00-23:00
on Monday, the week before => 9_days_ago
on Monday, that week => this_week
two weeks ago, the week after => last_week
in March, the month before; in March, de:im Vormonat => 02-01..02-28
Monday evening, on Tuesday => tuesday 17:00-23:00
Monday at 3 pm, on Tuesday => tuesday @15:00
Monday at 3 pm, at 5 => monday @17:00
Monday at 3 pm, last week => last_week
Monday last week, on Tuesday => tuesday_last_week
last night, the night before => 2_days_ago 23:00-05:00
last night, at 3 => today @03:00
last night, today => today
last week, in the evenings => last_week 17:00-23:00
last week, except on Sunday => last_week -(su)
on weekdays last week, this week => this_week mo,tu,we,th,fr
"""),
)
def test_a_follow_up_builds_on_the_period_before(text, meant):
    before, follow_up = text.split(", ")
    assert shorts(read(follow_up, earlier=read(before).periods[0])) == meant


@pytest.mark.parametrize(
    ("text", "other", "is_undated"),
    [
        ("at 3", "today @15:00", True),
        ("at 9", "yesterday @21:00", True),
        ("before 6 yesterday", "yesterday 00:00-18:00", False),
        ("de:gestern nach 10", "yesterday 22:00-24:00", False),
        ("yesterday between 3 and 5", "yesterday 15:00-17:00", False),
        ("today at 9", None, False),
        ("at 3 am", None, True),
        ("yesterday from 9 to 5", None, False),
        ("yesterday morning at 7", None, False),
    ],
)
def test_an_hour_without_am_or_pm_has_another_half(text, other, is_undated):
    found = read(text)
    assert (found.other_half and short(found.other_half), found.is_undated) == (other, is_undated)


def test_seasons_go_by_the_hemisphere():
    assert shorts(read("last winter", zone="Australia/Sydney")) == "2025-06-01..2025-08-31"
    with pytest.raises(Doubt):
        read("last winter", zone="Asia/Singapore")


@pytest.mark.parametrize(
    "text",
    [
        "in winter 2025",
        "on 3/4",
        "in the last ten days of 2025",
        "in the last quarter of 2025",
        "in the first half of March than in the second half",
        "what was the last day in March that it opened",
        "de:wie oft ist das Licht in der Woche an",
        "on 30 February",
        "on Monday 24 March",
        "at 25:70",
        "at 3 last week",
        "yesterday last week",
        "that day",
        "the day before Kim left",
        "from 28 March 2026 to 24 March 2026",
        "de:am Wochenende vor Weihnachten",
        "since the middle of March",
        "99999 days ago",
        "9999 years ago",
        "on weekdays in the last 9999 months",
        "in the last 0 days",
        "yesterday except yesterday",
    ],
)
def test_a_time_that_makes_no_sense_is_doubted(text):
    with pytest.raises(Doubt, match="unclear"):
        taken(text)[0].read(calendar_at())


@pytest.mark.parametrize(
    ("text", "rest"),
    table("""
was it on yesterday; was it on last week => was it on
was it on on Sunday; was it on this morning; was it on at 3 => was it on
was it on in the last week; was it on 3 days ago; was it on overnight; was it on the last 3 days => was it on
was Kim in yesterday; was Kim in last night => was Kim in
de:war es gestern an; de:war es an am Montag; de:war es an Weihnachten an => war es an
de:war die Tür zu um 3 => war die Tür zu
bedroom 2 last week; bedroom 2 at 3 pm; bedroom 2 in the morning; bedroom 2 until 5 pm => bedroom 2
de:Lampe 3 am Montag; de:Lampe 3 bis 5 Uhr => Lampe 3
was it at 21 degrees yesterday => was it at 21 degrees
was it at 21 yesterday => was it at 21
between 10 and 12 degrees today => between 10 and 12 degrees
between 20 and 22 today => between 20 and 22
de:gestern um 2 Grad gestiegen => um 2 Grad gestiegen
de:lief es 3 h gestern => lief es 3 h
de:gestern zwischen 2 und 3 kW => zwischen 2 und 3 kW
was it 21.5 today => was it 21.5
over 2000 W today => over 2000 W
on the first floor today => on the first floor
when was it last on on Monday => when was it last on
per night last week => per night
after leaving yesterday => after leaving
at the end of last week => at the end of
the Christmas tree today => the Christmas tree
in night mode today => in night mode
was Jan home today => was Jan home
did it fall today => did it fall
was the sun up today => was the sun up
de:war es gestern so warm => war es so warm
de:wird es morgen warm => wird es morgen warm
de:wann waren wir im Urlaub => wann waren wir im Urlaub
more gas than water today => more gas than water
"""),
)
def test_other_words_are_left(text, rest):
    assert " ".join(word.shown for word in taken(text)[1]) == rest


@pytest.mark.parametrize(
    ("text", "now", "hours"),
    [
        ("Sunday last week", NOW, 23),
        ("Saturday night", NOW, 5),
        ("last weekend", "2026-10-26T12:00", 49),
        ("Sunday two weeks ago", "2026-11-04T12:00", 25),
        ("the past 2 days", "2026-10-26T12:00", 48),
    ],
)
def test_periods_across_a_clock_change(text, now, hours):
    spans = spans_of(*read(text, now).periods, calendar_at(now)).spans
    assert round(sum(end - start for start, end in spans) / 3600e6) == hours


@pytest.mark.parametrize("mark", ["", "de:"])
def test_any_words_give_valid_periods_or_a_doubt(mark):
    rng, calendar, earlier, count = random.Random(7), calendar_at(), None, 0
    said = [text for text, _ in table(PERIODS) if text.startswith("de:") == bool(mark)]
    said = [text.removeprefix(mark).split() for text in said]
    for _ in range(1500):
        words = [word for each in rng.sample(said, 2) for word in each if rng.random() < 0.85]
        words.insert(
            rng.randint(0, len(words)), rng.choice(["", "than", "or", "to", "als", "bis", "und", "0"])
        )
        with suppress(Doubt):
            times, _ = taken(mark + " ".join(words))
            found = times.read(calendar, earlier=rng.choice([None, earlier]), compares=rng.random() < 0.2)
            for earlier in found.periods:
                assert msgspec.json.decode(msgspec.json.encode(earlier), type=Period) == earlier
                count += 1
    assert count > 300


@pytest.mark.parametrize(
    ("question", "twelve", "twenty_four"),
    [
        ("When does the bedroom blind usually close?", "around 10:29 PM", "around 22:29"),
        ("Wann schließt das Rollo normalerweise?", "gegen 10:29 PM", "gegen 22:29 Uhr"),
        ("Wann war der Kettle zuletzt an?", "um 8:08 PM", "um 20:08 Uhr"),
        ("Was the kettle on between 6 and 9 pm yesterday?", "6:00 PM and 9:00 PM", "18:00 and 21:00"),
    ],
)
def test_an_answer_follows_the_askers_clock(learned, question, twelve, twenty_four):
    assert twelve in learned.ask(question, now="2026-04-04T23:00", time_format="12")["answer"]
    assert twenty_four in learned.ask(question, now="2026-04-04T23:00")["answer"]
