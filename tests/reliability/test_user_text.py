"""Users' text stays text, and keeps its spelling."""

import json
import random
import re
import unicodedata

import pytest
from markdown_it import MarkdownIt

from bot.ui.drawing.wording import escape
from ordo_rules.aptitudes import SAMPLE_SPECIALITIES
from ordo_rules.weapons import WEAPONS

from ..stage import LIVIA
from ..standin import pings, text

MARKDOWN = MarkdownIt("gfm-like")
TRICKS = [
    *("**gras**", "_a_", "~~a~~", "||a||", "`a` ```", "# a", "-# a", "> a", "- a", "+ a", "1. a", "2)", "---", "a\\"),
    *("[a](https://example.org)", "https://example.org", "www.example.org", "discord.gg/abc", "![a](b)", "<b>a</b>"),
    *("@everyone", "@here", "<@123>", "<@&123>", "<#123>", "<:a:123>", ":skull:", "<t:1:R>", "</roll:1>", "&lt;"),
]


def rendered(markdown):
    """What a reader sees, and the kinds of markup that it is made of."""
    tokens = [each for block in MARKDOWN.parse(markdown) for each in (block, *(block.children or ()))]
    seen = "".join({"text": each.content, "softbreak": "\n"}.get(each.type, "") for each in tokens)
    return seen.replace("\u200b", ""), {each.type.removesuffix("_open") for each in tokens if each.nesting >= 0}


def test_escaped_text_is_read_back_as_typed_by_a_markdown_parser():
    chance, pieces = random.Random(4), [*TRICKS, *"*_~`|<>[]()#-+=.:!&;\\1a ", "\n"]
    mixed = ("".join(chance.choices(pieces, k=chance.randint(1, 6))) for _ in range(2000))
    for typed in (*TRICKS, "a\n===", "a|b\n-|-", *mixed):
        typed = "\n".join(filter(None, map(str.strip, typed.splitlines())))
        seen, markup = rendered(escape(typed))
        assert (seen, markup - {"paragraph", "inline", "text", "softbreak"}) == (typed, set())


@pytest.mark.parametrize("typed", ["||a||", "<@123>", "<@&123>", "<#123>", "<:a:123>", ":skull:", "<t:1:R>", "-# a"])
def test_the_markup_that_only_discord_knows_is_broken_too(typed):
    assert escape(typed).replace("\\", "") == typed
    assert not re.search(r"[|<#]|:[a-z]{2,}:", re.sub(r"\\.", "", escape(typed)))


@pytest.mark.parametrize("typed", ["@everyone", "@here"])
def test_a_mention_of_the_whole_server_is_broken_and_reads_the_same(typed):
    assert typed not in escape(typed)
    assert rendered(escape(typed))[0] == typed


async def test_field_report_mention_injection(stage, orator):
    async def play(typed):
        """The same scene on a new server, with this text wherever one can be typed."""
        place = stage.dc.guild()
        ana = await stage.player(
            typed[:32],
            typed,
            place=place,
            occupation=typed,
            specialities=[{"name": typed, "aptitude": "agir", "level": 1}],
            atouts=[{"name": typed, "speciality": typed, "level": 1}],
        )
        results = [
            await ana.slash("roll", aptitude="agir", speciality=typed, note=typed, dice=[5] * 3),
            await ana.slash("atout use", name=typed, dice=[5] * 4),
            await ana.slash("obscur spend", amount=1, reason=typed),
            await orator.at(place, admin=True).slash("npc", level="trop-puissant", name=typed),
            await ana.slash("character show"),
            await ana.details(),
            await ana.slash("atout list"),
            await ana.slash("loge show"),
            await ana.slash("journal show"),
            await ana.slash("atout use", name=typed),
        ]
        assert not any(pings(message) for each in results for message in each.messages)
        (chronicle,) = (await ana.slash("journal export")).files.values()
        return [*(rendered(text(each.message)) for each in results), rendered(chronicle.decode())]

    harmless = await play("Livia")
    for typed in ("@everyone <@&123> `a` ``` **b", "# [a](https://example.org) <t:1:R> ~~a~~ &lt; \\", "1. _a_ <b>"):
        for (seen, markup), (_, usual) in zip(await play(typed), harmless, strict=True):
            assert typed in seen
            assert markup == usual


async def test_field_report_accents(stage):
    atouts = [{"name": "Sœur Anna", "speciality": "Bibliothèque", "level": 2}]
    ana = await stage.player("ana", unicodedata.normalize("NFD", "Éloïse"), atouts=atouts)
    for typed in ("ECOUTE", unicodedata.normalize("NFD", "écoute")):
        assert "Écoute 2R" in (await ana.slash("roll", aptitude=typed, character="eloise")).public
    assert "Éloïse · Connaître" in (await ana.slash("roll", aptitude="connaitre")).public
    assert "Sœur Anna" in (await ana.slash("atout use", name="soeur")).public

    (file,) = (await ana.slash("character export")).files.items()
    assert file[0] == "eloise.json"  # Discord rewrites other file names
    abroad = ana.at(stage.dc.guild())
    await abroad.slash("character import", file=file)
    (again,) = (await abroad.slash("character export")).files.values()
    assert json.loads(again) == LIVIA | {"name": "Éloïse", "atouts": atouts}


@pytest.mark.parametrize(
    ("command", "option", "names"), [("roll", "aptitude", SAMPLE_SPECIALITIES), ("damage", "weapon", WEAPONS)]
)
async def test_field_report_25_choice_limit(ana, command, option, names):
    assert len(names) > 25 == len(await ana.suggestions(command, option, ""))
    for name in names:
        assert name in await ana.suggestions(command, option, name[:4])
