import pytest

from copilot_core.copilot import Scope
from tests.core.sample_home import ALEX, LIGHT, ROBIN, description, entity, ids

GROUPS = {
    "group.family": [ALEX, ROBIN],
    "group.everyone": ["group.family", "group.everyone"],
    "group.only_alex": [ALEX],
    "group.lamps": [LIGHT],
}


@pytest.mark.parametrize(
    ("scope", "seen"),
    [
        (Scope(admin=True), set(GROUPS)),
        (Scope("alex"), {"group.only_alex", "group.lamps"}),
        (Scope("robin"), {"group.lamps"}),
    ],
)
def test_a_group_tells_nobody_of_a_person_whom_they_may_not_see(empty, scope, seen):
    home = description()
    home["entities"] += [entity(key, "Bunch", members=members) for key, members in GROUPS.items()]
    empty.set_home(home)
    assert set(ids(empty.search("bunch", scope=scope))) & GROUPS.keys() == seen
