"""Apply a strategy's choices to a text, and leave every other character as it is."""

import re
from collections.abc import Sequence
from itertools import pairwise

from geonlplify.lang.en.words import TYPE_WORDS
from geonlplify.places import Mention, Place, Swap, new_swap
from geonlplify.rewriting import grammar
from geonlplify.rewriting.articles import ARTICLE_ENDINGS, lead_in
from geonlplify.rewriting.language import is_english_around
from geonlplify.rewriting.spelling import PLURAL_TYPE, as_tag, is_in_hashtag, spell
from geonlplify.strategies import Choice

_JOINS_A_LIST = re.compile(
    r"\.?(?:(?:, ?|,? (?:and|or|in|&|&amp;) | ?/ ?| - )(?:the |downtown )?#?| |(?P<bracket> ?\())",
    re.IGNORECASE,
)
_DESCRIBES = re.compile(
    rf"(?:['’]s)? (?:\w+ern )?(?:{'|'.join(TYPE_WORDS)}|capital(?: city)?)(?: of|,)? "
    r"|, (?:the )?capital of (?:the )?",
    re.IGNORECASE,
)


def rewrite(
    text: str, choices: Sequence[Choice], may_be_english: bool = True
) -> tuple[str, tuple[Swap, ...]]:
    source, text = text, text.replace("\xa0", " ")  # to grammar, every space is a space
    pieces: list[str] = []
    swaps = []
    done = growth = 0
    for mention, target in _merged(text, choices) if len(choices) > 1 else choices:
        name_start, name_end, _, form, old_place, cue = mention
        if isinstance(target, str):
            new_place = None
            name = words = as_tag(target) if is_in_hashtag(text, mention) else target
        elif target is old_place:
            continue
        else:
            new_place, name = target, target.name
            as_demonym = (
                form == "demonym"
                and may_be_english
                and is_english_around(text, name_start, name_end)
            )
            words = spell(text, mention, target, as_demonym)
        start, end, lead, tail = name_start, name_end, "", ""
        if old_place or cue:
            # Most names have no article beside them and need none.
            before = text[start - 6 : start] if start >= 6 else " " + text[:start]
            if may_be_english and (
                before.lower().endswith(ARTICLE_ENDINGS)
                or grammar.takes_the(name)
                or grammar.takes_the(mention.text)
            ):
                start, lead, words = lead_in(text, mention, new_place, words, done)
            if new_place and new_place.level == "country" != mention.level:
                end = plural.end() if (plural := PLURAL_TYPE.match(text, end)) else end
            if text.startswith(("'", "’"), end) and may_be_english:
                length, tail = grammar.possessive(text, start, end, words)
                end += length
            elif text[end - 1] == "." and grammar.ends_sentence(text, end):
                tail = "."
            elif start < name_start:  # a plural name that has lost its "the"
                length, tail = grammar.singular_verb(text, start, end, mention.text, words)
                end += length
        old, new = source[start:end], lead + words + tail
        if new != old:
            at = start + growth
            margins = name_start - start, len(lead), end - name_end, len(tail)
            swaps.append(
                new_swap((start, end, at, at + len(new), old, new, old_place, new_place, margins))
            )
            pieces += source[done:start], new
            done, growth = end, at + len(new) - end
    return "".join(pieces) + source[done:], tuple(swaps)


def _merged(text: str, choices: Sequence[Choice]) -> list[Choice]:
    """ "Paris, Texas" becomes one "United States", not two."""
    merged = [choices[0]]
    for (previous, before), (mention, target) in pairwise(choices):
        is_repeat = (
            target is before and previous.place is not mention.place and isinstance(target, Place)
        )
        whole = _joined(text, merged[-1][0], previous.end, mention) if is_repeat else None
        if whole:
            # Of "India, Chennai" the city is what changes.
            merged[-1] = (
                whole._replace(place=mention.place) if whole.place is target else whole,
                target,
            )
        else:
            merged.append((mention, target))
    return merged


def _joined(text: str, first: Mention, first_end: int, second: Mention) -> Mention | None:
    """One mention over both, if they are a list or one describes the other."""
    following = text[second.end : second.end + 1]
    if following.isalnum():
        return None
    if _DESCRIBES.fullmatch(text, first_end, second.start):  # "the Indian state of Kerala"
        has_the = (
            first.form == "demonym"
            and grammar.word_before(text, first.start, 0)[0].lower() == "the"
        )
        return first._replace(start=first.start - 4 * has_the, end=second.end, form=second.form)
    joint = _JOINS_A_LIST.fullmatch(text, first_end, second.start)
    if not joint or (joint["bracket"] and following != ")"):
        return None
    return first._replace(end=second.end + bool(joint["bracket"]))
