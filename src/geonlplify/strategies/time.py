"""Move a text in time."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date, timedelta

from geonlplify.checks import check_integer
from geonlplify.entities.dates import Date, Dates
from geonlplify.lang import Document
from geonlplify.places import Choice, Mention, outside
from geonlplify.strategies.base import Strategy
from geonlplify.text.randomness import TextRandom

#: After this many years, every date falls on the same weekday again.
_CALENDAR_CYCLE = 28


@dataclass(frozen=True, kw_only=True)
class TimeShift(Strategy):
    """All years and dates move together, by up to `max_years`, in their order and format.

    Dates move by whole weeks. A text that also has a bare year, a bare month or a date such as
    03/04/2021 moves by whole years, to a year in which its weekdays are still true.
    """

    max_years: int = 12
    name = "time"
    kinds = (Dates.name,)

    def __post_init__(self) -> None:
        check_integer("max_years", self.max_years, 1, 100)

    def choose(self, text: Document, mentions: Sequence[Mention], rng: TextRandom) -> list[Choice]:
        calendar, dates = text.language.calendar, [mention.value for mention in mentions]
        partial = outside([each.span() for each in calendar.partial_date.finditer(text)], mentions)
        if all(found.is_exact for found in dates) and not partial:
            moved = self._by_weeks(dates, rng)
        else:
            moved = self._by_years(dates, bool(calendar.weekday.search(text)), rng)
        return list(zip(mentions, moved, strict=False))

    def _by_weeks(self, dates: list[Date], rng: TextRandom) -> list[date]:
        days = _as_days(dates)
        yearless = [at for at, found in enumerate(dates) if found.year is None]
        for _ in range(20):
            weeks = (1 + rng.below(52 * self.max_years)) * (1 if rng.below(2) else -1)
            moved = [day + timedelta(weeks=weeks) for day in days]
            # A date with no year must stay in the year of the others, or the order would wrap.
            years_moved = {new.year - old.year for old, new in zip(days, moved, strict=True)}
            is_leap_day = any((moved[at].month, moved[at].day) == (2, 29) for at in yearless)
            if not yearless or (len(years_moved) == 1 and not is_leap_day):
                return moved
        return []

    def _by_years(self, dates: list[Date], keep_weekdays: bool, rng: TextRandom) -> list[date]:
        days = _as_days(dates)
        keep_weekdays &= any(found.day for found in dates)

        def fits(years: int) -> bool:
            try:
                moved = [day.replace(year=day.year + years) for day in days]
            except ValueError:  # 29 February
                return False
            # Both ends of the year are compared, since 03/04 may be in March or in April.
            return not keep_weekdays or all(
                date(old.year, month, 1).weekday() == date(new.year, month, 1).weekday()
                for old, new in zip(days, moved, strict=True)
                for month in (1, 12)
            )

        shifts = [
            years for years in range(-self.max_years, self.max_years + 1) if years and fits(years)
        ]
        shifts = shifts or list(filter(fits, (-_CALENDAR_CYCLE, _CALENDAR_CYCLE)))
        if not shifts:
            return []
        years = shifts[rng.below(len(shifts))]
        return [day.replace(year=day.year + years) for day in days]


def _as_days(dates: list[Date]) -> list[date]:
    """A date with no year takes the text's first one, or a leap year if it needs one."""
    year = next((found.year for found in dates if found.year), 2001)
    return [
        date(
            found.year or (2000 if (found.month, found.day) == (2, 29) else year),
            found.month or 1,
            found.day or 1,
        )
        for found in dates
    ]
