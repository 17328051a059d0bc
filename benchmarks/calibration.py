"""Fits the weights of a match's confidence, and shows how well the present ones are calibrated.

Each question is asked twice: as it is, and with its entity hidden, when every match is wrong.
"""

import json
import tempfile
from pathlib import Path

import numpy as np
import yaml
from numpy.typing import NDArray

from copilot_core.copilot import Copilot, Scope
from copilot_core.embeddings.reader import Match, PassageReader
from copilot_core.language.tokens import tokens

Array = NDArray[np.float64]
_DATA = yaml.safe_load((Path(__file__).parent / "data" / "questions.yaml").read_bytes())
_RANKS = 3
_RIDGE = 0.02


def _matches(copilot: Copilot) -> list[tuple[Match, bool]]:
    cases = [
        (text, key, hide)
        for key, row in _DATA["entities"].items()
        for text in row[3]
        for hide in (False, True)
    ]
    judged = []
    for text, wanted, hide in cases + [(text, None, False) for text in _DATA["unanswerable"]]:
        visible = frozenset(_DATA["entities"]) - ({wanted} if hide else set())
        readers = copilot.backend.services.readers(Scope(admin=True, entity_ids=visible))
        found = readers[PassageReader].search(text, tokens(text), _RANKS)[:_RANKS]
        judged += [(match, match.passage.key == wanted) for match in found]
    return judged


def _logistic_fit(features: Array, right: Array) -> Array:
    weights = np.zeros(features.shape[1])
    for _ in range(50):
        chance = 1 / (1 + np.exp(-features @ weights))
        curvature = features.T * (chance * (1 - chance)) @ features + _RIDGE * np.eye(len(weights))
        weights -= np.linalg.solve(curvature, features.T @ (chance - right) + _RIDGE * weights)
    return weights


def main() -> None:
    entities = [
        {"entity_id": key, "name": name, "area": area, "device_class": device_class}
        for key, (name, area, device_class, _) in _DATA["entities"].items()
    ]
    for provider in ("local", "none"):
        with tempfile.TemporaryDirectory() as folder, Copilot(folder) as copilot:
            (home := Path(folder) / "home.json").write_text(json.dumps({"entities": entities}))
            copilot.set_settings({"embedding": {"provider": provider}})
            copilot.import_files([], home=home)
            copilot.search("warm up")
            judged = _matches(copilot)
        right = np.array([is_right for _, is_right in judged], np.float64)
        features = np.array([[1, m.words.coverage, m.words.naming, m.lead] for m, _ in judged])
        weights = _logistic_fit(features, right).round(1)
        print(f"{provider}: constant, coverage, naming, lead: {weights}")
        confidence = np.array([match.confidence for match, _ in judged])
        for low in (0, 0.25, 0.5, 0.75):
            band = (confidence >= low) & (confidence < low + 0.25)
            if band.any():
                said, was = confidence[band].mean(), right[band].mean()
                print(f"  said {said:.2f}, right {was:.2f} ({band.sum()} matches)")


if __name__ == "__main__":
    main()
