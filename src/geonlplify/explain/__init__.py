"""LIME explanations, salience by entity type, and semantic extent."""

from geonlplify.explain.corpus import Salience, salience
from geonlplify.explain.explanation import Explanation, explain
from geonlplify.explain.extent import Extent, semantic_extent

__all__ = ["Explanation", "Extent", "Salience", "explain", "salience", "semantic_extent"]
