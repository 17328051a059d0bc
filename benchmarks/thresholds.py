"""How many planted threshold and adjustment habits are found, and how many false ones."""

import os
import tempfile
from pathlib import Path
from typing import Any, NamedTuple

import click

from benchmarks.figures import figure
from benchmarks.planted_levels import Planted, PlantedLevels
from copilot_core.copilot import Copilot


class Score(NamedTuple):
    missed: list[Planted]
    false: list[str]


def score(home: PlantedLevels, folder: Path, *, described: bool, shifted: bool) -> Score:
    home.write(history := folder / "history.csv", shifted=shifted)
    with Copilot(folder / "data") as copilot:
        if described:
            copilot.set_home(home.description)
        copilot.import_files([history])
        found = [each for each in copilot.habits()["habits"] if each["kind"] in ("threshold", "adjustment")]
    missed = [each for each in home.planted if not any(_matches(habit, each) for habit in found)]
    return Score(missed, [habit["description"] for habit in found if _is_false(habit, home, shifted)])


def _matches(habit: Any, planted: Planted) -> bool:
    trigger, action = habit["trigger"], habit["action"]
    if (habit["kind"], trigger.get("entity_id"), action["entity_id"]) != planted[:3]:
        return False
    value = (
        action["data"][action["adjusts"]]
        if "adjusts" in action
        else trigger.get("above", trigger.get("below"))
    )
    return planted.value is None or (value is not None and abs(value - planted.value) <= planted.tolerance)


def _is_false(habit: Any, home: PlantedLevels, shifted: bool) -> bool:
    cause, device = habit["trigger"].get("entity_id"), habit["action"]["entity_id"]
    if shifted and cause:
        return home.shifts[cause] != home.shifts[device]
    return (cause, device) not in {each[1:3] for each in home.planted}


@click.command()
@click.option("--homes", default=10, show_default=True)
@click.option("--first-seed", default=1000, show_default=True)
def main(homes: int, first_seed: int) -> None:
    os.environ["HOME_COPILOT_EMBEDDING"] = "none"
    ways = {"described": (True, False), "as a bare export": (False, False), "shifted apart": (True, True)}
    for name, (described, shifted) in ways.items():
        planted = missed = false = 0
        for seed in range(first_seed, first_seed + homes):
            with tempfile.TemporaryDirectory() as folder:
                result = score(
                    home := PlantedLevels(seed), Path(folder), described=described, shifted=shifted
                )
            for each in (*result.missed * (not shifted), *result.false):
                print(f"  seed {seed}: {each}")
            planted, missed, false = (
                planted + len(home.planted),
                missed + len(result.missed),
                false + len(result.false),
            )
        found = "" if shifted else f"{planted - missed} of {planted} found, "
        figure(f"Threshold and adjustment habits, {name}", f"{found}{false} false in {homes} homes")


if __name__ == "__main__":
    main()
