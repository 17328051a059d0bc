"""The Assist agent. Questions go to the sidecar, and orders to Home Assistant's own agent."""

from functools import partial
from typing import Literal

from homeassistant.components import conversation
from homeassistant.components.conversation import (
    AssistantContent,
    ChatLog,
    ConversationInput,
    ConversationResult,
)
from homeassistant.const import Platform
from homeassistant.core import HomeAssistant
from homeassistant.helpers import chat_session
from homeassistant.helpers.entity_platform import AddConfigEntryEntitiesCallback

from .assistants import LANGUAGES
from .const import DOMAIN
from .entity import device_info
from .runtime import CopilotConfigEntry
from .topics import previous_turn, topic_of_turn
from .turns import Reply, Turn

PARALLEL_UPDATES = 0

type _LastReply = tuple[AssistantContent, Reply]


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
        self._last_replies: dict[str, _LastReply] = {}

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
        turn = Turn(self.hass, user_input, chat_log, self._last_reply(chat_log))
        response, reply = await turn.async_answer()
        said = AssistantContent(self.entity_id, response.speech.get("plain", {}).get("speech", ""))
        chat_log.async_add_assistant_content_without_tools(said)
        key = chat_log.conversation_id
        if session := chat_session.current_session.get():
            if key not in self._last_replies:
                session.async_on_cleanup(partial(self._forget, key))
            self._last_replies[key] = (said, reply)
        return ConversationResult(response, key, continue_conversation=reply.asks_back)

    def _last_reply(self, chat_log: ChatLog) -> Reply:
        """An assistant that prefers local commands lets Home Assistant answer without asking us."""
        turn = previous_turn(chat_log)
        said, reply = self._last_replies.get(chat_log.conversation_id, (None, Reply()))
        return reply if any(content is said for content in turn) else Reply(topic_of_turn(turn))

    def _forget(self, conversation_id: str) -> None:
        self._last_replies.pop(conversation_id, None)
