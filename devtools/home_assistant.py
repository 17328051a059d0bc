"""A throwaway Home Assistant: on loopback only, with no discovery, onboarded without a browser."""

import json
import os
import secrets
import shutil
import socket
import sys
import time
from pathlib import Path
from typing import Any

from .process import HOST, REPOSITORY, Server, ServerError

DEMO_HOME = REPOSITORY / "devtools" / "demo_home"
COMPONENTS = (REPOSITORY / "custom_components" / "home_copilot", DEMO_HOME)
# Not `default_config`, which would search the network for devices.
INTEGRATIONS = ("frontend", "recorder", "history", "logbook", "conversation", "sun")
CONFIGURATION = """\
homeassistant:
  name: Demo home
  latitude: 52.37
  longitude: 4.89
  elevation: 0
  unit_system: metric
  time_zone: Europe/Amsterdam
  country: NL
  currency: EUR
  language: {language}
automation: !include automations.yaml
recorder:
  purge_keep_days: 70
"""
TOKEN_RENEWAL_SECONDS = 600


class HomeAssistant(Server):
    """Runs in the Python that runs this code."""

    name = "Home Assistant"
    username = "demo"

    def __init__(self, folder: Path, *, port: int = 0, language: str = "en") -> None:
        super().__init__(folder / "home-assistant.log", port)
        self.config = folder / "home-assistant"
        self.password = secrets.token_hex(4)
        self.refresh_token: str | None = None
        self._language = language
        self._access_token = ""
        self._renew_at = 0.0

    def start(self) -> None:
        if self.refresh_token is None:
            self._write_config()
        env = {name: value for name, value in os.environ.items() if not name.startswith("SUPERVISOR")}
        self._spawn([sys.executable, "-m", "homeassistant", "--config", self.config, "--skip-pip"], env)
        if self.refresh_token is None:
            self._onboard()
        config = self.wait_for("its start", lambda: (now := self.api("config"))["state"] == "RUNNING" and now)
        if config["recovery_mode"]:
            raise ServerError(f"Home Assistant fell back to recovery mode; see {self.log}")

    def api(self, route: str, body: Any = None) -> Any:
        if time.monotonic() >= self._renew_at:
            self._access_token = self._grant("refresh_token", refresh_token=self.refresh_token)[
                "access_token"
            ]
            self._renew_at = time.monotonic() + TOKEN_RENEWAL_SECONDS
        return self._request(f"/api/{route}", body, token=self._access_token)

    def state(self, entity_id: str) -> str:
        return str(self.api(f"states/{entity_id}")["state"])

    def call(self, action: str, **data: Any) -> None:
        self.api(f"services/{action.replace('.', '/')}", data)

    def ask(self, action: str, **data: Any) -> Any:
        """Call an action that returns data."""
        return self.api(f"services/{action.replace('.', '/')}?return_response", data)["service_response"]

    def add_integration(self, domain: str, **answers: Any) -> None:
        """Go through a config flow of one form."""
        form = self.api("config/config_entries/flow", {"handler": domain})
        result = self.api(f"config/config_entries/flow/{form['flow_id']}", answers)
        if result["type"] != "create_entry" or result["result"]["state"] != "loaded":
            raise ServerError(f"Setting up {domain} failed: {result}; see {self.log}")

    def sign_in(self, username: str, password: str) -> str:
        """Return a refresh token."""
        client = {"client_id": f"{self.url}/"}
        start = {**client, "handler": ["homeassistant", None], "redirect_uri": client["client_id"]}
        flow = self._request("/auth/login_flow", start)["flow_id"]
        done = self._request(
            f"/auth/login_flow/{flow}", {**client, "username": username, "password": password}
        )
        return str(self._grant("authorization_code", code=done["result"])["refresh_token"])

    def _grant(self, grant_type: str, **fields: str | None) -> Any:
        form = {"grant_type": grant_type, "client_id": f"{self.url}/", **fields}
        return self._request("/auth/token", form, as_form=True)

    def _onboard(self) -> None:
        self.wait_for("onboarding", lambda: self._request("/api/onboarding"))
        client = {"client_id": f"{self.url}/"}
        owner = {
            "name": "Alex",
            "username": self.username,
            "password": self.password,
            "language": self._language,
        }
        code = self._request("/api/onboarding/users", {**owner, **client})["auth_code"]
        self.refresh_token = self._grant("authorization_code", code=code)["refresh_token"]
        self.api("onboarding/analytics", {})  # This marks the step as done, and opts in to nothing.
        self.api("onboarding/integration", {**client, "redirect_uri": client["client_id"]})

    def _write_config(self) -> None:
        (self.config / ".storage").mkdir(parents=True)
        # An `http:` block in YAML is only a trial, which gives way to all interfaces after five minutes.
        self._store("http", 1, {"server_host": [HOST], "server_port": self.port})
        # The shared HTTP client joins mDNS on every enabled adapter.
        self._store("core.network", 1, {"configured_adapters": [socket.if_indextoname(1)]})
        # Taking this step would set up weather, radio and speech services on the internet.
        self._store("onboarding", 4, {"done": ["core_config"]})
        # The marketplace starts by itself and polls the internet, unless its entry is disabled.
        marketplace = {
            "entry_id": "marketplace",
            "domain": "marketplace",
            "title": "Marketplace",
            "version": 1,
        }
        marketplace |= {"data": {}, "source": "system", "disabled_by": "user"}
        self._store("core.config_entries", 1, {"entries": [marketplace]})

        plain = "".join(f"{domain}:\n" for domain in INTEGRATIONS if f"\n{domain}:" not in CONFIGURATION)
        (self.config / "configuration.yaml").write_text(CONFIGURATION.format(language=self._language) + plain)
        shutil.copy(DEMO_HOME / "automations.yaml", self.config)
        for source in COMPONENTS:
            shutil.copytree(source, self.config / "custom_components" / source.name)

    def _store(self, key: str, version: int, data: Any) -> None:
        document = {"version": version, "minor_version": 1, "key": key, "data": data}
        (self.config / ".storage" / key).write_text(json.dumps(document))
