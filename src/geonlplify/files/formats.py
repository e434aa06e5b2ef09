"""The file formats, and what a reader is asked for."""

import codecs
import io
from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum
from pathlib import Path
from typing import IO

from geonlplify.files.compression import plain_name

STANDARD_STREAM = Path("-")


class Format(StrEnum):
    CSV = "csv"
    TSV = "tsv"
    JSON = "json"
    JSONL = "jsonl"
    PARQUET = "parquet"
    XLSX = "xlsx"
    TXT = "txt"
    CONLL = "conll"
    SPACY = "spacy"


_SUFFIXES = {f".{kind}": kind for kind in Format} | {
    **dict.fromkeys([".bio", ".iob", ".iob2"], Format.CONLL),
    ".ndjson": Format.JSONL,
    ".pq": Format.PARQUET,
    ".tab": Format.TSV,
    ".text": Format.TXT,
}


class UnreadableError(ValueError):
    """`remedy` names an option of the command, which a data set's loader does not have."""

    def __init__(self, cause: str, remedy: str = "") -> None:
        super().__init__(cause)
        self.remedy = remedy


@dataclass(frozen=True)
class Request:
    """What to read from a file, and how.

    Attributes:
        columns: The text column, then the others that are needed. Their case does not matter.
        quotes: Whether quotes enclose cells. With None they do, unless they seem to swallow rows.
        is_published: A corpus's own file, whose stray bytes and quotes its users cannot mend.
    """

    columns: Sequence[str]
    format: Format | None = None
    encoding: str = "utf-8"
    sheet: str | None = None
    quotes: bool | None = None
    is_published: bool = False

    def __post_init__(self) -> None:
        try:
            "a".encode(self.encoding)
        except LookupError:
            raise ValueError(
                f"--encoding must be a known encoding; got {self.encoding!r}"
            ) from None

    @property
    def text(self) -> str:
        return self.columns[0]

    def decode(self, file: IO[bytes]) -> IO[str]:
        codec = "utf-8-sig" if codecs.lookup(self.encoding).name == "utf-8" else self.encoding
        return io.TextIOWrapper(file, codec, "replace" if self.is_published else None, newline="")


def named_format(path: Path) -> Format | None:
    return _SUFFIXES.get(Path(plain_name(path)).suffix.lower())


def format_of(path: Path, option: str, default: Format = Format.CSV) -> Format:
    if kind := default if path == STANDARD_STREAM else named_format(path):
        return kind
    raise UnreadableError(
        f"the name {path.name!r} does not tell its format; end it in one of .{', .'.join(Format)}",
        f"or give {option}",
    )
