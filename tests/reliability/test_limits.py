"""Past a limit, a quick private refusal that states it. Below, a cost that follows the job."""

import json

import psutil
import pytest

from bot.ui.delivery import rate_limit
from ordo_rules.errors import RuleError

from ..stage import LIVIA, plain, sheet_file
from ..standin import EPHEMERAL, Refused

MEMORY, SECONDS = 400 << 20, 20
ACCENTS = "a" + "\u0301" * 60_000 + "\u0316" * 60_000  # the worst order to compose


def specialities(count):
    return [{"name": f"S{number}", "aptitude": "agir", "level": 1} for number in range(count)]


def atouts(count):
    return [{"name": f"A{number}", "speciality": "Saut", "level": 1} for number in range(count)]


def raw(**fields):
    return "sheet.json", json.dumps(LIVIA | fields, ensure_ascii=False, separators=(",", ":")).encode()


def padded(length):
    name, content = sheet_file("Padded")
    return name, content.ljust(length)


def importing(file):
    return "character import", {"file": file}


LIMITS = [  # what is just allowed, what is not, and the limit that the refusal states
    (importing(sheet_file("x" * 60)), importing(sheet_file("x" * 61)), "60"),
    (importing(sheet_file("A", imago="x" * 1000)), importing(sheet_file(imago="x" * 1001)), "1000"),
    (importing(raw(name="B", specialities=specialities(40))), importing(raw(specialities=specialities(41))), "40"),
    (importing(raw(name="C", atouts=atouts(20))), importing(raw(atouts=atouts(21))), "20"),
    (importing(padded(256 << 10)), importing(padded((256 << 10) + 1)), "256"),
    (("roll", {"aptitude": "20D 10R"}), ("roll", {"aptitude": "21D"}), "20D"),
    (("damage", {"weapon": "20D 10R"}), ("damage", {"weapon": "1D 11R"}), "10R"),
    (("rest", {"days": 365}), ("rest", {"days": 366}), "365"),
    (("rest", {"nights": 365}), ("rest", {"days": 365, "hours": 1}), "365"),
    (("hazard fall", {"metres": "1000"}), ("hazard fall", {"metres": "1000.5"}), "1000"),
]
HOSTILE = [
    ("roll", {"aptitude": "9" * 99 + "D"}),
    ("odds", {"aptitude": "999D 999R"}),
    ("hazard fall", {"metres": "9e15"}),
    ("rest", {"days": 99999, "hours": 99999, "nights": 99999}),
    importing(padded(9 << 20)),
    importing(("deep.json", b"[" * 250_000)),
    importing(("digits.json", b"9" * 250_000)),
    importing(raw(sang="1" + " " * 250_000 + "x")),
    *(importing(raw(**{key: ACCENTS})) for key in ("name", "imago", "state", ACCENTS)),
    importing(raw(aptitudes={ACCENTS: 1})),
    importing(raw(atouts=[{}] * 80_000)),
    importing(raw(**{str(number): 1 for number in range(20_000)})),
]


@pytest.mark.skipif(not hasattr(psutil.Process, "rlimit"), reason="caps another process")
async def test_each_limit_holds_in_a_process_capped_in_memory_and_time(dc, launch):
    await launch()
    process, user = psutil.Process(dc.pid()), dc.user("olga", admin=True)
    process.rlimit(psutil.RLIMIT_DATA, (MEMORY, MEMORY))
    process.rlimit(psutil.RLIMIT_CPU, (SECONDS, SECONDS))

    async def refusal(command, options):
        reply = await dc.slash(user, command, **options)
        assert reply.ephemeral and "erreur" not in reply.text, reply.text
        return "".join(plain(reply.text).split())

    for (command, options), beyond, stated in LIMITS:
        assert stated in await refusal(*beyond)
        allowed = await dc.slash(user, command, **options)
        assert await dc.until(lambda: allowed.followups or not allowed.ephemeral), allowed.text  # noqa: B023
        assert not (allowed.followups or [allowed.message])[-1]["flags"] & EPHEMERAL, allowed.text
    for each in HOSTILE:
        assert await refusal(*each)
    assert not (await dc.slash(user, "roll", aptitude="4D")).ephemeral
    assert "Traceback" not in dc.log


@pytest.mark.parametrize(
    ("command", "given", "option", "most", "beyond"),
    [
        ("roll", {"aptitude": "4D"}, "note", "x" * 200, "x" * 201),
        ("npc", {"level": "fort"}, "name", "x" * 60, "x" * 61),
        ("npc", {"level": "fort"}, "count", 12, 13),
    ],
    ids=["note", "name", "count"],
)
async def test_discord_itself_is_told_to_stop_an_option_past_its_limit(orator, command, given, option, most, beyond):
    assert (await orator.slash(command, **given, **{option: most})).public
    with pytest.raises(Refused):
        await orator.slash(command, **given, **{option: beyond})


async def test_a_player_holds_25_characters_at_most_whether_imported_or_given(stage, ana, ben):
    for number in range(24):
        assert (await ana.slash("character import", file=sheet_file(f"N{number}"))).public
    before = await stage.stored()
    assert "25" in (await ana.slash("character import", file=sheet_file("Nour"))).refusal
    assert "25" in (await ben.slash("character give", member=ana)).refusal
    assert await stage.stored() == before


async def test_the_eleventh_file_in_a_minute_is_refused_to_that_person_only(stage, ana, ben):
    for _ in range(10):
        assert (await ana.slash("journal export")).files
    for command, options in [("journal export", {}), ("character export", {"format": "pdf"})]:
        refused = await ana.slash(command, **options)
        assert "10" in refused.refusal and not refused.files
    assert (await ben.slash("journal export")).files


def test_a_ration_comes_back_a_minute_after_it_was_taken(monkeypatch):
    served = rate_limit.RateLimit()

    def take(now):
        monkeypatch.setattr(rate_limit.time, "monotonic", lambda: now)
        served.take(1)

    for now in range(10):
        take(now)
    with pytest.raises(RuleError) as refused:
        take(45)
    assert refused.value.values["seconds"] == 15
    take(60)
    with pytest.raises(RuleError):
        take(60)
