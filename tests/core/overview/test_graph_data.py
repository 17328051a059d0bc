import json

import pytest
from msgspec.structs import replace

from copilot_core.copilot import CopilotError, Scope
from tests.core import sample_home
from tests.core.sample_home import AUTOMATION, BLIND, KETTLE, LAMP, LIGHT, MOTION, PORCH, ROBIN, TV, rules

ALEX = Scope(user_id="alex")


class Picture:
    def __init__(self, copilot, **options):
        self._panel, self._options = copilot.panel, options
        self.reply = copilot.panel.graph(**options)
        nodes = self.reply["nodes"]
        self.nodes = {node["id"]: node for node in nodes}
        self.edges = {
            (nodes[source]["id"], kind, nodes[target]["id"]): tuple(rest)
            for source, target, kind, *rest in self.reply["edges"]
        }

    def node(self, identifier):
        return self._panel.graph_detail(node=self.nodes[identifier]["key"], **self._options)

    def edge(self, source, kind, target):
        edge = {"source": self.nodes[source]["key"], "type": kind, "target": self.nodes[target]["key"]}
        return self._panel.graph_detail(edge=edge, **self._options)

    def everything(self):
        return [self.reply, *map(self.node, self.nodes), *(self.edge(*edge) for edge in self.edges)]


def habit_id(copilot, trigger, action):
    return rules(copilot)[trigger, "on", action, "on"]["id"]


def steps(chain):
    return [(step["key"].removeprefix("pattern:"), step["hops"]) for step in chain]


def test_the_graph_holds_the_setup_the_habits_and_the_guesses(learned):
    picture, habit = Picture(learned), habit_id(learned, MOTION, LIGHT)
    assert picture.edges[LIGHT, "belongs_to", "kitchen"] == ("explicit", 1)
    assert picture.edges[AUTOMATION, "controls", PORCH] == ("explicit", 1)
    assert picture.edges[MOTION, "triggers", habit][0] == "learned"
    assert picture.edges[TV, "relates_mood", "relax"][0] == "inferred"
    assert picture.nodes[habit]["name"].startswith("When the kitchen motion sensor detects motion")
    assert any(node.get("moment", "").startswith("22:") for node in picture.nodes.values())


def test_the_graph_leaves_out_what_it_would_say_twice(learned):
    picture = Picture(learned)
    assert "light" not in picture.nodes
    assert (MOTION, "correlates", LIGHT) not in picture.edges


def test_a_diagnostic_entity_is_marked_and_explains_its_missing_history(empty):
    empty.set_home(sample_home.edited(KETTLE, category="diagnostic"))
    picture = Picture(empty)
    assert [key for key, node in picture.nodes.items() if node.get("minor")] == [KETTLE]
    assert "diagnostic" in picture.node(KETTLE)["evidence"][-1]


@pytest.mark.parametrize("language", ["en", "de"])
def test_every_node_and_edge_has_evidence_in_words(learned, language):
    suggestion = learned.suggestions()["suggestions"][0]
    learned.update_suggestion(suggestion["id"], "dismissed", user_id="alex")
    learned.set_zone("Cosy", ["living_room"])
    learned.remember("I relax with the Desk lamp")
    _, *details = Picture(learned, language=language).everything()
    assert len(details) > 100
    for detail in details:
        assert detail["title"]
        assert detail["evidence"]
        assert not any("{" in sentence for sentence in detail["evidence"])


def test_names_follow_the_askers_language(learned):
    picture = Picture(learned, language="de-AT")
    assert picture.nodes["relax"]["name"] == "Entspannen"
    assert picture.nodes["dimmable"]["name"] == "Dimmbar"
    assert picture.nodes[habit_id(learned, MOTION, LIGHT)]["name"].startswith("Wenn „Kitchen motion“")


def test_a_habits_edge_gives_its_figures(learned):
    habit = rules(learned)[MOTION, "on", LIGHT, "on"]
    detail, seen = Picture(learned).edge(habit["id"], "triggers", LIGHT), habit["evidence"]
    assert detail["evidence"][0] == f"That happened {seen['hits']} of {seen['chances']} times."
    assert (detail["entity_id"], detail["source_type"]) == (LIGHT, "learned")
    assert detail["habit"]["evidence"]["week_hours"] == seen["week_hours"]


def test_other_edges_say_why_they_are_there(learned):
    picture = Picture(learned)
    assert picture.edge(AUTOMATION, "reads", MOTION)["evidence"] == [
        "Its configuration names it in a template."
    ]
    assert picture.edge(LAMP, "preferred_by", "alex")["evidence"] == [
        "Alex Winter operated the floor lamp 35 times."
    ]
    guess = picture.edge(BLIND, "relates_mood", "sleep")
    assert guess["title"] == "The bedroom blind goes with the mood “Sleep”."
    assert (guess["source_type"], guess["confidence"]) == ("inferred", 0.6)


def test_the_chain_runs_both_ways_nearest_first(learned):
    picture = Picture(learned)
    first, second = habit_id(learned, MOTION, LIGHT), habit_id(learned, LIGHT, KETTLE)
    before = steps(picture.node(KETTLE)["before"])
    assert (before[0], before[-1]) == ((second, 1), (first, 2))
    assert steps(picture.node(first)["after"])[0] == (second, 1)
    assert picture.node(first)["before"] == []
    described = [step["description"] for step in picture.node(MOTION)["after"]]
    assert "“Porch at dusk” reads the kitchen motion sensor, and controls the porch light." in described


def test_a_chain_needs_the_same_state_and_ends_at_a_loop(described, write):
    pairs = [(f"{TV}:on", f"{LAMP}:on"), (f"{LAMP}:on", f"{TV}:on"), (f"{LAMP}:off", f"{LIGHT}:on")]
    imported = [{"A": a, "B": b, "dt_sec": 30, "confidence": 0.9} for a, b in pairs]
    described.import_files([write("rules.json", json.dumps({"rules": imported}))])
    habits = rules(described, "unconfirmed")
    detail = Picture(described).node(habits[TV, "on", LAMP, "on"]["id"])
    assert steps(detail["after"]) == [(habits[LAMP, "on", TV, "on"]["id"], 1)]
    assert detail["source_type"] == "inferred"


def test_a_document_hangs_on_its_device_and_is_hidden_with_it(described, write):
    described.documents.add([write("descaling.txt", "Descale it once a month.")], device_id="plug")
    picture = Picture(described)
    (document,) = (key for key, node in picture.nodes.items() if node["type"] == "document")
    assert picture.edge(document, "documents", "plug")["title"] == "“descaling.txt” describes “Kettle”."
    assert picture.node(document)["evidence"] == ["Linked to it: 1 device."]
    limited = Picture(described, scope=replace(ALEX, entity_ids=frozenset({LIGHT})))
    assert "descaling" not in json.dumps(limited.everything())


def test_another_persons_doings_are_in_no_reply(learned):
    learned.remember("I focus with the Kettle", user_id="robin")
    hidden = rules(learned)[ROBIN, "home", PORCH, "on"]["id"]
    for_robin, for_alex = Picture(learned, scope=Scope(user_id="robin")), Picture(learned, scope=ALEX)
    assert {(ROBIN, "triggers", hidden), (KETTLE, "relates_mood", "focus")} <= for_robin.edges.keys()
    assert (KETTLE, "relates_mood", "focus") not in for_alex.edges
    everything = json.dumps(for_alex.everything()).lower()
    assert "alex winter" in everything
    assert "robin" not in everything
    assert hidden not in everything


def test_an_asker_limited_to_some_entities_learns_of_no_others(learned):
    picture = Picture(learned, scope=replace(ALEX, entity_ids=frozenset({TV, AUTOMATION, PORCH})))
    everything = json.dumps(picture.everything()).lower()
    assert "porch at dusk" in everything
    for word in ("kitchen", "kettle", "lamp", "vintage", "dimmable", "upstairs", "office", "bedroom"):
        assert word not in everything


def test_a_hidden_part_fails_just_as_one_that_does_not_exist(learned):
    def failure(**selection):
        with pytest.raises(CopilotError) as raised:
            learned.panel.graph_detail(**selection, scope=replace(ALEX, entity_ids=frozenset({PORCH})))
        return raised.value.code, str(raised.value)

    keys = {identifier: node["key"] for identifier, node in Picture(learned).nodes.items()}
    for hidden in (ROBIN, "robin", "kitchen", "plug", "vintage", habit_id(learned, MOTION, LIGHT)):
        assert failure(node=keys[hidden]) == failure(node="entity:999")
    missing = failure(edge={"source": "entity:999", "type": "reads", "target": "entity:998"})
    assert missing[0] == "unknown_edge"
    assert failure(edge={"source": keys[PORCH], "type": "preferred_by", "target": keys["robin"]}) == missing
    assert failure(edge={"source": keys[AUTOMATION], "type": "controls", "target": keys[PORCH]}) == missing


@pytest.mark.parametrize(
    ("selection", "cause"),
    [
        ({}, "either node or edge"),
        ({"node": 3}, "node: expected text"),
        ({"edge": {"source": "a", "type": "likes", "target": "b"}}, "edge.type: expected one of"),
        ({"node": "mood:relax", "language": 3}, "language: expected text"),
    ],
)
def test_a_bad_selection_names_its_cause(described, selection, cause):
    with pytest.raises(CopilotError, match=cause):
        described.panel.graph_detail(**selection)
