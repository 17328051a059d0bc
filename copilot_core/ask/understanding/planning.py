"""Resolves a question against the home, and finds what is missing to answer it."""

from collections.abc import Sequence
from dataclasses import replace

from copilot_core.ask.phrasing import Phrasing
from copilot_core.ask.plan import Gap, Plan, Refusal, Target
from copilot_core.ask.understanding.intent import Intent, Measure, intent_of
from copilot_core.ask.understanding.mention import Mention
from copilot_core.ask.understanding.question import Question
from copilot_core.ask.understanding.targets import Targets
from copilot_core.ask.understanding.things import Need, Things
from copilot_core.home.model import AUTOMATION_DOMAINS

_NEEDS: dict[Measure, Need] = {
    "count": "states",
    "duration": "states",
    "minimum": "readings",
    "maximum": "readings",
    "mean": "readings",
    "used": "meter",
}
_OF_CHANGES = ("when", "since", "why", "stretch")
_OF_NO_THING = ("mood", "liking", "findings", "documents", "places")
_OF_ANY_NUMBER = ("ranking", "in_state", "list", "where", "uses", "habits")
_TAKE_A_CONDITION = (
    "total",
    "comparison",
    "ranking",
    "best_day",
    "per_day",
    "stretch",
    "time_of",
    "when",
    "in_state",
)


class Planner:
    def __init__(self, question: Question, things: Things, targets: Targets, phrasing: Phrasing) -> None:
        self._question, self._things, self._targets, self._say = question, things, targets, phrasing.say
        self._phrasing = phrasing

    def plan(self) -> Plan:
        question, intent = self._question, intent_of(self._question)
        try:
            plan = self._resolved(intent)
        except Refusal as refusal:
            name = "unknown" if refusal.status == "out_of_scope" and intent.name != "order" else intent.name
            target = self._targets.loosely(question.subject)
            return Plan(question, name, intent.measure, target, gaps=(refusal.gap,), refusal=refusal)
        assumptions = [
            self._say("assumed.spelling", said=said, meant=meant) for said, meant in question.corrections
        ]
        gaps = self._targets.gaps
        if not question.periods and plan.measure and plan.intent != "since":
            assumptions.append(self._say("assumed.whole_record"))
            examples = tuple(self._say("asking.periods").split(", "))
            gaps = [
                *gaps,
                Gap(
                    "period",
                    "optional",
                    self._say("asking.no_period"),
                    self._say("asking.which_period"),
                    examples,
                ),
            ]
        assumptions += [
            self._say("assumed.period", period=self._phrasing.period(each)) for each in question.periods
        ]
        return replace(plan, assumptions=(*assumptions, *self._targets.assumptions), gaps=tuple(gaps))

    def _resolved(self, intent: Intent) -> Plan:
        question, subject = self._question, self._question.subject
        if intent.name == "order":
            raise Refusal("out_of_scope", Gap("scope", "critical", self._say("declined.order")))
        if intent.name == "documents" and not self._targets.is_of_a_home(subject):
            raise self._targets.out_of_scope()
        if intent.name in _OF_NO_THING:
            return Plan(question, intent.name, target=self._targets.loosely(subject))
        if subject.has("future") or (intent.name != "habits" and self._is_in_the_future()):
            raise Refusal("out_of_scope", Gap("scope", "critical", self._say("declined.future")))
        if intent.name == "uses":
            others = (p for p in subject.parts if AUTOMATION_DOMAINS.isdisjoint(p.token.keys_in("kinds")))
            subject = (
                subject if not subject.has("which", "list", "any") else replace(subject, parts=tuple(others))
            )
        if intent.name in ("uses", "habits"):
            # The state picks the habit, and not the entity.
            subject = replace(subject, state=None if subject.parts else subject.state)
        need = self._need(intent)
        matches = self._targets.matches(subject, need, intent.name)
        self._refuse_the_unplaced(intent)
        intent = self._settled(
            intent, matches.mention, matches.entity_ids, matches.closest, matches.is_only_place
        )
        takes_many = intent.name in _OF_ANY_NUMBER
        target = self._targets.choose(
            matches,
            "subject",
            need if intent.measure is None else _NEEDS[intent.measure],
            takes_many=takes_many,
        )
        rival = self._target(question.rival, "rival", need) if question.rival else None
        if rival and intent.name != "comparison":
            target = Target(target.entity_ids + rival.entity_ids, {**target.sought, **rival.sought})
            intent, rival = intent._replace(name="list") if intent.name == "state" else intent, None
        condition = None
        if question.condition:
            if intent.name not in (*_TAKE_A_CONDITION, "habits"):
                raise self._targets.unclear([question.condition.shown or self._say("asking.the_condition")])
            condition = self._target(question.condition, "condition", "states")
        measure = intent.measure or self._measure(intent, target)
        return Plan(question, intent.name, measure, target, rival, condition)

    def _target(self, mention: Mention, role: str, need: Need) -> Target:
        matches = self._targets.matches(mention, need, role)
        return self._targets.choose(
            matches, "rival" if role == "rival" else "condition", need, takes_many=False
        )

    def _is_in_the_future(self) -> bool:
        return any(period.start > self._phrasing.calendar.now for period in self._question.periods)

    def _need(self, intent: Intent) -> Need:
        if intent.name in _OF_CHANGES or intent.name == "in_state":
            return "states"
        subject = self._question.subject
        if intent.measure in ("mean", "minimum", "maximum") and subject.state and not subject.has("kind"):
            # "Average time the door was open"
            return "any"
        return _NEEDS[intent.measure] if intent.measure else "any"

    def _refuse_the_unplaced(self, intent: Intent) -> None:
        question, has = self._question, self._question.subject.has
        if question.unplaced and intent.name != "habits":
            raise self._targets.unclear(question.unplaced)
        is_negated = has("negation") and intent.name in ("why", "when", "habits")
        compares_with_nothing = has("more", "less") and intent.name not in ("comparison", "ranking", "habits")
        is_two_questions = has("count") and has("duration")
        if is_negated or compares_with_nothing or is_two_questions:
            key = "negated" if is_negated else "with_what" if compares_with_nothing else "one_at_a_time"
            raise Refusal("clarify", Gap("intent", "critical", self._say(f"asking.{key}")))

    def _settled(
        self,
        intent: Intent,
        subject: Mention,
        found: Sequence[str],
        closest: Sequence[str],
        is_only_place: bool,
    ) -> Intent:
        """What the entities that were found make of the intent."""
        if intent.measure in ("mean", "minimum", "maximum") and not any(map(self._things.is_numeric, found)):
            return Intent("stretch" if intent.name == "total" else intent.name, "duration")
        lists = subject.has("list", "which", "how_many", "things", "every", "who")
        if intent.name == "total" and not intent.measure and (is_only_place and not subject.says_state):
            return Intent("in_state")
        if intent.name != "state":
            return intent
        is_of_many = lists or subject.has("any", "people", "one") or (is_only_place and not subject.state)
        if subject.has("how_many") or (
            len(found) > 1
            and (is_of_many or (subject.is_plural and not self._is_named_in_plural(subject, closest)))
        ):
            is_in_state = any(
                (sought := self._things.sought(subject, key)) and sought.is_said for key in found
            )
            return Intent("in_state" if is_in_state else "list")
        return intent

    def _is_named_in_plural(self, subject: Mention, closest: Sequence[str]) -> bool:
        return len(closest) == 1 and self._targets.is_called_in_plural(closest[0])

    def _measure(self, intent: Intent, target: Target) -> Measure | None:
        """The one that goes with the entity, where the question names none."""
        if intent.name not in ("total", "comparison", "ranking", "best_day"):
            return None
        first, has = target.entity_ids[0], self._question.subject.has
        if first not in target.sought:
            is_used = self._things.is_meter(first) and bool(self._question.periods)
            return "used" if is_used else "mean"
        is_of_time = has("total", "how_much") or (
            intent.name != "total" and target.sought[first].state == "on"
        )
        is_an_event = self._phrasing.home.entities[first].domain == "binary_sensor"
        return "duration" if is_of_time and not is_an_event else "count"
