"""What a corpus's own annotations say about a text."""

from collections.abc import Iterable
from typing import Any, NamedTuple

#: What a label's span holds. A place is swapped whole, and a date can shift.
PLACE, DATE = "place", "date"
#: A person, an organisation, a language or a river is never edited.
FIXED = "fixed"
#: Any other span is edited only if it is wholly a demonym.
OTHER = "other"


class Label(NamedTuple):
    start: int
    end: int
    kind: str
    #: For a place, a `Referent`, where its label or its fields tell which.
    referent: Any = None


class Labelled(str):
    """A text with labels. Equal texts with other labels are not equal: they get other variants."""

    __slots__ = ("labels",)
    labels: tuple[Label, ...]

    def __eq__(self, other: object) -> bool:
        return str.__eq__(self, other) is True and self.labels == getattr(other, "labels", ())

    def __ne__(self, other: object) -> bool:
        return not self == other

    __hash__ = str.__hash__

    def __reduce__(self) -> tuple[Any, ...]:
        return with_labels, (str(self), self.labels)


def with_labels(text: str, labels: Iterable[Label]) -> str:
    """`labels` are in the order of their starts, with an outer one before those inside it."""
    if not (labels := tuple(labels)):
        return text
    labelled = Labelled(text)
    labelled.labels = labels
    return labelled
