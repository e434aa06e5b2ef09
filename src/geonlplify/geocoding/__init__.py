"""Geocoders: they say which place each span means."""

from collections.abc import Sequence
from typing import Protocol

from geonlplify.places import Mention, Span


class Geocoder(Protocol):
    def geocode(self, texts: Sequence[str], spans: Sequence[list[Span]]) -> list[list[Mention]]:
        """A mention for each span of each text, with no place if there is none to give."""


class GeocoderError(RuntimeError):
    """A geocoding server gave no usable answer. It never means that a name is unknown."""


class Chain:
    """Asks each geocoder in turn about the names that those before it left unresolved."""

    def __init__(self, geocoders: Sequence[Geocoder]) -> None:
        self.geocoders = geocoders

    def geocode(self, texts: Sequence[str], spans: Sequence[list[Span]]) -> list[list[Mention]]:
        found = self.geocoders[0].geocode(texts, spans)
        for geocoder in self.geocoders[1:]:
            open_spans = [
                [span for span, mention in zip(*pair, strict=True) if mention.place is None]
                for pair in zip(spans, found, strict=True)
            ]
            answers = map(iter, geocoder.geocode(texts, open_spans))
            found = [
                [mention if mention.place else next(answer) for mention in mentions]
                for mentions, answer in zip(found, answers, strict=True)
            ]
        return found
