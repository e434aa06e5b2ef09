"""Choose among the places that a name can mean, by the other names in its text."""

from collections.abc import Callable, Collection, Iterable, Sequence
from functools import lru_cache
from itertools import pairwise
from operator import attrgetter
from typing import NamedTuple

from geonlplify.geocoding.hints import Option, beside_countries, beside_peer, peer_joint
from geonlplify.lang import language_of
from geonlplify.places import Form, Level, Mention, Place, Span, as_odds, new_mention

# Scores are base-10 logarithms of odds: a bonus of 1 outweighs ten times the population.
HINT_BONUS = 3.0
CUE_BONUS = 2.5
#: For "Paris, Texas". It is less for "Florida, Puerto Rico", which is more often a list.
QUALIFIER_BONUS = {"city": 4.5, "other": 2.2}
#: For sharing a country, a state and a county with the text's other places.
SHARING_BONUS = (1.3, 1.7, 0.8)
#: An article about a foreign city names its country too, so there the country counts for more.
ARTICLE_SHARING_BONUS, ARTICLE_LENGTH = (2.6, 1.7, 0.8), 500
#: The score of a city of 100,000 in the language's own countries.
_COMMON_NAME = 5.6
#: A smaller town is known less well than the county around it.
_KNOWN_SEAT = 20_000
#: In characters: ", versus the #".
_WIDEST_JOINT = 16
#: Smaller namesakes than the first forty never win.
_MOST_OPTIONS = 40
#: The votes that earn half a bonus: one sure name nearly earns it all.
_HALF_SUPPORT = 0.25

#: What to look up, the form in which it was written, and its cue.
Query = tuple[str, Form, Level | None]
Votes = dict[int | None, float]
Lookup = Callable[[str, Form], Iterable[tuple[Place, float]]]


class Reading(NamedTuple):
    """What a query can mean."""

    #: Best first.
    options: list[Option]
    best: Place | None
    #: The options that the rest of a text could make the best.
    contenders: tuple[Option, ...]
    #: Whether no context at all could change the best.
    is_clear: bool


class ContextResolver:
    """`lookup` gives the places that a name can mean, each with its prior."""

    def __init__(self, lookup: Lookup, countries: Collection[str]) -> None:
        self._lookup, self._countries = lookup, countries
        self._reading = lru_cache(maxsize=50_000)(self._read)
        self._qualified = lru_cache(maxsize=50_000)(self._qualify)

    def geocode(self, texts: Sequence[str], spans: Sequence[list[Span]]) -> list[list[Mention]]:
        found: list[list[Mention]] = []
        unsettled = []
        for text, own in zip(texts, spans, strict=True):
            mentions = []
            is_settled = True
            for start, end, name, form, cue in own:
                _, place, _, is_clear = self._reading(name, form, cue)
                is_settled &= is_clear
                fields = start, end, text[start:end], form, place, cue, "place", None
                mentions.append(new_mention(fields))
            if not is_settled and len(own) > 1:
                unsettled.append((text, own, mentions))
            found.append(mentions)
        for text, own, mentions in unsettled:
            for at, place in enumerate(self._disambiguate(text, own)):
                if place is not mentions[at].place:
                    mentions[at] = mentions[at]._replace(place=place)
        return found

    def _read(self, name: str, form: Form, cue: Level | None) -> Reading:
        options = []
        for place, score in self._lookup(name, form):
            score += HINT_BONUS * (place.country_code in self._countries)
            # "the Sahel region" is no division, but the word is a cue for one.
            score += CUE_BONUS * (place.level == cue or (place.level, cue) == ("region", "state"))
            lineage = tuple([outer.row for outer in (*place.parents[::-1], place)])
            options.append(Option(score, place, lineage))
        if not options:
            return Reading([], None, (), True)
        options.sort(key=attrgetter("score"), reverse=True)
        if not cue and (seat := _seat(options)):
            options = [seat, *(each for each in options if each.place is not seat.place)]
        best, *others = options
        reach = sum(ARTICLE_SHARING_BONUS[:2])
        # Whatever speaks for the county of Lyon speaks for the city of Lyon too.
        rivals = [other for other in others if other.place.row not in best.lineage[:-1]]
        if best.place.level == "country":  # and for the province of Taiwan, the country
            rivals = [other for other in rivals if other.lineage[0] != best.place.row]
        contenders = [rival for rival in rivals[:_MOST_OPTIONS] if rival.score > best.score - reach]
        is_clear = not others or best.score - others[0].score > max(
            reach, _qualifier_bonus(options)
        )
        is_clear &= not _may_be_unlisted(best)
        return Reading(options, best.place, (best, *contenders), is_clear)

    def _disambiguate(self, text: str, spans: list[Span]) -> list[Place | None]:
        pinned: dict[int, Option] = {}
        language = language_of(text)
        qualifier, joint = language.qualifier, peer_joint(language)
        #: The names that a list joins to the next, in order.
        listed: dict[int, None] = {}
        for at, (left, right) in enumerate(pairwise(spans)):
            if right.start - left.end > _WIDEST_JOINT:
                continue
            is_joined = qualifier.fullmatch(text, left.end, right.start)
            if is_joined and (pair := self._qualified(left[2:], right[2:])):
                pinned.setdefault(at, pair[0])
                pinned[at + 1] = pair[1]
            elif joint.fullmatch(text, left.end, right.start):
                listed[at] = None
        # A name keeps one sense in a text, and takes it from where it is qualified.
        names = [(span.name, span.cue) for span in spans]
        senses: dict[tuple[str, Level | None], Sequence[Option]] = {
            name: self._reading(*span[2:]).contenders
            for name, span in zip(names, spans, strict=True)
        }
        unlisted = {
            at
            for at in listed
            if not (at - 1 in listed or at + 1 in listed or at in pinned or at + 1 in pinned)
            and _is_an_address(text, spans[at], senses[names[at]], senses[names[at + 1]])
        }
        for at in listed:
            if not (at in unlisted or at in pinned or at + 1 in pinned):
                for own, peer in (at, at + 1), (at + 1, at):
                    everything = self._reading(*spans[own][2:]).options
                    name = names[own]
                    senses[name] = beside_peer(senses[name], everything, senses[names[peer]])
        if len(text) < ARTICLE_LENGTH and (codes := _sure_countries(senses.values())):
            for name, options in senses.items():
                senses[name] = beside_countries(options, codes) if len(options) > 1 else options
        for at in unlisted:
            senses[names[at]] = (_unlisted(senses[names[at]][0], senses[names[at + 1]][0]),)
        for at in reversed(pinned):
            senses[names[at]] = (pinned[at],)
        bonuses = ARTICLE_SHARING_BONUS if len(text) >= ARTICLE_LENGTH else SHARING_BONUS
        best = dict(zip(senses, _agree(list(senses.values()), bonuses), strict=True))
        return [pinned[at].place if at in pinned else best[name] for at, name in enumerate(names)]

    def _qualify(self, inner: Query, outer: Query) -> tuple[Option, Option] | None:
        """The two places, if the likeliest reading has the first inside the second."""
        insides, outsides = (
            self._reading(*inner).options,
            self._reading(*outer).options[:_MOST_OPTIONS],
        )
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


def _seat(options: list[Option]) -> Option | None:
    """The city that a county is named after, with the county's score: a bare "Venice"."""
    county = options[0]
    if county.place.level != "county":
        return None
    for option in options:
        if option.place.parent is county.place and option.place.name == county.place.name:
            is_known = (option.place.population or 0) >= _KNOWN_SEAT
            return option._replace(score=county.score) if is_known else None
    return None


def _sure_countries(senses: Iterable[Sequence[Option]]) -> set[str | None]:
    places = (options[0].place for options in senses if options)
    return {place.country_code for place in places if place.level == "country"}


def _may_be_unlisted(best: Option) -> bool:
    """Whether a name is so common that the gazetteer may lack the town that is meant."""
    return best.place.level in ("city", "county") and best.score < _COMMON_NAME


def _is_an_address(text: str, span: Span, town: Sequence[Option], outer: Sequence[Option]) -> bool:
    """ "Derby, Vermont" is a town in Vermont, though the gazetteer has Derbys only elsewhere."""
    if not town or not outer or span.cue or not text.startswith(",", span.end):
        return False
    name, container = town[0].place, outer[0].place
    if container.level == "state" and container.code and name.level == "city":
        return _may_be_unlisted(town[0]) or name.country_code != container.country_code
    return _may_be_unlisted(town[0]) and container.level in ("state", "country")


def _unlisted(namesake: Option, outer: Option) -> Option:
    town = Place(namesake.place.name, "city", outer.place.country_code, parent=outer.place)
    return Option(namesake.score, town, outer.lineage)


def _agree(senses: list[Sequence[Option]], bonuses: Sequence[float]) -> list[Place | None]:
    """Each name votes for the countries and divisions that it may lie in, and hears the others."""
    # An option can overtake the best only with the votes of another name in its country.
    seen: set[int | None] = set()
    shared: set[int | None] = set()
    for options in senses:
        countries = {option.lineage[0] for option in options}
        shared |= seen & countries
        seen |= countries
    reach = bonuses[0] + bonuses[1]
    open_names = []
    for at, options in enumerate(senses):
        if len(options) > 1:
            best, least = options[0], options[0].score - reach
            rivals = [
                each for each in options[1:] if each.score > least and each.lineage[0] in shared
            ]
            senses[at] = [best, *rivals]
            if rivals:
                open_names.append(at)
    winners = [options[0].place if options else None for options in senses]
    scores = [[option.score for option in options] for options in senses] if open_names else []
    for _ in range(2 if len(open_names) > 1 else len(open_names)):
        ballots = list(map(_ballot, senses, scores))
        votes: Votes = {}
        for ballot in ballots:
            for row, share in ballot.items():
                votes[row] = votes.get(row, 0.0) + share
        for at in open_names:
            scores[at] = [_supported(each, votes, ballots[at], bonuses) for each in senses[at]]
            winners[at] = senses[at][scores[at].index(max(scores[at]))].place
    return winners


def _ballot(options: Sequence[Option], scores: list[float]) -> Votes:
    if len(options) == 1:
        return dict.fromkeys(options[0].lineage, 1.0)
    odds = [as_odds(score) for score in scores]
    total = sum(odds)
    ballot: Votes = {}
    for option, weight in zip(options, odds, strict=True):
        for row in option.lineage:
            ballot[row] = ballot.get(row, 0.0) + weight / total
    return ballot


def _supported(option: Option, votes: Votes, own: Votes, bonuses: Sequence[float]) -> float:
    score = option.score
    for row, bonus in zip(option.lineage, bonuses, strict=False):
        others = votes[row] - own[row]
        if others < 1e-9:
            break
        score += bonus * others / (others + _HALF_SUPPORT)
    return score


def _qualifier_bonus(options: list[Option]) -> float:
    return QUALIFIER_BONUS["city" if options[0].place.level == "city" else "other"]
