"""Apply a strategy's choices to a text, and leave every other character as it is."""

import re
from collections.abc import Sequence

from geonlplify.places import Mention, Place, Swap
from geonlplify.rewriting import grammar
from geonlplify.rewriting.language import is_english_around
from geonlplify.rewriting.spelling import as_tag, is_in_hashtag, is_shouted, spell
from geonlplify.strategies import Choice
from geonlplify.words.english import TYPE_WORDS

_JOINS_A_LIST = re.compile(
    r"\.?(, ?|,? (and|or|in|&|&amp;) | ?/ ?| | - | ?\()(the )?#?", re.IGNORECASE
)
_TYPE_OF = re.compile(rf"\b(?:(the )?({'|'.join(TYPE_WORDS)}) of|downtown) $", re.IGNORECASE)
_ARTICLES = ("the ", " a ", " an ", "(a ", "\na ", "of ", "town ")


def rewrite(
    text: str, choices: Sequence[Choice], may_be_english: bool = True
) -> tuple[str, tuple[Swap, ...]]:
    pieces, swaps = [], []
    done = growth = 0
    for mention, target, end in _merged(text, choices):
        start = mention.start
        if isinstance(target, str):
            new_place, words = None, as_tag(target) if is_in_hashtag(text, mention) else target
        elif target is mention.place and end == mention.end:
            continue
        else:
            new_place = target
            is_demonym = mention.form == "demonym"
            as_demonym = is_demonym and may_be_english and is_english_around(text, start, end)
            words = spell(text, mention, target, as_demonym)
        lead = tail = ""
        last = end
        if mention.place or mention.cue:
            name = new_place.name if new_place else words
            before = f" {text[max(0, start - 6) : start]}".lower().rstrip("#")
            # Most names have no article beside them and need none.
            if may_be_english and (before.endswith(_ARTICLES) or grammar.takes_the(name)):
                start, lead, words = _agree(text, mention, end, new_place, words, done)
            elif before.endswith("the") and grammar.takes_the(mention.text) and start - 3 >= done:
                start -= 3  # in #PrayForThePhilippines
            if text[end : end + 1] in ("'", "’") and may_be_english:
                length, tail = grammar.possessive(text, start, end, words)
                last += length
            elif text[end - 1] == "." and grammar.ends_sentence(text, end):
                tail = "."
        old, new = text[start:last], lead + words + tail
        if new != old:
            margins = mention.start - start, len(lead), last - end, len(tail)
            new_start = start + growth
            swaps.append(
                Swap(
                    start,
                    last,
                    new_start,
                    new_start + len(new),
                    old,
                    new,
                    mention.place,
                    new_place,
                    margins,
                )
            )
            pieces += text[done:start], new
            done, growth = last, growth + len(new) - len(old)
    pieces.append(text[done:])
    return "".join(pieces), tuple(swaps)


def _merged(text: str, choices: Sequence[Choice]) -> list[tuple[Mention, Place | str, int]]:
    """Each choice with its end. "Paris, Texas" becomes one "United States", not two."""
    merged: list[tuple[Mention, Place | str, int]] = []
    previous = None
    for mention, target in choices:
        if previous and merged[-1][1] is target and previous.place is not mention.place:
            joint = _JOINS_A_LIST.fullmatch(text, previous.end, mention.start)
            stands_apart = text[mention.end : mention.end + 1].isalnum() or (
                joint and joint[1] == " " and joint[0].endswith("#")
            )
            closes = bool(joint and "(" in joint[1])
            is_closed = not closes or text[mention.end : mention.end + 1] == ")"
            if joint and is_closed and not stands_apart and isinstance(target, Place):
                merged[-1] = merged[-1][0], target, mention.end + closes
                previous = mention
                continue
        merged.append((mention, target, mention.end))
        previous = mention
    return merged


def _agree(
    text: str, mention: Mention, end: int, new: Place | None, words: str, floor: int
) -> tuple[int, str, str]:
    """Where the edit starts, the words that lead up to the new name, and that name."""
    start = mention.start
    anchor = start - text.startswith("#", start - 1) if start else 0
    is_in_longer_tag = mention.form == "hashtag" and (
        anchor == start or text[end : end + 1].isalnum()
    )
    unchanged = start, "", words
    word, position = grammar.word_before(text, anchor, floor)
    key = word.lower()
    is_acronym = key == "a" and word.isupper() and not grammar.starts_sentence(text, position)
    if key in ("a", "an") and not (
        is_acronym and not text[position:end].istitle() and not mention.text.isupper()
    ):
        article = grammar.indefinite_article(words)
        if article == key or not is_english_around(text, start, end):
            return unchanged
        article = article.upper() if word.isupper() and words.isupper() else word[0] + article[1:]
        return position, article + text[position + len(word) : start], words
    if is_in_longer_tag or mention.form == "demonym":
        return unchanged

    kept = anchor  # what lies from here to `anchor` is dropped
    if new and (phrase := _TYPE_OF.search(text, max(floor, anchor - 20), anchor)):
        if new.level == "country" and mention.level != "country":
            kept = phrase.start()
        elif phrase[2] and new.type_word and TYPE_WORDS[phrase[2].lower()] == mention.level:
            type_word = new.type_word if phrase[2].islower() else new.type_word.title()
            bare = re.sub(f" {new.type_word}$", "", words, flags=re.IGNORECASE)
            return phrase.start(2), type_word + text[phrase.end(2) : start], bare
    needs_the = bool(new and grammar.takes_the(new.name) and words != new.code)
    if key == "the" and not needs_the:
        if not (
            grammar.takes_the(mention.text)
            or mention.level == "country"
            or (mention.place and grammar.takes_the(mention.place.name))
        ):
            return unchanged
        if not grammar.modifies_a_noun(text, end):
            return position, text[anchor:start], words
        # "the US government" becomes "the French government".
        if (
            new
            and new.demonym
            and anchor == start
            and text[end] == " "
            and mention.text.isupper()
            and len(mention.text) <= 6
        ):
            return start, "", spell(text, mention, new, as_demonym=True)
        return unchanged
    room = grammar.room_for_the(text, kept, end, floor) if needs_the else None
    if room is None or not is_english_around(text, start, end):
        return kept if kept < anchor else start, text[anchor:start] * (kept < anchor), words
    if (
        mention.text.isupper()
        and is_shouted(text, mention)
        and not text[max(0, room - 3) : room].islower()
    ):
        article = "THE "
    else:
        article = (
            "The " if grammar.starts_sentence(text, room) and not mention.text.islower() else "the "
        )
    return room, article + text[room:kept] + text[anchor:start], words
