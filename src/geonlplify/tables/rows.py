"""Rows of any layout as the texts that the pipeline reads, and its variants as cells again."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from typing import Any, Protocol

import numpy as np

from geonlplify.checks import MAX_TEXT_LENGTH, check_lengths, refuse
from geonlplify.labels import Label, with_labels
from geonlplify.options import RowOptions
from geonlplify.places import Swap
from geonlplify.tables import documents
from geonlplify.tables.tagged import class_names, is_doc
from geonlplify.tagging.annotations import labels_in, move_annotations
from geonlplify.tagging.columns import TokenColumn
from geonlplify.tagging.labelling import Labelling, in_order
from geonlplify.tagging.schemes import chunks_of
from geonlplify.tagging.tokens import Tokens, found_in, retokenise, written_out


class Columns(Protocol):
    """A table, or a batch of a training loop."""

    def __contains__(self, name: Any) -> bool: ...
    def values(self, name: Any, argument: str) -> list[Any]: ...
    def text_columns(self, text: Any) -> dict[Any, list[str]]: ...
    def class_names(self, name: Any) -> Sequence[str] | None: ...
    def list_columns(self) -> list[Any]: ...
    def holds_docs(self, name: Any) -> bool: ...


class Rows:
    """Texts, with any columns of spans. Errors count the rows from `first_row`."""

    def __init__(self, table: Columns, options: RowOptions, first_row: int = 0) -> None:
        self._labelling, self._first_row = Labelling(options.place_labels), first_row
        self._columns = self._text_columns(table, options)
        names, spans = list(self._columns), options.spans
        if spans and not isinstance(spans, Mapping):
            if len(names) != 1:
                rule = "{column of spans: its text column}, with several text columns"
                refuse("spans", rule if names else "given with a text column", spans)
            spans = {spans: names[0]}
        self._spans = dict(spans or {})
        self._cells = {name: table.values(name, "spans") for name in self._spans}
        if not all(name in names for name in self._spans.values()):
            refuse("spans", f"a mapping to the text columns, {names}", spans)
        self.main_column = names[0] if options.tokens is None else options.tokens
        #: The column that a variant's text fills, where nothing else changes.
        self.only_column = names[0] if len(names) == 1 and not spans else None
        if self.only_column is None:
            self._cells |= {name: table.values(name, "text") for name in names}

    def _text_columns(self, table: Columns, options: RowOptions) -> dict[Any, list[str]]:
        return table.text_columns(options.text)

    def texts(self, rows: Sequence[int]) -> list[str]:
        if self.only_column is not None:
            return documents.join(list(self._columns.values()), rows)
        texts: list[str] = []
        with self._naming_row(rows, texts):
            for row in rows:
                texts.append(self._text(row))
        return texts

    def cells(
        self, rows: Sequence[int], variants: Sequence[tuple[str, Sequence[Swap]]]
    ) -> dict[Any, list[Any]]:
        """For each column that changes, its cell in the variant of each row."""
        if self.only_column is not None:
            return {self.only_column: [text for text, _ in variants]}
        records: list[dict[Any, Any]] = []
        with self._naming_row(rows, records):
            for row, (text, swaps) in zip(rows, variants, strict=True):
                records.append(self._variant(row, text, swaps))
        return {name: [record[name] for record in records] for name in (records or [{}])[0]}

    def keys(self, cells: Mapping[Any, Sequence[Any]]) -> list[Any]:
        """What tells the rows of these columns apart."""
        return list(zip(*(cells[name] for name in self._columns), strict=True))

    def _text(self, row: int) -> str:
        parts = {name: column[row] for name, column in self._columns.items()}
        return with_labels(
            documents.SEPARATOR.join(parts.values()), in_order(self._labels(row, parts))
        )

    def _labels(self, row: int, parts: Mapping[Any, str]) -> Iterator[Label]:
        """Those of the spans, at offsets in the joined parts."""
        shift = 0
        for text_name, part in parts.items():
            for name in (name for name, own in self._spans.items() if own == text_name):
                for label in labels_in(self._cells[name][row], part, self._labelling):
                    yield (
                        Label(label.start + shift, label.end + shift, *label[2:])
                        if shift
                        else label
                    )
            shift += len(part) + len(documents.SEPARATOR)

    def _variant(self, row: int, text: str, swaps: Sequence[Swap]) -> dict[Any, Any]:
        parts = {name: column[row] for name, column in self._columns.items()}
        edits = documents.take_apart(list(parts.values()), text, swaps)
        edited = dict(zip(parts, edits, strict=True))
        record = {
            name: new if own else self._cells[name][row] for name, (new, own) in edited.items()
        }
        for name, text_name in self._spans.items():
            record[name] = move_annotations(
                self._cells[name][row], parts[text_name], *edited[text_name], self._labelling
            )
        return record

    @contextmanager
    def _naming_row(self, rows: Sequence[int], done: list[Any]) -> Iterator[None]:
        try:
            yield
        except (ValueError, TypeError) as error:
            kind = TypeError if isinstance(error, TypeError) else ValueError
            raise kind(f"{error} (row {self._first_row + rows[len(done)]})") from None


class TokenRows(Rows):
    """Lists of tokens, with their tags and any other columns that have a value for each."""

    def __init__(self, table: Columns, options: RowOptions, first_row: int = 0) -> None:
        super().__init__(table, options, first_row)
        self.only_column = None
        self._words = _lists(table.values(options.tokens, "tokens"))
        self._read: dict[int, Tokens] = {}
        self._tags, self._others = None, []
        names = options.tag_names
        names = names if isinstance(names, Mapping) else {options.tags: names}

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
        if any(isinstance(cells[row][0], dict | list) for row, fits in rows if fits):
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
            tags, label = self._tags.values(row), self._labelling.label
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
        try:
            joined = " ".join(words if isinstance(words, list) else [None])
        except TypeError:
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


class DocRows(Rows):
    """spaCy's Docs."""

    def __init__(self, table: Columns, options: RowOptions, first_row: int = 0) -> None:
        self._labelling, self._first_row = Labelling(options.place_labels), first_row
        for name in "spans", "tokens":
            if getattr(options, name):
                refuse(name, "left out for Docs, which hold their own", getattr(options, name))
        self.only_column, self.main_column = None, _first(options.text)
        self._docs = table.values(self.main_column, "text")
        self._read: dict[int, Any] = {}

    def keys(self, cells: Mapping[Any, Sequence[Any]]) -> list[Any]:
        return [doc.text for doc in cells[self.main_column]]

    def _text(self, row: int) -> str:
        from geonlplify.tagging.docs import DocText

        if not is_doc(self._docs[row]):
            refuse("data", "all Docs or all texts", self._docs[row], TypeError)
        read = self._read[row] = DocText(self._docs[row], self._labelling)
        check_lengths([read.text])
        return read.text

    def _variant(self, row: int, text: str, swaps: Sequence[Swap]) -> dict[Any, Any]:
        return {self.main_column: self._read[row].variant(text, swaps)}


def rows_of(table: Columns, options: RowOptions, first_row: int = 0) -> Rows:
    if table.holds_docs(_first(options.text)):
        return DocRows(table, options, first_row)
    return (Rows if options.tokens is None else TokenRows)(table, options, first_row)


def _first(text: Any) -> Any:
    return text[0] if isinstance(text, list | tuple) and len(text) == 1 else text


def _lists(cells: Sequence[Any]) -> list[Any]:
    return [
        cell.tolist()
        if isinstance(cell, np.ndarray)
        else list(cell)
        if isinstance(cell, tuple)
        else cell
        for cell in cells
    ]


def _check_size(name: Any, cell: Any, words: Sequence[str]) -> None:
    if not isinstance(cell, list) or len(cell) != len(words):
        size = f"{len(cell)} values" if isinstance(cell, list) else f"{cell!r:.60}"
        raise ValueError(
            f"{name} must have a value for each of the {len(words)} tokens; got {size}"
        )
