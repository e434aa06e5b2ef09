"""The ending that an adjective needs where the old word had none: "die Schweizer Armee"."""

import re

from geonlplify.lang.de import grammar
from geonlplify.lang.de.grammar import ACCUSATIVE, DATIVE, GOVERNS
from geonlplify.lang.de.surroundings import Surroundings, ending_of, is_capitalised

#: A noun's gender and number, by its last letters. One that is the same in the plural is left out.
_GENDERS = re.compile(
    r"(?:(?P<das>unternehmen|ministerium|zentrum|militär|team|system|institut|fernsehen|gericht|haus"
    r"|museum|parlament|amt|volk|recht|gesetz|modell|magazin|dorf)"
    r"|(?P<der>präsident|senat|konzern|markt|hafen|bahnhof|verein|verband|soldat|staat|kongress|chef"
    r"|bundesrat|dienst|rat|klub|club|autor|ort|stadtteil|bezirk|pass|sport|fußball|film|konkurrent)"
    r"|(?P<die>ung|heit|keit|schaft|ion|tät|ei|ie|ik|erin|entin|bank|armee|stadt|firma|börse|grenze"
    r"|behörde|polizei|wehr|justiz|küste|kirche|waffe|marine|gruppe|serie|agentur|liga|szene|seite)"
    r"|(?P<plural>ungen|heiten|schaften|ionen|täten|innen|[ae]nten|isten|aten|oren|eien|ien|banken"
    r"|behörden|truppen|kräfte|firmen|städte|leute|kunden|kollegen|experten|börsen|aktien|daten"
    r"|konzerne|märkte|dienste|kinder|frauen|männer|gäste|fans|schulen|bauern|berge|straßen))$"
)
_ALWAYS_EN = frozenset("dem den des am im vom zum zur beim".split())
#: "ein", and the words that are declined like it.
_EIN = re.compile(r"(?:[dkms]?ein|ihr|unser)(e[mnrs]?)?")
_COUNT = re.compile(r"\d+|zwei|drei|vier|fünf|sechs|sieben|acht|neun|zehn|hundert|tausend")
#: Endings by gender: with no article or after "ein", in the nominative; with none, in the others.
_STRONG = {"der": "er", "die": "e", "das": "es", "plural": "e"}
_STRONG_AFTER = {
    ACCUSATIVE: _STRONG | {"der": "en"},
    DATIVE: {"der": "em", "die": "er", "das": "em", "plural": "en"},
}


def ending_before(noun: str, around: Surroundings) -> str:
    """The ending of an adjective in the mention's stead; "" where it cannot be told."""
    match = _GENDERS.search(noun.lower())
    gender = match.lastgroup or "" if match else ""
    word, earlier = around.before().lower(), around.before(1).lower()
    if around.before(1) == "," and word in grammar.DEFINITE:
        return ""  # perhaps a relative pronoun
    if word in _ALWAYS_EN:
        return "en"
    if word in ("das", "ins", "ans"):
        return "e"
    if word == "die":
        return {"die": "e", "plural": "en"}.get(gender, "")
    if word == "der":
        if earlier in GOVERNS or gender in ("die", "plural"):
            return "en"
        return "e" if gender == "der" or (around.opens_sentence(1) and gender) else ""
    if ein := _EIN.fullmatch(word):
        if ein[1] == "e":
            return "e" if word == "eine" else {"die": "e", "plural": "en"}.get(gender, "")
        return "en" if ein[1] else _STRONG[gender] if gender in ("der", "das") else ""
    if around.adjectives() and not is_capitalised(around.before()):
        return ending_of(word)
    if around.opens_sentence() or (_COUNT.fullmatch(word) and around.opens_sentence(1)):
        return _STRONG.get(gender, "")
    cases = DATIVE if word == "in" else GOVERNS.get(word)
    return _STRONG_AFTER.get(cases or frozenset(), {}).get(gender, "")
