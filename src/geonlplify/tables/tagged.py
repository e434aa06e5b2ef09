"""Tables that may hold tagged data: lists of tokens, class numbers, or spaCy's Docs."""

from collections.abc import Iterator, Sequence
from typing import Any

import narwhals as nw

from geonlplify.checks import refuse
from geonlplify.tables.table import PROVENANCE, Table, is_instance


def is_doc(value: Any) -> bool:
    return is_instance(value, "spacy.tokens", "Doc")


def class_names(given: Any) -> Sequence[str] | None:
    """A list of names, or those of a Hugging Face `ClassLabel` or of a list of them."""
    given = getattr(given, "feature", given)
    return list(given) if isinstance(given, list | tuple) else getattr(given, "names", None)


def as_table(data: Any, text: Any = "text") -> "TaggedTable":
    if is_instance(data, "spacy.tokens", "DocBin"):
        from spacy.vocab import Vocab

        return DocList(list(data.get_docs(Vocab())), text, is_bin=True)
    data = [data] if is_doc(data) else list(data) if isinstance(data, Iterator) else data
    if isinstance(data, list | tuple) and data and is_doc(data[0]):
        return DocList(data, text)
    return TaggedTable(data, text)


class TaggedTable(Table):
    def class_names(self, name: Any) -> Sequence[str] | None:
        is_dataset = is_instance(self.given, "datasets", "Dataset")
        return class_names(self.given.features.get(name)) if is_dataset else None

    def list_columns(self) -> list[Any]:
        """The columns that may hold lists."""
        kinds = nw.List, nw.Array, nw.Object, nw.Unknown
        return [name for name, kind in self.frame.schema.items() if kind in kinds]

    def holds_docs(self, name: Any) -> bool:
        is_there = isinstance(name, str) and name in self and len(self) > 0
        return is_there and is_doc(self.frame.get_column(name)[0])

    def texts(self, name: Any) -> list[str]:
        if self.holds_docs(name):
            return [doc.text if is_doc(doc) else "" for doc in self.values(name, "text")]
        return super().texts(name)

    def token_texts(self, name: Any) -> list[str]:
        """Each row's tokens, with spaces between them."""
        cells = self.values(name, "tokens")
        for cell in cells:
            if cell is not None and (isinstance(cell, str) or not hasattr(cell, "__len__")):
                refuse("tokens", "a column of lists of strings", cell, TypeError)
        return ["" if cell is None else " ".join(map(str, cell)) for cell in cells]


class DocList(TaggedTable):
    """Docs as one column, beside the provenance that each keeps in its `user_data`."""

    def __init__(self, docs: Sequence[Any], text: Any, is_bin: bool = False) -> None:
        import pandas as pd

        self._name, self._is_bin = text if isinstance(text, str) else "text", is_bin
        frame = pd.DataFrame({self._name: pd.Series(docs, dtype=object)})
        notes = [getattr(doc, "user_data", {}) for doc in docs]
        for key in PROVENANCE:
            if any(key in each for each in notes):
                frame[key] = [each.get(key) for each in notes]
        super().__init__(frame)
        self._callers = set() if is_bin else set(map(id, docs))

    def export(self, frame: nw.DataFrame[Any]) -> Any:
        from spacy.tokens import DocBin

        columns = frame.to_dict(as_series=False)
        docs = columns.pop(self._name)
        for row, doc in enumerate(docs):
            notes = {key: values[row] for key, values in columns.items()}
            if any(doc.user_data.get(key) != value for key, value in notes.items()):
                docs[row] = doc.copy() if id(doc) in self._callers else doc
                docs[row].user_data.update(notes)
        return DocBin(docs=docs, store_user_data=True) if self._is_bin else docs
