"""What was last asked in each conversation, so that a reply or a follow-up can build on it."""

import threading
import time
from dataclasses import dataclass, replace

from copilot_core.ask.plan import Choice, Role
from copilot_core.ask.understanding.mention import MEASURE_TAGS, Mention
from copilot_core.ask.understanding.question import Question
from copilot_core.home.scope import Scope
from copilot_core.language.lexicon import lexicon
from copilot_core.language.words import words
from copilot_core.parsing.names import Names

PENDING_SECONDS = 60
FOLLOW_UP_SECONDS = 300
LONGEST_THREAD = 10
_MOST_KEPT = 200


@dataclass(frozen=True)
class Turn:
    question: Question
    is_pending: bool
    choices: tuple[Choice, ...] = ()
    role: Role = "subject"
    # What was said to make up the question, from which it can be worked out again.
    thread: tuple[str, ...] = ()
    # The entities that "it" and "them" mean, and their question where that is not the one above.
    about: tuple[str, ...] = ()
    referent: Question | None = None


def question_about(entity_ids: tuple[str, ...], language: str) -> Question:
    return Question("", language, Mention(entity_ids=entity_ids))


def after_others(last: Turn | None, about: tuple[str, ...], language: str) -> Turn:
    """The last turn, now that somebody else has answered in between and spoken of these entities."""
    if last and about and set(about) == set(last.about):
        return last
    referent = question_about(about, language)
    question = last.question if last and not last.is_pending else referent
    return Turn(question, is_pending=False, about=about, referent=referent)


def lengthened(thread: tuple[str, ...], text: str) -> tuple[str, ...]:
    """A long one keeps its opening question and the latest changes to it."""
    return (*thread[:1], *thread[1:][2 - LONGEST_THREAD :], text)


class Conversations:
    """In memory only. Another asker who uses the same id inherits nothing."""

    def __init__(self) -> None:
        self._turns: dict[tuple[str, str | None, bool], tuple[float, Turn]] = {}
        self._lock = threading.Lock()

    def last(self, conversation_id: str, scope: Scope) -> Turn | None:
        lapses, turn = self._turns.get((conversation_id, scope.user_id, scope.admin), (0.0, None))
        return turn if time.monotonic() < lapses else None

    def keep(self, conversation_id: str, scope: Scope, turn: Turn | None) -> None:
        now, key = time.monotonic(), (conversation_id, scope.user_id, scope.admin)
        with self._lock:
            alive = [(other, kept) for other, kept in self._turns.items() if kept[0] > now and other != key]
            if turn:
                alive.append((key, (now + (PENDING_SECONDS if turn.is_pending else FOLLOW_UP_SECONDS), turn)))
            self._turns = dict(alive[-_MOST_KEPT:])


def in_context(said: Question, last: Turn | None, names: Names) -> Question:
    """The whole question that these words make, after the last turn."""
    if not last:
        return said
    earlier = replace(last.question, corrections=said.corrections)
    mention = getattr(earlier, last.role)
    if choice := _chosen(said, last.choices):
        if choice.question:
            return choice.question
        return replace(earlier, **{last.role: replace(mention, parts=(), entity_ids=choice.entity_ids)})
    subject = said.subject
    order = {tag: "" for tag in ("first", "last") if subject.has(tag)}
    if last.is_pending and earlier.anchor and order and not (subject.names_something or said.periods):
        return replace(earlier, anchor=replace(earlier.anchor, tags={**earlier.anchor.tags, **order}))
    is_fragment = not said.is_order and not subject.has(*MEASURE_TAGS, "asks", "things")
    if last.is_pending and last.choices and is_fragment and (subject.parts or subject.entity_ids):
        narrowed = replace(
            mention,
            parts=(*subject.parts, *mention.parts),
            extras=subject.extras,
            entity_ids=subject.entity_ids,
        )
        return replace(earlier, **{last.role: narrowed})
    if last.referent and said.leans_on_the_last and subject.has("pronoun") and not subject.names_something:
        return said.following(last.referent, names)
    if said.leans_on_the_last or (last.is_pending and is_fragment and subject.names_something):
        return said.following(earlier, names)
    return said


def _chosen(said: Question, choices: tuple[Choice, ...]) -> Choice | None:
    if not choices:
        return None
    # We say "the back door" of the choice "Back door".
    reply = words(said.text)
    replies = [reply, reply[1:]] if lexicon().articles.intersection(reply[:1]) else [reply]
    if exact := [choice for each in replies for choice in choices if words(choice.label) == each]:
        return exact[0]
    subject, singles = said.subject, [choice for choice in choices if len(choice.entity_ids) < 2]
    number = said.text.strip(" .") if said.text.strip(" .").isdecimal() else subject.tags.get("ordinal", "")
    if (subject.parts and not said.text.strip(" .").isdecimal()) or subject.has("asks") or said.periods:
        return None
    if subject.has("every"):
        return next((choice for choice in choices if len(choice.entity_ids) > 1), None)
    if subject.has("yes") and len(choices) == 1:
        return choices[0]
    if subject.has("last"):
        return singles[-1]
    return (
        singles[int(number) - 1]
        if number.isdecimal() and len(number) < 3 and 0 < int(number) <= len(singles)
        else None
    )
