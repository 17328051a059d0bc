"""Embeddings from Ollama or an OpenAI-compatible server."""

import json
import urllib.error
import urllib.request
from collections.abc import Sequence
from http.client import HTTPException
from typing import Any

import numpy as np
from numpy.typing import NDArray

from copilot_core.errors import ModelUnavailableError

_SECONDS_FOR_ONE = 10
_SECONDS_FOR_MANY = 120
# Some servers fail on a text beyond their model's window, and none of ours needs more.
_LONGEST_TEXT = 1000


class EmbeddingClient:
    def __init__(self, provider: str, url: str, model: str, api_key: str | None) -> None:
        self.name = f"{provider}:{model}"
        self._model, self._api_key, self._is_ollama = model, api_key, provider == "ollama"
        self._url = f"{url}/api/embed" if self._is_ollama else f"{url.removesuffix('/v1')}/v1/embeddings"

    def embed(self, texts: Sequence[str]) -> NDArray[np.float32]:
        reply = self._post([text[:_LONGEST_TEXT] for text in texts])
        try:
            if self._is_ollama:
                rows = reply["embeddings"]
            else:
                rows = [item["embedding"] for item in sorted(reply["data"], key=lambda item: item["index"])]
            vectors = np.array(rows, np.float32).reshape(len(texts), -1)
        except (KeyError, TypeError, ValueError) as error:
            raise ModelUnavailableError(f"{self._url} did not reply with embeddings.") from error
        lengths = np.linalg.norm(vectors, axis=1, keepdims=True)
        if len(rows) != len(texts) or not (np.isfinite(lengths) & (lengths > 0)).all():
            raise ModelUnavailableError(f"{self._url} replied with unusable embeddings.")
        return np.asarray(vectors / lengths, np.float32)

    def _post(self, texts: list[str]) -> Any:
        body = json.dumps({"model": self._model, "input": texts}).encode()
        request = urllib.request.Request(self._url, body, {"Content-Type": "application/json"})
        if self._api_key:
            request.add_unredirected_header("Authorization", f"Bearer {self._api_key}")
        timeout = _SECONDS_FOR_ONE if len(texts) == 1 else _SECONDS_FOR_MANY
        try:
            with urllib.request.urlopen(request, timeout=timeout) as response:
                return json.load(response)
        except urllib.error.HTTPError as error:
            advice = "Check the API key." if error.code in (401, 403) else f"Does it have {self._model!r}?"
            raise ModelUnavailableError(
                f"{self._url} answered {error.code} {error.reason}. {advice}"
            ) from error
        except (OSError, HTTPException) as error:
            reason = getattr(error, "reason", error)
            raise ModelUnavailableError(f"Cannot reach {self._url}: {reason}.") from error
        except ValueError as error:
            raise ModelUnavailableError(f"{self._url} did not reply with JSON.") from error
