"""Why something did not happen: what each automation that could have done it came to."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace

from copilot_core.ask.agents.changes import change_of, what_happened
from copilot_core.ask.agents.task import Report, Task, sources_of
from copilot_core.ask.misses.inquiry import Asked, Inquiry
from copilot_core.ask.misses.reasons import Rank, Reason
from copilot_core.ask.misses.triggering import spans_in
from copilot_core.ask.misses.wording import MissWording
from copilot_core.automations.wiring import BY_LEVEL, goal_states, orders_of
from copilot_core.figures.periods import spans_of
from copilot_core.figures.query import Period
from copilot_core.history.timeline import Mark
from copilot_core.home.model import domain_of
from copilot_core.parsing.question import Miss
from copilot_core.times import DAY, HOUR, MINUTE, Micros, Span, common

_MOST_AUTOMATIONS, _MOST_REASONS = 3, 2
_LONGEST = 62 * DAY
# Of several occasions, one this near to a time that was mentioned is the one that is meant.
_NEAR = 30 * MINUTE
_SOON_UNDONE = 30 * MINUTE
_REPLAYED = 0.9

Goals = Mapping[str, tuple[str, ...]]


def misses(task: Task) -> Report | None:
    if not (miss := task.question.miss):
        return None
    if miss.choices:
        return _asked_back(task, miss)
    words, home = MissWording(task), task.home
    automations = [key for key in miss.automations if key in home.entities and key not in home.private_runs]
    goals = {key: goal_states(key, miss.goal) for key in miss.devices if key in home.entities}
    asked = _asked(task, automations)
    inquiries = []
    for key in automations:
        reached = orders_of(home, home.entities[key])
        inquiries.append(
            Inquiry(task, key, {d: states for d, states in goals.items() if d in reached}, asked)
        )
    unreplayed = [each for each in inquiries if each.needs_replay and each.automation not in task.replays]
    near = asked.moment or _mentioned(task, miss.near)
    found = {each.automation: _likeliest(each.reasons(), near) for each in inquiries}
    window = (
        asked.window
        if asked.is_dated or not inquiries
        else (min(e.window[0] for e in inquiries), asked.window[1])
    )
    told = _chosen(found)
    done = list(_done(words, goals, window, near, told))
    if done:
        told = [(key, reason) for key, reason in told if reason.rank <= Rank.STOPPED]
    elif not any(reason.rank == Rank.FAULT for _, reason in told):
        told += [(key, reason) for key in goals for reason in _device_outage(words, key, window)][:1]
    sentences = [reason.text for _, reason in told]
    if not automations:
        sentences.insert(0, _no_automation(words, miss, goals))
    is_first = all(reason.rank > Rank.FAULT for _, reason in told)
    is_known = bool(done) or not automations or any(reason.rank < Rank.UNKNOWN for _, reason in told)
    is_replayed = any(reason.is_replayed for _, reason in told)
    named = [*(key for key, _ in told), *goals, *(key for _, reason in told for key in reason.entity_ids)]
    return Report(
        " ".join(done + sentences if is_first else sentences + done),
        "answered" if is_known else "no_data",
        results=[
            task.result(key, reason.text, reason=reason.kind, at=_time_of(task, reason))
            for key, reason in told
        ],
        sources=sources_of([*named, *automations], "misses"),
        confidence=(_REPLAYED if is_replayed else 1.0) * is_known,
        caveats=(words.say("replayed"),) * is_replayed,
        automations=tuple(automations),
        replays={each.automation: each.reach for each in unreplayed},
    )


def _asked_back(task: Task, miss: Miss) -> Report:
    phrasing = task.phrasing
    choices = phrasing.either(phrasing.spoken.entities_in_sentence(list(miss.choices)))
    offers = tuple(
        (phrasing.spoken.entity(key), replace(task.question, miss=one)) for key, one in miss.choices.items()
    )
    return Report(task.say("asking.which", choices=choices), "clarify", confidence=0.0, offers=offers)


def _asked(task: Task, automations: Sequence[str]) -> Asked:
    """Of the two readings of "at 7", the one at which more was going on."""
    now, miss = task.past.now, task.question.miss
    readings = []
    for period in filter(None, (task.question.period, miss and miss.other_half)):
        when = spans_of(period, task.phrasing.calendar)
        start, end = (when.start - HOUR, when.start + HOUR) if when.is_moment else (when.start, when.end)
        readings.append(
            Asked(
                (max(start, end - _LONGEST), min(end, now + 1)), True, when.start if when.is_moment else None
            )
        )

    def activity(asked: Asked) -> int:
        usual = [(asked.window[0] - DAY * back, asked.window[1] - DAY * back) for back in range(8)]
        return sum(len(task.past.runs(key, span).changes()) for key in automations for span in usual)

    return (
        max(readings, key=activity)
        if readings[1:]
        else next(iter(readings), Asked((now - DAY, now + 1), False))
    )


def _mentioned(task: Task, period: Period | None) -> Micros | None:
    return spans_of(period, task.phrasing.calendar).start if period else None


def _is_near(spans: Sequence[Span], near: Micros) -> bool:
    return any(common([span], [(near - _NEAR, near + _NEAR)]) for span in spans)


def _likeliest(reasons: list[Reason], near: Micros | None) -> list[Reason]:
    """Those of the first rank, among those at the time that was mentioned."""
    if near:
        reasons = [each for each in reasons if not each.spans or _is_near(each.spans, near)] or reasons
    first = [each for each in reasons if each.rank == reasons[0].rank][:_MOST_REASONS]
    # That it worked at other times belongs to the picture.
    return first + [each for each in reasons if each.kind == "ran" and each not in first]


def _chosen(found: Mapping[str, list[Reason]]) -> list[tuple[str, Reason]]:
    """An automation that is beside the point is told only if no other has anything to tell."""
    ranked = sorted((key for key in found if found[key]), key=lambda key: found[key][0].rank)
    for worst in (Rank.NOT_TRIGGERED, Rank.RAN, Rank.UNKNOWN):
        if telling := [key for key in ranked if found[key][0].rank <= worst]:
            # One that might be to blame must not go unmentioned.
            unknown = [key for key in ranked if found[key][0].rank == Rank.UNKNOWN and key not in telling]
            keys = [*telling, *unknown][:_MOST_AUTOMATIONS]
            return [(key, reason) for key in keys for reason in found[key][: 1 if keys[1:] else None]]
    return []


def _done(
    words: MissWording, goals: Goals, window: Span, near: Micros | None, told: Sequence[tuple[str, Reason]]
) -> Iterator[str]:
    """Where the asker is mistaken, or it did happen at another time."""
    task, changes = words.task, list[tuple[str, Mark]]()
    for key, states in goals.items():
        if states and domain_of(key) not in BY_LEVEL:
            line = task.past.timeline(key, window)
            changes += [(key, mark) for mark in line.changes(states.__contains__)]
    if not changes:
        return
    is_failing = any(reason.rank <= Rank.STOPPED for _, reason in told)
    automated = [each for each in changes if task.past.cause(each[1].cause).entity_id]
    if not automated and any(reason.rank <= Rank.NOT_TRIGGERED for _, reason in told):
        return  # Somebody had to do it by hand.
    changes = automated or changes
    key, mark = (
        min(changes, key=lambda each: abs(each[1].at - near))
        if near
        else max(changes, key=lambda each: each[1].at)
    )
    if is_failing and near and not _is_near([(mark.at, mark.at + 1)], near):
        return
    yield words.say("did_happen") if not is_failing else ""
    yield _change(words, key, mark)
    later = task.past.timeline(key, (mark.at + 1, max(window[1], mark.at + _SOON_UNDONE))).changes()
    # The automation that did it may well end it, too.
    actor = task.past.cause(mark.cause).entity_id
    for undoing in later[:1] if not is_failing else ():
        if undoing.at - mark.at <= _SOON_UNDONE or task.past.cause(undoing.cause).entity_id != actor:
            yield _change(words, key, undoing)


def _change(words: MissWording, key: str, mark: Mark) -> str:
    task = words.task
    cause, said = task.past.cause(mark.cause), what_happened(task, change_of(key, mark))
    if cause.kind == "unknown":
        return said
    by = task.say(f"cause.by_{cause.kind}")
    if cause.kind == "user" and cause.user_id:
        by = task.say("cause.by_named_user", name=task.phrasing.user(cause.user_id))
    elif cause.entity_id:
        by = task.say(f"cause.by_named_{cause.kind}", name=words.name(cause.entity_id))
    return f"{said} {task.say('cause.probable' if cause.probable else 'cause.certain', by=by)}"


def _device_outage(words: MissWording, key: str, window: Span) -> Iterator[Reason]:
    marks = words.task.past.marks(key, (window[0], words.now + 1))
    for span in spans_in(marks, lambda state: state == "unavailable", words.now + 1):
        if any(end - start >= min(_NEAR, window[1] - window[0]) for start, end in common([span], [window])):
            text = words.say("device_down", name=words.name(key), span=words.span(span))
            yield Reason("device_unavailable", Rank.FAULT, text, (span,))


def _no_automation(words: MissWording, miss: Miss, goals: Goals) -> str:
    home, names = words.task.home, words.phrasing.names(list(goals))
    others = [
        each.entity_id
        for each in home.entities.values()
        if each.domain == "automation" and not goals.keys().isdisjoint(orders_of(home, each))
    ]
    if miss.goal and others:
        return words.say("only_others", name=names, automations=words.phrasing.names(others))
    return words.say("no_automation", name=names)


def _time_of(task: Task, reason: Reason) -> str | None:
    return task.phrasing.iso(reason.spans[-1][0]) if reason.spans else None
