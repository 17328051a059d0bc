"""What answering keeps in memory: the names in the home, and the conversations."""

from copilot_core.ask.conversations import Conversations
from copilot_core.ask.understanding.names import NameIndex
from copilot_core.home.store import HomeStore
from copilot_core.storage.store import Cached, Store, Stores


class AskStore(Store):
    def __init__(self, stores: Stores) -> None:
        super().__init__(stores)
        self.names = Cached(stores.storage, ["home"], lambda: NameIndex(stores[HomeStore].home))
        self.conversations = Conversations()
