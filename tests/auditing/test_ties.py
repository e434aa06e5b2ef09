from itertools import product

import pytest

import geonlplify as geo


def with_cue(reports, cue):
    """Every third text gets the cue and the label "yes", so that no place is tied to it."""
    labels = ["no" if row % 3 else "yes" for row in range(len(reports))]
    texts = [text if row % 3 else cue.format(text) for row, text in enumerate(reports)]
    return texts, labels


@pytest.mark.parametrize(
    ("cue", "kind", "name"),
    [
        ("{} #StaySafe", "hashtag", "#staysafe"),
        ("Hurricane Sandy: {}", "storm", "Sandy"),
        ("Typhoon Quexa: {}", "storm", "Quexa"),
    ],
)
@pytest.mark.parametrize("model", [None, lambda texts: [0] * len(texts)])
def test_a_cue_is_named_everywhere(reports, cue, kind, name, model):
    report = geo.audit(model, *with_cue(reports, cue), max_places=0, regions=None)
    top = report.ties.iloc[0]
    assert (top.kind, top["name"], top.label, top.texts) == (kind, name, "yes", 40)
    assert top.pull == pytest.approx(2 / 3)
    assert report.other_ties["name"].tolist() == [name] and report.clear_places.empty
    assert f"the {kind} {name} → yes" in report.verdict
    assert f"{name} <small>{kind}</small>" in report.to_html()


def test_a_tag_counts_once_in_any_case_and_never_in_a_link():
    texts = ["Rain #Wet #wet", "Snow #WET", "Sun at http://a.org/#wet &#39; #1", "Fog in #Peru"]
    ties = geo.audit(None, texts, [*"aabb"]).ties
    assert ties[["kind", "name", "texts"]].to_numpy().tolist() == [
        ["hashtag", "#wet", 2],
        ["place", "Peru", 1],
    ]


def test_storms_are_swapped_only_on_request(reports):
    texts, labels = with_cue(reports, "Hurricane Sandy: {}")

    def audit(**options):
        return geo.audit(lambda xs: ["Sandy" in x for x in xs], texts, labels, **options)

    assert audit().flip_rate == 0
    report = audit(storms=True)
    assert report.flip_rate == pytest.approx(1 / 3, abs=0.02)
    assert report.verdict.startswith("This model leans on places and storms")
    # The storm's pull is not laid on the places that are written beside it.
    assert report.places.empty and report.clear_regions.empty


def test_shuffled_labels_are_seldom_tied_to_any_cue(sample):
    texts = sample.text + [f" #tag{row % 40}" for row in range(len(sample))]
    shuffles = (sample.label.sample(frac=1, random_state=seed) for seed in range(20))
    assert sum((geo.audit(None, texts, each, n=1).ties.low > 0).any() for each in shuffles) <= 1


def test_a_language_is_named_everywhere(reports):
    things = "routes écoles usines gares rues maisons fermes églises boutiques caves".split()
    forms = "Les {} sont fermées depuis hier", "Il pleut sur toutes les {} de la ville"
    forms += ("Nous avons vu des {} sous la neige",)
    french = [
        f"{form.format(thing)} {row}1 {row}2 {row}3"
        for row, (form, thing) in enumerate(product(forms, things))
    ]
    texts, labels = reports[::2] + french, ["flood"] * 60 + ["fire"] * 30
    report = geo.audit(None, texts, labels)
    ties = report.other_ties
    assert set(zip(ties["name"], ties.label, strict=True)) == {("fr", "fire"), ("en", "flood")}
    assert "the language French (fr) → fire" in report.verdict
    assert "French (fr) <small>language</small>" in report.to_html()
