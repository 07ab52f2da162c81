refusal-record-damaged = Une donnée nécessaire est illisible dans la base ; le reste fonctionne. Prévenez l’hôte du bot : `ordo doctor` la désigne.
refusal-button-from-lost-play = Ce bouton date d’une partie effacée par la restauration d’une sauvegarde. `/loge show` reposte les cartes en attente.
unknown-story = Action non reconnue
refusal-storage-uncertain = La base de données a cessé de répondre pendant l’enregistrement : cette action a peut-être compté. À son retour, consultez `/journal show` avant de réessayer.
