"""A report in words."""

from babel import Locale

from geonlplify.auditing.findings import Findings

#: A model leans on places if its flip rate, or the pull of some place, is surely above this.
TOLERATED = 0.05
#: With fewer distinct texts, even no flip at all leaves room for a flip rate of one in six.
FEWEST_TEXTS = 20
NAMED = 3


def percent(share: float) -> str:
    if 0 < share < 0.001:
        return "<0.1%"
    return f"{share:.1%}" if 0 < share < 0.0995 or 0.995 <= share < 1 else f"{share:.0%}"


def cue_name(kind: str, name: str) -> str:
    language = Locale("en").languages.get(name) if kind == "language" else None
    return f"{language} ({name})" if language else name


def verdict(report: Findings) -> tuple[str, ...]:
    """The verdict in a sentence, then the sentences that support it."""
    strongest = report.clear_places.drop_duplicates("label").head(NAMED)
    named = ", ".join(f"{row.place} → {row.label}" for row in strongest.itertuples())
    if report.probes is None:
        if not named:
            return "No place is clearly tied to a label.", *_other_ties(report)
        headline = "Some places give the label away."
        return headline, f"The surest ties: {named}.", *_other_ties(report)
    if not report.tested:
        return "No place could be swapped, so the model could not be tested.", *_other_ties(report)
    sentences = [_headline(report)]
    if regions := _regions(report):
        sentences.append(f"It treats regions differently: {regions}.")
    if named:
        sentences.append(f"The strongest pulls: {named}.")
    if report.after:
        lows, highs = zip(report.flip_interval, report.after.flip_interval, strict=True)
        doubt = ", within the margin of error" if max(lows) <= min(highs) else ""
        rate = percent(report.after.flip_rate)
        sentences.append(f"After augmentation the flip rate is {rate}{doubt}.")
        if regions := _regions(report.after):
            sentences.append(f"The second model treats regions differently: {regions}.")
    return *sentences, *_other_ties(report)


def _regions(report: Findings) -> str:
    """Of two groups, the second is only the mirror image of the first."""
    most = 1 if report.regions["region"].nunique() == 2 else NAMED
    return ", ".join(
        f"{row.region} → {row.label} (+{100 * row.pull:.0f} points"
        + (", through its demonyms)" if row.form == "demonym" else ")")
        for row in report.clear_regions.drop_duplicates("region").head(most).itertuples()
    )


def _other_ties(report: Findings) -> list[str]:
    """The surest tie of each kind."""
    named = ", ".join(
        f"the {row.kind} {cue_name(row.kind, row.name)} → {row.label}"
        for row in report.other_ties.drop_duplicates("kind").itertuples()
    )
    return [f"Other cues give the label away in these texts: {named}."] if named else []


def _too_few(report: Findings) -> str:
    tested, distinct = report.tested, report.distinct_tested
    copies = f", or {distinct} without their copies" * (distinct < tested)
    what = "a place or a storm" if report.swaps_storms else "a place"
    counts = f"{tested:,} of {tested + report.untested:,} had {what} to swap{copies}"
    return f"Too few texts were tested to tell: {counts}."


def _headline(report: Findings) -> str:
    low, high = report.flip_interval
    places = "places and storms" if report.swaps_storms else "places"
    changes = f"{percent(report.flip_rate)} of its predictions change when only the {places} do"
    if low > TOLERATED:
        return f"This model leans on {places}: {changes}."
    if any((each["low"] > TOLERATED).any() for each in (report.places, report.regions)):
        return f"This model leans on a few places; overall, {changes}."
    if report.distinct_tested < FEWEST_TEXTS and report.clear_regions.empty:
        return _too_few(report)
    if not report.flip_rate:
        doubt = f", but with so few texts the flip rate may be {percent(high)}" * (high > TOLERATED)
        return f"No prediction changed when the {places} of a text were swapped at random{doubt}."
    if high < TOLERATED:
        return f"This model hardly leans on {places}: {changes}."
    return f"This model may lean on {places}: {changes}."
