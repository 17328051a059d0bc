"""Resolves the subject of a question for a figure, and sees what that makes of its wishes."""

from contextlib import suppress
from dataclasses import replace
from itertools import dropwhile, islice

from msgspec import structs

from copilot_core.errors import CopilotError
from copilot_core.figures.members import members
from copilot_core.figures.periods import spans_of
from copilot_core.figures.query import Bounds, listed
from copilot_core.language.tokens import concept_keys
from copilot_core.parsing.clauses import Clause
from copilot_core.parsing.cues import CHATTER, Cue
from copilot_core.parsing.limits import plain
from copilot_core.parsing.measures import Asked
from copilot_core.parsing.mention import Mention, Need
from copilot_core.parsing.question import Doubt, Meant, Setting
from copilot_core.parsing.resolving import Circumstances, Resolver, reading_bounds, unclear
from copilot_core.parsing.subjects.supply import is_a_share_of_the_house
from copilot_core.parsing.words import shown
from copilot_core.times import DAY, HOUR
from copilot_core.units import base_of


def asked_of(resolver: Resolver, found: Circumstances) -> Asked:
    sentence, setting = resolver.sentence, resolver.setting
    meant, bounds, cue = _subject(resolver, found)
    if cue.unit and meant.kind in ("meter", "readings"):
        _refuse_another_unit(meant, cue.unit, setting)
    spans = [spans_of(each, setting.calendar) for each in found.times.periods[:1]]
    is_several = (
        meant.is_set or cue.asks == "which" or bool(listed(meant.subject.thing or meant.subject.entity)[1:])
    )
    # "What were we watching?" does not ask which of one.
    is_several &= not cue.may_pick or len(meant.entity_ids) > 1 or bool(cue.extreme)
    return Asked(
        structs.replace(cue, group="day", grouped="every")
        if sentence.times.says_every and not cue.group
        else cue,
        meant,
        is_over_time=resolver.is_over_time(found)
        or bool(meant.conditions and (cue.past or meant.kind == "readings")),
        has_period=bool(found.period),
        is_within_a_day=any(each.end - each.start <= DAY + HOUR for each in spans),
        has_conditions=bool(found.conditions),
        is_yes_or_no=sentence.is_yes_or_no,
        picks=is_several and _picks(resolver, found),
        asks_for_a_name=_picks(resolver, found)
        and not (cue.measure or cue.extreme or meant.kind != "states" or meant.subject.changes),
        bounds=bounds,
    )


def _picks(resolver: Resolver, found: Circumstances) -> bool:
    """Whether it may ask which of several: "which", but not "what is the temperature"."""
    cue, clause = resolver.cue, resolver.sentence.main
    if found.times.periods[1:] and not cue.group:
        # "Monday or Tuesday: which used more?"
        return False
    if cue.group in ("thing", "room") or cue.asks in ("which", "who", "where") or cue.top:
        return cue.group in (None, "thing", "room")
    if cue.asks == "how_many":
        return not cue.group and (cue.plural or not (cue.past or resolver.is_over_time(found)))
    is_either = any(piece.cue.link == "or" for piece in clause.pieces) and bool(cue.more or cue.extreme)
    is_open = cue.asks == "what" and not _has_article_next(clause) and not (cue.measure and not cue.extreme)
    return not cue.group and (is_either or is_open or cue.asks == "list")


def _has_article_next(clause: Clause) -> bool:
    """As in "what was the …", where "what was on" has none."""
    asking, *rest = dropwhile(lambda piece: not piece.cue.asks, clause.pieces)
    following = [p for p in rest if not (p.cue.opens or p.cue.copula or p.cue == CHATTER or p.cue.now)][:1]
    is_ranked = clause.cue.extreme and (clause.cue.plural or not any(p.cue.copula for p in rest[:1]))
    return not asking.cue.may_pick or (
        not is_ranked and any(p.cue.article or p.cue.pronoun for p in following)
    )


def _subject(resolver: Resolver, found: Circumstances) -> tuple[Meant, Bounds | None, Cue]:
    """Also the limit on its figure, and the wishes as they stand once the subject has taken its share."""
    cue, clause = resolver.cue, resolver.sentence.main
    is_over_time = resolver.is_over_time(found) or cue.group not in (None, "thing", "room")
    on_reading = reading_bounds(clause)
    on_figure = next((each.bounds for each in clause.limits if each.is_on_a_figure), None)
    if not on_figure and (cue.typical or cue.extreme) and not cue.measure and cue.asks != "when":
        # "Was the average above 20?"
        on_reading, on_figure = None, on_reading
    mention = replace(
        resolver.mention,
        bounds=on_reading,
        takes_many=_picks(resolver, found) or cue.effect,
        is_by_room=cue.group == "room" or cue.asks == "where",
        asks_who=cue.asks == "who",
    )
    if trending := _trending(resolver, mention):
        return trending[0], on_figure, trending[1]
    cue = structs.replace(cue, trend=None)
    is_of_a_price = on_figure and on_figure.unit == "money" and cue.quantity == "price"
    if on_figure and is_of_a_price:
        mention, on_figure = replace(mention, bounds=plain(on_figure)), None
    if cue.measure == "cost" and (
        cue.now or cue.group == "hour" or (cue.asks == "when" and not cue.group and bool(cue.extreme))
    ):
        mention, cue = replace(mention, quantity="price"), structs.replace(cue, measure=None)
    meant = _by_need(
        resolver, replace(mention, need=_need(cue, mention, on_figure, is_over_time=is_over_time))
    )
    if cue.effect and not meant.says_state:
        # "What happened in the kitchen?"
        meant = replace(meant, subject=structs.replace(meant.subject, is_=None, changes="any"), is_set=True)
    is_of_its_reading = any(piece.cue.measure == "state" for piece in clause.pieces)
    if is_of_its_reading and meant.kind == "meter" and (cue.extreme or cue.typical or on_reading):
        # What a meter shows is a reading like any other.
        limits = structs.asdict(on_reading) if on_reading else {}
        meant = replace(meant, kind="readings", subject=structs.replace(meant.subject, **limits))
        cue = structs.replace(cue, measure=None) if cue.measure == "state" else cue
    if cue.measure == "share" and meant.kind == "meter":
        asking = next((piece for piece in clause.pieces if piece.cue.measure == "share"), None)
        following = [word for word in clause.words if asking and word.place > asking.place]
        if not is_a_share_of_the_house(meant.subject, following, resolver.setting):
            raise unclear(clause)
    if cue.measure == "share" and meant.kind == "readings" and not on_reading:
        cue = structs.replace(cue, measure=None)
    return meant, on_reading if meant.kind == "meter" and on_reading else on_figure, cue


def _by_need(resolver: Resolver, mention: Mention) -> Meant:
    try:
        return resolver.main(mention)
    except Doubt as doubt:
        # "When did the last light go off?"
        after = dropwhile(lambda piece: not piece.cue.order, resolver.sentence.main.pieces)
        if doubt.options and [piece.is_content for piece in islice(after, 2)] == [False, True]:
            return resolver.main(replace(mention, takes_many=True))
        # "How much CO2 was there?" is of no meter.
        if mention.need == "meter" and not (resolver.cue.measure or mention.quantity or doubt.options):
            with suppress(Doubt):
                meant = resolver.main(replace(mention, need="any"))
                if meant.kind == "readings" and meant.subject.aspect not in ("level", "battery"):
                    return meant
        raise


def _trending(resolver: Resolver, mention: Mention) -> tuple[Meant, Cue] | None:
    """For "how much did it rise?". Elsewhere such verbs tell a state, as of the sun or a set point."""
    cue, sentence = resolver.cue, resolver.sentence
    is_compared = cue.compares or cue.than_usual or sentence.clauses[1:] or mention.takes_many
    trend = cue.trend or (
        {"more": "up", "less": "down"}.get(cue.more or "") if cue.reached and not is_compared else None
    )
    is_plain = cue.asks in (None, "how_much", "how_many", "what") and not (
        cue.measure or cue.extreme or cue.order or mention.bounds
    )
    if not (trend and is_plain) or (trend == "any" and sentence.is_yes_or_no):
        return None
    rest = replace(
        sentence.main, pieces=tuple(piece for piece in sentence.main.pieces if not piece.cue.trend)
    )
    try:
        meant = resolver.main(replace(mention, words=rest.words, need="readings"))
    except Doubt as doubt:
        if doubt.options:
            raise
        return None
    if meant.kind == "meter":
        if sentence.is_yes_or_no and not is_compared:
            raise Doubt("with_what")
        more = {"up": "more", "down": "less"}.get(trend) if is_compared else None
        return meant, structs.replace(cue, trend=None, more=more)
    if cue.reached and cue.trend and trend != "any":
        # "What did it rise to?"
        return meant, structs.replace(cue, trend=None, extreme="highest" if trend == "up" else "lowest")
    return (meant, structs.replace(cue, trend=trend)) if meant.kind == "readings" else None


def _need(cue: Cue, mention: Mention, on_figure: Bounds | None, *, is_over_time: bool) -> Need:
    unit = on_figure and on_figure.unit
    if cue.measure == "cost" or unit == "money":
        return "meter"
    if cue.measure in ("count", "duration") or unit in ("s", "times") or cue.effect:
        return "states"
    if cue.asks == "how_much" and cue.quantity in (None, "energy", "volume") and cue.measure != "share":
        is_summed = (
            is_over_time or cue.past or cue.total or cue.typical or cue.order or cue.quantity or cue.run
        )
        return "meter" if is_summed and not (cue.now and not is_over_time) else "any"
    if cue.typical and cue.reached and not cue.extreme and not cue.asks:
        return "readings"
    if cue.extreme:
        is_of_power = concept_keys(shown(mention.words), "kinds") & {"power", "energy"} == {"power"}
        is_a_peak = is_of_power and not (cue.group or mention.takes_many or cue.asks in ("when", "how_much"))
        return "readings" if is_a_peak or (cue.reached and not mention.takes_many) else "any"
    is_of_a_time = cue.asks in ("when", "since", "until", "ago") or cue.order
    return "states" if is_of_a_time and not (cue.order and cue.quantity and not mention.bounds) else "any"


def _refuse_another_unit(meant: Meant, unit: str, setting: Setting) -> None:
    """Gas that is counted in m³ cannot be told in kWh, nor can a battery's level."""
    with suppress(CopilotError):
        own = {base_of(each.unit) for each in members(setting.readers, meant.subject) if each.unit}
        adds_power = meant.kind == "meter" and own <= {"W", "kWh"} and unit == "kWh"
        if own - {base_of(unit), "°"} and not adds_power:
            raise Doubt("no_meter")
