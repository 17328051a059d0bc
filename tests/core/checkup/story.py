"""Tells a made-up past to the sidecar, as the integration would."""

from itertools import count

from tests.core.sample_home import ZONE, at, entity

MOTION, LIGHT, DOOR = "binary_sensor.hall_motion", "light.hall", "binary_sensor.front_door"
THERMOMETER, KETTLE, KIM = "sensor.cellar_temperature", "switch.kettle", "person.kim"
NIGHT_LIGHT, SAVER = "automation.night_light", "automation.saver"
AN_EVENT = "an event that names no entity"
_MOST_ITEMS = 5000
_contexts = count()


class Story:
    def __init__(self, copilot):
        self.copilot = copilot
        self.entities, self.extras = {}, {}
        self._items = {"changes": [], "runs": []}

    def has(self, entity_id, state=None, *, reads=(), controls=(), **details):
        """A reference is an id, or an id and its path."""

        def references(used):
            pairs = (each if isinstance(each, tuple) else (each, "entity") for each in used)
            return [{"entity_id": key, "via": via} for key, via in pairs]

        name = details.pop("name", entity_id.partition(".")[2].replace("_", " ").capitalize())
        self.entities[entity_id] = entity(
            entity_id, name, reads=references(reads), controls=references(controls), **details
        )
        if state is not None:
            self.set(entity_id, state, at(0, 0), initial=True)

    def rename(self, old, new):
        self.entities[new] = {**self.entities.pop(old), "entity_id": new}

    def set(self, entity_id, state, moment, *, user=None, by=None, trigger=None, **details):
        """Without `user` or the automation `by`, it is a sensor's report or a hand on the wall switch."""
        context = (
            self.run(by, moment - 0.01, trigger) if by else {"id": str(next(_contexts)), "user_id": user}
        )
        change = {"entity_id": entity_id, "state": str(state), "at": moment, "context": context}
        self._items["changes"].append({**change, **details})

    def run(self, automation, moment, trigger=None):
        context = {"id": str(next(_contexts))}
        run = {
            "kind": "automation",
            "entity_id": automation,
            "at": moment,
        }
        run |= {"trigger_kind": "event"} if trigger == AN_EVENT else {"trigger_entity_id": trigger}
        self._items["runs"].append({**run, "context": context})
        return context

    def pulse(self, entity_id, moment, seconds=30):
        self.set(entity_id, "on", moment)
        self.set(entity_id, "off", moment + seconds)

    def daily(self, entity_id, days, hours=(7, 9, 12, 15, 18, 21)):
        for day in days:
            for hour in hours:
                self.pulse(entity_id, at(day, hour + day * hour % 7 / 10))

    def readings(self, entity_id, first_day, last_day, every_minutes=60):
        for number, moment in enumerate(
            range(int(at(first_day, 0)), int(at(last_day, 0)), every_minutes * 60)
        ):
            self.set(entity_id, 12 + number % 5 / 10, moment + 1)

    def describe(self):
        self.copilot.set_home({"time_zone": ZONE.key, "entities": [*self.entities.values()], **self.extras})

    def tell(self, last_day, listening=None):
        """We listened until that day began, unless `listening` gives other days."""
        self.describe()
        for kind in ("runs", "changes"):
            items, self._items[kind] = sorted(self._items[kind], key=lambda item: item["at"]), []
            for start in range(0, len(items), _MOST_ITEMS):
                self.copilot.add_events({kind: items[start : start + _MOST_ITEMS]})
        self.copilot.add_events({"coverage": [[at(a, 0), at(b, 0)] for a, b in listening or [(0, last_day)]]})

    def findings(self, last_day=None, listening=None, **fields):
        self.tell(last_day, listening) if last_day else self.describe()
        if "now" not in fields:
            self.copilot.backend.jobs.check()
        return self.copilot.findings(**fields)["findings"]

    def found(self, *args, **fields):
        return [(finding["kind"], finding["entity_id"]) for finding in self.findings(*args, **fields)]
