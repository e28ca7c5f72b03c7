"""Simplify batches in several processes, in the input's order."""

import multiprocessing
import os
from collections import deque
from collections.abc import Iterable, Iterator
from concurrent.futures import Future, ProcessPoolExecutor

from tris.formats.passages import Passage
from tris.model import Model
from tris.simplifier import Simplified, Simplifier, batches, check_k, numbered

_worker: list[Simplifier] = []


def simplify_in_parallel(
    simplifier: Simplifier, passages: Iterable[Passage], k: int, explain: bool, jobs: int
) -> Iterator[Simplified]:
    """The batches are the same for any number of jobs, and so is the output."""
    if jobs == 1:
        return simplifier.simplify_passages(passages, k, explain)
    check_k(k)
    return numbered(_in_order(simplifier, passages, k, explain, jobs))


def _in_order(
    simplifier: Simplifier, passages: Iterable[Passage], k: int, explain: bool, jobs: int
) -> Iterator[list[Simplified]]:
    models = [decoder.model for decoder in simplifier.decoders.values()]
    context = multiprocessing.get_context("spawn")  # torch does not survive a fork
    with ProcessPoolExecutor(jobs, context, _start, (models, simplifier.parser)) as pool:
        running: deque[Future[list[Simplified]]] = deque()
        for batch in batches(passages):
            running.append(pool.submit(_work, batch, k, explain))
            if len(running) > 2 * jobs:
                yield running.popleft().result()
        for future in running:
            yield future.result()


def _start(models: list[Model], parser: str) -> None:
    os.environ["OMP_NUM_THREADS"] = "1"
    _worker.append(Simplifier(models, parser))


def _work(batch: list[Passage], k: int, explain: bool) -> list[Simplified]:
    return _worker[0].simplify_batch(batch, k, explain)
