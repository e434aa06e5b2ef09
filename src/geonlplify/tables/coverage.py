"""What was found, resolved, swapped and skipped. A place left alone keeps its shortcut alive."""

from __future__ import annotations

from bisect import bisect_right
from collections import Counter, defaultdict
from collections.abc import Sequence
from typing import TYPE_CHECKING, Any

from geonlplify.lang import DEFAULT
from geonlplify.places import Mention, Variant

if TYPE_CHECKING:
    import pandas as pd

#: A mention's level, whether it was resolved, and its text if it was skipped.
Sighting = tuple[str, bool, str | None]
_MENTION_COUNTS = ["found", "resolved", "swapped", "skipped"]
_LANGUAGE_COUNTS = ["texts", "found", "swapped", "skipped"]
#: How many languages are printed. The rest of a large corpus is a long tail.
_LANGUAGES_SHOWN = 10
_ROW_COUNTS = ["rows", "with_places", "augmented", "variants"]


def sightings(mentions: Sequence[Mention], variants: Sequence[Variant]) -> tuple[Sighting, ...]:
    def is_swapped(mention: Mention) -> bool:
        for variant in variants:
            at = bisect_right(variant.swaps, mention.start, key=lambda swap: swap.start)
            if at and variant.swaps[at - 1].end >= mention.end:
                return True
        return False

    return tuple(
        (
            mention.level or "unknown",
            mention.place is not None,
            None if is_swapped(mention) else mention.text,
        )
        for mention in mentions
        if mention.kind == "place"
    )


class Coverage:
    """Counts that grow as rows are added. `label` names the column to count them by."""

    def __init__(self, label: str | None = None) -> None:
        self.label = label
        self._rows: Counter[tuple[Any, bool, int]] = Counter()
        self._mentions: Counter[tuple[Any, Sighting]] = Counter()
        self._languages: dict[str, Counter[str]] = defaultdict(Counter)

    def add(self, label: Any, language: str, seen: Sequence[Sighting], variants: int) -> None:
        self._rows[label, bool(seen), variants] += 1
        counts = self._languages[language]
        counts["texts"] += 1
        for sighting in seen:
            self._mentions[label, sighting] += 1
            counts["found"] += 1
            counts["skipped" if sighting[2] else "swapped"] += 1

    @property
    def by_level(self) -> pd.DataFrame:
        """Mentions found, resolved, swapped and skipped, for each level."""
        return self._mention_table().groupby("level")[_MENTION_COUNTS].sum()

    @property
    def by_label(self) -> pd.DataFrame:
        """Counts of rows and of mentions, for each label."""
        import pandas as pd

        rows = pd.DataFrame(
            [
                (label, n, n * has_places, n * bool(added), n * added)
                for (label, has_places, added), n in self._rows.items()
            ],
            columns=["label", *_ROW_COUNTS],
        )
        counts = pd.concat([rows, self._mention_table().drop(columns="level")])
        counts["label"] = counts["label"].fillna("all" if self.label is None else "missing")
        return counts.groupby("label").sum().astype(int)

    @property
    def by_language(self) -> pd.DataFrame:
        """Texts, and mentions found, swapped and skipped, for each language, commonest first."""
        import pandas as pd

        codes = sorted(self._languages, key=lambda code: (-self._languages[code]["texts"], code))
        counts = [[self._languages[code][name] for name in _LANGUAGE_COUNTS] for code in codes]
        return pd.DataFrame(counts, pd.Index(codes, name="language"), _LANGUAGE_COUNTS, dtype=int)

    @property
    def skipped(self) -> pd.Series:
        """The names that no variant changed, the most frequent first."""
        import pandas as pd

        names: Counter[str] = Counter()
        for (_, (_, _, name)), count in self._mentions.items():
            if name:
                names[name] += count
        return pd.Series(dict(names.most_common()), name="skipped", dtype=int)

    def _mention_table(self) -> pd.DataFrame:
        import pandas as pd

        return pd.DataFrame(
            [
                (label, level, n, n * is_resolved, n * (not skipped), n * bool(skipped))
                for (label, (level, is_resolved, skipped)), n in self._mentions.items()
            ],
            columns=["label", "level", *_MENTION_COUNTS],
        )

    def __repr__(self) -> str:
        import pandas as pd

        total = self.by_label.sum()
        lines = [
            f"{total['augmented']:,} of {total['rows']:,} rows "
            f"gained {total['variants']:,} variants. "
            f"Places: {', '.join(f'{total[name]:,} {name}' for name in _MENTION_COUNTS)}."
        ]
        if self._mentions:
            lines.append(self.by_level.to_string(index_names=False))
        if self.label is not None and self._rows:
            lines.append(self.by_label.to_string(index_names=False))
        if self._languages.keys() - {DEFAULT}:
            shown, rest = self.by_language[:_LANGUAGES_SHOWN], self.by_language[_LANGUAGES_SHOWN:]
            table = pd.concat([shown, rest.sum().to_frame("others").T]) if len(rest) else shown
            lines.append(table.to_string(index_names=False))
        if len(skipped := self.skipped[:10]):
            lines.append(
                "Most skipped: " + ", ".join(f"{name} ({n:,})" for name, n in skipped.items())
            )
        return "\n\n".join(lines)
