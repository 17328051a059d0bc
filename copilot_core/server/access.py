"""The token, and the note by which commands find a running server."""

import json
import logging
import os
import secrets
from contextlib import suppress
from pathlib import Path

from copilot_core.errors import StorageError

_LOGGER = logging.getLogger(__name__)
_TOKEN_FILE = "token"
_ADDRESS_FILE = "server.json"


def api_token(folder: Path) -> str:
    """From the environment, else from the data folder, where it is made on first use."""
    if token := os.environ.get("HOME_COPILOT_TOKEN", "").strip():
        return token
    path = folder / _TOKEN_FILE
    try:
        if not path.exists() or not path.read_text().strip():
            folder.mkdir(parents=True, exist_ok=True, mode=0o700)
            _write_privately(path, secrets.token_urlsafe(32))
        return path.read_text().strip()
    except OSError as error:
        raise StorageError(f"Cannot keep the token in {path}: {error.strerror}.") from error


def announce_locally(folder: Path, url: str, token: str) -> None:
    try:
        _write_privately(folder / _ADDRESS_FILE, json.dumps({"url": url, "token": token}))
    except OSError as error:
        _LOGGER.warning("Commands will not find this server. Cannot write to %s: %s.", folder, error.strerror)


def withdraw(folder: Path) -> None:
    with suppress(OSError):
        (folder / _ADDRESS_FILE).unlink()


def announced_server(folder: Path) -> tuple[str, str] | None:
    """The address and token of the server that last said it uses this folder."""
    try:
        note = json.loads((folder / _ADDRESS_FILE).read_bytes())
    except (FileNotFoundError, ValueError):  # A power cut can leave it empty.
        return None
    return note["url"], note["token"]


def _write_privately(path: Path, text: str) -> None:
    draft = path.with_suffix(".new")
    draft.touch(mode=0o600)
    draft.write_text(text)
    draft.replace(path)
