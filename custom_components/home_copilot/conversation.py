"""The Assist agent. Questions go to the sidecar, and orders to Home Assistant's own agent."""

from functools import partial
from typing import Final, Literal

from hassil.recognize import RecognizeResult
from homeassistant.components import conversation
from homeassistant.components.conversation import ChatLog, ConversationInput, ConversationResult
from homeassistant.const import Platform
from homeassistant.core import HomeAssistant
from homeassistant.helpers import chat_session, intent
from homeassistant.helpers.entity_platform import AddConfigEntryEntitiesCallback
from homeassistant.helpers.translation import async_get_translations

from .assistants import LANGUAGES, async_read, our_language, speakers_area
from .client import SidecarError
from .const import DOMAIN, LOGGER
from .entity import device_info
from .models import Json
from .runtime import CopilotConfigEntry

PARALLEL_UPDATES = 0
# Home Assistant's agent would answer these for any exposed person, and could not be asked "and yesterday?".
_OUR_INTENTS: Final = frozenset({intent.INTENT_GET_STATE, intent.INTENT_GET_TEMPERATURE})
# It takes "Hall light on?" for an order, and so too a bare "the hall light".
_SWITCHING_INTENTS: Final = frozenset({intent.INTENT_TURN_ON, intent.INTENT_TURN_OFF})


async def async_setup_entry(
    hass: HomeAssistant, entry: CopilotConfigEntry, async_add_entities: AddConfigEntryEntitiesCallback
) -> None:
    async_add_entities([CopilotAgent(entry)])


class CopilotAgent(conversation.ConversationEntity):
    """It stays available without the sidecar, so that the lights can still be switched by voice."""

    _attr_has_entity_name = True
    _attr_name = None
    _attr_supported_features = conversation.ConversationEntityFeature.CONTROL

    def __init__(self, entry: CopilotConfigEntry) -> None:
        self.entity_id = f"{Platform.CONVERSATION}.{DOMAIN}"
        self._attr_unique_id = entry.entry_id
        self._attr_device_info = device_info(entry.entry_id)
        self._awaiting_reply: set[str] = set()

    @property
    def supported_languages(self) -> list[str] | Literal["*"]:
        return LANGUAGES

    async def async_prepare(self, language: str | None = None) -> None:
        await conversation.async_prepare_agent(
            self.hass, conversation.HOME_ASSISTANT_AGENT, language or self.hass.config.language
        )

    async def _async_handle_message(
        self, user_input: ConversationInput, chat_log: ChatLog
    ) -> ConversationResult:
        is_reply = chat_log.conversation_id in self._awaiting_reply
        self._awaiting_reply.discard(chat_log.conversation_id)
        try_sentences = partial(self._async_try_sentences, user_input, chat_log)
        if not is_reply and (response := await try_sentences(may_switch="?" not in user_input.text)):
            return self._say(response, chat_log)
        try:
            answer = await self._async_ask(user_input, chat_log)
        except SidecarError as err:
            return self._say(await self._async_apology(err, user_input.language), chat_log)
        if answer["is_command"]:
            return await self._async_hand_over(user_input, chat_log, answer["language"])
        if answer["status"] == "out_of_scope" and (response := await try_sentences(may_switch=not is_reply)):
            return self._say(response, chat_log)
        if answer["status"] == "clarify" or answer["choices"]:
            self._await_reply(chat_log.conversation_id)
        response = intent.IntentResponse(answer["language"])
        response.response_type = intent.IntentResponseType.QUERY_ANSWER
        response.async_set_speech(answer["answer"])
        return self._say(response, chat_log)

    async def _async_ask(self, user_input: ConversationInput, chat_log: ChatLog) -> Json:
        fields = {
            "question": user_input.text,
            "language": our_language(user_input.language),
            "conversation_id": chat_log.conversation_id,
            "area_id": speakers_area(self.hass, user_input.device_id, user_input.satellite_id),
        }
        return await async_read(self.hass, user_input.as_llm_context(DOMAIN), "ask", fields)

    async def _async_try_sentences(
        self, user_input: ConversationInput, chat_log: ChatLog, *, may_switch: bool
    ) -> intent.IntentResponse | None:
        """Let Home Assistant act if the text is exactly one of its sentences, or one of the user's."""

        def is_skipped(match: RecognizeResult) -> bool:
            return match.intent.name in (_OUR_INTENTS if may_switch else _OUR_INTENTS | _SWITCHING_INTENTS)

        if (
            speech := await conversation.async_handle_sentence_triggers(self.hass, user_input, chat_log)
        ) is None:
            return await conversation.async_handle_intents(
                self.hass, user_input, chat_log, intent_filter=is_skipped
            )
        response = intent.IntentResponse(user_input.language)
        response.async_set_speech(speech)
        return response

    async def _async_hand_over(
        self, user_input: ConversationInput, chat_log: ChatLog, language: str
    ) -> ConversationResult:
        """The whole agent also takes looser wordings, and says why it cannot carry an order out."""
        return await conversation.async_converse(
            self.hass,
            user_input.text,
            chat_log.conversation_id,
            user_input.context,
            user_input.language if our_language(user_input.language) in (language, None) else language,
            conversation.HOME_ASSISTANT_AGENT,
            user_input.device_id,
            user_input.satellite_id,
        )

    async def _async_apology(self, err: SidecarError, language: str) -> intent.IntentResponse:
        LOGGER.debug("A question could not be answered (%s: %s)", err.code, err)
        key = "question_refused" if err.sidecar_code else "sidecar_offline"
        texts = await async_get_translations(
            self.hass, our_language(language) or "en", "exceptions", [DOMAIN]
        )
        response = intent.IntentResponse(language)
        response.async_set_error(
            intent.IntentResponseErrorCode.FAILED_TO_HANDLE,
            texts[f"component.{DOMAIN}.exceptions.{key}.message"].format(message=err),
        )
        return response

    def _await_reply(self, conversation_id: str) -> None:
        self._awaiting_reply.add(conversation_id)
        with chat_session.async_get_chat_session(self.hass, conversation_id) as session:
            session.async_on_cleanup(partial(self._awaiting_reply.discard, conversation_id))

    def _say(self, response: intent.IntentResponse, chat_log: ChatLog) -> ConversationResult:
        speech = response.speech.get("plain", {}).get("speech", "")
        chat_log.async_add_assistant_content_without_tools(
            conversation.AssistantContent(self.entity_id, speech)
        )
        is_listening = chat_log.conversation_id in self._awaiting_reply
        return ConversationResult(response, chat_log.conversation_id, continue_conversation=is_listening)
