import re
from collections import Counter
from datetime import datetime

import pandas as pd
import pytest
from geopy.distance import great_circle
from sklearn.base import clone
from sklearn.feature_extraction.text import CountVectorizer
from sklearn.pipeline import make_pipeline

import geonlplify as geo
from geonlplify.gazetteer import world


def new_places(text, n=30, **options):
    found = geo.Augmenter(n=n, **options).variants(text)
    assert found
    return [variant.swaps[0].new_place for variant in found]


def km(a, b):
    return great_circle((a.latitude, a.longitude), (b.latitude, b.longitude)).km


def test_specialization_stays_in_the_country_unless_told():
    cities = new_places("Kenya issues alert", strategy="specialization")
    assert {(city.level, city.country_code) for city in cities} == {("city", "KE")}
    cities = new_places("Kenya issues alert", strategy="specialization", scope="world")
    assert len({city.country_code for city in cities}) > 10


def test_specialization_keeps_the_country_around_a_city():
    assert geo.augment("Floods in Chennai, India", strategy="specialization") == []


def test_a_pool_limits_replacements():
    assert {
        city.country_code for city in new_places("Floods in Lyon", pool=["Kenya", "Uganda"])
    } == {"KE", "UG"}
    assert {city.state.name for city in new_places("Floods in Lyon", pool=["Bavaria"])} == {
        "Bavaria"
    }
    assert geo.augment("Floods in Peru", pool=["Turkey"]) == ["Floods in Turkey"]


def test_a_pool_that_falls_short_gives_no_variant():
    assert geo.augment("Peru sent aid to Chile", pool=["Kenya"]) == []
    assert geo.augment("Floods in Lyon, France", pool=["Bavaria"]) == []
    assert geo.augment("Floods in Lyon", strategy="generalization", pool=["Kenya"]) == []


def test_the_world_pool_is_spread_over_its_regions():
    subregion = dict(zip(world().country_codes, world().country_subregion, strict=True))
    shares = Counter(subregion[city.country_code] for city in new_places("Floods in Lyon", n=400))
    assert len(shares) >= 17 and max(shares.values()) < 0.15 * 400


def test_the_corpus_pool_deals_places_across_labels():
    table = pd.DataFrame(
        [
            (f"{label} number {n} in {place}", label)
            for n in range(20)
            for place, label in [("Peru", "Quake"), ("Kenya", "Flood")]
        ],
        columns=["text", "label"],
    )
    added = geo.augment(table, pool="corpus", keep_original=False)
    assert set(zip(added["label"], added["geo_swaps"], strict=True)) == {
        ("Quake", "Peru → Kenya"),
        ("Flood", "Kenya → Peru"),
    }


def test_independent_draws():
    variants = geo.Augmenter(coherent=False, n=10).variants("Peru flooded. Peru needs boats.")
    assert any(
        first.new_place != second.new_place for first, second in (each.swaps for each in variants)
    )


def test_levels_limit_what_is_swapped_and_containment_holds():
    text = "Floods in Chennai, India"
    assert {city.country_code for city in new_places(text, levels=["city"])} == {"IN"}
    assert geo.augment(text, levels=["country"]) == []


@pytest.mark.parametrize(("least", "most"), [(None, 150), (8000, None), (500, 900)])
def test_distance(least, most):
    [lyon] = (mention.place for mention in geo.find_places("Floods in Lyon"))
    for city in new_places("Floods in Lyon", min_km=least, max_km=most):
        assert (least or 0) - 1 <= km(lyon, city) <= (most or 30_000) + 1


def test_a_nearby_swap_keeps_its_country():
    assert all(
        text.endswith(", India")
        for text in geo.augment("Floods in Chennai, India", max_km=200, n=5)
    )


def test_neighbours():
    names = {country.name for country in new_places("Floods in Kenya", neighbours=True)}
    assert names == {"Ethiopia", "Somalia", "South Sudan", "Tanzania", "Uganda"}
    [lyon] = (mention.place for mention in geo.find_places("Floods in Lyon"))
    assert all(km(lyon, city) < 30 for city in new_places("Floods in Lyon", neighbours=True))


def test_mask():
    text = "An Indian ship left the Philippines for Paris, Texas #PrayForNepal"
    expected = "A [PLACE] ship left [PLACE] for [PLACE], [PLACE] #PrayForPLACE"
    assert geo.augment(text, strategy="mask") == [expected]
    assert geo.PlaceMasker().transform([text, "No place", None]) == [expected, "No place", None]


def test_the_masker_is_a_pipeline_step():
    pipeline = clone(make_pipeline(geo.PlaceMasker("somewhere"), CountVectorizer()))
    assert set(pipeline.fit(["Floods in Peru"])[-1].vocabulary_) == {"floods", "in", "somewhere"}


def test_time_keeps_order_format_and_weekdays():
    text = "On Monday, June 3, 2013 some 2018 hens died; the cull ended 2013-06-05."
    variants = geo.augment(text, strategy="time", n=40)
    assert len(variants) == 40
    for variant in variants:
        match = re.fullmatch(r"On Monday, (.+) some 2018 hens died; the cull ended (.+)\.", variant)
        first, second = (
            datetime.strptime(match[1], "%B %d, %Y"),
            datetime.strptime(match[2], "%Y-%m-%d"),
        )
        assert first.weekday() == 0 and (second - first).days == 2 and len(match[2]) == 10


def test_time_moves_years_together():
    variants = geo.augment(
        "Worse than in 2011: on Friday 25 January 2013 #flood2013", strategy="time", n=5
    )
    assert variants
    for variant in variants:
        before, year, tag = map(int, re.findall(r"\d{4}", variant))
        assert (year - before, tag) == (2, year) and datetime(year, 1, 25).weekday() == 4


@pytest.mark.parametrize(
    "text",
    [
        "2018 hens",
        "death toll rises to 2015",
        "between 1900 and 2000 people died",
        "Call 1800 2019",
        "On 4 March, and again on the 6th",
        "over 2000 were hurt",
        "2018 wild birds",
        "$2015",
        "3 may die",
        "http://a.b/2013/06/03",
        "12018",
        "2,018",
    ],
)
def test_time_leaves_counts(text):
    assert geo.augment(text, strategy="time") == []


def test_ordinals_follow_the_day():
    for variant in geo.augment("It began on the 3rd of June", strategy="time", n=60):
        day, suffix = re.search(r"(\d+)(\w\w)", variant).groups()
        assert suffix == {
            "1": "st",
            "21": "st",
            "31": "st",
            "2": "nd",
            "22": "nd",
            "3": "rd",
            "23": "rd",
        }.get(day, "th")


def test_strategies_combine():
    text = "Floods hit Lyon in 2013"
    variants = geo.Augmenter(
        ["generalization", geo.Mask(placeholder="X"), "spatial_synonym"]
    ).variants(text)
    assert [variant.strategy for variant in variants] == ["generalization", "mask", "equivalence"]
    [both] = geo.augment(text, strategy="equivalence+time", pool=["Mombasa"])
    assert re.fullmatch(r"Floods hit Mombasa in (?!2013)\d{4}", both)
