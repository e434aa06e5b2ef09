import re

import pytest

import geonlplify as geo


def new_places(text, n=30, **options):
    variants = geo.Augmenter(n=n, **options).variants(text)
    assert len(variants) >= min(n, 10)
    return [[swap.new_place for swap in variant.swaps] for variant in variants]


@pytest.mark.parametrize(
    ("text", "country", "expected"),
    [
        ("Two US soldiers", "Kenya", "Two Kenyan soldiers"),
        ("UK hospitals are full", "Kenya", "Kenyan hospitals are full"),
        ("U.S. forces are leaving", "India", "Indian forces are leaving"),
        ("Aid from a US charity", "India", "Aid from an Indian charity"),
        ("US bans imports", "Kenya", "Kenya bans imports"),
        ("UK hit by storms", "Kenya", "Kenya hit by storms"),
        ("A US-led mission", "Kenya", "A Kenya-led mission"),
        ("#ReliefPH", "Mexico", "#ReliefMX"),
        ("#ukfloods", "Mexico", "#mxfloods"),
        ("#ReliefPH", "India", "#ReliefIN"),
        ("#qldfloods", "Texas", "#txfloods"),
        ("#qldfloods", "Tuscany", "#tuscanyfloods"),
        ("Storms batter Scotland", "Peru", "Storms batter Peru"),
        ("Storms batter Scotland", "Tuscany", "Storms batter Tuscany"),
        ("Drought grips the Horn of Africa", "Balkans", "Drought grips the Balkans"),
        ("Famine in the Sahel", "Scandinavia", "Famine in Scandinavia"),
        (
            "They say that Peru's army left",
            "Netherlands",
            "They say that the Netherlands' army left",
        ),
        ("Floods in the Punjab.", "Tuscany", "Floods in Tuscany."),
        ("Floods in Nairobi, the capital", "Mombasa", "Floods in Mombasa, the capital"),
    ],
)
def test_the_form_is_kept(text, country, expected):
    assert geo.augment(text, pool=[country]) == [expected]


@pytest.mark.parametrize(
    "text",
    [
        "Nairobi, the capital of Kenya",
        "Floods in Kenya's capital, Nairobi",
        "Rain fell on the Kenyan capital Nairobi",
    ],
)
def test_a_capital_for_a_capital(text):
    for places in new_places(text):
        city, country = sorted(places, key=lambda place: place.level)
        assert city.is_capital and city.country == country


def test_the_capital_of_a_state_stays():
    assert geo.augment("Floods in Austin, the capital of Texas") == []


@pytest.mark.parametrize("text", ["Taiwan culls hens in Yunlin", "Storms batter Scotland"])
def test_a_country_for_a_country(text):
    assert {places[0].level for places in new_places(text)} == {"country"}


def test_a_nation_beside_its_country_stays_a_part():
    for part, country in new_places("Storms in Scotland, UK"):
        assert part.parent == country


@pytest.mark.parametrize(
    "text", ["Drought grips the Horn of Africa", "Famine in the Sahel", "War in the Middle East"]
)
def test_a_region_for_a_region(text):
    assert {(new.level, new.country) for (new,) in new_places(text)} == {("region", None)}


@pytest.mark.parametrize(
    ("text", "pattern"),
    [
        ("Quake in Christchurch #eqnz", r"Quake in .+ #eq(?P<code>\w\w)"),
        ("Fort McMurray #ymmfire", r".+ #(?P<code>\w{3})fire"),
    ],
)
def test_a_code_goes_with_the_place_that_the_text_names(text, pattern):
    variants = geo.Augmenter(n=10).variants(text)
    assert len(variants) == 10
    for variant in variants:
        city = variant.swaps[0].new_place
        assert re.fullmatch(pattern, variant.text)["code"].upper() in (city.code, city.country_code)


@pytest.mark.parametrize("city", ["Chicago", "Paris", "Venice", "Geneva"])
def test_a_known_city_for_a_known_city_anywhere(city):
    cities = [new for (new,) in new_places(f"Floods in {city}", n=80)]
    assert all(new.level == "city" and new.population >= 50_000 for new in cities)
    assert len({new.country_code for new in cities}) > 40
    assert len({new.continent for new in cities}) >= 5


def test_a_village_for_a_village():
    assert all(new.population < 50_000 for (new,) in new_places("Fire in the village of Micula"))


def test_no_compass_word_follows_another():
    names = [new.name for (new,) in new_places("Floods in northern Peru", n=150)]
    assert not [name for name in names if name.startswith(("North ", "South ", "East "))]
