# Scenario files.

refusal-scenario-wrong-file = This file is not Markdown, text or a zip. Save the scenario as `.md` or `.txt`, and put its pictures with it in a `.zip`.
refusal-scenario-not-text = “{ $file }” is not readable text. Save it as UTF-8.
refusal-scenario-nothing = This scenario holds nothing to import. `/scenario export` gives a model.
refusal-scenario-other-form = This version of the bot only reads `ordo: { $form }`. Correct that line, at the top of the file.
refusal-scenario-too-large = This file is over { $most } MiB. Import the texts, then the pictures in several zips.
refusal-scenario-text-too-large = The texts are over { $most } MiB. Import them in several goes.
refusal-scenario-too-many-items = This scenario has more than { $most } items. Import it in several goes.
refusal-scenario-too-many-pictures = This zip holds more than { $most } pictures. Import them in several zips.
refusal-scenario-too-many-files = This zip holds more than { $most } files. Put only the scenario and its pictures in it.
refusal-scenario-too-heavy = Reading this file takes too much time or memory. Import it in several goes.
refusal-scenario-zip-empty = This zip holds no text (`.md`, `.txt`) and no picture. Export the scenario as Markdown.
refusal-scenario-zip-damaged = This zip is damaged or incomplete. Make it again, and send it once more.
refusal-scenario-zip-encrypted = This zip is protected by a password. Make it again without one.
refusal-scenario-zip-method = This zip uses a compression that the bot does not read. Make it again with the ordinary method, “Deflate”.
refusal-scenario-zip-too-deep = This zip nests more than { $most } folders. Move its files up.
refusal-scenario-zip-too-large = Once unpacked, this zip is over { $most } MiB. Import it in several goes.
refusal-scenario-expired = This preview no longer holds. Nothing was added: run `/scenario import` again.
refusal-scenario-export-too-large = This scenario’s text is larger than Discord accepts here. `/loge export` gives it compressed.

cmd-scenario-import = Orator: load a scenario written in Markdown, with its pictures
opt-scenario-import-file = A .md or .txt file, or a zip of texts and pictures
cmd-scenario-export = Orator: get a scenario as a file, or a model to fill in

card-scenario-import = Preview of a scenario
scenario-found-person = **{ $count } { $count ->
        [one] NPC
       *[other] NPCs
    }**: { $names }
scenario-found-clue = **{ $count } { $count ->
        [one] clue
       *[other] clues
    }**: { $names }
scenario-found-place = **{ $count } { $count ->
        [one] place
       *[other] places
    }**: { $names }
scenario-found-fight = **{ $count } { $count ->
        [one] fight
       *[other] fights
    }**: { $names }
scenario-found-note = **{ $count } { $count ->
        [one] note
       *[other] notes
    }**: { $names }
scenario-found-pictures = **{ $count } { $count ->
        [one] picture
       *[other] pictures
    }**
scenario-known = { $count ->
        [one] 1 item is already in the dossier, and will follow the file.
       *[other] { $count } items are already in the dossier, and will follow the file.
    }
scenario-missing = { $count ->
        [one] Missing picture, which a zip can bring later
       *[other] { $count } missing pictures, which a zip can bring later
    }: { $names }
scenario-ignored = { $count ->
        [one] File left out
       *[other] { $count } files left out
    }: { $names }
scenario-private = Players will see only what you reveal. The bot asks before it changes the portrait of an NPC whom they know.
scenario-quotes-kept = { $count ->
        [one] 1 item holds
       *[other] { $count } items hold
    } quotes. They stay the Orator’s:
scenario-quotes-given = { $count ->
        [one] 1 item holds
       *[other] { $count } items hold
    } quotes. They will be for players, once revealed:
scenario-sample = “{ $words }”
button-scenario-quotes = Quotes for players
button-scenario-no-quotes = All for the Orator
scenario-doubt-person = **{ $title }**: which level for “{ $words }”?
scenario-doubt-fight = **{ $title }**: which foes for “{ $words }”?
scenario-doubts = { $count } to settle, now or in play.
scenario-level = Level: { $title }
button-scenario-foes = Foes: { $title }
scenario-edited = The file would replace what was written in the bot, or in another scenario, for { $count ->
        [one] this item
       *[other] { $count } items
    }: { $titles }.
button-scenario-keep = Keep my edits
button-scenario-replace = Take the file
scenario-portraits = The file gives a new portrait to { $count ->
        [one] an NPC
       *[other] { $count } NPCs
    } whom players know: { $titles }. They would see it at once. If you keep the present one, the new picture waits for **Reveal**. A picture to keep secret belongs in the Orator’s part.
button-portrait-keep = Keep the present portrait
button-portrait-show = Show the new one
entry-scenario-imported = Import of a scenario
scenario-counts = “{ $title }”. Items added: { $added }. Updated: { $updated }.
scenario-imported = It is all in `/dossier`. `/undo entry:{ $number }` takes this import back.
scenario-unchanged = The dossier already holds all of this. Nothing has changed.

which-scenario = Which scenario do you want to export?
scenario-numbered = Scenario { $number }
scenario-untitled = Untitled
scenario-exported = **{ $title }**, with its secrets. `/scenario import` loads it into another Loge.
scenario-pictures = Its pictures, file { $part } of { $parts }, to import after the first.
scenario-model = Nothing is prepared yet. Here is a model to fill in, then to load with `/scenario import`.
scenario-heading-person = NPCs
scenario-heading-clue = Clues
scenario-heading-place = Places
scenario-heading-fight = Fights
scenario-heading-note = Notes

topic-scenarios = Scenario files
help-scenarios =
    `/scenario import` reads Markdown, or a zip of texts and pictures. **Confirm** puts it all in your `/dossier`, unseen by players.
    - Under a heading or in a folder named “NPCs”, “Clues” or “Places”, each item takes that kind. The rest becomes notes.
    - `Viktor (strong, dagger)` gives an NPC its figures. Under “Fights”, the first line gives the foes.
    - In the bot’s model, lines that start with `>` are for players. In any other file, that takes **Quotes for players**.
    - Importing again updates, and leaves wounds and what players were given as they are. A zip can bring the pictures later.
    - `/scenario export` gives the scenario back for another table. With nothing prepared, it gives the model.
