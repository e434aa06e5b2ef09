"""Names that may be no place at all. A swap needs more evidence than a find does."""

from geonlplify.gazetteer import world
from geonlplify.lang.evidence import BETTER_KNOWN_NAMESAKES, PEOPLES_NAMES, is_spelt_out
from geonlplify.lang.hashtags import is_spelt_in_english
from geonlplify.lang.romance.bounds import is_small
from geonlplify.lang.romance.grammar import Grammar
from geonlplify.lang.romance.nouns import Nouns
from geonlplify.lang.romance.slots import LOCATIVE, Slot
from geonlplify.lang.romance.surroundings import Surroundings
from geonlplify.places import Mention, Place
from geonlplify.text.folding import word_key

#: With so many people, a town is better known than an everyday word of its name ("Natal"), and
#: than the people who bear it ("Santo Antônio").
_ABOVE_WORDS, _ABOVE_PEOPLE = 1_000_000, 200_000
#: The same for any other name, at home and abroad: after a preposition ("de Júpiter"), and bare.
_GOVERNED, _BARE = (12_000, 100_000), (100_000, 300_000)
_LONGEST_CODE = 3
#: A hashtag of a smaller town is more often someone's name.
_TAGGED = 5_000


def may_be_no_place(
    grammar: Grammar, nouns: Nouns, mention: Mention, words: Surroundings, slot: Slot
) -> bool:
    place, head, key = mention.place, words.before[slot.lead], word_key(mention.text)
    preposition = words.lead(grammar, 0, "")[0]
    if (grammar.vague(key) or key in BETTER_KNOWN_NAMESAKES) and preposition not in grammar.inside:
        return True
    if not place:
        return bool(grammar.types(head)) and _is_no_type_word(grammar, nouns, key, words, slot)
    if grammar.types(head) and place.level == "city":
        return False
    if preposition in ("", grammar.of) and _follows_a_person(nouns, words, slot):
        return True
    noun, is_located = nouns[place], LOCATIVE in slot.readings or bool(grammar.labelled(head))
    if preposition == grammar.to and not (place.level == "city" or (noun and noun.is_sure)):
        is_located = False  # a province would have "in", and "a Kerry" is "to him"
    is_own_name = bool(noun and key == word_key(noun.name))
    if noun and noun.article and noun.is_sure and noun.gender != slot.old.gender:
        return is_own_name or place.level != "country"  # "a Lazio" is a club
    if not slot.lead and slot.old.is_sure and head in grammar.determiners:
        return slot.old.gender not in grammar.determiners[head].split()  # "un Suisse"
    if is_own_name and len(key) <= _LONGEST_CODE and mention.text.isupper():
        return not words.is_headline  # "o IRA"
    is_code = len(key) <= _LONGEST_CODE and not is_own_name
    if is_code and place.level in ("county", "state"):
        return not mention.text.isupper() or not _is_a_postal_code(mention.text, words, slot)
    if words.is_tag:
        is_tiny = place.level == "city" and (place.population or 0) < _TAGGED
        is_cut_short = words.after[0] == "…" and not is_own_name
        return is_cut_short or (is_tiny and not is_located)
    if is_code and not (slot.lead or is_small(grammar, head) or grammar.verbs(head)):
        return True  # an adjective: "l'ambasciata USA"
    is_lowered = mention.text[0].islower() and not words.passage.islower() and not is_located
    if words.after[0] == grammar.of and grammar.offices(key):
        return True  # "o Porto de Setúbal"
    if grammar.naming(key) and words.typed_after[0].istitle():
        return True  # "o Rio Paraná"
    if noun and noun.is_sure:
        if is_spelt_in_english(mention, nouns.code):
            # "Jordan" is a person where the country is "Jordânia".
            return not (is_located or _is_vouched_for(grammar, mention, words, head))
        return is_lowered and not slot.lead and not grammar.verbs(head)
    if place.level != "city" and nouns.is_everyday(key):
        return True  # "le Plateau"
    if words.after[0] == "…" and mention.text.islower():
        return True  # the start of a word that was cut short
    if is_located or _is_vouched_for(grammar, mention, words, head):
        return False
    if is_spelt_in_english(mention, nouns.code):
        return True  # "Milan" is a club where the town is "Milano"
    return is_lowered or _has_namesakes(grammar, nouns, place, key, words, slot)


def _follows_a_person(nouns: Nouns, words: Surroundings, slot: Slot) -> bool:
    """As in "Alberto di Monaco", "Angelo #Paris" and "a família Maranhão"."""
    head = words.typed_before[slot.lead]
    if head.istitle() and word_key(head) in nouns.words.first_names:
        return True
    return not (slot.lead or words.is_tag) and word_key(head) in nouns.words.titles


def _is_no_type_word(
    grammar: Grammar, nouns: Nouns, key: str, words: Surroundings, slot: Slot
) -> bool:
    """Whether an unknown name follows a word as in "secretaria de Estado do Orçamento"."""
    preposition, article, _ = words.lead(grammar, slot.lead + 1, grammar.article("", "f"))
    is_indefinite = not article and words.before[slot.lead + 1] in grammar.determiners
    is_attribute = not article and preposition == grammar.of
    return is_indefinite or is_attribute or key in nouns.demonym_rows


def _is_a_postal_code(code: str, words: Surroundings, slot: Slot) -> bool:
    """As in "Recife (PE)" and "em PE", but not in "Conselho da Europa (CE)"."""
    follows_a_name = not slot.lead and words.typed_before[1].lstrip("#")[:1].isupper()
    is_initials = words.before[0] == "(" and is_spelt_out(code, words.typed_before[1:6])
    return slot.is_governed or (follows_a_name and not is_initials)


def _is_vouched_for(grammar: Grammar, mention: Mention, words: Surroundings, head: str) -> bool:
    """Whether a word such as "mayor", a bracket or another mention shows that it is a place."""
    if grammar.types(head) or grammar.offices(head) or grammar.directions(head):
        return True
    if words.after[0] == "(" and word_key(words.after[1]) in world().key_ids:
        return True
    if head == "(" and words.after[0] == ")" and mention.level != "city":
        return True
    if words.after[0] == "," and words.after[1].isdigit() and not head:
        return True  # "Vigo, 23 de mayo"
    inside = grammar.to if grammar.to and mention.level == "city" else grammar.inside[0]
    # Its own preposition is no witness: "intorno a Giove".
    return words.passage.count(f" {inside} {mention.text}") > (words.before[0] == inside)


def _has_namesakes(
    grammar: Grammar, nouns: Nouns, place: Place, key: str, words: Surroundings, slot: Slot
) -> bool:
    """Whether a town or a little-known division may as well be a word, a person or a brand."""
    if not slot.lead and words.before[0] in grammar.determiners:
        return not place.is_capital  # "um Santana" is a car
    people = (place.population or 0) if place.level == "city" else 0
    first_word, *others = key.split() or [""]
    is_subject = not slot.is_governed and words.typed_after[0].islower()
    if is_subject and key in nouns.words.first_names:
        return True  # "Sofía llegó"
    if place.is_capital:
        return False
    if not slot.lead and words.typed_before[0].istitle() and not is_small(grammar, words.before[0]):
        return not grammar.verbs(words.before[0])  # "Prensa Latina"
    if nouns.is_everyday(key) or key in PEOPLES_NAMES:
        return people < _ABOVE_WORDS
    is_phrase = others and all(map(nouns.is_everyday, key.split()))  # "Pão de Açúcar"
    if is_phrase or first_word in nouns.words.first_names or grammar.titling(first_word):
        return people < _ABOVE_PEOPLE
    is_heading = words.after[0] == ":" and not slot.lead
    if others or is_heading or (words.after[0], words.before[0]) == (",", ":"):
        return False
    at_home, abroad = _GOVERNED if slot.is_governed else _BARE
    if place.level != "city":
        is_known = place.country_code in nouns.homelands or (place.population or 0) >= _ABOVE_WORDS
        return not (slot.is_governed and is_known)
    return people < (at_home if place.country_code in nouns.homelands else abroad)
