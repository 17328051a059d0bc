"""Picks the sources of an aspect among the entities that fit its rules."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence

from copilot_core.things.kinds import EntityRule, Keys, Kind, kinds, rule_book
from copilot_core.things.model import USER, Source
from copilot_core.things.recognition.clues import Clue

_SHARES = ("tariff", "phase")


def find_aspects(kind: Kind, clues: Sequence[Clue]) -> dict[str, tuple[Source, ...]]:
    found = {aspect: find_sources(rules, clues) for aspect, rules in kind.aspects.items()}
    return {aspect: sources for aspect, sources in found.items() if sources}


def find_sources(rule_names: Sequence[str], clues: Sequence[Clue]) -> tuple[Source, ...]:
    """What has long been silent is a source only where nothing else is."""
    usable = [clue for clue in clues if clue.has_history]
    alive = [clue for clue in usable if "silent" not in clue.seen]
    for candidates in (alive, usable) if len(alive) < len(usable) else (alive,):
        for name in rule_names:
            rule = rule_book().rules[name]
            if taken := _take(rule, sorted((c for c in candidates if c.fits(rule)), key=_plainness)):
                return tuple(Source(clue.entity_id, name, rule.attribute, rule.phases) for clue in taken)
    return ()


def source_as_given(kind: Kind, aspect: str, clue: Clue) -> Source | None:
    """Read as the aspect's rules would read such an entity, whatever it is called. None if none would."""
    # Whatever tells that some thing runs can tell that the heating does.
    wanted = (kind.gathers, aspect) if kind.gathers else (aspect,)
    lenders = [other for other in kinds().values() if kind.gathers or other.is_whole == kind.is_whole]
    names = [name for key in wanted for other in (kind, *lenders) for name in other.aspects.get(key, ())]
    rules = [rule_book().rules[name] for name in names]
    # An entity that says nothing of itself may be anything, but first it is taken for what it seems.
    for classes in ({clue.entity_class}, {rule_class for rule in rules for rule_class in rule.classes}):
        for rule in rules:
            if _is_of_its_type(rule, clue, frozenset(classes)):
                return Source(clue.entity_id, USER, rule.attribute, rule.phases)
        if clue.domain == "sensor" and (clue.entity_class or clue.unit or "words" in clue.seen):
            break
    return None


def _is_of_its_type(rule: EntityRule, clue: Clue, classes: Keys) -> bool:
    is_number = clue.entity_class not in ("", "enum") or "numbers" in clue.seen
    return (
        (clue.domain in rule.domain if rule.domain else clue.domain not in rule.not_domain)
        and (not rule.classes or not rule.classes.isdisjoint(classes))
        and (not rule.unit or clue.unit in rule.unit)
        and not (is_number and "numbers" in rule.not_seen)
    )


def _plainness(clue: Clue) -> tuple[object, ...]:
    entity = clue.entity
    return (
        bool(entity.category),
        "period" in clue.keys,
        not entity.device_id,
        len(clue.others(clue.added, frozenset({"total"}))),
        len(clue.words) if not entity.device_id else 0,
        clue.domain == "sensor",
        "total" not in clue.own_keys,
        clue.entity_id,
    )


def _take(rule: EntityRule, ranked: Sequence[Clue]) -> Sequence[Clue]:
    if rule.take == "all":
        return sorted(ranked, key=lambda clue: clue.entity_id)
    if rule.take == "one":
        return ranked[:1]
    if rule.take == "sole" and len({clue.entity.device_id for clue in ranked} - {None}) > 1:
        return []
    return next(filter(None, map(_whole, _by_counter(ranked).values())), [])


def _by_counter(ranked: Iterable[Clue]) -> Mapping[object, list[Clue]]:
    """Only the shares of one device and one period add up."""
    grouped: dict[object, list[Clue]] = defaultdict(list)
    for clue in ranked:
        periods = tuple(word.text for word in clue.words if "period" in word.keys)
        grouped[clue.entity.device_id, periods].append(clue)
    return grouped


def _whole(clues: Sequence[Clue]) -> list[Clue]:
    def shared_by(*shares: str) -> list[Clue]:
        return [clue for clue in clues if clue.own_keys.intersection(_SHARES) == set(shares)]

    tariffs = shared_by("tariff")
    # One tariff is not all of them, but a house may have just one phase.
    return shared_by()[:1] or _alike(tariffs if len(tariffs) > 1 else shared_by("phase"))


def _alike(shares: Sequence[Clue]) -> list[Clue]:
    """Those that are named as the first is, but for their tariff or phase."""

    def rest(clue: Clue) -> list[str]:
        return [w.text for w in clue.words if not (w.text.isdigit() or set(w.keys) & set(_SHARES))]

    return sorted((clue for clue in shares if rest(clue) == rest(shares[0])), key=lambda clue: clue.entity_id)
