"""Joins lapses that have one cause, and finds what depends on them."""

from collections import defaultdict
from collections.abc import Collection, Iterator, Sequence

from copilot_core.checkup.model import Lapse, Outage, Replacement, Use
from copilot_core.checkup.replacements import likely_replacement
from copilot_core.checkup.reports import Reports
from copilot_core.home.model import Entity, Home
from copilot_core.home.privacy import is_listed
from copilot_core.home.registry import Directory
from copilot_core.times import HOUR_SECONDS, MINUTE_SECONDS

# What turns unavailable within this long shares a hub, a network or a fuse.
_SAME_DROPOUT_SECONDS = 2 * MINUTE_SECONDS


def uses_by_entity(home: Home) -> dict[str, list[Use]]:
    """What automations, scripts and scenes use, also through groups."""
    uses: dict[str, list[Use]] = defaultdict(list)
    for entity in home.entities.values():
        ref = home.refs[entity.entity_id]
        reads = [Use(ref, used.entity_id, "reads", used.via) for used in entity.reads]
        for use in reads + [Use(ref, used.entity_id, "controls", used.via) for used in entity.controls]:
            uses[use.entity_id].append(use)
            for member in sorted(_members(home, use.entity_id)):
                uses[member].append(use._replace(entity_id=member, via="group"))
    return dict(uses)


def find_gone(
    home: Home,
    directory: Directory,
    excluded: Collection[str],
    reports: Reports,
    uses: dict[str, list[Use]],
    until: float,
) -> Iterator[Lapse]:
    for entity_id in sorted(uses.keys() - home.entities.keys()):
        entry = directory.find(entity_id)
        if (entry and entry.status == "hidden") or is_listed(excluded, entity_id):
            continue
        if entry and entry.status == "present":
            yield renamed_lapse(entity_id, entry.ref)
            continue
        old, ref = (entry.entity, entry.ref) if entry else (Entity(entity_id), None)
        replacement = likely_replacement(reports, home, old, ref, used_beside(home, uses[entity_id]), until)
        yield Lapse(ref, "gone", replacement=replacement, gone_id=entity_id)


def renamed_lapse(former_id: str, ref: int) -> Lapse:
    return Lapse(None, "gone", replacement=Replacement(ref, "renamed"), gone_id=former_id)


def used_beside(home: Home, uses: Sequence[Use]) -> set[str]:
    """What the same automations name as well, and so is no replacement."""
    users = [home.entities[home.entity_ids_by_ref[use.automation]] for use in uses]
    return {
        used.entity_id for user in users for used in (*user.reads, *user.controls) if used.via == "entity"
    }


def join(home: Home, lapses: Sequence[Lapse], uses: dict[str, list[Use]]) -> Iterator[Outage]:
    """`uses` are those of automations that are switched on."""

    def uses_of(lapse: Lapse) -> list[Use]:
        return uses.get(entity_id_of(home, lapse), [])

    def breaks(lapse: Lapse) -> bool:
        # A group carries on with its other members.
        return (lapse.state == "gone" or lapse.is_down) and any(use.via != "group" for use in uses_of(lapse))

    groups: list[list[Lapse]] = []
    for lapse in (lapse for lapse in lapses if lapse.rhythm or breaks(lapse)):
        joined, apart = [lapse], []
        for group in groups:
            if any(_have_one_cause(home, lapse, other) for other in group):
                joined = group + joined
            else:
                apart.append(group)
        groups = [*apart, joined]
    for group in groups:
        group.sort(key=lambda lapse: (not breaks(lapse), -len(uses_of(lapse)), entity_id_of(home, lapse)))
        used = dict.fromkeys(use for lapse in group for use in uses_of(lapse))
        yield Outage("broken" if breaks(group[0]) else "silent", tuple(group), tuple(used))


def entity_id_of(home: Home, lapse: Lapse) -> str:
    return lapse.gone_id or home.entity_ids_by_ref[lapse.ref or 0]


def _members(home: Home, entity_id: str) -> Collection[str]:
    found: set[str] = set()
    fresh = {entity_id}
    while fresh := {m for key in fresh if key in home.entities for m in home.entities[key].members} - found:
        found |= fresh
    return found


def _have_one_cause(home: Home, a: Lapse, b: Lapse) -> bool:
    if a.gone_id or b.gone_id:
        return False
    if a.dropped_at and b.dropped_at and abs(a.dropped_at - b.dropped_at) <= _SAME_DROPOUT_SECONDS:
        return True
    one, other = (home.entities[entity_id_of(home, lapse)] for lapse in (a, b))
    if one.device_id or other.device_id:
        return one.device_id == other.device_id
    # A file names no devices, but their entities begin alike and stop together.
    if not (a.rhythm and b.rhythm and a.since and b.since) or _stem(one) != _stem(other):
        return False
    earlier = a.rhythm if a.since < b.since else b.rhythm
    return abs(a.since - b.since) <= earlier.longest_gap + HOUR_SECONDS


def _stem(entity: Entity) -> str:
    return entity.entity_id.partition(".")[2].partition("_")[0]
