"""The mentions in each row of a table."""

from collections.abc import Sequence
from typing import Any

from geonlplify.entities import Finder
from geonlplify.places import Mention, Mentions
from geonlplify.tables import documents
from geonlplify.tables.tagged import as_table
from geonlplify.text.batching import map_batches


def find_in_table(data: Any, text: str | Sequence[str], finder: Finder) -> list[Any]:
    table = as_table(data, text)
    columns = table.text_columns(text)
    texts = documents.join(list(columns.values()), range(len(table)))
    found = map_batches(Finder.find, finder, texts, progress=True)
    if not isinstance(text, list | tuple):
        return list(map(Mentions, found, texts))
    return [
        _by_column(mentions, {name: column[row] for name, column in columns.items()})
        for row, mentions in enumerate(found)
    ]


def _by_column(mentions: list[Mention], cells: dict[str, str]) -> dict[str, Mentions]:
    result, start = {}, 0
    for name, cell in cells.items():
        own = [
            each._replace(start=each.start - start, end=each.end - start)
            for each in mentions
            if start <= each.start < start + len(cell)
        ]
        result[name] = Mentions(own, cell)
        start += len(cell) + len(documents.SEPARATOR)
    return result
