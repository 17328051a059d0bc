"""Lists suggestions, each with its proof, its trial so far and what it would clash with."""

from collections.abc import Iterable

from msgspec import Struct

from copilot_core.habits.model import Habit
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
from copilot_core.suggestions.inbox import TRIAL_DAYS, Suggestion
from copilot_core.suggestions.presenting import ShownSuggestion, SuggestionPresenter
from copilot_core.suggestions.reader import SuggestionReader
from copilot_core.things.reader import ThingReader
from copilot_core.times import DAY_SECONDS, SECOND


class ListSuggestions(Locale):
    status: SuggestionStatus | None = None
    limit: Limit = 20
    offset: Offset = 0


class SuggestionList(Struct):
    suggestions: list[ShownSuggestion]
    total: int
    waiting: int
    note: str | None


def list_suggestions(readers: Readers, request: ListSuggestions) -> SuggestionList:
    """Lists suggested automations. `waiting` counts those that move up as others are decided on."""
    reader, note = readers[SuggestionReader], None
    if not (wanted := [each for each in reader.listed if request.status in (None, each.status)]):
        presenter = HabitPresenter(readers[ThingReader].things, request)
        note = presenter.wording.say(
            "suggestion.none_of_status" if reader.listed else "suggestion.none_proven"
        )
        if not reader.listed and readers.home.scope.sees_everything:
            note = f"{note} {presenter.summary(readers[HabitReader].knowledge)}"
    page = shown_suggestions(readers, wanted[request.offset :][: request.limit], request)
    return SuggestionList(page, len(wanted), len(reader.all) - len(reader.listed), note)


def shown_suggestions(
    readers: Readers, suggestions: Iterable[Suggestion], locale: Locale
) -> list[ShownSuggestion]:
    live = [each.habit for each in readers[SuggestionReader].listed if each.status in ("open", "trial")]
    clashes, presenter = (
        Clashes(readers[HistoryReader], live),
        SuggestionPresenter(readers[ThingReader].things, locale),
    )
    shown = []
    for each in suggestions:
        tried = each.decision
        trial = _trial_so_far(readers, tried.habit, tried.tried_from) if tried and tried.tried_from else None
        shown.append(presenter.suggestion(each, clashes.of(each.habit, each.replay), trial))
    return shown


def _trial_so_far(readers: Readers, habit: Habit, began: float) -> Proof:
    """The habit's rule replayed on the days since its trial began."""
    end = max(began, min(readers.now / SECOND, began + TRIAL_DAYS * DAY_SECONDS))
    return prove(habit, RecordedStates(readers[HistoryReader], began, end), began)
