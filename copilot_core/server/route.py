"""A JSON route. Its handler runs in a worker thread."""

from collections.abc import Callable, Collection
from typing import Any, NamedTuple

from copilot_core import validation as v
from copilot_core.copilot import Copilot, RAGResult
from copilot_core.errors import InvalidRequestError
from copilot_core.home.scope import SCOPE
from copilot_core.json_text import parse_json


class Route(NamedTuple):
    method: str
    name: str
    handle: Callable[[Copilot, Any], dict[str, Any] | RAGResult | None]
    # Writes wait for each other, and must not take the threads that answer queries while they do.
    writes: bool = False

    def answer(self, copilot: Copilot, body: object) -> dict[str, Any]:
        reply = self.handle(copilot, body)
        return reply.as_dict() if isinstance(reply, RAGResult) else reply or {}


def taking(
    method: Callable[..., Any], required: Collection[str] = (), optional: Collection[str] = ()
) -> Callable[[Copilot, Any], Any]:
    """Pass the body's fields as arguments. `Copilot` checks their values."""

    def rules(names: Collection[str]) -> dict[str, Any]:
        return {name: SCOPE if name == "scope" else object for name in names}

    schema = v.record(rules(required), rules(optional))
    return lambda copilot, body: method(copilot, **v.validated(schema, body))


def parsed(body: bytes) -> Any:
    try:
        return parse_json(body) if body.strip() else {}
    except ValueError as error:
        raise InvalidRequestError(f"The body is not valid JSON: {error}") from error
