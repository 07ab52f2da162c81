"""What is typed is understood or refused, never misread."""

import re

import pytest

from bot.core.reading import notation, vocabulary
from bot.core.reading.names import label, pick
from bot.core.reading.texts import clean_link
from bot.i18n import LOCALES, text
from bot.model.phrases import encode
from ordo_rules.aptitudes import SAMPLE_SPECIALITIES
from ordo_rules.errors import RuleError
from ordo_rules.hazards import Fire, Vehicle
from ordo_rules.names import fold
from ordo_rules.npcs import NpcLevel
from ordo_rules.weapons import WEAPONS
from tests.docs.reference import PAGE, every_command
from tests.playing import refusal
from tests.stage import sheet_file
from tests.standin import pings


async def test_a_label_works_as_its_value(ana):
    for typed in ("Percevoir 5D", "Écoute 1R · Percevoir 4D"):
        assert "Livia · Percevoir" in (await ana.slash("roll", aptitude=typed, dice=[4] * 5)).public
    assert "Écoute" in (await ana.slash("roll", aptitude="percevoir", speciality="Écoute 1R · Percevoir")).public
    assert "Papa" in (await ana.slash("atout use", name="Papa · Bibliothèque 3R")).public
    assert "Pistolet mitrailleur" in (await ana.slash("damage", weapon=WEAPONS["Pistolet mitrailleur"].label)).public


@pytest.mark.parametrize("described", ["Viktor 4D", "Viktor, fort", "Viktor (fort) 2 blessures", "Le chef", "Viktor"])
def test_any_description_becomes_a_label_that_reads_as_its_name(described):
    assert pick(None, label("Viktor", described), {"Viktor 2": 2, "Viktor": 1, "Le chef": 3}, "character") == 1


async def test_a_suggestion_keeps_what_was_typed_after_the_name(ana):
    assert (await ana.suggestions("roll", "aptitude", "percevoir/2"))[0] == "Percevoir/2"
    assert (await ana.suggestions("roll", "aptitude", "écou/3 #la cave"))[0] == "Écoute/3 #la cave"
    assert (await ana.suggestions("ask", "aptitude", "perc difficulty:2"))[0] == "Percevoir difficulty:2"


async def test_a_prefix_never_picks_a_speciality_that_is_not_on_the_sheet(stage, ana):
    assert "Vouliez-vous dire" in (await ana.slash("roll", aptitude="tir")).refusal
    assert ana.find("Tirer") and "Viser" in (await ana.press("Viser")).public
    assert "Forcer" in (await ana.slash("roll", aptitude="tirer")).public
    assert "Écoute" in (await ana.slash("roll", aptitude="éco")).public


@pytest.mark.parametrize(
    ("typed", "read"),
    [
        ("percevoir, diff 4", {"difficulty": 4}),
        ("percevoir/3 #1/2 de la #cave : vide", {"difficulty": 3, "note": "1/2 de la #cave : vide"}),
        ("percevoir 2 #la cave", {"difficulty": 2, "note": "la cave"}),
        ("percevoir spécialité:écoute", {"speciality": "écoute"}),
    ],
)
def test_a_difficulty_and_a_note_follow_the_name(typed, read):
    unset = dict.fromkeys(("difficulty", "note", "speciality"))
    assert notation.read_roll(typed, **unset) == notation.TypedRoll("percevoir", **read)


async def test_what_is_unambiguous_is_rolled_and_the_rest_is_shown_the_notation(stage, ana):
    rolled = await ana.slash("roll", aptitude="percevoir difficulty:2 note:la cave", dice=[4, 4, 4, 1, 1])
    assert "3/2" in rolled and "« la cave »" in rolled
    assert "« la cave »" in await ana.slash("roll", aptitude="4D #la cave", dice=[4] * 4)
    assert "3/2" in await ana.slash("roll", aptitude="percevoir 2", dice=[4, 4, 4, 1, 1])
    for typed in ("4d6+1", "1d100", "d20", "4", "4D 2", "percevoir 5", "forcer 2", "percevoir +1D", "percevoir/2+1"):
        assert "`4D 2R`" in await refusal(stage, ana.slash("roll", aptitude=typed)), typed
    assert "`note`" in await refusal(stage, ana.slash("roll", aptitude="agir #ici", note="là"))
    assert "`obscur`" in await refusal(stage, ana.slash("odds", aptitude="agir obscur:2"))


async def test_a_speciality_whose_name_looks_like_notation_is_still_its_name(stage):
    names = ["Veille 24/7", "Agir 2", "Zone #51"]
    ana = await stage.player("ana", "Livia", specialities=[{"name": n, "aptitude": "viser", "level": 1} for n in names])
    for name in names:
        assert "3/2" in await ana.slash("roll", aptitude=f"{name}/2", dice=[4, 4, 4])
        assert "Viser" in await ana.slash("roll", aptitude=name, dice=[4, 4, 4])


async def test_every_documented_choice_has_that_name_in_every_client(stage):
    (registered,) = stage.dc.commands.values()
    nodes, choices = list(registered), []
    for node in nodes:
        nodes += node.get("options") or []
        choices += node.get("choices") or []
    assert choices and all(each["name"] == each["value"] and not each.get("name_localizations") for each in choices)
    pages = [*LOCALES.glob("*/*.ftl"), *PAGE.parents[1].glob("*.md"), *set(PAGE.parent.glob("*.md")) - {PAGE}]
    examples = {each for page in pages for each in re.findall(r"`/([a-z][^`]*)`", page.read_text(encoding="utf-8"))}
    typed = [
        (given[1], [choice.name for choice in option.choices])
        for command in every_command()
        for option in command.parameters
        for example in examples
        if option.choices and example.startswith(f"{command.qualified_name} ")
        if (given := re.search(rf"\b{option.name}:(\S+)", example))
    ]
    assert typed and [word for word, names in typed if word not in names] == []


async def test_english_words_are_understood_and_suggested(ana):
    assert "Couteau de cuisine" in (await ana.slash("damage", weapon="knife")).public
    assert "Livia · Viser" in (await ana.slash("roll", aptitude="shoot")).public
    assert "Discrétion" in (await ana.slash("roll", aptitude="stealth")).public
    assert "Voiture" in (await ana.slash("hazard collision", vehicle="car")).public
    assert await ana.suggestions("damage", "weapon", "kni") == ["Couteau de cuisine"]


@pytest.mark.parametrize("language", ["fr", "en"])
def test_a_level_a_fire_or_a_vehicle_can_be_typed_as_the_bot_writes_it(language):
    for each in (*NpcLevel, *Fire, *Vehicle):
        assert notation.one_of(type(each), text(language, encode(each)["term"]), "level") is each


def test_every_other_word_leads_to_a_name_of_the_book():
    assert set(vocabulary.APTITUDE_WORDS.values()) == set(notation.APTITUDES)
    assert set(vocabulary.SPECIALITY_WORDS.values()) <= set(SAMPLE_SPECIALITIES)
    assert set(WEAPONS) - set(vocabulary.WEAPON_WORDS.values()) == {"Scalpel"}
    assert set(vocabulary.WEAPON_WORDS.values()) <= set(WEAPONS)


async def test_a_decimal_comma_is_a_decimal_point(ana):
    assert "4,5 m" in (await ana.slash("hazard fall", metres="4,5")).public
    assert [notation.metres(each) for each in ("4.5", " 4,50 m", "4m50", "6 mètres")] == [4.5, 4.5, 4.5, 6]
    for typed in ("1,000", "12 ft", "-3", "nan", "4,5,6"):
        with pytest.raises(RuleError, match="not-a-height"):
            notation.metres(typed)


async def test_an_emoji_or_a_mention_in_a_note_is_drawn_or_named_and_pings_nobody(ana, ben):
    rolled = await ana.slash("roll", aptitude="agir", note=f"<:crane:123> *vers* <@{ben.id}> <t:1:R>")
    assert f"<:crane:123> \\*vers\\* <@{ben.id}> \\<t" in rolled and not pings(rolled.message)
    (chronicle,) = (await ana.slash("journal export")).files.values()
    assert ":crane: *vers* @ben" in chronicle.decode().replace("\\", "")


async def test_only_latin_accents_fold(stage):
    await stage.player("ana", "カイ")
    await stage.player("ben", "ガイ")
    assert all(fold(one) != fold(other) for one, other in [("Йен", "Иен"), ("कल", "काल"), ("ไม", "ไม้")])
    assert fold("Éloïse Nguyễn ❤️") == fold("eloise nguyen")


async def test_figures_typed_after_a_name_are_never_dropped(stage, ana, orator):
    for typed in ("percevoir 2R", "Percevoir 5D 2R", "perception 1r/2"):
        assert "Nommez une Spécialité" in await refusal(stage, ana.slash("roll", aptitude=typed))
    for typed in ("batte 3D", "bat 2D 3R", "Batte de baseball 2R"):
        assert "Batte de baseball 2D 1R" in await refusal(stage, ana.slash("damage", weapon=typed))
    assert "Fort (4D)" in await refusal(stage, orator.slash("npc", level="fort 2D"))
    assert "Fort (4D)" in await refusal(stage, ana.slash("odds", aptitude="agir", against="fort 4D 2R"))
    assert (await orator.slash("npc", level="fort 4D")).public
    for typed in ("batte 2D", "batte 2d 1r"):
        assert "2D 1R" in (await ana.slash("damage", weapon=typed)).public


async def test_a_weapon_with_other_figures_is_refused_even_in_the_shape_of_a_label(stage, ana):
    for name in ("Pistolet", "Pistolet mitrailleur"):
        assert WEAPONS[name].label in await refusal(stage, ana.slash("damage", weapon=f"{name} 9D 1R"))


async def test_an_atout_with_other_figures_is_refused_and_not_spent(stage, ana, orator):
    for player, typed in ((ana, "papa 3R"), (ana, "Papa 5D 2R"), (orator, "Papa (Livia) 1R")):
        assert "Papa lance 4D 2R" in await refusal(stage, player.slash("atout use", name=typed))
    assert "Papa" in (await ana.slash("atout use", name="papa 2R")).public


async def test_figures_may_be_part_of_an_atouts_name(ana):
    await ana.slash("atout rename", name="Papa", new_name="Agent 3R")
    assert "Agent 3R" in (await ana.slash("atout use", name="agent 3r")).public


@pytest.mark.parametrize("typed", ["4 dés 2 relances", "quatre dés et deux relances", "4 dice, 2 rerolls", "4d6 (2R)"])
async def test_a_pool_is_read_in_everyday_words(ana, typed):
    assert "4D 2R" in (await ana.slash("roll", aptitude=f"{typed}/2", dice=[4] * 4)).public
    assert notation.pool("quatre dés") == notation.pool("4 dice") == notation.pool("4D")


@pytest.mark.parametrize(
    ("link", "why"),
    [
        ("https://imgur.com/gallery/abc", "une page"),
        ("https://www.pinterest.fr/pin/123/", "une page"),
        ("https://fr.wikipedia.org/wiki/Fichier:Boris.jpg", "une page"),
        ("https://discord.com/channels/1/2/3", "un message Discord"),
        ("https://cdn.discordapp.com/ephemeral-attachments/1/2/a.png?ex=1", "éphémère"),
    ],
)
async def test_a_link_that_would_show_no_portrait_is_said_at_once(stage, ana, orator, link, why):
    refused = await refusal(stage, orator.slash("cast add", name="Boris", level="fort", portrait=link))
    assert why in refused and "Envoyez plutôt l'image" in refused
    await ana.slash("character edit")
    assert why in await ana.fill("Arme et portrait", {"portrait": link})
    imported = await ana.slash("character import", file=sheet_file("Nour", portrait=link))
    assert why in imported and why not in imported.public and (await stage.sheet("Nour")).portrait == ""


@pytest.mark.parametrize(
    "link",
    [
        "https://cdn.discordapp.com/attachments/1/2/a.PNG",
        "https://pbs.twimg.com/media/abc?format=jpg",
        "https://images.unsplash.com/photo-123",
        "https://static.wikia.nocookie.net/x/images/a.png/revision/latest",
    ],
)
def test_a_pictures_own_link_is_kept(link):
    assert clean_link(link) == link
