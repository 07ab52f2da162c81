## Undoing and redoing

entry-redone = No. { $number } restored: { $action }
redo-hint = -# A mistake? `/undo entry:{ $number }` brings it back.
action-revealed = the reveal of the secret roll
action-amended-speciality = the reroll on { $roll }
action-amended-obscur = the point of Obscur on { $roll }
action-amended-difficulty = the change of difficulty on { $roll }
roll-of = { $who }’s roll
a-roll = a roll
undone-was = It was { $action }.
action-exchange = the outcome of “{ $between }”
undo-with = And with it: { $action }
roll-stands = The roll itself stands, as it was before.
undo-left = { $who } leaves the Loge.
undo-back = { $who } is back in the Loge, with the same sheet.
undo-state = { $who }: { $before } → { $after }
refusal-undo-author-only = Undoing no. { $number } would bring back someone else’s words, which is for them alone to do. To undo another action, give its number, from `/journal show`.
refusal-undo-rewritten = That text has since been corrected or withdrawn (no. { $number }), and `/undo` brings back nobody else’s words. If it still shows, it can be withdrawn from its card.
refusal-undo-taken-by-orator = An Orator withdrew your note, and `/undo` does not bring it back. Here is its text, should you want to write another with `/note`: { $text }

## Questions

confirm-removal = **{ $who }** will leave the Loge, with everything gained in play. An Orator can bring the sheet back with `/undo`.
confirm-replace-words = While your form was open, another Orator wrote there: “{ $text }”. Replace it with your text?
confirm-agony = **{ $who }** will fall to 0 Sang and be in agony. Only an Orator can take that back.
confirm-dilemme = **{ $who }** gives up { $points } Évolution { $points ->
        [one] point
       *[other] points
    } for 1 more point of Obscur. Only an Orator can take that choice back.
confirm-scenario-again = Scenario { $scenario } has only just ended. End another, and offer everyone { $points } more { $points ->
        [one] point
       *[other] points
    }? To change an award, use **Orator…** on its card instead.
confirm-scenario-unclaimed = The end of scenario { $scenario } still awaits some choices. End another, and offer everyone { $points } more { $points ->
        [one] point
       *[other] points
    }? To change an award, use **Orator…** on its card instead.
ask-atout-loss = **{ $who }** has less in Atouts than before: { $names }. A **loss** enters the story, and frees { $points } { $points ->
        [one] point
       *[other] points
    } for `/atout add`. A **correction** changes only the sheet.
choice-atout-loss = Lost in play
choice-atout-correction = Just a correction
confirm-loan-revived = **{ $who }** would be on loan to { $member } again, who could then read any note given to that Magister meanwhile. Go on?
confirm-undo-past = No. { $number } ({ $action }) belongs to a séance that is over. Undo it all the same?
confirm-redo-past = No. { $number } ({ $action }) belongs to a séance that is over. Restore it all the same?

## Forms that change nothing

button-moved-on = This button changed nothing: its card has moved on. The card shows how things stand.
form-undone = This form changed nothing: the action behind its card was undone while it was open. Run the command again.
form-closed = This form changed nothing: its card was closed while it was open. Run the command again.
form-moved-on = This form changed nothing: its card has moved on since you opened it, or already had those values. The card shows how things stand.
form-typed = What you wrote, to copy:

## Awards

entry-award-closed = The points for scenario { $scenario } are handed out
