"""With every text at its longest, no message passes Discord's limits and nothing is lost in silence."""

import pytest

from bot.ui.drawing.posts import MOST_TEXT, Post, clip, size, spread
from ordo_rules.character import PUBLIC_TEXTS, SECRET_TEXTS
from ordo_rules.weapons import WEAPONS

from ..stage import reads
from ..standin import walk
from ..standin.reading import displays

signs = pytest.mark.parametrize("sign", ["*", "🎲", "語"], ids=["markdown", "emoji", "three-bytes"])


def long(mark, sign, length=60):
    return mark.rjust(length, sign)


def longest_sheet(sign):
    return {
        "specialities": [{"name": long(f"S{n:02}", sign), "aptitude": "agir", "level": 3} for n in range(40)],
        "atouts": [{"name": long(f"A{n:02}", sign), "speciality": sign * 60, "level": 3} for n in range(20)],
        **{field: long(f"END{field}", sign, 1000) for field in PUBLIC_TEXTS + SECRET_TEXTS},
    }


def units(words):
    return len(words.encode("utf-16-le")) // 2


@pytest.fixture(autouse=True)
def within_the_strictest_counts(stage):
    """The stand-in counts code points. Discord is reported to count labels in UTF-16, and to cap a message's bytes."""
    yield
    for call in stage.dc.calls:
        body = call.body.get("data", call.body) if isinstance(call.body, dict) else {}
        assert len("".join(displays(body)).encode()) <= 10_000
        for each in walk(body):
            assert units(each.get("label") or "") <= 80
            assert all(units(option["label"]) <= 100 for option in each.get("options", []))


def options(message):
    return [option["label"] for each in walk(message) for option in each.get("options", [])]


async def every_page(player, result):
    seen = result.text
    while "Suivante ›" in result.labels:
        result = await player.press("Suivante ›", result.message)
        seen += result.text
    return seen


def missing(marks, seen):
    return [mark for mark in marks if mark not in seen]


@signs
async def test_field_report_embed_overflow(stage, orator, sign):
    ana = await stage.player("ana", sign * 60, **longest_sheet(sign))
    specialities, atouts = [f"S{n:02}" for n in range(40)], [f"A{n:02}" for n in range(20)]
    secrets = [f"END{field}" for field in SECRET_TEXTS]
    sheet = await every_page(ana, await ana.details())
    assert not missing([*specialities, *atouts, *secrets, *(f"END{field}" for field in PUBLIC_TEXTS)], sheet)
    assert not missing(atouts, await ana.slash("atout list"))
    behind_voir = await orator.press("Voir")
    assert not missing(secrets, behind_voir) and not behind_voir.public

    draft = await orator.slash("character edit", character=sign * 60)
    assert not missing(specialities + atouts, draft) and not draft.public
    for label in draft.labels[:-2]:
        await orator.fill(label, {}, draft.message)

    sixes = await ana.slash("roll", aptitude="agir", difficulty=2, note=sign * 200, dice=[6] * 200 + [1] * 3)
    assert "200/2" in sixes and "6 × 200" in sixes
    assert len(options(sixes.message)) == 40
    assert "20D" in (await ana.slash("roll", aptitude="999D")).refusal
    await ana.slash("loge show")
    assert "200/2" in await ana.slash("journal show")


@signs
async def test_twelve_npcs_are_all_shown_at_every_step(stage, orator, sign):
    ana = await stage.player("ana", long("Livia", sign))
    names = [f"Q {number}" for number in range(1, 13)]
    rolled = await orator.slash("npc", level="fort", name=long("Q", sign, 56), count=12)
    assert not missing(names, rolled.public)
    challenge = await orator.slash("npc", level="fort", name=long("Q", sign, 56), count=12, against=f"<@{ana.id}>")
    assert not missing([*names, "Livia"], challenge.public)
    stage.dice.script.extend([6] * 200)
    await ana.press("Riposter")
    await ana.press("Valider")
    card = ana.find("Nouvel échange")
    reveal = "\n".join(reads(each) for each in stage.dc.visible_to(orator.user) if int(each["id"]) >= int(card["id"]))
    assert not missing([*names, "Livia"], reveal)


async def test_a_fall_of_1000_metres_shows_its_wounds(stage, ana):
    fall = await ana.slash("hazard fall", metres="1000")
    assert len(fall.messages) == 1
    await ana.press(next(label for label in fall.labels if label.startswith("Appliquer")))
    assert (await stage.vitals("Livia")).sang == 0


async def test_every_weapon_is_in_one_of_the_two_forms(stage, ana, ben):
    offered = []
    for aptitude, dice in (("se battre", 4), ("viser", 3)):
        await ana.slash("confront", opponent=ben, aptitude=aptitude, weapon="poignard")
        await ben.press("Ne pas riposter", dice=[5] * dice)
        await ana.press("Mes dés")
        offered += options((await ana.press("Autre arme…")).reply.callback["data"])
    assert len(offered) == len(WEAPONS)


async def test_a_loge_of_100_characters_shows_and_reaches_them_all(stage, orator):
    marks = [f"M{number:03}" for number in range(100)]
    players = [await stage.player(mark, long(mark, "*"), sang=3) for mark in marks]
    last = players[-1]
    for command in ("character list", "loge show"):
        assert not missing(marks, await every_page(last, await last.slash(command)))
    assert not missing(marks, (await orator.slash("rest", days=1)).public)

    await orator.slash("ask", aptitude="percevoir", difficulty=1)
    for player in players:
        await player.press("Lancer", dice=[5] * 5)
    assert not missing(marks, await orator.press("Mes dés"))

    assert not missing(marks, (await orator.slash("scenario end", points=10)).public)
    await orator.press("Orator…")
    await orator.fill("Ajuster…", {"character#3": long("M099", "*"), "points": "30"})
    before = len(stage.dc.visible_to(orator.user))
    assert "M099" in await last.press("Points")
    assert len(stage.dc.visible_to(orator.user)) == before  # a click adds nothing to the channel
    assert (await stage.sheet(long("M099", "*"))).evolution == 30
    await orator.slash("session start")
    assert (await orator.slash("session end")).public


def test_a_post_that_is_too_long_keeps_its_lines_in_order_and_its_footer_on_the_card():
    lines = [f"{number:>99}" for number in range(100)]
    first, *rest = parts = spread(Post(lines, footer=["end"], pings=[1], private=True))
    assert [line for part in parts for line in part.lines if line != "…"] == lines
    assert all(size("\n".join(part.lines + part.footer)) <= MOST_TEXT and part.private for part in parts)
    assert first.footer == ["end"] and not any(part.pings for part in rest)


def test_a_label_is_cut_only_past_its_limit():
    assert [clip("a" * 80, 80), clip("a" * 81, 80), clip("🎲" * 41, 80)] == ["a" * 80, "a" * 79 + "…", "🎲" * 39 + "…"]
