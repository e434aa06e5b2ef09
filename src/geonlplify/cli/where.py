"""`--where COLUMN=VALUE`, over an input that comes in chunks."""

from collections import defaultdict
from typing import Any

from geonlplify.checks import check_labels
from geonlplify.cli.options import pairs


class Where:
    """The library's `where`, with cells compared as typed, since a file's may be numbers."""

    def __init__(self, given: list[str] | None) -> None:
        self.conditions: dict[str, list[str]] = defaultdict(list)
        for column, value in pairs("--where", given):
            self.conditions[column].append(value)
        self._surveys: list[Any] = []
        self._spellings: dict[str, set[str]] = defaultdict(set)

    def __call__(self, chunk: Any) -> Any:
        import pandas as pd

        from geonlplify.tables.selection import select, survey
        from geonlplify.tables.table import Table

        table, typed = Table(chunk), {}
        for name, wanted in self.conditions.items():
            typed[name] = list(map(_as_typed, table.values(name, "--where")))
            alike = {"".join(value.casefold().split()) for value in wanted}
            self._spellings[name] |= {
                cell for cell in set(typed[name]) if "".join(cell.casefold().split()) in alike
            }
        table = Table(pd.DataFrame(typed, dtype=object))
        self._surveys.append(survey(table, self.conditions))
        return select(table, self.conditions)

    def check(self) -> None:
        """After the last chunk: refuse a value that no row has, or that some spell otherwise."""
        from geonlplify.tables.selection import check_surveys

        check_surveys(self._surveys)
        for name, spellings in self._spellings.items():
            if not spellings <= set(self.conditions[name]):
                check_labels(f"--where's column {name!r}", sorted(spellings))


def _as_typed(cell: Any) -> str:
    from geonlplify.files.cells import to_text

    return str(cell).lower() if isinstance(cell, bool) else to_text(cell)
