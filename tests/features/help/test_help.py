"""/help, and the bot's first words on a server."""

import re

import pytest

from bot.features.help.help import Topic
from bot.i18n import text
from tests.features.sheets.naming import finish
from tests.stage import reads


async def test_following_the_first_screen_leads_a_newcomer_to_a_roll(stage):
    eve = stage.member("eve")
    page = await eve.slash("help")
    assert not page.public
    assert len(page.text) < 700
    assert all(
        each in page for each in ("/magister", "/orator", "Au hasard", "Terminer", "/roll percevoir difficulty:2")
    )
    await eve.slash("magister")
    await eve.press("Au hasard")
    await finish(eve, "Ève")
    assert "Ève · Percevoir/2" in (await eve.slash("roll", aptitude="percevoir difficulty:2")).public


@pytest.mark.parametrize(("language", "menu"), [("fr", "Autres sujets"), ("en", "Other topics")])
async def test_every_topic_is_shown_whole_and_names_only_real_commands_and_options(stage, orator, language, menu):
    await orator.slash("loge settings", language=language)
    await orator.slash("help", topic="privacy")
    for topic in Topic:
        page = await orator.press(menu, pick=[topic.value])
        assert reads({"content": text(language, f"help-{topic.value}")}) in page
        for typed in re.findall(r"`/([^`]+)`", page.text):
            words = typed.split()
            command = stage.bot.tree.get_command(words[0])
            command = command.get_command(words[1]) if words[1:] and hasattr(command, "commands") else command
            assert command, typed
            assert set(re.findall(r"(\w+):", typed)) <= {each.name for each in getattr(command, "parameters", ())}


async def test_in_a_direct_message_it_follows_the_persons_language(stage):
    eve = stage.member("eve", locale="en-US")
    assert "Bien démarrer" in await eve.slash("help")
    assert "Getting started" in await eve.at(stage.dc.dm(eve.user)).slash("help")


async def test_a_new_server_is_told_once_what_to_do_next(stage):
    guild = stage.dc.guild()
    assert await stage.dc.until(lambda: stage.dc.messages)
    await stage.restart()
    (message,) = stage.dc.messages.values()
    assert message["channel_id"] == guild.channel.id
    assert all(each in reads(message) for each in ("/magister", "/orator", "language:en"))


async def test_where_the_welcome_is_refused_naming_the_orator_gives_the_next_steps(stage):
    stage.dc.forbid_channel_routes = True
    olga = stage.member("olga", admin=True, place=stage.dc.guild())
    assert await stage.dc.until(lambda: any(each.status == 403 for each in stage.dc.calls))
    assert "/orator" in (await olga.slash("loge orator", member=olga)).public
