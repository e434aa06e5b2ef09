"""The default geocoder: the bundled gazetteer."""

from collections.abc import Iterator, Sequence
from functools import lru_cache, partial

from geonlplify.gazetteer import NameKind
from geonlplify.geocoding.context import ContextResolver
from geonlplify.lang import by_language, load
from geonlplify.lang.base import Language
from geonlplify.lang.index import name_index
from geonlplify.places import Form, Mention, Place, Span
from geonlplify.text.folding import key_of

#: A city of a million is known four times as well as its size would say.
_GREAT_CITY, _FAME_BONUS = 6, 0.6
_DEMONYM_KINDS = (NameKind.DEMONYM, NameKind.PEOPLE)


class OfflineGeocoder:
    """`countries` holds the ISO codes of the countries that a corpus is known to be about."""

    def __init__(self, countries: Sequence[str] = ()) -> None:
        self.countries = countries

    def __repr__(self) -> str:
        return f"OfflineGeocoder(countries={self.countries!r})"

    def geocode(self, texts: Sequence[str], spans: Sequence[list[Span]]) -> list[list[Mention]]:
        return by_language(self._geocode, texts, spans)

    def _geocode(
        self, language: Language, texts: Sequence[str], spans: Sequence[list[Span]]
    ) -> list[list[Mention]]:
        return _resolver(language, frozenset(self.countries)).geocode(texts, spans)


def look_up(
    name: str, form: Form = "name", language: Language | None = None
) -> Iterator[tuple[Place, float]]:
    language = language or load()
    gazetteer, homelands = name_index(language), language.homelands
    for row, prior, kind in gazetteer.meanings(name if name in gazetteer.key_ids else key_of(name)):
        fits = kind in _DEMONYM_KINDS if form == "demonym" else kind != NameKind.TAG_CODE
        if fits or form == "hashtag":
            place = gazetteer.place(row)
            fame = _FAME_BONUS * (place.level == "city" and prior >= _GREAT_CITY)
            # In a hashtag, "ES" is Spain before it is Espírito Santo.
            fame += _FAME_BONUS * (kind == NameKind.TAG_CODE)
            yield place, prior + fame + homelands.get(place.country_code or "", 0)


@lru_cache(maxsize=32)
def _resolver(language: Language, countries: frozenset[str]) -> ContextResolver:
    return ContextResolver(partial(look_up, language=language), countries)
