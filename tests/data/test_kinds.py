"""Every kind of record is created, reloaded, undone, exported, imported and erased from its declaration alone."""

from dataclasses import dataclass, replace

import pytest
from sqlalchemy import select

from bot.core.actions import Action
from bot.core.context import Actor
from bot.core.play import Request
from bot.db import tables
from bot.db.play.store import Address
from bot.db.rows import read_record
from bot.model import records
from bot.model.cards import Card
from bot.model.loge import Loge
from bot.model.people import Member, Text
from bot.model.phrases import term
from bot.model.records import Record, UnknownKind, stored
from bot.model.storing import documents
from bot.model.storing.shapes import is_opaque, shape_of
from bot.model.values import Count, Is, RecordId, UserId
from bot.ui.drawing.renderer import draw_card

from .campaigns import bring, everything, exported, newcomer
from .samples import MARKER, sample

DECLARED = [each for classes in records.KINDS.values() for each in classes.values() if each is not Loge]


@dataclass(frozen=True, slots=True)
class Rumour(Record):
    """A kind that the bot has never heard of."""

    id: RecordId
    text: Text
    heard_by: tuple[UserId, ...]
    times: Count = 0


@pytest.fixture
def rumours(monkeypatch):
    monkeypatch.setitem(records.KINDS, "rumour", {})
    monkeypatch.setitem(records._NAMES, Rumour, "rumour")
    stored("rumour")(Rumour)


async def play(stage, player, use_case):
    actor = Actor(Member(int(player.id), player.user.name))
    request = Request(Address(int(player.user.place.guild.id)), actor)
    return await stage.bot.dispatcher.game.play(request, Action("trial", use_case, writes=True, button=False)())


async def copies(stage, record):
    """As each Loge stores it."""
    kind = records.kind_of(type(record))
    rows = await stage.store.query(select(tables.records.c.data).filter_by(kind=kind, id=record.id))
    return [read_record(kind, data) for data in rows.scalars()]


@pytest.mark.parametrize("declared", [*DECLARED, Rumour], ids=lambda each: each.__name__)
async def test_a_kind_goes_through_its_whole_life(stage, orator, ben, rumours, declared):
    zoe = await stage.player("zoe", "Zoé")
    made = []

    def create(ctx):
        (character,) = (each.id for each in ctx.magisters.values() if each.owner == int(zoe.id))
        made.append(sample(declared, ctx.work.new_id(declared), int(zoe.id), character))
        ctx.work.put(made[-1])
        ctx.journal.record(term("plain", text="trial"))

    await play(stage, orator, create)
    if not is_opaque(declared):  # a question is no part of play
        assert (await orator.slash("undo")).public
        assert await copies(stage, made[-1]) == []
        await play(stage, orator, create)
    record = made[-1]

    await stage.restart()
    loaded = await play(stage, orator, lambda ctx: None)
    assert loaded.work.all(declared).get(record.id) == (record if record.is_kept(0) else None)
    assert await copies(stage, record) == [record]

    assert (await bring(newcomer(stage), await exported(orator))).public
    local = shape_of(declared).marked(Is.LOCAL)
    portable = [documents.without(documents.dump(each), local) for each in await copies(stage, record)]
    assert portable == [documents.without(documents.dump(record), local)] * (1 if is_opaque(declared) else 2)

    await zoe.press("Confirmer", (await zoe.slash("privacy erase")).message)
    left = await everything(stage)
    assert zoe.id not in left
    assert MARKER not in left
    if MARKER in (record.key or ""):
        assert not await copies(stage, record), "two erased ones would share a key: use a Line, or add an OwnerId"
    assert (await ben.slash("roll", aptitude="agir")).public


async def test_one_action_creates_several_records_of_a_kind_and_one_undo_removes_them(stage, orator, rumours):
    def spread(ctx):
        for words in ("un", "deux", "trois"):
            ctx.work.put(Rumour(ctx.work.new_id(Rumour), Text(words), ()))
        ctx.journal.record(term("plain", text="trial"))

    def repeat(ctx):
        last = ctx.work.all(Rumour)[max(ctx.work.all(Rumour))]
        ctx.work.put(replace(last, times=1))
        ctx.journal.record(term("plain", text="again"))

    assert len((await play(stage, orator, spread)).work.all(Rumour)) == 3
    await play(stage, orator, repeat)
    assert "n° 2" in (await orator.slash("undo", entry=1)).refusal
    await orator.slash("undo")
    await orator.slash("undo", entry=1)
    assert not (await play(stage, orator, lambda ctx: None)).work.all(Rumour)


async def test_a_kind_that_is_not_declared_is_an_error(stage, orator):
    with pytest.raises(UnknownKind):
        await play(stage, orator, lambda ctx: ctx.work.put(Rumour(1, Text("x"), ())))
    with pytest.raises(UnknownKind):
        documents.load("never-declared", {"id": 1})


def test_every_kind_of_card_has_a_renderer():
    undrawn = [each for each in records.KINDS["card"].values() if draw_card.dispatch(each) is draw_card.dispatch(Card)]
    assert undrawn == [], "register one with @draw_card.register, in its subject's ui folder"


def test_a_field_must_say_what_it_is():
    @dataclass(frozen=True)
    class Vague(Record):
        id: RecordId
        author: int

    with pytest.raises(TypeError, match=r"Vague\.author"):
        shape_of(Vague)
