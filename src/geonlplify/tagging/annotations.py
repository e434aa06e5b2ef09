"""Cells of character-offset annotations, in the layouts that tools write them in."""

from bisect import bisect_left
from collections.abc import Callable, Mapping, Sequence
from numbers import Integral
from typing import Any

import numpy as np

from geonlplify.checks import refuse
from geonlplify.places import Swap
from geonlplify.tagging.fields import described, with_fields
from geonlplify.tagging.labelling import Labelling
from geonlplify.tagging.offsets import move_offset
from geonlplify.text.labels import PLACE, Label

_RULE = (
    "a column of (start, end, ...) tuples, of dicts with 'start' and 'end', "
    "or of SQuAD answers with 'answer_start' and 'text'"
)
_LABEL_KEYS = (
    "label labels type tag entity entity_group entity_type category class kind ner".split()
)
_QUOTE_KEYS = ("text", "word", "value", "surface")
_LISTS = (list, tuple, np.ndarray)

#: Takes a start, an end and the span, which is a record or a sequence, and gives a new span.
Visit = Callable[[int, int, Any], Any]


def labels_in(cell: Any, text: str, labelling: Labelling) -> list[Label]:
    """The labels of a cell's spans. A span that has none is left out."""
    labels = []

    def read(start: int, end: int, span: Any) -> Any:
        if label := _label(start, end, span, text, labelling):
            labels.append(label)
        return span

    _visit_cell(cell, text, read)
    return labels


def move_annotations(
    cell: Any, old: str, new: str, swaps: Sequence[Swap], labelling: Labelling
) -> Any:
    """`cell` for the new text, in its own layout. A span on a swapped name covers the new name."""
    names = [swap.start + swap.margins[0] for swap in swaps]

    def move(start: int, end: int, span: Any) -> Any:
        new_start = move_offset(start, swaps, is_end=False)
        new_end = max(new_start, move_offset(end, swaps, is_end=True))
        quote, new_quote = old[start:end], new[new_start:new_end]
        if not isinstance(span, Mapping):
            rest = [new_quote if _is_quote(each, quote) else each for each in span[2:]]
            moved = [new_start, new_end, *rest]
            return tuple(moved) if isinstance(span, tuple) else moved
        record = {**span, _start_key(span): new_start}
        if "end" in span:
            record["end"] = new_end
        at = bisect_left(names, start)
        if at < len(names) and names[at] < end:
            label = _label(start, end, span, old, labelling)
            swap = swaps[at]
            is_the_name = swap.old_place and swap.start <= start and end <= swap.end
            if is_the_name or (label and label.kind == PLACE):
                record |= described(span, swap.new_place)
        # A field that quotes the span follows it, whatever it is called; a label never does.
        return record | {key: new_quote for key in _QUOTE_KEYS if _is_quote(span.get(key), quote)}

    return _visit_cell(cell, old, move)


def _label(start: int, end: int, span: Any, text: str, labelling: Labelling) -> Label | None:
    if start == end:
        return None
    is_record = isinstance(span, Mapping)
    label = None
    for name in [span[key] for key in _LABEL_KEYS if key in span] if is_record else span[2:]:
        name = name[0] if isinstance(name, _LISTS) and len(name) else name
        is_name = isinstance(name, str | Integral) and name != ""
        if is_name and (is_record or not _is_quote(name, text[start:end])):
            label = labelling.label(start, end, name)
            break
    return with_fields(span, start, end, label) if is_record else label


def _is_quote(value: Any, quote: str) -> bool:
    return isinstance(value, str) and value == quote


def _start_key(record: Mapping[str, Any]) -> str:
    return "answer_start" if "answer_start" in record else "start"


def _visit_cell(cell: Any, text: str, visit: Visit) -> Any:
    def checked(start: Any, end: Any, span: Any) -> Any:
        are_offsets = isinstance(start, int | Integral) and isinstance(end, int | Integral)
        if not (are_offsets and 0 <= int(start) <= int(end) <= len(text)):
            rule = f"offsets inside their text, which has {len(text)} characters"
            refuse("spans", rule, (start, end))
        return visit(int(start), int(end), span)

    def visit_any(value: Any) -> Any:
        if isinstance(value, dict | Mapping):
            return _visit_record(value, checked)
        if not isinstance(value, _LISTS):
            refuse("spans", _RULE, cell)
        if len(value) < 2 or not isinstance(value[0], int | Integral):
            return [visit_any(each) for each in value]
        if len(value) > 3 and all(isinstance(each, Integral) for each in value):
            refuse("spans", _RULE, cell)
        return checked(value[0], value[1], value)

    is_empty = not isinstance(cell, np.ndarray) and not cell
    return cell if is_empty else visit_any(cell)


def _visit_record(record: Mapping[str, Any], visit: Visit) -> Any:
    start_key = _start_key(record)
    if start_key not in record or not ("end" in record or "text" in record):
        refuse("spans", _RULE, record)
    start = record[start_key]
    if not isinstance(start, _LISTS):
        return visit(
            start, record["end"] if "end" in record else start + len(record["text"]), record
        )
    # A dict of lists.
    keys = [
        key for key, each in record.items() if isinstance(each, _LISTS) and len(each) == len(start)
    ]
    singles = zip(*(record[key] for key in keys), strict=True)
    visited = [_visit_record(dict(zip(keys, single, strict=True)), visit) for single in singles]
    return {**record, **{key: [single[key] for single in visited] for key in keys}}
