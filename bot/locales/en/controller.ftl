## The sheet as the place to play from

button-show-table = Show the table
button-evolve = Evolve
button-atout = Atout { $name } { $level }R
menu-atout = Call on an Atout
menu-other-sheet = Your other Magisters
sheet-asked = The Orator asks you to roll **{ $subjects }**
sheet-no-longer-asked = That roll is no longer requested, so nothing was rolled. Press again to roll in front of the table.
sheet-hint = Press an Aptitude to roll it in front of the table.
move-spend = Spend { $points } { $points ->
        [one] point
       *[other] points
    } of Obscur
move-regain = Regain: { $points } Obscur for { $points } Sang
move-sacrifice = Sacrifice: 1 Sang for { $gain } Obscur
move-gain = Recover { $points } point of Obscur
move-aid = First aid for { $who }
move-wound = Take { $points } { $points ->
        [one] wound
       *[other] wounds
    }
move-ritual = Ritual: pay { $points } Sang
move-heal = Recover { $points } point of Sang
