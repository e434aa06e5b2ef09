"""Does augmentation help? Cross-validation in which no test text can reach the training rows."""

from geonlplify.evaluation.cross_validation import compare
from geonlplify.evaluation.named_classifiers import named_classifier
from geonlplify.evaluation.result import Comparison

__all__ = ["Comparison", "compare", "named_classifier"]
