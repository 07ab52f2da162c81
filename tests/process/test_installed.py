"""The bot as a host gets it: installed outside the checkout, and started as a real process with real dice."""

import asyncio
import json
import shutil
import site
import subprocess
import sys
import sysconfig
import venv
from pathlib import Path

import pytest

from bot.db.rows import read_record

from ..databases import contents, of_kind
from ..stage import Player, Result, sheet_file
from ..standin import labels

ROOT = Path(__file__).parents[2]


@pytest.fixture(autouse=True)
def _away_from_the_checkout(monkeypatch):
    monkeypatch.delenv("PYTHONPATH", raising=False)


def run(*command, cwd):
    done = subprocess.run(list(map(str, command)), cwd=cwd, capture_output=True, text=True)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


def install(source, folder):
    """Into a new environment, which borrows this one's dependencies so as to need no network."""
    venv.create(folder, symlinks=True)
    packages = Path(sysconfig.get_path("purelib", "venv", {"base": folder}))
    (packages / "dependencies.pth").write_text("\n".join(site.getsitepackages()))
    offline = ("--no-index", "--no-deps", "--no-build-isolation", "--ignore-installed", "--disable-pip-version-check")
    python = folder / "bin" / "python"
    run(python, "-m", "pip", "install", *offline, "--no-compile", source, cwd=folder)
    assert run(python, "-c", "import bot; print(bot.__file__)", cwd=folder).startswith(str(packages))
    return folder / "bin" / "ordo"


class Evening:
    """What a ``Player`` needs of a stage, for a bot in another process."""

    def __init__(self, dc, ordo, url, folder):
        self.dc, self._ordo, self._url, self._folder = dc, ordo, url, folder
        (folder / ".env").write_text(f"DISCORD_TOKEN=filed.token\r\nDATABASE_URL={url}\r\n", encoding="utf-8-sig")

    async def start(self):
        await self.dc.launch([str(self._ordo), "run"], {"DISCORD_TOKEN": "", "DATABASE_URL": ""}, self._folder, 60)

    async def run(self, acting, _dice):
        return Result(await acting, self.dc.messages)

    async def player(self, name, character):
        player = Player(self, self.dc.user(name))
        await player.slash("character import", file=sheet_file(character))
        await self.seen(player, f"{character} rejoint la Loge")
        return player

    async def obscur(self):
        sheets = [read_record("character", row.data).sheet for row in of_kind((await contents(self._url)), "character")]
        return {sheet.name: sheet.vitals.obscur for sheet in sheets}

    async def seen(self, player, words):
        assert await self.dc.until(lambda: words in player.sees()), player.sees()


async def test_the_wheel_plays_an_evening_across_a_crash(dc, blank_url, tmp_path):
    run(sys.executable, "-m", "hatchling", "build", "--target", "wheel", "--directory", tmp_path, cwd=ROOT)
    evening = Evening(dc, install(next(tmp_path.glob("*.whl")), tmp_path / "venv"), blank_url, tmp_path)
    await evening.start()
    assert dc.identify["token"] == "filed.token"
    olga = Player(evening, dc.user("olga", admin=True))
    ana, ben = await evening.player("ana", "Livia"), await evening.player("ben", "Marc")
    # About one roll in eighty leaves no failed die for the Spécialité.
    for _ in range(10):
        card = (await ana.slash("roll", aptitude="percevoir", difficulty=2)).message
        if any("Écoute" in label for label in labels(card)):
            break

    await dc.kill()
    await evening.start()
    assert "↻" in await ana.press("Écoute 2R", card)
    before_the_clicks = dict(dc.messages[card["id"]])
    await asyncio.gather(*(ana.press("+1 Obscur", before_the_clicks) for _ in range(10)))
    assert await evening.obscur() == {"Livia": 5, "Marc": 6}

    await ana.slash("confront", opponent=ben, aptitude="se-battre")
    assert await dc.until(lambda: any("Riposter" in labels(each) for each in dc.visible_to(ben.user)))  # it follows
    await ben.press("Riposter")
    await evening.seen(ben, "Marc · Se battre/1\n## ")
    await ben.press("Valider")
    await ana.press("Mes dés")
    await ana.press("Valider")
    (outcome,) = (
        card for card in of_kind((await contents(blank_url)), "card") if json.loads(card.data)["kind"] == "outcome"
    )
    await evening.seen(olga, f"n° {outcome.id}")
    await ben.slash("obscur spend", amount=1)
    assert await evening.obscur() == {"Livia": 5, "Marc": 5}
    assert "4D" in (await olga.slash("npc", level="fort")).public

    await ana.slash("atout use", name="Papa")
    await evening.seen(ben, "Atout Papa")
    assert "/session start" in (await ana.slash("atout use", name="Papa")).refusal
    await olga.slash("session start")
    await ana.slash("atout use", name="Papa")
    assert await dc.until(lambda: ben.sees().count("Atout Papa") == 2)
    assert "Traceback" not in dc.log and "filed.token" not in dc.log


@pytest.mark.skipif(not shutil.which("git"), reason="git is not installed")
async def test_an_install_from_a_git_url_plays_and_prints(dc, blank_url, tmp_path):
    source = tmp_path / "source"
    for folder in ("bot", "migrations", "ordo_rules"):
        shutil.copytree(ROOT / folder, source / folder)
    for file in ("pyproject.toml", "README.md", ".gitignore"):
        shutil.copy(ROOT / file, source)
    who = ("-c", "user.name=test", "-c", "user.email=test@example.invalid", "-c", "commit.gpgsign=false")
    for step in (["init"], ["add", "."], [*who, "commit", "--message", "release"]):
        run("git", *step, cwd=source)
    evening = Evening(dc, install(f"git+{source.as_uri()}", tmp_path / "venv"), blank_url, tmp_path)
    await evening.start()
    ana = await evening.player("ana", "Livia")
    assert "Percevoir/2" in (await ana.slash("roll", aptitude="percevoir", difficulty=2, obscur=1)).public
    assert await evening.obscur() == {"Livia": 5}
    dc.patience = 30
    (printed,) = (await ana.slash("character export", format="pdf")).files.values()
    assert printed.startswith(b"%PDF")
