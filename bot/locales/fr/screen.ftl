## The Orator's screen

cmd-orator = Orator : ouvrir votre écran, d’où se mène toute la soirée
screen-waiting = { $count ->
        [0] Rien n’attend de réponse.
       *[other] ⏳ { $count } cartes attendent une réponse.
    }
screen-undoable-several = ({ $count } Magisters en tout)
screen-undoable = n° { $number } : { $action }
screen-moved-on = Le jeu a avancé : rien n’a été fait. Voici l’écran à jour.
screen-of-others = Cet écran est celui de l’Orator : { $members }.
screen-of-nobody = Cet écran est celui de l’Orator, et cette Loge n’en a pas encore.
screen-may-become = Vous gérez ce serveur : vous pouvez le devenir aussi. La table en sera informée.
screen-how-to-become = Pour le devenir, demandez { $named ->
        [0] à quelqu’un qui gère le serveur
       *[other] à un Orator, ou à quelqu’un qui gère le serveur,
    } de vous nommer avec `/loge orator`.
menu-screen-waiting = Cartes en attente…
button-screen-ask = Demander un jet…
button-screen-npc = PNJ…
button-screen-say = Faire parler…
button-screen-fight = Combat…
button-screen-damage = Dégâts…
button-screen-rest = Repos…
button-screen-sheets = Feuilles…
button-screen-import = Importer…
button-screen-seance = Ouvrir la séance
button-screen-seance-end = Clore la séance…
button-screen-scenario-end = Fin du scénario…
button-screen-undo = Annuler n° { $number }
button-screen-become = Devenir Orator
form-screen-ask = Demander un jet
form-screen-npc = Lancer pour un PNJ
form-screen-say = Faire parler un PNJ
form-screen-damage = Infliger des dégâts
form-screen-rest = Repos
form-screen-seance-end = Clore la séance
form-screen-scenario-end = Terminer le scénario
form-screen-import = Importer un scénario
field-screen-note = Note
field-screen-secret = Jet secret
field-screen-summary = Résumé
field-npc-or-level = PNJ ou niveau
field-against = Contre
field-speaker = Qui parle
field-spoken = Ses paroles
field-targets = Cibles
npc-suffix = (PNJ)
field-wounds = Ou des blessures, sans jet
field-nights = Nuits
field-days = Jours
field-hours = Heures
field-scenario-file = Fichier
hint-scenario-file = Markdown, texte, ou un zip avec ses images. Les joueurs n’en voient rien.
hint-screen-asked = Laissez vide pour tous les présents.
hint-screen-more-specialities = Une Spécialité manque ? Choisissez son Aptitude, ou utilisez /ask.
hint-screen-against = Laissez vide pour un simple jet.
hint-screen-resting = Laissez vide pour toute la Loge.
hint-screen-nights = Sans aucune durée, une nuit passe.
hint-screen-summary = Facultatif. Ceux qui voient ce salon le liront.
hint-screen-points = Pour chaque Magister.
hint-screen-name = Son nom, ou le début.
hint-screen-names = Leurs noms, séparés par des virgules.
refusal-screen-no-cast = Il n’y a encore aucun PNJ. Créez-en un par **Dossier** puis **Écrire…**, ou chargez un scénario par **Importer…**.
refusal-screen-no-known-cast = Vous ne connaissez encore aucun PNJ. Comme vous jouez un Magister, les PNJ cachés, s’il y en a, attendent que vous soyez Orator : appuyez sur **Devenir Orator**.
refusal-screen-one-harm = Indiquez soit une arme, soit un nombre de blessures supérieur à 0.
refusal-screen-pick-gone = Un des noms choisis a disparu ou changé depuis l’ouverture de ce formulaire : rien n’a été fait. Rouvrez-le.
refusal-screen-another-seance = Une autre séance a commencé depuis l’ouverture de ce formulaire, et elle reste ouverte.
refusal-panel-of-another-loge = Ce salon accueille désormais **{ $loge }**, et ce message vient d’une autre Loge : rien n’a été fait. Rouvrez `/magister` ou `/orator`.
refusal-form-sent-twice = Ce formulaire a déjà été envoyé, et ne compte qu’une fois. Pour recommencer, rouvrez-le.
