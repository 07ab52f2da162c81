## Commands

cmd-note = Write in the story: for the table, for some Magisters, or for later
opt-note-text = A clue, an event, a line to remember
opt-note-to = The only Magisters who may read it, separated by commas, or Orator
opt-note-secret = Keep it to yourself and the Orators until you reveal it
opt-only = story: the story, with no dice. secrets: what you have yet to reveal
opt-journal-export-format = markdown: the whole journal. pdf: the story, as a book to print
opt-summary = The séance in a few words, recalled as the next one opens
opt-bond = Why these Magisters act together; a lone dash clears it
opt-ask-who = The Magisters who roll, separated by commas; by default, those present
opt-ask-note = What the roll is for, which everyone sees
opt-reserve = Orator: keep the sheet in reserve, unseen by the players
cmd-character-offer = Orator: offer the table a sheet in reserve
opt-character-offer-character = The sheet in reserve
opt-sang-aid-atout = The Atout who gives the aid in your place; it is their roll for the séance

## Notes

story-note = Note no. { $number }
action-note-revealed = Note no. { $number } revealed
entry-note-corrected = Note no. { $number } edited
entry-note-withdrawn = Note no. { $number } withdrawn
note-quoted = “{ $text }”
note-by = Written by { $member }
note-for = for { $who }
note-waiting = not yet revealed
card-note = Note
note-heading-for = Note for { $who }
note-secret = Secret note
note-prepared-for = Secret note, prepared for { $who }
note-reveal-hint = **Reveal** posts it in this channel. To reveal it elsewhere: `/dossier`
note-give-hint = **Reveal** gives it only to those it is for. This channel will see just who they are.
note-not-shared = Nothing was shared: this note has been corrected since. Read it, then try again.
note-withdrawn = This note was withdrawn.
note-erased = This note has been erased.
whole-table = The whole table
button-reveal-to = Reveal to…
button-correct-note = Edit…
button-withdraw-note = Withdraw
form-note-correction = Edit the note
form-note-readers = Reveal the note
field-note-text = Text
hint-note-shared = If this note was shared, its public copy changes too.
field-readers = To whom?
refusal-note-empty = This note is empty. Write at least a word in it.
refusal-note-not-for-you = This note is not addressed to any of your Magisters.
refusal-note-before-loan = This note dates from before the loan: ask whoever lent you this Magister.
refusal-note-not-yours = Only this note’s author and the Orators can do that.
refusal-note-author-only = Only its author can edit this note. You can withdraw it, or write another with `/note`.
refusal-note-no-readers = Pick the whole table, or a Magister who has not read it yet.
refusal-note-reader-gone = One of the ticked Magisters is no longer in play, and nothing was revealed. Open the form again to choose anew.
refusal-passage-too-long = This text is over { $most } characters. Shorten it.

## Recaps

story-summary = “{ $text }”
story-summarised = Summary of the séance
entry-recap-corrected = Summary no. { $number } edited
entry-recap-withdrawn = Summary no. { $number } withdrawn
form-recap-correction = Edit the summary
refusal-summary-too-late =
    This séance is already over. To give it this summary, reopen it with `/undo entry:{ $number }`, then run the command again.
    “{ $text }”
story-fight-over = A fight against { $theirs }, ended in tour { $tours }
story-fight-hurt = { $fight } · Sang lost: { $who }
story-fight-begun = A fight against { $theirs }
story-fight-unfinished = A fight against { $theirs }, unfinished
story-attack = { $attackers } { $count ->
        [one] attacks
       *[other] attack
    } { $defenders }
sang-regained = Sang fell to { $lowest }, back to { $after }/6
story-survived = { $who } survives the agony.
story-left-dying = { $who } leaves the story in mid-agony.
story-saved = { $who } survives the agony, thanks to { $healer }.
arrivals = { $who } { $count ->
        [one] joins
       *[other] join
    } the Loge
recap-previously = Previously…
recap-empty = Nothing of note in the journal. Use `/note` for what should be remembered.
recap-abridged = The whole story: `/journal show only:story seance:{ $seance }`
recap-ended = Séance { $seance } was still open, and has ended.

## The bond

bond-question = Why do these Magisters act together?
bond-hint = Decide it together before you play; the Orator writes the answer.
button-bond = Their bond…
form-bond = The Loge’s bond
field-bond = Their bond
setting-bond = Bond: { $text }
setting-no-bond = Bond: none

## The time zone

opt-timezone = The time zone of the dates in exports, or a city; a lone dash goes back to the bot’s
setting-timezone = Time zone: { $zone }
setting-host-timezone = Time zone: the bot’s
hint-zone = Among the suggestions, pick a large city on the same time as you, such as Europe/London.

## Reading

journal-story = The story
journal-secrets = To reveal
journal-story-empty = The story is yet to be written: start it with `/note`.
journal-secrets-empty = You have nothing to reveal among your rolls and notes.
menu-whole-entry = Read in full…
menu-summaries = Edit a summary…
menu-secrets = Open to reveal…
book-ready = The chronicle, to print. It holds the secret notes that you can read: look it over before you share it.
book-prologue = Prologue
book-player = Played by { $member }
book-dead = † Died
refusal-book-too-large = This chronicle is too long for one book. Pick a `seance`, a `character`, or the `markdown` format.

## Rolls that are asked for, and first aid by an Atout

confided = { $facts }
ask-speciality = { $aptitude } ({ $name })
ask-unanswered = No answer from **{ $who }**
entry-ask-closed = Requested roll closed: { $subject }
refusal-not-asked = This roll is asked only of { $who }. To roll all the same, use `/roll`.
refusal-ask-unable = { $who } is in no state to roll. Ask again without them.
refusal-aid-atout-alone = An Atout rolls its own dice: leave out `speciality` and `obscur`.

## The reserve

entry-reserved = { $who } is in reserve
reserve-hint = Players cannot see this sheet. `/character offer` shows it to the table.
entry-offered = The Orator offers { $who } to the table
entry-taken = { $who } joins the Loge: { $member } takes the sheet
in-reserve = in reserve
reserve-suffix = (reserve)
card-offer = Sheet on offer
offer-hint = This sheet is waiting for someone to play it.
offer-withdrawn = { $who }’s sheet is no longer on offer.
button-take = Take
button-withdraw-offer = Withdraw the offer
hint-reserve = `/character list` shows the sheets in reserve.
refusal-reserve-empty = No sheet is in reserve. Prepare one with the `reserve` option of `/character create` or `/character import`.
refusal-reserve-name-taken = A Magister in play is already called { $name }. The Orator can rename the sheet in reserve with `/character edit`.
refusal-offer-taken = Someone took { $who } before you. The Orator can offer another sheet.
refusal-offer-gone = This sheet is no longer in reserve. The Orator can offer another.
refusal-no-secret-there = There is nothing left to reveal there. Run `/journal show only:secrets` again.
