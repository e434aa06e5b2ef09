"""Names that may be no place at all. A swap needs more evidence than a find does."""

import re

from geonlplify.gazetteer.translations import names_in
from geonlplify.lang.de.grammar import SUBORDINATORS
from geonlplify.lang.de.surroundings import Surroundings
from geonlplify.lang.de.words import HOMELANDS, WORDS
from geonlplify.lang.hashtags import is_spelt_in_english
from geonlplify.lang.lexicon import load_lexicon
from geonlplify.lang.word_classes import words_of
from geonlplify.text.folding import key_of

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
_CLUB = re.compile(r"(?!RT)[A-Z][A-Za-z]{0,2}[A-Z]")
#: What ends a dateline, or parts two places.
_MARKS = frozenset(":(/-–")


def may_be_no_place(around: Surroundings, preposition: str) -> bool:
    """For a name that no article, type word or ending marks as a place."""
    word, place = around.mention.text, around.mention.place
    if not place or place.row is None:
        return False  # the user's own, or one that a label vouches for
    key = key_of(word)
    is_small = place.level in ("city", "county") and (place.population or 0) < _KNOWN_ABROAD
    if key in _WORDS_TOO or (is_small and key in load_lexicon("de").everyday):
        is_shown = preposition == "in" or (preposition == "aus" and not is_small)
        return not is_shown and around.after() not in _MARKS
    if around.after() in ("'", "’") and around.after(1) == "s":
        return True  # an English title
    if word == "Bayern" and preposition not in ("in", "aus", "nach"):
        return bool(_FOOTBALL.search(around.sentence))
    if preposition in _SHOWS_A_PLACE or _is_listed(around):
        return False
    is_tag = around.edge < around.start
    if place.level == "country" and is_spelt_in_english(around.mention, "de") and not is_tag:
        return True  # a person, a brand or an English phrase
    is_acronym = word.isupper() and not around.is_shouted and not is_tag
    if (is_acronym and not names_in("de").meanings(key)) or word.startswith(("St. ", "Sankt ")):
        return True
    return _is_obscure(around, preposition) or (not preposition and _runs_on(around))


def _is_listed(around: Surroundings) -> bool:
    """Whether it follows another place in a list."""
    is_joined = around.before() in (",", "und", "oder", "/") and around.before(1).istitle()
    return is_joined and bool(names_in("de").meanings(key_of(around.before(1))))


def _is_obscure(around: Surroundings, preposition: str) -> bool:
    place = around.mention.place
    if not place or place.level not in ("city", "county") or place.is_capital:
        return False
    people = place.population or 0
    if place.country_code in HOMELANDS:
        is_known = people >= _KNOWN_AT_HOME or place.level != "city"
    else:
        least = _KNOWN_ABROAD if preposition else _KNOWN_ABOVE_PEOPLE
        is_known = people >= least and place.level == "city"
    return not (is_known or around.after() in _MARKS or around.after() == ",")


def _runs_on(around: Surroundings) -> bool:
    """Whether the name goes on, as in "Tibet Terrier", or began earlier, as in "Inter Mailand"."""
    before, after, mention = around.before(), around.after(), around.mention
    if around.edge < around.start:
        return False
    is_town = mention.level == "city"
    if key_of(before) in WORDS.first_names:
        return True
    if is_town and _CLUB.fullmatch(before) and not around.is_shouted:
        return True
    if is_town and before.istitle() and key_of(before) not in _OPENERS and after not in _MARKS:
        return not _IN_A_TOWN.search(before.lower())
    may_go_on = after.isalpha() and key_of(after) not in _OPENERS
    if mention.text.islower():  # with no capitals, any word can be part of a name
        return may_go_on and mention.level != "country"
    is_verb = before.islower() and before.endswith(("t", "te", "en"))
    return may_go_on and after.istitle() and not (is_verb or before in SUBORDINATORS)
