"""Guesses which entity has taken the place of one that is gone or dead."""

import re
from collections.abc import Collection

from rapidfuzz.distance import OSA

from copilot_core.checkup.model import Replacement, Use
from copilot_core.checkup.reports import EntityReports
from copilot_core.home.model import Entity, Home
from copilot_core.language.words import words
from copilot_core.times import DAY_SECONDS

# A lamp on a smart plug may well be replaced by a smart bulb.
SWITCHED_DOMAINS = frozenset({"light", "switch", "fan", "input_boolean"})
# Home Assistant numbers an entity whose id is taken, as when a device is paired again.
_NUMBERED = re.compile(r"_\d$")
# People set up the new device a little before they take the old one out.
_OVERLAP_SECONDS = 3 * DAY_SECONDS
_SHORTEST_ID_WITH_A_TYPO = 8


def likely_replacement(
    reports: EntityReports, home: Home, old: Entity, old_ref: int | None, uses: Collection[Use], until: float
) -> Replacement | None:
    """None unless one candidate stands alone. What worked beside the old one for long is a neighbour."""
    last_alive = reports.latest(old_ref, until, with_value=True) if old_ref else None

    def is_working_newcomer(entity: Entity) -> bool:
        ref = home.refs[entity.entity_id]
        if (latest := reports.latest(ref, until)) and latest.state == "unavailable":
            return False
        return not last_alive or (reports.first_at(ref) or until) >= last_alive.at - _OVERLAP_SECONDS

    # What the same automations name as well cannot be the replacement.
    users = [home.entities[home.entity_ids_by_ref[use.automation]] for use in uses]
    ruled_out = {used.entity_id for e in users for used in (*e.reads, *e.controls) if used.via == "entity"}
    alike = [e for e in home.entities.values() if e.entity_id not in ruled_out and _is_same_kind(old, e)]
    by_name = [e for e in alike if _is_named_alike(old, e) and is_working_newcomer(e)]
    if len(by_name) == 1:
        return Replacement(home.refs[by_name[0].entity_id], "similar_name")
    if not (last_alive and old.area_id):
        return None
    by_place = [
        e
        for e in by_name or alike
        if (e.area_id, e.domain, e.device_class) == (old.area_id, old.domain, old.device_class)
        and not e.category
        and is_working_newcomer(e)
    ]
    return Replacement(home.refs[by_place[0].entity_id], "took_over") if len(by_place) == 1 else None


def _is_same_kind(old: Entity, new: Entity) -> bool:
    if new.statistic_id:  # No automation can use it.
        return False
    if old.domain != new.domain:
        return {old.domain, new.domain} <= SWITCHED_DOMAINS
    return old.entity_id != new.entity_id and old.device_class in (None, new.device_class)


def _is_named_alike(old: Entity, new: Entity) -> bool:
    ours, theirs = (entity.entity_id.partition(".")[2] for entity in (old, new))
    if ours in (theirs, _NUMBERED.sub("", theirs)) or theirs == _NUMBERED.sub("", ours):
        return True
    if old.domain != new.domain:
        return False
    if sorted(words(old.label)) == sorted(words(new.label)):
        return True
    # Ids that differ in a digit are siblings, not slips.
    same_digits = re.findall(r"\d", ours) == re.findall(r"\d", theirs)
    return len(ours) >= _SHORTEST_ID_WITH_A_TYPO and OSA.distance(ours, theirs) == 1 and same_digits
