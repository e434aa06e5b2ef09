"""English dates, and the words that tell a year from a count."""

import re

from geonlplify.lang.calendar import DAY, END, YEAR, Calendar
from geonlplify.lang.en.lexicon import lexicon
from geonlplify.lang.style import in_case_of

_MONTHS = (
    "January February March April May June July August September October November December"
).split()
_SHORT_MONTHS = [month[:3] for month in _MONTHS]
_MONTH = "(?P<month>{})".format("|".join([*_MONTHS, "Sept", *_SHORT_MONTHS]))
_TH, _TO = "(?:st|nd|rd|th)", "(?: ?[-–] ?| to | and )"
_DAY = rf"{DAY}(?P<ordinal>{_TH})?"
#: How many characters before a number can tell what it is.
_REACH = 24
_SECOND_NUMBER = re.compile(r"( and | or | to | )\d{3,}\b")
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


class EnglishCalendar(Calendar):
    patterns = (
        rf"(?:(?P<other_day>\d\d?){_TH}?{_TO})?{_DAY}(?: of |[ -]){_MONTH}"
        rf"(?:(?P<dot>\.)?,?[ -]{YEAR})?{END}",
        rf"{_MONTH}(?P<dot>\.)? {_DAY}(?:{_TO}(?P<other_day>\d\d?){_TH}?)?(?:,? {YEAR})?{END}",
        rf"{_MONTH}\.?,? (?:of )?{YEAR}{END}",
    )
    weekday = re.compile(
        r"\b(?:mon|tues?|wed(?:nes)?|thu(?:rs?)?|fri|sat(?:ur)?|sun)(?:day)?\b", re.IGNORECASE
    )
    partial_date = re.compile(rf"\b(?:{_MONTH}|the \d\d?{_TH})\b")

    def read_month(self, word: str, has_year: bool) -> int | None:
        if word in ("may", "mar", "march") and not has_year:
            return None  # "3 may die"
        return _SHORT_MONTHS.index(word[:3].title()) + 1

    def write_words(self, old: dict[str, str], month: int, day: int) -> dict[str, str]:
        names = _MONTHS if old["month"].title() in _MONTHS else _SHORT_MONTHS
        words = {"month": in_case_of(old["month"], names[month - 1])}
        if "ordinal" in old:
            ending = {1: "st", 2: "nd", 3: "rd"}.get(day % 10 * (day // 10 != 1), "th")
            words["ordinal"] = in_case_of(old["ordinal"], ending)
        if "dot" in old and month == 5:
            words["dot"] = ""  # May is not abbreviated
        return words

    def is_a_year(self, text: str, start: int, end: int) -> bool:
        """ "In 2018" and "the 2018 floods" are years; "2018 hens" is a count."""
        before = text[max(0, start - _REACH) : start]
        # "between 1900 and 2000 people" counts what follows the second number.
        other = _SECOND_NUMBER.match(text, end)
        if other and not other[1].strip():
            return False
        following = _NEXT_WORD.match(text, other.end() if other else end)
        word = following[1].lower() if following else ""
        if _DATES.search(before):
            return word not in ("km", "ha", "people", "cases")
        is_plural = word.endswith("s") and word not in ("is", "was", "has", "as", "its", "this")
        is_counted = (
            word in _COUNTED or is_plural or (word.endswith("ed") and word in lexicon().native)
        )
        if following and not is_counted and following[1].islower() and word in lexicon().nominal:
            second = _NEXT_WORD.match(text, following.end())  # "2018 wild birds"
            is_counted = bool(second and (second[1] in _COUNTED or second[1].endswith("s")))
        return not is_counted and not _COUNTS.search(before)
