"""Failures in the terms of the cards, which show a state for each code."""

from typing import Final, NamedTuple

from ..client import SidecarError
from ..runtime import NotLoadedError

FAILURES: Final = (SidecarError, NotLoadedError)


class Refusal(NamedTuple):
    code: str
    message: str


def refusal(err: SidecarError | NotLoadedError) -> Refusal:
    if isinstance(err, NotLoadedError):
        return Refusal("not_loaded", str(err))
    if err.sidecar_code:
        return Refusal(err.sidecar_code, str(err))
    # The error's own text may hold the sidecar's address, which is for admins.
    return Refusal("offline", f"There is no connection to the sidecar ({err.code}).")
