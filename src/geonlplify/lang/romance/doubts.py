"""Names that may be no place at all. A swap needs more evidence than a find does."""

from geonlplify.lang.romance.grammar import Grammar
from geonlplify.lang.romance.nouns import Nouns
from geonlplify.lang.romance.slots import LOCATIVE, Slot
from geonlplify.lang.romance.surroundings import SENTENCE_ENDS, Surroundings
from geonlplify.places import Mention
from geonlplify.text.folding import key_of

#: With so many people, a town is better known than an everyday word of its name ("Natal"), than
#: the people who bear it ("Santo Antônio"), and than any namesake that can be a subject.
_ABOVE_WORDS, _ABOVE_PEOPLE, _ABOVE_SUBJECTS = 1_000_000, 200_000, 300_000
_QUOTES = {"«": "»", '"': '"', "“": "”"}


def may_be_no_place(
    grammar: Grammar, nouns: Nouns, text: str, mention: Mention, words: Surroundings, slot: Slot
) -> bool:
    place, head, key = mention.place, words.before[slot.lead], key_of(mention.text)
    if grammar.vague(key) or _QUOTES.get(words.before[0]) == words.after[0]:
        return True  # the title of a film, the name of a ship
    listed = place and nouns[place]
    if listed and listed.article and listed.is_sure and listed.gender != slot.old.gender:
        return len(key) < 3 or key == key_of(listed.name)  # "a CE" is not "o Ceará"
    if place and not (listed and listed.is_sure) and place.level != "city":
        # A division that the table lacks is little known: "Plateau", "nilo".
        is_plain = nouns.is_everyday(key) or (mention.text.islower() and not text.islower())
        if is_plain and not grammar.types(head):
            return True
    if LOCATIVE in slot.readings or grammar.labelled(head):
        return False
    if mention.text.islower() and not slot.lead and not text.islower():
        return not grammar.verbs(head)
    if not place or place.level != "city" or place.is_capital:
        return False
    if head in grammar.determiners and not slot.lead:
        return True  # "um Santana" is a car
    if _is_vouched_for(grammar, text, mention, words, head):
        return False
    people, first_word = place.population or 0, key.partition(" ")[0]
    if nouns.is_everyday(key):
        return people < _ABOVE_WORDS
    if not slot.is_governed and words.typed_after[0].islower():
        return people < _ABOVE_SUBJECTS
    is_personal = first_word in nouns.first_names or grammar.titling(first_word)
    return bool(is_personal) and people < _ABOVE_PEOPLE


def _is_vouched_for(
    grammar: Grammar, text: str, mention: Mention, words: Surroundings, head: str
) -> bool:
    """Whether a type word, a dateline, a bracket or another mention shows that it is a town."""
    if grammar.types(head) or grammar.offices(head) or grammar.directions(head):
        return True
    if words.after[0] == "(" or (not head and words.after[0] in SENTENCE_ENDS - {""} | {","}):
        return True
    return f" {grammar.to or grammar.inside[0]} {mention.text}" in text
