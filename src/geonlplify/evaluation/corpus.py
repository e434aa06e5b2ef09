"""The original rows of a comparison: the only ones that are split and scored."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from typing import Any

import numpy as np

from geonlplify.checks import check_labels
from geonlplify.classifiers.checks import find_classes
from geonlplify.tables.splitting import values_of
from geonlplify.tables.table import PROVENANCE, Table
from geonlplify.text.copies import copy_groups


class Corpus:
    """The originals of `data`, followed by those of `test`. Rows are counted in that order."""

    def __init__(self, data: Any, test: Any, text: str | Sequence[str], label: str) -> None:
        self.text = text
        self.table = Table(data, text)
        parts = {"data": self.table} | ({} if test is None else {"test": Table(test, text)})
        positions, labels = [], []
        cells: dict[Any, list[str]] = defaultdict(list)
        for name, table in parts.items():
            originals = table.is_original().nonzero()[0]
            if not len(originals):
                got = f"only {len(table):,} variants" if len(table) else "an empty table"
                raise ValueError(f"{name} must hold original rows; got {got}")
            positions.append(originals)
            for column, texts in table.text_columns(text).items():
                cells[column] += [texts[row] for row in originals]
            values = table.values(label, "label")
            # A CSV file's empty cell is no class.
            labels += [None if values[row] == "" else values[row] for row in originals]
        #: How many of the rows are `data`'s.
        self.size = len(positions[0])
        #: Where each row is in the table that it came from.
        self.positions = np.concatenate(positions)
        self.texts = joined(cells.values())
        self.classes, self.targets = find_classes(labels, len(labels), "label")
        check_labels("label", labels)
        self.family = copy_groups(*cells.values())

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


def joined(columns: Iterable[Sequence[str]]) -> np.ndarray:
    """The one text that a classifier reads of each row: its cells, a line each."""
    rows = zip(*columns, strict=True)
    return np.array(["\n".join(filter(None, cells)) for cells in rows], dtype=object)
