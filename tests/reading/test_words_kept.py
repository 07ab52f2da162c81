"""No word after a name is lost in silence, and no wish for a secret is published with no question."""

import pytest

from bot.core.reading.addressees import addressees


@pytest.mark.parametrize(
    ("typed", "to", "kept"),
    [
        ("Le majordome ment to:Marc. Il a la clé", "Marc", "Le majordome ment. Il a la clé"),
        ("Le majordome ment. to:Marc. Il a la clé", "Marc", "Le majordome ment. Il a la clé"),
        ("Le majordome ment to:Marc il a la clé", "Marc", "Le majordome ment il a la clé"),
        ("Le majordome ment to:Marc, ne dis rien à Livia", "Marc", "Le majordome ment, ne dis rien à Livia"),
        ("to:Marc, Livia est le majordome", "Marc", "Livia est le majordome"),
        ("to:Marc, Livia Le majordome ment", "Marc, Livia", "Le majordome ment"),
        ("to:Marc et Livia. Le majordome ment", "Marc et Livia", "Le majordome ment"),
        ("Le majordome ment destinataire:Marc", "Marc", "Le majordome ment"),
        ("Le majordome mentto:Marc", "Marc", "Le majordome ment"),
    ],
)
async def test_the_words_around_an_addressee_stay_in_the_text(ana, ben, orator, typed, to, kept):
    assert f"Appliquer to:{to}" in (await orator.slash("note", text=typed)).labels
    await orator.press(f"Appliquer to:{to}")
    assert f"> {kept}\n" in (await ben.press("Voir")).text + "\n" and "majordome" not in ana.sees()


@pytest.mark.parametrize("wish", [" (secret)", " [privé]", " --secret", " (en secret)", "secret:True", " #secret"])
async def test_a_note_marked_as_secret_asks(ana, orator, wish):
    assert (await orator.slash("note", text=f"Le majordome ment{wish}")).refusal
    assert "Le majordome ment\n" in (await orator.press("Appliquer secret:True")).text
    assert "pas cette option" in (await ana.slash("say", text=f"Je mens{wish}")).refusal
    assert "majordome" not in ana.sees()


@pytest.mark.parametrize(
    "options",
    [
        {"aptitude": "percevoir caché"},
        {"aptitude": "percevoir en privé"},
        {"aptitude": "hidden perception"},
        {"aptitude": "percevoir #en secret"},
        {"aptitude": "percevoir", "note": "en secret"},
    ],
)
async def test_any_word_of_secrecy_offers_a_secret_roll(ana, ben, options):
    await ana.slash("roll", **options)
    assert "jet secret" in (await ana.press("Appliquer secret:True")).public


@pytest.mark.parametrize(
    ("command", "typed", "said"),
    [
        ("ask", "percevoir pour Marc", "« pour Marc »"),
        ("roll", "percevoir avec 2 obscur", "« avec 2 obscur »"),
        ("roll", "percevoire caché", "« caché ». Ils ne rendent rien secret"),
    ],
)
async def test_a_question_says_which_words_it_will_ignore(ana, orator, command, typed, said):
    asked = await (orator if command == "ask" else ana).slash(command, aptitude=typed)
    assert f"Mots ignorés : {said}" in asked.refusal


def test_a_long_list_of_names_that_ends_in_prose_is_read_at_all():
    assert addressees("le Baron, " * 200 + "il ment") == "le Baron"
