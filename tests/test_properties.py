"""What must hold for every strategy, on any text."""

from itertools import pairwise

import pytest
from hypothesis import given
from hypothesis import strategies as st

import geonlplify as geo

AUGMENTERS = {
    "equivalence": geo.Augmenter(n=2),
    "independent": geo.Augmenter(coherent=False),
    "pool": geo.Augmenter(pool=["Philippines", "United States"]),
    "corpus": geo.Augmenter(pool="corpus"),
    "near": geo.Augmenter(max_km=800),
    "far": geo.Augmenter(min_km=5000),
    "neighbours": geo.Augmenter(neighbours=True),
    "generalization": geo.Augmenter("generalization"),
    "specialization": geo.Augmenter("specialization"),
    "mask": geo.Augmenter("mask"),
    "time": geo.Augmenter("time"),
    "combined": geo.Augmenter(["equivalence+time", "generalization"]),
}
PIECES = (
    "Paris, Texas|Chennai|India|Indian|Canadians|the UK|U.S.|Philippines|PERU|nepal|"
    "Boulder County|Sichuan province|Zzyq district|Africa|Sa\u0303o Paulo|Co Antrim|"
    "#PrayForNepal|#qldfloods|#Pray_For_2_Peru|#ThePhilippines|#UK|http://t.co/Lyon|@Lyon|"
    "a@lyon.fr|&amp;|in|the|a|An|and|city of|northern|floods|hit|2013|3 June|29 Feb 2012|"
    "capital of|state of|provinces|"
    "island of|flood-hit|/a/b|Monday|03/04/2021|🌊|İ|ß|\x01|\x04|�|\u0301"
).split("|")
words = st.one_of(st.sampled_from(PIECES), st.sampled_from(PIECES), st.text(max_size=3))
gaps = st.sampled_from(
    [" ", " ", " ", " ", ", ", ". ", "'s ", "' ", "-", "\n", "", " (", ") ", "_"]
)
texts = st.lists(st.tuples(words, gaps).map("".join), max_size=10).map("".join)
#: Every strategy has work on this start, so that no property holds for lack of variants.
LEAD = "Floods hit Lyon in 2011. Aid came from Uganda. "
every_augmenter = pytest.mark.parametrize("augmenter", AUGMENTERS.values(), ids=AUGMENTERS)


@every_augmenter
@given(text=texts)
def test_swaps_account_for_every_change(augmenter, text):
    corpus = [text, "Floods in Lyon, Ohio, Leyte, Nairobi and Kenya"]
    drafts = augmenter.pipeline.for_corpus(corpus).run([text, LEAD + text, LEAD])
    assert drafts[-1].variants
    for draft in drafts:
        check_swaps(draft.text, draft.variants)


def check_swaps(text, variants):
    assert len({text, *(variant.text for variant in variants)}) == len(variants) + 1
    for variant in variants:
        old_end = new_end = 0
        for swap in variant.swaps:
            assert swap.start >= old_end and swap.old != swap.new
            assert text[old_end : swap.start] == variant.text[new_end : swap.new_start]
            assert text[swap.start : swap.end] == swap.old
            assert variant.text[swap.new_start : swap.new_end] == swap.new
            old_end, new_end = swap.end, swap.new_end
        assert text[old_end:] == variant.text[new_end:]


@every_augmenter
@given(batch=st.lists(texts, max_size=4, unique=True))
def test_row_order_does_not_matter(augmenter, batch):
    def by_source(rows):
        added = augmenter.augment(rows, keep_original=False)
        return sorted(zip([rows[row] for row in added["geo_source"]], added["text"], strict=True))

    batch = [LEAD, "Rain in Nairobi, Kenya", *batch]
    assert by_source(batch) == by_source(batch[::-1]) != []


@given(batch=st.lists(texts, max_size=5))
def test_mentions_are_ordered_exact_and_the_same_in_any_batch(batch):
    batch = [*batch, LEAD]
    found = geo.find_places(batch)
    assert found[-1]
    for text, mentions in zip(batch, found, strict=True):
        assert mentions == geo.find_places(text)
        assert all(mention.text == text[mention.start : mention.end] != "" for mention in mentions)
        assert all(a.end <= b.start for a, b in pairwise(mentions))


@given(text=texts)
def test_equivalence_keeps_levels_identity_and_containment(text):
    variants = AUGMENTERS["equivalence"].variants(LEAD + text)
    assert variants
    for variant in variants:
        pairs = {(swap.old_place, swap.new_place) for swap in variant.swaps if swap.old_place}
        moved = dict(pairs)
        assert len(pairs) == len(moved) == len(set(moved.values()))
        for old, new in pairs:
            assert old.level == new.level and new not in moved
            assert all(moved[outer] in new.parents for outer in old.parents if outer in moved)
