"""An erasure reaches the cards already posted, on every server."""

from ..stage import reads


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
