"""What a replacement may have to share with the place that it stands in for."""

from geonlplify.places import Place

#: Readers know a city of this size, and would notice a village in its stead.
_KNOWN_CITY, _LARGE_TOWN = 300_000, 40_000
#: A state counts the people of its listed towns only, so even Wyoming is above this.
_KNOWN_STATE = 200_000


class Trait:
    """Bits of `Gazetteer.traits`, set by data/gazetteer_build/traits.py."""

    #: A city known abroad, or a large state whose name is not first of all a city's.
    MAJOR = 1
    #: A city of 100,000, and a town of under 50,000.
    LARGE = 2
    SMALL = 4
    CAPITAL = 8
    CODE = 16
    DEMONYM = 32
    #: Its name does not start with a compass word, and so can follow one.
    NO_BEARING = 64


def standing(place: Place, traits: int) -> int:
    """The trait of the places that are of like rank to one with these `traits`; 0 if all are."""
    people = place.population or 0
    if place.level == "state":
        return Trait.MAJOR * (people >= _KNOWN_STATE)
    if place.level != "city":
        return 0
    if traits & Trait.MAJOR or people >= _KNOWN_CITY:
        return Trait.MAJOR | traits & Trait.CAPITAL
    return Trait.LARGE * (people >= _LARGE_TOWN or place.is_capital)


def is_nation(place: Place) -> bool:
    """Scotland is a division of the United Kingdom, but texts speak of it as of a country."""
    return place.country_code == "GB" and place.level == "state"
