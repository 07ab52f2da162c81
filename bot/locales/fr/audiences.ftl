left-out =
    Ce récit omet ce qui s’est joué dans { $places } : rien ne dit que tous ici { $count ->
        [one] voyaient ce salon
       *[other] voyaient ces salons
    }. `/journal show` vous le donne.
stand-in-named = Les autres responsables du serveur n’en tiennent plus lieu. `/loge orator` ajoute ou retire un Orator.
refusal-stand-in-plays = Vous jouez un Magister : les secrets des autres attendent que vous soyez Orator. Nommez-vous avec `/loge orator`.
waiting-title = Toutes les cartes en attente
waiting-none = Plus rien n’attend.
menu-waiting = Reprendre une carte
aside-question = { $what } n° { $number } : cette carte vient d’un salon que tous ici ne voyaient peut-être pas. Pour y rejouer avec ses joueurs, reprenez-la dans un salon ou un fil à eux.
aside-unseen = La nouvelle carte attend **{ $who }**, mais n’est montrée qu’à vous. Répondez vous-même, ou faites-la reposter avec `/loge show`, là où se joue l’aparté.
button-aside-private = Jouer en privé
button-aside-public = Publier ici
confirm-delete-living = Supprimer **{ $who }** ? Son joueur perdra ses indices, et le livre sa page. Seul un Orator pourra revenir en arrière, avec `/undo`.
