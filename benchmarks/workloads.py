"""What speed.py and features.py time. A workload prepares for a table, and returns its work."""

import contextlib
import io
import tempfile
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any

import pandas as pd

import geonlplify as geo
from geonlplify.datasets import load_sample

Work = Callable[[], Any]
Call = Callable[..., Any]
MIXTURES = {
    "five languages": ("fr_winer", "es_xlime", "pt_bosque", "it_xlime", "de_germeval"),
    "more languages": ("es_conll2002", "es_ancora", "pt_harem", "it_kind", "de_xlime"),
}


def corpus(folder: Path, name: str, size: int | None) -> pd.DataFrame:
    """Distinct texts with labels. The recogniser was trained on a part of "t6"."""
    if name == "warm-up":
        # The sample loads all six languages, and a text of no language loads the last detector.
        unknown = pd.DataFrame({"text": ["qwe rty uiop asdf Peru"], "label": ["fire"]})
        return pd.concat([load_sample()[["text", "label"]], unknown], ignore_index=True)
    if name == "tagged":
        table = pd.read_json(folder / "worldwide.jsonl", lines=True)[["tokens", "tags"]]
        return table.sample(frac=1, random_state=0)[:size]
    if name == "idrisi":
        table = pd.read_json(folder / "idrisi_r.jsonl", lines=True).assign(label="")
    elif name == "articles":
        table = pd.read_csv(folder / "padiweb_relevance.csv").drop(columns="text")
        table = table.rename(columns={"body": "text"})
    elif name in MIXTURES:
        paths = (folder / "languages" / f"{each}.jsonl" for each in MIXTURES[name])
        table = pd.concat(pd.read_json(path, lines=True)[:2_000] for path in paths).assign(label="")
    else:
        table = pd.read_csv(folder / f"crisislex_{'t6' if name == 't6' else 't26'}.csv")
    table = table[["text", "label"]].dropna().drop_duplicates("text").sample(frac=1, random_state=0)
    if name == "repeated":  # there are not a million tweets, so each copy gets a number
        table = table.sample(size, replace=True, random_state=0, ignore_index=True)
        table["text"] += " " + table.index.astype(str)
    return table[:size].reset_index(drop=True)


def augmenting(table: Any, call: Call = geo.augment, **options: Any) -> Work:
    return partial(call, table, **options)


def as_list(table: pd.DataFrame, call: Call = geo.augment, **options: Any) -> Work:
    return partial(call, table["text"].tolist(), **options)


def one_string(table: pd.DataFrame, call: Call = geo.augment, **options: Any) -> Work:
    texts = table["text"].tolist()
    return lambda: [call(text, **options) for text in texts]


def polars(table: pd.DataFrame, call: Call = geo.augment, **options: Any) -> Work:
    import polars as pl

    return partial(call, pl.from_pandas(table), **options)


def datasets(table: pd.DataFrame, call: Call = geo.augment, **options: Any) -> Work:
    from datasets import Dataset

    return partial(call, Dataset.from_pandas(table), **options)


def dask(table: pd.DataFrame, call: Call = geo.augment, **options: Any) -> Work:
    import dask.dataframe as dd

    return lambda: call(dd.from_pandas(table, npartitions=4), **options).compute()


def on_the_fly(table: pd.DataFrame, _: Call = geo.augment, **options: Any) -> Work:
    transform = geo.Augmenter(**options).on_the_fly(probability=1)
    batches = [table[at : at + 32].to_dict("list") for at in range(0, len(table), 32)]
    return lambda: list(map(transform, batches))


def command(table: pd.DataFrame, _: Call = geo.augment, **options: Any) -> Work:
    from geonlplify.cli import main

    folder, suffix = tempfile.TemporaryDirectory(), "jsonl" if "tokens" in table else "csv"
    if suffix == "csv":
        table.to_csv(f"{folder.name}/in.csv", index=False)
    else:
        table.to_json(f"{folder.name}/in.jsonl", orient="records", lines=True)
    flags = [f"--{name}" + f"={value}" * (value is not True) for name, value in options.items()]

    def work() -> None:
        source, target = (f"{folder.name}/{name}.{suffix}" for name in ("in", "out"))
        with contextlib.redirect_stderr(io.StringIO()):
            assert main(["augment", source, "-o", target, *flags]) == 0

    return work


INTERFACES: dict[str, Callable[..., Work]] = {
    "one string": one_string,
    "on the fly": on_the_fly,
    "list": as_list,
    "pandas": augmenting,
    "polars": polars,
    "datasets": datasets,
    "dask": dask,
    "command": command,
}


def nlpaug_swap(table: pd.DataFrame) -> Work:
    from nlpaug.augmenter.word import RandomWordAug

    return partial(RandomWordAug(action="swap").augment, table["text"].tolist())


def augmenty_swap(table: pd.DataFrame) -> Work:
    import augmenty
    import spacy

    nlp, texts = spacy.load("en_core_web_sm"), table["text"].tolist()
    swap = augmenty.load("ents_replace_v1", level=1.0, ent_dict={"GPE": [["Lima"], ["Kenya"]]})
    return lambda: list(augmenty.texts(texts, swap, nlp))


def flashgeotext(table: pd.DataFrame) -> Work:
    from flashgeotext.geotext import GeoText

    finder, texts = GeoText(), table["text"].tolist()
    return lambda: [finder.extract(text) for text in texts]


def fitting(table: pd.DataFrame, name: str, **options: Any) -> Work:
    from geonlplify import classifiers

    model, texts = getattr(classifiers, name)(**options), table["text"].tolist()
    return lambda: model.fit(texts, table["label"]).predict(texts)


def zero_shot(table: pd.DataFrame) -> Work:
    return fitting(table, "ZeroShotClassifier", labels=sorted(set(table["label"])))


def fitted(table: pd.DataFrame) -> Any:
    from geonlplify.classifiers import BagOfWordsClassifier

    return BagOfWordsClassifier().fit(table["text"], table["label"])


def explaining(table: pd.DataFrame) -> Work:
    from geonlplify.explain import explain

    model = fitted(table)
    return lambda: [explain(model, text) for text in table["text"]]


def comparing(table: pd.DataFrame) -> Work:
    from geonlplify.classifiers import BagOfWordsClassifier
    from geonlplify.evaluation import compare

    arms = {"equivalence": geo.Augmenter()}
    return partial(compare, table, classifier=BagOfWordsClassifier(), augmentations=arms, folds=3)


WORKLOADS: dict[str, Callable[[pd.DataFrame], Work]] = {
    **INTERFACES,
    "one text": lambda table: partial(geo.augment, "\n".join(table["text"])),
    "n_jobs=2": partial(augmenting, n_jobs=2),
    "find_places": lambda table: partial(geo.find_places, table["text"].tolist()),
    "nlpaug swap": nlpaug_swap,
    "augmenty swap": augmenty_swap,
    "flashgeotext": flashgeotext,
    **{
        name: partial(augmenting, strategy=name)
        for name in ("generalization", "specialization", "mask", "time")
    },
    "storms": partial(augmenting, storms=True),
    'language="en"': partial(augmenting, language="en"),
    "train_test_split": lambda table: partial(geo.train_test_split, table),
    "corpus": partial(augmenting, pool="corpus"),
    "max_km": partial(augmenting, max_km=500),
    "min_km": partial(augmenting, min_km=5000),
    "neighbours": partial(augmenting, neighbours=True),
    "n=5": partial(augmenting, n=5),
    "bag of words": partial(fitting, name="BagOfWordsClassifier"),
    "transformer": partial(fitting, name="TransformerClassifier", epochs=1, progress=False),
    "zero-shot": zero_shot,
    "audit": lambda table: partial(geo.audit, fitted(table), table["text"], table["label"]),
    "explain": explaining,
    "compare": comparing,
}
