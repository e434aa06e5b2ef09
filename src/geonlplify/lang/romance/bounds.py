"""What holds a name where it is, or to its level, whatever the grammar would allow."""

from itertools import takewhile

from geonlplify.gazetteer import world
from geonlplify.gazetteer.traits import is_nation
from geonlplify.lang.evidence import is_acronym
from geonlplify.lang.romance.grammar import Grammar
from geonlplify.lang.romance.nouns import Noun
from geonlplify.lang.romance.surroundings import Surroundings
from geonlplify.places import Level, Mention, Place
from geonlplify.text.folding import key_of, word_key

#: The prior of a place of a million people.
_WELL_KNOWN = 6
#: A name that comes again within this many characters reads as a slip.
_NEAR = 50
#: A word of so few letters before a verb is a pronoun or a negation.
_LONGEST_CLITIC = 5


def is_in_a_name(grammar: Grammar, words: Surroundings, old: Noun) -> bool:
    """Whether the place is part of another name: "Banque de France", "Real Madrid"."""
    preposition, article, lead = words.lead(grammar, 0, old.article)
    if (preposition == grammar.of or not (lead or words.is_tag)) and _ends_a_name(
        grammar, words, lead
    ):
        return True
    if has_a_bearing(grammar, words):
        return True
    if grammar.purposes(words.before[lead]) and any(map(words.has_capital, (lead, lead + 1))):
        return True  # "Futuro e Libertà per l'Italia"
    if article and old.article and words.has_capital(0):
        return True  # "un député de La France insoumise"
    if words.is_tag or (preposition in grammar.inside and old.is_sure):
        return False
    following = words.after[0]
    if following.isdigit() and len(following) < 3:
        return bool(old.article) and preposition in ("", grammar.of, grammar.to)  # "France 24"
    if _is_of(grammar, following) and not (old.is_sure and preposition):  # "San José de Sanare"
        return words.typed_after[1][:1].isupper() and not _is_a_place(words.after[1])
    if article and not preposition and _has_an_epithet(grammar, words):
        return True
    # A person's name may follow "il sindaco di Roma".
    is_plain = words.is_headline or is_small(grammar, following) or is_official(grammar, words)
    return words.typed_after[0].istitle() and not (is_plain or _is_a_place(following))


def _ends_a_name(grammar: Grammar, words: Surroundings, lead: int) -> bool:
    head = words.before[lead]
    if grammar.naming(head) or (not lead and grammar.titling(head)):
        return True
    if not lead and (head in ("of", "the") or _follows_an_acronym(grammar, words)):
        return True
    if is_small(grammar, head):
        return False
    if lead and grammar.naming(words.before[lead + 1]):
        return True  # "université libre de Bruxelles"
    if words.has_capital(lead) and _is_a_place(head):
        return bool(lead)  # "Belém do Pará" is one place, and "Bogotá Colombia" two
    is_office = (
        is_official(grammar, words) if lead else grammar.common(head) or grammar.offices(head)
    )
    is_plain = is_office or grammar.directions(head) or grammar.types(head)
    return words.has_capital(lead) and not is_plain


def _follows_an_acronym(grammar: Grammar, words: Surroundings) -> bool:
    """As in "BBC Brasil" and "Embraer 120RT Brasilia", but not in "SOS Brasil"."""
    is_a_word = words.before[0].isalpha() and is_small(grammar, words.before[0])
    return is_acronym(words.typed_before[0]) and not (is_a_word or words.is_headline)


def _has_an_epithet(grammar: Grammar, words: Surroundings) -> bool:
    """Whether a word parts a subject from its verb: "la France insoumise a voté"."""
    word, verb = words.after[:2]
    is_finite = (grammar.auxiliaries(verb) or grammar.copulas(verb)) and "r" not in verb[-2:]
    is_plain = is_small(grammar, word) or grammar.adverbs(word) or grammar.agreeing(word)
    is_verb = grammar.auxiliaries(word) or grammar.copulas(word)
    return bool(is_finite) and len(word) > _LONGEST_CLITIC and not (is_plain or is_verb)


def is_official(grammar: Grammar, words: Surroundings) -> bool:
    """Whether it follows what any place has: "le Gouvernement", "le ministre de l'Intérieur"."""
    for word, typed in zip(words.before[:5], words.typed_before, strict=False):
        if grammar.common(word) or grammar.offices(word):
            return True
        if word not in grammar.leads and not typed.istitle():
            break
    return False


def has_a_bearing(grammar: Grammar, words: Surroundings) -> bool:
    """Whether a point of the compass ends the name: "Europe du Nord", "Italia centrale"."""
    at = int(bool(grammar.coordinators(words.after[0])))  # "América Central e do Sul"
    following = words.after[at]
    if following.endswith(("al", "ale")) and grammar.directions(following):
        return True
    near = words.typed_after[at : at + 3] if _is_of(grammar, following) else words.typed_after[:1]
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
    return word_key(name).replace(" ", "") in key_of(near).replace(" ", "")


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
    if grammar.between(before[0]) or (not lead and grammar.directions(before[0])):
        return True  # "tra Modena e Ferrara", "nord Italia"
    if grammar.copulas(after[0]) and any(map(grammar.offices, after[1:7])):
        return True  # "España es el único país"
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
    meaning = world().likeliest(word_key(word)) if len(word) > 3 else None  # "La" is no Los Angeles
    return bool(meaning and meaning.prior >= _WELL_KNOWN)
