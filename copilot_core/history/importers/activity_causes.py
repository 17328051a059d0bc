"""Turns what an Activity download says of a change's context into its cause."""

from bisect import bisect_right
from collections import defaultdict
from collections.abc import Sequence
from typing import Literal, NamedTuple

from copilot_core.history.importers.happenings import trigger_of
from copilot_core.history.model import Cause, Change, Context, Run
from copilot_core.home.model import domain_of
from copilot_core.home.privacy import digest
from copilot_core.inputs import ENTITY_ID
from copilot_core.times import Micros

RUN_KINDS: dict[str, Literal["automation", "script"]] = {"automation": "automation", "script": "script"}
_STARTS_ANY_SCRIPT = ("turn_on", "toggle")


class RowOrigin(NamedTuple):
    """The columns context_user_id and so on: the first thing that happened in a row's context."""

    user_id: str
    event_type: str
    domain: str
    service: str
    entity_id: str
    state: str
    source: str

    @property
    def calls_a_script(self) -> bool:
        return self.domain == "script" and bool(self.service)

    @property
    def actor(self) -> str | None:
        """The automation or script, where it is named."""
        if self.calls_a_script:
            is_generic = self.service in (*_STARTS_ANY_SCRIPT, "turn_off", "reload")
            named = "" if is_generic else f"script.{self.service}"
        else:
            # With a state, it is an entity whose change this one followed.
            named = "" if self.state else self.entity_id
        return named if domain_of(named) in RUN_KINDS and ENTITY_ID.fullmatch(named) else None


class Explained(NamedTuple):
    """A run is named by its context, from which the store works out the cause."""

    context: Context | None = None
    cause: Cause | None = None


# A device that confirms a command late looks the same, and the file has no commands to tell by.
BY_THE_DEVICE = Explained(cause=Cause("device", probable=True))


class Runs:
    """Those that the file lists, and those that only the context of a change tells of."""

    def __init__(self) -> None:
        self._by_origin: dict[tuple[str, str], list[Run]] = defaultdict(list)
        self.listed: list[Run] = []
        self.implied: dict[str, Run] = {}

    def add(self, entity_id: str, at: Micros, context_id: str, source: str, origin: RowOrigin | None) -> None:
        run = _run(entity_id, at, context_id, source, origin.user_id if origin else "")
        self.listed.append(run)
        keys = {(entity_id, source), (entity_id, "")}
        if origin and origin.calls_a_script and not origin.actor:
            keys.add((origin.service, origin.user_id))
        for key in keys:
            _insert(self._by_origin[key], run)

    def explain(self, origin: RowOrigin | None, at: Micros) -> Explained:
        """`origin` is None where the file lacks those columns."""
        if origin is None:
            return Explained()
        if not any(origin):
            return BY_THE_DEVICE
        if actor := origin.actor:
            run = _latest(self._by_origin[actor, origin.source], at) or self._imply(actor, at, origin)
            return Explained(run.context)
        if origin.calls_a_script and origin.service in _STARTS_ANY_SCRIPT:
            if started := _latest(self._by_origin[origin.service, origin.user_id], at):
                return Explained(started.context)
            return Explained(cause=Cause("script", user_id=origin.user_id or None))
        if origin.user_id:
            # What follows another entity's change is credited to whoever changed that.
            return Explained(cause=Cause("user", bool(origin.entity_id), origin.user_id))
        return Explained()

    def implied_by(self, changes: Sequence[Change]) -> list[Run]:
        ids = dict.fromkeys(change.context.id for change in changes if change.context)
        return [self.implied[context_id] for context_id in ids if context_id in self.implied]

    def _imply(self, entity_id: str, at: Micros, origin: RowOrigin) -> Run:
        run = _run(entity_id, at, "", origin.source, origin.user_id)._replace(is_implied=True)
        return self.implied.setdefault(run.context.id, run)


def _run(entity_id: str, at: Micros, context_id: str, source: str, user_id: str) -> Run:
    kind, context_id = RUN_KINDS[domain_of(entity_id)], context_id or _made_up_id(entity_id, at)
    if kind == "script":
        return Run(kind, at, Context(context_id, None, user_id or None), entity_id)
    # An automation's rows name the user who changed its trigger, and who did not run it.
    return Run(kind, at, Context(context_id), entity_id, *trigger_of(source))


def _made_up_id(entity_id: str, at: Micros) -> str:
    """The same at each import, and without the entity's id, which must not outlive the entity."""
    return f"activity-{digest(f'{entity_id} {at}')[:18]}"


def _insert(runs: list[Run], run: Run) -> None:
    runs.insert(bisect_right(runs, run.at, key=lambda each: each.at), run)


def _latest(runs: Sequence[Run], at: Micros) -> Run | None:
    index = bisect_right(runs, at, key=lambda run: run.at)
    return runs[index - 1] if index else None
