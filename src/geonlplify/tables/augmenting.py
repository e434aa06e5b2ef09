"""Augment a table: choose the rows, run the pipeline, and put each variant after its source."""

import warnings
from collections.abc import Mapping
from dataclasses import replace
from functools import partial
from typing import Any

import narwhals as nw
import numpy as np

from geonlplify.checks import refuse
from geonlplify.options import RowOptions
from geonlplify.pipeline import Pipeline
from geonlplify.tables import documents
from geonlplify.tables.balancing import balance
from geonlplify.tables.coverage import Coverage
from geonlplify.tables.documents import NewRow
from geonlplify.tables.rows import rows_of
from geonlplify.tables.selection import check_surveys, select, survey
from geonlplify.tables.table import ORIGINAL, SOURCE, STRATEGY, SWAPS, Table, is_instance
from geonlplify.tables.tagged import as_table, is_doc


def augment_table(data: Any, options: RowOptions, pipeline: Pipeline) -> Any:
    if is_doc(data):  # as for one text, only the variants
        docs = augment_table([data], options, pipeline)
        return [doc for doc in docs if doc.user_data[STRATEGY] != ORIGINAL]
    if is_instance(data, "datasets", "DatasetDict"):
        if "train" not in data:
            refuse("data", "a DatasetDict with a 'train' split", list(data))
        return type(data)({**data, "train": augment_table(data["train"], options, pipeline)})
    if is_instance(data, "dask.dataframe", "Series"):
        data = data.to_frame(options.text)
    if is_instance(data, "dask.dataframe", "DataFrame"):
        return _augment_partitions(data, options, pipeline)
    job = _Job(data, options, pipeline)
    check_surveys([survey(job.table, options.where)])
    new_rows = job.find_new_rows(None)
    if not new_rows and (doubt := job.rows.labelling.doubt()):
        warnings.warn(doubt, stacklevel=5)
    return job.assemble(new_rows)


def augment_part(
    data: Any,
    options: RowOptions,
    pipeline: Pipeline,
    first_row: int = 0,
    coverage: Coverage | None = None,
) -> Any:
    """A part of a larger table, from `first_row` on. It need have no row that `where` picks."""
    job = _Job(data, options, pipeline, first_row)
    return job.assemble(job.find_new_rows(coverage))


def measure_coverage(
    data: Any, options: RowOptions, pipeline: Pipeline, label: str | None
) -> Coverage:
    job, coverage = (
        _Job([data] if isinstance(data, str) else data, options, pipeline),
        Coverage(label),
    )
    check_surveys([survey(job.table, options.where)])
    job.find_new_rows(coverage)
    return coverage


def _augment_partitions(data: Any, options: RowOptions, pipeline: Pipeline) -> Any:
    if options.balance is not None or pipeline.wants_corpus:
        raise ValueError("balance and pool='corpus' need the whole table; got a Dask DataFrame")
    where = options.where
    if not (where is None or isinstance(where, str | Mapping) or callable(where)):
        refuse("where", "a column, {column: values} or a function, for a Dask DataFrame", where)
    from dask import delayed
    from dask.dataframe import from_delayed

    pipeline = replace(pipeline, progress=False, n_jobs=1)
    augment = partial(augment_part, options=options, pipeline=pipeline)
    given = data.to_delayed()
    # The partitions' lengths are unknown until they are computed, so each gets a range of its own.
    parts = [delayed(augment)(part, first_row=at << 32) for at, part in enumerate(given)]
    if isinstance(where, Mapping):
        # Only the last partition waits for the rest, so that the others can be computed alone.
        surveys = [delayed(survey)(delayed(Table)(part), where) for part in given]
        parts[-1] = delayed(lambda part, _: part)(parts[-1], delayed(check_surveys)(surveys))
    return from_delayed(parts, augment(data._meta), verify_meta=False)


class _Job:
    def __init__(
        self, data: Any, options: RowOptions, pipeline: Pipeline, first_row: int = 0
    ) -> None:
        self.table = table = as_table(data, options.text)
        self.options, self.pipeline = options, pipeline
        self.rows, self.first_row = rows_of(table, options, first_row), first_row
        if options.balance is not None:
            table.classes(options.balance, "balance")
        if options.id is not None and None in (ids := table.labels(options.id, "id")):
            raise ValueError(f"id must have a value in every row; row {ids.index(None)} has none")
        self.is_original = table.is_original()

    def find_new_rows(self, coverage: Coverage | None) -> dict[int, list[NewRow]]:
        table, options = self.table, self.options
        labels = (
            table.labels(coverage.label, "label")
            if coverage and coverage.label is not None
            else None
        )
        rows = (self.is_original & select(table, options.where)).nonzero()[0].tolist()
        texts = self.rows.texts(rows)
        distinct = list(dict.fromkeys(texts))
        pipeline = self.pipeline
        if pipeline.wants_corpus:
            pipeline = pipeline.for_corpus(self.rows.texts(self.is_original.nonzero()[0].tolist()))
        keep_swaps = self.rows.only_column is None
        process = partial(documents.process, keep_swaps=keep_swaps, tally=coverage is not None)
        outcomes = pipeline.map(process, distinct)
        if len(distinct) < len(texts):
            outcomes = list(map(dict(zip(distinct, outcomes, strict=True)).__getitem__, texts))
        new_rows = {
            row: each[0] for row, each in zip(rows, outcomes, strict=True) if each and each[0]
        }
        if not self.is_original.all():
            new_rows = self._without_present(new_rows)
        if options.balance is not None:
            classes = table.labels(options.balance, "balance")
            new_rows = balance(
                new_rows, classes, self.is_original.tolist(), options.balance_to, self.pipeline.seed
            )
        if coverage is not None:
            for row, (_, seen, language) in zip(rows, filter(None, outcomes), strict=True):
                added = len(new_rows.get(row, ()))
                coverage.add(labels[row] if labels else None, language, seen, added)
        return new_rows

    def _without_present(self, new_rows: dict[int, list[NewRow]]) -> dict[int, list[NewRow]]:
        sources, cells = self.table.values(SOURCE, SOURCE), self._new_cells(new_rows)
        if not any(cells.values()):
            return new_rows
        old = {name: self.table.values(name, "text") for name in cells}
        present = set(zip(sources, self.rows.keys(old), strict=True))
        keys = iter(self.rows.keys(cells))
        return {
            row: [new for new in variants if (sources[row], next(keys)) not in present]
            for row, variants in new_rows.items()
        }

    def assemble(self, new_rows: dict[int, list[NewRow]]) -> Any:
        table, size = self.table, len(self.table)
        added = [new for variants in new_rows.values() for new in variants]
        parents = np.array(
            [row for row, variants in new_rows.items() for _ in variants], dtype=np.intp
        )
        # `order` counts through the table's rows and then through the added ones.
        order = np.append(np.arange(size), self._last_of_group()[parents]).argsort(kind="stable")
        if not self.options.keep_original:
            order = order[~np.append(self.is_original, np.zeros(len(added), dtype=bool))[order]]
        rows = np.append(np.arange(size), parents)[order]

        cells = self._new_cells(new_rows)
        cells[STRATEGY], cells[SWAPS] = (
            [strategy for _, strategy, _, _ in added],
            [summary for _, _, summary, _ in added],
        )
        frame = nw.maybe_reset_index(table.take(rows))
        if SOURCE not in table:
            source = frame.get_column(self.options.id) if self.options.id is not None else None
            positions = nw.new_series(
                SOURCE, rows + self.first_row, nw.Int64(), backend=frame.implementation
            )
            frame = frame.with_columns(positions if source is None else source.alias(SOURCE))
        defaults, picks = {STRATEGY: ORIGINAL, SWAPS: ""}, order.tolist()
        for name, values in cells.items():
            values = (
                table.frame.get_column(name).to_list() if name in table else [defaults[name]] * size
            ) + values
            frame = frame.with_columns(table.new_column(name, [values[pick] for pick in picks]))
        return table.export(frame)

    def _last_of_group(self) -> np.ndarray:
        """For each row, the last of the variants that directly follow it, or the row itself."""
        ends = np.append(self.is_original[1:], True).nonzero()[0]
        return ends[ends.searchsorted(np.arange(len(self.table)))]

    def _new_cells(self, new_rows: dict[int, list[NewRow]]) -> dict[Any, list[Any]]:
        """The added rows' texts and annotations, by column."""
        return self.rows.cells(
            [row for row, variants in new_rows.items() for _ in variants],
            [new[::3] for variants in new_rows.values() for new in variants],
        )
