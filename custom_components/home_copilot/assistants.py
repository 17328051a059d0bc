"""Asks on behalf of somebody who talks to an assistant: our own agent, or a language model with our tools."""

from typing import Final

from homeassistant.core import HomeAssistant
from homeassistant.helpers import device_registry as dr
from homeassistant.helpers import entity_registry as er
from homeassistant.helpers.llm import LLMContext
from homeassistant.helpers.translation import async_get_translations

from .client import QUESTION_SECONDS
from .const import DOMAIN
from .models import Json
from .runtime import loaded_runtime
from .scope import async_assistant_scope

LANGUAGES: Final = ["en", "de"]
# The gaps of an answer that knows no such thing, meter or person.
_UNKNOWN: Final = ("unknown_name", "unknown_thing", "entity")


async def async_read(hass: HomeAssistant, asker: LLMContext, route: str, fields: Json) -> Json:
    runtime = loaded_runtime(hass)
    scope = await async_assistant_scope(hass, asker.context, asker.assistant)
    return await runtime.client.request("POST", route, {**fields, "scope": scope}, QUESTION_SECONDS)


def may_lack_exposure(answer: Json) -> bool:
    """Judged by the answer alone, which is the same whether or not something is hidden."""
    hypothesis = answer["hypothesis"]
    if answer["status"] == "answered":
        # "I know of no automation that uses it": Home Assistant exposes none by itself.
        return hypothesis["question_type"] == "structure" and not answer["results"]
    gaps = hypothesis["information_gaps"]
    return answer["status"] == "no_data" and any(gap["gap_type"] in _UNKNOWN for gap in gaps)


async def async_words(hass: HomeAssistant, language: str | None, key: str) -> str:
    texts = await async_get_translations(hass, our_language(language) or "en", "exceptions", [DOMAIN])
    return texts[f"component.{DOMAIN}.exceptions.{key}.message"]


def our_language(language: str | None) -> str | None:
    """Turn a tag such as de-CH into one of ours."""
    base = (language or "").partition("-")[0].lower()
    return base if base in LANGUAGES else None


def speakers_area(hass: HomeAssistant, device_id: str | None, satellite_id: str | None = None) -> str | None:
    """Return the area that "in here" means."""
    area_id = None
    if satellite_id and (satellite := er.async_get(hass).async_get(satellite_id)):
        area_id = er.async_get_effective_area_id(hass, satellite)
    elif device_id and (device := dr.async_get(hass).async_get(device_id)):
        area_id = dr.async_get_effective_area_id(hass, device)
    return None if loaded_runtime(hass).feeder.privacy.exclusions.covers_area(area_id) else area_id
