## First contact

welcome =
    ### ORDO
    Deux commandes suffisent :
    - `/magister` crée votre personnage, puis ouvre sa feuille.
    - `/orator` ouvre l’écran de qui mène la partie.

    Le reste se joue avec des boutons, à commencer par celui-ci. `/help` a toutes les règles.
welcome-aside = -# Pour jouer en français : `/loge settings language:fr`.

## Topics

topic-start = Bien démarrer
topic-rolls = Les jets
topic-obscur = L’Obscur
topic-sang = Sang, soins et agonie
topic-confrontation = Les confrontations
topic-fights = Les combats
topic-cast = Les PNJ
topic-damage = Armes et dégâts
topic-hazards = Chute, feu, collision, asphyxie
topic-atouts = Les Atouts
topic-creation = Créer un Magister
topic-evolution = L’Évolution
topic-secrets = Les secrets
topic-story = Notes, résumés et chronique
topic-journal = Journal et annulation
topic-orator = Mener une partie
topic-loges = Plusieurs tables
topic-privacy = Vos données

## Pages. What the book says comes first, then the bot's rulings.

help-start =
    Pour jouer : `/magister`. Pour mener la partie : `/orator`. **Ma feuille** fait de même.
    1. La première fois, **Au hasard** puis **Terminer** vous donnent un Magister.
    2. Sur sa feuille, appuyez sur une Aptitude : les dés roulent. Chaque 4, 5 ou 6 est une réussite, et l’Orator dit combien il en faut.
    3. Il en manque ? Sous le jet, une Spécialité relance, et **+1 Obscur** en achète une.

    - Au clavier : `/roll percevoir difficulty:2`
    - Sans feuille : `/roll 4D 2R`
    - Pour un duel : `/confront`

    -# ORDO est un jeu d’Anthony « Yno » Combrexelle. Ce bot n’est pas officiel.
help-rolls =
    Une Aptitude de la feuille, ou `/roll`, lance un dé par niveau. Un dé plein est une réussite, un dé creux un échec. Un dé rond a été gagné sur un 6, un dé barré a été relancé, et un losange est une réussite achetée. En chiffres, les réussites sont en gras, → annonce le dé gagné, et ↻ une relance.
    La difficulté et une note tiennent sur la ligne : `/roll percevoir/2 #la cave`.
    { "**" }Règles du livre**
    - 4, 5 et 6 réussissent ; un 6 donne un dé de plus.
    - L’Orator demande de 1 à 4 réussites. Une action facile (0) ou impossible (5) se passe de jet.
    - Au-dessus du compte : réussite totale. Sans aucune réussite : échec total. Ces marges ne valent pas à difficulté 1.
    - Une Spécialité relance autant d’échecs que son niveau.

    { "**" }Arbitrages du bot**
    - Tout 6 donne un dé, même issu d’une relance. Les échecs sont relancés un à un, le même dé au besoin.
    - Une seule Spécialité par jet, choisie avant ou après.
    - Les marges se jugent sur la difficulté, blessures comprises. Au-delà de 4, l’action échoue sans dés (réglable).
    - Sans difficulté, la carte compte les réussites sans juger. À 0D, seul l’Obscur en donne.

    `/odds` calcule vos chances, `/stats` surveille les dés.
help-obscur =
    { "**" }Règles du livre**
    - La jauge part de 6. À 0, on perd connaissance. Une nuit de sommeil rend 1 point.
    - 1 point achète une réussite (**+1 Obscur**, ou l’option `obscur`). Si les points couvrent la difficulté, aucun dé n’est lancé.
    - 1 point rend 1 point de Sang : `/obscur regain`.
    - Une routine plausible est gratuite ; pour les autres et pour l’Imago, l’Orator fixe le prix : `/obscur spend`.
    - 1 point de Sang, jamais le dernier, donne 2 points d’Obscur : `/obscur sacrifice`. Le Regain ne le rend pas.
    - Un rituel se paie en Sang : `/sang ritual`.

    { "**" }Arbitrages du bot**
    - Une réussite achetée compte comme un 4, avant ou après le jet (réglable). Jamais pour des dégâts, un Atout ou l’agonie.
    - Le dernier point demande confirmation ; l’action se résout d’abord.
    - Sans connaissance : ni jet, ni Obscur, ni sacrifice, ni Atout.
    - Le sacrifice s’arrête au maximum de la jauge. Ni lui ni le rituel ne sont des blessures, et un rituel ne prend pas le dernier point.
help-sang =
    { "**" }Règles du livre**
    - Le Sang part de 6. À 2, les jets d’Aptitude demandent 1 réussite de plus ; à 1, il en faut 2 de plus.
    - `/sang aid` : un jet de Savoir-faire, de difficulté égale au Sang perdu (1 à 4), rend 1 point. Une seule fois par blessure. Avec `atout`, c’est le jet de séance de cet Atout.
    - `/rest` rend 1 point après 24 h à 5, 36 h à 4, 48 h à 3, 72 h à 2, et 7 jours à 1.
    - À 0, un dé donne le nombre de jets d’Endurer/4 pour survivre. Sans réussite, ou à la blessure suivante, c’est la mort.

    { "**" }Arbitrages du bot**
    - Les soins valent pour les blessures reçues depuis la dernière tentative ou le dernier repos. À 0, on peut réessayer après chaque repos, et une réussite met fin à l’agonie.
    - Une nuit vaut 8 h. Les heures de repos s’additionnent, tant que le Sang ne change pas autrement. Le Sang sacrifié revient en premier. À 0, rien ne guérit seul.
    - Une Spécialité aide pendant l’agonie. Toute blessure à 0 tue, même une fois l’agonie finie.
    - Seul le temps de la fiction compte : l’horloge ne soigne ni ne tue.
help-confrontation =
    `/confront` désigne une personne, ou l’Orator pour ses PNJ. Les alliés appuient sur **Rejoindre**, puis l’adversaire sur **Riposter**. Chacun voit ses dés en privé, les améliore, choisit son coup et appuie sur **Valider**. Les dégâts suivent, et n’attendent **Appliquer** que s’ils mettent le Sang à 0.
    Face à des PNJ, les dés sont visibles de tous et les dégâts suivent aussitôt. Une épreuve qui ne blesse personne compte les échanges gagnés.
    { "**" }Règles du livre**
    - La meilleure marge l’emporte. Sans riposte, c’est un jet ordinaire.
    - **Départager** compare la Spécialité, puis l’Aptitude, puis l’ordre des annonces.
    - Face à deux, trois adversaires ou plus, la difficulté monte à 2, 3 ou 4. Le décor (`difficulty`) et une protection (`cover`) peuvent aussi la relever.
    - Un PNJ lance 2D, 3D ou 4D ; beaucoup trop puissant, il réussit d’office.

    { "**" }Arbitrages du bot**
    - Si tout le monde échoue, personne n’est touché. Il n’y a qu’un vainqueur et qu’un coup : des alliés à égalité sont départagés d’office.
    - Les Aptitudes peuvent différer ; seules Se battre et Viser font des dégâts.
    - Du surnombre et de la protection, le plus fort compte, puis les blessures s’ajoutent. **Difficulté…** remplace l’un et l’autre.
    - L’Obscur engagé est payé à la révélation, dans la limite de ce qui reste. Il n’est pas pris face à un PNJ beaucoup trop puissant.
help-damage =
    Une confrontation inflige ses propres dégâts. `/damage` sert le reste du temps, et ne change aucune feuille avant **Appliquer**.
    { "**" }Règles du livre**
    - Une arme lance de 1D à 5D, avec 0R à 3R. Chaque réussite retire 1 point de Sang.
    - Pour une arme hors tableau, estimez ses dégâts : `3D 1R`.
    - Au contact et à pleine force, Forcer à 4D, 5D ou 6D ajoute 1R, 2R ou 3R, jusqu’à 3R en tout.
    - Une protection rend la cible plus dure à toucher, sans réduire les dégâts.

    { "**" }Arbitrages du bot**
    - Les 6 des dégâts ne donnent pas de dé en plus (réglable).
    - Armes à feu, explosifs, Taser et lance-pierres ne sont pas des armes de contact.
    - Le niveau d’un PNJ lui tient lieu de Forcer.
    - `/damage` relance les dés pour chaque cible, Magister ou PNJ.
help-hazards =
    { "**" }Règles du livre**
    - `/hazard fall` : 1D et 1R par tranche de 3 m, annulés par un jet d’Agir d’autant de réussites.
    - `/hazard collision` : de 1D (vélo) à 4D (bus, camion), esquivés par Agir à cette difficulté. À bord, 20, 50, 90 ou 130 km/h donnent de 1R à 4R.
    - `/hazard fire` : de 1D (torche) à 4D (incendie), puis 1R de plus toutes les 10 s.
    - `/hazard asphyxia` : après 30 s, Endurer/1 ou 1D. Difficulté et dés montent de 1 toutes les 10 s, et chaque échec passé ajoute 1R.

    { "**" }Arbitrages du bot**
    - Seules les tranches entières comptent, et dès 15 m aucun jet n’amortit la chute.
    - À bord, on n’esquive pas ; le dernier palier de vitesse atteint compte.
    - L’asphyxie s’aggrave même après un jet réussi.
    - Sans connaissance, on n’a droit à aucun jet.
help-atouts =
    { "**" }Règles du livre**
    - Un Atout est quelqu’un qui peut vous aider, avec une Spécialité de 1R à 3R.
    - `/atout use` lance 4D avec ses relances, une fois par séance et par Atout.
    - Quand l’Orator en retire ou en affaiblit un (`/atout lose`), les points perdus en paient un autre (`/atout add`), actif au scénario suivant : dès `/scenario end`, ou au `/session start` qui le suit.

    { "**" }Arbitrages du bot**
    - C’est le jet qui consomme l’Atout. Le renommer ou réimporter la feuille ne le rend pas.
    - Ni l’Obscur ni les blessures du Magister ne pèsent sur ce jet.
    - L’Évolution n’achète pas d’Atout.
help-creation =
    `/character create` ouvre un brouillon qui tient les comptes. **Coller une feuille** le remplit à partir d’un texte ou d’un tableur, tout comme `/character import` avec un `.txt` ou un `.csv`. `/character edit` retouche ensuite les textes ; seul un Orator change les chiffres.
    { "**" }Règles du livre**
    - 35 points d’Aptitude : au moins 1D dans chacune, et une seule à 5D.
    - 30 points de Spécialité : 1R coûte 5, 2R 15 et 3R 30 en tout. Une Spécialité ne dépasse pas son Aptitude, et s’invente librement. Le reliquat va en Évolution.
    - 5 points d’Atout, à 1 point par R.
    - L’Imago et l’Ancora se décident avec l’Orator.

    { "**" }Arbitrages du bot**
    - Les trois budgets sont réglables. Au-delà de 35 points, 5D et 6D sont libres.
    - Les autres points non dépensés sont perdus, après confirmation.
    - Famille, Imago et Ancora sont des textes libres.
    - Personne n’attend l’accord de l’Orator : la feuille compte aussitôt, et reste refusable.
help-evolution =
    { "**" }Règles du livre**
    - À la fin d’un scénario (`/scenario end`), l’Orator accorde en général de 1 à 4 points.
    - **Dilemme** : y renoncer pour 1 point d’Obscur de plus, sans plafond.
    - `/evolve` : 15 points par D d’Aptitude ; 5, puis 10, puis 15 pour chaque R de Spécialité. Les points inutilisés se gardent.
    - L’Imago peut évoluer avec l’accord de l’Orator : `/character edit`.

    { "**" }Arbitrages du bot**
    - Le Dilemme se choisit une fois par scénario. Il relève le maximum et la jauge, sans toucher aux économies.
    - **Clore** verse les points à qui n’a pas choisi. Pour un Magister prêté, on peut prendre les points, mais pas le Dilemme.
    - Un achat compte aussitôt, et l’Orator peut le refuser.
help-secrets =
    - Objectif, Imago, Ancora et les notes de la feuille ne sont montrés qu’à vous et aux Orators, même quand elle est prêtée.
    - Une `/note` est publique, sauf avec `to` ou `secret`. Qui emprunte un Magister ne lit que celles reçues pendant le prêt.
    - `/roll secret:True` laisse une simple mention dans le salon. **Voir** rouvre le jet, **Révéler** le montre à tous.
    - Le jet secret d’un Orator ne laisse aucun message.
    - Une action faite dans un salon privé n’est racontée qu’à ceux qui le voient, et aux Orators. Pour un fil privé, ouvrez le journal depuis ce fil.
    - Les feuilles et les jauges sont les mêmes dans tous les salons. Chacun lit au journal ce qui arrive à une jauge, même pendant un jet secret.
help-story =
    - `/note` écrit dans l’histoire, en 1 000 caractères au plus. Son auteur peut la **Corriger…** ou la **Retirer**, même plus tard.
    - Avec `to`, seuls les joueurs de ces Magisters et les Orators la lisent, derrière **Voir**.
    - Avec `secret`, elle attend **Révéler** ou **Révéler à…** : c’est ainsi qu’on prépare un indice. `/journal show only:secrets` retrouve tout ce qui reste à révéler.
    - `/say` fait parler votre Magister, ou un PNJ de l’Orator. Les répliques vont au livre, pas aux résumés.
    - **Garder dans l’histoire**, dans le menu Applications d’un message, en fait une note de son auteur.
    - Paragraphes, gras, italique, listes, spoilers, liens et dates sont conservés.
    - `/journal show only:story` donne l’histoire sans les dés : notes, combats, agonies, morts, Atouts perdus, arrivées, fins de scénario.
    - `/session end` la raconte, avec le `summary` de l’Orator, qui se corrige comme une note, et `/session start` la rappelle. Seul y figure ce que toute la table peut savoir, et rien de ce qui a été annulé.
    - `/journal export format:pdf` en fait un livre à imprimer, avec un chapitre par séance. `/loge settings timezone` en règle les dates.
    - `/loge settings bond` dit pourquoi ces Magisters agissent ensemble.
help-journal =
    - Chaque action reçoit un numéro, inscrit sous sa carte. `/journal show` les feuillette, `/journal export` en fait une chronique.
    - `/undo` annule votre dernière action ; pour un Orator, la dernière de la Loge, hors notes des autres. L’option `entry` en vise une autre.
    - Vous annulez vous-même vos `/obscur`, vos `/sang` et vos retouches de texte. Dès qu’un dé a roulé, il faut un Orator.
    - Une annulation ou un refus s’annule par son propre numéro. Le bot demande confirmation avant de retirer un Magister qui a joué, ou de laisser un joueur revenir sur une séance passée.
    - L’annulation ne remet que ce que l’action avait changé. Si une action plus récente y a touché, le bot la désigne.
    - Un doute après une coupure ? Ce qui est au journal a compté, une seule fois.
help-orator =
    `/orator` ouvre votre écran, que personne d’autre ne voit. Toute la soirée se mène de là. Qui gère le serveur peut y devenir Orator, ou en nommer un avec `/loge orator`.
    - **Ouvrir la séance** rend les Atouts, et **Clore la séance…** la raconte.
    - **Importer…** charge un scénario. **Reste à révéler…** et **Dossier** mènent à ses indices.
    - **Demander un jet…** s’adresse aux présents. Sur la carte, **Orator…** change la difficulté, ajoute quelqu’un, clôt ou révèle.
    - **Présents…** dit qui est dans la scène de ce salon, jusqu’à la fin de la séance.
    - **PNJ…** lance pour un PNJ, seul ou contre un Magister. **Combat…** ouvre un combat à plusieurs.
    - **Repos…** fait passer le temps, et **Fin du scénario…** distribue l’Évolution.
    - Vous pouvez agir pour n’importe qui : appuyez sur ses boutons, ou ouvrez sa feuille par **Feuilles…**
    - **Annuler** défait l’action qu’il nomme. `/character edit` corrige une feuille, et `/loge settings` règle la langue et les arbitrages.

    Au clavier : `/ask`, `/npc fort`, `/fight start`, `/cast add`, `/note`, `/rest`, `/undo`. Avec `reserve`, `/character create` prépare en secret une feuille, que `/character offer` propose. `/character lend` confie un Magister le temps d’une absence.
help-loges =
    Une Loge est une table : ses Magisters, ses Orators, ses réglages et son journal. Chaque serveur en a une d’office.
    - `/loge create` en ouvre une autre dans le salon courant. Il faut la permission Gérer le serveur ou Gérer les salons.
    - `/loge bind` lui ajoute un salon ou une catégorie, si vous y avez la permission Gérer les salons. Les fils et les posts de forum suivent leur salon.
    - `/loge export` et `/loge import` la déménagent en entier.
    - Si un Orator quitte le serveur, qui gère celui-ci en nomme un autre avec `/loge orator`. Si son salon a disparu, il lui en donne d’abord un autre avec `/loge bind`.
help-privacy =
    Le bot garde vos feuilles, vos actions de jeu, votre identifiant Discord et votre nom affiché. Il ne lit pas vos messages, sauf celui que vous ou un Orator lui confiez par **Garder dans l’histoire** : il devient votre note, que vous pouvez retirer.
    - Les images envoyées sont gardées sans leurs métadonnées : 30 Mo et 65 mégapixels au plus, 500 par serveur.
    - `/privacy export` vous remet ces données.
    - `/privacy erase` les efface pour de bon, après confirmation. L’histoire des autres reste lisible.
help-fights =
    L’Orator ouvre un combat avec `/fight start`. Une carte montre qui fait face à qui, et le dernier message porte les boutons de tous.
    - **Frapper** joue tout l’échange, dégâts compris. Il n’attend **Valider** que si une Spécialité ou de l’Obscur peut encore vous sauver.
    - **Autres choix** : changer d’arme ou de cible, aider un ami, soigner, lancer un sort, fuir, rejoindre.
    - **Orator…** : renforts, paires, couvert, fuite ou nom d’un PNJ, tout lancer, clore le tour. L’Orator peut aussi appuyer sur **Frapper** pour un absent.
    - `/fight show` réaffiche la carte, et `/fight end` termine le combat.

    { "**" }Règles du livre**
    - On se bat à un contre un, ou à un contre plusieurs. Il n’y a pas d’initiative.

    { "**" }Arbitrages du bot**
    - Chacun lance une fois par tour et garde ses adversaires. Qui n’en a plus en reçoit un au tour suivant.
    - Un Magister seul touche la cible choisie, sinon la plus blessée. Un PNJ seul touche la marge la plus basse.
    - Fuir est un jet opposé, d’Agir par défaut : une égalité suffit, mais un adversaire qui l’emporte frappe.
    - Qui est surpris, soigne ou lance un sort ne riposte pas.
    - Sans connaissance, on n’est frappé que sur l’ordre de l’Orator. Un tour vaut une tentative d’agonie.
help-cast =
    La distribution garde les PNJ de l’Orator. `/cast add` en note un, `/cast edit` le modifie ou efface ses blessures, `/cast remove` le retire.
    - Son nom suffit ensuite : `/npc viktor`, ou `/fight start foes:6 Russe faible batte, Viktor`.
    - Écrivez les adversaires comme ils viennent : `deux gardes faibles avec des matraques`. Dans le doute, le bot montre sa lecture, à corriger avant **Confirmer**.
    - Un nom désigne toujours le même PNJ, retenu avec ses blessures et son arme. Un groupe numéroté ne dure qu’une scène.
    - `/sang wound`, `/sang heal`, `/hazard fire` et `/odds` acceptent aussi son nom.
    - Dans `/cast list`, les joueurs ne voient que les PNJ déjà apparus, et jamais leur note.

    { "**" }Arbitrages du bot**
    - Un PNJ est hors de combat à 2 blessures s’il est faible, 4 s’il est moyen, 6 s’il est fort, ou au Sang que l’Orator lui a donné. Beaucoup trop puissant, il ne tombe pas de lui-même.
    - Ses blessures ne gênent pas ses jets, et durent jusqu’à la fin du scénario.
