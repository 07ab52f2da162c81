"""A pasted draft that release 0.2.0 stored."""

from .test_second_release import people  # noqa: F401


async def test_it_opens_with_its_leftovers_which_can_now_be_put_away(people):  # noqa: F811
    gus = people["gus"]
    shown = await gus.slash("character create")
    assert "Gustave" in shown and "Agir 4D" in shown and "PS : ramène des chips" in shown
    assert "Notes : PS : ramène des chips" in await gus.fill("Ranger…", {"place": "notes"})
