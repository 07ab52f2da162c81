import asyncio
import subprocess
import sys
from io import BytesIO
from pathlib import Path

import psutil
import pytest
from pypdf import PdfReader

from bot.printing.compiler import RenderError, Typesetter


@pytest.fixture
def template(tmp_path):
    path = tmp_path / "word.typ"
    path.write_text("#json(bytes(sys.inputs.data)).word")
    return str(path)


def workers(template):
    return [each for each in psutil.Process().children() if each.status() != "zombie" and template in each.cmdline()]


def word(pdf):
    return PdfReader(BytesIO(pdf)).pages[0].extract_text()


def test_the_bots_own_process_never_loads_typst_nor_pillow_before_a_chart():
    script = (
        "import asyncio, sys, bot.printing.chart, bot.printing.sheet as sheet, tests.printing.sheets as sheets;"
        "pdf = asyncio.run(sheet.sheet_pdf(sheets.livia(), sheets.speaker('fr')));"
        "print(pdf[1:4], 'typst' in sys.modules, 'PIL' in sys.modules)"
    )
    output = subprocess.check_output([sys.executable, "-c", script], cwd=Path(__file__).parents[2], text=True)
    assert output.strip() == "b'PDF' False False"


async def test_simultaneous_renders_share_one_worker_and_each_get_their_own_result(template):
    typesetter = Typesetter(template, timeout=30, idle=30)
    made = await asyncio.gather(*(typesetter.pdf({"word": each}, server) for server, each in enumerate("abc")))
    assert list(map(word, made)) == ["a", "b", "c"]
    assert asyncio.all_tasks() == {asyncio.current_task()}
    [worker] = workers(template)
    await typesetter.pdf({"word": "d"})
    assert workers(template) == [worker]


async def test_an_idle_worker_ends_and_the_next_render_starts_another(template):
    typesetter = Typesetter(template, timeout=30, idle=0.05)
    for each in "ab":
        assert word(await typesetter.pdf({"word": each})) == each
        async with asyncio.timeout(5):
            while typesetter._worker.process:
                await asyncio.sleep(0.02)
        await asyncio.sleep(0.05)
        assert not workers(template)


async def test_a_worker_that_was_killed_is_replaced(template):
    typesetter = Typesetter(template, timeout=30, idle=30)
    await typesetter.pdf({"word": "a"})
    [worker] = workers(template)
    worker.kill()
    worker.wait(5)
    assert word(await typesetter.pdf({"word": "b"})) == "b"


async def test_a_failure_carries_typsts_diagnostic_and_spoils_nothing(template):
    typesetter = Typesetter(template, timeout=30, idle=1)
    with pytest.raises(RenderError, match='does not contain key "word"'):
        await typesetter.pdf({})
    assert word(await typesetter.pdf({"word": "a"})) == "a"


async def test_a_render_that_takes_too_long_is_ended(template):
    with pytest.raises(RenderError, match="took more than"):
        await Typesetter(template, timeout=0.001, idle=30).pdf({"word": "a"})
    assert not workers(template)
