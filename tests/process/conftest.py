import asyncio
import os
import sys
from asyncio.subprocess import PIPE, STDOUT

import pytest

from ..standin.processes import SITECUSTOMIZE

ORDO = [sys.executable, "-m", "bot"]


@pytest.fixture
async def start(dc, sqlite_url, tmp_path):
    """Starts the bot, or another command, in an empty folder, confined to the stand-in."""
    (tmp_path / "sitecustomize.py").write_text(SITECUSTOMIZE)
    started = []

    async def start(*arguments, cwd=tmp_path, under=(), stdin=asyncio.subprocess.DEVNULL, port=dc.port, **settings):
        path = os.pathsep.join(filter(None, [str(tmp_path), os.environ.get("PYTHONPATH")]))
        env = os.environ | {"PYTHONPATH": path, "STANDIN_ADDRESS": f"127.0.0.1:{port}/a"}
        env |= {"DATABASE_URL": sqlite_url, "XDG_DATA_HOME": str(tmp_path / "data")} | settings
        streams = {"stdin": stdin, "stdout": PIPE, "stderr": STDOUT, "start_new_session": True}
        argv = [*under, *ORDO, *(arguments or ["run"])]
        started.append(await asyncio.create_subprocess_exec(*argv, env=env, cwd=cwd, **streams))
        return started[-1]

    yield start
    for process in started:
        if process.returncode is None:
            process.kill()
        await process.wait()
