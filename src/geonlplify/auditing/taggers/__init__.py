"""Find out whose places an entity tagger misses."""
