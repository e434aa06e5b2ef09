import dask.dataframe as dd
import datasets
import numpy as np
import pandas as pd
import polars as pl
import pyarrow as pa
import pytest
from dask.distributed import Client, LocalCluster
from imblearn.pipeline import make_pipeline
from sklearn.base import clone
from sklearn.feature_extraction.text import TfidfVectorizer
from sklearn.model_selection import GridSearchCV
from sklearn.preprocessing import FunctionTransformer
from sklearn.svm import LinearSVC
from torch.utils.data import DataLoader

import geonlplify as geo

KINDS = {
    "polars": (pl.from_pandas, lambda table: table.to_dicts()),
    "arrow": (pa.Table.from_pandas, lambda table: table.to_pylist()),
    "datasets": (datasets.Dataset.from_pandas, lambda table: table.to_list()),
}


@pytest.mark.parametrize(("make", "rows_of"), KINDS.values(), ids=KINDS)
@pytest.mark.parametrize("size", [40, 0])
@pytest.mark.parametrize(
    "options", [{"n": 2}, {"where": {"label": "fire"}, "id": "label", "keep_original": False}]
)
def test_every_library_gives_the_same_rows(sample, make, rows_of, size, options):
    table = make(sample[:size])
    result = geo.augment(table, **options)
    assert type(result) is type(table)
    assert rows_of(result) == geo.augment(sample[:size], **options).to_dict("records")
    assert rows_of(geo.augment(result, **options)) == rows_of(result)


@pytest.mark.parametrize(("make", "rows_of"), KINDS.values(), ids=KINDS)
def test_every_library_moves_spans_and_splits(make, rows_of):
    spans = [{"start": 8, "end": 12, "label": "LOC"}]
    table = make(
        pd.DataFrame({"text": ["Fire in Rome", "No fire", None], "spans": [spans, [], None]})
    )
    result = geo.augment(table, spans="spans", pool=["Mombasa"])
    assert [row["spans"] for row in rows_of(result)] == [spans, [spans[0] | {"end": 15}], [], None]
    assert {type(side) for side in geo.train_test_split(result)} == {type(table)}


def test_categorical_texts_stay_categorical():
    frame = pl.DataFrame({"text": ["Fire in Rome"]}, schema={"text": pl.Categorical})
    assert geo.augment(frame, where=pl.col("text") != "").schema["text"] == pl.Categorical
    table = pa.table({"text": pa.array(["Fire in Rome"]).dictionary_encode()})
    assert geo.augment(table).schema.field("text").type == table.schema.field("text").type


def test_an_arrow_table_from_polars(sample):
    table = pa.table(pl.from_pandas(sample))
    assert table.schema.field("text").type == pa.string_view()
    assert geo.augment(table).to_pylist() == geo.augment(sample).to_dict("records")
    assert sum(map(len, geo.train_test_split(table))) == len(sample)


def test_a_dataset_dict_keeps_its_features_and_its_test_split(sample):
    splits = (
        datasets.Dataset.from_pandas(sample).class_encode_column("label").train_test_split(seed=0)
    )
    result = geo.augment(splits)
    assert isinstance(result, datasets.DatasetDict) and result["test"] is splits["test"]
    for where in {"label": "fire"}, lambda rows: [label == 0 for label in rows["label"]]:
        assert set(geo.augment(splits["train"], where=where, keep_original=False)["label"]) == {0}
    assert result["train"].features["label"] == splits["train"].features["label"]
    assert result["train"]["text"][:] == geo.augment(splits["train"]["text"][:])["text"].tolist()


def test_dask_stays_lazy_and_runs_on_a_cluster(sample):
    seen = []
    lazy = geo.augment(
        dd.from_pandas(sample, npartitions=3),
        where=lambda part: seen.append(len(part)) or part["label"] != "",
    )
    assert isinstance(lazy, dd.DataFrame) and not any(seen)
    with (
        LocalCluster(
            n_workers=2, threads_per_worker=1, host="127.0.0.1", dashboard_address=None
        ) as cluster,
        Client(cluster),
    ):
        result = lazy.compute()
    expected = geo.augment(sample)
    assert lazy.partitions[1].compute()["geo_source"].min() == 2**32
    assert result["text"].tolist() == expected["text"].tolist()
    assert pd.factorize(result["geo_source"])[0].tolist() == expected["geo_source"].tolist()


def test_processes_give_the_same_table(sample, monkeypatch):
    monkeypatch.setattr("geonlplify.text.batching._BATCH_CHARACTERS", 300)
    for pool in "world", "corpus":
        pd.testing.assert_frame_equal(
            geo.augment(sample, n_jobs=2, pool=pool), geo.augment(sample, pool=pool)
        )


@pytest.mark.parametrize(
    "kind", [list, np.array, pd.Series, lambda texts: pd.DataFrame({"text": texts})]
)
def test_fit_resample_returns_what_it_was_given(kind):
    texts = kind(["Floods in Peru", "No place"])
    X, y = geo.Augmenter(pool=["Chile"]).fit_resample(texts, np.array([1, 0]))
    assert type(X) is type(texts) and y.tolist() == [1, 1, 0]
    assert np.ravel(X).tolist() == ["Floods in Peru", "Floods in Chile", "No place"]


def test_a_grid_search_augments_training_folds_only(sample):
    sizes = []
    spy = FunctionTransformer(lambda texts: sizes.append(len(texts)) or texts)
    pipeline = make_pipeline(geo.Augmenter(pool=["Africa"]), spy, TfidfVectorizer(), LinearSVC())
    search = GridSearchCV(
        clone(pipeline), {"augmenter__n": [1, 3]}, cv=2, refit=False, error_score="raise"
    )
    search.fit(sample["text"], sample["label"])
    assert sizes[1::2] == [125] * 4 and 200 < sizes[0] <= 250 < sizes[4]
    assert search.best_score_ > 0.4


def test_fresh_variants_each_epoch(sample):
    dataset = datasets.Dataset.from_pandas(sample)
    transform = geo.Augmenter().on_the_fly(probability=1)
    dataset.set_transform(transform)
    assert dataset[:20]["text"] != dataset[:20]["text"]
    transform.set_epoch(1)
    first = dataset[:20]
    assert (
        first["label"] == sample["label"][:20].tolist() and first["text"][3] == dataset[3]["text"]
    )
    transform.set_epoch(2)
    assert dataset[:20]["text"] != first["text"]
    assert transform({"text": None, "label": 1}) == {"text": None, "label": 1}
    assert geo.Augmenter().on_the_fly(probability=0)(first) == first


def test_loader_workers_draw_anew_each_epoch(sample):
    loader = DataLoader(
        sample["text"][:16].tolist(), 16, num_workers=1, collate_fn=geo.Augmenter().on_the_fly()
    )
    assert list(loader) != list(loader)
