"""From texts to mentions: a recogniser, a geocoder, and the user's own terms."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from os import PathLike
from typing import Any

from geonlplify.checks import as_strings, refuse
from geonlplify.gazetteer.names import country_codes, named_place
from geonlplify.geocoding import Chain, Geocoder
from geonlplify.geocoding.offline import OfflineGeocoder
from geonlplify.geocoding.photon import Photon
from geonlplify.ner import Recognizer
from geonlplify.ner.builtin import BuiltinRecognizer
from geonlplify.ner.spacy import SpacyRecognizer
from geonlplify.ner.terms import TermFinder
from geonlplify.places import Mention, Place, Stretches, outside


class PlaceFinder:
    """See `Augmenter` for the arguments."""

    def __init__(
        self,
        recognizer: Any = None,
        geocoder: Any = None,
        countries: Iterable[str] | None = None,
        places: Mapping[str, str | Place] | Iterable[Place] | None = None,
        protect: Iterable[str] | None = None,
    ) -> None:
        self.recognizer = _as_recognizer(recognizer)
        self.geocoder = _as_geocoder(geocoder, country_codes(countries) if countries else ())
        self._own_places = _as_own_places(places) if places else {}
        self._own_names = TermFinder(self._own_places) if places else None
        self._protected = TermFinder(as_strings("protect", protect)) if protect else None

    @property
    def may_be_english(self) -> bool:
        return getattr(self.recognizer, "language", "en") in ("en", "xx")

    @property
    def uses_network(self) -> bool:
        return any(
            isinstance(each, Photon)
            for each in getattr(self.geocoder, "geocoders", [self.geocoder])
        )

    def protected(self, texts: Sequence[str]) -> Sequence[Stretches]:
        """For each text, where its protected terms lie; nothing if there are none to protect."""
        return self._protected.find(texts) if self._protected else []

    def find(
        self, texts: Sequence[str], protected: Sequence[Stretches] = ()
    ) -> list[list[Mention]]:
        """The mentions of each text of one batch. `protected` saves searching for it again."""
        spans = self.recognizer.recognize(texts)
        own = self._own_mentions(texts)
        if own:
            spans = list(map(outside, spans, own))
        # Before geocoding, so that no protected term reaches a server.
        if protected := protected or self.protected(texts):
            spans, own = list(map(outside, spans, protected)), list(map(outside, own, protected))
        found = self.geocoder.geocode(texts, spans)
        if own:
            found = [sorted(mine + others) for mine, others in zip(own, found, strict=True)]
        return found

    def _own_mentions(self, texts: Sequence[str]) -> list[list[Mention]]:
        if not self._own_names:
            return []
        return [
            [
                Mention(
                    start,
                    end,
                    text[start:end],
                    "hashtag" if tagged else "name",
                    self._own_places[name],
                )
                for start, end, name, tagged in matches
            ]
            for text, matches in zip(texts, self._own_names.find(texts), strict=True)
        ]


def _as_recognizer(recognizer: Any) -> Recognizer:
    if recognizer is None or recognizer == "builtin":
        return BuiltinRecognizer()
    if hasattr(recognizer, "recognize"):
        return recognizer
    if isinstance(recognizer, str | PathLike) or hasattr(recognizer, "pipe_names"):
        return SpacyRecognizer(recognizer)
    refuse(
        "recognizer", "'builtin', a spaCy model or its name, or a Recognizer", recognizer, TypeError
    )


def _as_geocoder(geocoder: Any, countries: tuple[str, ...]) -> Geocoder:
    if geocoder is None or geocoder == "offline":
        return OfflineGeocoder(countries)
    if geocoder == "photon":
        return Photon(countries=countries)
    if isinstance(geocoder, Photon):
        return replace(geocoder, countries=countries or geocoder.countries)
    if isinstance(geocoder, list | tuple) and geocoder:
        return Chain([_as_geocoder(each, countries) for each in geocoder])
    if not hasattr(geocoder, "geocode"):
        refuse("geocoder", "'offline', 'photon', a Geocoder or a list of them", geocoder)
    return geocoder


def _as_own_places(places: Any) -> dict[str, Place]:
    if not isinstance(places, Mapping):
        if not isinstance(places, Iterable) or not all(isinstance(each, Place) for each in places):
            refuse(
                "places", "a list of Place, or a mapping from names to places", places, TypeError
            )
        places = {place.name: place for place in places}
    as_strings("places", places)
    own = {}
    for name, place in places.items():
        if not isinstance(place, Place):
            place = named_place("places", *as_strings("places", place))
        elif place.country_code and not place.parent and place.level != "country":
            place = replace(place, parent=named_place("places", place.country_code.upper()))
        own[name] = place
    return own
