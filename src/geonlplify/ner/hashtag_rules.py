"""Which words of a hashtag are places. The training data leaves most of them unmarked."""

import numpy as np

from geonlplify.gazetteer import NameKind
from geonlplify.ner.candidates import AFTER, BEFORE, FIRST, LAST, Candidates
from geonlplify.ner.vocabulary import FAMOUS, Role, Vocabulary
from geonlplify.text.tokens import Shape

#: Priors: of a code that people know (QLD, YYC), of a place that outshines an everyday word, and
#: of a country whose code needs no topic beside it.
_KNOWN_CODE, _OUTSHINES, _KNOWN_COUNTRY = 5.5, 6.8, 8.0
#: A code that only hashtags use has a low prior: these are a million people and 200,000.
_TAGGED_COUNTRY, _TAGGED_CITY = 4.0, 2.3
#: These keep the time for a long text linear.
_MOST_PLACES, _MOST_MEANINGS = 20, 4


def is_place_in_hashtag(
    words: Vocabulary, found: Candidates, ill_reputed: np.ndarray
) -> np.ndarray:
    is_topic, role = words.is_topic[found.word], found.role
    leads_in = is_topic[BEFORE] | (role[BEFORE] == Role.PREPOSITION) & is_topic[BEFORE - 1]
    on_topic = found.tag_before & leads_in | found.tag_after & is_topic[AFTER]
    is_word = words.everyday[found.word[FIRST]] & words.everyday[found.word[LAST]]
    is_person = words.role[found.key] == Role.FIRST_NAME
    is_person |= found.tag_before & (role[BEFORE] == Role.FIRST_NAME)
    is_doubtful = is_word | is_person | ill_reputed

    is_place = _is_name(found, on_topic, is_doubtful)
    is_code = (found.kind == NameKind.CODE) | (found.kind == NameKind.TAG_CODE)
    if np.count_nonzero(is_code):
        is_place = np.where(is_code, _is_code(words, found, on_topic, is_doubtful), is_place)
    return is_place & found.in_hashtag


def _is_name(found: Candidates, on_topic: np.ndarray, is_doubtful: np.ndarray) -> np.ndarray:
    """A famous name is enough (#TeamNepal); a lesser one needs a topic (#MooreTornado)."""
    is_famous = (found.prior >= FAMOUS) & (~is_doubtful | found.is_phrase)
    is_likely = on_topic & np.where(is_doubtful, found.prior >= _OUTSHINES, found.letters >= 5)
    is_spelled_out = (found.letters >= 4) & (found.kind != NameKind.ABBREVIATION)
    return is_spelled_out & (is_famous | is_likely) | (found.letters == 3) & is_famous & on_topic


def _is_code(
    words: Vocabulary, found: Candidates, on_topic: np.ndarray, is_doubtful: np.ndarray
) -> np.ndarray:
    """#qldfloods and #TemblorGT have one; #helpus has none, though #okwx and #OKtornado do."""
    neighbour = np.where(found.tag_before, found.shape[BEFORE], found.shape[AFTER])
    stands_out = (found.shape[FIRST] == Shape.UPPER) & (neighbour != Shape.UPPER)
    at_an_end = ~(found.tag_before & found.tag_after)
    is_known = (found.kind == NameKind.CODE) & (found.prior >= _KNOWN_CODE)
    is_likely = found.prior >= np.where(found.letters == 2, _TAGGED_COUNTRY, _TAGGED_CITY)
    is_plain = (found.letters == 3) | (found.prior >= _KNOWN_COUNTRY) & (stands_out | at_an_end)
    is_weather_tag = found.tag_after & words.is_code_topic[found.word[AFTER]]
    return np.where(
        np.where(found.letters == 2, words.is_short_word[found.key], is_doubtful),
        is_known & (is_weather_tag | stands_out & on_topic),
        on_topic & (is_known | at_an_end & is_likely) | is_known & is_plain,
    )


def repeats_a_place(
    words: Vocabulary, found: Candidates, accepted: np.ndarray, doubtful: np.ndarray
) -> list[bool]:
    """Whether each doubtful word of a hashtag names a place of its text, or what holds one.

    That is enough for "Fort McMurray #ymmfire" and "Christchurch #eqnz".
    """
    gazetteer, verdicts = words.gazetteer, []
    texts, keys = found.text[accepted], found.key[accepted].tolist()
    bounds = texts.searchsorted([found.text[doubtful], found.text[doubtful] + 1]).tolist()
    is_topic = words.is_topic[found.word[BEFORE]] | words.is_topic[found.word[AFTER]]
    may_hold = (found.kind >= NameKind.CODE) & (is_topic | ~(found.tag_before | found.tag_after))
    columns = found.key[doubtful].tolist(), may_hold[doubtful].tolist(), *bounds
    for key, is_code, first, end in zip(*columns, strict=True):
        rows = [words.row.item(each) for each in keys[first : min(end, first + _MOST_PLACES)]]
        if is_code and rows:
            meant = gazetteer.rows_by_id(key)[:_MOST_MEANINGS]
            pairs = ((outer, row) for outer in meant for row in rows if row >= 0)
            verdicts.append(any(o == row or gazetteer.contains(o, row) for o, row in pairs))
        else:
            verdicts.append(words.row.item(key) in rows)
    return verdicts
