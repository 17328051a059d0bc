import pytest

from tests.core.ask.home import DESCRIPTION, NOW, iso

GERMAN = ("gestern", "heute", "seit", "am W", "am 2", "letzte", "KW", "zwischen", "Nacht", "Montag", "März")


@pytest.mark.parametrize(
    ("words", "start", "end"),
    [
        ("yesterday", "31 00:00", "1 00:00"),
        ("vorgestern", "30 00:00", "31 00:00"),
        ("on Sunday", "29 00:00", "30 00:00"),
        ("last Wednesday", "25 00:00", "26 00:00"),
        ("Dienstag letzte Woche", "24 00:00", "25 00:00"),
        ("last week", "23 00:00", "30 00:00"),
        ("this week", "30 00:00", "1 20:00"),
        ("in KW 13", "23 00:00", "30 00:00"),
        ("am Wochenende", "28 00:00", "30 00:00"),
        ("last weekend", "28 00:00", "30 00:00"),
        ("in the last 7 days", "25 19:00", "1 20:00"),
        ("in den letzten zwei Stunden", "1 18:00", "1 20:00"),
        ("3 days ago", "29 00:00", "30 00:00"),
        ("heute vor einer Woche", "25 00:00", "26 00:00"),
        ("on March 24th", "24 00:00", "25 00:00"),
        ("on the 24th", "24 00:00", "25 00:00"),
        ("am 24.3.", "24 00:00", "25 00:00"),
        ("on 2026-03-24", "24 00:00", "25 00:00"),
        ("on 3/24", "24 00:00", "25 00:00"),
        ("from 24 to 28 March", "24 00:00", "29 00:00"),
        ("zwischen dem 24.3. und dem 28.3.", "24 00:00", "29 00:00"),
        ("from Monday to Wednesday last week", "23 00:00", "26 00:00"),
        ("in the week of the 25th", "23 00:00", "30 00:00"),
        ("from the twenty fourth to the twenty eighth", "24 00:00", "29 00:00"),
        ("since Monday", "30 00:00", "1 20:00"),
        ("seit gestern 18 Uhr", "31 18:00", "1 20:00"),
        ("seit Wochenbeginn", "30 00:00", "1 20:00"),
        ("yesterday between 3 and 5 pm", "31 15:00", "31 17:00"),
        ("yesterday from 9 to 5", "31 09:00", "31 17:00"),
        ("am Montag von 22 bis 6 Uhr", "30 22:00", "31 06:00"),
        ("gestern nach halb acht abends", "31 19:30", "1 00:00"),
        ("today before noon", "1 00:00", "1 12:00"),
        ("Montag bis Dienstag Mittag", "30 00:00", "31 12:00"),
        ("in den letzten anderthalb Stunden", "1 18:30", "1 20:00"),
        ("Montagabend", "30 17:00", "30 23:00"),
        ("heute Nacht", "31 23:00", "1 05:00"),
        ("in der Nacht auf Sonntag", "28 23:00", "29 05:00"),
        ("last night between 10 and 2", "31 22:00", "1 02:00"),
        ("in der Nacht von Samstag auf Sonntag", "28 23:00", "29 05:00"),
        ("in der Nacht vom 28. auf den 29. März", "28 23:00", "29 05:00"),
        ("overnight", "31 23:00", "1 05:00"),
        ("overnight on Saturday", "28 23:00", "29 05:00"),
        ("overnight on March 30th between 12am and 6am", "30 00:00", "30 06:00"),
        ("in week 13", "23 00:00", "30 00:00"),
        ("on Monday and Tuesday last week", "23 00:00", "25 00:00"),
        ("month to date", "1 00:00", "1 20:00"),
        ("in Q2", "1 00:00", "1 20:00"),
        ("in the last 3 days of March", "29 00:00", "1 00:00"),
        ("in the last week of last month", "25 00:00", "1 00:00"),
        ("in the second half of March", "16 00:00", "1 00:00"),
        ("on the last day of March", "31 00:00", "1 00:00"),
        ("in der vierten Märzwoche", "22 00:00", "29 00:00"),
        ("Mon-Wed last week", "23 00:00", "26 00:00"),
        ("Sat\u2013Sun", "28 00:00", "30 00:00"),
        ("Mo.-Fr. letzte Woche", "23 00:00", "28 00:00"),
        ("Sa und So letzte Woche", "28 00:00", "30 00:00"),
        ("Di, 24.3. letzte Woche", "24 00:00", "25 00:00"),
        ("Montag-Dienstag", "30 00:00", "1 00:00"),
        ("March 24 - March 28", "24 00:00", "29 00:00"),
        ("March-April", "01 00:00", "1 20:00"),
        ("KW 12-13", "16 00:00", "30 00:00"),
        ("KW 12 - KW 13", "16 00:00", "30 00:00"),
        ("3/10 to 3/24", "10 00:00", "25 00:00"),
        ("yesterday noon-6pm", "31 12:00", "31 18:00"),
        ("yesterday 10pm-midnight", "31 22:00", "1 00:00"),
        ("seit einer halben Stunde", "1 19:30", "1 20:00"),
        ("this spring", "01 00:00", "1 20:00"),
        ("from Monday 8 pm to yesterday 6 am", "30 20:00", "31 06:00"),
    ],
)
def test_the_period(ask, words, start, end):
    is_german = any(mark in words for mark in GERMAN)
    answer = ask(
        f"{'Wie lange war das Küchenlicht an,' if is_german else 'How long was Küchenlicht lit'} {words}"
    )
    assert [(result["start"], result["end"]) for result in answer["results"]] == [(iso(start), iso(end))], (
        answer["answer"]
    )


@pytest.mark.parametrize(
    ("words", "moment"),
    [
        ("at 3", "1 03:00"),
        ("at 9 pm", "31 21:00"),
        ("last night at 11", "31 23:00"),
        ("yesterday at quarter to 8 in the evening", "31 19:45"),
        ("yesterday at ten past four", "31 04:10"),
        ("yesterday at twenty to midnight", "31 23:40"),
        ("two hours ago", "1 18:00"),
        ("on Sunday at 3:30", "29 03:30"),
    ],
)
def test_the_moment(ask, words, moment):
    assert ask(f"Was the desk lamp on {words}?")["results"][0]["at"] == iso(moment)


def test_the_same_hours_of_several_days(ask):
    assert ask("How long was the hall light on at night last week?")["value"] == 3600
    assert ask("How long was the hall light on on weekdays last week?")["value"] == 3600
    assert ask("How long was the desk lamp on between 10 and 11 in March?")["value"] == 7200
    assert ask("How long was the desk lamp on every Wednesday in March?")["value"] == 3 * 3600


@pytest.mark.parametrize(
    ("question", "day"),
    [
        ("Wie warm war es am Valentinstag im Garten?", "14. Februar"),
        ("How warm was the garden on Boxing Day?", "26 December"),
        ("Gasverbrauch im vierten Quartal", "1. Oktober 2025 bis 31. Dezember"),
    ],
)
def test_named_days_before_the_record(ask, question, day):
    answer = ask(question)
    assert (answer["status"], day in answer["answer"]) == ("no_data", True), answer["answer"]


@pytest.mark.parametrize(
    ("question", "period"),
    [
        ("gas use May", "from 1 May 2025 to 31 May 2025"),
        ("gas use last winter", "from 1 December 2025 to 28 February 2026"),
        ("gas use last spring", "from 1 March 2025 to 31 May 2025"),
        ("gas use in the fall", "from 1 September 2025 to 30 November 2025"),
        ("gas use summer 2024", "from 1 June 2024 to 31 August 2024"),
        ("Gasverbrauch im Sommer", "vom 1. Juni 2025 bis 31. August 2025"),
        ("gas use from 25 December 2024 to 25 December 2025", "from 25 December 2024 to 25 December 2025"),
        ("gas use from 20 December to 10 January", "from 20 December 2025 to 10 January 2026"),
    ],
)
def test_the_answer_names_a_long_period_with_its_years(ask, question, period):
    assert period in ask(question)["answer"]


@pytest.mark.parametrize(
    ("zone", "words"),
    [("Australia/Sydney", "from 1 June 2025 to 31 August 2025"), ("Asia/Singapore", "did not understand")],
)
def test_seasons_go_by_the_hemisphere(own, zone, words):
    own.set_home({**DESCRIPTION, "time_zone": zone})
    assert words in own.ask("gas use last winter", now=NOW)["answer"]


@pytest.mark.parametrize(
    "question",
    [
        "How much gas did we use in winter 2025?",
        "How much gas did we use on 3/4?",
        "How much gas did we use in the last ten days of 2025?",
        "How much gas did we use in the last quarter of 2025?",
        "Did we use more gas in the first half of March than in the second half?",
        "What was the last day in March that the garage opened?",
        "How much gas did we use per night last week?",
        "Wie oft ist das Flurlicht in der Woche an?",
        "When did Kim come back after leaving yesterday?",
    ],
)
def test_a_time_is_not_taken_for_a_simpler_one(ask, question):
    assert ask(question)["status"] == "clarify"


def test_the_second_of_two_days_has_the_hour_of_the_first(ask):
    answer = ask("Was the study warmer yesterday at 1 pm than today?")
    assert [result["value"] for result in answer["results"]] == [24, 21]


def test_a_choice_of_days_gets_no_yes_or_no(ask):
    assert ask("Did we use more gas on Monday or Tuesday?")["answer"].startswith("The gas meter counted 3 m³")
