"""Turn accepted candidates into spans, with the type words that belong to them."""

from collections.abc import Sequence
from itertools import pairwise, repeat

import numpy as np

from geonlplify.gazetteer import NameKind
from geonlplify.ner.candidates import AFTER, BEFORE, FIRST, LAST, SECOND_BEFORE, Candidates
from geonlplify.ner.vocabulary import Role, Vocabulary
from geonlplify.places import Form, Span, new_span
from geonlplify.words.english import TYPE_WORDS
from geonlplify.words.tokens import Gap, Shape

_FORMS: tuple[Form, ...] = ("name", "hashtag", "demonym", "demonym")


def to_spans(
    words: Vocabulary, texts: Sequence[str], found: Candidates, accepted: np.ndarray
) -> list[list[Span]]:
    chosen = accepted.nonzero()[0]
    tokens, window, word = found.tokens, found.window[:, chosen], found.word[:, chosen]
    kind, role = words.kind[found.key[chosen]], words.role[word]
    is_demonym = (kind == NameKind.DEMONYM) | (kind == NameKind.PEOPLE)
    has_type_after = (role[AFTER] == Role.TYPE) & (found.gap[LAST, chosen] <= Gap.CUT)
    has_type_before = (role[SECOND_BEFORE] == Role.TYPE) & (word[BEFORE] == words.ids["of"])
    has_type_before |= (word[BEFORE] == words.ids["co"]) | (word[BEFORE] == words.ids["county"])
    is_plain = ~((has_type_after | has_type_before) & ~is_demonym | (kind == NameKind.ABBREVIATION))
    names = map(tokens.words.__getitem__, window[FIRST].tolist())
    forms = map(_FORMS.__getitem__, (found.in_hashtag[chosen] + 2 * is_demonym).tolist())
    starts, ends = tokens.start[window[FIRST]].tolist(), tokens.end[window[LAST]].tolist()
    spans = list(map(new_span, zip(starts, ends, names, forms, repeat(None))))
    text_of = found.text[chosen]
    for at in (~is_plain | (window[FIRST] != window[LAST])).nonzero()[0].tolist():
        spans[at] = _full_span(words, texts[text_of.item(at)], found, chosen.item(at), spans[at])
    bounds = text_of.searchsorted(np.arange(len(texts) + 1)).tolist()
    return [spans[first:end] for first, end in pairwise(bounds)]


def _full_span(words: Vocabulary, text: str, found: Candidates, at: int, span: Span) -> Span:
    tokens = found.tokens
    first, last = found.window.item(FIRST, at), found.window.item(LAST, at)
    key, end = found.key.item(at), span.end
    name = " ".join(tokens.words[first : last + 1]) if key else text[span.start : end]
    if span.form == "demonym":
        return span._replace(name=name)
    cue = None
    if tokens.words[first - 1] == "of":
        cue = TYPE_WORDS.get(tokens.words[first - 2])
    elif tokens.words[first - 1] in ("co", "county") and _is_irish_county(words, found, at):
        return Span(tokens.start.item(first - 1), end, name, span.form, "county")
    following = tokens.words[last + 1]
    is_taken = at + 1 < len(found.key) and found.window.item(FIRST, at + 1) == last + 1
    if (
        following in TYPE_WORDS
        and tokens.gap[last] <= Gap.CUT
        and _is_of_type(words, key, following)
    ):
        is_university = tokens.words[last + 2] == "university"
        if not is_university and (not is_taken or found.window.item(LAST, at + 1) == last + 1):
            cue, end = TYPE_WORDS[following], tokens.end.item(last + 1)
    elif text[end : end + 1] == "." and (
        words.kind[key] == NameKind.ABBREVIATION or (last > first and len(tokens.words[last]) == 1)
    ):
        end += 1
    return Span(span.start, end, name, span.form, cue)


def _is_irish_county(words: Vocabulary, found: Candidates, at: int) -> bool:
    """Whether "County" or "Co" before a name is part of it, as in "Co Antrim"."""
    key = found.key.item(at)
    is_joined = (
        found.shape[BEFORE, at] == Shape.TITLE and found.tokens.joins[found.window[BEFORE, at]]
    )
    return bool(key and is_joined) and words.gazetteer.place(words.row.item(key)).country_code in (
        "IE",
        "GB",
    )


def _is_of_type(words: Vocabulary, key: int, type_word: str) -> bool:
    """Whether the type word describes the name itself. In "a Texas town" it does not."""
    if not key:
        return True
    place = words.gazetteer.place(words.row.item(key))
    if place.level == "country":
        return False
    if place.level == "state":
        return type_word == place.type_word or TYPE_WORDS[type_word] in ("state", "region")
    return place.level == "city" or TYPE_WORDS[type_word] != "city"
