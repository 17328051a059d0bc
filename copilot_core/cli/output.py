"""Tables on standard output; progress and warnings on standard error."""

import re
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager

import click
from rich import box
from rich import progress as bars
from rich.console import Console
from rich.table import Column, Table

from copilot_core.json_text import to_json
from copilot_core.progress import Progress

_CONTROL_CODES = re.compile("[\x00-\x09\x0b-\x1f\x7f-\x9f]")


def console(*, stderr: bool = False) -> Console:
    # Names are the user's text, and must not be read as markup.
    return Console(stderr=stderr, markup=False, highlight=False, emoji=False)


def printable(text: str) -> str:
    """A name must not steer the terminal."""
    return _CONTROL_CODES.sub(" ", text)


def warn(message: str) -> None:
    click.echo(message, err=True)


def print_json(data: object) -> None:
    click.echo(to_json(data))


@contextmanager
def progress_bars() -> Iterator[Progress]:
    """One bar, for the step in hand. It is gone before anything is printed."""
    errors = console(stderr=True)
    display = bars.Progress(
        bars.TextColumn("{task.description}", markup=False),
        bars.BarColumn(),
        bars.TaskProgressColumn(),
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


def print_table(headings: Sequence[str], rows: Iterable[Sequence[object]]) -> None:
    """Without the columns that are empty."""
    cells = [[printable(str(cell)) for cell in row] for row in rows]
    used = [at for at in range(len(headings)) if any(row[at] for row in cells)]
    table = Table(
        *(Column(headings[at], overflow="fold") for at in used), box=box.SIMPLE_HEAD, show_edge=False
    )
    for row in cells:
        table.add_row(*(row[at] for at in used))
    if cells:
        console().print(table)
