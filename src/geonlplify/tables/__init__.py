"""Tables in and out. No other part of the core knows about them."""

from geonlplify.tables.augmenting import augment_table, measure_coverage

__all__ = ["augment_table", "measure_coverage"]
