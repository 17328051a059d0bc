"""Electricity, gas and water: amounts, costs and powers. `EnergyFigures` gives them all."""

from copilot_core.things.energy.figures import EnergyFigures, costs_of_runs
from copilot_core.things.energy.model import Amount, BaseLoad, Consumer, Flow, Own, PeakPower, Utility

__all__ = [
    "Amount",
    "BaseLoad",
    "Consumer",
    "EnergyFigures",
    "Flow",
    "Own",
    "PeakPower",
    "Utility",
    "costs_of_runs",
]
