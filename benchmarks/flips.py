"""How far does augmentation cut the flip rate? A linear model on events that it has not seen.

    python benchmarks/flips.py DATA_FOLDER [--html PAGE]

A model could merely learn to ignore the places that augmentation showed it. So it is also probed
with places that its training never named, and with countries kept out of its training pool.
"""

import argparse
from pathlib import Path

import pandas as pd
from shortcut import linear_model

import geonlplify as geo
from geonlplify.auditing import Report
from geonlplify.auditing.flips import flip_rate
from geonlplify.gazetteer import world


def names_in(texts: pd.Series) -> list[set[str]]:
    return [{m.place.name for m in found if m.place} for found in geo.find_places(texts)]


def show(name: str, before: pd.DataFrame, after: pd.DataFrame) -> None:
    rates = flip_rate(before), flip_rate(after)
    cells = "".join(f"  {rate:6.1%} ({low:.1%} to {high:.1%})" for rate, low, high in rates)
    print(f"{name:52}{len(before):7,} probes{cells}  {rates[0][0] / rates[1][0]:4.1f}-fold")


def show_report(name: str, report: Report) -> None:
    show(name, report.probes, report.after.probes)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--html", type=Path, help="where to write the report")
    parser.add_argument("--seed", type=int, default=0)
    args = parser.parse_args()
    data = pd.read_csv(args.folder / "new_hazard.csv")
    train, test = data[data["split"] == "train"], data[data["split"] == "test"]
    plain = linear_model().fit(train["text"], train["label"])

    def audit(rows: pd.DataFrame, **options: object) -> Report:
        after = linear_model().fit(rows["text"], rows["label"])
        return geo.audit(plain, test["text"], test["label"], after=after, seed=args.seed, **options)

    augmented = geo.augment(train, seed=args.seed)
    report = audit(augmented)
    print(
        report, report.places.head(5).to_string(), report.after.places.head(5).to_string(), sep="\n"
    )
    print(f"accuracy {report.accuracy:.3f} before, {report.after.accuracy:.3f} after\n")
    if args.html:
        report.to_html(args.html)

    show_report("defaults", report)
    trained = set().union(*names_in(augmented["text"]))
    is_new = [bool(names) and not names & trained for names in names_in(report.probes["probe"])]
    show(
        "defaults; probes that name no place of training",
        report.probes[is_new],
        report.after.probes[is_new],
    )

    countries = [world().country_by_code(code) for code in world().country_codes]
    countries.sort(key=lambda country: country.population or 0)
    halved = geo.augment(train, seed=args.seed, pool=countries[::2])
    show_report(
        "half the countries to train, the others to probe",
        audit(halved, pool=countries[1::2], max_places=0),
    )
    show_report(
        "defaults; probes from the test set's own places",
        audit(augmented, pool="corpus", max_places=0),
    )
    copies = train.iloc[augmented["geo_source"]]
    show_report("exact copies in place of variants", audit(copies, max_places=0))


if __name__ == "__main__":
    main()
