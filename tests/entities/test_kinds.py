from datetime import date

import geonlplify as geo

TEXT = "Floods hit Peru on June 3rd, 2013"


class Kinds(geo.Strategy):
    name = "kinds"

    def choose(self, text, mentions, rng):
        return [(mention, mention.kind) for mention in mentions]


class Christmas(geo.Strategy):
    name, kinds = "christmas", ["date"]

    def choose(self, text, mentions, rng):
        return [(mention, date(mention.value.year, 12, 25)) for mention in mentions]


def test_a_strategy_gets_only_its_own_kinds():
    assert geo.augment(TEXT, strategy=[Kinds(), Christmas()]) == [
        "Floods hit place on June 3rd, 2013",
        "Floods hit Peru on December 25th, 2013",
    ]


def test_a_protected_date_stays_and_the_others_move():
    [variant] = geo.augment("Expo 2015 shut in 2016", strategy="time", protect=["Expo 2015"])
    assert variant.startswith("Expo 2015 shut in ") and not variant.endswith("2016")
