"""What is decided without the scorer, because the training data rarely marks it."""

from functools import cache

import numpy as np

from geonlplify.gazetteer import NameKind
from geonlplify.ner.candidates import AFTER, BEFORE, FIRST, LAST, Candidates
from geonlplify.ner.vocabulary import CITY, FAMOUS, GREAT, Role, Vocabulary
from geonlplify.places import LEVELS
from geonlplify.text.tokens import Gap, Shape

_COUNTRY = LEVELS.index("country")


def is_never_a_place(words: Vocabulary, found: Candidates) -> np.ndarray:
    """Fixed terms, and the names of storms, diseases, streets, mountains, waters and variables."""
    never = words.is_fixed[found.key] | _is_part_of_a_name(words, found)
    never |= _names_a_storm_or_disease(words, found)
    if Gap.UNDERSCORE in found.gap.tobytes():
        never |= (found.gap[[BEFORE, LAST]] == Gap.UNDERSCORE).any(axis=0) & ~found.in_hashtag
    if Role.PAPER in found.roles:
        never |= (found.role[FIRST] == Role.PAPER) & ~found.is_phrase
    return never


def _names_a_storm_or_disease(words: Vocabulary, found: Candidates) -> np.ndarray:
    role, roles, shape = found.role, found.roles, found.shape
    follows_storm = words.is_weak_storm[found.word[BEFORE]]
    if not (Role.STORM in roles or Role.DISEASE in roles or np.count_nonzero(follows_storm)):
        return follows_storm
    joined = found.gap <= Gap.CUT
    is_named = (shape[BEFORE] == Shape.TITLE) & ~found.in_hashtag
    is_named |= words.is_storm_adjective[found.word[BEFORE - 1]]
    is_named &= follows_storm
    is_second = (role[0] == Role.STORM) & words.is_coordinator[found.word[BEFORE]]
    is_second &= shape[BEFORE - 1] == Shape.TITLE
    storm = joined[BEFORE] & ((role[BEFORE] == Role.STORM) | is_named | is_second)
    disease = joined[LAST] & (role[AFTER] == Role.DISEASE)
    # "Typhoon Philippines" and "China virus outbreak" are about the countries.
    is_country = (found.level == _COUNTRY) & (found.kind != NameKind.DEMONYM)
    return (storm | disease) & ~is_country | disease & _flags(words).lineages[found.word[AFTER]]


def _is_part_of_a_name(words: Vocabulary, found: Candidates) -> np.ndarray:
    """ "Boston Street", "Mt. Kenya", "Gulf of Mexico"."""
    flags, word, shape = _flags(words), found.word, found.shape
    is_part = flags.leads[found.key]
    if not np.count_nonzero(flags.make_names[word]) + np.count_nonzero(is_part):
        return is_part
    is_part &= shape[FIRST] == Shape.TITLE  # "Mt" is no Montana
    joined = found.gap <= Gap.CUT
    in_one_case = (shape != Shape.LOWER) | (shape[FIRST] == Shape.LOWER)
    is_part |= joined[LAST] & flags.endings[word[AFTER]] & in_one_case[AFTER]
    is_led = flags.leads[word[BEFORE]] & in_one_case[BEFORE]
    is_led[1:] &= ~found.is_phrase[:-1] | (found.window[LAST, :-1] != found.window[BEFORE, 1:])
    is_part |= is_led & (
        joined[BEFORE] | (found.gap[BEFORE] == Gap.PERIOD) & _follows_two_letters(found)
    )
    is_led = flags.leads_of[word[BEFORE - 1]] & words.is_genitive[word[BEFORE]]
    return is_part | is_led & (shape[BEFORE - 1] != Shape.LOWER)


def _follows_two_letters(found: Candidates) -> np.ndarray:
    """As after "Mt.", whose dot ends no sentence."""
    before = found.window[BEFORE]
    return found.tokens.end[before] - found.tokens.start[before] == 2


class _Flags:
    def __init__(self, words: Vocabulary) -> None:
        classes = words.classes
        self.endings = words.flag(classes.namesakes | classes.landforms)
        self.leads, self.leads_of = words.flag(classes.name_leads), words.flag(classes.of_leads)
        self.make_names = self.endings | self.leads | self.leads_of
        self.lineages, self.surnames = words.flag(classes.lineages), words.flag(classes.surnames)


_flags = cache(_Flags)


def is_an_address(found: Candidates, accepted: np.ndarray, follows_town: np.ndarray) -> np.ndarray:
    """A town goes with its state, and a state with its town: "ITHACA, N.Y."."""
    is_pair = follows_town[1:] & (found.gap[LAST, :-1] == Gap.COMMA)
    is_pair &= (found.shape[FIRST, :-1] != Shape.LOWER) & (found.shape[FIRST, 1:] != Shape.LOWER)
    is_pair &= (found.role[BEFORE, :-1] != Role.FIRST_NAME) & (found.level[1:] != _COUNTRY)
    is_pair &= accepted[1:] | (found.kind[1:] == NameKind.ABBREVIATION)
    return np.append(is_pair, [False]) | np.append([False], is_pair)


def fame(words: Vocabulary, found: Candidates) -> np.ndarray:
    """How much each name speaks for itself, from 0 to 2."""
    is_famous, shape = found.prior >= FAMOUS, found.shape[FIRST]
    is_polity = words.is_polity[found.key] & (found.role[BEFORE] != Role.FIRST_NAME)
    is_polity &= ~_flags(words).surnames[found.key]
    is_acronym = (shape == Shape.UPPER) & words.is_definite[found.word[BEFORE]]
    is_phrase = found.is_phrase & (found.role[FIRST] != Role.FIRST_NAME)
    by_name = is_polity | is_famous & is_phrase | is_acronym & (found.prior >= GREAT)
    by_name &= found.role[AFTER] != Role.PAPER
    if Role.EDGE not in found.role[BEFORE].tobytes():
        return by_name * 1
    # Nothing leads up to a first word, so the scorer cannot tell Manchester from a surname.
    opens = (found.role[BEFORE] == Role.EDGE) & (shape == Shape.TITLE) & (found.prior >= CITY)
    opens &= (found.shape[AFTER] == Shape.LOWER) & (found.kind == NameKind.NAME)
    is_other = words.everyday[found.key] | _flags(words).surnames[found.key]
    by_name |= opens & ~is_other & (found.role[FIRST] != Role.FIRST_NAME)
    # With no other word to go by, a name means what it first brings to mind.
    is_alone = (found.role[BEFORE] == Role.EDGE) & (found.role[AFTER] == Role.EDGE)
    return by_name * 1 + (
        is_alone & is_famous & (shape != Shape.LOWER) & ~words.everyday[found.key]
    )
