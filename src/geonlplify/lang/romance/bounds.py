"""What holds a name where it is, or to its level, whatever the grammar would allow."""

from itertools import takewhile

from geonlplify.gazetteer import world
from geonlplify.gazetteer.traits import is_nation
from geonlplify.lang.romance.grammar import Grammar
from geonlplify.lang.romance.nouns import Noun
from geonlplify.lang.romance.surroundings import Surroundings
from geonlplify.places import Level, Mention, Place
from geonlplify.text.folding import key_of

#: The prior of a place of a million people.
_WELL_KNOWN = 6
#: A name that comes again within this many characters reads as a slip.
_NEAR = 50


def is_in_a_name(grammar: Grammar, words: Surroundings, old: Noun, is_tag: bool) -> bool:
    """Whether the place is part of another name: "Banque de France", "Real Madrid"."""
    preposition, article, lead = words.lead(grammar, 0, old.article)
    head, following = words.before[lead], words.after[0]
    if preposition == grammar.of or not (lead or is_tag):
        is_naming = grammar.naming(head) or (not lead and grammar.titling(head))
        is_plain = grammar.common(head) or grammar.directions(head) or grammar.types(head)
        is_plain = is_plain or grammar.offices(head) or (not lead and is_small(grammar, head))
        if is_naming or (words.has_capital(lead) and not is_plain and not _is_a_place(head)):
            return True
        if preposition and grammar.naming(words.before[lead + 1]) and not is_small(grammar, head):
            return True  # "université libre de Bruxelles"
    if has_a_bearing(grammar, words):
        return True
    if is_tag or (preposition in grammar.inside and old.is_sure):
        return False
    goes_on = not old.is_sure and _is_of(grammar, following) and words.typed_after[1].istitle()
    if goes_on and not _is_a_place(words.after[1]):
        return True  # "San José de Sanare"
    if following.isdigit() and len(following) < 3:
        return bool(old.article and not article) and preposition in (
            "",
            grammar.of,
            grammar.to,
        )  # "France 24"
    return (
        words.typed_after[0].istitle()
        and following.isalpha()
        and not (words.is_headline or is_small(grammar, following) or _is_a_place(following))
    )


def has_a_bearing(grammar: Grammar, words: Surroundings) -> bool:
    """Whether a point of the compass ends the name: "Europe du Nord", "Italia centrale"."""
    following = words.after[0]
    if following.endswith(("al", "ale")) and grammar.directions(following):
        return True
    near = words.typed_after[: 3 if _is_of(grammar, following) else 1]
    return any(word.istitle() and grammar.directions(word.lower()) for word in near)


def is_hyphenated(text: str, mention: Mention) -> bool:
    """Whether it is half of "franco-allemand" or "Paris-Roubaix"."""
    before, after = (
        text[max(0, mention.start - 2) : mention.start],
        text[mention.end : mention.end + 2],
    )
    return (before[1:] == "-" and before[0].isalpha()) or (after[:1] == "-" and after[1:].isalpha())


def is_near(text: str, mention: Mention, name: str) -> bool:
    """Whether a name stands close by, as it would in "en France, dans le sud de la France"."""
    start, end = mention.span
    near = f"{text[max(0, start - _NEAR) : start]}0{text[end : end + _NEAR]}"
    return key_of(name).replace(" ", "") in key_of(near).replace(" ", "")


def level_of(place: Place) -> Level:
    return "country" if is_nation(place) else place.level


def keeps_level(grammar: Grammar, words: Surroundings, at: int) -> bool:
    """Whether the words before `at`, and those after the name, say what kind of place it is."""
    preposition, _, lead = words.lead(grammar, at, "")
    before, after = words.before[at + lead :], words.after
    if preposition == grammar.of or not preposition:
        described = takewhile(lambda word: word not in grammar.leads, before[:3])
        if any(grammar.offices(word) or grammar.types(word) for word in described):
            return True  # "le maire de Lyon", "la ville française de Lyon", "la capitale, Paris"
    if after[0] in (",", "(") and any(
        grammar.types(word) or grammar.offices(word) for word in after[1:4]
    ):
        return True
    if grammar.between(before[0]):
        return True
    if before[0] == "," or grammar.coordinators(before[0]):
        return not preposition and any(
            grammar.between(word) or grammar.offices(word) for word in before[1:7]
        )
    # "de Paris à Lyon" cannot become "de la France en France".
    onward = grammar.to or "a"
    if preposition == onward:
        return words.typed_before[at + lead].istitle() and before[1] in grammar.leads
    return bool(preposition) and after[0] == onward and words.typed_after[1].istitle()


def is_small(grammar: Grammar, word: str) -> bool:
    return bool(
        not word[:1].isalpha()
        or word in grammar.leads
        or word in grammar.determiners
        or grammar.prepositions(word)
        or grammar.coordinators(word)
        or grammar.conjunctions(word)
        or grammar.labelled(word)
    )


def _is_of(grammar: Grammar, word: str) -> bool:
    return word in grammar.leads and grammar.leads[word][0] == grammar.of


def _is_a_place(word: str) -> bool:
    """Whether a word names a place of a million people, as in "Bogotá Colombia"."""
    meanings = world().meanings(key_of(word)) if len(word) > 3 else []  # "La" is no Los Angeles
    return bool(meanings) and meanings[0].prior >= _WELL_KNOWN
