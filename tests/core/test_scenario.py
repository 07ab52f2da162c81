"""A whole scenario, through slash commands, buttons and their forms alone."""


async def create(player, name, specialities):
    await player.slash("character create", name=name)
    await player.fill("Aptitudes 1/2", {"endurer": "4", "percevoir": "4"})
    await player.fill("Aptitudes 2/2", {"savoir-faire": "4", "viser": "5"})
    await player.fill("Spécialités", {"specialities": specialities})
    await player.fill("Atouts et secrets", {"atouts": "Lou (Archives) 3R\nMax (Conduite) 2R"})
    assert name in (await player.press("Terminer")).public


async def test_from_creation_through_a_fight_agony_first_aid_and_rest_to_evolution(stage, orator):
    ana, ben = stage.member("ana"), stage.member("ben")
    await orator.slash("loge orator", member=orator)
    await create(ana, "Nora", "Écoute 2R\nArmes à feu")
    await create(ben, "Silas", "Premiers secours 2R")
    await orator.slash("session start")

    await ana.slash("roll", aptitude="percevoir/2", dice=[4, 1, 1, 1])
    assert "Réussite · 2/2" in await ana.press("Écoute 2R", dice=[2, 5])
    assert "Réussite totale" in await ben.slash("atout use", name="lou", difficulty=3, dice=[4, 4, 5, 5])

    await orator.slash("npc", level="moyen", against="nora", count=2, name="Tireur", weapon="pistolet")
    await ana.press("Riposter", dice=[4, 1, 1, 1, 1, 1, 4, 4, 1, 1, 1])
    assert "Nora l'emporte" in await ana.press("+1 Obscur")
    assert "4 blessures" in await ana.fill("Dégâts", {"weapon": "Pistolet"}, dice=[4, 4, 5, 6])

    assert "\nTireur 1 contre Nora" in await orator.press("Nouvel échange")
    await ana.press("Riposter", dice=[4, 4, 4, 4, 1, 1, 1, 1])
    assert "Sang 6 → 2" in await ana.press("Valider", dice=[4, 4, 4, 4])

    assert "1 réussite sur 2, échec" in await ana.press("Nouvel échange", dice=[4, 1, 1, 1, 1, 4, 1, 1])
    assert "2 tentatives" in await ana.press("Valider", dice=[4, 4, 4, 1, 1, 1, 2])
    await ana.press("Endurer/4", dice=[4, 4, 1, 1])
    assert "survit" in await ana.press("Endurer/4", dice=[4, 4, 5, 5])

    await ben.slash("sang aid", patient="nora", dice=[4, 4, 1, 1])
    await ben.press("Premiers secours 2R", dice=[5, 1])
    assert "Sang 0 → 1" in await ben.press("+1 Obscur")
    assert "Sang 1 → 2" in await ana.slash("obscur regain", amount=1)
    assert "Sang 2 → 6" in await orator.slash("rest", days=7, hours=12)
    await orator.slash("session end")

    await orator.slash("scenario end", points=4)
    await ana.press("Points")
    await ben.press("Dilemme")
    await ben.press("Confirmer")
    await ana.slash("evolve")
    await ana.press("Acheter un niveau", pick=["10 points · Armes à feu (Viser) 1R → 2R"])
    await ana.slash("character show")
    nora = await ana.press("Détails")
    assert all(fact in nora for fact in ("Armes à feu 2R", "Obscur 6/6", "Sang 6/6", "Évolution 4"))
    assert "Obscur 7/7" in await ben.slash("character show")
