"""Embeddings from Ollama or an OpenAI-compatible server."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from copilot_core.errors import ModelUnavailableError
from copilot_core.llm.model_server import ModelServer

_SECONDS_FOR_ONE = 10
_SECONDS_FOR_MANY = 120
# Some servers fail on a text beyond their model's window, and none of ours needs more.
_LONGEST_TEXT = 1000


class EmbeddingClient:
    def __init__(self, provider: str, url: str, model: str, api_key: str | None) -> None:
        self.name = f"{provider}:{model}"
        self._server = ModelServer(provider, url, model, api_key)
        self._url = self._server.address("embed", "embeddings")

    def embed(self, texts: Sequence[str]) -> NDArray[np.float32]:
        seconds = _SECONDS_FOR_ONE if len(texts) == 1 else _SECONDS_FOR_MANY
        reply = self._server.post(self._url, {"input": [text[:_LONGEST_TEXT] for text in texts]}, seconds)
        try:
            if self._server.is_ollama:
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
