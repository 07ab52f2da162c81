## The sheet as the place to play from

button-show-table = Montrer à la table
button-evolve = Évoluer
button-atout = Atout { $name } { $level }R
menu-atout = Solliciter un Atout
menu-other-sheet = Vos autres Magisters
sheet-active-dead = { $who } reste votre Magister actif. Pour en jouer un autre : `/character switch`.
sheet-asked-secretly = { $subject } (secret)
sheet-asked = Jet à lancer : **{ $subjects }**
sheet-no-longer-asked = Ce jet n’est plus attendu : rien n’a été lancé. Appuyez de nouveau pour lancer devant la table.
sheet-request-gone = Ce jet n’est plus attendu : rien n’a été lancé. Votre feuille dit ce qui vous est encore demandé.
move-spend = Dépenser { $points } { $points ->
        [one] point
       *[other] points
    } d’Obscur
move-regain = Regain : { $points } Obscur pour { $points } Sang
move-sacrifice = Sacrifice : 1 Sang pour { $gain } Obscur
move-gain = Récupérer { $points } point d’Obscur
move-aid = Premiers soins pour { $who }
move-wound = Subir { $points } { $points ->
        [one] blessure
       *[other] blessures
    }
move-ritual = Rituel : payer { $points } Sang
move-heal = Récupérer { $points } point de Sang
button-details = Détails
button-to-sheet = ‹ Feuille
button-dossier = Dossier
button-routine = Routine ou Imago…
button-new-magister = Nouveau Magister
form-routine = Routine ou Imago : { $who }
field-routine = Ce qui se produit
hint-routine = Ceux qui voient ce salon le liront.
routine-cost = { $points ->
        [0] Aucun point
        [one] 1 point
       *[other] { $points } points
    }
entry-routine = { $who } use de magie, sans Obscur
refusal-routine-needs-words = Sans dépense d’Obscur, dites ce qui se produit, dans le formulaire ou dans l’option `reason` de `/obscur spend`.

## Where to start

cmd-magister = Ouvrir votre feuille, ou créer votre Magister
which-role = Cette Loge n’a pas encore d’Orator, et vous gérez le serveur. Venez-vous mener la partie, ou jouer ?
button-to-lead = Mener la partie
button-to-play = Créer mon Magister
