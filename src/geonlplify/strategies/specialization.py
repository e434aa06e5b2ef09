"""Zoom in."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

from geonlplify.checks import check_choice, check_flag
from geonlplify.gazetteer import world
from geonlplify.gazetteer.pools import ANYWHERE
from geonlplify.lang import Document
from geonlplify.lang.base import stays
from geonlplify.places import Choice, Mention, Place
from geonlplify.strategies.base import PooledStrategy, fitting, sure_mentions
from geonlplify.text.randomness import TextRandom


@dataclass(frozen=True, kw_only=True)
class Specialization(PooledStrategy):
    """A country becomes one of its cities, or any city with `scope="world"`.

    When coherent, the country in "Chennai, India" stays: no city could contain Chennai.
    """

    scope: Literal["country", "world"] = "country"
    coherent: bool = True
    name = "specialization"

    def __post_init__(self) -> None:
        check_choice("scope", self.scope, ("country", "world"))
        check_flag("coherent", self.coherent)

    def choose(self, text: Document, mentions: Sequence[Mention], rng: TextRandom) -> list[Choice]:
        gazetteer, cities = world(), self.supply.tiers["city"]
        places = [mention.place for mention in mentions if mention.place]
        taken = {place.name for place in places}
        containers = {place.country_code for place in places if place.level != "country"}
        mentions, demands = sure_mentions(text, mentions)
        chosen: dict[Place, Place] = {}
        choices: list[Choice] = []
        for mention in mentions:
            country = mention.place
            if not country or country.level != "country" or country.row is None:
                continue
            if self.coherent and country.country_code in containers:
                continue
            if not (self.coherent and country in chosen):
                scope = ANYWHERE if self.scope == "world" else gazetteer.extent(country.row)
                needs = demands.get(country, ())
                drawn = map(gazetteer.place, fitting(cities.draws(rng, scope), needs, "city"))
                city = next((city for city in drawn if city.name not in taken), None)
                if city is None:
                    if self.supply.is_world or stays in needs:
                        continue  # a city-state, or a mention that the grammar holds
                    return []
                chosen[country] = city
                if self.coherent:
                    taken.add(city.name)
            choices.append((mention, chosen[country]))
        return choices
