"""Things in the graph and the index."""

import json

import pytest

from copilot_core.api.table import OPERATIONS
from copilot_core.copilot import RAGQuery, Scope
from copilot_core.home.scope import ADMIN
from copilot_core.progress import NO_HOOKS
from copilot_core.services.correcting import SetThing, set_thing
from tests.core.things.homes import PLUG, THERMOMETER, described, device, part, record, sensor

WASHER, PLAIN = "switch.washing_machine", "switch.shelly_3fa2"


def metered(entity_id, **more):
    return {"kind": "device", "meters": [{"role": "use", "entity_id": entity_id}], **more}


@pytest.fixture
def home(empty):
    empty.set_home(
        described(
            device("Washing machine", *PLUG, area="Cellar"),
            device("Shelly 3FA2", *PLUG, area="Cellar"),
            device("Laundry circuit", sensor("Energy", "energy")),
            device("ATC 77", *THERMOMETER, area="Cellar"),
            device("Valve 1", part("climate"), area="Den"),
            device("Valve 2", part("climate"), area="Attic"),
            device("Desk lamp", part("light"), area="Den"),
            energy=[
                metered("sensor.laundry_circuit_energy"),
                metered("sensor.washing_machine_energy", included_in="sensor.laundry_circuit_energy"),
            ],
        )
    )
    return empty


def correct(copilot, thing_id, **said):
    set_thing(copilot.backend.services, SetThing(thing_id, **said))


def found(copilot, text, scope=ADMIN, **fields):
    return copilot.query(RAGQuery(text=text, **fields), scope=scope).results


def kinds_in(results):
    return [result["kind"] for result in results if result["type"] == "thing"]


def test_edges_tie_sources_meters_and_rooms_to_things_and_a_plain_lamp_has_no_node(home, sql):
    edges = set(
        sql(
            "SELECT s.name, e.type, t.name, e.evidence FROM edges e JOIN nodes s ON s.key = source "
            "JOIN nodes t ON t.key = target WHERE 'thing' IN (s.type, t.type)"
        )
    )
    assert edges >= {
        ("Washing machine Power", "measures", "Washing machine", '{"aspects": ["power", "running"]}'),
        ("ATC 77 Temperature", "measures", "Cellar", '{"aspects": ["temperature"]}'),
        ("Valve 1", "measures", "Heating", '{"aspects": ["running"]}'),
        ("Electricity", "feeds", "Washing machine", None),
        ("Laundry circuit", "feeds", "Washing machine", None),
        ("Washing machine", "belongs_to", "Cellar", None),
    }
    assert not sql("SELECT 1 FROM nodes WHERE type = 'thing' AND name LIKE '%lamp%'")


@pytest.mark.parametrize("text", ["washing machine", "Waschmaschine"])
@pytest.mark.parametrize("query_type", ["semantic", "structural", "contextual"])
def test_an_entity_still_comes_first_and_names_its_thing(home, text, query_type):
    first, second, *_ = found(home, text, query_type=query_type)
    assert (first["id"], first["thing"]["kind"]) == (WASHER, "washer")
    assert (second["type"], second["id"], second["entity_id"]) == ("thing", first["thing"]["id"], WASHER)


@pytest.mark.parametrize("text", ["heating", "Heizung"])
def test_a_whole_system_is_found_with_its_state(home, text):
    record(home, 1, climate__valve_1=[(0, "heat", {"hvac_action": "heating"})])
    (heating,) = (result for result in found(home, text) if result["id"] == "heating")
    assert (heating["running"], heating["entity_ids"]) == (True, ["climate.valve_1", "climate.valve_2"])


@pytest.mark.parametrize("text", ["what uses electricity", "Was verbraucht Strom?"])
def test_a_meter_gives_what_it_feeds(home, text):
    for results in (found(home, text), home.search(text).results):
        assert kinds_in(results)[0] == "electricity"
        assert {WASHER, PLAIN} <= {result["entity_id"] for result in results[:4]}


def test_an_aspect_alone_names_no_thing_and_with_a_room_gives_its_sensor(home):
    assert kinds_in(found(home, "temperature")) == []
    assert {result["entity_id"] for result in found(home, "cellar humidity")} == {"sensor.atc_77_humidity"}


def test_a_correction_is_found_at_once_by_every_type_of_query(home, write):
    assert found(home, "Trockner") == []
    rule = {"A": f"{PLAIN}:on", "B": "light.desk_lamp:on", "dt_sec": 60, "confidence": 0.9}
    home.import_files([write("rules.json", json.dumps({"rules": [rule]}))])

    correct(home, PLAIN, kind="dryer", name="Bertha")

    for text in ("Trockner", "Bertha"):
        for query_type in ("semantic", "structural", "contextual"):
            assert "dryer" in kinds_in(found(home, text, query_type=query_type))
        for query_type in ("causal", "temporal"):
            assert found(home, text, query_type=query_type)[0]["trigger"]["entity_id"] == PLAIN
        (only,) = found(home, text, Scope(entity_ids=frozenset([PLAIN])))
        assert (only["id"], only["thing"]["kind"]) == (PLAIN, "dryer")
    correct(home, PLAIN, reset=True)
    assert found(home, "Trockner") == found(home, "Bertha") == []


def test_a_walk_shows_only_the_aspects_and_meters_that_the_asker_sees(home):
    def around(scope):
        query = RAGQuery(entity_id="sensor.washing_machine_power", max_results=100, include_evidence=True)
        return json.dumps(home.query(query, scope=scope).as_dict()).lower()

    assert all(word in around(ADMIN) for word in ("circuit", '"energy"', "washer"))
    limited = around(Scope(entity_ids=frozenset([WASHER, "sensor.washing_machine_power"])))
    assert [word in limited for word in ("circuit", '"energy"', "washer")] == [False, False, True]


def test_forgetting_leaves_nothing_of_a_thing(home, folder):
    correct(home, PLAIN, name="Quokkadry")
    home.forget(entity_ids=[PLAIN, "sensor.shelly_3fa2_power", "sensor.shelly_3fa2_energy"])
    content = b"".join(path.read_bytes() for path in folder.iterdir()).lower()
    assert b"quokkadry" not in content


def test_the_picture_leaves_things_out_and_a_nodes_details_name_them(home):
    def call(route, **body):
        return home.call(next(each for each in OPERATIONS if each.route == route), body, NO_HOOKS)

    nodes = call("graph")["nodes"]
    assert "thing" not in {node["type"] for node in nodes}
    keys = {node["id"]: node["key"] for node in nodes}
    assert "(washing machine)" in call("graph_detail", node=keys[WASHER])["evidence"][0]
    assert "It is a source for the heating." in call("graph_detail", node=keys["climate.valve_1"])["evidence"]
