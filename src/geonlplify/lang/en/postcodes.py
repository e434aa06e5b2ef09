"""The postcode after a place's name, which would be wrong after any other."""

import re

from geonlplify.lang.en.grammar import modifies_a_noun
from geonlplify.places import Mention

#: These are nothing else.
_LETTERED = (
    r"[A-Z]{1,2}\d[A-Z\d]? ?\d[A-Z]{2}"  # Leeds LS1 4AB
    r"|[A-Z]\d[A-Z] ?\d[A-Z]\d"  # Ottawa K1A 0B1
    r"|[A-Z]\d[\dW] [A-Z][A-Z\d]\d[A-Z\d]|\d{5}-\d{3,4}"  # Dublin D02 X285; Dayton 45402-1234
)
_POSTCODE = re.compile(
    rf"(?:,? | ?- ?)(?:{_LETTERED}|(?P<digits>\d{{4,6}}|\d{{3}} \d{{3}}))(?![\w%]|[,.:/-]\d)", re.I
)
_TOWN_BEFORE = re.compile(r"\b[A-Z]\w{2,},? $")
#: How many digits a country's postcodes have, where English addresses put them after the name.
_DIGITS = {
    **dict.fromkeys(["AU", "NZ", "ZA", "PH", "BD"], 4),
    **dict.fromkeys(["US", "PR", "PK", "ID", "TH", "KR", "LK", "KE", "NP", "SA", "EG"], 5),
    **dict.fromkeys(["IN", "SG", "CN", "NG", "RU"], 6),
}


def postcode_end(text: str, mention: Mention) -> int:
    """Where the mention ends, with its postcode if it has one."""
    match = _POSTCODE.match(text, mention.end)
    if not match:
        return mention.end
    if not (digits := (match["digits"] or "").replace(" ", "")):
        return match.end()
    place = mention.place
    if not place or len(digits) != _DIGITS.get(place.country_code or ""):
        return mention.end
    if place.level == "country" and place.country_code != "SG":
        return mention.end
    if modifies_a_noun(text, match.end()):  # "in Texas 12345 homes are dark"
        return mention.end
    # A year or a round number needs a full address: "Sydney NSW 2000", not "Sydney 2000".
    is_plain = digits.endswith("00") or (len(digits) == 4 and digits.startswith(("19", "20")))
    after_town = _TOWN_BEFORE.search(text, max(0, mention.start - 30), mention.start)
    return match.end() if not is_plain or (place.level == "state" and after_town) else mention.end
