"""The `things` command."""

from pathlib import Path
from typing import Any, get_args

import click

from copilot_core.api.table import Operations
from copilot_core.cli import output, things_output
from copilot_core.cli.command import command, json_option
from copilot_core.cli.opening import opened
from copilot_core.json_object import Json
from copilot_core.language.wording import LANGUAGES
from copilot_core.overview.things.categories import ThingCategory

_PAGE = 100
_language_option = click.option("--language", type=click.Choice(LANGUAGES), help="Default: the home's.")


class _ListsByDefault(click.Group):
    """`things --json` is `things list --json`."""

    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        is_bare = not args or (args[0].startswith("-") and args[0] not in ctx.help_option_names)
        return super().parse_args(ctx, ["list", *args] if is_bare else args)


@click.group(cls=_ListsByDefault)
def things() -> None:
    """List, show and correct appliances, rooms and meters."""


@command("list", things)
@click.argument("words", metavar="[TEXT]", nargs=-1)
@click.option("--kind", help="Such as washer, thermostat or room.")
@click.option("--category", type=click.Choice(get_args(ThingCategory), case_sensitive=False))
@click.option("--area", "area_id", metavar="AREA", help="An area, by id or name.")
@click.option("--unsure", is_flag=True, help="Only those about which there is a question.")
@_language_option
@json_option
def list_things(folder: Path, words: tuple[str, ...], as_json: bool, **fields: Any) -> None:
    """List what was recognised. This is the default."""
    with opened(folder) as copilot:
        listing = _all_pages(copilot, text=" ".join(words), **fields)
    (output.print_json if as_json else things_output.print_things)(listing)


@command("show", things)
@click.argument("words", metavar="THING", nargs=-1, required=True)
@click.option("--start", metavar="ISO", help="Default: 7 days before the end.")
@click.option("--end", metavar="ISO", help="Default: the end of the history.")
@_language_option
@json_option
def show(folder: Path, words: tuple[str, ...], as_json: bool, **fields: Any) -> None:
    """Show a thing's sources, runs and figures. THING is its id, its name or one of its entities."""
    with opened(folder) as copilot:
        details = copilot.thing_details(" ".join(words), **fields)
    (output.print_json if as_json else things_output.print_details)(details)


def _read_sources(_context: click.Context, _option: click.Parameter, given: tuple[str, ...]) -> Json:
    sources: dict[str, list[str]] = {}
    for aspect, sign, entity_ids in (each.partition("=") for each in given):
        if not sign:
            raise click.BadParameter("expected an aspect and its entities, such as power=sensor.plug_power")
        sources.setdefault(aspect, []).extend(filter(None, map(str.strip, entity_ids.split(","))))
    return sources


@command("set", things)
@click.argument("words", metavar="THING", nargs=-1, required=True)
@click.option("--kind", help="What it is, such as washer.")
@click.option("--name", help="What to call it.")
@click.option(
    "--source",
    "sources",
    metavar="ASPECT=[ENTITY,...]",
    multiple=True,
    callback=_read_sources,
    help="The entities that tell an aspect. With none, it has no such aspect.",
)
@click.option("--detach", metavar="ENTITY", multiple=True, help="Its device is no part of the thing.")
@click.option(
    "--dismiss/--restore", "dismissed", default=None, help="It is no such thing, or it is after all."
)
@click.option("--reset", is_flag=True, help="First take back all its corrections.")
@json_option
def set_thing(folder: Path, words: tuple[str, ...], as_json: bool, **fields: Any) -> None:
    """Correct a thing."""
    with opened(folder) as copilot:
        saved = copilot.set_thing(" ".join(words), **fields)
        if as_json:
            output.print_json(saved)
        elif saved["id"]:
            things_output.print_thing(copilot.thing_details(saved["id"])["thing"])
        else:
            click.echo("It is no thing any longer.")


def _all_pages(copilot: Operations, **fields: Any) -> Json:
    listing: Json = copilot.list_things(limit=_PAGE, **fields)
    for offset in range(_PAGE, listing["total"], _PAGE):
        listing["things"] += copilot.list_things(limit=_PAGE, offset=offset, **fields)["things"]
    return listing
