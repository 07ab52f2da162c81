"""Logging in to Discord, and what to tell the host when that fails."""

from collections.abc import Iterator
from contextlib import contextmanager
from http import HTTPStatus

import aiohttp
import discord

from bot.ui.commands.descriptions import ON_MESSAGES, top_level
from bot.ui.delivery.rejections import faulty_fields

from .errors import HostError
from .settings import TOKEN_SOURCE, token_origin

_SPARE_LOGINS = 20  # left for reconnections
_AUTHENTICATION_FAILED, _INVALID_SHARD, _SHARDING_REQUIRED = 4004, 4010, 4011


class TokenRefused(HostError):
    def __init__(self) -> None:
        super().__init__(f"Discord refused DISCORD_TOKEN. {token_origin()} A new one is made at {TOKEN_SOURCE}.")


@contextmanager
def discord_explained() -> Iterator[None]:
    try:
        yield
    except discord.LoginFailure as error:
        raise TokenRefused from error
    except discord.ConnectionClosed as error:
        if error.code == _AUTHENTICATION_FAILED:
            raise TokenRefused from error
        sharding = error.code in (_INVALID_SHARD, _SHARDING_REQUIRED)
        way_out = "Check --shards and --shard-count." if sharding else "Start the bot again."
        raise HostError(f"Discord closed the connection (code {error.code}). {way_out}") from error
    except discord.HTTPException as error:
        if error.status == HTTPStatus.BAD_REQUEST:
            raise HostError(_rejected(error)) from error
        raise HostError(
            f"Discord answered with an error (status {error.status}, code {error.code}). "
            "See https://discordstatus.com, and try again later."
        ) from error
    except aiohttp.ClientConnectorCertificateError as error:
        raise HostError(
            "Discord answers, but this Python cannot verify its certificate. With python.org's Python on macOS, run "
            "Install Certificates.command, in Applications, in Python's folder. Elsewhere, install the ca-certificates "
            "package, and check the clock and any proxy or antivirus that inspects HTTPS."
        ) from error
    except (aiohttp.ClientError, OSError, discord.GatewayNotFound) as error:
        raise HostError(
            f"Cannot reach Discord ({type(error).__name__}). Check this computer's connection, and try again."
        ) from error


def _rejected(error: discord.HTTPException) -> str:
    of_commands = isinstance(error, discord.app_commands.CommandSyncFailure)
    fields = faulty_fields(error, [f"/{each.name}" for each in (*top_level(), *ON_MESSAGES)] if of_commands else ())
    what = "the bot's commands" if of_commands else "a request"
    return (
        f"Discord refused {what} (code {error.code}{fields and '; '}{fields}). "
        "Trying again will not help: upgrade the bot, or report this line."
    )


async def log_in(client: discord.AutoShardedClient, token: str) -> None:
    """All that HTTP alone can tell. Discord limits connections to its gateway, and resets a token that overdraws."""
    await client.login(token)
    if client.application and client.application.interactions_endpoint_url:
        raise HostError(
            "Discord sends this application's commands to a web address, so the bot would get none. "
            "In the developer portal, under General Information, empty Interactions Endpoint URL."
        )
    limits = await client.fetch_session_start_limits()
    if limits.remaining < _SPARE_LOGINS + len(client.shard_ids or range(client.shard_count or 1)):
        raise HostError(
            f"Only {limits.remaining} of today's {limits.total} logins are left, and Discord resets a token that runs "
            f"out. Find what keeps restarting the bot, and start it in {limits.reset_after // 60_000 + 1} minutes."
        )


def public_bot_note(client: discord.Client) -> str | None:
    """No fault, since some hosts mean to serve everyone."""
    if not (client.application and client.application.bot_public):
        return None
    return (
        "Anyone can add this bot to their server. To keep it to yours, in the developer portal, set Install Link to "
        "None under Installation, then turn off Public Bot under Bot."
    )
