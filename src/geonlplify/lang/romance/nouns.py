"""Places as nouns, from a language's places.txt and, where that is safe, by rule.

A line's second field starts with "m", "f", "mp" or "fp". Then "bare" marks a name that takes no
article, and "optional" one that is written without it but may be found with it. Last comes the
word for "in", if it is not the usual one, with a "+" if the article stays. The third field lists
demonyms, the usual one first; an irregular one has its four forms, between slashes.
"""

from functools import cached_property
from pathlib import Path
from typing import NamedTuple

from geonlplify.gazetteer import world
from geonlplify.lang.base import Language
from geonlplify.lang.lexicon import load_lexicon
from geonlplify.lang.place_tables import read_table
from geonlplify.lang.romance.grammar import Grammar
from geonlplify.places import Place
from geonlplify.text.folding import key_of, word_key

GENDERS = ("m", "f", "mp", "fp")


class Noun(NamedTuple):
    name: str
    gender: str
    #: Its article; "" if it takes none.
    article: str
    #: Its word for "in", with a "+" if the article stays.
    locative: str
    #: Whether a text may give it an article that it is written without: "el Perú".
    is_optional: bool = False
    #: Whether its gender is known. A town's is only the likelier one.
    is_sure: bool = True
    #: What it is written after, outside a label: "province de ".
    type_phrase: str = ""

    @property
    def is_plural(self) -> bool:
        return len(self.gender) == 2


class Nouns:
    """One language's nouns and demonyms. The table is read on first use."""

    def __init__(self, language: Language, grammar: Grammar) -> None:
        self.words, self.homelands = language.words, language.homelands
        self.code, self._grammar = language.code, grammar
        self._table = Path(__file__).parents[1] / language.code / "places.txt"
        self._by_row: dict[int, Noun | None] = {}

    def __getitem__(self, place: Place) -> Noun | None:
        """None if the place has no sure name, or no sure way to be written."""
        if place.row is None:
            country = place.level == "country" and world().country_by_code(place.country_code or "")
            return self[country] if country else self._by_rule(place, place.name_in(self.code))
        if place.row not in self._by_row:
            name = place.names.get(self.code) if place.names is not None else None
            entry = self.entries.get(place.row)
            self._by_row[place.row] = (
                (self._listed(name, entry[0]) if entry else self._by_rule(place, name))
                if name
                else None
            )
        return self._by_row[place.row]

    @cached_property
    def entries(self) -> dict[int, list[str]]:
        return {
            place.row: fields for place, fields in read_table(self._table) if place.row is not None
        }

    @cached_property
    def demonyms(self) -> dict[int, list[tuple[str, ...]]]:
        """For each row that has demonyms, the four forms of each."""
        return {
            row: [
                tuple(word.split("/")) if "/" in word else self._grammar.inflect(word)
                for word in words.split(", ")
            ]
            for row, (_, words) in self.entries.items()
            if words
        }

    @cached_property
    def demonym_rows(self) -> dict[str, int]:
        listed = self.demonyms.items()
        return {key_of(form): row for row, words in listed for forms in words for form in forms}

    def is_everyday(self, key: str) -> bool:
        return key in load_lexicon(self.code).everyday

    def regular(self, name: str, gender: str, takes_article: bool = True) -> Noun:
        article = self._grammar.article(word_key(name), gender) if takes_article else ""
        return Noun(name, gender, article, self._grammar.locative(gender, article))

    def typed(self, name: str, word: str, gender: str) -> Noun:
        """A name after a type word: "la province de Kano"."""
        grammar = self._grammar
        of = grammar.link(grammar.of, word_key(name))
        locative = f"{grammar.inside[-1]}+"
        phrase = f"{word} {spaced(of)}"
        return self.regular(word, gender)._replace(name=name, locative=locative, type_phrase=phrase)

    def _listed(self, name: str, entry: str) -> Noun:
        gender, *marks = entry.split()
        is_optional, is_bare = "optional" in marks, "bare" in marks
        # With no article, even "Estados Unidos" takes a singular verb.
        noun = self.regular(
            name, gender[0] if is_optional else gender, not (is_bare or is_optional)
        )
        locative = marks[-1] if len(marks) > is_optional + is_bare else noun.locative
        return noun._replace(locative=locative, is_optional=is_optional)

    def _by_rule(self, place: Place, name: str) -> Noun | None:
        grammar = self._grammar
        if place.level != "city" and grammar.directions(name.lower()):
            return None  # "Norte" would not read as a name
        if place.level == "city" or not grammar.divisions_take_articles:
            noun = self.regular(name, grammar.town_gender(name), takes_article=False)
            return noun._replace(is_sure=False, is_optional=place.level != "city")
        if place.level in ("region", "country"):
            return None
        word, gender = grammar.type_words.get(place.type_word or "", grammar.type_words[""])
        return self.typed(name, word, gender)._replace(is_sure=False)


def spaced(word: str) -> str:
    """A word and the space after it, which an elided one does not have."""
    return word if not word or word.endswith("'") else f"{word} "
