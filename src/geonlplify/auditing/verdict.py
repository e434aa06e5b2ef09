"""A report in words."""

from geonlplify.auditing.findings import Findings

#: A model leans on places if its flip rate, or the pull of some place, is surely above this.
TOLERATED = 0.05
#: With fewer distinct texts, even no flip at all leaves room for a flip rate of one in six.
FEWEST_TEXTS = 20
_NAMED = 3


def percent(share: float) -> str:
    if 0 < share < 0.001:
        return "<0.1%"
    return f"{share:.1%}" if 0 < share < 0.0995 or 0.995 <= share < 1 else f"{share:.0%}"


def verdict(report: Findings) -> tuple[str, ...]:
    """The verdict in a sentence, then the sentences that support it."""
    strongest = report.clear_places.drop_duplicates("label").head(_NAMED)
    named = ", ".join(f"{row.place} → {row.label}" for row in strongest.itertuples())
    if report.probes is None:
        if not named:
            return ("No place is clearly tied to a label.",)
        return "Some places give the label away.", f"The surest ties: {named}."
    if not report.tested:
        return ("No place could be swapped, so the model could not be tested.",)
    sentences = [_headline(report)]
    if named:
        sentences.append(f"The strongest pulls: {named}.")
    if report.after:
        lows, highs = zip(report.flip_interval, report.after.flip_interval, strict=True)
        doubt = ", within the margin of error" if max(lows) <= min(highs) else ""
        rate = percent(report.after.flip_rate)
        sentences.append(f"After augmentation the flip rate is {rate}{doubt}.")
    return tuple(sentences)


def too_few(tested: int, untested: int, distinct: int) -> str:
    copies = f", or {distinct} without their copies" * (distinct < tested)
    counts = f"{tested:,} of {tested + untested:,} had a place to swap{copies}"
    return f"Too few texts were tested to tell: {counts}."


def _headline(report: Findings) -> str:
    low, high = report.flip_interval
    changes = f"{percent(report.flip_rate)} of its predictions change when only the places do"
    if low > TOLERATED:
        return f"This model leans on places: {changes}."
    if (report.places["low"] > TOLERATED).any():
        return f"This model leans on a few places; overall, {changes}."
    if (distinct := report.distinct_tested) < FEWEST_TEXTS:
        return too_few(report.tested, report.untested, distinct)
    if not report.flip_rate:
        doubt = f", but with so few texts the flip rate may be {percent(high)}" * (high > TOLERATED)
        return f"No prediction changed when the places of a text were swapped at random{doubt}."
    if high < TOLERATED:
        return f"This model hardly leans on places: {changes}."
    return f"This model may lean on places: {changes}."
