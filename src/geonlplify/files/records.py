"""JSON objects, one a line or in an array. Either kind goes by either name."""

import json
import re
from collections.abc import Iterable, Iterator
from itertools import chain, pairwise
from operator import itemgetter
from typing import IO, Any

import pandas as pd

from geonlplify.files import headers
from geonlplify.files.cells import ABSENT, encode, to_json
from geonlplify.files.chunks import grouped, names_of, rows_of
from geonlplify.files.formats import Request

_BLOCK = 1 << 16
_VISIBLE = re.compile(r"[^\s\ufeff]")


def read(file: IO[bytes], request: Request) -> Iterator[pd.DataFrame]:
    keys: dict[str, None] = {}
    with request.decode(file) as lines:
        groups = grouped(_records(_Stream(lines)), itemgetter(1))
        for records, following in pairwise(chain(groups, [[]])):
            keys |= dict.fromkeys(chain.from_iterable(record for record, _ in records))
            renamed = headers.renames(list(keys), request.columns)
            names = {key: renamed.get(key, key) for key in keys}
            # Any column but the text may still be to come.
            unseen = [name for name in request.columns if name not in names.values()]
            if records and unseen and (not following or request.text in unseen):
                raise ValueError(f"no record has the key {unseen[0]!r}; got {list(keys)[:20]}")
            names |= {name: name for name in unseen}
            # A label or an id that a record lacks must count as missing.
            gaps = {
                key: None if name in request.columns[1:] else ABSENT for key, name in names.items()
            }
            rows = [[record.get(key, gap) for key, gap in gaps.items()] for record, _ in records]
            yield pd.DataFrame(rows, columns=list(names.values()), dtype=object)


def write_lines(chunks: Iterable[Any], file: IO[bytes], text: str) -> None:
    for chunk in chunks:
        file.write(encode("".join(f"{each}\n" for each in _objects(chunk))))


def write_array(chunks: Iterable[Any], file: IO[bytes], text: str) -> None:
    opening = "[\n"
    for chunk in filter(len, chunks):
        file.write(encode(opening + ",\n".join(_objects(chunk))))
        opening = ",\n"
    file.write(b"\n]\n" if opening == ",\n" else b"[]\n")


def _objects(chunk: Any) -> Iterator[str]:
    names = names_of(chunk)
    for row in rows_of(chunk):
        cells = zip(names, row, strict=True)
        yield to_json({name: cell for name, cell in cells if cell is not ABSENT})


class _Stream:
    """`json.load` would hold a whole array in memory; this holds about one of its objects."""

    def __init__(self, file: IO[str]) -> None:
        self._file, self._decoder = file, json.JSONDecoder()
        self._text, self._at, self._lines_before = "", 0, 0

    def peek(self) -> str:
        """The next character that is not a space, or "" at the end."""
        while not (found := _VISIBLE.search(self._text, self._at)):
            if not self._read_on():
                return ""
        self._at = found.start()
        return found[0]

    def skip(self, character: str) -> bool:
        is_next = self.peek() == character
        self._at += is_next
        return is_next

    def record(self) -> tuple[dict[str, Any], int]:
        """The next object, and its length."""
        if self.peek() != "{":
            raise self.expected("an object")
        while True:
            try:
                record, end = self._decoder.raw_decode(self._text, self._at)
            except RecursionError:
                raise self.expected("less nesting") from None
            except json.JSONDecodeError as error:
                # No token spans lines, so more text cannot mend a line that has ended.
                if "\n" in self._text[error.pos :] or not self._read_on():
                    raise ValueError(
                        f"line {self._lines_before + error.lineno} is not JSON ({error.msg})"
                    ) from None
            else:
                size, self._at = end - self._at, end
                return record, size

    def expected(self, what: str) -> ValueError:
        line = self._lines_before + self._text.count("\n", 0, self._at) + 1
        rest = self._text[self._at : self._at + 60].strip().splitlines()
        got = repr(rest[0]) if rest else "the end of the file"
        return ValueError(f"line {line} is not JSON records: expected {what}, got {got}")

    def _read_on(self) -> bool:
        # Doubling keeps the time for a long object linear.
        if more := self._file.read(max(_BLOCK, len(self._text) - self._at)):
            self._lines_before += self._text.count("\n", 0, self._at)
            self._text, self._at = self._text[self._at :] + more, 0
        return bool(more)


def _records(stream: _Stream) -> Iterator[tuple[dict[str, Any], int]]:
    while stream.peek():
        if not stream.skip("["):
            yield stream.record()
        elif not stream.skip("]"):
            yield stream.record()
            while stream.skip(","):
                yield stream.record()
            if not stream.skip("]"):
                raise stream.expected("',' or ']'")
