"""The words of one clause that say what it is about, with what the rest of the question makes of them."""

from dataclasses import dataclass
from typing import Literal

from copilot_core.figures.query import Bounds, Period
from copilot_core.home.model import Area, Zone
from copilot_core.parsing.question import Meant
from copilot_core.parsing.words import Word

# What the measure needs. `states` are also presses, and readings with a limit or by their changes.
Need = Literal["any", "states", "readings", "meter"]
Quantity = Literal[
    "temperature",
    "humidity",
    "illuminance",
    "sound",
    "carbon_dioxide",
    "battery",
    "power",
    "energy",
    "volume",
    "price",
]


@dataclass(frozen=True)
class Mention:
    # All that is no question word, time or limit: names, verbs, articles, "nobody", "not" and "by hand".
    words: tuple[Word, ...]
    need: Need = "any"
    # What "warmest", "how humid" or "how many litres" imply.
    quantity: Quantity | None = None
    # A limit on a reading: "above 70%".
    bounds: Bounds | None = None
    # After "which", "what", "who" or "how many", all that fit are meant, and it need name nothing.
    takes_many: bool = False
    # After "which room" or "where": the rooms themselves if nothing else is named.
    is_by_room: bool = False
    # It begins with "who". Unless it names a thing, it is about the people.
    asks_who: bool = False
    # As "auf wie viel Grad" does.
    asks_to_what: bool = False
    is_condition: bool = False
    # What it is said in place of, in a follow-up or after "than". That fills in what the words leave open.
    like: Meant | None = None
    # Of a condition: the room of the main subject, in which "the window" is.
    near: Zone | Area | None = None
    # The time that is asked about, by which the likeliest of several is told.
    period: Period | None = None
    # The one in which the figure is wanted.
    unit: str | None = None
    # It asks for a yes or a no.
    asks_whether: bool = False
    # It asks for the highest of a moment, and not of an hour or a day.
    is_peak: bool = False
    # Of a condition: those of the main clause, which may name who "she" is.
    main_words: tuple[Word, ...] = ()
