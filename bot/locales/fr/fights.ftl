## What a fight refuses

refusal-engagement-one-sided = Un engagement oppose les deux camps : choisissez au moins un combattant de chaque côté.
refusal-already-engaged = Vous avez déjà un adversaire. Pour soulager un ami, choisissez **Aider un ami**.
refusal-must-flee = On ne se met pas en retrait face à un adversaire : il faut **Fuir**.
refusal-tour-played = Ce combattant a déjà agi pendant ce tour. Il rejouera au prochain.
refusal-fight-too-many-magisters = Un combat réunit au plus { $most } Magisters. Nommez-les avec `who`, et ouvrez un autre combat dans un fil pour les autres.
refusal-fight-too-many-npcs = Un combat réunit au plus { $most } PNJ, en comptant ceux qui sont tombés. Ouvrez un autre combat dans un fil pour les autres.
refusal-npc-sang = Le Sang d’un PNJ va de 1 à { $most }.
refusal-fight-open = Un combat est déjà ouvert ici. `/fight show` le réaffiche, et `/fight end` le termine.
refusal-undo-second-fight = Annuler l’action n° { $number } ramènerait un combat là où un autre est ouvert. Terminez d’abord celui-ci avec `/fight end`.
refusal-no-fight-here = Aucun combat n’est ouvert dans ce salon ou ce fil. L’Orator en ouvre un avec `/fight start`. Pour reprendre ici un combat commencé ailleurs, repostez-le depuis `/loge show`.
refusal-fight-needs-magisters = Aucun Magister n’est en état de combattre. Nommez-en avec `who`, ou créez-en avec `/character create`.
refusal-foe-unread = Je ne comprends pas « { $typed } ». Pour chaque groupe, donnez un nombre, un nom, un niveau (faible, moyen, fort, trop puissant) et une arme : `6 Russe faible batte, Viktor fort poignard`. Le nombre et l’arme sont facultatifs.
refusal-foes-run-on = « { $typed } » contient deux niveaux. Séparez les groupes par des virgules : `6 Russe faible batte, Viktor fort poignard`. Si c’est bien un seul nom, inscrivez-le d’abord avec `/cast add`.
refusal-foe-misspelt = « { $typed } » n’a pas de niveau, et n’est pas dans votre distribution. Vouliez-vous dire { $suggestions } ? Sinon, ajoutez faible, moyen ou fort.
refusal-already-fighting = **{ $who }** est déjà dans ce combat, où deux combattants ne portent jamais le même nom.
refusal-not-in-the-fight = Vous n’avez pas de Magister dans ce combat. Pour y entrer, choisissez **Rejoindre** dans le menu.
refusal-nobody-to-play = Aucun Magister n’a ce choix à faire pour l’instant.
refusal-put-out = L’Orator a mis **{ $who }** hors de combat, et peut seul l’y ramener.
refusal-waiting-for-ally = Les dés attendent un allié. **Continuer sans attendre** les lance sans lui.
refusal-strike-first = Appuyez d’abord sur **Frapper** : il faut avoir joué pour continuer sans un allié.
refusal-answer-first = Seul un allié qui a déjà répondu, ou un Orator, peut continuer sans attendre.
refusal-agony-next-tour = En combat, **{ $who }** n’a droit qu’à un jet d’agonie par tour. Le prochain viendra au tour suivant, que l’Orator peut ouvrir.
refusal-no-foe-to-take = Tous les autres adversaires ont déjà lancé leurs dés pendant ce tour.
refusal-foe-moved-on = Le combat a avancé, et ce choix n’est plus possible. Rouvrez le menu pour voir ce qui l’est.
refusal-one-foe-only = Il faut plusieurs adversaires pour choisir une cible.
refusal-nobody-to-treat = Personne, dans ce combat, n’a de blessure récente à soigner.
refusal-nobody-to-finish = Il faut un Magister sans connaissance, et un adversaire qui n’a pas encore lancé ses dés pendant ce tour.
refusal-nothing-picked = Rien n’a changé : choisissez qui est concerné, et ce qui change.
refusal-nothing-to-settle = Cet échange n’attend que { $who }.
refusal-leave-after-answering = Le défi est lancé : répondez-y d’abord, même pour ne rien faire, et quittez la confrontation ensuite.
refusal-two-attackers = Un coup n’a qu’un auteur : gardez `character` pour un Magister, ou `attacker` pour un PNJ.
refusal-too-many-targets = Donnez de 1 à { $most } cibles, séparées par des virgules.
refusal-surprise-needs-against = `surprise` et `cover` servent dans une confrontation : ajoutez `against`.
hint-target = Nommez un Magister ou un PNJ déjà en scène. Séparez plusieurs cibles par des virgules.

## Commands

cmd-fight = Mener un combat à plusieurs
cmd-fight-start = Orator : ouvrir le combat de ce salon ou de ce fil
cmd-fight-show = Réafficher la carte du combat
cmd-fight-end = Orator : terminer le combat, et dire qui a été blessé
opt-foes = Les adversaires : 6 Russe faible batte, Viktor fort poignard
opt-fight-start-who = Les Magisters, séparés par des virgules ; par défaut, celui de chaque joueur
opt-surprise = Le camp qui ne riposte pas d’emblée : foes (les PNJ) ou magisters
opt-fight-start-cover = La difficulté pour toucher les adversaires (5 : impossible)
opt-npc-cover = La difficulté pour toucher les PNJ (5 : impossible)
opt-npc-level = Un niveau (faible, moyen, fort, trop puissant), ou un PNJ de la distribution
opt-damage-target = Les Magisters ou PNJ touchés, séparés par des virgules
opt-attacker = Orator : le PNJ qui frappe

## The journal

entry-fight-start = Combat contre { $theirs }
fight-joined-by = Y prennent part : { $ours }
entry-tour = Tour { $tour }
entry-engagement = Tour { $tour } · { $attackers } contre { $defenders }
entry-ready = { $who } s’apprête à frapper
entry-fleeing = { $who } s’apprête à fuir
entry-no-foe = { $who } n’a plus personne à frapper pendant ce tour
entry-without = On continue sans { $who }
entry-stood-back = { $who } se met en retrait
entry-entered = { $who } entre dans le combat
entry-drew-off = { $who } détourne l’attention de { $foe }
entry-took-on = { $who } s’en prend à { $foe }
entry-spell = { $who } fait appel à sa magie, et ne riposte pas
entry-armed = { $who } · { $weapon } · { $aptitude }
entry-aimed = { $who } prend pour cible : { $target }
entry-reinforced = Renforts : { $who }
entry-paired = { $ours } face à { $theirs }
entry-npcs-changed = L’Orator modifie { $who }
entry-difficulties = L’Orator change le couvert ou la difficulté de { $who }
entry-numbers-on = Le surnombre compte de nouveau.
entry-numbers-off = Le surnombre ne compte plus.
entry-put-out = Hors de combat : { $who }
entry-put-back = De retour dans le combat : { $who }
entry-throw-all = L’Orator fait lancer tout le tour { $tour }
entry-tour-closed = L’Orator clôt le tour { $tour }
entry-blow-waived = L’Orator épargne { $who }
entry-left = { $who } quitte la confrontation
entry-no-contest = { $who } laisse faire
entry-damage-to = Dégâts sur { $target } · { $weapon }
now-out = { $who } est hors de combat.
story-fight-end = Combat contre { $theirs }, terminé au tour { $tours }. { $result }
story-fight-toll = Au combat · { $toll }
fight-result-won = Victoire des Magisters
fight-result-lost = Les adversaires restent maîtres du terrain
fight-result-over = Le combat s’arrête là
fight-hurt = Blessures : { $who }
fight-out = Hors de combat : { $who }
fight-fled = En fuite : { $who }
fight-unhurt = Personne n’a été blessé.
npc-hurt = { $who } ({ $wounds } { $wounds ->
        [one] blessure
       *[other] blessures
    })
npc-group = { $who } × { $count }

## Cards

card-combat = Combat
card-tour = Tour de combat
card-clash = Échange
fight-title = Combat · Tour { $tour }
fight-ended = Combat terminé au tour { $tours }
fight-free = Sans adversaire
fight-escaped = { $who } { $count ->
        [one] prend
       *[other] prennent
    } la fuite
surprise-foes = Les adversaires sont surpris
surprise-magisters = Les Magisters sont surpris
to-act = À jouer : **{ $who }**
to-settle = Échange à valider : **{ $who }**
move-ready = attend un allié
move-busy = ne riposte pas
move-skipped = passe ce tour
presence-back = en retrait
presence-fled = a fui
presence-out = écarté du combat
state-out = Hors de combat
gauge-wounds = Blessures
npc-ally = avec les Magisters
fighter-gone = feuille supprimée
versus = contre
at-full-force = pleine force
aiming-at = cible : { $who }
pledge-of = { $points } Obscur
fleeing = tente de fuir
covered = couvert { $cover }
hindered = difficulté { $difficulty }
clash-so-far = { $verdict } (pour l’instant)
clash-open = Une Spécialité ou de l’Obscur peut encore changer ce résultat.
contest-challenge = Qui l’emportera ?
ambush-challenge = Attaque par surprise
stance-invited = peut répondre avec { $aptitude }
stance-ambushing = peut frapper avec { $aptitude }
stance-abstains = laisse faire
stance-unchosen = l’Orator choisit qui répond
score = Échanges gagnés : { $facts }
side-score = { $who } (**{ $won }**)
pick-answerer = Qui répond à ce défi ?
confirm-no-damage = **{ $who }** n’a pas lancé ses dégâts. Passer à l’échange suivant, et y renoncer ?

## Buttons and menus

button-strike = Frapper
button-accept = Relever le défi
button-abstain = Laisser faire
button-hold = Ne pas frapper
button-without = Continuer sans attendre
button-next-tour = Tour suivant
button-end-fight = Terminer le combat
button-spare = Épargner
menu-more = Autres choix
choice-weapon = Changer d’arme…
choice-target = Choisir sa cible…
choice-full-force = Frapper à pleine force
choice-pledge = Engager de l’Obscur…
choice-help = Aider un ami…
choice-aid = Donner les premiers soins…
choice-spell = Lancer un sort…
choice-flee = Fuir…
choice-join = Rejoindre
choice-back = Se mettre en retrait
choice-my-dice = Mon échange en attente
choice-leave = Quitter la confrontation
choice-prepare = Préparer le prochain échange
choice-aptitude = Avec { $aptitude }
order-all = Tout lancer
order-close = Clore le tour
order-add = Renforts…
order-pair = Qui affronte qui…
order-npcs = Niveau ou arme…
order-cover = Couvert ou difficulté…
order-presence = Sortir ou ramener…
order-finish = Frapper à terre…
order-lift-numbers = Ignorer le surnombre
order-weigh-numbers = Compter le surnombre

## Forms

form-fight = Ouvrir un combat
form-weapon = Arme · { $who }
form-target = Cible · { $who }
form-pledge = Obscur · { $who }
form-help = Aider un ami · { $who }
form-join = Rejoindre · { $who }
form-flee = Fuir · { $who }
form-aid = Premiers soins · { $who }
form-spell = Sort · { $who }
field-who = Magisters
field-surprise = Surprise
field-foes-cover = Couvert des adversaires
field-cover = Couvert
field-foe = Adversaire
field-patient = Qui soigner
field-effect = L’effet voulu
field-fighters = Combattants
field-npc-side = Camp de ces PNJ
field-out = Mettre hors de combat
field-back = Ramener dans le combat
field-contact-weapon = Arme de contact
field-ranged-weapon = Ou arme à distance
field-way = Aptitude et Spécialité
field-force = Force des coups
field-npc-side-difficulty = Difficulté pour les PNJ
force-usual = Force ordinaire
side-foes = Adversaires
side-magisters = Côté des Magisters
cover-none = Aucun
difficulty-usual = Selon le surnombre
target-most-wounded = L’adversaire le plus blessé
facing = { $who }, face à { $foes }
hint-foes = Nombre, nom, niveau, arme : 6 Russe faible batte, Viktor fort poignard
hint-who = Séparés par des virgules. Laissez vide pour celui de chaque joueur.
hint-pledge = Chaque point ajoute une réussite au prochain jet, et se paie alors.
hint-flee = Une égalité suffit pour partir. Un adversaire qui l’emporte frappe.
hint-no-riposte = Cela prend tout le tour, sans riposte possible.
hint-spell = Ce que demande l’Orator. Une routine plausible ne coûte rien.
hint-help = Il se retourne contre vous. Appuyez ensuite sur Frapper.
hint-join = Appuyez ensuite sur Frapper.
hint-cover = La difficulté pour les toucher.
hint-way = Laissez vide pour l’Aptitude de l’arme. Agir esquive, sans dégâts.
hint-npc-name = Un nom de la distribution suffit.
hint-npc-level = Par défaut, celui de la distribution, sinon moyen.
hint-npc-aptitude = Par défaut, celle de l’arme ou du défi.
hint-npc-sang = Les blessures qui le mettent hors de combat. Par défaut : 2, 4 ou 6.
choice-points = Engager { $points } Obscur
sang-since = Sang { $after }/6, contre { $before } au départ
level-faible = faible
level-moyen = moyen
level-fort = fort
level-trop-puissant = trop puissant
