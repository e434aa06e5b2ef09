"""How much `train_test_split` leaks on CrisisLexT26, and what it costs on a large table.

    python benchmarks/splitting.py DATA_FOLDER --rows 1000000

Leaks are counted by comparing every test text with every training text, with none of the library's
code. There are not a million tweets, so the large table is made of halves of real ones.
"""

import argparse
import re
import resource
import time
from pathlib import Path

import numpy as np
import pandas as pd
from sklearn.feature_extraction.text import CountVectorizer
from sklearn.model_selection import train_test_split as plain_split

from geonlplify import train_test_split

RETWEETS = ("RT @a: {}", "{} via @a", "Wow RT @a: {}", "{} #news", "MT @a: {:.90}..")


def leak_share(train: pd.DataFrame, test: pd.DataFrame) -> float:
    """Test rows that share four fifths of the longer text's distinct words with a training row."""

    def words_of(text: str) -> list[str]:
        return re.findall(r"\w+", re.sub(r"http\S+|@\w+", " ", text.lower()))

    counter = CountVectorizer(analyzer=words_of, binary=True, dtype=np.int32)
    words = counter.fit_transform([*train["text"], *test["text"]])
    sizes, trained = words.getnnz(axis=1), words[: len(train)].T.tocsr()
    leaks = 0
    for rows in np.array_split(np.arange(len(train), len(sizes)), 20):
        shared = (words[rows] @ trained).toarray()
        longer = np.maximum(sizes[rows, None], sizes[: len(train)])
        leaks += ((5 * shared >= 4 * longer) & (shared > 0)).any(axis=1).sum()
    return leaks / len(test)


def large_table(tweets: pd.Series, rows: int) -> pd.DataFrame:
    """Each text is the start of one tweet and the end of another. A tenth are retweets of those."""
    rng, words = np.random.default_rng(0), tweets.str.split().tolist()
    texts = [
        " ".join(words[a][: len(words[a]) // 2] + words[b][len(words[b]) // 2 :])
        for a, b in rng.integers(len(words), size=(rows - rows // 10, 2))
    ]
    sources = range(rows // 10)
    retweets = [RETWEETS[row % len(RETWEETS)].format(texts[row]) for row in sources]
    return pd.DataFrame({"text": texts + retweets, "story": [*range(len(texts)), *sources]})


parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
parser.add_argument("data", type=Path)
parser.add_argument("--rows", type=int, default=100_000, help="of the large table")
args = parser.parse_args()

t26, t6 = (pd.read_csv(args.data / f"crisislex_{name}.csv")[["text"]] for name in ("t26", "t6"))
print(f"T26, a plain split: {leak_share(*plain_split(t26, test_size=0.2, random_state=0)):.2%}")
for seed in range(3):
    print(f"T26, seed {seed}: {leak_share(*train_test_split(t26, seed=seed)):.2%}")

table = large_table(pd.concat([t26, t6])["text"], args.rows)
start = time.process_time()
train, test = train_test_split(table)
seconds = time.process_time() - start
gigabytes = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1e6  # Linux counts kilobytes
parted = len(set(train["story"]) & set(test["story"]))
print(
    f"{len(table):,} rows: {seconds:.0f} s of CPU, {gigabytes:.1f} GB at the process's peak, "
    f"{len(test):,} test rows, {parted:,} of {args.rows // 10:,} retweets parted from their source"
)
