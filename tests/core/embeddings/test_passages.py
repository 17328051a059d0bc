from copilot_core.embeddings.state_text import PassageWriter
from copilot_core.habits.model import Action, Habit, StateTrigger, TimeCondition
from copilot_core.home.store import HomeStore
from tests.core.sample_home import ALEX, LIGHT, MOTION, PORCH, ROBIN, description, entity


def test_a_context_does_not_tell_when_a_group_of_people_comes_home(described):
    family = entity("group.family", "Family", members=[ALEX, ROBIN])
    described.set_home(description(entities=[*description()["entities"], family]))
    evening = (TimeCondition("18:00", "20:00"),)
    habits = [
        Habit("a", StateTrigger("group.family", "home"), Action(PORCH, "on"), 60, evening),
        Habit("b", StateTrigger(MOTION, "on"), Action(LIGHT, "on"), 60, evening),
    ]
    contexts = PassageWriter(described.backend.services[HomeStore].home).contexts(habits)
    assert [context.entity_ids for context in contexts] == [(LIGHT,)]
