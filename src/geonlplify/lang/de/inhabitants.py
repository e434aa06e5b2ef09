"""Write the noun for a place's people: "zwei Franzosen", "mit den Italienern"."""

import re
from functools import lru_cache

from geonlplify.lang.de import grammar
from geonlplify.lang.de.demonyms import GERMAN, GERMAN_ALONE, Inhabitant, demonyms_of
from geonlplify.lang.de.grammar import DATIVE, GOVERNS
from geonlplify.lang.de.surroundings import Surroundings, ending_of
from geonlplify.lang.de.words import WORDS
from geonlplify.lang.sites import Site
from geonlplify.lang.style import as_tag, in_case_of, is_in_hashtag
from geonlplify.places import Edit, Place
from geonlplify.text.folding import key_of

_PLURAL = "people people_dative women"
#: The fields of `Inhabitant` that can follow each determiner.
_FIELDS_AFTER = {
    word: frozenset(fields.split())
    for words, fields in {
        "der dieser jeder": "man people woman_oblique women",
        "die diese alle keine meine seine ihre unsere": "people woman women",
        "den diesen allen": "man_oblique people_dative women",
        "dem diesem einem einen jeden jedem vom zum beim": "man_oblique",
        "des eines": "man_genitive",
        "ein kein": "man",
        "eine jede": "woman",
        "einer": "woman_oblique",
        "viele einige mehrere beide wenige": "people women",
        "vielen einigen mehreren": "people_dative women",
        "zwei drei vier fünf sechs sieben acht neun zehn millionen tausende hunderte": _PLURAL,
    }.items()
    for word in words.split()
}
_DATIVES = frozenset({"man_oblique", "people_dative", "woman_oblique", "women"})
_WEAKENING = grammar.DEFINITE | {"dieser", "diese", "diesen", "alle", "jeder", "vom", "zum", "beim"}
_FOOD = re.compile(r"\b(?:isst|ess(?:en?)?|gegessen|lecker|bestell|pommes|senf|bäcker|gebäck)")


class InhabitantSite(Site):
    def __init__(self, around: Surroundings, old: Inhabitant | None) -> None:
        self.around = around
        word = around.mention.text
        at = 0
        while around.before(at).lower() not in _FIELDS_AFTER and _is_adjective(around.before(at)):
            at += 1
        determiner = around.before(at).lower()
        if old is GERMAN and determiner not in _WEAKENING:
            old = GERMAN_ALONE
        #: The forms that the word may be. A new word must be the same in all of them.
        self._fields = {
            field
            for field, form in zip(Inhabitant._fields, old or (), strict=False)
            if key_of(form) == key_of(word)
        }
        self._fields &= _allowed(around, at) or self._fields
        if "people" in self._fields or "people_dative" in self._fields:
            self._fields.discard("women")  # "die Deutschen" are not only women
        is_language = old in (GERMAN, GERMAN_ALONE) and determiner in ("im", "ins", "dem", "das")
        is_surname = key_of(around.before()) in WORDS.first_names or (
            around.before().istitle()
            and determiner not in _FIELDS_AFTER
            and not around.opens_sentence(1)
        )
        self.is_in_doubt = (
            is_language
            or is_surname
            or (word.islower() and not around.text.islower())
            or around.after() == "Position"
            or bool(word.endswith("er") and _FOOD.search(around.sentence))
        )
        is_linked = "-" in (
            around.text[around.start - 1 : around.start],
            around.text[around.end :][:1],
        )
        self.is_free = bool(self._fields) and not is_linked

    def write(self, new: Place) -> Edit | None:
        around = self.around
        # The endings of "Deutsche" depend on more than the other nouns tell.
        nouns = [noun for noun in demonyms_of(new).inhabitants[:1] if noun is not GERMAN]
        forms = {getattr(noun, field) for noun in nouns for field in self._fields}
        if len(forms) != 1:
            return None
        word = in_case_of(around.mention.text, forms.pop())
        word = as_tag(word) if is_in_hashtag(around.text, around.mention) else word
        return around.start, around.end, "", word, ""


@lru_cache(maxsize=4096)
def inhabitant_spelt(key: str, place: Place | None) -> Inhabitant | None:
    for noun in demonyms_of(place).inhabitants:
        if key in map(key_of, (*noun, *GERMAN_ALONE) if noun is GERMAN else noun):
            return noun
    return None


def _is_adjective(word: str) -> bool:
    return bool(ending_of(word.lstrip("0123456789")))


def _allowed(around: Surroundings, at: int) -> frozenset[str]:
    """The forms that the determiner and the preposition allow; none if they tell nothing."""
    word = around.before(at).lower()
    fields = _FIELDS_AFTER.get("zwei" if word.isdigit() and len(word) != 4 else word)
    before = around.before(at + bool(fields)).lower()
    cases = GOVERNS.get(before)
    if cases == DATIVE:
        datives = {"people_dative", "women"} if word == "den" or not fields else _DATIVES
        return (fields or _DATIVES) & datives
    if word == "der" and around.opens_sentence(at + 1):
        return frozenset({"man"})
    may_be_dative = (cases or frozenset()) >= DATIVE or before in grammar.COORDINATORS
    if fields and word != "den" and not (may_be_dative or grammar.GIVING.search(around.sentence)):
        return fields - {"people_dative"} if "people" in fields else fields
    return fields or frozenset()
