"""Writes a few days into the recorder, and replays automations on them."""

from datetime import datetime, time, timedelta

from homeassistant.core import Context, Event, State
from homeassistant.helpers.recorder import get_instance
from homeassistant.util import dt as dt_util
from homeassistant.util.ulid import ulid_at_time

from devtools.demo_home.past import record_run

UNRECORDED = {"light": {"brightness"}, "media_player": {"media_position"}}


class PastHome:
    """A time is "HH:MM" or "HH:MM:SS" three days ago, or a pair: the days after that, and such a time."""

    def __init__(self, hass, copilot):
        self.hass, self.copilot = hass, copilot
        self.day = dt_util.now().date() - timedelta(days=3)
        self.first = (-2, "00:00")
        self._happenings = []

    def moment(self, when):
        if isinstance(when, datetime):
            return when
        days, text = when if isinstance(when, tuple) else (0, when)
        day = self.day + timedelta(days=days)
        return datetime.combine(day, time.fromisoformat(text), dt_util.get_default_time_zone())

    def states(self, entity_id, first, changes=None, **attributes):
        """A change is a state, or a state with its attributes and perhaps its context."""
        for when, change in {self.first: first, **(changes or {})}.items():
            state, more, context = (*change, None)[:3] if isinstance(change, tuple) else (change, {}, None)
            self._happenings.append((self.moment(when), entity_id, state, {**attributes, **more}, context))

    def event(self, when, event_type, **data):
        """Return its context."""
        context = Context(id=ulid_at_time(self.moment(when).timestamp()))
        self._happenings.append((self.moment(when), None, event_type, data, context))
        return context

    def ran(self, when, entity_id, source="time"):
        return self.event(when, "automation_triggered", entity_id=entity_id, source=source)

    async def record(self, **options):
        """Makes the last states the present ones, and sets the integration up."""
        recorder, latest = get_instance(self.hass), {}
        for moment, entity_id, state, data, context in sorted(self._happenings, key=lambda each: each[0]):
            at = moment.timestamp()
            context = context or Context(id=ulid_at_time(at))
            if entity_id is None:
                recorder.queue_task(Event(state, data, time_fired_timestamp=at, context=context))
                continue
            old = latest.get(entity_id)
            info = {"unrecorded_attributes": frozenset(UNRECORDED.get(entity_id.split(".")[0], ()))}
            changed = old.last_changed if old and old.state == state else moment
            new = latest[entity_id] = State(
                entity_id, state, data, changed, moment, moment, context, True, info
            )
            change = {"entity_id": entity_id, "old_state": old, "new_state": new}
            recorder.queue_task(Event("state_changed", change, time_fired_timestamp=at, context=context))
        await recorder.async_block_till_done()
        await recorder.async_add_executor_job(record_run, self.hass, self.moment(self.first).timestamp())
        for state in latest.values():
            if state.domain != "automation":
                self.hass.states.async_set(
                    state.entity_id, state.state, state.attributes, state_info=state.state_info
                )
        await self.copilot.set_up(**options)

    async def replay(self, config=None, **fields):
        period = {"start": self.moment("00:00"), "end": self.moment((1, "00:00"))}
        return await self.copilot.call(
            "replay_automation", **{**period, **({"config": config} if config else {}), **fields}
        )


def clock(entry, key="at"):
    return entry[key][11:19].removesuffix(":00")


def times(entries):
    return [clock(entry) for entry in entries]


def done(result):
    """Each action, with its time and entities."""
    return [
        " ".join([clock(action), action["action"], *action["entity_ids"]])
        for run in result["runs"]
        for action in run["actions"]
    ]


def lacks(result):
    return {(each["reason"], each["entity_id"] or each["name"]) for each in result["not_replayed"]}
