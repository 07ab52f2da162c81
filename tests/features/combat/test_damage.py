"""/damage, and the weapon of a confrontation's winner."""

import pytest

from ordo_rules.weapons import WEAPONS
from tests.features.sheets.naming import finish
from tests.playing import duel, kill, pinged, refusal, settle
from tests.standin.reading import walk


async def test_every_weapon_of_the_table_throws_its_dice_and_its_rerolls(ana):
    for name, weapon in WEAPONS.items():
        hit = await ana.slash("damage", weapon=name, dice=[1] * (weapon.dice + weapon.rerolls))
        assert name.replace("’", "'") in hit and "Aucune blessure" in hit
        assert hit.text.count("↻") == weapon.rerolls


async def test_damage_is_proposed_then_applied_by_whoever_plays_the_target(stage, ana, ben):
    hit = await ana.slash("damage", weapon="3D 1R", target="marc", dice=[4, 2, 6, 5])
    assert "3 blessures" in hit.public and pinged(hit) == {ben.id} and "+1 Obscur" not in hit.labels
    assert "Marc" in await refusal(stage, ana.press("Appliquer"))
    assert "Orator" in await refusal(stage, ben.press("Annuler"))
    assert "Sang 6 → 3" in (await ben.press("Appliquer")).public


async def test_a_scratch_leaves_nothing_to_apply(ana, ben):
    assert not (await ana.slash("damage", weapon="poing", target="marc", dice=[3])).labels


async def test_a_loge_can_make_damage_sixes_explode(ana, orator):
    assert "1 blessure" in await ana.slash("damage", weapon="poing", dice=[6])
    await orator.slash("loge settings", damage_explodes=True)
    assert "2 blessures" in await ana.slash("damage", weapon="poing", dice=[6, 4])


async def test_full_force_adds_forcer_to_a_contact_weapon_up_to_three_rerolls(stage):
    ana = await stage.player("ana", "Livia", aptitudes={"forcer": 5})
    assert "1D 2R" in await ana.slash("damage", weapon="poing", full_force=True)
    assert "4D 3R" in await ana.slash("damage", weapon="hache", full_force=True)
    assert "contact" in await refusal(stage, ana.slash("damage", weapon="taser", full_force=True))


async def test_a_button_kills_only_once_it_says_so(stage, ana, ben):
    first = dict((await ana.slash("damage", weapon="poing", target="marc", dice=[4])).message)  # as it was then
    await ana.slash("damage", weapon="6D", target="marc", dice=[4] * 6)
    assert "Endurer/4" in (await ben.press("Appliquer", dice=[3])).labels
    assert "Appliquer (blessure mortelle)" in (await ben.press("Appliquer", first)).labels
    assert not (await stage.vitals("Marc")).dead
    await ben.press("Appliquer (blessure mortelle)")
    assert (await stage.vitals("Marc")).dead


async def test_an_orator_whose_magister_is_dead_still_rolls_damage(stage):
    orator = stage.member("olga", admin=True)
    await orator.slash("character create", random=True, name="Nora")
    await finish(orator)
    await kill(orator, "nora")
    assert "Nora" not in (hit := await orator.slash("damage", weapon="poing", dice=[4])) and "1 blessure" in hit.public


async def test_the_winners_form_lists_every_contact_weapon_and_a_pick_replaces_an_unlisted_one(stage, ben):
    ana = await stage.player("ana", "Livia", aptitudes={"forcer": 4})
    await ana.slash("confront", opponent=ben, aptitude="se-battre", weapon="2D")
    await ben.press("Riposter", dice=[4, 4, 1, 1, 1, 1, 1, 1])
    await ana.press("Mes dés")
    form = await ana.press("Autre arme…")
    listed = {option["value"] for each in walk(form.reply.callback["data"]) for option in each.get("options", [])}
    assert listed == {name for name, weapon in WEAPONS.items() if weapon.contact}
    await ana.submit(form, {"weapon": "Machette", "full-force": True})
    hit = (await settle(ana, ben)).public
    assert "Machette" in hit and "4D 2R" in hit


async def test_a_shooter_who_named_no_weapon_is_asked_for_one(stage, ana, ben):
    await duel(ana, ben, [4, 4, 1, 1, 1, 1], "viser")
    form = await ana.press("Dégâts")
    assert "Choisissez une arme" in await refusal(stage, ana.submit(form, {}))
    assert "4D 3R" in await ana.submit(await ana.press("Dégâts"), {"weapon": "Fusil à pompe"}, dice=[4] * 4)
    assert (await stage.vitals("Marc")).sang == 2


async def test_a_weapon_typed_in_full_is_suggested_before_those_that_begin_like_it(ana):
    assert await ana.suggestions("damage", "weapon", "pistolet") == ["Pistolet", "Pistolet mitrailleur"]


async def test_the_unconscious_deal_no_damage(stage):
    ana = await stage.player("ana", "Livia", obscur=0)
    assert "connaissance" in await refusal(stage, ana.slash("damage", weapon="poing"))


async def test_an_orators_blow_is_nobodys_unless_they_name_an_npc(stage, ana, orator):
    hit = await orator.slash("damage", weapon="batte", target="Livia")
    assert "Dégâts sur Livia" in hit and "olga" not in hit and "touche" not in hit
    await orator.slash("cast add", name="Viktor", level="fort")
    asked = await orator.slash("damage", weapon="poing", target="Livia", attacker="viktor", full_force=True)
    hit = await orator.confirm(asked)
    assert "Viktor touche Livia" in hit and "1D 1R" in hit
    assert "Orator" in await refusal(stage, ana.slash("damage", weapon="poing", attacker="viktor"))


async def test_several_targets_each_get_their_own_dice_and_each_player_applies_theirs(stage, ana, ben, orator):
    await orator.slash("npc", level="faible", name="Garde")
    blast = await ana.slash("damage", weapon="2D", target="Livia, marc, Garde", dice=[4, 1, 4, 4, 4, 4])
    assert len(blast.messages) == 1 and "En attente : Livia, Marc, Garde" in blast
    assert "Marc · Sang 6 → 4" in (await ben.press("Appliquer")).public and (await stage.vitals("Livia")).sang == 6
    assert "Livia" in await refusal(stage, ben.press("Appliquer"))
    assert "Garde Blessures 2/2 ×× Hors de combat" in await orator.press("Appliquer")
    assert (await stage.vitals("Livia")).sang == 5


async def test_an_applied_hit_keeps_the_sang_that_it_left(stage, ana, ben):
    await duel(ana, ben, [4, 4, 1, 1, 1, 1, 1, 1], weapon="2D", damage=[4, 4])
    await ben.slash("obscur regain", amount=2)
    assert "Marc · Sang 6 → 4" in await ben.press("Nouvel échange")


@pytest.mark.parametrize(("applied", "says"), [(False, "-# Annulé · "), (True, "-# Le reste est annulé · ")])
async def test_a_cancelled_card_does_not_deny_the_wounds_that_it_gave(stage, ana, ben, orator, applied, says):
    dealt = await orator.slash("damage", weapon="2D", target="Livia, Marc", dice=[4, 4, 4, 4])
    if applied:
        await ana.press("Appliquer")
    assert says in await orator.press("Annuler", dealt.message)
    assert [(await stage.vitals(name)).sang for name in ("Livia", "Marc")] == [4 if applied else 6, 6]
