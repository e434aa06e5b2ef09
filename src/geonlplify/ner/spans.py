"""Turn accepted candidates into spans, with the type words that belong to them."""

from collections.abc import Sequence
from itertools import pairwise, repeat

import numpy as np

from geonlplify.gazetteer import NameKind
from geonlplify.ner.candidates import AFTER, BEFORE, FIRST, LAST, Candidates
from geonlplify.ner.vocabulary import Role, Vocabulary
from geonlplify.places import Form, Span, new_span
from geonlplify.text.tokens import Gap, Shape

_FORMS: tuple[Form, ...] = ("name", "hashtag", "demonym", "demonym")


def to_spans(
    words: Vocabulary,
    texts: Sequence[str],
    found: Candidates,
    accepted: np.ndarray,
    demonyms: np.ndarray | None = None,
) -> list[list[Span]]:
    tokens, is_demonym = found.tokens, words.is_demonym[found.key] if demonyms is None else demonyms
    needs_care = found.is_phrase | (found.kind == NameKind.ABBREVIATION)
    needs_care |= (found.kind == NameKind.CODE) & (found.shape[FIRST] == Shape.TITLE)
    if Role.TYPE in found.roles:
        needs_care |= (found.role[AFTER] == Role.TYPE) | (found.role[BEFORE - 1] == Role.TYPE)
    chosen = accepted.nonzero()[0]
    first, last, text_of = (
        found.window[FIRST][chosen],
        found.window[LAST][chosen],
        found.text[chosen],
    )
    names = map(tokens.words.__getitem__, first.tolist())
    forms = map(_FORMS.__getitem__, (found.in_hashtag + 2 * is_demonym)[chosen].tolist())
    offsets = tokens.start[first].tolist(), tokens.end[last].tolist()
    spans = list(map(new_span, zip(*offsets, names, forms, repeat(None))))
    for at in needs_care[chosen].nonzero()[0].tolist():
        spans[at] = _full_span(words, texts[text_of.item(at)], found, chosen.item(at), spans[at])
    bounds = text_of.searchsorted(np.arange(len(texts) + 1)).tolist()
    return [spans[start:end] for start, end in pairwise(bounds)]


def _full_span(words: Vocabulary, text: str, found: Candidates, at: int, span: Span) -> Span:
    tokens = found.tokens
    first, last = found.window.item(FIRST, at), found.window.item(LAST, at)
    key, end = found.key.item(at), span.end
    name = " ".join(tokens.words[first : last + 1]) if key else text[span.start : end]
    if span.form == "demonym":
        return span._replace(name=name)
    cue, classes = None, words.classes
    if tokens.words[first - 1] in classes.genitives:
        cue = classes.types.get(tokens.words[first - 2])
    following = tokens.words[last + 1]
    is_taken = at + 1 < len(found.key) and found.window.item(FIRST, at + 1) == last + 1
    if (
        following in classes.types
        and following not in classes.leading_types
        and tokens.gap[last] <= Gap.CUT
        and _is_of_type(words, key, following)
    ):
        is_institution = tokens.words[last + 2] in classes.institutions
        if not is_institution and not is_taken:
            cue, end = classes.types[following], tokens.end.item(last + 1)
    elif text[end : end + 1] == "." and (
        words.kind[key] == NameKind.ABBREVIATION
        or (words.kind[key] == NameKind.CODE and span.form == "name" and text[end - 1].islower())
        # "U.S.", and "EE. UU.", which doubles its letters
        or (last > first and len(set(tokens.words[last])) == 1)
    ):
        end += 1
    return Span(span.start, end, name, span.form, cue)


def _is_of_type(words: Vocabulary, key: int, type_word: str) -> bool:
    """Whether the type word describes the name itself. In "a Texas town" it does not."""
    if not key:
        return True
    place = words.gazetteer.place(words.row.item(key))
    if place.level == "country":
        return False
    if place.level == "state":
        return type_word == place.type_word or words.classes.types[type_word] in ("state", "region")
    return place.level == "city" or words.classes.types[type_word] != "city"
