"""The blueprints, and the manual's example automations, in a running Home Assistant."""

import re
import shutil
from datetime import timedelta

import pytest
from homeassistant.components import persistent_notification
from homeassistant.components.automation.config import async_validate_config_item
from homeassistant.components.homeassistant.exposed_entities import async_expose_entity
from homeassistant.const import WEEKDAYS
from homeassistant.util import dt as dt_util
from homeassistant.util.yaml import parse_yaml
from pytest_homeassistant_custom_component.common import async_fire_time_changed, async_mock_service

from custom_components.home_copilot.actions import ACTIONS
from devtools.process import REPOSITORY
from tests.integration.harness import (
    DOMAIN,
    LIGHT,
    add_entity,
    add_hall_with_a_habit,
    broken_automation,
    flip,
    hall_habit,
    set_up_component,
    until,
)

SATELLITE = "assist_satellite.kitchen"


@pytest.fixture(autouse=True)
async def installed_blueprints(hass, tmp_path):
    shutil.copytree(REPOSITORY / "blueprints", tmp_path / "home-assistant" / "blueprints")
    hass.config.config_dir = str(tmp_path / "home-assistant")
    yield
    # A time trigger would leave its timer behind.
    for automation in hass.states.async_entity_ids("automation"):
        await hass.services.async_call("automation", "turn_off", {"entity_id": automation}, blocking=True)


@pytest.fixture
async def notices(hass):
    """The texts of the persistent notifications, as they are made."""
    texts = []
    await set_up_component(hass, "persistent_notification", {})
    persistent_notification.async_register_callback(
        hass, lambda _change, made: texts.extend(notice["message"] for notice in made.values())
    )
    return texts


def from_blueprint(name, **inputs):
    return {"use_blueprint": {"path": f"{DOMAIN}/{name}.yaml", "input": inputs}}


def schedule(moment):
    return {"at": f"{moment:%H:%M:%S}", "days": [WEEKDAYS[moment.weekday()]]}


async def reach(hass, moment):
    async_fire_time_changed(hass, moment)
    await hass.async_block_till_done()


def examples_in_the_manual():
    """Each as an automation. One that shows only actions gets a trigger."""
    pages = "".join(path.read_text() for path in sorted((REPOSITORY / "docs").glob("*.md")))
    for text in re.findall(r"^```yaml\n(.*?)^```", pages, re.DOTALL | re.MULTILINE):
        if re.search(r"^[ -]*action: ", text, re.MULTILINE):
            example = parse_yaml(text)
            steps = example if isinstance(example, list) else [example]
            trigger = {"trigger": "event", "event_type": "example"}
            yield example if "triggers" in example else {"triggers": [trigger], "actions": steps}


async def test_each_item_of_the_chosen_news_is_one_notice(hass, copilot, notices):
    sent = async_mock_service(hass, "notify", "phone")
    to_phone = [{"action": "notify.phone", "data": {"message": "{{ message }}"}}]
    await add_hall_with_a_habit(hass)
    automations = [
        from_blueprint("news_notice"),
        from_blueprint("news_notice", kinds=["finding"], deliver=to_phone),
        *map(broken_automation, ("Dusk", "Dawn")),
    ]
    await set_up_component(hass, "automation", automations)

    await copilot.set_up()
    findings = [finding["title"] for finding in (await copilot.call("list_findings"))["findings"]]
    suggestion = hall_habit((await copilot.call("list_suggestions"))["suggestions"])["title"]
    wanted = [f"{title} [Inbox](/home-copilot/suggestions)" for title in (*findings, suggestion)]
    await until(lambda: set(wanted) <= set(notices))

    await copilot.kill_sidecar()
    await copilot.start_sidecar()
    await copilot.settle()
    await hass.async_block_till_done()
    assert [notices.count(text) for text in wanted] == [1, 1, 1]
    assert sorted(call.data["message"] for call in sent) == sorted(findings)


async def test_the_check_up_speaks_only_of_what_is_wrong_and_exposed(hass, copilot):
    announced = async_mock_service(hass, "assist_satellite", "announce")
    first, second = (dt_util.now() + timedelta(minutes=minutes) for minutes in (10, 20))
    checkups = [
        from_blueprint("spoken_checkup", satellites={"entity_id": SATELLITE}, **schedule(moment))
        for moment in (first, second)
    ]
    await set_up_component(hass, "automation", [*checkups, *map(broken_automation, ("Dusk", "Secret"))])
    async_expose_entity(hass, "conversation", "automation.dusk", True)
    add_entity(hass, SATELLITE, "idle")
    await copilot.set_up()
    findings = (await copilot.call("list_findings"))["findings"]
    assert len(findings) == 2
    [finding] = [each for each in findings if "Dusk" in each["title"]]

    await reach(hass, first)
    assert [call.data for call in announced] == [{"entity_id": [SATELLITE], "message": finding["title"]}]

    await copilot.call("dismiss_finding", finding_id=finding["id"])
    copilot.sent.clear()
    await reach(hass, second)
    assert "list_findings" in dict(copilot.sent)
    assert len(announced) == 1


async def test_a_regular_question_is_answered_on_its_days(hass, copilot, notices):
    question = "How often was the hall light switched on in the last 24 hours?"
    moment = dt_util.now() + timedelta(minutes=10)
    automations = [
        from_blueprint("regular_question", question=question, **schedule(day))
        for day in (moment, moment + timedelta(days=1))
    ]
    await set_up_component(hass, "automation", automations)
    add_entity(hass, LIGHT, area="Hall")
    await copilot.set_up()
    flip(hass, LIGHT, 6)

    await reach(hass, moment)

    [answer] = notices
    assert "3 times" in answer


async def test_the_manuals_examples_are_valid(hass):
    schemas = {f"{DOMAIN}.{action.name}": action.schema for action in ACTIONS}
    examples = list(examples_in_the_manual())
    assert examples

    for example in examples:
        assert await async_validate_config_item(hass, "example", example)
        # Home Assistant checks neither that an action exists nor its fields.
        for step in example["actions"]:
            if step["action"].startswith(DOMAIN):
                assert schemas[step["action"]](step["data"]).keys() >= step["data"].keys()


async def test_the_manuals_examples_that_notify_have_something_to_say(hass, copilot):
    sent = async_mock_service(hass, "notify", "mobile_app_my_phone")
    examples = [each for each in examples_in_the_manual() if "notify." in str(each)]
    await add_hall_with_a_habit(hass)
    await set_up_component(hass, "automation", examples)
    await copilot.set_up()
    suggestion = hall_habit((await copilot.call("list_suggestions"))["suggestions"])
    await until(lambda: any(suggestion["description"] in call.data["message"] for call in sent))

    hass.bus.async_fire("example")
    await hass.async_block_till_done()

    messages = {call.data["message"] for call in sent}
    assert len(messages) >= len(examples)
    assert all(messages)


async def test_a_name_stays_text_in_a_notice(hass, copilot, notices):
    name = "![a](http://example.org/a.png) *b* <i> www.example.org WWW.example.org"
    escaped = r"!\[a\](http\://example.org/a.png) \*b\* \<i\> www\.example.org WWW\.example.org"
    moment = dt_util.now() + timedelta(minutes=10)
    automations = [
        from_blueprint("news_notice"),
        from_blueprint("regular_question", question="Which lights are on?", **schedule(moment)),
        {**broken_automation("Dusk"), "alias": name},
    ]
    await set_up_component(hass, "automation", automations)
    add_entity(hass, LIGHT, "on", {"friendly_name": name})
    await copilot.set_up()
    await until(lambda: notices)

    await reach(hass, moment)

    assert [escaped in text for text in notices] == [True, True]
