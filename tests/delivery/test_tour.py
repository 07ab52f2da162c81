"""Every command, button and form, played by the real process in a channel that it cannot see."""

import os
import re
from dataclasses import replace

import pytest

from benchmarks import tour
from benchmarks.harness import launch
from benchmarks.recorder import Recorder

from ..databases import wait_for
from ..standin import DEADLINE, FakeDiscord, text
from ..standin.wire import LOADING
from .schemas import Schemas

SCHEMAS = os.environ.get("DISCORD_REQUEST_SCHEMAS")


class Closed(FakeDiscord):
    """No channel lets the bot in."""

    def guild(self, *arguments, **options):
        return super().guild(*arguments, **options, hidden=True)

    def channel(self, *arguments, **options):
        self.hide_from_bot(place := super().channel(*arguments, **options))
        return place


@pytest.fixture(scope="module")
def toured(tmp_path_factory):
    async def take():
        async with Closed() as dc:
            await launch(dc, tmp_path_factory.mktemp("tour"))
            await tour.take(Recorder(dc), large=False)
            await dc.stop()
            return dc, dc.log

    return wait_for(take())


def test_no_answer_is_late_or_lost_and_older_cards_are_still_drawn_again(toured):
    dc, log = toured
    assert len(dc.replies) > 100 and all(reply.latency < DEADLINE for reply in dc.replies)
    assert not [each for each in dc.messages.values() if each["flags"] & LOADING]
    assert not (dc.violations or dc.unhandled or "not delivered" in log or " ERROR " in log)
    assert {call.path.endswith("@original") for call in dc.calls_to("token-edit")} == {True, False}
    assert not (dc.calls_to("channel-edit") or dc.refused)
    advised = [each for message in dc.messages.values() for each in re.findall(r"ne vois pas <#\d+>", text(message))]
    assert advised and len(advised) == len(set(advised))


@pytest.mark.skipif(not SCHEMAS, reason="DISCORD_REQUEST_SCHEMAS is not set")
def test_every_request_fits_discords_own_schemas(toured):
    schemas, calls = Schemas(SCHEMAS), [call for call in toured[0].calls if call.body is not None]
    assert [fault for call in calls for fault in schemas.faults(call)] == []
    answer = next(call for call in calls if call.path.endswith("callback") and call.body["type"] == 4)
    assert schemas.faults(replace(answer, body={"type": 4, "data": {"components": [{"type": 10, "content": ""}]}}))


@pytest.mark.skipif(not SCHEMAS, reason="DISCORD_REQUEST_SCHEMAS is not set")
async def test_so_do_those_that_go_through_a_channel(stage, ana, orator):
    await ana.slash("roll", aptitude="agir")
    stage.dc.advance(15 * 60)
    await orator.slash("undo")
    stage.dc.fail_next("followup", 403)
    await orator.slash("ask", aptitude="agir")
    schemas, calls = Schemas(SCHEMAS), stage.dc.calls_to("channel-edit", "channel-send", "followup")
    assert {call.method for call in calls if call.path.startswith("channels")} == {"PATCH", "POST"}
    assert [fault for call in calls for fault in schemas.faults(call)] == []
