"""`geonlplify audit`."""

import warnings
from pathlib import Path
from typing import Annotated, Any

import typer

from geonlplify.checks import check_integer, refuse
from geonlplify.cli import options
from geonlplify.cli.inputs import FileOptions
from geonlplify.text.markup import for_a_terminal


def audit(
    files: FileOptions,
    place_options: options.PlaceOptions,
    input: options.Input,
    output: Annotated[Path, options.option("Files", "The page to write.", "--output", "-o")] = Path(
        "audit.html"
    ),
    text: options.Text = "text",
    label: Annotated[
        str | None, options.option("Rows", "The label column. Without --model, by default 'label'.")
    ] = None,
    test: Annotated[
        Path | None, options.option("Rows", "A file to audit on, in place of a held-out fifth.")
    ] = None,
    group: Annotated[
        str | None, options.option("Rows", "A column, such as the event, to hold out whole.")
    ] = None,
    model: Annotated[
        str | None,
        options.option("Models", "A Hugging Face classifier or tagger, or a spaCy pipeline."),
    ] = None,
    after: Annotated[
        str | None, options.option("Models", "A second one, trained with augmentation.")
    ] = None,
    place_tags: Annotated[
        list[str] | None, options.option("Models", "A tagger's own tag for places. Repeatable.")
    ] = None,
    regions: Annotated[
        list[str] | None,
        options.option(
            "Probes",
            "continent (the default), subregion, country or none; "
            "or GROUP=COUNTRY,COUNTRY for each of your own groups.",
        ),
    ] = None,
    region_texts: Annotated[
        int | None, options.option("Probes", "How many texts each region is written into.")
    ] = None,
    n: Annotated[int, options.option("Probes", "The most probes of a text.", "--n", "-n")] = 5,
    explain: Annotated[
        int, options.option("Probes", "Add LIME's salient tokens for this many texts.")
    ] = 0,
    seed: Annotated[int, options.option("Probes", "The seed of the split and the swaps.")] = 0,
    pool: options.Pool = None,
    exclude: options.Exclude = None,
    storms: Annotated[
        bool | None, options.option("Swaps", "Also swap the names of storms.")
    ] = None,
) -> None:
    """Report whether a model leans on places, or treats regions differently.

    Without --model, train a bag of words with and without augmentation, and audit both.
    """
    from geonlplify import auditing
    from geonlplify.auditing.loading import load_model
    from geonlplify.auditing.taggers.tagger import is_tagger
    from geonlplify.explain import salience
    from geonlplify.files.replacing import replacing

    check_integer("--explain", explain, 0)
    if after and not model:
        refuse("--model", "given when --after is", model)
    if model and (test or group):
        refuse("--test and --group", "left out with --model, which reads the whole file", model)
    if test and group:
        refuse("--group", "left out with --test", group)
    finding = place_options.keywords()
    swapping = {"pool": pool, "exclude": exclude, "storms": storms, "seed": seed, **finding}
    probing: dict[str, Any] = {"regions": _regions(regions or ["continent"]), "n": n}
    probing |= {"region_texts": region_texts, "place_tags": place_tags}
    roles = {"text": text, "label": label or (None if model else "label"), "group": group}
    named = {role: name for role, name in roles.items() if name is not None}
    columns = list(named.values())
    with replacing(output, [input, test] if test else [input]) as page:
        rows = _read(files.source(input, columns, test), named)
        if model:
            plain, augmented = (name and load_model(name) for name in (model, after))
            if explain and is_tagger(plain):
                refuse("--explain", "left out for a tagger", explain)
        else:
            held_out = _read(files.test_source(test, columns), named) if test else None
            training, rows = _split(rows, held_out, seed)
            plain, augmented = _train(training, swapping)
        report = auditing.audit(
            plain, rows["text"], rows.get("label"), after=augmented, **probing, **swapping
        )
        sections = []
        if explain:
            some = rows.sample(min(explain, len(rows)), random_state=seed)
            sections.append(salience(plain, some["text"], some.get("label"), seed=seed, **finding))
        report.to_html(page, sections=sections)
    typer.echo(for_a_terminal(report.verdict))
    typer.echo(f"Wrote {output}", err=True)


def _regions(given: list[str]) -> Any:
    if len(given) == 1 and "=" not in given[0]:
        return None if given[0].lower() == "none" else given[0].lower()
    groups: dict[str, list[str]] = {}
    for name, countries in options.pairs("--regions", given):
        groups.setdefault(name.strip(), []).extend(map(str.strip, countries.split(",")))
    return groups


def _read(source: Any, named: dict[str, str]) -> Any:
    """The original rows that have every cell, under the keys of `named`."""
    import pandas as pd

    from geonlplify.tables.table import Table

    table = Table(source.table())
    cells = {key: table.values(name, f"--{key}") for key, name in named.items()}
    rows = pd.DataFrame(cells, dtype=object)[table.is_original()]
    is_whole = (rows.notna() & (rows != "")).all(axis=1)
    lacking = " or ".join(named.values())
    if not is_whole.any():
        raise ValueError(f"{source.path.name} must have a row that lacks no {lacking}; got none")
    if not is_whole.all():
        warnings.warn(f"left out {(~is_whole).sum():,} rows with no {lacking}", stacklevel=1)
    return rows[is_whole].astype(str)


def _split(rows: Any, test: Any, seed: int) -> tuple[Any, Any]:
    import numpy as np

    from geonlplify.tables.splitting import train_test_split
    from geonlplify.text.copies import copy_groups

    if test is None:
        stratify, group = (None, "group") if "group" in rows else ("label", None)
        return train_test_split(rows, stratify=stratify, group=group, seed=seed)
    groups = copy_groups([*rows["text"], *test["text"]])
    is_leak = np.isin(groups[: len(rows)], groups[len(rows) :])
    if is_leak.all():
        raise ValueError("--test must hold other texts than the input; got every one of them")
    if is_leak.any():
        warnings.warn(f"left out {is_leak.sum():,} rows that repeat a test text", stacklevel=1)
    return rows[~is_leak], test


def _train(rows: Any, swapping: dict[str, Any]) -> list[Any]:
    from geonlplify.api import augment
    from geonlplify.classifiers import BagOfWordsClassifier
    from geonlplify.classifiers.checks import find_classes

    find_classes(rows["label"], len(rows), "the training rows' --label")
    return [
        BagOfWordsClassifier(seed=swapping["seed"]).fit(each["text"], each["label"])
        for each in (rows, augment(rows, **swapping))
    ]
