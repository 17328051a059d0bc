from dataclasses import replace
from zoneinfo import ZoneInfo

import pytest

from copilot_core.habits.model import Action, Evidence, Habit, StateTrigger
from copilot_core.history.reader import HistoryReader
from copilot_core.home.model import Entity, Home
from copilot_core.home.scope import ADMIN
from copilot_core.suggestions.automation import automation_for
from copilot_core.suggestions.clashes import Clashes
from copilot_core.suggestions.commands import commands_for
from copilot_core.suggestions.inbox import Suggestion
from copilot_core.suggestions.proposal import Proposal
from copilot_core.suggestions.safety import involves_safety_device
from copilot_core.things.model import Things


def home_of(*entities):
    return Home(ZoneInfo("UTC"), "en", {entity.entity_id: entity for entity in entities}, {})


def link(first, then):
    (trigger, state), (device, wanted) = first.split(), then.split()
    return Habit(first, StateTrigger(f"light.{trigger}", state), Action(f"light.{device}", wanted), 30)


@pytest.mark.parametrize(
    ("name", "expected"),
    [
        *((name, True) for name in ("Garage opener", "Garagentoröffner", "Türöffner", "Front door buzzer")),
        *((name, True) for name in ("Garage relay", "Water shutoff", "Water main", "Hoftor", "Alarm")),
        *(
            (name, False)
            for name in ("Garage light", "Front door lamp", "Water kettle", "Monitor", "Ventilator")
        ),
    ],
)
def test_a_relay_is_judged_by_its_name(name, expected):
    assert involves_safety_device(home_of(Entity("switch.relay", name)), ["switch.relay"]) == expected


@pytest.mark.parametrize(
    ("one", "other", "kinds"),
    [
        (link("a on", "b on"), link("b on", "a on"), ["loop_of_suggestions"]),
        (link("a on", "b off"), link("b off", "a off"), ["undone_by_suggestion"]),
        (link("a on", "b on"), link("b off", "a off"), []),
    ],
)
def test_both_suggestions_of_a_clashing_pair_are_warned_of(empty, one, other, kinds):
    pair = [Proposal.of([one]), Proposal.of([other])]
    clashes = Clashes(empty.backend.services.readers(ADMIN)[HistoryReader], pair)
    warned = [[clash.kind for clash in clashes.of(Suggestion(each, "open", None, None))] for each in pair]
    assert warned == [kinds, kinds]


def test_a_wait_after_a_quiet_time_lengthens_it():
    habit = replace(
        link("a on", "a off"),
        trigger=StateTrigger("light.a", "on", 600),
        evidence=Evidence(usual_delay_seconds=170),
    )
    automation = automation_for(Things(home_of(Entity("light.a")), {}), Proposal.of([habit]), "", "", str)
    assert (automation["triggers"][0]["for"], len(automation["actions"])) == ({"seconds": 780}, 1)


@pytest.mark.parametrize(
    ("device", "expected"),
    [
        (Entity("cover.a", capabilities=("position",)), [("cover.set_cover_position", {"position": 40})]),
        (Entity("cover.a"), [("cover.open_cover", None)]),
        (Entity("cover.a", unsupported=("open_cover",)), []),
    ],
)
def test_a_device_is_told_only_what_it_supports(device, expected):
    commands = commands_for(Action("cover.a", "open", {"current_position": 40}), device)
    assert [(each["action"], each.get("data")) for each in commands] == expected
