"""Mentions that may well be places, but too often are not for a swap to be safe."""

import re
from functools import lru_cache

from geonlplify.gazetteer import NameKind, world
from geonlplify.lang.en import evidence
from geonlplify.lang.en.evidence import INSIDE, OF_A_PLACE, TOWARDS
from geonlplify.lang.en.grammar import (
    ends_a_phrase,
    modifies_a_noun,
    starts_sentence,
    word_after,
    word_before,
)
from geonlplify.lang.en.lexicon import lexicon
from geonlplify.lang.en.spelling import HAS_NO_PLURAL, is_plural_demonym
from geonlplify.lang.en.words import CLOSED_WORDS, DIRECTIONS, LOCATIVES, PREPOSITIONS, WORDS
from geonlplify.lang.evidence import PEOPLES_NAMES
from geonlplify.lang.word_classes import words_of
from geonlplify.places import Mention, Place
from geonlplify.text.folding import key_of

#: Smaller towns share their names with people, firms, streets and films. Only a larger city
#: outshines a common name of people, and a village never outshines a word.
_KNOWN_TOWN, _OUTSHINES_PEOPLE, _VILLAGE = 150_000, 500_000, 20_000
#: A phrase of so few words is too short to be about a film.
_FEW_WORDS = 4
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
#: What makes a name the end of another: "New Taiwan dollars", "South and Central America".
_NAME_START = re.compile(
    r"(?:[a-z] New|[A-Z]\w+ (?:de|del|da|do|di|van|von)|\b[Aa]l -"
    r"|\b(?P<bearing>North|South|East|West|Central)(?:ern)? (?:and|or|&)) $"
)
_NAME_STARTS = (*(f"{word} " for word in "New de del da do di van von and or &".split()), "l - ")
#: "Vatican II", the road "U.S. 21", and a firm's possessive, which owns nothing: "Irvine's has".
_ODD_SEQUEL = re.compile(
    r" III?\b|(?<=\.) \d{1,3}(?:[ .,](?!\d)|$)|(?P<owns>['’]s) (?:to|is|was|has|will|said|and)\b"
)
_HOMELANDS = ("US", "CA", "AU", "GB")
_PEOPLE = WORDS.first_names | WORDS.surnames
#: People bear these names too, so the fame of the place proves nothing.
_ALSO_PEOPLE = PEOPLES_NAMES | words_of(
    "jordan chad charlotte victoria florence sofia adelaide orlando regina madison guadalupe"
)
#: A word of so few capitals is more likely an acronym than a name that is shouted: "IMO".
_LONGEST_ACRONYM = 4
_ROAD_NUMBER = re.compile(r"[ -]\d{1,3}\b(?![.,:/]\d|%)")
_SAINTS = ("St. ", "St ", "Saint ", "San ", "Santa ")
#: Money, "US $5", a county or a firm, and the first of two rivers or two speakers.
_NO_PLACE_SEQUEL = re.compile(
    r"(?:(?<=US)|(?<=S\.)) ?\$| Co\b(?!-)| and [A-Z]\w+ (?:[Rr]ivers|(?P<speak>said|wrote))\b"
)
_OF_A_SAINT = re.compile(r"(?:['’] ?s|(?<=['’]s)) [A-Z]| (?i:day|festival|feast)\b")
_SUBJECT = (
    r"(?:maths?|mathematics|algebra|science|history|geography|biology|chemistry|physics|reading"
    r"|writing|arts?|music|studies|literature)"
)
_JOINT = r"(?:,|,? and|,? or) "
_SUBJECT_BEFORE = re.compile(rf"\b{_SUBJECT}{_JOINT}$", re.I)
_SUBJECT_AFTER = re.compile(rf"{_JOINT}{_SUBJECT}\b", re.I)
_REST_OF_LIST = re.compile(rf"(?:{_JOINT}[A-Z][a-z]+){{0,6}}")
_BEFORE_A_LANGUAGE = WORDS.speech | words_of("in into of and or study studies studied taught")
_SPEAKS = (" said", " says", " told ", " wrote", " added that", " explained")
_TOPICS = tuple(WORDS.topics)
_TAG_LEADS = (*_TOPICS, "for", "the", "and")
_TO_A_COUNTRY = TOWARDS | PREPOSITIONS
_QUOTES = ("` ", "`", '"', "“")
_ODD_SPELLINGS = (NameKind.TRANSLATION, NameKind.RARE)
_ABOUT_BIRDS = re.compile(
    r"\b(?:cull|poultry|flock|bird|avian|h\dn\d|thanksgiving|christmas|roast|chicken|hen)", re.I
)
_ACTS = words_of("reports confirms bans halts lifts culls says detects finds suspends has and")


def is_set_phrase(text: str, mention: Mention) -> bool:
    """ "a French poodle", "Spanish-speaking", "translated into Greek"."""
    start, end, old = mention[:3]
    if text[end : end + 1].islower():  # in a hashtag, and one word with the rest: #Germanwings
        return not text.startswith(_TOPICS, end)
    if text[start - 1 : start].isalpha() and not text[end : end + 1].isalpha():
        return not is_plural_demonym(old)  # an adjective that ends a hashtag: #AlJazeeraEnglish
    following = word_after(text, end + 2 * text.startswith(" - ", end)).lower()
    if following in _NAMED_BY_ORIGIN or text.endswith(("Pan ", "Pan-"), 0, start):
        return True
    before = word_before(text, start, 0)[0]
    if before.istitle() and evidence.follows_a_name(text, mention):
        return True  # "Shawnee Indians", "Scientific American"
    if is_plural_demonym(old):
        return False
    before = before.lower()
    if not following or following in CLOSED_WORDS or ends_a_phrase(text, end):
        if _is_a_language(text, mention, before):
            return True
        if before == "the" and ends_a_phrase(text, end) and not old.endswith(HAS_NO_PLURAL):
            return True  # a paper, "the Australian", or somebody who was named before
    if not old.islower():
        return evidence.is_in_a_credit(text, mention) or evidence.opens_a_name(text, mention)
    # Without capitals, only grammar tells "an american film" from the film "american psycho".
    is_common_noun = before in ("a", "an") or following.endswith("s") or following in OF_A_PLACE
    is_common_noun &= before not in DIRECTIONS and following.islower() and len(following) > 3
    return not (is_common_noun or _is_about_places(text, mention))


def _is_a_language(text: str, mention: Mention, before: str) -> bool:
    """Of a demonym without a noun: "math and English", "in French, Dutch or German"."""
    start, end = mention.span
    if _SUBJECT_AFTER.match(text, end) or _SUBJECT_BEFORE.search(text, max(0, start - 20), start):
        return True
    rest = _REST_OF_LIST.match(text, end)
    is_led_in = before in _BEFORE_A_LANGUAGE or text.endswith(", ", 0, start)
    return is_led_in and ends_a_phrase(text, rest.end() if rest else end)


def is_doubtful_tag(text: str, mention: Mention) -> bool:
    """A word (#paradise), or letters that merely occur in a tag: the "ph" of #uaphopes."""
    start, end, place = mention.start, mention.end, mention.place
    if text[end : end + 1].isalnum():
        is_buried = text[start - 1] != "#" and text[start - 1 : end + 1].islower()
        return is_buried and not text.endswith(_TAG_LEADS, 0, start)
    if text[start - 1] != "#" or not place or place.level != "city":
        return False
    key = mention.text.lower()
    return (key in lexicon().everyday or _is_oddly_spelt(key)) and not _is_known(key, place)


def is_doubtful_name(text: str, mention: Mention, place: Place) -> bool:
    start, end, old, _, _, cue, _, _ = mention
    if _speaks_for_itself(old, place) and evidence.has_plain_company(text, start, end):
        return False  # the usual case, told quickly
    key = old.lower()
    if text.endswith(_NAME_STARTS, 0, start) and _ends_another_name(text, mention):
        return True
    if (sequel := _ODD_SEQUEL.match(text, end)) and (place.level == "city" or not sequel["owns"]):
        return True
    if key in _TWO_FACED:
        is_located = word_before(text, start, 0)[0].lower() in (LOCATIVES | INSIDE) - {"at"}
        return not is_located and (old != "Turkey" or _may_be_the_bird(text, mention))
    if old == key:
        return old.islower() and _lacks_a_cue(text, mention, place)
    if evidence.is_in_a_credit(text, mention) or evidence.is_in_a_title(text, mention):
        return True
    if _is_in_a_label(text, mention, place):
        return True
    if not cue:
        if evidence.opens_a_name(text, mention) or evidence.closes_a_name(text, mention):
            return True
        if _needs_evidence(old, place) and not _has_evidence(text, mention):
            return True
    if place.level == "country":  # a first word's capital proves nothing: "Indie label"
        is_odd = old != place.name and _is_oddly_spelt(old) and starts_sentence(text, start)
        return is_odd and not _is_about_places(text, mention)
    return _may_be_a_namesake(text, mention, place, _is_known(key, place))


def _is_in_a_label(text: str, mention: Mention, place: Place) -> bool:
    """The road "KY 52", the county "Loudon Co.", the feast "St. Patrick's Day"."""
    start, end, old = mention[:3]
    if text.endswith(_SAINTS, 0, start):
        return True
    if sequel := _NO_PLACE_SEQUEL.match(text, end):
        is_led_in = word_before(text, start, 0)[0].lower() in PREPOSITIONS
        return not sequel["speak"] or not (is_led_in or _is_known(old.lower(), place))
    if old.startswith(_SAINTS):
        return place.level != "country" and bool(_OF_A_SAINT.match(text, end))
    if text.endswith(", ", 0, start):
        return False
    return old in ("Co", "Co.") or (len(old) == 2 and bool(_ROAD_NUMBER.match(text, end)))


@lru_cache(maxsize=10_000)
def _needs_evidence(name: str, place: Place) -> bool:
    """Whether it reads as a person's name or an acronym, however large the place is."""
    key = key_of(name)
    if name.isupper() and len(name) <= _LONGEST_ACRONYM and key == key_of(place.name):
        return place.level != "country" and not place.is_capital
    return _ALSO_PEOPLE.issuperset(key.split())


def _has_evidence(text: str, mention: Mention) -> bool:
    before = word_before(text, mention.start, 0)[0].lower()
    return (
        before in INSIDE
        or word_after(text, mention.end).lower() in OF_A_PLACE
        or (before == "of" and evidence.is_a_goal_or_home(text, mention))
        or evidence.is_dateline(text, mention)
        or evidence.has_a_neighbour(text, mention)
        or evidence.is_beside_a_place(text, mention)
        or (not mention.text.isupper() and evidence.is_on_topic(text, mention))
    )


def _may_be_a_namesake(text: str, mention: Mention, place: Place, is_known: bool) -> bool:
    """Whether a person, a firm or a thing could be meant by the name of a town or a state."""
    start, end, old = mention[:3]
    if mention.cue:  # "Columbia State" is a college, and "Brong Ahafo region" is not Ahafo
        is_college = old.endswith(" State") and place.level != "state"
        return is_college or evidence.is_in_a_longer_name(text, mention, is_known=True)
    if place.level == "city" and text.startswith(_SPEAKS, end) and not place.is_capital:
        return word_before(text, start, 0)[0].lower() not in PREPOSITIONS
    if len(old) == 2 and not text.endswith(", ", 0, start):  # "BRF SA", "Co-operatives", "F&MD"
        before = word_before(text, start, 0)[0].lower()
        is_placed = before in PREPOSITIONS or before in DIRECTIONS
        is_placed = is_placed or evidence.is_on_topic(text, mention)
        return text.endswith("&", 0, start) or not is_placed
    if evidence.is_in_a_longer_name(text, mention, is_known):
        return True
    return not (is_known or _is_shown_a_place(text, mention, place))


@lru_cache(maxsize=10_000)
def _speaks_for_itself(name: str, place: Place) -> bool:
    key = name.lower()
    is_plain = name != key and key not in _TWO_FACED and not _is_oddly_spelt(name)
    is_plain = is_plain and not (_needs_evidence(name, place) or name.startswith(_SAINTS))
    return is_plain and (place.level == "country" or (len(key) > 2 and _is_known(key, place)))


@lru_cache(maxsize=10_000)
def _is_known(key: str, place: Place) -> bool:
    """Whether the name alone brings the place to mind."""
    if place.level == "state" and place.country_code not in _HOMELANDS and " " not in key:
        is_usual = key == place.name.lower() or not key_of(place.name).startswith(f"{key} ")
        return is_usual and (place.population or _OUTSHINES_PEOPLE) >= _OUTSHINES_PEOPLE
    if place.level not in ("city", "county"):
        return True
    # A county without its "County" is a surname as often as not.
    if place.level == "county" and " " in place.name:
        return len(key) >= len(place.name)
    if key != place.name.lower() and _is_oddly_spelt(key):
        return False
    first, *others = key.replace("-", " ").split()
    if others and first not in _PEOPLE and not lexicon().native.issuperset(others):
        return True  # "Lac-Mégantic", but not "Golden Valley"
    least = _OUTSHINES_PEOPLE if key in _PEOPLE or key in lexicon().everyday else _KNOWN_TOWN
    return place.is_capital or (place.population or 0) >= least


def _is_shown_a_place(text: str, mention: Mention, place: Place) -> bool:
    start, end, old = mention[:3]
    key, before = old.lower(), word_before(text, start, 0)[0].lower()
    is_a_word = key in lexicon().everyday
    if is_a_word and starts_sentence(text, start) and not old.isupper():
        return evidence.has_a_neighbour(text, mention)  # "Reading news about"
    if word_after(text, end).lower() in OF_A_PLACE or evidence.is_dateline(text, mention):
        return True
    is_village, is_owner = (place.population or 0) < _VILLAGE, text.startswith(("'s", "’s"), end)
    if is_a_word or (is_village and key in lexicon().native):
        is_shown = before in ("in", "near") and not is_village  # not "in Congress"
    elif key in _PEOPLE:
        is_shown = before in INSIDE or (before in TOWARDS and evidence.is_on_topic(text, mention))
        is_shown &= not is_owner
    else:
        is_shown = before in INSIDE or (not is_owner and evidence.is_a_goal_or_home(text, mention))
        is_shown = is_shown or (not is_village and evidence.is_on_topic(text, mention))
    return is_shown or evidence.has_a_neighbour(text, mention)


def _ends_another_name(text: str, mention: Mention) -> bool:
    match = _NAME_START.search(text, max(0, mention.start - 20), mention.start)
    if not match or not match["bearing"]:
        return bool(match) and evidence.is_prose(text, mention)
    return mention.text.partition(" ")[0].lower() in DIRECTIONS


def _lacks_a_cue(text: str, mention: Mention, place: Place) -> bool:
    """In lower case, "charlotte" and "brazil" are as likely a person or a film."""
    start, end, old = mention[:3]
    before, following = word_before(text, start, 0)[0].lower(), word_after(text, end)
    if following in WORDS.topics:
        return False
    if text.endswith(_QUOTES, 0, start) or _is_oddly_spelt(old):
        return True
    if (
        before not in PREPOSITIONS
        and following.isalpha()
        and evidence.is_a_stranger(following, mention)
    ):
        return True  # "cuba gooding"
    if not _is_known(old, place) or old in _PEOPLE:
        is_led_in = before in INSIDE or (before in TOWARDS and _is_about_places(text, mention))
        return not is_led_in or _is_a_noun(text, end)
    if following in OF_A_PLACE or old in ("us", "u s", "uk") or _is_about_places(text, mention):
        return False
    is_country = place.level == "country"
    is_led_in = before in INSIDE or before in (_TO_A_COUNTRY if is_country else ("to", "at"))
    return not ((is_country and "'s" in text[end : end + 3]) or is_led_in) or _is_a_noun(text, end)


def _is_about_places(text: str, mention: Mention) -> bool:
    return len(text.split(maxsplit=_FEW_WORDS)) <= _FEW_WORDS or evidence.is_on_topic(text, mention)


def _is_a_noun(text: str, end: int) -> bool:
    """Whether a noun follows that could make a title with the name: "gosford park"."""
    word = word_after(text, end)
    return word in lexicon().nominal and word not in OF_A_PLACE and modifies_a_noun(text, end)


@lru_cache(maxsize=10_000)
def _is_oddly_spelt(name: str) -> bool:
    """ "indie" is India in Polish."""
    meaning = world().likeliest(key_of(name))
    return bool(meaning and meaning.kind in _ODD_SPELLINGS)


def _may_be_the_bird(text: str, mention: Mention) -> bool:
    """Its capital proves nothing at the start of a sentence or in a headline."""
    following = word_after(text, mention.end).lower()
    is_unproven = not evidence.is_prose(text, mention) or starts_sentence(text, mention.start)
    window = max(0, mention.start - 200), mention.end + 200
    is_modifier = bool(following) and following not in _ACTS
    return is_unproven and is_modifier and bool(_ABOUT_BIRDS.search(text, *window))
