"""What a conversation last spoke of, and orders that refer back to it.

Home Assistant's agent remembers only the turns that it answered, and only in English.
"""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from typing import Any, Final, NamedTuple

from hassil.recognize import RecognizeResult
from homeassistant.components import conversation
from homeassistant.components.conversation import ChatLog, Content, ConversationInput
from homeassistant.core import HomeAssistant, State
from homeassistant.helpers import entity_registry as er
from homeassistant.helpers import intent

from .const import DOMAIN, LOGGER
from .pronouns import Reference

# Home Assistant's agent would answer these for any exposed person, and could not be asked "and yesterday?".
OUR_INTENTS: Final = frozenset({intent.INTENT_GET_STATE, intent.INTENT_GET_TEMPERATURE})
_PLACES: Final = ("area", "floor")


class Topic(NamedTuple):
    entity_ids: tuple[str, ...] = ()
    # Whether they were named as one, like the light in a room that has three lamps.
    is_one: bool = False


def topic_of_results(responses: Sequence[Mapping[str, Any]]) -> Topic:
    """From what Home Assistant's agent has done, each an intent response as a dict."""
    targets = [target for response in responses for target in response.get("data", {}).get("success", ())]
    entity_ids = tuple(dict.fromkeys(target["id"] for target in targets if target["type"] == "entity"))
    # Each order lists its place first, and then what it reached there.
    places = [index for index, target in enumerate(targets) if target["type"] in _PLACES]
    return Topic(entity_ids, is_one=places == [0])


def previous_turn(chat_log: ChatLog) -> Sequence[Content]:
    starts = [index for index, content in enumerate(chat_log.content) if content.role == "user"]
    return chat_log.content[starts[-2] : starts[-1]] if len(starts) > 1 else ()


def topic_of_turn(turn: Iterable[Content]) -> Topic:
    return topic_of_results([content.result.data for content in turn if content.role == "tool_result"])


class Order(NamedTuple):
    state: State
    match: RecognizeResult


async def async_read_orders(
    hass: HomeAssistant, said: ConversationInput, chat_log: ChatLog, reference: Reference, states: list[State]
) -> list[Order]:
    """What the words ask of each entity. There are no orders unless they fit all of them."""
    matches: dict[str, RecognizeResult] = {}
    for state in states:
        if state.domain not in matches and (
            match := await _async_match(hass, said, chat_log, reference, state)
        ):
            matches[state.domain] = match
        if state.domain not in matches:
            return []
    return [Order(state, matches[state.domain]) for state in states]


async def _async_match(
    hass: HomeAssistant, said: ConversationInput, chat_log: ChatLog, reference: Reference, state: State
) -> RecognizeResult | None:
    """Let Home Assistant read the sentence with the name in it, without acting on it."""
    found: list[RecognizeResult] = []

    def note(match: RecognizeResult) -> bool:
        found.append(match)
        return True

    entry = er.async_get(hass).async_get(state.entity_id)
    name = next(iter(intent.async_get_entity_aliases(hass, entry, state=state)), state.name)
    named = replace(said, text=reference.naming(name))
    await conversation.async_handle_intents(hass, named, chat_log, intent_filter=note)
    for match in found:
        # "Turn off" fits a light of the same name, and would unlock a lock.
        is_of_it = "name" in match.entities and match.context.get("domain") == state.domain
        # A bare name passes for "turn it on".
        is_an_order = match.text_chunks_matched > 0 and match.intent.name not in OUR_INTENTS
        if is_of_it and is_an_order and match.entities.keys().isdisjoint(_PLACES):
            return match
    return None


async def async_carry_out(hass: HomeAssistant, said: ConversationInput, order: Order) -> bool:
    """By the entity's id, since several may bear its name."""
    slots = {name: {"value": slot.value, "text": slot.text} for name, slot in order.match.entities.items()}
    slots["name"] = {"value": order.state.entity_id, "text": order.state.name}
    try:
        response = await intent.async_handle(
            hass,
            DOMAIN,
            order.match.intent.name,
            slots,
            said.text,
            said.context,
            said.language,
            assistant=conversation.DOMAIN,
            device_id=said.device_id,
            satellite_id=said.satellite_id,
            conversation_agent_id=said.agent_id,
        )
    except intent.IntentError as err:
        LOGGER.debug("An order was not carried out: %s", err)
        return False
    return response.response_type is not intent.IntentResponseType.ERROR
