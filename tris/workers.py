"""Run a function over tasks in order: here, in several processes, or on a Dask cluster."""

import multiprocessing
import os
import threading
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import Executor, Future, ProcessPoolExecutor
from contextlib import contextmanager
from dataclasses import dataclass
from typing import TypeVar

from tris.errors import InputError

T = TypeVar("T")
R = TypeVar("R")
CONNECT_SECONDS = 10


@dataclass(frozen=True)
class Workers:
    jobs: int = 1
    scheduler: str | None = None

    @property
    def is_local(self) -> bool:
        return self.jobs == 1 and self.scheduler is None

    def map(self, function: Callable[[T], R], tasks: Iterable[T]) -> Iterator[R]:
        """Lazy: only a few tasks are taken ahead of the results."""
        if self.is_local:
            yield from map(function, tasks)
            return
        with self._executor() as (executor, width):
            running: deque[Future[R]] = deque()
            try:
                for task in tasks:
                    running.append(executor.submit(function, task))
                    if len(running) > 2 * width:
                        yield running.popleft().result()
                while running:
                    yield running.popleft().result()
            finally:
                for future in running:
                    future.cancel()

    @contextmanager
    def _executor(self) -> Iterator[tuple[Executor, int]]:
        if self.scheduler is None:
            context = multiprocessing.get_context("spawn")  # torch does not survive a fork
            with ProcessPoolExecutor(self.jobs, context, _start_worker) as pool:
                yield pool, self.jobs
            return
        try:
            from distributed import Client
        except ImportError as error:
            raise InputError("--scheduler needs Dask: install the extra, '.[cluster]'.") from error
        try:
            client = Client(self.scheduler, timeout=CONNECT_SECONDS, set_as_default=False)
        except (OSError, ValueError) as error:
            raise InputError(f"--scheduler {self.scheduler}: cannot reach it: {error}") from error
        with client:
            yield (
                client.get_executor(pure=False),
                max(sum(client.nthreads().values()), self.jobs, 2),
            )


def _start_worker() -> None:
    os.environ["OMP_NUM_THREADS"] = "1"
    threading.Thread(target=_end_with_parent, daemon=True).start()


def _end_with_parent() -> None:
    """A killed run must leave no workers behind."""
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)
