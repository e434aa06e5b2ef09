import re
import unicodedata

import pytest

import geonlplify as geo
from geonlplify.gazetteer import world


def variants(text, **options):
    found = geo.Augmenter(n=15, **options).variants(text)
    assert found, f"no variant of {text!r}"
    return found


def test_one_place_gets_one_replacement_in_every_form():
    text = "Floods hit Chennai, India; an Indian ship is coming #ChennaiFloods"
    for variant in variants(text, pool=["Kenya"]):
        match = re.fullmatch(
            r"Floods hit (.+), Kenya; a Kenyan ship is coming #(\w+)Floods", variant.text
        )
        assert re.sub(r"\W", "", match[1]).lower() == match[2].lower()
        assert variant.swaps[0].new_place.country_code == "KE"


def test_a_repeated_name_gets_one_replacement():
    for variant in variants("New York flooded. New York needs boats."):
        assert re.fullmatch(r"(The )?(.+) flooded\. (The )?\2 needs boats\.", variant.text)


def test_distinct_places_stay_distinct_and_none_is_an_original():
    pool = ["Nigeria", "Niger", "Brazil", "Peru"]
    assert set(geo.augment("Nigeria sent aid to Niger.", pool=pool, n=9)) == {
        "Brazil sent aid to Peru.",
        "Peru sent aid to Brazil.",
    }


@pytest.mark.parametrize(
    "text",
    [
        "Tornado in Paris, Texas",
        "Fire in Sydney, NSW",
        "Storm in Austin, TX",
        "Quake in Chengdu, Sichuan province",
    ],
)
def test_containment_stays_true(text):
    for city, state in (variant.swaps for variant in variants(text)):
        assert (city.new_place.level, city.new_place.state) == ("city", state.new_place)


def test_a_continent_moves_with_its_country():
    for variant in variants("Kenya is the worst hit in Africa"):
        country, continent = (swap.new_place for swap in variant.swaps)
        assert world().contains(continent.row, country.row)


def test_a_code_stays_a_code():
    for variant in variants("Storm in Austin, TX", pool=["Canada", "Australia"]):
        assert variant.text.endswith(f", {variant.swaps[1].new_place.code}")


def test_only_the_free_standing_name_changes():
    text = "3,000  fled Lyon!! http://t.co/Lyon @LyonFire &amp; a@lyon.fr www.lyon.fr lyon.com/Lyon"
    assert geo.augment(text, pool=["Mombasa"]) == [text.replace("fled Lyon", "fled Mombasa")]


@pytest.mark.parametrize(
    "name",
    [
        "Sao Paulo",
        "São Paulo",
        unicodedata.normalize("NFD", "São Paulo"),
        "Rio de Janeiro",
        "St. Louis",
        "Port-au-Prince",
    ],
)
@pytest.mark.parametrize("frame", ["{}", "Floods in {} today", "🌊🌊 {} 🙏"])
def test_a_name_is_swapped_whole(name, frame):
    assert geo.augment(frame.format(name), pool=["Mombasa"]) == [frame.format("Mombasa")]


@pytest.mark.parametrize(
    ("text", "check"), [("FLOODS IN CHENNAI", str.isupper), ("#qldfloods", str.islower)]
)
def test_case_is_kept(text, check):
    assert all(check(variant.text) for variant in variants(text))


def test_an_unknown_name_is_swapped_only_with_a_cue():
    assert geo.augment("Aid left Zzyqville for Kenya.", pool=["Peru"]) == [
        "Aid left Zzyqville for Peru."
    ]
    for district, country in (each.swaps for each in variants("Floods in Zzyq district, Kenya")):
        assert (district.new_place.level, district.new_place.country) == (
            "county",
            country.new_place,
        )


def test_protected_terms_stay():
    text = "The Kenya Relief Fund helps Peru #KenyaReliefFund"
    expected = "The Kenya Relief Fund helps Chile #KenyaReliefFund"
    assert geo.augment(text, protect=["kenya relief fund"], pool=["Chile"]) == [expected]
    assert geo.augment("Vision 2030 was published", strategy="time", protect="Vision 2030") == []
