"""Let a text's sure places speak for or against its doubtful ones."""

from collections import defaultdict
from functools import lru_cache

import numpy as np

from geonlplify.gazetteer import world
from geonlplify.ner.candidates import FIRST, Candidates
from geonlplify.ner.vocabulary import FAMOUS, Vocabulary
from geonlplify.places import as_odds
from geonlplify.text.tokens import Shape

#: The log-odds above which a name may vote, and below which no vote saves it.
SURE, HOPELESS = 2.0, -3.5
#: The log-odds for a name that has a place in the text's state, and for a minor one that has none.
NEIGHBOUR_BONUS, STRANGER_PENALTY = 2.0, 1.5
#: A text with fewer candidates says too little about where it is set.
_FEWEST_CANDIDATES = 6


def weigh_by_state(words: Vocabulary, found: Candidates, scores: np.ndarray) -> np.ndarray:
    """In an article on Georgia's towns, "Madison" is one more; "Arkel", a Dutch village, is not."""
    if len(scores) < _FEWEST_CANDIDATES:
        return scores
    in_play = (scores > HOPELESS) & (found.key > 0) & (found.shape[FIRST] != Shape.LOWER)
    counts = np.bincount(found.text)
    columns = (in_play & (counts[found.text] >= _FEWEST_CANDIDATES)).nonzero()[0]
    if not len(columns):
        return scores
    rows = list(
        zip(
            found.text[columns].tolist(),
            found.key[columns].tolist(),
            scores[columns].tolist(),
            strict=True,
        )
    )
    sure = dict.fromkeys((text, key) for text, key, score in rows if score > SURE)
    votes: dict[tuple[int, int], float] = defaultdict(float)
    for text, key in sure:
        for state, share in _states(key).items():
            votes[text, state] += share
    voting = {text for text, _ in votes}
    scores = scores.copy()
    for column, (text, key, _) in zip(columns.tolist(), rows, strict=True):
        if (text, key) not in sure and text in voting and (states := _states(key)):
            support = min(max(votes.get((text, state), 0) for state in states), 1)
            is_stranger = support < 0.1 and words.prior[key] < FAMOUS
            scores[column] += NEIGHBOUR_BONUS * support - STRANGER_PENALTY * is_stranger
    return scores


@lru_cache(maxsize=50_000)
def _states(key: int) -> dict[int, float]:
    """The states in which a name has a place, each with its share of the name."""
    gazetteer = world()
    parent = gazetteer.parent
    odds: dict[int, float] = defaultdict(float)
    for row, prior, _ in gazetteer.meanings_by_id(key)[:40]:
        state = row
        while (outer := parent.item(state)) >= 0 and parent.item(outer) >= 0:
            state = outer
        odds[state] += as_odds(prior)
    total = sum(odds.values())
    return {state: weight / total for state, weight in odds.items()}
