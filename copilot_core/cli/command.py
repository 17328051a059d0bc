"""What the commands share."""

import sys
from collections.abc import Callable
from functools import wraps
from pathlib import Path
from typing import Any

import click
from click.core import ParameterSource

from copilot_core.cli import output
from copilot_core.copilot import CopilotError
from copilot_core.errors import InvalidRequestError
from copilot_core.json_object import Json
from copilot_core.text_files import decoded, piped_lines

FILE = click.Path(exists=True, dir_okay=False, path_type=Path)
FOLDER = click.Path(file_okay=False, path_type=Path)
DATA_HELP = "The data folder. Default: $HOME_COPILOT_DATA, else your user data folder."
json_option = click.option("--json", "as_json", is_flag=True, help="Print JSON, and nothing else.")
max_results_option = click.option("--max-results", type=int, default=10, show_default=True, help="1 to 100.")


def command(name: str, group: click.Group) -> Callable[[Callable[..., None]], click.Command]:
    """A command that takes `--data` after its name too, and reports our errors without a traceback."""

    def register(function: Callable[..., None]) -> click.Command:
        @wraps(function)
        def run(data: Path | None, **options: Any) -> None:
            try:
                function((data or click.get_current_context().obj).expanduser(), **options)
            except CopilotError as error:
                raise _as_click_error(error) from error

        return group.command(name)(click.option("--data", type=FOLDER, help=DATA_HELP)(run))

    return register


def _as_click_error(error: CopilotError) -> click.ClickException:
    """A refused field is named as the option that was typed for it."""
    path, _, problem = str(error).partition(": ")
    context, field = click.get_current_context(), path.partition("[")[0]
    is_typed = context.get_parameter_source(field) is ParameterSource.COMMANDLINE
    for option in context.command.params if is_typed and error.code == InvalidRequestError.code else ():
        if isinstance(option, click.Option) and option.name == field:
            return click.BadParameter(problem, context, option)
    return click.ClickException(str(error))


def reply_to(text: str, run: Callable[[str], Json], show: Callable[[Json], None], as_json: bool) -> None:
    """Show the reply to a text or, for -, print a line of JSON for each line of standard input."""
    if text != "-":
        (output.print_json if as_json else show)(run(text))
        return
    for line in piped_lines(sys.stdin.buffer):
        try:
            output.print_json(run(decoded(line).strip()))
        except CopilotError as error:
            output.print_json({"error": {"code": error.code, "message": str(error)}})
