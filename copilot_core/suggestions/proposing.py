"""Works out all that is worth suggesting, after a learning run."""

from dataclasses import replace
from pathlib import Path

from copilot_core.habits.knowledge import Knowledge
from copilot_core.habits.model import Habit, entity_ids_by_stored_name, stored_names
from copilot_core.habits.rules.recording import RecordedStates
from copilot_core.history.reader import HistoryReader
from copilot_core.home.reader import Readers, read_folder
from copilot_core.home.scope import ADMIN
from copilot_core.progress import Progress
from copilot_core.suggestions.bundling import bundled
from copilot_core.suggestions.candidates import proven_habits
from copilot_core.suggestions.proposal import Proposal, Proven
from copilot_core.suggestions.reader import SuggestionReader
from copilot_core.suggestions.savings import savings
from copilot_core.things.reader import ThingReader
from copilot_core.times import DAY, SECOND

# A replay has four weeks at most, and the guards come from twice as many.
_DAYS_READ = 56 * DAY


def propose_from_folder(folder: Path, learned: Knowledge, progress: Progress) -> list[Proven]:
    return read_folder(folder, ADMIN, lambda readers: propose(readers, learned), progress)


def propose(readers: Readers, learned: Knowledge) -> list[Proven]:
    """Takes and gives it by ref. The best comes first."""
    home, history, things = readers.home, readers[HistoryReader], readers[ThingReader].things
    if (end := history.newest()) is None:
        return []
    knowledge = learned.translated(entity_ids_by_stored_name(home.refs))
    start = min([end - _DAYS_READ, *(round(each.start * SECOND) for each in knowledge.holdouts.values())])
    recording = RecordedStates(readers, start / SECOND, end / SECOND)
    decisions = readers[SuggestionReader].decisions

    def fate_of(habit: Habit) -> tuple[str | None, str | None]:
        decision = decisions.about(Proposal.of([habit]))
        is_decided = decision and (decision.status != "open" or decision.tried_from)
        return decision.proposal.id if decision and is_decided else None, home.automations_by_suggestion.get(
            habit.id
        )

    singles = list(proven_habits(things, knowledge, recording))
    found = [*bundled(things, singles, recording, fate_of), *savings(readers, recording)]
    names = stored_names(home.refs)
    return [
        replace(each, proposal=each.proposal.with_entity_ids(names.__getitem__))
        for each in sorted(found, key=lambda each: (-each.worth, each.proposal.id))
    ]
