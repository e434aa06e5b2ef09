"""What shows that a name stands for a place, and what shows that it is part of another name."""

import re
from functools import lru_cache

from geonlplify.gazetteer import NameKind, world
from geonlplify.lang.en.grammar import ends_a_phrase, starts_sentence, word_after, word_before
from geonlplify.lang.en.lexicon import lexicon
from geonlplify.lang.en.words import CLOSED_WORDS, DIRECTIONS, TYPE_WORDS, WORDS
from geonlplify.lang.word_classes import words_of
from geonlplify.places import Mention, Place
from geonlplify.text.folding import key_of, word_key

#: Beside one of these, a town's name still means the town: "Moore Police", "Mayor".
_CIVIC = (
    words_of(
        """police fire sheriff mayor council hospital general medical school schools high airport
        court district public municipal community regional international department health chamber
        library board metro area residents officials rescue emergency water township"""
    )
    | DIRECTIONS
    | WORDS.topics
    | set(TYPE_WORDS)
)
_NO_NAMES = (
    _CIVIC
    | CLOSED_WORDS
    | words_of("monday tuesday wednesday thursday friday saturday sunday i rt via")
)
#: After a name, these show that a place is meant.
OF_A_PLACE = _CIVIC | words_of(
    """man woman men women teen boy girl family couple resident native people farm farms farmer
    farmers government govt home homes house plant factory based firefighters officers counties
    districts provinces regions villages"""
)
#: Any place has one of these, so its name may change: "the Thai Navy", "Ohio Gov. Strickland".
_EVERY_PLACE_HAS = (
    OF_A_PLACE
    | WORDS.titles
    | words_of(
        """army navy force forces guard military marines embassy consulate ambassador ministry
        parliament senate congress assembly legislature cabinet constitution presidential premier
        prime foreign commission authority agency bureau office service customs university college
        museum zoo port station center centre hall jail cross crescent marathon olympics games
        muslims christians catholics jews treasurer academy survey river bombing bombings bomb
        attack attacks train derailment meteor meteorite disaster tragedy"""
    )
)
_PARTS = OF_A_PLACE | words_of("part parts outskirts streets suburb suburbs coast commune towns")
#: Things happen in, near and outside places only. They go to and come from people too.
INSIDE = words_of("in near outside across around throughout") | DIRECTIONS
TOWARDS = words_of(
    """at from to into toward towards through over off between visit visiting visited leave
    leaving left hit hits reach reached"""
)
#: How far, in characters, the words around a name bear on it.
_REACH = 60
_MOST_MEANINGS = 3
#: Only a word as short as this is left in lower case inside a name or a title.
_SHORT_WORD = 4
_WORD = re.compile(r"\w+")
_LOWER_WORD = re.compile(r" [a-z]{4}")
_PLAIN_LEADS = (
    *(f" {word} " for word in "in the of to for from at on by near hit hits In".split()),
    *("#", ": ", ", ", ". ", "! ", "(", "/", "\n"),
)
_EVENTS = WORDS.topics - WORDS.papers
_TELLING_SEQUEL = re.compile(
    r"[ -](?:[A-Z\d]|sa[iy]|told|wrote|added|expl)|['’]s (?:to|is|w|ha|and|said)"
    r"| ?\$| and \w+ [Rr]ivers|(?:['’]s \w+)?[.,]?[\"”'’](?!s)"
)
_NAME = r"[A-Z][\w.-]+(?: [A-Z][\w.-]+){0,2}"
_JOINT = r"(?:,? (?:and|or|&|&amp;) |, ?|/| \()#?"
_ITEM_BEFORE = re.compile(rf"({_NAME})(?:{_JOINT}|['’] ?s )$")
_ITEM_AFTER = re.compile(rf"(?:{_JOINT}| #?)({_NAME})")
#: Capitalised words amid small ones, which a headline does not have.
_REST_OF_NAME = re.compile(r"((?: [A-Z][a-z]+){1,5})(?: [a-z(]|['’,;]|\.(?!\S)|$)")
_START_OF_NAME = re.compile(r"(?: [a-z]+|,)(?: [A-Z][a-z'’]+){1,4} $")
_PROSE_BEFORE = re.compile(r"(?:^|[a-z][.,] |\b[a-z]+ |\bThe |[\"“])$")
_DATELINE_END = re.compile(r" ?(?:[-–—:(]|, [A-Z])")
#: The end of a headline that names its source: " - Queensland Country Life".
_CREDIT = re.compile(r" -(?: (?:[A-Z0-9][\w.'’-]*|and|of|the|&|/)){2,6}(?: \([a-z ]+\))*\s*$")
_OPENING_QUOTE = re.compile("[\"“'‘][A-Z]")
_TITLE = re.compile(r"(?<!\w)[\"“'‘](?:(?:[A-Z][\w'’]*|[a-z]{1,4}) ){1,9}[A-Z][\w'’]*[.,]?[\"”'’]")
#: A headline has this many characters before its source; a label ("JUST IN - ") has fewer.
_SHORTEST_HEADLINE = 20


def has_plain_company(text: str, start: int, end: int) -> bool:
    """Whether no word beside a name could make it a speaker or a part of another name."""
    if _TELLING_SEQUEL.match(text, end) and word_after(text, end).lower() not in _EVENTS:
        return False
    if not start or text.endswith(_PLAIN_LEADS, 0, start):
        return True
    previous = _token_before(text, start)
    return len(previous) > _SHORT_WORD and previous.islower() and previous.isalpha()


def _token_before(text: str, start: int) -> str:
    return text[start - _REACH if start > _REACH else 0 : start].rstrip().rpartition(" ")[2]


def is_on_topic(text: str, mention: Mention) -> bool:
    """Whether the words around tell of something that happens to places."""
    around = text[max(0, mention.start - _REACH) : mention.end + _REACH]
    return not WORDS.topics.isdisjoint(_WORD.findall(around.lower()))


def is_dateline(text: str, mention: Mention) -> bool:
    opens = mention.text.isupper() and starts_sentence(text, mention.start)
    return opens and bool(_DATELINE_END.match(text, mention.end))


def has_a_neighbour(text: str, mention: Mention) -> bool:
    """Whether it is listed with a place of its country: "Moore, Okla.", "Odisha's Niali"."""
    start, end = mention.span
    items = _ITEM_AFTER.match(text, end), _ITEM_BEFORE.search(text, max(0, start - _REACH), start)
    phrases = [item[1].split() for item in items if item]
    names = {name for words in phrases for name in (" ".join(words), words[0], words[-1])}
    return any(_is_a_compatriot(name, mention) for name in names)


def is_a_goal_or_home(text: str, mention: Mention) -> bool:
    """ "to Ravenel", "Mindy Miller of Ravenel"; but not "the CEO of Magna"."""
    before, position = word_before(text, mention.start, 0)
    if before.lower() != "of":
        return before.lower() in TOWARDS
    owner = text[max(0, position - _REACH) : position].rstrip(", ").rpartition(" ")[2]
    return owner.istitle() or owner.isdigit() or owner.lower() in _PARTS


def is_in_a_credit(text: str, mention: Mention) -> bool:
    """Whether it is in the name of the paper that a headline is from."""
    if len(text) - mention.start > _REACH or " - " not in text[-_REACH:]:
        return False
    dash = text.rfind(" - ", _SHORTEST_HEADLINE, mention.start)
    credit = dash > 0 and _CREDIT.match(text, dash)
    return bool(credit and credit[0][3:] != mention.text and not _names_an_event(credit[0]))


def is_in_a_title(text: str, mention: Mention) -> bool:
    """Of a song or a book, in quotes."""
    start, end = mention.start, mention.end
    floor = start - _REACH if start > _REACH else 0
    if not _OPENING_QUOTE.search(text, floor, start + 1):
        return False
    titles = _TITLE.finditer(text, floor, end + _REACH)
    return any(t.start() < start < t.end() and not _names_an_event(t[0]) for t in titles)


def _names_an_event(words: str) -> bool:
    return not _EVENTS.isdisjoint(words.lower().split())


def is_in_a_longer_name(text: str, mention: Mention, is_known: bool) -> bool:
    """ "Gold Butte", "Wang Xuancheng". A known place lends its name freely: "Boston Marathon"."""
    start, end = mention.start, mention.end
    previous = _token_before(text, start)
    if not is_known and (previous == "on" or (previous == "the" and ends_a_phrase(text, end))):
        return True  # a street or a pub
    if previous.istitle() and _is_a_name(before := word_before(text, start, 0)[0]):
        key = before.lower()
        is_part = key in WORDS.first_names or key in WORDS.surnames or is_a_stranger(key, mention)
        is_part = is_part or not (is_known or starts_sentence(text, start - len(before) - 1))
        if is_part and is_prose(text, mention):
            return True
    if text[end + 1 : end + 2].islower() or not _is_a_name(following := word_after(text, end)):
        return False
    key = following.lower()
    is_part = not is_known or key in WORDS.papers or is_a_stranger(key, mention)
    return is_part and is_prose(text, mention) and not _is_outer(following, mention)


def opens_a_name(text: str, mention: Mention) -> bool:
    """However well known the place is: "Detroit Edison", "American Electric"."""
    rest = _REST_OF_NAME.match(text, mention.end)
    if not rest or not _PROSE_BEFORE.search(text, max(0, mention.start - 20), mention.start):
        return False
    words = rest[1].lower().split()
    if words[0] in _NO_NAMES or not _EVERY_PLACE_HAS.isdisjoint(words):
        return False
    return is_prose(text, mention) and not _is_nested(rest[1].strip(), mention)


def closes_a_name(text: str, mention: Mention) -> bool:
    """ "Mizuho Fukushima", "an editor at Vogue Korea"; but not "Konstanz Germany"."""
    start = mention.start
    before = _token_before(text, start).lstrip('("“‘')
    if not _is_a_name(before) or before.lower() in _EVERY_PLACE_HAS:
        return False
    if text[start - 1] != " " or _is_nested(before, mention) or is_a_demonym(before):
        return False
    if mention.level != "country" and before.lower() not in lexicon().native:
        return is_prose(text, mention) or not before.endswith(("s", "ed", "ing", "ly"))
    is_last = not word_after(text, mention.end).istitle()
    return is_last and bool(_START_OF_NAME.search(text, max(0, start - _REACH), start))


def is_beside_a_place(text: str, mention: Mention) -> bool:
    """Whether a country or a capital is named nearby: "Israel and Jordan"."""
    gazetteer = world()
    around = text[max(0, mention.start - _REACH) : mention.end + _REACH]
    names = (word for word in _WORD.findall(around) if word[0].isupper() and word != mention.text)
    meanings = filter(None, map(gazetteer.likeliest, map(word_key, names)))
    places = (gazetteer.place(each.row) for each in meanings if each.kind <= NameKind.ALIAS)
    return any(place.level == "country" or place.is_capital for place in places)


@lru_cache(maxsize=10_000)
def is_a_demonym(word: str) -> bool:
    meaning = world().likeliest(key_of(word))
    return bool(meaning and meaning.kind == NameKind.DEMONYM)


def follows_a_name(text: str, mention: Mention) -> bool:
    before, position = word_before(text, mention.start, 0)
    return _is_a_name(before) and not starts_sentence(text, position) and is_prose(text, mention)


def is_prose(text: str, mention: Mention) -> bool:
    """Whether the capitals around a mention mean something, as they do not in a headline."""
    reach = _REACH // 2
    return bool(_LOWER_WORD.search(text, max(0, mention.start - reach), mention.end + reach))


def _is_a_name(word: str) -> bool:
    return word.istitle() and word.isalpha() and word.lower() not in _NO_NAMES


def is_a_stranger(key: str, mention: Mention) -> bool:
    """Whether a word is neither English nor a place of the mention's country."""
    return key not in lexicon().native and not _is_a_compatriot(key, mention)


def _is_a_compatriot(name: str, mention: Mention) -> bool:
    home = mention.place and mention.place.country_code
    return home in [place.country_code for place in _places_named(name)[:_MOST_MEANINGS]]


@lru_cache(maxsize=10_000)
def _places_named(name: str) -> list[Place]:
    gazetteer = world()
    return [gazetteer.place(meaning.row) for meaning in gazetteer.meanings(key_of(name))]


def _is_nested(name: str, mention: Mention) -> bool:
    """Whether a place of this name lies in the mention's, or around it."""
    return _is_outer(name, mention) or mention.place in _places_around(name)


@lru_cache(maxsize=10_000)
def _places_around(name: str) -> frozenset[Place]:
    return frozenset(each for place in _places_named(name) for each in (place, *place.parents))


def _is_outer(word: str, mention: Mention) -> bool:
    """The "Oklahoma" of "Moore Oklahoma"."""
    parents = mention.place.parents if mention.place else ()
    return any(word in outer.name or word.upper() == outer.code for outer in parents)
