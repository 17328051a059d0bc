"""What a benchmark has measured: printed at once, and noted for the table of `scripts/benchmark`."""

import json
import os
from pathlib import Path
from typing import NamedTuple

NOTES_VARIABLE = "BENCHMARK_FIGURES"


class Figure(NamedTuple):
    what: str
    shown: str
    aim: str
    is_met: bool


def figure(what: str, shown: str, aim: str = "", is_met: bool = True) -> bool:
    print(f"{what}: {shown}" + (f"   aim {aim}{'' if is_met else ', MISSED'}" if aim else ""), flush=True)
    if path := os.environ.get(NOTES_VARIABLE):
        with Path(path).open("a") as notes:
            print(json.dumps(Figure(what, shown, aim, bool(is_met))), file=notes)
    return bool(is_met)


def under(what: str, value: float, aim: float, unit: str, remark: str = "") -> bool:
    shown = f"{rounded(value)} {unit}" + (f" ({remark})" if remark else "")
    return figure(what, shown, f"under {aim:g} {unit}", value < aim)


def rounded(value: float) -> str:
    return f"{value:,.0f}" if abs(value) >= 100 else f"{value:.1f}" if abs(value) >= 1 else f"{value:.2f}"


def noted(path: Path) -> list[Figure]:
    return [Figure(*json.loads(line)) for line in path.read_text().splitlines()] if path.exists() else []
