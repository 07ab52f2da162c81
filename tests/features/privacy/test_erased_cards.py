"""An erasure reaches the cards already posted, on every server."""

from tests.playing import erase
from tests.stage import reads
from tests.standin import labels


async def test_posted_cards_and_the_live_board_lose_the_person(stage, ana, ben, orator):
    abroad = ana.at(stage.dc.guild())
    posted = [
        (await ana.slash("roll", aptitude="agir", note="zqcave")).message,
        (await ana.slash("note", text="zqsouvenir")).message,
        (await abroad.slash("roll", aptitude="4D", note="zqloin")).message,
        (await orator.slash("loge show")).message,
    ]
    await orator.press("Garder en direct")
    others = (await ben.slash("roll", aptitude="agir", note="le coffre")).message
    stage.dc.advance(20 * 60)
    assert all("zq" in reads(each) or "Livia" in reads(each) for each in posted)
    await ana.slash("privacy erase")
    await ana.press("Confirmer")
    assert not [each for each in map(reads, posted) if "zq" in each or "Livia" in each]
    assert "le coffre" in reads(others) and not stage.dc.refused


async def test_a_note_names_its_author_until_they_are_erased(stage, ana, ben, orator):
    public = (await ana.slash("note", text="Le gardien ment")).message
    await ana.slash("note", text="Suis-moi", to="Marc")
    given = (await ben.press("Voir")).message
    await ana.slash("note", text="J’ai la clef", secret=True)
    revealed = (await ana.press("Révéler")).messages[-1]
    assert all("Écrite par ana" in reads(each) for each in (public, given, revealed))
    await erase(ana)
    for each in (public, given, revealed):
        assert reads(each).splitlines()[:-1] == ["Cette note a été effacée."] and not labels(each)


async def test_the_arrival_of_a_magister_who_is_gone_has_nothing_left_to_refuse(stage, ana, ben, orator):
    hers, his = stage.dc.visible_to(orator.user)
    await orator.slash("character delete", character="Marc")
    await orator.press("Confirmer")
    assert not labels(his)
    await orator.slash("undo")
    await erase(ana)
    assert not labels(hers) and "refus" not in reads(hers)
    assert labels(his) == ["Voir", "Refuser"]


async def test_an_open_question_outlasts_an_undo_and_goes_with_an_erasure(stage, ana, ben, orator):
    question = (await orator.slash("character delete", character="Livia")).message
    await ben.slash("obscur spend", amount=1, reason="le coffre")
    await ben.slash("undo")
    assert "Livia" in reads(question) and "Confirmer" in labels(question)
    await erase(ana)
    assert "Livia" not in orator.sees() and not labels(question)


async def test_an_arrival_cannot_seem_undone_once_its_first_owner_is_erased(stage, ana, ben, orator):
    arrival = stage.dc.visible_to(orator.user)[0]
    await ana.slash("character give", member=stage.member("cleo"))
    await erase(ana)
    before = await stage.stored()
    assert labels(arrival) == ["Voir"]
    assert "n° 1" in (await orator.slash("undo", entry=1)).refusal
    assert await stage.stored() == before


async def test_an_erasure_does_not_say_that_someone_elses_import_was_undone(stage, ana, orator):
    def scenario(level):
        return "phare.md", f"---\nordo: 1\n---\n# Le phare\n\n## PNJ\n\n### Yann ({level})\n".encode()

    await orator.slash("cast add", name="Yann", level="faible")
    preview = await orator.slash("scenario import", file=scenario("fort"))
    await orator.press("Confirmer")
    await orator.press("Prendre le fichier")
    await erase(ana)
    assert "annulée" not in orator.sees() and "plus disponible" in reads(preview.message)


async def test_the_wounds_that_wait_for_others_outlast_an_erasure(stage, ana, ben, orator):
    shared = (await orator.slash("damage", weapon="1D", target="Livia, Marc", dice=[4, 4])).message
    dealt = (await ana.slash("damage", weapon="1D", target="Marc", dice=[4])).message
    hers = (await orator.slash("damage", weapon="1D", target="Livia", dice=[4])).message
    await erase(ana)
    assert "annul" in reads(hers).lower()
    for card in (shared, dealt):
        await ben.press("Appliquer", card)
        assert "Livia" not in reads(card) and not labels(card)
    assert (await stage.vitals("Marc")).sang == 4
