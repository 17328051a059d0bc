"""What the user chose in the integration's options."""

import os
from dataclasses import asdict, dataclass, field
from urllib.parse import urlsplit

import voluptuous as vol

from copilot_core import validation as v
from copilot_core.errors import InvalidRequestError
from copilot_core.llm.chat_client import ChatClient
from copilot_core.llm.model_server import ModelServer
from copilot_core.storage.database import Cached, Storage


@dataclass(frozen=True)
class EmbeddingSettings:
    provider: str = "local"
    folder: str | None = None
    url: str | None = None
    model: str | None = None
    api_key: str | None = field(default=None, repr=False)


@dataclass(frozen=True)
class LanguageModelSettings:
    provider: str
    url: str
    model: str
    api_key: str | None = field(default=None, repr=False)
    enable_llm_thinking: bool = False


@dataclass(frozen=True)
class Settings:
    learn_days: int = 90
    keep_days: int = 400
    max_size_mb: int = 1024
    program_users: tuple[str, ...] = ()
    ignored_users: tuple[str, ...] = ()
    # None leaves the choice to the sidecar's environment.
    embedding: EmbeddingSettings | None = None
    language_model: LanguageModelSettings | None = None


def _url(value: object) -> str:
    url = v.name(value)
    try:
        parts = urlsplit(url)
    except ValueError as error:
        raise vol.Invalid(f"is not a web address: {error}") from error
    if parts.scheme not in ("http", "https") or not parts.hostname:
        raise vol.Invalid("expected an address that starts with http:// or https://")
    return url.rstrip("/")


def _complete(embedding: EmbeddingSettings) -> EmbeddingSettings:
    if embedding.provider in ("ollama", "openai") and not (embedding.url and embedding.model):
        raise vol.Invalid(f"the {embedding.provider} provider needs a url and a model")
    return embedding


_EMBEDDING_FIELDS = {
    "provider": v.one_of("local", "ollama", "openai", "none"),
    "folder": v.name,
    "url": _url,
    "model": v.name,
    "api_key": v.text,
}
_EMBEDDING = vol.All(v.built(EmbeddingSettings, v.record({}, _EMBEDDING_FIELDS)), _complete)
_LANGUAGE_MODEL = v.record(
    {"provider": v.one_of("ollama", "openai"), "url": _url, "model": v.name},
    {"api_key": v.text, "enable_llm_thinking": v.flag},
)
_SETTINGS = v.record(
    {},
    {
        "learn_days": v.whole_number(7, 400),
        "keep_days": v.whole_number(30, 3650),
        "max_size_mb": v.whole_number(50, 100_000),
        "program_users": v.list_of(v.name),
        "ignored_users": v.list_of(v.name),
        "embedding": _EMBEDDING,
        "language_model": v.built(LanguageModelSettings, _LANGUAGE_MODEL),
    },
    ignore_extra=True,
)


def parse_settings(data: object) -> Settings:
    settings = Settings(**v.validated(_SETTINGS, data))
    if settings.keep_days < settings.learn_days:
        raise InvalidRequestError("keep_days: must be at least learn_days")
    return settings


class SettingsStore:
    def __init__(self, storage: Storage) -> None:
        self._storage = storage
        self._cached = Cached(storage, ["settings"], self._load)

    @property
    def current(self) -> Settings:
        return self._cached.get()

    @property
    def embedding(self) -> EmbeddingSettings:
        return self.current.embedding or _embedding_from_environment()

    @property
    def chat(self) -> ChatClient | None:
        if not (chosen := self.current.language_model):
            return None
        return ChatClient(ModelServer(chosen.provider, chosen.url, chosen.model, chosen.api_key))

    def replace(self, settings: Settings) -> None:
        with self._storage.write():
            if self._storage.set_fact("settings", asdict(settings)):
                self._storage.touch("settings")

    def _load(self) -> Settings:
        return parse_settings(self._storage.fact("settings", {}))


def _embedding_from_environment() -> EmbeddingSettings:
    variables = {name: f"HOME_COPILOT_EMBEDDING_{name.upper()}" for name in _EMBEDDING_FIELDS}
    variables["provider"] = "HOME_COPILOT_EMBEDDING"
    chosen = {name: os.environ.get(variable) or None for name, variable in variables.items()}
    try:
        embedding: EmbeddingSettings = v.validated(_EMBEDDING, chosen)
    except InvalidRequestError as error:
        raise InvalidRequestError(f"The HOME_COPILOT_EMBEDDING variables are wrong: {error}.") from error
    return embedding
