"""A device's connection, battery and updates, as a reply has them."""

from msgspec import Struct

from copilot_core.home.reader import Readers
from copilot_core.things.health import battery, connection, pending_updates
from copilot_core.things.model import Thing
from copilot_core.times import SECOND, Micros, Span, to_iso


class ShownConnection(Struct):
    online: bool | None
    offline_since: str | None
    # In the period.
    dropouts: int | None
    offline_seconds: int | None


class ShownBattery(Struct):
    level: float | None
    low: bool
    rechargeable: bool
    changed_at: str | None
    days_left: int | None


class ThingHealth(Struct):
    connection: ShownConnection | None
    battery: ShownBattery | None
    # The entities that offer one.
    updates: list[str]


def health_of(readers: Readers, thing: Thing, period: Span) -> ThingHealth:
    def iso(at: Micros | None) -> str | None:
        return None if at is None else to_iso(at, readers.home.time_zone)

    health = ThingHealth(None, None, pending_updates(readers, thing))
    if link := connection(readers, thing, period):
        counted = (len(link.dropouts), round(link.offline / SECOND)) if link.known else (None, None)
        health.connection = ShownConnection(link.is_online, iso(link.offline_since), *counted)
    if cell := battery(readers, thing):
        health.battery = ShownBattery(
            cell.level, cell.is_low, cell.is_rechargeable, iso(cell.changed_at), cell.days_left
        )
    return health
