## Which one?

which-name = « { $typed } » : qui voulez-vous dire ?
which-thing = « { $typed } » : que voulez-vous dire ?
which-near = « { $typed } » est introuvable. Vouliez-vous dire…
which-ignoring = { $question } Seul votre choix comptera. Mots ignorés : « { $ignored } ».
which-ignoring-secrecy = { $question } Seul votre choix comptera. Mots ignorés : « { $ignored } ». Ils ne rendent rien secret : ce qui est public le restera.
which-option = { $name }
which-done = → { $option }
refusal-one-of-several = Rien n’a changé, pour personne. **{ $who }** · { $why }

## One name, one NPC

which-npc-out = **{ $who }** est hors de combat. Ramené avec ses blessures, ce PNJ tombe à la suivante.
which-npc-unknown = Ici, on ne connaît pas encore ce nom : **{ $who }**. Est-ce bien ce PNJ ?
which-npc-left = **{ $who }** a quitté ce combat.
which-npc-there = **{ $who }** est déjà dans ce combat.
button-new-npc = Nouveau PNJ : { $name }
button-another-npc = Autre { $name }
button-npc-back = Le ramener
button-npc-back-wounded = Le ramener blessé
button-npc-back-healed = Le ramener guéri
button-whole-group = Tous ({ $count })
confirm-cast-again = **{ $who }** est déjà dans la distribution. Lui donner ces valeurs ? Le reste est conservé.
confirm-portrait = Ceux qui connaissent { $names } verront aussitôt { $count ->
        [one] ce portrait
       *[other] ces portraits
    }. Une image à garder secrète a sa place dans la partie de l’Orator. Continuer ?
confirm-npc-out = **{ $who }** est hors de combat. Lancer ses dégâts quand même ?
refusal-rest-npc = **{ $who }** est un PNJ, et `/rest` ne vaut que pour les Magisters. Soignez ses blessures avec `/sang heal`.
confirm-rest-in-peril = Une confrontation, des dégâts, un danger ou des soins sont encore en suspens pour **{ $who }**. Faire passer ce repos quand même ?
confirm-rest-in-fight = { $count ->
        [one] **{ $who }** est en plein combat. Faire passer ce repos quand même ?
       *[other] **{ $who }** sont en plein combat. Faire passer ce repos quand même ?
    }
confirm-npc-named = { $count ->
        [one] Ici, on ne connaît pas encore **{ $who }**. Donner son nom à la table ?
       *[other] Ici, on ne connaît pas encore **{ $who }**. Donner leurs noms à la table ?
    }
npc-wounds-now = { $wounds ->
        [0] Plus aucune blessure.
        [one] 1 blessure en tout.
       *[other] { $wounds } blessures en tout.
    }
npc-up-again = { $who } se relève.
cast-model = modèle de groupe
refusal-npc-is-a-model = **{ $who }** est le modèle d’un groupe, et ne prend pas de blessures. Pour viser ses membres, mettez-les dans un combat avec `/fight start`.
refusal-npc-unhurt = **{ $who }** n’a aucune blessure.
refusal-npc-has-no-obscur = Un PNJ n’a pas d’Obscur à dépenser.
refusal-several-npcs-against-several = À plusieurs contre plusieurs, ouvrez un combat avec `/fight start`.

## Options that take several names

-several-magisters = Un autre Magister que le vôtre, ou plusieurs : Livia, Marc
-magisters-or-npcs = Un ou plusieurs Magisters ; pour l’Orator, des PNJ aussi
opt-obscur-spend-character = { -several-magisters }
opt-obscur-gain-character = { -several-magisters }
opt-obscur-regain-character = { -several-magisters }
opt-obscur-sacrifice-character = { -several-magisters }
opt-sang-ritual-character = { -several-magisters }
opt-sang-wound-character = { -magisters-or-npcs }
opt-sang-heal-character = { -magisters-or-npcs }
opt-hazard-fall-character = { -magisters-or-npcs }
opt-hazard-fire-character = { -magisters-or-npcs }
opt-hazard-collision-character = { -magisters-or-npcs }
opt-hazard-asphyxia-character = { -magisters-or-npcs }
