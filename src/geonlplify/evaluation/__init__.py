"""Does augmentation help? Cross-validation in which no test text can reach the training rows."""

from geonlplify.evaluation.comparing import compare
from geonlplify.evaluation.comparison import Comparison
from geonlplify.evaluation.models import named_classifier

__all__ = ["Comparison", "compare", "named_classifier"]
