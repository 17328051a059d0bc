"""Makes the words of a wish, with everyday turns of phrase put as questions have them."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import cache
from itertools import pairwise

from copilot_core.language.lexicon import lexicon
from copilot_core.language.tokens import concept_keys
from copilot_core.language.wording import Wording, read_data
from copilot_core.parsing.automating.cutting import FULL_STOP
from copilot_core.parsing.automating.forbidding import with_limit_as_order
from copilot_core.parsing.automating.marks import Marked, has, marked, wish_words
from copilot_core.parsing.automating.owners import with_own_room, with_owners
from copilot_core.parsing.cues import pieces_of
from copilot_core.parsing.phrases import Phrases, spellings
from copilot_core.parsing.question import Setting
from copilot_core.parsing.reading import read_words
from copilot_core.parsing.times import take_times
from copilot_core.parsing.times.vocabulary import terms_of
from copilot_core.parsing.words import NO_WORD, Word, at, cut, shown, with_numbers

# After "tell me:" comes a question, and after a whole wish its message.
_SHORTEST_WISH = 4
_ARROW = re.compile(r"\s(?:->|=>?|\u2192)\s")
# It would be taken for a date.
_LEVEL_AT_THE_END = re.compile(r"\b((?:to|auf) \d\d?\.\d)\.")
_LAST_HOUR = 24
_OWNED = ("own", "dock", "base", "station", "charger")
_AFTER_IS = ("still", "been", "done", "finished", "not")


def marked_words(text: str, setting: Setting) -> list[Marked]:
    language = setting.language
    text = _ARROW.sub(Wording(language).say("wish.then"), _LEVEL_AT_THE_END.sub(r"\1 .", text))
    words = read_words(text, language, setting.names, _known_words(language))
    # "My phone" is where a notice goes, though it is also a thing's name.
    bare = marked([replace(word, is_name=word.is_quoted) for word in words], language)
    freed = {word.place for each in bare if each.mark.recipient and each.words[1:] for word in each.words}
    words = [replace(word, is_name=False) if word.place in freed else word for word in words]
    for step in (
        with_own_room,
        _reworded,
        _with_hours,
        _with_dates,
        _with_same_days,
        with_owners,
        with_limit_as_order,
    ):
        words = [replace(word, place=place) for place, word in enumerate(step(words, setting))]
    return marked(_with_message(words, language), language)


def _with_same_days(words: Sequence[Word], setting: Setting) -> Iterator[Word]:
    """ "On those days" are the days that were named before."""
    language = setting.language
    run = marked(words, language)
    pause = next((e.place for e in run if e.words[0].follows_a_pause or e.mark.therefore), 0)
    for each in run:
        named = take_times(words[:pause], language)[0] if each.mark.same_days else None
        is_of_days = named and not any(said.hours for said in named.said)
        yield from (replace(word, lead=" ") for word in named.words) if named and is_of_days else each.words


def _with_hours(words: Sequence[Word], setting: Setting) -> Iterator[Word]:
    """In "zwischen elf und sechs jemand" the six counts nobody."""
    for position, word in enumerate(words):
        yield word
        lead, following = at(words, position - 3), at(words, position + 1)
        are_hours = all(each.number and each.number <= _LAST_HOUR for each in (word, at(words, position - 2)))
        if setting.language == "de" and lead.text == "zwischen" and are_hours and following.text != "uhr":
            cues = (each.cue for each in pieces_of([following], setting.language, setting.names))
            yield from (
                () if any(cue.limit_unit for cue in cues) else [Word("uhr", "", is_asked=word.is_asked)]
            )


def _with_dates(words: Sequence[Word], setting: Setting) -> Iterator[Word]:
    """The dot of "6. Januar" ends no sentence."""
    for before, word in pairwise([NO_WORD, *words]):
        is_of_a_date = before.form == "digits" and terms_of([word], setting.language)[0].means.month
        yield replace(word, lead=".") if is_of_a_date and "." in word.lead else word


def _reworded(words: Sequence[Word], setting: Setting) -> Iterator[Word]:
    position, language = 0, setting.language
    while position < len(words):
        length, other = _rewordings(language).at(words, position)
        first = words[position]
        if (
            other is None
            and language == "en"
            and (stem := _without_apostrophe(first, at(words, position + 1)))
        ):
            length, other = 1, f"{stem} is"
        if other is None:
            yield first
        for number, word in enumerate(with_numbers(cut(other), language) if other else ()):
            # Like the parts of a compound, each shows all that was typed.
            typed = shown(words[position : position + length])
            yield replace(word, shown=typed, lead="" if number else first.lead, is_asked=first.is_asked)
        position += length or 1


def _without_apostrophe(word: Word, following: Word) -> str | None:
    """The subject of "its been open" and of "the windows still open"."""
    if word.text == "its":
        is_an_owner = concept_keys(following.text, "kinds", "things") or following.text in _OWNED
        return None if is_an_owner else "it"
    is_plural = (
        word.text.endswith("s")
        and word.text not in lexicon().fillers
        and concept_keys(word.text[:-1], "kinds", "things")
    )
    return word.text[:-1] if is_plural and following.text in _AFTER_IS else None


def _with_message(words: list[Word], language: str) -> list[Word]:
    """What follows "announce:" is as good as quoted."""
    colon = next((n for n, word in enumerate(words) if ":" in word.lead), 0)
    head = marked(words[:colon], language)
    names_a_speaker = any("speaker" in concept_keys(word.text, "kinds") for word in words[:colon])
    if not has(head[-1:], "speaks", "says", "reminds") and not (
        has(head, "tells") and (names_a_speaker or len(head) > _SHORTEST_WISH)
    ):
        return words
    # A further sentence with an "if" belongs to the wish.
    starts = [n for n, word in enumerate(words) if n > colon and FULL_STOP.search(word.lead)]
    conditional = (
        a for a, b in pairwise([*starts, len(words)]) if has(marked(words[a:b], language), "joint")
    )
    end = next(conditional, len(words))
    return [
        *words[:colon],
        *(replace(w, is_name=True, is_quoted=True) for w in words[colon:end]),
        *words[end:],
    ]


@cache
def _rewordings(language: str) -> Phrases[str]:
    listed = read_data(language)["wish_rewordings"].items()
    return Phrases(
        {each: key for key, text in listed for phrase in text.split(",") for each in spellings(phrase)}
    )


@cache
def _known_words(language: str) -> frozenset[str]:
    return wish_words(language).union(*(phrase.split() for phrase in _rewordings(language).meanings))
