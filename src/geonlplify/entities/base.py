"""What a kind of entity is."""

from collections.abc import Sequence
from typing import Any, ClassVar

from geonlplify.lang import Document
from geonlplify.lang.base import Language
from geonlplify.options import FindingOptions
from geonlplify.places import Edit, Mention, Stretches


class Kind:
    """Finds its mentions, and spells what a strategy chose for them."""

    #: The `kind` of its mentions.
    name: ClassVar[str]
    #: Whether it heeds a text's labels itself. If not, those of other kinds are barred to it.
    reads_labels: ClassVar[bool] = False

    def __init__(self, options: FindingOptions) -> None:
        """Most kinds need no option."""

    def find(self, texts: Sequence[Document], barred: Sequence[Stretches]) -> list[list[Mention]]:
        """Each text's mentions in reading order, but none that touches a barred stretch."""
        raise NotImplementedError

    @staticmethod
    def spell(language: Language, text: str, mention: Mention, new: Any, floor: int) -> Edit | None:
        """The edit that writes `new`, from `floor` on; None to leave the mention alone."""
        return mention.start, mention.end, "", new, ""
