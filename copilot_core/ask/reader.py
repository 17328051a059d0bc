"""The names that one asker may use, and their own conversations."""

from dataclasses import replace

from copilot_core.ask.conversations import Exchange
from copilot_core.ask.store import AskStore
from copilot_core.home.reader import Reader
from copilot_core.parsing.names import Names
from copilot_core.things.store import ThingStore


class AskReader(Reader):
    def names(self, language: str) -> Names:
        home = self.home if language == self.home.language else replace(self.home, language=language)
        things = self._stores[ThingStore].limited_to(self.home)
        return Names(self._stores[AskStore].names.get()(things, language), home)

    def last_exchange(self, conversation_id: str) -> Exchange | None:
        return self._stores[AskStore].conversations.last(conversation_id, self.home.scope)

    def keep_exchange(self, conversation_id: str, last: Exchange | None) -> None:
        self._stores[AskStore].conversations.keep(conversation_id, self.home.scope, last)
