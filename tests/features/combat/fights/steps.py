from bot.core.actions import ACTIONS
from ordo_rules.tours import MAX_MAGISTERS, MAX_NPCS
from tests.features.combat.steps import sides
from tests.standin import walk
from tests.steps.controls import button, case, form

HIT, MISS = [4] * 4, [1] * 4
FOES = ["3 Russe faible batte, Viktor fort", "Viktor", "Garde moyen pistolet", "2 faible", "Ombre trop puissant", "?"]
FOES += ["des loups, Igor fort épée"]

TYPED = {"foes": FOES, "who": [""]}
FOR_ONESELF = {"fight-enter"}
DRAFTING = {"foe-fix", "foe-row"}
RARE = {"arm"}
UNTRIED = {verb: "tests/properties/test_random_fights.py" for verb in ACTIONS if verb.startswith("fight-")}
UNTRIED |= dict.fromkeys(("stand", "aim"), "tests/features/combat/test_melees.py")


async def tour(t):
    """Three Magisters play. The Orator plays the others, who make up the numbers: 12 against 24 when it is large."""
    players = [t.play.dc.user(f"fighter{number}", place=t.ana.place) for number in range(3)]
    names = [f"Lutteur {number:02}" for number in range(MAX_MAGISTERS if t.large else 3)]
    for number, name in enumerate(names):
        await t.play.slash(players[number] if number < 3 else t.orator, "character import", file=t.sheet(name))
    if t.weighted:
        await t.hire_extras()
    await t.play.slash(t.orator, "cast add", name="Viktor", level="fort", weapon="poing", sang=99)
    await _choices(t, players, names)
    await _orders(t, players, names)
    await _together(t, players, names)


async def _start(t, names, room=0):
    count = (MAX_NPCS if t.large else 7) - 1 - room
    await t.play.slash(t.orator, "fight start", foes=f"{count} Russe fort, Viktor", who=", ".join(names))


async def _choices(t, players, names):
    play, (first, second, late) = t.play, players
    await play.slash(first, "sang wound", amount=1)
    await _start(t, [name for name in names if name != names[2]])
    await play.press(late, "Rejoindre")
    await play.press(late, "Se mettre en retrait")
    await play.fill(first, "Changer d’arme…", {"weapon": "Pelle"})
    await _pick(t, first, "Aider un ami…", "fighter")
    await _pick(t, first, "Choisir sa cible…", "target")
    await play.fill(first, "Engager de l’Obscur…", {"points": "20"})
    await play.press(first, "Frapper")
    await play.fill(second, "Donner les premiers soins…", {})
    await play.fill(late, "Lancer un sort…", {"points": "1"})
    await play.slash(first, "fight show")
    await play.slash(t.orator, "fight end")


async def _orders(t, players, names):
    play, orator, (first, _, third) = t.play, t.orator, players
    await play.slash(orator, "rest", days=60)
    await _start(t, names, room=1)
    await _give_order(t, "Renforts…", {"foes": "Garde moyen"})
    await _give_order(t, "Qui affronte qui…", {"ours": names[0], "theirs": "Garde"})
    await _give_order(t, "Niveau ou arme…", {"fighters": "Garde", "level": "fort"})
    await _give_order(t, "Couvert ou difficulté…", {"fighters": "Russe 3", "cover": "2"})
    await _give_order(t, "Sortir ou ramener…", {"out": "Russe 1"})
    await _give_order(t, "Ignorer le surnombre")
    await play.fill(first, "Fuir…", {})
    await play.slash(third, "sang wound", amount=6)
    await _give_order(t, "Frapper à terre…", {"attacker": "Russe 2", "victim": names[2]})
    await play.press(third, "Endurer/4")
    await _give_order(t, "Tout lancer")
    await _give_order(t, "Clore le tour")
    await _give_order(t, "Terminer le combat")


async def _together(t, players, names):
    """Two who cannot hit, and have Obscur to spare, are waited for."""
    play, orator, (first, second, _) = t.play, t.orator, players
    for _ in range(t.tries):
        play.forget()
        await play.slash(orator, "rest", days=60, character=names[0])
        await play.slash(orator, "rest", days=60, character=names[1])
        form = await play.slash(orator, "fight start", case="(form)", who=", ".join(names[:2]), cover=4)
        await play.submit(orator, form, {"foes": "Viktor"})
        await play.press(first, "Frapper")
        await play.press(second, "Frapper")
        if play.find(first, "Mes dés") and play.find(first, "Valider"):
            break
        await play.slash(orator, "fight end")
    await play.slash(first, "fight show")
    await play.press(first, "Mes dés")
    await play.press(orator, "Valider")
    await _give_order(t, "Clore le tour")
    await play.press(first, "Frapper")
    await play.press(first, "Continuer sans attendre")
    await play.slash(orator, "fight end")
    await play.slash(orator, "fight start", case="(unsure)", foes="3 zombies, Igor fort", who=names[1])
    await play.press(orator, "Faible (2D)")
    await play.press(orator, "Igor · fort")
    await play.press(orator, "Confirmer")
    await play.slash(orator, "fight end")
    await play.slash(orator, "fight start", case="(one)", foes="Viktor", who=names[1])
    away = orator.at(play.dc.thread(orator.place))  # from where the fight cannot end by itself
    await play.slash(away, "character delete", character=names[1])
    await play.press(away, "Confirmer")
    await play.press(orator, "Terminer le combat")


async def _give_order(t, label, values=None):
    await t.play.press(t.orator, "Orator…")
    await (t.play.press(t.orator, label) if values is None else t.play.fill(t.orator, label, values))


async def _pick(t, user, label, field):
    """The last option of the form's one menu."""
    form = await t.play.press(user, label)
    menu = next(each for each in walk(form.callback["data"]) if "options" in each)
    await t.play.submit(user, form, {field: menu["options"][-1]["value"]})


def moves(d):
    opening = {"foes": d.maybe(*FOES, chance=0.8), "who": d.maybe(*d.names, chance=0.15)}
    return {
        "fight start": (1.5, True, sides(d) | opening),
        "fight show": (0.5, False, {}),
        "fight end": (0.4, True, {}),
    }


async def _brawl(orator, foes="2 Russe faible, Viktor fort"):
    """Livia faces Viktor, and Marc two thugs."""
    await orator.slash("fight start", foes=foes)


async def _order(orator, label, values=None):
    await orator.press("Orator…")
    return button(orator, label) if values is None else await form(orator, label, values)


@case("fight-open")
async def before_fight_open(ana, ben, orator):
    return [await form(orator, await orator.slash("fight start"), {"foes": "Viktor fort"})]


@case("fight-strike", "tactic-form", "fight-form", "arm", "aim", "stake", "fight-take", "fight-flee", "fight-spell")
async def before_fight_strike(ana, ben, orator):
    await _brawl(orator)
    return (
        button(ana, "Frapper"),
        button(ana, "Changer d'arme…"),
        button(ana, "Fuir…"),
        await form(ana, "Changer d'arme…", {"weapon": "Pelle"}),
        await form(ben, "Choisir sa cible…", {"target": "Russe 2"}),
        await form(ana, "Engager de l'Obscur…", {"points": "2"}),
        await form(ana, "Aider un ami…", {"fighter": "Russe 1, contre Marc"}),
        await form(ana, "Fuir…", {}),
        await form(ana, "Lancer un sort…", {"points": "1"}),
    )


@case("fight-aid")
async def before_fight_aid(ana, ben, orator):
    await ben.slash("sang wound", amount=1)
    await _brawl(orator)
    return [await form(ana, "Donner les premiers soins…", {})]


@case("fight-enter")
async def before_fight_enter(ana, ben, orator):
    await orator.slash("fight start", foes="Viktor fort", who="Livia")
    return [button(ben, "Rejoindre")]


@case("fight-back")
async def before_fight_back(ana, ben, orator):
    await orator.slash("fight start", foes="Viktor fort", who="Livia")
    await ben.press("Rejoindre")
    return [button(ben, "Se mettre en retrait")]


@case("fight-without")
async def before_fight_without(ana, ben, orator):
    await _brawl(orator, "Viktor fort")
    await ana.press("Frapper")
    return [button(ana, "Continuer sans attendre")]


@case("stand")
async def before_stand(ana, ben, orator):
    await _brawl(orator, "Viktor fort")
    await ana.press("Frapper")
    await ben.press("Frapper", dice=[*MISS, *MISS, *HIT])
    return [button(ana, "Valider")]


@case("fight-dice")
async def before_fight_dice(ana, ben, orator):
    await _brawl(orator)
    await ana.press("Frapper", dice=[*MISS, *HIT])
    await ben.press("Frapper", dice=[*HIT, *MISS, 1])
    return [button(ana, "Mes dés")]


@case("fight-endure", "fight-finish")
async def before_fight_endure(ana, ben, orator):
    await _brawl(orator)
    await ana.slash("sang wound", amount=6, dice=[3])
    finish = await _order(orator, "Frapper à terre…", {"attacker": "Viktor", "victim": "Livia"})
    return button(ana, "Endurer/4"), finish


@case("fight-next")
async def before_fight_next(ana, ben, orator):
    await _brawl(orator)
    await ben.press("Frapper", dice=[*HIT, *MISS, 1])
    away = ana.at(ana.stage.dc.thread(ana.stage.dc.home.channel))
    await away.slash("obscur spend", amount=6)
    await away.press("Confirmer")
    return [button(ben, "Tour suivant")]


@case("fight-all", "fight-close", "fight-numbers", "fight-end", "fight-order")
async def before_fight_all(ana, ben, orator):
    await _brawl(orator)
    labels = ("Tout lancer", "Clore le tour", "Ignorer le surnombre", "Terminer le combat", "Renforts…")
    return [await _order(orator, label) for label in labels]


@case("fight-add", "fight-pair", "fight-npcs", "fight-cover", "fight-presence")
async def before_fight_add(ana, ben, orator):
    await _brawl(orator)
    return (
        await _order(orator, "Renforts…", {"foes": "Garde moyen"}),
        await _order(orator, "Qui affronte qui…", {"ours": "Livia", "theirs": "Russe 1"}),
        await _order(orator, "Niveau ou arme…", {"fighters": "Viktor", "level": "moyen"}),
        await _order(orator, "Couvert ou difficulté…", {"fighters": "Viktor", "cover": "2"}),
        await _order(orator, "Sortir ou ramener…", {"out": "Viktor"}),
    )


@case("foe-confirm")
async def before_confirming_foes(ana, ben, orator):
    await orator.slash("fight start", foes="3 zombies")
    await orator.press("Faible (2D)")
    return [button(orator, "Confirmer")]


@case("foe-fix", "foe-row")
async def before_foe_list(ana, ben, orator):
    await orator.slash("fight start", foes="3 zombies, Igor fort")
    return button(orator, "Faible (2D)"), button(orator, "Igor · fort")
