"""The stand-in starts no process that could miss its redirect, and so reach for Discord."""

import pytest

from tests.standin import FakeDiscord


@pytest.mark.parametrize("argv", [["true", "-I"], ["true", "-E"], ["true", "-S"], ["env", "PYTHONPATH=.", "true"]])
async def test_a_command_that_would_skip_the_redirect_is_refused(argv):
    async with FakeDiscord() as dc:
        with pytest.raises(ValueError, match="redirect"):
            await dc.launch(argv)
