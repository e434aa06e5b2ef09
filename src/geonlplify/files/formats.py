"""The file formats, and what their readers and writers share."""

from enum import StrEnum
from pathlib import Path

STANDARD_STREAM = Path("-")


class Format(StrEnum):
    CSV = "csv"
    TSV = "tsv"
    JSONL = "jsonl"
    PARQUET = "parquet"
    XLSX = "xlsx"
    TXT = "txt"


class UnreadableError(ValueError):
    """`remedy` names an option of the command, which a data set's loader does not have."""

    def __init__(self, cause: str, remedy: str = "") -> None:
        super().__init__(cause)
        self.remedy = remedy


class _Absent:
    def __bool__(self) -> bool:
        return False


#: The cell for a key that a JSON record lacks, which is not the same as null.
ABSENT = _Absent()
_SYNONYMS = {"ndjson": "jsonl", "pq": "parquet", "tab": "tsv", "text": "txt"}


def format_of(path: Path, option: str, default: Format = Format.CSV) -> Format:
    if path == STANDARD_STREAM:
        return default
    suffix = path.suffix.lower().removeprefix(".")
    try:
        return Format(_SYNONYMS.get(suffix, suffix))
    except ValueError:
        raise UnreadableError(
            f"the name {path.name!r} does not tell its format; "
            f"end it in one of .{', .'.join(Format)}",
            f"or give {option}",
        ) from None
