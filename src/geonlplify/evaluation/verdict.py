"""Which arm to use, in words."""

from collections.abc import Mapping
from typing import NamedTuple

from geonlplify.evaluation.arms import COPIES, NONE
from geonlplify.evaluation.gains import Gains

_ON_RANDOM_FOLDS = (
    "Random folds cannot show transfer to new events or places; "
    "group= (--group) with a column such as the event can."
)


class Verdict(NamedTuple):
    best: str
    words: str


def judge(gains: Gains, code: Mapping[str, str], metric: str, has_random_folds: bool) -> Verdict:
    """`code` has the line that applies each arm, other than the controls."""
    count = len(code)
    gain = {arm: gains.of(arm, NONE) for arm in code}
    winners = [
        arm
        for arm in code
        if all(gains.of(arm, control).interval(count)[0] > 0 for control in (NONE, COPIES))
    ]
    best = max(winners, key=lambda arm: gain[arm].value, default=NONE)
    sure = "with 95% confidence" + (f", allowing for {count} arms" if count > 1 else "")
    if best == NONE:
        lines = [f"No arm beats both controls {sure}: train on the texts as they are."]
    else:
        lines = [
            f"Use {best!r}: it gains {gain[best].value:+.3f} in {metric}, "
            f"and beats both controls {sure}.",
            f"    {code[best]}",
        ]
    lines += [
        f"{arm!r} hurts: {each.value:+.3f} in {metric}."
        for arm, each in gain.items()
        if each.interval(count)[1] < 0
    ]
    return Verdict(best, "\n".join([*lines, _ON_RANDOM_FOLDS] if has_random_folds else lines))
