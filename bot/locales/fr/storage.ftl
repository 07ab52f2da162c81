refusal-record-damaged = Une donnée nécessaire est illisible dans la base ; le reste fonctionne. Prévenez l’hébergeur du bot : `ordo doctor` lui dira laquelle.
refusal-already-exists = Cela existe déjà dans cette Loge, à l’identique ou sous le même nom. Rien n’a changé : reprenez l’existant, ou choisissez un autre nom.
refusal-panel-from-before-restore = Ce bouton date peut-être d’une partie effacée par la restauration d’une sauvegarde. Rouvrez ce panneau avec sa commande.
refusal-button-from-lost-play = Ce bouton date d’une partie effacée par la restauration d’une sauvegarde. `/loge show` reposte les cartes en attente.
unknown-story = Action non reconnue
refusal-storage-uncertain = La base de données a cessé de répondre pendant l’enregistrement : cette action a peut-être compté. À son retour, consultez `/journal show` avant de réessayer.
refusal-loge-full = Une Loge compte { $most } Magisters au plus. Faites de la place avec `/character delete`.
refusal-loge-file-past-limit =
    Ce fichier dépasse ce que le jeu permet dans une Loge : plus de { $most } { $what ->
        [owned] Magisters pour une même personne
        [late] Magisters morts puis supprimés
        [npcs] PNJ
        [cards] cartes en attente
       *[magisters] Magisters
    }. L’hébergeur du bot peut l’importer avec `ordo import-loge`.
refusal-too-many-waiting = { $most } cartes attendent déjà une réponse dans cette Loge. `/loge show` permet de les reprendre ou de les annuler.
refusal-loge-file-crowded = Les feuilles et les cartes en attente de ce fichier dépassent { $most } Mio. L’hébergeur du bot peut l’importer avec `ordo import-loge`.
