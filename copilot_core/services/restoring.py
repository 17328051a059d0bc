"""Keeps forgotten what a backup brings back. Home Assistant holds a copy of the tombstones for that."""

from contextlib import suppress

from msgspec import Struct

from copilot_core.errors import StorageError
from copilot_core.home.privacy import is_listed
from copilot_core.home.store import HomeStore
from copilot_core.home.tombstones import Tombstone, identifiers_of, mark_of_letting_in
from copilot_core.inputs import Amount, Many, Request
from copilot_core.moods.store import MoodStore
from copilot_core.services.forgetting import erase, with_dependents
from copilot_core.services.wiring import Services


class Forgotten(Request, kw_only=True):
    tombstones: Many[Tombstone] = ()
    everything_before: Amount = 0.0


class AllForgotten(Struct):
    tombstones: list[Tombstone]
    everything_before: float


def share_forgotten(services: Services, earlier: Forgotten) -> AllForgotten:
    """All that is forgotten, as digests. Given an earlier reply, a restored sidecar forgets that again."""
    _forget_again(services, earlier)
    tombstones = services[HomeStore].tombstones
    with services.storage.snapshot():
        return AllForgotten(tombstones.of_forgetting, tombstones.everything_on_purpose_before)


def _forget_again(services: Services, copy: Forgotten) -> None:
    storage, tombstones = services.storage, services[HomeStore].tombstones
    # If this database is newer than the forgetting, its data was added on purpose and is kept.
    created_at = services.created_at.get()
    with storage.write():
        missed = tombstones.adopt(copy.tombstones)
        if missed_everything := copy.everything_before > tombstones.everything_before.get():
            tombstones.add_everything(copy.everything_before)
            if copy.everything_before > created_at:
                erase(services, everything=True)
        pasts = {each.digest for each in missed if not each.blocked and each.before > created_at}
        let_in = {each.digest for each in missed if mark_of_letting_in(each.blocked_with) in pasts}
        _erase_listed(
            services, {each.digest for each in missed if each.blocked} | let_in, keep_learning=False
        )
        _erase_listed(services, pasts, keep_learning=True)
        if let_in:
            services[HomeStore].is_described.set(False)
    if missed or missed_everything:
        # The feed waits for this reply, and a scrub that fails stays owed.
        with suppress(StorageError):
            storage.scrub_if_owed(wait_seconds=2)


def _erase_listed(services: Services, digests: set[str], *, keep_learning: bool) -> None:
    home = services[HomeStore].home
    candidates = [
        *(f"area:{key}" for key in home.areas),
        *(f"device:{key}" for key in home.devices),
        *(f"preference:{feedback.id}" for feedback in services[MoodStore].preferences),
    ]
    identifiers = [key for key in candidates if is_listed(digests, key)]
    entries = services[HomeStore].registry.directory.by_ref.values()
    named = [entry for entry in entries if is_listed(digests, *identifiers_of(entry.entity))]
    if identifiers or named:
        refs = {entry.ref for entry in with_dependents(services, named, keep_learning=keep_learning)}
        erase(services, refs, identifiers, only_past=keep_learning)
