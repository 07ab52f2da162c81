## Each names the cause, then the way out. Nothing has changed.
## Rights

refusal-orator-only = Seul un Orator de cette Loge peut le faire : demandez-le-lui. Un Orator se nomme avec `/loge orator`.
refusal-orator-or-manager = Il faut être Orator ici ou avoir la permission Gérer le serveur. Adressez-vous à l’un ou à l’autre.
refusal-managers-only = Il faut la permission Gérer le serveur ou Gérer les salons. Adressez-vous à quelqu’un qui l’a.
refusal-owner-only = Seuls la personne à qui appartient **{ $who }** et les Orators peuvent le faire. Demandez-le-leur.
refusal-not-your-character = Vous ne jouez pas **{ $who }**. Laissez faire la personne qui l’incarne, ou un Orator.
refusal-not-your-card = Cette carte est à quelqu’un d’autre. Lancez la commande vous-même.
refusal-secret-roll = Ce jet est secret : demandez à qui l’a fait, ou à un Orator, de le révéler.
refusal-secret-fields = **{ $who }** : ses secrets ne sont visibles que de la personne à qui appartient la feuille et des Orators. Pour les vôtres : `/character show`.
refusal-member-is-a-bot = C’est un bot : désignez une personne. Pour affronter un PNJ, désignez l’Orator.

## Names and notation

refusal-name-unknown = « { $typed } » est introuvable. { $hint }
refusal-name-misspelt = « { $typed } » est introuvable. Vouliez-vous dire : { $suggestions } ?
refusal-name-ambiguous = « { $typed } » est ambigu. Précisez : { $suggestions }.
hint-aptitude = Choisissez une Aptitude ou une Spécialité parmi les suggestions.
hint-aptitude-key = Les Aptitudes sont Agir, Connaître, Endurer, Forcer, Percevoir, S’imposer, Savoir-faire, Se battre, Se contrôler et Viser.
hint-speciality = `/character show` donne les Spécialités de la feuille.
hint-weapon = Nommez une arme du tableau (couteau, pistolet…), ou donnez ses dégâts : `3D 1R`.
hint-character = `/character list` donne les Magisters de cette Loge.
hint-atout = `/atout list` donne les Atouts de la feuille.
hint-level = Choisissez faible, moyen, fort ou trop-puissant.
hint-loge = Choisissez une Loge parmi les suggestions.
refusal-typed-too-long = Ce texte dépasse { $most } caractères : raccourcissez-le.
refusal-note-too-long = Une note compte { $most } caractères au plus : raccourcissez-la.
refusal-not-a-number = { $field } : écrivez un nombre entier, en chiffres.
refusal-amount-not-positive = Indiquez un nombre d’au moins 1.

## Rolls

refusal-needs-a-server = Les feuilles vivent sur un serveur. Ici, lancez des dés libres : `/roll 4D 2R`.
refusal-no-character = Vous n’avez pas de Magister dans cette Loge. Créez-en un avec `/magister`, ou lancez des dés libres : `/roll 4D`.
refusal-orator-has-no-character = Vous n’avez pas de Magister ici. Désignez-en un avec l’option `character`, jouez un PNJ avec `/npc`, ou passez par `/character create`.
refusal-orator-has-no-character-on-button = Ce bouton agit pour votre Magister, et vous n’en avez pas ici. `/character show` ouvre la feuille de qui vous voulez, avec ses boutons, et `/npc` lance pour un PNJ.
refusal-member-has-no-character = Cette personne n’a pas de Magister dans cette Loge. Elle peut en créer un avec `/magister`.
refusal-character-gone = Ce Magister n’est plus dans la Loge. `/character list` donne ceux qui restent.
refusal-difficulty-range = La difficulté va de 1 à 4. Mettez 0 pour une action facile, 5 pour une action impossible.
refusal-two-difficulties = Deux difficultés différentes sont indiquées : n’en gardez qu’une.
refusal-pool-too-large = Un jet libre compte { $dice }D et { $rerolls }R au plus : réduisez-le.
refusal-pool-takes-no-sheet = Un jet libre n’utilise aucune feuille. Retirez `speciality`, `obscur` et `character`, ou nommez une Aptitude.
refusal-one-speciality = Une seule Spécialité s’applique à un jet : n’en gardez qu’une.
refusal-speciality-mismatch = **{ $name }** ne dépend pas de l’Aptitude { $aptitude }. Lancez cette Spécialité par son nom, ou choisissez-en une autre.
refusal-obscur-before-only = Dans cette Loge, l’Obscur se dépense avant le jet : utilisez l’option `obscur` la prochaine fois.
refusal-obscur-before-only-on-button = Dans cette Loge, l’Obscur se dépense avant le jet, et ces dés ont déjà roulé. Gardez vos points pour le prochain.
refusal-roll-settled = Ce jet a déjà produit ses effets. Annulez-le avec `/undo` et son numéro, lu dans `/journal show`, puis refaites-le.
refusal-no-dice-here = Vous n’avez pas de dés sur cette carte. Lancez les vôtres si elle le propose, ou attendez le résultat.
refusal-odds-against = Opposez ce jet à un niveau de PNJ (`fort`) ou à des dés libres (`4D 2R`).

## Obscur and Sang

refusal-dead = Ce Magister a succombé. La personne qui le jouait peut en créer un autre avec `/magister`, ou en reprendre un avec `/character switch` ; en cas d’erreur, un Orator dispose de `/undo`.
refusal-in-agony = L’agonie se joue d’abord, sur sa carte, que `/roll endurer` rouvre. Quelqu’un d’autre peut tenter des soins avec `/sang aid`, une seule fois.
refusal-unconscious-sang = À 0 en Sang, un Magister reste sans connaissance. Il lui faut les soins de quelqu’un d’autre : `/sang aid`. S’ils ont déjà été tentés, un `/rest` de l’Orator permet de réessayer.
refusal-unconscious-obscur = À 0 en Obscur, un Magister reste sans connaissance. Il lui faut une nuit (`/rest`, par l’Orator) ou `/obscur gain`.
refusal-not-enough-obscur = Il faudrait { $amount } en Obscur, et il en reste { $held }. Dépensez moins, ou passez par `/obscur sacrifice`.
refusal-obscur-full = L’Obscur est déjà à son maximum de { $most }. Dépensez-en d’abord.
refusal-regain-too-much = { $most ->
        [0] Le Regain n’a aucun point de Sang à rendre : gardez votre Obscur.
        [1] Le Regain ne peut rendre qu’un point de Sang : demandez-en un seul.
       *[other] Le Regain peut rendre { $most } points de Sang au plus : demandez-en moins.
    }{ $sacrificed ->
        [0] { "" }
       *[other] { " " }Le Sang sacrifié ne revient qu’avec `/rest`.
    }
refusal-last-sang = Le dernier point de Sang ne se donne pas : gardez-en au moins un, ou récupérez-en d’abord.
refusal-sang-full = Le Sang est déjà à 6. Pour soigner un autre Magister : `/sang aid`.
refusal-heal-needs-orator = Seul un Orator rend du Sang sacrifié, ou relève un Magister à 0. Demandez-lui de lancer ce `/sang heal`.
refusal-unhurt = **{ $who }** n’a aucune blessure à soigner.
refusal-nothing-to-treat = Les premiers soins ne se tentent qu’une fois, sur une blessure récente. { $state ->
        [agony] L’agonie se joue maintenant sur sa carte, que la victime rouvre avec `/roll endurer`.
        [unconscious] Il reste le repos, que l’Orator accorde avec `/rest`.
       *[conscious] Il reste le repos (`/rest`, par l’Orator) et le Regain (`/obscur regain`).
    }
refusal-aid-difficulty = Ces soins sont de difficulté { $difficulty }, que seul un Orator peut changer. Retirez l’option `difficulty`.
refusal-no-agony-attempt = La dernière tentative attend d’être validée sur sa carte, que `/loge show` peut reposter.
refusal-rest-too-long = Un repos dure { $most } jours au plus : faites-le en plusieurs fois.

## Combat and hazards

refusal-confront-self = Un Magister ne peut pas s’affronter lui-même. Désignez quelqu’un d’autre, ou l’Orator pour un PNJ.
refusal-several-against-several = Un échange oppose un camp à un adversaire unique. À plusieurs contre plusieurs, ouvrez une confrontation par adversaire.
refusal-npc-count = Un camp compte de 1 à { $most } combattants : ouvrez une autre confrontation pour le reste.
refusal-confrontation-not-secret = Une confrontation est publique, même si les dés restent cachés jusqu’à la révélation. Retirez `secret`.
refusal-confrontation-not-secret-on-button = Une confrontation est publique, même si les dés restent cachés jusqu’à la révélation. Décochez le jet secret, ou ne choisissez aucun adversaire.
refusal-not-in-this-fight = Vous ne participez pas à cet échange. Rejoignez le prochain, ou ouvrez le vôtre avec `/confront`.
refusal-exchange-begun = L’échange suivant a déjà commencé. Sa carte est plus bas, et `/loge show` peut la reposter.
refusal-apply-first = Les dégâts subis par **{ $who }** attendent **Appliquer**. Un Orator peut les appliquer, ou les annuler.
refusal-weapon-needs-viser = **{ $name }** s’emploie avec Viser. Pour en frapper au contact, donnez ses dégâts : `2D 1R`.
refusal-delete-under-threat = Une confrontation, des dégâts ou une agonie attendent **{ $who }** (`/loge show`). Jouez-les d’abord, ou voyez avec un Orator.
refusal-fight-over = Un des camps n’est plus en état de se battre. Pour un autre combat : `/confront` ou `/npc`.
refusal-weapon-needed = Choisissez une arme dans la liste, ou écrivez ses dégâts : `3D 1R`.
refusal-two-weapons = Indiquez une seule arme : choisissez-la dans une liste, ou écrivez-la.
refusal-weapon-needs-against = L’arme sert dans une confrontation : ajoutez `against`, ou lancez ses dégâts avec `/damage`.
refusal-not-a-contact-weapon = La pleine force vaut pour les armes de contact, pas pour **{ $name }**. Relancez sans elle.
refusal-full-force-needs-se-battre = La pleine force ne vaut qu’après un jet de Se battre. Lancez les dégâts sans elle.
refusal-fall-harmless = Sous { $least } m, une chute ne fait aucun dégât : reprenez le jeu.
refusal-fall-too-high = Une chute fait { $most } m au plus : indiquez moins.
refusal-hazard-over = Ce danger ne dure pas. Pour un autre : `/hazard`.

## Atouts and Évolution

refusal-atout-used = L’Atout **{ $name }** a déjà servi pendant cette séance. Il revient au prochain `/session start`.
refusal-atout-dormant = L’Atout **{ $name }** ne sera actif qu’au prochain scénario, qui commence avec la première séance ouverte après la fin du précédent.
refusal-atout-levels = L’Atout **{ $name }** n’a que { $most }R : retirez-en moins.
refusal-not-enough-atout-points = { $held ->
        [0] Un nouvel Atout se paie avec les points d’un Atout perdu, et il n’y en a aucun. Voyez avec l’Orator (`/atout lose`).
       *[other] Cet Atout coûte { $cost } points, et les Atouts perdus n’en ont libéré que { $held } : baissez son niveau.
    }
refusal-not-enough-evolution = Il faut { $cost } points d’Évolution, et la feuille en a { $held }. Attendez la fin d’un scénario.
refusal-one-level-at-a-time = **{ $name }** est déjà sur la feuille, et progresse d’un niveau à la fois : passez par le menu de `/evolve`.
refusal-award-range = Indiquez de 0 à { $most } points.
refusal-award-taken = Ce gain a déjà été pris. Annulez ce choix avec `/undo` et son numéro, lu dans `/journal show`, puis ajustez-le.
refusal-dilemme-owner-only = Le Dilemme change **{ $who }** pour de bon : il revient à la personne à qui appartient la feuille, ou à un Orator. Prenez les **Points**, ou laissez-leur le choix.
refusal-no-award = Aucun de vos Magisters ne figure dans ce scénario. Un Orator peut ajouter des points avec `/character edit`.

## Sheets

refusal-name-empty = Un nom est vide : remplissez-le.
refusal-name-too-long = Un nom compte { $most } caractères au plus : raccourcissez-le.
refusal-text-too-long = Le texte `{ $field }` dépasse { $most } caractères : raccourcissez-le.
refusal-name-taken = Un Magister s’appelle déjà **{ $name }** dans cette Loge. Choisissez un autre nom, ou renommez l’autre.
refusal-too-many-characters = Une personne a { $most } Magisters au plus par Loge. Faites de la place avec `/character delete`.
refusal-too-many-specialities = Une feuille compte { $most } Spécialités au plus : retirez-en.
refusal-too-many-atouts = Une feuille compte { $most } Atouts au plus : retirez-en.
refusal-listed-twice = **{ $name }** figure deux fois : n’en gardez qu’un exemplaire.
refusal-atouts-same-name = Deux Atouts s’appellent **{ $name }** : donnez à chacun son propre nom. Un Atout n’a qu’une Spécialité.
refusal-level-range = **{ $name }** : donnez un niveau de 1R à { $most }R.
refusal-aptitude-missing = Il manque l’Aptitude **{ $aptitude }** : ajoutez-la.
refusal-aptitude-range = **{ $aptitude }** : donnez un niveau de 1D à 6D.
refusal-aptitude-at-zero = Seul un Orator peut mettre **{ $aptitude }** à 0D. Importez la feuille avec 1D, puis demandez-lui `/character edit`.
refusal-speciality-above-aptitude = **{ $name }** ({ $level }R) dépasse son Aptitude, **{ $aptitude }** ({ $dice }D). Baissez l’une ou montez l’autre.
refusal-speciality-needs-aptitude = Précisez l’Aptitude pour **{ $name }**, comme dans `Escalade (Agir) 1R`.
refusal-atout-needs-speciality = Précisez la Spécialité pour **{ $name }**, comme dans `Papa (Bibliothèque) 2R`.
refusal-obscur-range = L’Obscur va de 0 à son maximum ({ $most }), qui vaut au moins 1 : corrigez l’un ou l’autre.
refusal-sang-range = Le Sang et le Sang sacrifié font { $most } au plus à eux deux : corrigez l’un ou l’autre.
refusal-negative-counter = Un compteur de la feuille est négatif : mettez 0 ou plus.
refusal-state-mismatch = L’état (`state`) ne s’accorde pas avec les jauges : corrigez-le, ou retirez-le.
refusal-overspent-aptitudes = { $excess } { $excess ->
        [one] point
       *[other] points
    } d’Aptitude en trop : baissez une Aptitude.
refusal-overspent-specialities = { $excess } { $excess ->
        [one] point
       *[other] points
    } de Spécialité en trop : retirez ou baissez une Spécialité.
refusal-overspent-atouts = { $excess } { $excess ->
        [one] point
       *[other] points
    } d’Atout en trop : retirez ou baissez un Atout.
refusal-creation-range = À la création, donnez à **{ $aptitude }** de 1D à { $most }D.
refusal-single-five = À la création, une seule Aptitude peut atteindre 5D : baissez les autres.
refusal-switch-not-yours = **{ $who }** n’est ni à vous, ni en prêt chez vous. Demandez un `/character lend` ; un Orator utilise l’option `character`.
refusal-already-theirs = **{ $who }** appartient déjà à cette personne : désignez-en une autre.

## Files

refusal-file-too-large = Une feuille pèse { $most } Kio au plus. Vérifiez que c’est le bon fichier.
refusal-file-unreachable = Discord n’a pas transmis le fichier. Joignez-le de nouveau.
refusal-file-encoding = Ce fichier n’est pas du texte en UTF-8. Enregistrez-le dans cet encodage, puis réessayez.
refusal-file-empty = Ce fichier est vide. Enregistrez la feuille, puis joignez-la de nouveau.
refusal-file-not-json = Ce fichier n’est pas du JSON valide vers la ligne { $line }, colonne { $column }. Il faut des guillemets droits, une virgule entre deux éléments mais pas après le dernier, et ni commentaire ni texte autour des accolades.
refusal-file-not-a-sheet = Ce fichier n’est pas une feuille ORDO. `/character export` en donne un modèle.
refusal-file-version = Ce bot ne lit que la `version` 1 des feuilles. Corrigez-la, ou demandez à l’hôte de mettre le bot à jour.
refusal-file-unknown-key = La clé **{ $path }** est inconnue. Corrigez son orthographe, ou retirez-la.
refusal-file-missing-key = Il manque la clé **{ $path }** : ajoutez-la.
refusal-file-bad-value = La valeur de **{ $path }** ne convient pas. { $expected }
expected-number = Mettez un nombre entier, de 0 à 9999.
expected-text = Mettez un texte entre guillemets.
expected-state = Mettez `conscious`, `unconscious`, `agony` ou `dead`.
expected-other = Comparez avec un fichier issu de `/character export`.
refusal-too-many-files = Chacun a droit à { $most } images, PDF et exports par minute. Réessayez dans { $seconds } s.
refusal-chronicle-too-large = Même compressée, la chronique dépasse la taille permise par Discord. Exportez-la par séance, avec l’option `seance`.

## The table

refusal-nobody-here = Cette Loge n’a aucun Magister en vie. Commencez par `/magister`.
refusal-seance-over = Cette séance est déjà close. Ouvrez la suivante avec `/session start`.
refusal-no-such-seance = Choisissez une séance de 0 (avant la première) à { $latest }.
refusal-awaited-elsewhere = Cette carte attend dans un salon que tout le monde ici ne voit pas. Répondez-y là-bas, ou demandez à l’Orator de la republier ici.
refusal-agony-awaited-elsewhere = Cette agonie se joue dans un salon que tout le monde ici ne voit pas. Pour la poursuivre ici, tapez `/roll endurer`.
refusal-nothing-awaited = Cette carte n’attend plus rien. `/loge show` donne la liste à jour.
refusal-nothing-to-undo = Aucune action récente n’est à annuler. Pour une plus ancienne, donnez son numéro, lu dans `/journal show`.
refusal-no-such-entry = Aucune action ne porte ce numéro. Cherchez-le dans `/journal show`.
refusal-undo-needs-orator = Vous pouvez annuler vos propres notes, répliques, `/obscur`, `/sang` et retouches de texte, si aucun dé n’a été lancé. Pour l’action n° { $number } ({ $action }), demandez à un Orator : `/undo entry:{ $number }`.
refusal-cannot-undo = L’action n° { $number } ne s’annule pas. Rétablissez la situation avec les commandes habituelles.
refusal-undo-npc-still-shown = Cette action a fait connaître **{ $who }**, qu’une action plus récente montre encore : la n° { $number } ({ $action }). Il faut d’abord l’annuler, avec `/undo entry:{ $number }`.
refusal-undo-npc-still-given = Cette action a créé la fiche **{ $who }**, que l’action n° { $number } a révélée depuis. Annulez d’abord celle-ci, avec `/undo entry:{ $number }`.
refusal-redo-npc-unknown = L’action n° { $number } montre un PNJ qu’on ne connaît plus là où elle a eu lieu. Rétablissez d’abord celle qui l’a fait connaître.
refusal-already-undone = L’action n° { $number } est déjà annulée. `/undo entry:{ $by }` la rétablit.
refusal-already-redone = Ce que le n° { $number } avait annulé a été rétabli depuis. `/journal show` montre ce qui tient toujours.
refusal-undo-blocked = Une action plus récente a changé la même chose : la n° { $number } ({ $action }). { $can ->
        [0] Demandez à un Orator de l’annuler d’abord,
       *[other] Annulez-la d’abord,
    } avec `/undo entry:{ $number }`.
refusal-undo-changed-since = Ce que le n° { $number } avait modifié a changé depuis, et serait écrasé. Un Orator peut corriger une feuille avec `/character edit`.
refusal-loge-name-taken = Une Loge s’appelle déjà **{ $name }** sur ce serveur. Choisissez un autre nom, ou utilisez `/loge bind`.
refusal-too-many-loges = Un serveur compte { $most } Loges au plus. Faites de la place avec `/loge delete`.
refusal-too-many-orators = Une Loge compte { $most } Orators au plus. Retirez-en un avec l’option `remove`.
refusal-which-loge = Précisez la Loge, avec l’option `loge`.
refusal-already-bound = Cet endroit accueille déjà **{ $loge }**. Choisissez un autre salon ou une autre Loge.
refusal-already-orator = { $member } est déjà Orator ici. Pour lui retirer ce rôle, ajoutez l’option `remove`.
refusal-not-an-orator = { $member } n’est pas Orator ici. `/loge show` donne la liste.
refusal-loge-gone = La Loge de ce bouton n’existe pas sur ce serveur. Relancez la commande.
refusal-unknown-button = Ce bouton n’est pas reconnu. Relancez la commande.

## Faults: each tells whether the action counted

refusal-already-counted = Cette action a déjà compté, une seule fois. Retrouvez-la dans `/journal show`.
refusal-restarting = Le bot redémarre, et cette action n’a pas compté. Réessayez dans un instant.
refusal-storage-failed = La base de données est indisponible ou pleine : l’action n’a pas pu être enregistrée. Vérifiez dans `/journal show` avant de réessayer, et prévenez l’hôte du bot si cela dure.
refusal-failed-before = Le bot a rencontré une erreur, et rien n’a changé. Réessayez, puis prévenez son hôte si cela recommence.
refusal-failed-after = L’action a compté, mais le bot n’a pas pu l’afficher. Retrouvez-la dans `/journal show`.
