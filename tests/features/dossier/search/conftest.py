import pytest

from tests.features.scenarios.loge import load

from .searching import SCENARIO


@pytest.fixture
async def olga(stage):
    await (olga := stage.member("olga", admin=True)).slash("loge orator", member=olga)
    await load(olga, SCENARIO)
    return olga


@pytest.fixture
async def ana(stage, olga):
    return await stage.player("ana", "Livia")
