"""Lists and dismisses findings, keeps their count, and tells the news when one appears."""

import time
from collections.abc import Mapping
from typing import Any

from copilot_core import validation as v
from copilot_core.checkup.dismissals import claims_of
from copilot_core.checkup.model import STATUSES, id_of
from copilot_core.home.privacy import digest
from copilot_core.home.scope import Scope, View
from copilot_core.jobs import news
from copilot_core.jobs.stores import Stores
from copilot_core.language.locale import Locale
from copilot_core.language.wording import language_name
from copilot_core.progress import Progress, no_progress

# A finding that comes and goes is news at most this often.
_QUIET_SECONDS = 7 * 86400


_LISTING = v.record(
    {"status": v.one_of(*STATUSES), "limit": v.whole_number(1, 100), "offset": v.whole_number(0, 10**6)},
    {"now": v.moment},
)
_DISMISSAL = v.record({"finding_id": v.name, "undo": v.flag}, {"language": language_name})


def list_findings(
    stores: Stores, fields: Mapping[str, object], locale: Locale, scope: Scope
) -> dict[str, Any]:
    given = v.validated(_LISTING, fields)
    with stores.storage.snapshot():
        view, now = View(stores.homes.home, scope), given.get("now")
        seconds = now and now.replace(tzinfo=now.tzinfo or view.home.time_zone).timestamp()
        page = slice(given["offset"], given["offset"] + given["limit"])
        return stores.checkup.listing(view, locale, seconds, given["status"], page)


def dismiss_finding(stores: Stores, fields: Mapping[str, object]) -> dict[str, Any]:
    given = v.validated(_DISMISSAL, fields)
    finding = stores.checkup.dismiss(given["finding_id"], given.get("language"), undo=given["undo"])
    check(stores, no_progress)
    return {"finding": finding}


def check(stores: Stores, progress: Progress) -> None:
    """Bring the count and the news up to date. Writes nothing unless they change."""
    checkup, storage, now = stores.checkup, stores.storage, time.time()
    checkup.renew(progress)  # A study must not hold up the writers.
    with storage.write():
        checkup.settle_dismissals()
        listed, announced = checkup.current(), checkup.announced.all()
        standing = {key for finding, status in listed if status != "dismissed" for key in finding.keys}
        checkup.announced.remove(
            key for key, at in announced.items() if key not in standing and now - at > _QUIET_SECONDS
        )
        # Those that wait are not announced later, or each dismissal would bring another notice.
        fresh = [f for f, status in listed if status == "open" and announced.keys().isdisjoint(f.keys)]
        checkup.announced.add(standing - announced.keys(), now)
        if fresh:
            anyone = View(stores.homes.home, Scope())
            told = [("finding", id_of(f), *checkup.headline(anyone, f)) for f in fresh[: news.MOST_AT_ONCE]]
            news.tell(stores, told)
        if (count := sum(status == "open" for _, status in listed)) != count_open(stores):
            storage.set_fact("open_findings", count)
        said = [(status, sorted(claims_of(stores.homes.home, finding))) for finding, status in listed]
        # Open screens load again when this changes.
        storage.set_fact("findings_revision", digest(repr(said)))


def count_open(stores: Stores) -> int:
    return int(stores.storage.fact("open_findings", 0))
