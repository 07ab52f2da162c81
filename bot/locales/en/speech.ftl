## Prose

prose-led = { $lead }: { $text }
prose-pictures = { $count ->
        [one] one picture
       *[other] { $count } pictures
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
