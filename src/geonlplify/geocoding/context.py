"""Choose among the places that a name can mean, by the other names in its text."""

import re
from collections import defaultdict
from collections.abc import Callable, Collection, Iterable, Sequence
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

from geonlplify.places import Form, Level, Mention, Place, Span

# Scores are base-10 logarithms of odds: a bonus of 1 outweighs ten times the population.
HINT_BONUS = 3.0
CUE_BONUS = 2.5
#: For "Paris, Texas". It is less for "Florida, Puerto Rico", which is more often a list.
QUALIFIER_BONUS = {"city": 4.5, "other": 2.2}
#: For sharing a country, a state and a county with the text's other places.
KINSHIP_BONUS = (1.3, 1.7, 0.8)
#: An article about a foreign city names its country too, so there the country counts for more.
ARTICLE_KINSHIP_BONUS, ARTICLE_LENGTH = (2.6, 1.7, 0.8), 500
_QUALIFIES = re.compile(r"\.?(,? ?#?| in #?| ?\(| - )")
_MOST_OPTIONS = 40

#: What to look up, the form in which it was written, and its cue.
Query = tuple[str, Form, Level | None]
Votes = dict[int | None, float]
Lookup = Callable[[str, Form], Iterable[tuple[Place, float]]]


class Option(NamedTuple):
    score: float
    place: Place
    #: The gazetteer rows of its country and its divisions, from the top, and its own.
    lineage: tuple[int | None, ...]


class ContextResolver:
    """`lookup` gives the places that a name can mean, each with its prior."""

    def __init__(self, lookup: Lookup, countries: Collection[str]) -> None:
        self._lookup, self._countries = lookup, countries
        self._options = lru_cache(maxsize=50_000)(self._rank)
        self._qualified = lru_cache(maxsize=50_000)(self._qualify)

    def geocode(self, texts: Sequence[str], spans: Sequence[list[Span]]) -> list[list[Mention]]:
        return [
            self._resolve(text, found) if found else []
            for text, found in zip(texts, spans, strict=True)
        ]

    def _resolve(self, text: str, spans: list[Span]) -> list[Mention]:
        mentions = []
        is_settled = True
        for start, end, name, form, cue in spans:
            options, is_clear = self._options(name, form, cue)
            is_settled &= is_clear
            place = options[0].place if options else None
            mentions.append(Mention(start, end, text[start:end], form, place, cue))
        if is_settled or len(spans) == 1:
            return mentions
        return [
            mention if place is mention.place else mention._replace(place=place)
            for mention, place in zip(mentions, self._disambiguate(text, spans), strict=True)
        ]

    def _rank(self, name: str, form: Form, cue: Level | None) -> tuple[list[Option], bool]:
        """A name's options, best first, and whether no context could change the best."""
        options = []
        for place, score in self._lookup(name, form):
            score += HINT_BONUS * (place.country_code in self._countries)
            score += CUE_BONUS * (place.level == cue)
            lineage = tuple(outer.row for outer in (*place.parents[::-1], place))
            options.append(Option(score, place, lineage))
        options.sort(key=_score, reverse=True)
        if len(options) < 2:
            return options, True
        reach = max(sum(ARTICLE_KINSHIP_BONUS[:2]), _qualifier_bonus(options))
        return options, options[0].score - options[1].score > reach

    def _disambiguate(self, text: str, spans: list[Span]) -> list[Place | None]:
        queries: list[Query] = [span[2:] for span in spans]
        pinned: dict[int, Option] = {}
        for at, (left, right) in enumerate(pairwise(spans)):
            if right.start - left.end <= 6 and _QUALIFIES.fullmatch(text, left.end, right.start):
                if pair := self._qualified(queries[at], queries[at + 1]):
                    pinned.setdefault(at, pair[0])
                    pinned[at + 1] = pair[1]
        # A name keeps one sense in a text, and takes it from where it is qualified.
        senses = {_sense(query): self._options(*query)[0][:_MOST_OPTIONS] for query in queries}
        for at in sorted(pinned, reverse=True):
            senses[_sense(queries[at])] = [pinned[at]]
        bonuses = ARTICLE_KINSHIP_BONUS if len(text) >= ARTICLE_LENGTH else KINSHIP_BONUS
        best = dict(zip(senses, _agree(list(senses.values()), bonuses), strict=True))
        return [
            pinned[at].place if at in pinned else best[_sense(query)]
            for at, query in enumerate(queries)
        ]

    def _qualify(self, inner: Query, outer: Query) -> tuple[Option, Option] | None:
        """The two places, if the likeliest reading has the first inside the second."""
        insides, outsides = self._options(*inner)[0], self._options(*outer)[0][:_MOST_OPTIONS]
        pairs = [
            (inside, outside)
            for outside in outsides
            for inside in insides
            if outside.place.row in inside.lineage[:-1]
        ]
        if not pairs or "demonym" in (inner[1], outer[1]):
            return None
        inside, outside = max(pairs, key=lambda pair: pair[0].score + pair[1].score)
        loss = insides[0].score - inside.score + outsides[0].score - outside.score
        return (inside, outside) if loss < _qualifier_bonus(insides) else None


def _agree(senses: list[list[Option]], bonuses: Sequence[float]) -> list[Place | None]:
    """Each name votes for the countries and divisions that it may lie in, and hears the others."""
    reach = sum(bonuses[:2])
    senses = [[o for o in options if o.score > options[0].score - reach] for options in senses]
    scores = [[option.score for option in options] for options in senses]
    for _ in range(2 if any(len(options) > 1 for options in senses) else 0):
        ballots = [_ballot(*pair) for pair in zip(senses, scores, strict=True)]
        votes: Votes = defaultdict(float)
        for ballot in ballots:
            for row, share in ballot.items():
                votes[row] += share
        for at, (options, own) in enumerate(zip(senses, ballots, strict=True)):
            if len(options) > 1:
                scores[at] = [_supported(option, votes, own, bonuses) for option in options]
    return [
        options[own.index(max(own))].place if options else None
        for options, own in zip(senses, scores, strict=True)
    ]


def _ballot(options: list[Option], scores: list[float]) -> Votes:
    if len(options) == 1:
        return dict.fromkeys(options[0].lineage, 1.0)
    odds = [10 ** (0.7 * score) for score in scores]
    total = sum(odds)
    ballot: Votes = defaultdict(float)
    for option, weight in zip(options, odds, strict=True):
        for row in option.lineage:
            ballot[row] += weight / total
    return ballot


def _supported(option: Option, votes: Votes, own: Votes, bonuses: Sequence[float]) -> float:
    score = option.score
    for row, bonus in zip(option.lineage, bonuses, strict=False):
        others = max(votes[row] - own[row], 0.0)
        score += bonus * others / (others + 0.25)
    return score


def _qualifier_bonus(options: list[Option]) -> float:
    return QUALIFIER_BONUS["city" if options[0].place.level == "city" else "other"]


def _score(option: Option) -> float:
    return option.score


def _sense(query: Query) -> tuple[str, Level | None]:
    return query[0], query[2]
