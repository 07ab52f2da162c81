"""/undo, and an Orator's refusal: who may, what is put back, and what is in the way."""

import pytest

from tests.stage import reads, sheet_file


async def refused(stage, player, **options):
    before = await stage.stored()
    result = await player.slash("undo", **options)
    assert await stage.stored() == before
    return result.refusal


@pytest.mark.parametrize(
    ("command", "options"),
    [
        *((f"obscur {verb}", {"amount": 1}) for verb in ("spend", "gain", "regain")),
        *((f"sang {verb}", {"amount": 1}) for verb in ("wound", "heal", "ritual")),
        ("obscur sacrifice", {}),
    ],
)
async def test_a_player_undoes_their_own_gauge_command_in_public(stage, command, options):
    ana = await stage.player("ana", "Livia", obscur=3, sang=4)
    before = await stage.sheet("Livia")
    await ana.slash(command, **options)
    assert await stage.sheet("Livia") != before
    assert "n° 2" in (await ana.slash("undo")).public
    assert await stage.sheet("Livia") == before


async def test_a_player_undoes_their_own_text_edit(stage, ana):
    await ana.slash("character edit")
    await ana.fill("Identité", {"occupation": "Libraire"})
    await ana.press("Enregistrer")
    assert (await stage.sheet("Livia")).occupation == "Libraire"
    await ana.slash("undo")
    assert (await stage.sheet("Livia")).occupation == "Journaliste"


async def test_bare_it_is_a_players_own_latest_action_and_for_an_orator_the_loges(stage, ana, ben, orator):
    for player, amount in ((ana, 1), (ben, 1), (ben, 2)):
        await player.slash("obscur spend", amount=amount)
    assert "Obscur 5 → 6" in await ana.slash("undo")
    assert "Obscur 3 → 5" in await orator.slash("undo")
    assert "Obscur 5 → 6" in await orator.slash("undo")


async def test_a_player_cannot_undo_someone_elses_action(stage, ana, ben):
    await ben.slash("obscur spend", amount=1)
    await ben.slash("roll", aptitude="agir/3", secret=True, obscur=1)
    for entry in (3, 4):
        assert f"/undo entry:{entry}" in await refused(stage, ana, entry=entry)


async def test_a_player_cannot_escape_a_roll_a_bought_success_damage_or_an_agony_die(stage, ana, ben):
    await ana.slash("roll", aptitude="agir/3", dice=[1, 1, 1])
    assert "/undo entry:3" in await refused(stage, ana)
    await ana.press("+1 Obscur")
    assert "/undo entry:4" in await refused(stage, ana)
    await ben.slash("damage", weapon="2D", target="Livia", dice=[4, 4])
    await ana.press("Appliquer")
    assert "/undo entry:6" in await refused(stage, ana)
    await ana.slash("sang wound", amount=4, dice=[1])
    assert "/undo entry:7" in await refused(stage, ana)


async def test_only_what_the_action_changed_is_put_back(stage, ana):
    await ana.slash("obscur spend", amount=2)
    await ana.slash("sang wound", amount=1)
    await ana.slash("undo", entry=2)
    vitals = await stage.vitals("Livia")
    assert (vitals.obscur, vitals.sang) == (6, 5)


async def test_a_later_action_on_the_same_thing_is_named_even_if_the_value_has_come_back(stage, ana):
    await ana.slash("obscur spend", amount=2)
    await ana.slash("obscur spend", amount=1)
    await ana.slash("obscur gain", amount=1)
    assert "n° 4 (Livia gagne de l'Obscur)" in await refused(stage, ana, entry=2)
    for entry in (4, 3, 2):
        await ana.slash("undo", entry=entry)
    assert (await stage.vitals("Livia")).obscur == 6


async def test_an_undo_that_would_break_a_rule_of_the_sheet_names_the_later_action(stage, ana, orator):
    await ana.slash("obscur spend", amount=3)
    await orator.slash("character edit", character="Livia")
    await orator.fill("Jauges", {"obscur_max": "4"})
    await orator.press("Enregistrer")
    assert "feuille modifiée" in await refused(stage, ana, entry=2)


async def test_a_name_taken_since_is_given_as_the_cause_rather_than_an_unrelated_action(stage, ana, orator):
    await ana.slash("character edit")
    await ana.fill("Identité", {"name": "Nora"})
    await ana.press("Enregistrer")
    await ana.slash("obscur spend", amount=1)
    await stage.player("ben", "Livia")
    assert "s'appelle déjà Livia" in await refused(stage, orator, entry=4)


async def test_an_action_that_changed_nothing_does_not_bar_the_way_back(stage, ana, orator):
    await orator.slash("rest")
    assert "Repos" in (await orator.slash("undo")).public
    assert "Livia rejoint" in (await orator.slash("undo")).public


async def test_an_entry_is_undone_once_and_stays_in_the_journal_marked(stage, ana, orator):
    await ana.slash("obscur spend", amount=1)
    await ana.slash("undo")
    assert "déjà annulée" in await refused(stage, ana, entry=2)
    assert "/undo entry:3" in await refused(stage, orator, entry=2)
    assert "/journal show" in await refused(stage, orator, entry=99)
    assert "annulé par le n° 3\nLivia puise" in await ana.slash("journal show")


async def test_undoing_a_click_redraws_its_card_and_undoing_the_roll_closes_it(stage, ana, orator):
    card = (await ana.slash("roll", aptitude="agir/2", dice=[4, 1, 1])).message
    assert "2/2" in await ana.press("+1 Obscur")
    await orator.slash("undo")
    assert "Échec · 1/2" in reads(card)
    await orator.slash("undo")
    assert "annulée" in reads(card)


async def test_undoing_an_atout_or_a_new_seance_restores_its_use(stage, ana, orator):
    await ana.slash("atout use", name="Papa")
    await orator.slash("session start")
    await orator.slash("undo")
    assert "déjà servi" in (await ana.slash("atout use", name="Papa")).refusal
    await orator.slash("undo")
    assert (await ana.slash("atout use", name="Papa")).public


async def test_undoing_a_secret_roll_is_private_but_for_the_gauge(stage, ana, orator):
    await ana.slash("roll", aptitude="viser", secret=True)
    undone = await orator.slash("undo")
    assert "Viser" in undone
    assert not undone.public
    await ana.slash("roll", aptitude="viser/3", secret=True, obscur=1)
    public = (await orator.slash("undo")).public
    assert "Obscur 5 → 6" in public
    assert "Viser" not in public


async def test_a_secret_action_in_the_way_is_not_described_to_a_player(stage, ana, orator):
    await ana.slash("obscur spend", amount=1)
    await orator.slash("roll", aptitude="viser/3", character="Livia", secret=True, obscur=1)
    assert "n° 3 (Action secrète)" in await refused(stage, ana, entry=2)


async def test_only_an_orator_refuses_an_import_which_removes_the_character(stage, ana, orator):
    card = (await ana.slash("character import", file=sheet_file("Nora"))).message
    assert "Orator" in (await ana.press("Refuser", card)).refusal
    assert "refuse le n° 2" in (await orator.press("Refuser", card)).public
    assert await ana.suggestions("character switch", "character", "") == ["Livia"]
    assert "Livia" in (await ana.slash("roll", aptitude="agir")).public


async def test_dice_revealed_again_after_an_undo_count_once(ana, orator):
    stub = (await ana.slash("roll", aptitude="agir", secret=True, dice=[1, 2, 5])).messages[-1]
    await ana.press("Révéler", stub)
    await orator.slash("undo")
    assert "1 2 5" in (await ana.press("Révéler", stub)).public
    assert "3 dés" in await ana.slash("stats")
