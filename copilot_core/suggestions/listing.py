"""Lists suggestions, each with its proof, its trial so far and what it would clash with."""

from collections.abc import Iterable
from dataclasses import replace

from msgspec import Struct

from copilot_core.habits.presenting import HabitPresenter
from copilot_core.habits.reader import HabitReader
from copilot_core.habits.rules.proof import Proof, prove
from copilot_core.habits.rules.recording import RecordedStates
from copilot_core.history.reader import HistoryReader
from copilot_core.home.reader import Readers
from copilot_core.inputs import Limit, Offset
from copilot_core.language.wording import Locale
from copilot_core.suggestions.clashes import Clashes
from copilot_core.suggestions.decisions import SuggestionStatus
from copilot_core.suggestions.inbox import TRIAL_DAYS, Suggestion, automation_of
from copilot_core.suggestions.presenting import ShownSuggestion, SuggestionPresenter
from copilot_core.suggestions.proposal import Proposal
from copilot_core.suggestions.reader import SuggestionReader
from copilot_core.things.reader import ThingReader
from copilot_core.times import DAY_SECONDS, SECOND

_WISH_REPLAY_SECONDS = 28 * DAY_SECONDS


class ListSuggestions(Locale):
    status: SuggestionStatus | None = None
    limit: Limit = 20
    offset: Offset = 0


class SuggestionList(Struct):
    suggestions: list[ShownSuggestion]
    total: int
    waiting: int
    watched: list[ShownSuggestion]
    note: str | None


def list_suggestions(readers: Readers, request: ListSuggestions) -> SuggestionList:
    """Lists suggested automations. `waiting` counts those that move up as others are decided on.

    While few are open, `watched` has the strongest candidates that are not yet proven.
    """
    reader, note = readers[SuggestionReader], None
    if not (wanted := [each for each in reader.listed if request.status in (None, each.status)]):
        presenter = HabitPresenter(readers[ThingReader].things, request)
        key = (
            "none_proven"
            if not reader.listed
            else "none_open"
            if request.status == "open"
            else "none_of_status"
        )
        note = presenter.wording.say(f"suggestion.{key}")
        if not reader.listed and readers.home.scope.sees_everything:
            note = f"{note} {presenter.summary(readers[HabitReader].knowledge)}"
    page = shown_suggestions(readers, wanted[request.offset :][: request.limit], request)
    watched = reader.watched if request.status in (None, "open") and not request.offset else []
    waiting = sum(not each.is_watched for each in reader.all) - len(reader.listed)
    return SuggestionList(page, len(wanted), waiting, shown_suggestions(readers, watched, request), note)


def shown_suggestions(
    readers: Readers, suggestions: Iterable[Suggestion], locale: Locale
) -> list[ShownSuggestion]:
    live = [each.proposal for each in readers[SuggestionReader].listed if each.status in ("open", "trial")]
    clashes = Clashes(readers[HistoryReader], live)
    presenter, shown = SuggestionPresenter(readers[ThingReader].things, locale), []
    now, habits = readers.now / SECOND, readers[HabitReader].knowledge.by_id
    for each in suggestions:
        proposal, tried, trial = each.proposal, each.decision, None
        if tried and (began := tried.tried_from):
            trial = _replayed(
                readers, tried.proposal, began, max(began, min(now, began + TRIAL_DAYS * DAY_SECONDS))
            )
        if proposal.kind == "wish" and not automation_of(readers.home, proposal):
            end = min(now, (readers[HistoryReader].newest() or readers.now) / SECOND)
            each = replace(each, replay=_replayed(readers, proposal, end - _WISH_REPLAY_SECONDS, end))
        shown.append(presenter.suggestion(each, habits.get(proposal.id), clashes.of(each), trial))
    return shown


def _replayed(readers: Readers, proposal: Proposal, start: float, end: float) -> Proof | None:
    """None for an asker from whom it depends on hidden people."""
    if readers.home.hides_people and any(rule.follows_people for rule in proposal.rules):
        return None
    return prove(proposal.rules, RecordedStates(readers, start, end), start)
