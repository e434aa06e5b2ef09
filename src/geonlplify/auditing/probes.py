"""The texts that an audit puts to a model."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

from geonlplify.lang import Document
from geonlplify.pipeline import Pipeline
from geonlplify.places import Mention, Place, Variant, outside
from geonlplify.rewriting import rewrite
from geonlplify.text.folding import key_of
from geonlplify.text.randomness import TextRandom

#: How many texts each place is planted in.
HOSTS = 100


class Source(NamedTuple):
    """A text that has places, and its probes: the same text with other places."""

    row: int
    text: Document
    #: What it shares with its copies and retweets.
    family: str
    mentions: list[Mention]
    probes: list[Variant]

    @property
    def places(self) -> list[Place]:
        return list(dict.fromkeys(mention.place for mention in self.mentions if mention.place))

    @property
    def swapped(self) -> list[Mention]:
        return [each for each in self.mentions if not outside([each], self.probes[0].swaps)]


@dataclass(frozen=True)
class Planting:
    """One place, in one spelling, written over the places of every host."""

    place: Place
    spelling: str
    #: How many distinct texts of the corpus name it.
    texts: int
    variants: list[Variant]


def find_sources(pipeline: Pipeline, texts: Sequence[str], families: Sequence[str]) -> list[Source]:
    # With the plain seed, a model would be probed with the very variants that it was trained on.
    pipeline = replace(pipeline, seed=f"audit {pipeline.seed}").for_corpus(texts)
    return [
        Source(row, draft.text, families[row], draft.mentions, draft.variants)
        for row, draft in enumerate(pipeline.map(Pipeline.run, texts))
        if draft.mentions
    ]


def distinct(sources: Sequence[Source]) -> list[Source]:
    """One source of each family, whatever the order of the rows."""
    ordered = sorted(sources, key=lambda source: source.text)
    return list({source.family: source for source in ordered}.values())


def choose_hosts(sources: Sequence[Source], seed: int) -> list[Source]:
    """A random sample. Texts of several places come last: one name would stand for them all."""

    def rank(source: Source) -> tuple[bool, float]:
        return len(source.places) > 1, TextRandom(f"hosts {seed}", source.family).random()

    return sorted(distinct(sources), key=rank)[:HOSTS]


def plant(sources: Sequence[Source], hosts: Sequence[Source], most: int) -> Iterator[Planting]:
    """The `most` commonest places of `sources`, each under its name and its commonest other one."""
    sources = distinct(sources)
    counts = Counter(place for source in sources for place in source.places)
    names = {_letters(place.name) for place in counts}
    spellings: dict[Place, Counter[str]] = defaultdict(Counter)
    for source in sources:
        for mention in source.mentions:
            if mention.place and _letters(mention.text) not in names:
                spellings[mention.place][mention.text] += 1
    slots = [(host.text, host.swapped) for host in hosts]
    for place, count in counts.most_common(most):
        # A model may know "NSW" or "#yyc", and never have met New South Wales or Calgary.
        others = [
            replace(place, name=name, code=None, demonym=None)
            for name, _ in spellings[place].most_common(1)
        ]
        for written in place, *others:
            variants = [
                Variant(*rewrite(text, [(each, written) for each in mentions]))
                for text, mentions in slots
            ]
            yield Planting(place, written.name, count, variants)


def _letters(name: str) -> str:
    return key_of(name).replace(" ", "")
