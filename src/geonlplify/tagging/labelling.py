"""What the names of a corpus's labels mean."""

import re
from collections.abc import Iterable
from numbers import Integral
from typing import Any

from geonlplify.checks import refuse
from geonlplify.places import Level, Referent
from geonlplify.text.labels import DATE, FIXED, OTHER, PLACE, Label

#: The usual labels of places, as `_plain` writes them, and the level that some of them give.
_PLACES: dict[str, Level | None] = {
    **dict.fromkeys(
        """loc location locations gpe gpeloc locationgpe geo geoloc place placename toponym lc
        humansettlement lieu lugar local luogo ort""".split()
    ),
    **dict.fromkeys(["city", "town", "citytown", "village"], "city"),
    **dict.fromkeys(["county", "district"], "county"),
    **dict.fromkeys(["state", "province", "stateorprovince"], "state"),
    **dict.fromkeys(["region", "island", "continent"], "region"),
    "country": "country",
}
#: Even a demonym stays under these: Dawn French, the Cleveland Indians, a text in Spanish.
_NAMESAKES = re.compile(
    r"per|pes|org|corp|company|team|sports|group|lang|prod|work|creative|art|event|fac|name"
)
_NATIONS = frozenset(["misc", "norp"])
_DATES = ("date", "time", "timex", "timex3")
_NOT_ALPHANUMERIC = re.compile(r"[\W_]+")


class Labelling:
    """Turns the names of labels into `Label`s. `place_labels` replaces the usual ones."""

    def __init__(self, place_labels: Any = None) -> None:
        self._places = _PLACES
        if place_labels is not None:
            is_single = isinstance(place_labels, str) or not isinstance(place_labels, Iterable)
            names = [place_labels] if is_single else list(place_labels)
            if not names or not all(isinstance(name, str | Integral) for name in names):
                refuse("place_labels", "a label or a list of labels", place_labels, TypeError)
            self._places = {key: _PLACES.get(key) for key in map(_plain, names)}
        self._meanings: dict[Any, tuple[str, Referent | None]] = {}

    def label(self, start: int, end: int, name: Any) -> Label:
        meaning = self._meanings.get(name)
        if meaning is None:
            meaning = self._meanings[name] = self._meaning(_plain(name))
        return tuple.__new__(Label, (start, end, *meaning))

    def doubt(self) -> str | None:
        """What to tell a user whose labels, so far, have all been strange to us."""
        kinds = {kind for kind, _ in self._meanings.values()}
        is_usual = kinds != {OTHER} or not _NATIONS.isdisjoint(map(_plain, self._meanings))
        if not kinds or PLACE in kinds or (self._places is _PLACES and is_usual):
            return None
        names = ", ".join(sorted(map(repr, self._meanings))[:20])
        return f"None of the labels {names} marks a place. Name those that do in place_labels."

    def _meaning(self, key: str) -> tuple[str, Referent | None]:
        if key in self._places:
            level = self._places[key]
            return PLACE, Referent(level) if level else None
        if key in _DATES:
            return DATE, None
        return FIXED if _NAMESAKES.match(key) or key in _PLACES else OTHER, None


def in_order(labels: Iterable[Label]) -> list[Label]:
    """Outer labels before inner ones. No span may cross a place's edge."""
    ordered = sorted(dict.fromkeys(labels), key=_position)
    around: list[Label] = []
    for label in ordered:
        around = [outer for outer in around if outer.end > label.start]
        for outer in around:
            if outer.end < label.end and PLACE in (outer.kind, label.kind):
                raise ValueError(
                    f"the spans {outer[:2]} and {label[:2]} overlap in part, and one is a place; "
                    "make one hold the other, or keep them apart"
                )
        around.append(label)
    return ordered


def _position(label: Label) -> tuple[int, int, bool]:
    return label.start, -label.end, label.kind == PLACE


def _plain(name: Any) -> str:
    return _NOT_ALPHANUMERIC.sub("", str(name).casefold())
