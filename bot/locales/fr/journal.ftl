## Entries. The journal stores these keys with their values, so one that has been released is never removed.

entry-roll = { $who } · { $subject } : { $result }
amended-speciality = après relance
amended-obscur = après 1 point d’Obscur
amended-difficulty = difficulté changée par l’Orator
revealed = jet secret révélé
entry-settled = { $who } valide son jet
entry-preparing = { $who } prépare son jet
entry-ask = L’Orator demande un jet : { $subject }
entry-obscur-spend = { $who } puise dans l’Obscur
entry-obscur-gain = { $who } gagne de l’Obscur
entry-obscur-regain = { $who } · Regain
entry-obscur-sacrifice = { $who } sacrifie son Sang
entry-sang-heal = { $who } récupère du Sang
entry-sang-ritual = { $who } paie un rituel de son Sang
entry-wounded = { $who } subit { $wounds } { $wounds ->
        [one] blessure
       *[other] blessures
    }
entry-agony = { $who } · Agonie
entry-aid = { $who } · Premiers soins pour { $patient }
entry-damage = { $who } · Dégâts · { $weapon }
entry-damage-on = { $who } touche { $target } · { $weapon }
entry-hazard = { $who } · { $cause }
entry-confrontation = { $attackers } contre { $defenders }{ $round ->
        [1] { "" }
       *[other] { " " }· échange { $round }
    }
entry-riposte = { $who } riposte avec { $aptitude }
entry-aptitude = { $who } choisit { $aptitude }
entry-no-riposte = Pas de riposte : { $who }
entry-join = { $who } rejoint { $ally }
entry-npcs = Dans l’échange : { $who } · { $level } · { $aptitude }
entry-tiebreak = Départage : { $verdict }
entry-conditions = Difficulté : { $attack } en attaque, { $defence } en défense
entry-cancelled = Carte n° { $number } retirée : { $what }
entry-atout-added = { $who } gagne un Atout, actif au prochain scénario : { $name } ({ $speciality }) { $level }R
entry-atout-lost = { $after ->
        [0] { $who } perd l’Atout { $name }
       *[other] { $who } · Atout { $name } { $before }R → { $after }R
    }
entry-atout-renamed = { $who } · l’Atout { $before } devient { $after }
entry-imported = { $who } rejoint la Loge, sur une feuille importée par { $member }
entry-created = { $who } rejoint la Loge, sur une feuille créée par { $member }
entry-edited = { $who } · feuille modifiée : { $fields }
entry-switched = { $member } joue maintenant { $who }
entry-lent = { $member } peut jouer { $who } le temps d’une séance
loan-hint = Avec `/character switch`, ou l’option `character`. { $ahead ->
        [0] Le prêt cesse au prochain `/session end` ou `/session start`.
       *[other] Le prêt vaut jusqu’à la fin de la prochaine séance.
    }
entry-loan-ended = { $who } n’est plus en prêt
entry-given = { $who } appartient maintenant à { $member }
entry-deleted = { $who } : sa feuille est supprimée
entry-evolved = { $who } progresse : { $step }, pour { $cost } points
entry-seance-start = Début de la séance { $seance }
seance-refreshed = Les Atouts sont de nouveau disponibles, et les anciens jets sont clos.
entry-seance-end = { $seance ->
        [0] Fin de la séance
       *[other] Fin de la séance { $seance }
    }
seance-counts = { $rolls } { $rolls ->
        [one] jet
       *[other] jets
    } · { $exchanges } { $exchanges ->
        [one] échange
       *[other] échanges
    } · { $wounds } { $wounds ->
        [one] coup encaissé
       *[other] coups encaissés
    } · { $atouts } { $atouts ->
        [one] Atout sollicité
       *[other] Atouts sollicités
    }
seance-dice = { $dice } { $dice ->
        [one] dé lancé
       *[other] dés lancés
    } devant la table, dont { $successes } { $successes ->
        [one] réussite
       *[other] réussites
    }
seance-atouts = a sollicité { $names }
entry-rest = Repos pour { $who } : { $duration }
rest-days = { $count } { $count ->
        [one] jour
       *[other] jours
    }
rest-hours = { $count } h
rest-nights = { $count } { $count ->
        [one] nuit
       *[other] nuits
    }
rest-next = { $who } : encore { $hours } h de repos avant le prochain point de Sang.
rest-needs-aid = { $who } reste à 0 en Sang : les premiers soins peuvent être retentés.
rest-skipped = Pas de repos pour { $who }, dont l’agonie reste à jouer.
entry-scenario-end = Fin du scénario { $scenario } : { $points } { $points ->
        [one] point
       *[other] points
    } d’Évolution
atouts-woken = { $who } peut désormais compter sur { $names }
entry-award = { $who } prend { $points } { $points ->
        [one] point
       *[other] points
    } d’Évolution
entry-dilemme = { $who } choisit le Dilemme : +1 en Obscur
entry-award-adjusted = Pour { $who }, le gain passe à { $points } { $points ->
        [one] point
       *[other] points
    }
entry-undone = Annulation du n° { $number } : { $action }
entry-refused = L’Orator refuse le n° { $number } : { $action }
entry-loge-created = La Loge { $loge } se réunit dans { $channel }, avec { $member } pour Orator
entry-bound = { $channel } revient à « { $loge } »
entry-orator-added = { $member } devient Orator
entry-orator-removed = { $member } n’est plus Orator
next-steps = Ensuite : chacun crée son Magister avec `/magister`, et l’Orator mène la partie depuis `/orator`.
entry-settings = Réglages de la Loge modifiés
entry-board-live = Le tableau de la Loge est en direct
entry-board-still = Le tableau de la Loge est figé

## Settings

settings = **Réglages de la Loge**
settings-hint = -# Pour en changer un, relancez `/loge settings` avec l’option voulue.
setting-language = Langue : { $value }
language-fr = français
language-en = anglais
setting-obscur_after_throw = Obscur : { $value ->
        [0] avant le jet seulement
       *[other] avant ou après le jet
    }
setting-hold_difficulty = Difficulté au-delà de 4 : { $value ->
        [0] échec d’office
       *[other] ramenée à 4
    }
setting-damage_explodes = Les 6 des dégâts : { $value ->
        [0] non relancés
       *[other] relancés
    }
setting-aptitude_points = Points d’Aptitude : { $value }
setting-speciality_points = Points de Spécialité : { $value }
setting-atout_points = Points d’Atout : { $value }

## Reading the journal

journal = Journal
journal-empty = Rien à lire ici pour l’instant.
secret-action = Action secrète
undone-by = annulé par le n° { $number }
chronicle-title = { $loge } : la chronique
a-channel = un salon
chronicle-ready = La chronique, avec les jets secrets et les notes que vous avez le droit de lire.

## The board

seance-ended = { $seance ->
        [0] Séance terminée
       *[other] Séance { $seance } terminée
    }
orators = Orator : { $members }
no-orator = aucun Orator nommé (`/loge orator`)
owed = ⏳ { $what } n° { $number } : { $who }
atouts-left = Atouts : { $names }
no-atouts-left = aucun Atout disponible
board-live = En direct, tant que le bot a la permission Voir le salon.

## Statistics and odds

stats = Les dés de la Loge
stats-empty = Aucun dé n’a encore été lancé devant la table.
stats-total = { $dice } { $dice ->
        [one] dé
       *[other] dés
    }, dont **{ $share }** de réussites, contre 50 % attendus.
stats-expected = Avec des dés équilibrés : { $expected } par face, à { $spread } près dans environ 95 % des cas.
stats-public = Les dés secrets ne comptent qu’une fois révélés.
stats-chart = Faces obtenues (trait : dés équilibrés)
odds-subject = { $who } · { $aptitude } { $dice }D
odds-against = { $subject } contre { $opponent }
odds-level = { $level } :
odds-success = { $chance } de réussir à difficulté { $difficulty }
odds-win = { $chance } de l’emporter
odds-tie = Ex æquo { $chance }
odds-loss = Défaite { $chance }
odds-neither = Double échec { $chance }
odds-unknown-level = Ses dés vous sont cachés : voici vos chances de l’emporter, selon son niveau.
odds-facing = Face à { $dice }D
odds-by-opponent = Chances selon les dés de l’adversaire
odds-obscur = +{ $points } Obscur : **{ $chance }** (gain { $gain })
odds-exact = Valeur exacte, sans Obscur : { $fraction }
odds-by-difficulty = Chances selon la difficulté
odds-by-obscur = Chances selon l’Obscur dépensé
