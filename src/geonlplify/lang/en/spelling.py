"""Write a place in the form of the mention that it replaces: a name, a code or a demonym."""

import re
from functools import lru_cache

from geonlplify.lang.en.grammar import (
    ends_a_phrase,
    is_bare_adjective,
    leads_a_noun_phrase,
    modifies_a_noun,
    word_before,
)
from geonlplify.lang.en.words import TYPE_WORDS
from geonlplify.lang.style import in_style_of
from geonlplify.places import Mention, Place

_TYPE_WORD = re.compile(rf"(?<=.)(?:{'|'.join(TYPE_WORDS)})$", re.IGNORECASE)
PLURAL_TYPE = re.compile(r" (?i:provinces|states|regions|counties|districts|prefectures)\b")
_LIST_OF_TYPE = re.compile(
    rf"(?:(?:,|,? and|,? or)(?: [A-Z][\w.'-]*){{1,3}}){{0,8}}{PLURAL_TYPE.pattern}"
)
_INITIALS = frozenset("US USA UK UAE NZ HK PNG DRC DPRK PH PHL AUS".split())
HAS_NO_PLURAL = ("ese", "sh", "ch", "ss", "ic", "x", "y", "tho", "ois")


def spell(text: str, mention: Mention, new: Place, as_demonym: bool) -> str:
    _, _, old, form, old_place, cue, _, _ = mention
    words = new.name
    if form == "demonym":
        words = _people(text, mention, new) if as_demonym else words
    elif as_demonym and new.demonym:
        words = new.demonym
    elif len(old) <= 3 and (code := _code(text, mention, new)):
        return code.lower() if old.islower() else code
    elif cue or (old_place and old_place.type_word and " " in old):
        words = _with_type_word(mention, new)
    elif new.type_word and _LIST_OF_TYPE.match(text, mention.end):
        return in_style_of(text, mention, words.removesuffix(f" {new.type_word.title()}"))
    if new.type_word and words == new.name and is_bare_adjective(words):
        words = f"{words} {new.type_word.title()}"
    return in_style_of(text, mention, words)


def is_adjective(text: str, mention: Mention) -> bool:
    """Whether a country's name stands for its demonym, as in "two US soldiers"."""
    return serves_as_adjective(mention.text) and leads_a_noun_phrase(text, *mention.span)


@lru_cache(maxsize=10_000)
def serves_as_adjective(name: str) -> bool:
    letters = name.replace(".", "").replace(" ", "").upper()
    return letters in _INITIALS or letters in ("UNITEDSTATES", "NEWZEALAND")


def is_tag_code(text: str, mention: Mention) -> bool:
    """#ReliefPH, #qldfloods, #yyc. A country's code alone, #USA, is written out like any name."""
    place, old = mention.place, mention.text.upper()
    if not place or mention.form != "hashtag":
        return False
    if place.level != "country":
        return old == place.code
    is_whole = text[mention.start - 1] == "#" and not text[mention.end : mention.end + 1].isalnum()
    return old == place.country_code or (old in _INITIALS and not is_whole)


def _code(text: str, mention: Mention, new: Place) -> str | None:
    if is_tag_code(text, mention):
        is_alike = new.level == mention.level
        return (new.country_code if new.level == "country" else new.code) if is_alike else None
    if new.level != "state" or not mention.place or mention.place.code != mention.text.upper():
        return None
    # Without its town, only a code that English readers know will do.
    is_known = new.country_code in ("US", "CA", "AU")
    return new.code if is_known or text.endswith(", ", 0, mention.start) else None


def is_plural_demonym(word: str) -> bool:
    return word[-1] in "sS" and not word.lower().endswith(("ss", "ois"))


def _people(text: str, mention: Mention, new: Place) -> str:
    """A demonym is an adjective, or a noun: "Kenyans", "the French", "an Italian"."""
    old, word = mention.text.lower(), new.demonym
    before = word_before(text, mention.start, 0)[0].lower()
    is_noun = before in ("a", "an", "the") and ends_a_phrase(text, mention.end)
    is_countable = bool(word and not word.endswith(HAS_NO_PLURAL))
    if is_plural_demonym(old) or (is_noun and before == "the" and old.endswith(HAS_NO_PLURAL)):
        return f"{word}s" if is_countable else f"{word} people" if word else f"{new.name} residents"
    if is_noun and not is_countable:
        return f"{word} national" if word else f"{new.name} resident"
    is_predicate = before in ("is", "are", "was", "were", "am") and not modifies_a_noun(
        text, mention.end
    )
    return word or (f"from {new.name}" if is_predicate else new.name)


def _with_type_word(mention: Mention, new: Place) -> str:
    """ "Sichuan province" can become "Kano state" or "Boulder County", or plain "China"."""
    match = _TYPE_WORD.search(mention.text)
    if not match or match[0].lower() == "island":
        return new.name
    if new.level != mention.level or _TYPE_WORD.search(new.name):
        return new.name
    if new.name.lower().endswith(f" {new.type_word}"):
        return new.name
    word = new.type_word or match[0].lower()
    return f"{new.name} {word if match[0].islower() else word.title()}"
