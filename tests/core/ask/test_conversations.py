import json
import time

import pytest

from copilot_core.copilot import CopilotError, RAGQuery, Scope
from tests.core.ask.home import DESCRIPTION, HALL, KIM, NIGHT_LIGHT, NOW, SECRET, SPOTS, STUDY, WELCOME, iso
from tests.core.sample_home import entity

WHICH = "How long was the light on yesterday?"
EXPOSED = Scope(entity_ids=frozenset(e["entity_id"] for e in DESCRIPTION["entities"]) - {SECRET, NIGHT_LIGHT})
AS_MAX = Scope(user_id="max")


@pytest.fixture
def talk(ask, request):
    def say(*turns, **options):
        return [ask(turn, conversation_id=request.node.name, **options) for turn in turns][-1]

    return say


@pytest.mark.parametrize(
    ("reply", "entity_id"),
    [
        ("Hall light", HALL),
        ("the one in the study", STUDY),
        ("kitchen", SPOTS),
        ("the second", HALL),
        ("4", STUDY),
    ],
)
def test_a_reply_resumes_the_question(talk, reply, entity_id):
    assert talk(WHICH)["choices"] == [
        "Bordeaux lamp",
        "Hall light",
        "Küchenlicht",
        "Desk lamp",
        "All of them",
    ]
    (result,) = talk(reply)["results"]
    assert (result["entity_id"], result["measure"], result["start"][:10]) == (
        entity_id,
        "duration",
        "2026-03-31",
    )


def test_other_replies(talk):
    assert len(talk(WHICH, "all of them")["results"]) == 4
    assert talk(WHICH, "never mind")["answer"] == "All right."
    assert talk(WHICH, "Is the front door locked?")["value"] == "locked"
    assert talk("How long was the study temperature high yesterday?", "above 23")["value"] == 6 * 3600


def test_a_pending_question_lapses_after_a_minute(talk, monkeypatch):
    talk(WHICH)
    later = time.monotonic() + 61
    monkeypatch.setattr(time, "monotonic", lambda: later)
    assert talk("Hall light")["value"] == "off"


@pytest.mark.parametrize(
    ("turns", "reply"),
    [
        ([WHICH], "Hall light"),
        ([WHICH], "All of them"),
        ([WHICH], "the second"),
        (["Wie lange war das Licht gestern an?"], "Küchenlicht"),
        (["How often was the garage opened on Sunday?", "and yesterday?", "and the light?"], "Desk lamp"),
        (["How long was the study temperature high yesterday?"], "above 23"),
    ],
)
def test_a_reply_with_its_thread_resumes_the_question_however_late(talk, ask, turns, reply):
    thread = talk(*turns)["thread"]
    at_once = talk(reply, thread=thread)
    assert (thread, at_once["status"], at_once["thread"]) == (turns, "answered", None)
    # A conversation that is not known is the same as one that has lapsed.
    assert ask(reply, thread=thread)["answer"] == at_once["answer"]
    assert (
        talk("How long was the garage open on Monday?", reply, thread=thread)["answer"] == at_once["answer"]
    )


def test_a_thread_gives_way_to_a_new_question_and_has_limits(ask):
    assert ask("Is the front door locked?", thread=[WHICH])["value"] == "locked"
    assert ask("Bordeaux lamp", thread=[WHICH], scope=EXPOSED)["status"] == "no_data"
    for thread in ([WHICH] * 11, ["x" * 501]):
        with pytest.raises(CopilotError, match="thread"):
            ask("Hall light", thread=thread)


@pytest.mark.parametrize(
    ("question", "about"),
    [
        ("Is the desk lamp on?", [STUDY]),
        ("Why did the hall light come on yesterday at 3?", [HALL]),
        ("Was the hall light on while Kim was home yesterday?", [HALL]),
        ("Which lights are on?", [SECRET, STUDY]),
        ("Are any lights on?", [SECRET, STUDY]),
        ("Which light was on longest yesterday?", [SECRET]),
        ("Was the hall light on longer than the desk lamp yesterday?", []),
        ("Was the hall light on while the garage was open yesterday?", []),
        ("Which automations use the hall light?", []),
        ("Is the sauna on?", []),
        (WHICH, []),
    ],
)
def test_an_answer_says_what_it_was_about(ask, question, about):
    assert ask(question)["about"] == about


def test_it_is_what_was_last_spoken_of(talk):
    def meant(question, **options):
        return talk(question, **options)["about"]

    assert meant("Which light was on longest yesterday?") == meant("Is it on now?") == [SECRET]
    assert meant("How long was it on yesterday?", about=[HALL]) == [HALL]
    assert talk("and on Sunday?", about=[HALL])["value"] == 3600
    assert meant("Ist sie an?", about=[STUDY]) == [STUDY]
    assert talk("Is it on?", about=[])["status"] == "clarify"
    assert talk("Is it on?", about=[SECRET], scope=EXPOSED)["status"] == "no_data"


def test_follow_ups_change_one_part_each(talk):
    turns = {
        "Wie lange war das Flurlicht gestern an?": 33 * 60,
        "und am Sonntag?": 3600,
        "und wie oft?": 1,
        "und gestern?": 2,
        "und in der Küche?": 1,
        "und das Garagentor?": 2,
    }
    assert {turn: talk(turn)["value"] for turn in turns} == turns


def test_a_follow_up_in_the_present_keeps_only_the_thing(talk):
    assert talk("How often was the front door opened yesterday?", "Is it open?")["value"] == "off"
    assert talk("Did the garage open while Kim was away yesterday?", "and while Kim was home?")["results"][0][
        "examples"
    ] == [iso("31 07:00:20")]


def test_another_asker_inherits_nothing(talk):
    talk("When did Kim get home yesterday?")
    assert talk("and on Monday?", scope=AS_MAX)["status"] != "answered"


def everything_told(talk, question, scope):
    events = []
    talk(question, scope=scope, on_event=events.append)
    return json.dumps(events, ensure_ascii=False).casefold()


@pytest.mark.parametrize(
    "question",
    [
        WHICH,
        "Which light was on longest yesterday?",
        "Which lights are on?",
        "List all devices",
        "What rooms are there?",
        "What happened yesterday?",
        "Is the bordaux lamp on?",
        "What is in the vinoteca?",
        "Why did the hall light come on yesterday at 3?",
        "Which automations use the hall light?",
    ],
)
def test_an_unexposed_entity_leaks_nowhere(talk, question):
    hidden = ("bordeaux", "vinotheca", "vault", "night path", NIGHT_LIGHT)
    assert (
        any(word in everything_told(talk, question, Scope(admin=True)) for word in hidden)
        or "all devices" in question
    )
    told = everything_told(talk, question, EXPOSED)
    assert [word for word in hidden if word in told] == []


def test_a_choice_made_under_a_wider_scope_is_checked_again(talk):
    talk(WHICH, scope=Scope())
    assert talk("Bordeaux lamp", scope=EXPOSED)["status"] == "no_data"


@pytest.mark.parametrize(
    "question",
    [
        "When did Kim get home yesterday?",
        f"Is {KIM} home?",
        "Is anyone home?",
        "Who was home yesterday at 16:00?",
        "How long was nobody home yesterday?",
        "Did the garage open while Kim was away yesterday?",
        "How warm was the study when Kim came home?",
        "Did the garage open since everyone left?",
        "When did the Welcome Kim automation last run?",
    ],
)
def test_another_persons_movements_are_not_told(talk, question):
    assert talk(question)["status"] == "answered"
    assert talk(question, scope=AS_MAX)["status"] != "answered"


@pytest.mark.parametrize(
    "question", ["Why did the kitchen light come on yesterday?", "Who turned the desk lamp on?"]
)
def test_a_cause_does_not_name_another_person(talk, question):
    assert "kim" in everything_told(talk, question, Scope(user_id="kim"))
    told = everything_told(talk, question, AS_MAX)
    assert "kim" not in told and WELCOME not in told and '"answered"' in told


def test_a_querys_evidence_does_not_name_what_another_person_set_off(shared):
    query = RAGQuery(text="Küchenlicht", include_evidence=True)
    assert WELCOME in json.dumps(shared.query(query).evidence[0]["recent_changes"])
    assert WELCOME not in json.dumps(shared.query(query, scope=AS_MAX).evidence[0]["recent_changes"])


@pytest.mark.parametrize(
    "follows", [entity("input_boolean.kim", "Kim at home"), entity("group.adults", "Adults", members=[KIM])]
)
def test_the_runs_of_an_automation_that_follows_another_person_are_not_told(own, follows):
    welcome = entity(WELCOME, "Welcome", reads=[{"entity_id": follows["entity_id"]}])
    others = [each for each in DESCRIPTION["entities"] if each["entity_id"] != WELCOME]
    own.set_home({**DESCRIPTION, "entities": [*others, follows, welcome]})
    question = "When did the Welcome automation last run?"
    assert own.ask(question, now=NOW)["status"] == "answered"
    assert own.ask(question, now=NOW, scope=AS_MAX)["status"] == "no_data"


def test_ones_own_movements_are_told(talk):
    assert talk("How long was I away yesterday?", scope=AS_MAX)["value"] == 6 * 3600
