"""Exact figures from the recorded history."""

from copilot_core.ask.agents.task import Report, Task
from copilot_core.ask.telling import answer_to, failure_told
from copilot_core.errors import InvalidRequestError


def history(task: Task) -> Report | None:
    question = task.question
    if not question.query:
        return None
    try:
        return answer_to(question.query, task.readers, task.phrasing, question, task.raise_if_cancelled)
    except InvalidRequestError as error:
        # Words can make a query whose parts do not go together.
        return failure_told(error, task.readers, task.phrasing)
