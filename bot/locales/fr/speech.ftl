## Prose

prose-led = { $lead } : { $text }
prose-pictures = { $count ->
        [one] une image
       *[other] { $count } images
    }

## Spoken lines

cmd-say = Faire parler votre Magister, ou un PNJ, sous son nom et son portrait
opt-say-text = Ses paroles
opt-say-npc = Orator : le PNJ qui parle
line-said = Réplique de { $who }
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
