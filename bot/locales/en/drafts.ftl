## A draft’s questions

confirm-random = **Random** replaces the Aptitudes, Spécialités and Atouts already entered in this draft. Go on?
confirm-abandon = Everything in this draft will be lost. Discard it?
confirm-replace-draft = You already have a draft, which `/character create` reopens. Replace it with this file?
confirm-paste-over = The pasted text replaces what is already entered: { $fields }. Go on?
lost-unread = { $count ->
        [one] the piece left over
       *[other] the { $count } pieces left over
    }
ask-paste-lists = The pasted text overlaps what is already entered: { $fields }. Add to it, or replace it?
choice-paste-add = Add
choice-paste-replace = Replace
draft-conflicts = Some of what you changed also changed on the sheet while you were editing: { $conflicts }.
confirm-conflicts = The sheet changed while you were editing: { $conflicts }. Save your version over it?
conflict = { $what } (now { $now })
conflict-gone = { $what } (no longer on the sheet)

## Weapon, portrait and notes

section-extras = Weapon and portrait
field-notes = Notes
field-portrait = Portrait
hint-field-notes = Secret: equipment, rituals, lasting injuries
hint-field-weapon = Their usual weapon: knife, pistol… or its damage, 3D 1R
hint-field-portrait = Or else the https link of a picture
refusal-bad-link = A portrait is a picture’s link: it starts with `https://`, has no space, and is { $most } characters at most. Correct it, or leave the field empty.

## Lists of Spécialités and Atouts

refusal-unread-specialities = “{ $typed }” does not read as a Spécialité. Write `Escalade (Agir) 1R`, with quotes around a name that contains punctuation.
refusal-unread-atouts = “{ $typed }” does not read as an Atout. Write `Papa (Bibliothèque) 2R`, with quotes around a name that contains punctuation.
refusal-hidden-in-public = **{ $field }**: the whole table would read what is in a spoiler or struck out. Remove the signs, or move those words to your secret notes.
refusal-level-or-name = In **{ $name }**, the figure could be the level or the end of the name. Write the level with its R: `2R`.
refusal-learn-one = Spécialités are learnt one at a time, and start at 1R. The next levels are bought in the menu of `/evolve`.
refusal-two-aptitudes = The name and the menu give two different Aptitudes: keep one.

## Pasting and importing text

button-paste = Paste a sheet
field-sheet = Your sheet
hint-field-sheet = Text, or a spreadsheet’s cells. Name: Livia, Agir 3, Spécialités: Écoute 2R…
draft-unread = Left over
draft-unnamed = The text gives no name: choose one in **Identity**.
draft-warning = ⚠ **Over budget** ·
draft-over-budget = A sheet that has been played may exceed the budgets: you can finish, and the Orator will be told.
refusal-aptitudes-missing = { $count ->
        [one] The Aptitude { $aptitudes } is missing: choose its level
       *[other] The Aptitudes { $aptitudes } are missing: choose their levels
    } in **Aptitudes 1/2** or **Aptitudes 2/2**.
refusal-no-sheet-in-text = No sheet can be read in this text. Each value follows its label: `Name: Livia`, `Agir 3`, `Atouts: Papa (Bibliothèque) 2R`.
refusal-several-sheets = This text gives several names. Send one sheet at a time.
refusal-sheet-text-too-long = A sheet as text is { $most } characters at most: keep only the sheet.
refusal-pasted-json = This text is JSON. Save it as a file, and send it with `/character import`.
refusal-file-is-pdf = A PDF cannot be imported. To move a sheet, import the JSON that `/character export` gives.
refusal-file-is-office = This file comes from a spreadsheet or a word processor. Save it as `.csv` or `.txt`, or copy its content, then use **Paste a sheet** in `/character create`.
refusal-text-is-html = This is the code of a web page (HTML). Open the page in a browser, copy its text, then use **Paste a sheet** in `/character create`.
refusal-imported-name-taken = A Magister is already called **{ $name }** in this Loge. Run `/character import` again with the `name` option, to give it another name.
draft-unread-count = { $count ->
        [one] One piece is left over: it is shown below.
       *[other] { $count } pieces are left over: they are shown below.
    }
which-sheet = This table holds several characters. Which one do you want?
refusal-too-many-drafts = You already have { $most } drafts. Reopen one with `/character create`, to finish or discard it.

## What a pasted text leaves unsettled

draft-public = What the table will see
draft-secret = Secret: for you and the Orator
draft-guessed = This name is only a guess: check it in **Identity**.
draft-unread-hint = Whatever stays here goes to your secret notes.
button-tidy = Put away…
form-tidy = Put away
field-pieces = Pieces
field-place = Where to put them
place-public = { $field } · public
place-secret = { $field } · secret
place-nowhere = Nowhere: throw them away
menu-speciality-aptitude = Aptitude of { $name }…
doubt =
    { $doubt }
    { $question }
doubt-name = **{ $name }** is only a guess at the name.
doubt-figures = Some figures are left over, and will go to your notes: { $pieces }.
doubt-loge = This channel has passed to **{ $successor }**, but this sheet will join **{ $loge }**, where it was begun.
confirm-finish = Finish as it is?
refusal-no-piece-picked = Pick at least one piece to put away.
refusal-piece-needs-figure = For { $field }, pick a single piece that holds a single figure.
refusal-too-much-unread = Too much would be left over. Paste only the sheet, or first put away the draft’s own pieces.
refusal-unread-too-long = What is left over does not fit in your notes ({ $most } characters). With **Put away…**, move some pieces elsewhere, or throw some away.
