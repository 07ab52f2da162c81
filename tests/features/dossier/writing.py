"""Write an item, and open what the dossier lists, as people do."""

from bot.core.actions import Action
from bot.core.context import Actor
from bot.core.play import Request
from bot.db.play.store import Address
from bot.model.items import Item, ItemKind, Part
from bot.model.people import Member, Text
from bot.model.phrases import term
from tests.stage import plain
from tests.standin import walk

LETTER = {
    "title": "La lettre",
    "players": "Ne descendez *jamais* à la cave.",
    "orators": "Dans le tiroir : Percevoir/2. Feldman est le faussaire.",
}
LONG = "\n\n".join(f"Paragraphe {number}. " + "La cave est humide. " * 20 for number in range(250))


async def write(author, item=LETTER, **fields):
    shown = await author.slash("dossier")
    return await author.fill("Écrire…", item | fields, shown.message)


def listed(result):
    """What its menu offers, less the signs."""
    options = (option for each in walk(result.message) for option in each.get("options", ()))
    return {plain(each["label"]).partition(" ")[2]: each["value"] for each in options}


async def titles(reader):
    return list(listed(await reader.slash("dossier")))


async def opened(reader, title="La lettre"):
    shown = await reader.slash("dossier")
    return await reader.press("Ouvrir…", shown.message, pick=[listed(shown)[title]])


async def edit(orator, values, label="Textes…", title="La lettre"):
    screen = await opened(orator, title)
    return await orator.fill(label, values, (await orator.press("Modifier…", screen.message)).message)


async def run(orator, use_case):
    """One of the test's own."""
    actor = Actor(Member(int(orator.id), orator.user.name), manages_server=True)
    request = Request(Address(int(orator.user.place.guild.id)), actor)
    return await orator.stage.bot.dispatcher.game.play(request, Action("trial", use_case, writes=True, button=False)())


async def clues(orator, titles, players="", orators=""):
    """Of any length and number, in one entry, as an import writes them."""

    def put(ctx):
        parts = {"players": Part.of(players, ctx.user), "orators": Part.of(orators, ctx.user)}
        for title in titles:
            named = {"title": Text(title, by=ctx.user), "category": ItemKind.CLUE, "scenario": ctx.loge.scenarios}
            ctx.work.put(Item(id=ctx.work.new_id(Item), author=ctx.user, **named, **parts))
        ctx.journal.record(term("plain", text="trial"), secret_of=ctx.user)

    return await run(orator, put)
