import json
import os
import subprocess
import sys
from dataclasses import dataclass

import pytest
from sklearn.base import clone
from sklearn.feature_extraction.text import TfidfVectorizer
from sklearn.frozen import FrozenEstimator

import geonlplify as geo
from geonlplify.classifiers import TransformerClassifier
from geonlplify.evaluation import compare
from geonlplify.evaluation.describing import describe


def test_an_interrupted_run_resumes_at_the_next_fold(sample, model, fits, tmp_path):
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
    resumed = compare(sample, model, folds=3, results=tmp_path)
    assert (resumed.reused, len(fits)) == (6, 9)
    whole = compare(sample, model, folds=3)
    assert resumed.summary.equals(whole.summary)
    assert resumed.predictions.equals(whole.predictions)


def test_only_the_same_fit_is_reused(sample, model, tmp_path):
    def reused(data=sample, classifier=model, **settings):
        return compare(data, classifier, **{"folds": 2, "results": tmp_path} | settings).reused

    def preprocessing(function):
        return clone(model).set_params(words__preprocessor=function)

    assert (reused(), reused()) == (0, 6)
    assert reused(seed=1) == reused(folds=3) == 0
    assert reused(sample.replace({"label": {"fire": "blaze"}})) == 0
    assert reused(sample.assign(text=["Other words", *sample["text"][1:]])) == 0
    assert reused(classifier=clone(model).set_params(bayes__alpha=2)) == 0
    assert reused(augmentations=geo.Augmenter(n=2)) == 2  # only the fits without augmentation
    assert reused(classifier=preprocessing(lambda text: text[:20])) == 0
    assert reused(classifier=preprocessing(lambda text: text[:30])) == 0
    assert reused(classifier=preprocessing(lambda text: text[:30])) == 6


def test_a_cut_file_and_another_format_are_fitted_again(sample, model, tmp_path):
    first = compare(sample, model, folds=2, results=tmp_path)
    cut, other, *_ = tmp_path.iterdir()
    saved = json.loads(other.read_text())
    assert saved["format"] == 1
    other.write_text(json.dumps(saved | {"format": 2}))
    cut.write_text(cut.read_text()[:20])
    second = compare(sample, model, folds=2, results=tmp_path)
    assert second.reused == 4
    assert second.summary.equals(first.summary)


def test_a_model_folder_is_known_by_its_files(tmp_path):
    (tmp_path / "config.json").write_text("{}")
    before = describe(TransformerClassifier(tmp_path))
    (tmp_path / "model.safetensors").write_bytes(b"other weights")
    assert describe(TransformerClassifier(tmp_path)) != before


def test_a_frozen_step_is_known_by_what_it_learnt():
    first, again, other = (
        describe(FrozenEstimator(TfidfVectorizer().fit([text])))
        for text in ("big flood", "big flood", "big fire")
    )
    assert first == again != other


def test_a_function_is_known_by_the_constants_that_it_reads():
    first, again, other = (
        describe(eval("lambda text: text[:LENGTH]", {"LENGTH": length})) for length in (5, 5, 9)
    )
    assert first == again != other


def test_another_process_resumes(sample, tmp_path):
    sample[:60].to_csv(tmp_path / "rows.csv", index=False)
    compare(sample[:60], folds=2, results=tmp_path / "fits")
    code = (
        "import pandas; from geonlplify.evaluation import compare; "
        "print(compare(pandas.read_csv('rows.csv'), folds=2, results='fits').reused)"
    )
    environment = os.environ | {"PYTHONHASHSEED": "7"}
    printed = subprocess.check_output([sys.executable, "-c", code], cwd=tmp_path, env=environment)
    assert printed.strip() == b"6"
