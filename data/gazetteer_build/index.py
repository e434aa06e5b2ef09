"""The name index: which places each name can mean, and how likely each is."""

import math
import re
from collections import defaultdict
from collections.abc import Iterator

import numpy as np

from gazetteer_build.divisions import CODED_COUNTRIES
from gazetteer_build.drafts import Draft, read_curated, split_list
from geonlplify import bundled
from geonlplify.gazetteer import NameKind
from geonlplify.lang.en.lexicon import lexicon
from geonlplify.lang.en.words import DIRECTIONS
from geonlplify.text.folding import key_of

#: A prior is the base-10 logarithm of a population, moved by these and by `prominence`.
KIND_SHIFT = {
    NameKind.TRANSLATION: -1.2,
    NameKind.RARE: -2.6,
    NameKind.TAG_CODE: -3.0,
    NameKind.ALIAS: -0.05,
}
#: Towns and districts whose names are far more often plain Spanish, Portuguese or Italian words.
FOREIGN_NOUNS = set(
    ("nacional libertad puerto centrale capital popular general gobierno ciudad").split()
)
SHORT_FORMS = {"saint": "st", "sainte": "ste", "fort": "ft", "mount": "mt", "santa": "sta"}
_RESPELLINGS = SHORT_FORMS | {short: full for full, short in SHORT_FORMS.items()}

#: For each key, the prior and the kind of name of each place that it can mean.
Index = dict[str, dict[int, tuple[float, int]]]


def usual_keys(draft: Draft) -> set[str]:
    return {
        key_of(draft.name),
        *(key_of(name) for name, kind in draft.names if kind == NameKind.ALIAS),
    }


def prominence(draft: Draft, largest: dict[tuple[str, str], Draft]) -> float:
    """`largest` has the largest city of each country code and key."""
    size = math.log10(max(draft.population, 300))
    if draft.level == "country":
        return max(size + 1.0, 6.5)
    if draft.level == "region":
        return 6.3 if draft.country_code else 8.0
    if draft.level == "city":
        return size
    # A division named after its main city loses the bare name to that city.
    cities = filter(None, (largest.get((draft.country_code, key)) for key in usual_keys(draft)))
    # Wyoming, Michigan, takes nothing from the state of Wyoming.
    is_far = draft.level == "state" and draft.country_code in CODED_COUNTRIES
    namesake = max((c.population for c in cities if not is_far or c.lies_in(draft)), default=0)
    if namesake * 8 > draft.population:
        return min(math.log10(max(namesake, 300)) - 0.3, size)
    return size + (0.3 if draft.level == "state" else -0.6)


def spellings(name: str, prior: float) -> Iterator[str]:
    key = key_of(name)
    words = key.split()
    yield key
    if len(words) > 1:
        yield " ".join(_RESPELLINGS.get(word, word) for word in words)
        yield key.replace(" and ", " ")  # written with an ampersand
        if prior >= 5.5 and len(words) <= 3 and min(map(len, words)) > 1:
            yield "".join(words)


def build_index(drafts: list[Draft]) -> Index:
    index: Index = defaultdict(dict)
    everyday = lexicon().everyday
    cities = sorted(
        (each for each in drafts if each.level == "city"), key=lambda city: city.population
    )
    largest = {(city.country_code, key): city for city in cities for key in usual_keys(city)}
    for row, draft in enumerate(drafts):
        base = prominence(draft, largest)
        for name, kind in [(draft.name, NameKind.NAME), *draft.names]:
            prior = base + KIND_SHIFT.get(kind, 0)
            if kind == NameKind.CODE and draft.country_code == "BR":
                prior -= 2.5  # English text means the American state
            if draft.level == "county" and draft.country_code == "US" and name != draft.name:
                prior -= 0.7  # they are seldom written without "County"
            for key in spellings(name, prior):
                words = set(key.split())
                is_noise = kind in (NameKind.RARE, NameKind.TRANSLATION) and (
                    words <= everyday or (len(key) < 4 and key.isascii())
                )
                if (
                    len(key) < 2
                    or is_noise
                    or key in FOREIGN_NOUNS
                    or (words <= DIRECTIONS and draft.level != "region")  # "Middle East"
                    or re.search(r"\d", key)
                ):
                    continue
                if len(words) <= 7 and prior > index[key].get(row, (-math.inf,))[0]:
                    index[key][row] = prior, kind
    for meanings in index.values():
        # "Columbia" is Romanian for Colombia, but first of all it is a city's own name.
        own = max((prior for prior, kind in meanings.values() if kind == NameKind.NAME), default=0)
        codes = [prior for prior, kind in meanings.values() if kind == NameKind.CODE]
        for row, (prior, kind) in meanings.items():
            if kind == NameKind.TAG_CODE and codes:  # or "RS" would be sought only in hashtags
                meanings[row] = min(prior, max(codes) - 0.1), kind
            if kind == NameKind.TRANSLATION and own >= 4.9:
                meanings[row] = min(prior, own - 0.3), kind
    for (line,) in read_curated("fixed_terms"):
        for term in split_list(line):
            is_proper = " " in term and term.split()[-1][0].isupper()
            index[key_of(term)][-1] = 11.0, NameKind.NAMESAKE if is_proper else NameKind.FIXED
    return {key: meanings for key, meanings in index.items() if meanings}


def index_arrays(index: Index) -> dict[str, np.ndarray]:
    """The index, with a trie over words in which every word and every start of a name is a key."""
    names = [key.split() for key in index]
    starts = {" ".join(words[:n]) for words in names for n in range(2, len(words) + 1)}
    keys = ["", *sorted(starts | {word for words in names for word in words})]
    ids = {key: number for number, key in enumerate(keys)}
    steps = sorted(
        (ids[head] << 32 | ids[word], ids[key])
        for key in starts
        for head, _, word in [key.rpartition(" ")]
    )
    meanings = [
        sorted(index.get(key, {}).items(), key=lambda item: (-item[1][0], item[0])) for key in keys
    ]
    entries = [(row, prior, kind) for options in meanings for row, (prior, kind) in options]
    rows, priors, kinds = zip(*entries, strict=True)
    return {
        "keys": bundled.pack(keys),
        "meaning_count": np.array([len(options) for options in meanings], dtype=np.uint16),
        "meaning_row": np.array(rows, dtype=np.int32),
        "meaning_prior": np.round(np.array(priors) * 20).astype(np.int16),
        "meaning_kind": np.array(kinds, dtype=np.uint8),
        "step": np.array([step for step, _ in steps], dtype=np.int64),
        "step_target": np.array([target for _, target in steps], dtype=np.int32),
    }
