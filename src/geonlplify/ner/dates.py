"""Find years and dates, and tell them from counts."""

import re
from datetime import date
from typing import NamedTuple

from geonlplify.lang.en.lexicon import lexicon
from geonlplify.places import outside
from geonlplify.text.links import opaque_ranges

MONTHS = (
    "January February March April May June July August September October November December"
).split()
_MONTH = "(?P<month>{})".format("|".join([*MONTHS, "Sept", *(month[:3] for month in MONTHS)]))
_TH, _TO = "(?:st|nd|rd|th)", "(?: ?[-–] ?| to | and )"
_DAY = rf"(?P<day>\d\d?)(?P<ordinal>{_TH})?"
_YEAR = r"(?P<year>(?:19|20)\d\d)"
_START, _END = r"(?<![\w$€£/:])(?<!\d[.,])", r"(?![\w%/]|[.,:]\d)"
_PATTERNS = [
    re.compile(_START + pattern, re.IGNORECASE)
    for pattern in (
        rf"{_YEAR}(?P<mark>[-/.])(?P<month>\d\d?)(?P=mark)(?P<day>\d\d?)(?!\d)",
        rf"(?P<first>\d\d?)(?P<mark>[-/.])(?P<second>\d\d?)(?P=mark){_YEAR}{_END}",
        rf"(?P<first>\d\d?)/(?P<second>\d\d?)/(?P<year>\d\d){_END}",
        rf"(?:(?P<other_day>\d\d?){_TH}?{_TO})?{_DAY}(?: of |[ -]){_MONTH}"
        rf"(?:(?P<dot>\.)?,?[ -]{_YEAR})?{_END}",
        rf"{_MONTH}(?P<dot>\.)? {_DAY}(?:{_TO}(?P<other_day>\d\d?){_TH}?)?"
        rf"(?:,? {_YEAR})?{_END}",
        rf"{_MONTH}\.?,? (?:of )?{_YEAR}{_END}",
        rf"{_YEAR}[-–/](?P<to_year>(?:19|20)?\d\d){_END}",
    )
]
_BARE_YEAR = re.compile(rf"(?:{_START}|(?P<tag>#[^\W\d]{{1,23}})){_YEAR}(?(tag)(?!\d)|{_END})")
_SECOND_NUMBER = re.compile(r"( and | or | to | )\d{3,}\b")
_REACH = 24
_NEXT_WORD = re.compile(r"[ -]([^\W\d]+)")
_COUNTS = re.compile(
    r"(?:over|about|nearly|than|least|some|around|almost|kills?|killed|no\.?|flight|room|\d"
    r"|(?:toll|count|rises?|rose|climbs?|jumps?|reach\w*|total\w*)(?: to| at| of)?) $",
    re.I,
)
_DATES = re.compile(
    r"\b(?:in|since|during|until|early|late|mid|year|the|spring|summer|autumn|winter)[ -]$", re.I
)
_COUNTED = set(
    (
        "people cattle sheep poultry livestock deer fish swine head men women children staff "
        "police dead killed injured missing more new other km m kg ft feet ha mm mw tonne acre "
        "hrs gmt utc"
    ).split()
)
_WEEKDAY = re.compile(r"\b(?:mon|tues?|wed(?:nes)?|thu(?:rs?)?|fri|sat(?:ur)?|sun)(?:day)?\b", re.I)
_PARTIAL_DATE = re.compile(rf"\b(?:{_MONTH}|the \d\d?{_TH})\b")


class DateMention(NamedTuple):
    start: int
    end: int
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


def find_dates(text: str) -> list[DateMention]:
    barred: list[tuple[int, int]] = opaque_ranges(text)
    dates: list[DateMention] = []
    windows = _around_digits(text)
    for pattern in _PATTERNS:
        found = outside(
            [each for match in _search(pattern, text, windows) if (each := _read(match))], barred
        )
        barred += [each[:2] for each in found]
        dates += found
    years = [
        DateMention(*match.span("year"), int(match["year"]), None, None, match)
        for match in _search(_BARE_YEAR, text, windows)
        if match["tag"] or _is_a_year(text, match)
    ]
    return sorted(dates + outside(years, barred))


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


def _read(match: re.Match[str]) -> DateMention | None:
    parts = match.groupdict()
    year = int(parts["year"]) if parts["year"] else None
    if year is not None and len(parts["year"]) == 2:
        year += 2000
    month, day = parts.get("month"), parts.get("day")
    if parts.get("first"):
        month, day = sorted([parts["first"], parts["second"]], key=int)
    elif month and month.lower() in ("may", "mar", "march") and month.islower() and not year:
        return None  # "3 may die"
    if month and not month.isdigit():
        month = str([name[:3] for name in MONTHS].index(month[:3].title()) + 1)
    if (to_year := parts.get("to_year")) and not 0 < (int(to_year) - (year or 0)) % 100 < 50:
        return None
    if to_year and not _is_a_year(match.string, match):
        return None
    try:
        day_named = date(year or 2000, int(month or 1), int(day or 1))
    except ValueError:
        return None
    return DateMention(
        *match.span(),
        year,
        day_named.month if month else None,
        day_named.day if day else None,
        match,
    )


def _is_a_year(text: str, match: re.Match[str]) -> bool:
    """ "In 2018" and "the 2018 floods" are years; "2018 hens" is a count."""
    before = text[max(0, match.start() - 24) : match.start()]
    # "between 1900 and 2000 people" counts what follows the second number.
    other = _SECOND_NUMBER.match(text, match.end())
    if other and not other[1].strip():
        return False
    following = _NEXT_WORD.match(text, other.end() if other else match.end())
    word = following[1].lower() if following else ""
    if _DATES.search(before):
        return word not in ("km", "ha", "people", "cases")
    is_plural = word.endswith("s") and word not in ("is", "was", "has", "as", "its", "this")
    is_counted = (
        word in _COUNTED or is_plural or (word.endswith("ed") and word in lexicon().english)
    )
    if following and not is_counted and following[1].islower() and word in lexicon().nominal:
        second = _NEXT_WORD.match(text, following.end())  # "2018 wild birds"
        is_counted = bool(second and (second[1] in _COUNTED or second[1].endswith("s")))
    return not is_counted and not _COUNTS.search(before)


def mentions_a_weekday(text: str) -> bool:
    return bool(_WEEKDAY.search(text))


def has_a_partial_date(text: str, dates: list[DateMention]) -> bool:
    """Whether a bare month or "the 6th" stands outside the dates, and could not move with them."""
    return bool(outside([match.span() for match in _PARTIAL_DATE.finditer(text)], dates))
