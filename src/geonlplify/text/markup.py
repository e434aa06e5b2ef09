"""Users' text made safe to show, in a page or a terminal."""

from collections.abc import Iterable
from html import escape

_MARK = "background:#ffe08a;color:#1a1a1a;border-radius:3px;padding:0 2px"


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
