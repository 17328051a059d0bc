"""Makes the words of a wish, with everyday turns of phrase put as questions have them."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import cache

from copilot_core.language.lexicon import lexicon
from copilot_core.language.tokens import concept_keys
from copilot_core.language.wording import read_data
from copilot_core.parsing.automating.forbidding import with_limit_as_order
from copilot_core.parsing.automating.marks import Marked, has, marked, wish_words
from copilot_core.parsing.automating.owners import with_own_room, with_owners
from copilot_core.parsing.phrases import Phrases, spellings
from copilot_core.parsing.question import Setting
from copilot_core.parsing.reading import read_words
from copilot_core.parsing.times import take_times
from copilot_core.parsing.words import Word, at, cut, shown, with_numbers

# After "tell me:" comes a question, and after a whole wish its message.
_SHORTEST_WISH = 4
_ARROW = re.compile("->|=|\u2192")
_OWNED = ("own", "dock", "base", "station", "charger")
_AFTER_IS = ("still", "been", "done", "finished", "not")


def marked_words(text: str, setting: Setting) -> list[Marked]:
    language = setting.language
    words = read_words(text, language, setting.names, _known_words(language))
    words = [replace(word, lead=", ") if _ARROW.search(word.lead) else word for word in words]
    # "My phone" is where a notice goes, though it is also a thing's name.
    bare = marked([replace(word, is_name=word.is_quoted) for word in words], language)
    freed = {word.place for each in bare if each.mark.recipient and each.words[1:] for word in each.words}
    words = [replace(word, is_name=False) if word.place in freed else word for word in words]
    for step in (with_own_room, _reworded, _with_same_days, with_owners, with_limit_as_order):
        words = [replace(word, place=place) for place, word in enumerate(step(words, setting))]
    return marked(_with_message(words, language), language)


def _with_same_days(words: Sequence[Word], setting: Setting) -> Iterator[Word]:
    """ "On those days" are the days that were named before."""
    language = setting.language
    pause = next((n for n, word in enumerate(words) if word.follows_a_pause), 0)
    for each in marked(words, language):
        named = take_times(words[:pause], language)[0] if each.mark.same_days else None
        is_of_days = named and not any(said.hours for said in named.said)
        yield from (replace(word, lead=" ") for word in named.words) if named and is_of_days else each.words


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
        word.text.endswith("s") and word.text not in lexicon().fillers and concept_keys(word.text, "kinds")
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
    return [*words[:colon], *(replace(word, is_name=True, is_quoted=True) for word in words[colon:])]


@cache
def _rewordings(language: str) -> Phrases[str]:
    listed = read_data(language)["wish_rewordings"].items()
    return Phrases(
        {each: key for key, text in listed for phrase in text.split(",") for each in spellings(phrase)}
    )


@cache
def _known_words(language: str) -> frozenset[str]:
    return wish_words(language).union(*(phrase.split() for phrase in _rewordings(language).meanings))
