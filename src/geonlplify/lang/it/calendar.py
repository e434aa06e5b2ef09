"""Italian dates."""

from geonlplify.lang.month_calendar import MonthCalendar
from geonlplify.lang.style import in_case_of

#: "Uno", "otto" and "undici" start with a vowel: "l'8 giugno", "dall'11 maggio".
_VOWEL_DAYS = (1, 8, 11)
_ELIDED = {"il": "l'", "al": "all'", "dal": "dall'", "del": "dell'", "nel": "nell'", "sul": "sull'"}
_WHOLE = {elided: f"{word} " for word, elided in _ELIDED.items()}


class ItalianCalendar(MonthCalendar):
    def write_words(self, old: dict[str, str], month: int, day: int) -> dict[str, str]:
        words = super().write_words(old, month, day)
        if article := old.get("article"):
            plain = article.lower().replace("’", "'")
            whole = _WHOLE.get(plain, plain)
            is_primo = day == 1 and "ordinal" in old
            new = _ELIDED[whole.strip()] if day in _VOWEL_DAYS and not is_primo else whole
            words["article"] = in_case_of(article, new.capitalize())
        return words

    def may_be_counted(self, word: str) -> bool:
        return word.lower() in ("persone", "morti", "feriti", "casi", "sfollati", "km", "metri")


CALENDAR = ItalianCalendar(
    months="gennaio febbraio marzo aprile maggio giugno luglio agosto settembre ottobre novembre "
    "dicembre",
    short_months="gen feb mar apr mag giu lug ago set/sett ott nov dic",
    weekdays="lunedì martedì mercoledì giovedì venerdì sabato domenica",
    ordinal="[º°]",
    until=" (?:al?|e|o)(?: il)? ",
    before_day=f"(?P<article>(?:{'|'.join(_ELIDED)}) |(?:(?:a|da|de|ne|su)l)?l['’])?",
    before_month="[ /-]",
    before_year=" del |,? |[/-]",
    dating="nel|dal|del|al|il|anno|estate|inverno|stagione|fine|inizio",
    counting="(?:più|piu|meno|totale) di|oltre|circa|quasi|almeno|volo|numero|sono",
    after_year="e ed o a ad al alla in nel nella da dal dalla per con su dopo il lo la i gli le l "
    "un una si che quando fu è era ha hanno non ma",
)
