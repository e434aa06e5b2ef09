"""Write a place in the form of the mention that it replaces: a name, a code or a demonym."""

import re

from geonlplify.lang.en.grammar import ends_a_phrase, modifies_a_noun, word_before
from geonlplify.lang.en.words import TYPE_WORDS
from geonlplify.lang.style import in_style_of
from geonlplify.places import Mention, Place

_TYPE_WORD = re.compile(rf"(?<=.)(?:{'|'.join(TYPE_WORDS)})$", re.IGNORECASE)
PLURAL_TYPE = re.compile(r" (?:provinces|states|regions|counties|districts|prefectures)\b", re.I)
_HAS_NO_PLURAL = ("ese", "sh", "ch", "ss", "ic", "x", "y", "tho")


def spell(text: str, mention: Mention, new: Place, as_demonym: bool) -> str:
    old, form, old_place, cue = mention[2:6]
    words = new.name
    if form == "demonym":
        words = _people(text, mention, new) if as_demonym else words
    elif as_demonym and new.demonym:
        words = new.demonym
    elif new.code and old_place and old_place.code == old.upper():
        words = new.code
    elif cue or (old_place and old_place.type_word and " " in old):
        words = _with_type_word(mention, new)
    elif new.type_word and PLURAL_TYPE.match(text, mention.end):
        words = words.removesuffix(f" {new.type_word.title()}")
    return in_style_of(text, mention, words)


def _people(text: str, mention: Mention, new: Place) -> str:
    """A demonym is an adjective, or a noun: "Kenyans", "the French", "an Italian"."""
    old, word = mention.text.lower(), new.demonym
    before = word_before(text, mention.start, 0)[0].lower()
    is_noun = before in ("a", "an", "the") and ends_a_phrase(text, mention.end)
    is_countable = bool(word and not word.endswith(_HAS_NO_PLURAL))
    if (old.endswith("s") and not old.endswith("ss")) or (
        is_noun and before == "the" and old.endswith(_HAS_NO_PLURAL)
    ):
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
    if not match or new.level != mention.level or _TYPE_WORD.search(new.name):
        return new.name
    if new.name.lower().endswith(f" {new.type_word}"):
        return new.name
    word = new.type_word or match[0].lower()
    return f"{new.name} {word if match[0].islower() else word.title()}"
