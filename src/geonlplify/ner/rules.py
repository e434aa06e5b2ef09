"""What is decided without the scorer, because the training data rarely marks it."""

import numpy as np

from geonlplify.gazetteer import NameKind
from geonlplify.ner import features as feature
from geonlplify.ner.candidates import (
    AFTER,
    BEFORE,
    FIRST,
    LAST,
    SECOND_AFTER,
    SECOND_BEFORE,
    THIRD_AFTER,
    Candidates,
)
from geonlplify.ner.vocabulary import NO_NAME, Role, Vocabulary
from geonlplify.places import LEVELS
from geonlplify.words.tokens import Gap, Shape

_COUNTRY = LEVELS.index("country")


def is_never_a_place(words: Vocabulary, found: Candidates) -> np.ndarray:
    """Fixed terms, and names of storms, diseases, waters and newspapers."""
    kind, role, joined = words.kind[found.key], words.role[found.word], found.gap <= Gap.CUT
    tropical_storm = (found.word[BEFORE] == words.ids["storm"]) & (
        found.word[SECOND_BEFORE] == words.ids["tropical"]
    )
    storm = joined[BEFORE] & ((role[BEFORE] == Role.STORM) | tropical_storm)
    disease = joined[LAST] & (role[AFTER] == Role.DISEASE)
    # "Typhoon Philippines" and "China virus outbreak" are about the countries.
    is_country = (words.level[found.key] == _COUNTRY) & (kind != NameKind.DEMONYM)
    namesake = joined[LAST] & (role[AFTER] == Role.NAMESAKE)
    namesake &= (found.shape[AFTER] != Shape.LOWER) | (found.shape[FIRST] == Shape.LOWER)
    identifier = (found.gap[BEFORE] == Gap.UNDERSCORE) | (found.gap[LAST] == Gap.UNDERSCORE)
    is_fixed = (kind >= NameKind.FIXED) & (kind != NO_NAME)
    return (
        is_fixed
        | namesake
        | _is_in_a_masthead(found, role)
        | (storm | disease) & ~is_country
        | identifier & ~found.in_hashtag
    )


def _is_in_a_masthead(found: Candidates, role: np.ndarray) -> np.ndarray:
    """As in "Copenhagen Post reports", or after the dash in "... - Irish Farmers Journal"."""
    is_paper = ((role == Role.PAPER) | (role == Role.NAMESAKE)) & (found.shape == Shape.TITLE)
    if not is_paper.any():
        return is_paper[FIRST]
    # Whether each word runs on into the next within one capitalised name.
    runs_on = (found.gap <= Gap.APOSTROPHE) & (
        (found.shape == Shape.TITLE) | (found.shape == Shape.UPPER)
    )
    ahead = np.logical_and.accumulate(runs_on[LAST:THIRD_AFTER])
    behind = np.logical_and.accumulate(runs_on[BEFORE::-1])
    is_dash = found.gap[BEFORE::-1] == Gap.DASH
    is_credit = is_dash[0] | (is_dash[1:] & behind[:-1]).any(axis=0)
    has_paper = (ahead & is_paper[AFTER:]).any(axis=0) | (behind & is_paper[BEFORE::-1]).any(axis=0)
    in_prose = (found.shape[SECOND_AFTER] == Shape.LOWER) & ahead[0] & is_paper[AFTER]
    return (
        is_credit & has_paper
        | in_prose
        | is_paper[FIRST] & (found.window[FIRST] == found.window[LAST])
    ) & ~found.in_hashtag


def is_plain_word(words: Vocabulary, found: Candidates, features: np.ndarray) -> np.ndarray:
    """ "OK" is a state only after a town in it, and "turkey" a country only after a preposition."""
    is_code = words.is_short_word[found.key] & (words.level[found.key] != _COUNTRY)
    follows_town = features[feature.AROUND_PREVIOUS] == feature.NESTED
    is_code &= ~(follows_town & (found.shape[FIRST] == Shape.UPPER))
    is_unmarked = (found.shape[FIRST] == Shape.LOWER) & (
        words.role[found.word[BEFORE]] != Role.PREPOSITION
    )
    modifies = (found.gap[LAST] == Gap.SPACE) & words.is_homonym_noun[found.word[AFTER]]
    is_homonym = (words.role[found.key] == Role.HOMONYM) & (is_unmarked | modifies)
    letters = found.tokens.end[found.window[LAST]] - found.tokens.start[found.window[FIRST]]
    is_fragment = (
        (letters == 2) & (found.shape[FIRST] == Shape.LOWER) & (words.prior[found.key] < 8.5)
    )
    return (is_code | is_homonym | is_fragment & ~follows_town) & ~found.in_hashtag


def is_place_in_hashtag(words: Vocabulary, found: Candidates, features: np.ndarray) -> np.ndarray:
    """Whether each candidate, being in a hashtag, is a place by its name and the words beside it."""
    key, word, shape = found.key, found.word, found.shape
    kind, prior, role = words.kind[key], words.prior[key], words.role[word]
    letters = found.tokens.end[found.window[LAST]] - found.tokens.start[found.window[FIRST]]
    after_preposition = found.tag_before & (role[BEFORE] == Role.PREPOSITION)
    on_topic = found.tag_before & words.is_topic[word[BEFORE]]
    on_topic |= after_preposition & words.is_topic[word[SECOND_BEFORE]]
    on_topic |= found.tag_after & words.is_topic[word[AFTER]]

    is_phrase = found.window[FIRST] != found.window[LAST]
    is_word = words.everyday[word[FIRST]] & words.everyday[word[LAST]]
    is_person = (words.role[key] == Role.FIRST_NAME) | (
        found.tag_before & (role[BEFORE] == Role.FIRST_NAME)
    )
    is_doubtful = (
        is_word | is_person | (features[feature.REPUTATION] >= feature.FIRST_BAD_REPUTATION)
    )
    is_famous = (prior >= 5.3) & (~is_doubtful | is_phrase)
    is_likely = on_topic & np.where(is_doubtful, prior >= 6.8, letters >= 5)
    name = (letters >= 4) & (is_famous | is_likely)

    stands_out = (shape[FIRST] == Shape.UPPER) & (
        np.where(found.tag_before, shape[BEFORE], shape[AFTER]) != Shape.UPPER
    )
    is_weather_tag = found.tag_after & (word[AFTER] == words.ids["wx"])
    is_plain = np.where(letters == 2, words.is_short_word[key], is_doubtful)
    is_known_code = (kind != NameKind.TAG_CODE) & (prior >= 5.5)
    speaks_for_itself = is_known_code & (
        (letters == 3) | (prior >= 8) & (stands_out | ~found.tag_before | ~found.tag_after)
    )
    code = np.where(
        is_plain,
        is_known_code & (is_weather_tag | stands_out & on_topic),
        on_topic & (is_known_code | ~(found.tag_before & found.tag_after)) | speaks_for_itself,
    )
    is_code = (kind == NameKind.CODE) | (kind == NameKind.TAG_CODE)
    return np.where(
        is_code,
        code,
        name & (kind != NameKind.ABBREVIATION) | (letters == 3) & is_famous & on_topic,
    )
