"""Prints a data folder's energy figures, for tests that cannot import the sidecar.

It takes the folder, and the spans as JSON in seconds.
"""

import json
import sys
from pathlib import Path
from typing import get_args

from copilot_core.home.reader import read_folder
from copilot_core.home.scope import ADMIN
from copilot_core.progress import no_progress
from copilot_core.things.energy import EnergyFigures, Flow
from copilot_core.times import from_seconds


def figures_of(readers, spans):
    groups = [[(from_seconds(start), from_seconds(end))] for start, end in spans]
    figures, gas, water = (EnergyFigures(readers, groups, each) for each in ("electricity", "gas", "water"))
    found = {flow: figures.amount(flow) for flow in get_args(Flow)}
    found |= {"cost": figures.cost(), "compensation": figures.cost("export")}
    found |= {"self_sufficiency": figures.self_sufficiency(), "solar_self_use": figures.solar_self_use()}
    found |= {
        "gas": gas.amount(),
        "gas_cost": gas.cost(),
        "water": water.amount(),
        "water_cost": water.cost(),
    }
    for consumer in figures.consumers():
        found |= {source.entity_id: consumer.amounts for source in consumer.thing.sources("energy")}
    return {name: [amount._asdict() for amount in amounts] for name, amounts in found.items()}


if __name__ == "__main__":
    spans = json.loads(sys.argv[2])
    print(
        json.dumps(read_folder(Path(sys.argv[1]), ADMIN, lambda each: figures_of(each, spans), no_progress))
    )
