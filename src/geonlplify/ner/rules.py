"""What is decided without the scorer, because the training data rarely marks it."""

import numpy as np

from geonlplify.gazetteer import NameKind
from geonlplify.ner.candidates import AFTER, BEFORE, FIRST, LAST, Candidates
from geonlplify.ner.vocabulary import FAMOUS, GREAT, Role, Vocabulary
from geonlplify.places import LEVELS
from geonlplify.text.tokens import Gap, Shape

#: A word that names nothing larger than 10,000 people is no part of an address.
_TOWN = 4
_COUNTRY = LEVELS.index("country")


def is_never_a_place(words: Vocabulary, found: Candidates) -> np.ndarray:
    """Fixed terms, and the names of storms, diseases, waters, newspapers and variables."""
    role, roles, shape = found.role, found.roles, found.shape
    never = words.is_fixed[found.key]
    if Gap.UNDERSCORE in found.gap.tobytes():
        never |= (found.gap[[BEFORE, LAST]] == Gap.UNDERSCORE).any(axis=0) & ~found.in_hashtag
    joined = found.gap <= Gap.CUT
    follows_storm = words.is_weak_storm[found.word[BEFORE]]
    if Role.STORM in roles or Role.DISEASE in roles or np.count_nonzero(follows_storm):
        is_named = (shape[BEFORE] == Shape.TITLE) & ~found.in_hashtag
        is_named |= words.is_storm_adjective[found.word[BEFORE - 1]]
        is_named &= follows_storm
        is_second = (role[0] == Role.STORM) & words.is_coordinator[found.word[BEFORE]]
        is_second &= shape[BEFORE - 1] == Shape.TITLE
        storm = joined[BEFORE] & ((role[BEFORE] == Role.STORM) | is_named | is_second)
        disease = joined[LAST] & (role[AFTER] == Role.DISEASE)
        # "Typhoon Philippines" and "China virus outbreak" are about the countries.
        is_country = (found.level == _COUNTRY) & (found.kind != NameKind.DEMONYM)
        never |= (storm | disease) & ~is_country
    if Role.NAMESAKE in roles or Role.PAPER in roles or Gap.DASH in found.gap[:FIRST].tobytes():
        in_one_case = (shape[AFTER] != Shape.LOWER) | (shape[FIRST] == Shape.LOWER)
        never |= joined[LAST] & (role[AFTER] == Role.NAMESAKE) & in_one_case
        never |= _is_in_a_masthead(words, found) & ~found.in_hashtag
    return never


def _is_in_a_masthead(words: Vocabulary, found: Candidates) -> np.ndarray:
    """As in "Copenhagen Post reports", or after the dash in "... - Irish Farmers Journal"."""
    role, shape = found.role, found.shape
    is_paper = ((role == Role.PAPER) | (role == Role.NAMESAKE)) & (shape == Shape.TITLE)
    # Whether each word runs on into the next within one capitalised name.
    runs_on = (found.gap <= Gap.APOSTROPHE) & ((shape == Shape.TITLE) | (shape == Shape.UPPER))
    ahead = np.logical_and.accumulate(runs_on[LAST:-1])
    behind = np.logical_and.accumulate(runs_on[BEFORE::-1])
    is_dash = found.gap[BEFORE::-1] == Gap.DASH
    is_credit = is_dash[0] | (is_dash[1:] & behind[:-1]).any(axis=0)
    # A credit that ends the text may have any words but those of an address or an alert.
    ends_text = (role[AFTER] == Role.EDGE) | (ahead[:-1] & (role[AFTER + 1 :] == Role.EDGE)).any(
        axis=0
    )
    is_other = (role == Role.NONE) | (role == Role.FUNCTION)
    is_other &= (
        (words.prior[found.word] < _TOWN) & ~words.is_topic[found.word] & (shape == Shape.TITLE)
    )
    is_title = is_paper | is_other & ends_text
    has_paper = (ahead & is_title[AFTER:]).any(axis=0) | (behind & is_title[BEFORE::-1]).any(axis=0)
    in_prose = ahead[0] & is_paper[AFTER] & (shape[AFTER + 1] == Shape.LOWER)
    return is_credit & has_paper | in_prose | is_paper[FIRST] & ~found.is_phrase


def fame(words: Vocabulary, found: Candidates) -> np.ndarray:
    """How much each name speaks for itself, from 0 to 2."""
    is_famous, shape = found.prior >= FAMOUS, found.shape[FIRST]
    is_polity = words.is_polity[found.key] & (found.role[BEFORE] != Role.FIRST_NAME)
    is_acronym = (shape == Shape.UPPER) & words.is_definite[found.word[BEFORE]]
    by_name = is_polity | is_famous & found.is_phrase | is_acronym & (found.prior >= GREAT)
    # With no other word to go by, a name means what it first brings to mind.
    is_alone = (found.role[BEFORE] == Role.EDGE) & (found.role[AFTER] == Role.EDGE)
    return by_name * 1 + (
        is_alone & is_famous & (shape != Shape.LOWER) & ~words.everyday[found.key]
    )
