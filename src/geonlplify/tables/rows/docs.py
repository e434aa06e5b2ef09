"""Rows that each hold a spaCy Doc."""

from collections.abc import Mapping, Sequence
from typing import Any

from geonlplify.checks import check_lengths, refuse
from geonlplify.options import RowOptions
from geonlplify.places import Swap
from geonlplify.tables.rows.texts import Columns, Rows
from geonlplify.tables.tagged import is_doc
from geonlplify.tagging.docs import DocText
from geonlplify.tagging.labelling import Labelling


class DocRows(Rows):
    def __init__(self, table: Columns, name: str, options: RowOptions, first_row: int = 0) -> None:
        self.labelling, self._first_row = Labelling(options.place_labels), first_row
        for option in "spans", "tokens":
            if getattr(options, option):
                refuse(option, "left out for Docs, which hold their own", getattr(options, option))
        self.only_column, self.main_column = None, name
        self._docs = table.values(self.main_column, "text")
        self._read: dict[int, DocText] = {}

    def keys(self, cells: Mapping[Any, Sequence[Any]]) -> list[Any]:
        return [doc.text for doc in cells[self.main_column]]

    def _text(self, row: int) -> str:
        if not is_doc(self._docs[row]):
            refuse("data", "all Docs or all texts", self._docs[row], TypeError)
        read = self._read[row] = DocText(self._docs[row], self.labelling)
        check_lengths([read.text])
        return read.text

    def _variant(self, row: int, text: str, swaps: Sequence[Swap]) -> dict[Any, Any]:
        return {self.main_column: self._read[row].variant(text, swaps)}
