"""How often one person may have a PDF, a picture or an export made."""

import math
import time
from collections import Counter, deque

from ordo_rules.errors import RuleError

PER_MINUTE = 10


class RateLimit:
    def __init__(self) -> None:
        self._served: deque[tuple[float, int]] = deque()  # when and to whom, over the last minute
        self._counts: Counter[int] = Counter()

    def take(self, user: int) -> None:
        now = time.monotonic()
        while self._served and self._served[0][0] <= now - 60:
            earlier = self._served.popleft()[1]
            self._counts[earlier] -= 1
            if not self._counts[earlier]:
                del self._counts[earlier]
        if self._counts[user] >= PER_MINUTE:
            oldest = next(when for when, who in self._served if who == user)
            raise RuleError("too-many-files", most=PER_MINUTE, seconds=math.ceil(oldest + 60 - now))
        self._served.append((now, user))
        self._counts[user] += 1
