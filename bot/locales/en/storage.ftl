refusal-record-damaged = Something that this needs cannot be read from the database; the rest works. Tell the bot’s host: `ordo doctor` names it.
refusal-already-exists = This Loge already has one just like it, or of the same name. Nothing has changed: use that one, or pick another name.
refusal-panel-from-before-restore = This button may come from play that was lost when a backup was restored. Open this panel again with its command.
refusal-button-from-lost-play = This button comes from play that was lost when a backup was restored. `/loge show` posts the waiting cards again.
unknown-story = Unrecognised action
refusal-storage-uncertain = The database stopped answering while it saved this action, which may have counted. Once it is back, check `/journal show` before trying again.
refusal-loge-full = A Loge holds at most { $most } Magisters. Make room with `/character delete`.
refusal-loge-file-past-limit =
    This file holds more than play allows in a Loge: over { $most } { $what ->
        [owned] Magisters for one player
        [late] dead Magisters who were deleted
        [npcs] NPCs
        [cards] waiting cards
       *[magisters] Magisters
    }. The bot’s host can import it with `ordo import-loge`.
refusal-too-many-waiting = { $most } cards already await an answer in this Loge. `/loge show` lets you take them up or cancel them.
refusal-loge-file-crowded = The sheets and waiting cards in this file come to over { $most } MiB. The bot’s host can import it with `ordo import-loge`.
