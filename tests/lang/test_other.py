import pytest

import geonlplify as geo


@pytest.mark.parametrize(
    ("text", "pool", "expected"),
    [
        ("Overstroming in Duitsland", "France", ["Overstroming in Frankrijk"]),
        ("tulong mula sa Japan", "United States", ["tulong mula sa Estados Unidos"]),
        ("Banjir besar terjadi di Jepang", "Germany", ["Banjir besar terjadi di Jerman"]),
        # The new name would need an article, and the old one has one.
        ("Overstroming in Duitsland", "United States", []),
        ("Er is een overstroming in de Verenigde Staten", "France", []),
        ("Overstroming in Duitsland", "Cuba", []),
        ("Het Duitsland-beleid is niet goed", "France", []),
        ("Er is een grote brand in Antwerpen", "France", []),
        ("ingat po kayong lahat #PrayForJapan", "Spain", []),
        # Endings and cases depend on the name.
        ("Ankara'da deprem oldu", "France", []),
        ("Japonya için yardım çok önemli", "France", []),
        ("Polska jest gotowa na pomoc", "France", []),
        ("Россия отправила помощь пострадавшим", "France", []),
    ],
)
def test_only_what_can_be_spelt_is_swapped(text, pool, expected):
    assert geo.augment(text, pool=[pool]) == expected


def test_a_town_becomes_its_country_in_that_language():
    assert geo.augment("Er is een grote brand in Antwerpen", strategy="generalization") == [
        "Er is een grote brand in België"
    ]
    assert geo.augment("Overstroming in Duitsland", strategy="specialization") == []
    assert geo.augment("Ankara'da deprem oldu", strategy="generalization") == []


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Ankara'da deprem oldu", "[PLACE]'da deprem oldu"),
        ("Overstroming in Duitsland", "Overstroming in [PLACE]"),
        ("Россия отправила помощь пострадавшим", "[PLACE] отправила помощь пострадавшим"),
        (
            "Bato at buhangin ang dala ng baha sa Marikina",
            "Bato at buhangin ang dala ng baha sa [PLACE]",
        ),
    ],
)
def test_what_is_surely_a_place_is_masked(text, expected):
    assert geo.PlaceMasker().transform([text]) == [expected]


def test_a_hashtags_code_is_swapped_in_any_language():
    text = "Kailangan ng tulong ang mga tao sa amin #ReliefPH"
    assert geo.augment(text, pool=["Mexico"]) == [text.replace("PH", "MX")]
