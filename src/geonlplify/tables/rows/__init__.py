"""Rows of any layout as the texts that the pipeline reads, and its variants as cells again."""

from geonlplify.options import RowOptions
from geonlplify.tables.rows.texts import Columns, Rows
from geonlplify.tables.rows.tokens import TokenRows


def rows_of(table: Columns, options: RowOptions, first_row: int = 0) -> Rows:
    text = options.text
    name = text[0] if isinstance(text, list | tuple) and len(text) == 1 else text
    if isinstance(name, str) and table.holds_docs(name):
        from geonlplify.tables.rows.docs import DocRows

        return DocRows(table, name, options, first_row)
    return (Rows if options.tokens is None else TokenRows)(table, options, first_row)
