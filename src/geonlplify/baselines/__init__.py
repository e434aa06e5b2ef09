"""nlpaug's word augmenters as strategies, and the ten arms of the GeoNLPlify paper."""

from geonlplify.baselines.contextual import ContextualEmbedding
from geonlplify.baselines.paper import paper_arms
from geonlplify.baselines.synonym import Synonym

__all__ = ["ContextualEmbedding", "Synonym", "paper_arms"]
