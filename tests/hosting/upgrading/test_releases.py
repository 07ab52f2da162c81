from dataclasses import replace

import pytest

from bot.db.rows import read_record
from tests.databases import contents
from tests.hosting.filled import FOLDER, fill, read
from tests.standin.wire import Component, Interaction


@pytest.mark.parametrize("file", sorted(FOLDER.glob("*.json.gz")), ids=lambda file: file.name)
async def test_an_earlier_database_is_read_whole_and_its_posted_buttons_still_work(file, stage, dc, database_url):
    stored = await fill(database_url, file, dc.home.id)
    assert all(stored[name] for name in ("loges", "records", "journal", "touches", "people", "messages"))
    records = [read_record(row.kind, row.data) for row in stored["records"]]
    assert {each.KIND for each in records if hasattr(each, "KIND")} == {b["kind"] for b in read(file)["buttons"]}
    assert "Éloïse" in await stage.member("olga", admin=True).slash("journal show", character="eloise")

    for entries, button in enumerate(read(file)["buttons"], len(stored["journal"]) + 1):
        user = returning(dc, button["user"], button["admin"])
        message = dc.messages[button["message"]["id"]] = button["message"] | {"channel_id": user.place.id}
        data = {"custom_id": button["custom_id"], "component_type": Component.BUTTON}
        result = await stage.run(dc.interact(user, Interaction.COMPONENT, data, message))
        assert len((await contents(database_url))["journal"]) == entries, (button["kind"], result)


def returning(dc, user_id, admin):
    """A member of today's server who has the id of one of the kept database's."""
    newcomer = dc.user("someone", admin=admin)
    user = replace(newcomer, id=user_id)
    dc.home.members[user_id] = replace(dc.home.members[newcomer.id], account=user.account())
    return user
