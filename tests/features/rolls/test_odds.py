"""/odds and /stats."""

from fractions import Fraction

import pytest

from bot.ui.pieces.figures import percent

PNG = b"\x89PNG"


async def test_the_exact_values_of_the_rulings_come_with_a_chart_and_change_nothing(stage, ana):
    before = await stage.stored()
    for typed, difficulty, exact, shown in (
        ("1D", 2, "1/12", "8,3 %"),
        ("3D", 2, "9/16", "56,3 %"),
        ("4D 2R", 3, "187/256", "73,0 %"),
        ("4D 2R", 4, "3409/6912", "49,3 %"),
        ("agir/2", None, "9/16", "56,3 %"),
    ):
        odds = await ana.slash("odds", aptitude=typed, **({"difficulty": difficulty} if difficulty else {}))
        assert exact in odds
        assert f"### {shown}" in odds
        assert odds.files["odds.png"].startswith(PNG)
    assert await stage.stored() == before


async def test_it_counts_a_speciality_wounds_and_only_the_obscur_that_is_left(stage):
    ana = await stage.player("ana", "Livia", aptitudes={"percevoir": 4}, sang=2, obscur=1)
    odds = await ana.slash("odds", aptitude="écoute/3")
    assert "3409/6912" in odds
    assert "+1 Obscur : 73,0 % (gain 23,7 %)" in odds
    assert "+2 Obscur" not in odds


async def test_with_no_difficulty_it_gives_all_four_even_in_a_direct_message(stage):
    eve = stage.member("eve", locale="en-US")
    odds = await eve.at(stage.dc.dm(eve.user)).slash("odds", aptitude="4D 2R")
    assert all(chance in odds for chance in ("98.4%", "73.0%", "49.3%"))


async def test_an_opposed_roll_takes_a_pool_an_npc_or_a_character(ana, ben, orator):
    # 1D each: both fail 1/4 of the time, and tie with (5/12)² / (1 - 1/36) = 5/28, which leaves 2/7 each.
    duel = await ana.slash("odds", aptitude="1D", against="1D")
    assert all(fact in duel for fact in ("2/7", "Ex æquo 17,9 %", "Défaite 28,6 %", "Double échec 25,0 %"))
    opponents = ("4D", "fort", "marc")
    four = [await orator.slash("odds", aptitude="se battre", against=each, character="Livia") for each in opponents]
    assert len({each.text.partition("\n")[2] for each in four}) == 1
    assert "### 0,0 %" in await ana.slash("odds", aptitude="viser", against="trop-puissant")


async def test_odds_against_another_players_magister_are_the_same_whatever_their_aptitude(stage, ana):
    told = set()
    for name, dice in (("Marc", 2), ("Nora", 5)):
        await stage.player(name.lower(), name, aptitudes={"viser": dice})
        odds = await ana.slash("odds", aptitude="viser", against=name)
        told.add((odds.text.replace(name, ""), odds.files["odds.png"]))
        exact = (await ana.slash("odds", aptitude="viser", against=f"{dice}D")).text.splitlines()[1]
        assert f"Face à {dice}D : {exact.removeprefix('### ').partition(' de ')[0]}" in odds
    assert len(told) == 1


async def test_actions_that_need_no_dice_are_certain_either_way(ana):
    assert "### 100,0 %" in await ana.slash("odds", aptitude="agir", difficulty=0)
    assert "### 0,0 %" in await ana.slash("odds", aptitude="agir", difficulty=5)
    assert "### 0,0 %" in await ana.slash("odds", aptitude="agir", difficulty=5, against="fort")
    assert "20D" in (await ana.slash("odds", aptitude="21D")).refusal


@pytest.mark.parametrize(
    ("chance", "shown"), [("1/16", "6.3%"), ("1/100000", "< 0.1%"), ("99999/100000", "> 99.9%"), ("1", "100.0%")]
)
def test_only_a_certainty_reads_as_one(chance, shown):
    assert percent("en", Fraction(chance)) == shown


async def test_field_report_distrust_of_the_rng(ana):
    for _ in range(25):
        await ana.slash("roll", aptitude="20D", dice=[1, 2, 3, 4, 5, 6] * 3 + [6, 1, 2, 3, 4, 5])
    stats = await ana.slash("stats")
    assert "600 dés, dont 50,0 %" in stats.public
    assert all(f"{face} × 100" in stats for face in range(1, 7))
    assert "100 par face" in stats
    assert stats.files["stats.png"].startswith(PNG)
    assert "Échec total 6,3 %" in await ana.slash("odds", aptitude="4D", difficulty=2)


async def test_stats_count_rerolled_dice_and_can_keep_to_one_seance(ana, orator):
    await ana.slash("roll", aptitude="agir", dice=[2, 2, 2])
    await orator.slash("session start")
    await ana.slash("roll", aptitude="2D 1R", dice=[1, 5, 4])
    assert "1 × 1 2 × 3 3 × 0 4 × 1 5 × 1 6 × 0" in await ana.slash("stats")
    assert "1 × 1 2 × 0 3 × 0 4 × 1 5 × 1 6 × 0" in await ana.slash("stats", seance=1)
    assert "1 × 0 2 × 3" in await ana.slash("stats", seance=0)
