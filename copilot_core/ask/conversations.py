"""What was last asked in each conversation, so that a reply or a follow-up can build on it."""

import threading
import time
from collections.abc import Set as AbstractSet
from dataclasses import dataclass

from copilot_core.home.scope import Scope
from copilot_core.parsing.follow_ups import Turn

PENDING_SECONDS = 60
FOLLOW_UP_SECONDS = 300
LONGEST_THREAD = 10
_MOST_KEPT = 200


@dataclass(frozen=True)
class Exchange:
    turn: Turn
    # The entities that the asker could see then.
    seen: AbstractSet[str]
    # What was said to make up the question, from which it can be worked out again.
    thread: tuple[str, ...] = ()
    # The entities that "it" and "them" mean.
    about: tuple[str, ...] = ()


def lengthened(thread: tuple[str, ...], text: str) -> tuple[str, ...]:
    """A long one keeps its opening question and the latest changes to it."""
    return (*thread[:1], *thread[1:][2 - LONGEST_THREAD :], text)


class Conversations:
    """In memory only. Another asker who uses the same id inherits nothing."""

    def __init__(self) -> None:
        self._kept: dict[tuple[str, str | None, bool], tuple[float, Exchange]] = {}
        self._lock = threading.Lock()

    def last(self, conversation_id: str, scope: Scope) -> Exchange | None:
        lapses, last = self._kept.get((conversation_id, scope.user_id, scope.admin), (0.0, None))
        return last if time.monotonic() < lapses else None

    def keep(self, conversation_id: str, scope: Scope, last: Exchange | None) -> None:
        now, key = time.monotonic(), (conversation_id, scope.user_id, scope.admin)
        with self._lock:
            alive = [(other, kept) for other, kept in self._kept.items() if kept[0] > now and other != key]
            if last:
                seconds = PENDING_SECONDS if last.turn.is_pending else FOLLOW_UP_SECONDS
                alive.append((key, (now + seconds, last)))
            self._kept = dict(alive[-_MOST_KEPT:])
