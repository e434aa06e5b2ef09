"""Places' names in other languages than the gazetteer's, as written by data/build_names.py."""

import zipfile
from collections.abc import Iterator, Mapping
from functools import cache, cached_property
from typing import Any

import numpy as np

from geonlplify import bundled
from geonlplify.checks import check_choice
from geonlplify.gazetteer.meanings import Meaning, NameKind

_GAZETTEER = bundled.FOLDER / "gazetteer.npz"
#: The language of `Place.name`.
GAZETTEER_LANGUAGE = "en"
#: Stands for a name that is the same as the gazetteer's.
AS_IN_GAZETTEER = "="
#: In most languages CLDR tells these apart by a capital or by their status, as no text does.
_LABELLED = frozenset({"CD", "CG", "HK", "MO"})


class Names:
    """One language's names for the gazetteer's rows."""

    def __init__(self, arrays: dict[str, np.ndarray]) -> None:
        self._arrays = arrays
        self._names = _Lines(arrays["names"])
        #: For each row, whether it has a name.
        self.is_known = self._names.lengths > 0

    def name(self, row: int) -> str | None:
        """What a newspaper in this language calls the place; None where that is not sure."""
        name = self._names[row]
        return _labels()[row].partition("\t")[0] if name == AS_IN_GAZETTEER else name or None

    def meanings(self, key: str) -> list[Meaning]:
        """What a name's key can mean in this language's texts, likeliest first."""
        return list(self.index.get(key, ()))

    def table(self) -> tuple[list[str], list[np.ndarray]]:
        """The keys after the gazetteer's, and each meaning's key number, row, prior and kind."""
        counts, *columns = _read("meaning_count", "meaning_row", "meaning_prior")
        kinds = self._arrays["shared_kind"]
        columns = [np.arange(len(counts)).repeat(counts), *columns, kinds]
        shared = (kinds != NameKind.NONE).nonzero()[0]
        merged = np.hstack([[column[shared] for column in columns], self._arrays["meanings"]])
        numbers, rows, priors, kinds = merged
        return bundled.unpack(self._arrays["keys"]), [numbers, rows, priors / 20, kinds]

    @cached_property
    def index(self) -> Mapping[str, tuple[Meaning, ...]]:
        """Every key with its meanings, whose kinds are NAME, ALIAS and CODE."""
        return _Index(*self.table())


class _Lines:
    """Packed strings, decoded one at a time: a text needs few of them."""

    def __init__(self, packed: np.ndarray) -> None:
        ends = np.append(np.flatnonzero(packed == ord("\n")), [len(packed)])
        self.lengths = np.diff(ends, prepend=[-1]) - 1
        self._bytes, self._starts, self._ends = (
            packed.tobytes(),
            (ends - self.lengths).data,
            ends.data,
        )

    def __getitem__(self, number: int) -> str:
        return self._bytes[self._starts[number] : self._ends[number]].decode()


class _Index(Mapping[str, tuple[Meaning, ...]]):
    """The gazetteer's meanings that a language shares, merged with those that it adds."""

    def __init__(self, added_keys: list[str], columns: list[np.ndarray]) -> None:
        order = np.lexsort([-columns[2], columns[0]])
        numbers, rows, priors, kinds = (column[order] for column in columns)
        used, starts = np.unique(numbers, return_index=True)
        keys = bundled.unpack(*_read("keys")) + added_keys
        self._positions = {keys[number]: at for at, number in enumerate(used.tolist())}
        self._starts = np.append(starts, [len(numbers)]).data
        self._columns = rows.astype(np.int32).data, priors.data, kinds.astype(np.uint8).data

    def __getitem__(self, key: str) -> tuple[Meaning, ...]:
        at = self._positions[key]
        found = slice(self._starts[at], self._starts[at + 1])
        return tuple(map(Meaning, *(column[found] for column in self._columns)))

    def __iter__(self) -> Iterator[str]:
        return iter(self._positions)

    def __len__(self) -> int:
        return len(self._positions)


class PlaceNames(Mapping[str, str]):
    """A place's sure names by language code, looked up on demand.

    It lists the bundled languages, and for a country answers in any other that CLDR has.
    """

    __slots__ = ("_country_code", "_row")

    def __init__(self, row: int, country_code: str | None = None) -> None:
        self._row, self._country_code = row, country_code

    def __getitem__(self, language: str) -> str:
        name = None
        if language in languages():
            name = names_in(language).name(self._row)
        elif self._country_code and isinstance(language, str):
            name = _country_names(language).get(self._country_code)
        if name is None:
            raise KeyError(language)
        return name

    def __iter__(self) -> Iterator[str]:
        return (language for language in languages() if language in self)

    def __len__(self) -> int:
        return sum(1 for _ in self)

    def __reduce__(self) -> tuple[Any, ...]:
        return PlaceNames, (self._row, self._country_code)

    def __repr__(self) -> str:
        return repr(dict(self))


@cache
def languages() -> tuple[str, ...]:
    """The codes of the languages whose names are bundled."""
    paths = bundled.FOLDER.glob("names_*.npz")
    return tuple(sorted(path.stem.removeprefix("names_") for path in paths))


@cache
def names_in(language: str) -> Names:
    check_choice("language", language, languages())
    arrays = bundled.load(f"names_{language}")
    if arrays["gazetteer"].item() != gazetteer_checksum():
        raise RuntimeError(
            f"names_{language}.npz was built for another gazetteer; run data/build_names.py"
        )
    return Names(arrays)


def gazetteer_checksum() -> int:
    """A number that changes with the gazetteer's rows, keys and meanings."""
    with zipfile.ZipFile(_GAZETTEER) as archive:
        return sum(archive.getinfo(f"{part}.npy").CRC for part in ("labels", "keys", "meaning_row"))


def _read(*parts: str) -> list[np.ndarray]:
    """Arrays of the gazetteer, from its file: `world` makes places, which need this module."""
    with np.load(_GAZETTEER, allow_pickle=False) as arrays:
        return [arrays[part] for part in parts]


@cache
def _labels() -> _Lines:
    return _Lines(*_read("labels"))


@cache
def _country_names(language: str) -> dict[str, str]:
    """CLDR's names, without those that are labels for a menu: "Congo - Kinshasa", "Myanmar (…)"."""
    from babel import Locale, UnknownLocaleError

    try:
        locale = Locale.parse(language.replace("-", "_"))
    except (UnknownLocaleError, ValueError):
        return {}
    if locale.language == GAZETTEER_LANGUAGE:
        return {}
    return {
        code: name
        for code, name in locale.territories.items()
        if code not in _LABELLED and not set(name) & set("(（[")
    }
