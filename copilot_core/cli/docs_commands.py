"""The `docs` commands."""

import os
from pathlib import Path
from typing import Any

import click

from copilot_core.cli import docs_output, output
from copilot_core.cli.command import FILE, command, json_option, reply_to
from copilot_core.cli.opening import opened
from copilot_core.documents.criteria.checklist import shipped
from copilot_core.documents.user_files import MOST_CHARACTERS
from copilot_core.errors import InvalidFileError
from copilot_core.language.wording import LANGUAGES
from copilot_core.text_files import read_text

_collection_option = click.option("--collection", metavar="NAME", help="Default: all collections.")
_device_option = click.option(
    "--device", "device_id", metavar="DEVICE", help="A device or entity, by id or name."
)
_area_option = click.option("--area", "area_id", metavar="AREA", help="An area, by id or name.")


@click.group()
def docs() -> None:
    """Add, search and check manuals and papers."""


@command("add", docs)
@click.argument(
    "paths",
    metavar="PATH...",
    type=click.Path(exists=True, readable=False, path_type=Path),
    nargs=-1,
    required=True,
)
@click.option("--collection", metavar="NAME", help="Default: default.")
@_device_option
@_area_option
@click.option("--share/--no-share", "shared", default=None, help="With every account. Default: only if tied.")
@click.option("--replace", is_flag=True, help="Take the place of a document of the same name.")
@click.option(
    "--chunk-size", metavar="[TYPE=]N", multiple=True, help="Characters, as 800 or pdf=800. Default: 1000."
)
@click.option("--chunk-overlap", metavar="[TYPE=]N", multiple=True, help="The same. Default: up to 200.")
@json_option
def add(folder: Path, paths: tuple[Path, ...], as_json: bool, **options: Any) -> None:
    """Add PDF, DOCX, Markdown and text files, or folders of them."""
    for name in ("chunk_size", "chunk_overlap"):
        options[name] = ",".join(options[name]) or None
    with opened(folder) as copilot:
        report = copilot.documents.add(paths, **options)
    (output.print_json if as_json else docs_output.print_added)(report)
    for file in report["files"]:
        for warning in file["warnings"]:
            output.warn(f"{file['file']}: {warning}")
    if failures := [file["error"]["message"] for file in report["files"] if file["error"]]:
        raise click.ClickException("\n".join(failures))


@command("list", docs)
@_collection_option
@json_option
def list_documents(folder: Path, collection: str | None, as_json: bool) -> None:
    """List the documents."""
    with opened(folder) as copilot:
        listing = copilot.documents.list(collection=collection)
    (output.print_json if as_json else docs_output.print_documents)(listing)


@command("remove", docs)
@click.argument("document", required=False)
@_collection_option
@click.option("--all", "whole_collection", is_flag=True, help="Drop the whole collection.")
@json_option
def remove(folder: Path, document: str | None, as_json: bool, **options: Any) -> None:
    """Remove a document, by its name or id, or drop a collection."""
    if bool(document) == options["whole_collection"] or not (document or options["collection"]):
        raise click.UsageError("Name a DOCUMENT, or drop a whole collection with --collection NAME --all.")
    with opened(folder) as copilot:
        report = copilot.documents.remove(document, **options)
    (output.print_json if as_json else docs_output.print_removed)(report)


@command("search", docs)
@click.argument("words", metavar="TEXT", nargs=-1, required=True)
@_collection_option
@_device_option
@_area_option
@click.option("--max-results", type=int, help="1 to 100. Default: 5, or 10 when the search is unsure.")
@json_option
def search(folder: Path, words: tuple[str, ...], as_json: bool, **options: Any) -> None:
    """List the passages that answer TEXT. With - as TEXT, read one text a line."""
    with opened(folder) as copilot:
        reply_to(
            " ".join(words),
            lambda text: copilot.documents.search(text, **options),
            docs_output.print_passages,
            as_json,
        )


@command("check", docs)
@click.argument("checklist")
@_collection_option
@click.option("--document", help="One document, by its name or id.")
@_device_option
@_area_option
@click.option("--now", metavar="ISO", help="The day of the check. Default: today.")
@click.option("--language", type=click.Choice(LANGUAGES), help="Default: the home's.")
@json_option
def check(folder: Path, checklist: str, as_json: bool, **options: Any) -> None:
    """Check documents against criteria. CHECKLIST is a YAML file, warranty or heating-service."""
    given = checklist if checklist in shipped() else _checklist_file(Path(checklist))
    with opened(folder) as copilot:
        report = copilot.documents.check(given, **options)
    (output.print_json if as_json else docs_output.print_check)(report)


@command("evaluate", docs)
@click.argument("questions", type=FILE)
@_collection_option
@click.option("--chunk-size", "chunk_sizes", type=int, multiple=True, help="A size to try; may be repeated.")
@json_option
def evaluate(folder: Path, questions: Path, as_json: bool, **options: Any) -> None:
    """Score the search on the test questions in a YAML file."""
    given = _text_of(questions)
    with opened(folder) as copilot:
        report = copilot.documents.evaluate(given, **options)
    (output.print_json if as_json else docs_output.print_evaluation)(report)


def _checklist_file(path: Path) -> str:
    if not os.path.exists(path):  # noqa: PTH110 - `Path.exists` raises where it may not look
        raise InvalidFileError(f"{path}: No such file. Name a file, or one of {', '.join(shipped())}.")
    return _text_of(path)


def _text_of(path: Path) -> str:
    try:
        return read_text(path, 2 * MOST_CHARACTERS)
    except InvalidFileError as error:
        raise InvalidFileError(f"{path}: {error}") from error
