import numpy as np
import pandas as pd
import pytest
from sklearn.feature_extraction.text import CountVectorizer
from sklearn.naive_bayes import MultinomialNB
from sklearn.pipeline import make_pipeline

import geonlplify as geo
from geonlplify.evaluation import compare
from geonlplify.evaluation.gains import Gain
from geonlplify.evaluation.verdict import judge

BAYES = make_pipeline(CountVectorizer(), MultinomialNB())


def posts(events, days, says_hazard):
    return pd.DataFrame(
        (f"{word if says_hazard(day) else 'Trouble'} in {place}, day {day}", word)
        for word, place in events.items()
        for day in days
    ).set_axis(["post", "label"], axis=1)


TRAIN = posts({"Fire": "Kenya", "Flood": "Peru"}, range(100, 200), lambda day: day % 2)
MOVED = posts({"Fire": "Peru", "Flood": "Kenya"}, range(200, 250), lambda day: True)


@pytest.mark.parametrize(
    "arm", [geo.PlaceMasker("X"), geo.Augmenter(geo.Equivalence(pool=["Kenya", "Peru"]))]
)
def test_the_verdict_gives_the_gain_and_the_code_that_gets_it(arm):
    arms = {"idle": "time", "fix": arm}
    result = compare(TRAIN, BAYES, arms, text="post", test=MOVED, metric="accuracy")
    assert result.best == "fix"
    advice, code = result.verdict.splitlines()
    assert advice.startswith(f"Use 'fix': it gains {result.summary.loc['fix', 'gain']:+.3f}")

    names = {"train": TRAIN, "model": BAYES, "classifier": BAYES}
    exec(code.strip(), {"geo": geo, "make_pipeline": make_pipeline}, names)
    model = names["model"].fit(names["train"]["post"], names["train"]["label"])
    assert model.score(MOVED["post"], MOVED["label"]) == result.summary.loc["fix", "accuracy"]


def test_an_arm_that_hurts_is_named_and_random_folds_are_doubted():
    result = compare(TRAIN, BAYES, text="post")
    assert result.best == "none"
    none, hurts, doubt = result.verdict.splitlines()
    assert none.startswith("No arm beats both controls")
    assert hurts.startswith("'mask' hurts: -0.")
    assert "cannot show transfer" in doubt and "group=" in doubt
    grouped = compare(TRAIN, BAYES, text="post", group=TRAIN.index % 3, folds=3)
    assert "transfer" not in grouped.verdict


def test_the_verdict_comes_first_in_every_view():
    result = compare(TRAIN, BAYES, text="post", test=MOVED)
    assert repr(result).startswith(result.verdict)
    advice, code = result.verdict.splitlines()
    assert result.to_markdown().startswith(f"# Comparison\n\n{advice}\n\n{code}\n\n")
    html = result._repr_html_().partition(">")[2]
    assert html.startswith(f"<p>{advice}</p><pre>{code.strip()}</pre>")


class Known(dict):
    """Gains with a standard error of 1, from each arm's score."""

    def of(self, arm, over):
        return Gain(self.get(arm, 0) - self.get(over, 0), 1, 1000)


@pytest.mark.parametrize(
    ("scores", "arms", "best"),
    [
        ({"a": 2.1}, "a", "a"),
        ({"a": 2.1}, "abcde", "none"),
        ({"a": 4, "b": 5}, "abcde", "b"),
        ({"a": 4, "copies": 3}, "a", "none"),
    ],
)
def test_the_best_arm_beats_both_controls_allowing_for_the_number_of_arms(scores, arms, best):
    assert judge(Known(scores), dict.fromkeys(arms, ""), "accuracy", False).best == best


def test_random_labels_have_no_best_arm(sample):
    def best(seed):
        rows = sample.sample(100, random_state=seed)
        labels = np.random.default_rng(seed).choice(["a", "b"], len(rows))
        return compare(rows.assign(label=labels), BAYES, folds=5, metric="accuracy").best

    assert [best(seed) for seed in range(40)].count("none") >= 38
