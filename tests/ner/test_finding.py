import pandas as pd
import pytest

import geonlplify as geo
from geonlplify.gazetteer import world
from geonlplify.gazetteer.names import named_place


def test_a_mention_has_its_offsets_form_and_place():
    text = "🌊 Nepali crews reach Kathmandu #PrayForNepal"
    found = geo.find_places(text)
    assert [(m.text, m.form, m.place.level) for m in found] == [
        ("Nepali", "demonym", "country"),
        ("Kathmandu", "name", "city"),
        ("Nepal", "hashtag", "country"),
    ]
    assert all(text[m.start : m.end] == m.text for m in found)
    city = found[1].place
    assert (city.country_code, city.geonames_id, city.country.name) == ("NP", 1283240, "Nepal")
    assert (city.latitude, city.longitude) == pytest.approx((27.7, 85.3), abs=0.05)
    assert city.population > 1_000_000


def test_several_texts_give_several_lists():
    found = geo.find_places(pd.Series(["Floods in Peru", None, "", "Floods in Chile"]))
    assert [[m.text for m in mentions] for mentions in found] == [["Peru"], [], [], ["Chile"]]
    assert geo.find_places([]) == []


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Floods in the USA", "United States"),
        ("Floods in Bombay", "Mumbai"),
        ("Floods in Bavaria", "Bavaria"),
        ("Floods in NSW", "New South Wales"),
        ("Floods in Calif. today", "California"),
        ("Alluvione in Sardegna", "Sardinia"),
        ("Hochwasser in München", "Munich"),
        ("Terremoto en Filipinas", "Philippines"),
        ("Floods in Trinidad &amp; Tobago", "Trinidad and Tobago"),
        ("Typhoon nears Mindanao", "Mindanao"),
        ("N. Korean media report floods", "North Korea"),
        ("#yycflood", "Calgary"),
        ("#abflood", "Alberta"),
        ("#okwx", "Oklahoma"),
        ("#prayforboston", "Boston"),
        ("#newyorkfloods", "New York City"),
    ],
)
def test_names_as_people_write_them(text, expected):
    assert [m.place.name for m in geo.find_places(text)] == [expected]


@pytest.mark.parametrize(
    ("text", "options", "expected"),
    [
        ("Floods in Paris", {}, "FR"),
        ("Floods in Paris, Texas", {}, "US"),
        ("Floods in Paris", {"countries": ["US"]}, "US"),
        ("Floods in London, Ontario", {}, "CA"),
        ("Floods in Georgia and Alabama", {}, "US"),
        ("Floods in Georgia reach Tbilisi", {}, "GE"),
        ("Floods in the state of Georgia", {}, "US"),
        ("Floods in Punjab", {"countries": "India"}, "IN"),
        ("Floods hit a Maryland county", {}, "US"),
    ],
)
def test_context_resolves_a_name(text, options, expected):
    assert geo.find_places(text, **options)[0].place.country_code == expected


def test_own_places_and_aliases():
    camp = geo.Place("Camp Zzyq", "city", "KE")
    places = {"the Big Easy": "New Orleans", "Camp Zzyq": camp}
    found = geo.find_places("From The Big Easy to camp zzyq #CampZzyqStrong", places=places)
    assert [(m.text, m.place.name) for m in found] == [
        ("The Big Easy", "New Orleans"),
        ("camp zzyq", "Camp Zzyq"),
        ("CampZzyq", "Camp Zzyq"),
    ]
    assert geo.augment("Floods in Camp Zzyq", places=[camp], strategy="generalization") == [
        "Floods in Kenya"
    ]


def test_no_replacement_is_an_everyday_word():
    for name in "Reading", "Nice", "Mobile", "Split", "Bath", "Surprise", "Turkey":
        assert not world().replaces[named_place("name", name).row]


def test_a_notebook_shows_marked_and_escaped_text():
    text = "<script>x</script> Floods in Peru"
    for shown in geo.find_places(text), geo.Augmenter(pool=["Chile"]).variants(text):
        html = shown._repr_html_()
        assert "&lt;script&gt;" in html and "<script>" not in html
        assert ">Peru</mark>" in html or ">Chile</mark>" in html
