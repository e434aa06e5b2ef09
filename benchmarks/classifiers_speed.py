"""Time `TransformerClassifier.fit` beside `transformers.Trainer` at its defaults.

Both get the same model, batch size, epochs and learning rate.
"""

import argparse
import tempfile
import time
from dataclasses import dataclass
from functools import partial
from pathlib import Path

import datasets
import pandas as pd
import transformers
from classifiers_data import information_types
from sklearn.metrics import f1_score

from geonlplify.classifiers import TransformerClassifier

#: Trainer's default.
LEARNING_RATE = 5e-5


@dataclass
class WithTrainer:
    """The usual recipe: random batches, each padded to its longest text."""

    model: str
    epochs: int
    batch_size: int
    seed: int

    def fit(self, texts: pd.Series, labels: pd.Series) -> None:
        transformers.set_seed(self.seed)
        targets, classes = pd.factorize(labels, sort=True)
        tokenizer = transformers.AutoTokenizer.from_pretrained(self.model)
        network = transformers.AutoModelForSequenceClassification.from_pretrained(
            self.model, id2label=dict(enumerate(classes))
        )
        rows = {**tokenizer(texts.tolist(), truncation=True), "label": targets}
        with tempfile.TemporaryDirectory() as folder:
            # No checkpoints: writing them is not training, and `fit` writes none.
            settings = transformers.TrainingArguments(
                folder,
                num_train_epochs=self.epochs,
                per_device_train_batch_size=self.batch_size,
                seed=self.seed,
                save_strategy="no",
            )
            transformers.Trainer(
                network,
                settings,
                train_dataset=datasets.Dataset.from_dict(rows),
                processing_class=tokenizer,
            ).train()
        self.pipeline = transformers.pipeline(
            "text-classification", network.eval(), tokenizer=tokenizer
        )

    def predict(self, texts: pd.Series) -> list[str]:
        return [answer["label"] for answer in self.pipeline(texts.tolist())]


CONTENDERS = {
    "Trainer": WithTrainer,
    "ours": partial(TransformerClassifier, learning_rate=LEARNING_RATE),
}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path, help="the folder with crisislex_t26.csv")
    parser.add_argument("--model", default="FacebookAI/roberta-base")
    parser.add_argument("--train", type=int, default=2000, help="rows to train on")
    parser.add_argument("--test", type=int, default=1000, help="rows to score; 0 only times")
    parser.add_argument("--epochs", type=int, default=3)
    parser.add_argument("--batch-size", type=int, default=64)
    parser.add_argument("--seed", type=int, default=0)
    args = parser.parse_args()
    tweets = information_types(args.data)
    train, test = tweets[: args.train], tweets[args.train :][: args.test]

    # Imports and the download are paid here, not by whoever goes first.
    TransformerClassifier(args.model, epochs=0).fit(train.text, train.label)
    _ = transformers.Trainer, transformers.pipeline
    results = {}
    for name, build in CONTENDERS.items():
        classifier = build(
            args.model, epochs=args.epochs, batch_size=args.batch_size, seed=args.seed
        )
        start, cpu_start = time.perf_counter(), time.process_time()
        classifier.fit(train.text, train.label)
        seconds, cpu_seconds = time.perf_counter() - start, time.process_time() - cpu_start
        results[name] = {
            "seconds": seconds,
            "CPU seconds": cpu_seconds,
            "tweets/s": args.epochs * len(train) / seconds,
        }
        if len(test):
            predicted = classifier.predict(test.text)
            results[name]["weighted F1"] = f1_score(test.label, predicted, average="weighted")
    print(pd.DataFrame(results).T.round(3).to_string())


if __name__ == "__main__":
    main()
