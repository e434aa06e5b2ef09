"""One way through: texts, documents, mentions, choices, variants."""

from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import TypeVar

from geonlplify.entities import Finder
from geonlplify.entities.labelled import barred_by
from geonlplify.gazetteer.pools import Pool
from geonlplify.lang import Document
from geonlplify.places import Choice, Mention, Place, Stretches, Variant, new_variant, outside
from geonlplify.rewriting import rewrite
from geonlplify.strategies import Strategy
from geonlplify.strategies.registry import wants_corpus, with_corpus
from geonlplify.text.batching import map_batches
from geonlplify.text.randomness import TextRandom

Result = TypeVar("Result")
#: A text gives up after this many draws in a row that bring nothing new.
_MOST_REPEATS = 30


@dataclass(slots=True)
class Draft:
    """A text, its mentions of every kind, and its variants so far."""

    text: Document
    mentions: list[Mention]
    protected: Stretches
    by_text: dict[str, Variant] = field(default_factory=dict)
    # These start anew for each strategy.
    offered: list[Mention] = field(init=False)
    rng: TextRandom = field(init=False)
    wanted: int = field(init=False)
    repeats: int = field(init=False)

    @property
    def variants(self) -> list[Variant]:
        return list(self.by_text.values())

    def allowed(self, choices: list[Choice]) -> list[Choice]:
        """A strategy may edit words that are no mention, unless they are protected or labelled."""
        if not (self.protected or self.text.labels):
            return choices
        offered = set(self.offered)
        others = [mention for mention, _ in choices if mention not in offered]
        if others:
            offered.update(outside(others, barred_by(self.text.labels, self.protected)))
        return [choice for choice in choices if choice[0] in offered]


@dataclass(frozen=True)
class Pipeline:
    finder: Finder
    strategies: Sequence[Strategy]
    n: int = 1
    seed: int | str = 0
    n_jobs: int = 1
    progress: bool = False

    def run(self, texts: Sequence[str]) -> list[Draft]:
        """The mentions and the variants of each text of one batch."""
        documents = self.finder.read(texts)
        protected = self.finder.protected(documents)
        found = self.finder.find_outside(documents, protected)
        drafts = list(map(Draft, documents, found, protected))
        for strategy in self.strategies:
            self._vary(strategy, self._prepare(strategy, drafts))
        return drafts

    def _prepare(self, strategy: Strategy, drafts: list[Draft]) -> list[Draft]:
        """The drafts that a strategy has work on. Like work in a row runs a fifth faster."""
        salt, takes_all = f"{self.seed} {strategy.name}", self.finder.kinds <= {*strategy.kinds}
        ready = []
        for draft in drafts:
            draft.offered = draft.mentions if takes_all else strategy.own(draft.mentions)
            if draft.offered or not strategy.needs_mentions:
                draft.rng, draft.wanted, draft.repeats = TextRandom(salt, draft.text), self.n, 0
                ready.append(draft)
        return sorted(ready, key=lambda draft: (draft.text.language.code, len(draft.offered)))

    def _vary(self, strategy: Strategy, drafts: list[Draft]) -> None:
        """Add variants in rounds, one for each text."""
        while drafts:
            chosen = [
                (draft, choices)
                for draft in drafts
                if (choices := strategy.choose(draft.text, draft.offered, draft.rng))
            ]
            for draft, choices in chosen:
                new, swaps = rewrite(draft.text, draft.allowed(choices))
                if new == draft.text or new in draft.by_text:
                    draft.repeats += 1
                else:
                    draft.by_text[new] = new_variant((new, swaps, strategy.name))
                    draft.wanted, draft.repeats = draft.wanted - 1, 0
            if not strategy.is_random:
                return
            drafts = [d for d, _ in chosen if d.wanted and d.repeats < _MOST_REPEATS]

    def map(
        self, job: Callable[["Pipeline", Sequence[str]], list[Result]], texts: Sequence[str]
    ) -> list[Result]:
        """`job`'s result for each text, from batches that may run in other processes."""
        # Several processes would ask a server several times as fast as it allows.
        n_jobs = 1 if self.finder.uses_network else self.n_jobs
        return map_batches(job, self, texts, n_jobs, self.progress)

    @cached_property
    def wants_corpus(self) -> bool:
        return any(map(wants_corpus, self.strategies))

    def for_corpus(self, texts: Sequence[str]) -> "Pipeline":
        """This pipeline, with the places of `texts` for `pool="corpus"`."""
        if not self.wants_corpus:
            return self
        counts = Counter(place for places in self.map(_places, texts) for place in places)
        pool = Pool.of_corpus(counts)
        return replace(self, strategies=[with_corpus(each, pool) for each in self.strategies])


def _places(pipeline: Pipeline, texts: Sequence[str]) -> list[set[Place]]:
    return [{m.place for m in mentions if m.place} for mentions in pipeline.finder.find(texts)]
