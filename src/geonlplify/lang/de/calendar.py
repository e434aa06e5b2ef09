"""German dates."""

import re

from geonlplify.lang.calendar import DAY, END, YEAR
from geonlplify.lang.month_calendar import MonthCalendar

#: Every noun has a capital, so only its ending tells "2000 Menschen" from "seit 2000 Mitglied".
_PLURAL_OR_UNIT = re.compile(
    r"(?:en|ern?|e|s|eln?|euro|dollar|pfund|mark|mann|stück|watt|grad|prozent|hektar|mal|kilo"
    r"|gramm|fuß|^(?:k?m|ha|kg|mm|qm|t|ps|eur))$",
    re.IGNORECASE,
)
_YEAR_WORD = re.compile(r"\b(?:im Jahre?|des Jahres|das Jahr|Jahrgang) $", re.IGNORECASE)
#: As in "Montagabend" and "Do, 16. Januar".
_OTHER_WEEKDAYS = (
    r"\b(?:\w+tag(?:s|(?:vor|nach)?mittag|abend|morgen|nacht)"
    r"|mittwoch|sonnabend|(?:mo|di|mi|do|fr|sa|so)[.,]* \d)"
)


class GermanCalendar(MonthCalendar):
    def __init__(self) -> None:
        super().__init__(
            months="Januar/Jänner Februar März/Maerz April Mai Juni Juli August September Oktober "
            "November Dezember",
            short_months="Jan Feb/Febr März/Mär/Mrz Apr Mai Juni/Jun Juli/Jul Aug Sept/Sep Okt Nov "
            "Dez",
            weekdays="Montag Dienstag Mittwoch Donnerstag Freitag Samstag Sonntag",
            ordinal=r"\.",
            before_month=" ?",
            until=" (?:bis(?: zum)?|und|oder) ",
            dating="seit|ab|von|bis|zwischen|und|jahr|jahre|jahres|anfang|mitte|ende|frühjahr"
            "|frühling|sommer|herbst|winter|saison|wm|em|wahl|schon|bereits|erst|erstmals|noch",
            counting="rund|etwa|fast|knapp|über|gut|circa|mehr als|weniger als|bis zu|mindestens"
            "|insgesamt|nr|nummer|flug|zug|resolution|mit|auf",
            after_year="und oder in im ins an am auf aus bei beim nach von vom vor zu zum zur mit "
            "für als durch unter über gegen er sie es man sich wieder erneut erstmals nicht noch "
            "auch ein eine einen das die den dem war waren ist sind hat hatte hatten haben wird "
            "werden wurde wurden soll sollen kam kamen gab ging begann folgte erhielt entstand "
            "fand starb zog trat übernahm gewann erschien gründete wechselte kehrte nahm spielte "
            "lag ließ erfolgte konnte stand lebte arbeitete studierte",
        )
        self.patterns = (*self.patterns, rf"{DAY}\. (?P<month>\d\d?)\. {YEAR}{END}")
        self.weekday = re.compile(f"{self.weekday.pattern}|{_OTHER_WEEKDAYS}", re.IGNORECASE)

    def may_be_counted(self, word: str) -> bool:
        return bool(_PLURAL_OR_UNIT.search(word))

    def is_a_year(self, text: str, start: int, end: int) -> bool:
        is_named = _YEAR_WORD.search(text, max(0, start - 12), start)
        return bool(is_named) or super().is_a_year(text, start, end)
