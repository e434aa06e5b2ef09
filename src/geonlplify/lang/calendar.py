"""How a language writes dates."""

import re
from collections.abc import Sequence

# The parts of a date's pattern. The groups' names say what each part means.
DAY, YEAR = r"(?P<day>\d\d?)", r"(?P<year>(?:19|20)\d\d)"
START, END = r"(?<![\w$€£/:])(?<!\d[.,])", r"(?![\w%/]|[.,:]\d)"


class Calendar:
    """Knows no word, so only dates in digits are found, and no bare number is taken for a year."""

    #: Dates with words, in any case. Their groups are `day`, `month` and `year`, the `ordinal`
    #: ending of the day, the `dot` of a short month, and the `other_day` of a range.
    patterns: Sequence[str] = ()
    weekday: re.Pattern[str] = re.compile("(?!)")
    #: A bare month or "the 6th", which could not move with the dates.
    partial_date: re.Pattern[str] = re.compile("(?!)")

    def read_month(self, word: str, has_year: bool) -> int | None:
        """The month's number; None if the word means something else here."""
        return None

    def write_words(self, old: dict[str, str], month: int, day: int) -> dict[str, str]:
        """For a new day, the groups that are words, written like the `old` ones."""
        return {}

    def is_a_year(self, text: str, start: int, end: int) -> bool:
        """Whether these four digits are a year, and not a count."""
        return False
