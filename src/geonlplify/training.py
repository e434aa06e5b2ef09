"""Augmentation inside a training loop, with fresh variants in every epoch."""

import sys
from collections.abc import Mapping
from ctypes import c_longlong
from dataclasses import replace
from multiprocessing.context import get_spawning_popen
from multiprocessing.sharedctypes import RawValue
from typing import Any

from geonlplify.checks import as_texts, check_integer, check_lengths, refuse
from geonlplify.options import RowOptions
from geonlplify.pipeline import Pipeline
from geonlplify.tables import documents
from geonlplify.text.randomness import TextRandom

_NO_EPOCH = -1


class _SharedEpoch:
    """In shared memory: a DataLoader's persistent workers keep their first copy of a transform."""

    def __init__(self, epoch: int = _NO_EPOCH) -> None:
        self.cell = RawValue(c_longlong, epoch)

    def __reduce__(self) -> tuple[Any, ...]:
        # Shared memory can be handed only to a process that is starting. Any other copy is its own.
        if get_spawning_popen():
            return _SharedEpoch, (), vars(self)
        return _SharedEpoch, (self.cell.value,)


class FreshVariants:
    """A transform for `Dataset.set_transform` or a PyTorch dataset. It never adds or drops a row.

    It takes a text, a list of texts, or a dict with the augmenter's text columns. Every call draws
    anew; after `set_epoch`, the result depends only on the seed, the epoch and the text.
    """

    def __init__(self, options: RowOptions, pipeline: Pipeline, probability: float) -> None:
        if not isinstance(probability, int | float) or not 0 <= probability <= 1:
            refuse("probability", "from 0 to 1", probability)
        for name in "where", "balance", "spans":
            if getattr(options, name) is not None:
                refuse(name, "None for on_the_fly, which sees only texts", getattr(options, name))
        if pipeline.wants_corpus:
            refuse("pool", "'world' or a list of places for on_the_fly", "corpus")
        self._text, self._pipeline, self._probability = options.text, pipeline, probability
        self._epoch, self._calls = _SharedEpoch(), 0

    def set_epoch(self, epoch: int) -> None:
        check_integer("epoch", epoch, 0)
        self._epoch.cell.value = epoch

    def __call__(self, batch: Any) -> Any:
        if isinstance(batch, str):
            return self._swap([[batch]])[0][0]
        if hasattr(batch, "columns"):
            refuse(
                "batch",
                "a text, a list of texts or a dict; use augment() for a table",
                batch,
                TypeError,
            )
        if not isinstance(batch, Mapping):
            return self._swap([list(batch)])[0]
        text = self._text
        names = [name for name in ([text] if isinstance(text, str) else text) if name in batch]
        if not names and len(batch) > 1:  # `dataset["label"]` brings one column, without the text
            refuse("text", f"one of the batch's columns, {list(batch)}", text)
        if names and (isinstance(batch[names[0]], str) or not hasattr(batch[names[0]], "__len__")):
            swapped = [column[0] for column in self._swap([[batch[name]] for name in names])]
        else:
            swapped = self._swap([list(batch[name]) for name in names]) if names else []
        return {**batch, **dict(zip(names, swapped, strict=True))}

    def _swap(self, columns: list[list[Any]]) -> list[list[Any]]:
        salt = f"{self._pipeline.seed} {self._round()}"
        texts = list(map(as_texts, columns))
        joined = documents.join(texts, range(len(texts[0])))
        check_lengths(joined)
        rngs = [TextRandom(salt, text) for text in joined]
        rows = [row for row, rng in enumerate(rngs) if rng.random() < self._probability]
        pipeline = replace(self._pipeline, seed=salt, n=1)
        for row, draft in zip(rows, pipeline.run([joined[row] for row in rows]), strict=True):
            if variants := draft.variants:
                text, swaps, _ = variants[rngs[row].below(len(variants))]
                parts = documents.take_apart([column[row] for column in texts], text, swaps)
                for column, (part, own) in zip(columns, parts, strict=True):
                    column[row] = part if own else column[row]
        return columns

    def _round(self) -> object:
        if self._epoch.cell.value != _NO_EPOCH:
            return self._epoch.cell.value
        self._calls += 1
        # A DataLoader's workers start each epoch from a copy of this object, but with a new seed.
        worker = (
            sys.modules["torch"].utils.data.get_worker_info() if "torch" in sys.modules else None
        )
        return self._calls, worker and worker.seed
