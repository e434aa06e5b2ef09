"""The paper's ten arms on a crisis corpus, on PADI-web or on SST-2.

    python examples/compare_paper.py crisislex CrisisLexT26 --rows 2000
    python examples/compare_paper.py crisisnlp CrisisNLP --model roberta --results results
    python examples/compare_paper.py padiweb headlines.csv
    python examples/compare_paper.py sst2 --rows 300
    python examples/compare_paper.py sst2 --rows 11000

With no argument it is a quick trial: 30 rows of the sample in 3 folds, and a smaller BERT.
"""

import argparse

from geonlplify import datasets
from geonlplify.baselines import ContextualEmbedding, paper_arms
from geonlplify.evaluation import compare, named_classifier

LOADERS = {
    "crisislex": datasets.load_crisislex_t26,
    "crisisnlp": datasets.load_crisisnlp,
    "padiweb": datasets.load_padiweb,
    "sst2": datasets.load_sst2,
}

parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
parser.add_argument("corpus", nargs="?", choices=LOADERS)
parser.add_argument("path", nargs="?", help="its folder or file; crisislex and sst2 can download")
parser.add_argument("--rows", type=int, help="draw at most this many rows")
parser.add_argument("--model", default="bag-of-words", help="or roberta, or a Hugging Face name")
parser.add_argument("--without-bert", action="store_true", help="skip the three slow arms")
parser.add_argument("--results", metavar="FOLDER", help="keeps finished fits, to resume from")
args = parser.parse_args()
if args.corpus in ("crisisnlp", "padiweb") and not args.path:
    parser.error(f"{args.corpus} needs the path of your copy")

if args.corpus:
    data, folds, arms = LOADERS[args.corpus](args.path), 10, paper_arms()
else:
    data, folds = datasets.load_sample().groupby("label").head(6), 3
    arms = paper_arms(contextual=ContextualEmbedding(model="distilbert/distilbert-base-uncased"))

data = data[data["label"] != "Not labeled"]  # CrisisLex gives unrelated tweets no type
if args.rows and args.rows < len(data):
    data = data.sample(args.rows, random_state=0)
if args.without_bert:
    for name in "nlpaug_contextual_embedding", "combined_nlpaug", "combined_geonlplify_nlpaug":
        del arms[name]

result = compare(data, named_classifier(args.model), arms, folds=folds, results=args.results)
print(result.to_markdown())
