"""The default geocoder: the bundled gazetteer."""

from collections.abc import Iterator, Sequence
from functools import lru_cache

from geonlplify.gazetteer import NameKind, world
from geonlplify.geocoding.context import ContextResolver
from geonlplify.places import Form, Mention, Place, Span
from geonlplify.text.folding import key_of

#: English text names places in English-speaking countries more than their size would say.
_ANGLOPHONE_BONUS = {"US": 0.6, "GB": 0.4, "CA": 0.4, "AU": 0.4, "NZ": 0.4, "IE": 0.3}
_DEMONYM_KINDS = (NameKind.DEMONYM, NameKind.PEOPLE)


class OfflineGeocoder:
    """`countries` holds the ISO codes of the countries that a corpus is known to be about."""

    def __init__(self, countries: Sequence[str] = ()) -> None:
        self.countries = countries

    def __repr__(self) -> str:
        return f"OfflineGeocoder(countries={self.countries!r})"

    def geocode(self, texts: Sequence[str], spans: Sequence[list[Span]]) -> list[list[Mention]]:
        return _resolver(frozenset(self.countries)).geocode(texts, spans)


def look_up(name: str, form: Form = "name") -> Iterator[tuple[Place, float]]:
    gazetteer = world()
    for row, prior, kind in gazetteer.meanings(name if name in gazetteer.key_ids else key_of(name)):
        fits = kind in _DEMONYM_KINDS if form == "demonym" else kind != NameKind.TAG_CODE
        if fits or form == "hashtag":
            place = gazetteer.place(row)
            # A great city is known far beyond its size.
            fame = 0.6 * (place.level == "city" and prior >= 6)
            # In a hashtag, "ES" is Spain before it is Espírito Santo.
            fame += 0.6 * (kind == NameKind.TAG_CODE)
            yield place, prior + fame + _ANGLOPHONE_BONUS.get(place.country_code or "", 0)


@lru_cache(maxsize=8)
def _resolver(countries: frozenset[str]) -> ContextResolver:
    return ContextResolver(look_up, countries)
