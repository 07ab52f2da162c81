"""What is undone, withdrawn or corrected is gone for other readers, and only its author brings a note back."""

import gzip

import pytest

from tests.data.campaigns import bring, exported, newcomer
from tests.hosting.upgrading.test_second_release import people  # noqa: F401  (a fixture)
from tests.playing import refusal
from tests.stage import reads

from .reading import chronicle, journal


async def within_reach(player):
    """Their journal and every file that they can get."""
    (own_data,) = (await player.slash("privacy export")).files.values()
    loge = (gzip.decompress(each).decode() for each in (await player.slash("loge export")).files.values())
    return "\n".join([await journal(player), await chronicle(player), own_data.decode(), *loge])


async def test_an_undone_reveal_tells_nothing_of_the_roll(ana, ben, orator):
    await orator.slash("npc", level="fort", name="Espion", aptitude="viser/2", secret=True, dice=[5, 5, 5, 1])
    await orator.press("Révéler")
    await orator.fill("Difficulté…", {"difficulty": ["3"]})
    assert "Espion" in await journal(ben)
    assert "/undo entry:5" in (await orator.slash("undo", entry=4)).refusal
    told = [(await orator.slash("undo")).public for _ in range(2)]
    assert "le changement de difficulté sur un jet" in told[0] and "la révélation du jet secret" in told[1]
    told += [(await ben.slash("undo", entry=number)).refusal for number in (4, 5, 6, 7)]
    left = "\n".join([*told, await within_reach(ben)])
    assert not [each for each in ("Espion", "Viser", "Réussite", "5 5 5") if each in left]
    assert "Espion" in await journal(orator)
    await orator.slash("undo", entry=7)
    assert "Espion" in await journal(ben)


async def test_an_undone_reveal_of_an_ask_leaves_each_player_their_own_roll(ana, ben, orator):
    await orator.slash("ask", aptitude="agir/2", secret=True)
    await ana.press("Lancer", dice=[5, 5, 1])
    await orator.press("Orator…")
    await orator.press("Révéler")
    assert "Réussite" in await journal(ben)
    assert "Réussite" not in await orator.slash("undo")
    assert "Réussite" not in await within_reach(ben)
    assert "Réussite" in await journal(ana)


@pytest.mark.parametrize(
    ("command", "options"),
    [
        ("session end", {"summary": "zqmots"}),
        ("note", {"text": "zqmots"}),
        ("obscur spend", {"amount": 1, "reason": "zqmots", "character": "Livia"}),
        ("roll", {"aptitude": "agir", "note": "zqmots", "character": "Livia"}),
        ("ask", {"aptitude": "agir", "note": "zqmots"}),
        ("loge settings", {"bond": "zqmots"}),
    ],
)
async def test_undone_words_reach_no_other_reader_until_they_are_redone(stage, ana, orator, command, options):
    other = stage.member("omar", admin=True)
    for each in (orator, other):
        await orator.slash("loge orator", member=each)
    await orator.slash(command, **options)
    assert "zqmots" in await journal(ana)
    undone = await orator.slash("undo")
    assert undone.public and "zqmots" not in undone
    assert "zqmots" not in await within_reach(ana) + await within_reach(other)
    assert "zqmots" in await within_reach(orator)
    assert "zqmots" not in await orator.slash("undo", entry=5)
    assert "zqmots" in await journal(ana) and b"zqmots" in gzip.decompress(await exported(other))


async def test_a_bond_that_was_replaced_is_gone(ana, orator):
    for bond in ("zqdette", "Un serment"):
        await orator.slash("loge settings", bond=bond)
    assert "zqdette" not in await within_reach(ana) and "Un serment" in await journal(ana)
    assert b"zqdette" not in gzip.decompress(await exported(orator))


@pytest.mark.parametrize("how", ["withdrawn", "corrected", "undone"])
async def test_only_its_author_brings_back_the_words_of_a_note(stage, ana, ben, orator, how):
    await ana.slash("note", text="zqmots")
    if how == "corrected":
        await ana.fill("Corriger…", {"text": "La cave"})
    else:
        await (ana.press("Retirer") if how == "withdrawn" else ana.slash("undo"))
    for other in (orator, ben):
        assert "cette personne seule" in await refusal(stage, other.slash("undo", entry=4))
        assert "zqmots" not in await within_reach(other)
    assert "zqmots" in await within_reach(ana)
    await ana.slash("undo", entry=4)
    assert "zqmots" in await journal(ben)


async def test_a_note_that_an_orator_withdrew_is_only_handed_back_to_its_author(stage, ana, orator):
    await ana.slash("note", text="zqmots")
    await orator.press("Retirer")
    assert "cette personne seule" in await refusal(stage, orator.slash("undo"))
    assert "retiré depuis" in await refusal(stage, orator.slash("undo", entry=2))
    for options in ({}, {"entry": 2}, {"entry": 3}):
        assert "zqmots" in await refusal(stage, ana.slash("undo", **options))
    await orator.slash("rest")
    await orator.slash("undo")
    assert "Livia rejoint" in await orator.slash("undo")


async def test_an_orator_who_undid_a_note_by_its_number_can_redo_it_and_its_author_cannot(stage, ana, orator):
    note = await ana.slash("note", text="zqmots")
    await orator.slash("undo", entry=2)
    assert "zqmots" in await refusal(stage, ana.slash("undo", entry=3))
    await orator.slash("undo", entry=3)
    assert "zqmots" in reads(note.message)


async def test_the_number_of_a_revealed_note_takes_back_the_reveal_and_then_the_note(ana, orator):
    await orator.slash("loge orator", member=orator)
    await orator.slash("note", text="zqmots", secret=True)
    assert "n° 3" in (await orator.press("Révéler")).public
    assert "Note n° 3 révélée" in await orator.slash("undo", entry=3)
    assert "zqmots" not in ana.sees() + await within_reach(ana) and "zqmots" in await journal(orator)
    await orator.slash("undo", entry=3)
    assert "zqmots" not in await journal(orator)


async def test_a_file_without_the_words_taken_back_imports_and_plays(stage, ana, orator):
    await orator.slash("cast add", name="Boris", level="fort", note="Il ment")
    await orator.slash("cast remove", name="Boris")
    await orator.slash("note", text="zqfaux")
    await orator.fill("Corriger…", {"text": "La cave"})
    await orator.slash("note", text="zqannulé")
    await orator.slash("undo")
    await ana.slash("obscur spend", amount=1, reason="Un sort")
    file, nina = await exported(orator), newcomer(stage)
    assert b"zq" not in gzip.decompress(file)
    await bring(nina, file)
    author = orator.at(nina.user.place)
    await nina.slash("loge orator", member=author)
    assert "La cave" in await journal(nina) and "Un sort" in await journal(nina)
    for number in (5, 7):
        assert "ne s'annule pas" in await refusal(stage, author.slash("undo", entry=number))
    assert "Obscur 5 → 6" in await nina.slash("undo", entry=8)
    await nina.slash("undo", entry=3)
    assert "Il ment" in await nina.slash("cast edit", name="Boris")


async def test_a_bare_undo_passes_over_the_notes_and_unseen_secrets_of_others(stage, ana, orator):
    other = stage.member("omar", admin=True)
    for each in (orator, other):
        await orator.slash("loge orator", member=each)
    await orator.slash("sang wound", amount=2, character="Livia")
    await ana.slash("note", text="Un soupçon", secret=True)
    await ana.slash("note", text="zqmots")
    await ana.press("Retirer")
    await other.slash("roll", aptitude="3D", secret=True)
    await other.slash("cast add", name="Boris", level="fort")
    assert "Sang 4 → 6" in (await orator.slash("undo")).public
    told = await journal(orator)
    assert told.count("annulé par") == 1 and "Un soupçon" in told and "zqmots" not in told


@pytest.mark.parametrize("redo", [False, True])
async def test_a_player_cannot_undo_or_redo_on_a_sheet_that_they_have_given_away(stage, ana, ben, redo):
    await ana.slash("obscur spend", amount=1)
    if redo:
        await ana.slash("undo")
    await ana.slash("character give", member=ben)
    assert "Livia" in await refusal(stage, ana.slash("undo", entry=3 + redo))
    assert (await stage.vitals("Livia")).obscur == 5 + redo


async def test_nor_take_back_a_text_while_they_borrow_it(stage, ana, ben):
    await ana.slash("atout rename", name="Papa", new_name="Maman")
    await ana.slash("character give", member=ben)
    await ben.slash("character lend", member=ana, character="Livia")
    assert "Livia" in await refusal(stage, ana.slash("undo", entry=3))


async def test_what_0_2_0_stored_is_taken_back_too(people):  # noqa: F811
    gone = ("Mots retirés", "Mots de travers", "Mots annulés", "Résumé annulé", "révélé par erreur", "3D : 1 réussite")
    left = await within_reach(people["dan"])
    assert [each for each in gone if each in left] == [] and "la révélation du jet secret" in left
    file = gzip.decompress(await exported(people["olga"])).decode()
    assert [each for each in gone[:4] if each in file] == [] and "Mots corrigés" in file
    assert "cette personne seule" in (await people["olga"].slash("undo", entry=25)).refusal
    await people["ben"].slash("undo", entry=25)
    await people["ben"].press("Confirmer")
    assert "Mots retirés" in await chronicle(people["dan"])


@pytest.mark.parametrize("by", ["author", "orator"])
async def test_an_imported_loge_promises_no_words_that_its_file_left_out(stage, ana, orator, by):
    await ana.slash("note", text="zqmots")
    await (ana if by == "author" else orator).press("Retirer")
    nina = newcomer(stage)
    await bring(nina, await exported(orator))
    for each in (ana.at(nina.user.place), nina):
        assert "ne s'annule pas" in await refusal(stage, each.slash("undo", entry=3))


async def test_in_an_imported_loge_undoing_a_former_bond_leaves_the_present_one(stage, orator):
    for bond in ("Une dette", "Un serment"):
        await orator.slash("loge settings", bond=bond)
    nina = newcomer(stage)
    await bring(nina, await exported(orator))
    assert "ne s'annule pas" in await refusal(stage, nina.slash("undo", entry=1))
    assert "Un serment" in await journal(nina)
