"""The bundled world: look names up, test containment, and draw places."""

from geonlplify.gazetteer.meanings import Meaning, NameKind
from geonlplify.gazetteer.world import Gazetteer, world

__all__ = ["Gazetteer", "Meaning", "NameKind", "world"]
