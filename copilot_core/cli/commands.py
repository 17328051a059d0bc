"""The commands and their options."""

import io
import logging
import os
import sys
from pathlib import Path
from typing import Any, cast, get_args

import click
import platformdirs

from copilot_core.checkup.model import FindingStatus
from copilot_core.cli import home_output, output
from copilot_core.cli.command import (
    DATA_HELP,
    FILE,
    FOLDER,
    command,
    json_option,
    max_results_option,
    reply_to,
)
from copilot_core.cli.docs_commands import docs
from copilot_core.cli.opening import opened
from copilot_core.cli.things_commands import things
from copilot_core.copilot import RAGQuery
from copilot_core.home.day_parts import TIMES
from copilot_core.json_object import Json
from copilot_core.json_text import to_json
from copilot_core.language.wording import LANGUAGES
from copilot_core.rag.models import QueryType
from copilot_core.server import access, serving
from copilot_core.suggestions.decisions import STATUSES
from copilot_core.text_files import MEGABYTE, read_text, whole_text
from copilot_core.version import VERSION


@click.group(context_settings={"help_option_names": ["-h", "--help"]})
@click.option("--data", type=FOLDER, envvar="HOME_COPILOT_DATA", help=DATA_HELP)
@click.version_option(VERSION)
@click.pass_context
def home_copilot(context: click.Context, data: Path | None) -> None:
    """A memory for your Home Assistant home."""
    logging.basicConfig(format="%(message)s")
    for stream in (sys.stdin, sys.stdout):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")
    context.obj = data or platformdirs.user_data_path("home-copilot", appauthor=False)


home_copilot.add_command(docs)
home_copilot.add_command(things)


@command("serve", home_copilot)
@click.option("--host", default="127.0.0.1", show_default=True, help="The address to listen on.")
@click.option(
    "--port", type=click.IntRange(0, 65535), default=8099, show_default=True, help="0 takes a free one."
)
def serve(folder: Path, host: str, port: int) -> None:
    """Run the sidecar."""
    logging.basicConfig(format="%(asctime)s %(levelname)s %(message)s", force=True)
    logging.getLogger("copilot_core").setLevel(logging.INFO)
    serving.run(folder, host, port)


@command("token", home_copilot)
@json_option
def token(folder: Path, as_json: bool) -> None:
    """Show the token that the integration needs."""
    value = access.api_token(folder)
    click.echo(to_json({"token": value}) if as_json else value)


@command("import", home_copilot)
@click.argument("files", type=FILE, nargs=-1)
@click.option("--home", type=FILE, help="A home.json with names, areas and the time zone.")
@click.option("--time-zone", metavar="ZONE", help="The home's time zone, such as Europe/Berlin.")
@click.option("--times-in", metavar="ZONE", help="The zone of times that have no offset.")
@click.option("--date-order", type=click.Choice(["dmy", "mdy"]), help="For dates such as 01/02/2026.")
@json_option
def import_files(folder: Path, files: tuple[Path, ...], as_json: bool, **options: Any) -> None:
    """Load history, then learn.

    It takes History, Activity and Energy downloads, recorder databases and Habitus files.
    """
    if not files and not options["home"]:
        raise click.UsageError("Name at least one file to import.")
    with opened(folder) as copilot:
        report = copilot.import_files(files, **options)
    for file in report["files"]:
        for warning in file["warnings"]:
            output.warn(f"{file['file']}: {warning}")
    (output.print_json if as_json else home_output.print_import)(report)


@command("habits", home_copilot)
@json_option
def habits(folder: Path, as_json: bool) -> None:
    """List the habits that were learned."""
    with opened(folder) as copilot:
        listing = copilot.habits()
    (output.print_json if as_json else home_output.print_habits)(listing)


@command("suggestions", home_copilot)
@click.option("--status", type=click.Choice(STATUSES, case_sensitive=False), help="Default: all.")
@click.option("--limit", type=int, default=100, show_default=True, help="1 to 100.")
@click.option("--offset", type=int, default=0, help="How many to skip.")
@json_option
def suggestions(folder: Path, as_json: bool, **fields: Any) -> None:
    """List suggested automations. Each comes with its replay and its YAML."""
    with opened(folder) as copilot:
        listing = copilot.suggestions(**fields)
    (output.print_json if as_json else home_output.print_suggestions)(listing)


@command("query", home_copilot)
@click.argument("words", metavar="[TEXT]", nargs=-1)
@click.option(
    "--type",
    "query_type",
    type=click.Choice(get_args(QueryType), case_sensitive=False),
    help="Default: inferred.",
)
@click.option("--text", help="The same as TEXT.")
@click.option("--entity", "entity_id", help="An entity id.")
@click.option("--zone", "zone_id", help="A zone, floor or area, by id or name.")
@click.option("--mood", help="relax, focus, active, sleep or away.")
@click.option("--time", "time_context", type=click.Choice(TIMES, case_sensitive=False))
@max_results_option
@click.option("--min-confidence", type=float, default=0.5, show_default=True, help="0 to 1.")
@click.option("--max-hops", type=int, default=2, show_default=True, help="1 to 5.")
@click.option("--evidence", "include_evidence", is_flag=True, help="Include the evidence.")
@json_option
def query(folder: Path, words: tuple[str, ...], text: str | None, as_json: bool, **fields: Any) -> None:
    """Query the graph and the vectors. With - as TEXT, read one text a line."""
    if words and text:
        raise click.UsageError("Give TEXT or --text, not both.")
    with opened(folder) as copilot:
        reply_to(
            text or " ".join(words),
            lambda each: copilot.query(RAGQuery(text=each, **fields)).as_dict(),
            home_output.print_result,
            as_json,
        )


@command("search", home_copilot)
@click.argument("words", metavar="TEXT", nargs=-1, required=True)
@max_results_option
@json_option
def search(folder: Path, words: tuple[str, ...], max_results: int, as_json: bool) -> None:
    """List the best matches for TEXT. With - as TEXT, read one text a line."""
    with opened(folder) as copilot:
        reply_to(
            " ".join(words),
            lambda each: copilot.search(each, max_results=max_results).as_dict(),
            home_output.print_result,
            as_json,
        )


@command("ask", home_copilot)
@click.argument("words", metavar="TEXT", nargs=-1, required=True)
@click.option("--now", metavar="ISO", help="Answer as if it were this time.")
@click.option("--language", type=click.Choice(LANGUAGES), help="For a question that does not show its own.")
@json_option
def ask(folder: Path, words: tuple[str, ...], as_json: bool, **fields: Any) -> None:
    """Answer a question about the home. With - as TEXT, read one question a line."""
    with opened(folder) as copilot:

        def converse(answer: Json) -> None:
            home_output.print_answer(answer)
            while answer["status"] == "clarify" and sys.stdin.isatty():
                reply = click.prompt(">", prompt_suffix=" ")
                resumed = {name: answer[name] for name in ("conversation_id", "thread")}
                answer = copilot.ask(reply, **resumed, **fields)
                home_output.print_answer(answer)

        reply_to(" ".join(words), lambda each: copilot.ask(each, **fields), converse, as_json)


@command("history", home_copilot)
@click.argument("query")
@click.option("--now", metavar="ISO", help="Compute as if it were this time.")
@click.option("--language", type=click.Choice(LANGUAGES), help="Default: the home's.")
@json_option
def history(folder: Path, query: str, as_json: bool, **fields: Any) -> None:
    """Run a history query. QUERY is JSON or YAML, a file that holds it, or - for standard input."""
    if query == "-":
        query = whole_text(cast(io.BufferedIOBase, sys.stdin.buffer), MEGABYTE)
    elif os.path.isfile(query):  # noqa: PTH113 - a query may be too long for a path, and Path would raise
        query = read_text(Path(query), MEGABYTE)
    elif ":" not in query:
        raise click.UsageError(f"There is no file {query!r}, and it is no query either.")
    with opened(folder) as copilot:
        reply = copilot.history(query, **fields)
    (output.print_json if as_json else home_output.print_history)(reply)


@command("checkup", home_copilot)
@click.option("--now", metavar="ISO", help="Check as of this time. Default: the end of the history.")
@click.option(
    "--status",
    type=click.Choice(get_args(FindingStatus), case_sensitive=False),
    default="open",
    show_default=True,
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
    (output.print_json if as_json else home_output.print_findings)(listing)
