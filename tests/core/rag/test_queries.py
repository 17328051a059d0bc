import json
import shutil
from typing import get_args

import pytest
from hypothesis import given
from hypothesis import strategies as st

from copilot_core.copilot import Copilot, CopilotError, RAGQuery, Scope
from copilot_core.rag.interpreting import parse_query
from copilot_core.rag.models import QueryType
from tests.core.sample_home import (
    AUTOMATION,
    BLIND,
    DESK,
    END,
    KETTLE,
    LAMP,
    LIGHT,
    MOTION,
    PORCH,
    ROBIN,
    TV,
    change,
    ids,
    rule,
)


@pytest.fixture(scope="module", params=["local", "none"])
def home(request, learned_folder, tmp_path_factory):
    """Every query is answered with the real model, and on full text alone."""
    with Copilot(shutil.copytree(learned_folder, tmp_path_factory.mktemp("rag") / "data")) as copilot:
        copilot.set_settings({"embedding": {"provider": request.param}})
        yield copilot


def ask(copilot, text=None, **fields):
    return copilot.query(RAGQuery(text=text, **fields))


def links(result, kind="pattern"):
    return [rule(found) for found in result.results if found["type"] == kind]


@pytest.mark.parametrize(
    ("text", "entity_id"),
    [
        ("kitchen light", LIGHT),
        ("Ist das Küchenlicht an?", LIGHT),
        ("kuechenlicht", LIGHT),
        ("how warm is it in the office", "sensor.office_temperature"),
        ("Rollladen im Schlafzimmer", BLIND),
        ("is the ketle on", KETTLE),
        ("P110", KETTLE),
        ("light.floor_lamp", LAMP),
    ],
)
def test_a_thing_is_found_as_people_name_it(home, text, entity_id):
    result = ask(home, text, query_type="semantic")
    assert result.results[0]["entity_id"] == result.sources[0]["id"] == entity_id
    assert result.confidence == result.results[0]["confidence"] >= 0.5


def test_a_result_has_its_state_and_the_graph_adds_its_habits(home):
    result = ask(home, "kettle", include_evidence=True)
    assert result.results[0]["description"] == "The kettle (Kitchen) is off."
    assert (LIGHT, "on", KETTLE, "on") in links(result)
    assert [item["id"] for item in result.evidence] == ids(result)
    assert {"graph", "full_text"} <= {way for source in result.sources for way in source["found_by"]}


@pytest.mark.parametrize(
    "text", ["who won the world cup", "Rezept für Apfelkuchen", "the sauna", "garage door"]
)
def test_what_the_home_does_not_have_gives_nothing_and_says_so(home, text):
    result = ask(home, text)
    assert (result.results, result.confidence, result.note) == (
        [],
        0,
        "Nothing in this home matches that well enough.",
    )


@pytest.mark.parametrize("query_type", [None, "semantic", "causal"])
@pytest.mark.parametrize(
    "text", ["What happens when I enter the kitchen?", "Was passiert, wenn ich die Küche betrete?"]
)
def test_entering_a_room_gives_the_habits_that_start_there(home, text, query_type):
    found = links(ask(home, text, query_type=query_type))
    assert found[0] == (MOTION, "on", LIGHT, "on")
    assert {(start, state) for start, state, *_ in found} <= {(MOTION, "on"), (LIGHT, "on")}


@pytest.mark.parametrize(
    "text", ["What happens when I enter the bedroom?", "What happens when I enter the sauna?"]
)
def test_a_room_without_such_habits_gives_none(home, text):
    assert ask(home, text).note == "No habit of that kind has been seen."


def test_a_causal_query_gives_chains_up_to_its_hops(home):
    result = ask(home, query_type="causal", entity_id=MOTION, include_evidence=True)
    (chain,) = [found for found in result.results if found["type"] == "chain"]
    assert [rule(step) for step in chain["steps"]] == [
        (MOTION, "on", LIGHT, "on"),
        (LIGHT, "on", KETTLE, "on"),
    ]
    assert rule(chain) == (MOTION, "on", KETTLE, "on")
    assert chain["confidence"] == pytest.approx(
        chain["steps"][0]["confidence"] * chain["steps"][1]["confidence"], abs=0.002
    )
    assert AUTOMATION in ids(result)
    assert links(ask(home, query_type="causal", entity_id=MOTION, max_hops=1), "chain") == []


def test_why_looks_backwards(home):
    result = ask(home, "Why does the kettle turn on?")
    assert (links(result), links(result, "chain")) == (
        [(LIGHT, "on", KETTLE, "on")],
        [(MOTION, "on", KETTLE, "on")],
    )


def test_habits_that_form_a_loop_end(empty, write):
    pairs = ["ab", "bc", "ca"]
    listed = [{"A": f"light.{a}:on", "B": f"light.{b}:on", "dt_sec": 9, "confidence": 1} for a, b in pairs]
    empty.import_files([write("rules.json", json.dumps({"rules": listed}))])
    result = ask(empty, "what happens", entity_id="light.a", max_hops=5)
    assert [rule(found)[2] for found in result.results] == ["light.b", "light.c"]


@pytest.mark.parametrize(
    ("fields", "expected"),
    [
        ({"zone_id": "upper"}, {BLIND, DESK, "sensor.office_temperature", "bedroom", "office"}),
        ({"zone_id": "upper", "max_hops": 1}, {"bedroom", "office"}),
        ({"text": "What is in the living room?"}, {TV, LAMP}),
        ({"text": "lights on the ground floor"}, {LIGHT, LAMP}),
        ({"text": "which automations use the kitchen motion sensor"}, {AUTOMATION}),
        ({"entity_id": LAMP, "max_hops": 1}, {"living_room", "light", "vintage"}),
        ({"entity_id": LAMP}, {"living_room", "light", "vintage", TV, "ground"}),
    ],
)
def test_structural_queries(home, fields, expected):
    assert set(ids(ask(home, query_type="structural", **fields))) == expected


def test_an_automation_is_listed_with_the_path_by_which_it_uses_an_entity(home):
    found = ask(home, entity_id=MOTION).results[0]
    assert (found["entity_id"], found["relation"], found["via"]) == (AUTOMATION, "reads", ["template"])


@pytest.mark.parametrize(
    "fields",
    [
        {"query_type": "temporal", "time_context": "evening", "zone_id": "living_room"},
        {"text": "What usually happens in the living room in the evening?"},
        {"text": "Was passiert abends im Wohnzimmer?"},
    ],
)
def test_temporal_queries(home, fields):
    result = ask(home, **fields)
    assert links(result) == [(TV, "on", LAMP, "on")]
    assert {TV, LAMP} < set(ids(result))
    assert ask(home, **{**fields, "time_context": "morning"}).results == []


@pytest.mark.parametrize(
    "fields",
    [
        {"text": "I want to relax"},
        {"text": "Mach es gemütlich", "query_type": "contextual"},
        {"mood": "relax"},
    ],
)
def test_a_mood_gives_the_things_and_habits_tied_to_it(home, fields):
    result = ask(home, **fields)
    assert {found["id"] for found in result.results if found["type"] == "entity"} == {TV, LAMP}
    assert links(result) == [(TV, "on", LAMP, "on")]


def test_a_mood_is_limited_by_zone(home):
    assert ids(ask(home, mood="focus", zone_id="upper")) == [DESK]
    assert ask(home, mood="focus", zone_id="ground").results == []


def test_related_patterns(home):
    assert set(links(home.related_patterns(LIGHT))) == {
        (MOTION, "on", LIGHT, "on"),
        (LIGHT, "on", KETTLE, "on"),
    }


@pytest.mark.parametrize(
    ("fields", "code", "message"),
    [
        ({"entity_id": "light.kitchn"}, "unknown_entity", f"Nearest: {LIGHT}"),
        ({"zone_id": "uper"}, "unknown_zone", "Nearest: upper"),
        ({"mood": "relx"}, "unknown_mood", "Nearest: relax"),
        ({"text": "x", "max_hops": 99}, "invalid_request", "max_hops: expected a number from 1 to 5"),
        ({"text": "x", "query_type": "magic"}, "invalid_request", "query_type: expected one of semantic"),
        ({"text": "x" * 2001}, "invalid_request", "text: is longer than"),
        ({"text": " "}, "invalid_request", "text: is required"),
    ],
)
def test_a_bad_query_names_the_cause(home, fields, code, message):
    with pytest.raises(CopilotError, match=message) as raised:
        ask(home, **fields)
    assert raised.value.code == code


@given(
    st.lists(
        st.sampled_from(
            ['"', "'", "*", "NEAR(", " OR ", "-", "^", ":", "{", "%", "light", "💡", "why", "7 pm"]
        ),
        min_size=1,
    ).map("".join),
    st.sampled_from(get_args(QueryType)),
)
def test_search_syntax_in_a_text_stays_text(home, text, query_type):
    result = ask(home, text, query_type=query_type)
    assert bool(result.results) != bool(result.note)


def everything_said(copilot, scope):
    texts = [
        "Robin",
        "porch light",
        "kettle",
        "what happens when I come home",
        "preferences",
        "ground floor evening",
        "relax",
    ]
    queries = [
        RAGQuery(text=text, query_type=kind, min_confidence=0, include_evidence=True, max_results=100)
        for text in texts
        for kind in get_args(QueryType)
    ]
    queries += [
        RAGQuery(entity_id=key, query_type=kind, include_evidence=True, max_hops=5, max_results=100)
        for key in (PORCH, LIGHT)
        for kind in get_args(QueryType)
    ]
    return json.dumps([copilot.query(query, scope=scope).as_dict() for query in queries]).lower()


def test_another_persons_movements_leak_through_nothing(home):
    assert ROBIN in everything_said(home, Scope("robin"))
    assert "robin" not in everything_said(home, Scope("alex"))
    with pytest.raises(CopilotError) as raised:
        home.query(RAGQuery(entity_id="person.robim"), scope=Scope("alex"))
    assert ROBIN not in str(raised.value)


def test_entities_outside_the_scope_leak_through_nothing(home):
    said = everything_said(home, Scope(admin=True, entity_ids=frozenset({MOTION, LIGHT, PORCH})))
    assert MOTION in said
    assert [word for word in ("kettle", "television", "living", "dusk", "person.") if word in said] == []


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Was passiert, wenn ich das Küchenlicht einschalte?", [(LIGHT, "on", KETTLE, "on")]),
        ("Was passiert, wenn der Fernseher angeht?", [(TV, "on", LAMP, "on")]),
        ("What happens when I turn on the kitchen light?", [(LIGHT, "on", KETTLE, "on")]),
        ("what does the TV trigger", [(TV, "on", LAMP, "on")]),
        ("what happens when the TV turns off on weekdays", []),
        ("Was passiert, wenn ich ins Bett gehe?", [(None, None, BLIND, "closed")]),
        ("what happens when nobody is home", []),
        ("Was passiert um 22.30 Uhr im Schlafzimmer?", [(None, None, BLIND, "closed")]),
        ("what is typical in the lounge at 8 pm", [(TV, "on", LAMP, "on")]),
        ("what happens at 3 am", []),
    ],
)
def test_everyday_wordings_find_the_right_habits(home, text, expected):
    assert links(ask(home, text)) == expected


def test_coming_home_is_the_askers_own(home):
    query = RAGQuery(text="What happens when I come home?")
    assert links(home.query(query, scope=Scope("robin", admin=True))) == [(ROBIN, "home", PORCH, "on")]
    assert links(home.query(query, scope=Scope("alex", admin=True))) == []


@pytest.mark.parametrize(
    ("text", "elsewhere"),
    [("temperature in the kitchen", "sensor.office_temperature"), ("bedroom light", PORCH)],
)
def test_a_thing_in_another_room_is_not_passed_off_as_the_one_asked_for(home, text, elsewhere):
    assert elsewhere not in ids(ask(home, text))


@pytest.mark.parametrize(
    "text", ["Which lights are on?", "Welche Lichter sind an?", "what is on in the office"]
)
def test_asking_which_are_on_leaves_out_the_others(learned, text):
    learned.add_events({"changes": [change(DESK, "on", END + 9000)]})
    assert ids(ask(learned, text)) == [DESK]


@pytest.mark.parametrize(
    ("said", "hour"),
    [
        ("at 10 at night", 22),
        ("at 3 at night", 3),
        ("at 12 at night", 0),
        ("at 12 pm", 12),
        ("um 3 Uhr nachmittags", 15),
        ("um 11 Uhr vormittags", 11),
        ("um 8 Uhr abends", 20),
    ],
)
def test_the_time_of_day_settles_an_hour(empty, said, hour):
    home = empty.backend.services.readers(Scope()).home
    assert parse_query(RAGQuery(text=said), home).hour == hour
