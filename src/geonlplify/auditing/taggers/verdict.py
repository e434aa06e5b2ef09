"""A tagger's report in words."""

from geonlplify.auditing.taggers.findings import TaggerFindings
from geonlplify.auditing.verdict import FEWEST_TEXTS, NAMED, percent


def verdict(report: TaggerFindings) -> tuple[str, ...]:
    """The verdict in a sentence, then the sentences that support it."""
    if not report.distinct_tested:
        return ("No text had a place's name to write over, so the tagger could not be tested.",)
    sentences = [_headline(report)]
    sizes = report.sizes
    worst, best = sizes.loc[sizes["high"].idxmin()], sizes.loc[sizes["low"].idxmax()]
    if worst["high"] < best["low"]:
        shares = (f"{percent(each['recall'])} of {each['size']}" for each in (best, worst))
        sentences.append(f"It finds {' and '.join(shares)}.")
    for mistake in report.mistakes.head(1).itertuples():
        share = percent(mistake.share)
        sentences.append(f"A missed place is most often tagged as {mistake.taken_for} ({share}).")
    if report.after:
        behind = ", ".join(map(str, report.after.clear_regions["region"].head(NAMED)))
        lag = f", and clearly fewer from {behind}" if behind else ""
        sentences.append(f"The second tagger finds {percent(report.after.recall)}{lag}.")
    return tuple(sentences)


def _headline(report: TaggerFindings) -> str:
    overall = f"{percent(report.recall)} of the places written in"
    behind = report.clear_regions.head(NAMED)
    if len(behind):
        *most, last = (f"{row.region} ({percent(row.recall)})" for row in behind.itertuples())
        named = f"{', '.join(most)} and {last}" if most else last
        return f"This tagger finds fewer places from {named}; overall, {overall}."
    if report.distinct_tested < FEWEST_TEXTS:
        counts = f"{report.distinct_tested} of {report.tested + report.untested:,}"
        return f"Too few texts were tested to tell: {counts} had a place's name to write over."
    level = ", and no region is clearly behind" * (len(report.regions) > 1)
    return f"This tagger finds {overall}{level}."
