"""One way through: texts, mentions, choices, variants."""

from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from itertools import repeat
from typing import TypeVar

from geonlplify.entities.places import PlaceFinder
from geonlplify.gazetteer.pools import Pool
from geonlplify.places import Mention, Place, Stretches, Variant, new_variant, outside
from geonlplify.rewriting.rewriter import rewrite
from geonlplify.strategies import Strategy
from geonlplify.strategies.registry import wants_corpus, with_corpus
from geonlplify.text.batching import map_batches
from geonlplify.text.randomness import TextRandom

Result = TypeVar("Result")
#: A text gives up after this many draws in a row that bring nothing new.
_MOST_REPEATS = 30


@dataclass(slots=True)
class _Draft:
    """A text and its variants so far."""

    text: str
    mentions: list[Mention]
    protected: Stretches
    variants: dict[str, Variant] = field(default_factory=dict)
    # These start anew for each strategy.
    rng: TextRandom = field(init=False)
    wanted: int = field(init=False)
    repeats: int = field(init=False)


@dataclass(frozen=True)
class Pipeline:
    finder: PlaceFinder
    strategies: Sequence[Strategy]
    n: int = 1
    seed: int | str = 0
    n_jobs: int = 1
    progress: bool = False

    def run(self, texts: Sequence[str]) -> list[tuple[list[Mention], list[Variant]]]:
        """The mentions and the variants of each text of one batch."""
        protected = self.finder.protected(texts)
        found = self.finder.find(texts, protected)
        drafts = list(map(_Draft, texts, found, protected or repeat(())))
        for strategy in self.strategies:
            self._vary(strategy, [d for d in drafts if d.mentions or not strategy.needs_places])
        return [(draft.mentions, list(draft.variants.values())) for draft in drafts]

    def _vary(self, strategy: Strategy, drafts: list[_Draft]) -> None:
        """Add variants in rounds. Like work on many texts in a row runs a fifth faster."""
        salt, is_english = f"{self.seed} {strategy.name}", self.finder.may_be_english
        drafts.sort(key=lambda draft: len(draft.mentions))
        for draft in drafts:
            draft.rng, draft.wanted, draft.repeats = TextRandom(salt, draft.text), self.n, 0
        while drafts:
            chosen = [
                (draft, choices)
                for draft in drafts
                if (choices := strategy.choose(draft.text, draft.mentions, draft.rng))
            ]
            for draft, choices in chosen:
                if draft.protected:
                    free = set(outside([mention for mention, _ in choices], draft.protected))
                    choices = [choice for choice in choices if choice[0] in free]
                new, swaps = rewrite(draft.text, choices, is_english)
                if new == draft.text or new in draft.variants:
                    draft.repeats += 1
                else:
                    draft.variants[new] = new_variant((new, swaps, strategy.name))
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
