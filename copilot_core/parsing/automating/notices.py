"""Reads whom a wish wants told, and in which words."""

from collections.abc import Sequence

from copilot_core.habits.rules.model import Notice
from copilot_core.home.model import Entity, Home
from copilot_core.parsing.automating.marks import Marked, has, without, words_of
from copilot_core.parsing.automating.reading import WishReading
from copilot_core.parsing.question import Doubt
from copilot_core.parsing.words import shown


def notice_of(run: Sequence[Marked], reading: WishReading) -> tuple[Notice, list[Marked]]:
    """`run` is without its times. It also gives the words of the message."""
    home, names = reading.setting.readers.home, reading.setting.names
    persons = [each for each in home.personal_entities if each.domain == "person"]
    is_reminder, is_quoted = (
        has(run, "reminds"),
        any(word.lead.strip()[-1:] in '"“„«' for word in words_of(run) if word.is_name and word.lead.strip()),
    )
    named: list[Entity] = []
    message: list[Marked] = []
    for position, each in enumerate(run):
        called = [names.items[key].entity for key in names.called(each.words[0].text)]
        if (each.mark.says or each.words[0].text == "to" == each.words[-1].text) and run[position + 1 :]:
            message = [e for e in run[position + 1 :] if not e.mark.tells]
            break
        if people := [entity for entity in called if entity and entity.domain == "person"]:
            named += people
        elif each.mark.recipient:
            is_mine = each.mark.recipient == "me"
            named += [p for p in persons if not is_mine or (p.user_id and p.user_id == home.scope.user_id)]
        elif without([each], "tells", "filler", "polite", "modal", "link", "orders"):
            message = [e for e in run[position:] if not e.mark.tells]
            if not (is_reminder or is_quoted):
                raise Doubt("unclear", (shown(words_of(message)),))
            break
    if not named and not any(names.called(each.words[0].text) for each in run[: len(run) - len(message)]):
        named = [each for each in persons if each.user_id and each.user_id == home.scope.user_id]
    users = {each.user_id for each in named} | ({home.scope.user_id} if not named else set())
    phones = _phones(home, users - {None}, {key for each in named for key in each.trackers})
    text = shown(words_of(message))
    return Notice(f"{text[:1].upper()}{text[1:]}" or None, phones), message


def _phones(home: Home, user_ids: set[str | None], trackers: set[str]) -> tuple[str, ...]:
    """Of an account's devices, those that tell where its person is come before a tablet on the wall."""
    carried = {home.entities[key].device_id for key in trackers if key in home.entities} - {None}
    signed_in = {key for key, device in home.devices.items() if device.user_id in user_ids}
    notifiers = [entity for entity in home.entities.values() if entity.domain == "notify"]
    found = ([each.entity_id for each in notifiers if each.device_id in ids] for ids in (carried, signed_in))
    return tuple(next(filter(None, found), ()))
