"""CoNLL columns: a token a line, and an empty line after each sentence."""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import chain
from typing import IO, Any, NamedTuple

import pandas as pd

from geonlplify.files.cells import encode, to_text
from geonlplify.files.chunks import grouped, names_of, rows_of
from geonlplify.files.formats import Request
from geonlplify.tables.table import ORIGINAL, STRATEGY
from geonlplify.tagging import schemes
from geonlplify.tagging.labelling import Labelling
from geonlplify.text.labels import PLACE

#: The column that remembers how a sentence stood in its file.
LAYOUT = "conll"
_DOCUMENT_START = "-DOCSTART-"
_SETTING = re.compile(r"# ?[\w.-]+(?: \w+)? ?= ")
_BREAKS = re.compile(r"[\t\r\n]")


class _Sentence(NamedTuple):
    rows: list[list[str]]
    layout: dict[str, Any]


def read(file: IO[bytes], request: Request) -> Iterator[pd.DataFrame]:
    """The first two names requested are for the tokens and the tags. A number picks a column."""
    names: list[str] = []
    with request.decode(file) as lines:
        sentences = _sentences(lines)
        for group in grouped(sentences, lambda each: sum(map(len, chain(*each.rows)))):
            names = names or _names([each.rows for each in group if each.rows], request)
            cells = [
                [*(map(list, zip(*rows, strict=True)) if rows else ([] for _ in names)), layout]
                for rows, layout in group
            ]
            yield pd.DataFrame(cells, columns=[*names, LAYOUT], dtype=object)


def write(chunks: Iterable[Any], file: IO[bytes], tokens: str) -> None:
    """A variant repeats no comment, since those name and quote their sentence."""
    document = 0
    for chunk in chunks:
        names = names_of(chunk)
        records = [dict(zip(names, row, strict=True)) for row in rows_of(chunk)]
        columns = token_columns(records, tokens)
        for record in records:
            layout = record.get(LAYOUT) or {}
            separator = layout.get("separator", "\t")
            lines: list[str] = []
            if layout.get("document", document) != document:
                document = layout["document"]
                lines += layout["opening"], ""
            if record.get(STRATEGY, ORIGINAL) == ORIGINAL:
                lines += layout.get("comments", ())
            rows = list(zip(*(record[name] or () for name in columns), strict=True))
            lines += [_line(row, separator) for row in rows] + [""] * bool(rows)
            file.write(encode("".join(line + layout.get("newline", "\n") for line in lines)))


def token_columns(records: Sequence[Mapping[str, Any]], tokens: str) -> list[str]:
    """The columns with a value for each token. Unless they came as CoNLL, the tokens go first."""
    filled = [record for record in records if record[tokens]]
    if not all(isinstance(record[tokens], list) for record in filled):
        raise ValueError("this format holds tokens and their tags; give --tokens and --tags")
    names = [
        name
        for name in (filled[0] if filled else ())
        if all(isinstance(r[name], list) and len(r[name]) == len(r[tokens]) for r in filled)
        if not isinstance(filled[0][name][0], dict | list)
    ]
    return names if filled and LAYOUT in filled[0] else sorted(names, key=tokens.__ne__)


def tags_among(columns: Mapping[Any, Sequence[Any]]) -> Any:
    """The column of entity tags: that with the most places, and else the last that holds tags."""
    labelling = Labelling()

    def rank(name: Any) -> tuple[bool, int]:
        tags = [each for each in columns[name] if isinstance(each, str) and each not in "_-"]
        are_tags = sum(map(schemes.is_tag, tags)) * 2 > len(columns[name])
        kinds = (labelling.label(0, 0, schemes.parse(tag)[1]).kind for tag in tags)
        return are_tags, sum(kind == PLACE for kind in kinds) if are_tags else 0

    return max(reversed(list(columns)), key=rank)


def _sentences(lines: Iterable[str]) -> Iterator[_Sentence]:
    rows: list[list[str]] = []
    comments: list[str] = []
    layout: dict[str, Any] = {"document": 0, "opening": "", "separator": "\t", "newline": "\n"}
    width, is_empty_document = 0, False
    for number, whole in enumerate(chain(lines, [""]), 1):
        line = whole.strip(" \t\r\n")
        cells = [each.strip(" ") for each in line.split("\t" if "\t" in line else " ") if each]
        is_opening = line.upper().startswith(_DOCUMENT_START)
        if line and not is_opening:
            if line[0] == "#" and _is_comment(line, cells, width, bool(rows)):
                comments.append(line)
                continue
            if not width:
                width, layout["separator"] = len(cells), "\t" if "\t" in line else " "
                layout["newline"] = "\r\n" if whole.endswith("\r\n") else "\n"
            if len(cells) != width or width < 2:
                expected = (
                    f"{width} columns, as the first does" if width > 1 else "a token and a tag"
                )
                raise ValueError(f"line {number:,} must have {expected}; got {line!r:.80}")
            rows.append(cells)
            continue
        if rows or ((is_opening or not whole) and (comments or is_empty_document)):
            yield _Sentence(rows, layout | {"comments": comments})
            rows, comments, is_empty_document = [], [], False
        if is_opening:
            layout |= {"document": layout["document"] + 1, "opening": line}
            is_empty_document = True


def _is_comment(line: str, cells: list[str], width: int, is_in_sentence: bool) -> bool:
    """A hashtag starts with "#" too, and so does the token "#"."""
    if is_in_sentence:
        return len(cells) != width
    is_hashtag = cells[0] != "#" and cells[-1].isupper()
    has_tag = is_hashtag or any(schemes.is_tag(cell) and cell not in "_-" for cell in cells[1:])
    return not has_tag or len(cells) != (width or len(cells)) or bool(_SETTING.match(line))


def _names(sentences: Sequence[list[list[str]]], request: Request) -> list[str]:
    tokens, tags = [*request.columns, "tags"][:2]
    columns = dict(enumerate(zip(*chain(*sentences), strict=True), 1))
    if not columns:
        return [tokens, tags]
    is_numbered = len(columns) > 2 and all(cell[0].isdigit() for cell in columns[1])
    token_at = int(tokens) if tokens.isdigit() else 1 + is_numbered
    others = {at: column for at, column in columns.items() if at != token_at}
    tag_at = int(tags) if tags.isdigit() else tags_among(others)
    if token_at not in columns or tag_at not in others:
        raise ValueError(
            f"--tokens and --tags must be two of its {len(columns)} columns; "
            f"got {token_at} and {tag_at}"
        )
    return [{token_at: tokens, tag_at: tags}.get(at, f"column_{at}") for at in columns]


def _line(row: Sequence[Any], separator: str) -> str:
    cells = [to_text(cell) or "_" for cell in row]
    if any(separator in cell or _BREAKS.search(cell) or cell.isspace() for cell in cells):
        raise ValueError(f"CoNLL cannot hold the spacing in {cells!r:.80}; write another format")
    return separator.join(cells)
