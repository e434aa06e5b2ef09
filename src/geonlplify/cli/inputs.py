"""The options that say how to read a file, which every command takes."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from geonlplify.cli.options import option
from geonlplify.files.formats import Format, Request, named_format

if TYPE_CHECKING:
    from geonlplify.files.reading import Source


@dataclass
class FileOptions:
    from_format: Annotated[
        Format | None, option("Files", "The input's format, if its name does not tell.", "--from")
    ] = None
    encoding: Annotated[str, option("Files", "The input's encoding. The output is UTF-8.")] = (
        "utf-8"
    )
    sheet: Annotated[str | None, option("Files", "The sheet of an xlsx file.")] = None
    quotes: Annotated[
        bool | None,
        option("Files", "Whether quotes enclose CSV or TSV cells. Unset, doubt is an error."),
    ] = None

    def source(self, path: Path, columns: Sequence[str], test: Path | None = None) -> "Source":
        source = self._source(path, columns, self.from_format)
        kinds = {source.kind, test and named_format(test)}
        if self.sheet is not None and Format.XLSX not in kinds:
            raise ValueError(f"--sheet needs an xlsx file; got {path.name!r}")
        return source

    def test_source(self, path: Path, columns: Sequence[str]) -> "Source":
        """A test file may have another format than the input, so its name comes first."""
        is_told = named_format(path) not in (None, Format.TXT)
        return self._source(path, columns, None if is_told else self.from_format)

    def _source(self, path: Path, columns: Sequence[str], kind: Format | None) -> "Source":
        from geonlplify.files.reading import Source

        return Source(path, Request(columns, kind, self.encoding, self.sheet, self.quotes))
