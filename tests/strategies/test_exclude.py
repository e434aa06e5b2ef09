import pickle

import pandas as pd
import pytest

import geonlplify as geo
from geonlplify.cli import main

TEXTS = [
    "Cholera spreads in Poland",
    "Polish troops were seen",
    "Pray for #Poland and #PolandFloods",
    "Shelling near Krakow, Poland",
    "Fever in Kenya, Lyon and Texas",
]
KEPT_OUT = ["Ukraine", "Western Asia", "Africa"]


def written(texts, **options):
    augmenter = geo.Augmenter(n=150, **options)
    variants = [variant for text in texts for variant in augmenter.variants(text)]
    return [swap for variant in variants for swap in variant.swaps if swap.new_place]


def is_kept_out(swap):
    place = swap.new_place
    return bool({place.country_code, place.subregion, place.continent} & {"UA", *KEPT_OUT})


@pytest.mark.parametrize(
    "options",
    [
        {},
        {"coherent": False},
        {"neighbours": True},
        {"max_km": 1500},
        {"storms": True},
        {"pool": ["Europe", "Asia"]},
        {"strategy": "equivalence+time"},
        {"strategy": "specialization", "scope": "world"},
    ],
)
def test_an_excluded_place_is_never_drawn(options):
    assert any(map(is_kept_out, written(TEXTS, **options)))
    swaps = written(TEXTS, exclude=KEPT_OUT, **options)
    assert swaps and not any(map(is_kept_out, swaps))


def test_nor_as_a_demonym_or_a_hashtag():
    swaps = written(TEXTS[1:3], pool=["Ukraine", "Chad"], exclude="Ukraine")
    assert {swap.new for swap in swaps} == {"Chadian", "Chad"}


def test_nor_under_a_namesake():
    options = {"pool": ["Georgia, United States", "Ohio"], "levels": "state"}
    assert {swap.new for swap in written(["Storms in Texas"], **options)} == {"Georgia", "Ohio"}
    assert {swap.new for swap in written(["Storms in Texas"], exclude="GE", **options)} == {"Ohio"}


def test_generalization_does_not_write_an_excluded_country():
    text = "Flights from Kyiv to Lyon"
    assert geo.augment(text, strategy="generalization") == ["Flights from Ukraine to France"]
    variants = geo.augment(text, strategy="generalization", exclude=["Ukraine"])
    assert variants == ["Flights from Kyiv to France"]


def test_specialization_leaves_an_excluded_country_and_swaps_the_rest():
    [swap] = written(["Aid from Kenya to Ukraine"], strategy="specialization", exclude="UA")[:1]
    assert (swap.old, swap.new_place.country_code) == ("Kenya", "KE")


def test_the_corpus_pool_loses_its_excluded_places():
    texts = [f"Fever in {name}" for name in ("Ukraine", "Kenya", "Peru", "Nepal")]
    result = geo.augment(texts, n=9, pool="corpus", exclude=KEPT_OUT, keep_original=False)
    assert set(result.text) == {"Fever in Peru", "Fever in Nepal"}


def test_a_strategy_object_and_a_saved_augmenter_keep_it():
    strategy = geo.Equivalence(pool=["Ukraine", "Peru"], exclude=["Ukraine"])
    augmenter = pickle.loads(pickle.dumps(geo.Augmenter(strategy, n=9)))
    assert augmenter.augment("Fever in Chad") == ["Fever in Peru"]


def test_the_command(tmp_path):
    (tmp_path / "in.txt").write_text("Fever in Chad\n")
    arguments = ["--pool", "Ukraine", "--pool", "Peru", "--exclude", "Eastern Europe", "-n", "9"]
    assert main(["augment", f"{tmp_path}/in.txt", "-o", f"{tmp_path}/out.csv", *arguments]) == 0
    assert pd.read_csv(tmp_path / "out.csv").text.tolist() == ["Fever in Chad", "Fever in Peru"]


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"exclude": ["Ukrayne"]}, "exclude must name places .*'Ukrayne'"),
        ({"exclude": ["Ukrayne"], "pool": "corpus"}, "exclude must name places .*'Ukrayne'"),
        ({"exclude": "Africa", "pool": "Kenya"}, "exclude must be places that leave some"),
        ({"exclude": iter(["Ukraine"])}, "exclude must be a list of places, not an iterator"),
        ({"exclude": "Africa", "strategy": "mask"}, "exclude must be left out"),
    ],
)
def test_a_mistake_is_refused_at_once(options, message):
    with pytest.raises((ValueError, TypeError), match=message):
        geo.Augmenter(**options)


def test_an_area_whose_countries_are_unknown_cannot_be_excluded():
    with pytest.raises(ValueError, match=r"^exclude must be that area's countries.*'Balkans'"):
        geo.augment("Floods in Peru", exclude=["Balkans"])
