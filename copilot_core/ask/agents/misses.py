"""Why something did not happen: what each automation that could have done it came to."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from copilot_core.ask.agents.task import Report, Task, sources_of
from copilot_core.ask.misses.devices import Devices
from copilot_core.ask.misses.inquiry import MissInquiry, TimeInQuestion
from copilot_core.ask.misses.reasons import Rank, Reason
from copilot_core.ask.misses.triggering import Occasions
from copilot_core.ask.misses.wording import MissWording
from copilot_core.automations.wiring import goal_states, orders_of
from copilot_core.figures.periods import spans_of
from copilot_core.figures.query import Period
from copilot_core.parsing.question import Miss
from copilot_core.times import DAY, HOUR, MINUTE, Micros, Span, common

_MOST_AUTOMATIONS, _MOST_REASONS = 3, 2
_LONGEST, _A_WEEK = 62 * DAY, 7 * DAY
# Of several occasions, one this near to a time that was mentioned is the one that is meant.
_NEAR, _JUST_THEN = 30 * MINUTE, 2 * MINUTE
_REPLAYED = 0.9

# Each reason with the entity that it is about.
Told = list[tuple[str, Reason]]


def misses(task: Task) -> Report | None:
    if not (miss := task.question.miss):
        return None
    if (miss := _due_just_then(task, miss) or miss).choices:
        return _asked_back(task, miss)
    words, home = MissWording(task), task.home
    automations = [key for key in miss.automations if key in home.entities and key not in home.private_runs]
    goals = {key: goal_states(key, miss.goal) for key in miss.devices if key in home.entities}
    asked = _asked(task, miss, automations, goals)
    inquiries = [
        MissInquiry(task, key, {each: goals[each] for each in goals if each in reached}, asked)
        for key in automations
        for reached in [orders_of(home, home.entities[key])]
    ]
    near = asked.moment or _mentioned(task, miss.near)
    told = _chosen({each.automation: _likeliest(each.reasons(), near) for each in inquiries})
    start = (
        asked.window[0]
        if asked.is_dated
        else min(each[0] for each in (asked.window, *(i.window for i in inquiries)))
    )
    devices = Devices(words, goals, (start, asked.window[1]))
    facts, told = _with_facts(words, miss, devices, told, near)
    sentences = [reason.text for _, reason in told]
    sentences = sentences + facts if any(each.rank != Rank.STOPPED for _, each in told) else facts + sentences
    worst = Rank.NOT_TRIGGERED if miss.is_implied else Rank.ASIDE
    is_known = any(reason.rank <= worst for _, reason in told) or (bool(facts) and not miss.is_implied)
    is_replayed = any(reason.is_replayed for _, reason in told)
    named = [*(key for key, _ in told), *goals, *(key for _, reason in told for key in reason.entity_ids)]
    return Report(
        " ".join(sentences),
        "answered" if is_known else "no_data",
        results=[
            task.result(key, each.text, reason=each.kind, at=_time_of(task, each)) for key, each in told
        ],
        sources=sources_of([*named, *automations], "misses"),
        confidence=(_REPLAYED if is_replayed else 1.0) * is_known,
        caveats=(words.say("replayed"),) * is_replayed,
        automations=tuple(automations),
        replays={each.automation: each.reach for each in inquiries if each.needs_replay},
    )


def _due_just_then(task: Task, miss: Miss) -> Miss | None:
    """Of several messages, the only one that was due at the very time that was said."""
    periods = (task.question.period, miss.other_half, miss.near)
    moments = [at for period in periods if period and period.at and (at := _mentioned(task, period))]
    spans = [(at - _JUST_THEN, at + _JUST_THEN) for at in moments]
    found = [
        one
        for key, one in miss.choices.items()
        if key in task.setups
        and any(Occasions(task, key, (span[0] - HOUR, span[1])).any_in(span) for span in spans)
    ]
    return found[0] if len(found) == 1 else None


def _asked_back(task: Task, miss: Miss) -> Report:
    phrasing = task.phrasing
    choices = phrasing.either(phrasing.spoken.entities_in_sentence(list(miss.choices)))
    offers = tuple(
        (phrasing.spoken.entity(key), replace(task.question, miss=one)) for key, one in miss.choices.items()
    )
    text = task.say("asking.which", choices=choices)
    return Report(text, "clarify", confidence=0.0, offers=offers, automations=tuple(miss.choices))


def _asked(
    task: Task, miss: Miss, automations: Sequence[str], goals: Mapping[str, tuple[str, ...]]
) -> TimeInQuestion:
    """Of the two readings of "at 7", the one at which more was going on."""
    now = task.past.now
    if miss.is_lasting and not task.question.period:
        # "Why is it still on?" is about the time since it came on.
        began = [row.at for key in goals for row in task.past.last_changes(key, 1)]
        return TimeInQuestion((max([now - _LONGEST, *began]), now + 1), True)
    if miss.is_recurring and not task.question.period:
        return TimeInQuestion((now - _A_WEEK, now + 1), True)
    readings = []
    for period in filter(None, (task.question.period, miss.other_half)):
        when = spans_of(period, task.phrasing.calendar)
        start, end = (when.start - HOUR, when.start + HOUR) if when.is_moment else (when.start, when.end)
        readings.append(
            TimeInQuestion(
                (max(start, end - _LONGEST), min(end, now + 1)), True, when.start if when.is_moment else None
            )
        )

    def activity(asked: TimeInQuestion) -> tuple[bool, int]:
        start, end = asked.window
        is_due = any(Occasions(task, key, asked.window).any_in(asked.window) for key in automations)
        usual = [(start - DAY * back, end - DAY * back) for back in range(8)]
        runs = sum(len(task.past.runs(key, span).changes()) for key in automations for span in usual)
        return is_due, runs

    return (
        max(readings, key=activity)
        if readings[1:]
        else next(iter(readings), TimeInQuestion((now - DAY, now + 1), False))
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
    # That it worked at other times belongs to the picture, and so does a time that we cannot explain.
    is_fine = bool(first) and first[0].rank >= Rank.RAN
    others = (each for each in reasons if each.kind == "ran" or (is_fine and each.rank == Rank.UNKNOWN))
    return first + [each for each in others if each not in first]


def _chosen(found: Mapping[str, list[Reason]]) -> Told:
    """An automation that is beside the point is told only if no other has anything to tell."""
    ranked = sorted((key for key in found if found[key]), key=lambda key: found[key][0].rank)
    for worst in (Rank.NOT_TRIGGERED, Rank.RAN, Rank.UNKNOWN):
        if telling := [key for key in ranked if found[key][0].rank <= worst]:
            # One that might be to blame must not go unmentioned.
            unknown = [key for key in ranked if found[key][0].rank == Rank.UNKNOWN and key not in telling]
            # A fault may be beside the point, and the one that was meant have done its part.
            is_faulty = found[telling[0]][0].rank == Rank.FAULT
            ran = [key for key in ranked if is_faulty and found[key][0].rank == Rank.RAN]
            keys = [*telling, *unknown, *ran[:1]][:_MOST_AUTOMATIONS]
            return [(key, reason) for key in keys for reason in found[key][: 1 if keys[1:] else None]]
    return []


def _with_facts(
    words: MissWording, miss: Miss, devices: Devices, told: Told, near: Micros | None
) -> tuple[list[str], Told]:
    """What the devices did, and the reasons that are still worth telling beside that."""
    failures = [(key, each) for key, each in told if each.rank <= Rank.STOPPED and each.kind != "restarted"]
    none_known = [] if miss.automations else [devices.without_automation()]
    if throughout := devices.so_throughout():
        return [throughout], [(key, each) for key, each in failures if each.rank == Rank.FAULT]
    # Where an automation has failed, somebody may have had to do it by hand.
    is_to_blame = any(each.rank <= Rank.NOT_TRIGGERED for _, each in told)
    actors = miss.automations if miss.is_narrowed or is_to_blame else None
    automated = [
        each
        for each in devices.arrivals
        if (actor := devices.actor_of(each)) and actor in (actors or [actor])
    ]
    arrivals = automated or ([] if is_to_blame else devices.arrivals)
    if miss.is_recurring and failures:
        arrivals = []
    if near:
        just_then = [each for each in arrivals if _is_near([(each[1].at, each[1].at + 1)], near)]
        arrivals = just_then if failures or just_then else arrivals
    if arrivals:
        change = max(arrivals, key=lambda each: -abs(each[1].at - (near or words.now)))
        undoing = None if failures else devices.undoing(change)
        is_mistaken = miss.is_denied and not failures and devices.have_all_arrived
        said = [*[words.say("did_happen")] * is_mistaken, *map(devices.told, filter(None, (change, undoing)))]
        return said + none_known, failures
    if not any(each.rank == Rank.FAULT for _, each in told):
        told = [*[(each.entity_ids[0], each) for each in devices.outages()][:1], *told]
    ran = sorted(span[0] for _, each in told if each.kind == "ran" for span in each.spans)
    is_idle = all(each.kind == "not_triggered" for _, each in told) and not words.task.question.period
    overruled = devices.overruling(ran, miss.automations) or (
        devices.ended_by_somebody() if is_idle else None
    )
    return [*map(devices.told, filter(None, [overruled])), *none_known], told


def _time_of(task: Task, reason: Reason) -> str | None:
    return task.phrasing.iso(reason.spans[-1][0]) if reason.spans else None
