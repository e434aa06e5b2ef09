"""Names that may be no place at all. A swap needs more evidence than a find does."""

from geonlplify.lang.romance.grammar import Grammar
from geonlplify.lang.romance.nouns import Nouns
from geonlplify.lang.romance.slots import LOCATIVE, Slot
from geonlplify.lang.romance.surroundings import Surroundings
from geonlplify.places import Mention, Place
from geonlplify.text.folding import key_of

#: With so many people, a town is better known than an everyday word of its name ("Natal"), than
#: the people who bear it ("Santo Antônio"), and than a namesake with no preposition before it.
_ABOVE_WORDS, _ABOVE_PEOPLE, _ABOVE_NAMESAKES = 1_000_000, 200_000, 300_000
#: After "of", a smaller town's name is as often another thing's: "a atmosfera de Júpiter".
_KNOWN_AT_HOME, _KNOWN_ABROAD = 12_000, 100_000
_LONGEST_CODE = 3
_QUOTES = {"«": "»", '"': '"', "“": "”"}


def may_be_no_place(
    grammar: Grammar, nouns: Nouns, text: str, mention: Mention, words: Surroundings, slot: Slot
) -> bool:
    place, head, key = mention.place, words.before[slot.lead], key_of(mention.text)
    if grammar.vague(key) or _QUOTES.get(words.before[0]) == words.after[0]:
        return True  # the title of a film, the name of a ship
    if not place or grammar.types(head):
        return False
    noun, is_located = nouns[place], LOCATIVE in slot.readings or bool(grammar.labelled(head))
    is_own_name = bool(noun and key == key_of(noun.name))
    if noun and noun.article and noun.is_sure and noun.gender != slot.old.gender:
        return is_own_name or place.level != "country"  # "a Lazio" is a club
    if is_own_name and len(key) <= _LONGEST_CODE and mention.text.isupper():
        return not words.is_headline  # "o IRA"
    if len(key) <= _LONGEST_CODE and not is_own_name and place.level in ("county", "state"):
        follows_a_name = not slot.lead and words.typed_before[1].lstrip("#")[:1].isupper()
        return not (slot.is_governed or follows_a_name) or not mention.text.isupper()
    if words.start < mention.start:
        return False  # a hashtag
    is_lowered = mention.text[0].islower() and not text.islower() and not is_located
    if noun and noun.is_sure:
        return is_lowered and not slot.lead and not grammar.verbs(head)
    if place.level != "city" and nouns.is_everyday(key):
        return True  # "le Plateau"
    if is_located or _is_vouched_for(grammar, text, mention, words, head):
        return False
    return is_lowered or _has_namesakes(grammar, nouns, place, key, words, slot)


def _is_vouched_for(
    grammar: Grammar, text: str, mention: Mention, words: Surroundings, head: str
) -> bool:
    """Whether a word such as "mayor", a bracket or another mention shows that it is a place."""
    if grammar.offices(head) or grammar.directions(head) or words.after[0] == "(":
        return True
    if head == "(" and words.after[0] == ")" and mention.level != "city":
        return True
    return f" {grammar.to or grammar.inside[0]} {mention.text}" in text


def _has_namesakes(
    grammar: Grammar, nouns: Nouns, place: Place, key: str, words: Surroundings, slot: Slot
) -> bool:
    """Whether a town or a little-known division may as well be a word, a person or a brand."""
    if not slot.lead and words.before[0] in grammar.determiners:
        return not place.is_capital  # "um Santana" is a car
    people = (place.population or 0) if place.level == "city" else 0
    if place.is_capital:
        return False
    if nouns.is_everyday(key):
        return people < _ABOVE_WORDS
    first_word, *others = key.split() or [""]
    if first_word in nouns.first_names or grammar.titling(first_word):
        return people < _ABOVE_PEOPLE
    if slot.is_governed and place.level == "city" and not others:
        return people < (_KNOWN_AT_HOME if place.country_code in nouns.homelands else _KNOWN_ABROAD)
    is_heading = words.after[0] == ":" or (words.after[0] == "," and words.before[0] == ":")
    return not (slot.is_governed or is_heading or others) and people < _ABOVE_NAMESAKES
