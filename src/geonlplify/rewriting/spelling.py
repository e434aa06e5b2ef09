"""Write a place in the form and the case of the mention that it replaces."""

import re

from geonlplify.places import Mention, Place
from geonlplify.words.english import TYPE_WORDS

_WORD_IN_TAG = re.compile(r"[^\W_]+")
_TYPE_WORD = re.compile(rf"(?<=.)(?:{'|'.join(TYPE_WORDS)})$", re.IGNORECASE)
_TAG_BEFORE = re.compile(r"#\w*$")
_HAS_NO_PLURAL = ("ese", "sh", "ch", "ss", "ic", "x", "y", "o")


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
    if form != "name" and is_in_hashtag(text, mention):
        words = as_tag(words)
    if old.islower():
        return words.lower()
    return words.upper() if old.isupper() and is_shouted(text, mention) else words


def is_in_hashtag(text: str, mention: Mention) -> bool:
    if mention.form != "demonym":
        return mention.form == "hashtag"
    return bool(_TAG_BEFORE.search(text, max(0, mention.start - 100), mention.start))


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
    old = mention.text.lower()
    if old.endswith("s") and not old.endswith("ss"):
        if not new.demonym:
            return f"{new.name} residents"
        return new.demonym + (" people" if new.demonym.endswith(_HAS_NO_PLURAL) else "s")
    if new.demonym:
        return new.demonym
    is_predicate = re.search(
        r"\b(is|are|was|were|am|'m) $", text[max(0, mention.start - 6) : mention.start]
    )
    stands_alone = not re.match(r"[ -]\w", text[mention.end : mention.end + 2])
    return f"from {new.name}" if is_predicate and stands_alone else new.name


def _with_type_word(mention: Mention, new: Place) -> str:
    """ "Sichuan province" can become "Kano state" or "Boulder County", or plain "China"."""
    match = _TYPE_WORD.search(mention.text)
    if not match or new.level != mention.level or _TYPE_WORD.search(new.name):
        return new.name
    if new.name.lower().endswith(f" {new.type_word}"):
        return new.name
    word = new.type_word or match[0].lower()
    return f"{new.name} {word if match[0].islower() else word.title()}"
