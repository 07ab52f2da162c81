## A list of foes to correct

foe-list = Is this right?
foe-list-answer = this list
card-foe-list = List of foes
foe-row-no-count = × **how many?**
foe-row-no-level = **which level?**
foe-row-removed = removed
foe-row-unread = Left aside: “{ $typed }”
foe-row-repeated = Named above: if it is the same NPC, remove one of the lines. Otherwise they will be numbered namesakes.
foe-count = Number
foe-remove = Remove this group
foe-other-row = Correct another group
button-foe-name = Add to the name
refusal-foe-level-missing = **{ $name }** has no level yet: pick it in the list, then confirm.
refusal-foe-count-missing = **{ $name }** has no number yet: pick it in the list, then confirm.
refusal-foe-list-long = This list is too long. For each group, keep: number, name, level and weapon.
refusal-foe-list-empty = Every group is removed: give one of them a number again, or cancel.
