"""The `checkup` command."""

from pathlib import Path
from typing import Any

import click

from copilot_core.checkup.model import STATUSES
from copilot_core.cli import output
from copilot_core.cli.command import command, json_option
from copilot_core.cli.opening import opened
from copilot_core.json_object import Json


@command("checkup")
@click.option("--now", metavar="ISO", help="Check as of this time. Default: the end of the history.")
@click.option(
    "--status", type=click.Choice(STATUSES, case_sensitive=False), default="open", show_default=True
)
@click.option("--dismiss", metavar="ID", help="Dismiss this finding first.")
@click.option("--restore", metavar="ID", help="Take this finding's dismissal back first.")
@json_option
def checkup(folder: Path, dismiss: str | None, restore: str | None, as_json: bool, **fields: Any) -> None:
    """List what is wrong with automations and sensors."""
    with opened(folder) as copilot:
        if dismiss:
            copilot.dismiss_finding(dismiss)
        if restore:
            copilot.dismiss_finding(restore, undo=True)
        listing = copilot.findings(**fields)
    (output.print_json if as_json else _print_findings)(listing)


def _print_findings(listing: Json) -> None:
    rows = ((f["id"], f["kind"], f"{f['description']} {f['advice']}") for f in listing["findings"])
    output.print_table(("Id", "Kind", "Finding"), rows)
    if listing["note"]:
        output.console().print(listing["note"])
