## The dossier

itemkind-person = Personne
itemkind-clue = Indice
itemkind-place = Lieu
itemkind-fight = Combat
itemkind-note = Note

## Notes

opt-note-title = Un titre, pour la retrouver dans /dossier
opt-note-image = Une image à joindre
the-orators = l’Orator
note-posted-by = Transmise par { $member }
note-share-hint = **Partager** la publiera dans ce salon.
button-share = Partager
field-title = Titre
field-pictures = Images
hint-note-pictures = Elles remplaceront celles de la note
refusal-note-not-to-share = Vous pouvez partager une note reçue par votre Magister, ou la vôtre si elle a été écrite en aparté.
refusal-title-too-long = Un titre compte { $most } caractères au plus : raccourcissez-le.
refusal-title-empty = Ce titre est vide. Écrivez-y au moins un mot.

## Lists

cmd-dossier = Les personnes, indices, lieux et notes que vous connaissez
dossier-title = Dossier
dossier-empty = Rien encore. Vous retrouverez ici ce que l’Orator révèle, et les notes que vous pouvez lire.
dossier-empty-orator = Rien encore. **Écrire…** prépare un indice, un lieu, une personne ou un combat, à l’insu des joueurs.
shelf-person = Personnes
shelf-clue = Indices
shelf-place = Lieux
shelf-fight = Combats
shelf-note = Notes
shelf-empty = Rien d’autre.
untitled = Image
only-met = Le dossier n’en dit pas plus.
portrait-as-given = Portrait reçu avec cette note :
menu-open = Ouvrir…
menu-left-to-reveal = Reste à révéler…
button-to-dossier = ‹ Dossier
button-write = Écrire…
form-write = Écrire dans le dossier
for-oneself = Pour moi : les Orators peuvent la lire
for-orators = Pour l’Orator, qui en est prévenu
refusal-not-in-dossier = Cela ne figure pas, ou plus, dans votre dossier. Rouvrez `/dossier`.

## An Orator's item

part-players = { $pages ->
    [0] Ce que **Révéler** donnera
    [1] Ce que **Révéler** donnera
   *[other] Ce que **Révéler** donnera, sur { $pages } pages
}
part-players-empty = **Révéler** ne donnera que ce titre
part-orators = 🔒 Pour les Orators
item-foes = Adversaires : { $text }
item-pictures = { $count ->
    [one] Une image, derrière **Images**.
   *[other] { $count } images, derrière **Images**.
}
item-unknown = Pas encore révélé
item-known = Révélé : { $who }
readers-of = dans { $place }
knows-whole = { $who }
knows-former = { $who } (version précédente)
knows-passage = { $who } (un passage)
knows-name = { $who } (son nom seulement)
knows-face = { $who } (son nom et son portrait)
knows-passage-face = { $who } (un passage, et son portrait)
item-changed = Cette fiche venait d’être modifiée ou révélée. La voici à jour.
picture-of-players = **Révéler** la donne avec le texte. **Montrer** la publie seule, sans titre.
picture-of-orators = 🔒 Pour les Orators. **Montrer** la publie seule, sans titre.
picture-shown = L’image est publiée dans ce salon.
editing-hint = Les joueurs gardent ce qu’ils ont reçu, jusqu’à ce que vous révéliez la nouvelle version. Seul le portrait d’un PNJ change aussitôt pour ceux qui le connaissent.
button-reveal-passage = Révéler un passage…
button-start-fight = Lancer
button-edit-item = Modifier…
button-pictures = Images
button-show-picture = Montrer
button-remove-picture = Retirer l’image
button-to-item = ‹ Retour
button-item-texts = Textes…
button-item-pictures = Images…
button-item-figures = Chiffres…
button-remove-item = Supprimer
form-passage = Révéler un passage
form-item-pictures = Ajouter des images
field-item-kind = Type
field-item-players = Pour les joueurs
field-item-orators = Pour les Orators
field-item-foes = Adversaires
field-item-portrait = Portrait
hint-passage = Tout ce qui reste ici sera révélé, avec le titre : effacez le reste
hint-item-players = Ce que Révéler leur donnera, le moment venu
hint-item-orators = Percevoir/2 devient un bouton. Pour un combat, les adversaires en première ligne
hint-item-piece = Partie { $piece } sur { $pieces }. Pour une autre, ouvrez Modifier… depuis sa page
entry-item-written = Ajout au dossier · { $kind }
entry-item-edited = Modification du dossier · { $kind }
entry-item-removed = Suppression du dossier · { $kind }
item-named = « { $name } »
refusal-item-moved-on = Cette fiche a été modifiée ou révélée pendant que vous écriviez. Rouvrez-la, puis recommencez.
refusal-item-unchanged = Cette fiche est déjà ainsi : rien n’a changé.
refusal-picture-gone = Cette image n’est plus dans la fiche.

## Help

topic-dossier = Le dossier
help-dossier =
    `/dossier` montre, en privé, ce que vous savez : personnes, indices, lieux et notes.
    - **Chercher…**, ou l’option `search`, prend des mots, une question ou un titre. Les répliques et les résumés comptent aussi.
    - **Écrire…** y ajoute une longue note, avec un titre et des images.
    - **Partager** publie dans le salon un indice reçu par votre Magister, ou votre note d’un aparté.
    - `/note to:Orator` glisse un mot aux Orators.

    { "**" }Pour l’Orator**
    - **Écrire…** prépare une fiche, dont une partie est pour les joueurs et l’autre pour vous. Même son titre est secret.
    - La fiche montre d’abord ce que **Révéler** ou **Révéler à…** donnera. **Révéler un passage…** n’en donne que ce que vous gardez, et **Montrer**, derrière **Images**, une seule image.
    - Les joueurs gardent ce qu’ils ont reçu. Après **Modifier…**, révélez de nouveau pour leur donner la nouvelle version.
    - Dans votre partie, `Percevoir/2` devient un bouton qui demande ce jet. **Lancer** ouvre un combat préparé.
    - Un PNJ qui parle ou se bat est connu par son nom et son portrait, même si vous changez ce portrait. Sa description attend **Révéler**.
