"""Names that may be no place at all. A swap needs more evidence than a find does."""

import re

from geonlplify.gazetteer import world
from geonlplify.gazetteer.translations import names_in
from geonlplify.lang.de.grammar import SUBORDINATORS
from geonlplify.lang.de.surroundings import Surroundings, ending_of
from geonlplify.lang.de.words import HOMELANDS, WORDS
from geonlplify.lang.evidence import PEOPLES_NAMES, is_acronym
from geonlplify.lang.lexicon import load_lexicon
from geonlplify.lang.word_classes import words_of
from geonlplify.text.folding import word_key

#: With a capital, these start the sentence after a dateline.
_OPENERS = WORDS.determiners | WORDS.prepositions | WORDS.function_words
#: Nouns that a town's name can follow with no preposition. After any other it may be a club's.
_IN_A_TOWN = re.compile(
    r"(?:universität|uni|schule|gericht|schaft|kammer|amt|polizei|wehr|hafen|hof|ort|richtung|zoo"
    r"|museum|theater|galerie|halle|klinik|klinikum|haus|anstalt|zentrum|messe|fest|werk|werke"
    r"|verlag|kasse|bistum|heimat|ziel|gebiet|raum|ung)$"
)
#: Larger places that are everyday words too. Only "in" or "aus" shows which is meant.
_WORDS_TOO = words_of("essen halle siegen lowen baden marken franken jura pest")
_FOOTBALL = re.compile(
    r"gegen|spiel|liga|meister|trainer|\bfans?\b|\d ?: ?\d|sieg|pokal|\btor|\bfc"
)
#: With nothing to show that it is one, a smaller town is more often a word or someone's name. The
#: last limit is for a town abroad that has no preposition at all: "Hamilton gewinnt".
_KNOWN_AT_HOME, _KNOWN_ABROAD, _KNOWN_ABOVE_PEOPLE = 5_000, 100_000, 700_000
_SHOWS_A_PLACE = frozenset("in aus nach bei nahe zwischen auf".split())
#: A name takes none of these, so what follows is a common noun: "in unserer Mitte".
_DETERMINER = re.compile(r"(?:[kmds]?ein|ihr|unser|eur|dies|jen|jed)e[mnrs]?", re.IGNORECASE)
#: What ends a dateline, or parts two places.
_MARKS = frozenset(":(/-–")


def may_be_no_place(around: Surroundings, preposition: str) -> bool:
    """For a name that no article, type word or ending marks as a place."""
    word, place = around.mention.text, around.mention.place
    if not place or place.row is None:
        return False  # the user's own, or one that a label vouches for
    key = word_key(word)
    if place.level != "country" and _is_described(around, key):
        return True
    is_small = place.level in ("city", "county") and (place.population or 0) < _KNOWN_ABROAD
    if key in _WORDS_TOO or (is_small and _is_a_word(key)):
        is_shown = preposition == "in" or (preposition == "aus" and not is_small)
        return not is_shown and around.after() not in _MARKS
    if around.after() in ("'", "’") and around.after(1) == "s":
        return True  # an English title
    if word == "Bayern" and preposition not in ("in", "aus", "nach"):
        return bool(_FOOTBALL.search(around.sentence))
    is_named_alike = key in PEOPLES_NAMES and not place.is_capital and around.after() not in _MARKS
    if preposition not in ("in", "aus") and (is_named_alike or is_foreign_acronym(around)):
        return True
    if preposition in _SHOWS_A_PLACE or _is_listed(around):
        return False
    if _is_foreign(around, key) or word.startswith(("St. ", "Sankt ")):
        return True  # a person, a brand, a club or an English phrase
    return _is_obscure(around, preposition) or (not preposition and _runs_on(around))


def is_foreign_acronym(around: Surroundings) -> bool:
    """Whether it is in capitals and no German name, as "UN" is; "NRW" is one."""
    word = around.mention.text
    return word.isupper() and not around.is_shouted and _is_foreign(around, word_key(word))


def _is_foreign(around: Surroundings, key: str) -> bool:
    """Whether only other languages call a place so. A hashtag may be in any of them."""
    place, is_tag = around.mention.place, around.edge < around.start
    is_german = place and any(row == place.row for row, _, _ in names_in("de").meanings(key))
    return not (is_tag or is_german) and bool(world().likeliest(key))


def _is_described(around: Surroundings, key: str) -> bool:
    """Whether a determiner, or an adjective after a preposition, makes it a common noun."""
    before = around.before()
    is_adjective = ending_of(before) and word_key(around.before(1)) in _OPENERS
    return bool(_DETERMINER.fullmatch(before) or (is_adjective and _is_a_word(key)))


def _is_a_word(key: str) -> bool:
    return key in load_lexicon("de").everyday


def _is_listed(around: Surroundings) -> bool:
    """Whether it follows another place in a list."""
    is_joined = around.before() in (",", "und", "oder", "/") and around.before(1).istitle()
    return is_joined and bool(names_in("de").meanings(word_key(around.before(1))))


def _is_obscure(around: Surroundings, preposition: str) -> bool:
    place = around.mention.place
    if not place or place.level in ("country", "region") or place.is_capital:
        return False
    people = place.population or 0
    if place.country_code in HOMELANDS:
        is_known = people >= _KNOWN_AT_HOME or place.level != "city"
    else:
        least = _KNOWN_ABROAD if preposition else _KNOWN_ABOVE_PEOPLE
        is_known = people >= least and place.level != "county"
    return not (is_known or around.after() in _MARKS or around.after() == ",")


def _runs_on(around: Surroundings) -> bool:
    """Whether the name goes on, as in "Tibet Terrier", or began earlier, as in "Inter Mailand"."""
    before, after, mention = around.before(), around.after(), around.mention
    if around.edge < around.start:
        return False
    is_town = mention.level == "city"
    if word_key(before) in WORDS.first_names:
        return True
    if is_town and is_acronym(before) and not around.is_shouted:
        return True
    if is_town and before.istitle() and word_key(before) not in _OPENERS and after not in _MARKS:
        return not _IN_A_TOWN.search(before.lower())
    may_go_on = after.isalpha() and word_key(after) not in _OPENERS
    if mention.text.islower():  # with no capitals, any word can be part of a name
        return may_go_on and mention.level != "country"
    is_verb = before.islower() and before.endswith(("t", "te", "en"))
    return may_go_on and after.istitle() and not (is_verb or before in SUBORDINATORS)
