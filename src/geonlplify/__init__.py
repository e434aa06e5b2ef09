"""Swap the places in a text, so that a classifier stops learning them."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

from geonlplify.api import augment, find_places, geonlplify
from geonlplify.augmenter import Augmenter
from geonlplify.geocoding import Geocoder, GeocoderError
from geonlplify.geocoding.photon import Photon
from geonlplify.ner import Recognizer
from geonlplify.places import Mention, Place, Span, Swap, Variant
from geonlplify.strategies import (
    Equivalence,
    Generalization,
    Mask,
    Specialization,
    Strategy,
    TimeShift,
)

if TYPE_CHECKING:
    from geonlplify.auditing import audit
    from geonlplify.evaluation import compare
    from geonlplify.masking import PlaceMasker
    from geonlplify.tables.splitting import train_test_split

__version__ = "1.1.0"
__all__ = [
    "Augmenter",
    "Equivalence",
    "Generalization",
    "Geocoder",
    "GeocoderError",
    "Mask",
    "Mention",
    "Photon",
    "Place",
    "PlaceMasker",
    "Recognizer",
    "Span",
    "Specialization",
    "Strategy",
    "Swap",
    "TimeShift",
    "Variant",
    "audit",
    "augment",
    "compare",
    "find_places",
    "geonlplify",
    "train_test_split",
]

# These need table libraries or scikit-learn, which are slow to import.
_IMPORTED_ON_USE = {
    "audit": "auditing",
    "compare": "evaluation",
    "PlaceMasker": "masking",
    "train_test_split": "tables.splitting",
}


def __getattr__(name: str) -> Any:
    if name not in _IMPORTED_ON_USE:
        raise AttributeError(f"module 'geonlplify' has no attribute {name!r}")
    return getattr(import_module(f"geonlplify.{_IMPORTED_ON_USE[name]}"), name)


def __dir__() -> list[str]:
    return [*__all__, "__version__"]
