"""What answering keeps in memory: the names in the home, and the conversations."""

from functools import lru_cache, partial

from copilot_core.ask.conversations import Conversations
from copilot_core.home.store import KEPT_SCOPES
from copilot_core.parsing.names import NameIndex
from copilot_core.storage.store import Cached, Store, Stores
from copilot_core.things.store import ThingStore


class AskStore(Store):
    def __init__(self, stores: Stores) -> None:
        super().__init__(stores)
        self.names = Cached(
            stores.storage, ThingStore.derived_from, lambda: lru_cache(KEPT_SCOPES)(partial(NameIndex, {}))
        )
        self.conversations = Conversations()
