"""Count how the training corpora use each word, into the bundled lexicon_en.npz.

python data/build_lexicon.py DATA_FOLDER
"""

import argparse
from pathlib import Path

import numpy as np
import pandas as pd
from corpora import EDITED, TWEETS, training_texts

from geonlplify import bundled
from geonlplify.text.tokens import EDGE, LINK, USER, Gap, Shape, tokenize

DETERMINERS = ("the a an its their his our my your").split()


def count_words(texts: list[str]) -> pd.DataFrame:
    tokens = tokenize(texts, lambda tag: [tag])
    words = pd.Series(tokens.words)
    previous = words.shift(fill_value=EDGE)
    after_space = np.roll(tokens.gap, 1) == Gap.SPACE
    mid_sentence = np.isin(np.roll(tokens.gap, 1), [Gap.SPACE, Gap.COMMA])
    mid_sentence &= ~previous.isin([EDGE, USER]).to_numpy()
    # A capital says nothing in a headline that has one on every word.
    capitals = pd.Series(np.isin(tokens.shape, [Shape.TITLE, Shape.UPPER]))
    lower = pd.Series(tokens.shape == Shape.LOWER)
    is_prose = lower.groupby(tokens.text).transform("sum") > capitals.groupby(
        tokens.text
    ).transform("sum")
    has_capitals = (capitals & mid_sentence).groupby(tokens.text).transform("any")
    uses = pd.DataFrame(
        {
            "all": 1,
            # Nor does its absence in a text that has none.
            "lower": lower & has_capitals,
            "capitalised": capitals & mid_sentence & is_prose,
            "determined": previous.isin(DETERMINERS) & after_space,
        }
    )
    counted = ~tokens.in_hashtag & words.str.isalpha() & ~words.isin([EDGE, LINK, USER])
    counts = uses[counted].groupby(words[counted]).sum()
    # "prayforboston" is a hashtag that lost its mark, and must still be cut into words.
    as_hashtag = words[tokens.in_hashtag].value_counts().reindex(counts.index, fill_value=0)
    return counts[(counts.index.str.len() < 9) | (as_hashtag <= 2 * counts["all"])]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    folder = parser.parse_args().folder
    edited = count_words(training_texts(folder, EDITED))
    counts = count_words(training_texts(folder, TWEETS)).add(edited, fill_value=0)
    counts = counts[counts["all"] >= 2].sort_values("all", ascending=False, kind="stable")
    # The tweets hold some other languages; the edited text does not.
    english = (edited["lower"].reindex(counts.index, fill_value=0) >= 1) | (counts["lower"] >= 6)
    bundled.save(
        "lexicon_en",
        {
            "words": bundled.pack(counts.index),
            "lower": counts["lower"].to_numpy(np.int32),
            "capitalised": counts["capitalised"].to_numpy(np.int32),
            "native": english.to_numpy(),
            "nominal": (counts["determined"] / counts["all"] > 0.05).to_numpy(),
        },
    )
    print(f"{len(counts):,} words")


if __name__ == "__main__":
    main()
