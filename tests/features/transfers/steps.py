UNTRIED = {"loge-pictures": "tests/pictures/test_exports.py"}
UNTYPED = {
    "loge import": "tests/core/test_private_channels.py",
    "loge delete": "tests/features/transfers/test_deleting.py",
}


async def tour(t):
    play = t.play
    await t.fill_journal()
    exported = await play.slash(t.orator, "loge export")
    await play.slash(t.orator.at(play.dc.guild(), admin=True), "loge import", file=next(iter(exported.files.items())))
    await play.slash(t.orator, "loge delete")
    await t.confirm_removal(t.orator, "button confirm", "supprimé", case="(delete)")


def moves(d):
    return {"loge export": (0.2, True, {})}
