"""The words that lead up to a name and must agree with it: "a", "the", "the state of"."""

import re

from geonlplify.lang.en import grammar
from geonlplify.lang.en.spelling import spell
from geonlplify.lang.en.words import TYPE_WORDS
from geonlplify.lang.style import is_shouted
from geonlplify.places import Mention, Place

#: `lead_in` has work only after one of these, or where either name takes "the".
ARTICLE_ENDINGS = (
    "the",
    *(
        word + mark
        for word in ("the", " a", "(a", "\na", "an", " of", "town")
        for mark in (" ", " #", "\n")
    ),
)
_TYPE_OF = re.compile(rf"\b(?:(?:the )?({'|'.join(TYPE_WORDS)}) of|downtown) $", re.IGNORECASE)

#: Where an edit starts, the words that now lead up to the name, and the name.
LeadIn = tuple[int, str, str]


def lead_in(text: str, mention: Mention, new: Place | None, words: str, floor: int) -> LeadIn:
    """`words` spell `new`. The edit may reach back as far as `floor`."""
    start, end = mention.span
    # A whole hashtag reads as a word, so its article stands before the "#".
    anchor = start - 1 if text.endswith("#", 0, start) else start
    mark = text[anchor:start]
    word, position = grammar.word_before(text, anchor, floor)
    if word.lower() in ("a", "an") and _is_an_article(text, word, position, end):
        return _indefinite(text, mention, word, position, words)
    if mention.form == "hashtag" and (not mark or text[end : end + 1].isalnum()):
        is_after_the = (
            text[max(floor, start - 3) : start].lower() == "the"
        )  # #PrayForThePhilippines
        return start - 3 * (is_after_the and grammar.takes_the(mention.text)), "", words
    if mention.form == "demonym" or (new and words.lower() == (new.demonym or "").lower()):
        return start, "", words

    is_adjectival = bool(new and new.type_word and grammar.is_bare_adjective(new.name))
    kept = anchor  # what lies between here and `anchor` is dropped
    if new and (phrase := _TYPE_OF.search(text, max(floor, anchor - 20), anchor)):
        if is_adjectival or (new.level == "country" and mention.level != "country"):
            kept = phrase.start()
        elif phrase[1] == "island" and new.level == "region":
            return phrase.start(1), "region" + text[phrase.end(1) : start], words
        elif phrase[1] and new.type_word and TYPE_WORDS.get(phrase[1].lower()) == mention.level:
            type_word = new.type_word if phrase[1].islower() else new.type_word.title()
            bare = re.sub(f" {new.type_word}$", "", words, flags=re.IGNORECASE)
            return phrase.start(1), type_word + text[phrase.end(1) : start], bare

    needs_the = bool(new and (is_adjectival or grammar.takes_the(new.name)) and words != new.code)
    the = None if needs_the else grammar.article_before(text, anchor, floor)
    if the is not None:
        # Any name may have had its own article: "the Sudan", "the Punjab", "the Bronx".
        is_bare = not grammar.modifies_a_noun(text, end)
        if (
            is_bare
            if _owns_the(mention)
            else mention.cue is None and grammar.ends_a_phrase(text, end)
        ):
            rest = text[the + 4 : start]
            return the, rest[:1].upper() + rest[1:] if text[the] == "T" else rest, words
        # "the UK ships", where only the article tells that a noun follows.
        is_acronym = mention.text.isupper() and len(mention.text) <= 6
        if new and is_acronym and _owns_the(mention) and not mark and text[end] == " ":
            return start, "", spell(text, mention, new, as_demonym=True)
    room = grammar.room_for_the(text, kept, end, floor) if needs_the else None
    if room is not None:
        return room, _definite(text, mention, room) + text[room:kept] + mark, words
    return (kept, mark, words) if kept < anchor else (start, "", words)


def _is_an_article(text: str, word: str, position: int, end: int) -> bool:
    """Not so the "A" of "influenza A Nepal"."""
    phrase = text[position:end]
    in_a_headline = text[max(0, position - 12) : end].istitle()
    return (
        word != "A" or grammar.starts_sentence(text, position) or phrase.isupper() or in_a_headline
    )


def _indefinite(text: str, mention: Mention, word: str, position: int, words: str) -> LeadIn:
    article = grammar.indefinite_article(words)
    if article == word.lower():
        return mention.start, "", words
    article = article.upper() if word.isupper() and words.isupper() else word[0] + article[1:]
    return position, article + text[position + len(word) : mention.start], words


def _owns_the(mention: Mention) -> bool:
    """Whether a "the" before the mention may be part of its name: "the UK", "the Sudan"."""
    names = [mention.text, mention.place.name] if mention.place else [mention.text]
    return mention.level == "country" or any(map(grammar.takes_the, names))


def _definite(text: str, mention: Mention, position: int) -> str:
    is_upper = mention.text.isupper() and is_shouted(text, mention)
    if is_upper and not text[max(0, position - 3) : position].islower():
        return "THE "
    is_capital = grammar.starts_sentence(text, position) and not mention.text.islower()
    return "The " if is_capital else "the "
