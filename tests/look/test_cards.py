"""What every card shares: few controls, a headline for whoever falls, and commands that can be clicked."""

import random
import re

import pytest

from bot.i18n import LOCALES
from bot.ui.drawing import components
from bot.ui.drawing.command_mentions import link
from bot.ui.drawing.markup import RULE
from bot.ui.drawing.posts import Post, layout
from bot.ui.drawing.wording import Wording
from tests.standin.limits.message_limits import check_message

from ..stage import plain, reads
from ..standin import text, walk
from ..standin.wire import COMPONENTS_V2, Component


def count(message, kind):
    return sum(each["type"] == kind for each in walk(message))


def test_any_post_keeps_its_lines_within_discords_limits():
    chance = random.Random(14)
    for _ in range(200):
        lines = ["title", *(chance.choice([RULE, "", f"line {n}"]) for n in range(chance.randint(0, 90)))]
        controls = [components.button("x", str(n)) for n in range(chance.randint(0, 30))]
        post = Post(lines, controls, thumbnail=chance.choice(["", "https://example.org/a.png"]))
        message = {"components": layout(post).to_components(), "flags": COMPONENTS_V2}
        assert not list(check_message(message))
        assert list(filter(None, text(message).splitlines())) == [each for each in lines if each not in (RULE, "")]


@pytest.mark.parametrize("held", range(1, 6))
async def test_a_roll_has_one_row_of_buttons_and_one_menu_at_most(stage, held):
    names = [f"Art {n}" for n in range(held)]
    ana = await stage.player("ana", "Livia", specialities=[{"name": n, "aptitude": "agir", "level": 1} for n in names])
    for command, options in (
        ("roll", {"aptitude": "agir"}),
        ("roll", {"aptitude": "agir", "secret": True}),
        ("hazard fall", {"metres": "6"}),
    ):
        card = (await ana.slash(command, **options, dice=[1, 1, 1])).message
        assert count(card, Component.BUTTON) <= 5 and count(card, Component.STRING_SELECT) <= 1
        assert all(f"{name} 1R" in str(card) for name in names)


async def test_what_is_the_orators_is_behind_one_button(stage, ana, orator):
    hazard = await ana.slash("hazard fall", metres="6", dice=[4, 1, 1])
    assert hazard.labels == ["+1 Obscur", "Valider", "Orator…"]
    assert "Orator" in (await ana.press("Orator…")).refusal
    panel = await orator.press("Orator…")
    assert panel.labels == ["Difficulté…", "Annuler"] and not panel.public
    await orator.fill("Difficulté…", {"difficulty": "1"})
    assert await stage.dc.until(lambda: "Aucun dégât" in reads(hazard.message))


async def test_a_faint_an_agony_and_a_death_are_each_the_headline_once(ana, ben):
    await ben.slash("obscur spend", amount=5)
    await ben.slash("roll", aptitude="agir", difficulty=2, dice=[1, 1, 1])
    await ben.press("+1 Obscur")
    assert (await ben.press("Confirmer")).public.startswith("# 💫 Marc perd connaissance\n")
    agony = await ana.slash("sang wound", amount=6, dice=[3])
    assert agony.public.startswith("# 🩸 Livia agonise\n") and agony.public.count("agonise") == 1
    await ana.slash("sang wound", amount=1)
    death = await ana.press("Confirmer")
    assert death.public.startswith("# 💀 Livia succombe\n") and death.public.count("succombe") == 1
    listed = (await ben.slash("character list")).text
    assert re.search("Livia.*Décès", listed) and re.search("Marc.*Sans connaissance", listed)


async def test_a_command_is_a_mention_and_its_options_stay_code(stage):
    ids = {each.name: each.id for each in await stage.bot.tree.fetch_commands()}
    shown = text((await stage.member("eve").slash("help")).message)
    assert f"</magister:{ids['magister']}>" in shown
    assert f"</roll:{ids['roll']}> `percevoir difficulty:2`" in shown


async def test_every_command_that_a_catalogue_names_is_linked_unless_it_is_a_group(stage):
    groups = {f"`/{each.name}`" for each in stage.bot.tree.get_commands() if hasattr(each, "commands")}
    for file in LOCALES.rglob("*.ftl"):
        assert set(re.findall(r"`/[a-z][^`]*`", link(file.read_text(encoding="utf-8")))) <= groups, file


async def test_a_command_in_a_users_note_stays_text(ana):
    rolled = await ana.slash("roll", aptitude="agir", note="`/undo` et `/loge delete`")
    assert "</" not in text(rolled.message)


async def test_each_change_of_a_rest_is_under_its_owner(ana, ben, orator):
    await ana.slash("obscur spend", amount=4)
    await ben.slash("obscur spend", amount=1)
    await ben.slash("sang wound", amount=2)
    rest = (await orator.slash("rest")).public
    assert "Livia · Obscur 2 → 3\n" in rest and "Marc · Obscur 5 → 6" in rest


async def test_odds_against_a_magister_tell_their_wounds_but_not_their_aptitude(ana, ben, orator):
    await ben.slash("sang wound", amount=4)
    heading = (await ana.slash("odds", aptitude="se battre", against="Marc")).text.splitlines()[0]
    assert heading.endswith("contre Marc · Blessures : difficulté +1")
    assert "Marc · Se battre 4D" in await orator.slash("odds", aptitude="se battre", against="Marc", character="Livia")
    await ben.slash("sang wound", amount=2)
    assert "Marc ne peut pas riposter" in (await ana.slash("odds", aptitude="se battre", against="Marc")).refusal


@pytest.mark.parametrize(
    ("aptitudes", "atouts", "left"),
    [(0, 2, "2 points d'Atout."), (1, 0, "1 point d'Aptitude."), (3, 1, "3 points d'Aptitude et 1 point d'Atout.")],
)
def test_leftovers_name_only_what_is_left(aptitudes, atouts, left):
    asked = Wording("fr")("confirm-leftovers", aptitudes=aptitudes, atouts=atouts)
    assert plain(asked).startswith(f"Il reste à placer {left}")


async def test_an_arrival_and_a_seances_end_show_pips(stage, orator):
    ana = await stage.player("ana", "Livia", obscur=4)
    assert "Obscur 4/6 ◆◆◆◆◇◇ Sang 6/6 ●●●●●●" in ana.sees()
    await orator.slash("session start")
    await ana.slash("sang wound", amount=1)
    assert "Livia\n-# Obscur 4/6 ◆◆◆◆◇◇ Sang 5/6 ●●●●●○" in (await orator.slash("session end")).public
