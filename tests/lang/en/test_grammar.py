import re

import pytest

import geonlplify as geo


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        (
            "2 Cases of Powassan Virus Confirmed in New Jersey",
            "2 Cases of Powassan Virus Confirmed in the United States",
        ),
        ("Tornado in Paris, Texas", "Tornado in the United States"),
        ("Smoke over Melbourne", "Smoke over Australia"),
        ("Floods in Chennai, India", "Floods in India"),
        ("Floods in Chennai (India) today", "Floods in India today"),
        ("Rain in Lyon and Marseille", "Rain in France"),
        ("Fire in the city of Lyon", "Fire in France"),
        ("Quake in Sichuan province", "Quake in China"),
        ("Fires in northern Colorado", "Fires in the northern United States"),
        ("Bird flu found in Co Antrim", "Bird flu found in the United Kingdom"),
        ("Floods in Texas kill two", "Floods in the United States kill two"),
        ("Texas needs boats", "The United States needs boats"),
        ("Floods in the Indian state of Kerala", "Floods in India"),
        ("Japan's capital Tokyo shakes", "Japan shakes"),
        ("Rain in Paris, the capital of France", "Rain in France"),
        ("Floods in Hubei and Hunan provinces", "Floods in China"),
        ("Storm in Washington, D.C.", "Storm in the United States."),
        ("Texans are leaving", "Americans are leaving"),
        ("Terremoto en Chicago", "Terremoto en Estados Unidos"),
        ("Alluvione a Rotterdam", "Alluvione nei Paesi Bassi"),
    ],
)
def test_generalization(text, expected):
    assert geo.augment(text, strategy="generalization") == [expected]


@pytest.mark.parametrize(
    ("text", "country", "expected"),
    [
        ("Storm hits the UK.", "France", "Storm hits France."),
        ("Storm hits the U.S.", "France", "Storm hits France."),
        ("Storm\xa0hits\xa0the\xa0UK.", "France", "Storm\xa0hits\xa0France."),
        ("The Bahamas are flooded", "Spain", "Spain is flooded"),
        ("THE PHILIPPINES DON'T HAVE WATER", "Spain", "SPAIN DOESN'T HAVE WATER"),
        ("The Bahamas are flooded", "Philippines", "The Philippines are flooded"),
        ("Homes in the Bahamas are flooded", "Spain", "Homes in Spain are flooded"),
        ("The UK won’t help", "Spain", "Spain won’t help"),
        ("Spain isn't ready", "Netherlands", "The Netherlands isn't ready"),
        ("The UK is flooded", "France", "France is flooded"),
        ("Storm hits the U.S. and moves on", "France", "Storm hits France and moves on"),
        ("The US government is slow", "France", "The French government is slow"),
        ("How The US Compares", "France", "How France Compares"),
        ("Peru's army arrived.", "Philippines", "The Philippines' army arrived."),
        ("The Philippines' army arrived.", "Peru", "Peru's army arrived."),
        ("Floods in Peru", "Netherlands", "Floods in the Netherlands"),
        ("FLOODS IN PERU", "Netherlands", "FLOODS IN THE NETHERLANDS"),
        ("FLOODS IN THE UK", "Peru", "FLOODS IN PERU"),
        ("Aid for the Peru quake", "Philippines", "Aid for the Philippines quake"),
        ("Aid for flood-hit Peru", "Philippines", "Aid for flood-hit Philippines"),
        ("Floods in #Peru", "Philippines", "Floods in the #Philippines"),
        ("Floods in the #Philippines", "Peru", "Floods in #Peru"),
        ("A Kenyan ship sank", "India", "An Indian ship sank"),
        ("an Indian ship sank", "Uganda", "a Ugandan ship sank"),
        ("Two Canadians were rescued", "Kenya", "Two Kenyans were rescued"),
        ("Two Canadians were rescued", "Japan", "Two Japanese people were rescued"),
        ("Aid for Germans", "Philippines", "Aid for Filipinos"),
        ("An Italian died", "France", "A French national died"),
        ("The French are fleeing", "Kenya", "The Kenyans are fleeing"),
        ("Rain in the northern Philippines.", "Peru", "Rain in northern Peru."),
        ("The flood-hit Philippines needs aid", "Peru", "Flood-hit Peru needs aid"),
        ("Floods in the Republic of Congo", "Peru", "Floods in Peru"),
        ("pray for nepal", "Costa Rica", "pray for costa rica"),
        ("#prayfornepal", "Costa Rica", "#prayforcostarica"),
        ("#PrayForNepal", "Costa Rica", "#PrayForCostaRica"),
        ("#PRAYFORNEPAL", "Peru", "#PRAYFORPERU"),
        ("#Pray_For_Nepal #Nepal2015", "Peru", "#Pray_For_Peru #Peru2015"),
        ("#PrayForThePhilippines", "Peru", "#PrayForPeru"),
        ("#RescuePH", "Peru", "#RescuePE"),
        (
            "Sube la cifra de muertos en Guatemala",
            "Philippines",
            "Sube la cifra de muertos en Filipinas",
        ),
    ],
)
def test_grammar_and_case(text, country, expected):
    assert geo.augment(text, pool=[country]) == [expected]


@pytest.mark.parametrize(
    "text", ["Quake in Sichuan province", "Fire in Boulder County", "Rain in the state of Texas"]
)
def test_a_type_word_is_never_doubled(text):
    types = "province|state|region|county|district|department|municipality|prefecture|governorate"
    for variant in geo.Augmenter(n=200).variants(text):
        assert len(re.findall(rf"\b({types})\b", variant.text.lower())) <= 1


@pytest.mark.parametrize(
    ("text", "new", "expected"),
    [
        ("It hurt 4 U.S. service members", "Kenya", "It hurt 4 Kenyan service members"),
        ("Two New Zealand soldiers came home", "Kenya", "Two Kenyan soldiers came home"),
        (
            "It sells to schools, Belgium, Google and others",
            "Philippines",
            "It sells to schools, the Philippines, Google and others",
        ),
        ("Snow falls in Bavaria", "Silesian", "Snow falls in the Silesian Voivodeship"),
        (
            "She is from the province of Batna",
            "South Moravian",
            "She is from the South Moravian Region",
        ),
    ],
)
def test_adjectives_stand_only_before_a_noun(text, new, expected):
    assert geo.augment(text, pool=[new], language="en") == [expected]
