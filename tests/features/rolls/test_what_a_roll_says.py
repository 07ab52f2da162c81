"""What a total success or failure allows, and a gauge that is told once."""

import pytest

ADVANTAGE, COMPLICATION = "un avantage de plus", "ajouter une complication"


@pytest.mark.parametrize(
    ("difficulty", "dice", "said"),
    [
        (2, [4, 4, 4], [ADVANTAGE]),
        (2, [4, 4, 1], []),
        (2, [4, 1, 1], []),
        (2, [1, 1, 1], [COMPLICATION]),
        (1, [4, 4, 4], []),
        (1, [1, 1, 1], []),
    ],
)
async def test_only_a_total_success_or_failure_says_what_it_allows(ana, orator, difficulty, dice, said):
    rolled = await ana.slash("roll", aptitude="agir", difficulty=difficulty, dice=dice)
    await orator.slash("ask", aptitude="agir", difficulty=difficulty)
    asked = await ana.press("Lancer", dice=dice)
    for result in (rolled, asked):
        assert [each for each in (ADVANTAGE, COMPLICATION) if each in result.public] == said


async def test_a_roll_tells_each_gauge_once(ana):
    rolled = await ana.slash("roll", aptitude="agir/4", obscur=1, dice=[1, 1, 1])
    bought = await ana.press("+1 Obscur")
    for result, moved in ((rolled, "Obscur 6 → 5/6"), (bought, "Obscur 5 → 4/6")):
        assert moved in result.public and result.public.count("Sang") == result.public.count("Obscur ") == 1


async def test_first_aid_to_oneself_tells_each_gauge_once(ana):
    await ana.slash("sang wound", amount=1)
    aid = (await ana.slash("sang aid", patient="Livia", obscur=1)).public
    assert "Obscur 6 → 5/6" in aid and "Sang 5 → 6/6" in aid and aid.count("→") == 2 and "5/6 ●" not in aid
