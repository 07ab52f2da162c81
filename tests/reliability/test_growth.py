"""Ten times the job costs no more than ten times the work. Work is counted in function calls, not timed."""

import cProfile
import pstats

import pytest

from ..stage import sheet_file


async def work(acting):
    """The calls made in this thread, the stand-in's included."""
    with cProfile.Profile() as profile:
        assert (await acting).text
    return pstats.Stats(profile).total_calls


async def costs(player, commands):
    found = {}
    for command, options in commands:
        await player.slash(command, **options)  # fills the caches
        found[command] = await work(player.slash(command, **options))
    return found


def past(ratio, small, large):
    return {command: large[command] / small[command] for command in small if large[command] > ratio * small[command]}


async def test_a_loge_ten_times_larger(stage, orator):
    commands = [
        ("roll", {"aptitude": "agir", "character": "M0"}),
        ("loge show", {}),
        ("character list", {}),
        ("ask", {"aptitude": "agir"}),
        ("rest", {"days": 1}),
        ("scenario end", {"points": 1}),
    ]
    measured = []
    for numbers in (range(6), range(6, 60)):
        for number in numbers:
            await stage.player(f"m{number}", f"M{number}")
        measured.append(await costs(orator, commands))
    assert not past(10, *measured)


async def test_a_sheet_ten_times_larger(stage):
    measured = []
    for size in (1, 10):
        ana = stage.member("ana", place=stage.dc.guild())
        file = sheet_file(
            specialities=[{"name": f"S{n}", "aptitude": "agir", "level": 1} for n in range(4 * size)],
            atouts=[{"name": f"A{n}", "speciality": "Saut", "level": 1} for n in range(2 * size)],
            imago="*" * 100 * size,
        )
        await ana.slash("character import", file=file)
        commands = [("roll", {"aptitude": "agir"}), ("character show", {}), ("character export", {})]
        measured.append(await costs(ana, commands))
    assert not past(10, *measured)


@pytest.mark.parametrize("entries", [30, pytest.param(300, marks=pytest.mark.stress)])
async def test_a_journal_ten_times_longer(stage, ana, entries):
    steady = [("roll", {"aptitude": "agir"}), ("obscur spend", {"amount": 1}), ("journal show", {}), ("loge show", {})]
    measured, exports = [], []
    for more in (entries, 9 * entries):
        for _ in range(more):
            await ana.slash("roll", aptitude="agir")
        measured.append(await costs(ana, steady))
        exports.append(await costs(ana, [("journal export", {})]))
    assert not past(2, *measured)
    assert not past(11, *exports)
