"""What the user chose in the integration's options."""

import os
from typing import Annotated, Literal
from urllib.parse import urlsplit

from msgspec import Meta, Struct

from copilot_core.errors import InvalidRequestError
from copilot_core.inputs import Check, FieldError, Many, Name, Text, checked, read


def _address(value: object) -> str:
    url: str = read(Name, value)
    try:
        parts = urlsplit(url)
    except ValueError as error:
        raise FieldError(f"is not a web address: {error}") from error
    if parts.scheme not in ("http", "https") or not parts.hostname:
        raise FieldError("expected an address that starts with http:// or https://")
    return url.rstrip("/")


class _WithKey(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    api_key: Text | None = None

    def __repr__(self) -> str:
        return f"{type(self).__name__}(…)"  # The key must not end up in a log.


class EmbeddingSettings(_WithKey, frozen=True):
    provider: Literal["local", "ollama", "openai", "none"] = "local"
    folder: Name | None = None
    url: Annotated[str, Check(_address)] | None = None
    model: Name | None = None

    def __post_init__(self) -> None:
        if self.provider in ("ollama", "openai") and not (self.url and self.model):
            raise FieldError(f"the {self.provider} provider needs a url and a model")


class LanguageModelSettings(_WithKey, frozen=True):
    provider: Literal["ollama", "openai"]
    url: Annotated[str, Check(_address)]
    model: Name
    enable_llm_thinking: bool = False


class Settings(Struct, frozen=True):
    learn_days: Annotated[int, Meta(ge=7, le=400)] = 90
    # None keeps history until the size cap is reached.
    keep_days: Annotated[int, Meta(ge=30, le=3650)] | None = None
    max_size_mb: Annotated[int, Meta(ge=50, le=100_000)] = 1024
    program_users: Many[Name] = ()
    ignored_users: Many[Name] = ()
    # None leaves the choice to the sidecar's environment.
    embedding: EmbeddingSettings | None = None
    language_model: LanguageModelSettings | None = None

    def __post_init__(self) -> None:
        if self.keep_days and self.keep_days < self.learn_days:
            raise FieldError("must be at least learn_days", ".keep_days")


def embedding_from_environment() -> EmbeddingSettings:
    fields = EmbeddingSettings.__struct_fields__
    variables = {name: f"HOME_COPILOT_EMBEDDING_{name.upper()}" for name in fields}
    variables["provider"] = "HOME_COPILOT_EMBEDDING"
    given = {name: os.environ.get(key) or None for name, key in variables.items()}
    try:
        return checked(EmbeddingSettings, given)
    except InvalidRequestError as error:
        raise InvalidRequestError(f"The HOME_COPILOT_EMBEDDING variables are wrong: {error}.") from error
