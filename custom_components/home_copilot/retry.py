"""How long to wait before trying the sidecar again."""

import asyncio
from typing import Final

FIRST_SECONDS: Final = 1.0
LONGEST_SECONDS: Final = 30.0


class Backoff:
    """Pauses that double with each failure in a row."""

    def __init__(self) -> None:
        self.failures = 0

    async def wait(self) -> None:
        self.failures += 1
        await asyncio.sleep(min(FIRST_SECONDS * 2 ** min(self.failures - 1, 10), LONGEST_SECONDS))

    def reset(self) -> None:
        self.failures = 0
