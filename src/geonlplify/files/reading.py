"""Read a file of any format, with every cell as it was typed."""

import shutil
import sys
import tempfile
from collections.abc import Iterator
from contextlib import ExitStack, suppress
from pathlib import Path
from typing import Any

import pandas as pd

from geonlplify.files import compression
from geonlplify.files.cells import ABSENT
from geonlplify.files.chunks import columns_of, concatenate, names_of
from geonlplify.files.formats import STANDARD_STREAM, Format, Request, UnreadableError, format_of
from geonlplify.files.handlers import handler_of


class Source:
    def __init__(self, path: Path, request: Request) -> None:
        self.path, self.request = path, request
        self.kind = request.format or format_of(path, "--from")
        if not request.format and self.kind == Format.TXT and len(set(request.columns)) > 1:
            self.kind = Format.TSV  # only a table has a second column

    def chunks(self) -> Iterator[Any]:
        """At least one table."""
        path, handler = self.path, handler_of(self.kind)
        with ExitStack() as stack:
            is_piped = path == STANDARD_STREAM
            file = sys.stdin.buffer if is_piped else stack.enter_context(path.open("rb"))
            try:
                plain = stack.enter_context(compression.through(file, path, "r"))
                if handler.is_archive and (plain is not file or not file.seekable()):
                    copy = stack.enter_context(tempfile.TemporaryFile())
                    shutil.copyfileobj(plain, copy)
                    plain = copy
                yield from handler.read(plain, self.request)
            except UnicodeError:
                raise UnreadableError(
                    f"{path.name} is not {self.request.encoding} text",
                    "give its encoding with --encoding, such as cp1252 or utf-16",
                ) from None
            except compression.DAMAGE as error:
                raise ValueError(
                    f"{path.name} is damaged, or is not what its name says ({error})"
                ) from None
            except ValueError as error:
                remedy = getattr(error, "remedy", "")
                cause = str(error) if is_piped else f"{path.name}: {error}"
                raise UnreadableError(cause, remedy) from None

    def table(self) -> pd.DataFrame:
        """The whole file, which must have every column that was asked for."""
        whole = concatenate(self.chunks())
        names = names_of(whole)
        if missing := [name for name in self.request.columns if name not in names]:
            raise ValueError(f"{self.path.name} must have the column {missing[0]!r}; got {names}")
        return pd.DataFrame(dict(zip(names, map(_series, columns_of(whole)), strict=True)))


def _series(cells: list[Any]) -> pd.Series:
    """pandas picks the type, unless an empty cell would turn ids and labels into floats."""
    cells = [None if cell is ABSENT else cell for cell in cells]
    if set(map(type, cells)) != {int, type(None)}:
        with suppress(UnicodeEncodeError):  # half an emoji fits no Arrow string
            return pd.Series(cells)
    return pd.Series(cells, dtype=object)
