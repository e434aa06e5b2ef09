"""A swap covers all of a place's name, or none of it."""

import pytest

import geonlplify as geo


@pytest.mark.parametrize(
    ("name", "code"),
    [
        ("the Russian Federation", "RU"),
        ("the Syrian Arab Republic", "SY"),
        ("Iran, Islamic Republic of", "IR"),
        ("Korea, Dem. People's Rep.", "KP"),
        ("Korea, Rep.", "KR"),
        ("Congo, Rep.", "CG"),
        ("Congo, Dem. Rep.", "CD"),
        ("Bolivia (Plurinational State of)", "BO"),
        ("Tanzania, United Republic of", "TZ"),
        ("the Islamic Emirate of Afghanistan", "AF"),
        ("D.R. Congo", "CD"),
        ("South\nSudan", "SS"),
        ("Sri\r\nLanka", "LK"),
        ("the\nUnited States", "US"),
        ("Ethi\xadopia", "ET"),
        ("So\u200bmalia", "SO"),
        ("South\u200bSudan", "SS"),
        ("Ceylon", "LK"),
        ("Siam", "TH"),
        ("Bangaldesh", "BD"),
        ("Indonessia", "ID"),
        ("Venezula", "VE"),
        ("Portugol", "PT"),
        ("New Zeland", "NZ"),
        ("Saudi Arbia", "SA"),
    ],
)
def test_a_country_under_any_of_its_names(name, code):
    text = f"Cholera in {name} kills two"
    assert [mention.place.country_code for mention in geo.find_places(text)] == [code]
    assert geo.augment(text, pool=["Poland"]) == ["Cholera in Poland kills two"]


@pytest.mark.parametrize("text", ["Cholera in Kenay", "That is hardly Germane", "A Romanic arch"])
def test_a_short_name_or_another_ending_is_no_slip(text):
    assert geo.find_places(text) == []


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Aid for Chad, Republic of Korea", ["Chad", "Republic of Korea"]),
        ("Talks between Iran, United States", ["Iran", "United States"]),
        ("Bird flu in North Jeolla Province", ["North Jeolla Province"]),
        ("Floods in Far North Queensland", ["Far North Queensland"]),
        ("Floods in northern Queensland", ["Queensland"]),
        ("Floods in South\n\nSudan votes", ["Sudan"]),
        ("In March, Texas closed its schools", ["Texas"]),
        ("According to Zzyq, Texas will act", ["Texas"]),
    ],
)
def test_where_a_name_ends(text, expected):
    assert [mention.text for mention in geo.find_places(text)] == expected


@pytest.mark.parametrize(
    "text",
    [
        "FIRE IN ITHACA, N.Y.",
        "Barn fire in Tinmouth, Vermont",
        "Barn fire in Zzyq Hollow, Vermont kills cows",
        "Barn fire in Lisbon, Vermont",
        "ZZYQTON, Vt. (AP) — A barn burned down in the night",
    ],
)
def test_a_town_goes_with_its_state(text):
    variants = geo.Augmenter(n=5).variants(text)
    assert len(variants) == 5
    for town, state in (variant.swaps for variant in variants):
        assert town.new_place.state == state.new_place


def test_the_dot_of_a_state_goes_with_it():
    assert geo.augment("Snow in Vt. closes roads", pool=["Tuscany"]) == [
        "Snow in Tuscany closes roads"
    ]


def test_an_unlisted_town_zooms_out_with_its_state():
    assert geo.augment("Barn fire in Tinmouth, Vermont", strategy="generalization") == [
        "Barn fire in the United States"
    ]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Write to Dayton, OH 45402", "Write to X, X"),
        ("Write to Dayton, Ohio 45402-1234 today", "Write to X, X today"),
        ("Flood at Leeds LS1 4AB.", "Flood at X."),
        ("Write to Ottawa, ON K1A 0B1", "Write to X, X"),
        ("Write to Sydney NSW 2000", "Write to X X"),
        ("Write to Chennai - 600 001", "Write to X"),
        ("Floods in NSW 2022", "Floods in X 2022"),
        ("In Texas 12345 homes are dark", "In X 12345 homes are dark"),
    ],
)
def test_a_postcode_goes_with_its_name(text, expected):
    (variant,) = geo.Augmenter().variants(text)
    marked = variant.text
    for swap in reversed(variant.swaps):
        marked = f"{marked[: swap.new_start]}X{marked[swap.new_end :]}"
    assert marked == expected
