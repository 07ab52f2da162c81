## Buttons and menus. The game's own are the same in every language, so that a table can name them.

button-obscur = +1 Obscur
button-settle = Accept
button-confirm = Confirm
button-riposte = Fight back
button-decline = Don’t fight back
button-join = Join
button-my-dice = My dice
button-tiebreak = Break the tie
button-damage = Damage
button-apply = Apply
button-apply-fatal = Apply (fatal wound)
button-again = New exchange
button-see = View
button-reveal = Reveal
button-throw = Roll
button-points = Points
button-dilemme = Dilemme
button-endure = Endurer/4
button-my-sheet = My sheet
button-difficulty = Difficulty…
button-orator = Orator…
button-cancel = Cancel
button-close = Close
button-no-damage = No damage
button-refuse = Refuse
button-npcs = NPCs…
button-weapon = Other weapon…
button-full-force = Full force
button-longer = 10 s more
button-adjust = Adjust…
button-random = Random
button-finish = Finish
button-save = Save
button-abandon = Discard
button-learn = New Spécialité…
button-live = Keep live
button-still = Stop updating
button-previous = ‹ Previous
button-next = Next ›
button-older = ‹ Older
button-newer = Newer ›
menu-speciality = Reroll with a Spécialité
menu-throw-obscur = Roll, spending Obscur
menu-longer-obscur = 10 s more, spending Obscur
menu-evolve = Buy a level
menu-reopen = Post a waiting card again
menu-topic = Other topics
obscur-points = { $points } { $points ->
        [one] point
       *[other] points
    } of Obscur

## Any card

waiting-for = Waiting for **{ $who }**
orator-panel = **Card no. { $number }**: the Orator’s controls
orator-panel-empty = Card no. { $number } needs nothing more from the Orator.
card-undone = This action was undone.
noted = Noted.
page = Page { $page } of { $pages }
pick-character = For which Magister?
secret-gauges = **Secret action**
form-too-late = The form took too long to open. Press the button again.
reply-lost = The reply could not be shown. `/journal show` tells whether the action counted.

## Confirmations

confirm-done = Confirmed.
confirm-dropped = Dropped: nothing has changed.
confirm-too-late = Things have changed since, and nothing was done. Start again.
confirm-last-obscur = This is **{ $who }**’s last point of Obscur: once the action resolves, they fall unconscious.
confirm-last-pledged = **{ $who }** would be left with { $left } Obscur, and has { $points } pledged: the pledge will take the last point, and they will then fall unconscious.
confirm-death = **{ $who }** is already at Sang 0: this wound will kill.
confirm-delete = Delete **{ $who }**? Only an Orator can take it back, with `/undo`.
confirm-leftovers = Still to spend: { $aptitudes ->
        [0] { "" }
        [one] 1 Aptitude point
       *[other] { $aptitudes } Aptitude points
    }{ $atouts ->
        [0] { "" }
       *[other] { $aptitudes ->
            [0] { "" }
           *[other] { " " }and{ " " }
        }{ $atouts } Atout { $atouts ->
            [one] point
           *[other] points
        }
    }. What is not spent will be lost. Finish anyway?
confirm-bind = **{ $loge }** has already played in { $channel }. It keeps its Magisters and its journal, but they will no longer be reached from there.

## Rolls

result = { $verdict } · { $successes }/{ $needed }
result-open = { $successes } { $successes ->
        [one] success
       *[other] successes
    }
dice-none = No dice thrown
dice-bought = { $dice } · **+{ $bought }** Obscur
dice-certain = Succeeds outright, with no dice.
dice-easy = An easy action: no roll.
dice-impossible = An impossible action: dice cannot help.
dice-pushed = Ruling: with more than 4 successes needed, the action fails outright.
npc-subject = { $level } · { $aptitude }
atout-subject = Atout { $name }
secret-roll-hidden = Secret roll
secret-stub = **{ $who }** makes a secret roll.
ask = Roll requested: { $subject }
ask-secret = Secret roll requested: { $subject }
ask-rolled = **{ $who }** has rolled.
form-difficulty = Change the difficulty
field-difficulty = Difficulty
hint-difficulty = The same dice are judged again. Wounds add to it.
field-side = Difficulty for { $who }
hint-side = It replaces the penalty for being outnumbered. Wounds add to it.

## Confrontations

fight-challenge = Riposte or not?
fight-thrown = The dice are thrown
fight-nudge = The dice are thrown. Open yours, then press Accept.
pledge-unpaid = ⚠ Obscur pledged: { $pledged }. You can now pay only { $payable }, and the rest will not count.
fight-private = Your opponent cannot see these dice.
fight-pledge-due = Pledged Obscur is paid at the reveal.
fight-not-thrown = **{ $who }** has not thrown yet.
fight-revealed = The dice are revealed.
fight-deserted = Those this exchange was waiting for are gone. Reveal it without them?
damage-nudge = { $verdict }: damage is rolled on the result’s card.
entry-spared = { $who } forgoes the damage
fight-won = { $who } wins
fight-tied = A tie: { $who }
fight-missed = Nobody prevails
stance-waiting = may riposte with { $aptitude }
stance-passive = does not riposte
stance-settled = ready
stance-overwhelmed = stands no chance
margin = { $successes } { $successes ->
        [one] success
       *[other] successes
    }, margin +{ $margin }
margin-failed = { $successes } { $successes ->
        [one] success
       *[other] successes
    } of { $needed }, failed
outnumbered = against { $foes }
tie-broken = Tie broken by { $reason }.
tiebreak-margin = the better margin
tiebreak-speciality = the higher Spécialité
tiebreak-aptitude = the higher Aptitude
tiebreak-announcement = who announced first
pick-side = On which side?
join-side = With { $who }
pledged = { $who } pledges { $points ->
        [0] no
       *[other] { $points }
    } Obscur on this roll.
form-npcs = The NPCs in this exchange
field-level = Level
field-count = How many
field-aptitude = Aptitude
field-weapon = Weapon
field-other-weapon = Or another weapon
field-target = Target
hint-typed-weapon = Its name in the table, or its damage: 3D 1R
hint-full-force = From 4D, Forcer adds rerolls, up to 3R in all.
refusal-confrontation-difficulty = A confrontation’s difficulty applies to both sides, and runs from 1 to 4. To hinder only one, use cover, or the card’s Difficulty button.
refusal-odds-opponent-down = **{ $who }** cannot riposte ({ $state }). Without the `against` option, `/odds` gives your chance to hit.
refusal-damage-first = **{ $who }** must first roll damage, or give it up. An Orator can do so instead.
weapon-in-hand = Weapon: { $name }, { $dice }D { $rerolls }R

## Damage, hazards, first aid and agony

wounds = { $wounds ->
        [0] No wound
       *[other] { $wounds } { $wounds ->
            [one] wound
           *[other] wounds
        }
    }
scratch = A scratch, which costs no Sang.
applied = Applied
weapon-unlisted = Unlisted weapon
weapon-full-force = { $weapon }, at full force
cause-fall = { $metres } m fall
cause-fire = { $size }
cause-run-over = Collision on foot: { $vehicle }
cause-crash = Collision at { $speed } km/h: { $vehicle }
cause-asphyxia = Asphyxia
cause-since = { $cause }, after { $seconds } s
hazard-avoided = No damage
hazard-no-save = No roll can avoid this damage.
hazard-risk = Failing { $subject } means { $damage } of damage.
aid-worked = First aid gives { $who } 1 Sang back.
aid-failed = First aid does nothing for { $who }.
agony-subject = Agony, Endurer
agony-left = { $left ->
        [0] Last chance
       *[other] { $left } { $left ->
            [one] attempt
           *[other] attempts
        } left
    }
agony-rule = { $attempts } × 10 s of agony. A successful Endurer/4 roll or `/sang aid` ends it; otherwise it is death.
agony-elsewhere = The agony of { $who } goes on, on another card.
agony-over = { $who }’s agony is over.

## Approvals and awards

approval-hint = It stands unless the Orator refuses it.
secret-fields = In secret: { $fields }
over-budget = ⚠ This sheet exceeds the creation budgets.
agony-on-import = `/roll endurer` opens the agony card.
award-title = End of scenario { $scenario }
award-offered = **{ $who }** · { $points } { $points ->
        [one] point
       *[other] points
    }
award-rule = Dilemme: give up these points to raise both your Obscur and its maximum by 1.
award-spend = Spend the points with `/evolve`.
form-adjust = Adjust an award
field-points = Évolution points
