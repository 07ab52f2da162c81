refusal-record-damaged = Une donnée nécessaire est illisible dans la base ; le reste fonctionne. Prévenez l’hébergeur du bot : `ordo doctor` lui dira laquelle.
refusal-button-from-lost-play = Ce bouton date d’une partie effacée par la restauration d’une sauvegarde. `/loge show` reposte les cartes en attente.
unknown-story = Action non reconnue
refusal-storage-uncertain = La base de données a cessé de répondre pendant l’enregistrement : cette action a peut-être compté. À son retour, consultez `/journal show` avant de réessayer.
refusal-loge-full = Une Loge compte { $most } Magisters au plus. Faites de la place avec `/character delete`.
refusal-server-full = Avec cette Loge, le serveur dépasserait { $most } Magisters. Faites de la place avec `/loge delete`.
refusal-too-many-waiting = { $most } cartes attendent déjà une réponse dans cette Loge. `/loge show` permet de les reprendre ou de les annuler.
refusal-loge-file-crowded = Les feuilles et les cartes en attente de ce fichier dépassent { $most } Mio. L’hébergeur du bot peut l’importer avec `ordo import-loge`.
