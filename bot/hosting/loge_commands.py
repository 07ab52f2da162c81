"""``ordo export-loge`` and ``ordo import-loge``: move a Loge of any size, even while the bot runs."""

import asyncio
import os
from collections.abc import Awaitable, Callable
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING

import click

if TYPE_CHECKING:
    from bot.db.play.store import Store

_ID = click.IntRange(1, 2**63 - 1)


@click.command("export-loge")
@click.argument("loge", type=_ID)
@click.argument("file", type=click.Path(dir_okay=False, path_type=Path))
def export_loge(loge: int, file: Path) -> None:
    """Write a whole Loge to a new FILE. /loge export gives the LOGE number when the file is too large for Discord."""
    from bot.db.upkeep.inspection import holds_loge
    from bot.features.transfers import loge_file, loge_zip
    from bot.pictures import packing

    async def run(store: "Store") -> None:
        if not await holds_loge(store.engine.url, loge):
            raise click.ClickException(f"No Loge has the number {loge}. /loge export gives the whole command.")
        content = await loge_file.write(store, loge, loge_file.FOR_THE_HOST)
        pictures = await loge_zip.pictures_of(store, loge)
        try:
            with open(file, "xb", opener=lambda path, flags: os.open(path, flags, 0o600)) as out:
                if pictures:
                    await packing.write(out, pictures, {loge_zip.LOGE: content})
                else:
                    out.write(content)
        except OSError as error:
            raise click.ClickException(f"Cannot write {file}: {error.strerror}. Name another file.") from None
        kind = f", a zip with the Loge's pictures ({len(pictures)})" if pictures else ""
        click.echo(f"Wrote {file}{kind}. It holds the players' secrets.")

    _with_store(run)


@click.command("import-loge")
@click.argument("file", type=click.Path(exists=True, dir_okay=False, path_type=Path))
@click.option("--server", type=_ID, required=True, help="The id of the Discord server.")
@click.option("--channel", type=_ID, required=True, help="The id of the channel or category where the Loge will meet.")
@click.option("--orator", type=_ID, required=True, help="The id of the person who asked; they become an Orator.")
@click.option("--name", help="The Loge's name; by default, the one in the file.")
@click.option("--yes", is_flag=True, help="Take the channel without asking, if another Loge has played in it.")
def import_loge(file: Path, server: int, channel: int, orator: int, name: str | None, yes: bool) -> None:
    """Create a Loge from FILE, with no limit on its size."""
    from bot.core import confirmations, play
    from bot.core.context import Actor
    from bot.db.play.store import Address
    from bot.db.removal import staging
    from bot.features.campaign import loges
    from bot.features.transfers import loge_file, loge_zip
    from bot.model.cards import Click
    from bot.model.people import Member
    from bot.pictures.intake import Intake

    async def run(store: "Store") -> None:
        game, place = play.Game(store), loges.Place(channel)
        request = play.Request(Address(server, (channel,)), Actor(Member(orator, ""), "en", manages_server=True))
        intake = Intake(store, server, orator)
        call = await loge_zip.receive(game, request, file.read_bytes(), loge_file.FOR_THE_HOST, name, place, intake)
        if call.action is loge_zip.pictures_added:
            click.echo(f"Pictures added: {call.args[0]}.")
            return
        ctx, loge_id = await game.play(request, call), call.args[0]
        if ctx.loge.id != loge_id:  # it has asked first
            if not (yes or click.confirm(f"{loges.name_of(ctx, ctx.loge)} has played in that channel. Take it?")):
                await staging.abandon(store, loge_id)
                await intake.abandon()
                raise click.Abort
            asked = Address(server, (channel,), ctx.loge.id, ctx.work.number)
            ctx = await game.play(
                replace(request, address=asked, click=Click(ctx.work.number)), confirmations.confirm()
            )
        if ctx.loge.id != loge_id:
            raise click.ClickException("The channel has changed hands meanwhile. Run the command again.")
        click.echo(f"Imported {ctx.loge.name}, with {ctx.work.state.entries} journal entries, as Loge {loge_id}.")

    _with_store(run)


def _with_store(run: Callable[["Store"], Awaitable[None]]) -> None:
    from bot.db.play.store import Store
    from bot.db.upkeep.migrate import migrate
    from bot.ui.drawing.wording import Medium, Wording
    from ordo_rules.errors import RuleError

    from . import last_run
    from .lost_database import require_not_lost
    from .private_files import require_writable
    from .settings import database_url

    async def main() -> None:
        last_run.require_same_database()
        require_writable(url := database_url())
        await require_not_lost(url)
        await migrate(url)
        async with Store(url) as store:
            await run(store)

    try:
        asyncio.run(main())
    except RuleError as refusal:
        raise click.ClickException(Wording("en", Medium.PLAIN).problem(refusal).replace("**", "")) from None


COMMANDS = [export_loge, import_loge]
