"""Text classifiers, as scikit-learn estimators on raw texts. Torch is imported only on use."""

from geonlplify.classifiers.bag_of_words import BagOfWordsClassifier
from geonlplify.classifiers.dense import DenseBagOfWords
from geonlplify.classifiers.hazards import HAZARDS
from geonlplify.classifiers.sparse import SparseBagOfWords
from geonlplify.classifiers.transformer import TransformerClassifier
from geonlplify.classifiers.zero_shot import ZeroShotClassifier

__all__ = [
    "HAZARDS",
    "BagOfWordsClassifier",
    "DenseBagOfWords",
    "SparseBagOfWords",
    "TransformerClassifier",
    "ZeroShotClassifier",
]
