import json
import os
import shutil
import subprocess
import sys
from dataclasses import dataclass
from functools import cache
from pathlib import Path

import pytest
from sklearn.base import clone
from sklearn.feature_extraction.text import TfidfVectorizer
from sklearn.frozen import FrozenEstimator
from sklearn.naive_bayes import MultinomialNB
from sklearn.pipeline import Pipeline

import geonlplify as geo
from geonlplify.classifiers import TransformerClassifier
from geonlplify.evaluation import compare
from geonlplify.evaluation.fitting import Outcome, Task
from geonlplify.evaluation.saved_fits import SavedFits


@pytest.fixture
def model():
    return Pipeline([("words", TfidfVectorizer()), ("bayes", MultinomialNB(alpha=0.01))])


def test_an_interrupted_run_resumes_at_the_next_fold(sample, model, tmp_path):
    @dataclass
    class Interrupted:
        calls: int = 0

        def augment(self, table):
            self.calls += 1
            if self.calls == 3:
                raise KeyboardInterrupt
            return geo.augment(table)

    with pytest.raises(KeyboardInterrupt):
        compare(sample, model, {"equivalence": Interrupted()}, folds=3, results=tmp_path)
    resumed = compare(sample, model, "equivalence", folds=3, results=tmp_path)
    assert resumed.reused == 6
    whole = compare(sample, model, "equivalence", folds=3)
    assert resumed.summary.equals(whole.summary)
    assert resumed.predictions.equals(whole.predictions)


def test_only_the_same_fit_is_reused(sample, model, tmp_path):
    def reused(data=sample, classifier=model, **settings):
        return compare(data, classifier, **{"folds": 2, "results": tmp_path} | settings).reused

    assert (reused(), reused()) == (0, 8)
    assert reused(seed=1) == reused(folds=3) == 0
    assert reused(sample.replace({"label": {"fire": "blaze"}})) == 0
    assert reused(sample.assign(text=["Other words", *sample["text"][1:]])) == 0
    assert reused(classifier=clone(model).set_params(bayes__alpha=2)) == 0
    assert reused(augmentations=geo.Augmenter(n=2)) == 2  # only the fits without augmentation


def test_a_changed_class_never_gets_the_old_fits(sample, model, tmp_path):
    class Constant(MultinomialNB):
        answer = "fire"

        def predict(self, X):
            return [self.answer] * X.shape[0]

    model.set_params(bayes=Constant())
    for Constant.answer in "fire", "flood":
        with pytest.warns(UserWarning, match="keeps no fit .*Constant is not part of"):
            result = compare(sample, model, folds=2, results=tmp_path)
        assert set(result.predictions["predicted"]) == {Constant.answer}


@pytest.mark.parametrize("function", [lambda text: text, cache(lambda text: text)])
def test_a_users_function_is_not_trusted_to_stay_the_same(sample, model, tmp_path, function):
    model.set_params(words__preprocessor=function)
    with pytest.warns(UserWarning, match="keeps no fit .*lambda"):
        compare(sample, model, folds=2, results=tmp_path)
    assert not list(tmp_path.iterdir())


def test_a_damaged_file_is_fitted_again(sample, model, tmp_path):
    first = compare(sample, model, folds=3, results=tmp_path)
    files = list(tmp_path.iterdir())
    files[0].write_bytes(b"\xff\x00")
    damages = [
        lambda saved: {},
        lambda saved: [],
        lambda saved: saved | {"format": 1},
        lambda saved: saved | {"loss": "low"},
        lambda saved: saved | {"predicted": saved["predicted"][1:]},
        lambda saved: saved | {"predicted": [9] * len(saved["predicted"])},
    ]
    for file, damage in zip(files[1:], damages, strict=False):
        file.write_text(json.dumps(damage(json.loads(file.read_text()))))
    files[-1].write_text(files[-1].read_text()[:20])
    second = compare(sample, model, folds=3, results=tmp_path)
    assert second.reused == 4
    assert second.summary.equals(first.summary)


def test_a_folder_of_version_1_0_0_is_left_intact_and_fitted_again(sample, tmp_path):
    old = Path(__file__).with_name("results_of_1_0_0")
    shutil.copytree(old, tmp_path, dirs_exist_ok=True)
    runs = (compare(sample[:40], test=sample[40:50], results=tmp_path) for _ in range(2))
    assert [run.reused for run in runs] == [0, 4]
    kept = [file.read_bytes() == (tmp_path / file.name).read_bytes() for file in old.iterdir()]
    assert kept == [True] * 3


def is_reused(classifier, folder):
    saved = SavedFits(folder, classifier)
    saved.outcome(Task(classifier, ["a"], ["x"], ["b"], ["x"]), lambda task: Outcome([0], None))
    return saved.reused == 1


def test_a_model_folder_is_known_by_its_files(tmp_path):
    (tmp_path / "model").mkdir()
    (tmp_path / "model/config.json").write_text("{}")
    classifier = TransformerClassifier(tmp_path / "model")
    assert [is_reused(classifier, tmp_path) for _ in range(2)] == [False, True]
    (tmp_path / "model/model.safetensors").write_bytes(b"other weights")
    assert not is_reused(classifier, tmp_path)


def test_a_frozen_step_is_known_by_what_it_learnt(tmp_path):
    texts = "big flood", "big flood", "big fire"
    steps = (FrozenEstimator(TfidfVectorizer().fit([text])) for text in texts)
    assert [is_reused(step, tmp_path) for step in steps] == [False, True, False]


def test_another_version_fits_again(model, tmp_path, monkeypatch):
    assert [is_reused(model, tmp_path) for _ in range(2)] == [False, True]
    monkeypatch.setattr("sklearn.__version__", "99")
    assert not is_reused(model, tmp_path)


def test_another_process_resumes(sample, tmp_path):
    sample[:60].to_csv(tmp_path / "rows.csv", index=False)
    compare(sample[:60], folds=2, results=tmp_path / "fits")
    code = (
        "import pandas; from geonlplify.evaluation import compare; "
        "print(compare(pandas.read_csv('rows.csv'), folds=2, results='fits').reused)"
    )
    environment = os.environ | {"PYTHONHASHSEED": "7"}
    printed = subprocess.check_output([sys.executable, "-c", code], cwd=tmp_path, env=environment)
    assert printed.strip() == b"8"
