"""What a query found, in words."""

import re
from random import Random

import pytest
from msgspec import convert

from copilot_core.ask.telling import answer_to, in_words, rows_of
from copilot_core.figures.engine import run
from copilot_core.figures.query import Bounds, HistoryQuery
from copilot_core.parsing.question import Question
from tests.core.ask.home import DOOR, GARAGE, GAS, HALL, KIM, LOCK, MAX, SECRET, STUDY, WARMTH, iso
from tests.core.ask.queries import AWAY, random_query, speaking
from tests.core.things.homes import THERMOMETER, described, device, record, sensor

YESTERDAY, TODAY, THIS_WEEK, LAST_WEEK = (
    {"relative": name} for name in ("yesterday", "today", "this_week", "last_week")
)
LIGHTS, OPENED = {"domain": "light", "is": True}, {"entity": DOOR, "is": True}
EVERY_DAY = {"group_by": "day", "keep": {"above": 0}, "across": "count"}


def query(of, measure, period=None, **more):
    of = {"entity": of} if isinstance(of, str) else of
    return {"of": of, "measure": measure, "period": period, **more}


@pytest.fixture
def tell(shared):
    def told(asked, verdict=None, language="en", bounds=None):
        typed = convert(asked, HistoryQuery)
        question = Question("", language, "figure", typed, verdict, bounds)
        return answer_to(typed, *speaking(shared, language), question)

    return told


@pytest.mark.parametrize(
    ("asked", "verdict", "english", "german"),
    [
        (
            query(HALL, "count", YESTERDAY),
            "any",
            "Yes. The hall light turned on 2 times yesterday. That was yesterday at 03:02 and 18:00.",
            "Ja. „Hall light“ ging gestern 2-mal an. Das war gestern um 03:02 und 18:00 Uhr.",
        ),
        (
            query({"entity": HALL, "is": True, "by": "automation"}, "count", THIS_WEEK),
            None,
            "The hall light was turned on once by an automation since 30 March.",
            "„Hall light“ wurde seit 30. März einmal von einer Automation eingeschaltet.",
        ),
        (
            query(KIM, "count", {**YESTERDAY, "hours": ["00:00", "16:00"]}),
            "any",
            "No. Kim never came home yesterday between 00:00 and 16:00. Kim came home yesterday at 17:00.",
            "Nein. Kim kam gestern zwischen 00:00 und 16:00 Uhr nie nach Hause. "
            "Kim kam gestern um 17:00 Uhr nach Hause.",
        ),
        (
            query(SECRET, "count", {**TODAY, "hours": ["12:00", "14:00"]}),
            None,
            "The Bordeaux lamp never turned on today between 12:00 and 14:00. "
            "The Bordeaux lamp was on for 2 hours today between 12:00 and 14:00.",
            "„Bordeaux lamp“ ging heute zwischen 12:00 und 14:00 Uhr nie an. "
            "„Bordeaux lamp“ war heute zwischen 12:00 und 14:00 Uhr 2 Stunden an.",
        ),
        (
            query({"entity": LOCK, "is": False}, "duration", YESTERDAY),
            "all",
            "No, only partly. The front door lock was locked for 23 hours and 56 minutes yesterday. "
            "The front door lock was unlocked yesterday at 07:58.",
            "Nein, nur teilweise. „Front door lock“ war gestern 23 Stunden und 56 Minuten abgeschlossen. "
            "„Front door lock“ wurde gestern um 07:58 Uhr aufgeschlossen.",
        ),
        (
            query(
                {**LIGHTS, "floor": "down"},
                "duration",
                {**THIS_WEEK, "except": [{"weekdays": ["monday"]}]},
                **{"while": [{"entity": KIM, "or": [{"entity": WARMTH, "above": 30}]}]},
            ),
            None,
            "At least one light in “Ground floor” was on for 1 hour and 3 minutes since 30 March except on "
            "Mondays, while Kim was at home or the study temperature was above 30 °C.",
            "Mindestens ein Licht in „Ground floor“ war seit 30. März außer montags 1 Stunde und 3 Minuten "
            "an, während Kim zu Hause war oder „Study temperature“ über 30 °C war.",
        ),
        (
            query(GARAGE, "count", YESTERDAY, **{"while": [AWAY]}),
            None,
            "The garage door was opened once yesterday, while nobody was home.",
            "„Garage door“ wurde gestern einmal geöffnet, während niemand zu Hause war.",
        ),
        (
            query({**LIGHTS, "floor": "down"}, "count", YESTERDAY),
            None,
            "The lights in “Ground floor” turned on 3 times yesterday.",
            "Die Lichter in „Ground floor“ gingen gestern 3-mal an.",
        ),
        (
            query({"entity": [DOOR, GARAGE], "is": True}, "state"),
            "any",
            "No. Neither the front door nor the garage door is open.",
            "Nein. Weder „Front door“ noch „Garage door“ ist offen.",
        ),
        (
            query(OPENED, "last", TODAY),
            None,
            "The front door was never opened today. The last time before that was yesterday at 16:59.",
            "„Front door“ wurde heute nie geöffnet. Das letzte Mal davor war gestern um 16:59 Uhr.",
        ),
        (
            query({"entity": STUDY, "is": True}, "state"),
            "any",
            "Yes. The desk lamp is on. That has been so since today, 19:15.",
            "Ja. „Desk lamp“ ist an. Das ist seit heute, 19:15 Uhr so.",
        ),
        (
            query({"domain": "light", "is": False}, "state"),
            "all",
            "No. 2 lights are off, but not the Bordeaux lamp.",
            "Nein. 2 Lichter sind aus, aber nicht „Bordeaux lamp“.",
        ),
        (
            query(OPENED, "count", {"start": "2026-03-29", "end": "2026-03-31"}, **EVERY_DAY),
            "all",
            "No. The front door was opened on 2 of 3 days from 29 March to 31 March, "
            "but not on Sunday, 29 March.",
            "Nein. „Front door“ wurde an 2 von 3 Tagen vom 29. März bis 31. März geöffnet, "
            "aber nicht am Sonntag, 29. März.",
        ),
        (
            query(LIGHTS, "duration", YESTERDAY, group_by="thing", order="highest", limit=1),
            None,
            "The Bordeaux lamp was on for 22 hours yesterday. That is the highest of all lights. "
            "Next comes the hall light (33 minutes).",
            "„Bordeaux lamp“ war gestern 22 Stunden an. Das ist der höchste Wert aller Lichter. "
            "Danach kommt „Hall light“ (33 Minuten).",
        ),
        (
            query(GAS, "amount", {"start": "2026-03-30", "end": "2026-03-31"}, group_by="day"),
            None,
            "The gas meter counted 7 m³ from 30 March to 31 March. "
            "By day: Monday, 30 March: 3 m³; Tuesday, 31 March: 4 m³.",
            "„Gas meter“ hat vom 30. März bis 31. März 7 m³ gezählt. "
            "Nach Tagen: Montag, 30. März: 3 m³; Dienstag, 31. März: 4 m³.",
        ),
        (
            query({"thing": "gas"}, "amount", THIS_WEEK, group_by="day", across="mean"),
            None,
            "On average 2.82 m³ a day. The house used 8 m³ of gas since 30 March.",
            "Im Mittel 2,82 m³ am Tag. Das Haus hat seit 30. März 8 m³ Gas verbraucht.",
        ),
        (
            query(WARMTH, "state", {**YESTERDAY, "event": {"entity": KIM, "side": "at"}}),
            None,
            "The study temperature was 24 °C yesterday at 17:00. Kim came home yesterday at 17:00.",
            "„Study temperature“ lag gestern um 17:00 Uhr bei 24 °C. "
            "Kim kam gestern um 17:00 Uhr nach Hause.",
        ),
        (
            query(KIM, "between", YESTERDAY, until={"entity": HALL}),
            None,
            "Yesterday, it took 1 hour from when Kim came home until the hall light turned on. "
            "That was yesterday at 17:00.",
            "Nachdem Kim nach Hause kam, dauerte es gestern 1 Stunde, bis „Hall light“ anging. "
            "Das war gestern um 17:00 Uhr.",
        ),
    ],
)
def test_an_answer_says_what_was_computed(tell, asked, verdict, english, german):
    assert [tell(asked, verdict, language).text for language in ("en", "de")] == [english, german]


@pytest.mark.parametrize(
    ("asked", "verdict", "bounds", "opening"),
    [
        # One day of last week has no data.
        (query(OPENED, "count", LAST_WEEK), "any", None, "No, as far as the data goes."),
        (query(HALL, "count", LAST_WEEK), "any", None, "Yes."),
        (query(HALL, "count", LAST_WEEK), "none", None, "No."),
        (
            query({"entity": LOCK, "is": False}, "duration", LAST_WEEK),
            "all",
            None,
            "Yes, as far as the data goes.",
        ),
        (query(GAS, "amount", LAST_WEEK), "within", Bounds(above=5), "Yes."),
        (
            query(GAS, "amount", LAST_WEEK),
            "within",
            Bounds(above=7500, unit="L"),
            "No, as far as the data goes.",
        ),
        (query(GAS, "amount", YESTERDAY), "within", Bounds(below=5), "Yes."),
        # The half hour that is missing cannot make up for 87 minutes, but for 27.
        (query(HALL, "duration", YESTERDAY, compare={"of": {"entity": STUDY}}), "more", None, "No."),
        (
            query(HALL, "duration", YESTERDAY, compare={"period": {"relative": "sunday"}}),
            "less",
            None,
            "Yes, as far as the data goes.",
        ),
        (query(WARMTH, "change", YESTERDAY), "less", None, "No."),
    ],
)
def test_missing_data_never_gives_a_plain_yes_or_no(tell, asked, verdict, bounds, opening):
    assert tell(asked, verdict, bounds=bounds).text.startswith(f"{opening} The ")


@pytest.mark.parametrize(
    ("asked", "status", "told"),
    [
        (
            query(WARMTH, "state", {**YESTERDAY, "event": {**OPENED, "side": "at"}}),
            "clarify",
            "opened 2 times",
        ),
        (
            query(WARMTH, "state", {**TODAY, "event": {**OPENED, "side": "at"}}),
            "no_data",
            "never opened today",
        ),
        (query(HALL, "duration", {"trip": "last"}), "no_data", "everyone was away"),
        (query(DOOR, "cost", YESTERDAY), "no_data", "I cannot tell that from the front door."),
        (query(GAS, "cost", YESTERDAY), "no_data", "no prices"),
        (query({"entity": [WARMTH, GAS]}, "maximum", YESTERDAY), "no_data", "different units"),
        (query(HALL, "since"), "no_data", "not on at present"),
        (query(OPENED, "usual_time"), "no_data", "no usual time"),
        (query(WARMTH, "mean", TODAY, **{"while": [OPENED]}), "no_data", "There was no time today, while"),
    ],
)
def test_why_there_is_no_figure(tell, asked, status, told):
    report = tell(asked)
    assert (report.status, report.value, told in report.text) == (status, None, True), report.text


def test_the_results_of_a_set_are_those_that_are_so(tell):
    report = tell(query({"domain": "person", "is": False}, "state"))
    assert [(each["entity_id"], each["state"]) for each in report.results] == [(MAX, "not_home")]


def test_a_low_battery_is_told_with_its_room_and_level(empty):
    battery = sensor("Battery", "battery")
    sensors = [
        device(name, *THERMOMETER, battery, area=area) for name, area in (("Ada", "Loft"), ("Bo", "Den"))
    ]
    empty.set_home(described(*sensors))
    record(empty, 1, sensor__ada_battery=[(0, 5)], sensor__bo_battery=[(0, 7)])
    answer = empty.ask("Which batteries are low?")["answer"]
    assert all(re.search(told, answer, re.I) for told in (r"loft[^(]* \(5 %\)", r"den[^(]* \(7 %\)")), answer


def test_a_ranking_has_its_winner_as_the_result(tell):
    (result,) = tell(query(LIGHTS, "duration", YESTERDAY, group_by="thing", order="highest", limit=1)).results
    assert (result["entity_id"], result["value"]) == (SECRET, 22 * 3600)
    assert [(each["name"], each["value"]) for each in result["runners_up"]] == [
        ("Hall light", 33 * 60),
        ("Küchenlicht", 30 * 60),
    ]


def test_rows_have_their_time_and_coverage(shared):
    readers, phrasing = speaking(shared, "de")
    found = run(readers, convert(query(HALL, "duration", YESTERDAY, group_by="day"), HistoryQuery))
    assert rows_of(found, readers, phrasing) == [
        {
            "key": "2026-03-31",
            "name": "Dienstag, 31. März",
            "value": 33 * 60,
            "start": iso("31 00:00"),
            "end": iso("1 00:00"),
            "coverage": round(1 - 0.5 / 24, 3),
            "is_estimate": False,
        }
    ]


def test_the_state_of_a_set_has_a_row_for_each_member(shared):
    readers, phrasing = speaking(shared, "en")
    found = run(readers, convert(query({"domain": "person"}, "state"), HistoryQuery))
    rows = [(row["key"], row["name"], row["value"]) for row in rows_of(found, readers, phrasing)]
    assert rows == [(KIM, "Kim", "home"), (MAX, "Max", "not_home")]


def test_a_query_in_words_names_all_its_parts(shared):
    period = {**LAST_WEEK, "hours": ["17:00", "23:00"], "except": [{"weekdays": ["sunday"]}]}
    more = {"group_by": "day", "order": "highest", "limit": 1, "while": [AWAY]}
    asked = convert(query(HALL, "duration", period, **more), HistoryQuery)
    assert [in_words(asked, *speaking(shared, language)) for language in ("en", "de")] == [
        "On which day was the hall light on the longest last week between 17:00 and 23:00 except on Sundays, "
        "while nobody was home?",
        "An welchem Tag war „Hall light“ letzte Woche zwischen 17:00 und 23:00 Uhr außer sonntags "
        "am längsten an, während niemand zu Hause war?",
    ]


@pytest.mark.parametrize("language", ["en", "de"])
def test_any_query_is_told_in_whole_sentences(tell, language):
    random = Random(4)
    for _ in range(100):
        report = tell(random_query(random), random.choice([None, "any", "none", "all", "more"]), language)
        assert report.text.endswith((".", "?")) and not report.text[0].islower(), report.text
        assert not any(gap in report.text for gap in ("None ", "{", "<", "  ", "()")), report.text
        assert report.sources or report.status != "answered"
