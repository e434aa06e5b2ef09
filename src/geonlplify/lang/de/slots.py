"""Read the article and the preposition before a name, and tell the cases that it can be in."""

import re
from typing import Literal, NamedTuple

from geonlplify.lang.de import grammar
from geonlplify.lang.de.grammar import ACCUSATIVE, DATIVE, GENITIVE, GOVERNS, NOMINATIVE
from geonlplify.lang.de.nouns import ARTICLES, CASES, Case, Noun
from geonlplify.lang.de.surroundings import Surroundings, ending_of, is_capitalised

#: What a preposition says, if it changes with the name: "in Polen", "auf Malta"; "nach", "in die".
Role = Literal["where", "where to", "where from", "whose", ""]

_LIST_MARKS = grammar.COORDINATORS | {",", "/"}
_LABEL_STARTS = frozenset("(/,[")
_LABEL_ENDS = frozenset(":()/|-–—]!?\n") | {""}
_INFINITIVE = re.compile(r"zu ?\w+n\b")
_SUBJECTS = frozenset("es er sie man ich wir du ihr".split())
#: Nouns that a place follows in the genitive, whatever the sentence's verb.
_OWNED = re.compile(
    r"(?:norden|süden|osten|westen|teile?n?|stadt|städten?|küsten?|grenzen?|regionen|region|gebiete?"
    r"|präsident(?:en|in)?|minister|regierung|botschaft(?:er)?|geschichte|bevölkerung|zentrum|chef"
    r"|beitritt|staat(?:en)?|rolle|politik|zukunft|provinz(?:en)?|wirtschaft|armee|einwohner)s?$"
)


class Lead(NamedTuple):
    """The words before a name, in lower case; "im" is "in" and "dem"."""

    preposition: str = ""
    article: str = ""
    #: How many tokens they are.
    length: int = 0


class Slot(NamedTuple):
    #: The cases that the name may be in; none if it cannot take an article here.
    cases: frozenset[Case] = frozenset()
    role: Role = ""
    #: Whether it stands outside any sentence, where no name has an article.
    is_label: bool = False
    #: The preposition of an earlier name in its list.
    shared: str = ""


def read_lead(around: Surroundings, at: int) -> Lead:
    word = around.before(at).lower()
    if word in grammar.EXPANSIONS:
        preposition, article = grammar.EXPANSIONS[word]
        return Lead(preposition, article, 1)
    if word not in grammar.DEFINITE:
        return Lead(word, "", 1) if word in GOVERNS else Lead()
    earlier = around.before(at + 1).lower()
    return Lead(earlier, word, 2) if earlier in GOVERNS else Lead("", word, 1)


def read_slot(around: Surroundings, at: int, lead: Lead, old: Noun) -> Slot | None:
    """`at` is the first token beyond the lead. None if the article is not the name's own."""
    forms = ARTICLES[old.gender]
    cases = frozenset(case for case in CASES if not lead.article or forms[case] == lead.article)
    shared = "" if lead.preposition else _shared_preposition(around, at)
    if preposition := lead.preposition or shared:
        # "um die Türkei zu stützen" has no preposition.
        if preposition in ("um", "ohne") and _INFINITIVE.search(around.later):
            return Slot(cases if lead.article else frozenset())
        governed = cases & GOVERNS[preposition]
        if not governed:
            return None
        if lead[:2] == ("auf", "") and _may_be_an_island(around, old):
            return None
        if lead[:2] == ("von", "") and _is_office(around, at):
            return Slot(DATIVE, "whose")
        return _after(around, preposition, governed, old, bool(lead.article), shared)
    if not lead.article:
        return _alone(around, at)
    if cases == DATIVE | GENITIVE and _is_owned(around, at):
        return Slot(GENITIVE)
    return Slot(cases) if cases else None


def is_coordinated(around: Surroundings) -> bool:
    """Whether another name follows with no preposition of its own."""
    at = 1 + (around.after(1) in grammar.DEFINITE)
    return around.after() in _LIST_MARKS and is_capitalised(around.after(at))


def _after(
    around: Surroundings, word: str, cases: frozenset[Case], old: Noun, is_told: bool, shared: str
) -> Slot:
    """The slot after a preposition. Its case `is_told` by an article, or else by the sentence."""
    role: Role = "where from" if word == "aus" else ""
    is_local = word in ("in", old.locative) or (word == "auf" and old.is_island)
    if word == "auf" and is_local and grammar.AIMING.search(around.earlier[-30:]):
        is_local = False
    if is_local and cases >= DATIVE:
        cases, role = DATIVE, "where"
    elif is_local:
        role = "" if grammar.ENTERING.search(around.sentence) else "where to"
    elif is_told:
        pass
    elif word == "nach":
        is_after = grammar.RANKING.search(around.sentence)
        cases, role = (frozenset(), "") if is_after else (ACCUSATIVE, "where to")
    elif word in ("an", "über"):
        datives = grammar.TAKING_PART if word == "an" else grammar.OVERHEAD
        if word == "an" and datives.search(around.before(1).lower()):
            cases = DATIVE
        elif not datives.search(around.sentence):
            cases = ACCUSATIVE
    elif cases == GENITIVE:
        cases = frozenset()
    elif len(cases) > 1:
        cases = ACCUSATIVE if word == "auf" else DATIVE
    return Slot(cases, role, shared=shared)


def _alone(around: Surroundings, at: int) -> Slot:
    """The slot of a name that has neither an article nor a preposition."""
    before, after = around.before(at), around.after()
    is_first = around.opens_sentence(at)
    is_tag = around.edge < around.start
    is_last = after in _LABEL_ENDS or after.startswith(("#", "http", "@"))
    if before == "Richtung" or (is_last and (is_first or before.startswith("#"))):
        return Slot(is_label=True)
    if before in _LABEL_STARTS and (is_last or after == "."):
        return Slot(is_label=True)
    if is_tag and after.startswith(("#", "http")):
        return Slot(is_label=True)
    if grammar.GIVING.search(around.sentence) or before.lower() in ("aber", "doch"):
        return Slot()
    if (
        is_first
        and not is_tag
        and after.islower()
        and after not in GOVERNS
        and after not in grammar.DEFINITE
    ):
        is_verb = after in grammar.AUXILIARIES or after.endswith(("t", "te", "en"))
        if is_verb and around.after(1) not in _SUBJECTS:
            return Slot(NOMINATIVE)
    is_inverted = before in grammar.AUXILIARIES and after.islower() and not is_coordinated(around)
    if is_inverted or (before.lower() in grammar.SUBORDINATORS and after.isalpha()):
        return Slot(NOMINATIVE | ACCUSATIVE)
    return Slot()


def _shared_preposition(around: Surroundings, at: int) -> str:
    """The "in" of "in Polen, der Türkei und Ungarn", for the later names."""
    if around.before(at) not in grammar.COORDINATORS and not (
        around.before(at) == "," and is_coordinated(around)
    ):
        return ""
    while around.before(at) in _LIST_MARKS and is_capitalised(around.before(at + 1)):
        at += 2
        while is_capitalised(around.before(at)) and not read_lead(around, at).length:
            at += 1
        lead = read_lead(around, at)
        if lead.preposition:
            return lead.preposition
        at += lead.length
    return ""


def _may_be_an_island(around: Surroundings, old: Noun) -> bool:
    """As in "auf Borkum", which the gazetteer has as a town."""
    is_known = old.is_island or around.mention.level in ("country", "region")
    return not is_known and not grammar.AIMING.search(around.sentence)


def _is_office(around: Surroundings, at: int) -> bool:
    """Whether "von" stands for a genitive, as in "der Präsident von Polen"."""
    is_route = around.after() in ("nach", "bis", "aus", "in")
    return bool(_OWNED.search(around.before(at).lower())) and not is_route


def _is_owned(around: Surroundings, at: int) -> bool:
    """Whether "der Türkei" belongs to the noun before it, and is no verb's dative."""
    noun = around.before(at)
    if not is_capitalised(noun) or noun.isupper():
        return False
    before = around.before(at + 1).lower()
    has_determiner = before in grammar.DEFINITE or before in GOVERNS or ending_of(before)
    is_phrase = has_determiner or before in grammar.EXPANSIONS or around.opens_sentence(at + 1)
    is_given = grammar.GIVING.search(around.sentence)
    return bool(_OWNED.search(noun.lower()) or (is_phrase and not is_given))
