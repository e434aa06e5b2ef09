"""Years and dates: find them, and write new ones in the same format."""

import re
from collections.abc import Sequence
from datetime import date
from functools import cache
from typing import NamedTuple

from geonlplify.entities.base import Kind
from geonlplify.lang import Document
from geonlplify.lang.base import Language
from geonlplify.lang.calendar import DAY, END, START, YEAR, Calendar
from geonlplify.places import Edit, Mention, Stretches, outside
from geonlplify.text.links import opaque_ranges

_IN_DIGITS = (
    rf"{YEAR}(?P<mark>[-/.])(?P<month>\d\d?)(?P=mark){DAY}(?!\d)",
    rf"(?P<first>\d\d?)(?P<mark>[-/.])(?P<second>\d\d?)(?P=mark){YEAR}{END}",
    rf"(?P<first>\d\d?)/(?P<second>\d\d?)/(?P<year>\d\d){END}",
)
_RANGE_OF_YEARS = rf"{YEAR}[-–/](?P<to_year>(?:19|20)?\d\d){END}"
_BARE_YEAR = re.compile(rf"(?:{START}|(?P<tag>#[^\W\d]{{1,23}})){YEAR}(?(tag)(?!\d)|{END})")
#: How far a date reaches from its digits.
_REACH = 24


class Date(NamedTuple):
    """The `value` of a date's mention."""

    year: int | None
    month: int | None
    day: int | None
    #: The match, whose groups say how each part was written.
    written: re.Match[str]

    @property
    def is_exact(self) -> bool:
        """Whether it is one known day. 03/04/2021 is not, and neither is 3-5 June."""
        groups = self.written.groupdict()
        return bool(self.day) and not groups.get("first") and not groups.get("other_day")


class Dates(Kind):
    name = "date"

    def find(self, texts: Sequence[Document], barred: Sequence[Stretches]) -> list[list[Mention]]:
        return list(map(outside, map(_find, texts), barred))

    @staticmethod
    def spell(language: Language, text: str, mention: Mention, new: date | str, floor: int) -> Edit:
        words = new if isinstance(new, str) else _write(language.calendar, mention, new)
        return mention.start, mention.end, "", words, ""


def _find(text: Document) -> list[Mention]:
    if not (windows := _around_digits(text)):
        return []
    calendar, barred = text.language.calendar, opaque_ranges(text)
    dates: list[Mention] = []
    for pattern in _patterns(calendar):
        read = (_read(calendar, match) for match in _search(pattern, text, windows))
        dates += outside(list(filter(None, read)), [*barred, *dates])
    years = [
        _mention(text, *match.span("year"), Date(int(match["year"]), None, None, match))
        for match in _search(_BARE_YEAR, text, windows)
        if match["tag"] or calendar.is_a_year(text, *match.span())
    ]
    return sorted(dates + outside(years, [*barred, *dates]))


@cache
def _patterns(calendar: Calendar) -> list[re.Pattern[str]]:
    patterns = *_IN_DIGITS, *calendar.patterns, _RANGE_OF_YEARS
    return [re.compile(START + pattern, re.IGNORECASE) for pattern in patterns]


def _around_digits(text: str) -> list[list[int]]:
    """The stretches in which a date can lie, since every one has a digit."""
    windows: list[list[int]] = []
    for match in re.finditer(r"\d+", text):
        start, end = max(0, match.start() - _REACH), match.end() + _REACH
        if windows and start <= windows[-1][1]:
            windows[-1][1] = end
        else:
            windows.append([start, end])
    return windows


def _search(pattern: re.Pattern[str], text: str, windows: list[list[int]]) -> list[re.Match[str]]:
    return [match for start, end in windows for match in pattern.finditer(text, start, end)]


def _read(calendar: Calendar, match: re.Match[str]) -> Mention | None:
    parts = match.groupdict()
    year = int(parts["year"]) if parts["year"] else None
    if year is not None and len(parts["year"]) == 2:
        year += 2000
    month, day = parts.get("month"), parts.get("day")
    if parts.get("first"):
        month, day = sorted([parts["first"], parts["second"]], key=int)
    elif month and not month.isdigit() and not (month := calendar.read_month(month, bool(year))):
        return None
    if to_year := parts.get("to_year"):
        goes_forward = 0 < (int(to_year) - (year or 0)) % 100 < 50
        if not goes_forward or not calendar.is_a_year(match.string, *match.span()):
            return None
    try:
        named = date(year or 2000, int(month or 1), int(day or 1))
    except ValueError:
        return None
    value = Date(year, named.month if month else None, named.day if day else None, match)
    return _mention(match.string, *match.span(), value)


def _mention(text: str, start: int, end: int, value: Date) -> Mention:
    return Mention(start, end, text[start:end], kind=Dates.name, value=value)


def _write(calendar: Calendar, mention: Mention, new: date) -> str:
    old: Date = mention.value
    match = old.written
    written = {name: text for name, text in match.groupdict().items() if text}
    parts = {}
    if old.year:
        for name in written.keys() & {"year", "to_year"}:
            year = int(written[name]) + new.year - old.year
            parts[name] = f"{year % 10 ** len(written[name]):0{len(written[name])}}"
    if old.is_exact:
        month, day = written["month"], written["day"]
        is_padded = "0" in (day[0], month[0]) or (month.isdigit() and len(month + day) == 4)
        parts["day"] = f"{new.day:0{1 + is_padded}}"
        if month.isdigit():
            parts["month"] = f"{new.month:0{1 + is_padded}}"
        else:
            parts |= calendar.write_words(written, new.month, new.day)
    text, done = "", mention.start
    for name in sorted(parts, key=match.span):
        text += match.string[done : match.start(name)] + parts[name]
        done = match.end(name)
    return text + match.string[done : mention.end]
