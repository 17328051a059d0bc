import pytest

from tests.core import sample_home
from tests.core.ask.home import DESCRIPTION, GARAGE, HALL, NOW, SECRET, at, iso

MINUTE, HOUR = 60, 3600


@pytest.mark.parametrize(
    ("question", "value"),
    [
        ("How often did the hall light come on since the garage was last opened?", 1),
        ("Since Kim came home, how often has the hall light been on?", 1),
        ("Wie oft ging die Haustür auf, seit wir gestern weg sind?", 1),
        ("How much gas have we used since the heating came on?", 1),
        ("Lowest garden temperature since the study went above 23 degrees", 9),
        ("Has the garage been opened since the garage was last opened?", 0),
        ("How long was the desk lamp on after Kim left yesterday?", 2 * HOUR),
        ("How long was the hall light on after Kim came home last night?", 30 * MINUTE),
        ("When did the hall light come on after Kim came home at 5 pm yesterday?", iso("31 18:00")),
        ("Ging das Garagentor auf, nachdem Max gestern gegangen ist?", 1),
        ("How long was the hall light on before Kim came home yesterday?", 3 * MINUTE),
        ("Wie oft ging die Haustür auf, bevor Kim gestern heimkam?", 2),
        ("How warm was the study when Kim came home yesterday?", 24),
        ("How warm was the study when the desk lamp turned on?", 21),
        ("When the garage opened, how warm was the study?", 24),
        ("How warm was the study when the front door was first opened yesterday?", 20),
        ("What was the study temperature the last time the front door opened?", 24),
        ("Wie hoch war die Gartentemperatur, als die Haustür zuletzt geöffnet wurde?", 9),
        ("Als Kim gestern heimkam, war da das Flurlicht an?", "off"),
        ("Did the hall light come on when the garage last opened?", 0),
        ("How long after the front door opened did the hall light come on yesterday?", 61 * MINUTE),
        ("How long was the hall light on while Kim was home except on Sunday?", 93 * MINUTE),
        ("Who was home when the garage last opened?", 0),
        ("Why did the kitchen light come on when Kim came home?", iso("31 17:00:01")),
    ],
)
def test_an_event_gives_the_time(ask, question, value):
    answer = ask(question)
    assert (answer["status"], answer["value"]) == ("answered", value), answer["answer"]
    assert answer["validation"]["passed"]


def test_the_answer_names_the_event(ask):
    answer = ask("Which lights were on when the garage was last opened?")
    told = "The garage door was last opened yesterday at 12:00."
    assert answer["answer"] == f"The Bordeaux lamp was on yesterday at 12:00. {told}"
    assert told in answer["hypothesis"]["assumptions"]
    assert {SECRET, GARAGE} <= {source["id"] for source in answer["sources"]}


def test_a_state_is_no_event(ask):
    assert ask("How long was the hall light on when Kim was home yesterday?")["value"] == 33 * MINUTE


@pytest.mark.parametrize(
    ("question", "status", "told"),
    [
        ("How warm was the study when the garage opened on Monday?", "no_data", "never opened on Monday"),
        ("How warm was the study when the garage opened in January?", "no_data", "I have no data"),
        ("How long was the hall light on since the aquarium was opened?", "no_data", "aquarium"),
        ("How often did the front door open since I got home?", "clarify", "Max or Kim"),
        ("What happened just before the hall light came on?", "clarify", "which period"),
        ("How long until the hall light went off yesterday?", "clarify", "“until”"),
        ("How long was the hall light on since the garage was not opened?", "clarify", "not opened”"),
        ("How long was the hall light on while the desk lamp was last on?", "clarify", "last on”"),
    ],
)
def test_an_event_that_gives_no_time(ask, question, status, told):
    answer = ask(question)
    assert (answer["status"], answer["value"]) == (status, None)
    assert told in answer["answer"]


def test_which_of_several_events_is_asked_back_and_kept(ask):
    turns = {
        "How warm was the study when the front door opened yesterday?": None,
        "the first": 20,
        "and in the garden?": -2,
        "and on Monday?": 5,
    }
    assert {turn: ask(turn, conversation_id="several")["value"] for turn in turns} == turns


def test_a_new_period_takes_the_place_of_since(ask):
    turns = {
        "Has the garage opened since the light last came on?": None,
        "Hall light": 0,
        "and yesterday?": 2,
    }
    assert {turn: ask(turn, conversation_id="since")["value"] for turn in turns} == turns


def test_the_sun_gives_a_time(own):
    sun = "sun.sun"
    own.set_home({**DESCRIPTION, "entities": [*DESCRIPTION["entities"], sample_home.entity(sun, "Sun")]})
    states = {"31 00:00": "below_horizon", "31 06:45": "above_horizon", "31 18:10": "below_horizon"}
    own.add_events({"changes": [sample_home.change(sun, state, at(when)) for when, state in states.items()]})
    questions = {
        f"How long was {HALL} on after sunset yesterday?": 20 * MINUTE,
        "Wie oft ging gestern vor Sonnenaufgang das Flurlicht an?": 1,
        "Wie kalt war es bei Sonnenaufgang im Garten?": -2,
        "Was the hall light on at sunset?": "on",
    }
    assert {question: own.ask(question, now=NOW)["value"] for question in questions} == questions
