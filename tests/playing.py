"""What the tests of play share."""

from .standin import pings


def pinged(result):
    """Who the new messages notify. An edit notifies nobody."""
    return {user for message in result.messages if message is not result.reply.source for user in pings(message)}


async def refusal(stage, acting):
    """The words of a private refusal that changed nothing."""
    before = await stage.stored()
    words = (await acting).refusal
    assert await stage.stored() == before
    return words


async def kill(orator, name):
    await orator.slash("sang wound", amount=6, character=name)
    await orator.slash("sang wound", amount=1, character=name)
    await orator.press("Confirmer")


async def delete(orator, name):
    await orator.slash("character delete", character=name)
    await orator.press("Confirmer")


async def erase(player):
    asked = await player.slash("privacy erase")
    assert "/privacy export" in asked.refusal
    return await player.confirm(asked)


async def duel(attacker, defender, dice, aptitude="se-battre", *, damage=(), **options):
    """An exchange played to its reveal, with nothing added. The attacker's dice come first."""
    await attacker.slash("confront", opponent=defender, aptitude=aptitude, **options)
    await defender.press("Riposter", dice=dice)
    return await settle(attacker, defender, damage=damage)


async def settle(*players, damage=()):
    """``damage`` are the dice of the blow that follows the last Valider."""
    for player in players:
        await player.press("Mes dés")
        last = await player.press("Valider", dice=damage if player is players[-1] else ())
    return last
