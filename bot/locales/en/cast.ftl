## The Orator's NPCs

cmd-cast = The cast: the Orator’s NPCs
cmd-cast-add = Orator: prepare an NPC, in private
cmd-cast-list = The NPCs; a player sees only those who have appeared
cmd-cast-edit = Orator: edit an NPC, or clear its wounds
cmd-cast-remove = Orator: take an NPC out of the cast
opt-cast-add-name = The NPC’s name
opt-cast-edit-name = The NPC’s name
opt-cast-remove-name = The NPC’s name
opt-cast-add-sang = The wounds that put it out; by default 2, 4 or 6, by its level
opt-cast-add-note = A reminder, which only Orators read
opt-cast-add-portrait = The https link of a picture
entry-cast-added = { $who } joins the cast
entry-cast-edited = { $who } · NPC changed
entry-cast-healed = { $who } has no wounds left
entry-cast-removed = { $who } leaves the cast
cast-title = Cast · { $count } { $count ->
        [one] NPC
       *[other] NPCs
    }
cast-empty = The cast is empty. Add an NPC with `/cast add`, or name one in `/npc` or `/fight start`.
cast-unmet = You know of no NPC for now.
cast-unseen = yet to appear
cast-usage = Its name is enough in `/npc` and `/fight start`. `/dossier` describes and reveals it.
button-edit-npc = Edit…
button-clear-wounds = Clear its wounds
field-npc-note = Note, for Orators
field-npc-portrait = Portrait (https link)
hint-npc = `/cast list` shows the cast.
hint-level-or-npc = Give a level (weak, average, strong, too powerful), or a name from `/cast list`.
refusal-npc-named-like-a-level = “{ $name }” would be read as a level. Pick another name.
refusal-cast-full = The cast already holds { $most } NPCs. Take one out with `/cast remove`.
refusal-npc-in-a-fight = { $who } is in a fight. End it first, with `/fight end`.
refusal-npc-gone = That NPC is no longer in the cast. `/cast list` shows those who are.
refusal-npc-unchanged = That NPC already has those values: nothing changed.
refusal-npc-in-several-fights = Several fights have a **{ $who }**. Type the command in the channel of the one you mean.
which-npc-level = What level is **{ $who }**? It will be kept.
refusal-npc-has-no-level = **{ $who }** has no level yet. The Orator sets it with `/cast edit`.
opt-cast-add-level = Its level; if left out, it is asked at its first roll
opt-cast-add-description = What players will read, once you reveal it from /dossier
opt-cast-add-image = Its portrait: a photo or a drawing
no-level-yet = No level yet
refusal-npc-exists = The cast already has an NPC called “{ $name }”. Pick another name, or open that one in `/dossier`.
refusal-npc-is-fighting = **{ $who }** is in a fight. Rename them from the fight’s card, with **Orator…**.
