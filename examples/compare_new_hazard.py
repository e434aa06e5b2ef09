"""Same place, new hazard: Colorado burns in training, and floods in the test.

    python examples/compare_new_hazard.py CrisisLexT26 --seeds 3
    python examples/compare_new_hazard.py CrisisLexT26 --model roberta --results results

With no argument it is a quick trial on the sample, which is made up to have such a shift.
"""

import argparse

import geonlplify as geo
from geonlplify.datasets import load_new_hazard, load_sample
from geonlplify.evaluation import compare, named_classifier

ARMS = {
    "equivalence": geo.Augmenter(storms=True),
    "mask": geo.PlaceMasker(storms=True),
    "equivalence, places only": geo.Augmenter(),
    "mask, places only": geo.PlaceMasker(),
    "equivalence, n=3": geo.Augmenter(n=3, storms=True),
    "generalization": geo.Augmenter("generalization"),
    "the paper's equivalence": geo.Augmenter.paper(recognizer="builtin", geocoder="offline"),
}

parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
parser.add_argument("path", nargs="?", help="CrisisLexT26's folder, or a table saved from it")
parser.add_argument("--download", action="store_true", help="get CrisisLexT26 from its home")
parser.add_argument("--model", default="bag-of-words", help="or roberta, or a Hugging Face name")
parser.add_argument("--epochs", type=int, help="of a transformer, in place of its 3")
parser.add_argument("--seeds", type=int, default=1, help="how many")
parser.add_argument("--all-arms", action="store_true", help="not only the default arms")
parser.add_argument("--results", metavar="FOLDER", help="keeps finished fits, to resume from")
args = parser.parse_args()

if args.path or args.download:
    data = load_new_hazard(args.path)
    train, test = data[data["split"] == "train"], data[data["split"] == "test"]
else:
    data = load_sample()
    train, test = data[data["period"] == "earlier"], data[data["period"] == "later"]

classifier = named_classifier(args.model)
if args.epochs:
    classifier.set_params(epochs=args.epochs)

result = compare(
    train,
    classifier,
    ARMS if args.all_arms else None,
    test=test,
    seed=range(args.seeds),
    results=args.results,
)
print(result.to_markdown())
