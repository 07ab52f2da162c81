"""Marker words are planted in every kind of secret, then sought in everything that others can get."""

import io
import json
import logging
import re

import pytest
from pypdf import PdfReader

from bot.core.secrets import visibility
from bot.ui.delivery import custom_ids
from bot.ui.delivery.rate_limit import RateLimit

from ..picture_files import words_in
from ..stage import sheet_file
from ..standin import EPHEMERAL
from ..standin.reading import walk
from ..standin.wire import Callback
from .play.marked_table import declared

MARKER = re.compile(r"zq[a-z]+", re.IGNORECASE)
SHEET = {"objective": "zqobjective", "imago": "zqimago", "ancora": "zqancora"}
OWNERS = {
    "zqobjective",
    "zqancora",
    "zqnewimago",
    "zqdraftname",
    "zqdraftimago",
    "zqedit",
    "zqnote",
    "zqpaidnote",
    "zqdoubt",
}
LOOKS = ("character show", "character export", "character edit", "atout list", "evolve", "journal show")


@pytest.fixture
async def cast(stage, caplog, monkeypatch):
    """Ana's Livia is lent to Ben. Dora's Nora has made her choices in a confrontation with him. Cleo looks on."""
    caplog.set_level(logging.DEBUG, "bot")
    monkeypatch.setattr(RateLimit, "take", lambda *_: None)  # a refused file would hide nothing
    olga = stage.member("olga", admin=True)
    ana = await stage.player("ana", "Livia", **SHEET)
    hidden = [{"name": "zqchoice", "aptitude": "se-battre", "level": 2}]
    dora = await stage.player("dora", "Nora", specialities=hidden)
    ben, cleo = await stage.player("ben", "Marc"), await stage.player("cleo", "Zoé")
    await olga.slash("session start")

    await ana.slash("character edit")
    await ana.fill("Secrets", {"imago": "zqnewimago"})
    await ana.press("Enregistrer")
    await ana.slash("character edit")
    await ana.fill("Secrets", {"ancora": "zqedit"})
    await ana.slash("character create", name="zqdraftname")
    await ana.fill("Atouts et secrets", {"imago": "zqdraftimago"})
    await ana.slash("character import", file=sheet_file("Livia", imago="zqrefused"))
    await ana.slash("character import", file=sheet_file("Igor", ancora="zqdeleted"))
    await ana.slash("character delete", character="Igor")
    await ana.press("Confirmer")

    await ana.slash("roll", aptitude="percevoir/4", secret=True, note="zqnote", dice=[1] * 5)
    await ana.press("Écoute 2R")
    await ana.slash("roll", aptitude="agir/4", secret=True, note="zqpaidnote", obscur=1)
    await ana.slash("roll", aptitude="agir", secret=True, note="zqundone")
    await olga.slash("undo")
    await olga.slash("roll", aptitude="agir", character="Livia", secret=True, note="zqorator")
    await olga.slash("npc", level="fort", name="zqnpc", secret=True)

    await olga.slash("note", text="zqprepared", secret=True, to="Marc, Zoé")
    await olga.slash("note", text="zqwhispered", to="Nora")
    await ana.slash("note", text="zqdoubt", secret=True)
    await olga.slash("note", text="zqwithdrawn")
    await olga.press("Retirer")
    await olga.slash("note", text="zqmistaken")
    await olga.fill("Corriger…", {"text": "Un indice"})
    await olga.slash("cast add", name="zqcast", level="fort", note="zqcastnote")
    await olga.slash("character import", file=sheet_file("zqreserve", imago="zqreserveimago"), reserve=True)
    await olga.slash("character import", file=sheet_file("Rita", imago="zqofferedimago"), reserve=True)
    await olga.slash("character offer", character="Rita")

    await dora.slash("confront", opponent=ben, aptitude="se-battre", speciality="zqchoice")
    await ben.press("Riposter")
    await dora.press("Mes dés")
    await dora.press("+1 Obscur")
    await ana.slash("character lend", member=ben)
    return {"ana": ana, "ben": ben, "cleo": cleo, "dora": dora, "olga": olga}


def markers(*things):
    return {found.lower() for found in MARKER.findall(json.dumps(things))}


class Search:
    """Goes through all that one person can get, and keeps every byte that reached them."""

    def __init__(self, stage, player):
        self.dc, self.player, self.got, self.verbs = stage.dc, player, [], set()

    def keep(self, result):
        files = [_file_text(name, content) for name, content in result.files.items()]
        self.got.append(json.dumps([result.reply.callback, result.messages, files]))
        return result

    async def commands(self):
        for path in ("loge show", "character list", "journal show", "journal export", "stats", "character create"):
            self.keep(await self.player.slash(path))
        for path in ("journal show", "journal export"):
            for only in ("story", "secrets"):
                self.keep(await self.player.slash(path, only=only))
        self.keep(await self.player.slash("journal export", format="pdf"))
        self.keep(await self.player.slash("cast list"))
        for character in ("Livia", "Nora", "Igor", "zp"):
            self.keep(await self.player.details(character=character))
            for path in LOOKS:
                self.keep(await self.player.slash(path, character=character))
        self.keep(await self.player.slash("journal export", character="Livia", seance=1))
        self.keep(await self.player.slash("character export", character="Livia", format="pdf"))
        self.keep(await self.player.slash("odds", aptitude="se-battre", against="Nora"))
        self.keep(await self.player.slash("roll", aptitude="choice", character="Nora"))

    async def undos(self):
        for number in range(1, 55):
            self.keep(await self.player.slash("undo", entry=number))

    async def suggestions(self):
        for path, options in declared(self.player.stage).items():
            for option in (name for name, each in options.items() if each.get("autocomplete")):
                others = ("Livia", "Nora") if "character" in options and option != "character" else ()
                for given in ({}, *({"character": each} for each in others)):
                    self.got.append(json.dumps(await self.dc.autocomplete(self.player.user, path, option, "", **given)))

    async def controls(self, spared=()):
        """Every button, every option of every menu and every form, and then those that they bring."""
        pressed = set()
        while offer := next((each for each in self._offers(spared) if each[1:] not in pressed), None):
            message, custom_id, pick = offer
            pressed.add(offer[1:])
            self.verbs.add(custom_ids.read(custom_id).verb)
            result = self.keep(await self.player.press(custom_id, message, pick=pick))
            if result.reply.callback["type"] == Callback.MODAL and ":section:" in custom_id:
                self.keep(await self.player.submit(result, {}))

    def found(self):
        return markers(self.got, self.dc.visible_to(self.player.user))

    def _offers(self, spared):
        for message in self.dc.visible_to(self.player.user):
            for control in (each for each in walk(message) if "custom_id" in each):
                if custom_ids.read(control["custom_id"]).verb not in spared:
                    picks = [(each["value"],) for each in control.get("options") or []] or [()]
                    yield from ((message, control["custom_id"], pick) for pick in picks)


def _file_text(name, content):
    if name.endswith(".pdf"):
        return "".join(page.extract_text() for page in PdfReader(io.BytesIO(content)).pages)
    return words_in(name, content)


@pytest.mark.parametrize("who", ["cleo", "ben"], ids=["another player", "a borrower and opponent"])
async def test_field_report_secrets_reach_nobody_else(stage, cast, caplog, who):
    search = Search(stage, cast[who])
    await search.commands()
    await search.suggestions()
    await search.undos()
    await search.controls(spared=("offer-take",))  # whoever takes a sheet is meant to read its secrets
    await cast["olga"].slash("session end")
    await cast["olga"].slash("session start")
    await search.commands()
    assert {
        "peek",
        "reveal",
        "secrets",
        "refuse",
        "journal-page",
        "reopen",
        "section",
        "note-see",
        "offer-see",
    } <= search.verbs
    assert not search.found()
    assert not markers(caplog.text)


async def test_the_same_search_finds_what_the_owner_may_read_and_none_of_it_is_public(stage, cast):
    search = Search(stage, cast["ana"])
    stage.dc.messages.clear()  # so that only the search itself can find anything
    await search.commands()
    await search.controls(spared=("cancel", "finish", "random", "reveal", "note-reveal"))
    assert search.found() >= OWNERS
    assert not search.found() & {"zqorator", "zqnpc", "zqchoice", "zqprepared", "zqwhispered", "zqreserve", "zqcast"}
    assert not markers([each for each in stage.dc.messages.values() if not each["flags"] & EPHEMERAL])


async def test_an_orator_reads_secrets_but_no_draft_and_no_pledge(stage, cast):
    search = Search(stage, cast["olga"])
    for path in ("character show", "character edit", "journal export"):
        search.keep(await cast["olga"].slash(path, character="Livia"))
    search.keep(await cast["olga"].slash("journal export", format="pdf"))
    assert search.found() >= {"zqprepared", "zqwhispered", "zqdoubt"}
    for path in ("journal export", "cast list", "character list"):
        search.keep(await cast["olga"].slash(path))
    assert search.found() >= {"zqcast", "zqreserve"}
    assert search.found() >= {"zqobjective", "zqancora", "zqnewimago", "zqnote", "zqorator", "zqnpc"}
    assert not search.found() & {"zqdraftname", "zqdraftimago", "zqedit", "zqchoice", "zqwithdrawn", "zqmistaken"}


@pytest.mark.parametrize(
    ("guard", "leaked"),
    [
        ("sees_secrets", "zqobjective"),
        ("sees_seat", "zqnote"),
        ("sees_seat", "zqwhispered"),
        ("reads_story", "zqpaidnote"),
    ],
)
async def test_the_search_finds_the_leak_when_a_guard_is_removed(stage, cast, monkeypatch, guard, leaked):
    monkeypatch.setattr(visibility, guard, lambda *_: True)
    search = Search(stage, cast["ben"])
    search.keep(await cast["ben"].slash("journal show"))
    await search.controls()
    assert leaked in search.found()
