"""Pictures in a Loge's export and in a person's."""

import io
import random
from zipfile import ZIP_BZIP2, ZIP_DEFLATED, ZipFile

import pytest

from bot.db import pictures
from bot.ui.pieces import picture_files
from tests.picture_files import BLUE, GREEN, RED, colour_of, colours, members, noise, picture_file, saved
from tests.standin import fake


def zipped(files, method=ZIP_DEFLATED):
    with ZipFile(out := io.BytesIO(), "w", method) as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return "loge.zip", out.getvalue()


@pytest.fixture
def far(stage):
    return stage.member("far", admin=True, place=stage.dc.guild())


@pytest.fixture
async def export(ana, ben, orator):
    """Livia's portrait is red, and was green. Marc's is blue."""
    for player, colour in ((ana, GREEN), (ana, RED), (ben, BLUE)):
        await player.slash("character edit", image=picture_file(colour))
    (file,) = (await orator.slash("loge export")).files.items()
    return file


async def portraits(stage, reader):
    return [
        colours(stage, (await reader.slash("character show", character=each)).message) for each in ("Livia", "Marc")
    ]


async def test_a_loge_moves_with_the_pictures_that_it_still_shows(stage, export, far, orator):
    assert export[0].endswith(".zip") and len(members(export[1])) == 3
    assert "manque" not in await far.slash("loge import", file=export)
    await orator.confirm(await orator.slash("loge delete"))
    assert await portraits(stage, far) == [[RED], [BLUE]]


async def test_it_may_have_been_unpacked_and_zipped_again(stage, export, far):
    again = {f"Ma Loge/{name}": content for name, content in members(export[1]).items()}
    await far.slash("loge import", file=zipped(again | {"__MACOSX/._loge.jsonl.gz": b"\0", ".DS_Store": b"\0"}))
    assert await portraits(stage, far) == [[RED], [BLUE]]


@pytest.fixture
async def heavy(stage, ana, ben, orator, monkeypatch):
    """Three pictures, of which a file holds one."""
    monkeypatch.setattr(fake, "FILE_LIMIT", 40_000)
    for seed, player in enumerate((ana, ben, await stage.player("cleo", "Zoé"))):
        await player.slash("character edit", image=("a.png", saved(noise("RGB", (128, 128), seed))))


async def test_past_discords_limit_it_comes_in_several_files_which_all_import(stage, heavy, orator, far, kept):
    exported = await orator.slash("loge export")
    first, *rest = exported.files.items()
    assert len(rest) == 2 and "2 sur 2" in exported.refusal
    assert all(len(each) <= fake.FILE_LIMIT for each in exported.files.values())
    assert "Importez d'abord" in (await far.slash("loge import", file=rest[0])).refusal
    assert "Il manque 2 images" in await far.slash("loge import", file=first)
    assert "Il en manque encore 1" in await far.slash("loge import", file=rest[1])
    assert "Il n'en manque plus" in await far.slash("loge import", file=rest[0])
    assert len(both := await kept()) == 6 and len(set(both)) == 3


async def test_what_cannot_be_sent_at_all_is_told(heavy, orator, monkeypatch):
    monkeypatch.setattr(picture_files, "MOST_FILES", 1)
    exported = await orator.slash("loge export")
    assert len(exported.files) == 2 and "sans la dernière image" in exported.refusal


async def test_an_import_past_the_quota_stores_nothing(stage, export, far, kept, monkeypatch):
    monkeypatch.setattr(pictures, "MAX_KEPT", 1)
    before = await stage.stored(), await kept()
    assert "place que pour 1" in (await far.slash("loge import", file=export)).refusal
    assert (await stage.stored(), await kept()) == before


def _swapped(files):
    return zipped(files | {max(name for name in files if name.startswith("images/")): picture_file()[1]})


SPOILT = {
    "another picture under its name": _swapped,
    "cut short": lambda files: ("loge.zip", zipped(files)[1][:-40]),
    "packed by bzip2": lambda files: zipped(files, ZIP_BZIP2),
    "a picture that unpacks to too much": lambda files: zipped(
        {name: bytes(2_000_000) if name.startswith("images/") else each for name, each in files.items()}
    ),
    "no Loge and no picture": lambda files: zipped({"notes.txt": b"Bonjour"}),
    "thousands of members": lambda files: zipped(files | {str(number): b"" for number in range(2001)}),
}


@pytest.mark.parametrize("fault", SPOILT)
async def test_a_spoilt_zip_is_refused_and_stores_nothing(stage, export, far, kept, fault):
    before = await stage.stored(), await kept()
    assert "fichier" in (await far.slash("loge import", file=SPOILT[fault](members(export[1])))).refusal
    assert (await stage.stored(), await kept()) == before


async def test_a_flipped_byte_never_gives_a_wrong_picture_nor_an_error(stage, export, kept):
    chance, right = random.Random(0), set(await kept())
    for _ in range(12):
        spoilt = bytearray(export[1])
        spoilt[-chance.randrange(1, 400)] ^= 1 << chance.randrange(8)  # among the headers, mostly
        await stage.member("far", admin=True, place=stage.dc.guild()).slash(
            "loge import", file=("a.zip", bytes(spoilt))
        )
        assert set(await kept()) == right


async def test_a_persons_export_has_their_own_pictures_and_no_one_elses(export, ana, orator):
    files = (await ana.slash("privacy export")).files
    assert set(map(colour_of, members(files["ordo.images-1.zip"]).values())) == {RED, GREEN}
    assert list((await orator.slash("privacy export")).files) == ["ordo-privacy.json"]
