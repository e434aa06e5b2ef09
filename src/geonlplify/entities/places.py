"""Places: found by a recogniser, a geocoder and the user's own names, and spelt by the language."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from os import PathLike
from typing import Any

from geonlplify.checks import as_strings, refuse
from geonlplify.entities.base import Kind
from geonlplify.entities.labelled import barred_by, labelled_spans, with_referent
from geonlplify.entities.storms import without_storms
from geonlplify.gazetteer.names import country_codes, named_place
from geonlplify.geocoding import Chain, Geocoder
from geonlplify.geocoding.offline import OfflineGeocoder
from geonlplify.geocoding.photon import Photon
from geonlplify.lang import Document
from geonlplify.lang.base import Language
from geonlplify.ner import Recognizer
from geonlplify.ner.builtin import BuiltinRecognizer
from geonlplify.ner.spacy import SpacyRecognizer
from geonlplify.ner.terms import TermFinder
from geonlplify.options import FindingOptions
from geonlplify.places import Edit, Mention, Place, Stretches, outside


class Places(Kind):
    name = "place"
    reads_labels = True

    def __init__(self, options: FindingOptions) -> None:
        countries = country_codes(options.countries) if options.countries else ()
        self.recognizer = _as_recognizer(options.recognizer)
        self.geocoder = _as_geocoder(options.geocoder, countries)
        self._own_places = _as_own_places(options.places) if options.places else {}
        self._own_names = TermFinder(self._own_places) if options.places else None

    @property
    def uses_network(self) -> bool:
        return any(
            isinstance(each, Photon)
            for each in getattr(self.geocoder, "geocoders", [self.geocoder])
        )

    def find(self, texts: Sequence[Document], barred: Sequence[Stretches]) -> list[list[Mention]]:
        spans = without_storms(texts, self.recognizer.recognize(texts))
        own = self._own_mentions(texts)
        labels = {}
        for row in [row for row, text in enumerate(texts) if text.labels]:
            spans[row], labels[row] = labelled_spans(texts[row], spans[row])
            if own:
                free = outside(own[row], barred_by(texts[row].labels))
                own[row] = sorted([*free, *(each for each in own[row] if each.span in labels[row])])
        if own:
            spans = list(map(outside, spans, own))
        # Before geocoding, so that no protected term reaches a server.
        if any(barred):
            spans, own = list(map(outside, spans, barred)), list(map(outside, own, barred))
        found = self.geocoder.geocode(texts, spans)
        if own:
            found = [sorted(mine + others) for mine, others in zip(own, found, strict=True)]
        for row, places in labels.items():
            if places:
                found[row] = [with_referent(each, places.get(each[:2])) for each in found[row]]
        return found

    @staticmethod
    def spell(
        language: Language, text: str, mention: Mention, new: Place | str, floor: int
    ) -> Edit | None:
        return language.write(text, mention, new, floor)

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
