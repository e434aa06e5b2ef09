"""The commonest places of a corpus, each written into the same texts."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from geonlplify.auditing.hosts import Host
from geonlplify.auditing.sources import Source, distinct
from geonlplify.gazetteer.pools import Pool
from geonlplify.places import Place, Variant
from geonlplify.text.folding import key_of

#: How many texts each place is planted in: enough to show a pull of ten points.
HOSTS = 100


@dataclass(frozen=True)
class Planting:
    """One place, in one spelling, written over the places of every host that can take it."""

    place: Place
    spelling: str
    #: How many distinct texts of the corpus name it.
    texts: int
    variants: list[tuple[Host, Variant]]


def plant(
    sources: Sequence[Source], hosts: Sequence[Host], most: int, pool: Pool
) -> Iterator[Planting]:
    """The `most` commonest places of `sources`, each under its name and its commonest other one."""
    sources = distinct(sources)
    counts = Counter(place for each in sources for place in each.places if not pool.excludes(place))
    names = {_letters(place.name) for place in counts}
    spellings: dict[Place, Counter[str]] = defaultdict(Counter)
    for source in sources:
        for mention in source.mentions:
            if mention.place and _letters(mention.text) not in names:
                spellings[mention.place][mention.text] += 1
    for place, count in counts.most_common(most):
        # A model may know "NSW" or "#yyc", and never have met New South Wales or Calgary.
        others = [
            replace(place, name=name, code=None, demonym=None, names=None)
            for name, _ in spellings[place].most_common(1)
        ]
        for written in place, *others:
            variants = [(host, variant) for host in hosts if (variant := host.plant(written))]
            if variants:
                yield Planting(place, written.name, count, variants)


def _letters(name: str) -> str:
    return key_of(name).replace(" ", "")
