"""What the phrases of `subjects.yaml` mean."""

from typing import Literal

from msgspec import Struct

from copilot_core.parsing.phrases import Phrases, phrases

StateWord = Literal[
    "on", "off", "running", "stopped", "used", "open", "closed", "up", "down", "locked", "unlocked",
    "playing", "paused", "docked", "stuck", "heating", "cooling", "armed", "disarmed", "triggered",
    "went_off", "charging", "discharging", "empty", "full", "low", "high", "dead", "offline",
    "online", "pending", "wet", "occupied", "home", "away", "weather", "plugged", "unplugged",
]  # fmt: skip
Direction = Literal["any", "up", "down"]


class Sense(Struct, frozen=True, forbid_unknown_fields=True):
    state: StateWord | None = None
    # The very states that it stands for, joined by +.
    literal: str | None = None
    # It tells of a change. `acts` is a verb such as "turned" that leaves open of which.
    change: bool = False
    acts: bool = False
    changes: Direction | None = None
    # It is also a small word such as "on", and counts only where it fits.
    weak: bool = False
    # The state that it tells only as in "is the cat in?".
    if_last: StateWord | None = None
    # An automation can be said to do it.
    runs: bool = False
    # A noun for runs of an appliance: "a load", "cycles".
    run: Literal["one", "many"] | None = None
    # A verb of use that is also one of time taken.
    takes: bool = False
    # What a device does while it is online: "reporting".
    signals: bool = False
    # With a value, such a verb is about a set point.
    dials: bool = False
    # Somebody does it, so that a temperature is the one that is set: "turned up", but not "rose".
    adjusts: bool = False
    # As in "left it on".
    leaves: bool = False
    # It is said of a lost connection and of a breakdown alike.
    fails: bool = False
    # It is Home Assistant's own word for the state.
    verbatim: bool = False
    # Beside a word for the grid it tells of export. Elsewhere it is not ours: "was the cat fed?".
    feeds: bool = False

    # One of a thing's or of the engine's, or `reading` for what a meter shows.
    aspect: str | None = None
    consumes: bool = False
    # A number is meant, and no state: "the motion level".
    is_level: bool = False
    # The same, as the last word about a place: "what is the pool at?".
    level_if_last: bool = False
    # It is summed, and not counted: "rainfall".
    is_amount: bool = False
    # It is going on now, and so asks for a power.
    ongoing: bool = False
    is_power: bool = False
    # Beside a verb of use, it asks for what is drawn at rest.
    standby: bool = False
    # Into a battery or out of it, and a verb that says that something went so.
    flow: Literal["in", "out"] | None = None
    flows: bool = False

    # The kind that is meant if none is named. With `only_it` no other can be, as no oven is cleaning.
    implies: str | None = None
    only_it: bool = False
    # What rings at the door is the bell.
    instead_of: str | None = None
    # The kind of sensor that tells how much.
    gauge: str | None = None
    # It may also be part of a name, or name a place.
    noun: bool = False
    or_place: bool = False

    people: Literal["none", "every", "any", "me", "we", "they"] | None = None
    owner: Literal["me", "they"] | None = None
    alone: bool = False
    by: Literal["hand", "automation"] | None = None
    # The doer follows it. What follows `instead` is not meant.
    agent: bool = False
    instead: bool = False

    devices: bool = False
    appliances: bool = False
    of_set: Literal["any", "all", "none"] | None = None
    plural: bool = False
    negates: bool = False
    # It stands for what was spoken of.
    refers: bool = False
    # That may be a person.
    may_be_one: bool = False
    indoors: bool = False
    joins: Literal["and", "or"] | None = None
    article: bool = False
    preposition: bool = False
    passive: bool = False


def senses(language: str) -> Phrases[Sense]:
    return phrases(Sense, "subjects", language)
