## Answers, pings, and channels that are closed to the bot

card-follows = -# C’est fait. Vos options restent privées.
card-loge-deleted = -# Cette Loge a été supprimée.
message-withdrawn = -# Ce qui s’affichait ici n’est plus disponible.
ping-awaited = À vous de jouer : { $what } n° { $number }.

messages-out-of-reach = Je ne peux plus modifier certains anciens messages dans { $channels } : ils restent lisibles tels quels tant que le fil est fermé ou que le salon m’est interdit. Un modérateur peut les supprimer.
notice-unrecorded = Je ne retrouve pas le message du n° { $number }. S’il est encore dans le salon, son texte reste lisible : un modérateur peut le supprimer.
access-no-bot = Seules mes commandes ont été ajoutées à ce serveur : dans { $channel }, je ne peux plus mettre à jour une carte ou le tableau après 15 minutes. Pour y remédier, invitez le bot lui-même, avec le lien de la personne qui l’héberge.
access-no-view = Je ne vois pas { $channel } : je ne peux plus y mettre à jour une carte ou le tableau après 15 minutes. Pour y remédier, accordez-moi **Voir le salon** dans ses permissions.
access-no-connect = Dans le salon vocal { $channel }, je ne peux plus mettre à jour une carte ou le tableau après 15 minutes. Pour y remédier, accordez-moi **Se connecter** dans ses permissions.
access-thread-closed = Le fil { $channel } est fermé ou verrouillé : je ne peux plus y mettre à jour les anciennes cartes ni le tableau. Pour y remédier, rouvrez-le et déverrouillez-le.
access-refused = Discord m’empêche de mettre à jour les anciennes cartes et le tableau dans { $channel }. Pour y remédier, accordez-moi **Voir le salon** dans ses permissions ; si c’est un fil privé, mentionnez-moi dedans.

from-to = De { $first } à { $last }
