"""The suggestions that are open."""

from copilot_core.ask.agents.task import Report, Task, no_data
from copilot_core.suggestions.describing import RuleDescriber
from copilot_core.suggestions.reader import SuggestionReader

_SPOKEN = 2


def suggestions(task: Task) -> Report:
    about = task.entity_ids_meant
    found = [
        each.proposal
        for each in task.readers[SuggestionReader].listed
        if each.status == "open" and (about is None or not about.isdisjoint(each.proposal.entity_ids))
    ]
    if not found:
        return no_data(task.say("declined.no_suggestions"))
    rules = list(map(RuleDescriber(task.phrasing.things, task.phrasing.locale).title, found))
    return Report(
        " ".join(
            [task.say("usual.suggestions", count=len(found)), *rules[:_SPOKEN], task.say("usual.inbox")]
        ),
        value=len(found),
        results=[
            {
                "type": "suggestion",
                "id": each.id,
                "description": rule,
                "score": 1.0,
                "confidence": each.habits[0].trust if each.habits else 1.0,
            }
            for each, rule in zip(found, rules, strict=True)
        ],
        sources=[{"type": "suggestion", "id": each.id, "found_by": ["suggestions"]} for each in found],
        caveats=(task.say("caveat.only_now"),) * task.is_of_the_past,
    )
