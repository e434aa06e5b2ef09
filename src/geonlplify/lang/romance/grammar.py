"""What each Romance language fills in: its articles, its contractions and its telling words."""

import re
from collections.abc import Mapping
from functools import cached_property
from typing import ClassVar, Protocol

from geonlplify.text.folding import key_of


class Words(Protocol):
    """A test of one word in lower case."""

    def __call__(self, word: str, /) -> object: ...


def any_of(words: str) -> Words:
    """Matches these words, typed with or without their accents. A "*" stands for any letters."""
    forms = {form for word in words.split() for form in (word, _without_accents(word))}
    if "*" not in words:
        return frozenset(forms).__contains__
    return re.compile("|".join(sorted(forms)).replace("*", r"\w*")).fullmatch


def _without_accents(word: str) -> str:
    return "".join(key_of(letter) or letter for letter in word)


class Grammar:
    """A gender and number is one of "m", "f", "mp" and "fp"."""

    #: The definite articles, and for each preposition what it becomes before them, in order.
    articles: tuple[str, ...]
    contractions: ClassVar[Mapping[str, str]]
    #: For each article and other determiner, the genders and numbers that it can have.
    determiners: Mapping[str, str]
    #: Other spellings of a word, which `link` chooses between: "d'" for "de".
    spellings: ClassVar[Mapping[str, str]] = {}
    of: str
    #: The prepositions that only ever mean "in", the usual one first.
    inside: tuple[str, ...]
    #: The preposition that means "in" before a town, but "to" before a country's article.
    to: str | None = None
    #: The articles that are part of a town's name and still contract: "Le Havre", "au Havre".
    own_articles: tuple[str, ...] = ()
    #: The word and the gender of each English type word; "" stands for any other.
    type_words: ClassVar[Mapping[str, tuple[str, str]]]
    #: Whether a division's name needs an article that only the table can give.
    divisions_take_articles: bool = True
    #: Whether a demonym has a capital when it is a noun.
    capitalises_peoples: bool = False

    #: Prepositions that never contract; conjunctions that list; conjunctions that open a clause.
    prepositions: Words
    coordinators: Words
    conjunctions: Words
    between: Words
    #: "for", which joins the names of parties and councils.
    purposes: Words
    #: After these, `to` means "to": "face à la France". After `receivers`, it may.
    datives: Words = any_of("")
    receivers: Words = any_of("")
    #: The keys of names that some write without their article, so that "a" before them may be "to".
    often_bare: Words = any_of("")
    #: After these, a name drops its article as it does for "in": "venu de France".
    origins: Words = any_of("")
    #: Verbs that take a place for an object, and nouns that take one for a label: "sisma Emilia".
    verbs: Words
    labelled: Words
    #: Verbs that a subject may follow: "annonce la France".
    reporting: Words

    #: Participles and adjectives; the verbs that link them to a subject, and those that do not.
    agreeing: Words
    copulas: Words
    auxiliaries: Words
    adverbs: Words
    pronouns: Words
    relatives: Words

    #: Words for a kind of place, which go when the level changes: "la ville de".
    types: Words
    #: Words that hold a place to its level: "le maire de", "les villes de".
    offices: Words
    #: Points of the compass, as nouns and adjectives.
    directions: Words
    #: Words that make a proper name of what follows "of": "rue de Rome", "golfe du Mexique".
    naming: Words
    #: Words that do so with no "of", or with a demonym: "ouragan Florence", "grippe espagnole".
    titling: Words
    #: Words that start no proper name, even with a capital: "le Gouvernement du Chili".
    common: Words
    #: The keys of names that mean something else, unless "in" leads to them: "Natal", "Hollande".
    vague: Words = any_of("")
    #: Before a demonym, these make it a language.
    speech: Words

    def article(self, name: str, gender: str) -> str:
        return self.articles[("m", "f", "mp", "fp").index(gender)]

    def locative(self, gender: str, article: str) -> str:
        """The usual word for "in" before a name, with a "+" if the article stays."""
        return f"{self.inside[0]}+"

    def town_gender(self, name: str) -> str:
        return "f"

    def link(self, word: str, following: str) -> str:
        """How a word is spelt before the key of the next one."""
        return word

    def inflect(self, demonym: str) -> tuple[str, str, str, str]:
        """A regular demonym in each gender and number."""
        raise NotImplementedError

    def contract(self, preposition: str, article: str) -> str:
        return self._contracted.get((preposition, article)) or f"{preposition} {article}".strip()

    @cached_property
    def leads(self) -> Mapping[str, tuple[str, str]]:
        """The preposition and the article in each thing that can lead up to a name."""
        leads = {word: (word, "") for word in (*self.contractions, *self.inside)}
        leads |= {other: leads[word] for other, word in self.spellings.items() if word in leads}
        leads |= {article: ("", article) for article in self.articles}
        # People also write "a l'Aquila".
        leads |= {f"{word} l'": (word, "l'") for word in self.contractions if "l'" in self.articles}
        return leads | {words: parts for parts, words in self._contracted.items()}

    @cached_property
    def _contracted(self) -> Mapping[tuple[str, str], str]:
        return {
            (preposition, article): words
            for preposition, forms in self.contractions.items()
            for article, words in zip(self.articles, forms.split(", "), strict=True)
        }


def by_gender(**words: str) -> dict[str, str]:
    """For each word, the genders and numbers under which it is listed."""
    genders: dict[str, str] = {}
    for gender, listed in words.items():
        for word in listed.split():
            genders[word] = f"{genders.get(word, '')} {gender}".strip()
    return genders
