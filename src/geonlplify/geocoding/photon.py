"""Geocoding by a Photon server, which searches OpenStreetMap."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from os import PathLike
from typing import Any
from urllib.parse import urlsplit

import numpy as np

from geonlplify.checks import check_integer, refuse
from geonlplify.gazetteer import world
from geonlplify.geocoding.context import ContextResolver
from geonlplify.geocoding.offline import look_up
from geonlplify.lang.en.words import TYPE_WORDS
from geonlplify.places import LEVELS, Form, Level, Mention, Place, Span
from geonlplify.text.folding import key_of

PUBLIC_URL = "https://photon.komoot.io"
Feature = dict[str, Any]

_LEVELS: dict[str, Level] = {
    **dict.fromkeys(["city", "town", "village", "hamlet", "municipality"], "city"),
    **dict.fromkeys(["borough", "suburb", "district"], "city"),
    **dict.fromkeys(["state", "province"], "state"),
    **dict.fromkeys(["region", "island", "archipelago", "continent"], "region"),
    "county": "county",
    "country": "country",
}
#: How far apart OpenStreetMap and GeoNames may put the middle of one place.
_SAME_PLACE_KM = {"city": 30, "county": 150}


@dataclass(frozen=True)
class Photon:
    """Sends each distinct place name, and no other text, to a Photon server.

    Args:
        url: The server. The public one is a demo: host your own for a large corpus.
        cache: An SQLite file of the server's answers; by default in the user's cache folder.
        delay: Seconds between real requests; by default 1 for the public server, else 0.
        timeout: Seconds to wait for an answer.
        retries: Further tries after a refused connection, a 429 or a 5xx.
        countries: ISO codes of the countries that a corpus is known to be about.
    """

    url: str = PUBLIC_URL
    cache: str | PathLike[str] | None = None
    delay: float | None = field(default=None, kw_only=True)
    timeout: float = field(default=10.0, kw_only=True)
    retries: int = field(default=3, kw_only=True)
    countries: Sequence[str] = field(default=(), kw_only=True)

    def __post_init__(self) -> None:
        address = urlsplit(str(self.url))
        if address.scheme not in ("http", "https") or not address.netloc:
            refuse("url", "an address such as 'http://localhost:2322'", self.url)
        check_integer("retries", self.retries, 0)
        for name, seconds in ("delay", self.delay or 0), ("timeout", self.timeout):
            if not isinstance(seconds, int | float) or seconds < 0:
                refuse(name, "a number of seconds", seconds)

    def geocode(self, texts: Sequence[str], spans: Sequence[list[Span]]) -> list[list[Mention]]:
        from geonlplify.geocoding.photon_client import connect

        # The built-in recogniser gives a name without its case and accents.
        written = {
            span.name: words
            for text, own in zip(texts, spans, strict=True)
            for span in own
            if key_of(words := text[span.start : span.start + len(span.name)]) == span.name
        }
        with connect(self) as search:

            def options(name: str, form: Form) -> Iterator[tuple[Place, float]]:
                return _options(search, written.get(name, name), form)

            return ContextResolver(options, self.countries).geocode(texts, spans)


def _options(
    search: Callable[[str], list[Feature]], name: str, form: Form
) -> Iterator[tuple[Place, float]]:
    known = [place for place, _ in look_up(name, form)]
    key = key_of(name)
    if form == "demonym" or (known and len(key) <= 3 and key != key_of(known[0].name)):
        yield from look_up(name, form)  # OpenStreetMap knows neither "Kenyan" nor "YYC"
        return
    hits = filter(None, map(_to_place, search(name)))
    # The search is fuzzy and gives no score, so a hit must bear the name that was asked for.
    named = [place for place, found in hits if _bare(found) == _bare(name) or place in known]
    for rank, place in enumerate(named):
        yield place, (3 if place.level == "country" else 0) - 1.5 * min(rank, 1) - 0.1 * rank


def _to_place(feature: Feature) -> tuple[Place, str] | None:
    """A hit as a place of the gazetteer, or as a new one inside it, with the hit's own name."""
    gazetteer, tags = world(), feature["properties"]
    is_place = tags.get("osm_key") == "place"
    level = _LEVELS.get(tags.get("osm_value" if is_place else "type"))
    country = gazetteer.country_by_code(tags.get("countrycode") or "")
    if not (is_place or tags.get("osm_key") == "boundary") or not level or "name" not in tags:
        return None
    name = tags["name"]
    if level == "country":
        return (country, name) if country else None
    longitude, latitude = feature["geometry"]["coordinates"]

    def find(name: str, level: Level) -> Place | None:
        rows = np.array(
            [p.row for p, _ in look_up(name) if p.level == level and p.country == country]
        )
        if not len(rows):
            return None
        distances = np.nan_to_num(gazetteer.distances(latitude, longitude, rows))
        nearest = distances.argmin()
        is_same = distances[nearest] <= _SAME_PLACE_KM.get(level, np.inf)
        return gazetteer.place(rows.item(nearest)) if is_same else None

    place = find(name, level) or find(_bare(name), level)
    if place is None and country:
        divisions = [outer for outer in LEVELS[LEVELS.index(level) + 1 : 3] if outer in tags]
        parent = next(filter(None, (find(tags[outer], outer) for outer in divisions)), country)
        place = Place(name, level, country.country_code, latitude, longitude, parent=parent)
    return (place, name) if place else None


def _bare(name: str) -> str:
    head, _, last = key_of(name).rpartition(" ")
    return head if head and last in TYPE_WORDS else key_of(name)
