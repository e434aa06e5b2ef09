"""The English words around a name that must agree with it: articles and possessives."""

import re
from functools import lru_cache

from geonlplify.lang.en.lexicon import lexicon
from geonlplify.lang.en.words import (
    CLOSED_WORDS,
    CONJUNCTIONS,
    DETERMINERS,
    DIRECTIONS,
    PREPOSITIONS,
    PRONOUNS,
)
from geonlplify.lang.style import in_case_of
from geonlplify.text.links import LINK

_TAKES_THE = re.compile(
    r"^(united |u\.?s\.?a?\.?$|u\.?k\.?$|u\.?a\.?e\.?$|drc$|district of )|republic|emirates"
    r"| (islands|peninsula|cone|keys|mountains|highlands|delta|strip|riviera|banks)$"
    r"|^(philippines|phil+ip+in+es|netherlands|bahamas|maldives|gambia|comoros|seychelles|vatican"
    r"|caribbean|middle east|midwest|carolinas|visayas|central visayas|eastern visayas|urals|ruhr"
    r"|western visayas|west bank|bay area|jersey shore|midlands|lake district|hebrides|algarve"
    r"|azores|moluccas|pantanal|sundarbans|rhineland|donbas|karoo|ogaden|terai|okanagan|pilbara"
    r"|riverina|hunter valley|rift valley|north caucasus|north island|south island|costa del sol"
    r"|basque country|northern territory|isle of man|western cape|eastern cape|northern cape"
    r"|abacos|west indies|falklands|australian capital territory|northwest territories"
    r"|sahel|horn of africa|maghreb|levant|caucasus|balkans|baltics|french riviera)$"
)
#: Divisions whose names are no nouns without their type word: "Lower Silesian".
_BARE_ADJECTIVE = re.compile(r"(?:[aeo][nsv]ian| aegean|^federal|^jewish)$", re.IGNORECASE)
_VOWEL_SOUND = re.compile(r"(?!u[gk]|uni|uru|utah|eu|us )[aeiouàáâäåèéíîóöúü]", re.IGNORECASE)
# Matched against the reversed text, which needs no search.
_WORD_BEFORE = re.compile(r"[ \n][\w'’-]+(?![^\s(\"“‘])")
_WORD_AFTER = re.compile(rf"[ -]#?(?!{LINK})(\w+)")
_NEXT_IN_LIST = re.compile(r", (?:and |or |the )?[A-Z]")
_NEGATION = re.compile(r"(?<=n)['’]t\b", re.IGNORECASE)
_SINGULARS = {"are": "is", "were": "was", "have": "has", "do": "does", "need": "needs"}
_PLURAL_VERB = re.compile(rf" ({'|'.join(_SINGULARS)})(?=\b|n['’]t)", re.IGNORECASE)
_AFTER_PLURAL = frozenset("are were have do had will say said can could would who".split())
_COUNTS = (DETERMINERS | {"six", "seven", "eight", "nine", "ten"}) - {"the", "that", "this"}
#: These make a noun of the word before them: "service members".
_ENDS_OF_COMPOUNDS = frozenset("member members personnel official officials workers".split())
_IRREGULAR_PASTS = frozenset(
    """hit set cut put shut left lost won led met held kept paid sold shot struck fell rose saw
    found felt ran beat spent told became came went need face help join""".split()
)
_VERBS = frozenset(
    ("hit struck left visit help reach leave enter rock strike support save bless is was").split()
)


@lru_cache(maxsize=50_000)
def takes_the(name: str) -> bool:
    return bool(_TAKES_THE.search(" ".join(name.lower().split())))


@lru_cache(maxsize=50_000)
def is_bare_adjective(name: str) -> bool:
    return bool(_BARE_ADJECTIVE.search(name))


def indefinite_article(words: str) -> str:
    if len(words) <= 3 and words.isupper():  # read letter by letter
        return "an" if words[0] in "AEFHILMNORSX" else "a"
    return "an" if _VOWEL_SOUND.match(words) else "a"


def word_before(text: str, position: int, floor: int) -> tuple[str, int]:
    """The word that ends one space before `position` and where it starts, or "" and `position`."""
    match = _WORD_BEFORE.match(text[position - 31 if position > 31 else 0 : position][::-1])
    if not match or match.end() > 30 or match.end() > position - floor:
        return "", position
    start = position - match.end()
    return text[start : position - 1], start


def word_after(text: str, end: int) -> str:
    """The word that starts one space or hyphen after `end`, or ""."""
    match = _WORD_AFTER.match(text, end)
    return match[1] if match else ""


def article_before(text: str, position: int, floor: int) -> int | None:
    """Where the "the" of "the UK", "the northern UK" or "the flood-hit UK" starts."""
    word, position = word_before(text, position, floor)
    if word.lower() in DIRECTIONS or "-" in word:
        word, position = word_before(text, position, floor)
    return position if word.lower() == "the" else None


def starts_sentence(text: str, position: int) -> bool:
    before = text[max(0, position - 6) : position].rstrip(" \"“‘'([")
    return not before or before[-1] in ".!?:\n"


def modifies_a_noun(text: str, end: int) -> bool:
    """Whether the name that ends here describes what follows, as in "the UK government"."""
    match = _WORD_AFTER.match(text, end)
    if not match or _NEGATION.match(text, match.end()):
        return False
    word = match[1].lower()
    if text[end] == "-" or word in CLOSED_WORDS or word.isdigit():
        return text[end] == "-"
    if word in lexicon().nominal:
        return not ((word.endswith("ed") or word in _IRREGULAR_PASTS) and match[1].islower())
    return not word.endswith(("ed", "ing", "ly", "s"))


def leads_a_noun_phrase(text: str, start: int, end: int) -> bool:
    """Whether a name is surely an attribute: "two US soldiers", but not "US bans imports"."""
    word = word_after(text, end).lower()
    if not word.isalpha() or word in CLOSED_WORDS or text.startswith(" #", end):
        return False
    if text[end] != " " or word in _IRREGULAR_PASTS or word.endswith(("ed", "ly", "ing")):
        return False
    before = word_before(text, start, 0)[0].lower()
    if before.isdigit() or before in _COUNTS:
        return True
    following = word_after(text, end + 1 + len(word)).lower()
    if _is_verb_form(word):  # "forces" and "reports" are both; then the next word decides
        return following in _AFTER_PLURAL
    if word in lexicon().nominal or (word in lexicon().native and word.endswith("s")):
        return True
    return following in _ENDS_OF_COMPOUNDS


def _is_verb_form(word: str) -> bool:
    """Whether a word could be a verb in the third person, going by its stem's other forms."""
    if not word.endswith("s") or word.endswith("ss"):
        return False
    stem, native = word[:-1].removesuffix("e"), lexicon().native
    return any(form in native for form in (stem + "ed", stem + "ing", stem + stem[-1:] + "ing"))


def ends_a_phrase(text: str, end: int) -> bool:
    """Whether what follows is surely no noun: a full stop, a preposition or a past tense."""
    match = _WORD_AFTER.match(text, end)
    if not match:
        return text[end : end + 1] in ("", ".", "!", "?")
    word = match[1]
    is_past = word.endswith("ed") and word in lexicon().native and word not in lexicon().nominal
    return text[end] == " " and (is_past or word in CLOSED_WORDS - {"and", "or"})


def ends_sentence(text: str, end: int) -> bool:
    """Whether the dot of an abbreviation that ends here is a full stop too."""
    match = _WORD_AFTER.match(text, end)
    if not match:
        return text[end : end + 1] in ("", "\n", '"', "”") or text.startswith(" http", end)
    return match[1].istitle() and match[1].lower() in DETERMINERS | PRONOUNS | {"but", "in"}


def room_for_the(text: str, start: int, end: int, floor: int) -> int | None:
    """Where "the" goes for a name that takes it, or None where English would leave it out."""
    word, position = word_before(text, start, floor)
    while word.lower() in DIRECTIONS:
        start = position
        word, position = word_before(text, start, floor)
    key = word.lower()
    is_possessive = text[end : end + 1] in ("'", "’")
    if key == "that" and is_possessive:  # "warned that the Sahel's crisis"
        return start
    if key in DETERMINERS or "-" in key or key.endswith(("'s", "’s")):
        return None
    if key in PREPOSITIONS and text[end : end + 1] != "-":
        return start
    if not is_possessive and modifies_a_noun(text, end):
        return None
    if not word:
        if text.endswith(", ", 0, start) and _NEXT_IN_LIST.match(text, end):
            return start
        return start if is_possessive or _WORD_AFTER.match(text, end) else None
    is_verb = key in _VERBS or (key.endswith(("s", "ed", "ing")) and key in lexicon().native)
    return start if key in CONJUNCTIONS or key == "whom" or is_verb else None


def singular_verb(text: str, start: int, end: int, old: str, new: str) -> tuple[int, str]:
    """The length of the verb after a plural subject, "The Bahamas are", and what `new` needs."""
    verb = _PLURAL_VERB.match(text, end)
    if not verb or not _is_plural(old) or _is_plural(new) or not starts_sentence(text, start):
        return 0, ""
    return len(verb[0]), " " + in_case_of(verb[1], _SINGULARS[verb[1].lower()].title())


def _is_plural(name: str) -> bool:
    return name[-1:] in "sS" and takes_the(name)


def possessive(text: str, start: int, end: int, name: str) -> tuple[int, str]:
    """The length of the possessive ending after a name, and the ending that `name` needs."""
    mark, is_plural = text[end], _is_plural(name)
    if re.match(r"[sS]\b", text[end + 1 : end + 3]):
        return (2, mark) if is_plural else (0, "")
    is_quoted = re.search(r"(^|\s)['‘]", text[max(0, start - 80) : start])
    was_plural = text[end - 1] in "sS" and re.match(r" \w", text[end + 1 : end + 3])
    if was_plural and not is_quoted and name[-1:] not in "sS":
        return 1, mark + ("S" if name.isupper() else "s")
    return 0, ""
