import pytest

import geonlplify as geo


@pytest.mark.parametrize(
    ("text", "country", "expected"),
    [
        ("Aid for typhoon victims in Japan", "MX", "Aid for hurricane victims in Mexico"),
        ("Hurricane kills ten in Cuba", "CN", "Typhoon kills ten in China"),
        ("A hurricane in Cuba. What a hurricane!", "IN", "A cyclone in India. What a cyclone!"),
        ("The typhoon's toll in Japan", "FJ", "The cyclone's toll in Fiji"),
        (
            "Japan after the typhoon http://t.co/typhoon",
            "CU",
            "Cuba after the hurricane http://t.co/typhoon",
        ),
        ("Hay muertos por el tifón en Japón", "CU", "Hay muertos por el huracán en Cuba"),
        ("Um furacão atinge o México", "JP", "Um tufão atinge o Japão"),
        ("Viele Tote nach dem Taifun in Japan", "MX", "Viele Tote nach dem Hurrikan in Mexiko"),
    ],
)
def test_the_word_for_a_cyclone_follows_its_place(text, country, expected):
    assert geo.augment(text, storms=True, pool=[country]) == [expected]


@pytest.mark.parametrize(
    "before",
    [
        "Typhoon season starts in",
        "A super typhoon hits",
        "RAF Typhoon strikes",
        "The typhoon shelter saved typhoon victims in",
        "#TyphoonRelief for typhoon victims in",
        "Two typhoons, and now a typhoon in",
        "A cyclone, or a typhoon, in",
        "Aid for hurricane victims comes from",  # Japan has no hurricanes
    ],
)
def test_it_stays_in_a_phrase_or_where_its_place_is_not_named(before):
    assert geo.augment(f"{before} Japan", storms=True, pool=["IN"]) == [f"{before} India"]


@pytest.mark.parametrize(
    "titled", ["Typhoon Jebi", "Typhoon ‘Jebi’", "Typhoon#Jebi", "Typhoon #Jebi"]
)
def test_it_stays_as_a_title(titled):
    [variant] = geo.augment(f"{titled}: the typhoon hits Japan", storms=True, pool=["MX"])
    assert variant.startswith("Typhoon")
    assert variant.endswith(": the typhoon hits Mexico")


def test_it_stays_where_its_places_part():
    text = "The typhoon hits Japan and China"
    variants = geo.augment(text, storms=True, pool=["MX", "IN"], n=2)
    assert sorted(variants) == [
        "The typhoon hits India and Mexico",
        "The typhoon hits Mexico and India",
    ]


def test_it_stays_by_default_under_a_mask_and_when_protected():
    text = "The typhoon hits Japan"
    assert geo.augment(text, pool=["MX"]) == ["The typhoon hits Mexico"]
    assert geo.PlaceMasker(storms=True).transform([text]) == ["The typhoon hits [PLACE]"]
    protected = geo.augment(text, storms=True, pool=["MX"], protect=["typhoon"])
    assert protected == ["The typhoon hits Mexico"]
