"""An action is shown only to those who can see its channel, and to Orators. Changes to gauges stay public."""

import io
import json

import pytest
from pypdf import PdfReader

from tests.standin.permissions import CONNECT, MANAGE_THREADS, VIEW
from tests.standin.reading import walk
from tests.standin.wire import APP_ID

NOTE = "zqcave"


@pytest.fixture
def den(stage, ana, orator):
    """A channel for Ana and the Orator, which Ben cannot see."""
    return stage.dc.channel(only=[ana.user, orator.user, APP_ID])


async def read_by(player):
    """All that the journal gives them."""
    page, chronicle = await player.slash("journal show"), await player.slash("journal export")
    own = await player.slash("privacy export")
    return page.text + b"".join([*chronicle.files.values(), *own.files.values()]).decode()


async def test_a_private_channels_roll_is_read_only_by_its_members_and_the_orators(stage, ana, ben, orator, den):
    await orator.at(den).slash("npc", level="fort", name="zqgarde")
    await orator.at(den).slash("roll", aptitude="agir", character="Marc", note=NOTE)
    assert "zq" not in await read_by(ben)
    assert "zq" not in await ben.slash("journal show", character="Marc")
    for reader in (ana, orator):
        assert NOTE in await reader.slash("journal show")
    away = stage.member("nina")
    await orator.slash("loge orator", member=away)
    assert NOTE in await away.slash("journal show")


async def test_a_role_opens_a_channel_and_another_shuts_one(stage, ana, ben):
    players, muted = stage.dc.role("players"), stage.dc.role("muted")
    gated, open_to_most = stage.dc.channel(only=[players, APP_ID]), stage.dc.channel()
    stage.dc.overwrite(open_to_most, muted, deny=VIEW)
    await ana.at(gated, roles=[players]).slash("roll", aptitude="agir", note="zqgated")
    await ana.at(open_to_most).slash("roll", aptitude="agir", note="zqmost")
    journal = await ben.at(ben.user.place, roles=[muted]).slash("journal show")
    assert "zq" not in journal
    journal = await ben.at(ben.user.place, roles=[players]).slash("journal show")
    assert "zqgated" in journal and "zqmost" in journal


async def test_a_voice_channels_text_takes_connect(stage, ana, ben):
    voice = stage.dc.channel(voice=True)
    stage.dc.overwrite(voice, ben.user, deny=CONNECT)
    await ana.at(voice).slash("roll", aptitude="agir", note=NOTE)
    assert NOTE not in await read_by(ben)


async def test_a_private_thread_is_read_from_inside_and_a_public_one_follows_its_channel(stage, ana, ben, orator, den):
    cleo, moderator = stage.member("cleo"), stage.member("mia", roles=[stage.dc.role("mod", perms=MANAGE_THREADS)])
    aside = stage.dc.thread(ana.user.place, only=[ana.user, cleo.user, APP_ID])
    await ana.at(aside).slash("roll", aptitude="agir", note="zqaside")
    await orator.at(stage.dc.thread(den)).slash("roll", aptitude="4D", note="zqden")
    await ana.at(stage.dc.thread(ana.user.place)).slash("roll", aptitude="agir", note="visible")
    read = await read_by(ben)
    assert "visible" in read and "zq" not in read
    for reader in (ana, cleo.at(aside), moderator):
        assert "zqaside" in await reader.slash("journal show")
    assert "zqden" in await ana.slash("journal show")


async def test_todays_permissions_decide_and_then_what_everyone_could_see(stage, ana, ben, den):
    lobby = stage.dc.channel()
    await ana.at(den).slash("roll", aptitude="agir", note="zqden")
    await ana.at(lobby).slash("roll", aptitude="agir", note="zqlobby")
    stage.dc.overwrite(den, ben.user, allow=VIEW)
    stage.dc.overwrite(lobby, ben.user, deny=VIEW)
    read = await read_by(ben)
    assert "zqden" in read and "zqlobby" not in read
    stage.dc.delete_channel(den)
    stage.dc.delete_channel(lobby)
    read = await read_by(ben)
    assert "zqlobby" in read and "zqden" not in read


async def test_a_channel_hidden_from_the_bot_alone_looks_private_and_is_kept_so(stage, ana, ben):
    lobby = stage.dc.channel()
    stage.dc.hide_from_bot(lobby)
    await ana.at(lobby).slash("roll", aptitude="agir", note=NOTE)
    assert NOTE in await read_by(ben.at(lobby)) and NOTE not in await read_by(ben)


async def test_a_voice_channel_closed_to_the_bot_alone_is_everyones(stage, ana, ben):
    stage.dc.overwrite(lobby := stage.dc.channel(voice=True), APP_ID, deny=CONNECT)
    await ana.at(lobby).slash("roll", aptitude="agir", note=NOTE)
    stage.dc.delete_channel(lobby)
    assert NOTE in await read_by(ben)


async def test_with_no_bot_user_each_channel_keeps_its_own(stage):
    guild = stage.dc.guild(bot=False)
    ana, ben = stage.member("ana", place=guild), stage.member("ben", place=guild)
    den = stage.dc.channel(guild, only=[ana.user])
    await ana.at(den).slash("roll", aptitude="4D", note=NOTE)
    await ana.slash("roll", aptitude="4D", note="visible")
    page = await ben.slash("journal show")
    assert "visible" in page and NOTE not in page


async def test_an_imported_loge_keeps_its_private_entries_private(stage, ana, ben, orator, den):
    await ana.at(den).slash("roll", aptitude="agir", note=NOTE)
    await ana.slash("roll", aptitude="agir", note="visible")
    (file,) = (await orator.slash("loge export")).files.items()
    abroad = stage.dc.guild()
    host = orator.at(abroad, admin=True)
    await host.slash("loge import", file=file)
    page = await ben.at(abroad).slash("journal show")
    assert "visible" in page and NOTE not in page
    assert NOTE in await host.slash("journal show")


async def test_gauges_stay_public(ana, ben, den):
    await ana.at(den).slash("roll", aptitude="agir/4", note=NOTE, obscur=2, dice=[1] * 3)
    page = await ben.slash("journal show", character="Livia")
    assert "Obscur 6 → 4" in page and NOTE not in page and "Agir" not in page


async def test_the_board_lists_and_reposts_a_card_only_where_it_can_be_seen(stage, ana, ben, orator, den):
    await orator.slash("loge show")
    await orator.press("Garder en direct")
    await orator.at(den).slash("npc", level="fort", name="zqgarde", against="Livia")
    inside = await ana.at(den).slash("loge show")
    assert "Confrontation" in inside
    assert "Confrontation" not in (await orator.slash("loge show")).public
    assert "Confrontation" not in ben.sees()
    (menu,) = (each for each in walk(inside.message) if "options" in each)
    picked = [menu["options"][0]["value"]]
    assert "zqgarde" in (await ana.at(den).press(menu["custom_id"], inside.message, pick=picked)).public
    # A board of the open channel has the same menu, to which a client can send any value.
    await orator.slash("ask", aptitude="agir")
    outside = await ben.slash("loge show")
    (menu,) = (each for each in walk(outside.message) if "options" in each)
    menu["options"].append(menu["options"][0] | {"value": picked[0]})
    assert (await ben.press(menu["custom_id"], outside.message, pick=picked)).refusal
    assert "zq" not in ben.sees()


async def test_statistics_count_the_dice_of_open_channels_and_of_their_own(ana, orator, den):
    await ana.slash("roll", aptitude="2D", dice=[1, 1])
    await ana.at(den).slash("roll", aptitude="3D", dice=[2, 2, 2])
    await ana.slash("roll", aptitude="1D", dice=[3])
    assert "1 × 2 2 × 0 3 × 1" in await orator.slash("stats")
    assert "1 × 2 2 × 3 3 × 1" in await ana.at(den).slash("stats")


async def test_an_undo_tells_of_an_action_only_those_who_could_read_it(stage, ana, ben, orator, den):
    await ana.at(den).slash("roll", aptitude="agir/4", obscur=1, dice=[1] * 3)
    undone = await orator.slash("undo")
    assert "Agir/4" in undone and "Obscur 5 → 6" in undone.public
    await orator.at(den).slash("npc", level="fort", name=NOTE)
    assert not (await orator.slash("undo")).public
    await ben.slash("obscur spend", amount=1)
    await orator.at(den).slash("roll", aptitude="agir/4", character="Marc", obscur=1, dice=[1] * 3)
    assert "Action secrète" in (await ben.slash("undo")).refusal
    for number in range(1, 12):
        await ben.slash("undo", entry=number)
    read = ben.sees() + await read_by(ben)
    assert NOTE not in read and "Agir" not in read
    assert "Agir/4" in (await orator.at(den).slash("undo")).public


async def test_ones_own_data_holds_nothing_of_a_channel_that_one_cannot_see(stage, ana, ben, den):
    await ana.at(den).slash("character lend", member=ben)
    await ana.at(den).slash("roll", aptitude="agir", note=NOTE)

    async def told(player):
        (content,) = (await player.slash("privacy export")).files.values()
        return json.dumps(json.loads(content), ensure_ascii=False)

    assert "peut jouer" not in await told(ben) + await told(ben.at(stage.dc.dm(ben.user)))
    assert NOTE in await told(ana.at(stage.dc.dm(ana.user)))
    stage.dc.overwrite(den, ben.user, allow=VIEW)
    assert "peut jouer" in await told(ben)


async def test_a_sheet_answers_a_request_only_where_it_may_be_told(ana, ben, orator, den):
    await orator.at(den).slash("ask", aptitude="percevoir/2", note=NOTE)
    for player in (ana, ben):
        sheet = await player.slash("character show")
        (label,) = (each for each in sheet.labels if each.startswith("Percevoir"))
        assert "/2" not in label + sheet.text.replace("/6", "")
        assert "Percevoir/2" not in await player.press(label, sheet.message)
    assert NOTE not in ben.sees()
    sheet = await ana.at(den).slash("character show")
    (label,) = (each for each in sheet.labels if each.startswith("Percevoir"))
    assert "Percevoir/2" in await ana.at(den).press(label, sheet.message)


async def test_a_recap_and_a_book_hold_a_private_channels_notes_only_for_those_who_see_it(ana, ben, orator, den):
    await orator.slash("session start")
    await orator.at(den).slash("note", text=NOTE)
    await orator.slash("note", text="visible")
    recaps = (await orator.slash("session end")).public + (await orator.slash("session start")).public
    assert "visible" in recaps and NOTE not in recaps
    for reader, told in ((ana, True), (ben, False)):
        (book,) = (await reader.slash("journal export", format="pdf")).files.values()
        assert (NOTE in "".join(page.extract_text() for page in PdfReader(io.BytesIO(book)).pages)) is told
    await orator.at(den).slash("note", text="zqtrappe")
    assert "zqtrappe" in (await orator.at(den).slash("session end")).public
    await orator.slash("session start")
    assert "zq" not in ben.sees()
