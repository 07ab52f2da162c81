"""/loge export and /loge import."""

import copy

import pytest
from sqlalchemy import select

from bot.core import context
from bot.core.table import roster
from bot.db import tables
from bot.db.removal import bulk, staging
from bot.features.transfers import loge_file
from bot.features.transfers.loge_file import Limits
from bot.model import cast
from bot.ui.delivery import answer
from tests.data.campaigns import bring, everything, exported, lengthened, lines_of, newcomer, packed
from tests.databases import execute
from tests.properties.play.random_table import RandomTable
from tests.stage import sheet_file
from tests.standin import walk
from tests.standin.wire import Callback


def played(content, entries=None):
    """Its records and entries, without the header and the Loge."""
    return [each for each in lines_of(content)[2:] if not entries or each.get("entry", {}).get("number", 0) <= entries]


async def servers(stage):
    return (await stage.store.query(select(tables.servers.c.id))).scalars().all()


async def test_a_loge_comes_out_of_another_server_as_it_went_in(stage, evening):
    nina = newcomer(stage)
    assert "Lyon" in (await bring(nina, evening, name="Lyon")).public
    again = await exported(nina)
    (header, before, *_), after = lines_of(evening), lines_of(again)[1]["loge"]
    assert played(again, header["entries"]) == played(evening)
    assert after == before["loge"] | {"name": "Lyon", "orators": [*before["loge"]["orators"], int(nina.id)]}
    assert after["rules"]["damage_explodes"]
    assert min(await servers(stage)) > 0


async def test_play_goes_on_in_the_imported_loge_and_leaves_the_first_alone(stage, evening, orator, ana, ben):
    nina = newcomer(stage)
    await bring(nina, evening)
    await stage.restart()
    ana_there, ben_there = (each.at(nina.user.place) for each in (ana, ben))
    assert (await ana_there.slash("stats")).text == (await ana.slash("stats")).text
    assert "séance" in (await ana_there.slash("atout use", name="papa")).refusal
    assert "Sang 5 → 6" in (await nina.slash("undo")).public
    assert "Brouillon" in await ben_there.slash("character create")
    assert "en cachette" in await ana_there.slash("journal show", character="Livia")
    assert "en cachette" not in await ben_there.slash("journal show", character="Livia")

    board = await nina.slash("loge show")
    (menu,) = (each for each in walk(board.message) if "options" in each)
    (award,) = (each["value"] for each in menu["options"] if "scénario" in each["label"])
    card = await nina.press(menu["custom_id"], board.message, pick=[award])
    assert "Évolution 0 → 3" in (await ben_there.press("Points", card.message)).public
    assert await exported(orator) == evening


@pytest.mark.parametrize("steps", [300, *(pytest.param(each, marks=pytest.mark.stress) for each in (1500, 1501, 1502))])
async def test_random_play_always_makes_a_file_that_imports(stage, monkeypatch, steps):
    table = await RandomTable(stage, monkeypatch, seed=steps).sit()
    for _ in range(steps):
        await table.step()
    content, nina = await exported(table.orator), newcomer(stage)
    await bring(nina, content)
    assert played(await exported(nina), table.state.entries) == played(content)


async def test_the_file_is_private_and_for_orators_only(stage, orator, ana):
    assert "Orator" in (await ana.slash("loge export")).refusal
    result = await orator.slash("loge export")
    assert list(result.files) == ["logeprincipale.jsonl.gz"]
    assert not result.public


@pytest.mark.parametrize(
    ("patience", "small", "first"),
    [(60, 10**6, Callback.MESSAGE), (0, 10**6, Callback.DEFER), (60, 10, Callback.DEFER)],
    ids=["quick and small", "slow", "large"],
)
async def test_a_file_takes_one_call_unless_it_is_slow_or_large(orator, ana, monkeypatch, patience, small, first):
    monkeypatch.setattr(answer, "FILE_PATIENCE", patience)
    monkeypatch.setattr(answer, "SMALL_FILE", small)
    result = await orator.slash("loge export")
    assert result.files and not result.public
    assert result.reply.callback["type"] == first


async def test_exports_have_a_rate_limit(orator, ana):
    for _ in range(10):
        await exported(orator)
    assert "10" in (await orator.slash("loge export")).refusal


async def test_a_loge_with_nothing_stored_has_no_file(orator):
    assert "Rien" in (await orator.slash("loge export")).refusal


@pytest.mark.parametrize("limits", [Limits(500, 10**9), Limits(10**9, 2000), Limits(10**9, 10**9, kept=500)])
async def test_past_a_limit_the_export_names_the_hosts_command(stage, orator, ana, monkeypatch, limits):
    monkeypatch.setattr(loge_file, "IN_DISCORD", limits)
    loge = (await stage.store.query(select(tables.loges.c.id))).scalar_one()
    result = await orator.slash("loge export")
    assert f"ordo export-loge {loge} " in result.refusal
    assert not result.files


async def test_no_file_is_made_that_an_import_would_refuse(stage, orator, ana, ben):
    await execute(stage.url, """UPDATE records SET data = replace(data, 'aptitudes', 'x') WHERE key = 'marc'""")
    assert "ordo backup" in (await orator.slash("loge export")).refusal


async def test_a_file_whose_sheets_and_waiting_cards_are_too_heavy_is_for_the_host(stage, evening, monkeypatch):
    monkeypatch.setattr(loge_file, "IN_DISCORD", Limits(10**9, 10**9, kept=1000))
    assert "ordo import-loge" in (await bring(newcomer(stage), evening)).refusal


@pytest.mark.parametrize(
    ("module", "limit", "held", "words"),
    [
        (roster, "MAX_IN_LOGE", 4, "3 Magisters."),
        (roster, "MAX_CHARACTERS", 2, "1 Magisters pour"),
        (cast, "MAX_CAST", 1, "0 PNJ"),
        (context, "MAX_WAITING", 3, "2 cartes"),
    ],
)
async def test_discord_imports_a_loge_at_each_limit_of_play_and_none_past_it(
    stage, evening, orator, ana, monkeypatch, module, limit, held, words
):
    await orator.slash("character import", file=sheet_file("Nora"), reserve=True)
    await ana.slash("character import", file=sheet_file("Igor"))
    content, nina, before = await exported(orator), newcomer(stage), await everything(stage)
    monkeypatch.setattr(module, limit, held - 1)
    refusal = (await bring(nina, content)).refusal
    assert words in refusal and "ordo import-loge" in refusal
    assert await everything(stage) == before
    monkeypatch.setattr(module, limit, held)
    assert (await bring(nina, content)).public


async def test_what_is_played_during_an_export_is_not_half_in_it(stage, evening, orator, ana, monkeypatch):
    scan = bulk.scan

    async def interrupted(execute, table, *how, **options):
        if table is tables.records:
            monkeypatch.undo()
            assert (await stage.dc.slash(ana.user, "roll", aptitude="agir")).message
        async for row in scan(execute, table, *how, **options):
            yield row

    monkeypatch.setattr(bulk, "scan", interrupted)
    assert await exported(orator) == evening
    assert await exported(orator) != evening


async def test_only_a_manager_imports_and_never_over_another_loge(stage, evening, ana):
    nina = newcomer(stage)
    await bring(nina, evening, name="Lyon")
    before = await everything(stage)
    assert "Gérer" in (await bring(ana, evening)).refusal
    assert "LYON" in (await bring(nina, evening, name="LYON")).refusal
    assert await everything(stage) == before


async def test_a_channel_in_play_is_taken_once_confirmed_even_after_a_restart(stage, evening, orator):
    asked = await bring(orator, evening, name="Copie")
    assert "Confirmer" in asked.labels and not asked.public
    assert "Copie" not in await orator.slash("loge show")
    await stage.restart()
    question = copy.deepcopy(orator.find("Confirmer"))
    assert "Copie" in (await orator.press("Confirmer")).public
    assert "Copie" in await orator.slash("loge show")
    assert "déjà fait" in (await orator.press("Confirmer", question)).refusal
    assert len(await servers(stage)) == 1


async def test_an_import_that_nobody_confirms_expires_and_is_purged(stage, evening, orator, monkeypatch):
    await bring(orator, evening, name="Copie")
    monkeypatch.setattr(staging, "PATIENCE", -1)
    assert "/loge import" in (await orator.press("Confirmer")).refusal
    await staging.purge(stage.store)
    assert len(await servers(stage)) == 1
    assert (await everything(stage)).count("Brouillon") == 1


async def test_bindings_and_the_live_board_stay_behind_and_no_undo_brings_them(stage, orator, ana):
    here = orator.at(stage.dc.channel())
    await here.slash("loge create", name="Lyon")
    await here.slash("loge bind", channel=stage.dc.channel())
    board = await here.slash("loge show")
    await here.press(board.labels[0], board.message)
    await here.slash("loge orator", member=ana)
    content, nina = await exported(here), newcomer(stage)
    assert not lines_of(content)[1]["loge"].keys() & {"channels", "board"}
    await bring(nina, content)
    for number in (2, 3, 4):
        assert str(number) in (await nina.slash("undo", entry=number)).refusal
    assert "Lyon" in await nina.slash("loge show")


async def test_a_journal_of_many_batches_arrives_whole(stage, evening):
    content, nina = packed(lengthened(evening, 700)), newcomer(stage)
    await bring(nina, content)
    assert played(await exported(nina), 700) == played(content)
