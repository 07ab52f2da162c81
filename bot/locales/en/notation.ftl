## What is typed for a roll, a height or a hazard

refusal-roll-notation = That is not ORDO’s notation. Write `Percevoir`, `Percevoir/2` with a difficulty, or `4D 2R` for four six-sided dice and two rerolls. Nothing is added to the dice, and a note follows a `#`.
refusal-option-not-here = This command does not read `{ $option }` there: take it out of the text.
refusal-option-twice = Two different values are given for `{ $option }`: keep one.
refusal-not-a-height = Give the height in metres, with two decimals at most: `6` or `4.5`.
hint-fire = Choose torch, campfire, molotov or blaze.
hint-vehicle = Choose bicycle, motorbike, car, bus or lorry.

## A mention in someone’s text, where Discord cannot draw it

mentioned-member = @member
mentioned-role = @role
mentioned-channel = #channel
refusal-rerolls-on-aptitude = An Aptitude has no rerolls of its own. Name the Spécialité that gives them, or write only the dice: `4D 2R`.
refusal-other-damage = The table says { $weapon }. Write its name alone, or only the damage that you want: `3D 1R`.
refusal-other-npc-dice = An NPC’s level sets its dice: { $level }. Write the level alone; for other dice, use `/roll`.
refusal-other-atout-level = { $name } rolls { $dice }D { $level }R. Write the Atout’s name alone, or use `/roll` for other dice.
