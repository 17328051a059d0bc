"""Groups the failures that have one cause into outages, and finds what depends on them."""

from collections import defaultdict
from collections.abc import Collection, Iterator, Sequence

from copilot_core.checkup.model import EntityFailure, Outage, Replacement, Use
from copilot_core.home.model import Entity, Home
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


def renamed_failure(former_id: str, ref: int) -> EntityFailure:
    return EntityFailure(None, "gone", replacement=Replacement(ref, "renamed"), gone_id=former_id)


def group_failures(
    home: Home, failures: Sequence[EntityFailure], uses: dict[str, list[Use]]
) -> Iterator[Outage]:
    """One outage for each cause. `uses` are those of automations that are switched on."""

    def uses_of(failure: EntityFailure) -> list[Use]:
        return uses.get(entity_id_of(home, failure), [])

    def breaks(failure: EntityFailure) -> bool:
        # A group carries on with its other members.
        is_missing = failure.state == "gone" or failure.is_down
        return is_missing and any(use.via != "group" for use in uses_of(failure))

    groups: list[list[EntityFailure]] = []
    for failure in (failure for failure in failures if failure.rhythm or breaks(failure)):
        joined, apart = [failure], []
        for group in groups:
            if any(_have_one_cause(home, failure, other) for other in group):
                joined = group + joined
            else:
                apart.append(group)
        groups = [*apart, joined]
    for group in groups:
        group.sort(key=lambda each: (not breaks(each), -len(uses_of(each)), entity_id_of(home, each)))
        used = dict.fromkeys(use for failure in group for use in uses_of(failure))
        yield Outage("broken" if breaks(group[0]) else "silent", tuple(group), tuple(used))


def entity_id_of(home: Home, failure: EntityFailure) -> str:
    return failure.gone_id or home.entity_ids_by_ref[failure.ref or 0]


def _members(home: Home, entity_id: str) -> Collection[str]:
    found: set[str] = set()
    fresh = {entity_id}
    while fresh := {m for key in fresh if key in home.entities for m in home.entities[key].members} - found:
        found |= fresh
    return found


def _have_one_cause(home: Home, a: EntityFailure, b: EntityFailure) -> bool:
    if a.gone_id or b.gone_id:
        return False
    if a.dropped_at and b.dropped_at and abs(a.dropped_at - b.dropped_at) <= _SAME_DROPOUT_SECONDS:
        return True
    one, other = (home.entities[entity_id_of(home, failure)] for failure in (a, b))
    if one.device_id or other.device_id:
        return one.device_id == other.device_id
    # An imported file names no devices, but one device's entity ids begin alike and stop together.
    if not (a.rhythm and b.rhythm and a.since and b.since) or _stem(one) != _stem(other):
        return False
    earlier = a.rhythm if a.since < b.since else b.rhythm
    return abs(a.since - b.since) <= earlier.longest_gap + HOUR_SECONDS


def _stem(entity: Entity) -> str:
    return entity.entity_id.partition(".")[2].partition("_")[0]
