"""Worker processes that are replaced if they are killed, and that never outlive their parent."""

import os
import signal
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import BrokenExecutor, Future, ProcessPoolExecutor
from contextlib import suppress
from multiprocessing import parent_process
from threading import Thread
from typing import Generic, TypeVar

Task = TypeVar("Task")
Result = TypeVar("Result")


class Workers(Generic[Task, Result]):
    """`give_up` makes the result of a task whose worker has been killed twice."""

    def __init__(
        self, work: Callable[[Task], Result], give_up: Callable[[Task], Result], jobs: int
    ) -> None:
        self._work = work
        self._give_up = give_up
        self._jobs = jobs
        self._executor = self._start()

    def results(self, tasks: Iterable[Task]) -> Iterator[Result]:
        """In the order of the tasks."""
        running: deque[tuple[Task, Future[Result]]] = deque()
        try:
            for task in tasks:
                running.append((task, self._submit(task)))
                # Enough to keep every worker busy, and few enough that memory stays level.
                if len(running) > 4 * self._jobs:
                    yield self._result(*running.popleft())
            while running:
                yield self._result(*running.popleft())
        finally:
            self._executor.shutdown(cancel_futures=True)

    def _result(self, task: Task, future: Future[Result]) -> Result:
        with suppress(BrokenExecutor):
            return future.result()
        # A killed worker takes all unfinished work with it, so each gets a second try, alone.
        with suppress(BrokenExecutor):
            return self._submit(task).result()
        return self._give_up(task)

    def _submit(self, task: Task) -> Future[Result]:
        try:
            return self._executor.submit(self._work, task)
        except BrokenExecutor:
            self._executor = self._start()
            return self._executor.submit(self._work, task)

    def _start(self) -> ProcessPoolExecutor:
        return ProcessPoolExecutor(self._jobs, initializer=_follow_the_parent)


def usable_cores() -> int:
    usable = getattr(os, "sched_getaffinity", None)
    return len(usable(0)) if usable else os.cpu_count() or 1


def _follow_the_parent() -> None:
    # On Ctrl-C a worker finishes its task, and the parent does the stopping.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    Thread(target=_exit_with_the_parent, daemon=True).start()


def _exit_with_the_parent() -> None:
    parent = parent_process()
    assert parent
    parent.join()
    os._exit(1)
