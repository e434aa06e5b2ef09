"""Write a stream of tables in any format."""

import sys
from collections.abc import Iterable
from contextlib import ExitStack
from pathlib import Path
from typing import Any

from geonlplify.files import compression
from geonlplify.files.chunks import spooled
from geonlplify.files.formats import STANDARD_STREAM, Format
from geonlplify.files.handlers import handler_of
from geonlplify.files.reading import Source
from geonlplify.files.replacing import replacing


def write(chunks: Iterable[Any], path: Path, kind: Format, text: str, source: Source) -> None:
    """`chunks` were made from `source`, and `text` names their text column."""
    handler = handler_of(kind)
    if handler.is_archive and compression.is_compressed(path):
        raise ValueError(f"{kind} is compressed already; leave {path.suffix} out of {path.name!r}")
    with ExitStack() as stack:
        if path == STANDARD_STREAM:
            file = sys.stdout.buffer
            stack.callback(file.flush)
        else:
            temporary = stack.enter_context(replacing(path, [source.path]))
            file = stack.enter_context(temporary.open("wb"))
        if handler.has_header and handler_of(source.kind).is_ragged:
            chunks = stack.enter_context(spooled(chunks))
        handler.write(chunks, stack.enter_context(compression.through(file, path, "w")), text)
