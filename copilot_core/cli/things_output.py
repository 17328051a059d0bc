"""The tables of the `things` command."""

from collections.abc import Iterator, Sequence

from copilot_core.cli.output import console, print_table, printable
from copilot_core.json_object import Json

_UNKNOWN = "not known"
_NEARLY_ALL = 0.98


def print_things(listing: Json) -> None:
    rows = (
        (
            thing["id"],
            thing["name"],
            thing["kind"],
            thing["area"] or "",
            ", ".join(thing["gist"]),
            _note(thing),
        )
        for thing in listing["things"]
    )
    print_table(("Id", "Name", "Kind", "Area", "Latest", "Note"), rows)
    if not listing["things"]:
        console().print("No things were found.")


def print_thing(thing: Json) -> None:
    _say(", ".join(filter(None, (f"{thing['name']} ({thing['id']}): {thing['kind']}", thing["area"]))))
    _say(thing["reason"])
    if guess := thing["guess"]:
        _say(f"{guess['question']} {guess['reason']}")
    if len(thing["parts"]) > 1:
        _say(f"Parts: {', '.join(part['name'] for part in thing['parts'])}")
    if thing["lacks"]:
        _say(f"A source is missing for: {', '.join(each['key'] for each in thing['lacks'])}")
    rows = [
        (
            *(("", "") if place else (aspect["aspect"], aspect["text"] or _UNKNOWN)),
            each["entity_id"],
            each["reason"],
        )
        for aspect in thing["aspects"]
        for place, each in enumerate(aspect["sources"])
    ]
    _table(("Aspect", "Latest", "Source", "Why"), rows)


def print_details(details: Json) -> None:
    print_thing(details["thing"])
    figures = [*_figures(details), *_health(details["health"])]
    _table((f"{_time(details['start'])} to {_time(details['end'])}", ""), figures)
    _table(("Zone", "Ran"), [(zone["name"], _time_on(zone)) for zone in details["zones"]])
    consumers = [
        (
            each["used"]["name"],
            _amount(each["used"]),
            _number(each["share"], "%", 0),
            "" if each["tracked"] else "no",
        )
        for each in details["consumers"]
    ]
    _table(("Device", "Used", "Share", "Tracked"), consumers)
    runs = [
        (
            _time(run["start"]),
            _time(run["end"]) if run["end"] else "goes on",
            ("" if run["complete"] else "at least ") + _duration(run["seconds"]),
            _number(run["energy"], "kWh"),
            "about " * (run["cost_is_estimate"] and run["cost"] is not None)
            + _number(run["cost"], run["currency"]),
        )
        for run in details["runs"] or ()
    ]
    _table(("Start", "End", "Duration", "Energy", "Cost"), runs)


def _note(thing: Json) -> str:
    if thing["guess"]:
        return str(thing["guess"]["question"])
    notes = {
        "dismissed": thing["dismissed"],
        "corrected": thing["corrected"],
        "by its name": thing["ground"] == "name",
    }
    return next((note for note, holds in notes.items() if holds), "")


def _figures(details: Json) -> Iterator[tuple[str, ...]]:
    yield from ((each["name"], _time_on(each)) for each in details["times"])
    yield from ((each["name"], _amount(each)) for each in details["amounts"].values())
    for each in details["ranges"]:
        parts = [
            f"{key} {_number(each[key], each['unit'], 1)}"
            for key in ("minimum", "mean", "maximum")
            if each[key] is not None
        ]
        yield each["name"], ", ".join(parts) or _UNKNOWN
    if unknown := sum(end - start for start, end in details["unknown"]):
        yield "Without data", _duration(unknown)


def _health(health: Json) -> Iterator[tuple[str, ...]]:
    if link := health["connection"]:
        yield "Drop-outs", _UNKNOWN if link["dropouts"] is None else str(link["dropouts"])
        if link["offline_since"]:
            yield "Offline since", _time(link["offline_since"])
    if battery := health["battery"]:
        if battery["changed_at"]:
            yield "Battery changed", _time(battery["changed_at"])
        if battery["days_left"] is not None:
            yield "Battery lasts", f"about {battery['days_left']} days"


def _time_on(figure: Json) -> str:
    if figure["seconds"] is None:
        return _UNKNOWN
    times = "once" if figure["times"] == 1 else f"{figure['times']} times"
    return f"{_duration(figure['seconds'])}, {times}"


def _amount(amount: Json) -> str:
    if amount["value"] is None:
        return _UNKNOWN
    text = "about " * amount["estimate"] + _number(amount["value"], amount["unit"])
    return text if amount["known"] >= _NEARLY_ALL else f"{text} (data for {amount['known']:.0%} of the time)"


def _number(value: float | None, unit: str | None, digits: int = 2) -> str:
    return "" if value is None else f"{value:.{digits}f} {unit or ''}".strip()


def _duration(seconds: int) -> str:
    hours, minutes = divmod(round(seconds / 60), 60)
    return f"{seconds} s" if 0 < seconds < 60 else f"{hours} h {minutes} min" if hours else f"{minutes} min"


def _time(iso: str) -> str:
    return iso[:16].replace("T", " ")


def _say(text: str) -> None:
    console().print(printable(text))


def _table(headings: tuple[str, ...], rows: Sequence[Sequence[str]]) -> None:
    if rows:
        console().print()
        print_table(headings, rows)
