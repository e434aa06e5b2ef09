"""One way through: texts, mentions, choices, variants."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from typing import TypeVar

from geonlplify.batching import map_batches
from geonlplify.chance import Chance
from geonlplify.finder import PlaceFinder
from geonlplify.gazetteer.pools import Pool
from geonlplify.places import Mention, Place, Variant, new_variant, outside
from geonlplify.rewriting.rewriter import rewrite
from geonlplify.strategies import Strategy
from geonlplify.strategies.registry import wants_corpus, with_corpus

Result = TypeVar("Result")
#: A text gives up after this many draws in a row that bring nothing new.
_MOST_REPEATS = 30


@dataclass(frozen=True)
class Pipeline:
    finder: PlaceFinder
    strategies: Sequence[Strategy]
    n: int = 1
    seed: int | str = 0
    n_jobs: int = 1
    progress: bool = False

    def run(self, texts: Sequence[str]) -> Iterator[tuple[list[Mention], list[Variant]]]:
        """The mentions and the variants of each text of one batch."""
        is_english = self.finder.may_be_english
        salted = [(strategy, f"{self.seed} {strategy.name}") for strategy in self.strategies]
        may_edit_terms = not all(strategy.needs_places for strategy in self.strategies)
        protected = self.finder.protected(texts) if may_edit_terms else None
        for at, (text, mentions) in enumerate(zip(texts, self.finder.find(texts), strict=True)):
            variants: list[Variant] = []
            seen = {text}
            for strategy, salt in salted:
                if not mentions and strategy.needs_places:
                    continue
                chance, wanted, repeats = Chance(salt, text), self.n, 0
                while wanted and (choices := strategy.choose(text, mentions, chance)):
                    if protected and protected[at]:
                        free = set(outside([mention for mention, _ in choices], protected[at]))
                        choices = [choice for choice in choices if choice[0] in free]
                    new, swaps = rewrite(text, choices, is_english)
                    if new not in seen:
                        seen.add(new)
                        variants.append(new_variant((new, swaps, strategy.name)))
                        wanted, repeats = wanted - 1, 0
                    elif (repeats := repeats + 1) == _MOST_REPEATS:
                        break
                    if not strategy.is_random:
                        break
            yield mentions, variants

    def map(
        self, job: Callable[["Pipeline", Sequence[str]], list[Result]], texts: Sequence[str]
    ) -> list[Result]:
        """`job`'s result for each text, from batches that may run in other processes."""
        # Several processes would ask a server several times as fast as it allows.
        n_jobs = 1 if self.finder.uses_network else self.n_jobs
        return map_batches(job, self, texts, n_jobs, self.progress)

    @property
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
