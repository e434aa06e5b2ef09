"""Any language that has no folder. Only countries are written in it, by their names in CLDR."""

from geonlplify.lang.base import Demand, Language, stays
from geonlplify.lang.style import in_case_of, in_style_of, is_in_hashtag
from geonlplify.lang.word_classes import Words, words_of
from geonlplify.places import Edit, Mention, Place
from geonlplify.text.folding import key_of

#: The words for "in", "to" and "from" that many of them put before a town.
LOCATIVES = words_of("a en in em i w v u sa di ke dari naar uit nan din")
#: Countries that Germanic languages give an article, a plural verb, or "on" for "in".
_NOT_PLAIN = words_of(
    """AE AG AW BB BH BS CF CU CV CW CY DM DO FJ FM GB GD GP GU HT IS JM KI KM KN LC LK MG MH MQ MT
    MU MV NR NZ PH PR PS PW RE SB SC ST TL TO TT TV TW US VA VC VI VU WS EH"""
)
#: Languages in which a country's name has one form wherever it stands, and nothing agrees with it.
#: Each has the countries for which that does not hold. Model-written.
_EXCEPTIONS = {
    **dict.fromkeys(["id", "ms", "tl", "fil", "vi"], Words()),
    **dict.fromkeys(["nl", "af"], _NOT_PLAIN),
    **dict.fromkeys(["sv", "da", "no", "nb", "nn"], _NOT_PLAIN | {"NL"}),
}
#: A name that touches one of these has an ending, or is part of a compound.
_JOINERS = tuple("-‐‑'’`:")


class OtherLanguage(Language):
    """Masks whatever is found. It swaps only where no grammar can depend on the name."""

    def demand(self, text: str, mention: Mention) -> Demand | None:
        if _is_tag_code(mention):
            return _is_a_country
        is_country = mention.level == "country"
        return self._can_write if is_country and self._is_free(text, mention) else stays

    def write(self, text: str, mention: Mention, new: Place | str, floor: int) -> Edit | None:
        if isinstance(new, str):
            return super().write(text, mention, new, floor)
        if _is_tag_code(mention) and _is_a_country(new):
            code = in_case_of(mention.text, (new.country_code or "").title())
            return mention.start, mention.end, "", code, ""
        if not (self._can_write(new) and self._is_free(text, mention)):
            return None
        return (
            mention.start,
            mention.end,
            "",
            in_style_of(text, mention, new.name_in(self.code)),
            "",
        )

    def _can_write(self, place: Place) -> bool:
        if place.level != "country" or place.country_code in _EXCEPTIONS.get(self.code, ()):
            return False
        name = (place.names or {}).get(self.code, "")
        # CLDR leaves some names untranslated: "Palestinian Territories", "Trinidad & Tobago".
        is_english = " " in name and self.read_as.name_sign.search(name)
        return bool(name) and not is_english

    def _is_free(self, text: str, mention: Mention) -> bool:
        """Whether the mention is a bare name, in a language that leaves names as they are."""
        place = mention.place
        if self.code not in _EXCEPTIONS or not place or mention.form == "demonym":
            return False
        if place.level == "country":
            # Under another name it may be part of an English phrase or title.
            is_own_name = key_of(mention.text) == key_of(place.name_in(self.code))
            if not (is_own_name and self._can_write(place)):
                return False
        elif place.level == "region":
            return False
        is_joined = text.endswith(_JOINERS[:-1], 0, mention.start) or (
            text.startswith(_JOINERS, mention.end) and text[mention.end + 1 :][:1].isalpha()
        )
        return not is_joined and not is_in_hashtag(text, mention)


def _is_tag_code(mention: Mention) -> bool:
    """The code of "#ReliefPH" is spelt alike in every language."""
    place = mention.place
    is_a_tag = mention.form == "hashtag" and mention.level == "country"
    return bool(is_a_tag and place and mention.text.upper() == place.country_code)


def _is_a_country(place: Place) -> bool:
    return place.level == "country"
