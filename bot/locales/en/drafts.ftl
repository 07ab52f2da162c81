## A draft’s questions

confirm-random = **Random** replaces the Aptitudes, Spécialités and Atouts already entered in this draft. Go on?
confirm-abandon = Everything in this draft will be lost. Discard it?
confirm-replace-draft = You already have a draft, which `/character create` reopens. Replace it with this file?
confirm-paste-over = The pasted text replaces what is already entered: { $fields }. Go on?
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
hint-field-portrait = The https link of a picture, which the whole table will see
refusal-bad-link = A portrait is a picture’s link: it starts with `https://`, has no space, and is { $most } characters at most. Correct it, or leave the field empty.

## Lists of Spécialités and Atouts

refusal-unread-specialities = “{ $typed }” does not read as a Spécialité. Write `Escalade (Agir) 1R`, with quotes around a name that contains punctuation.
refusal-unread-atouts = “{ $typed }” does not read as an Atout. Write `Papa (Bibliothèque) 2R`, with quotes around a name that contains punctuation.
refusal-level-or-name = In **{ $name }**, the figure could be the level or the end of the name. Write the level with its R: `2R`.
refusal-learn-one = Spécialités are learnt one at a time, and start at 1R. The next levels are bought in the menu of `/evolve`.
refusal-two-aptitudes = The name and the menu give two different Aptitudes: keep one.

## Pasting and importing text

button-paste = Coller une feuille
field-sheet = Your sheet
hint-field-sheet = Text, a spreadsheet’s cells, or the text of one of the bot’s sheets: Livia, Agir 3, Écoute 2R…
draft-unread = Not understood, and left out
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
refusal-file-is-pdf = A PDF cannot be imported as it is. Copy its text, then use **Coller une feuille** in `/character create`; or import the JSON that `/character export` gives.
refusal-file-is-office = This file comes from a spreadsheet or a word processor. Save it as `.csv` or `.txt`, or copy its content, then use **Coller une feuille** in `/character create`.
refusal-imported-name-taken = A Magister is already called **{ $name }** in this Loge. Run `/character import` again with the `name` option, to give it another name.
draft-unread-count = { $count ->
        [one] One passage was not understood: it is shown below.
       *[other] { $count } passages were not understood: they are shown below.
    }
