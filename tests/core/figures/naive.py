"""A random home, and its figures worked out minute by minute. It shares no code with the engine."""

import random
import statistics
from datetime import date, datetime, timedelta
from itertools import groupby
from zoneinfo import ZoneInfo

ZONE = ZoneInfo("Europe/Berlin")
LAMPS, DOOR, WARMTH, METER = (
    ["light.desk", "light.hall"],
    "binary_sensor.door",
    "sensor.warmth",
    "sensor.plug",
)
RULE, KIM = "automation.rule", "person.kim"
WEEKDAYS = ["monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday"]
MINUTES = 7 * 1440 + 617


class RandomHome:
    """Times are minutes since the start. Nobody listens in the gaps, and all states are found after one."""

    def __init__(self, seed, first_day):
        chance, self.first_day = random.Random(seed), first_day
        self.start = datetime.combine(first_day, datetime.min.time(), ZONE).timestamp()
        self.clock = [datetime.fromtimestamp(self.start + 60 * m, ZONE) for m in range(MINUTES)]
        self._wall = [(f"{each.hour:02}:{each.minute:02}", each.date()) for each in self.clock]
        short, long = chance.randrange(500, 3000), chance.randrange(6500, 7500)
        self.heard = [(0, short), (short + 200, long), (long + 2000, MINUTES)]
        # By entity and minute: the state, and a change as (the state before, its cause).
        self.states, self.changes, self.sent = {}, {}, {"changes": [], "runs": []}
        for key in (*LAMPS, DOOR, WARMTH, METER):
            self._live(key, chance)

    def _live(self, key, chance):
        states, changes, settled, state = [None] * MINUTES, {}, None, None
        for first, last in self.heard:
            for minute in range(first, last):
                if minute == first or chance.random() < 1 / 70:
                    before, state = state, _next_state(key, settled, chance)
                    if minute == first or state != before:
                        cause = self._send(key, state, minute, minute == first, chance)
                        if state != "unavailable":
                            if settled is not None and (minute != first or key == METER):
                                changes[minute] = settled, cause
                            settled = state
                states[minute] = state
        self.states[key], self.changes[key] = states, changes

    def _send(self, key, state, minute, is_found, chance):
        at, cause = self.start + 60 * minute, chance.choice([KIM, RULE, "hand"])
        context = {"id": f"{key}-{minute}", "user_id": "kim" if cause == KIM else None}
        if cause == RULE and key in LAMPS:
            self.sent["runs"].append(
                {"kind": "automation", "at": at - 0.01, "context": context, "entity_id": RULE}
            )
        change = {"entity_id": key, "state": str(state), "at": at, "initial": is_found}
        self.sent["changes"].append(change | ({"context": context} if key in LAMPS else {}))
        return cause

    def load(self, copilot):
        entities = [{"entity_id": key} for key in (*LAMPS, DOOR, RULE)] + [
            {"entity_id": KIM, "user_id": "kim"},
            {"entity_id": WARMTH, "unit": "°C", "state_class": "measurement"},
            {"entity_id": METER, "unit": "kWh", "state_class": "total_increasing"},
        ]
        copilot.set_home({"time_zone": ZONE.key, "entities": entities, "users": [{"user_id": "kim"}]})
        coverage = [[self.start + 60 * each for each in span] for span in self.heard]
        changes = sorted(self.sent["changes"], key=lambda change: change["at"])
        copilot.add_events({**self.sent, "changes": changes, "coverage": coverage})

    def asked(self, period):
        """The minutes, each with the day that it belongs to."""
        first, last = (date.fromisoformat(period[end]) for end in ("start", "end"))
        after, before = period.get("hours", ("00:00", "24:00"))
        found = {}
        for minute, (clock, day) in enumerate(self._wall):
            if not first <= day <= last + timedelta(1):
                continue

            is_in_hours = after <= clock < before if after < before else not before <= clock < after
            is_excepted = any(
                WEEKDAYS[day.weekday()] in each["weekdays"] for each in period.get("except", ())
            )
            day -= timedelta(after >= before and clock < before)
            is_its_day = first <= day <= last and WEEKDAYS[day.weekday()] in period.get("weekdays", WEEKDAYS)
            if is_in_hours and is_its_day and not is_excepted:
                found[minute] = day
        return found

    def is_so(self, subject, minute):
        """True, False, or None where it is not known."""
        if isinstance(subject["entity"], str):
            return _passes(subject, self.states[subject["entity"]][minute])
        each = [_passes(subject, self.states[key][minute]) for key in subject["entity"]]
        if subject.get("every", False) != subject.get("not", False):
            return False if False in each else None if None in each else True
        return True if True in each else False if False in each else None

    def holds(self, conditions, minute):
        verdicts = []
        for condition in conditions:
            either = [self.is_so(each, minute) for each in (condition, *condition.get("or", ()))]
            verdicts.append(True if True in either else None if None in either else False)
        return False if False in verdicts else None if None in verdicts else True

    def begun(self, subject, minute):
        """The causes of the changes of that minute that the subject means."""

        causes = [
            self.changes[key][minute][1]
            for key in _keys(subject)
            if minute in self.changes[key]
            and _passes(subject, self.states[key][minute])
            and not _passes(subject, self.changes[key][minute][0])
        ]
        if subject.get("every", False) != subject.get("not", False):
            return causes[:1] if self.is_so(subject, minute) else []
        fitting = {"hand": ("hand", KIM), "automation": (RULE,), None: ("hand", KIM, RULE)}
        return [each for each in causes if each in fitting.get(subject.get("by"), (subject.get("by"),))]

    def stretches(self, subject, minutes):
        """Of one entity: the minutes of each, and whether its start and end were seen."""
        found, among, is_open = [], set(minutes), False
        for minute in range(minutes[0], minutes[-1] + 1) if minutes else ():
            verdict = self.is_so(subject, minute) if minute in among else False
            if verdict and not is_open:
                found.append([])
            if verdict:
                found[-1].append(minute)
            is_open = is_open if verdict is None else verdict
        return found

    def figure(self, query, minutes):
        """The value, and for how many minutes there is no data."""
        subject, measure = query["of"], query["measure"]
        verdicts = {minute: self.holds(query.get("while", ()), minute) for minute in minutes}
        held = [minute for minute in minutes if verdicts[minute]]
        is_of_numbers = measure in ("minimum", "maximum", "mean", "median", "amount")
        states = self.states[_keys(subject)[0]]
        if is_of_numbers:
            known = [minute for minute in held if isinstance(states[minute], float)]
        else:
            known = [minute for minute in held if self.is_so(subject, minute) is not None]
        missing = [*verdicts.values()].count(None) + len(held) - len(known)
        if not known:
            never_held = not held and False in verdicts.values()
            return 0 if never_held and measure in ("count", "duration", "amount") else None, missing
        if measure == "amount":
            return sum(
                states[m] - self.changes[METER][m][0] for m in known if m in self.changes[METER]
            ), missing
        if is_of_numbers:
            take = {"minimum": min, "maximum": max, "mean": statistics.fmean, "median": statistics.median_low}
            return take[measure](states[minute] for minute in known), missing
        if measure == "longest":
            return max((60 * len(each) for each in self.stretches(subject, held)), default=None), missing
        if measure in ("duration", "share"):
            lasted = sum(bool(self.is_so(subject, minute)) for minute in known)
            return 60 * lasted if measure == "duration" else 100 * lasted / len(known), missing
        times = [self.start + 60 * minute for minute in held for _ in self.begun(subject, minute)]
        if measure == "count":
            return len(times), missing
        return times[0 if measure == "first" else -1] if times else None, missing

    def groups(self, query):
        """By key: the query for it, and its minutes."""
        asked, grouping = self.asked(query["period"]), query["group_by"]
        if grouping == "thing":
            return {
                key: (query | {"of": query["of"] | {"entity": key}}, [*asked]) for key in _keys(query["of"])
            }
        if grouping == "stretch":
            held = [minute for minute in asked if self.holds(query.get("while", ()), minute)]
            return {
                self.clock[each[0]].isoformat(): (query, each) for each in self.stretches(query["of"], held)
            }
        key_of = {
            "hour": lambda minute: self.clock[minute].hour,
            "weekday": lambda minute: asked[minute].weekday(),
            "day": lambda minute: str(asked[minute]),
            "week": lambda minute: str(asked[minute] - timedelta(asked[minute].weekday())),
            "month": lambda minute: str(asked[minute].replace(day=1)),
        }[grouping]
        return {key: (query, [*minutes]) for key, minutes in groupby(sorted(asked, key=key_of), key_of)}


def _keys(subject):
    return [subject["entity"]] if isinstance(subject["entity"], str) else subject["entity"]


def _passes(subject, state):
    if state in (None, "unavailable"):
        return None
    if "above" in subject or "below" in subject:
        is_so = subject.get("above", -99) < state < subject.get("below", 99)
    else:
        is_so = (state == "on") == subject.get("is", True)
    return is_so != subject.get("not", False)


def _next_state(key, settled, chance):
    if key == METER:
        return round((settled or 100.0) + chance.uniform(0.01, 0.3), 3)
    if settled is not None and chance.random() < 0.08:
        return "unavailable"
    if key == WARMTH:
        return round(20 + 0.7 * ((settled or 20) - 20) + chance.uniform(-1, 1), 2)
    return chance.choice(["on", "off"])
