"""Work through many texts in batches, with a progress bar and in several processes if asked."""

import gc
import sys
from bisect import bisect_left
from collections.abc import Callable, Iterable, Sequence
from itertools import accumulate, pairwise
from typing import Any, TypeVar

Context = TypeVar("Context")
Result = TypeVar("Result")
Job = Callable[[Context, Sequence[str]], list[Result]]

#: Each stage runs long enough to keep its tables in the processor's cache.
_BATCH_CHARACTERS = 300_000
#: Below this many batches, starting processes costs more than it saves.
_WORTH_PROCESSES = 7
_QUIET_SECONDS = 1


def batches(texts: Sequence[str]) -> list[Sequence[str]]:
    if len(texts) == 1:
        return [texts]
    totals = list(accumulate([len(text) + 8 for text in texts]))
    marks = range(_BATCH_CHARACTERS, totals[-1] if totals else 0, _BATCH_CHARACTERS)
    cuts = sorted({0, len(texts), *(bisect_left(totals, mark) for mark in marks)})
    return [texts[start:end] for start, end in pairwise(cuts)]


def map_batches(
    job: Job[Context, Result],
    context: Context,
    texts: Sequence[str],
    n_jobs: int = 1,
    progress: bool = False,
) -> list[Result]:
    parts = batches(texts)
    outputs: Iterable[list[Result]] = (_run(job, context, part) for part in parts)
    if n_jobs != 1 and len(parts) >= _WORTH_PROCESSES:
        from joblib import Parallel, delayed

        outputs = Parallel(n_jobs, return_as="generator")(
            delayed(_run)(job, context, part) for part in parts
        )
    if not (progress and len(parts) > 1 and _is_watched()):
        return [result for output in outputs for result in output]

    results: list[Result] = []
    with progress_bar("texts", total=len(texts), delay=_QUIET_SECONDS) as bar:
        for output in outputs:
            results += output
            bar.update(len(output))
    return results


def _run(job: Job[Context, Result], context: Context, texts: Sequence[str]) -> list[Result]:
    """A batch makes many tuples and no cycles; looking for any costs a tenth of its time."""
    was_collecting = gc.isenabled()
    gc.disable()
    try:
        return job(context, texts)
    finally:
        if was_collecting:
            gc.enable()


def progress_bar(unit: str, steps: Any = None, *, wanted: bool = True, **settings: Any) -> Any:
    """A tqdm bar that shows only where a person sees it, and leaves no trace."""
    from tqdm import tqdm

    is_shown = wanted and _is_watched()
    return tqdm(steps, unit=f" {unit}", leave=False, disable=not is_shown, **settings)


def _is_watched() -> bool:
    """Whether a person sees standard error: in a terminal or a notebook, and not in a log."""
    return "ipykernel" in sys.modules or (sys.stderr is not None and sys.stderr.isatty())
