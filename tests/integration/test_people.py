"""What is a person's, who sees it, and what goes with them."""

import re

import pytest
from homeassistant.helpers import device_registry as dr
from homeassistant.helpers import entity_registry as er
from pytest_homeassistant_custom_component.common import MockConfigEntry, MockUser

from custom_components.home_copilot.feed.people import People
from custom_components.home_copilot.feed.private_states import facts_of
from tests.integration.harness import LIGHT, add_device, add_entity, exclusion_label, flip, remove, rename
from tests.private_cases import NAMED, PEOPLE


def add_person(hass, name, *trackers, account_name=None):
    account = MockUser(name=account_name or name).add_to_hass(hass)
    account.mock_policy({"entities": True})
    attributes = {"friendly_name": name, "user_id": account.id, "device_trackers": list(trackers)}
    add_entity(hass, f"person.{name.lower()}", "home", attributes, platform="person")
    return account


def exclude(hass, entity_id):
    er.async_get(hass).async_update_entity(entity_id, labels=exclusion_label(hass))


def stored(copilot):
    return {entity_id for (entity_id,) in copilot.stored.rows("SELECT entity_id FROM entities")}


async def test_the_integration_judges_names_as_the_sidecar_does(hass):
    for person, name in PEOPLE.items():
        hass.states.async_set(person, "home", {"friendly_name": name})
    for entity_id, name, device_class, unit, owners in NAMED:
        attributes = {"friendly_name": name, "device_class": device_class, "unit_of_measurement": unit}
        hass.states.async_set(entity_id, "on", attributes)
        claims = People(hass, {}).claims(entity_id, facts_of(entity_id, None, hass.states.get(entity_id)))
        assert {claim.person: claim.is_theirs for claim in claims} == owners, name


async def test_a_sensor_with_a_persons_name_tells_no_place(hass, copilot):
    hass.states.async_set("person.robin", "home")
    add_entity(hass, "sensor.robin_status", "unknown")
    await copilot.set_up()
    for state in ("Home", "Elm Clinic"):
        hass.states.async_set("sensor.robin_status", state)
    await copilot.settle()

    assert "Elm" not in copilot.everything_sent
    assert copilot.stored.states("sensor.robin_status") == ["Home"]


@pytest.mark.parametrize("is_from_the_start", [True, False])
async def test_an_excluded_person_takes_along_what_is_theirs(
    hass, copilot, hass_read_only_user, is_from_the_start
):
    account = await hass.auth.async_create_user("Robin")
    app = MockConfigEntry(domain="mobile_app", data={"user_id": account.id})
    app.add_to_hass(hass)
    phone, watch = add_device(hass, "Pixel"), add_device(hass, "Watch")
    theirs = [
        add_entity(
            hass, "sensor.pixel_steps", "5", platform="mobile_app", config_entry=app, device_id=phone.id
        ),
        add_entity(hass, "device_tracker.watch", "home", device_id=watch.id),
        add_entity(hass, "binary_sensor.watch_worn", device_id=watch.id),
        add_entity(hass, "input_boolean.robin_at_work"),
    ]
    add_entity(
        hass, "person.robin", "home", {"user_id": account.id, "device_trackers": ["device_tracker.watch"]}
    )
    add_entity(hass, LIGHT)
    words = "robin pixel steps watch worn hall"
    if not is_from_the_start:
        await copilot.set_up()
        assert await copilot.found(words) >= {entry.entity_id for entry in theirs}
        assert await copilot.found(words, hass_read_only_user) == {LIGHT}
        copilot.sent.clear()

    er.async_get(hass).async_update_entity("person.robin", labels=exclusion_label(hass))
    await (copilot.set_up() if is_from_the_start else copilot.settle())
    flip(hass, "input_boolean.robin_at_work", 2)
    await copilot.settle()

    assert not re.search("robin|pixel|watch(?!ed)", copilot.everything_sent, re.I)
    assert await copilot.found(words) == {LIGHT}


async def test_forgetting_a_person_erases_nothing_that_only_shares_their_name(hass, copilot):
    add_person(hass, "Max")
    anna = add_person(hass, "Anna")
    add_entity(hass, "sensor.uv_index_max", "3")
    add_entity(hass, "binary_sensor.kinderzimmer_max_bewegung", attributes={"device_class": "motion"})
    add_entity(hass, "input_boolean.max_zuhause")
    await copilot.set_up()

    await copilot.call("forget", entity_id="person.max")
    await copilot.settle()

    assert stored(copilot) == {
        "person.anna",
        "sensor.uv_index_max",
        "binary_sensor.kinderzimmer_max_bewegung",
    }
    assert await copilot.found("max uv index kinderzimmer", anna) == {"sensor.uv_index_max"}


@pytest.mark.parametrize(("forgotten", "is_kept"), [("person.kim", False), ("person.mum", True)])
async def test_a_childs_phone_is_the_childs_whoever_signed_in(hass, copilot, forgotten, is_kept):
    mum, kim = add_person(hass, "Mum"), add_person(hass, "Kim", "device_tracker.pixel")
    app = MockConfigEntry(domain="mobile_app", data={"user_id": mum.id})
    app.add_to_hass(hass)
    phone = dr.async_get(hass).async_get_or_create(config_entry_id=app.entry_id, identifiers={("test", "1")})
    theirs = {"device_tracker.pixel", "binary_sensor.pixel_moving"}
    for entity_id in theirs:
        add_entity(hass, entity_id, platform="mobile_app", config_entry=app, device_id=phone.id)
    await copilot.set_up()
    assert await copilot.found("pixel", kim) >= theirs
    assert not await copilot.found("pixel", mum) & theirs

    await copilot.call("forget", entity_id=forgotten)
    await copilot.settle()

    assert stored(copilot) & theirs == (theirs if is_kept else set())


async def test_a_person_also_goes_by_the_name_of_their_account(hass, copilot):
    add_person(hass, "Papa", account_name="Thomas Müller")
    add_entity(hass, "input_boolean.thomas_zuhause")
    await copilot.set_up(excluded_entities=["person.papa"])
    assert "thomas" not in copilot.everything_sent.lower()


async def test_deleting_an_excluded_person_lets_nothing_of_theirs_in(hass, copilot):
    phone = add_device(hass, "Pixel")
    add_entity(hass, "device_tracker.pixel", "home", device_id=phone.id)
    add_entity(hass, "sensor.pixel_steps", "1", device_id=phone.id)
    add_entity(hass, "input_boolean.robin_at_home")
    add_person(hass, "Robin", "device_tracker.pixel")
    await copilot.set_up(excluded_entities=["person.robin"])

    hass.states.async_set("person.robin", "home", {"device_trackers": []})
    await copilot.settle()
    remove(hass, "person.robin")
    await hass.config_entries.async_reload(copilot.entry.entry_id)
    flip(hass, "input_boolean.robin_at_home", 2)
    await copilot.settle()

    assert not re.search("pixel|robin_at", copilot.everything_sent, re.I)


async def test_an_entity_is_everyones_once_the_name_is_out(hass, copilot):
    add_person(hass, "Robin")
    anna = add_person(hass, "Anna")
    add_entity(hass, "binary_sensor.robins_nursery", original_name="Robin's nursery")
    await copilot.set_up()
    assert await copilot.found("nursery", anna) == set()

    er.async_get(hass).async_update_entity("binary_sensor.robins_nursery", name="Nursery")
    rename(hass, "binary_sensor.robins_nursery", "binary_sensor.nursery")
    await copilot.settle()

    assert await copilot.found("nursery", anna) == {"binary_sensor.nursery"}


@pytest.mark.parametrize("how", ["excluded", "excluded from the start", "forgotten"])
async def test_a_group_does_not_tell_of_a_member_who_is_gone(hass, copilot, how):
    add_person(hass, "Robin")
    anna = add_person(hass, "Anna")
    hass.states.async_set("group.kids", "home", {"entity_id": ["person.robin"]})
    if how == "excluded from the start":
        exclude(hass, "person.robin")
    await copilot.set_up()
    if how == "forgotten":
        await copilot.call("forget", entity_id="person.robin")
    else:
        exclude(hass, "person.robin")
    await copilot.settle()

    assert await copilot.found("kids") == {"group.kids"}
    assert await copilot.found("kids", anna) == set()


async def test_a_car_that_tracks_someone_stays_the_households(hass, copilot):
    car = add_device(hass, "Car")
    shared, hidden = {"lock.car", "switch.car_charge"}, {"sensor.car_mileage"}
    for entity_id in ("device_tracker.car", *shared, *hidden):
        add_entity(hass, entity_id, device_id=car.id)
    add_person(hass, "Robin", "device_tracker.car")
    anna = add_person(hass, "Anna")
    await copilot.set_up()
    assert await copilot.found("car", anna) == shared

    await copilot.call("forget", entity_id="person.robin")
    await copilot.settle()

    assert stored(copilot) == {"person.anna", *shared, *hidden}
    assert await copilot.found("car", anna) == shared


async def test_a_wish_is_sent_to_the_phone_of_whoever_made_it(hass, copilot, hass_admin_user):
    other = await hass.auth.async_create_user("Robin")
    for name, account in (("mine", hass_admin_user), ("other", other)):
        app = MockConfigEntry(domain="mobile_app", data={"user_id": account.id})
        app.add_to_hass(hass)
        phone = add_device(hass, name)
        add_entity(
            hass, f"notify.{name}", "unknown", platform="mobile_app", config_entry=app, device_id=phone.id
        )
    add_entity(hass, LIGHT)
    await copilot.set_up()

    answer = await copilot.call("ask", hass_admin_user, question="Notify me whenever the hall light turns on")

    (step,) = answer["results"][0]["suggestion"]["automation"]["actions"]
    assert (step["action"], step["target"]) == ("notify.send_message", {"entity_id": "notify.mine"})
