"""How a run ended, as Home Assistant tells it of a live or a replayed one. Times are epoch seconds."""

from collections.abc import Callable
from typing import Annotated, Literal, Self, TypeVar

from msgspec import Meta, Struct, structs

from copilot_core.inputs import EntityId, EpochSeconds, Number, Text

_Item = TypeVar("_Item")
Few = Annotated[tuple[_Item, ...], Meta(max_length=100)]
Clock = Annotated[str, Meta(pattern=r"^\d\d:\d\d\Z")]
Sun = Literal["sunrise", "sunset"]
Outcome = Literal[
    "finished", "stopped", "restarted", "running", "error", "condition", "already_running", "not_replayed"
]
# Gives an entity's other name, or None to leave it out.
Rename = Callable[[str], str | None]


class Order(Struct, frozen=True, omit_defaults=True):
    entity_id: EntityId
    # Such as `turn_on`, where it is known.
    action: Text | None = None
    at: EpochSeconds = 0


class Stop(Struct, frozen=True, omit_defaults=True):
    """A condition that did not hold. The values that it met are in the history."""

    kind: Literal["state", "presence", "time", "sun", "template"]
    entity_ids: Few[EntityId] = ()
    attribute: Text | None = None
    # Its value, for a few attributes that the history does not hold.
    mode: Text | None = None
    above: Number | None = None
    below: Number | None = None
    # The state was the right one, but not for long enough.
    is_too_recent: bool = False
    # A person was in a zone, where `not_home` was asked for.
    is_in_another_zone: bool = False
    is_negated: bool = False
    weekdays: Few[Annotated[int, Meta(ge=0, le=6)]] = ()
    after: Clock | None = None
    before: Clock | None = None
    after_sun: Sun | None = None
    before_sun: Sun | None = None
    # Of a condition among the actions: what the steps behind it would have done.
    holds_back: Few[Order] = ()


class Ending(Struct, frozen=True, omit_defaults=True):
    at: EpochSeconds
    outcome: Outcome
    entity_id: EntityId | None = None
    ended_at: EpochSeconds | None = None
    trigger_entity_id: EntityId | None = None
    stops: Few[Stop] = ()
    orders: Few[Order] = ()
    # Also by an action that names no entity.
    has_acted: bool = False
    error: Literal["missing_action", "template", "other"] | None = None
    # What the step that failed was aimed at.
    failed_for: Few[EntityId] = ()
    failed_to_notify: bool = False

    @property
    def has_run(self) -> bool:
        return self.outcome not in ("condition", "already_running")

    def moved_to(self, at: float) -> Self:
        by = at - self.at
        orders = tuple(structs.replace(order, at=order.at + by) for order in self.orders)
        return structs.replace(self, at=at, ended_at=self.ended_at and self.ended_at + by, orders=orders)

    def renamed(self, rename: Rename) -> Self:
        def ids(entity_ids: tuple[str, ...]) -> tuple[str, ...]:
            return tuple(filter(None, map(rename, entity_ids)))

        def orders(given: tuple[Order, ...]) -> tuple[Order, ...]:
            return tuple(structs.replace(o, entity_id=key) for o in given if (key := rename(o.entity_id)))

        def stop(given: Stop) -> Stop:
            # Its limits would tell of an entity that was left out.
            known = given if len(ids(given.entity_ids)) == len(given.entity_ids) else Stop("state")
            return structs.replace(
                known, entity_ids=ids(known.entity_ids), holds_back=orders(given.holds_back)
            )

        return structs.replace(
            self,
            entity_id=None,
            trigger_entity_id=rename(self.trigger_entity_id) if self.trigger_entity_id else None,
            stops=tuple(map(stop, self.stops)),
            orders=orders(self.orders),
            failed_for=ids(self.failed_for),
        )


class Lack(Struct, frozen=True):
    """What a replay needed and did not have."""

    reason: Text
    start: EpochSeconds
    end: EpochSeconds
    entity_id: EntityId | None = None


class Replayed(Struct, frozen=True):
    endings: tuple[Ending, ...] = ()
    lacks: tuple[Lack, ...] = ()
