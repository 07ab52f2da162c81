## Moving and deleting a Loge

cmd-loge-export = Orator: get the whole Loge as a file, secrets included
cmd-loge-import = Create a Loge in this channel from an exported file
cmd-loge-delete = Orator: delete this Loge and its journal, for good
opt-loge-import-file = A file from /loge export
opt-loge-import-name = The new Loge’s name; by default, the one in the file
loge-exported = **{ $loge }**, whole, for `/loge import`. The file holds everyone’s secrets: keep it to yourself.
imported-loge = Imported Loge
entry-loge-imported = The Loge { $loge }, imported by { $member }, now meets in { $channel }
imported-hint = `/loge show` lists its Magisters and Orators, and posts waiting cards again.
confirm-loge-delete = Delete **{ $loge }**, with all its Magisters and its journal? This cannot be undone. To keep a copy, run `/loge export` first.
loge-deleting = Deleting **{ $loge }**… If the bot stops meanwhile, it will finish when it starts again.
loge-deleted = { $member } has deleted **{ $loge }**, with its Magisters and its journal.
refusal-loge-empty = Nothing is stored for this Loge. Run the command in a channel where the Loge plays.
refusal-loge-too-large = This Loge’s file would be over what Discord and `/loge import` accept ({ $most } MiB here). The bot’s host can move it whole with `ordo export-loge { $id } loge.jsonl.gz`, then `ordo import-loge`.
refusal-loge-unexportable = This Loge holds something that an import would refuse, so no file was made. Ask the bot’s host for a copy made with `ordo backup`.
refusal-loge-file-too-large = A Loge file is { $most } MiB at most. The bot’s host can import a larger one with `ordo import-loge`.
refusal-loge-file-bomb = Unpacked, a Loge file is { $most } MiB at most. The bot’s host can import a larger one with `ordo import-loge`.
refusal-loge-file-long-line = Line { $line } of this file is over { $most } MiB. Use the file as `/loge export` made it.
refusal-loge-file-foreign = This is not a Loge file. Attach the one from `/loge export`, without unpacking it.
refusal-loge-file-version = This file comes from a newer version of the bot. Ask its host to update it.
refusal-loge-file-torn = This file is incomplete or corrupted. Download it again, or make another with `/loge export`.
refusal-loge-file-damaged = Line { $line } of this file, once unpacked, is not valid, and nothing was imported. Correct it, or use the file as `/loge export` made it.
refusal-import-expired = This import is already done, or has waited too long. If the Loge is missing, run `/loge import` again.
refusal-purge-interrupted = The Loge is deleted, but the database could not yet purge it. The bot will finish by itself.
refusal-undo-damaged = That action cannot be undone: its journal entry does not fit what is stored. An Orator can correct the sheet with `/character edit`.

## A person's own data

cmd-privacy = What this bot keeps about you
cmd-privacy-export = Get your data from every server, in private
cmd-privacy-erase = Erase your data from every server, for good
own-data = What this bot keeps about you, on all its servers.
confirm-erase =
    Erase your Magisters, notes, name and id **on every server** where this bot plays? This cannot be undone, even by an Orator.

    The scenarios that you imported go too, with what was revealed from them.

    You are removed from the messages that I posted, except those of a deleted Loge, those that a restore made me forget, and some from before version 0.3.0. Magisters that you gave away stay.

    To keep a copy, run `/privacy export` first.
erasing = Erasing your data… If the bot stops meanwhile, it will finish when it starts again.
erased = Your data is erased. In the journals, “someone” now stands in your place.
refusal-own-data-too-large = Even compressed, your data is over Discord’s file limit. Ask the bot’s host for it.
refusal-erasure-interrupted = The database could not finish the erasure. The bot will finish it by itself, or you can run `/privacy erase` again.
