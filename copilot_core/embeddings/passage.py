"""A piece of the home in words: what is embedded and searched."""

from dataclasses import dataclass
from functools import lru_cache
from typing import Literal

from copilot_core.language.tokens import tokens

PassageType = Literal["state_snapshot", "pattern", "user_pref", "context", "thing"]


@dataclass(frozen=True)
class Passage:
    type: PassageType
    # Unique within the type: an entity id, a habit's id, and so on.
    key: str
    # What is embedded. People's names are already replaced.
    text: str
    # The three fields of the full-text index, as made by `terms`.
    names: str
    place: str = ""
    details: str = ""
    # The entities that it reveals. Only those who may see them all may see it.
    entity_ids: tuple[str, ...] = ()
    user_id: str | None = None
    # What a result shows of it, where nothing else stands behind the passage.
    shown: str = ""


# All passages are written anew at each change of the home, while events wait.
@lru_cache(16_384)
def terms(*texts: str | None) -> str:
    """A line for each text, with a space between its tokens and a bar between a token's terms."""
    lines = (" ".join("|".join(token.terms) for token in tokens(text)) for text in texts if text)
    return "\n".join(dict.fromkeys(line for line in lines if line))
