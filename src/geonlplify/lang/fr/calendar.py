"""French dates."""

from geonlplify.lang.month_calendar import MonthCalendar
from geonlplify.lang.style import in_case_of


class FrenchCalendar(MonthCalendar):
    def write_words(self, old: dict[str, str], month: int, day: int) -> dict[str, str]:
        words = super().write_words(old, month, day)
        if day == 1 and not old["day"].startswith("0"):
            words["day"] = "1" + in_case_of(old["month"], "er")
        return words | ({"ordinal": ""} if "ordinal" in old else {})


CALENDAR = FrenchCalendar(
    months="janvier février mars avril mai juin juillet août septembre octobre novembre décembre",
    short_months="janv/jan févr/fév mars avr mai juin juil/juill août sept oct nov déc",
    weekdays="lundi mardi mercredi jeudi vendredi samedi dimanche",
    ordinal="er|ᵉʳ",
    until=" (?:au|à|et|ou)(?: le)? ",
    dating="en|depuis|dès|fin|début|mi|année|an|été|hiver|automne|printemps|édition|saison|avant"
    "|après|de|pour",
    counting="(?:plus|près|moins|total|bilan|hauteur|ordre|autour) de|environ|quelque|moins|vol"
    "|numéro|résolution|fait|tué",
    after_year="et ou à au aux en dans par pour sur sous avec après avant le la les l un une il "
    "ils elle elles on a est ont sont était avait fut qui que qu lors mais puis se s ne n selon",
)
