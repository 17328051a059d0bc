import pytest

from copilot_core.copilot import RAGQuery, Scope
from copilot_core.home.scope import ADMIN, ANYONE, hidden_from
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


@pytest.mark.parametrize(
    ("entity_id", "name", "details", "seen_by"),
    [
        ("input_boolean.a", "Alex is at home", {}, {"alex"}),
        ("binary_sensor.a", "Robins Anwesenheit", {}, {"robin"}),
        ("binary_sensor.a", "Robin", {"device_class": "presence"}, {"robin"}),
        ("sensor.a", "Steps", {"device_id": "phone"}, {"alex"}),
        ("binary_sensor.a", "Kim zu Hause", {}, set()),
        ("sensor.a", "Battery", {"device_id": "phone", "device_class": "battery"}, {"alex", "robin"}),
        ("input_boolean.a", "Robin at work", {}, {"robin"}),
        ("binary_sensor.a", "Robin's room presence", {"device_class": "presence"}, {"robin"}),
        ("binary_sensor.a", "Presence", {"device_class": "presence"}, set()),
        ("input_boolean.a", "Alex and Robin out", {}, set()),
        ("sensor.a", "Activity", {"device_id": "kims_phone"}, set()),
        ("sensor.a", "Activity", {"device_id": "app"}, {"robin"}),
        ("input_number.a", "Alarm code", {}, set()),
        ("sensor.a", "Uptime", {"device_id": "router"}, {"alex", "robin"}),
        ("light.a", "Robin bed", {}, {"alex", "robin"}),
    ],
)
def test_what_tells_of_one_person_is_for_them_and_admins(empty, entity_id, name, details, seen_by):
    home = description()
    home["entities"] += [
        entity("person.kim", "Kim", trackers=["device_tracker.nokia"]),
        entity("device_tracker.nokia", "Nokia", device_id="kims_phone"),
        entity("device_tracker.pixel_wifi", "Pixel Wi-Fi", device_id="phone"),
        entity("device_tracker.pixel", "Pixel", device_id="phone", user_id="alex"),
        entity("device_tracker.watch", "Watch", device_id="router", user_id="alex"),
        *(entity(f"device_tracker.{key}", key, device_id="router") for key in ("printer", "nas", "doorbell")),
        entity(entity_id, name, **details),
    ]
    home["devices"].append({"device_id": "app", "name": "Galaxy", "user_id": "robin"})
    empty.set_home(home)
    scopes = {"alex": Scope("alex"), "robin": Scope("robin"), "admin": Scope(admin=True)}
    seeing = {who for who, scope in scopes.items() if entity_id in ids(empty.search(name, scope=scope))}
    assert seeing == {*seen_by, "admin"}


def test_a_scope_beside_a_query_is_never_dropped(described):
    assert ALEX in ids(described.query({"text": "Alex"}))
    assert ALEX not in ids(described.query({"text": "Alex"}, scope=Scope("robin")))
    with pytest.raises(TypeError, match="at most 1"):
        described.query(RAGQuery(text="Alex"), Scope("robin"))


def test_a_scoped_home_cannot_be_asked_what_to_hide(described):
    with pytest.raises(TypeError, match="whole home"):
        hidden_from(ANYONE, described.backend.services.readers(ADMIN).home)
