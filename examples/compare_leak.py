"""How augmenting before the split fakes a gain. The leak is built by hand: `compare` has none.

    python examples/compare_leak.py CrisisLexT26

With no argument it runs on the sample.
"""

import argparse

import numpy as np
import pandas as pd
from sklearn.metrics import f1_score
from sklearn.model_selection import StratifiedKFold, cross_val_predict

import geonlplify as geo
from geonlplify.datasets import load_crisislex_t26, load_sample
from geonlplify.evaluation import compare, named_classifier

parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
parser.add_argument("path", nargs="?", help="CrisisLexT26's folder, or a table saved from it")
parser.add_argument("--download", action="store_true", help="get CrisisLexT26 from its home")
parser.add_argument("--model", default="bag-of-words", help="or roberta, or a Hugging Face name")
parser.add_argument("--folds", type=int, default=5)
args = parser.parse_args()

data = load_crisislex_t26(args.path) if args.path or args.download else load_sample()
data = data[data["label"] != "Not labeled"].reset_index(drop=True)
classifier = named_classifier(args.model)


def split_last(table: pd.DataFrame) -> float:
    """WRONG: a scored original can have its variants and retweets among the training rows."""
    folds = StratifiedKFold(args.folds, shuffle=True, random_state=0)
    texts, labels = table["text"].tolist(), np.array(table["label"].tolist())
    predicted = cross_val_predict(classifier, texts, labels, cv=folds)
    is_original = (table["geo_strategy"] == "original").to_numpy()
    return f1_score(labels[is_original], predicted[is_original], average="weighted")


augmented = geo.augment(data)
leaky = {
    "none": split_last(augmented[augmented["geo_strategy"] == "original"]),
    "copies": split_last(augmented.assign(text=data["text"].to_numpy()[augmented["geo_source"]])),
    "equivalence": split_last(augmented),
}
result = compare(data, classifier, "equivalence", folds=args.folds)

print(result, "\n\nWeighted F1")
table = pd.DataFrame({"augment, then split": leaky, "compare": result.summary["weighted_f1"]})
print(table.round(3).to_string())
