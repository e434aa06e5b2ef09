"""The bundled world: look names up, test containment, and draw places."""

from geonlplify.gazetteer.world import Gazetteer, Meaning, NameKind, world

__all__ = ["Gazetteer", "Meaning", "NameKind", "world"]
