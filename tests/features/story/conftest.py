import pytest

from bot.ui.delivery.rate_limit import RateLimit


@pytest.fixture(autouse=True)
def _no_ration(monkeypatch):
    """These tests export more in a second than anyone may in a minute."""
    monkeypatch.setattr(RateLimit, "take", lambda *_: None)
