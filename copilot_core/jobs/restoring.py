"""Keeps forgotten what a backup brings back. Home Assistant holds a copy of the tombstones for that."""

from collections.abc import Sequence
from contextlib import suppress
from typing import NamedTuple

from copilot_core import validation as v
from copilot_core.errors import StorageError
from copilot_core.home.privacy import is_listed
from copilot_core.home.tombstones import Tombstone, identifiers_of, mark_of_letting_in
from copilot_core.jobs.forgetting import erase_everything, erase_forgotten, with_what_goes_along
from copilot_core.jobs.stores import Stores
from copilot_core.json_object import Json


class Copy(NamedTuple):
    tombstones: Sequence[Tombstone]
    everything_before: float


_TOMBSTONE = v.record({"digest": v.name, "before": v.number(0), "blocked": v.flag, "blocked_with": v.name})
_COPY = v.record({"tombstones": v.list_of(v.built(Tombstone, _TOMBSTONE)), "everything_before": v.number(0)})


def parse_copy(data: object) -> Copy:
    return Copy(**v.validated(_COPY, data))


def current_copy(stores: Stores) -> Json:
    tombstones = stores.homes.tombstones
    with stores.storage.snapshot():
        return {
            "tombstones": [tombstone._asdict() for tombstone in tombstones.of_forgetting],
            "everything_before": tombstones.everything_on_purpose_before,
        }


def forget_again(stores: Stores, copy: Copy) -> None:
    storage, tombstones = stores.storage, stores.homes.tombstones
    # What a database got that was begun after the forgetting, someone put there on purpose.
    created_at = storage.fact("created_at", 0.0)
    with storage.exclusive():
        with storage.write():
            missed = tombstones.adopt(copy.tombstones)
            if missed_everything := copy.everything_before > tombstones.everything_before:
                tombstones.add_everything(copy.everything_before)
                if copy.everything_before > created_at:
                    erase_everything(stores)
            pasts = {each.digest for each in missed if not each.blocked and each.before > created_at}
            let_in = {each.digest for each in missed if mark_of_letting_in(each.blocked_with) in pasts}
            _erase(stores, {each.digest for each in missed if each.blocked} | let_in, keep_learning=False)
            _erase(stores, pasts, keep_learning=True)
            if let_in:
                stores.homes.ask_for_description()
        if missed or missed_everything:
            # The feed waits for this reply, and a scrub that fails stays owed.
            with suppress(StorageError):
                storage.scrub_if_owed()


def _erase(stores: Stores, digests: set[str], *, keep_learning: bool) -> None:
    home = stores.homes.home
    candidates = [
        *(f"area:{key}" for key in home.areas),
        *(f"device:{key}" for key in home.devices),
        *(f"preference:{lesson.id}" for lesson in stores.moods.lessons.preferences),
    ]
    identifiers = [key for key in candidates if is_listed(digests, key)]
    entries = stores.homes.registry.directory.by_ref.values()
    named = [entry for entry in entries if is_listed(digests, *identifiers_of(entry.entity))]
    if identifiers or named:
        refs = {entry.ref for entry in with_what_goes_along(stores, named, keep_learning=keep_learning)}
        erase_forgotten(stores, identifiers, refs, keep_learning=keep_learning)
