"""What removes the shortcut? A linear model on six shifts between events.

    python benchmarks/shortcut.py DATA_FOLDER

Develop on `--shifts 2 4 5`, and run the others only to report. Masking covers the test rows.
"""

import argparse
from collections.abc import Iterator
from pathlib import Path

import pandas as pd
from sklearn.feature_extraction.text import TfidfVectorizer
from sklearn.metrics import f1_score
from sklearn.pipeline import Pipeline, make_pipeline, make_union
from sklearn.svm import LinearSVC

import geonlplify as geo

HAZARDS = {"wildfire": "fire", "hurricane": "storm", "earthquake": "quake", "flood": "flood"}
ARMS = {
    "originals": None,
    "swapped": geo.Augmenter(),
    "swapped, with storms": geo.Augmenter(storms=True),
    "masked": geo.PlaceMasker(),
    "masked, with storms": geo.PlaceMasker(storms=True),
}


def linear_model() -> Pipeline:
    words = TfidfVectorizer(ngram_range=(1, 2), sublinear_tf=True)
    characters = TfidfVectorizer(analyzer="char_wb", ngram_range=(3, 4), sublinear_tf=True)
    return make_pipeline(make_union(words, characters), LinearSVC(C=0.3, random_state=0))


def shifts(folder: Path) -> Iterator[tuple[str, pd.DataFrame, pd.DataFrame]]:
    hazards = pd.read_csv(folder / "new_hazard.csv")
    earlier, later = (hazards[hazards["split"] == split] for split in ("train", "test"))
    idrisi = pd.read_json(folder / "idrisi_r.jsonl", lines=True)[["text", "event"]]
    idrisi["label"] = idrisi["event"].str.extract(f"({'|'.join(HAZARDS)})")[0].map(HAZARDS)
    t6 = pd.read_csv(folder / "crisislex_t6.csv").drop_duplicates("text")
    t6 = t6.sample(24_000, random_state=0)

    def by_event(table: pd.DataFrame, events: str) -> tuple[pd.DataFrame, pd.DataFrame]:
        is_trained_on = table["event"].str.contains(events)
        return table[is_trained_on], table[~is_trained_on]

    yield "T26, eight events to four later ones", earlier, later
    yield "T26's eight to IDRISI", earlier, idrisi
    yield "IDRISI to T26's four", idrisi, later
    yield "four of IDRISI to its others", *by_event(idrisi, "california|ecuador|dorian|maryland")
    yield "T6's Alberta to its others", *by_event(t6, "Alberta")
    yield "T6's West Texas to its others", *by_event(t6, "West_Texas")


def score(arm: object, train: pd.DataFrame, test: pd.DataFrame) -> float:
    if isinstance(arm, geo.Augmenter):
        train = arm.augment(train)
    model = make_pipeline(arm if isinstance(arm, geo.PlaceMasker) else None, linear_model())
    predicted = model.fit(train["text"], train["label"]).predict(test["text"])
    return f1_score(test["label"], predicted, average="weighted")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--shifts", type=int, nargs="+", default=range(1, 7))
    parser.add_argument("--arms", nargs="+", choices=ARMS, default=list(ARMS))
    args = parser.parse_args()
    table = pd.DataFrame(
        {
            f"{number}. {name}": {arm: score(ARMS[arm], train, test) for arm in args.arms}
            for number, (name, train, test) in enumerate(shifts(args.folder), 1)
            if number in args.shifts
        }
    )
    print(table.assign(mean=table.mean(axis=1)).T.round(3).to_string())


if __name__ == "__main__":
    main()
