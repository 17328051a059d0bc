"""Questions of which no word may be dropped, and the query that an answer carries."""

from datetime import UTC, datetime
from functools import partial

import pytest

from copilot_core.copilot import Copilot, Scope
from tests.core.ask import home
from tests.core.sample_home import change, entity

# A Friday.
NOW = "2026-03-27T12:00:00+00:00"
HOUR = 3600
LAMP, TV, FAN = "light.reading", "media_player.tv", "fan.ceiling"
POWER, METER, NOA = "sensor.dishwasher_power", "sensor.mains", "person.noa"


def at(day, clock="00:00", month=3):
    return datetime.fromisoformat(f"2026-{month:02}-{day:02}T{clock}").replace(tzinfo=UTC).timestamp()


def iso(day, clock):
    return datetime.fromtimestamp(at(day, clock), UTC).isoformat()


def stretches(key, rest, use, *times):
    """Each of `times` is a day with the start and the end of a use, and perhaps who began it."""
    yield change(key, rest, at(20, month=2), initial=True)
    for day, start, end, *user in times:
        yield from (change(key, use, at(day, start), *user), change(key, rest, at(day, end)))


@pytest.fixture(scope="module")
def copilot(tmp_path_factory):
    """Its record begins on 20 February. The house uses 12 kWh a day in February, and 10 in March."""
    days = [(20 + n, 2) for n in range(9)] + [(n, 3) for n in range(1, 28)]
    counts = [100 + 12 * min(n, 9) + 10 * max(n - 9, 0) for n in range(len(days))]
    changes = [
        *stretches(POWER, "0.4", "1900", *((day, "09:00", "10:30") for day in (10, 13, 17, 21))),
        *stretches(
            TV,
            "off",
            "playing",
            (17, "20:00", "21:00"),
            (22, "19:00", "22:00"),
            (23, "20:00", "20:30"),
            (26, "20:10", "22:10"),
        ),
        *stretches(
            LAMP,
            "off",
            "on",
            (25, "18:02", "19:00", "noa"),
            (25, "21:15", "22:00", "eli"),
            (26, "20:19", "22:30", "noa"),
        ),
        *stretches(NOA, "home", "not_home", (26, "08:10", "16:56")),
        *stretches(FAN, "off", "unavailable", *((day, "03:00", "04:00") for day in range(21, 27))),
        *(
            change(METER, str(count), at(day, month=month))
            for (day, month), count in zip(days, counts, strict=True)
        ),
        change(METER, str(counts[-1] + 5), at(27, "11:59")),
    ]
    meter = {"device_class": "energy", "unit": "kWh", "state_class": "total_increasing"}
    description = {
        "time_zone": "UTC",
        "users": [{"user_id": "noa", "name": "Noa"}, {"user_id": "eli", "name": "Eli"}],
        "entities": [
            entity(POWER, "Dishwasher power", device_class="power", unit="W", state_class="measurement"),
            entity(TV, "TV", device_class="tv"),
            entity(LAMP, "Reading lamp"),
            entity(FAN, "Ceiling fan"),
            entity(NOA, "Noa", user_id="noa"),
            entity(METER, "Mains", **meter),
        ],
        "energy": [{"kind": "grid", "meters": [{"role": "import", "entity_id": METER}]}],
    }
    with Copilot(tmp_path_factory.mktemp("whole")) as opened:
        opened.set_home(description)
        opened.add_events({"changes": changes, "coverage": [[at(20, month=2), at(27, "12:00")]]})
        yield opened


@pytest.fixture
def talk(copilot, request):
    return partial(copilot.ask, now=NOW, conversation_id=request.node.name)


@pytest.mark.parametrize(
    ("question", "opening"),
    [
        ("Did the dishwasher run every day last week?", "No."),
        ("Lief die Spülmaschine letzte Woche jeden Tag?", "Nein."),
        ("Did we watch TV last night?", "Yes."),
        ("Did Noa get home before 6 yesterday?", "Yes."),
        ("Did Noa get home before 4 yesterday?", "No."),
        ("Did we use more electricity this month than last?", "No."),
    ],
)
def test_yes_or_no_is_of_the_whole_question(talk, question, opening):
    answer = talk(question)
    assert answer["answer"].startswith(opening) and answer["validation"]["passed"], answer["answer"]


def test_the_days_are_named_and_counted(talk):
    ran = talk("On which days did the dishwasher run last week?")
    assert ran["value"] == 2 and "Tuesday" in ran["answer"] and "Saturday" in ran["answer"]
    assert talk("How many days was the TV off last week?")["value"] == 5


@pytest.mark.parametrize(
    "turns",
    [
        ("How long was the TV on on Monday?", "And the day before?"),
        ("Wie lange lief der Fernseher am Montag?", "und am Tag davor?"),
        ("How long was the TV on on Monday?", "Thanks", "And the day before?"),
    ],
)
def test_the_day_before_is_that_before_the_one_asked_about(talk, turns):
    assert [talk(turn)["value"] for turn in turns][-1] == 3 * HOUR


def test_last_night_takes_in_its_evening(talk):
    answer = talk("Why did the lamp come on last night?")
    assert answer["value"] == iso(26, "20:19") and "Noa" in answer["answer"]


def test_dropping_out_is_not_being_on(talk):
    answer = talk("Which devices keep dropping out?")
    assert [result["entity_id"] for result in answer["results"]] == [FAN], answer["answer"]


@pytest.mark.parametrize(("said", "told"), [("Thanks", "You're welcome."), ("Danke dir", "Gern geschehen.")])
def test_thanks_is_no_question_for_the_documents(own, write, said, told):
    own.documents.add(
        [write("kettle.md", "# Kettle\n\nThanks for buying this kettle. Danke für den Kauf.\n")]
    )
    answer = own.ask(said)
    assert (answer["answer"], answer["hypothesis"]["required_context_types"]) == (told, [])


def test_a_language_that_we_lack_is_told_so_in_that_of_the_home(talk):
    answer = talk("Hoe lang heeft de lamp gisteren gebrand?", language="de")
    assert (answer["status"], answer["language"]) == ("out_of_scope", "en")
    assert "English and German" in answer["answer"]


def test_who_did_it_names_the_others_to_those_who_may_know(talk):
    question = "Who turned on the reading lamp on Wednesday?"
    answer = talk(question)
    assert answer["value"] == iso(25, "21:15")
    assert answer["answer"].endswith("That was Eli, through Home Assistant. Before that it was Noa at 18:02.")
    assert "Noa" not in talk(question, scope=Scope(user_id="eli"))["answer"]


@pytest.mark.parametrize(
    "question",
    [
        "How often did the hall light come on yesterday?",
        "Wie lange war gestern niemand zu Hause?",
        "When was the front door last opened?",
        "How long ago was the front door opened?",
        "Is the desk lamp on?",
        "How warm was the study when Kim came home yesterday?",
        "When was it warmest in the study yesterday?",
        "How much gas did we use last week?",
        "Did we use more gas this week than last week?",
        "Which light was on longest yesterday?",
        "Which lights are on?",
        "On how many days was the hall light on in March?",
        "Did the garage open while Max was away yesterday?",
        "Why did the hall light come on yesterday?",
    ],
)
def test_the_history_query_gives_the_same_value(shared, ask, question):
    answer = ask(question)
    again = shared.history(query=answer["history_query"], now=home.NOW)
    assert answer["value"] is not None and (again["value"], again["unit"]) == (
        answer["value"],
        answer["unit"],
    )


@pytest.mark.parametrize("question", ["Where is the desk lamp?", "Is the sauna on?", "Is the light on?"])
def test_without_a_figure_there_is_no_query(ask, question):
    assert ask(question)["history_query"] is None


def test_what_was_on_all_that_time_has_the_cause_of_its_start(ask):
    answer = ask("Why was the Bordeaux lamp on yesterday afternoon?")
    assert (answer["value"], answer["history_query"]) == (home.iso("31 01:00"), None)
