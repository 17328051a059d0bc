"""A history query as the question that it answers."""

import re
from copy import copy

from msgspec import structs

from copilot_core.ask.phrasing import Form, Phrasing, is_tested, sentence
from copilot_core.ask.telling.teller import LENGTHS, OF_CHANGES, is_of_all, is_of_none
from copilot_core.ask.time_phrasing import tidy
from copilot_core.figures.members import is_set
from copilot_core.figures.members import members as members_of
from copilot_core.figures.periods import WEEKDAYS, spans_of
from copilot_core.figures.query import Bounds, HistoryQuery, Period, Times
from copilot_core.home.reader import Readers
from copilot_core.language.wording import Plural
from copilot_core.units import converted

_COUNTED = re.compile(r"(past_)?(\d+)_([a-z]+?)s?(?:_ago)?")


def in_words(query: HistoryQuery, readers: Readers, phrasing: Phrasing) -> str:
    return sentence(tidy(f"{_Asker(query, readers, phrasing).question()}?"))


class _Asker:
    def __init__(self, query: HistoryQuery, readers: Readers, phrasing: Phrasing) -> None:
        self._phrasing = copy(phrasing)
        self._phrasing.one_of_a_set = "any"
        self._query, self._readers, self._say = query, readers, phrasing.say
        self._members = members_of(readers, query.of)

    def question(self) -> str:
        query, say = self._query, self._say
        if not self._members:
            return say("asks.nothing")
        period, marker = self._period(query.period)
        unit = say("asks.in_unit", unit=query.unit) if query.unit else ""
        is_picked = query.group_by and (query.order or query.keep) and query.across in (None, "count")
        if query.measure == "state" and not query.group_by and is_set(query.of) and is_tested(query.of):
            self._query, is_picked = structs.replace(query, group_by="thing"), True
        if query.group_by == "stretch" and query.order and query.limit == 1 and not query.keep:
            is_picked, period = False, f"{period} {say(f'asked_stretch.{query.order}')}"
            self._query = structs.replace(query, group_by=None)
        said = self._picking(period) if is_picked else self._plain(f"{self._grouping()} {period} {unit}")
        return said + marker + self._phrasing.meanwhile(self._readers, query.while_) + self._other_side()

    def _plain(self, period: str) -> str:
        query, phrasing, first = self._query, self._phrasing, self._members[0]
        key, event = str(query.measure), ""
        if query.measure in OF_CHANGES:
            order = query.measure if query.measure in ("first", "last") else ""
            period = f"{period} {self._say('asks.on_average')}" if query.measure == "usual_time" else period
            event = phrasing.event(query.of, self._members, period, order=order, form="question")
            key = "age" if query.give == "age" else key
        elif query.measure == "between" and query.until:
            clause = phrasing.event(query.of, self._members, "", form="clause")
            later = phrasing.event(
                query.until, members_of(self._readers, query.until), period, form="question"
            )
            return self._say("asks.between", first=clause, second=later)
        elif query.measure == "share" and first.kind == "meter":
            key = "share_of_use"
        elif query.measure == "state":
            key = "tested" if is_tested(query.of) else "state" if first.kind == "states" else "reading"
            key += "_then" * bool(query.period)
        elif query.give == "time":
            key += "_time"
        keys = (f"{key}.{first.key}.{first.aspect}", f"{key}.{first.aspect}", key, query.measure)
        template = phrasing.wording.first("asks", *keys)
        return phrasing.filled(template, event=event, period=period, name=self._name(), state=self._state())

    def _picking(self, period: str) -> str:
        """Which groups stand out or are kept, or how many."""
        query, phrasing, say = self._query, self._phrasing, self._say
        extent = self._limited(query.keep) if query.keep else ""
        if query.order:
            keys = (f"{query.measure}.{query.order}", query.order)
            extent = f"{extent} {phrasing.wording.first('superlatives', *keys)}"
        is_one = query.order and query.limit == 1
        how = "how_many" if query.across else "which_one" if is_one else "which"
        if query.group_by != "thing":
            opener = say(f"{how}_groups.{query.group_by}")
            return f"{opener} {self._core(extent, period, self._name(), 'question')}"
        noun, nouns, *gender = phrasing.set_noun(self._members)
        which = phrasing.wording.first("articles", ".".join([how, *gender]), how)
        name = f"{which} {query.limit if query.limit and not is_one else ''} {noun if is_one else nouns}"
        is_named = query.of.thing or query.of.entity
        among = say("asks.among", names=phrasing.wording.listing(list(map(phrasing.owner, self._members))))
        name = tidy(f"{name} {among if is_named else phrasing.place(query.of)}")
        return self._core(extent, period, name if is_one else Plural(name), "statement")

    def _core(self, extent: str, period: str, name: str, form: Form) -> str:
        query, phrasing, first = self._query, self._phrasing, self._members[0]
        if query.measure in OF_CHANGES:
            return phrasing.event(query.of, self._members, period, times=extent, name=name, form=form)
        key = str(query.measure)
        if query.measure == "state":
            key = ("tested" if is_tested(query.of) or first.kind == "states" else "reading") + "_then" * bool(
                period
            )
        keys = (f"{key}.{first.key}.{first.aspect}", key, "other")
        template = phrasing.wording.first("ask_cores", *keys)[form == "statement"]
        what = phrasing.wording.first("aspect_nouns", first.aspect, "reading")
        figure = phrasing.wording.first("figure_of_each", query.measure) or ""
        slots = {"state": self._state(), "extent": extent, "what": what, "figure": figure}
        return phrasing.filled(template, name=name, period=period, **slots)

    def _name(self) -> str:
        return self._phrasing.subject(self._query.of, self._members)

    def _state(self) -> str:
        subject = self._query.of
        return f"{self._phrasing.being(subject, self._members[0])} {self._phrasing.by(subject.by)}"

    def _grouping(self) -> str:
        query = self._query
        if not query.group_by:
            return ""
        if not query.across:
            return self._say(f"asked_by_group.{query.group_by}")
        kept = self._say("asks.kept", amount=self._limited(query.keep)) if query.keep else ""
        per = self._say(f"per_group.{query.group_by}")
        return f"{self._say(f'asked_across.{query.across}', per=per)} {kept}"

    def _limited(self, bounds: Bounds) -> str:
        measure, phrasing = self._query.measure, self._phrasing
        if bounds.below is None and not bounds.above and measure in ("count", "duration", "state"):
            return ""
        if is_of_none(bounds, measure):
            return self._say("spoken.never")
        if is_of_all(bounds, measure):
            return self._say("spoken.throughout")
        limits = [
            phrasing.times(limit)
            if measure == "count"
            else phrasing.length(converted(limit, bounds.unit, "s"))
            if measure in LENGTHS
            else f"{phrasing.wording.number(round(limit, 4))} {bounds.unit or self._members[0].unit or ''}"
            for limit in (bounds.above, bounds.below)
            if limit is not None
        ]
        side = "within" if limits[1:] else "below" if bounds.above is None else "above"
        return self._say(f"amounts.{side}", limit=limits[0], upper=limits[-1]) if limits else ""

    def _other_side(self) -> str:
        if not (other := self._query.compare):
            return ""
        members = members_of(self._readers, other.of) if other.of else ()
        name = self._phrasing.subject(other.of, members) if other.of and members else ""
        meanwhile = self._phrasing.meanwhile(self._readers, other.while_ or ()).lstrip(",")
        period = "".join(self._period(other.period))
        return " " + self._say("asks.compared", other=f"{name} {period} {meanwhile}")

    def _period(self, period: Period | None) -> tuple[str, str]:
        """What stands within the sentence, and the clause that follows it."""
        if not period:
            return "", ""
        phrasing, say, marker = self._phrasing, self._say, ""
        said = [self._times(period)]
        if period.at:
            is_a_clock = len(period.at) == len("00:00")
            day = said[0] or say("spoken.today")
            moment = phrasing.period(structs.replace(period, event=None)) if not is_a_clock else ""
            said = [moment or say("spoken.at", day=day, time=phrasing.clock_time(period.at))]
        if period.trip:
            said.append(say(f"asks.{period.trip}_trip"))
        if period.except_:
            said.append(
                say("spoken.except", times=phrasing.wording.listing(list(map(self._times, period.except_))))
            )
        if (event := period.event) and (members := members_of(self._readers, event)):
            clause = phrasing.event(event, members, "", order=event.which or "", form="clause")
            marker = f"{say('asks.before_a_clause')} {say(f'asks.{event.side}_event', event=clause)}"
        return " ".join(said), marker

    def _times(self, times: Times) -> str:
        phrasing, name, days = self._phrasing, times.relative or "", ""
        counted = _COUNTED.fullmatch(name)
        if times.start or times.end or (name and not counted and name not in WEEKDAYS):
            days = "" if times.start or times.end else phrasing.wording.first("relative_periods", name)
            whole = Period(relative=times.relative, start=times.start, end=times.end)
            days = days or phrasing.span(*spans_of(whole, phrasing.calendar).bounds)
        elif counted:
            amount = self._say(f"counted_units.{counted[3]}", count=int(counted[2]))
            days = self._say("asks.past" if counted[1] else "asks.ago", amount=amount)
        elif name:
            days = self._say("asks.on_weekday", weekday=self._say(f"day_names.{WEEKDAYS.index(name)}"))
        return tidy(f"{days} {phrasing.recurring(times)}")
