"""The kinds of entity, and the search for all of them in a batch of texts."""

from collections.abc import Collection, Sequence

from geonlplify.checks import as_strings
from geonlplify.entities.base import Kind
from geonlplify.entities.cyclones import Cyclones
from geonlplify.entities.dates import Dates
from geonlplify.entities.labelled import barred_by
from geonlplify.entities.places import Places
from geonlplify.entities.storms import Storms
from geonlplify.lang import Document, as_document
from geonlplify.lang.detection import Detector
from geonlplify.ner.terms import TermFinder
from geonlplify.options import FindingOptions
from geonlplify.places import Mention, Stretches

#: Where two kinds claim the same words, the earlier has them.
KINDS: dict[str, type[Kind]] = {kind.name: kind for kind in (Storms, Places, Cyclones, Dates)}


class Finder:
    """Finds places, and the other `kinds` that are asked for."""

    def __init__(self, options: FindingOptions, kinds: Collection[str] = ()) -> None:
        self.places, self.kinds = Places(options), {Places.name, *kinds}
        self._kinds = [
            self.places if kind is Places else kind(options)
            for name, kind in KINDS.items()
            if name in self.kinds
        ]
        self._detector = Detector(options.language)
        terms = options.protect
        self._protected = TermFinder(as_strings("protect", terms)) if terms else None

    @property
    def uses_network(self) -> bool:
        return self.places.uses_network

    def read(self, texts: Sequence[str]) -> list[Document]:
        """The texts, each with its language. A spaCy model's own language wins over detection."""
        own = getattr(self.places.recognizer, "language", None)
        codes = (
            [own] * len(texts) if own and not self._detector.codes else self._detector.detect(texts)
        )
        return list(map(as_document, texts, codes))

    def protected(self, texts: Sequence[Document]) -> Sequence[Stretches]:
        """For each text, where its protected terms lie."""
        return self._protected.find(texts) if self._protected else [()] * len(texts)

    def find(self, texts: Sequence[str]) -> list[list[Mention]]:
        """The mentions of each text of one batch, in reading order."""
        documents = self.read(texts)
        return self.find_outside(documents, self.protected(documents))

    def find_outside(
        self, texts: Sequence[Document], barred: Sequence[Stretches]
    ) -> list[list[Mention]]:
        first, *others = self._kinds
        found = first.find(texts, _with_labels(first, texts, barred))
        for kind in others:
            taken = [[*each, *mentions] for each, mentions in zip(barred, found, strict=True)]
            for mentions, more in zip(
                found, kind.find(texts, _with_labels(kind, texts, taken)), strict=True
            ):
                mentions += more
                mentions.sort()
        return found


def _with_labels(
    kind: Kind, texts: Sequence[Document], barred: Sequence[Stretches]
) -> Sequence[Stretches]:
    if kind.reads_labels:
        return barred
    return [
        barred_by(text.labels, each, kind.name) if text.labels else each
        for text, each in zip(texts, barred, strict=True)
    ]
