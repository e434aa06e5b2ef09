"""The plain data that passes from one stage to the next."""

from __future__ import annotations

from bisect import bisect_left
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import partial
from typing import Any, Literal, NamedTuple, TypeVar

from geonlplify.text.markup import highlight, paragraph

Level = Literal["city", "county", "state", "country", "region"]
Form = Literal["name", "hashtag", "demonym"]

LEVELS: tuple[Level, ...] = ("city", "county", "state", "country", "region")


@dataclass(frozen=True, slots=True)
class Place:
    """A settlement, a division, a country, or a region such as an island or a continent."""

    name: str
    level: Level
    country_code: str | None = None
    latitude: float | None = field(default=None, repr=False)
    longitude: float | None = field(default=None, repr=False)
    population: int | None = field(default=None, repr=False)
    geonames_id: int | None = field(default=None, repr=False)
    parent: Place | None = field(default=None, repr=False)
    #: What its country calls a division of this kind: "province", "prefecture".
    type_word: str | None = field(default=None, repr=False)
    #: The short form that people write: "TX", "NSW".
    code: str | None = field(default=None, repr=False)
    demonym: str | None = field(default=None, repr=False)
    #: Its row in the bundled gazetteer, if it has one.
    row: int | None = field(default=None, repr=False)
    continent: str | None = field(default=None, repr=False)
    #: The part of the world, as the United Nations draws them: "Eastern Africa".
    subregion: str | None = field(default=None, repr=False)
    #: Whether it is its country's capital.
    is_capital: bool = field(default=False, repr=False)
    #: Its names by language code, where it has any but `name`.
    names: Mapping[str, str] | None = field(default=None, repr=False)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Place) and self.name == other.name and self._rest == other._rest

    def __hash__(self) -> int:
        return hash(self.name)

    def __str__(self) -> str:
        return ", ".join(place.name for place in (self, *self.parents))

    def name_in(self, language: str) -> str:
        """Its name in a language, such as "de"; `name` where no other is known."""
        return self.names.get(language, self.name) if self.names is not None else self.name

    @property
    def parents(self) -> tuple[Place, ...]:
        """The places that contain this one, from the nearest up to its country."""
        return (self.parent, *self.parent.parents) if self.parent else ()

    @property
    def county(self) -> Place | None:
        return self._at("county")

    @property
    def state(self) -> Place | None:
        return self._at("state")

    @property
    def country(self) -> Place | None:
        return self._at("country")

    @property
    def _rest(self) -> tuple[object, ...]:
        return (
            self.level,
            self.country_code,
            self.latitude,
            self.longitude,
            self.geonames_id,
            self.parent,
        )

    def _at(self, level: Level) -> Place | None:
        place: Place | None = self
        while place and place.level != level:
            place = place.parent
        return place


class Referent(NamedTuple):
    """Which place a span means, as far as its label and its fields tell."""

    level: Level | None = None
    geonames_id: int | None = None
    latitude: float | None = None
    longitude: float | None = None
    #: A name or a code.
    country: str | None = None
    state: str | None = None


class Span(NamedTuple):
    """A stretch of text that a recogniser takes for a place."""

    start: int
    end: int
    #: What to look up: "Sichuan" in "Sichuan province".
    name: str
    form: Form = "name"
    #: The level that a type word beside the name gives.
    cue: Level | None = None


class Mention(NamedTuple):
    """An entity in a text: a place, unless `kind` is another. An unresolved one has no `place`."""

    start: int
    end: int
    text: str
    form: Form = "name"
    place: Place | None = None
    cue: Level | None = None
    kind: str = "place"
    #: For a date, its parts; for a place, the `Label` that says that it is one.
    value: Any = None

    @property
    def level(self) -> Level | None:
        return self.place.level if self.place else self.cue

    @property
    def span(self) -> tuple[int, int]:
        return self.start, self.end


#: A mention and what replaces it: an entity of its kind, which gets spelt, or literal text.
Choice = tuple[Mention, Any]
#: Where an edit starts and ends; then the new words before the name, the name, and those after it.
Edit = tuple[int, int, str, str, str]


class Swap(NamedTuple):
    """One edit: `source[start:end]`, which is `old`, became `variant[new_start:new_end]`."""

    start: int
    end: int
    new_start: int
    new_end: int
    old: str
    new: str
    old_place: Place | None = None
    new_place: Place | None = None
    #: How much of `old` and of `new` is grammar before the name, then how much is after it.
    margins: tuple[int, int, int, int] = (0, 0, 0, 0)

    def __str__(self) -> str:
        old_lead, new_lead, old_tail, new_tail = self.margins
        if not (old_lead or new_lead or old_tail or new_tail):
            return f"{self.old} → {self.new}"
        return (
            f"{self.old[old_lead : -old_tail or None]} → {self.new[new_lead : -new_tail or None]}"
        )


class Variant(NamedTuple):
    """A rewritten text, the edits that made it, and the strategy that chose them."""

    text: str
    swaps: tuple[Swap, ...]
    strategy: str = ""

    def __str__(self) -> str:
        return self.text

    def _repr_html_(self) -> str:
        marks = [(swap.new_start, swap.new_end, str(swap)) for swap in self.swaps]
        return paragraph(highlight(self.text, marks))


class Mentions(list[Mention]):
    """The mentions of one text: a plain list, which a notebook shows highlighted in `source`."""

    __slots__ = ("source",)

    def __init__(self, mentions: Iterable[Mention] = (), source: str = "") -> None:
        super().__init__(mentions)
        self.source = source

    def _repr_html_(self) -> str:
        marks = [
            (m.start, m.end, f"{m.place} ({m.level})" if m.place else "unresolved") for m in self
        ]
        return paragraph(highlight(self.source, marks))


class Variants(list[Variant]):
    """The variants of one text: a plain list, which a notebook shows with the swaps highlighted."""

    def _repr_html_(self) -> str:
        return "".join(map(Variant._repr_html_, self)) or paragraph("<em>no variants</em>")


def as_odds(prior: float) -> float:
    """A place ten times as large is named about five times as often."""
    return 10 ** (0.7 * prior)


# These take one tuple of all the fields, and skip the Python-level `__new__` of a named tuple.
new_span: Callable[[Iterable[Any]], Span] = partial(tuple.__new__, Span)
new_mention: Callable[[Iterable[Any]], Mention] = partial(tuple.__new__, Mention)
new_swap: Callable[[Iterable[Any]], Swap] = partial(tuple.__new__, Swap)
new_variant: Callable[[Iterable[Any]], Variant] = partial(tuple.__new__, Variant)

Stretch = TypeVar("Stretch", bound=tuple[Any, ...])
#: Tuples that each begin with a start and an end.
Stretches = Sequence[tuple[Any, ...]]


def outside(spans: Sequence[Stretch], barred: Stretches) -> list[Stretch]:
    """The spans that overlap none of the barred ones."""
    if not barred:
        return list(spans)
    ranges = sorted(stretch[:2] for stretch in barred)
    return [
        span
        for span in spans
        if not (at := bisect_left(ranges, (span[1],))) or ranges[at - 1][1] <= span[0]
    ]
