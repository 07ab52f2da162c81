import asyncio
import subprocess
import sys
from pathlib import Path

import pytest

from bot.printing import compiler
from bot.printing.chart import bar_chart


def test_the_bots_own_process_never_loads_typst() -> None:
    script = (
        "import asyncio, sys, bot.printing.sheet, bot.printing.chart as chart;"
        "print(asyncio.run(chart.bar_chart('x', []))[1:4], 'typst' in sys.modules)"
    )
    output = subprocess.check_output([sys.executable, "-c", script], cwd=Path(__file__).parents[2], text=True)
    assert output.strip() == "b'PNG' False"


async def test_simultaneous_renders_each_get_their_own_result_and_leave_no_task() -> None:
    first, second, again = await asyncio.gather(*(bar_chart(title, []) for title in "aba"))
    assert first == again != second
    assert asyncio.all_tasks() == {asyncio.current_task()}


async def test_a_failure_carries_typsts_diagnostic() -> None:
    with pytest.raises(compiler.RenderError, match='does not contain key "title"'):
        await compiler.render("chart.typ", {}, "png")


async def test_a_render_that_takes_too_long_is_ended(monkeypatch: pytest.MonkeyPatch) -> None:
    monkeypatch.setattr(compiler, "TIMEOUT_SECONDS", 0.001)
    with pytest.raises(compiler.RenderError, match="took more than"):
        await bar_chart("x", [])
