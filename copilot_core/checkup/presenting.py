"""Findings as users and programs get them."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from statistics import median
from typing import Any, NamedTuple, cast

from copilot_core.checkup.model import (
    Conflict,
    Dormant,
    EntityFailure,
    Finding,
    FindingStatus,
    Outage,
    Rhythm,
    Undone,
    Use,
    id_of,
)
from copilot_core.checkup.outages import entity_id_of
from copilot_core.checkup.reader import FindingReader
from copilot_core.checkup.replies import FindingEvidence, FindingList, NamedEntity, ShownFinding
from copilot_core.checkup.what_if import Advice
from copilot_core.habits.clock import format_time
from copilot_core.habits.model import Action, renamed
from copilot_core.habits.presenting import HabitPresenter, shown_part
from copilot_core.habits.reader import HabitReader
from copilot_core.home.reader import Readers
from copilot_core.inputs import Limit, Moment, Offset
from copilot_core.json_object import as_json
from copilot_core.language.wording import Locale
from copilot_core.things.reader import ThingReader
from copilot_core.times import DAY_SECONDS, MINUTE_SECONDS, SECOND, from_datetime

_MOST_NAMED = 3


class _Shown(NamedTuple):
    title: str
    description: Sequence[str]
    advice: Sequence[str]
    automations: Iterable[int]
    evidence: dict[str, Any]


class ListFindings(Locale):
    status: FindingStatus = "open"
    limit: Limit = 100
    offset: Offset = 0
    now: Moment | None = None


def list_findings(readers: Readers, request: ListFindings) -> FindingList:
    """What is wrong with automations and sensors, as of `now` or the end of the history."""
    at = from_datetime(request.now, readers.home.time_zone) / SECOND if request.now else None
    (until, listed), status = readers[FindingReader].ranked(at), request.status
    presenter, counts = FindingPresenter(readers, request, until), Counter(each for _, each in listed)
    page = [finding for finding, each in listed if each == status][request.offset :][: request.limit]
    return FindingList(
        [presenter.finding(finding, status) for finding in page],
        counts[status],
        counts["waiting"],
        counts["dismissed"],
        presenter.time(until or None),
        presenter.note(status, counts, at or readers.now / SECOND),
    )


class FindingPresenter(HabitPresenter):
    def __init__(self, readers: Readers, locale: Locale, until: float) -> None:
        super().__init__(readers[ThingReader].things, locale)
        self._sees_all = readers.home.scope.entity_ids is None
        self._findings, self._is_admin = readers[FindingReader], readers.home.scope.admin
        self._habits, self._until = readers[HabitReader].knowledge.holding, until

    def finding(self, finding: Finding, status: FindingStatus) -> ShownFinding:
        shown = self._shown(finding)
        automations = [self._named(ref) for ref in dict.fromkeys(shown.automations)]
        is_silent = finding.kind == "silent"
        subject = shown.evidence["entities"][0]["entity_id"] if is_silent else automations[0].entity_id
        description, advice = (" ".join(filter(None, each)) for each in (shown.description, shown.advice))
        evidence = cast(FindingEvidence, shown.evidence)
        return ShownFinding(
            id_of(finding),
            finding.kind,
            status,
            subject,
            shown.title,
            description,
            advice,
            automations,
            evidence,
        )

    def note(self, status: FindingStatus, counts: Mapping[FindingStatus, int], now: float) -> str | None:
        sentences = []
        if not counts[status]:
            why = "no_history" if not self._until else "none" if self._sees_all else "none_in_scope"
            sentences.append(self._text(why if status == "open" else "none_of_status"))
        if status == "open":
            others: tuple[FindingStatus, ...] = ("waiting", "dismissed")
            sentences += [self._text(other, count=counts[other]) for other in others if counts[other]]
        if self._until and now - self._until > DAY_SECONDS:
            sentences.append(self._text("history_ends", date=str(self.time(self._until))[:10]))
        return " ".join(sentences) or None

    def _shown(self, finding: Finding) -> _Shown:
        match finding:
            case Undone():
                return self._undone(finding)
            case Conflict():
                return self._conflict(finding)
            case Dormant():
                return self._dormant(finding)
        return self._outage(finding)

    def _undone(self, found: Undone) -> _Shown:
        device, reversals = self._id(found.device), len(found.delays)
        conditions = [renamed(each, lambda ref: self._id(int(ref))) for each in found.conditions]
        remaining, delay = reversals - found.prevented, median(found.delays)
        has_state = found.setting is None and found.state not in ("up", "down")
        parts = {
            "automation": self._name(found.automation),
            "device": self.name(device),
            "action": self.action(Action(device, found.state))
            if has_state
            else self._text(f"turned_{found.state}"),
            "runs": len(found.runs),
            "reversals": reversals,
            "percent": round(100 * reversals / len(found.runs)),
            "delay": self.wording.duration(delay),
            "conditions": self.wording.listing(list(map(self.condition, conditions))),
        }
        description, advice = [self._text("undone", **parts)], [self._text("undone_advice", **parts)]
        if conditions:
            description.append(self._text("undone_mostly", **parts))
            lost = self._lost(found.lost)
            advice = [self._text("undone_restrict", prevented=found.prevented, lost=lost, **parts)]
        replay = (
            {"prevented": found.prevented, "lost": found.lost, "remaining": remaining} if conditions else None
        )
        if tried := self._findings.advice_for(found):
            advice = [self._change(tried)]
            replay = {
                "prevented": tried.prevented,
                "lost": tried.lost,
                "remaining": tried.reversals - tried.prevented,
            }
        evidence = {
            "device": device,
            "runs": len(found.runs),
            "reversals": reversals,
            "share": round(reversals / len(found.runs), 3),
            "usual_delay_seconds": round(delay),
            "conditions": list(map(shown_part, conditions)),
            "replay": replay,
            # Home Assistant shows an automation's configuration to admins alone.
            "change": as_json(tried.variant.change) if tried and self._is_admin else None,
            "examples": self.examples(found.runs),
        }
        return _Shown(self._text("undone_title", **parts), description, advice, found.automations, evidence)

    def _change(self, advice: Advice) -> str:
        variant = advice.variant

        def value(number: float) -> str:
            if variant.kind == "time":
                return self.clock_time(format_time(number))
            return (
                self.state(variant.entity_id, float(number))
                if variant.kind != "wait" and variant.entity_id
                else self.wording.duration(number)
            )

        name = (
            self.name(variant.entity_id)
            if variant.entity_id in self.home.entities and variant.entity_id
            else ""
        )
        change = self._text(
            f"change_{variant.kind}", before=value(variant.before), after=value(variant.after), name=name
        )
        key = "change_spares_all" if advice.prevented == advice.reversals else "change_spares"
        counts = {"prevented": advice.prevented, "reversals": advice.reversals}
        return f"{change} {self._text(key, lost=self._lost(advice.lost), **counts)}"

    def _lost(self, count: int) -> str:
        return self._text("undone_lost", count=count) if count else self._text("undone_lost_none")

    def _conflict(self, found: Conflict) -> _Shown:
        names = list(map(self._name, found.automations))
        parts = {
            "automations": self.wording.listing(names),
            "first": names[0],
            "second": names[1],
            "devices": self._few(list(map(self._name, found.devices))),
            "times": self.wording.say("duration.times", count=len(found.clashes)),
            "delay": self.wording.duration(
                max(1, median((c.action_at or c.at) - c.at for c in found.clashes))
            ),
        }
        evidence = {
            "pattern": found.pattern,
            "devices": list(map(self._id, found.devices)),
            "times": len(found.clashes),
            "examples": self.examples(found.clashes),
        }
        title, description, advice = (
            self._text(found.pattern + end, **parts) for end in ("_title", "", "_advice")
        )
        return _Shown(title, [description], [advice], found.automations, evidence)

    def _dormant(self, found: Dormant) -> _Shown:
        parts = {"automation": self._name(found.automation), "duration": self._since(found.last_run)}
        case, trigger = "no_trigger", None
        if found.trigger:
            case = "quiet_trigger" if found.is_trigger_quiet else "live_trigger"
            parts["trigger"] = self._name(found.trigger)
            trigger = {
                "entity_id": self._id(found.trigger),
                "last_changed": self.time(found.trigger_changed),
                "is_quiet": found.is_trigger_quiet,
            }
        description = [
            self._text("dormant", **parts),
            self._rhythm(found.rhythm),
            self._text(case, **parts) if trigger else "",
        ]
        evidence = {"runs": found.runs, "last_run": self.time(found.last_run), **_gaps(found.rhythm)}
        return _Shown(
            self._text("dormant_title", **parts),
            description,
            [self._text(f"{case}_advice", **parts)],
            found.automations,
            {**evidence, "trigger": trigger},
        )

    def _outage(self, found: Outage) -> _Shown:
        first, ids = found.failures[0], [entity_id_of(self.home, failure) for failure in found.failures]
        habits = [habit for habit in self._habits if not habit.entity_ids.isdisjoint(ids)]
        users = {use.automation: use for use in reversed(found.uses)}
        order = list(dict.fromkeys(use.automation for use in found.uses))
        names = [
            self.wording.say("general.name", name=failure.gone_id) if failure.gone_id else self.name(key)
            for failure, key in zip(found.failures, ids, strict=True)
        ]
        case = "gone" if first.gone_id else "down" if first.is_down else "quiet"
        parts = {"name": names[0], "duration": self._since(first.since)}
        description = [
            self._text(case, **parts),
            self._rhythm(first.rhythm) if first.rhythm and case == "quiet" else "",
            self._text("unavailable") if case == "quiet" and first.state == "unavailable" else "",
            self._text("along", count=len(names) - 1, names=self._few(names[1:])) if names[1:] else "",
            self._text("used_by", automations=self._few([self._user(users[ref]) for ref in order]))
            if order
            else "",
            self._text("habits", count=len(habits), rule=self.rule(habits[0])) if habits else "",
        ]
        devices = {self.home.entities[key].device_id for key in ids if key in self.home.entities}
        is_hub = len(devices - {None}) > 1
        advice = [self._text("hub_advice" if is_hub else "device_advice") if case != "gone" else ""]
        advice += [
            self._text(new.reason, old=name, new=self._name(new.ref), new_id=self._id(new.ref))
            for failure, name in zip(found.failures, names, strict=True)
            if (new := failure.replacement)
        ][:_MOST_NAMED] or [self._text("gone_advice") if case == "gone" else ""]
        if found.kind == "broken":
            automations = self._few(list(map(self._name, order)), 2)
            title = self._text(f"{case}_title", count=len(order), automations=automations, name=names[0])
        else:
            title = self._text("silent_title", count=len(names), names=self._few(names, 2))
        evidence = {
            "entities": list(map(self._failure, found.failures)),
            "uses": [{**use._asdict(), "automation": self._id(use.automation)} for use in found.uses],
            "habits": [{"id": habit.id, "description": self.rule(habit)} for habit in habits],
        }
        return _Shown(title, description, advice, order, evidence)

    def _failure(self, failure: EntityFailure) -> dict[str, Any]:
        new = failure.replacement
        return {
            "entity_id": entity_id_of(self.home, failure),
            "name": self._label(failure),
            "state": failure.state,
            "since": self.time(failure.since),
            **_gaps(failure.rhythm),
            "replacement": {**as_json(self._named(new.ref)), "reason": new.reason} if new else None,
        }

    def _label(self, failure: EntityFailure) -> str:
        """What is gone is called by its id, as that is what its automations show."""
        return failure.gone_id or self.home.entities[entity_id_of(self.home, failure)].label

    def _user(self, use: Use) -> str:
        path = self.wording.first("finding_paths", use.via)
        return f"{self._name(use.automation)} ({path})" if path else self._name(use.automation)

    def _rhythm(self, rhythm: Rhythm) -> str:
        return self._text("rhythm", longest=self.wording.duration(max(rhythm.longest_gap, MINUTE_SECONDS)))

    def _since(self, moment: float | None) -> str:
        return self.wording.duration(self._until - (moment or self._until))

    def _few(self, names: Sequence[str], most: int = _MOST_NAMED) -> str:
        if len(names) > most:
            names = [*names[: most - 1], self._text("others", count=len(names) - most + 1)]
        return self.wording.listing(names)

    def _id(self, ref: int) -> str:
        return self.home.entity_ids_by_ref[ref]

    def _name(self, ref: int) -> str:
        return self.name(self._id(ref))

    def _named(self, ref: int) -> NamedEntity:
        return NamedEntity(self._id(ref), self.home.entities[self._id(ref)].label)

    def _text(self, key: str, **values: object) -> str:
        return self.wording.say(f"finding.{key}", **values)


def _gaps(rhythm: Rhythm | None) -> dict[str, int | None]:
    return {
        "usual_gap_seconds": round(rhythm.usual_gap) if rhythm else None,
        "longest_gap_seconds": round(rhythm.longest_gap) if rhythm else None,
    }
