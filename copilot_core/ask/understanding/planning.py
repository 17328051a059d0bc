"""Resolves a question against the home, and finds what is missing to answer it."""

import textwrap
from collections.abc import Sequence
from dataclasses import replace

from copilot_core.ask.phrasing import Phrasing
from copilot_core.ask.plan import Anchor, Gap, Plan, Refusal, Role, Target
from copilot_core.ask.understanding.candidates import Candidates, Finder
from copilot_core.ask.understanding.choosing import Chooser
from copilot_core.ask.understanding.intent import INTENTS, READING_MEASURES, Intent, Measure, intent_of
from copilot_core.ask.understanding.levels import level_set, level_shown
from copilot_core.ask.understanding.mention import Mention
from copilot_core.ask.understanding.question import Question
from copilot_core.ask.understanding.refusals import Refusals
from copilot_core.ask.understanding.things import EntityFinder, Need
from copilot_core.ask.understanding.times.period import Period
from copilot_core.home.model import AUTOMATION_DOMAINS, domain_of
from copilot_core.parsing.names import Names
from copilot_core.times import EPOCH, Micros

_QUOTED_CHARACTERS = 40
_OF_CHANGES = ("when", "since", "why", "stretch", "in_state")
_OF_NO_THING = ("mood", "liking", "findings", "suggestions", "documents", "places")
_OF_ANY_NUMBER = ("ranking", "in_state", "list", "where", "uses", "habits")
_OF_A_FIGURE = ("total", "comparison", "ranking", "best_day")
_OF_A_MOMENT = ("state", "in_state", "list", "why")
_WITHOUT_A_CONDITION = ("since", "why", "state", "list", "where", "uses", "change")


class Planner:
    def __init__(
        self,
        question: Question,
        things: EntityFinder,
        names: Names,
        phrasing: Phrasing,
        mirrors: Sequence[Sequence[str]],
    ) -> None:
        self._asked, self._things, self._phrasing = question, things, phrasing
        self._question = _with_a_stand_in(question, phrasing.calendar.now)
        self._finder = Finder(things, names, phrasing, has_period=bool(self._question.periods))
        self._chooser, self._refusals = Chooser(things, phrasing, mirrors), Refusals(phrasing)

    def plan(self) -> Plan:
        question, intent = self._asked, intent_of(self._question)
        try:
            plan = self._with_assumptions(self._resolved(intent))
        except Refusal as refusal:
            name = "unknown" if refusal.status == "out_of_scope" and intent.name != "order" else intent.name
            target = self._finder.loosely(question.subject)
            plan = Plan(question, name, intent.measure, target, gaps=(refusal.gap,), refusal=refusal)
        mentions = filter(None, (question.subject, question.rival, question.condition, question.anchor))
        return replace(plan, has_strange_words=any(map(self._finder.has_strange_words, mentions)))

    def _resolved(self, intent: Intent) -> Plan:
        question = self._question
        self._refuse_by_the_words(intent)
        if intent.name in _OF_NO_THING:
            return Plan(question, intent.name, target=self._finder.loosely(question.subject))
        found = self._finder.candidates(self._subject(intent), self._need(intent), intent.name)
        self._refuse_the_incomplete(intent)
        intent = self._settled(intent, found)
        if intent.name == "best_day" and any(period.unit == "day" for period in question.periods):
            raise self._refusals.ask_back("period", "within_a_day")
        need = self._need(intent)
        picks_one = (
            intent.name == "when" and question.subject.has("which") and question.subject.has("first", "last")
        )
        target = self._chooser.target(found, need, takes_many=picks_one or intent.name in _OF_ANY_NUMBER)
        self._refuse_figures_of_a_level(intent, target)
        rival = self._other_target(question.rival, need, "rival")
        if rival and _are_together(question, intent):
            target = Target(
                target.entity_ids + rival.entity_ids, {**target.sought, **rival.sought}, needs_all=True
            )
            intent, rival = Intent("total", "duration"), None
        if rival and intent.name != "comparison":
            target = Target(target.entity_ids + rival.entity_ids, {**target.sought, **rival.sought})
            are_things = any(sought.thing for sought in target.sought.values())
            intent = Intent("in_state" if are_things else "list") if intent.name == "state" else intent
            rival = None
        if question.condition and intent.name in _WITHOUT_A_CONDITION:
            raise self._refusals.unclear(
                [question.condition.shown or self._phrasing.say("asking.the_condition")]
            )
        condition = self._other_target(question.condition, "states", "condition")
        measure = intent.measure or (
            self._obvious_measure(intent, target) if intent.name in _OF_A_FIGURE else None
        )
        is_timeless = not (
            question.periods or condition or question.subject.has("past", "ever", "habit", "mean")
        )
        if is_timeless and intent.name in ("ranking", "comparison") and measure in READING_MEASURES:
            # "Which room is coldest?" is about now.
            question = replace(question, periods=(Period.at(self._phrasing.calendar.now),))
        anchor = self._anchor(intent.name, measure)
        return Plan(
            self._asked if anchor else question, intent.name, measure, target, rival, condition, anchor
        )

    def _anchor(self, intent: str, measure: Measure | None) -> Anchor | None:
        mention = self._asked.anchor
        if not mention or not (target := self._other_target(mention, "states", "anchor")):
            return None
        side = mention.tags["side"]
        if side == "at":
            fits = intent in _OF_A_MOMENT or (
                intent in ("ranking", "comparison") and measure in READING_MEASURES
            )
        else:
            fits = INTENTS[intent][0] == "history" or intent in ("in_state", "why")
        if not fits or intent == "since" or self._asked.periods[1:]:
            raise self._refusals.ask_back("condition", "at_an_event")
        return Anchor(
            target, side, "first" if mention.has("first") else "last" if mention.has("last") else None
        )

    def _with_assumptions(self, plan: Plan) -> Plan:
        question, say, gaps = plan.question, self._phrasing.say, list[Gap]()
        assumptions = [
            say("assumed.spelling", said=said, meant=meant) for said, meant in question.corrections
        ]
        periods = () if plan.anchor else question.periods
        assumptions += [say("assumed.period", period=self._phrasing.period(each)) for each in periods]
        if skipped := self._skipped():
            gaps.append(
                Gap("wording", "important", say("assumed.skipped", words=self._phrasing.quoted(skipped)))
            )
        if not (question.periods or plan.anchor) and plan.measure and plan.intent != "since":
            assumptions.append(say("assumed.whole_record"))
            examples = tuple(say("asking.periods").split(", "))
            gaps.append(
                Gap("period", "optional", say("asking.no_period"), say("asking.which_period"), examples)
            )
        return replace(plan, assumptions=(*assumptions, *self._chooser.assumptions), gaps=tuple(gaps))

    def _refuse_by_the_words(self, intent: Intent) -> None:
        question, subject, refusals = self._question, self._question.subject, self._refusals
        is_of_a_home = self._finder.is_of_a_home(subject)
        if intent.name == "order":
            raise refusals.out_of_scope("order")
        if intent.name == "documents" and not is_of_a_home:
            raise refusals.out_of_scope()
        if intent.name == "suggestions" and self._finder.has_strange_words(subject):
            # "What do you suggest for dinner?"
            raise refusals.out_of_scope()
        if intent.name in _OF_NO_THING:
            return
        is_ahead = any(period.start > self._phrasing.calendar.now for period in self._asked.periods)
        if subject.has("future") or (is_ahead and intent.name != "habits"):
            raise refusals.out_of_scope("future")
        if subject.has("money") and not subject.has("kind"):
            raise refusals.no_data("unknown_thing", "money") if is_of_a_home else refusals.out_of_scope()
        if question.unplaced and intent.name != "habits" and (is_of_a_home or subject.says_state):
            raise refusals.unclear(question.unplaced)

    def _refuse_the_incomplete(self, intent: Intent) -> None:
        question, has = self._question, self._question.subject.has
        # Habits are asked for with "before" and "after".
        if question.unplaced and (intent.name != "habits" or has("unsupported")):
            raise self._refusals.unclear(question.unplaced)
        if (
            (skipped := self._skipped())
            and intent.measure
            and intent.name != "since"
            and not question.periods
        ):
            # The period may be among what we passed over, or it is a question of general knowledge.
            raise self._refusals.unclear(skipped) if has("past") else self._refusals.out_of_scope()
        is_of_events = intent.name in ("why", "when", "habits", "days") or intent.measure == "count"
        if has("negation") and is_of_events:
            raise self._refusals.ask_back("intent", "negated")
        takes_more = intent.name in ("comparison", "ranking", "habits", "change") or self._is_of_a_level(
            intent
        )
        if has("more", "less") and not takes_more:
            raise self._refusals.ask_back("intent", "with_what")
        if has("first", "last") and intent.name in ("total", "comparison", "ranking"):
            raise self._refusals.unclear(
                [self._phrasing.say("spoken.first" if has("first") else "spoken.last")]
            )
        self._refuse_what_would_be_dropped(intent)
        is_double = (
            (has("count") and has("duration"))
            or (has("mean") and has("min", "max") and intent.name != "ranking")
            or has("two_states")
        )
        if is_double or (has("when") and len(question.periods) > 1):
            raise self._refusals.ask_back("intent", "one_at_a_time")

    def _refuse_what_would_be_dropped(self, intent: Intent) -> None:
        """A rate or a rise that the intent has no use for."""
        subject, periods = self._question.subject, self._question.periods
        is_of_now = intent.name in ("state", "in_state") and subject.says_state and not periods
        if subject.has("rate") and intent.name != "rate" and (subject.tags["rate"] != "day" or is_of_now):
            raise self._refusals.ask_back("intent", "no_such_rate")
        if intent.name == "change":
            if not periods or periods[0].is_moment or periods[0].spans[1:]:
                raise self._refusals.ask_back("period", "which_period")
        elif (
            subject.direction
            and intent.name not in ("comparison", "habits")
            and not self._is_of_a_level(intent)
        ):
            is_taken_up = (
                subject.asks_for_a_level
                if intent.measure == "used"
                else subject.says_state or subject.has("min", "max")
            )
            if not is_taken_up:
                raise self._refusals.ask_back("intent", "with_what")

    def _refuse_figures_of_a_level(self, intent: Intent, target: Target) -> None:
        """Those of the device's state must not pass for them."""
        subject = self._question.subject
        level = level_shown(subject.without_state if subject.state == "changed" else subject)
        if level and INTENTS[intent.name][0] == "history":
            for key in target.entity_ids:
                if domain_of(key) in level.attributes:
                    raise self._refusals.no_data("state", "cannot_tell", name=self._phrasing.name(key))

    def _is_of_a_level(self, intent: Intent) -> bool:
        return intent.name == "why" and level_set(self._question.subject) is not None

    def _skipped(self) -> list[str]:
        asides = (
            textwrap.shorten(each, _QUOTED_CHARACTERS, placeholder=" …") for each in self._question.asides
        )
        return [*asides, *self._finder.skipped]

    def _subject(self, intent: Intent) -> Mention:
        subject = self._question.subject
        if intent.name == "uses" and subject.has("which", "list", "any"):
            used = (
                part for part in subject.parts if AUTOMATION_DOMAINS.isdisjoint(part.token.keys_in("kinds"))
            )
            subject = replace(subject, parts=tuple(used))
        if intent.name == "change":
            return subject.without_state
        if INTENTS[intent.name][1] == ("history",) and not subject.has("setting"):
            subject = self._as_meant(subject, self._need(intent), "subject")
        if intent.name == "state" or self._is_of_a_level(intent):
            # Only these can be answered from a device's attributes.
            return replace(subject, tags={**subject.tags, "takes_levels": ""})
        # There the state picks the habit or the automation, and not the entity.
        return subject.without_state if intent.name in ("uses", "habits") and subject.parts else subject

    def _other_target(self, mention: Mention | None, need: Need, role: Role) -> Target | None:
        if not mention:
            return None
        found = self._finder.candidates(self._as_meant(mention, need, role), need, "", role)
        return self._chooser.target(found, need, role)

    def _as_meant(self, mention: Mention, need: Need, role: Role) -> Mention:
        if (meant := self._things.as_meant(mention, need)).has("one_of_things"):
            raise self._refusals.which(meant.entity_ids, role, offers_all=False, as_things=True)
        return meant

    def _need(self, intent: Intent) -> Need:
        subject = self._question.subject
        if intent.name in _OF_CHANGES or intent.measure in ("count", "duration"):
            return "states"
        if intent.name == "change":
            return "readings"
        if intent.measure in READING_MEASURES:
            # "The average time that the door was open" is of no reading.
            return "any" if subject.state and not subject.has("kind") else "readings"
        return "meter" if intent.measure else "any"

    def _settled(self, intent: Intent, found: Candidates) -> Intent:
        """What the entities that were found make of the intent."""
        subject, keys = found.mention, found.entity_ids
        if subject.has("aspect") and intent.name == "state":
            return intent
        if intent.measure in READING_MEASURES and (
            subject.has("aspect") or not any(map(self._things.is_numeric, keys))
        ):
            return Intent("stretch" if intent.name == "total" else intent.name, "duration")
        is_of_meters = all(map(self._things.is_meter, keys)) and not subject.has("meter_level")
        if is_of_meters and keys and intent.name == "change":
            return Intent("total", "used")
        if is_of_meters and keys and intent.name == "total":
            # The mean or the peak of a running total says nothing, so it is that of a day's use.
            if intent.measure == "mean":
                return Intent("rate", "used")
            if subject.has("min", "max") and not subject.has("above", "below"):
                return Intent("best_day", "used")
        is_of_use = subject.has("consumption", "use") and not subject.asks_for_a_level
        is_of_an_instant = self._question.periods or subject.has("now", "how_much")
        if is_of_meters and keys and intent.name == "state" and is_of_use and is_of_an_instant:
            raise self._refusals.ask_back("period", "use_in_a_period")
        if intent == Intent("total") and found.is_only_place and not subject.says_state:
            return Intent("in_state")
        if intent.name != "state":
            return intent
        is_of_many = (
            subject.has("list", "which", "things", "every", "who", "any", "people", "one")
            or (found.is_only_place and not subject.state)
            or self._chooser.means_several(found)
            or bool(subject.entity_ids)
            or found.is_household
        )
        if not subject.has("how_many") and not (is_of_many and len(keys) > 1):
            return intent
        says_state = any((sought := self._things.sought(subject, key)) and sought.is_said for key in keys)
        return Intent("in_state" if says_state else "list")

    def _obvious_measure(self, intent: Intent, target: Target) -> Measure:
        """The one that goes with the entity, where the question names none."""
        first, question = target.entity_ids[0], self._question
        if first not in target.sought:
            return "used" if self._things.is_meter(first) and question.periods else "mean"
        is_in_use = intent.name != "total" and target.sought[first].state in ("on", "running")
        if question.subject.has("stays") and intent.name == "total":
            return "duration"
        is_of_time = question.subject.has("total", "how_much") or is_in_use
        return (
            "duration"
            if is_of_time and self._phrasing.home.entities[first].domain != "binary_sensor"
            else "count"
        )


def _are_together(question: Question, intent: Intent) -> bool:
    """As in "how long were Kim and Max both at home?"."""
    subject = question.subject
    is_of_people = bool(subject.entity_ids) and subject.tags.get("link") == "and"
    is_one_figure = intent == Intent("comparison", "duration") and len(question.periods) < 2
    return is_of_people and is_one_figure and subject.has("together") and not subject.has("compare")


def _with_a_stand_in(question: Question, now: Micros) -> Question:
    """Until its event is looked up, it only matters whether an anchor gives a moment or a stretch."""
    if not question.anchor:
        return question
    period = Period.at(now) if question.anchor.tags["side"] == "at" else Period(((EPOCH, now + 1),))
    return replace(question, periods=(period,))
