"""`geonlplify compare`."""

from pathlib import Path
from typing import Annotated, Any

import typer

from geonlplify.cli import options
from geonlplify.cli.inputs import FileOptions
from geonlplify.cli.options import option

_STRATEGY_HELP = (
    "An arm: a strategy, synonym or contextual_embedding; several joined by commas; mask, which "
    "masks the test rows too; or paper, for the paper's ten arms. Repeatable. "
    "By default equivalence and mask, with storms."
)


def compare(
    files: FileOptions,
    input: options.Input,
    text: Annotated[list[str] | None, option("Rows", "The text column (text). Repeatable.")] = None,
    label: Annotated[str, option("Rows", "The label column.")] = "label",
    strategy: Annotated[list[str] | None, option("Arms", _STRATEGY_HELP)] = None,
    n: Annotated[int, option("Arms", "The most variants per row and strategy.", "--n", "-n")] = 1,
    storms: Annotated[
        bool, option("Arms", "Equivalence and mask take storm names too.", "--storms")
    ] = False,
    language: options.Languages = None,
    model: Annotated[
        str, option("Arms", "bag-of-words, roberta, or a Hugging Face name or folder.")
    ] = "bag-of-words",
    folds: Annotated[int, option("Protocol", "The number of stratified folds.")] = 10,
    group: Annotated[
        str | None, option("Protocol", "A column, such as the event, to keep within one fold.")
    ] = None,
    split: Annotated[
        str | None, option("Protocol", "A column of train and test, in place of folds.")
    ] = None,
    test: Annotated[
        Path | None, option("Protocol", "A file to test on, in place of folds.")
    ] = None,
    seed: Annotated[
        list[int] | None, option("Protocol", "A seed (0 by default). Repeatable.")
    ] = None,
    metric: Annotated[
        str, option("Protocol", "The gain's metric: weighted_f1, macro_f1 or accuracy.")
    ] = "weighted_f1",
    results: Annotated[
        Path | None, option("Files", "A folder for finished fits, so that a run can resume.")
    ] = None,
    output: Annotated[
        Path | None, option("Files", "A Markdown report to write.", "--output", "-o")
    ] = None,
    tables: Annotated[Path | None, option("Files", "A folder for every table as CSV.")] = None,
) -> None:
    """Say whether to swap or mask places, by cross-validation that cannot leak."""
    from contextlib import nullcontext

    from geonlplify import evaluation
    from geonlplify.files.replacing import replacing, replacing_files

    texts = text or ["text"]
    inputs = [input, test] if test else [input]
    if tables and (tables.is_file() or tables.resolve() in {p.resolve().parent for p in inputs}):
        raise ValueError(f"--tables must be a folder without the input; got {str(tables)!r}")
    # Entered first, so that a wrong output path fails before the training.
    with (
        replacing_files(tables) if tables else nullcontext() as folder,
        replacing(output, inputs) if output else nullcontext() as report,
    ):
        result = evaluation.compare(
            files.source(input, [*texts, label, *filter(None, [group, split])], test).table(),
            evaluation.named_classifier(model),
            _arms(strategy, n, storms, language or "auto"),
            text=texts if len(texts) > 1 else texts[0],
            label=label,
            folds=folds,
            group=group,
            split=split,
            test=files.test_source(test, [*texts, label]).table() if test else None,
            seed=seed or 0,
            metric=metric,
            results=results,
        )
        typer.echo(result)
        if report:
            result.to_markdown(report)
        if folder:
            result.to_csv(folder)


def _arms(names: list[str] | None, n: int, storms: bool, language: Any) -> dict[str, Any]:
    from geonlplify.augmenter import Augmenter
    from geonlplify.baselines import ContextualEmbedding, Synonym, paper_arms
    from geonlplify.evaluation.arms import default_arms, is_transformer
    from geonlplify.masking import PlaceMasker
    from geonlplify.strategies.registry import fit_for

    if not names:
        defaults = default_arms().items()
        return {
            name: arm.set_params(language=language)
            if is_transformer(arm)
            else arm.replace(n=n, language=language)
            for name, arm in defaults
        }
    baselines = {each.name: each for each in (Synonym, ContextualEmbedding)}
    settings: dict[str, Any] = {"n": n, "storms": storms or None, "language": language}
    arms: dict[str, Any] = {}
    for name in names:
        parts = [part.strip() for part in name.split(",")]
        if parts == ["paper"]:
            arms |= paper_arms(**settings)
        elif parts == ["mask"]:
            arms[name] = PlaceMasker(storms=storms, language=language)
        else:
            strategies = [baselines[part]() if part in baselines else part for part in parts]
            arms[name] = Augmenter(strategies, **fit_for(strategies, settings))
    return arms
