## Buttons and menus. The game's own are the same in every language, so that a table can name them.

button-obscur = +1 Obscur
button-settle = Valider
button-confirm = Confirmer
button-riposte = Riposter
button-decline = Ne pas riposter
button-join = Rejoindre
button-my-dice = Mes dés
button-tiebreak = Départager
button-damage = Dégâts
button-apply = Appliquer
button-apply-fatal = Appliquer (blessure mortelle)
button-again = Nouvel échange
button-see = Voir
button-reveal = Révéler
button-throw = Lancer
button-points = Points
button-dilemme = Dilemme
button-endure = Endurer/4
button-my-sheet = Ma feuille
button-difficulty = Difficulté…
button-orator = Orator…
button-cancel = Annuler
button-close = Clore
button-no-damage = Sans dégâts
button-refuse = Refuser
button-npcs = PNJ…
button-weapon = Autre arme…
button-full-force = Pleine force
button-longer = 10 s de plus
button-adjust = Ajuster…
button-random = Au hasard
button-finish = Terminer
button-save = Enregistrer
button-abandon = Abandonner
button-learn = Nouvelle Spécialité…
button-live = Garder en direct
button-still = Figer
button-previous = ‹ Précédente
button-next = Suivante ›
button-older = ‹ Plus ancien
button-newer = Plus récent ›
menu-speciality = Relancer avec une Spécialité
menu-throw-obscur = Lancer en dépensant de l’Obscur
menu-longer-obscur = 10 s de plus, en dépensant de l’Obscur
menu-evolve = Acheter un niveau
menu-reopen = Reposter une carte en attente
menu-topic = Autres sujets
obscur-points = { $points } { $points ->
        [one] point
       *[other] points
    } d’Obscur

## Any card

waiting-for = En attente : **{ $who }**
orator-panel = **Carte n° { $number }** : les choix de l’Orator
orator-panel-empty = La carte n° { $number } n’attend plus rien de l’Orator.
card-undone = Cette action a été annulée.
noted = C’est noté.
page = Page { $page } sur { $pages }
pick-character = Pour quel Magister ?
secret-gauges = **Action secrète**
form-too-late = Le formulaire a trop tardé à s’ouvrir. Appuyez de nouveau sur le bouton.
reply-lost = La réponse n’a pas pu s’afficher. `/journal show` vous dira si l’action a compté.

## Confirmations

confirm-done = Confirmé.
confirm-dropped = Abandonné : rien n’a changé.
confirm-too-late = La situation a changé entre-temps, et rien n’a été fait. Recommencez.
confirm-last-obscur = **{ $who }** dépense son dernier point d’Obscur, et perdra connaissance une fois l’action résolue.
confirm-last-pledged = **{ $who }** garderait { $left } en Obscur, et en a déjà engagé { $points } : cet engagement prendra son dernier point, et lui fera perdre connaissance.
confirm-death = **{ $who }** est déjà à 0 en Sang : cette blessure sera mortelle.
confirm-delete = Supprimer **{ $who }** ? Seul un Orator pourra revenir en arrière, avec `/undo`.
confirm-leftovers = Il reste à placer { $aptitudes ->
        [0] { "" }
        [one] 1 point d’Aptitude
       *[other] { $aptitudes } points d’Aptitude
    }{ $atouts ->
        [0] { "" }
       *[other] { $aptitudes ->
            [0] { "" }
           *[other] { " " }et{ " " }
        }{ $atouts } { $atouts ->
            [one] point
           *[other] points
        } d’Atout
    }. Ce qui n’est pas placé sera perdu. Terminer quand même ?
confirm-bind = **{ $loge }** a déjà joué dans { $channel }. Ses Magisters et son journal lui restent, mais ne seront plus accessibles à cet endroit.

## Rolls

result = { $verdict } · { $successes }/{ $needed }
result-open = { $successes } { $successes ->
        [one] réussite
       *[other] réussites
    }
dice-none = Aucun dé lancé
dice-bought = { $dice } · **+{ $bought }** Obscur
dice-certain = Réussite d’office, sans dés.
dice-easy = Action facile : aucun jet.
dice-impossible = Action impossible : les dés n’y changent rien.
dice-pushed = Arbitrage : au-delà de 4 réussites requises, l’action échoue d’office.
npc-subject = { $level } · { $aptitude }
atout-subject = Atout { $name }
secret-roll-hidden = Jet secret
secret-stub = **{ $who }** fait un jet secret.
ask = Jet demandé : { $subject }
ask-secret = Jet secret demandé : { $subject }
ask-rolled = **{ $who }** a fait son jet.
form-difficulty = Changer la difficulté
field-difficulty = Difficulté
hint-difficulty = Les mêmes dés sont jugés de nouveau. Les blessures s’y ajoutent.
field-side = Difficulté pour { $who }
hint-side = Elle remplace celle du surnombre. Les blessures s’y ajoutent.

## Confrontations

fight-challenge = Riposte ou pas ?
fight-thrown = Les dés sont lancés
fight-nudge = Les dés sont lancés. Ouvrez les vôtres, puis validez.
pledge-unpaid = ⚠ Obscur engagé : { $pledged }. Vous ne pouvez plus en payer que { $payable }, et le reste ne comptera pas.
fight-private = L’adversaire ne voit pas ces dés.
fight-pledge-due = L’Obscur engagé est payé à la révélation.
fight-not-thrown = **{ $who }** n’a pas encore lancé ses dés.
fight-revealed = Les dés sont révélés.
fight-deserted = Ceux que cet échange attendait ne sont plus là. Le révéler sans eux ?
damage-nudge = { $verdict } : les dégâts se lancent sur la carte du résultat.
entry-spared = { $who } renonce aux dégâts
fight-won = { $who } l’emporte
fight-tied = Ex æquo : { $who }
fight-missed = Personne ne l’emporte
stance-waiting = peut riposter avec { $aptitude }
stance-passive = ne riposte pas
stance-settled = a validé
stance-overwhelmed = ne peut rien y faire
margin = { $successes } { $successes ->
        [one] réussite
       *[other] réussites
    }, marge +{ $margin }
margin-failed = { $successes } { $successes ->
        [one] réussite
       *[other] réussites
    } sur { $needed }, échec
outnumbered = contre { $foes }
tie-broken = Départage : { $reason }.
tiebreak-margin = la meilleure marge
tiebreak-speciality = la plus haute Spécialité
tiebreak-aptitude = la plus haute Aptitude
tiebreak-announcement = la première annonce
pick-side = Dans quel camp ?
join-side = Avec { $who }
pledged = { $who } { $points ->
        [0] n’engage pas
        [one] engage { $points } point
       *[other] engage { $points } points
    } d’Obscur pour ce jet.
form-npcs = Les PNJ de cet échange
field-level = Niveau
field-count = Nombre
field-aptitude = Aptitude
field-weapon = Arme
field-other-weapon = Ou une autre arme
field-target = Cible
hint-typed-weapon = Son nom dans le tableau, ou ses dégâts : 3D 1R
hint-full-force = Forcer ajoute des relances à partir de 4D, jusqu’à 3R en tout.
refusal-confrontation-difficulty = La difficulté d’une confrontation vaut pour les deux camps, et va de 1 à 4. Pour n’en gêner qu’un : le couvert, ou le bouton Difficulté de la carte.
refusal-odds-opponent-down = **{ $who }** ne peut pas riposter ({ $state }). Sans l’option `against`, `/odds` donne vos chances de toucher.
refusal-damage-first = **{ $who }** doit d’abord lancer ses dégâts, ou y renoncer. Un Orator peut le faire à sa place.
weapon-in-hand = Arme : { $name }, { $dice }D { $rerolls }R

## Damage, hazards, first aid and agony

wounds = { $wounds ->
        [0] Aucune blessure
       *[other] { $wounds } { $wounds ->
            [one] blessure
           *[other] blessures
        }
    }
scratch = Une égratignure, sans perte de Sang.
applied = Appliqué
weapon-unlisted = Arme hors tableau
weapon-full-force = { $weapon }, à pleine force
cause-fall = Chute de { $metres } m
cause-fire = { $size }
cause-run-over = Collision à pied : { $vehicle }
cause-crash = Collision à { $speed } km/h : { $vehicle }
cause-asphyxia = Asphyxie
cause-since = { $cause }, depuis { $seconds } s
hazard-avoided = Aucun dégât
hazard-no-save = Aucun jet ne peut éviter ces dégâts.
hazard-risk = En cas d’échec à { $subject } : { $damage } de dégâts.
aid-worked = Grâce aux soins, { $who } regagne 1 point de Sang.
aid-failed = Les soins restent sans effet sur { $who }.
agony-subject = Agonie, Endurer
agony-left = { $left ->
        [0] Dernière chance
       *[other] { $left } { $left ->
            [one] tentative restante
           *[other] tentatives restantes
        }
    }
agony-rule = { $attempts } × 10 s d’agonie. Un jet d’Endurer/4 réussi ou `/sang aid` y met fin ; sinon, c’est la mort.
agony-elsewhere = Pour { $who }, l’agonie se joue sur une autre carte.
agony-over = Pour { $who }, l’agonie a pris fin.

## Approvals and awards

approval-hint = C’est acquis, sauf refus de l’Orator.
secret-fields = En secret : { $fields }
over-budget = ⚠ Cette feuille dépasse les budgets de création.
agony-on-import = `/roll endurer` ouvre la carte d’agonie.
award-title = Fin du scénario { $scenario }
award-offered = **{ $who }** · { $points } { $points ->
        [one] point
       *[other] points
    }
award-rule = Dilemme : renoncer à ces points pour gagner 1 point d’Obscur et relever d’autant son maximum.
award-spend = Les points se dépensent avec `/evolve`.
form-adjust = Ajuster un gain
field-points = Points d’Évolution
