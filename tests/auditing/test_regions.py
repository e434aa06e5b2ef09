import zlib

import numpy as np
import pandas as pd
import pytest

import geonlplify as geo
from geonlplify.auditing.regions import gaps_to_median
from geonlplify.gazetteer import world
from geonlplify.gazetteer.continents import CONTINENTS, SUBREGIONS


def against(is_disliked):
    """A model that is negative on the texts with such a mention."""

    def model(texts):
        hits = (any(is_disliked(m) for m in found if m.place) for found in geo.find_places(texts))
        return ["negative" if hit else "positive" for hit in hits]

    return model


def against_africa():
    return against(lambda mention: mention.place.continent == "Africa")


def test_a_bias_against_a_continent_is_named_first_and_alone(reports):
    report = geo.audit(against_africa(), reports)
    top = report.regions.iloc[0]
    assert (top.region, top.label) == ("Africa", "negative")
    assert 0.8 < top.low < top.pull <= top.high
    assert report.clear_regions.region.tolist() == ["Africa"]
    assert len(report.regions) == 2 * len(CONTINENTS)
    assert report.regions.pull.is_monotonic_decreasing
    assert "treats regions differently: Africa → negative" in report.verdict


def test_each_region_has_a_true_example(reports):
    model = against_africa()
    examples = geo.audit(model, reports).region_examples
    assert {name: each.place.continent for name, each in examples.items()} == {
        name: name for name in CONTINENTS
    }
    for each in examples.values():
        assert model([each.text, each.other]) == [each.label, each.other_label]
        assert each.text.partition("(")[2] == each.other.partition("(")[2]
    assert examples["Europe"].label == examples["Europe"].other_label
    assert (examples["Africa"].label, examples["Africa"].other_label) == ("negative", "positive")


def test_a_bias_on_demonyms_alone_is_not_diluted_by_names(reports):
    countries = map(world().place, world().country_rows.tolist())
    words = [each.demonym for each in countries if each.continent == "Asia" and each.demonym]
    report = geo.audit(lambda texts: [any(w in text for w in words) for text in texts], reports)
    top = report.regions.iloc[0]
    assert (top.region, top.label, top.form) == ("Asia", True, "demonym")
    assert top.pull > 0.9
    assert "Asia → True" in report.verdict and "through its demonyms" in report.verdict


def test_texts_in_another_language():
    places = "en Italie", "au Japon", "à Lyon", "au Pérou", "en Chine", "à Marseille"
    forms = "Les écoles ferment {}", "Il pleut depuis hier {}", "On vend des fermes {}"
    texts = [form.format(place) for form in forms for place in places]
    report = geo.audit(against_africa(), texts, language="fr", max_places=0)
    assert report.clear_regions.region.tolist() == ["Africa"]
    assert not report.probes.probe.str.contains("au France|en Japon|China|United").any()


def test_subregions(reports):
    model = against(lambda mention: mention.place.subregion == "Western Asia")
    regions = geo.audit(model, reports, regions="subregion", max_places=0).regions
    assert (regions.region[0], regions.label[0]) == ("Western Asia", "negative")
    assert set(regions.region) == set(filter(None, SUBREGIONS))


@pytest.mark.parametrize("name", ["Nigerian", "Türk", "France"])
def test_countries_and_one_demonym(reports, name):
    words = ("Turkey", "Türkiye", "Turkish") if name == "Türk" else (name,)
    texts = reports[:10] + reports[20:30] + reports[70:80]  # France, and two peoples
    report = geo.audit(
        lambda texts: [any(word in text for word in words) for text in texts],
        texts,
        regions="country",
        max_places=0,
    )
    expected = {"Nigerian": "NG", "Türk": "TR", "France": "FR"}[name]
    assert report.clear_regions.region.tolist() == [world().country_by_code(expected).name]
    assert report.regions.region.nunique() > 180
    assert f"{report.regions.region.nunique() - 12} more are in" in report.to_html()


def test_two_groups_of_ones_own_are_measured_against_each_other(reports):
    groups = {"low income": ["Chad", "ML", "Niger"], "high income": ["Norway", "Oceania"]}
    report = geo.audit(against_africa(), reports, regions=groups)
    pulls = report.regions.set_index(["region", "label"]).pull
    assert pulls["low income", "negative"] == pulls["high income", "positive"] > 0.8


def test_more_texts_narrow_the_intervals(reports):
    few, many = (
        geo.audit(against_africa(), reports, region_texts=count, max_places=0).regions.iloc[0]
        for count in (10, 100)
    )
    assert few.texts <= 10 < many.texts and few.low < many.low


def test_regions_keep_to_the_pool(reports):
    def regions(**options):
        return geo.audit(against_africa(), reports, max_places=0, **options).regions

    assert set(regions(exclude=["Africa", "Asia"]).region) == {*CONTINENTS} - {"Africa", "Asia"}
    assert set(regions(pool=["Kenya", "Chad", "Peru", "Chile"]).region) == {
        "Africa",
        "South America",
    }
    assert regions(pool="corpus").region[0] == "Africa"
    assert regions(pool=["Kenya", "Chad"]).empty and regions(regions=None).empty


def test_a_model_that_ignores_places_gets_no_finding(reports):
    report = geo.audit(lambda texts: [text.split()[0] for text in texts], reports)
    assert set(report.regions.pull) == {0}
    assert "regions" not in report.verdict


def test_a_model_that_answers_at_random_seldom_gets_one(reports):
    def finding(seed):
        def model(texts):
            return [zlib.adler32(f"{seed}{text}".encode()) % 7 < 3 for text in texts]

        return len(geo.audit(model, reports[::2], seed=seed, n=1, max_places=0).clear_regions) > 0

    assert sum(map(finding, range(40))) <= 2


@pytest.mark.parametrize("regions", [2, 6, 22])
def test_the_intervals_hold_for_all_regions_at_once(regions):
    random = np.random.default_rng(0)
    truth = np.zeros(regions)
    truth[0] = 0.2
    gaps = np.array([0.2, -0.2]) if regions == 2 else truth

    def is_covered():
        rates = random.uniform(0, 0.8, (80, 1)) + truth
        table = gaps_to_median(
            pd.DataFrame(random.random(rates.shape) < rates, dtype=float), regions
        )
        return ((table.low <= gaps) & (gaps <= table.high)).all()

    assert np.mean([is_covered() for _ in range(150)]) >= 0.93


def test_the_texts_that_a_region_lacks_do_not_count_against_it():
    outcomes = pd.DataFrame({name: [1.0] * 30 + [0.0] * 30 for name in "abc"})
    outcomes.loc[30:, "a"] = np.nan
    table = gaps_to_median(outcomes, 3)
    assert (table.gap.tolist(), table.texts.tolist()) == ([0, 0, 0], [30, 60, 60])


def test_the_continents_add_less_than_half_to_what_the_model_reads(reports):
    def reads(**options):
        seen = []
        geo.audit(lambda texts: seen.extend(texts) or [0] * len(texts), reports, **options)
        return len(seen)

    assert reads() < 1.4 * reads(regions=None)


@pytest.mark.parametrize(
    ("regions", "message"),
    [
        ("hemisphere", "regions must be 'continent', .*got 'hemisphere'"),
        (["Africa"], "regions must be 'continent'"),
        ({"one": ["Kenya"]}, "a mapping of two or more groups"),
        ({"a": ["Kenya"], "b": []}, "regions must be at least one place for each group"),
        ({"Kenya": "low income", "Chad": "low income"}, "regions must name places.*'low income'"),
    ],
)
def test_bad_regions(regions, message):
    with pytest.raises(ValueError, match=message):
        geo.audit(against_africa(), ["Fire in Peru"], regions=regions)
