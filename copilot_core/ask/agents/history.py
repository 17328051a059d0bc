"""Exact figures from the recorded history."""

from copilot_core.ask.agents.task import Report, Task
from copilot_core.ask.telling import answer_to


def history(task: Task) -> Report | None:
    question = task.question
    if not question.query:
        return None
    return answer_to(question.query, task.readers, task.phrasing, question, task.raise_if_cancelled)
