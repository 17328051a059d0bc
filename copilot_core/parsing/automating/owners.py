"""Gives "my room" and "her window" the names that they have in this home."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from copilot_core.home.model import Area
from copilot_core.language.tokens import concept_keys
from copilot_core.parsing.automating.marks import Marked, marked
from copilot_core.parsing.automating.notices import person_called
from copilot_core.parsing.cues import pieces_of
from copilot_core.parsing.question import Setting
from copilot_core.parsing.words import Word, at, cut, shown


def with_own_room(words: Sequence[Word], setting: Setting) -> Iterator[Word]:
    room, skipped = own_room(setting), 0
    pieces = pieces_of(words, setting.language, setting.names)
    for position, piece in enumerate(pieces):
        noun = pieces[position + 1] if pieces[position + 1 :] else None
        if skipped:
            skipped -= 1
        elif room and piece.cue.personal and noun and noun.cue.member == "room":
            typed, skipped = shown([*piece.words, *noun.words]), 1
            for number, word in enumerate(cut(room.name)):
                lead = "" if number else piece.words[0].lead
                yield replace(word, shown=typed, lead=lead, is_name=True, is_asked=piece.words[0].is_asked)
        else:
            yield from piece.words


def with_owners(words: Sequence[Word], setting: Setting) -> list[Word]:
    """In "when Kim opens her window" it is the window that opens, and Kim only tells which."""
    found, person = list(words), None
    for each in marked(words, setting.language):
        word, noun = each.words[0], at(words, each.words[-1].place + 1)
        is_owned = noun.is_name or concept_keys(noun.text, "kinds", "things")
        if person_called(Marked((word,)), setting) and not word.is_quoted:
            person = word
        elif person and each.mark.owns and is_owned and not (word.is_quoted or noun.follows_a_pause):
            found[word.place] = replace(word, text=person.text)
            between = words[person.place + 1 : word.place]
            if len(between) <= 1 and not any(one.follows_a_pause for one in (*between, word)):
                # Only the verb stands between, or in German nothing.
                is_addressed = any(e.mark.tells for e in marked(words[: person.place][-1:], setting.language))
                found[person.place] = person if is_addressed else replace(person, text="")
    return [word for word in found if word.text]


def own_room(setting: Setting) -> Area | None:
    """The one that bears the asker's name."""
    home, asker = setting.readers.home, setting.names.asker
    called = asker.spoken.split()[0].casefold() if asker else None
    rooms = [area for area in home.areas.values() if called and area.name.casefold().startswith(called)]
    return rooms[0] if len(rooms) == 1 else None
