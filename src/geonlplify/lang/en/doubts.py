"""Mentions that may well be places, but too often are not for a swap to be safe."""

import re

from geonlplify.lang.en.grammar import ends_a_phrase, starts_sentence, word_after, word_before
from geonlplify.lang.en.words import CLOSED_WORDS, DIRECTIONS, LOCATIVES, TYPE_WORDS, WORDS
from geonlplify.lang.word_classes import words_of
from geonlplify.places import Mention

#: Smaller towns share their names with people, firms, streets and films.
_KNOWN_TOWN = 150_000
#: After a demonym, these make a dish, a breed, a language or a piece of history.
_NAMED_BY_ORIGIN = words_of(
    """pie pies bread cheese sausage sausages sub subs dressing sauce salad roll rolls pastry coffee
    tea cream yogurt yoghurt waffle waffles takeaway takeout onion beans whisky whiskey stew curry
    poodle poodles terrier terriers bulldog bulldogs spaniel shepherd shepherds sheepdog hound
    wolfhound mastiff retriever setter collie husky cat cats pony ponies thoroughbred landrace breed
    breeds goose geese swan swans gull gulls eagle eagles heron vulture vultures pelican pelicans
    owl owls elephant elephants tiger tigers lion lions wolf wolves bison beetle beetles carp oak
    penguin penguins buffalo wigeon quail knotweed strain strains lineage genotype subtype flu
    language languages speaking speaker speakers word words phrase translation subtitles dub
    dictionary alphabet grammar lesson lessons class teacher literature
    empire revolution renaissance dynasty reich open dream horn doors braid manicure
    orthodox catholic new lunar"""
)
#: Places that stand for an industry, a school or an event, unless something happens in them.
_METONYMS = words_of("hollywood broadway harvard wimbledon westminster whitehall sundance nobel")
#: Beside one of these, a town's name still means the town: "Moore Police", "Mayor".
_CIVIC = (
    words_of(
        """police fire sheriff mayor council hospital general medical school schools high airport
        court district public municipal community regional international department health chamber
        library board metro area residents man woman officials rescue emergency water township
        monday tuesday wednesday thursday friday saturday sunday i rt via"""
    )
    | CLOSED_WORDS
    | DIRECTIONS
    | WORDS.topics
    | set(TYPE_WORDS)
)
_ABOUT_BIRDS = re.compile(
    r"\b(?:cull|poultry|flock|bird|avian|h\dn\d|thanksgiving|christmas|roast|chicken|hen)", re.I
)
_ACTS = words_of("reports confirms bans halts lifts culls says detects finds suspends has and")
#: Texts in Title Case are told by this much on each side of a name.
_REACH = 30
_LOWER_WORD = re.compile(r" [a-z]{4}")


def is_set_phrase(text: str, mention: Mention) -> bool:
    """ "a French poodle", "Spanish-speaking", "translated into Greek"."""
    following = word_after(text, mention.end).lower()
    if following in _NAMED_BY_ORIGIN:
        return True
    before = word_before(text, mention.start, 0)[0].lower()
    is_singular = not mention.text.endswith(("s", "S"))
    return before in ("in", "into") and is_singular and ends_a_phrase(text, mention.end)


def is_doubtful_name(text: str, mention: Mention) -> bool:
    start, end, old, _, place, cue = mention[:6]
    key = old.lower()
    is_minor = place.level in ("city", "county") and (place.population or 0) < _KNOWN_TOWN
    if cue or not (is_minor or key in _METONYMS or key == "turkey"):
        return False
    before = word_before(text, start, 0)[0]
    following = word_after(text, end)
    is_located = before.lower() in LOCATIVES or before.lower() in DIRECTIONS
    if key == "turkey":
        return not is_located and _may_be_the_bird(text, mention, following.lower())
    if key in _METONYMS:
        return not is_located
    if old.islower():
        return not is_located and following not in WORDS.topics
    if before == "on" or (before == "the" and ends_a_phrase(text, end)):
        return True  # a street, a mountain or a pub
    if not _LOWER_WORD.search(text, max(0, start - _REACH), end + _REACH):
        return False
    # Part of a longer name: "Gold Butte", "Felina Lisimati".
    leads = _is_a_name(before) and not starts_sentence(text, start - len(before) - 1)
    return leads or (_is_a_name(following) and not _is_outer(following, mention))


def _may_be_the_bird(text: str, mention: Mention, following: str) -> bool:
    """Its capital proves nothing at the start of a sentence or in a headline."""
    is_headline = not _LOWER_WORD.search(text, max(0, mention.start - _REACH), mention.end + _REACH)
    is_unproven = is_headline or starts_sentence(text, mention.start)
    window = max(0, mention.start - 200), mention.end + 200
    is_modifier = bool(following) and following not in _ACTS
    return is_unproven and is_modifier and bool(_ABOUT_BIRDS.search(text, *window))


def _is_a_name(word: str) -> bool:
    return word.istitle() and word.isalpha() and word.lower() not in _CIVIC


def _is_outer(word: str, mention: Mention) -> bool:
    """The "Oklahoma" of "Moore Oklahoma"."""
    parents = mention.place.parents if mention.place else ()
    return any(word in outer.name or word.upper() == outer.code for outer in parents)
