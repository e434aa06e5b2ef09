"""The original rows of a comparison: the only ones that are split and scored."""

from typing import Any

import numpy as np

from geonlplify.classifiers.checks import find_classes
from geonlplify.tables.splitting import family_keys, number, values_of
from geonlplify.tables.table import PROVENANCE, Table


class Corpus:
    """The originals of `data`, followed by those of `test`. Rows are counted in that order."""

    def __init__(self, data: Any, test: Any, text: str, label: str) -> None:
        self.text = text
        self.table = Table(data, text)
        parts = {"data": self.table} | ({} if test is None else {"test": Table(test, text)})
        positions, texts, labels = [], [], []
        for name, table in parts.items():
            originals = table.is_original().nonzero()[0]
            if not len(originals):
                got = f"only {len(table):,} variants" if len(table) else "an empty table"
                raise ValueError(f"{name} must hold original rows; got {got}")
            positions.append(originals)
            texts.append(np.array(table.texts(text), dtype=object)[originals])
            values = table.values(label, "label")
            # A CSV file's empty cell is no class.
            labels += [None if values[row] == "" else values[row] for row in originals]
        #: How many of the rows are `data`'s.
        self.size = len(positions[0])
        #: Where each row is in the table that it came from.
        self.positions = np.concatenate(positions)
        self.texts = np.concatenate(texts)
        self.classes, self.targets = find_classes(labels, len(labels), "label")
        self.family = number(family_keys(self.texts.tolist()))

    def labels(self, rows: np.ndarray) -> list[Any]:
        return self.classes[self.targets[rows]].tolist()

    def values(self, column: Any, argument: str) -> list[Any]:
        """A column of `data`, given by name or by its values, for the originals."""
        values = values_of(self.table, column, argument)
        return [values[position] for position in self.positions[: self.size]]

    def take(self, rows: np.ndarray) -> Any:
        """These rows as a table of `data`'s kind that was never augmented."""
        frame = self.table.take(self.positions[rows])
        return frame.drop(*PROVENANCE, strict=False).to_native()
