"""A secret that was revealed in the wrong channel, taken back, and revealed in the right one."""

from copy import deepcopy

import pytest

from tests.standin import walk
from tests.standin.wire import APP_ID


@pytest.mark.parametrize(
    ("path", "options"),
    [("note", {"text": "Odessa"}), ("roll", {"aptitude": "3D", "note": "Odessa"})],
    ids=["note", "roll"],
)
async def test_its_first_message_is_deleted_and_never_shows_it_again(stage, dc, orator, ana, ben, path, options):
    aside = orator.at(dc.channel(only=[orator.user, ana.user, APP_ID]))
    await orator.slash(path, secret=True, **options)
    mistaken = deepcopy((await orator.press("Révéler")).messages[-1])
    assert "Odessa" in ben.sees()
    await orator.slash("undo")
    secrets = await aside.slash("journal show", only="secrets")
    menu = next(each for each in walk(secrets.message) if each.get("options"))
    opened = await aside.press(menu["custom_id"], secrets.message, pick=[menu["options"][0]["value"]])
    await aside.press("Révéler", opened.messages[-1])
    assert ana.sees().count("Odessa") == 1 and "Odessa" not in ben.sees()
    assert mistaken["id"] not in dc.messages
