"""Turns of phrase that read badly in French stay out of the catalogues and off the screens."""

import re

from bot.i18n import LOCALES
from tests.data.campaigns import bring, exported, newcomer
from tests.features.sheets.naming import finish
from tests.features.sheets.test_creation import draft
from tests.playing import kill, refusal
from tests.stage import plain

CLUMSY = re.compile(
    r"au grand jour|une création de|maximum compris|Sans réussite à|Il reste (à placer )?0 |a lancé\.|Camp de PNJ"
    r"|Sans vie|Feu : Feu|Loge[« ]+Loge|importée[», ]+importée",
    re.IGNORECASE,
)


def test_no_catalogue_holds_one():
    files = list((LOCALES / "fr").glob("*.ftl"))
    assert files
    assert [line for each in files for line in plain(each.read_text("utf-8")).splitlines() if CLUMSY.search(line)] == []


def test_no_name_follows_a_word_that_it_would_elide_or_contract():
    """« de Éloïse », « de Le Noyé », « à Le Noyé ». A member is a mention, which « à » may come before."""
    names = "who|name|loge|foes?|healer|patient|target|ours|theirs"
    before_a_name = re.compile(rf"\b((de|que|à) \{{ \$({names})|(de|que) \{{ \$member) ", re.IGNORECASE)
    lines = [line for each in (LOCALES / "fr").glob("*.ftl") for line in plain(each.read_text("utf-8")).splitlines()]
    assert list(filter(before_a_name.search, lines)) == []


async def test_no_screen_that_showed_one_does(stage, orator, ana, ben):
    eve, nina = stage.member("eve"), newcomer(stage)
    await draft(eve, atouts="Lou (Droit) 3R\nMax (Conduite) 1R")
    screens = [await eve.press("Terminer")]
    await eve.slash("character create", random=True)
    await eve.press("Confirmer")
    await orator.slash("ask", aptitude="agir", secret=True)
    await kill(orator, "marc")
    screens += [
        await ana.press("Lancer"),
        await finish(eve),
        await ana.slash("hazard fall", metres="9", dice=[1] * 3),
        await ana.slash("hazard fire", size="feu de camp"),
        await ana.slash("confront", opponent=orator, aptitude="viser"),
        await orator.slash("npc", level="fort", count=3),
        await orator.slash("scenario end", points=3),
        await ana.press("Confirmer", (await ana.press("Dilemme")).messages[-1]),
        await orator.slash("stats"),
        await orator.slash("loge show"),
        await bring(nina, await exported(orator)),
    ]
    assert all(each.public for each in screens[1:])
    screens += [await nina.slash("journal show"), await ana.slash("character list")]
    assert [each for each in screens if CLUMSY.search(each.text)] == []


async def test_a_death_is_not_told_as_the_readers_own(stage, orator, ana, ben):
    await kill(orator, "livia")
    for acting in (
        ben.slash("sang aid", patient="livia"),
        orator.slash("rest", character="livia"),
        ana.slash("character lend", member=ben),
    ):
        assert "La personne qui le jouait peut en créer un autre" in await refusal(stage, acting)
