"""Makes the words of a wish, with everyday turns of phrase put as questions have them."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from functools import cache

from copilot_core.language.tokens import concept_keys
from copilot_core.language.wording import read_data
from copilot_core.parsing.automating.marks import Marked, has, marked, wish_words
from copilot_core.parsing.phrases import Phrases, spellings
from copilot_core.parsing.question import Setting
from copilot_core.parsing.reading import read_words
from copilot_core.parsing.times import take_times
from copilot_core.parsing.words import Word, at, cut, shown, with_numbers

# After "tell me:" comes a question, and after a whole wish its message.
_SHORTEST_WISH = 4


def marked_words(text: str, setting: Setting) -> list[Marked]:
    language = setting.language
    words = read_words(text, language, setting.names, _known_words(language))
    # "My phone" is where a notice goes, though it is also a thing's name.
    bare = marked([replace(word, is_name=word.is_quoted) for word in words], language)
    freed = {word.place for each in bare if each.mark.recipient and each.words[1:] for word in each.words}
    words = [replace(word, is_name=False) if word.place in freed else word for word in words]
    plain = _numbered(_with_same_days(_numbered(_reworded(words, language)), language))
    return marked(_with_message(plain, language), language)


def _numbered(words: Iterable[Word]) -> list[Word]:
    return [replace(word, place=place) for place, word in enumerate(words)]


def _with_same_days(words: Sequence[Word], language: str) -> Iterator[Word]:
    """ "On those days" are the days that were named before."""
    for each in marked(words, language):
        named = take_times(words[: each.place], language)[0] if each.mark.same_days else None
        is_of_days = named and not any(said.hours for said in named.said)
        yield from (replace(word, lead=" ") for word in named.words) if named and is_of_days else each.words


def _reworded(words: Sequence[Word], language: str) -> Iterator[Word]:
    position = 0
    while position < len(words):
        length, other = _rewordings(language).at(words, position)
        first = words[position]
        # Typed without its apostrophe, "its" owns nothing.
        if (
            first.text == "its"
            and language == "en"
            and not concept_keys(at(words, position + 1).text, "kinds", "things")
        ):
            length, other = (
                (1, "it is") if other is None and at(words, position + 1).text != "own" else (length, other)
            )
        if other is None:
            yield first
        for number, word in enumerate(with_numbers(cut(other), language) if other else ()):
            typed = "" if number else shown(words[position : position + length])
            yield replace(word, shown=typed, lead=" " if number else first.lead, is_asked=first.is_asked)
        position += length or 1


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
