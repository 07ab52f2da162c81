## The dossier

itemkind-person = Person
itemkind-clue = Clue
itemkind-place = Place
itemkind-fight = Fight
itemkind-note = Note

## Notes

opt-note-title = A title, to find it by in /dossier
opt-note-image = A picture to go with it
the-orators = the Orator
note-posted-by = Passed on by { $member }
note-share-hint = **Share** posts it in this channel.
button-share = Share
field-title = Title
field-pictures = Pictures
hint-note-pictures = They will replace those of the note
refusal-note-not-to-share = You can share a note that your Magister was given, or your own from an aside.
refusal-title-too-long = A title has at most { $most } characters: shorten it.
refusal-title-empty = This title is empty. Write at least a word in it.

## Lists

cmd-dossier = The people, clues, places and notes that you know of
dossier-title = Dossier
dossier-empty = Nothing yet. Here you will find what the Orator reveals, and the notes that you may read.
dossier-empty-orator = Nothing yet. **Write…** prepares a clue, a place, a person or a fight, unseen by the players.
shelf-person = People
shelf-clue = Clues
shelf-place = Places
shelf-fight = Fights
shelf-note = Notes
shelf-empty = Nothing else.
untitled = Picture
only-met = The dossier says no more.
portrait-as-given = Portrait given with this note:
menu-open = Open…
menu-left-to-reveal = Left to reveal…
button-to-dossier = ‹ Dossier
button-write = Write…
form-write = Write in the dossier
for-oneself = For me: the Orators can read it
for-orators = For the Orator, who is told of it
refusal-not-in-dossier = That is not in your dossier, or no longer is. Open `/dossier` again.

## An Orator's item

part-players = { $pages ->
    [0] What **Reveal** will give
    [1] What **Reveal** will give
   *[other] What **Reveal** will give, over { $pages } pages
}
part-players-empty = **Reveal** will give only this title
part-orators = 🔒 For the Orators
item-foes = Foes: { $text }
item-pictures = { $count ->
    [one] One picture, behind **Pictures**.
   *[other] { $count } pictures, behind **Pictures**.
}
item-unknown = Not yet revealed
item-known = Revealed: { $who }
readers-of = in { $place }
knows-whole = { $who }
knows-former = { $who } (earlier version)
knows-passage = { $who } (a passage)
knows-name = { $who } (name only)
knows-face = { $who } (name and portrait)
knows-passage-face = { $who } (a passage, and the portrait)
item-changed = This item had just been changed or revealed. Here it is as it now stands.
picture-of-players = **Reveal** gives it with the text. **Show** posts it alone, with no title.
picture-of-orators = 🔒 For the Orators. **Show** posts it alone, with no title.
picture-shown = The picture is posted in this channel.
editing-hint = Players keep what they were given, until you reveal the new version. Only an NPC’s portrait changes at once, for those who know that NPC.
button-reveal-passage = Reveal a passage…
button-start-fight = Start
button-edit-item = Edit…
button-pictures = Pictures
button-show-picture = Show
button-remove-picture = Remove the picture
button-to-item = ‹ Back
button-item-texts = Texts…
button-item-pictures = Pictures…
button-item-figures = Figures…
button-remove-item = Delete
form-passage = Reveal a passage
form-item-pictures = Add pictures
field-item-kind = Kind
field-item-players = For the players
field-item-orators = For the Orators
field-item-foes = Foes
field-item-portrait = Portrait
hint-passage = All that is left here will be revealed, with the title: delete the rest
hint-item-players = What Reveal will give them, when the time comes
hint-item-orators = Percevoir/2 becomes a button. For a fight, put the foes on the first line
hint-item-piece = Part { $piece } of { $pieces }. For another, open Edit… from its page
entry-item-written = Added to the dossier · { $kind }
entry-item-edited = Edited in the dossier · { $kind }
entry-item-removed = Deleted from the dossier · { $kind }
item-named = “{ $name }”
refusal-item-moved-on = This item was changed or revealed while you were writing. Open it again, then start over.
refusal-item-unchanged = This item is already so: nothing has changed.
refusal-picture-gone = This picture is no longer in the item.

## Help

topic-dossier = The dossier
help-dossier =
    `/dossier` shows, in private, what you know: people, clues, places and notes.
    - **Search…**, or the `search` option, takes some words, a question or a title. Spoken lines and summaries count too.
    - **Write…** adds a long note, with a title and pictures.
    - **Share** posts in the channel a clue that your Magister was given, or your own note from an aside.
    - `/note to:Orator` passes a word to the Orators.

    { "**" }For the Orator**
    - **Write…** prepares an item, with one part for the players and one for you. Even its title is secret.
    - An item first shows what **Reveal** or **Reveal to…** will give. **Reveal a passage…** gives only what you keep of it, and **Show**, behind **Pictures**, a single picture.
    - Players keep what they were given. After **Edit…**, reveal it again to give them the new version.
    - In your part, `Percevoir/2` becomes a button that asks for that roll. **Start** opens a prepared fight.
    - An NPC who speaks or fights is known by name and portrait, even if you change that portrait. Its description waits for **Reveal**.
