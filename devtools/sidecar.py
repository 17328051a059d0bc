"""The sidecar, run from its own environment as a user would run it."""

import os
import secrets
import subprocess
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from .process import HOST, PATIENCE_SECONDS, REPOSITORY, Server, ServerError
from .stored import Stored

COMMAND = REPOSITORY / ".venvs" / "sidecar" / "bin" / "home-copilot"


class Sidecar(Server):
    name = "The sidecar"

    def __init__(self, folder: Path, *, with_model: bool = False) -> None:
        super().__init__(folder / "sidecar.log")
        self.data = folder / "sidecar"
        self.stored = Stored(self.data)
        self.token = secrets.token_urlsafe(16)
        self._with_model = with_model

    def start(self, program: Sequence[str | Path] = (COMMAND,), **variables: str) -> None:
        """`program` stands in for `home-copilot`, and `variables` are added to its environment."""
        arguments: list[str | Path] = ["--data", self.data, "serve", "--host", HOST, "--port", str(self.port)]
        self._spawn([*program, *arguments], self._env() | variables)
        self.wait_for("its health check", lambda: self._request("/health"))

    def api(self, route: str, body: Any = None, *, method: str | None = None) -> Any:
        return self._request(f"/api/v1/{route}", body, token=self.token, method=method)

    def command(self, *arguments: str | Path) -> str:
        """Run `home-copilot` on this sidecar's data, and return its output."""
        command = [COMMAND, "--data", self.data, *arguments]
        done = subprocess.run(
            command, env=self._env(), capture_output=True, text=True, timeout=PATIENCE_SECONDS
        )
        if done.returncode:
            raise ServerError(f"home-copilot {arguments[0]} failed: {done.stderr}")
        return done.stdout

    def _env(self) -> dict[str, str]:
        env = {**os.environ, "HOME_COPILOT_TOKEN": self.token}
        env.pop("SUPERVISOR_TOKEN", None)  # Inside an add-on, it would announce itself to the real home.
        return env if self._with_model else {**env, "HOME_COPILOT_EMBEDDING": "none", "HF_HUB_OFFLINE": "1"}
