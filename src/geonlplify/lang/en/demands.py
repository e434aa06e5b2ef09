"""What the English words around a place ask of its replacement: a capital, a code, an adjective."""

import re

from geonlplify.gazetteer.traits import Trait
from geonlplify.lang.base import Demand, in_doubt, like, stays
from geonlplify.lang.en.doubts import is_doubtful_name, is_doubtful_tag, is_set_phrase
from geonlplify.lang.en.evidence import is_a_demonym
from geonlplify.lang.en.spelling import is_adjective, is_tag_code, serves_as_adjective
from geonlplify.places import Mention

_CAPITAL_BEFORE = re.compile(r"\bcapital(?: city)?(?: of(?: [\w.]+){1,3},| of| is|,|:)? #?$", re.I)
_CAPITAL_AFTER = re.compile(
    r"(?:,| is| was| \(| [-–—]|, (?:which is|now|once)) ?(?:[\w'’.-]+ ){0,4}capital\b", re.I
)
_PARTNER = re.compile(r"\.?(?:,| and| or| &) ((?:[A-Z][a-z]+ )?[A-Z][a-z]+),? [a-z]")
#: How far from a name its description reaches.
_REACH = 48
_AFTER_BEARING = ("orth ", "outh ", "east ", "East ", "west ", "West ", "ern ", "ntral ")
_VILLAGE_BEFORE = ("village of ", "hamlet of ", "small town of ")
_CODE = like(Trait.CODE)
_TELLING_ENDS = (*_AFTER_BEARING, *_VILLAGE_BEFORE, ", ")


def demand(text: str, mention: Mention) -> Demand | None:
    start, end, old, form, place, _, _, _ = mention
    if form == "hashtag":
        if is_doubtful_tag(text, mention):
            return in_doubt
        return _CODE if end - start <= 3 and is_tag_code(text, mention) else None
    if not place:
        return like(Trait.SMALL) if text.endswith(_VILLAGE_BEFORE, 0, start) else None
    level = place.level
    if form == "demonym":
        if is_set_phrase(text, mention):
            return in_doubt
        # Few cities have one, and "Lagos residents" reads as well as "Londoners".
        traits = Trait.DEMONYM * (level != "city")
    elif is_doubtful_name(text, mention, place):
        return in_doubt
    elif level == "city" and _is_called_capital(text, start, end):
        # The gazetteer knows the capitals of countries only.
        return like(Trait.CAPITAL) if place.is_capital else stays
    elif level == "country" and serves_as_adjective(old):
        if (partner := _PARTNER.match(text, end)) and is_a_demonym(partner[1]):
            return stays  # "the US and Korean economies", or "the US and Korean rebels"?
        traits = Trait.DEMONYM * is_adjective(text, mention)
    else:
        traits = 0
    if text.endswith(_TELLING_ENDS, 0, start):
        if text.endswith(_AFTER_BEARING, 0, start):
            traits |= Trait.NO_BEARING
        elif text[start - 2] == ",":
            traits |= Trait.CODE * (level == "state" and old.upper() == place.code)
        elif level == "city":
            traits |= Trait.SMALL
    return like(traits) if traits else None


def _is_called_capital(text: str, start: int, end: int) -> bool:
    floor = max(0, start - _REACH)
    if "capital" not in text[floor : end + _REACH].lower():
        return False
    return bool(_CAPITAL_BEFORE.search(text, floor, start) or _CAPITAL_AFTER.match(text, end))
