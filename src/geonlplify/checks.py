"""Argument checks, whose errors name the argument, the rule and the value received."""

import reprlib
from collections import defaultdict
from collections.abc import Collection, Iterable
from importlib.util import find_spec
from numbers import Integral
from typing import Any, NoReturn

MAX_TEXT_LENGTH = 1_000_000
MAX_VARIANTS = 1_000


def refuse(name: str, rule: str, value: Any, error: type[Exception] = ValueError) -> NoReturn:
    raise error(f"{name} must be {rule}; got {' '.join(_SHORT.repr(value).split())}")


def check_choice(name: str, value: Any, choices: Collection[Any]) -> None:
    if not isinstance(value, str) or value not in choices:
        refuse(name, f"one of {', '.join(map(repr, choices))}", value)


def check_integer(name: str, value: Any, least: int | None = None, most: int | None = None) -> None:
    rule = "a whole number" + (f" from {least}" if least is not None else "")
    rule += f" to {most:,}" if most is not None else ""
    if isinstance(value, bool) or not isinstance(value, Integral):
        refuse(name, rule, value, TypeError if not isinstance(value, float) else ValueError)
    if (least is not None and int(value) < least) or (most is not None and int(value) > most):
        refuse(name, rule, value)


def check_flag(name: str, value: Any) -> None:
    if value not in (True, False):
        refuse(name, "True or False", value, TypeError)


def as_strings(name: str, value: Any) -> tuple[str, ...]:
    """One string or several, as a tuple."""
    strings = (
        tuple(value) if isinstance(value, Iterable) and not isinstance(value, str) else (value,)
    )
    if not all(isinstance(string, str) and string.strip() for string in strings):
        refuse(name, "a string or a list of strings, none of them blank", value, TypeError)
    return strings


def as_texts(cells: Iterable[Any]) -> list[str]:
    """The cells, with "" for each that is not text."""
    return [cell if isinstance(cell, str) else "" for cell in cells]


def check_lengths(texts: Iterable[Any]) -> None:
    for position, text in enumerate(texts):
        if isinstance(text, str) and len(text) > MAX_TEXT_LENGTH:
            raise ValueError(
                f"a text may have at most {MAX_TEXT_LENGTH:,} characters; "
                f"the one at position {position} has {len(text):,}"
            )


def check_labels(name: str, labels: Iterable[Any]) -> None:
    """Refuse labels that differ only in case or spacing: they would count as several classes."""
    spellings = defaultdict(list)
    for label in dict.fromkeys(label for label in labels if isinstance(label, str)):
        spellings[" ".join(label.casefold().split())].append(str(label))
    for alike in spellings.values():
        if len(alike) > 1:
            refuse(name, "free of labels that differ only in case or spacing", alike)


def require(feature: str, *packages: str) -> None:
    """Raise an ImportError that gives the install command, unless all `packages` are there.

    The command names the packages themselves: `geonlplify` on PyPI is another project.
    """
    missing = [name for name in packages if find_spec(name.replace("-", "_")) is None]
    if missing:
        raise ImportError(f"{feature} needs more packages. Run: pip install {' '.join(missing)}")


_SHORT = reprlib.Repr()
_SHORT.maxstring = _SHORT.maxother = 70
