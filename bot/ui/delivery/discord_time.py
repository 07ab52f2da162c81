"""Discord's clock, read from the ids of interactions: the host's own may be wrong."""

import time


class DiscordTime:
    def __init__(self) -> None:
        self._offset = float("-inf")

    def set(self, interaction: int) -> None:
        """An interaction takes a while to arrive, so the latest reading is the truest."""
        self._offset = max(self._offset, _seconds(interaction) - time.monotonic())

    def age(self, snowflake: int) -> float:
        """Seconds since a message or an interaction was made."""
        return time.monotonic() + self._offset - _seconds(snowflake)


def _seconds(snowflake: int) -> float:
    return (snowflake >> 22) / 1000
