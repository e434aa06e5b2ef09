"""Every option is shown, is written once, and is never ignored."""

import inspect
import pickle

import pandas as pd
import pytest
from sklearn.base import clone

import geonlplify as geo

TEXT = "Floods hit Chennai, India"


def test_completion_shows_every_public_name():
    names = [
        "audit",
        "compare",
        "train_test_split",
        "PlaceMasker",
        "Recognizer",
        "Geocoder",
        "Span",
    ]
    assert set(names) <= set(dir(geo))
    assert all(getattr(geo, name) for name in dir(geo))


@pytest.mark.parametrize("shown", [geo.augment, geo.Augmenter])
def test_the_signature_and_the_help_show_every_option(shown):
    options = geo.Augmenter().get_params()
    parameters = inspect.signature(shown).parameters
    assert len(options) >= 24
    assert {name: parameters[name].default for name in options} == options
    assert all(inspect.getdoc(shown).count(f"\n    {name}: ") == 1 for name in options)


def test_the_first_options_can_be_given_by_position():
    table = pd.DataFrame({"body": [TEXT]})
    assert geo.augment(table, "body", "generalization")["body"][1] == "Floods hit India"


def test_an_unknown_option_is_named():
    with pytest.raises(TypeError, match="'neighbors'"):
        geo.augment(TEXT, neighbors=True)


@pytest.mark.parametrize(
    ("strategy", "name", "value"),
    [
        ("specialization", "max_km", 5),
        ("equivalence", "scope", "bogus"),
        ("equivalence", "scope", "world"),
        (["mask", "time"], "pool", ["Kenya"]),
        ("generalization+time", "coherent", False),
        (geo.TimeShift(), "levels", ["city"]),
    ],
)
def test_an_option_that_no_strategy_has_is_refused(strategy, name, value):
    with pytest.raises(ValueError, match=f"^{name} must be left out, since it is no option of"):
        geo.augment(TEXT, strategy=strategy, **{name: value})


def test_one_strategy_with_the_option_is_enough():
    found = geo.augment("Floods hit Portugal", strategy=["mask", "equivalence"], neighbours=True)
    assert found == ["Floods hit [PLACE]", "Floods hit Spain"]


@pytest.mark.parametrize("strategy", ["equivalence", "generalization", "specialization", "mask"])
def test_the_papers_settings_fit_every_strategy(strategy):
    paper = geo.Augmenter.paper(recognizer="builtin", geocoder="offline")
    assert (paper.coherent, paper.scope, paper.levels) == (False, "world", ("city",))
    for copy in paper, clone(paper), pickle.loads(pickle.dumps(paper)):
        assert copy.augment(TEXT, strategy=strategy)
    assert repr(paper).startswith("Augmenter.paper('equivalence', ")


def test_the_papers_pipeline_refuses_an_ignored_option_too():
    with pytest.raises(ValueError, match=r"^max_km"):
        geo.Augmenter.paper("specialization", max_km=5)
