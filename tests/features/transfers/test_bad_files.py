"""Whatever a Loge file holds, it is refused in clear words or it plays."""

import copy
import gzip
import logging
import random
import time
import tracemalloc

import pytest

from bot.features.transfers import loge_file
from bot.features.transfers.loge_file import IN_DISCORD, MIB
from bot.ui.drawing.wording import Wording
from ordo_rules.errors import RuleError
from tests.data.campaigns import bring, everything, lines_of, newcomer, packed
from tests.standin import pings, walk

ODD = [None, True, -1, 0, 1, 7, 2**31, 2**63, 1.5, 1e300, "", "x", "@everyone <@1>", "a\n# b", "\0", "é" * 5000]
ODD += [[], {}, [[]], [1], {"term": "nope"}, {"term": "entry-roll"}, {"member": "1> <@2", "name": ""}, {"dice": [[]]}]


def first(lines, key, /, **having):
    return next(each[key] for each in lines if key in each and having.items() <= each[key].items())


def nested(depth):
    return {"term": "plain", "text": nested(depth - 1)} if depth else "x"


def tell(phrase):
    return lambda lines: first(lines, "entry", action="roll").update(story=[phrase])


EDITS = {
    "a forged mention": tell({"term": "plain", "text": {"member": "1> @everyone <@2", "name": ""}}),
    "a story of advice alone": tell({"term": "next-steps"}),
    "a fighter with no Aptitude": lambda lines: first(lines, "card", kind="fight")["seats"]["0"].pop("aptitude"),
    "a line break": tell({"term": "plain", "text": "a\n# b"}),
    "an unknown kind": lambda lines: lines[2].update(spell=lines[2].pop("card")),
    "a phrase too deep": tell(nested(50)),
    "a die with no face": tell({"term": "plain", "text": {"dice": [[]]}}),
    "a date past the calendar": lambda lines: first(lines, "entry").update(at=10**15),
    "dice that leave the tally": lambda lines: lines[-1]["entry"].update(tally=[0] * 6),
    "a gap in the journal": lambda lines: first(lines, "entry").update(number=2),
    "an id that play will need": lambda lines: first(lines, "use").update(id=10**6),
    "two characters of one name": lambda lines: first(lines, "character")["sheet"].update(name="MARC"),
    "a broken rule": lambda lines: first(lines, "character")["sheet"]["vitals"].update(sang=9),
    "a mistyped key": lambda lines: first(lines, "character")["sheet"].update(imagoo="x"),
    "a million dice": lambda lines: first(lines, "card", kind="fight")["seats"]["0"]["check"].update(dice=10**6),
    "a roll with no seat": lambda lines: first(lines, "card", kind="roll").update(seats={}),
    "a message to edit": lambda lines: first(lines, "card").update(message={"channel": 1, "message": 2}),
    "a channel to take": lambda lines: first(lines, "loge").update(channels={"1": 99}),
    "a séance to come": lambda lines: first(lines, "loge").update(seance_starts=[10**6]),
    "a stored call": lambda lines: first(lines, "card").update(
        kind="confirm", question={"term": "secret"}, verb="loge-delete", args=[], kwargs={}
    ),
}


async def test_each_harmful_edit_is_refused_by_its_line_and_stores_nothing(stage, evening):
    nina, before = newcomer(stage), await everything(stage)
    for what, edit in EDITS.items():
        edit(lines := lines_of(evening))
        line = next(n for n, pair in enumerate(zip(lines, lines_of(evening), strict=True), 1) if pair[0] != pair[1])
        line += what == "two characters of one name"
        assert f"ligne {line} " in (await bring(nina, packed(lines))).refusal, what
    assert await everything(stage) == before


@pytest.mark.parametrize("phrase", [{"term": "no-such-message"}, {"term": "entry-roll"}])
async def test_a_story_that_cannot_be_worded_reads_as_a_neutral_line(stage, evening, caplog, phrase):
    tell(phrase)(lines := lines_of(evening))
    await bring(nina := newcomer(stage), packed(lines))
    (chronicle,) = (await nina.slash("journal export")).files.values()
    caplog.clear()
    assert chronicle.decode().count("Action non reconnue") == 1


async def test_a_file_that_is_no_whole_loge_is_named_as_such(stage, evening):
    nina, lines = newcomer(stage), lines_of(evening)
    for content, words in [
        (gzip.decompress(evening), "sans le décompresser"),
        (packed([{"name": "Livia"}]), "pas un fichier de Loge"),
        (packed([lines[0] | {"version": 99}]), "plus récente"),
        (evening[:-20], "incomplet"),
        (packed(lines[:-1]), "incomplet"),
        (packed([lines[0], "x" * 32 * MIB]), "32 Mio"),
        (packed(lines[:2]) + gzip.compress(b"\n" * MIB) * 20, "ligne 1003 "),
        (bytes(10 * MIB + 1), "10 Mio"),
    ]:
        assert words in (await bring(nina, content)).refusal


async def test_a_file_saved_by_notepad_is_read(stage, evening):
    saved = b"\xef\xbb\xbf" + gzip.decompress(evening).replace(b"\n", b"\r\n").replace(b"Marc", b"Marcus") + b"\r\n"
    nina = newcomer(stage)
    await bring(nina, gzip.compress(saved))
    assert "Marcus" in await nina.slash("loge show")


async def test_a_bomb_is_refused_quickly_and_in_little_memory():
    bomb = gzip.compress(b"\n" * MIB) * 5000
    tracemalloc.start()
    began = time.process_time()
    with pytest.raises(RuleError, match="loge-file-bomb"):
        await loge_file.read(bomb, IN_DISCORD)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert peak < 10 * MIB
    assert time.process_time() - began < 3


async def test_text_in_a_file_stays_text(stage, evening):
    lines, nina = lines_of(evening), newcomer(stage)
    first(lines, "loge")["name"] = first(lines, "character")["sheet"]["name"] = "@everyone <@&1> [a](b)"
    for result in (await bring(nina, packed(lines)), await nina.slash("loge show")):
        assert not pings(result.message)
        assert "\\[a\\]" in result.public


@pytest.mark.parametrize(("path", "before"), [(["sheet", "no", "such"], 1), (["sheet", "name"], 5), (["owner"], 2**63)])
async def test_an_undo_refuses_an_old_value_that_does_not_fit(stage, evening, caplog, path, before):
    lines, nina = lines_of(evening), newcomer(stage)
    lines[-1]["entry"]["changes"] = [["character", 1, path, before, None]]
    await bring(nina, packed(lines))
    result = await nina.slash("undo")
    caplog.clear()
    assert "ne correspond pas" in result.refusal


def spots(value):
    if isinstance(value, dict | list):
        for key in list(value) if isinstance(value, dict) else range(len(value)):
            yield value, key
            yield from spots(value[key])


def mutated(chance, original):
    lines = list(original)
    index = chance.randrange(len(lines))
    lines[index] = copy.deepcopy(lines[index])
    holder, key = chance.choice(list(spots(lines[index])))
    if chance.random() < 0.2:
        del holder[key]
    else:
        other, at = chance.choice(list(spots(chance.choice(original))))
        holder[key] = chance.choice(ODD) if chance.random() < 0.8 else other[at]
    return lines, lines[index]


async def use_everything(nina, changed):
    results = [await nina.slash(path) for path in ("loge show", "journal show", "journal export", "privacy export")]
    for menu in [each for each in walk(results[0].message) if "options" in each]:
        for option in menu["options"]:
            results.append(await nina.press(menu["custom_id"], results[0].message, pick=[option["value"]]))
    if "entry" in changed:
        results.append(await nina.slash("undo", entry=changed["entry"]["number"]))
    assert not any("everyone" in pings(message) for each in results for message in each.messages)


@pytest.mark.parametrize("files", [200, pytest.param(1000, marks=pytest.mark.stress)])
async def test_a_fuzzed_file_is_refused_in_words_or_plays(stage, evening, caplog, files):
    chance, original, accepted = random.Random(files), lines_of(evening), 0
    for _ in range(files):
        lines, changed = mutated(chance, original)
        try:
            await loge_file.read(packed(lines), IN_DISCORD)
        except RuleError as refusal:
            assert refusal.code.startswith("loge-file-") and Wording("fr").problem(refusal)
            continue
        accepted += 1
        nina = newcomer(stage)
        assert (await bring(nina, packed(lines))).public
        await use_everything(nina, changed)
    errors = [repr(each.exc_info) for each in caplog.records if each.levelno >= logging.ERROR]
    caplog.clear()
    assert not errors
    assert files / 20 < accepted < files / 2
