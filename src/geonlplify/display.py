"""Mentions and variants as highlighted HTML, and users' text made safe to show."""

from collections.abc import Iterable
from html import escape

from geonlplify.places import Mention, Variant

_MARK = "background:#ffe08a;color:#1a1a1a;border-radius:3px;padding:0 2px"


class Mentions(list[Mention]):
    """The mentions of one text: a plain list, which a notebook shows highlighted in `source`."""

    __slots__ = ("source",)
    source: str

    def _repr_html_(self) -> str:
        marks = [
            (m.start, m.end, f"{m.place} ({m.level})" if m.place else "unresolved") for m in self
        ]
        return paragraph(highlight(self.source, marks))


class Variants(list[Variant]):
    """The variants of one text: a plain list, which a notebook shows with the swaps highlighted."""

    def _repr_html_(self) -> str:
        return "".join(map(variant_html, self)) or paragraph("<em>no variants</em>")


def variant_html(variant: Variant) -> str:
    marks = [(swap.new_start, swap.new_end, str(swap)) for swap in variant.swaps]
    return paragraph(highlight(variant.text, marks))


def highlight(text: str, marks: Iterable[tuple[int, int, str]]) -> str:
    """`text`, escaped, with each stretch marked and given a tooltip."""
    tags = (
        (start, end, f'<mark style="{_MARK}" title="{escape(title)}">', "</mark>")
        for start, end, title in marks
    )
    return wrap_in_tags(text, tags)


def wrap_in_tags(text: str, tags: Iterable[tuple[int, int, str, str]]) -> str:
    """`text`, escaped, with each stretch between its opening and its closing tag."""
    pieces: list[str] = []
    done = 0
    for start, end, opening, closing in tags:
        pieces += escape(text[done:start]), opening, escape(text[start:end]), closing
        done = end
    return "".join([*pieces, escape(text[done:])])


def paragraph(html: str) -> str:
    # The classes stop Jupyter from reading the text between two dollar signs as a formula.
    return f'<p class="tex2jax_ignore mathjax_ignore" style="white-space:pre-wrap">{html}</p>'


def for_a_terminal(text: str) -> str:
    """`text` at the same offsets, without its line breaks and escape codes."""
    return "".join(each if each.isprintable() else " " for each in text)
