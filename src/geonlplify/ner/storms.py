"""Find the names of storms, and tell them from the people and towns that share them."""

import re
import tomllib
from collections.abc import Sequence
from functools import cache, lru_cache
from importlib.resources import files
from typing import NamedTuple

from geonlplify import bundled, lang
from geonlplify.lang.base import Language
from geonlplify.lang.word_classes import Words, words_of
from geonlplify.ner.candidates import matcher
from geonlplify.ner.vocabulary import FAMOUS, Role, vocabulary
from geonlplify.places import Span
from geonlplify.text.folding import fold, key_of
from geonlplify.text.tokens import EDGE, Gap, Shape, Tokens, tokenize

#: Shorter names turn up inside hashtags by chance.
_SHORTEST_IN_A_RUN, _LONGEST_NAME = 4, 14
#: How many small words may stand between a name and its rank: "Irma is now a Category 5".
_MOST_VERBS = 4
#: The prior of a town of 10,000, which a text on a storm may well name.
_TOWN = 4
#: How many of a hashtag's words are read on each side of a name.
_TAG_REACH = 6
_NAME_ROLES = (Role.NONE, Role.FIRST_NAME)


class StormWords(NamedTuple):
    """A language's storms.toml. The cues before a name are among its `WordClasses`."""

    #: What a storm can be, and the small `verbs` that say so.
    ranks: Words
    verbs: Words
    #: Words that show a text to be about a storm.
    talk: Words
    #: What follows a storm's name, and what leads up to it: "Irma hits", "after Irma".
    deeds: Words
    leads: Words
    #: Words that show a name to be a person's.
    person: Words
    #: What else hashtags join to a storm's name: "#SandyHelp".
    tags: Words
    #: The cues of other languages, since posts mix them and a few words count as English.
    borrowed: Words
    #: Words that make another kind of storm of the one that they stand before: "bomb cyclone".
    other_kinds: Words = Words()
    #: Its hurricane, typhoon and cyclone, if one can replace another with no other change.
    by_ocean: Sequence[str] = ()


@cache
def storm_words(language: Language) -> StormWords:
    table = tomllib.loads((files(lang) / language.code / "storms.toml").read_text("utf-8"))
    by_ocean = table.pop("by_ocean", ())
    return StormWords(**{name: words_of(text) for name, text in table.items()}, by_ocean=by_ocean)


@cache
def storm_names() -> dict[str, str]:
    """The listed names, by their keys."""
    return {key_of(name): name for name in bundled.unpack(bundled.load("storms")["names"])}


def find_storms(texts: Sequence[str]) -> list[list[Span]]:
    """For each text, its storms. A span's `name` is a key."""
    return lang.by_language(lambda language, own: _reader(language.read_as).read(own), texts)


class _Reader:
    def __init__(self, language: Language) -> None:
        self._words, self._classes = vocabulary(language), language.words
        self._said, self._names = storm_words(language), storm_names()
        self._cues = self._classes.storms | self._said.borrowed
        self._any_cue = self._cues | self._classes.weak_storms
        self._talk = self._said.talk | self._any_cue
        self._in_tags = self._talk | self._said.deeds | self._said.leads | self._said.tags
        self._cue_in_run = re.compile("|".join(sorted(self._any_cue, key=len)))
        self._split_words = matcher(language).split_hashtag
        self._split = lru_cache(maxsize=100_000)(self._split_tag)

    def read(self, texts: Sequence[str]) -> list[list[Span]]:
        tokens = tokenize(texts, self._split)
        words, names, cues = tokens.words, self._names, self._any_cue
        candidates: dict[int, list[int]] = {}
        for at in [at for at, word in enumerate(words) if word in names or words[at - 1] in cues]:
            if words[at] != EDGE:
                candidates.setdefault(tokens.text.item(at), []).append(at)
        found: list[list[Span]] = [[] for _ in texts]
        for row, positions in candidates.items():
            first, end = tokens.text.searchsorted([row, row + 1])
            found[row] = self._storms(tokens, positions, range(first, end))
        return found

    def _storms(self, tokens: Tokens, positions: list[int], extent: range) -> list[Span]:
        words = tokens.words
        context = words[extent.start : extent.stop]
        is_on_storms = not self._talk.isdisjoint(context)
        is_personal = not self._said.person.isdisjoint(context)
        cued = {at for at in positions if self._follows_a_cue(tokens, at)}
        people = {at for at in positions if at not in cued and self._is_a_person(tokens, at)}
        sure = {words[at] for at in cued}
        for at in positions:
            if words[at] in self._names and words[at] not in sure and at not in people:
                if tokens.in_hashtag[at]:
                    is_storm = self._is_a_tag(tokens, at, is_on_storms, is_personal)
                else:
                    is_storm = self._is_bare(tokens, at, is_on_storms and not is_personal)
                if is_storm or self._is_listed_with(tokens, at, sure):
                    sure.add(words[at])
        # An unlisted name is no candidate where it recurs without its cue.
        return [
            self._span(tokens, at)
            for at in extent
            if words[at] in sure and (at in cued or not self._is_a_person(tokens, at))
        ]

    def _span(self, tokens: Tokens, at: int) -> Span:
        name, last = tokens.words[at], at
        if tokens.gap[at] == Gap.HYPHEN and f"{name} {tokens.words[at + 1]}" in self._names:
            name, last = f"{name} {tokens.words[at + 1]}", at + 1  # Chan-hom
        start, end = tokens.start.item(at), tokens.end.item(last)
        return Span(start, end, name, "hashtag" if tokens.in_hashtag[at] else "name")

    def _follows_a_cue(self, tokens: Tokens, at: int) -> bool:
        """ "Hurricane Irma", "#TyphoonZzyq" and "Storm Ciara"; not "Hurricane Season"."""
        word, cue, gap = tokens.words[at], tokens.words[at - 1], tokens.gap[at - 1]
        is_joined = gap <= Gap.HYPHEN or gap in (Gap.UNDERSCORE, Gap.QUOTE)
        if cue not in self._any_cue or not is_joined or self._role(word) not in _NAME_ROLES:
            return False
        has_capital = tokens.shape[at] in (Shape.TITLE, Shape.UPPER)
        is_strong = cue in self._cues or tokens.words[at - 2] in self._classes.storm_adjectives
        if word in self._names:
            is_marked = has_capital or not self._is_everyday(word)
            return is_marked if is_strong or gap == Gap.CUT else has_capital
        is_new = word.isalpha() and len(word) > 2 and word not in self._in_tags
        is_new &= word not in self._classes.topics
        is_new &= not self._is_everyday(word) and not self._is_famous_place(word)
        is_strong |= tokens.shape[at - 1] == Shape.TITLE or self._role(word) == Role.FIRST_NAME
        return is_new and is_strong and (has_capital or self._role(word) == Role.FIRST_NAME)

    def _is_a_tag(self, tokens: Tokens, at: int, is_on_storms: bool, is_personal: bool) -> bool:
        """ "#Sandy", "#YolandaPH" and "#AfterIrma"; not "#SandyHook" or "#Hope"."""
        first = last = at
        while tokens.gap[first - 1] in (Gap.CUT, Gap.UNDERSCORE) and at - first < _TAG_REACH:
            first -= 1
        while tokens.gap[last] in (Gap.CUT, Gap.UNDERSCORE) and tokens.in_hashtag[last + 1]:
            last += 1
            if last - at == _TAG_REACH:
                break
        word, others = tokens.words[at], tokens.words[first:at] + tokens.words[at + 1 : last + 1]
        if self._is_everyday(word) or self._is_famous_place(word) or len(word) < _SHORTEST_IN_A_RUN:
            return False
        fits = all(
            self._fits_a_tag(each) or self._role(each) == Role.PREPOSITION for each in others
        )
        return fits and (is_on_storms or not is_personal)

    def _is_bare(self, tokens: Tokens, at: int, is_on_storms: bool) -> bool:
        """ "Irma is now a Category 5" and "no power after Irma"; not "Irma fled the storm"."""
        words, said = tokens.words, self._said
        word, is_lower = words[at], tokens.shape[at] == Shape.LOWER
        if self._role(word) not in _NAME_ROLES or self._is_everyday(word):
            return False
        after = at + 1
        while words[after] in said.verbs and after - at <= _MOST_VERBS:
            after += 1
        if self._is_ranked(tokens, at, after):
            return True
        if self._is_famous_place(word) or len(word) < _SHORTEST_IN_A_RUN or not is_on_storms:
            return False
        is_led = words[at - 1] in said.leads or (
            words[at - 1] in self._classes.genitives and words[at - 2] in self._talk | said.deeds
        )
        is_doing = words[after] in said.deeds and tokens.gap[at] <= Gap.APOSTROPHE
        if self._role(word) == Role.FIRST_NAME:
            return is_led or is_doing
        # Few people have such a name, but a town may.
        if self._prior(word) >= _TOWN:
            return is_doing and words[at - 1] not in self._classes.inside
        return not is_lower or is_led or is_doing

    def _is_ranked(self, tokens: Tokens, at: int, after: int) -> bool:
        """Verbs must stand between: "Florence hurricane shelters" are in the town."""
        is_possessive = tokens.gap[at] == Gap.APOSTROPHE
        in_one_clause = (tokens.gap[at:after] == Gap.SPACE).all()
        has_verbs = after > at + 1 and in_one_clause and not is_possessive
        return bool(has_verbs and tokens.words[after] in self._said.ranks)

    def _is_listed_with(self, tokens: Tokens, at: int, sure: set[str]) -> bool:
        """ "Harvey, Irma and Maria"; "Haiyan (Yolanda)"."""
        word, previous = tokens.words[at], tokens.words[at - 1]
        if self._is_everyday(word) or self._role(word) not in _NAME_ROLES:
            return False
        if previous in self._classes.coordinators:
            return tokens.words[at - 2] in sure
        is_beside = tokens.gap[at - 1] in (Gap.COMMA, Gap.OPEN, Gap.SLASH, Gap.AMPERSAND)
        return previous in sure and is_beside and not self._is_famous_place(word)

    def _is_a_person(self, tokens: Tokens, at: int) -> bool:
        """ "Maria Lopez", "Mr Harvey" and "Steve Harvey"."""
        before, after = tokens.words[at - 1], tokens.words[at + 1]
        if tokens.gap[at - 1] == Gap.SPACE and not tokens.in_hashtag[at - 1 : at + 1].any():
            role = self._role(before)
            if role == Role.TITLE or (role == Role.FIRST_NAME and before not in self._names):
                return True
        is_a_name = self._role(after) in _NAME_ROLES and tokens.shape[at + 1] == Shape.TITLE
        is_a_name &= not (self._is_everyday(after) or self._is_famous_place(after))
        is_joined = tokens.gap[at] <= Gap.CUT and tokens.in_hashtag[at] == tokens.in_hashtag[at + 1]
        is_next_tag = tokens.in_hashtag[at] and tokens.gap[at] == Gap.SPACE
        return bool(is_a_name and is_joined and not is_next_tag and after not in self._in_tags)

    def _split_tag(self, tag: str) -> list[str]:
        """As for places, but knowing the storms' names too: "#typhoonhaiyan", "#idaiupdate"."""
        cue = self._cue_in_run.search(fold(tag))
        if not cue or tag[cue.end() :] in ("", "s", "S"):
            return self._split_name_first(tag)
        before = self._split_name_first(tag[: cue.start()]) if cue.start() else []
        return [*before, tag[cue.start() : cue.end()], *self._split_name_first(tag[cue.end() :])]

    def _split_name_first(self, run: str) -> list[str]:
        letters, usual = fold(run), self._split_words(run)
        # A name never cuts into a known word, as Pola would into "#PolandFloods".
        known = len(usual[0]) if fold(usual[0]) in self._words.ids else 0
        for end in range(min(len(run), _LONGEST_NAME), max(known, _SHORTEST_IN_A_RUN) - 1, -1):
            if letters[:end] in self._names:
                rest = self._split_words(run[end:]) if run[end:] else []
                if not rest or self._fits_a_tag(fold(rest[0])):
                    return [run[:end], *rest]
        return usual

    def _fits_a_tag(self, word: str) -> bool:
        """A topic, a year, a place or a place's code."""
        is_a_place = self._is_famous_place(word) and len(word) > 1
        return word in self._in_tags or word.isdigit() or is_a_place

    def _role(self, word: str) -> int:
        return self._words.role.item(self._words.ids.get(word, 0))

    def _prior(self, word: str) -> float:
        return self._words.prior.item(self._words.ids.get(word, 0))

    def _is_famous_place(self, word: str) -> bool:
        return self._prior(word) >= FAMOUS

    def _is_everyday(self, word: str) -> bool:
        is_common = self._words.everyday.item(self._words.ids.get(word, 0))
        return is_common and self._role(word) != Role.FIRST_NAME


_reader = cache(_Reader)
