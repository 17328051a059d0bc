"""Runs an XLM-RoBERTa sentence encoder in NumPy, straight from its safetensors file."""

import hashlib
import json
import logging
import os
import struct
import weakref
from collections.abc import Sequence
from functools import cache
from itertools import accumulate, pairwise
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from copilot_core.errors import ModelUnavailableError

Matrix = NDArray[np.float32]

_LOGGER = logging.getLogger(__name__)
DEFAULT_MODEL = "ibm-granite/granite-embedding-107m-multilingual"
_REVISION = "d6cffd338414d6a1c1f5decfad5fec62eebc90d5"
_FILES = ("config.json", "model.safetensors", "sentencepiece.bpe.model")
_WORD_TABLE = "embeddings.word_embeddings.weight"
_START, _END, _UNKNOWN = 0, 2, 3
_FIRST_POSITION = 2


def default_model_folder() -> Path:
    """The default model in Hugging Face's cache, downloaded if it is not there yet."""
    os.environ.setdefault("HF_HUB_DISABLE_TELEMETRY", "1")
    from huggingface_hub import hf_hub_download, try_to_load_from_cache

    # It would log each of its retries, to its own handler and to ours.
    logging.getLogger("huggingface_hub").setLevel(logging.ERROR)

    def fetch(name: str) -> str:
        if isinstance(cached := try_to_load_from_cache(DEFAULT_MODEL, name, revision=_REVISION), str):
            return cached
        _announce_once()
        return hf_hub_download(DEFAULT_MODEL, name, revision=_REVISION)

    try:
        paths = [fetch(name) for name in _FILES]
    except Exception as error:  # The hub client passes on the errors of whichever HTTP library it uses.
        raise ModelUnavailableError(
            f"Could not download {DEFAULT_MODEL} ({type(error).__name__}). "
            "Check the internet connection, or name a folder that holds the model."
        ) from error
    return Path(paths[0]).parent


@cache
def _announce_once() -> None:
    _LOGGER.warning("Downloading the embedding model (219 MB), which is then kept.")


class _Tensors:
    def __init__(self, path: Path) -> None:
        self._file = os.open(path, os.O_RDONLY)
        # Not at Python's exit, when a background job may still be reading.
        weakref.finalize(self, os.close, self._file).atexit = False
        size = os.fstat(self._file).st_size
        (header_size,) = struct.unpack("<Q", os.pread(self._file, 8, 0))
        self._header = json.loads(os.pread(self._file, min(header_size, 2**20), 8))
        self._header.pop("__metadata__", None)
        self._start = 8 + header_size
        if self._start + max(entry["data_offsets"][1] for entry in self._header.values()) > size:
            raise ValueError(f"{path.name} is cut off")
        self.names = list(self._header)
        self.fingerprint = hashlib.sha256(os.pread(self._file, 2**20, max(0, size - 2**20))).hexdigest()[:8]

    def whole(self, name: str) -> Matrix:
        start, end = self._header[name]["data_offsets"]
        return self._decoded(name, os.pread(self._file, end - start, self._start + start)).reshape(
            self._header[name]["shape"]
        )

    def rows(self, name: str, indexes: Sequence[int]) -> Matrix:
        start, end = self._header[name]["data_offsets"]
        width = (end - start) // self._header[name]["shape"][0]
        raw = b"".join(os.pread(self._file, width, self._start + start + index * width) for index in indexes)
        return self._decoded(name, raw).reshape(len(indexes), -1)

    def _decoded(self, name: str, raw: bytes) -> Matrix:
        if (dtype := self._header[name]["dtype"]) == "BF16":
            # NumPy has no bfloat16, which is the upper half of a float32.
            return (np.frombuffer(raw, "<u2").astype(np.uint32) << np.uint32(16)).view(np.float32)
        return np.frombuffer(raw, {"F32": "<f4", "F16": "<f2"}[dtype]).astype(np.float32)


class LocalModel:
    def __init__(self, folder: Path, title: str) -> None:
        import sentencepiece

        if missing := [name for name in _FILES if not (folder / name).is_file()]:
            raise ModelUnavailableError(f"The model folder {folder} lacks {', '.join(missing)}.")
        try:
            config = json.loads((folder / "config.json").read_bytes())
            if config["model_type"] != "xlm-roberta":
                raise ValueError(f"it is a {config['model_type']} model, and only xlm-roberta runs here")
            self._layers, self._heads = config["num_hidden_layers"], config["num_attention_heads"]
            self._epsilon = config["layer_norm_eps"]
            self._most_pieces = config["max_position_embeddings"] - _FIRST_POSITION - 2
            self._tensors = _Tensors(folder / "model.safetensors")
            # The word table is four fifths of the model, so its rows are read as they are needed.
            self._weights = {
                name: self._tensors.whole(name) for name in self._tensors.names if name != _WORD_TABLE
            }
            self._pieces = sentencepiece.SentencePieceProcessor(
                model_file=str(folder / "sentencepiece.bpe.model")
            )
            self.embed([""])
        except (OSError, ValueError, KeyError, TypeError, RuntimeError, struct.error) as error:
            raise ModelUnavailableError(f"Cannot load the model in {folder}: {error}.") from error
        self.name = f"{title}@{self._tensors.fingerprint}"

    def embed(self, texts: Sequence[str]) -> Matrix:
        """All texts go through the dense layers as one long sequence, so none needs padding."""
        encoded = [self._token_ids(text) for text in texts]
        spans = list(pairwise([0, *accumulate(map(len, encoded))]))
        positions = [position + _FIRST_POSITION for ids in encoded for position in range(len(ids))]
        hidden = (
            self._tensors.rows(_WORD_TABLE, [token for ids in encoded for token in ids])
            + self._weights["embeddings.position_embeddings.weight"][positions]
            + self._weights["embeddings.token_type_embeddings.weight"][0]
        )
        hidden = self._normalised(hidden, "embeddings")
        for number in range(self._layers):
            layer = f"encoder.layer.{number}"
            # A text's vector is that of its first token, so the last layer computes no others.
            firsts_only = number == self._layers - 1
            attended = self._attend(hidden, spans, f"{layer}.attention.self", firsts_only)
            if firsts_only:
                hidden = hidden[[start for start, _ in spans]]
            hidden = self._add_and_normalise(hidden, attended, f"{layer}.attention.output")
            widened = _gelu(self._dense(hidden, f"{layer}.intermediate.dense"))
            hidden = self._add_and_normalise(hidden, widened, f"{layer}.output")
        return np.asarray(hidden / np.linalg.norm(hidden, axis=1, keepdims=True), np.float32)

    def _token_ids(self, text: str) -> list[int]:
        # The model's vocabulary is SentencePiece's, moved up by one for its special tokens.
        pieces = self._pieces.encode(text)[: self._most_pieces]
        return [_START, *(piece + 1 if piece else _UNKNOWN for piece in pieces), _END]

    def _attend(
        self, hidden: Matrix, spans: Sequence[tuple[int, int]], name: str, firsts_only: bool
    ) -> Matrix:
        asking = hidden[[start for start, _ in spans]] if firsts_only else hidden
        query, key, value = (
            self._dense(rows, f"{name}.{part}").reshape(len(rows), self._heads, -1).swapaxes(0, 1)
            for part, rows in (("query", asking), ("key", hidden), ("value", hidden))
        )
        query *= query.shape[2] ** -0.5
        attended = np.empty((len(asking), self._heads, query.shape[2]), np.float32)
        for number, (start, end) in enumerate(spans):
            own = slice(number, number + 1) if firsts_only else slice(start, end)
            # Keys run down the rows, because NumPy reduces over rows much faster than along them.
            shares = key[:, start:end] @ query[:, own].swapaxes(1, 2)
            shares -= shares.max(axis=1, keepdims=True)
            np.exp(shares, out=shares)
            mixed = shares.swapaxes(1, 2) @ value[:, start:end]
            attended[own] = (mixed / shares.sum(axis=1)[:, :, None]).swapaxes(0, 1)
        return attended.reshape(len(asking), -1)

    def _add_and_normalise(self, hidden: Matrix, update: Matrix, name: str) -> Matrix:
        summed = self._dense(update, f"{name}.dense")
        summed += hidden
        return self._normalised(summed, name)

    def _dense(self, hidden: Matrix, name: str) -> Matrix:
        # With the few tokens of a question, BLAS is nearly twice as fast with the weights on the left.
        result: Matrix = (self._weights[f"{name}.weight"] @ hidden.T).T
        result += self._weights[f"{name}.bias"]
        return result

    def _normalised(self, hidden: Matrix, name: str) -> Matrix:
        """In place, as is the rest: for a long text, fresh arrays cost more than the arithmetic."""
        hidden -= hidden.mean(axis=1, keepdims=True)
        variance = np.einsum("ij,ij->i", hidden, hidden) / hidden.shape[1]
        hidden /= np.sqrt(variance + self._epsilon)[:, None]
        hidden *= self._weights[f"{name}.LayerNorm.weight"]
        hidden += self._weights[f"{name}.LayerNorm.bias"]
        return hidden


def _gelu(values: Matrix) -> Matrix:
    """The usual tanh approximation, since NumPy has no error function."""
    result: Matrix = values * values
    result *= 0.7978845608 * 0.044715
    result += 0.7978845608
    result *= values
    np.tanh(result, out=result)
    result += 1
    result *= values
    result *= 0.5
    return result
