"""The cases of ``controls`` for fights, exchanges against NPCs, and the cast."""

from .controls import button, case, form

HIT, MISS = [4] * 4, [1] * 4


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
        await form(ana, "Aider un ami…", {"fighter": "Russe 1, face à Marc"}),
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


@case("without", "leave")
async def before_without(ana, ben, orator):
    await orator.slash("npc", level="fort", against="Livia")
    await ben.press("Rejoindre")
    return button(ben, "Continuer sans attendre"), button(ben, "Quitter la confrontation")


@case("answer-as")
async def before_answer_as(ana, ben, orator):
    await orator.slash("character create", random=True, name="Nora")
    await orator.press("Terminer")
    await ana.slash("confront", opponent=orator, aptitude="se-battre")
    await orator.press("Riposter")
    return [button(orator, "Nora")]


@case("cast-form", "cast-edit", "cast-heal")
async def before_cast_form(ana, ben, orator):
    await orator.slash("cast add", name="Viktor", level="fort")
    await orator.slash("damage", weapon="1D", target="Viktor", dice=[4])
    await orator.slash("cast edit", name="Viktor")
    edit = await form(orator, "Modifier…", {"level": "moyen"})
    return button(orator, "Modifier…"), edit, button(orator, "Effacer ses blessures")


@case("cast")
async def before_cast(ana, ben, orator):
    for number in range(11):
        await orator.slash("cast add", name=f"Figurant {number}", level="faible")
    await orator.slash("cast list")
    return [button(orator, "Suivante ›")]


@case("foe-fix", "foe-row")
async def before_foe_list(ana, ben, orator):
    await orator.slash("fight start", foes="3 zombies, Igor fort")
    return button(orator, "Faible (2D)"), button(orator, "Igor · fort")
