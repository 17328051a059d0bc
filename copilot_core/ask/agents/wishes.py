"""Makes a suggestion of a wish. Nothing is created until an admin confirms it."""

from copilot_core.ask.agents.task import Report, Task, no_data
from copilot_core.errors import InvalidRequestError
from copilot_core.json_object import as_json
from copilot_core.parsing.question import WishedFor
from copilot_core.suggestions.commands import as_supported, commands_for
from copilot_core.suggestions.inbox import MOST_OPEN_WISHES
from copilot_core.suggestions.listing import shown_suggestions
from copilot_core.suggestions.reader import SuggestionReader


def wishes(task: Task) -> Report:
    wish = task.question.wish or WishedFor()
    if wish.choices:
        return _asked_back(task, wish)
    if not task.home.entities.keys() >= {key for rule in wish.rules for key in rule.entity_ids}:
        return no_data(task.say("refused.unknown_thing_bare"))
    actions, entities = (
        [each for rule in wish.rules for each in (*rule.actions, *rule.closing)],
        task.home.entities,
    )
    # Of many lamps, some may have no dimmer.
    taken = [each.data for each in actions if as_supported(each, entities[each.entity_id]).data == each.data]
    for action in actions:
        if task.readers[SuggestionReader].is_unsafe(action.entity_id):
            return Report(task.say("refused.safety"), "out_of_scope", confidence=0.0)
        if not commands_for(action, entities[action.entity_id]) or action.data not in taken:
            return no_data(task.say("refused.cannot_operate", name=task.phrasing.name(action.entity_id)))
    try:
        proposal = task.readers[SuggestionReader].keep_wish(wish.rules)
    except InvalidRequestError:
        return no_data(task.say("wish.too_many", count=MOST_OPEN_WISHES))
    with task.readers.snapshot() as readers:
        kept = (each for each in readers[SuggestionReader].all if each.proposal.id == proposal.id)
        (shown,) = shown_suggestions(readers, kept, task.phrasing.locale)
    if shown.automation_entity_id:
        text = task.say("wish.exists", name=task.phrasing.name(shown.automation_entity_id))
    else:
        warnings = [each.message for each in shown.warnings if each.kind in ("no_phone", "may_exist")]
        waits = task.say("wish.yours_to_create" if task.home.scope.admin else "wish.for_an_admin")
        text = " ".join([task.say("wish.read"), shown.description, *warnings, waits])
    result = {"type": "suggestion", "id": shown.id, "description": shown.title, "suggestion": as_json(shown)}
    return Report(
        text,
        results=[{**result, "score": 1.0, "confidence": 1.0}],
        sources=[{"type": "suggestion", "id": shown.id, "found_by": ["wishes"]}],
    )


def _asked_back(task: Task, wish: WishedFor) -> Report:
    labels = [label for label in wish.choices if label]
    offers = tuple((label or task.say("asking.all"), question) for label, question in wish.choices.items())
    text = task.say("asking.which", choices=task.phrasing.either(labels or [offers[0][0]]))
    return Report(text, "clarify", confidence=0.0, offers=offers)
