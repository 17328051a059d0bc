"""What users decide about suggestions and findings."""

import time
from typing import Annotated

from msgspec import Meta, Struct

from copilot_core.checkup.dismissals import claims_of
from copilot_core.checkup.model import Finding, Undone, id_of
from copilot_core.checkup.presenting import FindingPresenter
from copilot_core.checkup.reader import FindingReader
from copilot_core.checkup.replies import ShownFinding
from copilot_core.checkup.store import FindingStore
from copilot_core.checkup.what_if import best_advice, variants_for
from copilot_core.home.privacy import digest
from copilot_core.home.reader import Readers
from copilot_core.home.scope import ADMIN, ANYONE
from copilot_core.home.store import HomeStore
from copilot_core.inputs import Name, Request
from copilot_core.language.wording import HOME_LOCALE, Language, Locale
from copilot_core.news.store import MOST_AT_ONCE, News, NewsStore
from copilot_core.progress import no_progress
from copilot_core.services.refreshing import refresh
from copilot_core.services.wiring import Services
from copilot_core.suggestions.decisions import SuggestionStatus
from copilot_core.suggestions.listing import shown_suggestions
from copilot_core.suggestions.presenting import ShownSuggestion
from copilot_core.suggestions.reader import SuggestionReader
from copilot_core.suggestions.store import SuggestionStore
from copilot_core.times import DAY_SECONDS

# A finding that comes and goes is news at most this often.
_QUIET_SECONDS = 7 * DAY_SECONDS


class UpdateSuggestion(Request):
    suggestion_id: Name
    status: SuggestionStatus
    days: Annotated[int, Meta(ge=1, le=365)] | None = None
    undo: bool = False
    user_id: Name | None = None
    language: Language | None = None


class UpdatedSuggestion(Struct):
    suggestion: ShownSuggestion | None


class DismissFinding(Request):
    finding_id: Name
    undo: bool = False
    language: Language | None = None


class DismissedFinding(Struct):
    finding: ShownFinding


def update_suggestion(services: Services, request: UpdateSuggestion) -> UpdatedSuggestion:
    """Decides on a suggestion. `undo` takes back the decision that gave it this status."""
    store, key = services[SuggestionStore], request.suggestion_id
    with services.storage.write():
        if request.undo:
            store.undo(key, request.status)
        else:
            store.decide(key, request.status, request.days, request.user_id, time.time())
        refresh(services)
        readers = services.readers(ADMIN)
        reader = readers[SuggestionReader]
        listed = [each for each in (*reader.listed, *reader.watched) if key in each.proposal.ids]
        shown = shown_suggestions(readers, listed, Locale(language=request.language))
    return UpdatedSuggestion(shown[0] if shown else None)


def dismiss_finding(services: Services, request: DismissFinding) -> DismissedFinding:
    """Dismisses a finding, or with `undo` takes that back."""
    services[FindingStore].renew(no_progress)
    with services.storage.write():
        services[FindingStore].dismiss(request.finding_id, undo=request.undo)
        readers = services.readers(ADMIN)
        until, listed = readers[FindingReader].ranked()
        finding, status = next(pair for pair in listed if id_of(pair[0]) == request.finding_id)
        shown = FindingPresenter(readers, Locale(language=request.language), until).finding(finding, status)
    announce_findings(services)
    return DismissedFinding(shown)


def announce_findings(services: Services) -> None:
    """Bring the count of findings and the news up to date. Writes nothing unless they change."""
    store, now = services[FindingStore], time.time()
    basis = store.basis
    store.renew(services.hooks.progress)
    with services.storage.write():
        # Or the study would be made again in here, while events wait. The job is woken anew.
        if store.basis != basis:
            return
        store.settle_dismissals()
        (until, listed), announced = services.readers(ADMIN)[FindingReader].ranked(), store.announced.all()
        present = {key for finding, status in listed if status != "dismissed" for key in finding.keys}
        store.announced.remove(
            k for k, at in announced.items() if k not in present and now - at > _QUIET_SECONDS
        )
        # Those that wait are not announced later, or each dismissal would bring another notice.
        fresh = [f for f, status in listed if status == "open" and announced.keys().isdisjoint(f.keys)]
        store.announced.add(present - announced.keys(), now)
        services[NewsStore].tell(
            _news_of(services.readers(ANYONE), each, until) for each in fresh[:MOST_AT_ONCE]
        )
        store.open_count.set(sum(status == "open" for _, status in listed))
        home = services[HomeStore].home
        told = [
            (status, sorted(claims_of(home, each)), isinstance(each, Undone) and store.advice_for(each))
            for each, status in listed
        ]
        store.digest.set(digest(repr(told)))


def try_changes(services: Services) -> None:
    """Have Home Assistant replay other values for the automations that people undo."""
    store = services[FindingStore]
    store.renew(services.hooks.progress)
    with services.readers(ADMIN).snapshot() as readers:
        _, listed = readers[FindingReader].ranked()
    for found in (each for each, status in listed if status == "open" and isinstance(each, Undone)):
        if found.setting or not store.is_due_for_trying(found):
            continue
        basis = store.basis
        if (variants := variants_for(readers, found)) is None:
            return
        with readers.snapshot() as fresh:
            # Otherwise something may have been forgotten meanwhile.
            if store.basis == basis and found.device in fresh.home.entity_ids_by_ref:
                store.keep_advice(found, best_advice(fresh, found, variants))
        announce_findings(services)


def _news_of(readers: Readers, finding: Finding, until: float) -> News:
    if not (visible := readers[FindingReader].limited(finding)):
        return News("finding", id_of(finding))
    shown = FindingPresenter(readers, HOME_LOCALE, until).finding(visible, "open")
    named = [each.entity_id for each in shown.automations]
    named += [each["entity_id"] for each in shown.evidence.get("entities", ())]
    present = tuple(filter(readers.home.entities.__contains__, named))
    return News("finding", id_of(finding), shown.title, present)
