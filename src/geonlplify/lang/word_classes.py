"""The closed classes of words that the recogniser and the resolver ask a language for."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace

from geonlplify.places import Level
from geonlplify.text.folding import key_of

Words = frozenset[str]


def words_of(text: str) -> Words:
    return frozenset(text.split())


def terms_of(text: str) -> Words:
    """The keys of terms that commas set apart."""
    return frozenset(map(key_of, text.split(",")))


@dataclass(frozen=True, kw_only=True)
class WordClasses:
    """Every word is a key (see `key_of`). A rule whose class is empty never applies."""

    determiners: Words = frozenset()
    prepositions: Words = frozenset()
    #: Conjunctions, and the verbs and adverbs that follow a subject and seldom are nouns.
    function_words: Words = frozenset()
    #: "the".
    definite_articles: Words = frozenset()
    #: "and".
    coordinators: Words = frozenset()
    #: "of", as in "the village of Zzyq".
    genitives: Words = frozenset()
    #: "in", as in "Paris in Texas".
    inside: Words = frozenset()
    #: "to", "from", "towards": what else often stands before a place.
    locatives: Words = frozenset()
    #: What joins two places of one level: "or", "versus".
    pairings: Words = frozenset()
    #: Possessive endings, without their apostrophe.
    possessives: Words = frozenset()
    #: Words that are also the code of a state or a country: "in", "ok".
    short_words: Words = frozenset()

    directions: Words = frozenset()
    #: Words that name a kind of place, and the level that each most often means.
    types: Mapping[str, Level] = field(default_factory=dict)
    #: Those of `types` that stand only before their name.
    leading_types: Words = frozenset()
    #: What is joined to a name to make one word: the "Ost" and the "s" of "Ostpolens".
    name_beginnings: Words = frozenset()
    name_endings: Words = frozenset()
    #: Words that name a kind of division, whether they are read as a cue or not.
    divisions: Mapping[str, Level] = field(default_factory=dict)
    #: After a type word, these take it from the place: "Ohio State University".
    institutions: Words = frozenset()

    first_names: Words = frozenset()
    surnames: Words = frozenset()
    titles: Words = frozenset()
    #: "said", "according to": what stands beside a speaker.
    reporting: Words = frozenset()
    #: The next name is a street's, a water's or a building's: "rue de Lyon".
    landmarks: Words = frozenset()
    #: The next name is a team's or a firm's: "Real Madrid".
    teams: Words = frozenset()
    #: Names that hold a place's name and mean something else, beyond the gazetteer's.
    fixed_terms: Words = frozenset()
    #: Well-known places that are something else in lower case: "turkey".
    homonyms: Words = frozenset()
    #: After a homonym, these settle that it is no place: "Turkey Farm".
    homonym_nouns: Words = frozenset()
    #: Towns whose names, standing alone, mean something else: "Pacific", "March".
    nature: Words = frozenset()
    #: Before a demonym, these make it a language: "speaks French".
    speech: Words = frozenset()
    #: The next word is a storm's name: "Hurricane Florence".
    storms: Words = frozenset()
    #: So is the word after one of these, if it has a capital or follows a storm adjective.
    weak_storms: Words = frozenset()
    storm_adjectives: Words = frozenset()
    #: The word before is a disease's name: "Marburg virus".
    diseases: Words = frozenset()
    #: The word before is the name of a water or a newspaper: "Ohio River".
    namesakes: Words = frozenset()
    #: These name a newspaper too, where the text around them agrees.
    papers: Words = frozenset()
    #: The word before is the name of a street or a landform: "Houston Street".
    landforms: Words = frozenset()
    #: So is the word after one of these, "Mount Kenya"; or after it and "of", "Gulf of Alaska".
    name_leads: Words = frozenset()
    of_leads: Words = frozenset()
    #: Those of `diseases` that take even a country's name: "the Zaire strain".
    lineages: Words = frozenset()
    #: Towns that are better known as a disease, and what a disease does but a town does not.
    eponyms: Words = frozenset()
    disease_verbs: Words = frozenset()
    #: Near one of these, a small town's name is a mountain's: "erupts".
    mountain_words: Words = frozenset()

    #: With a capital, these directions are part of the name after them: "East Houston".
    bearings: Words = frozenset()
    #: The words of countries' titles with their full forms, and those that make a title one.
    official_words: Mapping[str, str] = field(default_factory=dict)
    official_heads: Words = frozenset()

    #: What hashtags join to a place's code, as in #qldfloods and #RescuePH.
    topics: Words = frozenset()
    #: What joins a topic to a place in a hashtag: the "for" of #PrayForChile.
    tag_links: Words = frozenset()
    #: Topics after which even an everyday word is a code: #okwx.
    code_topics: Words = frozenset()
    #: The commonest words of other languages, which this one does not share.
    foreign: Words = frozenset()
    #: The words for "in" and "at" that other languages put before a town.
    foreign_locatives: Words = frozenset()

    def with_hashtags_of(self, other: "WordClasses") -> "WordClasses":
        """These, and the words of another language's hashtags: #PrayForChile is in any text."""
        return replace(
            self,
            topics=self.topics | other.topics | other.tag_links,
            storms=self.storms | other.storms,
            short_words=self.short_words | other.short_words,
        )
