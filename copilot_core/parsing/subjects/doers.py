"""Tells who did something from whose thing it is: "did Emma turn off Leo's lamp?"."""

from contextlib import suppress
from dataclasses import replace

from msgspec import structs

from copilot_core.home.model import AUTOMATION_DOMAINS, domain_of
from copilot_core.parsing.mention import Mention
from copilot_core.parsing.question import Doubt, Meant, Setting
from copilot_core.parsing.subjects.finding import Finder
from copilot_core.parsing.subjects.matching import NameMatch, preferring
from copilot_core.parsing.subjects.parts import NamePart, typed
from copilot_core.parsing.subjects.people import is_at_home
from copilot_core.parsing.subjects.said import ClauseSaid
from copilot_core.parsing.subjects.wish import Wish
from copilot_core.parsing.words import at

# Home Assistant cannot know who changed these.
_ONLY_OBSERVED = {"sensor", "binary_sensor", "person", "device_tracker", "sun", "weather", "event"}


def with_its_doer(said: ClauseSaid, wish: Wish, mention: Mention, setting: Setting) -> Meant:
    # "And the lamp?" keeps the doer, and "is it on?" does not.
    is_kept = wish.is_bare and not (mention.quantity or said.aspects) and mention.need in ("any", "states")
    by: str | None = said.sense.by or (mention.like.subject.by if mention.like and is_kept else None)
    if said.doer and wish.says_change and (called := _called(said.doer, setting)):
        by = called
    elif said.doer:
        # "Die Lampe von Emma"
        said = replace(said, names=tuple((*name, *said.doer) for name in said.names or [()]))
    doers = [part for part in said.parts if part not in said.doer and _is_a_doer(part, said)]

    def find(own: ClauseSaid, doer: str | None, *, must_be_known: bool = False) -> Meant:
        def done(meant: Meant) -> Meant:
            if must_be_known and not is_operated(meant):
                raise Doubt("cannot_tell", typed(doers))
            me = setting.names.asker if said.sense.people == "me" and not mention.is_condition else None
            known = doer or (me.key if me and wish.says_change and is_operated(meant) else None)
            return (
                replace(meant, subject=structs.replace(meant.subject, by=known), says_change=True)
                if known
                else meant
            )

        return Finder(own, wish, mention, setting, done).meant()

    if not doers:
        return find(said, by)
    rest = replace(
        said, names=tuple(filter(None, ((*(p for p in name if p not in doers),) for name in said.names)))
    )
    left, people = (
        NameMatch(rest.parts, setting),
        {each.key for each in doers[0].people if all(each in part.people for part in doers)},
    )
    if left.is_only_place and wish.is_of_presence and not (mention.quantity or said.aspects):
        # We know who is at home, but not who is in a room.
        raise Doubt("cannot_tell", typed(doers))
    if left.missing and is_at_home(wish) is not None and not any(part.is_of_a_home for part in left.parts):
        # It may be a place: "when did Kim leave work?".
        raise Doubt("unclear", typed(left.missing))
    if wish.says_change and len(people) == 1:
        is_their_own = said.sense.owner == "they" and not any(word.text == "s" for word in said.words)
        return find(said if is_their_own else rest, people.pop(), must_be_known=True)
    with suppress(Doubt):
        return find(said, by)
    # "Did Kim leave the light on?" asks for no more than whether it is on.
    meant = find(rest, by)
    if not (meant.says_state and any(each.state == "away" for each in wish.maybe)):
        raise Doubt("cannot_tell", typed(doers))
    return meant


def _is_a_doer(part: NamePart, said: ClauseSaid) -> bool:
    """As against a word of a thing's name: "Emma's lamp", "Emmas Lampe", "the Emma lamp"."""
    if not part.people or part.words[0] not in said.words:
        return False
    word = part.words[0]
    following = at(said.words, said.words.index(word) + 1)
    is_surname = any(following in other.words for other in said.parts if other.people)
    is_plain = any(word.text in wording for person in part.people for wording in person.wordings)
    # A nickname, unless it is a German possessive.
    is_plain |= not word.text.endswith("s")
    is_in_a_name = word.is_name or word.place in said.name_places
    return (
        is_plain
        and following.text != "s"
        and (not is_in_a_name or is_surname or _ends_a_full_name(part, said))
    )


def _ends_a_full_name(part: NamePart, said: ClauseSaid) -> bool:
    position = said.parts.index(part)
    return position > 0 and not set(said.parts[position - 1].people).isdisjoint(part.people)


def _called(parts: tuple[NamePart, ...], setting: Setting) -> str | None:
    """The id of the person or the automation."""
    if len(parts[0].people) == 1:
        return parts[0].people[0].key
    match = NameMatch(parts, setting)
    found = preferring([item for item in match.items if item.domain in AUTOMATION_DOMAINS], match.names_whole)
    return found[0].key if len(found) == 1 else None


def is_operated(meant: Meant) -> bool:
    is_derived = meant.subject.aspect in ("heating", "cooling", "battery_change") or meant.has_runs
    return not is_derived and all(domain_of(key) not in _ONLY_OBSERVED for key in meant.entity_ids)
