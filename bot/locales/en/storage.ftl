refusal-record-damaged = Something that this needs cannot be read from the database; the rest works. Tell the bot’s host: `ordo doctor` names it.
refusal-button-from-lost-play = This button comes from play that was lost when a backup was restored. `/loge show` posts the waiting cards again.
unknown-story = Unrecognised action
refusal-storage-uncertain = The database stopped answering while it saved this action, which may have counted. Once it is back, check `/journal show` before trying again.
refusal-loge-full = A Loge holds at most { $most } Magisters. Make room with `/character delete`.
refusal-server-full = With this Loge, the server would hold over { $most } Magisters. Make room with `/loge delete`.
refusal-too-many-waiting = { $most } cards already await an answer in this Loge. `/loge show` lets you take them up or cancel them.
refusal-loge-file-crowded = The sheets and waiting cards in this file come to over { $most } MiB. The bot’s host can import it with `ordo import-loge`.
