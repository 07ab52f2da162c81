"""A log that a host can paste anywhere: no token, and none of the players' text."""

import logging
import re
import traceback
from typing import Any

import discord

from bot.ui.delivery.rejections import described

_INTERACTION_TOKEN = re.compile(r"((?:webhooks|interactions)/[0-9]+/)[^/\s'\"?]+")


class DiscreetFormatter(logging.Formatter):
    def __init__(self, token: str) -> None:
        super().__init__("{asctime} {levelname} {name}: {message}", "%Y-%m-%d %H:%M:%S", style="{")
        self._token = token

    def format(self, record: logging.LogRecord) -> str:
        record.exc_text = None  # another handler's rendering
        return _INTERACTION_TOKEN.sub(r"\1***", super().format(record).replace(self._token, "***"))

    def formatException(self, ei: Any) -> str:
        """Where it failed and with what type. An exception's message often quotes the value at fault."""
        chain: list[BaseException] = []
        error = ei[1]
        while error is not None and error not in chain:
            chain.append(error)
            error = error.__cause__ or error.__context__
        return "\nwhich led to:\n".join(
            f"Traceback:\n{''.join(traceback.format_tb(each.__traceback__))}{_summary(each)}" for each in chain[::-1]
        )


def _summary(error: BaseException) -> str:
    name = type(error).__qualname__
    if isinstance(error, discord.HTTPException):
        return described(error)
    return f"{name}: {error}" if isinstance(error, OSError | discord.ConnectionClosed) else name


def silence_voice_warnings() -> None:
    discord.VoiceClient.warn_nacl = discord.VoiceClient.warn_dave = False


def start_logging(token: str) -> None:
    silence_voice_warnings()
    discord.utils.setup_logging(formatter=DiscreetFormatter(token))
    logging.getLogger("discord.client").setLevel(logging.WARNING)
