## The sheet as the place to play from

button-show-table = Show the table
button-evolve = Evolve
button-atout = Atout { $name } { $level }R
menu-atout = Call on an Atout
menu-other-sheet = Your other Magisters
sheet-active-dead = { $who } is still your active Magister. To play another: `/character switch`.
sheet-asked-secretly = { $subject } (secret)
sheet-asked = To roll: **{ $subjects }**
sheet-no-longer-asked = That roll is no longer requested, so nothing was rolled. Press again to roll in front of the table.
sheet-request-gone = That roll is no longer requested, so nothing was rolled. Your sheet says what is still asked of you.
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
button-details = Details
button-to-sheet = ‹ Sheet
button-dossier = Dossier
button-routine = Routine or Imago…
button-new-magister = New Magister
form-routine = Routine or Imago: { $who }
field-routine = What happens
hint-routine = Those who can see this channel will read it.
routine-cost = { $points ->
        [0] No point
        [one] 1 point
       *[other] { $points } points
    }
entry-routine = { $who } works magic, for no Obscur
refusal-routine-needs-words = With no Obscur spent, say what happens, in the form or in the `reason` option of `/obscur spend`.

## Where to start

cmd-magister = Open your sheet, or create your Magister
which-role = This Loge has no Orator yet, and you manage the server. Are you here to run the game, or to play?
button-to-lead = Run the game
button-to-play = Create my Magister
