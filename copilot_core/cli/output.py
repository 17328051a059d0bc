"""Tables on standard output; progress and warnings on standard error."""

import json
import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from typing import Any

import click
from rich import box
from rich import progress as bars
from rich.console import Console
from rich.table import Table

from copilot_core.copilot import RAGResult
from copilot_core.progress import Progress

_CONTROL_CODES = re.compile("[\x00-\x1f\x7f-\x9f]")


def console(*, stderr: bool = False) -> Console:
    # Names are the user's text, and must not be read as markup.
    return Console(stderr=stderr, markup=False, highlight=False, emoji=False)


def warn(message: str) -> None:
    click.echo(message, err=True)


def print_json(data: object) -> None:
    click.echo(json.dumps(data))


@contextmanager
def progress_bars() -> Iterator[Progress]:
    """One bar, for the step in hand. It is gone before anything is printed."""
    errors = console(stderr=True)
    columns = (
        bars.TextColumn("{task.description}", markup=False),
        bars.BarColumn(),
        bars.TaskProgressColumn(),
    )
    display = bars.Progress(
        *columns,
        bars.TimeElapsedColumn(),
        console=errors,
        transient=True,
        redirect_stdout=False,
        disable=not errors.is_terminal,
    )
    shown: dict[str, bars.TaskID] = {}

    def report(step: str, done: float, total: float | None) -> None:
        if step not in shown:
            while shown:
                display.remove_task(shown.popitem()[1])
            shown[step] = display.add_task(step, total=total)
        display.update(shown[step], completed=done, total=total)
        if errors.is_terminal:
            (display.stop if done == total else display.start)()

    try:
        yield report
    finally:
        if errors.is_terminal:
            display.stop()


def print_import(report: Mapping[str, Any]) -> None:
    columns = ("file", "kind", "stored", "repeated", "refused")
    print_table(
        [name.capitalize() for name in columns],
        ([file[name] for name in columns] for file in report["files"]),
    )
    console().print(report["summary"])


def print_habits(listing: Mapping[str, Any]) -> None:
    habits = [
        *listing["habits"],
        *({**habit, "status": "watched"} for habit in listing["learning"]["watching"]),
    ]
    print_table(
        ("Status", "Confidence", "Habit"),
        ((h["status"], f"{h['confidence']:.0%}", h["description"]) for h in habits),
    )
    console().print(listing["learning"]["summary"])


def print_suggestions(listing: Mapping[str, Any]) -> None:
    def details(suggestion: Mapping[str, Any]) -> str:
        trial = [suggestion["trial"]["description"]] if suggestion["trial"] else []
        return " ".join([suggestion["description"], *trial, *(w["message"] for w in suggestion["warnings"])])

    print_table(
        ("Id", "Status", "Suggestion"), ((s["id"], s["status"], details(s)) for s in listing["suggestions"])
    )
    for suggestion in listing["suggestions"]:
        if suggestion["status"] in ("open", "trial"):
            click.echo(f"\n# {suggestion['id']}\n{suggestion['automation_yaml']}", nl=False)
    if listing["note"]:
        console().print(listing["note"])


def print_result(reply: Mapping[str, Any]) -> None:
    result = RAGResult(**reply)
    rows = ((r["type"], r["id"], f"{r['confidence']:.0%}", r["description"]) for r in result.results)
    print_table(("Type", "Id", "Confidence", "Result"), rows)
    if result.evidence:
        console().print_json(data=result.evidence)
    if result.note:
        console().print(result.note)


def print_answer(answer: Mapping[str, Any]) -> None:
    console().print(_CONTROL_CODES.sub(" ", answer["answer"]))
    for warning in answer["warnings"]:
        warn(warning)
    if len(answer["results"]) > 1:
        print_table(("Id", "Result"), ((result["id"], result["description"]) for result in answer["results"]))


def print_table(headings: Sequence[str], rows: Iterable[Sequence[object]]) -> None:
    table = Table(box=box.SIMPLE_HEAD, show_edge=False)
    for heading in headings:
        table.add_column(heading, overflow="fold")
    for row in rows:
        table.add_row(*(_CONTROL_CODES.sub(" ", str(cell)) for cell in row))
    if table.row_count:
        console().print(table)
