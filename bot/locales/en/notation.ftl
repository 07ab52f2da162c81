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
other-figures = “{ $typed }”: dice and rerolls come from the sheet, or from an NPC’s level. To roll others, write only the dice: `4D 2R`.
refusal-other-figures = “{ $typed }”: dice and rerolls come from the sheet, or from an NPC’s level. To roll others, write only the dice: `4D 2R`.
refusal-other-damage = The table says { $weapon }. Write its name alone, or only the damage that you want: `3D 1R`.
refusal-other-npc-dice = An NPC’s level sets its dice: { $level }. Write the level alone; for other dice, use `/roll`.
refusal-other-atout-level = { $name } rolls { $dice }D { $level }R. Write the Atout’s name alone, or use `/roll` for other dice.

## An option left inside a text

typed-option = Your text holds “{ $typed }”. Is that an option of the command? Nothing has been sent yet.
typed-option-unusable = Your text holds “{ $typed }”, which looks like an option of the command, but cannot apply. Nothing has been sent yet.
typed-option-secrecy = Your text holds “{ $typed }”, but this command has no such option: the text would not be hidden. Nothing has been sent yet. For a secret, use `/note`.
typed-option-in-form = Your text holds “{ $typed }”, but those words hide nothing in a form: the whole table would read it. Send it anyway?
typed-option-ending = Your text opens with the `{ $option }` option. Where does it end? The rest will be the text. Nothing has been sent yet.
typed-as-options = Apply { $applied }
typed-as-text = Keep as text
refusal-only-options = Nothing is left in `{ $option }` once the options are taken out. Write the text first, then the options.
refusal-option-in-text = A text holds `{ $option }:`, which is an option of this command: take it out, or give that option apart.

## A portrait that Discord would not show

refusal-not-a-picture = { $why } Upload the picture itself instead, with the `image` option or in the form: I will keep it.
link-to-page = This link seems to lead to a page, not to the picture itself.
link-to-message = This link leads to a Discord message, not to its picture.
link-ephemeral = This link leads to a temporary file, which Discord will delete.
portrait-left-out = The sheet is imported without its portrait, which `/character edit` can add.
