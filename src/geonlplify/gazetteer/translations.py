"""Places' names in other languages than the gazetteer's, as written by data/build_names.py."""

import zipfile
from collections.abc import Iterator, Mapping
from functools import cache, cached_property
from typing import Any

import numpy as np

from geonlplify import bundled
from geonlplify.checks import check_choice
from geonlplify.gazetteer.meanings import Meaning

#: The language of `Place.name`.
GAZETTEER_LANGUAGE = "en"
#: In most languages CLDR tells these apart by a capital or by their status, as no text does.
_LABELLED = frozenset({"CD", "CG", "HK", "MO"})


class Names:
    """One language's names for the gazetteer's rows."""

    def __init__(self, arrays: dict[str, np.ndarray]) -> None:
        self._arrays = arrays
        self._names = bundled.unpack(arrays["names"])

    def name(self, row: int) -> str | None:
        """What a newspaper in this language calls the place; None where that is not sure."""
        return self._names[row] or None

    @cached_property
    def is_known(self) -> np.ndarray:
        """For each row, whether it has a name."""
        return np.fromiter(map(bool, self._names), dtype=bool, count=len(self._names))

    def meanings(self, key: str) -> list[Meaning]:
        """What a name's key can mean in this language's texts, likeliest first."""
        return list(self.index.get(key, ()))

    @cached_property
    def index(self) -> Mapping[str, tuple[Meaning, ...]]:
        """Every key with its meanings, whose kinds are NAME, ALIAS and CODE."""
        return _Index(self._arrays)


class _Index(Mapping[str, tuple[Meaning, ...]]):
    """Makes a key's meanings only when they are asked for."""

    def __init__(self, arrays: dict[str, np.ndarray]) -> None:
        keys = bundled.unpack(arrays["keys"])
        self._numbers = dict(zip(keys, range(len(keys)), strict=True))
        self._starts = np.append([0], arrays["meaning_count"].cumsum(dtype=np.int64)).data
        priors = arrays["meaning_prior"] / 20
        self._columns = arrays["meaning_row"].data, priors.data, arrays["meaning_kind"].data

    def __getitem__(self, key: str) -> tuple[Meaning, ...]:
        number = self._numbers[key]
        found = slice(self._starts[number], self._starts[number + 1])
        return tuple(map(Meaning, *(column[found] for column in self._columns)))

    def __iter__(self) -> Iterator[str]:
        return iter(self._numbers)

    def __len__(self) -> int:
        return len(self._numbers)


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
    """A number that changes with the gazetteer's rows."""
    with zipfile.ZipFile(bundled.FOLDER / "gazetteer.npz") as archive:
        return archive.getinfo("labels.npy").CRC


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
