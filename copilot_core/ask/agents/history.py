"""Exact figures from the recorded history."""

from copilot_core.ask.agents.task import Report, Task
from copilot_core.ask.telling import answer_to


def history(task: Task) -> Report | None:
    question = task.question
    query = question.query
    return query and answer_to(query, task.readers, task.phrasing, question, task.raise_if_cancelled)
