## Prose

prose-led = { $lead } : { $text }
prose-pictures = { $count ->
        [one] Avec une image
       *[other] Avec { $count } images
    }

## Spoken lines

cmd-say = Faire parler votre Magister, ou un PNJ, sous son nom et son portrait
opt-say-text = Ses paroles
opt-say-npc = Orator : le PNJ qui parle
line-said = Réplique ({ $who })
line-quoted = « { $text } »
line-erased = Cette réplique a été effacée.
say-unknown = Ici, personne ne connaît encore **{ $who }**.
say-unknown-hint = **Confirmer** montre ce nom et ce portrait, rien de plus. Sous un autre nom, ils restent secrets.
say-disguised = { $who } a parlé sous le nom « { $name } ».
button-say-as = Comme « { $who } »
button-other-name = Autre nom…
form-other-name = Parler sous un autre nom
field-other-name = Le nom que verra la table
hint-other-name = Par exemple : Une voix, Le vieil homme
refusal-say-empty = Cette réplique est vide. Écrivez-y au moins un mot.
refusal-say-as-whom = Qui parle ? Nommez un PNJ avec l’option `npc`. S’il n’existe pas encore, créez-le avec `/cast add`.
refusal-say-orator-only = Seul un Orator fait parler les PNJ. Retirez `npc` pour faire parler votre Magister.

## A message kept as a note

cmd-keep = Garder le texte et les images d’un message comme note de son auteur : pour lui, ou pour un Orator
keep-left-out = { $count ->
        [one] Une pièce jointe n’a pas été gardée
       *[other] { $count } pièces jointes n’ont pas été gardées
    } : seules les images le sont, si aucun spoiler ne les couvre.
refusal-keep-not-yours = Seuls l’auteur de ce message et les Orators peuvent le garder dans l’histoire.
refusal-keep-not-a-person = Seul le message d’une personne peut être gardé. Ce que je publie est déjà au journal.
refusal-keep-elsewhere = Ce message vient d’un autre salon. Ouvrez ce salon, puis gardez-le de là.
refusal-keep-empty = Ce message n’a ni texte ni image à garder. Les autres fichiers, les images sous spoiler et les transferts ne comptent pas.
refusal-keep-twice = Ce message est déjà dans l’histoire : c’est la note n° { $number }.
refusal-keep-withdrawn = La note tirée de ce message a été retirée. Seul son auteur peut le garder de nouveau.

## The book

book-left-out-lines = { $count ->
        [one] La dernière réplique ne tient pas
       *[other] Les { $count } dernières répliques ne tiennent pas
    } dans ce livre.
book-left-out-pictures = { $count ->
        [one] Une image manque
       *[other] { $count } images manquent
    } à ce livre.
book-left-out-hint = Pour tout avoir, imprimez une `seance` à la fois.
