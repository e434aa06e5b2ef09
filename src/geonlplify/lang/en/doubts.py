"""Mentions that may well be places, but too often are not for a swap to be safe."""

import re

from geonlplify.gazetteer import NameKind, world
from geonlplify.lang.en.grammar import (
    ends_a_phrase,
    modifies_a_noun,
    starts_sentence,
    word_after,
    word_before,
)
from geonlplify.lang.en.lexicon import lexicon
from geonlplify.lang.en.passages import is_english_around
from geonlplify.lang.en.words import (
    AFTER_SUBJECT,
    CLOSED_WORDS,
    DIRECTIONS,
    LOCATIVES,
    PREPOSITIONS,
    TYPE_WORDS,
    WORDS,
)
from geonlplify.lang.word_classes import words_of
from geonlplify.places import Mention, Place

#: Smaller towns share their names with people, firms, streets and films.
_KNOWN_TOWN, _SMALL_TOWN = 150_000, 60_000
#: In characters, a post or a sentence; in words, a phrase too short to be about a film.
_SHORT_TEXT, _FEW_WORDS = 400, 4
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
#: These mean an industry, a school, an event or a bird, unless something happens in them.
_TWO_FACED = words_of(
    "hollywood broadway harvard wimbledon westminster whitehall sundance nobel pr turkey"
)
_LEAD_INS = LOCATIVES | DIRECTIONS
_TRAVEL = words_of("visit visiting visited leave leaving left love miss hit hits reach reached")
#: What makes a name the end of another: "New Taiwan dollars", "South and Central America".
_NAME_START = re.compile(
    r"(?:[a-z] New|[A-Z]\w+ (?:de|del|da|do|di|van|von)"
    r"|\b(?P<bearing>North|South|East|West|Central)(?:ern)? (?:and|or|&)) $"
)
_NAME_STARTS = ("New ", " de ", "del ", " da ", " do ", " di ", "van ", "von ", "and ", "or ", "& ")
_WORD = re.compile(r"\w+")
#: Beside one of these, a town's name still means the town: "Moore Police", "Mayor".
_CIVIC = (
    words_of(
        """police fire sheriff mayor council hospital general medical school schools high airport
        court district public municipal community regional international department health chamber
        library board metro area residents officials rescue emergency water township
        monday tuesday wednesday thursday friday saturday sunday i rt via"""
    )
    | CLOSED_WORDS
    | DIRECTIONS
    | WORDS.topics
    | set(TYPE_WORDS)
)
#: After a name, these show that a town is meant.
_OF_A_TOWN = (_CIVIC - CLOSED_WORDS) | words_of(
    """and or man woman men women teen boy girl family couple resident native people farm farms
    farmer farmers government govt home homes house plant factory"""
)
_SPEAKS = (" said", " told ", " added that", " explained")
_QUOTES = ("` ", "`", '"', "“")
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
    if following in _NAMED_BY_ORIGIN or text.endswith(("Pan ", "Pan-"), 0, mention.start):
        return True
    before = word_before(text, mention.start, 0)[0].lower()
    is_singular = not mention.text.endswith(("s", "S"))
    return before in ("in", "into") and is_singular and ends_a_phrase(text, mention.end)


def is_doubtful_name(text: str, mention: Mention, place: Place) -> bool:
    start, end, old = mention[:3]
    key, level = old.lower(), place.level
    if text.endswith(_NAME_STARTS, 0, start) and _ends_another_name(text, mention):
        return True
    if key in _TWO_FACED:
        is_located = word_before(text, start, 0)[0].lower() in _LEAD_INS - {"at"}
        return not is_located and (old != "Turkey" or _may_be_the_bird(text, mention))
    if old == key:
        return old.islower() and _lacks_a_cue(text, mention, place)
    if level == "country":
        return False
    if mention.cue:  # "Columbia State" is a college, and "Brong Ahafo region" is not Ahafo
        return (old.endswith(" State") and level != "state") or _follows_a_stranger(text, mention)
    if level == "city" and text.startswith(_SPEAKS, end) and not place.is_capital:
        return word_before(text, start, 0)[0].lower() not in PREPOSITIONS
    if _is_minor(mention, place):
        return _is_in_a_longer_name(text, mention) or _stands_bare(text, mention, place)
    if not text[end + 1 : end + 2].isupper() or not (following := word_after(text, end)).istitle():
        return False
    # "the Kansas City Star", "Johor Darul Takzim"
    is_longer = _is_a_stranger(following) or following.lower() in WORDS.papers
    return is_longer and _is_prose(text, mention)


def _is_minor(mention: Mention, place: Place) -> bool:
    # A county without its "County" is a surname as often as not.
    if place.level == "county" and len(mention.text) < len(place.name):
        return True
    return place.level in ("city", "county") and (place.population or 0) < _KNOWN_TOWN


def _is_a_stranger(word: str) -> bool:
    """Whether a word is a name, but of no place."""
    key = word.lower()
    return _is_a_name(word) and key not in lexicon().native and not world().meanings(key)


def _follows_a_stranger(text: str, mention: Mention) -> bool:
    return _is_a_stranger(word_before(text, mention.start, 0)[0])


def _stands_bare(text: str, mention: Mention, place: Place) -> bool:
    """A small town's name that a short text gives once, with no sign of a place around it."""
    start, end, old = mention[:3]
    if len(text) > _SHORT_TEXT or (place.population or 0) >= _SMALL_TOWN or text.count(old) > 1:
        return False
    before, following = word_before(text, start, 0)[0].lower(), word_after(text, end)
    if old.lower() in WORDS.first_names:
        return before not in _LEAD_INS and not text.startswith(",", end)
    if before in PREPOSITIONS or before in DIRECTIONS or before in ("and", "or"):
        return False
    if text.endswith(", ", 0, start):  # in a list of names, or not: "their child, Hailey, was"
        if not word_before(text[: start - 2] + " ", start - 1, 0)[0][:1].isupper():
            return text.startswith(",", end) and text[end + 2 : end + 3].islower()
        return following.islower() and following in AFTER_SUBJECT
    if not following:
        return text.startswith(("'s", "’s"), end)
    has_cue = following.lower() in _OF_A_TOWN or _is_outer(following, mention)
    return not has_cue and " " not in old


def _ends_another_name(text: str, mention: Mention) -> bool:
    match = _NAME_START.search(text, max(0, mention.start - 20), mention.start)
    if not match or not match["bearing"]:
        return bool(match) and _is_prose(text, mention) and _is_english(text, mention)
    return mention.text.partition(" ")[0].lower() in DIRECTIONS


def _lacks_a_cue(text: str, mention: Mention, place: Place) -> bool:
    """In lower case, "charlotte" and "brazil" are as likely a person or a film."""
    start, end, old = mention[:3]
    before, following = word_before(text, start, 0)[0].lower(), word_after(text, end)
    if following in WORDS.topics:
        return False
    if text.endswith(_QUOTES, 0, start) or (_is_foreign_name(old) and _is_english(text, mention)):
        return True
    if _is_minor(mention, place) or old in WORDS.first_names:
        return before not in _LEAD_INS or _is_a_noun(text, end)
    around = _WORD.findall(text[max(0, start - 2 * _REACH) : end + 2 * _REACH].lower())
    if not WORDS.topics.isdisjoint(around) or following in _OF_A_TOWN or old in ("us", "u s", "uk"):
        return False
    is_led_in = before in PREPOSITIONS or before in _LEAD_INS or before in _TRAVEL
    has_cue = "'s" in text[end : end + 3] or (is_led_in and not _is_a_noun(text, end))
    return not has_cue and len(around) > _FEW_WORDS


def _is_a_noun(text: str, end: int) -> bool:
    """Whether a noun follows that could make a title with the name: "gosford park"."""
    word = word_after(text, end)
    return word in lexicon().nominal and word not in _OF_A_TOWN and modifies_a_noun(text, end)


def _is_foreign_name(name: str) -> bool:
    """ "indie" is India in Polish."""
    kinds = [meaning.kind for meaning in world().meanings(name)[:1]]
    return kinds in ([NameKind.TRANSLATION], [NameKind.RARE])


def _is_english(text: str, mention: Mention) -> bool:
    return is_english_around(text, mention.start, mention.end)


def _is_in_a_longer_name(text: str, mention: Mention) -> bool:
    """ "Gold Butte", "Felina Lisimati"; or a street or a pub: "on Elm", "the Clutha"."""
    start, end = mention.span
    before, following = word_before(text, start, 0)[0], word_after(text, end)
    if before == "on" or (before == "the" and ends_a_phrase(text, end)):
        return True
    if _is_a_name(before) and not starts_sentence(text, start - len(before) - 1):
        return _is_prose(text, mention)
    return _is_a_name(following) and not _is_outer(following, mention) and _is_prose(text, mention)


def _is_prose(text: str, mention: Mention) -> bool:
    """Whether the capitals around a mention mean something, as they do not in a headline."""
    return bool(_LOWER_WORD.search(text, max(0, mention.start - _REACH), mention.end + _REACH))


def _may_be_the_bird(text: str, mention: Mention) -> bool:
    """Its capital proves nothing at the start of a sentence or in a headline."""
    following = word_after(text, mention.end).lower()
    is_unproven = not _is_prose(text, mention) or starts_sentence(text, mention.start)
    window = max(0, mention.start - 200), mention.end + 200
    is_modifier = bool(following) and following not in _ACTS
    return is_unproven and is_modifier and bool(_ABOUT_BIRDS.search(text, *window))


def _is_a_name(word: str) -> bool:
    return word.istitle() and word.isalpha() and word.lower() not in _CIVIC


def _is_outer(word: str, mention: Mention) -> bool:
    """The "Oklahoma" of "Moore Oklahoma"."""
    parents = mention.place.parents if mention.place else ()
    return any(word in outer.name or word.upper() == outer.code for outer in parents)
