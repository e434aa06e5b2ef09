"""A folder for each language, with its words and its grammar."""

from collections import defaultdict
from collections.abc import Callable, Sequence
from functools import cache
from importlib import import_module
from pkgutil import iter_modules
from typing import Any, TypeVar

from geonlplify.lang.base import Language
from geonlplify.lang.other import OtherLanguage
from geonlplify.text.labels import Label, with_labels

Result = TypeVar("Result")

DEFAULT, _UNDETERMINED = "en", "und"
#: The languages that have a folder. One with a longer name holds what several of them share.
CODES = tuple(each.name for each in iter_modules(__path__) if each.ispkg and len(each.name) == 2)


@cache
def load(code: str = DEFAULT) -> Language:
    """The language of a folder; for any other code, one with no grammar."""
    if code in CODES:
        return import_module(f"{__name__}.{code}").LANGUAGE
    return OtherLanguage(code, read_as=load(DEFAULT))


class Document(str):
    """A text that knows its language and its labels. Back ends can treat it as any string."""

    __slots__ = ("labels", "language")
    language: Language
    labels: tuple[Label, ...]

    def __reduce__(self) -> tuple[Any, ...]:
        return as_document, (with_labels(str(self), self.labels), self.language.code)


def as_document(text: str, code: str = DEFAULT) -> Document:
    document = Document(text)
    document.language, document.labels = load(code), getattr(text, "labels", ())
    return document


def language_of(text: str) -> Language:
    return text.language if isinstance(text, Document) else load(DEFAULT)


def by_language(
    job: Callable[..., list[Result]], texts: Sequence[str], *columns: Sequence[Any]
) -> list[Result]:
    """`job(language, texts, *columns)` on the rows of each language, put back in order.

    The languages with no folder are all searched alike, so they go together.
    """
    other = load(_UNDETERMINED)
    languages = [each if each.read_as is each else other for each in map(language_of, texts)]
    if len(set(languages)) == 1:
        return job(languages[0], texts, *columns)
    groups = defaultdict(list)
    for row, language in enumerate(languages):
        groups[language].append(row)
    results: dict[int, Result] = {}
    for language, rows in groups.items():
        parts = ([column[row] for row in rows] for column in (texts, *columns))
        results.update(zip(rows, job(language, *parts), strict=True))
    return [results[row] for row in range(len(texts))]
