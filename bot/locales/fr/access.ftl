refusal-channel-not-yours = Il faut la permission Gérer les salons sur { $channel } et, pour une catégorie, sur ses salons. Adressez-vous à quelqu’un qui l’a, ou à un Orator de la Loge qui y joue.
recovery-hint = Pour mener, exporter ou supprimer cette Loge, nommez-vous avec `/loge orator` dans ce salon.
