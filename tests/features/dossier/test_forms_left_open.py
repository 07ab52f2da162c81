"""Work that waits for its author is not lost to what happens meanwhile."""

import re

from tests.features.scenarios.files import CAVE
from tests.features.scenarios.loge import preview, records
from tests.features.sheets.naming import finish
from tests.playing import refusal


async def test_a_form_is_saved_once_whatever_else_was_written_while_it_was_open(stage, orator):
    await orator.slash("loge orator", member=orator)
    dossier = (await orator.slash("dossier")).message
    form, values = await orator.press("Écrire…", dossier), {"title": "La clef", "players": "Rouillée."}
    await orator.fill("Écrire…", {"title": "Le puits"}, dossier)
    assert "Rouillée." in await orator.submit(form, values)
    assert "déjà été envoyé" in await refusal(stage, orator.submit(form, values))
    assert len(await records(stage, "item")) == 2


async def test_an_import_still_waits_once_a_seance_has_begun(stage, orator):
    await orator.slash("loge orator", member=orator)
    offered = await preview(orator, CAVE)
    await orator.slash("session start")
    await stage.restart()
    await orator.confirm(offered)
    assert await records(stage, "item")


async def test_undoing_a_refusal_closes_the_draft_only_if_it_is_as_it_was_refused(stage, orator):
    for name, reworked in (("Ève", True), ("Zoé", False)):
        player = stage.member(name)
        await player.slash("magister")
        await player.press("Au hasard")
        await finish(player, name)
        refused = await orator.press("Refuser")
        if reworked:
            await player.slash("character create")
            await player.fill("Identité", {"occupation": "Horlogère"})
        await orator.slash("undo", entry=int(re.search(r"entry:(\d+)", refused.public)[1]))
        assert await stage.sheet(name)
        draft = await player.slash("character create")
        assert ("Horlogère" in draft, name in draft and "Odile" in draft) == (reworked, reworked)
