"""After random play behind roles, the places go. Who could read what is the stand-in's word, taken before the loss."""

import pytest

from ..stage import sheet_file
from ..standin.reading import walk
from ..standin.wire import APP_ID
from .play.marked_table import MarkedFights, MarkedTable, markers
from .test_nothing_leaked import Evening
from .test_random_play import reporting


async def read_by(player):
    return markers([each.decode() for each in (await player.slash("journal export")).files.values()])


async def lose_places(table, how):
    """Gives the channel where the Loge now meets."""
    dc, olga = table.stage.dc, table.at_table("olga")
    if how == "moved":
        (file,) = (await olga.slash("loge export")).files.items()
        home = dc.guild().channel
        assert (await olga.at(home, admin=True).slash("loge import", file=file, name="Lyon")).public
        return home
    for place in table.places.values():
        if not place.parent:
            dc.delete_channel(place)
    return dc.channel(only=[*(each.user for each in table.people), APP_ID])


def menu_of(result):
    found = (each for message in result.messages for each in walk(message) if "options" in each)
    menus = [each for each in found if each["custom_id"].startswith("ordo:waiting")]
    assert menus, result
    return menus[0]


@pytest.mark.parametrize(("kind", "how", "seed"), [(MarkedTable, "moved", 7), (MarkedFights, "deleted", 8)])
async def test_the_table_keeps_its_story_no_aside_leaks_and_the_orator_reaches_every_card(
    stage, monkeypatch, kind, how, seed
):
    evening = Evening(table := await kind(stage, monkeypatch, seed, gated=True).sit())
    table.bar("loge orator")
    table.bar("character give")
    olga, players = table.at_table("olga"), [table.at_table(name) for name in ("ben", "cleo")]
    with reporting(table):
        await evening.play(150)
        await evening.search()
    await olga.slash("loge settings", language="fr")
    for player in players:  # a place is an aside only if it shuts out someone who still plays
        assert (await player.slash("character import", file=sheet_file(f"Retour de {player.user.name}"))).public
    await table.at_table("ana").slash("character import", file=sheet_file("Dernière"))
    asked = await olga.at(table.places["aside"]).slash("ask", aptitude="agir", who="Dernière", note="zqasideolga0")
    assert asked.public, asked
    await olga.at(table.places["annex"]).slash("note", text="zqannexolga0")
    before = {player: await read_by(player) for player in players}
    shut = {each: {name for name, place in table.places.items() if not place.admits(each.id)} for each in players}

    home = await lose_places(table, how)
    await stage.restart()
    shown = await olga.at(home).slash("loge show")
    menu = menu_of(shown)
    for option in menu["options"]:
        reached = await olga.at(home).press(menu["custom_id"], shown.messages[-1], pick=[option["value"]])
        if "Jouer en privé" in reached.labels:
            reached = await olga.at(home).press("Jouer en privé")
            assert not reached.public
        assert len(reached.messages) > 1 and reached.labels
    await olga.at(home).slash("session start")

    for player, known in before.items():
        assert "zqannexolga0" in known and await read_by(player.at(home)) == known
        posted = markers([each for each in stage.dc.visible_to(player.user) if each["channel_id"] == home.id])
        assert evening.released.issuperset(word for word, (place, _) in posted.items() if place in shut[player])
