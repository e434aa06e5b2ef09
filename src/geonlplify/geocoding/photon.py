"""Geocoding by a Photon server, which searches OpenStreetMap."""

import math
import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field, fields
from os import PathLike
from typing import Any
from urllib.parse import urlsplit

import numpy as np

from geonlplify.checks import check_integer, refuse
from geonlplify.gazetteer import world
from geonlplify.geocoding.context import ContextResolver
from geonlplify.geocoding.offline import look_up
from geonlplify.lang import by_language, load
from geonlplify.lang.base import Language
from geonlplify.places import LEVELS, Form, Level, Mention, Place, Span
from geonlplify.text.folding import key_of

PUBLIC_URL = "https://photon.komoot.io"
Feature = dict[str, Any]
#: The values of `lang` that both the public server and a default import serve, beside English.
#: Any other is refused with status 400. Only some servers have Italian.
_SERVED = ("de", "fr")

#: By OpenStreetMap's `place` tag, where a district is a division that holds several towns.
_PLACE_LEVELS: dict[str, Level] = {
    **dict.fromkeys(["city", "town", "village", "hamlet", "municipality"], "city"),
    **dict.fromkeys(["borough", "suburb"], "city"),
    **dict.fromkeys(["county", "district", "subdistrict"], "county"),
    **dict.fromkeys(["state", "province", "territory"], "state"),
    **dict.fromkeys(["region", "island", "archipelago", "continent"], "region"),
    "country": "country",
}
#: By Photon's `type` of a boundary, where a district is a city or a part of one.
_BOUNDARY_LEVELS: dict[str, Level] = {
    **dict.fromkeys(["city", "district"], "city"),
    "county": "county",
    "state": "state",
    "country": "country",
}
#: Where to look in the gazetteer. OpenStreetMap's tags follow what a country calls a division,
#: and our levels its rank: Kenya's counties are states, and Italy's provinces are counties.
_GAZETTEER_LEVELS: dict[Level, tuple[Level, ...]] = {
    "city": ("city",),
    "county": ("county", "state"),
    "state": ("state", "county"),
    "region": ("region", "country", "state"),
    "country": ("country", "state", "region"),
}
#: Countries of ISO 3166 and of the gazetteer that OpenStreetMap files under another's code.
_TERRITORIES = {
    "AU": "CC CX HM NF".split(),
    "CN": "HK MO".split(),
    "FI": "AX".split(),
    "FR": "BL GF GP MF MQ NC PF PM RE TF WF YT".split(),
    "NL": "AW BQ CW SX".split(),
    "NO": "BV SJ".split(),
    "US": "AS GU MP PR UM VI".split(),
}
#: How far apart OpenStreetMap and GeoNames may put the middle of one place.
_SAME_PLACE_KM = {"city": 30, "county": 150}


@dataclass(frozen=True)
class Photon:
    """Sends each distinct place name, and no other text, to a Photon server.

    Args:
        url: The server. The public one is a demo: host your own for a large corpus.
            A user and password in it are sent as basic authentication, and never shown.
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
        if not _is_an_address(str(self.url)):
            refuse("url", "an address such as 'http://localhost:2322'", _masked(self.url))
        check_integer("retries", self.retries, 0)
        if not isinstance(self.delay or 0, int | float) or not 0 <= (self.delay or 0) < math.inf:
            refuse("delay", "a number of seconds", self.delay)
        if not isinstance(self.timeout, int | float) or not 0 < self.timeout < math.inf:
            refuse("timeout", "a number of seconds above 0", self.timeout)

    def __repr__(self) -> str:
        settings = {each.name: getattr(self, each.name) for each in fields(self)}
        settings["url"] = _masked(self.url)
        return f"Photon({', '.join(f'{name}={value!r}' for name, value in settings.items())})"

    def geocode(self, texts: Sequence[str], spans: Sequence[list[Span]]) -> list[list[Mention]]:
        from geonlplify.geocoding.photon_client import connect

        # The built-in recogniser gives a name without its case and accents.
        written = {
            span.name: words
            for text, own in zip(texts, spans, strict=True)
            for span in own
            if key_of(words := text[span.start : span.start + len(span.name)]) == span.name
        }
        is_public = urlsplit(self.url).hostname == urlsplit(PUBLIC_URL).hostname
        delay = float(is_public) if self.delay is None else self.delay
        with connect(
            self.url, cache=self.cache, delay=delay, timeout=self.timeout, retries=self.retries
        ) as search:

            def resolve(language: Language, *columns: Any) -> list[list[Mention]]:
                def options(name: str, form: Form) -> Iterator[tuple[Place, float]]:
                    return _options(search, written.get(name, name), form, language)

                return ContextResolver(options, self.countries).geocode(*columns)

            return by_language(resolve, texts, spans)


def _is_an_address(url: str) -> bool:
    try:
        address = urlsplit(url)
        has_host = bool(address.hostname) and address.port != 0
    except ValueError:
        return False
    # An "@" after the host is a password with a "/", "?" or "#" that was not escaped.
    return has_host and address.scheme in ("http", "https") and "@" not in "".join(address[2:])


def _masked(url: object) -> str:
    """The address without its credentials, even if it is too malformed to parse."""
    return re.sub(r"(?s)^(\w+://)?.*@", r"\1***@", str(url))


def _options(
    search: Callable[[str, str], list[Feature]], name: str, form: Form, language: Language
) -> Iterator[tuple[Place, float]]:
    known = [place for place, _ in look_up(name, form, language)]
    key = key_of(name)
    if not key:
        return  # Photon answers a blank query with an error
    if form == "demonym" or (known and len(key) <= 3 and key != key_of(known[0].name)):
        # OpenStreetMap knows neither "Kenyan" nor "YYC".
        yield from look_up(name, form, language)
        return
    asked_in = language if language.code in _SERVED else load()
    if known and language.read_as is not load():
        # The server has no "Nueva York" in English, and no "Frankreichs" in any language.
        usual = known[0].name_in(asked_in.code)
        name = name if key_of(usual) == key else usual
    hits = filter(None, (_to_place(hit, asked_in) for hit in search(name, asked_in.code)))
    # The search is fuzzy and gives no score, so a hit must bear the name that was asked for.
    named = [place for place, found in hits if _bare(found) == _bare(name) or place in known]
    for rank, place in enumerate(named):
        yield place, (3 if place.level == "country" else 0) - 1.5 * min(rank, 1) - 0.1 * rank


def _to_place(feature: Feature, language: Language) -> tuple[Place, str] | None:
    """A hit as a place of the gazetteer, or as a new one inside it, with the hit's own name."""
    tags = feature["properties"]
    name, level = tags.get("name"), _level(tags)
    if not name or not level:
        return None
    longitude, latitude = feature["geometry"]["coordinates"]
    country = _country(tags, latitude, longitude)

    def find(name: str, level: Level) -> Place | None:
        known = look_up(name, language=language)
        meanings = [place for place, _ in known if place.country in (country, None)]
        for ours in _GAZETTEER_LEVELS[level]:
            if rows := [place.row for place in meanings if place.level == ours]:
                distances = np.nan_to_num(world().distances(latitude, longitude, np.array(rows)))
                if distances.min() <= min(_SAME_PLACE_KM.get(at, np.inf) for at in (level, ours)):
                    return world().place(np.array(rows).item(distances.argmin()))
        return None

    if country and _is_the_territory(name, country):
        return country, name
    place = find(name, level) or find(_bare(name), level)
    if place is None and level == "country":
        place = country if tags.get("type") == "country" else None
    elif place is None and country:
        divisions = [outer for outer in LEVELS[LEVELS.index(level) + 1 : 3] if outer in tags]
        outers = filter(None, (find(tags[outer], outer) for outer in divisions))
        parent = next((outer for outer in outers if outer.level != level), country)
        place = Place(name, level, country.country_code, latitude, longitude, parent=parent)
    return (place, name) if place else None


def _level(tags: dict[str, str]) -> Level | None:
    if tags["osm_key"] == "place":
        return _PLACE_LEVELS.get(tags.get("osm_value", ""))
    # Parks, constituencies and postal areas have boundaries too.
    is_division = (tags["osm_key"], tags.get("osm_value")) == ("boundary", "administrative")
    return _BOUNDARY_LEVELS.get(tags.get("type", "")) if is_division else None


def _country(tags: dict[str, str], latitude: float, longitude: float) -> Place | None:
    """The gazetteer's country: Puerto Rico for Ponce, which OpenStreetMap gives the code US."""
    gazetteer, code = world(), tags.get("countrycode", "").upper()
    if code not in _TERRITORIES:
        return gazetteer.country_by_code(code)
    countries = list(filter(None, map(gazetteer.country_by_code, [code, *_TERRITORIES[code]])))
    # The state goes first, as the nearest known place may lie across Hong Kong's border.
    for place, _ in look_up(tags.get("state", "")):
        if place.level in ("state", "country") and place.country in countries:
            return place.country
    rows = np.concatenate([np.arange(*gazetteer.extent(each.row or 0)) for each in countries])
    nearest = np.nanargmin(gazetteer.distances(latitude, longitude, rows))
    return gazetteer.place(rows.item(nearest)).country


def _is_the_territory(name: str, country: Place) -> bool:
    """OpenStreetMap tags a territory as a state, an island or a city."""
    is_territory = any(country.country_code in codes for codes in _TERRITORIES.values())
    meanings = (place for place, _ in look_up(name) if place.country == country)
    return is_territory and next(meanings, None) == country


def _bare(name: str) -> str:
    head, _, last = key_of(name).rpartition(" ")
    return head if head and last in load().words.types else key_of(name)
