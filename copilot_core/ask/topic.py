"""What "it" and "them" mean after an answer."""

from copilot_core.ask.agents.task import Report
from copilot_core.ask.plan import Plan
from copilot_core.ask.understanding.intent import INTENTS
from copilot_core.home.model import PERSONAL_DOMAINS, domain_of

_OF_THE_THING_ITSELF = ("state", "in_state", "why", "list", "where")


def topic_of(plan: Plan, report: Report) -> tuple[str, ...]:
    """The entities that were spoken of. There are none where that is in doubt."""
    is_of_things = plan.intent in _OF_THE_THING_ITSELF or INTENTS[plan.intent][0] == "history"
    if plan.refusal or not is_of_things or report.status == "clarify" or _names_another(plan):
        return ()
    asked = plan.target.entity_ids
    is_of_all = plan.is_yes_or_no and not plan.has("any", "one")
    if not plan.has("which") and (len(asked) == 1 or is_of_all):
        return asked
    # Of "which lights are on?", those that are.
    found = {result.get("entity_id") for result in report.results}
    is_cut_short = report.left_out and plan.intent != "when"
    return () if is_cut_short else tuple(key for key in asked if key in found)


def _names_another(plan: Plan) -> bool:
    others = filter(None, (plan.rival, plan.condition, plan.anchor.target if plan.anchor else None))
    return any(domain_of(key) not in PERSONAL_DOMAINS for target in others for key in target.entity_ids)
