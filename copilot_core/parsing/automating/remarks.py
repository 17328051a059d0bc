"""What the remarks around a wish give it: what "it" means, and which half of the day."""

from collections.abc import Collection, Sequence

from copilot_core.language.words import words as folded_words
from copilot_core.parsing.automating.cutting import WishPart
from copilot_core.parsing.automating.marks import Marked, has, marked, pieces_in, without, words_of
from copilot_core.parsing.automating.timing import first_amount_of_time, take_timing
from copilot_core.parsing.contexts import names_in
from copilot_core.parsing.cues import pieces_of
from copilot_core.parsing.question import Setting
from copilot_core.parsing.subjects import loosely, sort_of
from copilot_core.parsing.times import take_times

_LONGEST_DENIAL = 4
# "No excuses" leaves nothing out, as "not the tall one" does.
_NONE_OF = ("no", "kein", "keine")
_MORNINGS, _EVENINGS = ("morning", "forenoon"), ("afternoon", "evening")


def restricts(remark: WishPart, wished: Sequence[WishPart], setting: Setting) -> bool:
    """Whether it might narrow the wish, and so must not be passed over."""
    run = without(remark.run, "filler")
    times, _ = take_times(words_of(run), setting.language)
    own, _ = take_times(words_of(each for part in wished for each in part.run), setting.language)
    if any(each.weekdays or each.days.weekday is not None for each in times.said) and own.has_clock:
        # "Sunday is bath day: at 5 …"
        timings = [take_timing(part.run, setting, is_strict=False) for part in wished]
        return not any(t.weekdays for t in timings) and not any(e.weekdays or e.days for e in own.said)
    is_a_statement = has(run, "present", "past", "pronoun", "speaker", "purpose")
    if remark.role == "time" or (not is_a_statement and any(w.form == "digits" for w in words_of(run))):
        return True
    if remark.place < wished[0].place:
        return False
    if has(run[:1], "purpose"):
        # "Otherwise turn it on"
        return has(run[1:2], "orders", "tells") and not has(run[2:3], "pronoun") and not run[0].words[1:]
    pieces = pieces_in(run, setting)
    is_of_an_amount = times or any(
        p.words[0].number is not None or p.cue.count or p.cue.group for p in pieces
    )
    is_an_order = has(run[:1], "orders", "tells") or (has(run, "modal") and has(run, "does"))
    is_an_order |= times.has_clock and has(run, "does", "levels") and not has(run, "past", "pronoun")
    # "The hall light too"
    is_an_order |= (
        has(remark.run, "likewise") and not is_a_statement and sort_of(words_of(run), setting).names_something
    )
    if remark.role == "test" or is_an_order or (is_of_an_amount and has(remark.run, "narrows")):
        return True
    if has(run[:1], "speaker"):
        return False
    return (
        times.has_clock
        or has(run, "vague")
        or bool(first_amount_of_time(run, setting))
        or bool(remark.joint)
        or has(run[:1], "but_for")
        or bool(times and has(run, "negates") and len(run) <= _LONGEST_DENIAL)
    )


def is_at_odds(remarks: Sequence[WishPart], devices: Collection[str], setting: Setting) -> WishPart | None:
    """A remark such as "not Kim's" must not be about one of the devices, nor about something unknown."""
    for remark in remarks:
        run = without(remark.run, "filler")
        if len(run) > _LONGEST_DENIAL or not has([*run[:1], *run[-1:]], "negates") or has(run, "pronoun"):
            continue
        if not devices and has(run, "does", "orders"):
            # "Don't switch it off"
            continue
        words = words_of(without(run, "negates"))
        about, stems = loosely(words, setting), {word.text.removesuffix("s") for word in words}
        is_in_a_name = any(
            stems & set(folded_words(setting.readers.home.entities[key].label)) for key in devices
        )
        if not about and run[0].words[0].text in _NONE_OF:
            continue
        is_of_people = bool(about and about.is_of_people)
        if (
            not about
            or (is_in_a_name if is_of_people else not set(devices).isdisjoint(about.entity_ids))
            or not devices
        ):
            return remark
    return None


def last_name_in(remarks: Sequence[Marked], setting: Setting) -> tuple[Marked, ...]:
    """For "my window is always open, so tell me if it…". A thing comes before a person."""
    pieces = pieces_of(
        [word for word in words_of(remarks) if not word.is_mended], setting.language, setting.names
    )
    names = []
    for name in filter(None, names_in(pieces, setting)):
        owner = [p.words[0] for p in pieces if p.cue.personal and p.place + 1 == name[0].place]
        names.append([*owner, *(word for piece in name for word in piece.words)])
    abouts = ((name, loosely(name, setting)) for name in names)
    things = [name for name, about in abouts if about and not about.is_of_people]
    return tuple(marked((things or names or [[]])[-1], setting.language))


def room_of(remarks: Sequence[Marked], name: Sequence[Marked], setting: Setting) -> str | None:
    """That of their last name, or else the one that they name."""
    about, entities = loosely(words_of(name), setting), setting.readers.home.entities
    areas = {entities[key].area_id for key in about.entity_ids} if about else set()
    if len(areas) == 1:
        return areas.pop()
    whole = loosely([word for word in words_of(remarks) if not word.is_mended], setting)
    places = (each.place for each in (about, whole) if each and each.place)
    return getattr(next(places, None), "area_id", None)


def half_day_of(remarks: Sequence[Marked], setting: Setting) -> int | None:
    parts = [each.hours.part for each in take_times(words_of(remarks), setting.language)[0].said]
    hints = {each.mark.half_day for each in remarks} | {
        0 if part in _MORNINGS else 12 for part in parts if part in (*_MORNINGS, *_EVENINGS)
    }
    hints.discard(None)
    return hints.pop() if len(hints) == 1 else None
