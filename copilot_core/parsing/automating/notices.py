"""Reads whom a wish wants told, or on which speaker, and in which words."""

from collections.abc import Sequence
from itertools import takewhile

from msgspec import structs

from copilot_core.habits.rules.model import Notice
from copilot_core.home.model import Entity, Home, domain_of
from copilot_core.language.wording import Wording
from copilot_core.parsing.automating.marks import Marked, has, pieces_in, without, words_of
from copilot_core.parsing.automating.reading import WishReading
from copilot_core.parsing.cues import merged, subject_words
from copilot_core.parsing.mention import Mention
from copilot_core.parsing.question import Doubt, Setting
from copilot_core.parsing.subjects import loosely, sort_of
from copilot_core.parsing.words import shown

_NO_MESSAGE = ("tells", "filler", "polite", "modal", "link", "orders", "recipient", "phone", "with_reading")


def notice_of(
    run: Sequence[Marked], reading: WishReading, spoken_of: Sequence[str]
) -> tuple[Notice, list[Marked]]:
    """`run` is without its times, and `spoken_of` whom "her" may mean. It also gives the message."""
    setting, home = reading.setting, reading.setting.readers.home
    head, message = _without_message(run, setting)
    words = words_of(message)
    # Each part of a compound shows the whole.
    text = "".join(word.lead + word.shown for word in words[1:] if word.lead)
    text = f"{words[0].shown}{text}" if words else ""
    text = " ".join(text.split())
    rest = [each for each in without(head, *_NO_MESSAGE) if not person_called(each, setting)]
    # The "an" of "Warnung an Kim"
    rest = [] if all(each.mark.particle for each in rest) else rest
    is_a_sentence = not words or words[0].is_quoted or rest
    if is_a_sentence or (setting.language == "en" and not has(run, "reminds")):
        text = f"{text[:1].upper()}{text[1:]}"
    else:
        text = Wording(setting.language).say("wish.reminder", text=text)
    sensor = _sensor_of(rest, reading) if has(head, "reports") and not text else None
    if rest and not sensor:
        return _announcement(rest, text, reading), message
    if has(head, "speaks"):
        raise Doubt("which_device")
    persons = [each for each in home.personal_entities if each.domain == "person"]
    named = [person for each in head if (person := person_called(each, setting))]
    recipients = {each.mark.recipient for each in head}
    if "them" in recipients:
        if not (meant := [each for each in persons if each.entity_id in spoken_of]):
            raise Doubt("unclear", (shown(words_of(each for each in head if each.mark.recipient)),))
        named += meant
    is_mine = "me" in recipients or not named
    named += [
        p
        for p in persons
        if "us" in recipients or (is_mine and p.user_id and p.user_id == home.scope.user_id)
    ]
    phones = [key for person in named for key in _phones(home, person.user_id, person.trackers)]
    phones += _phones(home, home.scope.user_id, ()) if is_mine and not named else ()
    return Notice(text or None, tuple(dict.fromkeys(phones)), reading=sensor), message


def _without_message(run: Sequence[Marked], setting: Setting) -> tuple[list[Marked], list[Marked]]:
    if quoted := [each for each in run if each.words[0].is_quoted]:
        return without([each for each in run if each not in quoted], "says"), quoted
    for position, each in enumerate(run):
        rest = run[position:]
        is_plain = without([each], *_NO_MESSAGE) and not person_called(each, setting)
        is_told = has(run[:position], "tells")
        is_a_lead = each.mark.says or [word.text for word in each.words] == ["to"]
        if is_a_lead and rest[1:] and not (person_called(rest[1], setting) and has(rest[2:3], "phone")):
            return list(run[:position]), _own_words(rest[setting.language != "de" :])
        is_spoken = each.mark.speaks or (each.mark.tells and not has(run[:position], "tells", "recipient"))
        if (
            is_spoken
            and [e for e in without(run[:position], *_NO_MESSAGE) if not person_called(e, setting)]
            and not has(rest[1:2], "says")
        ):
            return list(run[: position + 1]), list(rest[1:])
        if (
            is_plain
            and not has(run, "speaks")
            and (has(run, "reminds") or (is_told and (has(rest[:1], "speaker") or has(rest[:4], "present"))))
        ):
            return list(run[:position]), _own_words(rest)
    return list(run), []


def _own_words(run: Sequence[Marked]) -> list[Marked]:
    """Without the wish's own last words: "… every day", "… an den Müll erinnern"."""
    ending = takewhile(lambda each: each.mark.tells or each.mark.recurs or each.mark.polite, reversed(run))
    return list(run[: len(run) - len(list(ending))])


def _sensor_of(names: Sequence[Marked], reading: WishReading) -> str | None:
    """For "send me the outside temperature"."""
    if not names:
        return None
    pieces = pieces_in(names, reading.setting)
    mention = Mention(subject_words(pieces), "readings", merged(pieces).quantity)
    if any(structs.replace(piece.cue, quantity=None, unit=None, measure=None).is_wish for piece in pieces):
        return None
    found = reading.members(reading.meant(names[0].place, mention), mention)
    sources = [source for member in found for source in member.sources]
    if len(sources) != 1 or sources[0].attribute or found[0].kind != "readings":
        raise Doubt("cannot_watch", (shown(mention.words),))
    return sources[0].entity_id


def _announcement(names: Sequence[Marked], text: str, reading: WishReading) -> Notice:
    setting, home, words = reading.setting, reading.setting.readers.home, words_of(names)
    about = None if sort_of(words, setting).strange else loosely(words, setting)
    keys = about.entity_ids or (home.entity_ids_of(about.place) if about.place else ()) if about else ()
    speakers = sorted(
        key for key in keys if domain_of(key) == "media_player" and home.entities[key].device_class != "tv"
    )
    if len(speakers) != 1:
        raise Doubt("unclear", (shown(words),))
    if not (voices := sorted(key for key in home.entities if domain_of(key) == "tts")):
        raise Doubt("no_voice")
    return Notice(text or None, speaker=speakers[0], voice=voices[0])


def person_called(one: Marked, setting: Setting) -> Entity | None:
    text, names = one.words[0].text, setting.names
    called = (names.items[key].entity for key in names.called(text) or names.called(text.removesuffix("s")))
    return next((entity for entity in called if entity and entity.domain == "person"), None)


def _phones(home: Home, user_id: str | None, trackers: Sequence[str]) -> list[str]:
    """Of an account's devices, those that tell where its person is come before a tablet on the wall."""
    carried = {home.entities[key].device_id for key in trackers if key in home.entities} - {None}
    signed_in = {key for key, device in home.devices.items() if user_id and device.user_id == user_id}
    notifiers = [entity for entity in home.entities.values() if entity.domain == "notify"]
    found = ([each.entity_id for each in notifiers if each.device_id in ids] for ids in (carried, signed_in))
    return next(filter(None, found), [])
