"""What kept an automation from being triggered at all."""

from collections.abc import Iterator
from functools import cached_property

from copilot_core.ask.misses.reasons import Rank, Reason
from copilot_core.ask.misses.triggering import Occasions, spans_in
from copilot_core.ask.misses.wording import MissWording
from copilot_core.checkup.reader import FindingReader
from copilot_core.history.states import PRESS_DOMAINS, State, has_value
from copilot_core.history.timeline import Mark
from copilot_core.home.model import domain_of
from copilot_core.times import MINUTE, Micros, Span, common, holds, length, without

# A sensor that was gone for less is blamed only if nothing else is.
_TELLING_OUTAGE = 20 * MINUTE


class Faults:
    """`moment` is the very time that was asked about, if there is one."""

    def __init__(self, words: MissWording, occasions: Occasions, moment: Micros | None) -> None:
        self._words, self._past, self._occasions, self._moment = words, words.task.past, occasions, moment
        self._name = words.name(occasions.automation)

    @cached_property
    def off(self) -> list[Span]:
        """When it was switched off or not loaded, for longer than a reload takes."""
        spans = spans_in(self._marks, lambda state: state in ("off", "unavailable"), self._past.now + 1)
        return [span for span in spans if span[1] - span[0] > MINUTE or span[1] > self._past.now]

    def within(self, window: Span, *, has_goals: bool) -> list[Reason]:
        return [
            *self._switched_off(window),
            *self._gaps(window),
            *self._gone(window, has_goals=has_goals),
            *self.outages(window, _TELLING_OUTAGE),
        ]

    def outages(self, window: Span, shortest: Micros) -> Iterator[Reason]:
        words, cues = self._words, (each.cue for each in self._occasions.triggers)
        for key in dict.fromkeys(filter(None, (c.entity_id for c in cues if c.kind in ("state", "level")))):
            lengths = {span: length(common([span], [window])) for span in self._down(key, window)}
            telling = [
                span
                for span, lasted in lengths.items()
                if lasted >= shortest or span[1] > words.now or (self._moment and holds([span], self._moment))
            ]
            if telling:
                longest = max(telling, key=lengths.__getitem__)
                text = words.during("sensor_down", longest, automation=self._name, name=words.name(key))
                text = f"{text} {words.battery(key)}".strip()
                yield Reason("trigger_unavailable", Rank.FAULT, text, tuple(telling), (key,))

    def _down(self, key: str, window: Span) -> list[Span]:
        def is_down(state: State) -> bool:
            # A button is `unknown` until it is first pressed.
            return state == "unavailable" if domain_of(key) in PRESS_DOMAINS else not has_value(state)

        end = self._past.now + 1
        marks = self._past.marks(key, (window[0], end), has_value if self._past.is_numeric(key) else None)
        return [span for span in spans_in(marks, is_down, end) if common([span], [window])]

    @cached_property
    def _marks(self) -> list[Mark]:
        span = (self._occasions.span[0], self._past.now + 1)
        return self._past.marks(self._occasions.automation, span, lambda state: state == "unavailable")

    def _matters(self, span: Span, window: Span) -> bool:
        """Whether anything could have come of that time."""
        occasions = self._occasions
        if not (shared := common([span], [window])):
            return False
        due = [at for at in occasions.due if holds([window], at)]
        if occasions.are_known and (due or occasions.are_by_the_clock):
            return any(holds(shared, at) for at in due)
        return not occasions.are_known or length(shared) > (window[1] - window[0]) // 2

    def _switched_off(self, window: Span) -> Iterator[Reason]:
        words = self._words
        for span in [span for span in self.off if self._matters(span, window)][-1:]:
            mark = next(mark for mark in self._marks if mark.at == span[0])
            cause = self._past.cause(mark.cause)
            who = (
                words.phrasing.user(cause.user_id)
                if cause.user_id
                else cause.entity_id and words.name(cause.entity_id)
            )
            text = words.during(
                "switched_off" if mark.state == "off" else "not_loaded", span, automation=self._name
            )
            by = words.say("switched_off_by", name=who) if who and mark.state == "off" else ""
            yield Reason("switched_off", Rank.FAULT, f"{text} {by}".strip(), (span,))

    def _gaps(self, window: Span) -> Iterator[Reason]:
        words, listening = self._words, self._past.listening(self._occasions.automation)
        gaps = without([(max(window[0], listening[0][0]), window[1])], listening) if listening else []
        is_by_clock = any(each.cue.kind == "time" and each.is_known for each in self._occasions.triggers)
        for gap in gaps:
            if self._matters(gap, window) if is_by_clock else gap[1] - gap[0] >= _TELLING_OUTAGE:
                yield Reason("no_record", Rank.FAULT, words.say("no_record", span=words.span(gap)), (gap,))

    def _gone(self, window: Span, *, has_goals: bool) -> Iterator[Reason]:
        """A device that is gone is not to blame where the question is about one that exists."""
        words, occasions = self._words, self._occasions
        uses = words.task.readers[FindingReader].uses_of_the_gone(occasions.automation)
        if gone := list(dict.fromkeys(use.entity_id for use in uses if use.via not in ("template", "group"))):
            roles = {use.role for use in uses}
            is_idle = not occasions.due and not any(holds([window], at) for at in occasions.runs)
            is_to_blame = (is_idle and "reads" in roles) or (not has_goals and "controls" in roles)
            text = words.say("gone", automation=self._name, names=words.phrasing.some(gone), count=len(gone))
            yield Reason("missing_entity", Rank.FAULT if is_to_blame else Rank.ASIDE, text)
