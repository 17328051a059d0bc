"""One turn in Assist: who answers it, and what that leaves for the next."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Final

from hassil.recognize import RecognizeResult
from homeassistant.components import conversation
from homeassistant.components.conversation import (
    ChatLog,
    ConversationInput,
)
from homeassistant.components.homeassistant.exposed_entities import async_should_expose
from homeassistant.core import HomeAssistant, State
from homeassistant.helpers import area_registry as ar
from homeassistant.helpers import entity_registry as er
from homeassistant.helpers import intent

from .assistants import async_read, async_words, may_lack_exposure, our_language, speakers_area
from .client import SidecarError
from .const import DOMAIN, LOGGER
from .models import Json
from .pronouns import Reference, find_reference, means_all
from .runtime import loaded_runtime
from .topics import (
    OUR_INTENTS,
    Topic,
    async_carry_out,
    async_read_orders,
    previous_turn,
    topic_of_results,
)

# Home Assistant's agent takes "Hall light on?" for an order, and so too a bare "the hall light".
_SWITCHING_INTENTS: Final = frozenset({intent.INTENT_TURN_ON, intent.INTENT_TURN_OFF})
_MOST_SPOKEN: Final = 6
_MOST_SENT: Final = 100
_NO_TOPIC: Final = Topic()
_SMALL_WORDS: Final = frozenset({"the", "one", "in", "please", "der", "die", "das", "den", "im", "bitte"})


@dataclass(frozen=True)
class Reply:
    """What the next turn needs to know of this one."""

    topic: Topic = _NO_TOPIC
    is_from_the_sidecar: bool = False
    # When it asks back: what was asked of the sidecar, or the order that lacks its device.
    thread: list[str] | None = None
    order: Reference | None = None

    @property
    def asks_back(self) -> bool:
        return bool(self.thread or self.order)


type _Answer = tuple[intent.IntentResponse, Reply]


@dataclass(frozen=True)
class Turn:
    hass: HomeAssistant
    said: ConversationInput
    chat_log: ChatLog
    last: Reply

    async def async_answer(self) -> _Answer:
        is_reply, is_a_question = self.last.asks_back, "?" in self.said.text
        reference = find_reference(self.said.text)
        if self.last.order and not is_a_question and (done := await self._async_complete(self.last.order)):
            return done
        if not is_reply and (done := await self._async_try_sentences(may_switch=not is_a_question)):
            return done
        if reference and not is_a_question and (done := await self._async_refer(reference)):
            return done
        try:
            answer = await self._async_ask()
        except SidecarError as err:
            return await self._async_apologise(err)
        if answer["is_command"]:
            # The order may be in the other of our languages.
            is_same = our_language(self.said.language) in (answer["language"], None)
            turn = self if is_same else replace(self, said=replace(self.said, language=answer["language"]))
            if reference:
                return await turn._async_refer(reference) or await turn._async_ask_which(reference)
            return await turn._async_hand_over()
        if answer["status"] == "out_of_scope" and (
            done := await self._async_try_sentences(may_switch=not is_reply)
        ):
            return done
        response = intent.IntentResponse(answer["language"])
        response.response_type = intent.IntentResponseType.QUERY_ANSWER
        speech = answer["answer"]
        if may_lack_exposure(answer):
            speech += f" {await async_words(self.hass, answer['language'], 'only_exposed')}"
        response.async_set_speech(speech)
        return response, Reply(Topic(tuple(answer["about"])), True, answer["thread"])

    async def _async_ask(self) -> Json:
        said, last = self.said, self.last
        fields = {
            "question": said.text,
            "language": our_language(said.language),
            "conversation_id": self.chat_log.conversation_id,
            "area_id": speakers_area(self.hass, said.device_id, said.satellite_id),
            "thread": last.thread,
        }
        if not last.is_from_the_sidecar and previous_turn(self.chat_log):
            is_described = loaded_runtime(self.hass).feeder.privacy.is_described
            about = list(filter(is_described, last.topic.entity_ids))
            fields["about"] = about if len(about) <= _MOST_SENT else []
        return await async_read(self.hass, said.as_llm_context(DOMAIN), "ask", fields)

    async def _async_try_sentences(self, *, may_switch: bool) -> _Answer | None:
        """Let Home Assistant act if the text is exactly one of its sentences, or one of the user's."""

        def is_skipped(match: RecognizeResult) -> bool:
            return match.intent.name in (OUR_INTENTS if may_switch else OUR_INTENTS | _SWITCHING_INTENTS)

        speech = await conversation.async_handle_sentence_triggers(self.hass, self.said, self.chat_log)
        if speech is not None:
            return self._response(speech), Reply()
        response = await conversation.async_handle_intents(
            self.hass, self.said, self.chat_log, intent_filter=is_skipped
        )
        return (response, Reply(topic_of_results([response.as_dict()]))) if response else None

    async def _async_hand_over(self) -> _Answer:
        """The whole agent also takes looser wordings, and says why it cannot carry an order out."""
        said = self.said
        result = await conversation.async_converse(
            self.hass,
            said.text,
            # In our conversation it would take "it" for the last thing that it has heard of.
            None,
            said.context,
            said.language,
            conversation.HOME_ASSISTANT_AGENT,
            said.device_id,
            said.satellite_id,
        )
        # It may have carried out several orders at once.
        return result.response, Reply(Topic(topic_of_results([result.response.as_dict()]).entity_ids))

    async def _async_refer(self, reference: Reference, topic: Topic | None = None) -> _Answer | None:
        """Carry out an order on what was last spoken of, if the words are one that fits it."""
        topic = topic or self.last.topic
        states = self._states(topic)
        if not (orders := await async_read_orders(self.hass, self.said, self.chat_log, reference, states)):
            return None
        if len(states) > 1 and not (reference.may_be_several or topic.is_one):
            key = "which_of_these" if len(states) <= _MOST_SPOKEN else "which_device"
            return self._response(await self._async_text(key, states)), Reply(topic, order=reference)
        failed = [order.state for order in orders if not await async_carry_out(self.hass, self.said, order)]
        response = self._response(await self._async_text("order_done", states))
        if failed:
            text = await self._async_text("order_failed", failed)
            response.async_set_error(intent.IntentResponseErrorCode.FAILED_TO_HANDLE, text)
        return response, Reply(topic)

    async def _async_ask_which(self, reference: Reference) -> _Answer:
        states = self._states(self.last.topic)
        text = await self._async_text("order_does_not_fit" if states else "which_device", states)
        return self._response(text), Reply(self.last.topic, order=reference)

    async def _async_complete(self, order: Reference) -> _Answer | None:
        """Take the words for the device that the order lacked."""
        offered = self._states(self.last.topic)
        if means_all(self.said.text):
            return await self._async_refer(order._replace(may_be_several=True))
        words = _words(self.said.text) - _SMALL_WORDS
        chosen = [state.entity_id for state in offered if words and words <= _words(self._label(state))]
        if len(chosen) == 1:
            return await self._async_refer(order, Topic(tuple(chosen)))
        whole = replace(self.said, text=order.naming(self.said.text.strip(" .!")))
        return await replace(self, said=whole)._async_try_sentences(may_switch=True)

    async def _async_apologise(self, err: SidecarError) -> _Answer:
        LOGGER.debug("A question could not be answered (%s: %s)", err.code, err)
        text = await self._async_text(
            "question_refused" if err.sidecar_code else "sidecar_offline", message=err
        )
        response = intent.IntentResponse(self.said.language)
        response.async_set_error(intent.IntentResponseErrorCode.FAILED_TO_HANDLE, text)
        return response, Reply()

    def _states(self, topic: Topic) -> list[State]:
        return [
            state
            for entity_id in topic.entity_ids
            if (state := self.hass.states.get(entity_id))
            and async_should_expose(self.hass, conversation.DOMAIN, entity_id)
        ]

    def _label(self, state: State) -> str:
        """With the area, which tells apart things of one name."""
        entry = er.async_get(self.hass).async_get(state.entity_id)
        area_id = entry and er.async_get_effective_area_id(self.hass, entry)
        area = ar.async_get(self.hass).async_get_area(area_id) if area_id else None
        return f"{state.name} ({area.name})" if area else state.name

    async def _async_text(self, key: str, states: Sequence[State] = (), **values: object) -> str:
        text = await async_words(self.hass, self.said.language, key)
        names = [state.name for state in states]
        if len(set(names)) < len(names):
            names = list(map(self._label, states))
        listed = ", ".join(names[:_MOST_SPOKEN]) + (" …" if names[_MOST_SPOKEN:] else "")
        return text.format(names=listed, **values)

    def _response(self, speech: str) -> intent.IntentResponse:
        response = intent.IntentResponse(self.said.language)
        response.async_set_speech(speech)
        return response


def _words(text: str) -> set[str]:
    return set(re.findall(r"\w+", text.casefold()))
