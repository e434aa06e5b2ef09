import pickle

import pytest

from geonlplify.gazetteer import world
from geonlplify.gazetteer.continents import CONTINENTS, SUBREGIONS
from geonlplify.gazetteer.names import named_place
from geonlplify.gazetteer.pools import Pool, as_pool
from geonlplify.places import Place


def place(name):
    return named_place("name", name)


def drawn(pool, tier):
    return [world().place(row) for row in pool.tiers[tier].rows.tolist()]


def names(pool, tier):
    return {each.name for each in drawn(pool, tier)}


@pytest.mark.parametrize("name", [*CONTINENTS, *filter(None, SUBREGIONS)])
def test_a_part_of_the_world_is_exactly_its_countries(name):
    countries = drawn(as_pool("world"), "country")
    inside = [each for each in countries if name in (each.continent, each.subregion)]
    assert inside and drawn(as_pool(name), "country") == inside
    others = [each for each in countries if each not in inside]
    assert drawn(as_pool("world", exclude=name), "country") == others


@pytest.mark.parametrize(
    ("spelling", "name"),
    [
        ("Southeast Asia", "South-eastern Asia"),
        ("south eastern asia", "South-eastern Asia"),
        ("West Asia", "Western Asia"),
        ("Middle East", "Western Asia"),
        ("East Africa", "Eastern Africa"),
        ("Central Africa", "Middle Africa"),
        ("Australasia", "Australia and New Zealand"),
    ],
)
def test_usual_spellings_of_subregions(spelling, name):
    assert names(as_pool(spelling), "country") == names(as_pool(name), "country")


def test_exclusion_takes_the_contents_and_leaves_the_containers():
    pool = as_pool("world", exclude=["Ukraine", "Western Asia", "Southern Asia", "Lyon"])
    assert not any(pool.holds(place(name)) for name in ["Kharkiv", "Donbas", "Iraq", "Lyon"])
    assert all(pool.holds(place(name)) for name in ["France", "Paris", "Asia", "Eastern Europe"])
    assert not {"Kharkiv", "Baghdad", "Lyon"} & names(pool, "city")
    assert "Asia" in names(pool, "area") and "South Asia" not in names(pool, "area")


def test_an_area_goes_once_all_its_countries_have():
    stans = ["KZ", "KG", "TJ", "TM", "UZ"]
    assert "Central Asia" in names(as_pool("world", stans[1:]), "area")
    assert "Central Asia" not in names(as_pool("world", stans), "area")


def test_an_excluded_name_does_not_return_as_its_twin():
    assert "Kyiv" in names(as_pool("world"), "state")
    pool = as_pool("world", exclude=["Kyiv", "Kashmir", "Paris, Texas"])
    assert "Kyiv" not in names(pool, "state") and "Kashmir" not in names(pool, "region")
    assert "Paris" in names(pool, "city")


def test_a_place_outside_the_gazetteer_is_excluded_with_its_country():
    pool = as_pool("world", exclude="Kenya")
    assert not pool.holds(Place("Kibera", "city", "KE"))
    assert pool.holds(Place("Kawempe", "city", "UG"))


def test_a_corpus_pool_keeps_the_counts_of_the_rest():
    counts = {place("Peru"): 2, place("Kenya"): 3, place("Nairobi"): 4, place("Japan"): 5}
    for pool in Pool.of_corpus(counts, "Africa"), as_pool(Pool.of_corpus(counts), "Africa"):
        assert [each.name for each in drawn(pool, "country")] == ["Peru", "Japan"]
        assert pool.tiers["country"].weights.tolist() == [2, 5]
        assert not drawn(pool, "city") and not pool.holds(place("Kenya"))


def test_exclusion_survives_pickling():
    pool = pickle.loads(pickle.dumps(as_pool("Eastern Africa", exclude="Kenya")))
    assert pool.holds(place("Uganda")) and not pool.holds(place("Kenya"))


@pytest.mark.parametrize(
    ("pool", "exclude", "message"),
    [
        ("world", "Atlantiss", "exclude must name places.*'Atlantiss'"),
        ("Kenya", "Africa", "exclude must be places that leave some.*'Africa'"),
        ("world", [3], "exclude must be a string"),
        ([], (), "pool must be"),
    ],
)
def test_bad_arguments_are_named(pool, exclude, message):
    with pytest.raises((ValueError, TypeError), match=message):
        as_pool(pool, exclude)
