"""Translations, action descriptions, manifests and the manual agree with the code."""

import json
import re

from homeassistant.helpers import selector
from homeassistant.helpers.service import async_get_all_descriptions
from homeassistant.util.yaml import load_yaml_dict

from custom_components.home_copilot import client, issues
from custom_components.home_copilot.actions import ACTIONS
from custom_components.home_copilot.replay.errors import ReplayError
from custom_components.home_copilot.sensor import STATES
from devtools.process import REPOSITORY
from tests.integration.harness import DOMAIN

COMPONENT = REPOSITORY / "custom_components" / DOMAIN
ENGLISH, GERMAN = (json.loads((COMPONENT / f"translations/{code}.json").read_text()) for code in ("en", "de"))
ICONS = json.loads((COMPONENT / "icons.json").read_text())
MANUAL = (REPOSITORY / "docs/home-assistant.md").read_text()
SOURCE = "\n".join(path.read_text() for path in COMPONENT.rglob("*.py"))


def leaves(node, path=()):
    if isinstance(node, str):
        return {path: node}
    return {key: text for name, child in node.items() for key, text in leaves(child, (*path, name)).items()}


def test_german_has_every_text_with_the_same_placeholders():
    def placeholders(language):
        return {key: set(re.findall(r"{\w+}", text)) for key, text in leaves(language).items()}

    assert placeholders(GERMAN) == placeholders(ENGLISH)
    addon = [load_yaml_dict(REPOSITORY / f"addon/translations/{code}.yaml") for code in ("en", "de")]
    assert placeholders(addon[0]) == placeholders(addon[1])


def test_every_error_and_repair_has_words():
    codes = {error.code for error in (client.SidecarError, *client.SidecarError.__subclasses__())}
    mismatches = {"sidecar_too_old", "integration_too_old"}
    raised = {*re.findall(r'(?:_invalid\(|translation_key=)"(\w+)"', SOURCE)} - {*ENGLISH["selector"]}
    raised |= {error.code for error in ReplayError.__subclasses__()}
    repairs = {*issues.KNOWN_NOTICES, *mismatches, "notice", "unreachable"}
    repairs |= {*issues.FAILED_STARTS.values()}
    spoken = {"sidecar_offline", "question_refused", "which_device", "which_of_these"}
    spoken |= {"order_does_not_fit", "order_done", "order_failed", "only_exposed"}

    assert set(ENGLISH["config"]["error"]) == codes - {"rejected"} | {"invalid_url"}
    assert set(ENGLISH["exceptions"]) == codes - mismatches | raised | spoken
    assert set(ENGLISH["issues"]) == repairs | {"settings_rejected", "home_rejected"}
    for repair in set(ENGLISH["issues"]) - {"notice"}:
        assert ENGLISH["issues"][repair]["title"] in MANUAL


async def test_every_action_and_field_is_described_and_documented(hass, copilot):
    await copilot.set_up()
    descriptions = (await async_get_all_descriptions(hass))[DOMAIN]
    assert (
        set(descriptions) == set(ENGLISH["services"]) == set(ICONS["services"]) == {a.name for a in ACTIONS}
    )

    for action in ACTIONS:
        fields = {}
        for name, field in descriptions[action.name]["fields"].items():
            fields |= field.get("fields", {name: field})
        names = {str(key) for key in action.schema.schema}
        assert set(fields) == set(ENGLISH["services"][action.name].get("fields", {})) == names
        section = MANUAL.partition(f"### `{action.name}`")[2].partition("\n#")[0]
        assert section, action.name
        for name, field in fields.items():
            assert f"`{name}`" in section, (action.name, name)
            config = selector.selector(field["selector"]).config
            if "translation_key" in config:
                assert list(ENGLISH["selector"][config["translation_key"]]["options"]) == config["options"]


async def test_every_entity_and_option_is_translated_and_documented(hass, copilot):
    await copilot.set_up()
    for state in (state for state in hass.states.async_all() if DOMAIN in state.entity_id):
        assert f"`{state.entity_id}`" in MANUAL
        if state.domain != "conversation":
            key = state.object_id.removeprefix(f"{DOMAIN}_")
            assert state.name == f"Home CoPilot {ENGLISH['entity'][state.domain][key]['name']}"
    assert list(ENGLISH["entity"]["sensor"]["status"]["state"]) == STATES
    assert all(f"`{state}`" in MANUAL for state in STATES)

    form = await hass.config_entries.options.async_init(copilot.entry.entry_id)
    for name, section in form["data_schema"].schema.items():
        words = ENGLISH["options"]["step"]["init"]["sections"][name]
        assert set(words["data"]) == set(words["data_description"]) == set(map(str, section.schema.schema))
        assert all(label in MANUAL for label in words["data"].values()), name


def test_the_manifests_agree(sidecar):
    manifest = json.loads((COMPONENT / "manifest.json").read_text())
    addon = load_yaml_dict(REPOSITORY / "addon/config.yaml")
    oldest = json.loads((REPOSITORY / "hacs.json").read_text())["homeassistant"]

    assert manifest["version"] == addon["version"] == sidecar.api("info")["version"]
    assert addon["discovery"] == [manifest["domain"]]
    assert addon["homeassistant"] == oldest
    assert (
        f"homeassistant=={oldest.rpartition('.')[0]}."
        in (REPOSITORY / "requirements/ha-test.txt").read_text()
    )
    assert manifest["requirements"] == []
    assert "copilot_core" not in SOURCE


def test_the_image_gets_every_file_that_it_copies():
    copies = re.findall(r"^COPY (.+) \S+$", (REPOSITORY / "addon/Dockerfile").read_text(), re.MULTILINE)
    sources = {source for line in copies for source in line.split()}

    assert sources == set(re.findall(r"^!(.+)$", (REPOSITORY / ".dockerignore").read_text(), re.MULTILINE))
    assert all((REPOSITORY / source).exists() for source in sources)
