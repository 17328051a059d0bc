import time

import pytest

from copilot_core.home.model import Description, Entity
from copilot_core.home.owners import named_after
from copilot_core.home.private_states import StateFilter
from tests.core.sample_home import change, description, entity
from tests.core.traces import traces
from tests.private_cases import HARMLESS, NAMED, PEOPLE, PRIVATE


def test_the_sidecar_judges_states_as_the_integration_does():
    def is_private(entity_id, state):
        states = StateFilter(Entity(entity_id))
        return not states.admits(state) or states.withholds(state)

    assert [case for case in PRIVATE + HARMLESS if is_private(*case)] == PRIVATE


@pytest.mark.parametrize(("entity_id", "name", "device_class", "unit", "owners"), NAMED)
def test_the_sidecar_judges_names_as_the_integration_does(entity_id, name, device_class, unit, owners):
    people = [Entity(*person) for person in PEOPLE.items()]
    home = Description(entities=(*people, Entity(entity_id, name, device_class=device_class, unit=unit)))
    assert {claim.person.entity_id: claim.is_theirs for claim in named_after(home)} == owners


def test_no_client_gets_a_code_or_a_persons_place_stored(empty, folder, stored):
    states = {"input_number.helper": "47114711", "sensor.status": "Elmclinic", "sensor.room": "Office"}
    names = ("Alarm code", "Robin status", "Robin room")
    empty.set_home(description(entities=[*description()["entities"], *map(entity, states, names)]))
    empty.add_events({"changes": [change(key, state, time.time()) for key, state in states.items()]})
    assert [[state for _, state in stored(key)] for key in states] == [[], ["unknown"], ["Office"]]
    assert traces(folder, "elmclinic") == []
