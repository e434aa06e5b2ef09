"""The calendar of a language that writes the day, then the month's name, then the year."""

import re

from geonlplify.lang.calendar import DAY, END, YEAR, Calendar
from geonlplify.lang.style import in_case_of
from geonlplify.text.folding import key_of

#: How many characters before a number can tell what it is.
_REACH = 24
_HALF_A_RANGE = re.compile(r"[-–]\d")
_NEXT_WORD = re.compile(r"[ -]?([^\W\d]+)")


class MonthCalendar(Calendar):
    """Lists of words are separated by spaces; the other arguments are regular expressions.

    Args:
        months, short_months: Twelve each. Slashes add other spellings: "septiembre/setiembre".
        ordinal: What may follow a day's number: "er", "º", a full stop.
        before_month, before_year: What joins the parts of a date: " de ".
        until: What joins the two days, or the two numbers, of a range: " au ".
        before_day: What a date starts with, if that depends on the day.
        dating, counting: What ends the text before a year ("depuis"), and before a count.
        after_year: The words that may follow a year. Any other in lower case may be counted.
    """

    def __init__(
        self,
        *,
        months: str,
        short_months: str,
        weekdays: str,
        ordinal: str,
        until: str,
        dating: str,
        counting: str,
        after_year: str,
        before_month: str = " ",
        before_year: str = ",? ",
        before_day: str = "",
    ) -> None:
        full, short = (
            [word.split("/") for word in each.split()] for each in (months, short_months)
        )
        self._full, self._short = [each[0] for each in full], [each[0] for each in short]
        self._numbers = {key_of(w): at % 12 + 1 for at, ws in enumerate(short + full) for w in ws}
        self._full_keys = {key_of(word) for words in full for word in words}
        month = f"(?P<month>{_any_of(full + short)})"
        days = rf"(?:(?P<other_day>\d\d?)(?:{ordinal})?(?:{until}| ?[-–] ?))?{DAY}"
        self.patterns = (
            rf"{before_day}{days}(?P<ordinal>{ordinal})?(?:{before_month}){month}"
            rf"(?:(?P<dot>\.)?(?:{before_year}){YEAR})?{END}",
            rf"{month}\.?(?:{before_year}){YEAR}{END}",
        )
        self.weekday = re.compile(rf"\b(?:{_any_of([weekdays.split()])})\b", re.IGNORECASE)
        self.partial_date = re.compile(rf"\b(?:{_any_of(full)})\b", re.IGNORECASE)
        self._dating = re.compile(rf"\b(?:{dating})[ '’-]$", re.IGNORECASE)
        self._counting = re.compile(rf"(?:\b(?:{counting})|\d)[ '’]$", re.IGNORECASE)
        self._second_number = re.compile(rf"(?:{until})\d{{3,}}\b", re.IGNORECASE)
        self._after_year = frozenset(map(key_of, after_year.split()))

    def read_month(self, word: str, has_year: bool) -> int | None:
        key = key_of(word)
        # Many short forms are words too: "sept", "mar", "set".
        return self._numbers.get(key) if has_year or key in self._full_keys else None

    def write_words(self, old: dict[str, str], month: int, day: int) -> dict[str, str]:
        is_full = key_of(old["month"]) in self._full_keys
        name = (self._full if is_full else self._short)[month - 1]
        words = {"month": in_case_of(old["month"], name.capitalize())}
        if "dot" in old and name in self._full:
            words["dot"] = ""
        if day != 1 and old.get("ordinal", ".") != ".":
            words["ordinal"] = ""  # "1º de mayo", but "2 de mayo"
        return words

    def is_a_year(self, text: str, start: int, end: int) -> bool:
        before = text[max(0, start - _REACH) : start]
        if self._counting.search(before) or _HALF_A_RANGE.match(text, end):
            return False
        # "entre 1900 et 2000 personnes" counts what follows the second number.
        other = self._second_number.match(text, end)
        following = _NEXT_WORD.match(text, other.end() if other else end)
        if not following or key_of(following[1]) in self._after_year:
            return True
        return bool(self._dating.search(before)) and not self.may_be_counted(following[1])

    def may_be_counted(self, word: str) -> bool:
        """Whether a word after "in 2000" can be a plural or a unit."""
        return word.lower().endswith(("s", "x")) or word.lower() in ("km", "m", "ha", "kg", "mm")


def _any_of(groups: list[list[str]]) -> str:
    """Each word, with and without its accents, the longest first."""
    words = {form for group in groups for word in group for form in (word, key_of(word))}
    return "|".join(sorted(words, key=lambda word: (-len(word), word)))
