import pytest

import geonlplify as geo


class Backwards(geo.Strategy):
    name = "backwards"

    def choose(self, text, mentions, rng):
        return [(mention, mention.text.upper()) for mention in reversed(mentions)]


class Overlapping(geo.Strategy):
    name = "overlapping"

    def choose(self, text, mentions, rng):
        return [(mentions[0], "there"), (geo.Mention(7, 12, text[7:12]), "here")]


def test_choices_may_come_in_any_order():
    [variant] = geo.Augmenter(Backwards()).variants("Floods in Peru reach Chile")
    assert variant.text == "Floods in PERU reach CHILE"
    assert [swap.old for swap in variant.swaps] == ["Peru", "Chile"]


def test_overlapping_choices_are_refused():
    with pytest.raises(ValueError, match=r"must not overlap; got 'in Pe' at \(7, 12\) and 'Peru'"):
        geo.augment("Floods in Peru", strategy=Overlapping())
