"""States in free text, such as a programme's name, a thermostat's mode or a player's app."""

from collections.abc import Collection, Sequence

from copilot_core.figures.query import Subject, one_or_many
from copilot_core.figures.states import TEXT_DOMAINS
from copilot_core.history.reader import HistoryReader
from copilot_core.history.states import State, has_value
from copilot_core.language.tokens import tokens
from copilot_core.language.words import words
from copilot_core.parsing.items import Item
from copilot_core.parsing.subjects.matching import NameMatch
from copilot_core.parsing.subjects.series import MeantSeries
from copilot_core.parsing.subjects.wish import Wish
from copilot_core.times import DAY

_WITH_MODES = TEXT_DOMAINS | {
    "event",
    "climate",
    "water_heater",
    "alarm_control_panel",
    "vacuum",
    "lawn_mower",
}
_MOST_LOOKED_UP, _APP_DAYS = 12, 90


def by_literal(
    match: NameMatch, spoken: Sequence[str], wish: Wish
) -> tuple[NameMatch, list[MeantSeries]] | None:
    """The last words that name no kind may be the state, and so may a state word that fitted nothing."""
    says_state, is_so = (
        bool(wish.state or wish.maybe),
        wish.state in (None, "on", "running", "playing", "used"),
    )
    loose = [part for part in match.naming if is_so and not part.kinds and part.words][-2:]
    for needed in [
        *([[]] * says_state),
        *([part] for part in reversed(loose)),
        *([loose] * (len(loose) - 1)),
    ]:
        rest = [part for part in match.parts if part not in needed and part.aspect not in ("mode", "app")]
        among, texts = NameMatch(rest, match.setting), [part.words[-1].text for part in needed]
        found = [each for item in among.items if needed and (each := _of_app(item, among, spoken, texts))]
        if not found and not among.is_only_place:
            history = match.setting.readers[HistoryReader]
            having = (
                i
                for i in among.items
                if not i.thing and i.entity and i.domain in _WITH_MODES and not i.entity.unit
            )
            for item in list(having)[:_MOST_LOOKED_UP]:
                if states := _called(history.states(item.key), spoken, texts):
                    found.append(
                        MeantSeries(item, Subject(entity=item.key, is_=states), "states", (item.key,), True)
                    )
        if found:
            return among, found
    return None


def _of_app(item: Item, match: NameMatch, spoken: Sequence[str], needed: Sequence[str]) -> MeantSeries | None:
    history, now = match.setting.readers[HistoryReader], match.setting.readers.now
    for source in item.thing.sources("app") if item.thing else ():
        marks = history.marks(source.entity_id, (now - _APP_DAYS * DAY, now), attribute=source.attribute)
        if apps := _called({mark.state for mark in marks}, spoken, needed):
            return MeantSeries(
                item, Subject(thing=item.key, aspect="app", is_=apps), "states", (source.entity_id,), True
            )
    return None


def _called(states: Collection[State], spoken: Sequence[str], needed: Sequence[str]) -> str | tuple[str, ...]:
    """Those that the words say whole, or else those that have the needed words."""

    def stems(*texts: str) -> set[str]:
        return {stem for text in texts for stem in [token.stem for token in tokens(text)] or words(text)}

    having = sorted(s for s in states if isinstance(s, str) and has_value(s) and stems(*needed) <= stems(s))
    return one_or_many(
        [state for state in having if stems(state) <= stems(*spoken)] or (having if needed else [])
    )
