"""A row of the table: what an operation takes and gives, who may call it, and how long it may take."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property, partial
from inspect import getdoc
from types import NoneType
from typing import Annotated, Any, Literal, get_type_hints

from msgspec import Struct, defstruct, structs

from copilot_core.errors import InvalidRequestError
from copilot_core.home.reader import Readers
from copilot_core.home.scope import ADMIN, Scope
from copilot_core.inputs import Check, checked, fields_of, read
from copilot_core.json_object import Json
from copilot_core.progress import Hooks
from copilot_core.rag.models import RAGResult

# Also one that a program has built, which msgspec would take on trust.
_CheckedScope = Annotated[Scope, Check(partial(read, Scope))]


@dataclass
class Operation:
    """As an attribute of a `Client`, it is a method that takes the request's fields."""

    # Its annotations give the types, and its docstring says what it does. If it takes `Readers`, anyone may
    # call it, and it sees only their scope. If it takes `Services`, it is for admins.
    run: Callable[[Any, Any], Any]
    # By default, the name of its row.
    route: str = ""
    method: Literal["GET", "POST", "PUT"] = "POST"
    # It may take minutes. If it is scoped, it opens its own snapshots, so that none stays open long.
    is_slow: bool = False
    # It needs vectors, unless its `text` is empty.
    searches: bool = False
    # Its files are sent as multipart, since a path in JSON would name one on the sidecar's machine.
    is_upload: bool = False
    # Home Assistant is first asked to send what is waiting, so that it sees the light that was just switched
    # or the area that was just made. Not for the operations by which Home Assistant connects and sends.
    catches_up: bool = True
    # In Python, the request is one argument of this name.
    argument: str | None = None

    def __set_name__(self, _owner: type, name: str) -> None:
        access, self.request, self.reply = get_type_hints(self.run).values()
        self.name, self.route, self.summary = name, self.route or name, getdoc(self.run) or ""
        self.is_scoped = access is Readers
        self.changes = not self.is_scoped and self.method != "GET"

    def __get__(self, client: "Client", _owner: type) -> Callable[..., Any]:
        def method(*values: Any, **named: Any) -> Any:
            hooks = Hooks(on_event=named.pop("on_event", None), cancelled=named.pop("cancelled", None))
            reply = client.call(self, self._body(values, named), hooks)
            return (
                RAGResult(**reply) if self.reply is RAGResult else None if self.reply is NoneType else reply
            )

        method.__doc__ = self.summary
        return method

    def parse(self, body: object) -> tuple[Any, Scope]:
        """The request, and who asks. Without a `scope`, the caller holds the token or folder: an admin."""
        if not self.is_scoped:
            return checked(self.request, body), ADMIN
        fields = structs.asdict(checked(self._with_scope, body))
        scope = fields.pop("scope")
        return self.request(**fields), scope or ADMIN

    @cached_property
    def _with_scope(self) -> type:
        scope = ("scope", _CheckedScope | None, None)
        return defstruct(self.name, [scope], bases=(self.request,), kw_only=True)

    def _body(self, values: tuple[Any, ...], named: Json) -> object:
        names = [self.argument] if self.argument else fields_of(self.request)
        if len(values) > len(names):
            raise TypeError(f"{self.name}() takes at most {len(names)} positional arguments")
        fields = dict(zip(names, values, strict=False), **named)
        if fields.get("scope", ADMIN) is None:
            # Most likely a look-up that has failed, which must not make an admin of the asker.
            raise InvalidRequestError("scope: expected a Scope, not None")
        whole = fields.pop(self.argument, {}) if self.argument else {}
        whole = structs.asdict(whole) if isinstance(whole, Struct) else whole
        return whole | fields if isinstance(whole, dict) else whole


@dataclass(eq=False)
class Client:
    """`call` carries an operation out, here or on a server, and returns the JSON of its reply."""

    call: Callable[[Operation, object, Hooks], Json]
