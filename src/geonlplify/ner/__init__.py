"""Recognisers: they find the stretches of text that name places."""

from collections.abc import Sequence
from typing import Protocol

from geonlplify.places import Span


class Recognizer(Protocol):
    def recognize(self, texts: Sequence[str]) -> list[list[Span]]:
        """For each text, its spans in order and without overlap."""
