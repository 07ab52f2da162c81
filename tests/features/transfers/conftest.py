import pytest

from tests.data.campaigns import exported, play_an_evening


@pytest.fixture
async def evening(orator, ana, ben):
    """The file of the default Loge, after an evening's play."""
    await play_an_evening(orator, ana, ben)
    return await exported(orator)
