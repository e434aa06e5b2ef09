"""`geonlplify augment`."""

import json
import sys
from collections.abc import Iterable, Iterator
from contextlib import suppress
from itertools import chain
from typing import Annotated, Any

from geonlplify.augmenter import Augmenter
from geonlplify.cli import options
from geonlplify.cli.inputs import FileOptions
from geonlplify.cli.options import option
from geonlplify.cli.where import Where
from geonlplify.files.formats import STANDARD_STREAM, Format, format_of, named_format
from geonlplify.tables.coverage import Coverage
from geonlplify.text.batching import progress_bar


def augment(
    files: FileOptions,
    finding: options.GeocodingOptions,
    input: options.Input,
    output: options.Output = STANDARD_STREAM,
    text: Annotated[list[str] | None, option("Rows", "The text column (text). Repeatable.")] = None,
    keep_original: Annotated[bool, option("Rows", "Whether to write the source rows.")] = True,
    where: Annotated[
        list[str] | None, option("Rows", "COLUMN=VALUE: the rows to augment. Repeatable.")
    ] = None,
    id: Annotated[str | None, option("Rows", "The column whose values geo_source holds.")] = None,
    spans: Annotated[
        list[str] | None,
        option("Rows", "A column of JSON offsets to move; COLUMN=TEXT with several texts."),
    ] = None,
    tokens: Annotated[
        str | None, option("Tags", "A column of token lists; in CoNLL, a column's number.")
    ] = None,
    tags: Annotated[
        str | None, option("Tags", "The column of their tags; in CoNLL, a column's number.")
    ] = None,
    tag_names: Annotated[
        list[str] | None, option("Tags", "The name of each tag number, from 0. Repeatable.")
    ] = None,
    place_labels: Annotated[
        list[str] | None, option("Tags", "A label of places, in place of the usual. Repeatable.")
    ] = None,
    balance: Annotated[
        str | None, option("Rows", "A label column whose classes to balance.")
    ] = None,
    balance_to: Annotated[
        str, option("Rows", "original keeps the shares; equal raises rare classes.")
    ] = "original",
    label: Annotated[
        str | None, option("Rows", "A column by which to count the coverage summary.")
    ] = None,
    strategy: Annotated[
        list[str] | None,
        option(
            "Swaps",
            "equivalence (the default), generalization, specialization, mask or time. Repeatable.",
            "--strategy",
            "-s",
        ),
    ] = None,
    n: Annotated[int, option("Swaps", "The most variants per row and strategy.", "--n", "-n")] = 1,
    seed: Annotated[int, option("Swaps", "The same seed gives the same variants.")] = 0,
    pool: options.Pool = None,
    exclude: options.Exclude = None,
    coherent: Annotated[
        bool | None, option("Swaps", "Whether a text's swaps agree, as they do by default.")
    ] = None,
    scope: Annotated[
        str | None,
        option("Swaps", "Where specialization finds a city: country (the default) or world."),
    ] = None,
    levels: Annotated[
        list[str] | None, option("Swaps", "A level to swap, such as city. Repeatable.")
    ] = None,
    min_km: Annotated[float | None, option("Swaps", "The least distance to a replacement.")] = None,
    max_km: Annotated[
        float | None, option("Swaps", "The greatest distance to a replacement.")
    ] = None,
    neighbours: Annotated[
        bool | None, option("Swaps", "Draw bordering countries and nearby places.")
    ] = None,
    share: Annotated[
        float | None, option("Swaps", "The chance that each country's places in a text move.")
    ] = None,
    storms: Annotated[
        bool | None, option("Swaps", "Also swap or mask the names of storms.")
    ] = None,
    to_format: options.To = None,
    n_jobs: Annotated[int, option("Files", "Processes to use; -1 for one a core.")] = 1,
    progress: Annotated[bool, option("Files", "Whether a terminal shows a progress bar.")] = True,
) -> None:
    """Write each row followed by its variants, and print what was swapped to standard error."""

    from geonlplify.files.chunks import concatenate
    from geonlplify.files.docbin import as_tokens
    from geonlplify.files.writing import write
    from geonlplify.tables.augmenting import augment_part
    from geonlplify.tables.table import STRATEGY, Table

    texts = text or ["text"]
    if (files.from_format or named_format(input)) == Format.CONLL:
        tokens, tags = tokens or "tokens", tags or "tags"
    tagged = [name for name in (tokens, tags) if name]
    chosen = Where(where)
    if spans and len(texts) == 1:
        spans = [each if "=" in each else f"{each}={texts[0]}" for each in spans]
    annotated = dict(options.pairs("--spans", spans))
    augmenter = Augmenter(
        strategy or "equivalence",
        text=texts,
        n=n,
        seed=seed,
        keep_original=keep_original,
        where=chosen if where else None,
        id=id,
        spans=annotated,
        tokens=tokens,
        tags=tags,
        tag_names=tag_names,
        place_labels=place_labels,
        balance=balance,
        balance_to=balance_to,  # type: ignore[arg-type]
        pool=pool,
        exclude=exclude,
        coherent=coherent,
        scope=scope,  # type: ignore[arg-type]
        levels=levels,
        min_km=min_km,
        max_km=max_km,
        neighbours=neighbours,
        share=share,
        storms=storms,
        n_jobs=n_jobs,
        progress=False,
        **finding.keywords(),
    )
    columns = [*tagged, *(texts if text or spans or not tagged else ())]
    columns += [*chosen.conditions, *annotated, *filter(None, [id, balance, label])]
    source = files.source(input, columns)
    coverage = Coverage(label or balance)

    def augmented() -> Iterator[Any]:
        chunks = source.chunks()
        first = next(chunks)
        chunks = chain([first], chunks)
        # These look at all rows at once.
        if balance or augmenter.pipeline.wants_corpus or STRATEGY in Table(first):
            chunks = iter([concatenate(chunks)])
        del first
        done = 0
        with progress_bar("rows", wanted=progress, delay=1) as bar:
            for chunk in chunks:
                part = _with_parsed(chunk, [*annotated, *tagged], bool(tagged))
                yield augment_part(part, augmenter, augmenter.pipeline, done, coverage)
                done += len(chunk)
                bar.update(len(chunk))
        chosen.check()

    kind = to_format or format_of(output, "--to", source.kind)
    if source.kind == Format.SPACY != kind:
        write((as_tokens(each, texts[0]) for each in augmented()), output, kind, "tokens", source)
    else:
        write(augmented(), output, kind, columns[0], source)
    print(coverage, file=sys.stderr)


def _with_parsed(chunk: Any, columns: Iterable[str], all_lists: bool) -> Any:
    """A CSV or a spreadsheet holds annotations as JSON text. Any list may follow the tokens."""

    def parse(cell: Any) -> Any:
        try:
            return json.loads(cell or "null") if isinstance(cell, str) else cell
        except json.JSONDecodeError:
            raise ValueError(
                f"--spans, --tokens and --tags must name columns of JSON; got {cell[:60]!r}"
            ) from None

    if not hasattr(chunk, "assign"):
        return chunk
    parsed = {name: chunk[name].map(parse) for name in columns if name in chunk}
    for name, cells in chunk.items() if all_lists else ():
        if all(isinstance(cell, str) and cell[:1] in ("[", "") for cell in cells) and any(cells):
            with suppress(ValueError):
                parsed[name] = cells.map(parse)
    return chunk.assign(**parsed)
