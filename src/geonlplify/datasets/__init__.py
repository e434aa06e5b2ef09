"""Corpora as DataFrames with the columns `text` and `label`.

Each loader takes a `path`: a copy in the published layout, or a table that was saved from it.
"""

from geonlplify.datasets.crisislex import load_crisislex_t6, load_crisislex_t26, load_new_hazard
from geonlplify.datasets.local import load_crisisnlp, load_padiweb, load_sample
from geonlplify.datasets.sst2 import load_sst2

__all__ = [
    "load_crisislex_t6",
    "load_crisislex_t26",
    "load_crisisnlp",
    "load_new_hazard",
    "load_padiweb",
    "load_sample",
    "load_sst2",
]
