## What a fight refuses

refusal-engagement-one-sided = An engagement sets one side against the other: pick at least one fighter from each.
refusal-already-engaged = You already have a foe. To relieve a friend, pick **Help a friend**.
refusal-must-flee = Nobody stands back with a foe in front of them: pick **Flee**.
refusal-tour-played = That fighter has already acted in this tour, and plays again in the next.
refusal-fight-too-many-magisters = A fight holds { $most } Magisters at most. Name them with `who`, and open another fight in a thread for the rest.
refusal-fight-too-many-npcs = A fight holds { $most } NPCs at most, counting those who fell. Open another fight in a thread for the rest.
refusal-npc-sang = An NPC’s Sang runs from 1 to { $most }.
refusal-fight-open = A fight is already open here. `/fight show` posts it again, and `/fight end` closes it.
refusal-undo-second-fight = Undoing no. { $number } would bring a fight back where another is open. Close that one first with `/fight end`.
refusal-no-fight-here = No fight is open in this channel or thread. The Orator opens one with `/fight start`. To go on here with a fight begun elsewhere, post it again from `/loge show`.
refusal-fight-needs-magisters = No Magister is fit to fight. Name some with `who`, or make one with `/character create`.
refusal-foe-unread = I do not understand “{ $typed }”. For each group, give a count, a name, a level (weak, average, strong, too powerful) and a weapon: `6 Thug weak bat, Viktor strong dagger`. The count and the weapon can be left out.
refusal-foes-run-on = “{ $typed }” has two levels. Part the groups with commas: `6 Thug weak bat, Viktor strong dagger`. If it really is one name, write it down first with `/cast add`.
refusal-foe-misspelt = “{ $typed }” has no level, and is not in your cast. Did you mean { $suggestions }? If not, add weak, average or strong.
refusal-already-fighting = **{ $who }** is already in this fight, where no two fighters share a name.
refusal-not-in-the-fight = You have no Magister in this fight. To enter it, pick **Rejoindre** in the menu.
refusal-nobody-to-play = No Magister has that choice to make just now.
refusal-put-out = The Orator put **{ $who }** out of the fight, and only an Orator brings them back.
refusal-waiting-for-ally = The dice are waiting for an ally. **Go on without waiting** throws them anyway.
refusal-strike-first = Press **Frapper** first: only someone who has can go on without an ally.
refusal-answer-first = Only an ally who has answered, or an Orator, can go on without waiting.
refusal-agony-next-tour = In a fight, **{ $who }** gets one agony roll each tour. The next comes with the next tour, which the Orator can open.
refusal-no-foe-to-take = Every other foe has already rolled this tour.
refusal-foe-moved-on = The fight has moved on, and that choice is no longer open. Use the menu again to see what is.
refusal-one-foe-only = It takes several foes to pick a target.
refusal-nobody-to-treat = Nobody in this fight has a fresh wound to treat.
refusal-nobody-to-finish = It takes an unconscious Magister, and a foe who has yet to throw in this tour.
refusal-nothing-picked = Nothing changed: pick whom to change, and how.
refusal-nothing-to-settle = This exchange waits only for { $who }.
refusal-leave-after-answering = The challenge stands: answer it first, if only to do nothing, and then leave.
refusal-two-attackers = A blow has one attacker: keep `character` for a Magister, or `attacker` for an NPC.
refusal-too-many-targets = Give 1 to { $most } targets, separated by commas.
refusal-surprise-needs-against = `surprise` and `cover` are for a confrontation: add `against`.
hint-target = Name a Magister, or an NPC who has appeared. Separate several targets with commas.

## Commands

cmd-fight = Run a fight between groups
cmd-fight-start = Orator: open the fight of this channel or thread
cmd-fight-show = Post the fight’s card again
cmd-fight-end = Orator: close the fight, and say who was hurt
opt-foes = The foes: 6 Thug weak bat, Viktor strong dagger
opt-fight-start-who = The Magisters, separated by commas; by default, each player’s active one
opt-surprise = The side that does not riposte at first: foes (the NPCs) or magisters
opt-fight-start-cover = The difficulty of hitting the foes (5: impossible)
opt-npc-cover = The difficulty of hitting the NPCs (5: impossible)
opt-npc-level = A level (weak, average, strong, too powerful), or an NPC of the cast
opt-damage-target = The Magisters or NPCs who are hit, separated by commas
opt-attacker = Orator: the NPC who strikes

## The journal

entry-fight-start = A fight against { $theirs }
fight-joined-by = Taking part: { $ours }
entry-tour = Tour { $tour }
entry-engagement = Tour { $tour } · { $attackers } against { $defenders }
entry-ready = { $who } is ready to strike
entry-fleeing = { $who } is ready to flee
entry-no-foe = { $who } has nobody left to strike in this tour
entry-without = Play goes on without { $who }
entry-stood-back = { $who } stands back
entry-entered = { $who } enters the fight
entry-drew-off = { $who } draws off { $foe }
entry-took-on = { $who } takes on { $foe }
entry-spell = { $who } casts a spell, and does not riposte
entry-armed = { $who } · { $weapon } · { $aptitude }
entry-aimed = { $who } aims at: { $target }
entry-reinforced = Reinforcements: { $who }
entry-paired = { $ours } facing { $theirs }
entry-npcs-changed = The Orator changes { $who }
entry-difficulties = The Orator changes the cover or difficulty of { $who }
entry-numbers-on = Being outnumbered counts again.
entry-numbers-off = Being outnumbered no longer counts.
entry-put-out = Out of the fight: { $who }
entry-put-back = Back in the fight: { $who }
entry-throw-all = The Orator rolls the rest of tour { $tour }
entry-tour-closed = The Orator closes tour { $tour }
entry-blow-waived = The Orator spares { $who }
entry-left = { $who } leaves the confrontation
entry-no-contest = { $who } lets it go
entry-damage-to = Damage to { $target } · { $weapon }
now-out = { $who } is out of the fight.
story-fight-end = A fight against { $theirs }, ended in tour { $tours }. { $result }
story-fight-toll = In the fight · { $toll }
fight-result-won = The Magisters win
fight-result-lost = The foes hold the field
fight-result-over = The fight breaks off
fight-hurt = Hurt: { $who }
fight-out = Out: { $who }
fight-fled = Fled: { $who }
fight-unhurt = Nobody was hurt.
npc-hurt = { $who } ({ $wounds } { $wounds ->
        [one] wound
       *[other] wounds
    })
npc-group = { $who } × { $count }

## Cards

card-combat = Fight
card-tour = Fight tour
card-clash = Exchange
fight-title = Fight · Tour { $tour }
fight-ended = Fight ended in tour { $tours }
fight-free = Unopposed
fight-escaped = { $who } { $count ->
        [one] gets
       *[other] get
    } away
surprise-foes = The foes are surprised
surprise-magisters = The Magisters are surprised
to-act = Yet to act: **{ $who }**
to-settle = Exchange to settle: **{ $who }**
move-ready = waiting for an ally
move-busy = does not riposte
move-skipped = sits this tour out
presence-back = stands back
presence-fled = has fled
presence-out = put out
state-out = Out of the fight
gauge-wounds = Wounds
npc-ally = with the Magisters
fighter-gone = sheet deleted
versus = against
at-full-force = full force
aiming-at = target: { $who }
pledge-of = { $points } Obscur
fleeing = tries to flee
covered = cover { $cover }
hindered = difficulty { $difficulty }
clash-so-far = { $verdict } (for now)
clash-open = A Spécialité or some Obscur can still change this result.
contest-challenge = Who will prevail?
ambush-challenge = A surprise attack
stance-invited = can answer with { $aptitude }
stance-ambushing = can strike with { $aptitude }
stance-abstains = lets it go
stance-unchosen = the Orator picks who answers
score = Exchanges won: { $facts }
side-score = { $who } (**{ $won }**)
pick-answerer = Who answers this challenge?
confirm-no-damage = **{ $who }** has not rolled damage. Go on to the next exchange, and give it up?

## Buttons and menus

button-strike = Frapper
button-accept = Relever le défi
button-abstain = Laisser faire
button-hold = Hold back
button-without = Go on without waiting
button-next-tour = Next tour
button-end-fight = End the fight
button-spare = Spare
menu-more = Other choices
choice-weapon = Change weapon…
choice-target = Pick a target…
choice-full-force = Strike at full force
choice-pledge = Pledge Obscur…
choice-help = Help a friend…
choice-aid = Give first aid…
choice-spell = Cast a spell…
choice-flee = Flee…
choice-join = Rejoindre
choice-back = Stand back
choice-my-dice = My pending exchange
choice-leave = Leave the confrontation
choice-prepare = Prepare the next exchange
choice-aptitude = With { $aptitude }
order-all = Roll the whole tour
order-close = End the tour
order-add = Reinforcements…
order-pair = Who faces whom…
order-npcs = Level or weapon…
order-cover = Cover or difficulty…
order-presence = Remove or bring back…
order-finish = Strike the fallen…
order-lift-numbers = Ignore outnumbering
order-weigh-numbers = Count outnumbering

## Forms

form-fight = Open a fight
form-weapon = Weapon · { $who }
form-target = Target · { $who }
form-pledge = Obscur · { $who }
form-help = Help a friend · { $who }
form-join = Join in · { $who }
form-flee = Flee · { $who }
form-aid = First aid · { $who }
form-spell = Spell · { $who }
field-who = Magisters
field-surprise = Surprise
field-foes-cover = The foes’ cover
field-cover = Cover
field-foe = Foe
field-patient = Whom to treat
field-effect = The intended effect
field-fighters = Fighters
field-npc-side = These NPCs’ side
field-out = Put out of the fight
field-back = Bring back in
field-contact-weapon = Contact weapon
field-ranged-weapon = Or ranged weapon
field-way = Aptitude and Spécialité
field-force = Force of the blows
field-npc-side-difficulty = Difficulty for the NPCs
force-usual = Usual force
side-foes = Foes
side-magisters = The Magisters’ side
cover-none = None
difficulty-usual = As outnumbering sets it
target-most-wounded = The most wounded foe
facing = { $who }, facing { $foes }
hint-foes = Count, name, level, weapon: 6 Thug weak bat, Viktor strong dagger
hint-who = Separated by commas. Leave empty for each player’s active one.
hint-pledge = Each point adds a success to the next throw, and is paid then.
hint-flee = A tie is enough to get away. A foe who wins hits.
hint-no-riposte = It takes the whole tour, with no riposte.
hint-spell = What the Orator asks. A plausible routine is free.
hint-help = It turns on you. Then press Frapper.
hint-join = Then press Frapper.
hint-cover = The difficulty of hitting them.
hint-way = Leave empty for the weapon’s Aptitude. Agir dodges, and deals no damage.
hint-npc-name = A name from the cast is enough.
hint-npc-level = By default its level in the cast, or else average.
hint-npc-aptitude = By default, that of the weapon or of the challenge.
hint-npc-sang = The wounds that put it out. By default 2, 4 or 6.
choice-points = Pledge { $points } Obscur
sang-since = Sang { $after }/6, from { $before } at the start
level-faible = weak
level-moyen = average
level-fort = strong
level-trop-puissant = too powerful
