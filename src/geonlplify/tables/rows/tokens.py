"""Rows of tokens, with their tags and any other columns that have a value for each token."""

from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from typing import Any

import numpy as np

from geonlplify.checks import MAX_TEXT_LENGTH, refuse
from geonlplify.options import RowOptions
from geonlplify.places import Swap
from geonlplify.tables.rows.texts import Columns, Rows
from geonlplify.tables.tagged import class_names
from geonlplify.tagging.columns import TokenColumn
from geonlplify.tagging.labelling import in_order
from geonlplify.tagging.schemes import chunks_of
from geonlplify.tagging.tokens import Tokens, found_in, retokenise, written_out
from geonlplify.text.labels import with_labels

_CONVERTERS: dict[type, Callable[[Any], list[Any]]] = {np.ndarray: np.ndarray.tolist, tuple: list}


class TokenRows(Rows):
    def __init__(self, table: Columns, options: RowOptions, first_row: int = 0) -> None:
        super().__init__(table, options, first_row)
        self.only_column = None
        self._words = _lists(table.values(options.tokens, "tokens"))
        self._read: dict[int, Tokens] = {}
        self._tags, self._others = None, []
        given = options.tag_names
        names: Mapping[Any, Any] = given if isinstance(given, Mapping) else {options.tags: given}

        def column(name: Any, cells: list[Any]) -> TokenColumn:
            own = class_names(names.get(name)) or table.class_names(name)
            return TokenColumn(name, cells, self._words, own, is_tags=name == options.tags)

        if options.tags is not None:
            self._tag_cells = _lists(table.values(options.tags, "tags"))
            self._tags = column(options.tags, self._tag_cells)
        for name in table.list_columns():
            if name not in (options.tokens, options.tags, *self._spans):
                cells = _lists(table.values(name, "tokens"))
                if self._is_per_token(name, cells):
                    self._others.append(column(name, cells))

    def _text_columns(self, table: Columns, options: RowOptions) -> dict[Any, list[str]]:
        """A table may hold the text beside its tokens."""
        names = options.text if isinstance(options.text, list | tuple) else [options.text]
        if len(names) > 1:
            refuse("text", "one column, with tokens", options.text)
        if names[0] == options.tokens or (names[0] == RowOptions.text and names[0] not in table):
            return {}
        return table.text_columns(names[0])

    def _unnamed_spans(self, table: Columns) -> dict[Any, Any]:
        """The text changes with its tokens, so records that point into it must move too."""
        found = {}
        for text in self._columns:
            for name in table.list_columns():
                cells = _lists(table.values(name, "spans"))
                first = next((cell[0] for cell in cells if isinstance(cell, list) and cell), None)
                if isinstance(first, dict) and {"start", "end"} <= first.keys():
                    found[name] = text
        return found

    def _is_per_token(self, name: Any, cells: list[Any]) -> bool:
        """Most rows decide, so that one broken row is an error and no reason to skip a column."""
        pairs = enumerate(zip(cells, self._words, strict=True))
        rows = [
            (row, isinstance(cell, list) and len(cell) == len(words))
            for row, (cell, words) in pairs
            if words and isinstance(words, list) and cell is not None
        ]
        misfits = [row for row, fits in rows if not fits]
        if len(misfits) * 2 >= len(rows):
            return False
        with self._naming_row(misfits, []):
            for row in misfits:
                _check_size(name, cells[row], self._words[row])
        return True

    def keys(self, cells: Mapping[Any, Sequence[Any]]) -> list[Any]:
        return [tuple(words or ()) for words in _lists(cells[self.main_column])]

    def _text(self, row: int) -> str:
        words = self._words[row] or []
        tokens = self._read[row] = self._tokens(row, words)
        labels = []
        if self._tags and (words or self._tag_cells[row]):
            _check_size(self._tags.name, self._tag_cells[row], words)
            tags, label = self._tags.values(row), self.labelling.label
            if not isinstance(tags[0], str) or tags[0].isdigit() or None in tags:
                rule = "strings such as 'B-LOC', or numbers with their names in tag_names"
                refuse("tags", rule, tags)
            labels = [label(*tokens.offsets(a, b), name) for a, b, name in chunks_of(tags)]
        if self._spans:
            labels = in_order(
                [*labels, *self._labels(row, dict.fromkeys(self._columns, tokens.text))]
            )
        return with_labels(tokens.text, labels)

    def _tokens(self, row: int, words: Any) -> Tokens:
        joined = None
        with suppress(TypeError):
            joined = " ".join(words)
        if joined is None or not isinstance(words, list):
            refuse("tokens", "a column of lists of strings", words, TypeError)
        if len(joined) > MAX_TEXT_LENGTH:
            refuse("a text", f"at most {MAX_TEXT_LENGTH:,} characters long", len(joined))
        for column in self._columns.values():
            if (self._spans or column[row] != joined) and (tokens := found_in(column[row], words)):
                return tokens
            if self._spans:
                refuse("tokens", "the words of the text that the spans point into", words)
        return written_out(words)

    def _variant(self, row: int, text: str, swaps: Sequence[Swap]) -> dict[Any, Any]:
        tokens = self._read[row]
        new = retokenise(tokens, text, swaps)
        record: dict[Any, Any] = {self.main_column: new.words}
        for column in filter(None, (self._tags, *self._others)):
            record[column.name] = column.rewritten(row, new)
        for name, texts in self._columns.items():
            if self._spans:
                record |= super()._variant(row, text, swaps)
            else:
                record[name] = text if tokens.text is texts[row] else " ".join(new.words)
        return record


def _lists(cells: Sequence[Any]) -> list[Any]:
    return [_CONVERTERS[type(cell)](cell) if type(cell) in _CONVERTERS else cell for cell in cells]


def _check_size(name: Any, cell: Any, words: Sequence[str]) -> None:
    if not isinstance(cell, list) or len(cell) != len(words):
        size = f"{len(cell)} values" if isinstance(cell, list) else f"{cell!r:.60}"
        raise ValueError(
            f"{name} must have a value for each of the {len(words)} tokens; got {size}"
        )
