import itertools
import pickle
import random
import subprocess
import sys

import numpy as np
import pytest

import geonlplify as geo
from geonlplify.gazetteer import world

TEXT = "Floods hit Chennai"


def test_a_seed_decides_the_variants():
    assert geo.augment(TEXT, n=3) == geo.augment(TEXT, n=3) != geo.augment(TEXT, n=3, seed=1)
    assert len(set(geo.augment(TEXT, n=50))) == 50
    assert geo.geonlplify(TEXT, seed=0) == geo.augment(TEXT)[0]
    assert len({geo.geonlplify(TEXT) for _ in range(10)}) > 1
    assert geo.geonlplify(TEXT, "generalization") == "Floods hit India"


def test_no_global_random_state_is_touched():
    before = random.getstate(), np.random.get_state()[1].tolist()  # noqa: NPY002
    geo.train_test_split(geo.augment([TEXT, "Fire in Lyon", geo.geonlplify(TEXT)]))
    assert before == (random.getstate(), np.random.get_state()[1].tolist())  # noqa: NPY002


def test_another_process_agrees_and_needs_no_network_or_heavy_library():
    script = f"""
import sys
sys.addaudithook(lambda event, _: event.startswith(("socket.c", "socket.g")) and sys.exit(event))
import geonlplify as geo
assert "pandas" not in sys.modules
print(ascii(geo.augment([{TEXT!r}], n=3)["text"].tolist()[1:]))
assert not {{"torch", "spacy", "sklearn", "geopy"}} & set(sys.modules)
"""
    output = subprocess.run(
        [sys.executable, "-c", script], capture_output=True, text=True, check=True
    )
    assert output.stdout.strip() == ascii(geo.augment(TEXT, n=3))


def test_settings_can_change_and_be_pickled():
    augmenter = geo.Augmenter(pool=["Kenya"], protect=["Lyon"])
    assert augmenter.augment(TEXT) == pickle.loads(pickle.dumps(augmenter)).augment(TEXT)
    augmenter.n = 3
    assert len(augmenter.augment(TEXT)) == 3
    assert repr(augmenter) == "Augmenter('equivalence', n=3, pool=['Kenya'], protect=['Lyon'])"


@pytest.mark.parametrize(
    ("name", "value"),
    [
        ("strategy", "equivalent"),
        ("strategy", []),
        ("n", 0),
        ("n", 1001),
        ("n", 1.5),
        ("seed", "one"),
        ("keep_original", "no"),
        ("pool", ["Zzyqland"]),
        ("pool", []),
        ("pool", "corpus"),
        ("levels", ["town"]),
        ("max_km", -1),
        ("coherent", "yes"),
        ("geocoder", "google"),
        ("recognizer", 3),
        ("countries", ["Lyon"]),
        ("protect", [1]),
        ("places", ["Zzyq"]),
        ("balance_to", "up"),
        ("n_jobs", 0),
    ],
)
def test_a_wrong_argument_is_named_with_its_value(name, value):
    with pytest.raises((ValueError, TypeError), match=f"^{name}") as error:
        geo.augment(TEXT, **{name: value})
    assert str(value[0] if isinstance(value, list) and value else value) in str(error.value)


@pytest.mark.parametrize("call", [geo.augment, geo.find_places, lambda text: geo.augment([text])])
def test_a_text_past_the_limit_is_refused(call):
    with pytest.raises(ValueError, match="at most 1,000,000 characters"):
        call("a" * 1_000_001)


def test_a_text_with_ten_thousand_places():
    rows = (world().replaces & (world().level == 0) & (world().population > 30_000)).nonzero()[0]
    text = " ".join(f"Floods in {world().place(row).name}." for row in rows[:10_000].tolist())
    assert len(geo.Augmenter(levels=["city"]).variants(text)[0].swaps) > 9_000
    assert len(geo.Augmenter().variants("Floods in Paris, Texas. " * 5_000)[0].swaps) == 10_000


@pytest.mark.parametrize("piece", ["a", "nepal", "PrayFor", "a_", "1A", ".a", "@", "in "])
def test_a_hashtag_of_a_hundred_thousand_letters(piece):
    text = "Floods in Peru #" + piece * (100_000 // len(piece))
    assert geo.augment(text, strategy="equivalence+time", pool=["Chile"]) == [
        text.replace("Peru", "Chile")
    ]


def test_more_places_than_the_world_can_supply():
    names = ("Zq" + "".join(letters) for letters in itertools.product("bcdfg", repeat=6))
    [variant] = geo.Augmenter().variants(" ".join(f"Rain in {name} district." for name in names))
    assert 1_000 < len({swap.new for swap in variant.swaps}) == len(variant.swaps) < 5**6
