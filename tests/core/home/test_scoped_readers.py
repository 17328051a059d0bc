"""Changing what a scope cannot see never changes its replies, in any reading operation."""

import json
import shutil
import tempfile
import time
from pathlib import Path

import pytest
from hypothesis import Phase, example, given, settings
from hypothesis import strategies as st

from copilot_core.api.table import OPERATIONS
from copilot_core.copilot import Copilot, CopilotError, Scope
from copilot_core.progress import NO_HOOKS
from copilot_core.services.importing import ImportFiles, store_files
from tests.core.documents import papers
from tests.core.faults import full_home
from tests.core.sample_home import (
    ALEX,
    AUTOMATION,
    BLIND,
    KETTLE,
    LAMP,
    LIGHT,
    MOTION,
    PORCH,
    ROBIN,
    at,
    change,
    entity,
)

NOW = at(full_home.DAYS, 0) - 60
EXPOSED = frozenset({ALEX, AUTOMATION, BLIND, KETTLE, LAMP, LIGHT, MOTION, PORCH, full_home.THERMOMETER})
SCOPES = [Scope("alex"), Scope(), Scope(entity_ids=EXPOSED), Scope("alex", True, EXPOSED)]
# What the requests ask about, and near misses of it, so that hidden things compete with visible ones.
NAMES = ["Gazebo", "Gazebos", "Kitchen light", "Kettle", "Kettles", "Descaler", "Relax lamp", "Quince store"]
TEXTS = [
    "gazebo",
    "kitchen light",
    "kettle gazebo",
    "kettel",
    "I want to relax",
    "what happens in the evening",
]
QUESTIONS = [
    "Is the gazebo on?",
    "How long was the kitchen light on yesterday?",
    "Why did the porch light come on?",
    "Is anybody home?",
    "When did I get home?",
    "Which lights are on?",
    "What controls the kettle?",
    "What do we usually do in the evening?",
    "Which rooms are there?",
    "Is anything broken?",
    "What could I automate?",
    "What is the mood?",
    "How do I descale the kettle?",
    "How often did the kettel run this week?",
]
ABOUT = [{"entity_id": key} for key in (LIGHT, KETTLE, PORCH, "light.gazebo")]
ALL = {"min_confidence": 0, "max_results": 100}
TYPES = ("semantic", "structural", "causal", "temporal", "contextual")
CRITERION = {
    "id": "a",
    "title": "A",
    "goal": "B",
    "query": "descale",
    "rule": {"type": "phrase", "met_if": "E24"},
}
REQUESTS = {
    "ask": [{"question": question} for question in QUESTIONS],
    "history": [
        {"query": {"of": of, "measure": "count", "period": "past_7_days", **more}}
        for of, more in (
            *(({"thing": name}, {}) for name in ("Gazebo", "Kitchen light", "Kettle", "household")),
            ({"entity": "light.gazebo"}, {}),
            ({"domain": "light", "area": "Gazebo"}, {}),
            ({"domain": "light", "label": "vintage"}, {}),
            ({"domain": "light"}, {"group_by": "room"}),
            ({"area": "kitchen"}, {"group_by": "thing"}),
            ({"entity": PORCH}, {"group_by": "cause"}),
            ({"entity": LIGHT, "by": "Robin"}, {}),
            ({"entity": LIGHT}, {"while": {"thing": "household", "is": False}}),
        )
    ],
    "example_questions": [{}],
    "query": [
        {**subject, "query_type": kind, "include_evidence": True, "max_hops": 3, **ALL}
        for subject in (*ABOUT, {"zone_id": "ground"}, *({"text": text} for text in TEXTS))
        for kind in TYPES
    ],
    "search": [{"text": text} for text in TEXTS],
    "related_patterns": [{**each, "include_evidence": True, **ALL} for each in ABOUT],
    "habits": [{}],
    "list_suggestions": [{}, {"status": "snoozed"}],
    "list_findings": [{}, {"status": "dismissed"}],
    "get_mood": [{}, {"zone_id": "ground"}, {"zone_id": "garden"}],
    "mood_entities": [{"mood": mood, **ALL} for mood in ("relax", "active")],
    "list_documents": [{}, {"collection": "private"}],
    "search_documents": [{"text": text} for text in (*TEXTS, "descalers", "E24")],
    "check_documents": [{"checklist": [CRITERION]}],
    "graph": [{}],
    "graph_detail": [
        {"node": key} for key in ("area:kitchen", "device:plug", "mood:relax", "entity:2", "entity:3")
    ],
    "list_habits": [{"limit": 100}],
    "list_zones": [{}],
    "past_states": [{"start": 0, "end": NOW}, *({"start": at(1, 0), "end": NOW, **each} for each in ABOUT)],
    "list_things": [{"limit": 100}, {"text": "gazebo"}],
    "thing_details": [{"thing_id": key} for key in (KETTLE, "room_kitchen", "household", "Gazebo")],
    "thing_choices": [{"thing_id": KETTLE, "aspect": "running"}],
    "overview": [{"include_entities": True}],
}
READING = {operation.route: operation for operation in OPERATIONS if operation.is_scoped}


class Secrets:
    """Changes the home in ways that the scope cannot see. Each method takes a name and a number."""

    def __init__(self, copilot, scope, folder):
        self.copilot, self.scope, self.folder, self.home = copilot, scope, folder, full_home.description()
        self.hidden = [ROBIN]

    def add_device(self, name, number):
        """For a user, Robin's phone. For Assist, anything that is not exposed, in a room of its own."""
        key = f"{name.lower().replace(' ', '_')}_{len(self.hidden)}"
        self.home["devices"].append({"device_id": key, "name": name, "area_id": "kitchen"})
        if self.scope.entity_ids:
            self.home["areas"].append({"area_id": key, "name": name, "floor_id": "ground"})
            self._add(
                entity(f"light.{key}", name, ["kitchen", key][number % 2], device_id=key, labels=["vintage"])
            )
        else:
            self._add(entity(f"device_tracker.{key}", name, "kitchen", device_id=key, user_id="robin"))

    def add_automation(self, name, number):
        uses = {"reads": [{"entity_id": MOTION}], "controls": [{"entity_id": [KETTLE, LIGHT][number % 2]}]}
        if self.scope.entity_ids:
            self._add(entity(f"automation.hidden_{len(self.hidden)}", name, "kitchen", **uses))

    def rename(self, name, number):
        (renamed,) = (each for each in self.home["entities"] if each["entity_id"] == self._one(number))
        # A person who is called "Kitchen" would own the kitchen's sensors, and so hide them.
        renamed["name"] = f"Robin {number}" if renamed["entity_id"] == ROBIN else f"{name} {number}"
        self.copilot.set_home(self.home)

    def report(self, _name, number):
        key = self._one(number)
        states = ("on", "off") if key.startswith(("light", "automation")) else ("home", "not_home")
        changes = [change(key, states[step % 2], NOW - 5000 * step - number) for step in range(1, 40)]
        self.copilot.add_events({"changes": changes})

    def import_habit(self, _name, number):
        key, device = self._one(number), [LIGHT, KETTLE, LAMP][number % 3]
        rule = {
            "A": f"{key}:{'on' if key.startswith('light') else 'home'}",
            "B": f"{device}:on",
            "dt_sec": 60,
        }
        (path := self.folder / "rules.json").write_text(json.dumps({"rules": [{**rule, "confidence": 0.9}]}))
        # Without the learning run that follows an import, which looks at the whole home.
        store_files(self.copilot.backend.services, ImportFiles((path,)))

    def decide(self, _name, number):
        for each in self.copilot.suggestions()["suggestions"]:
            if each["trigger"].get("entity_id") == ROBIN:
                status = ["snoozed", "dismissed", "trial", "accepted"][number % 4]
                self.copilot.update_suggestion(each["id"], status, user_id="robin")

    def remember(self, name, number):
        text = f"I like the {name} to relax"
        if not self.scope.admin:
            self.copilot.remember(
                f"{text} {['in the evening', 'near the floor lamp'][number % 2]}", user_id="robin"
            )

    def add_document(self, name, number):
        (path := self.folder / f"{name}.txt").write_text(
            f"{name}. Error E24: descale the {name} and the kettle."
        )
        tie = {"device_id": self._one(number)} if self.scope.admin or number % 2 else {"shared": False}
        self.copilot.documents.add(
            [path], collection=["default", "private"][number % 2], user_id="robin", **tie
        )

    def forget(self, _name, number):
        if (key := self._one(number)) != ROBIN:
            self.copilot.forget(entity_ids=[key], keep_learning=True)

    def _add(self, described):
        self.home["entities"].append(described)
        self.hidden.append(described["entity_id"])
        self.copilot.set_home(self.home)

    def _one(self, number):
        return self.hidden[-1 - number % len(self.hidden)]


CHANGES = sorted(name for name in vars(Secrets) if not name.startswith("_"))


@pytest.fixture(scope="module")
def home_folder(tmp_path_factory):
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(time, "time", lambda: NOW)
        folder = tmp_path_factory.mktemp("scoped")
        with Copilot(folder) as copilot:
            copilot.set_home(full_home.description())
            copilot.add_events(full_home.history())
            copilot.learn()
            copilot.remember("I like the floor lamp on to relax", user_id="alex")
            (path := folder.parent / "kettle.md").write_text(papers.KETTLE)
            copilot.documents.add([path], device_id="plug")
        yield folder


def replies(copilot, scope):
    found = {}
    for route, bodies in REQUESTS.items():
        for body in bodies:
            try:
                reply = copilot.call(READING[route], {**body, "scope": scope}, NO_HOOKS)
            except CopilotError as error:
                reply = {"error": str(error)}
            kept = {
                name: value for name, value in reply.items() if name not in ("query_id", "conversation_id")
            }
            found[f"{route} {json.dumps(body)}"] = kept
    return found


def differences(before, after, path=""):
    if isinstance(before, dict) and isinstance(after, dict) and before.keys() == after.keys():
        return [each for key in before for each in differences(before[key], after[key], f"{path} {key}")]
    if isinstance(before, list) and isinstance(after, list) and len(before) == len(after):
        return differences(dict(enumerate(before)), dict(enumerate(after)), path)
    return [] if before == after else [f"{path}: {before} became {after}"]


def test_every_reading_operation_is_tried():
    assert REQUESTS.keys() == READING.keys()


@settings(max_examples=12, phases=[Phase.explicit, Phase.generate])
@given(
    st.sampled_from(SCOPES),
    st.lists(
        st.tuples(st.sampled_from(CHANGES), st.sampled_from(NAMES), st.integers(0, 11)),
        min_size=2,
        max_size=10,
    ),
)
@example(SCOPES[0], [(what, name, 0) for name in NAMES[:3] for what in CHANGES])
@example(SCOPES[2], [(what, name, 1) for name in NAMES[2:6] for what in CHANGES])
def test_changing_what_a_scope_cannot_see_changes_none_of_its_replies(home_folder, scope, changes):
    with (
        tempfile.TemporaryDirectory() as name,
        Copilot(shutil.copytree(home_folder, Path(name, "data"))) as copilot,
    ):
        secrets = Secrets(copilot, scope, Path(name))
        before = replies(copilot, scope)

        for what, *details in changes:
            getattr(secrets, what)(*details)

        after = replies(copilot, scope)
        assert differences(before, after) == []


def test_an_admin_sees_each_of_those_changes(home_folder, folder, tmp_path):
    """Otherwise the test above would hold for nothing."""
    with Copilot(shutil.copytree(home_folder, folder)) as copilot:
        secrets, before = Secrets(copilot, SCOPES[2], tmp_path), replies(copilot, Scope(admin=True))
        for what in sorted(CHANGES, key=lambda what: (what != "add_device", what == "forget")):
            getattr(secrets, what)("Gazebo", 0)
            assert before != (before := replies(copilot, Scope(admin=True))), what


def test_no_reading_operation_writes(home_folder, folder):
    with Copilot(shutil.copytree(home_folder, folder)) as copilot:
        copilot.backend.jobs.index()
        written = (folder / "home-copilot.db-wal").read_bytes()

        replies(copilot, Scope(admin=True))

        assert (folder / "home-copilot.db-wal").read_bytes() == written
