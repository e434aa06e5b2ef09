"""Columns with a value for each token, kept in line with the tokens."""

from collections.abc import Sequence
from functools import cached_property
from itertools import chain
from typing import Any

from geonlplify.tagging import schemes
from geonlplify.tagging.tokens import Retokenised
from geonlplify.tagging.trees import regrow

#: A column repeats the words, as lemmas do, if this share of its values are their tokens.
_MOSTLY = 0.5
#: The rows that show what a column holds.
_SAMPLE = 200


class TokenColumn:
    """`names` are those of a column of class numbers. `is_tags` marks the one that drives swaps."""

    def __init__(
        self,
        name: Any,
        cells: Sequence[Any],
        words: Sequence[Sequence[str]],
        names: Sequence[str] | None = None,
        is_tags: bool = False,
    ) -> None:
        self.name, self._cells, self._words = name, cells, words
        self._names, self._is_tags = names, is_tags
        self._numbers = {each: number for number, each in enumerate(names or ())}

    def values(self, row: int) -> Sequence[Any]:
        """A row's values, with names for class numbers."""
        cell, names = self._cells[row], self._names
        if names is None or not cell or isinstance(cell[0], str):
            return cell
        for number in cell:
            if not (isinstance(number, int) and 0 <= number < len(names)):
                raise ValueError(
                    f"{self.name} must hold class numbers below {len(names)}; got {number!r}"
                )
        return [names[number] for number in cell]

    def rewritten(self, row: int, new: Retokenised) -> list[Any] | None:
        if (cell := self._cells[row]) is None:
            return None
        if self._is_tags or self._holds_tags:
            tags = self._retagged(row, new)
            return tags if isinstance(cell[0], str) else list(map(self._number, tags))
        if (numbers := self._renumbered(cell, new)) is not None:
            return numbers
        values = [cell[source] for source in new.sources]
        for at in new.fresh:
            word, source = new.words[at], new.sources[at]
            old = self._words[row][source]
            if at in new.added:
                values[at] = self._value_of(word, self._cells, values[at])
            elif word != old and self._repeats_words:
                is_lowered = str(values[at]).islower() and not old.islower()
                values[at] = word.lower() if is_lowered else word
        return values

    def _retagged(self, row: int, new: Retokenised) -> list[str]:
        tags = self.values(row)
        chunks = schemes.chunks_of(tags)
        moved = [new.moved(first, end) for first, end, _ in chunks]
        if new.added and not self._is_tags:
            # A new article joins its noun phrase, if the column's other articles do.
            for number, (first, end) in enumerate(moved):
                if first - 1 in new.added and (not number or moved[number - 1][1] < first):
                    seen = self._first_places.get(new.words[first - 1].lower())
                    if (
                        seen
                        and schemes.parse(self.values(seen[0])[seen[1]])[1] == chunks[number][2]
                    ):
                        moved[number] = first - 1, end
        return schemes.retag(tags, chunks, moved, len(new.words))

    def _renumbered(self, cell: Sequence[Any], new: Retokenised) -> list[Any] | None:
        """The values of a column of positions, or of heads as CoNLL-U counts them."""
        kind = type(cell[0])
        if self._first_position is not None:
            return [kind(self._first_position + at) for at in range(len(new.words))]
        is_heads = str(self.name).lower() in ("head", "heads")
        if is_heads and all(str(head).isdigit() and int(head) <= len(cell) for head in cell):
            heads, _ = regrow([int(h) - 1 if int(h) else at for at, h in enumerate(cell)], new)
            return [kind(0 if head == at else head + 1) for at, head in enumerate(heads)]
        return None

    def _number(self, tag: str) -> int:
        if tag not in self._numbers:
            raise ValueError(f"a variant needs the tag {tag!r}, which {self.name} has no name for")
        return self._numbers[tag]

    def _value_of(self, word: str, cells: Sequence[Any], default: Any) -> Any:
        """An added word has the value that the corpus first gives it."""
        if seen := self._first_places.get(word.lower()):
            return cells[seen[0]][seen[1]]
        return word.lower() if self._repeats_words else default

    @cached_property
    def _first_places(self) -> dict[str, tuple[int, int]]:
        rows = [row for row, cell in enumerate(self._cells) if cell]
        return {
            word.lower(): (row, at)
            for row in reversed(rows)
            for at, word in enumerate(self._words[row])
        }

    @cached_property
    def _sample(self) -> list[int]:
        return [row for row, cell in enumerate(self._cells) if cell][:_SAMPLE]

    @cached_property
    def _holds_tags(self) -> bool:
        cells = [self._names] if self._names else list(filter(None, self._cells))
        are_tags = all(map(schemes.is_tag, chain.from_iterable(cells)))
        return are_tags and any(schemes.parse(each)[0] for each in chain.from_iterable(cells))

    @cached_property
    def _repeats_words(self) -> bool:
        same = [
            str(value).lower() == word.lower()
            for row in self._sample
            for value, word in zip(self._cells[row], self._words[row], strict=True)
            if word.isalpha()
        ]
        return sum(same) > _MOSTLY * len(same)

    @cached_property
    def _first_position(self) -> int | None:
        """What a column of positions counts from; None for any other column."""
        cells = [list(map(str, self._cells[row])) for row in self._sample]
        if self._names is None and any(len(cell) > 1 for cell in cells):
            for first in 0, 1:
                if all(cell == [str(first + at) for at in range(len(cell))] for cell in cells):
                    return first
        return None
