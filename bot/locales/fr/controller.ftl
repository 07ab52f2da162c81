## The sheet as the place to play from

button-show-table = Montrer à la table
button-evolve = Évoluer
button-atout = Atout { $name } { $level }R
menu-atout = Solliciter un Atout
menu-other-sheet = Vos autres Magisters
sheet-asked = L’Orator vous demande un jet : **{ $subjects }**
sheet-no-longer-asked = Ce jet n’est plus attendu : rien n’a été lancé. Appuyez de nouveau pour lancer devant la table.
sheet-hint = Appuyez sur une Aptitude pour la lancer devant la table.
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
