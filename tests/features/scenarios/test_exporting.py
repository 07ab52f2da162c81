"""``/scenario export``."""

import time

import pytest

from bot.features.scenarios import example
from bot.ui.pieces import picture_files
from tests.data.campaigns import bring, exported, newcomer
from tests.picture_files import BLUE, picture_file

from .files import CAVE, OURS, read
from .loge import WITH_PICTURE, cast, load, records


def only_file(result):
    (file,) = result.files.items()
    return file


def said(file):
    reading = read(file[1], file[0])
    return {e.title: (e.kind, e.parts.players.text, e.parts.orators.text, e.figures, e.foes) for e in reading.entries}


async def test_it_gives_the_scenario_as_prepared(stage, orator):
    await load(orator, file := (example.NAME, example.zipped()))
    await orator.slash("damage", weapon="1D", target="Bastien Roche")
    await orator.press("Confirmer", dice=[4])
    given = only_file(await orator.slash("scenario export"))
    assert said(given) == said(file)
    assert "ajoutés : 0. Mis à jour : 0" in await load(orator, given)


async def test_it_holds_what_the_orator_made_by_hand_and_nothing_of_players(stage, orator, ana):
    await orator.slash("loge orator", member=orator)
    await load(orator, CAVE)
    await orator.slash("cast add", name="Ugo", level="fort", weapon="3D 1R", sang=8, note="Il boite.")
    await orator.slash("note", text="Un cri dans la nuit", secret=True)
    await orator.press("Révéler")
    await orator.slash("note", text="Une trace de pas", secret=True)
    await orator.slash("note", text="zqx pour elle", to="Livia", secret=True)
    for secret in (False, True):
        await orator.slash("note", text="zqx pour elle, puis pour tous", to="Livia", secret=secret)
        await orator.fill("Révéler à…", {"readers": ["table"]})
    await orator.slash("note", text="zqx en public")
    await ana.slash("note", text="zqx secret", secret=True)
    await ana.slash("note", text="zqx public")
    assert "Orator" in (await ana.slash("scenario export")).refusal
    await orator.slash("loge orator", member=ana)
    given = await orator.slash("scenario export")
    found = said(file := only_file(given))
    assert not given.public and b"zqx" not in file[1]
    assert found.keys() - said(("a.md", CAVE)).keys() == {"Ugo", "Un cri dans la nuit", "Une trace de pas"}
    _, _, orators, figures, _ = found["Ugo"]
    assert (orators, figures.level, figures.weapon.dice, figures.sang) == ("Il boite.", "fort", 3, 8)


async def test_among_several_it_asks_which(stage, orator, ana):
    await load(orator, CAVE)
    await orator.slash("scenario end", points=0)
    await orator.slash("note", text="Un nouveau départ", secret=True)
    assert (await orator.slash("scenario export")).labels == ["Scénario 2", "Le puits", "Annuler"]
    assert said(only_file(await orator.press("Le puits"))) == said(("a.md", CAVE))


@pytest.mark.parametrize("language", ["fr", "en"])
async def test_with_nothing_prepared_it_gives_a_model_that_imports(stage, orator, language):
    await orator.slash("loge settings", language=language)
    model = only_file(await orator.slash("scenario export"))
    assert [each[0] for each in said(model).values()] == ["note", "person", "clue", "place", "fight"]
    assert len((await orator.slash("scenario import", file=model)).labels) == 2


async def test_pictures_that_pass_the_limit_follow_in_other_files(stage, orator, monkeypatch):
    await load(orator, WITH_PICTURE | {"plan.png": picture_file(BLUE)[1]})
    monkeypatch.setattr(picture_files, "LARGEST", 1000)
    files = (await orator.slash("scenario export")).files
    assert len(files) == 3
    nina = newcomer(stage)
    for file in files.items():
        await load(nina, file)
    assert said(("a.md", next(iter(files.values())))).keys() == {*said(("a.md", CAVE)), "plan"}
    assert list((await nina.slash("scenario export")).files.values())[1:] == list(files.values())[1:]
    assert (await cast(stage))["Jeanne Aubry"].image


async def test_a_zip_does_not_depend_on_when_it_was_made(stage, orator, monkeypatch):
    await load(orator, WITH_PICTURE)
    first = only_file(await orator.slash("scenario export"))
    monkeypatch.setattr(time, "localtime", lambda *_: time.gmtime(2_000_000_000))
    assert first[0].endswith(".zip") and only_file(await orator.slash("scenario export")) == first


async def test_a_loge_that_imported_a_large_scenario_still_moves(stage, orator):
    stage.dc.patience = 60
    await load(orator, "".join(f"## Chapitre {n}\n{'Une longue nuit. ' * 2000}\n" for n in range(40)))
    assert (await bring(newcomer(stage), await exported(orator))).public
    assert len(await records(stage, "item")) == 80


async def test_an_npc_who_returns_in_a_sequel_is_in_both(stage, orator):
    await load(orator, CAVE)
    await orator.slash("scenario end", points=0)
    await load(orator, f"{OURS}# La tour\n## PNJ\n### Jeanne Aubry\n## Lieux\n### Le donjon")
    for title in ("Le puits", "La tour"):
        await orator.slash("scenario export")
        assert "Jeanne Aubry" in said(only_file(await orator.press(title)))


async def test_edited_and_imported_back_it_doubles_nothing(stage, orator):
    await load(orator, f"{OURS}# La tour\n## Acte 1\n### Arrivée\nIl pleut.")
    await orator.slash("note", text="Un cri", secret=True)
    await orator.slash("cast add", name="Ugo", level="fort", note="Il boite.")
    name, content = only_file(await orator.slash("scenario export"))
    edited = name, content.replace(b"pleut", b"neige")
    assert "ajoutés : 0" in await load(orator, edited)
    assert only_file(await orator.slash("scenario export")) == edited


async def test_its_text_imported_back_alone_keeps_the_pictures(stage, orator, monkeypatch):
    await load(orator, WITH_PICTURE | {"plan.png": picture_file(BLUE)[1]})
    monkeypatch.setattr(picture_files, "LARGEST", 1000)
    files = (await orator.slash("scenario export")).files
    asked = await orator.slash("scenario import", file=next(iter(files.items())))
    assert "absente" not in asked
    assert "Mis à jour : 0" in await orator.confirm(asked)
    assert (await cast(stage))["Jeanne Aubry"].image
    assert (await orator.slash("scenario export")).files == files


async def test_imported_again_after_its_end_it_keeps_what_was_made_by_hand(stage, orator, ana):
    await load(orator, CAVE)
    await orator.slash("note", text="Un cri", secret=True)
    await orator.slash("cast add", name="Ugo", description="Il boite.")
    await orator.slash("scenario end", points=0)
    await load(orator, CAVE.replace("minuit", "midi"))
    assert {"Un cri", "Ugo", "Le billet"} < said(only_file(await orator.slash("scenario export"))).keys()


async def test_an_npc_with_only_figures_goes_with_the_scenario_that_made_him_or_whose_fight_names_him(orator, ana):
    for name in ("Ugo", "Viktor"):
        await orator.slash("cast add", name=name, level="fort")
    await orator.slash("scenario end", points=0)
    await load(orator, f"{OURS}# La tour\n## Combats\n### Le guet\n2 Garde faible, Viktor")
    await orator.slash("cast add", name="Igor", level="fort")
    for title, held in (("La tour", {"Le guet", "Viktor", "Igor"}), ("Scénario 1", {"Ugo", "Viktor"})):
        await orator.slash("scenario export")
        assert said(only_file(await orator.press(title))).keys() == held
