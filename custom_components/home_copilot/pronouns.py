"""Finds the "it" or "them" in an order, in English and German."""

import re
from typing import Final, NamedTuple

_PLURAL: Final = (
    "(?:all|both) of them|them (?:all|both)|them|(?:sie|die) (?:alle|beide)|alle beide"
    "|those|these|both|beide|alle"
)
# "Sie" may be one lamp or several, and after "können" it is the listener.
_EITHER: Final = "(?<!en )sie|die"
_SINGULAR: Final = "(?:that|this) one|it|that|this|es|ihn|das|den"
# These are as often an article, and then a name follows.
_ARTICLES: Final = frozenset({"that", "this", "those", "these", "both", "das", "die", "den", "beide", "alle"})
_NO_NAME: Final = re.compile(
    r"$|(?:on|off|up|down|to|open|shut|closed|please|bitte|mal|heller|dunkler|lauter|leiser|öffnen|schlie\w+"
    r"|(?:an|aus|ein|ab|auf|zu|hoch|runter)(?:schalten|machen|fahren|drehen|sperren|schließen)?)\b",
    re.IGNORECASE,
)
_PRONOUN: Final = re.compile(
    rf"\b(?:(?P<several>{_PLURAL}|{_EITHER})|{_SINGULAR})\b(?!['’]| (?:is|was|ist|war|wird)\b)",  # noqa: RUF001
    re.IGNORECASE,
)
# Home Assistant has no sentences with these.
_FILLER: Final = re.compile(
    r"^(?:(?:ok|okay|and|so|yes|no|well|thanks|und|ja|nein|gut|danke|also)\b[ ,.!]*)+"
    r"|\b(?:back|again|too|as well|now|then|just|wieder|auch|jetzt|dann|doch|noch)\b",
    re.IGNORECASE,
)
_LOOSE_VERB: Final = re.compile(r"\b(?:shut|power|put|flip)(?= .*\b(?:on|off)\b)", re.IGNORECASE)
# "Schalten Sie es aus", for which it has none either.
_FORMAL_VERB: Final = re.compile(r"\b(schalt|mach|fahr|öffn|schließ|stell|stopp)en sie\b", re.IGNORECASE)
_NEW_CLAUSE: Final = re.compile(r"\b(?:and|because|if|when|und|weil|wenn)\b", re.IGNORECASE)
_MOST_WORDS_BEFORE: Final = 5


class Reference(NamedTuple):
    """A sentence, around its pronoun."""

    before: str
    after: str
    may_be_several: bool

    def naming(self, name: str) -> str:
        return f"{self.before} {name} {self.after}".strip()


def find_reference(text: str) -> Reference | None:
    plain = _FORMAL_VERB.sub(r"\1e", _LOOSE_VERB.sub("turn", _FILLER.sub("", text.strip())))
    plain = " ".join(plain.split()).strip(" ,.!?")
    for found in _PRONOUN.finditer(plain):
        before, after = plain[: found.start()].strip(), plain[found.end() :].strip(" ,")
        if len(before.split()) > _MOST_WORDS_BEFORE or _NEW_CLAUSE.search(before):
            return None
        if found[0].lower() not in _ARTICLES or _NO_NAME.match(after):
            return Reference(before, after, found["several"] is not None)
    return None


def means_all(reply: str) -> bool:
    return bool(re.fullmatch(rf"\W*(?:all|{_PLURAL})(?:\W+(?:please|bitte))?\W*", reply, re.IGNORECASE))
