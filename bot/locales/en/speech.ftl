## Prose

prose-led = { $lead }: { $text }
prose-pictures = { $count ->
        [one] With a picture
       *[other] With { $count } pictures
    }

## Spoken lines

cmd-say = Speak as your Magister, or as an NPC, under their name and portrait
opt-say-text = What they say
opt-say-npc = Orator: the NPC who speaks
line-said = A line by { $who }
line-quoted = “{ $text }”
line-erased = This line has been erased.
say-unknown = Nobody here knows **{ $who }** yet.
say-unknown-hint = **Confirm** shows this name and portrait, and nothing more. Under another name, both stay secret.
say-disguised = { $who } spoke under the name “{ $name }”.
button-say-as = As “{ $who }”
button-other-name = Other name…
form-other-name = Speak under another name
field-other-name = The name that the table will see
hint-other-name = For instance: A voice, The old man
refusal-say-empty = This line is empty. Write at least a word.
refusal-say-as-whom = Who speaks? Name an NPC with the `npc` option. If there is none yet, add one with `/cast add`.
refusal-say-orator-only = Only an Orator speaks for NPCs. Leave out `npc` to speak as your Magister.

## A message kept as a note

cmd-keep = Keep a message’s text and pictures as its author’s note: for that author, or an Orator
keep-left-out = { $count ->
        [one] One attachment was not kept
       *[other] { $count } attachments were not kept
    }: only pictures are, if no spoiler covers them.
refusal-keep-not-yours = Only this message’s author and the Orators can keep it in the story.
refusal-keep-not-a-person = Only a person’s message can be kept. What I post is already in the journal.
refusal-keep-elsewhere = This message is from another channel. Open that channel, and keep it from there.
refusal-keep-empty = This message has no text or picture to keep. Other files, pictures under a spoiler and forwards do not count.
refusal-keep-twice = This message is already in the story: it is note no. { $number }.
refusal-keep-withdrawn = The note made of this message was withdrawn. Only its author can keep it again.

## The book

book-left-out-lines = { $count ->
        [one] The last spoken line does not fit
       *[other] The last { $count } spoken lines do not fit
    } in this book.
book-left-out-pictures = { $count ->
        [one] One picture is missing
       *[other] { $count } pictures are missing
    } from this book.
book-left-out-hint = To have it all, print one `seance` at a time.
