"""The classifiers that a command line can name."""

from typing import Any

from geonlplify.classifiers import BagOfWordsClassifier, TransformerClassifier


def named_classifier(name: str) -> Any:
    """`"bag-of-words"`, `"roberta"` (the paper's), or a Hugging Face name or folder."""
    if name == "bag-of-words":
        return BagOfWordsClassifier()
    return TransformerClassifier() if name == "roberta" else TransformerClassifier(name)
