"""A cell's value as text, for the formats that lack its type."""

import json
from base64 import b64encode
from enum import Enum
from typing import Any


class _Absent(Enum):
    ABSENT = "absent"

    def __bool__(self) -> bool:
        return False


#: The cell for a key that a JSON record lacks, which is not the same as null.
ABSENT = _Absent.ABSENT


def to_text(cell: Any) -> str:
    if cell is None or cell is ABSENT:
        return ""
    if isinstance(cell, bytes):
        return b64encode(cell).decode()
    return to_json(cell) if isinstance(cell, list | tuple | dict) else str(cell)


def to_json(value: Any) -> str:
    try:
        return _ENCODER.encode(value)
    except ValueError:  # JSON has no NaN or infinity
        loose = json.dumps(value, default=to_text)
        return _ENCODER.encode(json.loads(loose, parse_constant=lambda _: None))


def encode(text: str) -> bytes:
    return text.encode(errors="backslashreplace")  # JSON can hold half an emoji


_ENCODER = json.JSONEncoder(ensure_ascii=False, allow_nan=False, default=to_text)
