"""Rows of texts, with any columns of spans."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from typing import Any, Protocol

from geonlplify.checks import refuse
from geonlplify.options import RowOptions
from geonlplify.places import Swap
from geonlplify.tables import documents
from geonlplify.tagging.annotations import labels_in, move_annotations
from geonlplify.tagging.labelling import Labelling, in_order
from geonlplify.text.labels import Label, with_labels


class Columns(Protocol):
    """A table, or a batch of a training loop."""

    def __contains__(self, name: Any) -> bool: ...
    def values(self, name: Any, argument: str) -> list[Any]: ...
    def text_columns(self, text: Any) -> dict[Any, list[str]]: ...
    def class_names(self, name: Any) -> Sequence[str] | None: ...
    def list_columns(self) -> list[Any]: ...
    def holds_docs(self, name: Any) -> bool: ...


class Rows:
    """Errors count the rows from `first_row`."""

    def __init__(self, table: Columns, options: RowOptions, first_row: int = 0) -> None:
        self.labelling, self._first_row = Labelling(options.place_labels), first_row
        self._columns = self._text_columns(table, options)
        names, spans = list(self._columns), options.spans or self._unnamed_spans(table)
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

    def _unnamed_spans(self, table: Columns) -> dict[Any, Any]:
        return {}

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
                for label in labels_in(self._cells[name][row], part, self.labelling):
                    yield Label(label.start + shift, label.end + shift, *label[2:])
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
                self._cells[name][row], parts[text_name], *edited[text_name], self.labelling
            )
        return record

    @contextmanager
    def _naming_row(self, rows: Sequence[int], done: list[Any]) -> Iterator[None]:
        try:
            yield
        except (ValueError, TypeError) as error:
            kind = TypeError if isinstance(error, TypeError) else ValueError
            raise kind(f"{error} (row {self._first_row + rows[len(done)]})") from None
