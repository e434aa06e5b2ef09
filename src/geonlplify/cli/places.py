"""`geonlplify places`."""

from collections.abc import Iterable, Iterator
from typing import Annotated, Any

import typer

from geonlplify.api import find_places
from geonlplify.cli import options
from geonlplify.cli.inputs import FileOptions
from geonlplify.files.formats import STANDARD_STREAM, Format, format_of
from geonlplify.places import Mentions
from geonlplify.text.markup import for_a_terminal

_PLACE_FIELDS = ["name", "level", "country_code", "latitude", "longitude", "geonames_id"]


def places(
    files: FileOptions,
    finding: options.GeocodingOptions,
    input: options.Input,
    output: options.Output = STANDARD_STREAM,
    text: options.Text = "text",
    highlight: Annotated[
        bool, options.option("Rows", "Print each text with its places marked.")
    ] = False,
    to_format: options.To = None,
) -> None:
    """List the places in a file, a row for each mention, or highlight them."""
    from geonlplify.files.writing import write
    from geonlplify.tables.tagged import as_table

    settings = finding.keywords()
    source = files.source(input, [text])
    found = (find_places(as_table(chunk).texts(text), **settings) for chunk in source.chunks())
    if highlight and output == STANDARD_STREAM and not to_format:
        for chunk in found:
            typer.echo("".join(_highlighted(mentions, True) + "\n" for mentions in chunk), nl=False)
    else:
        kind = to_format or format_of(output, "--to", Format.CSV)
        write(_marked_texts(found) if highlight else _listed(found), output, kind, "text", source)


def _listed(found: Iterable[list[Mentions]]) -> Iterator[Any]:
    import pandas as pd

    done = 0
    for chunk in found:
        rows = [
            (row, *mention[:4], *(getattr(mention.place, name, None) for name in _PLACE_FIELDS))
            for row, mentions in enumerate(chunk, done)
            for mention in mentions
        ]
        yield pd.DataFrame(
            rows, columns=["row", "start", "end", "text", "form", *_PLACE_FIELDS], dtype=object
        )
        done += len(chunk)


def _marked_texts(found: Iterable[list[Mentions]]) -> Iterator[Any]:
    import pandas as pd

    for chunk in found:
        yield pd.DataFrame({"text": [_highlighted(each, False) for each in chunk]}, dtype=object)


def _highlighted(mentions: Mentions, in_colour: bool) -> str:
    text = for_a_terminal(mentions.source)
    line, done = "", 0
    for mention in mentions:
        marked = f"[{text[mention.start : mention.end]}]"
        line += text[done : mention.start] + (
            typer.style(marked, fg="yellow", bold=True) if in_colour else marked
        )
        done = mention.end
    return line + text[done:]
