"""The nouns that say what kind of place a name is: "die Provinz Kano"."""

import re
from typing import NamedTuple

from geonlplify.lang.de.nouns import Noun
from geonlplify.places import Level, Place

_TYPE_WORD = re.compile(
    r"(?:(?P<die>\w*(?:stadt|metropole|gemeinde|provinz|region|insel)|ortschaft|präfektur|oblast)"
    r"|(?P<der>(?:us-)?(?:bundes|teil|frei)?staat|\w*(?:kanton|bezirk|distrikt|kreis)|ort|raum)"
    r"|(?P<das>bundesland|\w*dorf|städtchen|d[eé]partement))(?:e?s)?"
)
_STATE, _PROVINCE = Noun("Bundesstaat", "der", True), Noun("Provinz", "die", True)
_REGION, _LAND = Noun("Region", "die", True), Noun("Bundesland", "das", True)
_BY_GAZETTEER_WORD = {
    "state": _STATE,
    "province": _PROVINCE,
    "governorate": _PROVINCE,
    "canton": Noun("Kanton", "der", True),
    "prefecture": Noun("Präfektur", "die", True),
}
#: These name one country's divisions, and cannot stand before another's.
_PARTICULAR = re.compile(r"(?:(?:bundes|teil|frei)?staat|bundesland|kanton|präfektur|oblast)e?s?")
_SETTLEMENT = re.compile(r"(?:stadt|metropole|gemeinde|dorf|ort|ortschaft)(?:e?s)?$")
_OF_A_TOWN = re.compile(
    r"stadt|bürgermeister|rathaus|hauptbahnhof|bezirk|vorort|ortsteil|viertel|kiez|umland|landtag"
    r"|ministerpräsident|landes|gemeinde|kantons"
)
_OF_A_COUNTRY = re.compile(
    r"national|präsident|armee|bundes|hauptstadt|minister|kanzler|botschaft|staats|notenbank"
)


class TypeWord(NamedTuple):
    word: str
    gender: str

    @property
    def noun(self) -> Noun:
        is_island = self.word.endswith("insel")
        return Noun(self.word, self.gender, True, "auf" if is_island else "in", is_island)

    def before(self, new: Place, noun: Noun) -> "Noun | bool":
        """Whether it can stay before a new place of the same level; or the word that must come."""
        if self.word.endswith("insel"):
            return noun.is_island and not noun.has_article
        if self.word in ("hauptstadt", "bundeshauptstadt"):
            return new.is_capital
        if self.word.startswith("us-"):
            return new.level == "state" and new.country_code == "US"
        if _SETTLEMENT.search(self.word):
            return new.level == "city"
        if new.level != "state":
            return not _PARTICULAR.fullmatch(self.word)
        proper = _BY_GAZETTEER_WORD.get(new.type_word or "", _REGION)
        proper = _LAND if new.country_code in ("DE", "AT") else proper
        is_right = self.word.startswith(proper.name.lower())
        return proper if _PARTICULAR.fullmatch(self.word) and not is_right else True


def belongs_to_a_town(*words: str) -> bool:
    """Whether any is something that a town or a state has, and a country has not."""
    return any(word.istitle() and _OF_A_TOWN.search(word.lower()) for word in words)


def belongs_to_a_country(word: str) -> bool:
    return bool(_OF_A_COUNTRY.search(word.lower()))


def can_describe(noun: str, old: Level | None, new: Level) -> bool:
    """Whether a noun still makes sense when its place changes level: no town has an army."""
    if old == new or "country" not in (old, new):
        return True
    return not (belongs_to_a_town(noun) if new == "country" else belongs_to_a_country(noun))


def type_word(word: str) -> TypeWord | None:
    match = _TYPE_WORD.fullmatch(word.lower())
    return TypeWord(match[0], match.lastgroup or "") if match else None
