import pickle
from collections import Counter

import pytest

from geonlplify.gazetteer import world
from geonlplify.gazetteer.names import named_place


def place(name):
    return named_place("name", name)


@pytest.mark.parametrize(
    ("name", "continent", "subregion"),
    [
        ("Nairobi", "Africa", "Eastern Africa"),
        ("Syria", "Asia", "Western Asia"),
        ("Luzon", "Asia", "South-eastern Asia"),
        ("Haiti", "North America", "Caribbean"),
        ("Peru", "South America", "South America"),
        ("Queensland", "Oceania", "Australia and New Zealand"),
        ("Siberia", "Europe", "Eastern Europe"),
        ("East Asia", "Asia", "Eastern Asia"),
        ("Oceania", "Oceania", None),
        ("Latin America", None, None),
        ("Antarctica", None, None),
    ],
)
def test_a_place_knows_its_part_of_the_world(name, continent, subregion):
    assert (place(name).continent, place(name).subregion) == (continent, subregion)


def test_a_country_has_one_capital():
    capitals = ["Canberra", "Washington DC", "Abuja", "Astana", "Bern", "Ulan Bator", "Kyiv"]
    assert [name for name in capitals if not place(name).is_capital] == []
    assert not any(place(name).is_capital for name in ["Sydney", "Paris, Texas", "France"])
    rows = (world().population > 300_000).nonzero()[0].tolist()
    counts = Counter(each.country_code for each in map(world().place, rows) if each.is_capital)
    assert len(counts) > 130 and set(counts.values()) == {1}


@pytest.mark.parametrize(
    ("written", "name", "type_word"),
    [
        ("Jawa Barat", "West Java", "province"),
        ("Bayern", "Bavaria", "state"),
        ("Toscana", "Tuscany", "region"),
        ("Telangana", "Telangana", "state"),
        ("Gauteng", "Gauteng", "province"),
        ("Sichuan", "Sichuan", "province"),
        # CLDR has other divisions under the codes of these two.
        ("Casablanca-Settat", "Casablanca-Settat", "region"),
        ("North Khorasan", "North Khorasan", "province"),
    ],
)
def test_divisions_have_their_english_names_and_types(written, name, type_word):
    assert (place(written).name, place(written).type_word) == (name, type_word)


def test_official_names_mean_their_countries():
    names = ["Islamic Republic of Iran", "Russian Federation", "Kingdom of the Netherlands"]
    assert [place(name).country_code for name in names] == ["IR", "RU", "NL"]


def test_a_country_has_a_name_in_any_language_of_cldr():
    germany = pickle.loads(pickle.dumps(place("Germany")))
    assert [germany.name_in(code) for code in ("nl", "pl", "en", "xx", "")] == [
        "Duitsland",
        "Niemcy",
        *["Germany"] * 3,
    ]
    assert "nl" in germany.names
    assert "nl" not in place("Munich").names and "nl" not in place("DRC").names
