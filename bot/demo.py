"""The real bot in simcord's browser preview, on loopback and a throwaway database: ``python -m bot.demo``."""

import asyncio
import contextlib
import logging
import tempfile
from collections.abc import AsyncIterator, Awaitable, Callable
from pathlib import Path
from typing import Any

import click
import discord
import simcord
from simcord.backend.cdn import CDN_BASE

from bot.client import Bot
from bot.i18n import text
from bot.ui.dice import faces, upload
from ordo_rules.aptitudes import Aptitude
from ordo_rules.character import Atout, Character, Speciality
from ordo_rules.dice import Dice
from ordo_rules.weapons import WEAPONS

from .core.play import Game, fair_die
from .db.play.store import Store
from .db.upkeep.migrate import migrate
from .features.scenarios import example
from .features.sheets import sheet_file

NEWCOMER = "Dominique"  # has no sheet, to try creation


def _sheet(
    name: str, dice: str, specialities: dict[str, tuple[Aptitude, int]], *atouts: Atout, **texts: Any
) -> Character:
    """``dice`` has one digit for each Aptitude, in the book's order."""
    aptitudes = dict(zip(Aptitude, map(int, dice), strict=True))
    held = tuple(Speciality(each, *detail) for each, detail in specialities.items())
    return Character(name, aptitudes, held, atouts, **texts)


MAGISTERS = {
    "Alex": _sheet(
        "Livia",
        "3432543443",
        {
            "Écoute": (Aptitude.PERCEVOIR, 2),
            "Mains nues": (Aptitude.SE_BATTRE, 1),
            "Actualité": (Aptitude.CONNAITRE, 1),
        },
        Atout("Papa", "Bibliothèque", 2),
        Atout("Anna", "Premiers secours", 3),
        weapon=WEAPONS["Couteau de cuisine"],
        occupation="Journaliste",
        objective="Publier l’enquête qu’on lui a interdite",
    ),
    "Camille": _sheet(
        "Marc",
        "4244333435",
        {"Armes à feu": (Aptitude.VISER, 2), "Conduite": (Aptitude.SAVOIR_FAIRE, 1), "Course": (Aptitude.ENDURER, 1)},
        Atout("Rosa", "Mécanique", 3),
        Atout("Eddie", "Actualité", 2),
        weapon=WEAPONS["Pistolet"],
        occupation="Chauffeur",
        objective="Solder ses dettes",
    ),
    "Sacha": _sheet(
        "Éloïse",
        "3432445343",
        {"Premiers secours": (Aptitude.SAVOIR_FAIRE, 2), "Observation": (Aptitude.PERCEVOIR, 2)},
        Atout("Noor", "Informatique", 3),
        Atout("Jules", "Argumentation", 2),
        weapon=WEAPONS["Scalpel"],
        occupation="Urgentiste",
        objective="Retrouver son frère",
    ),
    "Robin": _sheet(
        "Jonas",
        "4344332543",
        {"Armes improvisées": (Aptitude.SE_BATTRE, 2), "Intimidation": (Aptitude.S_IMPOSER, 2)},
        Atout("Max", "Réseau de contacts", 3),
        Atout("Inès", "Conduite", 2),
        weapon=WEAPONS["Tuyau"],
        occupation="Videur",
        objective="Racheter le bar où il travaille",
    ),
}
FIRST_SCENE = ("L’atelier", "Odile Vasseur")

Opening = Callable[[simcord.MemberActor, simcord.ChannelHandle, str], Awaitable[None]]
"""What the Orator does before anyone sits down, in a language."""


async def investigation(orator: simcord.MemberActor, channel: simcord.ChannelHandle, language: str) -> None:
    """The example is loaded, and its first scene revealed. The rest waits in the Orator's dossier."""

    async def play(command: str, button: str, **options: Any) -> None:
        shown = (await orator.slash(channel, command, **options)).response
        assert shown
        await orator.click(shown, label=text(language, button))

    await play("scenario import", "button-confirm", file=(example.NAME, example.zipped()))
    for title in FIRST_SCENE:
        await play("dossier", "button-reveal", search=title)


def _dice(env: simcord.Env) -> dict[str, tuple[str, bytes]]:
    """simcord discards an emoji's picture, so its preview is given them by address."""
    pictures = {name: faces.picture(face) for each in faces.UPLOADED for face, name in upload.names(each).items()}
    emojis = env.backend.application_emojis.values()
    return {f"{CDN_BASE}/emojis/{each.id}.png": ("die.png", pictures[each.name].read_bytes()) for each in emojis}


@contextlib.asynccontextmanager
async def table(
    language: str = "fr", port: int | None = None, dice: Dice = fair_die, opening: Opening = investigation
) -> AsyncIterator[simcord.Preview]:
    """A Loge with an Orator and four Magisters, in its first séance."""
    with tempfile.TemporaryDirectory(prefix="ordo-demo-") as folder:
        url = f"sqlite+aiosqlite:///{Path(folder) / 'demo.db'}"
        await migrate(url)
        async with Store(url) as store, simcord.run(Bot(Game(store, dice), shard_count=1)) as env:
            guild = env.create_guild("ORDO")
            channel = guild.create_text_channel("table")
            manager = guild.create_role("Orator", permissions=discord.Permissions(manage_guild=True))
            orator = guild.add_member(env.create_user("Orator"), roles=[manager])
            players = [guild.add_member(env.create_user(name)) for name in (*MAGISTERS, NEWCOMER)]
            await orator.slash(channel, "loge settings", language=language)
            await orator.slash(channel, "loge orator", member=orator)
            for player, sheet in zip(players, MAGISTERS.values(), strict=False):
                await player.slash(channel, "character import", file=("sheet.json", sheet_file.write(sheet)))
            await orator.slash(channel, "session start")
            await players[0].slash(channel, "help")
            await opening(orator, channel, language)
            async with env.preview(
                channel, viewers=[*players, orator], layout="channel", port=port, assets=_dice(env)
            ) as preview:
                yield preview


@click.command()
@click.option("--language", type=click.Choice(["fr", "en"]), default="fr", show_default=True)
@click.option("--port", type=int, help="The loopback port; by default, any free one.")
def main(language: str, port: int | None) -> None:
    """Play with the bot in a browser. No token or Discord account is needed, and nothing is kept."""

    async def serve() -> None:
        async with table(language, port) as preview:
            click.echo(f"Open {preview.url}")
            click.echo('Type "/" in the message box, and change seats with "Viewing as". Ctrl+C stops the demo.')
            click.echo("As the Orator, type /dossier to run the investigation, which is in French.")
            await preview.wait_closed()

    logging.getLogger("discord.client").setLevel(logging.ERROR)  # it warns that voice is not installed
    with contextlib.suppress(KeyboardInterrupt):
        asyncio.run(serve())


if __name__ == "__main__":
    main()
