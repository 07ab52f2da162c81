## Moving and deleting a Loge

cmd-loge-export = Orator : obtenir toute la Loge dans un fichier, secrets compris
cmd-loge-import = Créer une Loge dans ce salon à partir d’un fichier exporté
cmd-loge-delete = Orator : supprimer définitivement cette Loge et son journal
opt-loge-import-file = Un fichier obtenu avec /loge export
opt-loge-import-name = Le nom de la nouvelle Loge ; par défaut, celui du fichier
loge-exported = **{ $loge }** au complet, pour `/loge import`. Ce fichier contient les secrets de toute la table : gardez-le pour vous.
imported-loge = Loge importée
entry-loge-imported = { $member } a importé « { $loge } », qui se réunit désormais dans { $channel }
imported-hint = `/loge show` donne ses Magisters et ses Orators, et republie les cartes en attente.
confirm-loge-delete = Supprimer **{ $loge }**, avec tous ses Magisters et son journal ? C’est irréversible. Pour en garder une copie, lancez d’abord `/loge export`.
loge-deleting = **{ $loge }** : suppression en cours… Si le bot s’arrête entre-temps, il la terminera à son redémarrage.
loge-deleted = { $member } a supprimé **{ $loge }**, avec ses Magisters et son journal.
refusal-loge-empty = Rien n’est enregistré pour cette Loge. Lancez la commande dans un salon où la Loge joue.
refusal-loge-too-large = Le fichier de cette Loge dépasserait ce qu’acceptent Discord et `/loge import` (ici { $most } Mio). L’hébergeur du bot peut la déplacer en entier avec `ordo export-loge { $id } loge.jsonl.gz`, puis `ordo import-loge`.
refusal-loge-unexportable = Cette Loge contient des données qu’un import refuserait : aucun fichier n’a été créé. Demandez à l’hébergeur du bot une copie faite avec `ordo backup`.
refusal-loge-file-too-large = Un fichier de Loge fait { $most } Mio au plus. L’hébergeur du bot peut en importer un plus gros avec `ordo import-loge`.
refusal-loge-file-bomb = Décompressé, un fichier de Loge fait { $most } Mio au plus. L’hébergeur du bot peut en importer un plus gros avec `ordo import-loge`.
refusal-loge-file-long-line = La ligne { $line } de ce fichier dépasse { $most } Mio. Utilisez le fichier tel que `/loge export` l’a produit.
refusal-loge-file-foreign = Ce n’est pas un fichier de Loge. Joignez celui de `/loge export`, sans le décompresser.
refusal-loge-file-version = Ce fichier vient d’une version plus récente du bot. Demandez à l’hébergeur de le mettre à jour.
refusal-loge-file-torn = Ce fichier est incomplet ou abîmé. Téléchargez-le de nouveau, ou refaites-en un avec `/loge export`.
refusal-loge-file-damaged = La ligne { $line } de ce fichier, une fois décompressé, n’est pas valide : rien n’a été importé. Corrigez-la, ou utilisez le fichier tel que `/loge export` l’a produit.
refusal-import-expired = Cet import est déjà fait, ou a trop attendu. Si la Loge n’est pas là, relancez `/loge import`.
refusal-purge-interrupted = La Loge est supprimée, mais la base de données n’a pas encore pu la purger. Le bot terminera de lui-même.
refusal-undo-damaged = Cette action ne peut pas être annulée : son entrée du journal ne correspond pas à ce qui est enregistré. L’Orator peut corriger la fiche avec `/character edit`.

## A person's own data

cmd-privacy = Ce que ce bot conserve à votre sujet
cmd-privacy-export = Obtenir en privé vos données, sur tous les serveurs
cmd-privacy-erase = Effacer définitivement vos données, sur tous les serveurs
own-data = Ce que ce bot conserve à votre sujet, sur tous ses serveurs.
confirm-erase =
    Effacer vos Magisters, vos notes, votre nom et votre identifiant **sur tous les serveurs** où joue ce bot ? C’est irréversible, même pour l’Orator.

    Les scénarios que vous avez importés disparaissent aussi, avec ce qui en a été révélé.

    Vous disparaissez des messages que j’ai publiés, sauf ceux d’une Loge supprimée, ceux qu’une restauration m’a fait oublier, et certains d’avant la version 0.3.0. Les Magisters que vous avez donnés restent.

    Pour garder une copie, lancez d’abord `/privacy export`.
erasing = Effacement en cours… Si le bot s’arrête entre-temps, il le terminera à son redémarrage.
erased = Vos données sont effacées. Dans les journaux, « quelqu’un » tient désormais votre place.
refusal-own-data-too-large = Même compressées, vos données dépassent la taille de fichier permise par Discord. Demandez-les à l’hébergeur du bot.
refusal-erasure-interrupted = La base de données n’a pas pu achever l’effacement. Le bot le terminera de lui-même, mais vous pouvez aussi relancer `/privacy erase`.
