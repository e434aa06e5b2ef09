import re
import unicodedata

import pytest

import geonlplify as geo
from geonlplify.gazetteer import world


def variants(text, **options):
    found = geo.Augmenter(n=15, **options).variants(text)
    assert found, f"no variant of {text!r}"
    return found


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


@pytest.mark.parametrize(
    "text", ["Quake in Sichuan province", "Fire in Boulder County", "Rain in the state of Texas"]
)
def test_a_type_word_is_never_doubled(text):
    types = "province|state|region|county|district|department|municipality|prefecture|governorate"
    for variant in geo.Augmenter(n=200).variants(text):
        assert len(re.findall(rf"\b({types})\b", variant.text.lower())) <= 1


def test_an_unknown_name_is_swapped_only_with_a_cue():
    assert geo.augment("Aid left Zzyqville for Kenya.", pool=["Peru"]) == [
        "Aid left Zzyqville for Peru."
    ]
    for district, country in (each.swaps for each in variants("Floods in Zzyq district, Kenya")):
        assert (district.new_place.level, district.new_place.country) == (
            "county",
            country.new_place,
        )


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


def test_protected_terms_stay():
    text = "The Kenya Relief Fund helps Peru #KenyaReliefFund"
    expected = "The Kenya Relief Fund helps Chile #KenyaReliefFund"
    assert geo.augment(text, protect=["kenya relief fund"], pool=["Chile"]) == [expected]
    assert geo.augment("Vision 2030 was published", strategy="time", protect="Vision 2030") == []
