"""Runs each benchmark in a process of its own, and prints one table of their figures."""

import os
import subprocess
import sys
import tempfile
from collections.abc import Iterable, Sequence
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Literal, NamedTuple

import click

from benchmarks.figures import NOTES_VARIABLE, Figure, noted

_REPOSITORY = Path(__file__).resolve().parent.parent
_SIZES = {1: "Usual size", 10: "Ten times"}


class Part(NamedTuple):
    name: str
    # Without any, it builds a home of its own, and counts as the usual size.
    sizes: tuple[int, ...] = ()
    # Untimed parts run side by side. One that only waits may go on while the timed ones run.
    kind: Literal["timed", "untimed", "waiting"] = "timed"
    environment: str = "sidecar"

    @property
    def needs_folder(self) -> bool:
        return bool(self.sizes) and self.environment == "sidecar"

    @property
    def takes_homes(self) -> bool:
        return bool(self.sizes) and self.environment != "ha"


_PARTS = (
    Part("queries", (1, 10)),
    Part("ingest", (1, 10)),
    Part("event_loop", (1, 10), environment="ha"),
    Part("memory", (1, 10), "untimed"),
    Part("year", (1,), "untimed"),
    Part("disk", (1, 10), "untimed"),
    Part("idle", (1, 10), "waiting"),
    Part("busy", (1, 10), environment="benchmarks"),
    Part("history", (1, 10), environment="benchmarks"),
    Part("asking"),
    Part("learning"),
    Part("thresholds", kind="untimed"),
    Part("checkup"),
    Part("things", kind="untimed"),
    Part("runs", kind="untimed"),
    Part("documents"),
    Part("brain_graph", environment="ha"),
    Part("replay", environment="ha"),
)


class Run(NamedTuple):
    part: Part
    size: int

    def measure(self, homes: Path, scratch: Path) -> list[Figure]:
        part, notes = self.part, scratch / f"{self.part.name}-{self.size}.jsonl"
        click.echo(f"== {part.name}, {_SIZES[self.size].lower()}", err=True)
        python = _REPOSITORY / ".venvs" / part.environment / "bin" / "python"
        command = [str(python), "-m", f"benchmarks.{part.name}"]
        command += ["--size", str(self.size)] * bool(part.sizes) + ["--homes", str(homes)] * part.takes_homes
        env = {**os.environ, NOTES_VARIABLE: str(notes)}
        status = subprocess.run(command, cwd=_REPOSITORY, env=env, stdout=sys.stderr).returncode
        return noted(notes) + [Figure(f"`{part.name}`", "failed", "", False)] * bool(status)


def _measure(runs: Sequence[Run], homes: Path, scratch: Path) -> dict[Run, list[Figure]]:
    def of_kind(kind: str) -> list[Run]:
        return [run for run in runs if run.part.kind == kind]

    def measure(run: Run) -> list[Figure]:
        return run.measure(homes, scratch)

    with ThreadPoolExecutor(2) as working, ThreadPoolExecutor() as waiting:
        builds = {Run(Part("data_folder", (run.size,)), run.size) for run in runs if run.part.needs_folder}
        if any(list(working.map(measure, builds))):
            raise click.ClickException("The homes could not be built.")
        waited_for = waiting.map(measure, of_kind("waiting"))
        figures = dict(zip(of_kind("untimed"), working.map(measure, of_kind("untimed")), strict=True))
        figures |= {run: measure(run) for run in of_kind("timed")}
        figures |= zip(of_kind("waiting"), waited_for, strict=True)
    return {run: figures[run] for run in runs}


def _table(figures: dict[Run, list[Figure]], sizes: Sequence[int]) -> str:
    rows: dict[str, dict[int, Figure]] = {}
    for run, own in figures.items():
        for figure in own:
            rows.setdefault(figure.what, {})[run.size] = figure

    def cell(figure: Figure | None) -> str:
        return "" if figure is None else figure.shown if figure.is_met else f"**{figure.shown}**"

    def line(cells: Iterable[str]) -> str:
        return f"| {' | '.join(cells)} |".replace("  ", " ")

    lines = [line(["What", "Aim", *map(_SIZES.__getitem__, sizes)]), "|---" * (2 + len(sizes)) + "|"]
    for what, by_size in rows.items():
        lines.append(line([what, by_size[min(by_size)].aim, *(cell(by_size.get(size)) for size in sizes)]))
    return "\n".join(lines)


@click.command()
@click.argument("parts", nargs=-1, type=click.Choice([part.name for part in _PARTS]))
@click.option("--size", type=click.Choice(list(_SIZES)), help="Only the usual size, or ten times that.")
@click.option("--homes", type=click.Path(path_type=Path), help="Keep the built homes here, for the next run.")
def main(parts: tuple[str, ...], size: int | None, homes: Path | None) -> None:
    """Run the named parts, or all, and print their table. The exit status is 1 if an aim is missed."""
    chosen = [part for part in _PARTS if part.name in parts or not parts]
    runs = [Run(part, each) for part in chosen for each in part.sizes or (1,) if size in (None, each)]
    if not runs:
        raise click.UsageError("Those parts run at the usual size only.")
    with tempfile.TemporaryDirectory() as scratch:
        figures = _measure(runs, (homes or Path(scratch)).resolve(), Path(scratch))
    click.echo(_table(figures, sorted({run.size for run in runs})))
    sys.exit(not all(figure.is_met for own in figures.values() for figure in own))


if __name__ == "__main__":
    main(prog_name="scripts/benchmark")
