"""What the tests of fights share. Livia and Marc throw 4D with Se battre; Magisters throw first, then NPCs."""

from bot.db.rows import read_record
from bot.features.combat.records.fights import FightCard
from tests.databases import contents, of_kind
from tests.stage import plain, reads
from tests.standin import EPHEMERAL, labels

HIT = [4, 4, 4, 4]
MISS = [1, 1, 1, 1]
WEAK_MISS = [1, 1]


def newest(stage):
    """The channel's latest public message."""
    public = (each for each in stage.dc.messages.values() if not each["flags"] & EPHEMERAL)
    return max(public, key=lambda each: int(each["id"]))


def buttons(message):
    return [plain(each) for each in labels(message)]


def card(stage, started):
    """The text of a fight's card as it now stands."""
    return reads(stage.dc.messages[started.message["id"]])


def facing(stage, started):
    """By Magister, the names under theirs on the card."""
    found, names = {}, []
    for line in card(stage, started).splitlines():
        if " Sang " in line:
            names = found.setdefault(line.lstrip("⏳✓ ").partition(" Sang ")[0], [])
        elif line.startswith("↳ "):
            names.append(line[2:].partition(" Blessures")[0])
    return found


async def order(orator, label, values=None, *, dice=()):
    """One of the Orator's choices, from behind their control."""
    await orator.press("Orator…")
    return await (orator.press(label, dice=dice) if values is None else orator.fill(label, values, dice=dice))


async def stored_fight(stage):
    cards = (read_record("card", row.data) for row in of_kind(await contents(stage.url), "card"))
    return max((each for each in cards if isinstance(each, FightCard)), key=lambda each: each.id)
