"""What the remarks around a question give it: the thing that "it" means, and the time."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from itertools import groupby

from msgspec import structs

from copilot_core.figures.periods import spans_of
from copilot_core.figures.query import Period
from copilot_core.parsing.cues import CHATTER, Cue, Piece
from copilot_core.parsing.question import Doubt, Setting
from copilot_core.parsing.remarks import glance_at
from copilot_core.parsing.times import TimeWords


def candidates(
    remarks: Sequence[Sequence[Piece]], main: Sequence[Piece], setting: Setting
) -> list[tuple[Piece, ...]]:
    """Words that may complete the question. Where there are several names, all together come first."""
    found: list[tuple[Piece, ...]] = []
    for remark in remarks:
        # "I was away but the hall light came on, why?" is about the light.
        clauses = groupby(remark, lambda piece: bool(piece.cue.remarks or piece.cue.link))
        runs = (
            [p for p in run if p.is_content or not p.cue.is_wish] for is_link, run in clauses if not is_link
        )
        naming = [run for run in runs if glance_at(run, setting).names_something]
        things = [run for run in naming if not all(_is_of_people(p, setting) for p in run if p.is_content)]
        if not (said := next(reversed(things or naming), None)):
            continue
        if _is_bare(main):
            found.append(tuple(piece for piece in said if not piece.cue.personal))
        else:
            names = list(names_in(said, setting))
            # Who speaks is not the doer: "Kim here. Was the door opened?"
            if glance_at(main, setting).names_something and not any(piece.cue.owner for piece in main):
                names = [name for name in names if not all(_is_of_people(piece, setting) for piece in name)]
            found += [tuple(piece for name in names for piece in name), *names]
    return list(dict.fromkeys(filter(None, found)))


def remarked_period(
    remarked: Sequence[TimeWords], cue: Cue, times: TimeWords, setting: Setting
) -> tuple[Period, ...]:
    """For "I was ill on Monday, how warm was it?"."""
    is_timeless = (cue.ongoing and not cue.past) or cue.order == "last" or cue.ever or cue.now
    if not any(remarked) or (is_timeless and not cue.onward and not times):
        return ()
    said = sum(remarked, TimeWords())
    if not times.has_day:
        return tuple(_lent(each, cue, setting) for each in said.read(setting.calendar).periods[:1])
    # For "that day". A day that is named does not take the remark's hours.
    with suppress(Doubt):
        periods = said.read(setting.calendar).periods[:1]
        return tuple(structs.replace(each, hours=None, at=None) for each in periods)
    return ()


def _lent(period: Period, cue: Cue, setting: Setting) -> Period:
    """A remark's hours tell of one occasion, and say neither which of many days it was nor when it ended."""
    if not period.hours:
        return period
    if spans_of(period, setting.calendar).spans[1:]:
        return structs.replace(period, hours=None) if cue.group == "day" else period
    if period.hours[1] == "24:00" and not cue.onward:
        raise Doubt("which_period")
    return period


def _is_of_people(piece: Piece, setting: Setting) -> bool:
    names = setting.names
    return piece.cue.personal or any(
        names.items[key].domain == "person" for key in names.called(piece.words[0].text)
    )


def _is_bare(main: Sequence[Piece]) -> bool:
    """As in "why?" and "how long was it?", where the remark tells the state too."""
    cues = [piece.cue for piece in main]
    is_of_states = not any(
        cue.quantity or cue.reached or cue.asks == "how_much" or cue.measure == "cost" for cue in cues
    )
    return is_of_states and all(
        (cue.is_wish and not cue.names)
        or cue.opens
        or cue.pronoun
        or cue.lasting
        or cue.continues
        or cue == CHATTER
        for cue in cues
    )


def names_in(pieces: Sequence[Piece], setting: Setting) -> Iterator[tuple[Piece, ...]]:
    """A strange word just before a name belongs to it: "the aquarium light"."""
    run: list[Piece] = []
    for piece in [*pieces, Piece(())]:
        glance = glance_at([piece], setting)
        is_naming = bool(piece.words) and piece.is_content and not (glance.says_state or piece.cue.personal)
        is_next = bool(run and piece.words) and run[-1].words[-1].place + 1 == piece.place
        if run and not (is_naming and (is_next or piece.words[0].is_name)):
            while run and not glance_at(run[-1:], setting).names_something and not run[-1].words[0].is_name:
                run.pop()
            yield tuple(run)
            run = []
        run += [piece] * is_naming
