"""The habits that are open as suggestions."""

from copilot_core.ask.agents.task import Report, Task, no_data
from copilot_core.suggestions.reader import SuggestionReader

_SPOKEN = 2


def suggestions(task: Task) -> Report:
    about = task.entity_ids_meant
    habits = [
        each.habit
        for each in task.readers[SuggestionReader].listed
        if each.status == "open" and (about is None or not about.isdisjoint(each.habit.entity_ids))
    ]
    if not habits:
        return no_data(task.say("declined.no_suggestions"))
    rules = [task.phrasing.rule(habit) for habit in habits]
    return Report(
        " ".join(
            [task.say("usual.suggestions", count=len(habits)), *rules[:_SPOKEN], task.say("usual.inbox")]
        ),
        value=len(habits),
        results=[
            {
                "type": "suggestion",
                "id": habit.id,
                "description": rule,
                "score": 1.0,
                "confidence": habit.trust,
            }
            for habit, rule in zip(habits, rules, strict=True)
        ],
        sources=[{"type": "suggestion", "id": habit.id, "found_by": ["suggestions"]} for habit in habits],
        caveats=(task.say("caveat.only_now"),) * task.is_of_the_past,
    )
