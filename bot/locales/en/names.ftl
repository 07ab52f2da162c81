## Which one?

which-name = “{ $typed }”: who do you mean?
which-thing = “{ $typed }”: which do you mean?
which-near = There is no “{ $typed }”. Did you mean…
which-ignoring = { $question } Only your choice will count. Words ignored: “{ $ignored }”.
which-ignoring-secrecy = { $question } Only your choice will count. Words ignored: “{ $ignored }”. They make nothing secret: what is public stays public.
which-option = { $name }
which-done = → { $option }
refusal-one-of-several = Nothing has changed, for anyone. **{ $who }** · { $why }

## One name, one NPC

which-npc-out = **{ $who }** is out of the fight. Brought back wounded, this NPC falls at the next wound.
which-npc-unknown = The name of **{ $who }** is not known here yet. Is that the NPC you mean?
which-npc-left = **{ $who }** has left this fight.
which-npc-there = **{ $who }** is already in this fight.
button-new-npc = New NPC: { $name }
button-another-npc = Another { $name }
button-npc-back = Bring back
button-npc-back-wounded = Bring back wounded
button-npc-back-healed = Bring back healed
button-whole-group = All ({ $count })
confirm-cast-again = **{ $who }** is already in the cast. Give this NPC these values? The rest is kept.
confirm-portrait = Those who know { $names } will see { $count ->
        [one] this portrait
       *[other] these portraits
    } at once. A picture to keep secret belongs in the Orator’s part. Go on?
confirm-npc-out = **{ $who }** is out of the fight. Roll the damage anyway?
refusal-rest-npc = **{ $who }** is an NPC, and `/rest` is only for Magisters. Heal an NPC’s wounds with `/sang heal`.
confirm-rest-in-peril = A confrontation, damage, a hazard or first aid is still undecided for **{ $who }**. Rest anyway?
confirm-rest-in-fight = { $count ->
        [one] **{ $who }** is in the middle of a fight. Rest anyway?
       *[other] **{ $who }** are in the middle of a fight. Rest anyway?
    }
confirm-npc-named = { $count ->
        [one] **{ $who }** is not known here yet. Give that name to the table?
       *[other] **{ $who }** are not known here yet. Give those names to the table?
    }
npc-wounds-now = { $wounds ->
        [0] No wounds left.
        [one] 1 wound in all.
       *[other] { $wounds } wounds in all.
    }
npc-up-again = { $who } is up again.
cast-model = a group’s model
refusal-npc-is-a-model = **{ $who }** is a group’s model, and takes no wounds. To hit its members, put them in a fight with `/fight start`.
refusal-npc-unhurt = **{ $who }** has no wounds.
refusal-npc-has-no-obscur = An NPC has no Obscur to spend.
refusal-several-npcs-against-several = For several against several, open a fight with `/fight start`.

## Options that take several names

-several-magisters = A Magister other than your own, or several: Livia, Marc
-magisters-or-npcs = One or more Magisters; for the Orator, NPCs too
opt-obscur-spend-character = { -several-magisters }
opt-obscur-gain-character = { -several-magisters }
opt-obscur-regain-character = { -several-magisters }
opt-obscur-sacrifice-character = { -several-magisters }
opt-sang-ritual-character = { -several-magisters }
opt-sang-wound-character = { -magisters-or-npcs }
opt-sang-heal-character = { -magisters-or-npcs }
opt-hazard-fall-character = { -magisters-or-npcs }
opt-hazard-fire-character = { -magisters-or-npcs }
opt-hazard-collision-character = { -magisters-or-npcs }
opt-hazard-asphyxia-character = { -magisters-or-npcs }
