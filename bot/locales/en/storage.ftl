refusal-record-damaged = Something that this needs cannot be read from the database; the rest works. Tell the bot’s host: `ordo doctor` names it.
refusal-button-from-lost-play = This button comes from play that was lost when a backup was restored. `/loge show` posts the waiting cards again.
unknown-story = Unrecognised action
refusal-storage-uncertain = The database stopped answering while it saved this action, which may have counted. Once it is back, check `/journal show` before trying again.
