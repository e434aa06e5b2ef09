"""Write a place in the form and the case of the mention that it replaces."""

import re
from functools import lru_cache

from geonlplify.lang.en.words import TYPE_WORDS
from geonlplify.places import Mention, Place
from geonlplify.rewriting.grammar import ends_a_phrase, modifies_a_noun, word_before

_WORD_IN_TAG = re.compile(r"[^\W_]+")
_TYPE_WORD = re.compile(rf"(?<=.)(?:{'|'.join(TYPE_WORDS)})$", re.IGNORECASE)
PLURAL_TYPE = re.compile(r" (?:provinces|states|regions|counties|districts|prefectures)\b", re.I)
_TAG_BEFORE = re.compile(r"#\w*$")
_HAS_NO_PLURAL = ("ese", "sh", "ch", "ss", "ic", "x", "y", "tho")


def spell(text: str, mention: Mention, new: Place, as_demonym: bool) -> str:
    _, _, old, form, old_place, cue = mention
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
    if form != "name" and is_in_hashtag(text, mention):
        words = as_tag(words)
    if old.islower():
        return words.lower()
    return words.upper() if old.isupper() and is_shouted(text, mention) else words


def is_in_hashtag(text: str, mention: Mention) -> bool:
    if mention.form != "demonym":
        return mention.form == "hashtag"
    return bool(_TAG_BEFORE.search(text, max(0, mention.start - 100), mention.start))


@lru_cache(maxsize=10_000)
def as_tag(words: str) -> str:
    if words.isalpha():
        return words
    return "".join(
        word[0].upper() + word[1:] for word in _WORD_IN_TAG.findall(words.replace("'", ""))
    )


def is_shouted(text: str, mention: Mention) -> bool:
    """Whether a mention's capitals are a style, as in "PERU", and not an acronym's, as in "UK"."""
    letters = mention.text.replace(".", "").replace(" ", "")
    if len(letters) > 4 or (mention.place and letters == mention.place.name.upper()):
        return True
    around = text[max(0, mention.start - 10) : mention.start] + text[mention.end : mention.end + 10]
    return around.isupper() and sum(map(str.isalpha, around)) > 4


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
