"""Words that look like a settlement and are none."""

import pytest

import geonlplify as geo


@pytest.mark.parametrize(
    "text",
    [
        "African swine fever",
        "West Nile virus",
        "Newcastle disease",
        "Rift Valley fever",
        "Japanese encephalitis",
        "Marburg virus kills two",
        "#AfricanSwineFever",
        "Hurricane Irma",
        "#HurricaneFlorence",
        "Tropical Storm Victoria",
        "the New York Times reports",
        "Dead eagle found - The Copenhagen Post",
        "Cull begins - Irish Farmers Journal",
        "Birds culled in the ... - Irish Independent",
        "New record out - Brooklyn Vegan",
        "Pigs culled - Xinhua",
        "Old tools found at Jug Bay",
        "Halo over the national park",
        "Storm Florence hit",
        "Hurricanes Katrina and Florence",
        "He speaks French",
        "Mr. Big-Bad-And-Macho is back",
        "Fire in a club in southern Brazi...",
        "Più soldi del Papa",
        "Quake off the Pacific Coast",
        "a peculiar film , and eastwood knows it",
        '<a href="/news/Kenya">',
        "Paris Hilton tweeted",
        "nice turkey dinner",
        "Bird Flu Found in Turkey Flock",
        "Reading the news",
        "help us",
        "#helpus",
        "OK, IN we go",
        "9 morti e tanta distruzione",
        "Un don à la Ville de demain",
        "#PrayForThem",
        "The train was rounding a ri...",
        "A storm in the Gulf of Mexico",
    ],
)
def test_left_alone(text):
    assert geo.find_places(text) == []
    assert geo.geonlplify(text) == text


@pytest.mark.parametrize(
    "text",
    [
        "Ash falls from Etna",
        "Lava pours from Taal",
        "Mount Kinabalu",
        "Climbers reach Mt. Kenya",
        "Houston Street",
        "A fire on Nordland Avenue",
        "Oil in the Gulf of Alaska",
        "the Zaire strain",
        "the Brazil variant",
        "Turkey prices soar after the cull",
        "Turkey exports fall as bird flu spreads",
        "She keeps a French poodle",
        "It was translated into Greek for the trial",
        "He blamed the PR firm",
        "The fine is a million New Taiwan dollars",
        "It was reported by the Kansas City Star and others",
        "The bill would protect Gold Butte from mining",
        '"We appreciate that," Markham said.',
        "They lost their first child, Hailey, in the spring",
        "The Pan American Health Organization sent a letter",
        "Congo fever kills two",
        "Hostages run from the Lindt Cafe",
        "Peabody closing its coal mine",
        "every actor who did not appear in gosford park",
        "it may not be cutting edge indie filmmaking",
        "charlotte sometimes is a gem",
        "over the years , hollywood has found a formula",
        "The struggle goes on long after their deaths - Balkan Insight",
    ],
)
def test_no_variant(text):
    assert geo.augment(text) == []
    assert geo.augment(text, strategy="generalization") == []


@pytest.mark.parametrize(
    ("text", "swapped"),
    [
        ("Marburg kills two in Ghana", ["Ghana"]),
        ("DANA floods in Valencia", ["Valencia"]),
        ("Floods in Marburg", ["Marburg"]),
        ("Turkey reports bird flu", ["Turkey"]),
        ("Bird flu spreads in Turkey", ["Turkey"]),
        ("Turkey earthquake kills dozens", ["Turkey"]),
        ("Floods in High River Alberta", ["High River", "Alberta"]),
        ("houston is flooded", ["houston"]),
        ("UPDATE - Chile Declares Curfew", ["Chile"]),
        ("JUST IN - Peru Closes Border", ["Peru"]),
        ("Manchester is flooded.", ["Manchester"]),
        ("Tallahassee has opened two shelters.", ["Tallahassee"]),
    ],
)
def test_only_the_places_change(text, swapped):
    (variant,) = geo.Augmenter().variants(text)
    assert [str(swap).partition(" → ")[0] for swap in variant.swaps] == swapped


def test_a_doubtful_name_does_not_hold_its_country_back():
    (variant,) = geo.augment("Hollywood is loved in the US", pool=["Peru"])
    assert variant == "Hollywood is loved in Peru"
