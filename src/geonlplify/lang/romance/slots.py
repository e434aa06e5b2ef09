"""Read the place that a name holds in its sentence, and what that asks of another name."""

from itertools import takewhile
from typing import NamedTuple

from geonlplify.lang.romance.grammar import Grammar
from geonlplify.lang.romance.nouns import Noun
from geonlplify.lang.romance.surroundings import SENTENCE_ENDS, Surroundings
from geonlplify.text.folding import word_key

#: A reading is a preposition, with a "+" if an article may follow, or one of these.
LOCATIVE, ORIGIN, LABEL, PHRASE = "<in>", "<from>", "", "+"
_QUOTES = frozenset("«\"“'‘")


class Slot(NamedTuple):
    #: How many words before the name are its preposition and article.
    lead: int
    #: Every way to read those words. A new name must come out the same under all of them.
    readings: tuple[str, ...]
    #: The old name, with the gender and number that the text gives it.
    old: Noun
    keeps_number: bool
    keeps_gender: bool
    #: Whether a preposition stands before it, so that it is no subject.
    is_governed: bool
    #: Whether the words before cannot be edited, so that they must fit as they are.
    is_frozen: bool


def read_slot(grammar: Grammar, words: Surroundings, old: Noun, at: int = 0) -> Slot | None:
    """The slot of a noun that starts `at` words before the mention; None if it has no plain one."""
    preposition, article, lead = words.lead(grammar, at, old.article)
    is_unlisted = bool(old.type_phrase)
    if article:
        has_own = word_key(old.name).startswith(f"{word_key(article)} ")
        if not (old.article or old.is_optional or has_own):
            return None  # "le Paris d'autrefois", "el Barcelona"
        genders = grammar.determiners[article].split()
        if has_own and not old.article:
            article = ""  # "au Havre" reads as "à Lyon" does
        elif is_unlisted or old.gender not in genders:
            is_sure = len(genders) == 1
            old = old._replace(gender=genders[0], is_sure=is_sure)
    elif is_unlisted:
        old = old._replace(article="")
    head = words.before[at + lead]
    if article in grammar.contractions and not preposition and _may_be_to(grammar, head, old):
        return None
    readings = _readings(grammar, words, old, preposition, article, at + lead, is_unlisted)
    if not readings:
        return None
    is_governed = bool(preposition or grammar.prepositions(head)) or LOCATIVE in readings
    is_quoted = not lead and head in _QUOTES and words.before[at + 1] in grammar.leads
    is_frozen = is_quoted or (not lead and _is_determined(grammar, words, at, old))
    keeps_number, keeps_gender = _agreement(grammar, words, at + lead, is_governed)
    if old.is_plural and not is_governed and readings != (LABEL,):
        keeps_number = True
    readings = (LABEL,) if is_frozen else readings
    return Slot(lead, readings, old, keeps_number, keeps_gender, is_governed, is_frozen)


def _may_be_to(grammar: Grammar, head: str, old: Noun) -> bool:
    """Whether the "a" of "levado a Inglaterra" may be a preposition, and not the article."""
    tests = grammar.conjunctions, grammar.prepositions, grammar.coordinators, grammar.verbs
    is_article = head in grammar.determiners or any(test(head) for test in tests)
    return bool(grammar.often_bare(word_key(old.name))) and head.isalpha() and not is_article


def _is_determined(grammar: Grammar, words: Surroundings, at: int, old: Noun) -> bool:
    """Whether a determiner stands before it, maybe with an adjective: "una brutta Italia"."""
    head = words.before[at]
    if head in grammar.determiners:
        return True
    if words.is_tag or not head.isalpha() or grammar.labelled(head) or grammar.types(head):
        return False
    determiner = words.lead(grammar, at + 1, "")[1] or words.before[at + 1]
    may_agree = old.gender in grammar.determiners.get(determiner, "").split()
    return may_agree and bool(
        grammar.agreeing(head) or (old.article and not grammar.directions(head))
    )


def _readings(
    grammar: Grammar,
    words: Surroundings,
    old: Noun,
    preposition: str,
    article: str,
    at: int,
    is_unlisted: bool,
) -> tuple[str, ...]:
    head, plain = words.before[at], (f"{preposition}+",)
    if not preposition:
        if (
            not article
            and old.is_sure
            and grammar.prepositions(head)
            and _starts_a_list(grammar, words)
        ):
            # The names that follow get no article: "con Australia e Ghana".
            return (LABEL,) if old.article and grammar.between(head) else (PHRASE, LABEL)
        if article or not old.article:
            return (PHRASE,) if article else _bare(grammar, words, old, at)
        if grammar.coordinators(head):
            return (LOCATIVE,) if _shares_a_locative(grammar, words, at) else (LABEL,)
        # A headline drops articles, and so does Portugal's "para Espanha"; one is never wrong here.
        tests = grammar.prepositions, grammar.verbs, grammar.copulas, grammar.conjunctions
        is_phrase = any(test(head) for test in tests) and not _starts_a_list(grammar, words)
        return (PHRASE,) if is_phrase and not grammar.between(head) else (LABEL,)
    is_as_usual = old.locative == preposition + "+" * bool(article) or old.locative == plain[0]
    if preposition in grammar.inside:
        is_modified = words.after[0] in ("de", "di") or grammar.agreeing(words.after[0])
        is_figure = article and old.is_sure and not is_as_usual and is_modified
        return () if is_figure else (LOCATIVE,)  # "dans la France d'hier"
    if preposition == grammar.to:
        is_dative = article and not is_as_usual and not (is_unlisted and article == "le")
        if is_dative or grammar.datives(head):
            return plain
        clause = takewhile(lambda word: word not in SENTENCE_ENDS, words.before[at : at + 4])
        return (LOCATIVE, *plain) if any(map(grammar.receivers, clause)) else (LOCATIVE,)
    if preposition == grammar.of and grammar.origins(head):
        return (ORIGIN,)
    return (LOCATIVE,) if is_as_usual and article else plain


def _starts_a_list(grammar: Grammar, words: Surroundings) -> bool:
    """Whether another name follows, with no article or preposition of its own."""
    is_joined = words.after[0] == "," or grammar.coordinators(words.after[0])
    return bool(is_joined) and words.typed_after[1].lstrip("#")[:1].isupper()


def _shares_a_locative(grammar: Grammar, words: Surroundings, at: int) -> bool:
    """Whether this is the last name of "in Emilia e Lombardia", whose "in" may not outlive it."""
    names = takewhile(lambda word: word.lstrip("#")[:1].isupper(), words.typed_before[at + 1 :])
    count = len(list(names))
    return count in (1, 2) and words.lead(grammar, at + 1 + count, "")[0] in grammar.inside


def _bare(grammar: Grammar, words: Surroundings, old: Noun, at: int) -> tuple[str, ...]:
    """Whether a name that takes no article stands where another would take one."""
    head, following = words.before[at], words.after[0]
    goes_on = words.typed_after[0][:1].islower()
    if grammar.prepositions(head) or grammar.conjunctions(head) or grammar.verbs(head):
        return (PHRASE,)
    if grammar.labelled(head) or grammar.directions(head) or grammar.types(head):
        return (LABEL,)
    if head[:1].isalpha():
        return (PHRASE, LABEL)
    is_interrupted = following == "," and words.typed_after[1].islower() and "," in words.after[1:]
    if is_interrupted and head in SENTENCE_ENDS and old.is_sure:
        return (PHRASE, LABEL)  # "Portugal, por seu lado, paga"
    if not goes_on or head == "(":
        return (LABEL,)
    is_list = grammar.coordinators(following) or following in grammar.leads
    return (PHRASE,) if head in SENTENCE_ENDS and not is_list else (PHRASE, LABEL)


def _agreement(
    grammar: Grammar, words: Surroundings, at: int, is_governed: bool
) -> tuple[bool, bool]:
    """Whether any word agrees with the name in number, and in gender."""
    head, after = words.before[at], words.after
    following = next(word for word in after if word != "," and not grammar.adverbs(word))
    if grammar.agreeing(following):
        return True, True
    if grammar.determiners.get(head) and head not in grammar.leads:
        return True, True  # "toute la France"
    if is_governed and not (after[0] == "," and grammar.relatives(following)):
        return False, False
    if after[0] in (":", ")"):
        return False, False
    sentence = list(takewhile(lambda word: word not in SENTENCE_ENDS, after))
    opening = list(takewhile(lambda word: word not in SENTENCE_ENDS, words.before[at:]))
    is_inverted = grammar.agreeing(head) and not grammar.auxiliaries(words.before[at + 1])
    is_announced = head == "," and any(map(grammar.agreeing, opening[-2:]))
    copula = next((n for n, word in enumerate(sentence) if grammar.copulas(word)), len(sentence))
    if (
        is_inverted
        or is_announced
        or any(map(grammar.agreeing, sentence[copula + 1 : copula + 5]))
        or any(map(grammar.pronouns, after))
    ):
        return True, True
    is_object = grammar.verbs(head) and not grammar.reporting(head)
    return bool((opening or sentence) and not is_object), False
