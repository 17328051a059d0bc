"""Requests to Ollama or an OpenAI-compatible server."""

import json
import time
import urllib.error
import urllib.request
from dataclasses import dataclass, field
from http.client import HTTPException, HTTPResponse
from typing import Any

from copilot_core.errors import ModelUnavailableError
from copilot_core.json_text import parse_json

_MOST_BYTES = 64 * 2**20


@dataclass(frozen=True)
class ModelServer:
    provider: str
    url: str
    model: str
    api_key: str | None = field(repr=False)

    @property
    def is_ollama(self) -> bool:
        return self.provider == "ollama"

    def address(self, ollama_path: str, openai_path: str) -> str:
        if self.is_ollama:
            return f"{self.url}/api/{ollama_path}"
        return f"{self.url.removesuffix('/v1')}/v1/{openai_path}"

    def post(self, address: str, fields: dict[str, Any], seconds: float) -> Any:
        body = json.dumps({"model": self.model, **fields}).encode()
        request = urllib.request.Request(address, body, {"Content-Type": "application/json"})
        if self.api_key:
            request.add_unredirected_header("Authorization", f"Bearer {self.api_key}")
        deadline = time.monotonic() + seconds
        try:
            with urllib.request.urlopen(request, timeout=seconds) as response:
                return parse_json(_read_by(deadline, response))
        except urllib.error.HTTPError as error:
            advice = "Check the API key." if error.code in (401, 403) else f"Does it have {self.model!r}?"
            raise ModelUnavailableError(
                f"{address} answered {error.code} {error.reason}. {advice}"
            ) from error
        except TimeoutError as error:
            raise ModelUnavailableError(f"{address} did not answer within {seconds:g} s.") from error
        except (OSError, HTTPException) as error:
            raise ModelUnavailableError(
                f"Cannot reach {address}: {getattr(error, 'reason', error)}."
            ) from error
        except ValueError as error:
            raise ModelUnavailableError(f"{address} did not reply with JSON: {error}.") from error


def _read_by(deadline: float, response: HTTPResponse) -> bytes:
    """The socket's timeout starts anew with each byte, so a server that trickles would never meet it."""
    received = bytearray()
    while part := response.read1():
        if time.monotonic() > deadline:
            raise TimeoutError
        received += part
        if len(received) > _MOST_BYTES:
            raise ValueError(f"it is larger than {_MOST_BYTES // 2**20} MB")
    return bytes(received)
