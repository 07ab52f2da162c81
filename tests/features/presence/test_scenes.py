"""Présents… says who is here, and a requested roll or a fight is then for them."""

import pytest

from bot.ui.delivery import custom_ids
from tests.data.campaigns import bring, exported
from tests.stage import reads, sheet_file
from tests.standin import walk
from tests.standin.wire import APP_ID, Interaction


async def opened(orator):
    message = (await orator.slash("help")).message
    data = {"custom_id": custom_ids.write("presence", 0, 0, 0, ()), "component_type": 2}
    return await orator.stage.run(orator.stage.dc.interact(orator.user, Interaction.COMPONENT, data, message))


async def present(orator, *names):
    return await orator.submit(await opened(orator), {"present": list(names)})


async def asked(orator, **options):
    """Whom a new request awaits, and its line on those whom it leaves out."""
    lines = (await orator.slash("ask", aptitude="agir", **options)).public.splitlines()
    without = next((each.removeprefix("-# Sans ") for each in lines if each.startswith("-# Sans ")), "")
    others = "\n".join(each for each in lines if not each.startswith("-# Sans "))
    return [name for name in ("Livia", "Marc", "Nora", "Zoé") if name in others], without


@pytest.fixture
async def cleo(stage, ana, ben, orator):
    await orator.slash("loge orator", member=orator)
    await orator.slash("session start")
    return await stage.player("cleo", "Nora")


@pytest.fixture(params=["channel", "thread"])
def cellar(request, stage, ben, cleo, orator):
    """The Orator, in an aside that Ana cannot see."""
    only = [orator.user, ben.user, cleo.user, APP_ID]
    dc = stage.dc
    return orator.at(dc.channel(only=only) if request.param == "channel" else dc.thread(dc.home.channel, only=only))


EVERYONE = ["Livia", "Marc", "Nora"], ""
NO_MARC = ["Livia", "Nora"], "Marc"


async def test_those_present_are_asked_and_fight_by_default(stage, cleo, orator):
    assert "Présents : Livia, Nora\nSans Marc" in (await present(orator, "Livia", "Nora")).public
    await stage.restart()
    assert await asked(orator) == NO_MARC
    card = (await orator.slash("fight start", foes="Viktor fort")).public
    assert "Sans Marc" in card and card.count("Marc") == 1
    form = (await opened(orator)).reply.callback["data"]
    ticked = [each["label"] for menu in walk(form) for each in menu.get("options", ()) if each.get("default")]
    assert ticked == ["Livia", "Nora"]


async def test_only_an_orator_says_who_is_here(ana, cleo):
    assert "Orator" in (await opened(ana)).refusal


async def test_the_same_answer_twice_changes_nothing(stage, cleo, orator):
    await present(orator, "Livia")
    before = await stage.stored()
    assert "Rien n'a changé" in (await present(orator, "Livia")).refusal
    assert await stage.stored() == before


async def test_the_orator_adds_someone_to_a_request_and_they_stay(ben, cleo, orator):
    await present(orator, "Livia", "Nora")
    card = (await orator.slash("ask", aptitude="agir")).message
    await orator.press("Orator…")
    await orator.press("Marc")
    assert "Sans" not in reads(card) and "Marc" in reads(card)
    assert await asked(orator) == EVERYONE


async def test_someone_added_to_a_named_request_may_answer_it(ben, cleo, orator):
    assert await asked(orator, who="Livia") == (["Livia"], "Marc, Nora")
    assert "demandé que pour Livia" in (await ben.press("Lancer")).refusal
    await orator.press("Orator…")
    await orator.press("Marc")
    assert "Marc · " in (await ben.press("Lancer")).public
    assert await asked(orator) == EVERYONE


@pytest.mark.parametrize("how", ["menu", "reinforcements"])
async def test_the_orator_adds_someone_to_a_fight_and_they_stay(cleo, orator, how):
    await present(orator, "Livia", "Nora")
    card = (await orator.slash("fight start", foes="Viktor fort")).message
    await orator.press("Orator…")
    await (orator.press("Marc") if how == "menu" else orator.fill("Renforts…", {"magisters": "Marc"}))
    assert "Sans Marc" not in reads(card) and "Marc" in reads(card)
    assert await asked(orator) == EVERYONE


async def test_someone_absent_who_rolls_all_the_same_is_no_longer_said_to_be_left_out(ben, cleo, orator):
    await present(orator, "Livia", "Nora")
    await orator.slash("ask", aptitude="agir")
    assert "Sans" not in (await ben.press("Lancer")).public
    assert await asked(orator) == NO_MARC


@pytest.mark.parametrize("command", ["session end", "session start"])
async def test_an_absence_ends_with_the_seance_and_comes_back_with_its_undo(cleo, orator, command):
    await present(orator, "Livia", "Nora")
    await orator.slash(command)
    assert await asked(orator) == EVERYONE
    await orator.slash("undo")
    await orator.slash("undo")
    assert await asked(orator) == NO_MARC


async def test_an_undo_takes_back_who_is_here(cleo, orator):
    await present(orator, "Livia", "Nora")
    await present(orator, "Livia")
    await orator.slash("undo")
    assert await asked(orator) == NO_MARC


async def test_an_absence_noted_ahead_of_a_seance_holds_for_it_but_an_aside_does_not(orator, cellar):
    await orator.slash("session end")
    await present(orator, "Livia", "Nora")
    await asked(cellar, who="Nora")
    await orator.slash("session start")
    assert await asked(orator) == NO_MARC


async def test_a_table_that_opens_no_seance_has_absences_too(ana, ben, orator):
    await present(orator, "Livia")
    assert await asked(orator) == (["Livia"], "Marc")


async def test_a_newcomer_is_present_at_the_table_but_not_in_an_aside(stage, orator, cellar):
    await present(orator, "Livia", "Nora")
    await asked(cellar, who="Nora")
    await stage.player("dan", "Zoé")
    assert await asked(orator) == (["Livia", "Zoé"], "Marc, Nora")
    assert (await asked(cellar))[0] == ["Nora"]


async def test_a_form_opened_before_a_newcomer_came_does_not_leave_them_out(stage, cleo, orator):
    form = await opened(orator)
    await stage.player("dan", "Zoé")
    assert "ont changé" in (await orator.submit(form, {"present": ["Livia"]})).refusal


async def test_a_magister_lent_in_mid_seance_is_present(ana, ben, cleo, orator):
    await ben.slash("character import", file=sheet_file("Zoé"))
    await present(orator, "Livia", "Nora")
    await ben.slash("character lend", character="Marc", member=ana)
    assert await asked(orator) == (["Livia", "Marc", "Nora"], "Zoé")


async def test_the_unconscious_are_not_said_to_be_left_out_and_wake_where_they_were(ben, cleo, orator):
    await ben.slash("sang wound", amount=6, dice=[3])
    await present(orator, "Livia", "Marc")
    assert await asked(orator) == (["Livia"], "Nora")
    await orator.slash("sang heal", amount=3, character="Marc")
    assert await asked(orator) == (["Livia", "Marc"], "Nora")


async def test_with_nobody_here_the_refusal_says_what_to_do(cleo, orator):
    assert "Personne dans cette scène" in (await present(orator)).public
    assert "Présents…" in (await orator.slash("ask", aptitude="agir")).refusal
    assert "Présents…" in (await orator.slash("fight start", foes="Viktor fort")).refusal
    assert await asked(orator, who="tout le monde") == EVERYONE


async def test_a_thread_has_its_channels_scene_until_it_is_given_its_own(stage, cleo, orator):
    thread, other = orator.at(stage.dc.thread(stage.dc.home.channel)), orator.at(stage.dc.channel())
    await present(orator, "Livia", "Nora")
    assert await asked(thread) == NO_MARC
    await present(thread, "Marc")
    assert await asked(thread) == (["Marc"], "Livia, Nora")
    assert await asked(orator) == NO_MARC
    assert await asked(other) == EVERYONE


@pytest.mark.parametrize("who", ["tout le monde", "Tous", "toute la table", "everyone", "@everyone", "all"])
async def test_everyone_is_the_whole_table(cleo, orator, who):
    await present(orator, "Livia")
    assert await asked(orator, who=who) == EVERYONE


@pytest.mark.parametrize(
    "who", ["tous sauf Marc", "Tout le monde, à part marc", "everyone but Marc", "all except Marc", "tous (sauf Marc)"]
)
async def test_all_but_someone(cleo, orator, who):
    assert await asked(orator, who=who) == NO_MARC
    assert "Sans Marc" in (await orator.slash("fight start", foes="Viktor fort", who=who)).public


async def test_all_but_someone_brings_back_nobody_and_guesses_nothing(cleo, orator):
    await present(orator, "Livia", "Marc")
    assert await asked(orator, who="tous sauf Marc") == (["Livia"], "Marc, Nora")
    assert "aucun Magister" in (await orator.slash("ask", aptitude="agir", who="tous sauf Marc et Livia")).refusal
    for who in ("tous sauf Xyzzy", "tous sauf"):
        assert (await orator.slash("ask", aptitude="agir", who=who)).refusal


async def test_a_magister_may_be_named_like_everyone(stage, cleo, orator):
    await stage.player("dan", "Tous")
    assert await asked(orator, who="tous") == ([], "Livia, Marc, Nora")


@pytest.mark.parametrize("command", ["ask", "fight start"])
async def test_in_an_aside_who_sets_the_scene_and_the_orator_is_told_what_will_show(orator, cellar, command):
    options = {"aptitude": "agir"} if command == "ask" else {"foes": "Viktor fort"}
    first = await cellar.slash(command, who="Marc", **options)
    assert "diront « Sans Marc »" in first and "diront" not in first.public
    assert await asked(cellar) == (["Marc"], "Livia, Nora")
    assert "diront" not in await cellar.slash("ask", aptitude="agir", who="Marc")
    assert await asked(orator) == NO_MARC


async def test_who_sets_nothing_where_the_whole_table_plays_behind_a_role(stage, ana, ben, cleo, orator):
    gated = orator.at(stage.dc.channel(only=[each.user for each in (ana, ben, cleo, orator)] + [APP_ID]))
    await asked(gated, who="Marc")
    assert await asked(gated) == EVERYONE


async def test_the_table_learns_nothing_of_an_aside(ana, orator, cellar):
    earlier = (await orator.slash("ask", aptitude="agir", who="Livia et Marc")).message
    seen = reads(earlier)
    await present(cellar, "Marc", "Nora")
    await present(cellar, "Marc")
    await orator.slash("undo")
    assert reads(earlier) == seen
    files = [*(await ana.slash("journal export")).files.values(), *(await ana.slash("privacy export")).files.values()]
    await ana.slash("journal show")
    for told in (ana.sees(), *(each.decode() for each in files)):
        assert "Présents" not in told and str(cellar.user.place.id) not in told
    assert "Présents : Marc, Nora" in await cellar.slash("journal show")


@pytest.mark.parametrize("how", ["ticked", "added", "emptied", "deleted", "undone"])
async def test_someone_comes_back_from_an_aside(stage, orator, cellar, how):
    await asked(cellar, who="Marc")
    if how == "ticked":
        await present(orator, "Livia", "Marc", "Nora")
    elif how == "added":
        await asked(orator)
        await orator.press("Orator…")
        await orator.press("Marc")
    elif how == "emptied":
        await present(orator, "Livia")
        await present(orator, "Livia", "Nora")
        await cellar.fill("Présents…", {"present": []})
    elif how == "deleted":
        stage.dc.delete_channel(cellar.user.place)
    else:
        await cellar.slash("undo")
    assert await asked(orator) == EVERYONE
    if how in ("ticked", "added", "emptied"):
        assert "Personne" in (await cellar.slash("ask", aptitude="agir")).refusal


async def test_nobody_is_in_two_asides(stage, ben, orator, cellar):
    attic = orator.at(stage.dc.channel(only=[ben.user, APP_ID]))
    await asked(cellar, who="Marc et Nora")
    await asked(attic, who="Marc")
    assert (await asked(cellar))[0] == ["Nora"]


async def test_an_erased_magister_leaves_the_scenes_and_the_cards(ben, orator, cellar):
    await asked(cellar, who="Marc et Nora")
    card = (await orator.slash("ask", aptitude="agir")).message
    await ben.confirm(await ben.slash("privacy erase"))
    assert "Sans Nora" in reads(card)
    assert (await asked(cellar))[0] == ["Nora"]
    assert "Marc" not in await cellar.slash("journal show")


async def test_an_imported_loge_has_everyone_present(stage, orator, cellar):
    await present(orator, "Livia", "Marc")
    await asked(cellar, who="Marc")
    abroad = orator.at(stage.dc.guild().channel, admin=True)
    assert (await bring(abroad, await exported(orator))).public
    assert await asked(abroad) == EVERYONE


async def test_a_prepared_roll_and_a_prepared_fight_are_for_those_present(cleo, orator):
    file = "---\nordo: 1\n---\n# Cave\n## Combats\n### Embuscade\nViktor fort\n\nPour les voir : Percevoir/2.\n"
    await orator.slash("scenario import", file=("cave.md", file.encode()))
    await orator.press("Confirmer")
    await present(orator, "Livia", "Nora")
    item = (await orator.slash("dossier", search="Embuscade")).message
    for label in ("Percevoir/2", "Lancer"):
        assert "Sans Marc" in (await orator.press(label, item)).public


async def test_a_table_too_large_to_list_is_typed(stage, ana, ben, orator):
    for number in range(198):
        await stage.player(f"p{number}", f"{number:03}".ljust(60, "x"))
    assert "Sans Marc" in (await orator.submit(await opened(orator), {"who": "tous sauf Marc"})).public
    await orator.submit(await opened(orator), {"who": "Livia"})
    assert "de plus" in (await asked(orator))[1]
    await orator.press("Orator…")
    await orator.press("Marc")
    assert (await asked(orator))[0] == ["Livia", "Marc"]
    await orator.slash("fight start", foes="Viktor fort")
    assert "Renforts…" in (await orator.press("Orator…")).labels


async def test_a_magister_on_loan_fights_like_anyone_present(ana, ben, cleo, orator):
    await ben.slash("character import", file=sheet_file("Zoé"))
    await ben.slash("character lend", character="Marc", member=ana)
    await present(orator, "Livia", "Marc")
    assert "À jouer : Livia, Marc" in (await orator.slash("fight start", foes="Viktor fort")).public


async def test_a_fight_says_that_it_leaves_out_another_orators_magister(cleo, orator):
    await orator.slash("loge orator", member=cleo)
    assert "Sans Nora" in (await orator.slash("fight start", foes="Viktor fort")).public


async def test_those_ticked_in_an_aside_are_said_to_leave_the_table(orator, cellar):
    first = await present(cellar, "Marc")
    assert "diront « Sans Marc »" in first and "diront" not in first.public and "Présents : Marc" in first.public
    assert "diront" not in await present(cellar, "Marc")


@pytest.mark.parametrize(("ticked", "then"), [(["Livia", "Nora"], NO_MARC), (["Marc"], (["Marc"], "Livia, Nora"))])
async def test_an_orator_who_also_plays_says_whether_their_own_magister_is_here(ana, cleo, orator, ticked, then):
    await orator.slash("loge orator", member=ana)
    assert f"Présents : {', '.join(ticked)}\nSans {then[1]}" in (await present(ana, *ticked)).public
    assert await asked(orator) == then
    assert "Livia" not in await ana.slash("ask", aptitude="agir")


@pytest.mark.parametrize(("who", "marc"), [("tous", 6), ("tous sauf Marc", 5)])
async def test_a_rest_reads_everyone(stage, cleo, orator, who, marc):
    await orator.slash("sang wound", amount=1, character="Livia, Marc")
    await orator.slash("rest", days=1, character=who)
    assert [(await stage.vitals(each)).sang for each in ("Livia", "Marc")] == [6, marc]


@pytest.mark.parametrize("who", [{}, {"who": "tous"}])
@pytest.mark.parametrize("in_a_thread", [False, True])
async def test_a_channel_awaits_nobody_who_cannot_see_it(stage, ben, cleo, orator, who, in_a_thread):
    channel = stage.dc.channel(only=[orator.user, ben.user, cleo.user, APP_ID])
    cellar = orator.at(stage.dc.thread(channel) if in_a_thread else channel)
    assert await asked(cellar, **who) == (["Marc", "Nora"], "Livia")
    assert "À jouer : Marc, Nora" in (await cellar.slash("fight start", foes="Viktor fort", **who)).public
    assert await asked(orator) == ((["Livia"], "Marc, Nora") if who else EVERYONE)


async def test_the_undo_of_an_addition_does_not_claim_to_undo_the_request(cleo, orator):
    await present(orator, "Livia", "Nora")
    card = (await orator.slash("ask", aptitude="agir")).message
    await orator.press("Orator…")
    await orator.press("Marc")
    assert "Jet demandé : Agir" in await orator.slash("journal show")
    undone = (await orator.slash("undo")).public
    assert "ajoute Marc" in undone and "même coup" not in undone and "Sans Marc" in reads(card)


@pytest.mark.parametrize("how", ["ask", "fight", "ticked", "added", "confronted"])
async def test_the_orator_is_warned_of_a_player_who_cannot_see_the_channel(stage, ben, cleo, orator, how):
    cellar = orator.at(stage.dc.channel(only=[orator.user, ben.user, APP_ID]))
    assert "ne voit pas" not in await cellar.slash("ask", aptitude="agir", who="Marc")
    if how == "ask":
        told = await cellar.slash("ask", aptitude="agir", who="Marc et Livia")
    elif how == "fight":
        told = await cellar.slash("fight start", foes="Viktor fort", who="Marc et Livia")
    elif how == "ticked":
        told = await present(cellar, "Marc", "Livia")
    elif how == "added":
        await cellar.press("Orator…")
        told = await cellar.press("Livia")
    else:
        await cellar.slash("orator")
        told = await cellar.fill("PNJ…", {"npc": "fort", "against": ["Livia"]})
    assert "qui joue Livia ne voit pas ce salon" in told and "ne voit pas" not in told.public


async def test_a_player_in_an_aside_who_takes_up_another_magister_is_in_one_place(ben, orator, cellar):
    await asked(cellar, who="Marc et Nora")
    await ben.slash("character import", file=sheet_file("Zoé"))
    assert await asked(orator) == (["Livia"], "Nora, Zoé")
    await present(orator, "Livia", "Zoé")
    assert await asked(orator) == (["Livia", "Zoé"], "Nora")
    assert (await asked(cellar))[0] == ["Nora"]
