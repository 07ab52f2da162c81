"""An option left inside a text is honoured when sure, asked about when not, and never published as it stands."""

import pytest
from discord import AppCommandOptionType

from bot.core.reading.options import Option, strays_in, without
from bot.ui.commands.typed_options import declared
from tests.playing import refusal

from ..docs.reference import every_command
from ..stage import sheet_file
from ..standin import EPHEMERAL

FREE_TEXTS = [
    (command, host)
    for command in every_command()
    for host in command.parameters
    if host.type is AppCommandOptionType.string and not host.choices
]
WORDS = {"aptitude": "agir", "level": "fort", "weapon": "batte", "size": "torche", "vehicle": "bus", "metres": "3"}


def _sample(option):
    if option.choices:
        return option.choices[0]
    return {bool: True, int: int(max(option.least, 1)), str: "zz", None: "zz"}[option.kind]


@pytest.mark.parametrize(("command", "host"), FREE_TEXTS, ids=[f"{c.qualified_name} {h.name}" for c, h in FREE_TEXTS])
async def test_every_text_of_every_command_is_searched_for_each_of_its_options(stage, ana, orator, command, host):
    """Its use case never gets the text as it stands, or a refusal or a card would repeat it."""
    others = {AppCommandOptionType.user: ana, AppCommandOptionType.attachment: sheet_file("Nour")}
    options = {each.name: declared(each) for each in command.parameters}
    required = {
        each.name: others.get(each.type) or WORDS.get(each.name) or _sample(options[each.name])
        for each in command.parameters
        if each.required
    }
    for option in options.values():
        stray = f"{option.name}:{_sample(option)}"
        typed = f"{WORDS.get(host.name, 'Livia')} {stray}"
        if len(typed) <= options[host.name].most:
            answered = await orator.slash(command.qualified_name, **required | {host.name: typed})
            first = answered.reply.message  # none, where a form opens
            assert not first or first["flags"] & EPHEMERAL or option.name in ("difficulty", "obscur"), typed
            assert stray not in ana.sees().replace("\\", ""), typed
            assert stray not in answered or "Garder comme texte" in answered.labels or option.name == host.name, typed


@pytest.mark.parametrize(
    "option", ["secret:True", "secret\uff1aTrue", "secret : oui", "Secret=vrai", "(secret:true)", ", secret: True."]
)
async def test_a_note_whose_secret_stayed_in_its_text_is_secret(ana, orator, option):
    noted = await orator.slash("note", text=f"Le majordome est le tueur {option}")
    assert "Le majordome est le tueur" in noted and "Révéler" in noted.labels and "majordome" not in ana.sees()
    assert "secret" not in (await orator.press("Révéler")).public.lower()


async def test_names_and_choices_are_honoured_too(stage, ana, ben, orator):
    await orator.slash("note", text="Le majordome ment to:Marc")
    assert "Le majordome ment" in await ben.press("Voir") and "majordome" not in ana.sees()
    assert "Espion" in (await orator.slash("npc", level="fort", name="Espion secret:True")).refusal
    for options in ({"aptitude": "percevoir note:la cave who:Marc"}, {"aptitude": "agir", "note": "la cave who:Marc"}):
        asked = (await orator.slash("ask", **options)).public
        assert "« la cave »" in asked and "Sans Livia\nEn attente : Marc" in asked
    assert "Fort (4D)" in await ana.slash("odds", aptitude="viser against:fort")
    assert "surpris" in (await orator.slash("fight start", foes="2 gardes faibles surprise:foes")).public
    await orator.slash("loge settings", bond="Unis damage_explodes:False")
    settings = await orator.slash("loge settings")
    assert "Unis" in settings and "damage" not in ana.sees()


@pytest.mark.parametrize("text", ["Le secret : il ment", "Un cadeau pour : Marc", "A-t-il un secret : non", "text: 12"])
async def test_prose_that_looks_like_an_option_is_asked_about_and_kept_whole(stage, ana, ben, orator, text):
    asked = await orator.slash("note", text=text)
    assert "Rien n'est encore envoyé" in asked.refusal
    await stage.restart()
    assert text in (await orator.press("Garder comme texte")).public


async def test_a_doubtful_option_is_applied_with_one_tap(ana, ben, orator):
    await orator.slash("note", text="Secret : il ment")
    assert "Secret : il ment" in await orator.press("Appliquer secret:True")
    await orator.slash("note", text="La clé est fausse pour : Marc")
    await orator.press("Appliquer to:Marc")
    assert "La clé est fausse" in await ben.press("Voir")
    assert "il ment" not in ana.sees() and "fausse" not in ana.sees()


@pytest.mark.parametrize(
    "option",
    [
        "secert:True",
        "ecret:true",
        "secrt : oui",
        "secret True",
        "Secret vrai.",
        "secert True",
        "secret;True",
        "privé oui",
    ],
)
async def test_a_misspelt_option_or_one_with_no_colon_is_asked_about(ana, orator, option):
    assert "Rien n'est encore envoyé" in (await orator.slash("note", text=f"Le majordome ment {option}")).refusal
    noted = await orator.press("Appliquer secret:True")
    assert "Le majordome ment" in noted and option not in noted and "majordome" not in ana.sees()


async def test_so_is_one_that_the_command_lacks(ana, orator):
    assert "pas cette option" in (await ana.slash("say", text="Je mens secert:True")).refusal
    assert "Je mens" not in orator.sees()


@pytest.mark.parametrize(
    "text", ["Un secret non résolu", "Le décret : il est signé", "C'est un secret. Oui, le sien", "Ce texte vrai ment"]
)
async def test_words_that_only_resemble_an_option_are_text(ana, text):
    assert text in (await ana.slash("note", text=text)).public


async def test_other_colons_are_only_text(ana):
    for text in ("À 20:30, voici : rien", "https://example.org/a?to=Marc&secret=true"):
        assert text in (await ana.slash("note", text=text)).public.replace("\\", "")


async def test_a_text_made_only_of_options_is_refused(stage, ana):
    assert "Il ne reste rien" in await refusal(stage, ana.slash("note", text="secret:True"))


@pytest.mark.parametrize(
    ("typed", "rest", "values"),
    [
        ("percevoir difficulty:2 note:la cave", "percevoir", {"difficulty": 2, "note": "la cave"}),
        ("percevoir note: 1/2 de la #cave difficulté=3", "percevoir", {"note": "1/2 de la #cave", "difficulty": 3}),
        ("percevoir/2 secret:True #la cave", "percevoir/2 #la cave", {"secret": True}),
        ("percevoir, perso : Livia/2", "percevoir/2", {"character": "Livia"}),
        ("secret:True percevoir", "percevoir", {"secret": True}),
    ],
)
def test_options_are_taken_out_and_the_notation_stays(typed, rest, values):
    (roll,) = (each for each in every_command() if each.qualified_name == "roll")
    strays = strays_in(typed, Option("aptitude", str), {each.name: declared(each) for each in roll.parameters})
    reading = without(typed, strays)
    assert all(each.sure for each in strays) and (reading.text, dict(reading.values)) == (rest, values)


@pytest.mark.parametrize("option", ["**secret**:True", "`secret`: True", "**secret:True**"])
async def test_an_option_in_bold_or_as_code_is_one(ana, orator, option):
    assert "*" not in (await orator.slash("note", text=f"Le majordome ment {option}")).text
    assert "majordome" not in ana.sees()


async def test_a_title_is_prose(ana, orator):
    assert "Garder comme texte" in (await orator.slash("note", text="Du poison", title="Piège pour : Livia")).labels
    assert "poison" not in ana.sees()
    assert "Lettre du 3/4\n" in (await orator.slash("note", text="Venez seul title:Lettre du 3/4")).public


async def test_the_orators_notes_and_an_npc_go_by_their_usual_words(orator):
    await orator.slash("cast add", name="Olga", description="Une dame notes:elle ment")
    await orator.press("Appliquer note:elle ment")
    assert "elle ment" in (await orator.slash("dossier", search="Olga")).text.partition("Pour les Orators")[2]
    await orator.slash("say", text="Bonjour pnj:Olga")
    assert "Olga\n> Bonjour\n" in (await orator.press("Appliquer npc:Olga")).text


@pytest.mark.parametrize("words", ["Bonsoir mes amis", "Bonsoir mes amis. Entrez donc", "Bonsoir " * 150 + "amis"])
async def test_an_option_that_opens_a_text_asks_where_it_ends(ana, orator, words):
    await orator.slash("cast add", name="Viktor", level="fort")
    await orator.slash("say", text=f"npc:Viktor {words}")
    assert "Bonsoir" not in ana.sees()
    await orator.press("Appliquer npc:Viktor")
    await orator.press("Confirmer")
    assert words in ana.sees() and "npc:" not in ana.sees()


@pytest.mark.parametrize("secret", ["", " secret:True"])
async def test_so_does_a_title(ana, orator, secret):
    asked = await orator.slash("note", text=f"title:La cave Il y a du sang partout{secret}")
    assert "Garder comme texte" not in asked.labels and "partout" not in ana.sees()
    noted = await orator.press("Appliquer title:La cave")
    assert "Il y a du sang partout" in noted and "cave Il" not in noted
    assert ("partout" in ana.sees()) is not bool(secret)


async def test_a_text_may_follow_its_own_name_after_other_options(ana):
    noted = (await ana.slash("note", text="title:La cave text:Il y a du sang")).public
    assert "La cave" in noted and "Il y a du sang" in noted and "text:" not in noted


async def test_odds_read_an_opponent_after_contre(ana):
    assert "Fort (4D)" in await ana.slash("odds", aptitude="viser contre un fort")
