"""Finishing a draft that Au hasard drew. A form names four Atouts, and one draw in fifty has five."""

from tests.standin import walk


def names(shown, name=None):
    """What to type in the form that Terminer has opened."""
    fields = [each["custom_id"] for each in walk(shown.callback["data"]) if "atout-" in each.get("custom_id", "")]
    return {each: f"Odile {each[12:20]}" for each in fields} | ({"typed-name": name} if name else {})


async def finish(player, name=None, message=None):
    form = await player.press("Terminer", message)
    result = await player.submit(form, names(form.reply, name))
    return await finish(player, name, message) if "demandera les noms" in result else result


async def finish_on_tour(play, user, name=None):
    while play.find(user, "Terminer"):
        form = await play.press(user, "Terminer")
        await play.submit(user, form, names(form, name))
