"""Augmentation inside a training loop, with fresh variants in every epoch."""

import sys
from collections.abc import Mapping
from ctypes import c_longlong
from dataclasses import fields, replace
from multiprocessing.context import get_spawning_popen
from multiprocessing.sharedctypes import RawValue
from typing import Any

from geonlplify.checks import as_texts, check_integer, check_lengths, refuse
from geonlplify.options import RowOptions
from geonlplify.pipeline import Pipeline
from geonlplify.tables.rows import rows_of
from geonlplify.tables.tagged import is_doc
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


class _Batch:
    """A mapping of columns, read as a table is."""

    def __init__(self, columns: Mapping[Any, Any]) -> None:
        self.columns = columns

    def __contains__(self, name: Any) -> bool:
        return name in self.columns

    def values(self, name: Any, argument: str) -> list[Any]:
        if name not in self:
            refuse(argument, f"one of the batch's columns, {list(self.columns)}", name)
        return list(self.columns[name])

    def text_columns(self, text: Any) -> dict[Any, list[str]]:
        names = text if isinstance(text, list | tuple) else [text]
        columns = {name: as_texts(self.values(name, "text")) for name in names}
        for column in columns.values():
            check_lengths(column)
        return columns

    def class_names(self, name: Any) -> None:
        """A batch has lost its dataset's features."""

    def list_columns(self) -> list[Any]:
        return list(self.columns)

    def holds_docs(self, name: Any) -> bool:
        return isinstance(name, str) and is_doc(next(iter(self.columns.get(name, ())), None))


class FreshVariants:
    """A transform for `Dataset.set_transform` or a PyTorch dataset. It never adds or drops a row.

    It takes a text, a Doc, a list of either, or a dict with the augmenter's columns. Every call
    draws anew; after `set_epoch`, the result depends only on the seed, the epoch and the text.
    """

    def __init__(self, options: RowOptions, pipeline: Pipeline, probability: float) -> None:
        if not isinstance(probability, int | float) or not 0 <= probability <= 1:
            refuse("probability", "from 0 to 1", probability)
        for name in "where", "balance":
            if getattr(options, name) is not None:
                refuse(name, "None for on_the_fly, which keeps every row", getattr(options, name))
        if pipeline.wants_corpus:
            refuse("pool", "'world' or a list of places for on_the_fly", "corpus")
        self._options = RowOptions(**{e.name: getattr(options, e.name) for e in fields(RowOptions)})
        self._pipeline, self._probability = pipeline, probability
        self._epoch, self._calls = _SharedEpoch(), 0

    def set_epoch(self, epoch: int) -> None:
        check_integer("epoch", epoch, 0)
        self._epoch.cell.value = epoch

    def __call__(self, batch: Any) -> Any:
        if isinstance(batch, str) or is_doc(batch):
            return self([batch])[0]
        if hasattr(batch, "columns"):
            refuse(
                "batch",
                "a text, a list of texts or a dict; use augment() for a table",
                batch,
                TypeError,
            )
        options = self._options
        if not isinstance(batch, Mapping):
            options = replace(options, text="text")
            return self._swap(_Batch({"text": list(batch)}), options)["text"]
        text = options.text if options.tokens is None else options.tokens
        names = [name for name in ([text] if isinstance(text, str) else text) if name in batch]
        # `dataset["label"]` brings one column, without the text or without its annotations.
        if len(batch) <= 1 and (not names or options.spans or options.tags):
            return dict(batch)
        if not names:
            argument = "text" if options.tokens is None else "tokens"
            refuse(argument, f"one of the batch's columns, {list(batch)}", text)
        cell = batch[names[0]]
        if options.tokens is None:
            options = replace(options, text=names)
            is_one_row = isinstance(cell, str) or is_doc(cell) or not hasattr(cell, "__len__")
        else:
            is_one_row = cell is None or not len(cell) or isinstance(cell[0], str)
        if not is_one_row:
            return self._swap(_Batch(batch), options)
        swapped = self._swap(_Batch({name: [each] for name, each in batch.items()}), options)
        return {name: column[0] for name, column in swapped.items()}

    def _swap(self, batch: _Batch, options: RowOptions) -> dict[Any, Any]:
        salt = f"{self._pipeline.seed} {self._round()}"
        layout = rows_of(batch, options)
        texts = layout.texts(range(len(batch.values(layout.main_column, "text"))))
        rngs = [TextRandom(salt, text) for text in texts]
        rows = [row for row, rng in enumerate(rngs) if rng.random() < self._probability]
        drafts = replace(self._pipeline, seed=salt, n=1).run([texts[row] for row in rows])
        chosen = {
            row: variants[rngs[row].below(len(variants))][:2]
            for row, draft in zip(rows, drafts, strict=True)
            if (variants := draft.variants)
        }
        result = dict(batch.columns)
        for name, cells in layout.cells(list(chosen), list(chosen.values())).items():
            result[name] = column = batch.values(name, "text")
            for row, cell in zip(chosen, cells, strict=True):
                column[row] = cell
        return result

    def _round(self) -> object:
        if self._epoch.cell.value != _NO_EPOCH:
            return self._epoch.cell.value
        self._calls += 1
        # A DataLoader's workers start each epoch from a copy of this object, but with a new seed.
        worker = (
            sys.modules["torch"].utils.data.get_worker_info() if "torch" in sys.modules else None
        )
        return self._calls, worker and worker.seed
