"""Let the jobs that wait share one trip to the database."""

import asyncio
from collections import deque
from collections.abc import Awaitable, Callable, Sequence
from typing import Generic, TypeVar

Job = TypeVar("Job")
Result = TypeVar("Result")

LARGEST_BATCH = 64


class Batcher(Generic[Job, Result]):
    """Runs jobs in order, one batch at a time. A job never waits for company, and no task is left when idle."""

    def __init__(self, run: Callable[[list[Job]], Awaitable[Sequence[Result | Exception]]]) -> None:
        self._run = run
        self._waiting: deque[tuple[Job, bool, asyncio.Future[Result]]] = deque()
        self._task: asyncio.Task[None] | None = None

    def submit(self, job: Job, *, alone: bool = False) -> asyncio.Future[Result]:
        future: asyncio.Future[Result] = asyncio.get_running_loop().create_future()
        self._waiting.append((job, alone, future))
        if self._task is None:
            self._task = asyncio.create_task(self._drain())
        return future

    async def idle(self) -> None:
        if self._task:
            await self._task

    async def _drain(self) -> None:
        try:
            while self._waiting:
                await self._run_next()
        finally:
            self._task = None

    async def _run_next(self) -> None:
        batch = [self._waiting.popleft()]
        while self._waiting and len(batch) < LARGEST_BATCH and not (batch[0][1] or self._waiting[0][1]):
            batch.append(self._waiting.popleft())
        try:
            results = await self._run([job for job, _, _ in batch])
        except Exception as error:
            results = [error] * len(batch)
        for (_, _, future), result in zip(batch, results, strict=True):
            if future.cancelled():
                continue
            if isinstance(result, Exception):
                future.set_exception(result)
            else:
                future.set_result(result)
