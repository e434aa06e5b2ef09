"""The continents and their subregions, as the United Nations draws them (M49)."""

from functools import cache

from geonlplify.text.folding import key_of

#: In the gazetteer's order, in which every continent and every area is an unbroken run of rows.
CONTINENTS: dict[str, tuple[str, ...]] = {
    "North America": ("Northern America", "Central America", "Caribbean"),
    "South America": ("South America",),
    "Europe": ("Northern Europe", "Western Europe", "Southern Europe", "Eastern Europe"),
    "Africa": (
        "Northern Africa",
        "Western Africa",
        "Middle Africa",
        "Eastern Africa",
        "Southern Africa",
    ),
    "Asia": ("Western Asia", "Central Asia", "Southern Asia", "South-eastern Asia", "Eastern Asia"),
    "Oceania": ("Australia and New Zealand", "Melanesia", "Micronesia", "Polynesia"),
}
#: Each subregion's continent. None stands for Antarctica, which has neither.
CONTINENT_OF: dict[str | None, str | None] = {
    **{subregion: name for name, subregions in CONTINENTS.items() for subregion in subregions},
    None: None,
}
SUBREGIONS = tuple(CONTINENT_OF)

#: Other spellings. Those that the gazetteer has as areas, such as "East Africa", need no entry.
_SPELLINGS = {
    "Northern Europe": ("North Europe",),
    "Western Europe": ("West Europe",),
    "Southern Europe": ("South Europe",),
    "Eastern Europe": ("East Europe",),
    "Western Asia": ("West Asia", "Middle East"),
    "South-eastern Asia": ("Southeastern Asia",),
    "Australia and New Zealand": ("Australasia", "Australia & New Zealand"),
    "Caribbean": ("the Caribbean",),
}


@cache
def _runs() -> dict[str, tuple[str, ...]]:
    americas = CONTINENTS["North America"] + CONTINENTS["South America"]
    runs = CONTINENTS | {name: (name,) for name in SUBREGIONS if name}
    runs |= {other: (name,) for name, others in _SPELLINGS.items() for other in others}
    runs |= {"Americas": americas, "the Americas": americas}
    runs |= {"Latin America and the Caribbean": americas[1:]}
    return {key_of(name): run for name, run in runs.items()}


def subregions_named(name: str) -> tuple[str, ...]:
    """The subregions that make up a continent or a subregion; none for any other name."""
    return _runs().get(key_of(name), ())
