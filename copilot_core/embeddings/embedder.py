"""The embedding model that the settings ask for, or the reason why there is none."""

import logging
import threading
from collections.abc import Sequence
from functools import lru_cache
from pathlib import Path
from typing import Literal, Protocol

from copilot_core.embeddings.local_model import DEFAULT_MODEL, LocalModel, Matrix, default_model_folder
from copilot_core.errors import ModelUnavailableError
from copilot_core.home.settings import EmbeddingSettings
from copilot_core.language.wording import LANGUAGES, read_data
from copilot_core.llm.embedding_client import EmbeddingClient

_LOGGER = logging.getLogger(__name__)
_CACHED_QUESTIONS = 256


class Model(Protocol):
    name: str

    def embed(self, texts: Sequence[str]) -> Matrix:
        """One row of length 1 for each text."""


class Embedder:
    """A loaded model, with its cosines put on a scale that all models share."""

    def __init__(self, model: Model) -> None:
        self.embed = model.embed
        # Vectors of type `query` stay in memory: what people ask is never written to disk.
        self.embed_question = lru_cache(_CACHED_QUESTIONS)(lambda text: model.embed([text]))
        probes = dict(
            pair for code in LANGUAGES for each in read_data(code)["probes"] for pair in each.items()
        )
        vectors = model.embed([*probes, *probes.values()])
        cosines = vectors[: len(probes)] @ vectors[len(probes) :].T
        self._related = float(cosines.trace()) / len(probes)
        self._unrelated = float(cosines.sum() - cosines.trace()) / (cosines.size - len(probes))
        if self._related - self._unrelated < 0.01:
            raise ModelUnavailableError(f"{model.name} cannot tell texts apart. Is it an embedding model?")
        self.name, self.dimensions = model.name, vectors.shape[1]
        # A server may put another model behind the same name; at least another size must not get mixed in.
        self.identity = f"{self.name}/{self.dimensions}"

    def similarity(self, cosine: float) -> float:
        """About 0 for an unrelated pair, and 1 for a question and the thing that it is about."""
        return (cosine - self._unrelated) / (self._related - self._unrelated)


class EmbedderLoader:
    """Loads the model and holds it for all stores, or holds the reason why there is none."""

    def __init__(self) -> None:
        self.embedder: Embedder | None = None
        self.state: Literal["ready", "loading", "unavailable", "off"] = "loading"
        self.reason: str | None = "The model has not been loaded yet."
        self._settings: EmbeddingSettings | None = None
        self._loading = threading.Lock()

    def load(self, settings: EmbeddingSettings, *, retry: bool) -> None:
        """Follow the settings. This may take minutes, during which search works on full text."""
        with self._loading:
            if settings == self._settings and not (retry and self.state == "unavailable"):
                return
            if settings != self._settings:
                self.embedder, self._settings = None, settings
                self.state, self.reason = "loading", "The model is being downloaded or loaded."
            if settings.provider == "none":
                self.state, self.reason = "off", "Embeddings are switched off in the settings."
                return
            try:
                self.embedder = Embedder(_model(settings))
            except ModelUnavailableError as error:
                self._fail(error)
            else:
                self.state, self.reason = "ready", None

    def embed(self, embedder: Embedder, texts: Sequence[str] | str) -> Matrix | None:
        """Several texts, or one question. None if the model fails, which `state` then shows."""
        try:
            return embedder.embed_question(texts) if isinstance(texts, str) else embedder.embed(texts)
        except ModelUnavailableError as error:
            self._fail(error)
            return None

    def _fail(self, error: ModelUnavailableError) -> None:
        if self.state != "unavailable":
            _LOGGER.warning("Searching by full text only. %s", error)
        self.embedder, self.state, self.reason = None, "unavailable", str(error)


def _model(settings: EmbeddingSettings) -> Model:
    if settings.provider != "local":
        return EmbeddingClient(settings.provider, settings.url or "", settings.model or "", settings.api_key)
    if settings.folder:
        folder = Path(settings.folder).expanduser()
        return LocalModel(folder, folder.name)
    return LocalModel(default_model_folder(), DEFAULT_MODEL)
